import math

import casadi as ca
import mpmath as mp
import numpy as np
import pytest
from numpy.testing import assert_allclose

from engine.distributions import special
from engine.distributions.special import inv_logit, log

FUNCTIONS = [
    (special.lgamma, mp.loggamma, [1e-100, 1e-3, 0.5, 1, 2, 7.999, 8, 171, 1e100]),
    (inv_logit, lambda x: 1 / (1 + mp.exp(-x)), [-800, -30, -1, 0, 2, 800]),
    (special.softplus, lambda x: mp.log1p(mp.exp(x)), [-800, -30, 0, 2, 800]),
    (special.logit, lambda p: mp.log(p / (1 - p)), [1e-50, 0.3, 0.5, 1 - 1e-12]),
    (special.log1mexp, lambda x: mp.log1p(-mp.exp(x)), [-800, -40, -0.7, -0.69, -1e-30]),
    (special.exp_remainder, lambda x: mp.hyp1f1(1, 3, x) / 2, [-30, -0.051, -0.049, 0, 1e-9, 0.05, 30]),
    (lambda x: special.log_rising(x, ca.SX(3)), lambda x: mp.log(x * (x + 1) * (x + 2)), [1e-9, 7, 9, 1e15]),
    (
        lambda x: special.log_sum_exp(x, 0, 2 * x),
        lambda x: mp.log(1 + mp.exp(x) + mp.exp(2 * x)),
        [-900, 0, 900],
    ),
    (lambda x: log(3 * ca.exp(x) / 7), lambda x: x + mp.log(3 / 7), [-800, 800]),
    (lambda x: log(2 * inv_logit(x)), lambda x: mp.log(2 / (1 + mp.exp(-x))), [-800, 0, 800]),
    (lambda x: log(1 - inv_logit(-3 * x)), lambda x: -mp.log1p(mp.exp(-3 * x)), [-800, 0, 800]),
    (lambda x: log(1 / (1 + ca.exp(-x))), lambda x: -mp.log1p(mp.exp(-x)), [-800, 0, 800]),
    (lambda x: log(1 - ca.exp(x) / (1 + ca.exp(x))), lambda x: -mp.log1p(mp.exp(x)), [-800, 0, 800]),
    (lambda x: log(1 - ca.exp(-x)), lambda x: mp.log(-mp.expm1(-x)), [1e-30, 1]),
    (lambda x: special.logit(inv_logit(x)), lambda x: x, [-800, 800]),
]


@pytest.mark.parametrize(("ours", "exact", "points"), FUNCTIONS)
def test_value_and_two_derivatives_match_mpmath(ours, exact, points, derivatives):
    at = derivatives(ours, 1)
    for x in points:
        with mp.workdps(150):
            step = mp.mpf(abs(x) or 1) * 1e-30
            expected = [float(mp.diff(exact, mp.mpf(x), order, h=step)) for order in range(3)]
        value, gradient, hessian = at(x)
        assert_allclose(value, expected[0], 1e-14, 1e-14)
        assert_allclose([gradient[0], hessian[0, 0]], expected[1:], 1e-9, 1e-15)


@pytest.mark.parametrize("x", [-0.5, -1.5, -7.5, -20.5, math.nan])
def test_lgamma_of_a_negative_number_is_nan(x):
    assert math.isnan(float(special.lgamma(ca.SX(x))))


@pytest.mark.parametrize("function", [special.minimum, special.maximum, special.log_sum_exp])
def test_nan_is_passed_on(function, derivatives):
    at = derivatives(function, 3)
    assert all(math.isnan(at(*np.roll([math.nan, 1, 2], shift))[0]) for shift in range(3))


def test_minimum_and_maximum_choose(derivatives):
    assert derivatives(special.minimum, 3)(2, -1, 5)[0] == -1
    assert derivatives(special.maximum, 3)(2, -1, 5)[0] == 5


def test_log_sum_exp_of_impossible_terms_is_impossible(derivatives):
    at = derivatives(special.log_sum_exp, 2)
    assert at(-math.inf, -math.inf)[0] == -math.inf
    assert at(-math.inf, 3)[0] == 3


@pytest.mark.parametrize(("p", "value", "slope"), [(0, 1, 0), (0.5, 0, 0), (1, 0, 1), (2, 0, 0), (2.5, 0, 0)])
def test_a_power_of_zero_has_a_finite_gradient(p, value, slope, derivatives):
    found, gradient, hessian = derivatives(special.power, 2)(0, p)
    assert (found, list(gradient)) == (value, [slope, 0])
    assert np.isfinite(hessian).all()


def test_a_negative_base_takes_a_whole_exponent(derivatives):
    value, gradient, _ = derivatives(special.power, 2)(-2, 3)
    assert (value, gradient[0]) == (-8, 12)


def test_fusing_keeps_the_sign_of_other_factors(derivatives):
    at = derivatives(lambda a, b, c: log(a * ca.exp(b) * c), 3)
    assert at(-2, 800, -3)[0] == pytest.approx(800 + math.log(6))
    assert math.isnan(at(-2, 1, 3)[0])
