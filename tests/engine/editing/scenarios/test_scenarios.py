"""Scenarios from the menu, against closed forms and SciPy's solver, draw by draw."""

from itertools import pairwise

import numpy as np
import pytest
from scipy.integrate import solve_ivp
from scipy.special import lambertw

from engine.analysis.decision.answer import comparison, counting
from engine.analysis.decision.sources import check_fit
from engine.editing.changes_in_time import with_step
from engine.editing.entries import remedied, revised
from engine.editing.renaming import rename
from engine.editing.scenarios.adding import Counted, first_time_ahead
from engine.editing.scenarios.contacts import with_contacts_changed
from engine.editing.scenarios.dates import movable_times, with_time_moved
from engine.editing.scenarios.reading import Count
from engine.editing.scenarios.vaccination import with_vaccination
from engine.editing.scenarios.values import with_value
from engine.messages import InputError
from engine.model.model import Model
from engine.project.project import parse_project
from engine.runs.followups.decide import Question, decide
from engine.runs.run import Request
from engine.runs.runner import fit

COUNTS = {"day": [5, 10, 15, 20], "cases": [2, 4, 7, 12]}
SIR = """
time_unit = "day"
[parameters]
beta = "uniform(0.3, 0.6)"
[dynamics]
kind = "ode"
initial = { S = 9990, I = 10, R = 0 }
flows = { "S -> I" = "beta * S * I / (S + I + R)", "I -> R" = "0.2 * I" }
[[targets]]
data = "counts"
model = "cases ~ poisson(moved('S -> I', day - 1, day))"
"""
CONTROLLED = """
time_unit = "day"
[constants]
control = 12
[parameters]
beta = "uniform(0.3, 0.6)"
reported = "uniform(0.2, 0.9)"
onset = "uniform(8, 16)"
[dynamics]
kind = "ode"
initial = { S = 1e15, I = 10, R = 0 }
flows = { "S -> I" = "if(t < WHEN, beta, 0.05) * S * I / 1e15", "I -> R" = "0.2 * I" }
[[targets]]
data = "counts"
model = "cases ~ poisson(reported * moved('S -> I', day - 1, day))"
"""


def after(model, spec, until=None):
    """The edit as it is read from its file, which must leave the fit alone, and some draws of it."""
    if until:
        spec = spec.model_copy(update={"decision": spec.decision.model_copy(update={"until": str(until)})})
    edited = Model(parse_project(revised(model.project, spec).text, model.project.path))
    sets = edited.draw_prior(np.random.default_rng(1), 5)
    check_fit(model, edited, list(model.names), sets)
    return edited, sets


def outcome(model, sets, name):
    """(strategies, sets)."""
    decision = model.decision()
    return np.array(
        [each.outcomes(sets)[:, decision.outcome_names.index(name)] for each in decision.strategies]
    )


def solved(rates, start, *times):
    for span in pairwise(times):
        start = solve_ivp(
            rates, span, start, args=(np.mean(span),), method="DOP853", rtol=1e-10, atol=1e-10
        ).y[:, -1]
    return start


def test_vaccination_at_the_start_gives_the_final_size_equation(make_model):
    model = make_model(SIR, counts=COUNTS)
    edited, sets = after(model, with_vaccination(model, "0", "30", "80"), until=3000)
    assert edited.project.spec.decision.counterfactual
    r, susceptible = sets[:, 0] / 0.2 / 10_000, np.array([[9990], [9990 * (1 - 0.24)]])
    left = -lambertw(-r * susceptible * np.exp(-r * (susceptible + 10))).real / r
    np.testing.assert_allclose(outcome(edited, sets, "infections"), susceptible - left, rtol=2e-5)


@pytest.mark.parametrize("when", ["control", "12", "onset"])
def test_an_earlier_date_gives_exponential_growth_and_decay(make_model, when):
    model = make_model(CONTROLLED.replace("WHEN", when), counts=COUNTS)
    assert movable_times(model.project.spec) == [when]
    once, _ = after(model, with_time_moved(model, when, "4"))
    name = movable_times(once.project.spec)[0]
    edited, sets = after(once, with_time_moved(once, name, "3", earlier=False))
    assert list(edited.project.spec.decision.strategies) == ["As fitted", "4 days earlier", "3 days later"]
    beta, reported, onset = sets.T
    date = (onset if when == "onset" else np.full(5, 12)) + np.array([[0], [-4], [3]])
    peak = 10 * np.exp((beta - 0.2) * date)
    infected = beta * (peak - 10) / (beta - 0.2) + 0.05 * peak * -np.expm1(-0.15 * (20 - date)) / 0.15
    np.testing.assert_allclose(outcome(edited, sets, "infections"), infected, rtol=2e-5)
    np.testing.assert_allclose(outcome(edited, sets, "reported cases"), reported * infected, rtol=2e-5)


