"""The loop that Newton's method, Fisher scoring and BFGS share. Only their matrix of curvature differs.

Each iteration tries the full step, theta + matrix^-1 gradient, in the user's own parameters. If that
leaves the domain or does not rise as promised, a trust region halves its length until it does (Nocedal and
Wright 2006, chapter 4).
"""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Literal, Protocol

import numpy as np

from engine.analysis.optimum.curvature import (
    BENT_UP,
    EPSILON,
    Spectrum,
    held_by_bounds,
    is_drowned,
    part,
    positive_definite,
    scale_of,
)
from engine.analysis.outcomes import Iterate
from engine.arrays import Booleans, Floats
from engine.methods.optimise.messages import Stop
from engine.methods.optimise.objective import Landscape
from engine.methods.optimise.steps import NEAR, bfgs_update, cautious, rise, trials

PATIENCE = 4
HALVINGS = 60
ARRIVALS = (Stop.CONVERGED, Stop.PRECISION, Stop.SIMPLEX, Stop.BRACKET, Stop.BOUND, Stop.CORNER)

Curvature = Literal["observed", "expected", "bfgs"]


@dataclass(frozen=True)
class Rules:
    curvature: Curvature = "observed"
    from_identity: bool = False
    """Whether BFGS starts from the identity, and not from the expected information."""
    safeguard: bool = True
    tolerance: float = 1e-10
    """The distance to the peak, in standard errors, at which to stop."""


class Detour(Enum):
    """See detours.py."""

    LIMIT = auto()
    MEASURED = auto()
    CORNERS = auto()
    LOGGED = auto()


@dataclass(frozen=True)
class Climb:
    """The state of any optimiser from one start."""

    path: tuple[Iterate, ...]
    stop: Stop | None = None
    radius: float = np.inf
    scale: Floats | None = None
    """What lengths are measured in: the largest curvature that each parameter has had."""
    closest: float = np.inf
    idle: int = 0
    """The least distance to the peak so far, and for how many iterations it has stood."""
    observed: Floats | None = None
    """Minus the Hessian at the end, if it was computed."""
    points: Floats | None = None
    """The simplex of Nelder-Mead or the bracket of a root, with a last column of values or scores."""
    detour: Detour | None = None
    tried: tuple[Detour, ...] = ()
    inner: "Climb | None" = None
    """The detour that it is on, all that it has taken, and the climb within it."""
    resumed: int = 0
    """The iteration at which the last detour ended."""

    @property
    def top(self) -> Iterate:
        return self.path[-1]

    @property
    def converged(self) -> bool:
        return self.stop in ARRIVALS


class Stepper(Protocol):
    def begin(self, theta: Floats) -> Climb: ...
    def step(self, climb: Climb) -> Climb: ...


