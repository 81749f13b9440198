"""The gamma and lognormal distributions, and the generalised gamma that holds both."""

import math
from typing import ClassVar

import casadi as ca
import numpy as np
from casadi import SX, if_else

from engine.arrays import Floats
from engine.distributions.distribution import Information, from_smaller_tail
from engine.distributions.elicitation import gamma_from_quantiles
from engine.distributions.location_scale import Normal, normal_from_quantiles
from engine.distributions.positive import Positive, log_power_at_zero
from engine.distributions.special import lgamma, log, trigamma
from engine.distributions.tails import Tails, gamma_tails, log_gamma_density, log_gamma_tails

_NORMAL = Normal()


def _standard_gamma_quantile(log_p: Floats, log_q: Floats, shape: Floats) -> Floats:
    from scipy.special import gammainccinv, gammaincinv

    return from_smaller_tail((gammaincinv, gammainccinv), log_p, log_q, shape)


def _squared_variation(mean: SX, sd: SX) -> SX:
    return if_else(sd > 0, (sd / mean) ** 2, math.nan)


def _gamma_from_moments(mean: SX, sd: SX) -> tuple[SX, SX]:
    shape = 1 / _squared_variation(mean, sd)
    return shape, shape / mean


def _lognormal_from_moments(mean: SX, sd: SX) -> tuple[SX, SX]:
    variance = ca.log1p(_squared_variation(mean, sd))
    return log(mean) - variance / 2, ca.sqrt(variance)


class Gamma(Positive):
    name = "gamma"
    arguments = ("shape", "rate")
    other_parameterisations: ClassVar = {
        ("shape", "scale"): lambda shape, scale: (shape, 1 / scale),
        ("mean", "sd"): _gamma_from_moments,
        ("q025", "q975"): gamma_from_quantiles,
    }

    def _log_density_inside(self, x: SX, shape: SX, rate: SX) -> SX:
        return (shape - 1) * ca.log(x) - rate * x + (shape * log(rate) - lgamma(shape))

    def _log_density_at_zero(self, shape: SX, rate: SX) -> SX:
        return log_power_at_zero(shape) + log(rate)

    def information(self, shape: SX, rate: SX) -> Information:
        return [shape, log(rate)], ca.blockcat([[trigamma(shape), -1], [-1, shape]])

    def _tails_inside(self, x: SX, shape: SX, rate: SX) -> Tails:
        return gamma_tails(rate * x, shape)

    def _invert(self, log_p: Floats, log_q: Floats, shape: Floats, rate: Floats) -> Floats:
        return _standard_gamma_quantile(log_p, log_q, shape) / rate

    def _centre(self, shape: Floats, rate: Floats) -> Floats:
        return shape / rate

    def _sd(self, shape: Floats, rate: Floats) -> Floats:
        return np.sqrt(shape) / rate

    def _draw(self, rng: np.random.Generator, shape: Floats, rate: Floats) -> Floats:
        return rng.standard_gamma(shape) / rate


class Lognormal(Positive):
    name = "lognormal"
    arguments = ("meanlog", "sdlog")
    any_sign = ("meanlog",)
    other_parameterisations: ClassVar = {
        ("mean", "sd"): _lognormal_from_moments,
        ("q025", "q975"): lambda low, high: normal_from_quantiles(log(low), log(high)),
    }

    def _log_density_inside(self, x: SX, meanlog: SX, sdlog: SX) -> SX:
        return _NORMAL.log_density(ca.log(x), meanlog, sdlog) - ca.log(x)

    def _log_density_at_zero(self, meanlog: SX, sdlog: SX) -> SX:
        return SX(-math.inf)

    def information(self, meanlog: SX, sdlog: SX) -> Information:
        return _NORMAL.information(meanlog, sdlog)

    def _tails_inside(self, x: SX, meanlog: SX, sdlog: SX) -> Tails:
        return _NORMAL._standard_tails((ca.log(x) - meanlog) * (1 / sdlog))

    def _invert(self, log_p: Floats, log_q: Floats, meanlog: Floats, sdlog: Floats) -> Floats:
        return np.exp(_NORMAL._invert(log_p, log_q, meanlog, sdlog))

    def _centre(self, meanlog: Floats, sdlog: Floats) -> Floats:
        return np.exp(meanlog + sdlog**2 / 2)

    def _sd(self, meanlog: Floats, sdlog: Floats) -> Floats:
        return self._centre(meanlog, sdlog) * np.sqrt(np.expm1(sdlog**2))

    def _draw(self, rng: np.random.Generator, meanlog: Floats, sdlog: Floats) -> Floats:
        return np.exp(_NORMAL._draw(rng, meanlog, sdlog))


