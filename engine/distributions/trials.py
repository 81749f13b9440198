"""Counts of successes in n trials: binomial, Bernoulli, beta-binomial, and one cell of a multinomial."""

import math
from typing import Any

import casadi as ca
import numpy as np
from casadi import SX, if_else

from engine.arrays import Booleans, Floats
from engine.distributions.counts import Count, log_inverse_factorial, over, unless_positive
from engine.distributions.distribution import Information
from engine.distributions.messages import Says
from engine.distributions.special import (
    ROUNDING,
    inv_logit,
    lgamma,
    log,
    log_complement,
    log_odds_in,
    log_rising,
    log_sum_exp,
    softplus,
    times_log,
    times_log_complement,
)
from engine.distributions.tails import Tails, beta_tails, beyond_ends
from engine.messages import InputError

_MOST_SUMMED = 200
"""The most trials whose beta-binomial tails a graph sums, since it grows with each."""


def _log_choose(n: SX, x: SX) -> SX:
    return lgamma(n + 1) + log_inverse_factorial(x) + if_else(x > n, -math.inf, -lgamma(n - x + 1))


def _log_sequence(x: SX, n: SX, p: SX) -> SX:
    """The log probability of one order of x successes in n trials."""
    log_odds = log_odds_in(p)
    if log_odds is None:
        return times_log(x, p) + times_log_complement(n - x, p)
    return x * log_odds - n * softplus(log_odds)


def _successes(rng: np.random.Generator, n: Floats | int, p: Floats) -> Floats:
    return rng.binomial(np.rint(n).astype(np.int64), np.clip(p, 0, 1)).astype(float)


class Trials(Count):
    """A family whose first argument is the number of trials."""

    def support(self, *arguments: float) -> tuple[float, float]:
        n = self._largest(*arguments)
        return 0, math.inf if math.isnan(n) else n

    def can_produce(self, x: Floats, *arguments: Floats) -> Booleans:
        too_many: Booleans = x > np.asarray(self._largest(*arguments))
        return super().can_produce(x, *arguments) & ~too_many

    def _largest(self, *arguments: Any) -> Any:
        return arguments[0]


class Binomial(Trials):
    name = "binomial"
    arguments: tuple[str, ...] = ("n", "p")

    def log_density(self, x: SX, *arguments: SX) -> SX:
        n, p = arguments
        return _log_sequence(x, n, p) + _log_choose(n, x)

    def information(self, *arguments: SX) -> Information:
        n, p = self._largest(*arguments), arguments[-1]
        log_odds = log_odds_in(p)
        if log_odds is None:
            return [p], over(n, p * (1 - p))
        return [log_odds], n * inv_logit(log_odds) * inv_logit(-log_odds)

    def margins(self, x: SX, *arguments: SX) -> list[SX]:
        p = arguments[-1]
        return [*unless_positive(p), 1 - p] if log_odds_in(p) is None else []

    def _valid(self, *arguments: Any) -> Any:
        n, p = self._largest(*arguments), arguments[-1]
        return (p > -ROUNDING) * (p < 1 + ROUNDING) * (n >= 0) * (n < 2.0**62)

    def _tails_inside(self, count: SX, *arguments: SX) -> Tails:
        n, p = self._largest(*arguments), arguments[-1]
        tails = beta_tails(log_complement(p), log(p), if_else(n > count, n - count, 1), count + 1)
        return tails if log_odds_in(p) is not None else beyond_ends(p >= 1, p <= 0, tails)

    def _centre(self, *arguments: Floats) -> Floats:
        n: Floats = self._largest(*arguments)
        return n * arguments[-1]

    def _sd(self, *arguments: Floats) -> Floats:
        return np.sqrt(np.maximum(self._centre(*arguments) * (1 - arguments[-1]), 0))

    def _draw(self, rng: np.random.Generator, *arguments: Floats) -> Floats:
        return _successes(rng, self._largest(*arguments), arguments[-1])


class Bernoulli(Binomial):
    name = "bernoulli"
    arguments = ("p",)

    def log_density(self, x: SX, *arguments: SX) -> SX:
        return _log_sequence(x, SX(1), arguments[0]) + if_else((x == 0) + (x == 1), 0, -math.inf)

    def _largest(self, *arguments: Any) -> Any:
        return 1

    def _tails_inside(self, count: SX, *arguments: SX) -> Tails:
        return log_complement(arguments[0]), log(arguments[0])

    def _draw(self, rng: np.random.Generator, *arguments: Floats) -> Floats:
        return (rng.random(arguments[0].shape) < arguments[0]).astype(float)


class Multinomial(Binomial):
    """One cell of a draw of n. The model adds log n! for each draw, and draws its cells together.

    The user writes only p: n is the total of the cells.
    """

    name = "multinomial"

    def log_density(self, x: SX, *arguments: SX) -> SX:
        return times_log(x, arguments[1]) + log_inverse_factorial(x)

    def information(self, *arguments: SX) -> Information:
        n, p = arguments
        return [p], over(n, p)


class BetaBinomial(Trials):
    name = "beta_binomial"
    arguments = ("n", "a", "b")
    limit = "binomial"

    def log_density(self, x: SX, n: SX, a: SX, b: SX) -> SX:
        possible = if_else((x < 0) + (x > n), 0, x)
        mixed = log_rising(a, possible) + log_rising(b, n - possible) - log_rising(a + b, n)
        return mixed + _log_choose(n, x)

    def gap_to_limit(self, n: SX, a: SX, b: SX) -> SX:
        return n / (a + b)

    def _valid(self, n: Any, a: Any, b: Any) -> Any:
        return (n >= 0) * (n < 2.0**62) * (a > 0) * (b > 0)

    def _tails_inside(self, count: SX, n: SX, a: SX, b: SX) -> Tails:
        """The tails as sums. They have no closed form, so the number of trials must be fixed."""
        if not (n.is_constant() and 0 <= float(n) <= _MOST_SUMMED):
            raise InputError(Says.TAILS_NEED_FIXED_TRIALS(limit=_MOST_SUMMED))
        masses = [self.log_density(SX(0), n, a, b)]
        for k in range(int(float(n))):
            masses.append(masses[-1] + ca.log((n - k) * (a + k) / ((k + 1) * (b + n - k - 1))))
        lower = [if_else(count >= k, mass, -math.inf) for k, mass in enumerate(masses)]
        upper = [if_else(count < k, mass, -math.inf) for k, mass in enumerate(masses)]
        return log_sum_exp(*lower), log_sum_exp(*reversed(upper))

    def tails_at(self, x: Floats | float, *arguments: Floats) -> Floats:
        from scipy.special import betaln, logsumexp

        def summed(x: float, n: float, a: float, b: float) -> Floats:
            k = np.arange(n + 1)
            masses = betaln(k + a, n - k + b) - betaln(k + 1, n - k + 1)
            return np.array([logsumexp(masses[side]) - logsumexp(masses) for side in (k <= x, k > x)])

        tails: Floats = np.vectorize(summed, [float], signature="(),(),(),()->(2)")(x, *arguments)
        return np.moveaxis(tails, -1, 0)

    def _centre(self, n: Floats, a: Floats, b: Floats) -> Floats:
        return n * a / (a + b)

    def _sd(self, n: Floats, a: Floats, b: Floats) -> Floats:
        return np.sqrt(n * a * b * (a + b + n) / (a + b + 1)) / (a + b)

    def _draw(self, rng: np.random.Generator, n: Floats, a: Floats, b: Floats) -> Floats:
        return _successes(rng, n, rng.beta(a, b))
