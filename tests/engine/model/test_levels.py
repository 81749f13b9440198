"""Trajectories by subject, strata, and dates."""

from datetime import date

import numpy as np
import pytest
from scipy import integrate

from engine.messages import InputError

SUBJECTS = """
    [parameters]
    k = { by = "subject" }
    [equations]
    level = "A / weight"
    [dynamics]
    kind = "ode"
    by = "subject"
    data = "people"
    initial = { A = "dose" }
    flows = { "A ->" = "k[subject] * A" }
    jumps = [{ data = "boosts", at = "time", add = { A = "amount * k[subject]" } }]
    [[targets]]
    data = "samples"
    model = "y ~ normal(level(time), 1)"
"""
PEOPLE = {"subject": ["ann", "bo", "cy"], "dose": [10, 20, 30], "weight": [2, 4, 5]}
SAMPLES = {"subject": ["cy", "ann", "cy", None], "time": [1, 2, 3, 4], "y": [0, 0, 0, 0]}
BOOSTS = {"subject": ["cy", "bo"], "time": [2, 1], "amount": [100, 7]}


def test_each_subject_has_its_own_trajectory_parameters_and_doses(make_model):
    model = make_model(SUBJECTS, people=PEOPLE, samples=SAMPLES, boosts=BOOSTS)
    sets = np.array([[0.1, 0.2, 0.3]])
    expected = [6 * np.exp(-0.3), 5 * np.exp(-0.2), 6 * np.exp(-0.9) + 6 * np.exp(-0.3)]
    np.testing.assert_allclose(model.predict(sets)[0][0], expected, rtol=1e-6)
    (target,) = model.targets
    assert (model.names, target.left_out, target.group_labels) == (
        ("k[ann]", "k[bo]", "k[cy]"),
        1,
        ("cy", "ann"),
    )
    assert model.curve(target, sets)[1][0, :, -1] == pytest.approx([expected[2], 5 * np.exp(-0.3)], rel=1e-6)
    assert model.trajectory("level", [0.5], sets, "bo")[0, 0] == pytest.approx(5 * np.exp(-0.1), rel=1e-6)


RANDOM_EFFECTS = """
    [parameters]
    mean = {}
    spread = {}
    effect = {}
    given = {}
    z = { by = "subject" }
    [equations]
    k = "exp(mean + spread * z[subject] + effect * weight)"
"""


@pytest.mark.parametrize("spread", [0.0, 0.4])
def test_parameters_that_share_a_rate_have_the_derivatives_of_the_closed_form(make_model, spread):
    samples = {"subject": list("abcabc"), "time": [1, 2, 3, 2.5, 4, 5], "y": [5, 3, 2, 2, 1, 1]}
    samples["weight"] = [2, 4, 5] * 2
    solved = """
    [dynamics]
    kind = "ode"
    by = "subject"
    initial = { A = "10 * given" }
    flows = { "A ->" = "k * A" }
    jumps = [{ at = "0.5", add = { A = "given^2" } }]
    [[targets]]
    data = "samples"
    model = "y ~ normal(A(time), 1)"
    """
    closed = """
    [[targets]]
    data = "samples"
    model = "y ~ normal(10 * given * exp(-k * time) + given^2 * exp(-k * (time - 0.5)), 1)"
    """
    ours, exact = (
        make_model(RANDOM_EFFECTS + text, samples=samples).objective() for text in (solved, closed)
    )
    theta = np.array([-1, spread, 0.1, 0.9, 0.3, -0.5, 0])
    np.testing.assert_allclose(ours.gradient(theta)[1], exact.gradient(theta)[1], rtol=1e-7, atol=1e-9)
    np.testing.assert_allclose(ours.information(theta), exact.information(theta), rtol=1e-7, atol=1e-9)


