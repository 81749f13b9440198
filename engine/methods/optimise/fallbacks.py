"""What an optimiser does when its own steps stall or crawl. Until then its path is the textbook's.

| the likelihood has | the fallback |
|---|---|
| its best at the limit of a family | Newton's steps in the rest, with that parameter held far out |
| a curvature that rounding or a simulator's noise has spoilt | Newton's steps on a measured quadratic |
| a kink or an edge | the bundle method of bundle.py |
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
from engine.methods.optimise.bundle import BundleMethod
from engine.methods.optimise.curvatures import Hessian
from engine.methods.optimise.local_search import Fallback, LocalOptimiser, LocalSearch
from engine.methods.optimise.log_scale import LogScaleObjective
from engine.methods.optimise.messages import Stop
from engine.methods.optimise.objective import BoundedObjective
from engine.methods.optimise.steps import NEAR
from engine.methods.optimise.trust_region import TrustRegion

HALVINGS = 12
"""Of a step on a measured quadratic. Each costs a run, and noise soon hides the gain."""
HIDDEN_LOSS, HIDDEN_GAIN, NO_GAIN = 5, 3, 1e-10
"""A loss and a gain that noise could explain, in its sds; and a gain that rounding could."""
CLOSE = 0.01
"""In standard errors: as near as a measured quadratic need come."""
LONGEST_ON_LOGS, LIMIT_CHECKS = 200, 4
"""The most iterations on the log scale, and how often they are checked for the limit of a family."""
LIMIT_TOLERANCE = 1e-8
"""So far out, derivatives have too few digits for the usual one."""
IMPATIENCE = 4
"""Other starts fall back so many times sooner, but not before as many steps: nobody watches their paths."""
PATIENT = 10**9
"""For an optimiser that is slow by nature, and so falls back only once it has stopped."""
FEWEST_HOPS, MOST_HOPS, HOP_EFFORT, HOP_GAIN = 16, 400, 1e8, 1e-6
"""How many places of a change point are looked at in one go, the most work for that, and the least gain."""


class WithFallbacks:
    """`make` gives the optimiser's own steps, which crawl if they take more than `usual` iterations."""

    def __init__(
        self,
        objective: BoundedObjective,
        make: Callable[[BoundedObjective], LocalOptimiser],
        usual: int = PATIENT,
        tolerance: float = 0.0,
    ) -> None:
        self.objective, self._make, self._usual = objective, make, usual
        self._own, self._bundle = make(objective), BundleMethod(objective, tolerance)
        self._tolerance = tolerance

    def begin(self, theta: Floats) -> LocalSearch:
        return self._own.begin(theta)

    def step(self, search: LocalSearch) -> LocalSearch:
        steps = {
            None: self._own_step,
            Fallback.LIMIT: self._limit_step,
            Fallback.LOG_SCALE: self._log_scale_step,
            Fallback.MEASURED: self._measured_step,
            Fallback.BUNDLE: self._bundle_step,
        }
        onward = steps[search.fallback](search)
        return (self._hopped(onward) or onward) if onward.stop else onward

    def _own_step(self, search: LocalSearch) -> LocalSearch:
        search = self._own.step(search)
        usual = max(self._usual // IMPATIENCE, IMPATIENCE) if self.objective.avoids_hessians else self._usual
        rounds, rest = divmod(len(search.path) - search.resumed, usual)
        # Fallbacks are weighed again each time that the path has doubled.
        crawls = search.stop is None and rest == 0 and rounds.bit_count() == 1
        if not (search.stop or crawls) or not np.isfinite(search.last.value):
            return search
        posterior = self.objective.posterior
        if at_limit := self._at_limit(search):
            return at_limit
        if (measured := self._measured_step(search)).fallback is Fallback.MEASURED:
            return measured
        if posterior.traits.is_costly and crawls and not search.last.value > search.path[-usual].value:
            return replace(search, stop=Stop.STALLED)
        may_bundle = search.stop or Fallback.BUNDLE not in search.tried
        if may_bundle and not (self._is_level(search) or posterior.traits.is_costly):
            rough = posterior.shape.roughness.rough & (self.objective.lower < self.objective.upper)
            if rough.any() or is_near_edge(posterior, search.last.theta):
                return self._bundle.begin(_taking(search, Fallback.BUNDLE))
        logged = LogScaleObjective.suits(self.objective, search.last.theta)
        if crawls and logged.any() and Fallback.LOG_SCALE not in search.tried:
            objective = LogScaleObjective(self.objective, logged)
            inner = self._make(objective).begin(objective.point_of(search.last.theta))
            return replace(_taking(search, Fallback.LOG_SCALE), inner=inner, points=logged.astype(float))
        return search

    def _at_limit(self, search: LocalSearch) -> LocalSearch | None:
        """The search with a family held at its limit; None unless it has got there, off any bound."""
        objective, last = self.objective, search.last
        theta, held = last.theta, np.full(last.theta.size, False)
        for limit in limits_at(objective.posterior, objective.value, theta, last.value):
            if ((objective.lower < last.theta) & (last.theta < objective.upper))[limit.parameters].all():
                theta, held = np.where(limit.parameters, limit.place, theta), held | limit.held
        if not held.any():
            return None
        inner = self._holding(theta, held).begin(theta)
        path = (*search.path, replace(inner.last, safeguarded=True))
        return replace(_taking(search, Fallback.LIMIT), path=path, inner=inner, points=held.astype(float))

    def _holding(self, theta: Floats, held: Booleans) -> "WithFallbacks":
        newton = partial(TrustRegion, curvature=Hessian(), tolerance=LIMIT_TOLERANCE)
        return WithFallbacks(self.objective.holding(theta, held), newton)

    def _limit_step(self, search: LocalSearch) -> LocalSearch:
        assert search.inner and search.points is not None
        inner = self._holding(search.last.theta, search.points > 0).step(search.inner)
        path = (*search.path, inner.last) if len(inner.path) > len(search.inner.path) else search.path
        return replace(search, path=path, inner=inner, stop=inner.stop, observed=inner.observed)

    def _is_level(self, search: LocalSearch) -> bool:
        """Whether the gradient is 0, by the Hessian: beside an edge the expected information is vast."""
        objective, matrix = self.objective, search.observed
        theta, gradient = search.last.theta, search.last.gradient
        if not search.converged or gradient is None or matrix is None:
            return False
        free = ~held_by_bounds(theta, gradient, matrix, objective.lower, objective.upper)
        block = np.nan_to_num(part(matrix, free), posinf=0.0, neginf=0.0)
        return Spectrum.of(block).distance(gradient[free]) < max(NEAR / 10, 2 * self._tolerance)

    def _resumed(self, search: LocalSearch, last: Iterate | None = None) -> LocalSearch:
        """The search back on its own steps, from the last point or from a new one."""
        fresh = self._own.begin((last or search.last).theta)
        path = (*(search.path if last else search.path[:-1]), replace(fresh.last, safeguarded=True))
        return replace(fresh, path=path, tried=search.tried, resumed=len(path) - 1)

    def _log_scale_step(self, search: LocalSearch) -> LocalSearch:
        assert search.inner and search.points is not None
        objective = LogScaleObjective(self.objective, search.points > 0)
        inner = self._make(objective).step(search.inner)
        if inner.stop or len(inner.path) > LONGEST_ON_LOGS:
            return self._at_limit(search) or self._resumed(search)
        search = replace(search, path=(*search.path, objective.plain_iterate(inner.last)), inner=inner)
        return (self._at_limit(search) if len(inner.path) % LIMIT_CHECKS == 0 else None) or search

    def _bundle_step(self, search: LocalSearch) -> LocalSearch:
        onward = self._bundle.step(search)
        if onward.stop is not Stop.CONVERGED:
            return onward
        # The optimum is smooth, and the optimiser's own steps give more digits, unless they have failed too.
        return onward if search.tried.count(Fallback.BUNDLE) > 1 else self._resumed(onward)

    def _measured_step(self, search: LocalSearch) -> LocalSearch:
        """A Newton step on a measured quadratic. If there is none, the search goes on by its own steps."""
        objective, last, posterior = self.objective, search.last, self.objective.posterior
        unsuited = self._resumed if search.fallback else lambda same: same
        if (posterior.traits.is_solved and not posterior.traits.is_costly) or posterior.traits.is_noisy:
            return search
        gradient = objective.gradient(last.theta)[1] if last.gradient is None else last.gradient
        matrix = objective.expected(last.theta) if posterior.traits.is_costly else search.observed
        matrix = objective.observed(last.theta) if matrix is None else matrix
        free = ~held_by_bounds(last.theta, gradient, matrix, objective.lower, objective.upper)
        if not (free.any() and np.isfinite(block := part(matrix, free)).all()):
            return unsuited(search)
        spectrum = Spectrum.of(block)
        found = remeasured(posterior, objective.gradient, objective.values, last.theta, free, spectrum)
        if found is None:
            return unsuited(search)
        search = _taking(search, Fallback.MEASURED)
        is_near = found.is_level or np.linalg.norm(found.gradient) < self._tolerance
        blur = HIDDEN_LOSS * found.noise + NEAR**2 * (np.linalg.norm(found.gradient) < CLOSE)
        for share in () if is_near else 0.5 ** np.arange(HALVINGS):
            trial = objective.clip(last.theta + share * found.root @ found.gradient)
            if (value := objective.value(trial)) > last.value - blur:
                there = Iterate(theta=trial, value=value, safeguarded=True)
                # Once the noise hides the gain, one more step is all that can be of use.
                stop = Stop.PRECISION if value - last.value < HIDDEN_GAIN * found.noise + NO_GAIN else None
                return replace(search, path=(*search.path, there), stop=stop)
        is_close = is_near or found.gradient @ found.gradient < CLOSE**2
        return replace(search, stop=Stop.PRECISION if is_close else Stop.STALLED)

    def _hopped(self, search: LocalSearch) -> LocalSearch | None:
        """The search resumed from a higher step along some change point; None if there is none."""
        objective, last = self.objective, search.last
        if not np.isfinite(last.value):
            return None
        count = int(np.clip(HOP_EFFORT / objective.traits.effort, FEWEST_HOPS, MOST_HOPS))
        for index in np.flatnonzero(
            objective.shape.roughness.jumps & (objective.lower < objective.upper)
        ).tolist():
            places = objective.shape.places(index, last.theta)
            # All of the nearest places, and fewer and fewer of those further off.
            ranks = np.maximum(np.arange(count), np.geomspace(1, places.size, count) - 1).astype(int)
            nearest = np.argsort(np.abs(places - last.theta[index]))[ranks[ranks < places.size]]
            sets = np.tile(last.theta, (nearest.size, 1))
            sets[:, index] = places[nearest]
            best = sets[objective.values(sets).argmax()]
            if (value := objective.value(best)) > last.value + HOP_GAIN:
                return self._resumed(replace(search, tried=()), Iterate(theta=best, value=value))
        return None


def _taking(search: LocalSearch, fallback: Fallback) -> LocalSearch:
    return replace(search, stop=None, observed=None, fallback=fallback, tried=(*search.tried, fallback))
