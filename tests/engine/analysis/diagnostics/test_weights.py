import numpy as np
import pytest
from scipy import stats

from engine.analysis.diagnostics.weights import (
    normalise,
    quantile_ess,
    quantiles,
    resample,
    weighted_ess,
)


def test_one_nan_does_not_poison_the_weights():
    assert normalise(np.array([-1, np.nan, -2])) == pytest.approx([0.731, 0, 0.269], abs=5e-4)


def test_weights_do_not_underflow():
    assert normalise(np.array([-1001.0, -1002.0])) == pytest.approx(normalise(np.array([-1.0, -2.0])))


def test_impossible_draws_have_no_effective_size():
    assert weighted_ess(normalise(np.array([-np.inf, np.nan]))) == 0


def test_resampling_gives_each_draw_its_due_count_in_random_order():
    rng = np.random.default_rng(1)
    weights = rng.dirichlet(np.ones(500))
    rows = resample(weights, 5000, rng)
    assert np.abs(np.bincount(rows, minlength=500) - 5000 * weights).max() < 1
    assert abs(np.corrcoef(rows, np.arange(5000))[0, 1]) < 0.05


def test_quantile_size_predicts_the_scatter_of_a_tail_quantile():
    """A proposal narrower than the target makes tail quantiles far less precise than the ESS suggests."""
    below, sizes, plain = [], [], []
    for x in np.random.default_rng(2).normal(0, 0.85, (300, 4000)):
        weights = normalise(x**2 / (2 * 0.85**2) - x**2 / 2)
        below.append(stats.norm.cdf(quantiles(x, weights, np.array([0.05]))[0]))
        sizes.append(quantile_ess(x, weights))
        plain.append(weighted_ess(weights))
    actual = 0.05 * 0.95 / np.var(below)
    assert np.median(sizes) == pytest.approx(actual, rel=0.3)
    assert np.median(plain) > 2 * actual
