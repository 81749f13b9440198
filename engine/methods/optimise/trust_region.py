"""The trust-region loop of Newton's method, Fisher scoring and BFGS (Nocedal and Wright 2006, chapter 4).

1. Take the curvature at the present point, from curvatures.py, in the parameters that no bound holds.
2. Stop if the top of that quadratic is near, once the Hessian has confirmed that this is no saddle.
3. Try the full step, theta + curvature^-1 gradient, in the user's own parameters.
4. If it leaves the domain or does not rise as promised, halve the region's radius until a step does.
"""

from dataclasses import dataclass, replace

import numpy as np

from engine.analysis.optimum.curvature import (
    BENT_UP,
    EPSILON,
    Spectrum,
    finite_spectrum,
    held_by_bounds,
    is_drowned,
    part,
    positive_definite,
    scale_of,
)
from engine.analysis.outcomes import Iterate
from engine.arrays import Booleans, Floats
from engine.methods.optimise.curvatures import Curvature
from engine.methods.optimise.local_search import LocalSearch
from engine.methods.optimise.messages import Stop
from engine.methods.optimise.objective import BoundedObjective
from engine.methods.optimise.steps import ENOUGH_GAIN, NEAR, cautious_scale, gain_of, trial_points

GOOD_GAIN = 0.6
"""A step that gains this share of its promise doubles the radius."""
HALVINGS = 60
"""More than a double has bits."""
LAST_DIGITS, NO_PROMISE = 1e-13, 1e-12
"""A relative step, and a promised gain, that are only rounding."""
PATIENCE, NO_CLOSER, NO_GAIN = 4, 1.01, 1e-9
"""Near the optimum, so many steps that come no closer and gain nothing show the limit of the arithmetic."""
UNCONFIRMED = 100
"""If the Hessian puts the optimum so many tolerances away, another curvature has stopped short."""
ESCAPES, ESCAPE_GAIN = (1.0, -1.0, 0.1, -0.1, 0.01, -0.01), 0.05
"""Steps off a saddle, in its own widths. Each must gain a tenth of what the Hessian promises."""