class Climber:
    def __init__(self, land: Landscape, rules: Rules) -> None:
        self.land = land
        self.rules = rules

    def begin(self, theta: Floats) -> Climb:
        value, gradient = self.land.gradient(theta)
        matrix = np.eye(theta.size) if self.rules.from_identity else self._matrix(theta, gradient)
        return Climb((Iterate(theta=theta, value=value, gradient=gradient, curvature=matrix),))

    def step(self, climb: Climb) -> Climb:
        """One more iterate, or a reason to stop."""
        theta, gradient, matrix = _parts(climb.top)
        if not (np.isfinite(gradient).all() and np.isfinite(climb.top.value)):
            return replace(climb, stop=Stop.NO_DERIVATIVES)
        if not self.rules.safeguard:
            return self._raw_step(climb)
        if self.rules.curvature != "bfgs" and (retuned := self._retuned(climb)):
            return retuned

        free = ~held_by_bounds(theta, gradient, matrix, self.land.lower, self.land.upper)
        matrix, spectrum = self._uphill_matrix(theta, matrix, free)
        if spectrum is None:
            return replace(climb, stop=Stop.NO_DERIVATIVES)
        distance = spectrum.distance(gradient[free])
        stuck = climb.closest < distance * 1.01 < NEAR and climb.top.value - climb.path[-2:][0].value < 1e-9
        idle = climb.idle + 1 if stuck else 0
        scale = (
            scale_of(matrix)
            if climb.scale is None
            else np.maximum(climb.scale, np.sqrt(abs(matrix.diagonal())))
        )
        climb = replace(
            climb, closest=min(distance, climb.closest) if idle else distance, idle=idle, scale=scale
        )

        full = spectrum.step(gradient[free])
        if distance < self.rules.tolerance or (np.abs(full) <= 1e-13 * np.abs(theta[free])).all():
            return self._confirmed(climb, free, Stop.CONVERGED)
        if idle >= PATIENCE:
            return self._confirmed(climb, free, Stop.PRECISION)
        if moved := self._safeguarded_step(climb, matrix, free, spectrum, scale):
            return moved
        drowned = distance < NEAR or is_drowned(distance, self.land.value, climb.top)
        return self._confirmed(climb, free, Stop.PRECISION if drowned else Stop.STALLED)

    def _matrix(self, theta: Floats, gradient: Floats) -> Floats:
        if self.rules.curvature != "observed":
            return self.land.expected(theta)
        if self.land.hurried:
            expected = self.land.expected(theta, roughly=True)
            free = ~held_by_bounds(theta, gradient, expected, self.land.lower, self.land.upper)
            if (spectrum := _spectrum(expected, free)) and spectrum.distance(gradient[free]) > 1:
                return expected
        return self.land.observed(theta)

    def _uphill_matrix(self, theta: Floats, matrix: Floats, free: Booleans) -> tuple[Floats, Spectrum | None]:
        """Where the surface bends upwards Newton's step leads to a saddle, so scoring's is taken."""
        spectrum = _spectrum(matrix, free)
        bent = spectrum is None or spectrum.lowest < BENT_UP
        if (
            bent
            and self.rules.curvature == "observed"
            and (not spectrum or self.land.objective.quick_information)
        ):
            matrix = self.land.expected(theta)
            return matrix, _spectrum(matrix, free)
        return matrix, spectrum

    def _raw_step(self, climb: Climb) -> Climb:
        theta, gradient, matrix = _parts(climb.top)
        spectrum = _spectrum(matrix, np.full(theta.size, True))
        if spectrum is None or np.abs(spectrum.values).min() < EPSILON:
            return replace(climb, stop=Stop.SINGULAR)
        step = np.linalg.solve(matrix, gradient)
        if spectrum.distance(gradient) < self.rules.tolerance or (abs(step) <= 1e-13 * abs(theta)).all():
            return replace(climb, stop=Stop.CONVERGED)
        value, onward = self.land.gradient(theta + step)
        if not np.isfinite(value):
            return replace(
                climb, path=(*climb.path, Iterate(theta=theta + step, value=value)), stop=Stop.LEFT_DOMAIN
            )
        return self._moved(climb, theta + step, value, onward, safeguarded=False)

    def _safeguarded_step(
        self, climb: Climb, matrix: Floats, free: Booleans, spectrum: Spectrum, scale: Floats
    ) -> Climb | None:
        theta, gradient, own_matrix = _parts(climb.top)
        scale = cautious(scale, climb.path[0].theta, theta)
        radius = np.inf
        for attempt in range(HALVINGS):
            length = 0.0
            for trial, bounded in trials(self.land, theta, gradient, matrix, free, spectrum, radius):
                step = trial - theta
                length = max(length, float(np.hypot.reduce(step * scale)))
                promised = float(step @ gradient - step @ matrix @ step / 2)
                value, onward = self.land.gradient(trial)
                gain = rise(climb.top.value, gradient, step, value, onward, promised)
                if gain > 0.1 * promised > 0:
                    climb = replace(climb, radius=length * (2 if gain > 0.6 * promised else 1))
                    acted = attempt > 0 or bounded or matrix is not own_matrix
                    return self._moved(climb, trial, value, onward, acted)
                if np.isfinite(value):
                    break
            if not length > 0 or (not np.isfinite(value) and 0 < promised < 1e-12):
                break
            if attempt == 0:
                spectrum = Spectrum.of(part(matrix, free), scale[free])
            # The last step says less of how far BFGS may go, since its matrix is still learning.
            radius = min(radius / 2, length / 2, climb.radius * (64 if self.rules.curvature == "bfgs" else 1))
        return None

    def _moved(self, climb: Climb, theta: Floats, value: float, gradient: Floats, safeguarded: bool) -> Climb:
        if self.rules.curvature == "bfgs":
            old_theta, old_gradient, old_matrix = _parts(climb.top)
            matrix = bfgs_update(old_matrix, theta - old_theta, old_gradient - gradient)
        else:
            matrix = self._matrix(theta, gradient)
        iterate = Iterate(
            theta=theta, value=value, gradient=gradient, curvature=matrix, safeguarded=safeguarded
        )
        return replace(climb, path=(*climb.path, iterate))

    def _retuned(self, climb: Climb) -> Climb | None:
        """A step in error sds alone, if far out. Their gain would otherwise excuse any move of the rest."""
        theta, gradient, _ = _parts(climb.top)
        trial = self.land.retuned(theta, gradient)
        if trial is None:
            return None
        value, onward = self.land.gradient(trial)
        if not (value > climb.top.value and np.isfinite(onward).all()):
            return None
        changed = trial != theta
        growth = float(np.min(theta[changed] / trial[changed]))
        scale = None if climb.scale is None else climb.scale * growth
        return self._moved(
            replace(climb, scale=scale, radius=climb.radius * growth), trial, value, onward, True
        )

    def _confirmed(self, climb: Climb, free: Booleans, stop: Stop) -> Climb:
        """Standing still is not converging. The Hessian leads off a saddle, or mends a poor matrix."""
        theta, gradient, matrix = _parts(climb.top)
        observed = matrix if self.rules.curvature == "observed" else self.land.observed(theta)
        spectrum = _spectrum(observed, free)
        if spectrum is None:
            return replace(climb, stop=stop)
        if spectrum.lowest < BENT_UP and (escaped := self._off_saddle(climb, free, spectrum)):
            return escaped
        short = spectrum.distance(gradient[free]) > 100 * self.rules.tolerance
        if self.rules.curvature != "observed" and short:
            mended = replace(climb.top, curvature=positive_definite(observed))
            fresh = Climb((*climb.path[:-1], mended), tried=climb.tried, resumed=climb.resumed)
            onward = self._safeguarded_step(fresh, _parts(mended)[2], free, spectrum, scale_of(observed))
            if onward and onward.top.value > climb.top.value:
                return onward
        return replace(climb, stop=stop, observed=observed)

    def _off_saddle(self, climb: Climb, free: Booleans, spectrum: Spectrum) -> Climb | None:
        theta = climb.top.theta
        direction = np.zeros(theta.size)
        direction[free] = spectrum.direction(0) / np.sqrt(-spectrum.lowest)
        for length in (1.0, -1.0, 0.1, -0.1, 0.01, -0.01):
            trial = np.clip(theta + length * direction, self.land.lower, self.land.upper)
            value, onward = self.land.gradient(trial)
            if value > climb.top.value + 0.05 * length**2 and np.isfinite(onward).all():
                fresh = Climb(climb.path, tried=climb.tried, resumed=climb.resumed)
                return self._moved(fresh, trial, value, onward, safeguarded=True)
        return None


def _spectrum(matrix: Floats, free: Booleans) -> Spectrum | None:
    block = part(matrix, free)
    return Spectrum.of(block) if np.isfinite(block).all() else None


def _parts(iterate: Iterate) -> tuple[Floats, Floats, Floats]:
    assert iterate.gradient is not None and iterate.curvature is not None
    return iterate.theta, iterate.gradient, iterate.curvature
