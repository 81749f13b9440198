"""Arguments and observations at the ends of their ranges."""

import math

import casadi as ca
import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import stats

from engine.distributions.registry import DISTRIBUTIONS
from engine.distributions.special import inv_logit
from engine.messages import InputError


@pytest.mark.parametrize(
    ("name", "x", "arguments", "expected"),
    [
        ("poisson", 0, (0,), 0),
        ("poisson", 1, (0,), -math.inf),
        ("poisson", 0, (-0.1,), math.nan),
        ("negative_binomial", 0, (0, 2), 0),
        ("negative_binomial", 7, (3, 1e15), stats.poisson.logpmf(7, 3)),
        ("binomial", 0, (5, 0), 0),
        ("binomial", 5, (5, 1), 0),
        ("binomial", 4, (5, 1), -math.inf),
        ("binomial", 0, (1e12, 1e-12), -1),
        ("binomial", 0, (5, -0.1), math.nan),
        ("binomial", 5, (5, 1.1), math.nan),
        ("bernoulli", 1, (1,), 0),
        ("gamma", 0, (1, 4), math.log(4)),
        ("weibull", 0, (1, 4), -math.log(4)),
        (
            "generalised_gamma",
            0,
            (0.3, 2, 0.5),
            stats.gengamma.logpdf(1e-200, 4, 0.25, scale=math.exp(0.3) / 256),
        ),
        ("beta", 1, (3, 1), math.log(3)),
    ],
)
def test_density_at_an_edge(name, x, arguments, expected, derivatives):
    at = derivatives(lambda *values: DISTRIBUTIONS[name].log_density(ca.SX(x), *values), len(arguments))
    value, gradient, hessian = at(*arguments)
    assert_allclose(value, expected, atol=1e-12)
    assert not math.isfinite(expected) or (np.isfinite(gradient).all() and np.isfinite(hessian).all())


@pytest.mark.parametrize(
    ("name", "link", "x", "predictor", "value", "slope"),
    [
        ("bernoulli", lambda a: [inv_logit(a)], 0, 800, -800, -1),
        ("bernoulli", lambda a: [inv_logit(a)], 1, -800, -800, 1),
        ("bernoulli", lambda a: [1 / (1 + ca.exp(-a))], 1, 800, 0, 0),
        ("bernoulli", lambda a: [1 - ca.exp(-a)], 0, 800, -800, -1),
        ("binomial", lambda a: [ca.SX(3), inv_logit(a)], 0, 800, -2400, -3),
        ("poisson", lambda a: [5 * ca.exp(a)], 1, -800, math.log(5) - 800, 1),
        ("exponential", lambda a: [ca.exp(a)], 1, -800, -800, 1),
    ],
)
def test_links_are_fused_into_densities(name, link, x, predictor, value, slope, derivatives):
    found, gradient, hessian = derivatives(lambda a: DISTRIBUTIONS[name].log_density(ca.SX(x), *link(a)), 1)(
        predictor
    )
    assert_allclose([found, gradient[0], hessian[0, 0]], [value, slope, 0], atol=1e-12)


@pytest.mark.parametrize(
    ("name", "link", "expected"),
    [("bernoulli", inv_logit, math.e / (1 + math.e) ** 2), ("poisson", ca.exp, math.e)],
)
def test_information_under_a_link_is_about_the_predictor(name, link, expected):
    predictor = ca.SX.sym("predictor")
    (coordinate,), weight = DISTRIBUTIONS[name].information(link(predictor))
    assert ca.is_equal(coordinate, predictor)
    assert float(ca.substitute(weight, predictor, 1)) == pytest.approx(expected)


@pytest.mark.parametrize("name", ["weibull", "gamma", "lognormal", "log_logistic", "gompertz"])
def test_survival_from_time_zero_is_certain_whatever_the_arguments(name, derivatives):
    value, gradient, hessian = derivatives(DISTRIBUTIONS[name].log_survival, 3)(0, 0.5, 2)
    assert value == 0
    assert not gradient.any()
    assert not hessian.any()


def test_certain_counts_have_certain_tails_and_quantiles():
    poisson, binomial = DISTRIBUTIONS["poisson"], DISTRIBUTIONS["binomial"]
    assert [float(tail) for tail in poisson.log_tails(0, 0)] == [0, -math.inf]
    assert [float(tail) for tail in binomial.log_tails(4, 5, 1)] == [-math.inf, 0]
    assert list(poisson.quantile(np.array([0.1, 1]), 0)) == [0, 0]
    assert list(binomial.quantile(0.5, 5, np.array([0, 1]))) == [0, 5]


def test_multinomial_cells_add_up_to_the_whole():
    counts, p = [125, 18, 20, 34], [0.6, 0.1, 0.1, 0.2]
    cells = [
        DISTRIBUTIONS["multinomial"].log_density(*map(ca.SX, (x, 197, q)))
        for x, q in zip(counts, p, strict=True)
    ]
    assert float(sum(cells)) + math.lgamma(198) == pytest.approx(stats.multinomial.logpmf(counts, 197, p))


def test_impossible_observations_are_recognised_before_arguments_are_known():
    x = np.array([-1, 0, 2.5, 3, 9])
    assert list(DISTRIBUTIONS["binomial"].can_produce(x, 5, math.nan)) == [False, True, False, True, False]
    assert list(DISTRIBUTIONS["poisson"].can_produce(x, math.nan)) == [False, True, False, True, True]
    assert list(DISTRIBUTIONS["lognormal"].can_produce(x, math.nan, 1)) == [False, False, True, True, True]
    assert list(DISTRIBUTIONS["uniform"].can_produce(x, 0, math.nan)) == [False, True, True, True, True]


def test_beta_binomial_tails_need_a_fixed_number_of_trials():
    with pytest.raises(InputError, match="written as a number"):
        DISTRIBUTIONS["beta_binomial"].log_cdf(1, ca.SX.sym("n"), 2, 3)
