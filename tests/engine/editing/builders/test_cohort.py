"""Life tables as offices publish them, in the cohort builder."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from engine.editing.builders.cohort import Cohort, LifeTable, age_columns, is_abridged
from engine.editing.entries import append, put, revised
from engine.messages import InputError
from engine.model.model import Model
from engine.project.schema import TargetEntry, TreatmentEffectEntry

ABRIDGED = "year,sex,age,mx,qx\n" + "".join(
    f"{year},{sex},{age},{rate * scale},{1 if age == '10+' else rate}\n"
    for year, sex, scale in ((2019, "F", 1), (2019, "M", 2), (2020, "F", 3), (2020, "M", 4))
    for age, rate in (("<1", 0.02), ("1-4", 0.01), ("5-9", 0.005), ("10+", 0.05))
)
PART = {"year": "2020", "sex": "F"}


def test_one_year_and_sex_of_an_abridged_table_gives_the_survival(project_of):
    project = project_of(d=ABRIDGED)
    assert "age" in age_columns(project.tables["d"]) and "sex" not in age_columns(project.tables["d"])
    model = Model(
        Cohort("Well, Sick, Dead", life_table=LifeTable("d", "age", "mx", "0", levels=PART)).build(project)
    )
    never_sick = np.array([[0 if name.startswith("p_") else 2 for name in model.names]], float)
    assert_allclose(
        model.evaluate("survival(30)", never_sick), np.exp(-3 * (0.02 + 0.04 + 0.025 + 20 * 0.05))
    )


@pytest.mark.parametrize(
    ("life", "words"),
    [
        (LifeTable("d", "age", "mx", "0", levels={"year": "2020"}), "“sex”"),
        (LifeTable("d", "age", "qx", "0", True, levels=PART), "whole age band"),
    ],
)
def test_what_a_life_table_leaves_open_is_asked(life, words, project_of):
    with pytest.raises(InputError, match=words):
        Cohort("Well, Dead", life_table=life).build(project_of(d=ABRIDGED))


@pytest.mark.parametrize("ages", [("60-64", "65-69", "70+"), (60, 65, 70)])
def test_probabilities_for_whole_bands_are_spread_over_their_years(ages, project_of):
    project = project_of(d="age,qx\n{},0.05\n{},0.08\n{},1\n".format(*ages))
    assert is_abridged(project.tables["d"], "age")
    life = LifeTable("d", "age", "qx", "60", per_band=True)
    model = Model(Cohort("Well, Dead", life_table=life).build(project))
    assert_allclose(model.evaluate("survival(6)", np.empty((1, 0))), 0.95 * 0.92**0.2)


def test_a_cohort_may_outlive_an_open_last_band_in_which_all_die(project_of):
    project = project_of(d="age,qx\n108,0.4\n109,0.5\n110+,1\n")
    project = Cohort("Well, Sick, Dead", life_table=LifeTable("d", "age", "qx", "108", True)).build(project)
    target = TargetEntry(model="0.3 ~ normal(survival(2) + survival(9), 0.1)")
    model = Model(revised(project, append(project.spec, ("targets",), target)))
    assert model.evaluate("survival(9)", model.start()[None]) == pytest.approx(0, abs=1e-12)
    assert np.isfinite(model.objective().hessian(model.start())).all()


def test_a_cohorts_priors_rule_out_no_probability(project_of):
    model = Model(Cohort("Well, Sick, Sicker, Dead", recovers=True).build(project_of()))
    sets = model.draw_prior(np.random.default_rng(0), 4000)
    # The tails of a uniform, and of a flat Dirichlet's margin, which is beta(1, 2).
    for name, above_half in (("p_Well_Sick", 0.5), ("p_Sick_Sicker", 0.25), ("p_Sick_Well", 0.25)):
        assert (model.evaluate(name, sets) > 0.5).mean() == pytest.approx(above_half, abs=0.03)
    assert np.isfinite(model.evaluate("survival(30)", sets)).all()


def test_a_cohort_dies_by_its_life_table_and_no_draw_breaks_it(project_of):
    project = project_of(d="age,q\n60,0.1\n61,0.5\n")
    built = Cohort("Well, Very ill, Dead", "1 / 12", True, LifeTable("d", "age", "q", "60", True)).build(
        project
    )
    model = Model(built)
    assert model.evaluate("survival(2)", np.array([[5.0, 0, 0]]))[0] == pytest.approx(0.9 * 0.5)
    assert np.isfinite(model.evaluate("survival(30)", model.draw_prior(np.random.default_rng(0), 500))).all()


@pytest.mark.parametrize("step", ["1", "0.25"])
def test_a_cohort_follows_a_new_cycle_and_a_hazard_ratio_leaves_its_deaths(step, project_of):
    project = Cohort("Well, Sick, Dead").build(project_of())
    effect = TreatmentEffectEntry(when="1", arrows=["Well -> Sick"], measure="hazard_ratio", ratio="0.5")
    spec = append(put(project.spec, ("dynamics", "step"), step), ("dynamics", "treatment_effects"), effect)
    model, values = (
        Model(revised(project, spec)),
        {"mortality": 0.2, "hazard_ratio_Sick": 1, "p_Well_Sick": 0.3},
    )
    theta = np.array([[values[name] for name in model.names]])
    assert_allclose(model.evaluate("survival(4)", theta), np.exp(-0.8))
    assert_allclose(model.evaluate("Well(4)", theta), np.exp(-0.8) * 0.7**2)
