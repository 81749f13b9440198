"""The base case's tables and sensitivity analyses, against a cohort that is followed by hand."""

import re

import numpy as np
import pytest

from engine.analysis.decision.answer import comparison, in_base_case
from engine.analysis.decision.deterministic.breakdown import breakdown
from engine.analysis.decision.deterministic.budget import budget
from engine.analysis.decision.deterministic.cohort import trace, transitions
from engine.analysis.decision.deterministic.scenarios import scenarios
from engine.analysis.decision.deterministic.sensitivity import thresholds, two_way
from engine.editing.decision_inputs import with_numbers_named
from engine.messages import InputError
from engine.runs.followups.decide import Question, decide
from tests.decisions import COHORT, by_hand, gain


@pytest.fixture
def appraise(make_model):
    return lambda more="", text=COHORT: decide(None, Question(make_model(text + more), draws=2000))


def test_totals_are_split_by_state_and_by_category_discounted_and_not(appraise):
    base = appraise('categories = { care = "Care", Well = "Care", price = "Drug" }').base_case
    table = breakdown(base).set_index(["by", "outcome", "part", "strategy"])
    for column, rate in (("discounted", 0.03), ("undiscounted", 0)):
        new, found = by_hand(True, discount=rate), table[column].xs("New", level="strategy")
        assert dict(found) == pytest.approx(
            {
                ("total", "life_years", ""): new.well + new.sick,
                ("total", "effect", ""): new.effect,
                ("total", "cost", ""): new.cost,
                ("state", "life_years", "Well"): new.well,
                ("state", "life_years", "Sick"): new.sick,
                ("state", "effect", "Well"): new.well,
                ("state", "effect", "Sick"): 0.6 * new.sick,
                ("state", "cost", "Well"): 1000 * new.well,
                ("state", "cost", "Sick"): 5000 * new.sick,
                ("state", "cost", "Sick -> Dead"): 2000 * new.deaths,
                ("category", "cost", "Care"): 100 * new.well + 5000 * new.sick,
                ("category", "cost", "Drug"): 900 * new.well,
                ("category", "cost", "Sick -> Dead"): 2000 * new.deaths,
            }
        )
    assert table["increment"]["total", "cost", "", "New"] == pytest.approx(gain().cost)


def test_a_discount_inside_an_equation_leaves_the_undiscounted_total_empty(appraise):
    text = COHORT.replace(
        "[dynamics]", '[equations]\nextra = "total(Sick, 0, 10, discount = 0.03)"\n[dynamics]'
    )
    table = breakdown(appraise('cost = "extra"', text).base_case).set_index(
        ["by", "outcome", "part", "strategy"]
    )
    assert np.isnan(table["undiscounted"]["total", "cost", "", "Old"])
    assert table["discounted"]["state", "cost", "", "Old"] == pytest.approx(by_hand(False).sick)


def test_the_trace_and_the_matrix_of_any_cycle(appraise):
    base = appraise().base_case
    course = trace(base).query("strategy == 'New'").pivot(index="t", columns="state", values="people")
    np.testing.assert_allclose(course[["Well", "Sick", "Dead"]], by_hand(True).trace)
    for cycle, dying in ((1, 0.2), (8, 0.27)):
        matrix = transitions(base, cycle).query("strategy == 'New'")["probability"].to_numpy().reshape(3, 3)
        np.testing.assert_allclose(matrix, [[0.94, 0.06, 0], [0, 1 - dying, dying], [0, 0, 1]])
    with pytest.raises(InputError, match="from 1 to 10"):
        transitions(base, 11)


def test_a_tornado_takes_parameters_constants_prices_and_the_horizon(appraise):
    appraisal = appraise("""
        [decision.inputs]
        p = { low = 0.05, high = 0.2 }
        care = { low = 4000, high = 90000, source = "A tariff" }
        "price[New]" = { high = 1500 }
        horizon = { low = 5, high = 20 }
        worth = { low = 10000, high = 30000 }
    """)
    table = appraisal.tornado.set_index("parameter")
    ends = {"p": (0.05, 0.2), "care": (4000, 90000), "price": (900, 1500), "horizon": (5, 20)}
    for name, (low, high) in (ends | {"worth": (1e4, 3e4)}).items():
        row = table.loc["price[New]" if name == "price" else name]
        for end, expected in (("low", gain(**{name: low})), ("high", gain(**{name: high}))):
            assert row[f"benefit_at_{end}"] == pytest.approx(expected.benefit)
            assert row[f"icer_at_{end}"] == pytest.approx(expected.cost / expected.effect)
    assert table.index[0] == "care" and table["status_at_high"]["care"] == "dominant"
    inputs = appraisal.inputs.set_index("input")
    assert (inputs["source"]["care"], inputs["distribution"]["p"]) == ("A tariff", "beta(10, 90)")