@pytest.mark.parametrize(
    ("tables", "code", "line"),
    [
        ({"samples": SAMPLES | {"subject": ["cy", "anne", "cy", "cy"]}}, "unknown_label", 3),
        (
            {
                "people": {name: values + values[:1] for name, values in PEOPLE.items()}
                | {"dose": [1, 2, 3, 4]}
            },
            "varies_within_level",
            5,
        ),
        ({"boosts": BOOSTS | {"amount": [1, None]}}, "jump_has_gap", 3),
    ],
)
def test_tables_that_disagree_are_blamed_by_line(make_model, tables, code, line):
    with pytest.raises(InputError) as caught:
        make_model(SUBJECTS, **{"people": PEOPLE, "samples": SAMPLES, "boosts": BOOSTS} | tables)
    assert (caught.value.message.code, caught.value.place.line) == (code, line)


STRATA = """
    [parameters]
    beta = {}
    risk = { by = "age" }
    [equations]
    force = "beta * risk[age] * mix(contacts, I / population)"
    overall = "sum(I) / sum(population)"
    [dynamics]
    kind = "ode"
    strata = "age"
    data = "groups"
    initial = { S = "population", I = "age == 'young'" }
    flows = { "S -> I" = "force * S", "I ->" = "0.5 * I", "S -> S[next]" = "0.01 * S" }
    [[targets]]
    data = "cases"
    model = "y ~ normal(moved('S -> I', 5, time) + force(time), 1)"
    [[targets]]
    model = "0 ~ normal(I(10) + overall(10) + moved('S -> I', 0, 10), 1)"
"""


@pytest.mark.parametrize("contacts", ["age,old,young\nyoung,1,3\nold,2,0.5\n", "old,young\n2,0.5\n1,3\n"])
def test_strata_mix_through_their_contact_matrix(make_model, contacts):
    groups, cases = (
        {"age": ["young", "old"], "population": [100, 300]},
        {"age": ["old", "young"], "time": [10, 10], "y": [0, 0]},
    )
    model = make_model(STRATA, groups=groups, contacts=contacts, cases=cases)

    def force(y):
        return 0.4 * np.array([1, 2]) * ([[3, 1], [0.5, 2]] @ (y[2:4] / [100, 300]))

    def rates(_, y):
        new = force(y) * y[:2]
        return np.concatenate([-new + 0.01 * y[0] * np.array([-1, 1]), new - 0.5 * y[2:4], new])

    early, late = integrate.solve_ivp(
        rates, (0, 10), [100, 300, 1, 0, 0, 0], t_eval=[5, 10], rtol=1e-10, atol=1e-10
    ).y.T
    by_age, overall = model.predict(np.array([[0.4, 1, 2]]))
    np.testing.assert_allclose(by_age[0], (late[4:] - early[4:] + force(late))[::-1], rtol=1e-5)
    np.testing.assert_allclose(overall[0, 0], late[2:4].sum() * (1 + 1 / 400) + late[4:].sum(), rtol=1e-5)


@pytest.mark.parametrize(
    ("top", "start", "origin", "expected"),
    [
        ("", "", date(2020, 2, 28), [0, 4]),
        ("", "start = 2020-02-20", date(2020, 2, 20), [8, 12]),
        ("", 'start = "2020-02-20"', date(2020, 2, 20), [8, 12]),
        ("origin = 2020-01-01", 'start = "2020-02-20 - 1"', date(2020, 1, 1), [9, 13]),
    ],
)
def test_dates_count_days_from_the_origin(make_model, top, start, origin, expected):
    text = f"""
        {top}
        [dynamics]
        kind = "ode"
        {start}
        initial = {{ y = 0 }}
        derivatives = {{ y = "if(t >= 2020-03-01, 2, 1)" }}
        [[targets]]
        data = "d"
        model = "n ~ normal(y(date), 1)"
    """
    model = make_model(
        text, d={"date": ["2020-02-28", "2020-03-02"], "born": ["1950-01-01"] * 2, "n": [0, 0]}
    )
    np.testing.assert_allclose(model.predict(np.empty((1, 0)))[0][0], expected, atol=1e-9)
    assert (model.origin, model.targets[0].x_is_date) == (origin, True)