def test_a_campaign_and_a_lockdown_in_age_groups_agree_with_scipy(make_model):
    text = """
        [parameters]
        beta = "uniform(0.05, 0.1)"
        [equations]
        alive = "S + E + I + R"
        force = "beta * mix(contacts, I / alive)"
        dying = "0.002 * S"
        [dynamics]
        kind = "ode"
        strata = "age"
        data = "groups"
        initial = { S = "people - 5", E = 0, I = 5, R = 0, Dead = 0 }
        [dynamics.flows]
        "S -> E" = "force * S"
        "E -> I" = "E / 2"
        "I -> R" = "I / 4"
        "I -> Dead" = "I / 40"
        "S ->" = "dying"
        "S -> S[next]" = "S / 100"
        [[targets]]
        data = "counts"
        model = "cases ~ poisson(moved('E -> I', day - 1, day))"
    """
    mixing = np.array([[6.0, 2], [1, 4]])
    groups, contacts = {"age": ["young", "old"], "people": [3000, 5000]}, {"young": [6, 1], "old": [2, 4]}
    model = make_model(text, counts=COUNTS, groups=groups, contacts=contacts)
    first, _ = after(model, with_vaccination(model, "25", "60", "90", period="10"))
    edited, sets = after(first, with_contacts_changed(first, "22", "40", end="30"), until=60)
    entry = edited.project.spec.decision
    assert (entry.begins, entry.counterfactual) == ("20", False)

    def expected(beta, protected, cut):
        def rates(t, y, middle):
            s, e, i, r, v, _, _ = y.reshape(7, 2)
            caught = beta * (1 - cut * (22 < middle < 30)) * mixing @ (i / (s + e + i + r + v)) * s
            jabs = (25 < middle < 35) * protected / (10 - protected * (t - 25)) * s if middle < 35 else 0
            ageing = np.array([-1, 1]) / 100
            of_s, of_v = -caught - jabs - 0.002 * s + ageing * s[0], jabs - 0.002 * v + ageing * v[0]
            return np.r_[of_s, caught - e / 2, e / 2 - i / 4 - i / 40, i / 4, of_v, e / 2, i / 40]

        now = solved(rates, np.r_[2995, 4995, 0, 0, 5, 5, np.zeros(8)], 0, 20)
        return (solved(rates, now, 20, 22, 25, 30, 35, 60) - now).reshape(7, 2).sum(axis=1)[-2:]

    wanted = np.array(
        [[expected(beta, *each) for beta in sets[:, 0]] for each in ((0, 0), (0.54, 0), (0, 0.4))]
    )
    np.testing.assert_allclose(outcome(edited, sets, "cases"), wanted[..., 0], rtol=2e-5)
    np.testing.assert_allclose(outcome(edited, sets, "deaths"), wanted[..., 1], rtol=2e-5)


@pytest.mark.parametrize(
    "dynamics",
    [
        'kind = "markov"\ntransitions = { "S -> I" = "beta * I / 1e9", "I -> R" = "0.2" }',
        'kind = "difference"\nflows = { "S -> I" = "beta * S * I / 1e9", "I -> R" = "0.2 * I" }',
        'kind = "ode"\nderivatives = { S = "-beta * S * I / 1e9", I = "beta*S*I/1e9 - I/5", R = "I / 5" }',
    ],
)
def test_a_campaign_reaches_its_coverage_in_any_kind_of_model(make_model, dynamics):
    text = f"""[parameters]\nbeta = "uniform(0.1, 0.2)"\n[[targets]]\nmodel = "3 ~ poisson(I(5))"
[dynamics]\ninitial = {{ S = 1e9, I = 1, R = 0 }}\n{dynamics}"""
    model = make_model(text)
    edited, sets = after(model, with_vaccination(model, "6", "50", "80", period="4"))
    shares = edited.decision().strategies[1].trajectory("V / 1e9", np.array([6.0, 8, 10, 12]), sets)
    np.testing.assert_allclose(shares, np.tile([0, 0.2, 0.4, 0.4], (5, 1)), atol=1e-5)


