"""Royston and Parmar's (2002) times to an event: a transform of the survival is a natural spline in log time.

The coefficients are those of their basis, as in flexsurv. The knots are times, and not their logs.
"""

import math
from abc import abstractmethod
from itertools import pairwise
from typing import Any, ClassVar, NamedTuple

import casadi as ca
import numpy as np
from casadi import SX, if_else

from engine.arrays import Floats
from engine.distributions.lifetimes import cumulative_hazard
from engine.distributions.messages import Says
from engine.distributions.positive import Positive
from engine.distributions.special import LOG_ROOT_TWO_PI, minimum, softplus
from engine.distributions.tails import Tails, hazard_tails, normal_tails
from engine.messages import InputError

MOST_INNER_KNOTS = 8
_LEAST_GAP = 1e-5
"""Knots that are nearer than this in log time are one."""
_MOST_STEPS, _TOLERANCE = 60, 1e-13
"""Of the search for a quantile between two knots, in log time."""


class _Knot(NamedTuple):
    """A log time, and the spline there with its first two derivatives."""

    at: Any
    value: Any
    slope: Any
    bend: Any


def knots_among(events: Floats, inner: int) -> Floats:
    """The first and last event times, and even quantiles of the logs between. Empty with no inner knot."""
    if not inner:
        return np.empty(0)
    logs = np.log(events[events > 0])
    knots = np.quantile(logs, np.linspace(0, 1, inner + 2)) if logs.size else np.zeros(2)
    if len(np.unique(logs)) < inner + 2 or np.diff(knots).min() < _LEAST_GAP:
        raise InputError(Says.TOO_FEW_EVENT_TIMES(inner=inner))
    return np.asarray(np.exp(knots))


def _log(x: Any) -> Any:
    return ca.log(x) if isinstance(x, SX) else np.log(x)


class RoystonParmar(Positive):
    """Only a spline that rises everywhere is a distribution. Any other is outside the domain."""

    scale: ClassVar[str]

    def __init__(self, inner: int) -> None:
        self.inner = inner
        self.name = f"spline_{self.scale}_{inner}"
        self.coefficients = tuple(f"gamma{at}" for at in range(inner + 2))
        self.knots = tuple(f"knot{at}" for at in range(inner + 2)) if inner else ()
        self.arguments = (*self.coefficients, *self.knots)

    @abstractmethod
    def _standard_tails(self, z: SX) -> Tails: ...

    @abstractmethod
    def _standard_log_density(self, z: SX) -> SX: ...

    @abstractmethod
    def _standard_quantile(self, log_p: Floats, log_q: Floats) -> Floats: ...

    def margins(self, x: SX, *arguments: SX) -> list[SX]:
        return [self.least_slope(*arguments)]

    def least_slope(self, *arguments: SX) -> SX:
        """The spline's least slope at any time. At 0 the hazard vanishes, and below that it is negative."""
        knots = self._at_knots(*map(SX, arguments))
        slopes = [knot.slope for knot in knots]
        for a, b in pairwise(knots):
            dips = (a.bend < 0) * (b.bend > 0)
            slopes.append(
                a.slope - dips * a.bend**2 * (b.at - a.at) / if_else(dips, 2 * (b.bend - a.bend), 1)
            )
        return minimum(*slopes) if self.inner else slopes[0]

    def _valid(self, *arguments: Any) -> Any:
        knots = self._at_knots(*arguments)
        holds = [knot.slope > 0 for knot in knots]
        for a, b in pairwise(knots):
            is_deep = 2 * a.slope * (b.bend - a.bend) <= a.bend * a.bend * (b.at - a.at)
            holds += [a.at < b.at, (a.bend < 0) * (b.bend > 0) * is_deep == 0]
        return math.prod(holds, start=arguments[0] > -math.inf)

    def _spline(self, x: Any, *arguments: Any) -> _Knot:
        """The spline at a log time."""
        (level, slope, *weights), knots = arguments[: self.inner + 2], arguments[self.inner + 2 :]
        value, bend, knots = level + slope * x, 0 * slope, tuple(map(_log, knots))
        past = [(x > knot) * (x - knot) for knot in knots]
        for at, weight in enumerate(weights, 1):
            share = (knots[-1] - knots[at]) / (knots[-1] - knots[0])
            cubes, squares, lines = (
                past[at] ** power - share * past[0] ** power - (1 - share) * past[-1] ** power
                for power in (3, 2, 1)
            )
            value, slope, bend = (
                value + weight * cubes,
                slope + weight * (3 * squares),
                bend + weight * (6 * lines),
            )
        return _Knot(x, value, slope, bend)

    def _at_knots(self, *arguments: Any) -> list[_Knot]:
        places = [_log(knot) for knot in arguments[self.inner + 2 :]] or [0 * arguments[1]]
        return [self._spline(place, *arguments) for place in places]

    def _log_density_inside(self, x: SX, *arguments: SX) -> SX:
        here = self._spline(ca.log(x), *arguments)
        density = self._standard_log_density(here.value) + ca.log(here.slope) - here.at
        return if_else(self._valid(*map(SX, arguments)), density, math.nan)

    def _log_density_at_zero(self, *arguments: SX) -> SX:
        return if_else(arguments[1] > 1, -math.inf, if_else(arguments[1] < 1, math.inf, arguments[0]))

    def _tails_inside(self, x: SX, *arguments: SX) -> Tails:
        return self._standard_tails(self._spline(ca.log(x), *arguments).value)

    def _invert(self, log_p: Floats, log_q: Floats, *arguments: Floats) -> Floats:
        wanted, knots = self._standard_quantile(log_p, log_q), self._at_knots(*arguments)
        first, last = (knot.at + (wanted - knot.value) / knot.slope for knot in (knots[0], knots[-1]))
        x = np.where(wanted < knots[0].value, first, last)
        for a, b in pairwise(knots):
            if (inside := (a.value <= wanted) & (wanted < b.value)).any():
                ends = (_Knot(*(part[inside] for part in end)) for end in (a, b))
                x[inside] = _between(wanted[inside], *ends)
        return np.asarray(np.exp(x))

    def _sd(self, *arguments: Floats) -> Floats:
        # The trapezoid rule over the log odds of the quantile.
        odds = np.arange(-20, 60, 0.25)
        log_p, log_q = -np.logaddexp(0, -odds), -np.logaddexp(0, odds)
        weights = 0.25 * np.exp(log_p + log_q)
        distinct, which = np.unique(arguments, axis=1, return_inverse=True)
        times = self._where_valid(self._invert, log_p, log_q, *distinct[:, :, None])
        return np.asarray(np.sqrt((times - (times @ weights)[:, None]) ** 2 @ weights)[which])


