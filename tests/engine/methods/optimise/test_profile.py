import numpy as np
import pytest
from scipy import stats

from engine.methods.optimise.profile import profile

CHI = stats.chi2.ppf(0.95, 1)


def test_a_normal_mean_has_its_closed_form(make_model):
    y = np.random.default_rng(1).normal(3, 2, 8)
    text = '[parameters]\nm = {}\ns = { lower = 0 }\n[[targets]]\ndata = "d"\nmodel = "y ~ normal(m, s)"'
    found = profile(make_model(text, d={"y": y}), np.array([1.0, 1.0]), 0)
    half = y.std() * np.sqrt(np.expm1(CHI / 8))
    assert (found.lower, found.upper) == pytest.approx((y.mean() - half, y.mean() + half), rel=1e-5)
    variances = y.var() + (found.values - y.mean()) ** 2
    assert found.log_densities == pytest.approx(-4 * np.log(2 * np.pi * variances) - 4, abs=1e-6)


def test_an_optimum_on_a_bound_has_a_one_sided_interval(make_model):
    model = make_model('[parameters]\np = "uniform(0, 1)"\n[[targets]]\nmodel = "0 ~ binomial(10, p)"')
    found = profile(model, np.array([0.0]), 0)
    assert (found.lower, found.upper) == pytest.approx((0, -np.expm1(-CHI / 20)), rel=1e-5)


def test_a_parameter_on_a_ridge_has_an_open_interval(make_model):
    model = make_model('[parameters]\na = {}\nb = {}\n[[targets]]\nmodel = "3 ~ normal(a + b, 1)"')
    found = profile(model, np.array([1.0, 2.0]), 0)
    assert (found.lower, found.upper) == (-np.inf, np.inf)


def test_the_best_fit_is_found_at_the_far_end_of_a_narrow_curved_ridge(make_model):
    """With b = 1 / a^2 and log a = 20 m, the first two targets are met exactly, whatever m is."""
    model = make_model("""
        [parameters]
        m = {}
        a = { lower = 0 }
        b = { lower = 0 }
        [[targets]]
        model = "0 ~ normal(log(a^2 * b), 0.001)"
        [[targets]]
        model = "0 ~ normal(log(a) - 20 * m, 10)"
        [[targets]]
        model = "0 ~ normal(m, 1)"
    """)
    found = profile(model, np.array([0.0, 1.0, 1.0]), 0)
    assert (found.lower, found.upper) == pytest.approx((-np.sqrt(CHI), np.sqrt(CHI)), rel=1e-5)
    assert found.log_densities == pytest.approx(found.peak - found.values**2 / 2, abs=1e-6)


def test_separation_leaves_one_end_open(make_model):
    model = make_model('[parameters]\na = {}\n[[targets]]\nmodel = "0 ~ binomial(10, inv_logit(a))"')
    found = profile(model, np.array([-40.0]), 0)
    assert (found.lower, found.upper) == pytest.approx((-np.inf, np.log(np.expm1(CHI / 20))), rel=1e-4)
