"""Times to an event whose survival has a closed form: exponential, Weibull, log-logistic and Gompertz."""

import math
from typing import ClassVar

import casadi as ca
import numpy as np
from casadi import SX

from engine.arrays import Booleans, Floats
from engine.distributions.distribution import Information
from engine.distributions.positive import Positive, log_power_at_zero
from engine.distributions.special import exp_remainder, log, softplus
from engine.distributions.tails import Tails, hazard_tails


def cumulative_hazard(log_p: Floats, log_q: Floats) -> Floats:
    return np.where(log_p < log_q, -np.log1p(-np.exp(log_p)), -log_q)


class StartsAtZero(Positive):
    """A family whose hazard at time zero is finite and positive: its last argument, the rate."""

    def can_produce(self, x: Floats, *arguments: Floats) -> Booleans:
        return (x >= 0) & (x < math.inf)

    def _log_density_at_zero(self, *arguments: SX) -> SX:
        return log(arguments[-1])


class Exponential(StartsAtZero):
    name = "exponential"
    arguments = ("rate",)
    other_parameterisations: ClassVar = {("mean",): lambda mean: (1 / mean,)}

    def _log_density_inside(self, x: SX, rate: SX) -> SX:
        return log(rate) - rate * x

    def information(self, rate: SX) -> Information:
        return [log(rate)], SX(1)

    def _tails_inside(self, x: SX, rate: SX) -> Tails:
        return hazard_tails(log(rate) + ca.log(x))[0], -rate * x

    def _invert(self, log_p: Floats, log_q: Floats, rate: Floats) -> Floats:
        return cumulative_hazard(log_p, log_q) / rate

    def _centre(self, rate: Floats) -> Floats:
        return 1 / rate

    def _sd(self, rate: Floats) -> Floats:
        return 1 / rate


class Weibull(Positive):
    name = "weibull"
    arguments = ("shape", "scale")

    def _log_rate(self, shape: SX, second: SX) -> SX:
        """The log of the rate, where the cumulative hazard is rate * t^shape."""
        return -shape * log(second)

    def _scale(self, shape: Floats, second: Floats) -> Floats:
        return second

    def _log_density_inside(self, x: SX, shape: SX, second: SX) -> SX:
        log_cumulative = shape * ca.log(x) + self._log_rate(shape, second)
        return log_cumulative - ca.exp(log_cumulative) - ca.log(x) + log(shape)

    def _log_density_at_zero(self, shape: SX, second: SX) -> SX:
        return log_power_at_zero(shape) + self._log_rate(shape, second)

    def information(self, shape: SX, second: SX) -> Information:
        shift = 1 - np.euler_gamma
        matrix = [[(shift**2 + math.pi**2 / 6) / (shape * shape), -shift], [-shift, shape * shape]]
        return [shape, -self._log_rate(shape, second) / shape], ca.blockcat(matrix)

    def _tails_inside(self, x: SX, shape: SX, second: SX) -> Tails:
        return hazard_tails(shape * ca.log(x) + self._log_rate(shape, second))

    def _invert(self, log_p: Floats, log_q: Floats, shape: Floats, second: Floats) -> Floats:
        return self._scale(shape, second) * cumulative_hazard(log_p, log_q) ** (1 / shape)

    def _centre(self, shape: Floats, second: Floats) -> Floats:
        from scipy.special import gamma

        return self._scale(shape, second) * gamma(1 + 1 / shape)

    def _sd(self, shape: Floats, second: Floats) -> Floats:
        from scipy.special import gammaln

        excess = gammaln(1 + 2 / shape) - 2 * gammaln(1 + 1 / shape)
        return self._centre(shape, second) * np.sqrt(np.expm1(excess))


class WeibullPH(Weibull):
    name = "weibull_ph"
    arguments = ("shape", "rate")

    def _log_rate(self, shape: SX, second: SX) -> SX:
        return log(second)

    def _scale(self, shape: Floats, second: Floats) -> Floats:
        return second ** (-1 / shape)


class LogLogistic(Positive):
    name = "log_logistic"
    arguments = ("shape", "scale")

    def _log_density_inside(self, x: SX, shape: SX, scale: SX) -> SX:
        log_odds = shape * (ca.log(x) - log(scale))
        return log_odds - 2 * softplus(log_odds) - ca.log(x) + log(shape)

    def _log_density_at_zero(self, shape: SX, scale: SX) -> SX:
        return log_power_at_zero(shape) - log(scale)

    def information(self, shape: SX, scale: SX) -> Information:
        return [shape, log(scale)], ca.diagcat((3 + math.pi**2) / (9 * shape * shape), shape * shape / 3)

    def _tails_inside(self, x: SX, shape: SX, scale: SX) -> Tails:
        log_odds = shape * (ca.log(x) - log(scale))
        return -softplus(-log_odds), -softplus(log_odds)

    def _invert(self, log_p: Floats, log_q: Floats, shape: Floats, scale: Floats) -> Floats:
        return scale * np.exp((log_p - log_q) / shape)

    def _sd(self, shape: Floats, scale: Floats) -> Floats:
        return np.where(shape > 2, scale * np.sqrt(1 / np.sinc(2 / shape) - np.sinc(1 / shape) ** -2), np.inf)


class Gompertz(StartsAtZero):
    """The hazard is rate * exp(shape * t). With a negative shape some never have the event."""

    name = "gompertz"
    arguments = ("shape", "rate")
    any_sign = ("shape",)

    def _exposure(self, x: SX, shape: SX) -> SX:
        """(exp(shape * x) - 1) / shape."""
        return x * (1 + shape * x * exp_remainder(shape * x))

    def _log_density_inside(self, x: SX, shape: SX, rate: SX) -> SX:
        return log(rate) + shape * x - rate * self._exposure(x, shape)

    def _tails_inside(self, x: SX, shape: SX, rate: SX) -> Tails:
        exposure = self._exposure(x, shape)
        return hazard_tails(log(rate) + ca.log(exposure))[0], -rate * exposure

    def _invert(self, log_p: Floats, log_q: Floats, shape: Floats, rate: Floats) -> Floats:
        exposure = cumulative_hazard(log_p, log_q) / rate
        return np.where(shape == 0, exposure, np.log1p(np.maximum(shape * exposure, -1)) / shape)

    def _sd(self, *arguments: Floats) -> Floats:
        # The trapezoid rule over the log of the cumulative hazard, which is a unit exponential.
        hazards = np.exp(np.arange(-30, 4, 0.4))
        weights = 0.4 * hazards * np.exp(-hazards)
        times = self._invert(np.zeros(1), -hazards, *(argument[:, None] for argument in arguments))
        spread = np.sqrt((times - (times @ weights)[:, None]) ** 2 @ weights)
        return np.where(arguments[0] < 0, np.inf, spread)
