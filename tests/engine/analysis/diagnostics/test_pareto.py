import numpy as np
import pytest
from arviz_stats.base import array_stats
from scipy import stats

from engine.analysis.diagnostics.pareto import left_out_densities, pareto_k


@pytest.mark.parametrize("shape", [0.3, 0.9])
def test_pareto_k_recovers_the_shape_of_the_tail(shape):
    weights = stats.genpareto(shape).ppf((np.arange(50_000) + 0.5) / 50_000)
    assert pareto_k(weights / weights.sum()) == pytest.approx(shape, abs=0.02)


@pytest.mark.parametrize("weights", [np.ones(1000), np.repeat([2.0, 1.0], [300, 700]), np.arange(20.0)])
def test_few_weights_or_equal_largest_ones_have_no_pareto_k(weights):
    assert np.isnan(pareto_k(weights / weights.sum()))


@pytest.mark.parametrize("draws", [25, 225, 226, 20_000])
@pytest.mark.parametrize("spread", [0.1, 1, 10])
def test_pareto_k_is_that_of_arviz(draws, spread):
    weights = np.random.default_rng(1).lognormal(0, spread, draws)
    weights /= weights.sum()
    expected = array_stats.pareto_khat(weights[None], r_eff=1.0, tail="right")
    assert pareto_k(weights) == pytest.approx(expected, rel=1e-10)


@pytest.mark.parametrize(("draws", "efficiency"), [(100, 1.0), (4000, 1.0), (4000, 0.3), (1000, 0.05)])
def test_leave_one_out_is_that_of_arviz(draws, efficiency):
    rng = np.random.default_rng(1)
    terms = stats.norm.logpdf(rng.standard_t(2, (70, 1)), rng.normal(0, 0.5, draws))
    elpd, k, _ = array_stats.loo(terms[:, None], r_eff=efficiency)
    assert k.min() < 0.7 < k.max()
    assert left_out_densities(terms, efficiency) == pytest.approx(np.array([elpd, k]), rel=1e-9)


def test_an_observation_that_no_parameter_touches_keeps_its_density_when_left_out():
    elpd, k = left_out_densities(np.full((1, 500), -3.0), 1.0)
    assert elpd == pytest.approx([-3.0])
    assert np.isnan(k).all()
