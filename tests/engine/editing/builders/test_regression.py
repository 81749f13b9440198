import numpy as np
import pandas as pd
import pytest

from engine.editing.builders.predictor import Predictor
from engine.editing.builders.regression import Regression
from engine.editing.builders.terms import CovariateChoice
from engine.editing.entries import remedied
from engine.editing.preview import fault_at_start
from engine.editing.priors import beliefs
from engine.editing.tables import changes
from engine.messages import Remediable
from engine.model.model import Model
from engine.project.examples import examples
from tests.building import csv, estimates

DATA = examples()[0].parents[1]


@pytest.fixture
def births(project_of):
    table = pd.read_csv(DATA / "birth-weight" / "births.csv")
    table["mother"] = np.select([table["age"] < 20, table["age"] < 30], ["teens", "twenties"], "older")
    return project_of(d=table.to_csv(index=False))


AGE, WEIGHT, SMOKER = CovariateChoice("age"), CovariateChoice("weight"), CovariateChoice("smoker", "no")
FROM_R = {
    "lm": (
        Regression("d", "weight", predictor=Predictor([AGE, CovariateChoice("hypertension")])),
        [103.25689930, 1.06109517, 29.92633634],
    ),
    "probit": (
        Regression("d", "low", "bernoulli", "probit", Predictor([WEIGHT, SMOKER], [("weight", "smoker")])),
        [0.98238379604, -0.01294644902, -0.71709120280, 0.00898584717],
    ),
    "cloglog": (
        Regression("d", "low", "bernoulli", "cloglog", Predictor([AGE])),
        [-0.0259524660, -0.0418531285],
    ),
    "gamma": (Regression("d", "weight", "gamma", "log", Predictor([AGE])), [4.68177327713, 0.00789468489]),
    "offset": (
        Regression(
            "d",
            "age",
            "poisson",
            "log",
            Predictor([CovariateChoice("mother", "older"), SMOKER], [("mother", "smoker")]),
            offset="weight",
        ),
        [-1.45468968254, -0.55630053256, -0.24709316673, 0.00464080660, 0.06009003647, 0.00693210889],
    ),
}


@pytest.mark.parametrize("name", FROM_R)
def test_regressions_give_the_coefficients_of_r(births, name):
    builder, wanted = FROM_R[name]
    assert estimates(builder.build(births)).iloc[: len(wanted)].tolist() == pytest.approx(wanted, abs=2e-6)


def test_priors_follow_the_units_of_the_data(project_of):
    x, y = np.random.default_rng(1).normal(5, 1, (2, 50))
    builder = Regression("d", "y", predictor=Predictor([CovariateChoice("x")]))
    plain = beliefs(builder.build(project_of(d=csv(x=x, y=y))))
    scaled = beliefs(builder.build(project_of(d=csv(x=x / 100, y=y * 1000))))
    for name, factor in (("intercept", 1e3), ("b_x", 1e5), ("sigma", 1e3)):
        assert scaled[name].shapes[0].interval == pytest.approx(
            factor * np.array(plain[name].shapes[0].interval)
        )


def test_awkward_names_and_labels_and_groups_make_a_sound_model(project_of):
    table = csv(**{"my y": [1, 2, 4, 3, 5, 7], "sigma": [*"aabb", "it's", "it's"], "intercept": [1, 2] * 3})
    predictor = Predictor([CovariateChoice("sigma", "a")], groups=["intercept"])
    model = Model(Regression("d", "my y", predictor=predictor).build(project_of(d=table)))
    assert len(model.names) == 7 and fault_at_start(model) is None


def test_a_builder_takes_suppressed_counts_as_censored(project_of):
    project = Regression("d", "cases", "poisson", "log").build(project_of(d="cases\n<5\n<5\n7\n9\n14\n"))
    assert Model(project).targets[0].limits[:, 0].tolist() == [0, 4]


def test_a_level_that_appears_after_building_is_not_taken_for_the_reference(project_of):
    predictor = Predictor([CovariateChoice("arm", "placebo")])
    project = project_of(d="arm,y\nplacebo,1\ndrug,2\nplacebo,3\ndrug,5\n")
    project = Regression("d", "y", predictor=predictor).build(project)
    project = changes.with_header(project, "d", "arm", "group")(project)
    project = changes.with_cells(project, "d", 3, 0, [["drgu"]])(project)
    with pytest.raises(Remediable, match="“drgu” in the column “group”") as raised:
        Model(project)
    assert raised.value.place.line == 5
    assert len(Model(remedied(project, *raised.value.remedies)).targets[0].observed) == 4