class GeneralisedGamma(Positive):
    """Prentice's form, as in R's flexsurv: lognormal at q = 0, Weibull at q = 1, gamma at q = sigma."""

    name = "generalised_gamma"
    arguments = ("mu", "sigma", "q")
    any_sign = ("mu", "q")

    _NEARLY_LOGNORMAL = 2e-3
    """Below this q, SciPy's incomplete gamma function loses more digits than a series in q does."""

    def _log_density_inside(self, x: SX, mu: SX, sigma: SX, q: SX) -> SX:
        return log_gamma_density((ca.log(x) - mu) * (1 / sigma), q) - ca.log(x) - log(sigma)

    def _log_density_at_zero(self, mu: SX, sigma: SX, q: SX) -> SX:
        shape = if_else(q > 0, 1 / if_else(q > 0, q * sigma, 1), 2)
        # Where that power of x is 1, q is 1 / sigma.
        constant = (1 - sigma * sigma) * -2 * ca.log(sigma) - lgamma(sigma * sigma) - mu
        return log_power_at_zero(shape) + constant

    def _tails_inside(self, x: SX, mu: SX, sigma: SX, q: SX) -> Tails:
        return log_gamma_tails((ca.log(x) - mu) * (1 / sigma), q)

    def _invert(self, log_p: Floats, log_q: Floats, mu: Floats, sigma: Floats, q: Floats) -> Floats:
        z = _NORMAL._invert(log_p, log_q, np.zeros(1), np.ones(1))
        # The Cornish-Fisher expansion of the log of a gamma variable.
        series = z - q * (z * z + 2) / 6 + q * q * z * (z * z + 5) / 36
        w = np.where(np.isinf(z), z, series)
        exact = np.abs(q) >= self._NEARLY_LOGNORMAL
        lower, upper = np.where(q > 0, [log_p, log_q], [log_q, log_p])[:, exact]
        w[exact] = self._log_standardised(lower, upper, q[exact] ** -2) / q[exact]
        return np.exp(mu + sigma * w)

    @staticmethod
    def _log_standardised(log_p: Floats, log_q: Floats, shape: Floats) -> Floats:
        """log(G / shape). With a small shape G itself underflows, where the series' first term is exact."""
        from scipy.special import gammaln

        first_term = (log_p + gammaln(shape + 1)) / shape
        log_g = np.where(first_term < -40, first_term, np.log(_standard_gamma_quantile(log_p, log_q, shape)))
        return log_g - np.log(shape)

    def _sd(self, mu: Floats, sigma: Floats, q: Floats) -> Floats:
        from scipy.special import gammaln

        def log_moment(power: Floats) -> Floats:
            shape = q**-2
            exact = gammaln(shape + power / q) - gammaln(shape) - power / q * np.log(shape)
            series = power * (power - q) / 2 - q * power**3 / 6 + (q * power) ** 2 * (power**2 + 3) / 12
            return np.where(np.abs(q) < self._NEARLY_LOGNORMAL, series, exact)

        first, second = log_moment(sigma), log_moment(2 * sigma)
        return np.where(
            2 * sigma * q > -1, np.exp(mu + first) * np.sqrt(np.expm1(second - 2 * first)), np.inf
        )
