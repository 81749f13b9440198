"""Both tail probabilities of the normal, gamma and beta distributions, as logs, far beyond underflow.

Each works out the smaller tail directly and the other as its complement. A graph cannot iterate until it
converges, so the incomplete gamma and beta functions are a fixed quadrature, which holds for any shapes.
"""

import math
from collections.abc import Callable
from functools import cache

import casadi as ca
import numpy as np
from casadi import SX, if_else
from numpy.polynomial import chebyshev, legendre

from engine.distributions.special import (
    LOG_ROOT_TWO_PI,
    exp_remainder,
    log1mexp,
    log_beta,
    polynomial,
    stirling_error,
)

Tails = tuple[SX, SX]
"""log P(X <= x) and log P(X > x)."""

_NODES = 24
"""The number of Gauss-Legendre nodes. Each adds to the length of every graph with such a tail."""
_NEGLIGIBLE = 36
"""An integrand is dropped once it has fallen by this many factors of e."""
_TERMS = 8
"""A lower tail starts with this many terms of its series. The integrand of the rest then falls quickly."""


def with_complement(is_lower: SX, log_tail: SX) -> Tails:
    return swapped_unless(is_lower, (log_tail, log1mexp(log_tail)))


def swapped_unless(condition: SX, tails: Tails) -> Tails:
    return if_else(condition, *tails), if_else(condition, *reversed(tails))


def beyond_ends(below: SX, above: SX, tails: Tails) -> Tails:
    """The tails, or what they become where the value is below or above all possible ones."""
    return (
        if_else(below, -math.inf, if_else(above, 0, tails[0])),
        if_else(below, 0, if_else(above, -math.inf, tails[1])),
    )


def hazard_tails(log_cumulative_hazard: SX) -> Tails:
    tiny, huge = log_cumulative_hazard < -40, log_cumulative_hazard > 7
    middling = log1mexp(-ca.exp(if_else(tiny + huge, 0, log_cumulative_hazard)))
    return if_else(tiny, log_cumulative_hazard, if_else(huge, 0, middling)), -ca.exp(log_cumulative_hazard)


def normal_tails(z: SX) -> Tails:
    """The standard normal's, from erfc(x) = t exp(P(t) - x^2) with t = 2 / (2 + x) and P a polynomial."""
    t = 2 / (2 + if_else(z < 0, -z, z) * math.sqrt(0.5))
    return with_complement(z < 0, ca.log(t / 2) + polynomial(2 * t - 1, _erfc_polynomial()) - z * z / 2)


@cache
def _erfc_polynomial() -> list[float]:
    from scipy.special import erfcx

    t = (chebyshev.chebpts1(26) + 1) / 2
    fit = chebyshev.chebfit(2 * t - 1, np.log(erfcx(2 / t - 2) / t), len(t) - 1)
    return [float(coefficient) for coefficient in chebyshev.cheb2poly(fit)]


def log_gamma_density(w: SX, q: SX) -> SX:
    """The log density of w = log(G q^2) / q, for a gamma G of shape 1 / q^2: standard normal at q = 0."""
    return -w * w * exp_remainder(q * w) - (LOG_ROOT_TWO_PI + stirling_error(q * q))


def log_gamma_tails(w: SX, q: SX) -> Tails:
    """The tails of the same w (Prentice 1974, Biometrika 61: 539). The series is DLMF 8.7.1."""
    rising = q >= 0
    w, q = if_else(rising, w, -w), if_else(rising, q, -q)
    log_density = log_gamma_density(w, q)
    # So far out, the density alone fixes every digit of the log tail.
    w = if_else(q * w > 300, 300 / if_else(q == 0, 1, q), w)
    ratio = ca.exp(q * w)
    gradient = w * (1 + q * w * exp_remainder(q * w))
    lower = gradient < q
    slope = if_else(lower, _TERMS * q - gradient, gradient)
    outward = if_else(lower, -q, q)
    rest = _integral(lambda s: s * (slope + ratio * s * exp_remainder(outward * s)), slope, ratio)
    series = rest
    for k in reversed(range(_TERMS)):
        series = (q + ratio * series) / (1 + k * q * q)
    tails = with_complement(lower, log_density + ca.log(if_else(lower, series, rest)))
    return swapped_unless(rising, tails)


def gamma_tails(x: SX, shape: SX) -> Tails:
    """The regularised incomplete gamma functions."""
    root = ca.sqrt(shape)
    return beyond_ends(x <= 0, 0, log_gamma_tails(root * ca.log(if_else(x <= 0, 1, x / shape)), 1 / root))


def beta_tails(log_x: SX, log_y: SX, a: SX, b: SX) -> Tails:
    """The regularised incomplete beta function and its complement, at x = 1 - y."""
    below, above = log_x == -math.inf, log_y == -math.inf
    log_x, log_y = (if_else(below + above, -math.log(2), value) for value in (log_x, log_y))
    x, y = ca.exp(log_x), ca.exp(log_y)
    lower = x * (b + 1) < y * (a + 1)
    relative = _relative_beta_tail(*swapped_unless(lower, (x, y)), *swapped_unless(lower, (a, b)))
    log_tail = a * log_x + b * log_y - log_beta(a, b) + ca.log(relative)
    return beyond_ends(below, above, with_complement(lower, log_tail))


def _relative_beta_tail(x: SX, y: SX, a: SX, b: SX) -> SX:
    """The lower tail over x^a y^b / B(a, b), by DLMF 8.17.20 and then an integral over the logit."""
    raised = a + _TERMS
    # Two forms of one exponent. That in the smaller of x and y loses no digits.
    linear, smaller, sign = if_else(x < y, raised, -b), if_else(x < y, x, y), if_else(x < y, -1, 1)
    series = _integral(
        lambda s: linear * s + (raised + b) * ca.log1p(smaller * ca.expm1(sign * s)),
        slope=raised * y - b * x,
        curvature=(raised + b) * x * y,
    )
    for k in reversed(range(_TERMS)):
        series = (1 + (a + b + k) * x * series) / (a + k)
    return series


def _integral(exponent: Callable[[SX], SX], slope: SX, curvature: SX) -> SX:
    """The integral of exp(-exponent(s)) over s > 0, for a convex one with this slope and curvature at 0."""
    parabola_end = 2 * _NEGLIGIBLE / (slope + ca.sqrt(slope * slope + 2 * _NEGLIGIBLE * curvature))
    # Rounding keeps the end of the range, on which the integral does not depend, out of the derivatives.
    end = 1.7 * ca.exp(ca.floor(16 * ca.log(parabola_end)) / 16)
    for halvings in (1, 1 / 2, 1 / 4, 1 / 8):
        shorter = end * 0.5**halvings
        end = if_else(exponent(shorter) > _NEGLIGIBLE, shorter, end)
    nodes, weights = legendre.leggauss(_NODES)
    return end * ca.dot(SX(weights / 2), ca.exp(-exponent(end * SX((nodes + 1) / 2))))
