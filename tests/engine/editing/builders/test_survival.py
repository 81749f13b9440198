import pytest

from engine.distributions.splines import SPLINES
from engine.editing.builders.evident import evident_event
from engine.editing.builders.predictor import Predictor
from engine.editing.builders.survival import Survival
from engine.editing.builders.terms import CovariateChoice
from engine.editing.preview import fault_at_start
from engine.editing.survival_families import FAMILIES
from engine.model.model import Model
from engine.project.examples import examples
from tests.building import estimates

DATA = examples()[0].parents[1]


@pytest.mark.parametrize("family", [each for each in FAMILIES if each not in SPLINES or each.endswith("_2")])
def test_every_survival_family_starts_soundly(project_of, family):
    project = project_of(d=(DATA / "leukaemia" / "trial.csv").read_text())
    built = Survival(
        "d",
        "weeks",
        evident_event(project.tables["d"], "weeks"),
        family,
        Predictor([CovariateChoice("group", "control")]),
        None,
        "week",
    )
    model = Model(built.build(project))
    assert model.targets[0].event.sum() == 30 and fault_at_start(model) is None
    if family == "exponential":
        # Relapses over weeks at risk, in each arm.
        assert estimates(model.project)["hazard_ratio_group_6_MP"] == pytest.approx((9 / 359) / (21 / 182))
