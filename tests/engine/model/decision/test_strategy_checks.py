"""A strategy acts, or the user is told why it cannot."""

import numpy as np
import pytest
from scipy.integrate import quad

from engine.editing.entries import remedied
from engine.messages import InputError, Remediable
from engine.model.model import Model
from engine.runs.followups.decide import decide
from engine.runs.run import Request
from engine.runs.runner import fit

DECAY = """
    time_unit = "day"
    [constants]
    x = 0
    idle = 0
    [parameters]
    k = "uniform(0.05, 0.15)"
    [dynamics]
    kind = "{kind}"
    initial = {{ N = "{initial}" }}
    flows = {{ "N ->" = "k * N * ({factor})" }}
    jumps = [{{ at = {at}, add = {{ N = "{added}" }} }}]
    [[targets]]
    model = "0.4 ~ normal(N(10), 1)"
    [decision]
    cost = "100 * x"
    effect = "N(20)"
    threshold = 1
    strategies = {{ usual = {{}}, other = {{ {change} }} }}
    {extra}
"""
IN_THE_PAST = {
    "a switch": ({"factor": "t > 6 - x"}, np.exp(-1.6)),
    "a kink": ({"factor": "exp(-0.1 * max(t - (6 - x), 0))"}, np.exp(-0.4 - (1 - np.exp(-1.6)))),
    "a smooth step": (
        {"factor": "inv_logit((6 - x - t) / 3)"},
        np.exp(-0.1 * quad(lambda t: 1 / (1 + np.exp((t - 4) / 3)), 0, 20)[0]),
    ),
    "an early rate": ({"factor": "if(t < 5, 1 + x, 1)"}, np.exp(-3)),
    "an early rate beside a root": ({"factor": "if(t < 5, 1 + x, 1) * (N^0.5)^2 / N"}, np.exp(-3)),
    "an initial value": ({"initial": "1 + x"}, 3 * np.exp(-2)),
    "a past jump": ({"added": "x * N"}, 3 * np.exp(-2)),
    "a past jump in steps": ({"added": "x * N", "kind": "difference"}, 3 * 0.9**20),
}


def text(**given):
    usual = {"kind": "ode", "initial": 1, "factor": 1, "at": 3, "added": 0, "change": "x = 2", "extra": ""}
    return DECAY.format(**usual | given)


def effect(model):
    return model.decision().strategies[1].outcomes(np.array([[0.1]]))[0, 1]


def refusal(model):
    with pytest.raises(Remediable) as caught:
        model.decision()
    return caught.value


@pytest.mark.parametrize("kind", IN_THE_PAST)
def test_a_change_to_the_past_is_counterfactual_and_no_advice_loses_it(make_model, kind):
    given, expected = IN_THE_PAST[kind]
    model = make_model(text(**given))
    error = refusal(model)
    assert "counterfactual" in str(error.message) and "“from”" not in str(error.message)
    assert effect(Model(remedied(model.project, error.remedies[0]))) == pytest.approx(expected, rel=1e-4)

    for allowed in ("", "new_cohort = true", "counterfactual = true"):
        model = make_model(text(**given, extra=f"from = 11\n{allowed}"))
        error = refusal(model)
        assert error.message.code in ("only_in_the_past", "moves_the_past")
        assert effect(Model(remedied(model.project, error.remedies[0]))) == pytest.approx(expected, rel=1e-4)


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ({"factor": "1 + x"}, np.exp(-3.8)),
        ({"added": 1, "at": '[3, "13 + x"]'}, np.exp(-2) + np.exp(-1.7) + np.exp(-0.5)),
        ({"factor": "t < 13 + x"}, np.exp(-1.5)),
        ({"factor": "1 + x * (2 < t < 12)"}, np.exp(-2.2)),
        ({"added": "x * N", "at": [3, 15]}, 3 * np.exp(-2)),
        (
            {"factor": "1 + sin(2 * pi * (t - 3 - x) / 9)"},
            np.exp(-2 - 0.1 * quad(lambda t: np.sin(2 * np.pi * (t - 3) / 9), 0, 11)[0]),
        ),
    ],
)
def test_a_change_that_can_act_later_does(make_model, given, expected):
    model = make_model(text(**given, extra="from = 11"))
    assert effect(model) == pytest.approx(expected, rel=1e-4)
    assert not model.decision().check(model.typical_sets(), model.start())


def test_from_is_advised_where_it_serves(make_model):
    assert "set “from” to a time after 10." in str(refusal(make_model(text(factor="1 + x"))).message)


@pytest.mark.parametrize(
    ("given", "code"),
    [
        ({"change": "idle = 1"}, "unused"),
        ({"added": 1, "at": '"11 + x"', "extra": "from = 15"}, "reschedules_the_past"),
        ({"change": ""}, "changes_nothing"),
        ({"added": "x * N", "at": 25}, "changes_only_cost"),
        ({"factor": "if(t < 50 * k, 1 + x, 1)", "extra": "from = 11"}, "only_in_the_past"),
        ({"factor": "t > 9 + x", "change": "x = 5", "extra": "from = 11"}, "moves_the_past"),
    ],
)
def test_a_strategy_that_does_not_do_what_it_says_makes_the_decision_doubtful(make_model, given, code):
    verdict = decide(fit(make_model(text(**given)), Request("sir", {"draws": 8000}))).verdict
    assert [each.message.code for each in verdict.findings if each.grade != "good"] == [code]


def test_a_target_that_changes_in_few_draws_is_found(make_model):
    model = make_model(text(factor="1 + x * (0.14 < k < 0.1401)"))
    model.decision()
    with pytest.raises(InputError, match="would change the target"):
        decide(fit(model, Request("sir", {"draws": 20_000})))


CONTROL = """
    [constants]
    earlier = 0
    [parameters]
    k = "uniform(0.01, 0.03)"
    [dynamics]
    kind = "ode"
    start = 1995-04-09
    initial = { N = 1000 }
    flows = { "N ->" = "k * N * exp(-0.1 * max(t - (1995-05-09 - earlier), 0))" }
    [[targets]]
    model = "450 ~ normal(N(1995-07-16), 1)"
    [decision]
    threshold = 1
    strategies = { actual = {}, early = { earlier = 14 } }
    cost = 0
    effect = "N(1995-12-31)"
"""


def test_control_two_weeks_earlier_is_refused_unless_it_is_a_counterfactual(make_model):
    assert "from 1995-05-09 to 1995-04-25" in str(refusal(make_model(CONTROL + "from = 1995-07-17")).message)
    appraisal = decide(fit(make_model(CONTROL + "counterfactual = true"), Request("nuts", {"ess": 400})))
    # Full exposure lasts 30 days, or 16, and what follows adds up to 10 more.
    k = -np.log(0.45) / (40 - 10 * np.exp(-6.8))
    saved = 1000 * (np.exp(-26 * k) - np.exp(-40 * k))
    assert appraisal.strategies["incremental_effect"][1] == pytest.approx(saved, rel=1e-3)
