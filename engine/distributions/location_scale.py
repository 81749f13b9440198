"""Families on the whole line: normal, Cauchy and Student's t."""

import math
from abc import abstractmethod
from statistics import NormalDist
from typing import Any, ClassVar

import casadi as ca
import numpy as np
from casadi import SX, if_else

from engine.arrays import Floats
from engine.distributions.distribution import Distribution, Information
from engine.distributions.special import LOG_ROOT_TWO_PI, log, log_rising, trigamma
from engine.distributions.tails import Tails, beta_tails, beyond_ends, normal_tails, with_complement

_Z975 = NormalDist().inv_cdf(0.975)


def normal_from_quantiles(low: SX, high: SX) -> tuple[SX, SX]:
    return (low + high) / 2, (high - low) / (2 * _Z975)


class LocationScale(Distribution):
    """A symmetric family whose last two arguments are its location and its scale."""

    def _valid(self, *arguments: Any) -> Any:
        *shapes, _, scale = arguments
        return math.prod((shape > 0 for shape in shapes), start=scale > 0)

    def _tails(self, x: SX, *arguments: SX) -> Tails:
        *shapes, location, scale = arguments
        below, above = x == -math.inf, x == math.inf
        z = (if_else(below + above, 0, x) - location) * (1 / scale)
        return beyond_ends(below, above, self._standard_tails(z, *shapes))

    def _invert(self, log_p: Floats, log_q: Floats, *arguments: Floats) -> Floats:
        *shapes, location, scale = arguments
        z = self._standard_quantile(np.minimum(log_p, log_q), *shapes)
        return location + scale * np.where(log_p < log_q, z, -z)

    @abstractmethod
    def _standard_tails(self, z: SX, *shapes: SX) -> Tails: ...

    @abstractmethod
    def _standard_quantile(self, log_p: Floats, *shapes: Any) -> Floats:
        """The quantile of the standard member, for a probability below one half."""

    def _centre(self, *arguments: Floats) -> Floats:
        return arguments[-2]


class Normal(LocationScale):
    name = "normal"
    arguments = ("mean", "sd")
    other_parameterisations: ClassVar = {("q025", "q975"): normal_from_quantiles}

    def log_density(self, x: SX, mean: SX, sd: SX) -> SX:
        z = (x - mean) * (1 / sd)
        return -0.5 * (z * z) - (log(sd) + LOG_ROOT_TWO_PI)

    def information(self, mean: SX, sd: SX) -> Information:
        return [mean, sd], ca.diagcat(1 / (sd * sd), 2 / (sd * sd))

    def _standard_tails(self, z: SX) -> Tails:
        return normal_tails(z)

    def _standard_quantile(self, log_p: Floats) -> Floats:
        from scipy.special import ndtri_exp

        return ndtri_exp(log_p)

    def _sd(self, mean: Floats, sd: Floats) -> Floats:
        return sd

    def _draw(self, rng: np.random.Generator, mean: Floats, sd: Floats) -> Floats:
        return mean + sd * rng.standard_normal(len(mean))


class Cauchy(LocationScale):
    name = "cauchy"
    arguments = ("location", "scale")

    def log_density(self, x: SX, location: SX, scale: SX) -> SX:
        z = (x - location) * (1 / scale)
        return -ca.log1p(z * z) - (log(scale) + math.log(math.pi))

    def information(self, location: SX, scale: SX) -> Information:
        return [location, scale], SX.eye(2) / (2 * scale * scale)

    def _standard_tails(self, z: SX) -> Tails:
        distance = if_else(z < 0, -z, z)
        far = distance > 1
        angle = ca.atan(if_else(far, 1, distance) / if_else(far, distance, 1))
        return with_complement(z < 0, ca.log(if_else(far, angle, math.pi / 2 - angle) / math.pi))

    def _standard_quantile(self, log_p: Floats) -> Floats:
        return -1 / np.tan(np.pi * np.exp(log_p))

    def _sd(self, location: Floats, scale: Floats) -> Floats:
        return np.full_like(scale, np.inf)


class StudentT(LocationScale):
    name = "student_t"
    arguments = ("df", "location", "scale")
    limit = "normal"

    def log_density(self, x: SX, df: SX, location: SX, scale: SX) -> SX:
        z = (x - location) * (1 / (scale * ca.sqrt(df)))
        return (_log_peak(df) - log(scale)) - (df + 1) / 2 * ca.log1p(z * z)

    def information(self, df: SX, location: SX, scale: SX) -> Information:
        """The expected information, from Lange, Little and Taylor (1989), JASA 84: 881."""
        of_df = (trigamma(df / 2) - trigamma((df + 1) / 2)) / 4 - (df + 5) / (2 * df * (df + 1) * (df + 3))
        matrix = ca.diagcat(of_df, ca.diagcat(df + 1, 2 * df) / ((df + 3) * scale * scale))
        matrix[0, 2] = matrix[2, 0] = -2 / ((df + 1) * (df + 3) * scale)
        return [df, location, scale], matrix

    def gap_to_limit(self, df: SX, location: SX, scale: SX) -> SX:
        return 2 / df

    def _standard_tails(self, z: SX, df: SX) -> Tails:
        # The beta function sees only z^2, and so has no derivative at the centre. Taylor's series has.
        curvature = z * z * (df + 1) / df
        central = curvature < 1e-6
        excess = if_else(central, ca.exp(_log_peak(df)) * z * (1 - curvature / 6), 0)
        odds = if_else(central, 1, z * z / df)
        both_tails, _ = beta_tails(-ca.log1p(odds), -ca.log1p(1 / odds), df / 2, SX(0.5))
        lower, upper = with_complement(z < 0, both_tails - math.log(2))
        return if_else(central, ca.log(0.5 + excess), lower), if_else(central, ca.log(0.5 - excess), upper)

    def _standard_quantile(self, log_p: Floats, df: Floats) -> Floats:
        from scipy.special import stdtrit

        z: Floats = stdtrit(df, np.exp(log_p))
        return -np.abs(z)

    def _sd(self, df: Floats, location: Floats, scale: Floats) -> Floats:
        return np.where(df > 2, scale * np.sqrt(df / (df - 2)), np.inf)

    def _draw(self, rng: np.random.Generator, df: Floats, location: Floats, scale: Floats) -> Floats:
        return location + scale * rng.standard_t(df)


def _log_peak(df: SX) -> SX:
    return log_rising(df / 2, SX(0.5)) - ca.log(math.pi * df) / 2