def test_mosquitoes_are_neither_vaccinated_nor_counted(make_model):
    text = """
        [parameters]
        bite = "uniform(0.3, 0.6)"
        [equations]
        ever = "1 - S / 1000"
        [dynamics]
        kind = "ode"
        initial = { S = 999, I = 1, R = 0, Sv = 1, Iv = 0 }
        [dynamics.flows]
        "S -> I" = "bite * S * Iv"
        "I -> R" = "I / 5"
        "Sv -> Iv" = "bite * Sv * I / 1000"
        "Iv -> Sv" = "Iv / 8"
        [[targets]]
        data = "counts"
        model = "cases ~ poisson(I(day))"
    """
    model = make_model(text, counts=COUNTS)
    spec = with_vaccination(model, "20", "50", "100", counted=None)
    assert list(spec.dynamics.jumps[0].move) == ["S -> V"]
    assert spec.decision.averted == {"infections averted": "over_horizon('S -> I')"}
    assert spec.equations["ever"] == "1 - S / 1000 - V / 1000"
    flows = with_contacts_changed(model, "20", "50").dynamics.flows
    assert [arrow for arrow, rate in flows.items() if "contacts" in rate] == ["S -> I", "Sv -> Iv"]


def test_a_second_campaign_shares_the_first_ones_state_after_renaming(make_model):
    model = make_model(SIR, counts=COUNTS)
    project = revised(model.project, with_vaccination(model, "20", "30", "80"))
    for old, new in (("vaccine_coverage_percent", "reach"), ("V", "Safe"), ("I", "Ill")):
        project = rename(project, old, new)
    spec = with_vaccination(Model(project), "20", "60", "80")
    assert list(spec.dynamics.initial) == ["S", "Ill", "R", "Safe"]
    assert spec.decision.projections == ["S -> Ill"]
    changed = with_value(spec, "Vaccinate 60% from 20", "reach", "20")
    changed = with_value(changed, "Vaccinate 20% from 20", "vaccination_from", "25")
    assert changed.decision.strategies["Vaccinate 20% from 25"]["reach"] == "20"
    with pytest.raises(InputError, match="0 to 100"):
        with_value(spec, "Vaccinate 60% from 20", "reach", "150")


def test_answers_that_could_be_misread_are_refused(make_model):
    counts = {"day": ["2020-03-05", "2020-03-10"], "cases": [2, 4]}
    model = make_model(SIR.replace("initial", 'start = "2020-03-01"\ninitial'), counts=counts)
    for edit, words in (
        (lambda: with_vaccination(model, "14/4/2020", "50", "90"), "not a date"),
        (lambda: with_vaccination(model, "2020-03-08", "150", "90"), "coverage"),
        (lambda: with_vaccination(model, "2020-03-08", "100", "100", "5"), "all 100%"),
        (lambda: with_contacts_changed(model, "2020-03-08", "40", end="2020-03-07"), "end after"),
        (lambda: with_time_moved(model, "beta", "3"), "Choose what"),
    ):
        with pytest.raises(InputError, match=words):
            edit()


def test_counting_begins_at_a_start_that_is_estimated(make_model):
    text = SIR.replace("initial", 'start = "seeded"\ninitial').replace(
        "[dynamics]", 'seeded = "uniform(-9, 0)"\n[dynamics]'
    )
    model = make_model(text, counts=COUNTS)
    edited, sets = after(model, with_contacts_changed(model, "10", "50"))
    np.testing.assert_allclose(
        outcome(edited, sets, "infections")[0], edited.evaluate("9990 - S(20)", sets), rtol=1e-4
    )
    assert -9 <= edited.decision().times[0] <= 0