def test_the_threshold_price_and_the_map_agree_with_the_net_benefit(appraise):
    appraisal = appraise("""
        sensitivity = { break_even = ["price[New]", "rr[New]", "idle"], two_way = ["price[New]", "p"] }
        inputs."price[New]" = { low = 0, high = 5000 }
    """)
    table = thresholds(appraisal.base_case).set_index("input")
    assert table["break_even"]["price[New]"] == pytest.approx(900 + gain().benefit / by_hand(True).well)
    assert gain(rr=table["break_even"]["rr[New]"]).benefit == pytest.approx(0, abs=1e-4)
    assert tuple(table.loc["price[New]", ["better_below", "better_above"]]) == ("New", "Old")
    assert np.isnan(table["break_even"]["idle"])
    grid = two_way(appraisal.base_case, appraisal.ranges)
    expected = [[gain(price=x, p=y).benefit > 0 for y in grid.up[::10]] for x in grid.across[::10]]
    np.testing.assert_array_equal(grid.best[::10, ::10], expected)
    assert 0 < np.mean(expected) < 1


def test_any_pair_can_be_compared(appraise):
    table = appraise('sensitivity = { strategy = "Old", against = "New" }').tornado
    assert table["benefit_at_centre"][0] == pytest.approx(-gain().benefit)


def test_scenarios_and_subgroups_stand_in_one_table(appraise):
    base = appraise("""
        [decision.scenarios]
        Cheaper = { "price[New]" = 450, care = "2 * care" }
        Longer = { until = 30, discount = 0 }
        [decision.subgroups]
        Frail = { p = 0.3, share = 0.25 }
        Fit = { p = 0.05, share = 0.75 }
    """).base_case
    table = scenarios(base).query("strategy == 'New'")
    frail, fit = gain(p=0.3), gain(p=0.05)
    cases = [gain(), gain(price=450, care=10000), gain(horizon=30, discount=0), frail, fit]
    whole = (frail.cost + 3 * fit.cost) / (frail.effect + 3 * fit.effect)
    np.testing.assert_allclose(
        table["icer_vs_comparator"], [*(each.cost / each.effect for each in cases), whole]
    )
    assert list(table["status_vs_comparator"])[1] == "dominant"


def test_the_budget_follows_each_years_starters(appraise):
    table = budget(appraise("budget = { years = 3, people = [100, 200], uptake = [0.1, 0.5] }").base_case)
    old, new = (np.diff([by_hand(on, horizon=n, discount=0).cost for n in range(4)]) for on in (False, True))
    a, b, c = new - old
    np.testing.assert_allclose(table["impact"], [10 * a, 10 * b + 100 * a, 10 * c + 100 * b + 100 * a])
    assert table["cost_without"][1] == pytest.approx(100 * old[1] + 200 * old[0])


LIMITED = """
time_unit = "year"
constants = { on = 0, lasts = 1, u = 0.6, price = 500 }
equations.paying = "t < lasts"
[dynamics]
kind = "markov"
initial = { Well = 1, Sick = 0 }
transitions = { "Well -> Sick" = 0.1 }
treatment_effects = [
  { when = "on", arrows = ["Well -> Sick"], measure = "relative_risk", ratio = 0.5, lasts = "lasts" },
]
[decision]
until = 20
threshold = 20000
strategies = { Old = {}, New = { on = 1 } }
costs = { Well = "on * price * paying", Sick = 3000 }
utilities = { Well = 0.9, Sick = "u" }
"""


def test_a_threshold_value_is_possible_and_changes_the_choice(appraise):
    base = appraise('sensitivity.break_even = ["lasts", "u"]', LIMITED).base_case
    table = thresholds(base).set_index("input")
    assert np.isnan(table["break_even"]["lasts"]) and table["searched_from"]["lasts"] == 0
    # The years of sickness that are averted are worth 20000 (0.9 - u) + 3000 each, and cost 500 in all.
    averted = 0.05 * (0.9 ** np.arange(19)).sum()
    assert table["break_even"]["u"] == pytest.approx(0.9 + (3000 - 500 / averted) / 20000)
    dearer = base.changed({}, costs={"Well": "on * price * paying", "Sick": "30000"})
    row = thresholds(dearer).set_index("input").loc["u"]
    assert np.isnan(row["break_even"])
    assert (row["searched_from"], row["searched_to"]) == pytest.approx((-1, 1))


