"""Random variates as graphs of uniform draws, so that every lane of a kernel can have its own."""

import math
from collections.abc import Callable

import casadi as ca
from casadi import SX, if_else

from engine.compiler.branches import inversion, rarely
from engine.distributions.special import polynomial

Uniforms = Callable[[], SX]
"""Gives a fresh draw, strictly between 0 and 1."""

INVERTED_UP_TO = 100
"""A count with a mean up to this is found by adding up its probabilities, and a larger one by a series."""
_COUNTLESS = 2.0**80
"""With so many trials, a binomial is a Poisson to the last digit."""
_GAMMA_TRIES = 6
"""Each is accepted at least 19 times in 20, so all fail less than twice in 100 million draws."""

# Acklam's rational approximations to the normal quantile, with a relative error of about 1e-9.
_TAIL_BELOW = 0.02425
_MIDDLE = (
    (2.506628277459239, -30.66479806614716, 138.3577518672690, -275.9285104469687, 220.9460984245205,
     -39.69683028665376),
    (1.0, -13.28068155288572, 66.80131188771972, -155.6989798598866, 161.5858368580409, -54.47609879822406),
)  # fmt: skip
_TAIL = (
    (2.938163982698783, 4.374664141464968, -2.549732539343734, -2.400758277161838, -0.3223964580411365,
     -0.007784894002430293),
    (1.0, 3.754408661907416, 2.445134137142996, 0.3224671290700398, 0.007784695709041462),
)  # fmt: skip


def binomial(size: SX, hazard: SX, u: SX) -> SX:
    """How many of `size` meet an event, if each escapes it with probability exp(-hazard).

    It is the quantile at u, so that strategies which share their draws have counts that move together.
    """
    is_large = ca.logic_or(hazard > math.log(2), size * hazard > INVERTED_UP_TO)
    usual = _inverted(if_else(is_large, 0, size), hazard, u)
    return if_else(is_large, rarely(is_large, _large_binomial, size, hazard, u), usual)


def poisson(mean: SX, u: SX) -> SX:
    return binomial(SX(_COUNTLESS), mean * (1 / _COUNTLESS), u)


def normal(u: SX) -> SX:
    """The standard normal's quantile."""
    offset, tail = u - 0.5, ca.fmin(u, 1 - u)
    depth, is_tail = ca.sqrt(-2 * ca.log(tail)), tail < _TAIL_BELOW
    above, below = (
        if_else(is_tail, polynomial(depth, far), polynomial(offset * offset, near))
        for far, near in zip(_TAIL, _MIDDLE, strict=True)
    )
    return if_else(is_tail, -ca.sign(offset), offset) * above / below


def gamma_about_one(variance: SX, uniform: Uniforms) -> SX:
    """A gamma variate with mean 1, by Marsaglia and Tsang's (2000) rejection for a shape greater by 1."""
    level = 1 / variance + 2 / 3
    drawn = _gamma_try(level, uniform(), uniform())
    for _ in range(_GAMMA_TRIES - 1):
        drawn = if_else(drawn == 0, rarely(drawn == 0, _gamma_try, level, uniform(), uniform()), drawn)
    value = if_else(drawn == 0, 1, drawn) * level * variance * ca.exp(variance * ca.log(uniform()))
    return if_else(variance == 0, 1, value)


def _gamma_try(level: SX, u: SX, v: SX) -> SX:
    """A gamma variate over its `level`, which is its shape less 1/3; 0 if it is rejected."""
    z = normal(u)
    cube = (1 + z / ca.sqrt(9 * level)) ** 3
    return if_else(ca.log(v) < z * z / 2 + level * (1 - cube + ca.log(cube)), cube, 0)


def _inverted(size: SX, hazard: SX, u: SX) -> SX:
    odds = ca.expm1(hazard)
    return ca.fmin(inversion(u, ca.exp(-size * hazard), (size + 1) * odds, odds), size)


def _large_binomial(size: SX, hazard: SX, u: SX) -> SX:
    """Counts the rarer outcome or, where both are common, expands the quantile (Cornish and Fisher 1938)."""
    p, q, z = -ca.expm1(-hazard), ca.exp(-hazard), normal(u)
    variance, square = size * p * q, z * z
    expanded = (
        size * p
        + ca.sqrt(variance) * z
        + (2 + 2 * p + (q - p) * square) / 6
        + z * (14 * p * q - 2 - (1 + 2 * p * q) * square) / (72 * ca.sqrt(variance))
        + (p - q) * (2 + p * q) * (16 - 7 * square - 3 * square * square) / (1620 * variance)
    )
    is_common, most_meet = size * ca.fmin(p, q) > INVERTED_UP_TO, p > q
    rarer, point = if_else(most_meet, -ca.log1p(-q), hazard), if_else(most_meet, 1 - u, u)
    fewer = _inverted(if_else(is_common, 0, size), rarer, point)
    return if_else(is_common, ca.fmin(ca.floor(expanded), size), if_else(most_meet, size - fewer, fewer))