def test_the_headline_says_what_is_averted_and_when_nothing_is(make_model):
    model = make_model(SIR, counts=COUNTS)
    run = fit(model, Request("sir", {"draws": 2000, "resample": 200}))
    counted = Counted(Count(("S -> I",)), fatality="10")
    first, _ = after(model, with_contacts_changed(model, "10", "100", counted=counted))
    edited, _ = after(first, with_contacts_changed(first, "15", "0"))
    appraisal = decide(run, Question(edited, draws=200))
    averted = model.evaluate("moved('S -> I', 10, 20)", appraisal.sets)
    _, cases, deaths = map(str, comparison(appraisal, 1))
    lower, upper = np.quantile(averted, [0.025, 0.975])
    assert cases.startswith(
        f"Infections averted: {averted.mean():.0f} (95% interval {lower:.0f} to {upper:.0f})"
    )
    assert deaths.startswith(f"Deaths averted: {averted.mean() / 10:.1f} ")
    assert "whether reported or not" in str(counting(appraisal)[0])
    assert str(comparison(appraisal, 2)[1]) == "It changes nothing."
    assert "changes_nothing" in [each.message.code for each in appraisal.verdict.findings]


def test_regions_are_added_up_each_with_its_own_reporting(make_model):
    text = CONTROLLED.replace("WHEN", "control").replace('kind = "ode"', 'kind = "ode"\nby = "region"')
    text = text.replace('"uniform(0.2, 0.9)"', '{ prior = "uniform(0.2, 0.9)", by = "region" }')
    text = text.replace("reported *", "reported[region] *").replace("I = 10", 'I = "seeds"')
    model = make_model(text, counts=COUNTS | {"region": ["a", "a", "b", "b"], "seeds": [10, 10, 30, 30]})
    edited, sets = after(model, with_time_moved(model, "control", "4"))
    beta, in_a, in_b, _ = sets.T
    peak = np.exp((beta - 0.2) * 8)
    each = beta * (peak - 1) / (beta - 0.2) + 0.05 * peak * -np.expm1(-0.15 * 12) / 0.15
    np.testing.assert_allclose(outcome(edited, sets, "infections")[1], 40 * each, rtol=2e-5)
    reported = outcome(edited, sets, "reported cases")[1]
    np.testing.assert_allclose(reported, (10 * in_a + 30 * in_b) * each, rtol=2e-5)


@pytest.mark.parametrize("step", ["", "step = 1"])
def test_a_stochastic_campaign_leaves_the_past_alone_and_reaches_its_coverage(make_model, step):
    text = SIR.replace('"ode"', f'"stochastic"\n{step}').replace("uniform(0.3, 0.6)", "uniform(0.01, 0.02)")
    model = make_model(text, counts=COUNTS)
    edited, sets = after(model, with_vaccination(model, "20", "50", "80", period="4"))
    protected = edited.decision().strategies[1].trajectory("V", np.array([30.0]), np.tile(sets, (20, 1)))
    assert protected.mean() == pytest.approx(0.4 * 9990, abs=20)
    after(edited, with_contacts_changed(edited, "10", "50"))


def test_cases_that_are_only_delayed_are_pointed_out(make_model):
    model = make_model(SIR, counts=COUNTS)
    run = fit(model, Request("sir", {"draws": 2000, "resample": 200}))
    spec = with_contacts_changed(model, "10", "60", end="40")
    for until, is_said in ((90, True), (400, False)):
        verdict = decide(run, Question(after(model, spec, until)[0], draws=100)).verdict
        assert ("delayed" in [each.message.code for each in verdict.findings]) == is_said


def test_costs_and_effects_need_no_threshold_beside_outcomes(make_model):
    decision = """
        [constants]
        on = 0
        [decision]
        strategies = { off = {}, on = { on = 1 } }
        cost = "300 * on"
        effect = "2 * on"
        outcomes = { rate = "beta" }
    """
    model = make_model(SIR + decision, counts=COUNTS)
    appraisal = decide(fit(model, Request("sir", {"draws": 500, "resample": 50})))
    assert "150 per unit of effect" in str(comparison(appraisal, 1)[1])
    assert "threshold" in str(next(each for each in appraisal.verdict.findings if "net" in each.message.code))


DATED = """
[parameters]
beta = "uniform(0.3, 0.6)"
reported = "uniform(0.2, 0.9)"
[dynamics]
kind = "ode"
start = 2024-03-01
initial = { S = 1e15, I = 10 }
flows = { "S -> I" = "beta * S * I / 1e15" }
[[targets]]
data = "counts"
model = "cases ~ poisson(reported * moved('S -> I', date - 1, date))"
"""


def days_of_march(last):
    return {"date": [f"2024-03-{day:02}" for day in range(2, last + 1)], "cases": [3] * (last - 1)}