def _between(wanted: Floats, a: _Knot, b: _Knot) -> Floats:
    """Where the cubic from one knot to the next has a value: Newton's steps, kept within a bracket."""
    low, high = np.zeros_like(wanted), b.at - a.at
    turn, on = (b.bend - a.bend) / high, high * (wanted - a.value) / (b.value - a.value)
    for _ in range(_MOST_STEPS):
        excess = a.value + on * (a.slope + on * (a.bend / 2 + on * turn / 6)) - wanted
        low, high = np.where(excess < 0, on, low), np.where(excess < 0, high, on)
        step = on - excess / (a.slope + on * (a.bend + on * turn / 2))
        before, on = on, np.where((low <= step) & (step <= high), step, (low + high) / 2)
        if np.abs(on - before).max() < _TOLERANCE:
            break
    return np.asarray(a.at + on)


class HazardSpline(RoystonParmar):
    """The spline is the log of the cumulative hazard. With no inner knot it is a Weibull."""

    scale = "hazard"

    def _standard_tails(self, z: SX) -> Tails:
        return hazard_tails(z)

    def _standard_log_density(self, z: SX) -> SX:
        return z - ca.exp(z)

    def _standard_quantile(self, log_p: Floats, log_q: Floats) -> Floats:
        return np.asarray(np.log(cumulative_hazard(log_p, log_q)))


class OddsSpline(RoystonParmar):
    """The spline is the log odds of having had the event. With no inner knot it is a log-logistic."""

    scale = "odds"

    def _standard_tails(self, z: SX) -> Tails:
        return -softplus(-z), -softplus(z)

    def _standard_log_density(self, z: SX) -> SX:
        return z - 2 * softplus(z)

    def _standard_quantile(self, log_p: Floats, log_q: Floats) -> Floats:
        return log_p - log_q

    def _sd(self, *arguments: Floats) -> Floats:
        return np.where(self._at_knots(*arguments)[-1].slope > 2, super()._sd(*arguments), np.inf)


class NormalSpline(RoystonParmar):
    """The spline is the probit of having had the event. With no inner knot it is a lognormal."""

    scale = "normal"

    def _standard_tails(self, z: SX) -> Tails:
        return normal_tails(z)

    def _standard_log_density(self, z: SX) -> SX:
        return -z * z / 2 - LOG_ROOT_TWO_PI

    def _log_density_at_zero(self, *arguments: SX) -> SX:
        return SX(-math.inf)

    def _standard_quantile(self, log_p: Floats, log_q: Floats) -> Floats:
        from scipy.special import ndtri_exp

        return np.where(log_p < log_q, 1, -1) * np.asarray(ndtri_exp(np.minimum(log_p, log_q)))


SPLINES: dict[str, RoystonParmar] = {
    family.name: family
    for scale in (HazardSpline, OddsSpline, NormalSpline)
    for family in map(scale, range(MOST_INNER_KNOTS + 1))
}
USUAL_SPLINES = tuple(name for name, family in SPLINES.items() if 1 <= family.inner <= 3)
"""Those that lists offer."""
