from pathlib import Path

import numpy as np
import pytest

from engine.editing.builders.partitioned import Partitioned
from engine.editing.decisions import begun, open_payoffs, relabelled, with_blanks_as_zero
from engine.editing.dynamics import with_state, without_state
from engine.editing.entries import put, revised
from engine.editing.renaming import rename
from engine.messages import InputError
from engine.model.model import Model
from engine.project.project import parse_project, read_project
from engine.runs.followups.survival_families import Comparing, fit_families, survival_target

DATA = Path(__file__).parents[3] / "data"


def outcomes(project, theta=None):
    model = Model(parse_project(project.text, project.path))
    sets = np.array([model.start() if theta is None else theta])
    return np.array([strategy.outcomes(sets)[0] for strategy in model.decision().strategies])


def test_renaming_follows_into_the_decision():
    project = renamed = read_project(DATA / "disease-progression")
    for old in ("protection", "drug_cost", "Well", "prevalence", "life_expectancy"):
        renamed = rename(renamed, old, f"my_{old}")
    decision = renamed.spec.decision
    assert list(decision.strategies["Prevention"]) == ["my_protection", "prevention_cost"]
    assert list(decision.costs) == ["my_Well", "Sick", "my_Well -> Sick"]
    assert decision.projections[0] == "my_prevalence"
    np.testing.assert_allclose(outcomes(renamed), outcomes(project))


def test_a_new_decision_asks_for_the_cost_and_utility_of_every_state_but_death():
    project = read_project(DATA / "disease-progression")
    spec = begun(revised(project, put(project.spec, ("decision",), None)))
    assert {key[1:] for key in open_payoffs(spec)} == {
        (table, state) for table in ("costs", "utilities") for state in ("Well", "Sick")
    }


def test_a_new_state_blocks_the_decision_until_it_is_valued_or_removed():
    project = read_project(DATA / "disease-progression")
    grown = with_state(project.spec, "Cured")
    with pytest.raises(InputError, match="still open"):
        outcomes(revised(project, grown))
    for spec in (with_blanks_as_zero(grown), without_state(grown, "Cured")):
        assert spec.decision == project.spec.decision


def test_a_strategy_keeps_its_place_under_a_new_name_and_takes_no_others():
    spec, key = read_project(DATA / "disease-progression").spec, ("decision", "strategies", "Usual care")
    assert list(relabelled(spec, key, "Now").decision.strategies) == ["Now", "Prevention", "Treatment"]
    with pytest.raises(InputError, match="already in use"):
        relabelled(spec, key, "Treatment")


def test_partitioned_survival_gives_the_areas_under_the_curves(make_model):
    text = """
        time_unit = "year"
        [parameters]
        dying = {}
        worsening = {}
        effect = {}
        [equations]
        ratio = "exp(effect * (arm == 'new-drug')) * age / 50"
        [[targets]]
        data = "trial"
        model = "death ~ exponential(rate = dying * ratio)"
        cured = 0.1
        [[targets]]
        data = "trial"
        model = "progression ~ exponential(rate = worsening * ratio)"
    """
    trial = {"death": [3, 4], "progression": [1, 2], "arm": ["control", "new-drug"], "age": [40, 60]}
    project = Partitioned(0, 1, "arm").build(make_model(text, trial=trial).project)
    spec = project.spec
    for key, value in {
        ("until",): "10",
        ("threshold",): "1",
        ("utilities", "progression_free"): "1",
        ("utilities", "progressed"): "0.5",
        ("costs", "progressed"): "0",
        ("strategies", "control", "treatment_cost"): "0",
        ("strategies", "new-drug", "treatment_cost"): "100",
    }.items():
        spec = put(spec, ("decision", *key), value)

    def area(rate):
        return (1 - np.exp(-10 * rate)) / rate

    expected = [
        [price * area(0.5 * ratio), (area(0.5 * ratio) + 1 + 0.9 * area(0.2 * ratio)) / 2]
        for price, ratio in ((0, 1), (100, 0.6))
    ]
    np.testing.assert_allclose(outcomes(revised(project, spec), [0.2, 0.5, np.log(0.6)]), expected, rtol=1e-5)


