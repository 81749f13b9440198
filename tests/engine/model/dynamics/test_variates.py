"""Compiled random variates against SciPy's quantiles and distributions."""

import numpy as np
import pytest
from casadi import SX
from scipy import stats

from engine.compiler.graphs import function_of, stack
from engine.compiler.lanes import lane_kernel
from engine.compiler.machine import Plan, Step, aligned_zeros
from engine.model.dynamics import variates

WIDTH = 8


def compiled(function, *columns):
    symbols = [SX.sym("given") for _ in columns]
    kernel = lane_kernel(stack(symbols), {0: function(*symbols)}, WIDTH)
    given = np.array(np.broadcast_arrays(*columns), float)
    blocks = aligned_zeros(given.shape[1] // WIDTH, len(columns), WIDTH)
    blocks[:] = given.reshape(len(columns), -1, WIDTH).transpose(1, 0, 2)
    Plan(Step(kernel.address, block) for block in blocks).run()
    return blocks[:, 0].ravel()


def test_counts_with_a_small_mean_are_the_exact_quantiles_whatever_their_neighbours():
    rng = np.random.default_rng(0)
    size, u = np.floor(10 ** rng.uniform(-0.5, 6, 4000)), rng.random(4000)
    rarer = np.minimum(rng.uniform(0, variates.INVERTED_UP_TO, 4000) / np.fmax(size, 1), rng.random(4000))
    hazard = np.where(rng.random(4000) < 0.7, -np.log1p(-rarer), -np.log(rarer))
    exact = np.where(size > 0, stats.binom.ppf(u, np.fmax(size, 1), -np.expm1(-hazard)), 0)
    assert np.array_equal(compiled(variates.binomial, size, hazard, u), exact)
    mean = rng.uniform(0, variates.INVERTED_UP_TO, 4000)
    assert np.array_equal(compiled(variates.poisson, mean, u), stats.poisson.ppf(u, mean))
    given = SX.sym("given", 3)
    interpreted = function_of([given], [variates.binomial(given[0], given[1], given[2])])
    assert np.array_equal(interpreted(np.array([size, hazard, u])[:, :50]).full().ravel(), exact[:50])


@pytest.mark.parametrize(("size", "p"), [(202, 0.5), (350, 0.3), (1100, 0.9), (1e6, 1.01e-4), (1e7, 0.01)])
def test_counts_with_a_large_mean_have_each_cumulative_chance_to_a_millionth(size, p):
    counts = np.unique(stats.binom.ppf(np.linspace(0.0005, 0.9995, 2000), size, p))
    counts = np.resize(counts, WIDTH * (len(counts) // WIDTH + 1))
    edges, hazard = stats.binom.cdf(counts, size, p), -np.log1p(-p)
    assert np.array_equal(compiled(variates.binomial, size, hazard, edges - 1e-6), counts)
    assert np.array_equal(compiled(variates.binomial, size, hazard, edges + 1e-6), counts + 1)


def test_certain_outcomes():
    size, hazard = np.array([[0, 0, 0, 7, 7, 7, 1e9, 1e9], [0, 3, np.inf, 0, 900, np.inf, 0, np.inf]])
    for u in (1e-16, 0.5, 1 - 1e-16):
        assert compiled(variates.binomial, size, hazard, u).tolist() == [0, 0, 0, 0, 7, 7, 0, 1e9]


def test_the_normal_quantile():
    u = np.concatenate([np.geomspace(1e-16, 0.4, 200), 1 - np.geomspace(1e-15, 0.4, 200)])
    assert compiled(variates.normal, u) == pytest.approx(stats.norm.ppf(u), rel=2e-9)


@pytest.mark.parametrize("variance", [0.01, 1, 6])
def test_gamma_variates(variance):
    def drawn(variance, *uniforms):
        return variates.gamma_about_one(variance, iter(uniforms).__next__)

    values = compiled(drawn, variance, *np.random.default_rng(1).random((13, 20_000)))
    assert stats.kstest(values, stats.gamma(1 / variance, scale=variance).cdf).pvalue > 0.001
