"""Rates, probabilities over other periods and treatment effects, against closed forms and matrices."""

import numpy as np
import pytest
from scipy.integrate import quad
from scipy.linalg import expm

from engine.messages import InputError

COHORT = """
    [constants]
    on = 1
    [parameters]
    r = "uniform(0, 3)"
    [dynamics]
    kind = "{kind}"
    {step}
    initial = {{ A = 1, B = 0, C = 0 }}
    {section} = {{ "A -> B" = "{b}", "A -> C" = "{c}" }}
    {effects}
"""
TIMES = np.arange(1.0, 7)


def cohort(b, c, step="1", effects=()):
    listed = ", ".join(f'{{ when = "on", {each} }}' for each in effects)
    parts = {"step": f'step = "{step}"', "effects": f"treatment_effects = [{listed}]"}
    return COHORT.format(kind="markov", section="transitions", b=b, c=c, **parts)


def course(model, r, times=TIMES):
    return np.array([model.trajectory(state, times, np.array([[r]]))[0] for state in "ABC"]).T


def exact(b, c, time):
    return expm(np.array([[-b - c, b, c], [0, 0, 0], [0, 0, 0]]) * time)[0]


@pytest.mark.parametrize("step", ["1", "1 / 12"])
def test_competing_rates_give_the_same_course_whatever_the_cycle(make_model, step):
    model = make_model(cohort("from_rate(r)", "from_rate(r / 3)", step))
    for r in (0, 1e-7, 0.4, 3):
        np.testing.assert_allclose(course(model, r), [exact(r, r / 3, t) for t in TIMES], rtol=1e-11)


@pytest.mark.parametrize("r", [0, 0.3, 0.6])
def test_probabilities_over_five_years_are_met_after_five_years(make_model, r):
    model = make_model(cohort("from_probability(r, 5)", "from_probability(0.4, over = 5)", "1 / 4"))
    np.testing.assert_allclose(course(model, r)[4], [0.6 - r, r, 0.4], atol=1e-13)
    assert np.isnan(course(model, 0.7)).all()


def test_rates_act_on_those_whom_plain_probabilities_leave(make_model):
    found = course(make_model(cohort("0.2", "from_rate(r)")), 2.0)[0]
    np.testing.assert_allclose(found, [0.8 * np.exp(-2), 0.2, 0.8 * (1 - np.exp(-2))])


def test_a_converted_rate_has_its_slope_at_zero(make_model):
    text = cohort("from_rate(r)", "from_rate(2 * r)") + '[[targets]]\nlog_likelihood = "B(2)"'
    for r in (0.0, 0.5):
        assert make_model(text).objective().gradient(np.array([r]))[1] == pytest.approx(2 * np.exp(-6 * r))


RATES = -np.log(0.5) * np.array([0.6, 0.4])
"""Those that give the probabilities 0.3 and 0.2."""


@pytest.mark.parametrize(
    ("measure", "treated"),
    [
        ("relative_risk", lambda ratio: [0.3 * ratio, 0.2]),
        ("odds_ratio", lambda ratio: [1 / (1 + 7 / 3 / ratio), 0.2]),
        ("hazard_ratio", lambda ratio: exact(RATES[0] * ratio, RATES[1], 1)[1:]),
    ],
)
@pytest.mark.parametrize("given", ["{}", "from_probability({}, 1)"])
def test_an_effect_starts_lasts_and_wanes(make_model, measure, treated, given):
    effect = f'arrows = ["A -> B"], measure = "{measure}", ratio = "r", starts = 1, lasts = 1, wanes = 3'
    model = make_model(cohort(given.format(0.3), given.format(0.2), effects=[effect]))
    people, expected = np.array([1.0, 0, 0]), []
    for ratio in (1, 0.4, 0.4, 0.6, 0.8, 1):
        b, c = treated(ratio)
        expected.append(people := people + people[0] * np.array([-b - c, b, c]))
    np.testing.assert_allclose(course(model, 0.4), expected, rtol=1e-12)