@dataclass(frozen=True)
class TrustRegion:
    objective: BoundedObjective
    curvature: Curvature
    tolerance: float
    """The distance to the optimum, in standard errors, at which to stop."""
    safeguard: bool = True

    def begin(self, theta: Floats) -> LocalSearch:
        value, gradient = self.objective.gradient(theta)
        matrix = self.curvature.at(self.objective, theta, gradient, None)
        return LocalSearch((Iterate(theta=theta, value=value, gradient=gradient, curvature=matrix),))

    def step(self, search: LocalSearch) -> LocalSearch:
        theta, gradient, matrix = _parts(search.last)
        if not (np.isfinite(gradient).all() and np.isfinite(search.last.value)):
            return replace(search, stop=Stop.NO_DERIVATIVES)
        if not self.safeguard:
            return self._raw_step(search)
        if not self.curvature.is_learnt and (rescaled := self._error_sd_step(search)):
            return rescaled

        free = ~held_by_bounds(theta, gradient, matrix, self.objective.lower, self.objective.upper)
        spectrum = finite_spectrum(matrix, free)
        if (stand_in := self.curvature.stand_in(self.objective, theta, spectrum)) is not None:
            matrix, spectrum = stand_in, finite_spectrum(stand_in, free)
        if spectrum is None:
            return replace(search, stop=Stop.NO_DERIVATIVES)
        distance = spectrum.distance(gradient[free])
        gain = search.last.value - search.path[-2:][0].value
        stuck = search.closest < distance * NO_CLOSER < NEAR and gain < NO_GAIN
        idle = search.idle + 1 if stuck else 0
        own = np.sqrt(abs(matrix.diagonal()))
        scale = scale_of(matrix) if search.scale is None else np.maximum(search.scale, own)
        closest = min(distance, search.closest) if idle else distance
        search = replace(search, closest=closest, idle=idle, scale=scale)

        full = spectrum.step(gradient[free])
        if distance < self.tolerance or (np.abs(full) <= LAST_DIGITS * np.abs(theta[free])).all():
            return self._confirmed(search, free, Stop.CONVERGED)
        if idle >= PATIENCE:
            return self._confirmed(search, free, Stop.PRECISION)
        if moved := self._safeguarded_step(search, matrix, free, spectrum, scale):
            return moved
        drowned = distance < NEAR or is_drowned(distance, self.objective.value, search.last)
        return self._confirmed(search, free, Stop.PRECISION if drowned else Stop.STALLED)

    def _raw_step(self, search: LocalSearch) -> LocalSearch:
        theta, gradient, matrix = _parts(search.last)
        spectrum = finite_spectrum(matrix, np.full(theta.size, True))
        if spectrum is None or np.abs(spectrum.values).min() < EPSILON:
            return replace(search, stop=Stop.SINGULAR)
        step = np.linalg.solve(matrix, gradient)
        if spectrum.distance(gradient) < self.tolerance or (abs(step) <= LAST_DIGITS * abs(theta)).all():
            return replace(search, stop=Stop.CONVERGED)
        value, onward = self.objective.gradient(theta + step)
        if not np.isfinite(value):
            outside = Iterate(theta=theta + step, value=value)
            return replace(search, path=(*search.path, outside), stop=Stop.LEFT_DOMAIN)
        return self._moved(search, theta + step, value, onward, safeguarded=False)

    def _safeguarded_step(
        self, search: LocalSearch, matrix: Floats, free: Booleans, spectrum: Spectrum, scale: Floats
    ) -> LocalSearch | None:
        theta, gradient, own_matrix = _parts(search.last)
        scale = cautious_scale(scale, search.path[0].theta, theta)
        radius = np.inf
        for attempt in range(HALVINGS):
            length = 0.0
            for trial, bounded in trial_points(
                self.objective, theta, gradient, matrix, free, spectrum, radius
            ):
                step = trial - theta
                length = max(length, float(np.hypot.reduce(step * scale)))
                promised = float(step @ gradient - step @ matrix @ step / 2)
                value, onward = self.objective.gradient(trial)
                gain = gain_of(search.last.value, gradient, step, value, onward, promised)
                if gain > ENOUGH_GAIN * promised > 0:
                    search = replace(search, radius=length * (2 if gain > GOOD_GAIN * promised else 1))
                    acted = attempt > 0 or bounded or matrix is not own_matrix
                    return self._moved(search, trial, value, onward, acted)
                if np.isfinite(value):
                    break
            if not length > 0 or (not np.isfinite(value) and 0 < promised < NO_PROMISE):
                break
            if attempt == 0:
                spectrum = Spectrum.of(part(matrix, free), scale[free])
            radius = min(radius / 2, length / 2, search.radius * self.curvature.radius_growth)
        return None

    def _moved(
        self, search: LocalSearch, theta: Floats, value: float, gradient: Floats, safeguarded: bool
    ) -> LocalSearch:
        matrix = self.curvature.at(self.objective, theta, gradient, search.last)
        iterate = Iterate(
            theta=theta, value=value, gradient=gradient, curvature=matrix, safeguarded=safeguarded
        )
        return replace(search, path=(*search.path, iterate))

    def _error_sd_step(self, search: LocalSearch) -> LocalSearch | None:
        """A step in the error sds alone, if they are far from their best; otherwise None.

        In a joint step their gain would hide a loss in the other parameters.
        """
        theta, gradient, _ = _parts(search.last)
        trial = self.objective.with_best_error_sds(theta, gradient)
        if trial is None:
            return None
        value, onward = self.objective.gradient(trial)
        if not (value > search.last.value and np.isfinite(onward).all()):
            return None
        changed = trial != theta
        growth = float(np.min(theta[changed] / trial[changed]))
        scale = None if search.scale is None else search.scale * growth
        search = replace(search, scale=scale, radius=search.radius * growth)
        return self._moved(search, trial, value, onward, safeguarded=True)

    def _confirmed(self, search: LocalSearch, free: Booleans, stop: Stop) -> LocalSearch:
        """The search stopped or, if the Hessian shows a saddle or a poor curvature, one step further."""
        theta, gradient, matrix = _parts(search.last)
        observed = matrix if self.curvature.is_hessian else self.objective.observed(theta)
        spectrum = finite_spectrum(observed, free)
        if spectrum is None:
            return replace(search, stop=stop)
        if spectrum.lowest < BENT_UP and (escaped := self._off_saddle(search, free, spectrum)):
            return escaped
        short = spectrum.distance(gradient[free]) > UNCONFIRMED * self.tolerance
        if not self.curvature.is_hessian and short:
            mended = replace(search.last, curvature=positive_definite(observed))
            fresh = LocalSearch((*search.path[:-1], mended), tried=search.tried, resumed=search.resumed)
            onward = self._safeguarded_step(fresh, _parts(mended)[2], free, spectrum, scale_of(observed))
            if onward and onward.last.value > search.last.value:
                return onward
        return replace(search, stop=stop, observed=observed)

    def _off_saddle(self, search: LocalSearch, free: Booleans, spectrum: Spectrum) -> LocalSearch | None:
        theta = search.last.theta
        direction = np.zeros(theta.size)
        direction[free] = spectrum.direction(0) / np.sqrt(-spectrum.lowest)
        for length in ESCAPES:
            trial = self.objective.clip(theta + length * direction)
            value, onward = self.objective.gradient(trial)
            if value > search.last.value + ESCAPE_GAIN * length**2 and np.isfinite(onward).all():
                fresh = LocalSearch(search.path, tried=search.tried, resumed=search.resumed)
                return self._moved(fresh, trial, value, onward, safeguarded=True)
        return None


def _parts(iterate: Iterate) -> tuple[Floats, Floats, Floats]:
    assert iterate.gradient is not None and iterate.curvature is not None
    return iterate.theta, iterate.gradient, iterate.curvature
