"""A tree that goes on in a cohort with a memory and a treatment, through each analysis of the base case."""

import numpy as np
import pytest

from engine.analysis.decision.deterministic.breakdown import IN_TREE
from engine.analysis.decision.deterministic.budget import budget
from engine.analysis.decision.deterministic.cohort import transitions
from engine.analysis.decision.deterministic.scenarios import scenarios
from engine.editing.decision_inputs import plain_numbers, with_numbers_named, with_value
from engine.editing.entries import revised
from engine.messages import InputError
from engine.model.model import Model
from engine.runs.followups.decide import Question, decide
from engine.runs.followups.typed_value import Following

PROJECT = """
    time_unit = "year"
    [constants]
    treated = 0
    fee = 900
    risk = 0.2
    years = 1
    [dynamics]
    kind = "markov"
    initial = { Ill = 1000, Dead = 0 }
    transitions = { "Ill -> Dead" = "if(time_in('Ill') < 1, 0.5, 0.1)" }
    treatment_effects = [
        { when = "treated", arrows = ["* -> Dead"], measure = "relative_risk", ratio = 0.4, lasts = "years" },
    ]
    [decision]
    until = 3
    discount = 0.1
    population = 10
    threshold = 1000
    strategies = { Wait = {}, Operate = { treated = 1 } }
    costs = { Ill = "if(time_in('Ill') < 1, 300, 100)", "* -> Dead" = 50 }
    utilities = { Ill = 0.5 }
    categories = { fee = "Hospital", Dies = "Hospital" }
    inputs = { risk = { low = 0.1, high = 0.3 }, years = { low = 0, high = 2 } }
    scenarios = { Safer = { risk = 0, until = 2 } }
    budget = { years = 3, people = [100, 0] }
    tree.Wait = { state = "Ill" }
    [decision.tree.Operate]
    cost = "fee"
    branches = [{ name = "Dies", probability = "risk", cost = 70 }, { state = "Ill", effect = -0.1 }]
"""


def by_hand(operate, risk=0.2, years=1, until=3, discount=0.1):
    """One person's cost in each year, and their whole effect."""
    ill, costs, effect = 1 - risk * operate, np.zeros(until), -0.1 * (1 - risk) * operate
    costs[0] = (900 + 70 * risk) * operate
    for year in range(until):
        dying = ill * (0.1 if year else 0.5) * (0.4 if operate and year < years else 1)
        costs[year] += (ill * (100 if year else 300) + 50 * dying) / (1 + discount) ** year
        effect += 0.5 * ill / (1 + discount) ** year
        ill -= dying
    return costs, effect


def benefit(**changes):
    (spent, had), (paid, got) = by_hand(False, **changes), by_hand(True, **changes)
    return 10 * (1000 * (got - had) - (paid - spent).sum())


@pytest.fixture
def appraisal(make_model):
    return decide(None, Question(make_model(PROJECT)))


def test_the_trees_amounts_have_their_rows_and_categories(appraisal):
    table = appraisal.breakdown.query("strategy == 'Operate'").set_index(["by", "outcome", "part"])
    for column, rate in (("discounted", 0.1), ("undiscounted", 0)):
        costs, effect = by_hand(True, discount=rate)
        found = table[column] / 10
        assert found["total", "cost", ""] == pytest.approx(costs.sum())
        assert found["total", "effect", ""] == pytest.approx(effect)
        assert found["state", "cost", IN_TREE] == found["category", "cost", "Hospital"] == pytest.approx(914)
        assert found["state", "effect", IN_TREE] == pytest.approx(-0.08)
    assert appraisal.breakdown.query("by != 'total' and part == ''").empty


def test_branches_and_durations_are_varied(appraisal):
    ends = appraisal.tornado.set_index("parameter")[["benefit_at_low", "benefit_at_high"]]
    np.testing.assert_allclose(ends.loc["risk"], [benefit(risk=0.1), benefit(risk=0.3)])
    np.testing.assert_allclose(ends.loc["years"], [benefit(years=0), benefit(years=2)])
    safer = scenarios(appraisal.base_case).iloc[-1]
    assert safer["incremental_net_benefit"] == pytest.approx(benefit(risk=0, until=2))
    matrix = transitions(appraisal.base_case, 1).set_index(["strategy", "from", "to"])["probability"]
    assert matrix["Operate", "Ill", "Dead"] == pytest.approx(0.2)


def test_a_budget_counts_those_who_never_enter_the_cohort(make_model):
    text = PROJECT.replace("Wait = {}, Operate = { treated = 1 }", "Operate = { treated = 1 }, Wait = {}")
    table = budget(decide(None, Question(make_model(text))).base_case)
    np.testing.assert_allclose(table["cost_without"], 100 * by_hand(True, discount=0)[0])
    np.testing.assert_allclose(table["cost_with"], 100 * by_hand(False, discount=0)[0])


def test_one_persons_tree_is_not_added_to_a_thousand_peoples_states(make_model):
    text = PROJECT.replace('state = "Ill", ', "").replace('state = "Ill"', "")
    with pytest.raises(InputError, match="states hold 1,000"):
        make_model(text).decision()
    base = decide(None, Question(make_model(text.replace("Ill = 1000", "Ill = 1")))).base_case
    assert base.values[0, 0] == pytest.approx(10 * by_hand(False)[0].sum())


def test_the_numbers_of_a_tree_and_of_a_treatment_become_inputs(appraisal):
    project = appraisal.model.project
    spec = with_numbers_named(project)
    assert {"c_Dies", "c_Dead", "relative_risk"} <= spec.constants.keys() and not plain_numbers(spec)
    named = decide(None, Question(Model(revised(project, spec))))
    np.testing.assert_allclose(named.base_case.values, appraisal.base_case.values)


def test_the_base_case_follows_one_typed_value_and_no_other_edit(appraisal):
    following, spec = Following(appraisal.base_case, "risk"), appraisal.model.project.spec
    table = following.at(with_value(spec, "risk", "0.35")).strategies
    assert table["incremental_net_benefit"][1] == pytest.approx(benefit(risk=0.35))
    for name, text in (("fee", "1"), ("risk", "1.5"), ("risk", "fee / 9000")):
        assert following.at(with_value(spec, name, text)) is None
