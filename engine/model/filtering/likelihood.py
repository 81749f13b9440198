"""The likelihood of a model with stochastic dynamics, as the particle filter estimates it."""

import math
import threading
from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats
from engine.compiler.machine import Plan
from engine.messages import InputError
from engine.model.dynamics.system import System
from engine.model.evaluation.program import Program
from engine.model.filtering.filter import Filter, Filtration, readings_of
from engine.model.filtering.messages import Filtering
from engine.model.filtering.protocol import NO_PATH
from engine.model.targets.observations import Observations

_SETS_AT_ONCE = 64
_REPEATS, _FIRST_PARTICLES, _MOST_NUMBERS = 16, 64, 2**22
"""A precise estimate is the mean of so many filters, which grow from this size until their clouds hold about
so many numbers."""


@dataclass(frozen=True)
class Estimate:
    value: float
    """Of the log-likelihood."""
    error: float
    """Its Monte Carlo standard error."""
    particles: int
    """In each of the filters that it is the mean of."""


@dataclass(frozen=True)
class FilterRun:
    """One pass of the filter, with an entry for each row of each target that reads the dynamics."""

    log_likelihood: float
    terms: dict[str, Floats]
    """The log density of all that is observed at the row's time, given the past; NaN if not reached."""
    sizes: dict[str, Floats]
    """The effective number of particles after weighing them then."""
    failure: InputError | None
    """Why the log-likelihood is not finite."""


class FilteredLikelihood:
    def __init__(self, system: System, fitted: dict[str, Observations]) -> None:
        self._definitions = definitions = system.definitions
        self.filter = Filter(system, fitted, [], len(definitions.symbols))
        self._others = Program(
            definitions, [each.summed for each in fitted.values() if not readings_of(each)]
        )
        self._kept = threading.local()

    def estimate(self, sets: Floats, seeds: Floats, particles: int) -> Floats:
        """(n,): the log of an unbiased estimate, which depends on each set and its own seed alone."""
        result = self._others.total(sets)
        pool, totals, filtration, plan = self._workspace(particles)
        for first in range(0, len(sets), _SETS_AT_ONCE):
            part = slice(first, first + _SETS_AT_ONCE)
            count = filtration.solve.arguments["sets"] = len(sets[part])
            pool[:count, : sets.shape[1]] = sets[part]
            pool[:count, self.filter.seed_slots] = seeds[part, None]
            totals[:count, 0] = result[part]
            plan.run()
            result[part] = totals[:count, 0]
        return result

    def precisely(self, theta: Floats, error: float, most_work: int) -> Estimate:
        """An estimate with about this error, or the best that so many simulated moves can give."""
        particles, flows, first_seed = _FIRST_PARTICLES, max(len(self.filter.system.flows), 1), 2**32
        largest = max(_MOST_NUMBERS // self.filter.rows, particles)
        while True:
            work = self._workspace(particles)[2].work
            work[0], seeds = 0, first_seed + _REPEATS * particles + np.arange(_REPEATS, dtype=float)
            values = self.estimate(np.tile(theta, (_REPEATS, 1)), seeds, particles)
            if np.isnan(top := values.max()):
                return Estimate(math.nan, math.nan, particles)
            found = Estimate(top, math.inf, particles)
            if top > -math.inf:
                ratios = np.exp(values - top)
                spread = ratios.std(ddof=1) / ratios.mean() / math.sqrt(_REPEATS)
                found = Estimate(float(top + math.log(ratios.mean())), float(spread), particles)
            growth = min(1.5 * (found.error / error) ** 2, 16, most_work / max(flows * int(work[0]), 1))
            if found.error <= error or (more := min(int(growth * particles), largest)) < 1.4 * particles:
                return found
            particles = more

    def weakest(self, theta: Floats, particles: int) -> InputError:
        """Why the filter fails at this set or, if it does not, the observation that leaves it fewest."""
        run = self.run(theta, 0, particles)
        if run.failure:
            return run.failure
        name = min(run.sizes, key=lambda name: run.sizes[name].min())
        row = int(run.sizes[name].argmin())
        time, size = float(self.filter.times_of(name)[row]), float(run.sizes[name][row])
        return InputError(Filtering.WEAKEST(target=name, time=time, size=size))

    def run(self, theta: Floats, seed: float, particles: int) -> FilterRun:
        filtration = self._workspace(particles)[2]
        filtration.terms[:], filtration.sizes[:], filtration.fault["status"] = math.nan, math.nan, 0
        filtration.solve.arguments["passed"] = -1
        value = float(self.estimate(theta[None], np.array([seed]), particles)[0])
        passed, failure = int(filtration.solve.arguments["passed"][0]), None
        if filtration.fault["status"]:
            failure = self._definitions.hinted(self.filter.explain(filtration.fault))
        elif not math.isfinite(value) and passed >= 0:
            filtration.sizes[passed] = 0
            failure = self.filter.loss_at(passed, is_undefined=math.isnan(value))
        terms, sizes = (
            {name: values[each.due] for name, each in self.filter.observed.items()}
            for values in (filtration.terms, filtration.sizes)
        )
        return FilterRun(value, terms, sizes, failure)

    def _workspace(self, particles: int) -> tuple[Floats, Floats, Filtration, Plan]:
        """This thread's pool, totals and filter, which it keeps while the number of particles is the same."""
        if getattr(self._kept, "particles", None) != particles:
            definitions, own = self._definitions, self.filter
            pool, totals = np.zeros((_SETS_AT_ONCE, own.records.stop)), np.zeros((_SETS_AT_ONCE, 1))
            pool[:, definitions.parameter_count : own.tolerance_slot] = definitions.constant_values
            pool[:, own.tolerance_slot + 1 :][:, : len(own.fixed_inputs)] = own.fixed_inputs
            filtration = own.bind_cloud(pool, totals, particles, NO_PATH)
            self._kept.space = pool, totals, filtration, Plan([filtration.solve])
            self._kept.particles = particles
        space: tuple[Floats, Floats, Filtration, Plan] = self._kept.space
        return space