def test_effects_multiply_and_may_count_from_each_persons_entry(make_model):
    effects = [
        'arrows = ["A -> *"], measure = "hazard_ratio", ratio = 0.5',
        'arrows = ["* -> C"], measure = "hazard_ratio", ratio = "r", lasts = 1, '
        "starts = \"t - time_in('B')\"",
    ]
    text = cohort("0.75", "0.5", effects=effects).replace('"A -> C"', '"B -> C"')
    # Half of A fall ill each year. In their first year three quarters of them die, and then half.
    np.testing.assert_allclose(course(make_model(text), 2.0)[2, 2], 0.5 * (0.75 + 0.125) + 0.25 * 0.75)


def test_a_hazard_ratio_scales_a_flow(make_model):
    effect = (
        '{ when = "on", arrows = ["A -> B"], measure = "hazard_ratio", ratio = "r", lasts = 1, wanes = 2 }'
    )
    parts = {"kind": "ode", "section": "flows", "step": "", "b": "0.3 * A", "c": "0"}
    text = COHORT.format(**parts, effects=f"treatment_effects = [{effect}]")
    exposure = np.cumsum([0.2, 0.4, 0.8, 1, 1, 1])
    np.testing.assert_allclose(course(make_model(text), 0.2)[:, 0], np.exp(-0.3 * exposure), rtol=1e-5)
    with pytest.raises(InputError, match="is a hazard ratio"):
        course(make_model(text.replace("hazard_ratio", "odds_ratio")), 0.2)


@pytest.mark.parametrize(
    ("b", "effect", "code", "key"),
    [
        ("2 * from_rate(r)", "ratio = 1", "not_whole", "A -> B"),
        ("from_probability(r, 0)", "ratio = 1", "empty_period", "A -> B"),
        ("0.1", "ratio = -1", "negative", "ratio"),
        ("0.1", "ratio = 1, wanes = 2", "wanes_from_when", "lasts"),
    ],
)
def test_a_mistake_names_its_place(make_model, b, effect, code, key):
    with pytest.raises(InputError) as caught:
        course(
            make_model(cohort(b, "0", effects=[f'arrows = ["A -> B"], measure = "odds_ratio", {effect}'])),
            0.1,
        )
    assert (caught.value.message.code, caught.value.place.key[-1]) == (code, key)


DECISION = """
    [decision]
    until = 6
    discount = 0.05
    threshold = 1
    strategies = { usual = {}, other = {} }
    effect = 0
"""


def test_a_cost_at_death_is_paid_on_every_way_to_die(make_model):
    text = cohort("0.3", "0.2").replace('"A -> C"', '"B -> C" = "r", "A -> C"')
    model = make_model(text + DECISION + 'costs = { "* -> C" = 1000 }')
    matrix = np.array([[0.5, 0.3, 0.2], [0, 0.6, 0.4], [0, 0, 1]])
    deaths = np.diff([np.linalg.matrix_power(matrix, cycle)[0, 2] for cycle in range(7)])
    cost = model.decision().strategies[0].outcomes(np.array([[0.4]]))[0, 0]
    assert cost == pytest.approx(1000 * deaths @ 1.05 ** -np.arange(6), rel=1e-12)


def test_a_cost_at_death_follows_the_fall_of_a_survival_curve(make_model):
    text = '[parameters]\nr = "uniform(0, 1)"\n[equations]\nalive = "exp(-r * t^2)"\n'
    model = make_model(text + DECISION + 'costs = { "alive -> *" = 1000 }')
    expected = 1000 * quad(lambda t: 0.1 * t * np.exp(-0.05 * t**2) / 1.05**t, 0, 6)[0]
    assert model.decision().strategies[0].outcomes(np.array([[0.05]]))[0, 0] == pytest.approx(expected, 1e-6)
