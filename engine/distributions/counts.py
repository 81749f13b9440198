"""What the families of counts share, and those with no upper limit: Poisson and negative binomial."""

import math
from abc import abstractmethod
from typing import Any

import casadi as ca
import numpy as np
from casadi import SX, if_else

from engine.arrays import Booleans, Floats
from engine.distributions.distribution import Distribution, Information
from engine.distributions.special import ROUNDING, lgamma, log, log_rising, split_exponent, times_log
from engine.distributions.tails import Tails, beta_tails, beyond_ends, gamma_tails

_LARGEST_COUNT = 2.0**62
"""Counts and means are capped here, within the 64-bit integers that NumPy draws."""


def log_inverse_factorial(x: SX) -> SX:
    """-log x!, which is minus infinity for anything but a count."""
    return if_else((x < 0) + (ca.floor(x) < x), -math.inf, -lgamma(x + 1))


def over(numerator: SX, variance: SX) -> SX:
    """The information about a mean, numerator / variance; 0 for an outcome that is certain."""
    return if_else(variance == 0, 0, numerator / variance)


def unless_positive(x: SX) -> list[SX]:
    """x as a margin, unless its form keeps it above 0."""
    return [] if split_exponent(x)[0].is_one() else [x]


class Count(Distribution):
    discrete = True

    def support(self, *arguments: float) -> tuple[float, float]:
        return 0, math.inf

    def can_produce(self, x: Floats, *arguments: Floats) -> Booleans:
        whole: Booleans = (x >= 0) & (x < math.inf) & (x == np.floor(x))
        return whole

    def _largest(self, *arguments: Any) -> Any:
        return math.inf

    def _tails(self, x: SX, *arguments: SX) -> Tails:
        below, above = x < 0, x >= self._largest(*arguments)
        count = if_else(below + above, 0, ca.floor(x))
        return beyond_ends(below, above, self._tails_inside(count, *arguments))

    @abstractmethod
    def _tails_inside(self, count: SX, *arguments: SX) -> Tails: ...

    def _invert(self, log_p: Floats, log_q: Floats, *arguments: Floats) -> Floats:
        """The quantile by bisection, once doubling has found a count that is high enough."""
        mean, sd = self._centre(*arguments), self._sd(*arguments)
        largest = np.minimum(self._largest(*arguments), _LARGEST_COUNT)
        low, high = np.full_like(mean, -1), np.minimum(np.ceil(mean + 4 * sd), largest)
        wanted = np.array([log_p, log_q, *arguments])
        while (
            short := (high < largest) & (sd > 0) & ~self._reaches(high, *wanted) & np.isfinite(log_q)
        ).any():
            low, high = np.where(short, high, low), np.where(short, np.minimum(2 * high + 1, largest), high)
        while (open_ := (low < (middle := np.floor((low + high) / 2))) & (middle < high)).any():
            reached = self._reaches(middle[open_], *wanted[:, open_])
            high[open_] = np.where(reached, middle[open_], high[open_])
            low[open_] = np.where(reached, low[open_], middle[open_])
        top = np.where(sd > 0, self._largest(*arguments), high)
        return np.where(np.isnan(log_p + log_q), np.nan, np.where(log_q == -np.inf, top, high))


def _poisson_draws(rng: np.random.Generator, mean: Floats) -> Floats:
    return rng.poisson(np.clip(mean, 0, _LARGEST_COUNT)).astype(float)


class Poisson(Count):
    name = "poisson"
    arguments = ("mean",)

    def log_density(self, x: SX, mean: SX) -> SX:
        return times_log(x, mean) - mean + log_inverse_factorial(x)

    def information(self, mean: SX) -> Information:
        rest, exponent = split_exponent(mean)
        return ([exponent], mean) if rest.is_one() else ([mean], over(1, mean))

    def margins(self, x: SX, mean: SX) -> list[SX]:
        return unless_positive(mean)

    def _valid(self, mean: Any) -> Any:
        return (mean > -ROUNDING) * (mean < math.inf)

    def _tails_inside(self, count: SX, mean: SX) -> Tails:
        upper, lower = gamma_tails(mean, count + 1)
        return lower, upper

    def _centre(self, mean: Floats) -> Floats:
        return mean

    def _sd(self, mean: Floats) -> Floats:
        return np.sqrt(np.maximum(mean, 0))

    def _draw(self, rng: np.random.Generator, mean: Floats) -> Floats:
        return _poisson_draws(rng, mean)


class NegativeBinomial(Count):
    """Counts whose variance is mean + mean^2 / size."""

    name = "negative_binomial"
    arguments = ("mean", "size")
    must_be_named = True
    limit = "Poisson"

    def log_density(self, x: SX, mean: SX, size: SX) -> SX:
        coefficient = log_rising(size, ca.fabs(x)) - x * log(size) + log_inverse_factorial(x)
        return times_log(x, mean) - (size + x) * ca.log1p(mean * (1 / size)) + coefficient

    def information(self, mean: SX, size: SX) -> Information:
        return [mean, size], ca.diagcat(over(1, mean + mean * mean / size), _information_on_size(mean, size))

    def margins(self, x: SX, mean: SX, size: SX) -> list[SX]:
        return unless_positive(mean)

    def gap_to_limit(self, mean: SX, size: SX) -> SX:
        return (1 + mean) / size

    def _valid(self, mean: Any, size: Any) -> Any:
        return (mean > -ROUNDING) * (mean < math.inf) * (size > 0) * (size < math.inf)

    def _tails_inside(self, count: SX, mean: SX, size: SX) -> Tails:
        odds = if_else(mean <= 0, 1, mean / size)
        return beyond_ends(0, mean <= 0, beta_tails(-ca.log1p(odds), -ca.log1p(1 / odds), size, count + 1))

    def _centre(self, mean: Floats, size: Floats) -> Floats:
        return mean

    def _sd(self, mean: Floats, size: Floats) -> Floats:
        return np.sqrt(np.maximum(mean, 0) * (1 + mean / size))

    def _draw(self, rng: np.random.Generator, mean: Floats, size: Floats) -> Floats:
        return _poisson_draws(rng, rng.standard_gamma(size) * mean / size)


def _information_on_size(mean: SX, size: SX) -> SX:
    """ψ'(size) - E ψ'(size + X) - mean / (size (size + mean)), as one integral (DLMF 5.9.12) over log t."""
    nodes = 64
    first, last = ca.log(1e-4 / (mean + size + 1)), ca.log(45 / size)
    t = ca.exp(first + (last - first) * SX(np.linspace(0, 1, nodes)))
    gap = -ca.expm1(-t)
    integrand = ca.expm1(-mean * t) - t / gap * ca.expm1(-size * ca.log1p(gap * (mean / size)))
    integral = (last - first) / (nodes - 1) * ca.dot(t * ca.exp(-size * t), integrand)
    # Near the Poisson limit the integral cancels to almost nothing, and its leading term is better.
    return if_else(size > 1e4, (mean / (size + mean)) ** 2 / (2 * size * (size + 1)), integral)
