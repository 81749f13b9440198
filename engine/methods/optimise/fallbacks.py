"""What an optimiser does when its own steps stall or crawl. Until then its path is the textbook's.

| the likelihood has | the detour |
|---|---|
| its best at the limit of a family | Newton's steps in the rest, with that parameter held far out |
| a curvature that rounding or a simulator's noise has spoilt | Newton's steps on a measured quadratic |
| a kink or an edge | the bundle method of corners.py |
| a ridge that curves | the same optimiser, on the logs of the positive parameters |
| jumps, which no gradient sees | a look along each change point for a higher step |
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from engine.analysis.optimum.curvature import Spectrum, held_by_bounds, part
from engine.analysis.optimum.edges import is_near_edge
from engine.analysis.optimum.family_limits import limits_at
from engine.analysis.optimum.measured_curvature import remeasured
from engine.analysis.outcomes import Iterate
from engine.arrays import Booleans, Floats
from engine.methods.optimise.bundle import CornerClimber
from engine.methods.optimise.log_scale import Logged
from engine.methods.optimise.messages import Stop
from engine.methods.optimise.objective import Landscape
from engine.methods.optimise.steps import NEAR
from engine.methods.optimise.trust_region import Climb, Climber, Detour, Rules, Stepper

HALVINGS = 12
LONGEST_ON_LOGS = 200
PATIENT = 10**9
"""For an optimiser that is slow by nature, and so takes a detour only once it has stopped."""
MOST_HOPS, HOP_EFFORT = 400, 1e8
"""How many places of a change point are looked at in one go, and the most work that may take."""


class Detouring:
    """`make` gives the optimiser's own stepper, which crawls if it takes more than `usual` iterations."""

    def __init__(
        self,
        land: Landscape,
        make: Callable[[Landscape], Stepper],
        usual: int = PATIENT,
        tolerance: float = 0.0,
    ) -> None:
        self.land, self._make, self._usual = land, make, usual
        self._own, self._corners = make(land), CornerClimber(land, tolerance)
        self._tolerance = tolerance

    def begin(self, theta: Floats) -> Climb:
        return self._own.begin(theta)

    def step(self, climb: Climb) -> Climb:
        steps = {
            None: self._own_step,
            Detour.LIMIT: self._limit_step,
            Detour.LOGGED: self._logged_step,
            Detour.MEASURED: self._measured_step,
            Detour.CORNERS: self._corner_step,
        }
        onward = steps[climb.detour](climb)
        return (self._hopped(onward) or onward) if onward.stop else onward

    def _own_step(self, climb: Climb) -> Climb:
        climb = self._own.step(climb)
        # Nobody follows the paths from other starts.
        usual = max(self._usual // 4, 4) if self.land.hurried else self._usual
        rounds, rest = divmod(len(climb.path) - climb.resumed, usual)
        # Detours are weighed again each time that the path has doubled.
        crawls = climb.stop is None and rest == 0 and rounds.bit_count() == 1
        if not (climb.stop or crawls) or not np.isfinite(climb.top.value):
            return climb
        posterior = self.land.posterior
        if at_limit := self._at_limit(climb):
            return at_limit
        if (measured := self._measured_step(climb)).detour is Detour.MEASURED:
            return measured
        if posterior.traits.is_costly and crawls and not climb.top.value > climb.path[-usual].value:
            return replace(climb, stop=Stop.STALLED)
        if not (self._is_level(climb) or posterior.traits.is_costly) and (
            climb.stop or Detour.CORNERS not in climb.tried
        ):
            rough = posterior.shape.roughness.rough & (self.land.lower < self.land.upper)
            if rough.any() or is_near_edge(posterior, climb.top.theta):
                return self._corners.begin(_taking(climb, Detour.CORNERS))
        logged = Logged.suits(self.land, climb.top.theta)
        if crawls and logged.any() and Detour.LOGGED not in climb.tried:
            land = Logged(self.land, logged)
            inner = self._make(land).begin(land.point_of(climb.top.theta))
            return replace(_taking(climb, Detour.LOGGED), inner=inner, points=logged.astype(float))
        return climb

    def _at_limit(self, climb: Climb) -> Climb | None:
        """On the detour that holds a family at its limit, if it has got there and is not on a bound."""
        land, top = self.land, climb.top
        theta, held = top.theta, np.full(top.theta.size, False)
        for limit in limits_at(land.posterior, land.value, theta, top.value):
            if ((land.lower < top.theta) & (top.theta < land.upper))[limit.parameters].all():
                theta, held = np.where(limit.parameters, limit.place, theta), held | limit.held
        if not held.any():
            return None
        inner = self._holding(theta, held).begin(theta)
        path = (*climb.path, replace(inner.top, safeguarded=True))
        return replace(_taking(climb, Detour.LIMIT), path=path, inner=inner, points=held.astype(float))

    def _holding(self, theta: Floats, held: Booleans) -> "Detouring":
        return Detouring(self.land.holding(theta, held), partial(Climber, rules=Rules(tolerance=1e-8)))

    def _limit_step(self, climb: Climb) -> Climb:
        assert climb.inner and climb.points is not None
        inner = self._holding(climb.top.theta, climb.points > 0).step(climb.inner)
        path = (*climb.path, inner.top) if len(inner.path) > len(climb.inner.path) else climb.path
        return replace(climb, path=path, inner=inner, stop=inner.stop, observed=inner.observed)

    def _is_level(self, climb: Climb) -> bool:
        """By the Hessian. Beside an edge the expected information is vast, and any slope seems none."""
        land, theta, gradient, matrix = self.land, climb.top.theta, climb.top.gradient, climb.observed
        if not climb.converged or gradient is None or matrix is None:
            return False
        free = ~held_by_bounds(theta, gradient, matrix, land.lower, land.upper)
        block = np.nan_to_num(part(matrix, free), posinf=0.0, neginf=0.0)
        return Spectrum.of(block).distance(gradient[free]) < max(NEAR / 10, 2 * self._tolerance)

    def _resumed(self, climb: Climb, top: Iterate | None = None) -> Climb:
        """Back on the optimiser's own steps, from the last point or from a new one."""
        fresh = self._own.begin((top or climb.top).theta)
        path = (*(climb.path if top else climb.path[:-1]), replace(fresh.top, safeguarded=True))
        return replace(fresh, path=path, tried=climb.tried, resumed=len(path) - 1)

    def _logged_step(self, climb: Climb) -> Climb:
        assert climb.inner and climb.points is not None
        land = Logged(self.land, climb.points > 0)
        inner = self._make(land).step(climb.inner)
        if inner.stop or len(inner.path) > LONGEST_ON_LOGS:
            return self._at_limit(climb) or self._resumed(climb)
        climb = replace(climb, path=(*climb.path, land.plain_iterate(inner.top)), inner=inner)
        return (self._at_limit(climb) if len(inner.path) % 4 == 0 else None) or climb

    def _corner_step(self, climb: Climb) -> Climb:
        onward = self._corners.step(climb)
        if onward.stop is not Stop.CONVERGED:
            return onward
        # The optimum is smooth, and the optimiser's own steps give more digits, unless they have failed too.
        return onward if climb.tried.count(Detour.CORNERS) > 1 else self._resumed(onward)

    def _measured_step(self, climb: Climb) -> Climb:
        """The climb as it is, or back on its own steps, where there is no quadratic to be measured."""
        land, top, posterior = self.land, climb.top, self.land.posterior
        unsuited = self._resumed if climb.detour else lambda same: same
        if (posterior.traits.is_solved and not posterior.traits.is_costly) or posterior.traits.is_noisy:
            return climb
        gradient = land.gradient(top.theta)[1] if top.gradient is None else top.gradient
        matrix = land.expected(top.theta) if posterior.traits.is_costly else climb.observed
        matrix = land.observed(top.theta) if matrix is None else matrix
        free = ~held_by_bounds(top.theta, gradient, matrix, land.lower, land.upper)
        if not (free.any() and np.isfinite(block := part(matrix, free)).all()):
            return unsuited(climb)
        found = remeasured(posterior, land.gradient, land.values, top.theta, free, Spectrum.of(block))
        if found is None:
            return unsuited(climb)
        climb = _taking(climb, Detour.MEASURED)
        is_near = found.is_level or np.linalg.norm(found.slope) < self._tolerance
        blur = 5 * found.noise + NEAR**2 * (np.linalg.norm(found.slope) < 10 * NEAR)
        for share in () if is_near else 0.5 ** np.arange(HALVINGS):
            trial = np.clip(top.theta + share * found.root @ found.slope, land.lower, land.upper)
            if (value := land.value(trial)) > top.value - blur:
                there = Iterate(theta=trial, value=value, safeguarded=True)
                # Once the noise hides the gain, one more step is all that can be of use.
                stop = Stop.PRECISION if value - top.value < 3 * found.noise + 1e-10 else None
                return replace(climb, path=(*climb.path, there), stop=stop)
        return replace(
            climb, stop=Stop.PRECISION if found.slope @ found.slope < 1e-4 or is_near else Stop.STALLED
        )

    def _hopped(self, climb: Climb) -> Climb | None:
        land, top = self.land, climb.top
        if not np.isfinite(top.value):
            return None
        count = int(np.clip(HOP_EFFORT / land.posterior.traits.effort, 16, MOST_HOPS))
        for index in np.flatnonzero(
            land.posterior.shape.roughness.jumps & (land.lower < land.upper)
        ).tolist():
            places = land.posterior.shape.places(index, top.theta)
            # All of the nearest places, and fewer and fewer of those further off.
            ranks = np.maximum(np.arange(count), np.geomspace(1, places.size, count) - 1).astype(int)
            nearest = np.argsort(np.abs(places - top.theta[index]))[ranks[ranks < places.size]]
            sets = np.tile(top.theta, (nearest.size, 1))
            sets[:, index] = places[nearest]
            best = sets[land.values(sets).argmax()]
            if (value := land.value(best)) > top.value + 1e-6:
                return self._resumed(replace(climb, tried=()), Iterate(theta=best, value=value))
        return None


def _taking(climb: Climb, detour: Detour) -> Climb:
    return replace(climb, stop=None, observed=None, detour=detour, tried=(*climb.tried, detour))
