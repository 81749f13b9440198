import numpy as np
import pytest

from engine.editing.builders.cohort import LifeTable
from engine.editing.survival.floor import MortalityFloor, without_floor
from engine.model.model import Model
from engine.runs.followups.survival_families import Comparing, fit_families

TEXT = """
time_unit = "month"
[parameters]
k = { start = 1, lower = 0 }
s = { start = 30, lower = 0 }
[[targets]]
data = "d"
model = "time ~ log_logistic(shape = k, scale = s)"
event = "seen == 1"
"""


@pytest.mark.parametrize("as_probabilities", [False, True])
def test_the_extrapolated_hazard_is_the_larger_of_the_fitted_and_the_populations(
    make_model, as_probabilities
):
    ages, event = np.arange(60, 101), 30 * np.exp(np.random.default_rng(1).logistic(size=200) / 1.3)
    rates = 0.01 * np.exp(0.1 * (ages - 60))
    life = {"age": ages, "deaths": -np.expm1(-rates) if as_probabilities else rates}
    plain = make_model(TEXT, d={"time": np.minimum(event, 48), "seen": 1 * (event < 48)}, life=life)
    model = Model(
        MortalityFloor(LifeTable("life", "age", "deaths", "65.5", as_probabilities)).build(plain.project)
    )
    (fit,) = fit_families(model, model.targets[0], Comparing(480, ["log_logistic"]))
    shape, scale = theta = np.array(list(fit.estimates.values()))
    edges = np.linspace(0, 480, 96_001)
    fitted = np.diff(np.log1p((edges / scale) ** shape))
    general = np.diff(edges) * rates[np.minimum(5.5 + (edges[1:] + edges[:-1]) / 24, 40).astype(int)] / 12
    wanted = np.exp(-np.append(0, np.cumsum(np.maximum(fitted, general))))[::480]
    assert wanted[-1] < 0.01 / (1 + (480 / scale) ** shape)
    assert fit.survival == pytest.approx(wanted, rel=2e-3)
    assert np.ravel(model.trajectory("survival_of('time', t)", fit.times, theta[None])) == pytest.approx(
        wanted, rel=2e-3
    )
    assert model.log_likelihood(theta[None]) == plain.log_likelihood(theta[None])
    assert without_floor(model.project).spec.targets == plain.project.spec.targets
