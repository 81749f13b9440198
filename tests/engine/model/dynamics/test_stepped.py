import numpy as np
import pytest

from engine.messages import InputError

COHORT = """
    [parameters]
    p = {}
    q = {}
    [equations]
    alive = "Well + Ill"
    [dynamics]
    kind = "markov"
    step = "1/12"
    start = 2000
    initial = { Well = 1, Ill = 0, Dead = 0 }
    transitions = { "Well -> Ill" = "p", "Well -> Dead" = "if(t >= 2003, q, 0)", "Ill -> Dead" = "0.1" }
    [[targets]]
    model = "0.5 ~ normal(alive(2005), 1)"
"""
SETS = np.array([[0.02, 0.05]])


def trace(cycles):
    rows = [np.array([1.0, 0, 0])]
    for cycle in range(cycles):
        q = 0.05 * (cycle >= 36)
        rows.append(rows[-1] @ [[0.98 - q, 0.02, q], [0, 0.9, 0.1], [0, 0, 1]])
    return np.array(rows)


def test_a_cohort_follows_its_transition_matrices(make_model):
    values = make_model(COHORT).trajectory("Ill", 2000 + np.arange(61) / 12, SETS)
    np.testing.assert_allclose(values[0], trace(60)[:, 1], rtol=1e-13)


def test_totals_are_sums_over_cycles_with_an_optional_half_cycle_correction(make_model):
    model, discount = make_model(COHORT), 1.03 ** -(np.arange(61) / 12)
    alive = trace(60)[:, :2].sum(axis=1) * discount
    texts = {
        "total(alive, 2001, 2005, discount = 0.03)": alive[12:60].sum() / 12,
        "total(alive, 2001, 2005, discount = 0.03, correction = 'trapezoid')": np.trapezoid(alive[12:]) / 12,
        "moved('Well -> Ill', 2001, 2005)": 0.02 * trace(60)[12:60, 0].sum(),
    }
    assert {text: model.evaluate(text, SETS)[0] for text in texts} == pytest.approx(texts, rel=1e-12)


def test_exits_above_one_fail_only_their_own_draws_and_name_the_state_and_cycle(make_model):
    model, sets = make_model(COHORT), np.array([[0.7, 0.6], [0.7, 0.3]])
    assert np.isnan(model.log_likelihood(sets)).tolist() == [True, False]
    assert dict(model.explain(sets[0]).message.arguments) == {"state": "Well", "cycle": 37, "time": 2003}


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Ill(1999)", "before_start"),
        ("Ill(2000.1)", "off_grid"),
        ("Ill(p)", "reading_moves"),
        ("total(Ill, 2002, 2001)", "backward_period"),
        ("Ill(1e9)", "too_many"),
    ],
)
def test_an_impossible_time_is_refused(make_model, text, code):
    with pytest.raises(InputError) as caught:
        make_model(COHORT).evaluate(text, SETS)
    assert caught.value.message.code == code


def test_a_difference_equation_takes_explicit_steps_and_jumps(make_model):
    model = make_model("""
        [parameters]
        r = {}
        [dynamics]
        kind = "difference"
        step = 0.5
        initial = { N = 10 }
        derivatives = { N = "r * N * (1 - N / 100)" }
        jumps = [{ at = 2, add = { N = -5 } }]
    """)
    expected = [10.0]
    for step in range(1, 9):
        expected.append(expected[-1] + 0.4 * expected[-1] * (1 - expected[-1] / 100) - 5 * (step == 4))
    np.testing.assert_allclose(model.trajectory("N", np.arange(9) / 2, np.array([[0.8]]))[0], expected)


def test_sick_sicker_has_its_published_log_likelihood(case_model):
    assert case_model("darth-sick-sicker").log_likelihood(np.array([[0.105, 3, 10]]))[0] == pytest.approx(
        21.593894, abs=1e-6
    )


def test_relative_survival_has_its_published_log_likelihood(case_model):
    assert case_model("darth-crs").log_likelihood(np.array([[0.1, 0.1]]))[0] == pytest.approx(
        -406.8578, abs=1e-4
    )
