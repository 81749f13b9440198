"""A curve that is taken from the table of families is the curve that the table showed."""

from pathlib import Path

import numpy as np
import pytest

from engine.editing.builders.predictor import Predictor
from engine.editing.builders.survival import Endpoint, Survival
from engine.editing.builders.terms import CovariateChoice
from engine.editing.survival.choosing import with_curve
from engine.editing.tables.columns import condition
from engine.methods.pausing import run_to_end
from engine.model.model import Model
from engine.project.project import parse_project
from engine.runs.followups.survival_families import Comparing, distribution_of, fit_families
from engine.runs.run import Request
from engine.runs.runner import Runner

EXAMPLE = Path(__file__).parents[4] / "data" / "cancer-trial" / "project.toml"


@pytest.fixture(scope="module")
def two_endpoints():
    project = parse_project('format = 1\n[data]\ntrial = "trial.csv"', EXAMPLE)
    overall, free = (condition(project.tables["trial"], f"{each}_event", "1") for each in ("os", "pfs"))
    arm, others = Predictor([CovariateChoice("arm", "Standard")]), [Endpoint("pfs_months", free)]
    return Model(
        Survival("trial", "os_months", overall, predictor=arm, time_unit="month", others=others).build(
            project
        )
    )


@pytest.mark.parametrize(
    ("family", "together"), [("gompertz", False), ("spline-odds-1", False), ("lognormal", True)]
)
def test_the_target_gets_the_curve_of_the_table(two_endpoints, family, together):
    fits = fit_families(two_endpoints, two_endpoints.targets[1], Comparing(100, [family], together))
    model = Model(with_curve(two_endpoints.project, 1, distribution_of(family), not together))
    assert model.project.spec.targets[0] == two_endpoints.project.spec.targets[0]
    theta = run_to_end(Runner(model, Request("newton", workers=1)).completing()).result.estimate
    curves = model.survival(model.targets[1], fits[0].times, theta[None])[0][0]
    assert curves == pytest.approx(np.array([fit.survival for fit in fits]), abs=1e-4)