def test_partitioned_survival_carries_a_life_table_and_a_cured_fraction(make_model):
    text = """
        time_unit = "month"
        [series]
        deaths = { data = "life", at = "years", value = "rate" }
        [parameters]
        dying = {}
        [[targets]]
        data = "trial"
        model = "death ~ exponential(rate = dying * if(arm == 'new', 0.5, 1))"
        cured = 0.25
        background = "deaths(age + t / 12) / 12"
    """
    life = {"years": np.arange(111), "rate": 1e-4 * np.exp(0.08 * np.arange(111))}
    trial = {"death": [3, 4], "arm": ["new", "old"], "age": [55, 65]}
    project = Partitioned(0, None, "arm").build(make_model(text, trial=trial, life=life).project)
    spec = put(put(project.spec, ("decision", "until"), "480"), ("decision", "threshold"), "1")
    spec = put(spec, ("decision", "utilities", "alive"), "1")
    for arm in trial["arm"]:
        spec = put(spec, ("decision", "strategies", arm, "treatment_cost"), "0")
    years = np.arange(0.5, 40_000) / 1000
    other = np.exp(-np.interp(years, np.arange(51), np.append(0, np.cumsum(life["rate"][60:110]))))
    expected = [(other * (0.25 + 0.75 * np.exp(-12 * rate * years))).sum() / 1000 for rate in (0.05, 0.1)]
    np.testing.assert_allclose(outcomes(revised(project, spec), [0.1])[:, 1], expected, rtol=1e-4)
    with pytest.raises(InputError, match="deaths"):
        outcomes(revised(project, put(spec, ("decision", "until"), "720")), [0.1])
    with pytest.raises(InputError, match="deaths"):
        fit_families(model := Model(project), survival_target(model), Comparing(720))


def test_a_curve_follows_its_target_through_a_new_family_and_a_new_name():
    project = read_project(Path(__file__).parents[2] / "fixtures" / "decisions" / "oncology")
    theta, before = [-3.2, -0.2, 1.1, 1.5, 0.4, 1.8], project.spec.targets[1].model
    as_it_was = outcomes(project, theta)
    weibull = before.replace("log_logistic", "weibull")
    by_hand = parse_project(project.text.replace("log_logistic", "weibull"), project.path)
    # As when the formula is cleared before the new one is typed.
    project = revised(project, put(project.spec, ("targets", 1, "model"), ""))
    for key, value in (("model", weibull), ("name", "it's PFS"), ("name", None)):
        project = revised(project, put(project.spec, ("targets", 1, key), value))
        np.testing.assert_allclose(outcomes(project, theta), outcomes(by_hand, theta), rtol=1e-9)
    assert project.spec.equations["progression_free"] == "min(survival_of('pfs_months', t), alive)"
    project = revised(project, put(project.spec, ("targets", 1, "model"), before))
    np.testing.assert_allclose(outcomes(project, theta), as_it_was, rtol=1e-9)
    assert not Model(project).decision().outdated


def test_a_copy_that_was_left_behind_is_pointed_out():
    project = read_project(Path(__file__).parents[2] / "fixtures" / "decisions" / "oncology")
    assert not Model(project).decision().outdated
    changed = parse_project(project.text.replace("~ log_logistic", "~ weibull"), project.path)
    (message,) = Model(changed).decision().outdated
    assert "survival_of('pfs_months', t)" in str(message)


def test_a_category_in_numbers_is_held_at_a_level_and_not_at_its_mean(make_model):
    text = """
        time_unit = "year"
        [parameters]
        b = {}
        [[targets]]
        data = "trial"
        model = "death ~ exponential(rate = exp(b * (stage == 2) + age / 100))"
    """
    trial = {"death": [3, 4, 5], "stage": [1, 2, 2], "age": [50, 50, 80]}
    decision = Partitioned(0, None, None).build(make_model(text, trial=trial).project).spec.decision
    assert decision.strategies["Current practice"] == {"stage": "2", "age": "60", "treatment_cost": "?"}