@pytest.mark.parametrize("test", ["paying", "(t == 0)"])
@pytest.mark.parametrize(("counting", "well"), [("trapezoid", 0.975), ("end", 0.95)])
def test_a_cost_for_the_first_cycle_is_whole_however_people_are_counted(appraise, test, counting, well):
    text = LIMITED.replace('* paying", Sick = 3000', f'* {test}"')
    assert appraise(f'counting = "{counting}"', text).base_case.values[1, 0] == pytest.approx(500 * well)


@pytest.mark.parametrize("step", [0.4, 2.5])
def test_a_cycle_in_which_a_year_ends_is_shared_between_the_years(appraise, step):
    text = LIMITED.replace("[dynamics]", f"[dynamics]\nstep = {step}").replace(' * paying", Sick = 3000', '"')
    table = budget(appraise('cost = "70 * on"\nbudget.years = 2', text).base_case)
    well = np.cumprod([1, *np.where(step * np.arange(5) < 1, 0.95, 0.9)])
    so_far = np.interp([0, 1, 2], step * np.arange(7), np.r_[0, 500 * step * well.cumsum()])
    np.testing.assert_allclose(table["impact"], np.diff(so_far) + np.array([70, 0]))


def test_three_strategies_have_their_own_terms_and_the_ratio_that_decides(appraise):
    text = LIMITED.replace("New = { on = 1 }", "New = { on = 1 }, More = { on = 1, more = 1 }")
    text = text.replace("on = 0,", "on = 0, more = 0,").replace("Well = 0.9", 'Well = "0.9 + more * 0.05"')
    appraisal = appraise("", text.replace("on * price * paying", "200 + on * 150 + more * 7000"))
    parts = appraisal.breakdown.query("by == 'category' and strategy == 'More'").set_index("part")
    years = 1 + 0.95 * (0.9 ** np.arange(19)).sum()
    for term, cost in (("200", 200), ("on * 150", 150), ("more * 7000", 7000)):
        assert parts["discounted"][f"Well: {term}"] == pytest.approx(cost * years)
    for said in (comparison(appraisal, 2), in_base_case(appraisal.base_case, 2)):
        assert re.search("Against “New”.* 140,000 per", str(said[-1]))


def test_the_prices_inside_an_expression_become_inputs(make_model):
    cost = "200 + on * 1500 * (1 - 0.1) / 12 + if(t < 2, 90, 0)"
    spec = with_numbers_named(make_model(LIMITED.replace("on * price * paying", cost)).project)
    named = re.sub(r"c_Well\w*", lambda name: f"<{spec.constants[name[0]]}>", spec.decision.costs["Well"])
    assert named == "<200> + on * <1500> * (1 - <0.1>) / 12 + if(t < 2, <90>, 0)"


def test_a_placeholder_prior_and_a_value_far_from_its_draws_are_remarked_on(appraise):
    def said(*given):
        return {each.message.code: each.grade.value for each in appraise(*given).verdict.findings}

    wide = said("inputs.p.value = 0.1", COHORT.replace("beta(10, 90)", "uniform(0, 1)"))
    assert (wide["placeholders"], wide["off_centre"]) == ("doubtful", "good")
    assert said("inputs.p.value = 0.3")["off_centre"] == "doubtful"
    assert not said("inputs.p.value = 0.1").keys() & {"placeholders", "off_centre"}


@pytest.mark.parametrize(
    ("more", "analysis", "words"),
    [
        ("inputs.car.low = 1", breakdown, "Did you mean “care”"),
        ("inputs.p = { low = 0.5, high = 0.1 }", breakdown, "above its high value"),
        ("scenarios.A = { p = 2 }", scenarios, "outside the range of “p”"),
        ("scenarios.A = { price = 450 }", scenarios, r"Use “price\[New\]”"),
        ('sensitivity.break_even = ["rr"]', thresholds, r"Use “rr\[New\]”"),
        ("scenarios.A = { discount = 3 }", scenarios, "“A” cannot be worked out"),
        ('scenarios.A = { "rr[New]" = 50 }', scenarios, "“A” cannot be worked out.*Well"),
        ("subgroups = { A = { share = 0.5 }, B = { share = 0.6 } }", scenarios, "add up to 1.1"),
        ("budget = { people = 10, uptake = 25 }", budget, "0.25 for 25%"),
        ('cost = "total(Sick, 0, 5)"', budget, "cannot be split into years"),
        ('sensitivity.strategy = "Newer"', thresholds, "no strategy called"),
    ],
)
def test_a_mistake_is_named(appraise, more, analysis, words):
    with pytest.raises(InputError, match=words):
        analysis(appraise(more).base_case)
