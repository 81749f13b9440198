"""Families on an interval: uniform, log-uniform and beta."""

import math
from typing import Any, ClassVar

import casadi as ca
import numpy as np
from casadi import SX, if_else

from engine.arrays import Booleans, Floats
from engine.distributions.distribution import Distribution, Information, from_smaller_tail
from engine.distributions.elicitation import beta_from_quantiles
from engine.distributions.positive import log_power_at_zero
from engine.distributions.special import log, log_beta, log_complement, trigamma
from engine.distributions.tails import Tails, beta_tails, beyond_ends


class Uniform(Distribution):
    name = "uniform"
    arguments = ("lower", "upper")

    def log_density(self, x: SX, lower: SX, upper: SX) -> SX:
        return if_else((x < lower) + (x > upper), -math.inf, 0) - ca.log(upper - lower)

    def support(self, lower: float, upper: float) -> tuple[float, float]:
        return -math.inf if math.isnan(lower) else lower, math.inf if math.isnan(upper) else upper

    def margins(self, x: SX, lower: SX, upper: SX) -> list[SX]:
        return [x - lower, upper - x]

    def can_produce(self, x: Floats, *arguments: Floats) -> Booleans:
        lower, upper = arguments
        return super().can_produce(x, *arguments) & ~(x < lower) & ~(x > upper)

    def _valid(self, lower: Any, upper: Any) -> Any:
        return (lower < upper) * (upper - lower < math.inf)

    def _tails(self, x: SX, lower: SX, upper: SX) -> Tails:
        inside = if_else((x <= lower) + (x >= upper), (lower + upper) / 2, x)
        whole = self._length(lower, upper)
        tails = ca.log(self._length(lower, inside) / whole), ca.log(self._length(inside, upper) / whole)
        return beyond_ends(x <= lower, x >= upper, tails)

    def _length(self, start: SX, end: SX) -> SX:
        return end - start

    def _invert(self, log_p: Floats, log_q: Floats, lower: Floats, upper: Floats) -> Floats:
        step = (upper - lower) * np.exp(np.minimum(log_p, log_q))
        return np.where(log_p < log_q, lower + step, upper - step)

    def _sd(self, lower: Floats, upper: Floats) -> Floats:
        return (upper - lower) / math.sqrt(12)


class LogUniform(Uniform):
    name = "log_uniform"

    def log_density(self, x: SX, lower: SX, upper: SX) -> SX:
        inside = if_else((x < lower) + (x > upper), -math.inf, -log(x))
        return inside - ca.log(ca.log(upper) - ca.log(lower))

    def support(self, lower: float, upper: float) -> tuple[float, float]:
        lower, upper = super().support(lower, upper)
        return max(lower, 0), upper

    def _valid(self, lower: Any, upper: Any) -> Any:
        return super()._valid(lower, upper) * (lower > 0)

    def _length(self, start: SX, end: SX) -> SX:
        return ca.log(end / start)

    def _invert(self, log_p: Floats, log_q: Floats, lower: Floats, upper: Floats) -> Floats:
        return np.clip(np.exp(super()._invert(log_p, log_q, np.log(lower), np.log(upper))), lower, upper)

    def _centre(self, lower: Floats, upper: Floats) -> Floats:
        return (upper - lower) / np.log(upper / lower)

    def _sd(self, lower: Floats, upper: Floats) -> Floats:
        mean = self._centre(lower, upper)
        return np.sqrt(mean * ((lower + upper) / 2 - mean))


def _beta_from_moments(mean: SX, sd: SX) -> tuple[SX, SX]:
    size = if_else(sd > 0, mean * (1 - mean) / (sd * sd) - 1, math.nan)
    return mean * size, (1 - mean) * size


class Beta(Distribution):
    name = "beta"
    arguments = ("a", "b")
    other_parameterisations: ClassVar = {
        ("mean", "sd"): _beta_from_moments,
        ("q025", "q975"): beta_from_quantiles,
    }

    def log_density(self, x: SX, a: SX, b: SX) -> SX:
        at_end = if_else((x < 0) + (x > 1), -math.inf, log_power_at_zero(if_else(x <= 0, a, b)))
        log_x, log_y = (if_else((x <= 0) + (x >= 1), 0, value) for value in (log(x), log_complement(x)))
        return if_else((x <= 0) + (x >= 1), at_end, (a - 1) * log_x + (b - 1) * log_y) - log_beta(a, b)

    def information(self, a: SX, b: SX) -> Information:
        return [a, b], ca.diagcat(trigamma(a), trigamma(b)) - SX.ones(2, 2) * trigamma(a + b)

    def support(self, a: float, b: float) -> tuple[float, float]:
        return 0, 1

    def _valid(self, a: Any, b: Any) -> Any:
        return (a > 0) * (b > 0)

    def _tails(self, x: SX, a: SX, b: SX) -> Tails:
        inside = if_else((x <= 0) + (x >= 1), 0.5, x)
        return beyond_ends(x <= 0, x >= 1, beta_tails(ca.log(inside), ca.log1p(-inside), a, b))

    def _invert(self, log_p: Floats, log_q: Floats, a: Floats, b: Floats) -> Floats:
        from scipy.special import betainccinv, betaincinv

        return from_smaller_tail((betaincinv, betainccinv), log_p, log_q, a, b)

    def _centre(self, a: Floats, b: Floats) -> Floats:
        return a / (a + b)

    def _sd(self, a: Floats, b: Floats) -> Floats:
        return np.sqrt(a * b / (a + b + 1)) / (a + b)

    def _draw(self, rng: np.random.Generator, a: Floats, b: Floats) -> Floats:
        return rng.beta(a, b)