@pytest.mark.parametrize(
    "add",
    [
        lambda model, date: with_contacts_changed(model, date, "50"),
        lambda model, date: with_vaccination(model, date, "50", "100"),
    ],
)
def test_a_scenario_holds_from_its_date_and_can_be_moved_after_later_data(make_model, refusal, add):
    model = make_model(DATED, counts=days_of_march(6))
    assert first_time_ahead(model) == "2024-03-07"
    edited, sets = after(model, add(model, "2024-03-07"))
    # The 7th is the time from 5 to 6, and counting ends at 10.
    growth = np.exp(5 * sets[:, 0])
    assert outcome(edited, sets, "infections")[1] == pytest.approx(10 * growth * (growth**0.5 - 1), rel=1e-4)

    longer = revised(make_model(DATED, counts=days_of_march(9)).project, edited.project.spec)
    error = refusal(Model(longer).decision)
    assert "the data now run to 2024-03-09" in str(error)
    moved = Model(remedied(longer, error.remedies[0]))
    assert moved.decision().strategies[1].name.endswith("from 2024-03-10")
    assert not moved.decision().check(sets, sets[0])
    expected = 10 * np.exp(8 * sets[:, 0]) * (growth**0.5 - 1)
    assert outcome(moved, sets, "infections")[1] == pytest.approx(expected, rel=1e-4)


@pytest.mark.parametrize("is_step_first", [True, False])
def test_reported_cases_follow_a_step_in_the_share(make_model, is_step_first):
    model = make_model(DATED, counts=days_of_march(9))
    edits = [
        lambda model: with_step(model.project, "reported", "2024-03-05"),
        lambda model: with_contacts_changed(model, "2024-03-03", "50"),
    ]
    for edit in edits[:: 1 if is_step_first else -1]:
        model = Model(revised(model.project, edit(model)))
    sets = np.array([[0.4, 0.2, 0.8]])
    expected = 10 * (0.2 * np.expm1(1.2) + 0.8 * (np.exp(3.2) - np.exp(1.2)))
    assert outcome(model, sets, "reported cases")[0] == pytest.approx(expected, rel=1e-5)
    assert model.predict(sets)[0].sum() == pytest.approx(expected, rel=1e-5)


def test_a_renewal_model_is_followed_for_four_steps_of_its_walk(make_model):
    text = """
        [parameters]
        sd = "uniform(0.1, 0.2)"
        [series]
        drift = { walk = "sd", first = 0, every = 2 }
        [dynamics]
        kind = "ode"
        initial = { G = 10 }
        flows = { "-> G" = "exp(drift(t)) * G / 5", "G ->" = "G / 5" }
        [[targets]]
        data = "counts"
        model = "cases ~ poisson(moved('-> G', day - 1, day))"
    """
    spec = with_contacts_changed(make_model(text, counts=COUNTS), "20", "30")
    assert spec.dynamics.flows["-> G"].startswith("contacts_factor * ") and spec.decision.until == "28"


def test_the_headline_is_a_median_where_a_few_draws_swamp_the_mean(make_model):
    text = """
        [constants]
        cut = 0
        [parameters]
        x = "normal(0, 1)"
        [decision]
        strategies = { usual = {}, less = { cut = 0.5 } }
        averted = { "cases averted" = "2000 * (1 - cut) * exp(20 * max(x - 1, 0))" }
    """
    appraisal = decide(None, Question(model=make_model(text), draws=2000))
    assert "a median of 1,000 (95% interval" in " ".join(map(str, comparison(appraisal, 1)))


@pytest.mark.parametrize("scenario_first", [False, True])
def test_in_cycles_an_outcome_takes_the_reported_share_when_the_rows_do(make_model, scenario_first):
    model = make_model(CONTROLLED.replace("WHEN", "control").replace('"ode"', '"difference"'), counts=COUNTS)
    edits = [lambda m: with_step(m.project, "reported", "15"), lambda m: with_time_moved(m, "control", "4")]
    for edit in edits[:: -1 if scenario_first else 1]:
        model = Model(revised(model.project, edit(model)))
    model, sets = after(model, model.project.spec, until=20)
    rows = " + ".join(f"reported_t({day}) * moved('S -> I', {day - 1}, {day})" for day in range(1, 21))
    np.testing.assert_allclose(outcome(model, sets, "reported cases")[0], model.evaluate(rows, sets))
