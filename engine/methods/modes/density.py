"""The log posterior in unconstrained space, with a count of its evaluations and pauses for Stop."""

from collections.abc import Generator
from time import perf_counter

import numpy as np

from engine.arrays import Floats
from engine.methods.batches import pausing_map
from engine.methods.pausing import SLICE_SECONDS
from engine.posterior.protocol import Posterior
from engine.posterior.unconstrained import unconstrained_log_prior


class CountedDensity:
    def __init__(self, posterior: Posterior, budget: int, needs_gradient: bool = False) -> None:
        self.posterior, self.budget = posterior, budget
        self.compiled = posterior.density(gradient=needs_gradient or not posterior.traits.is_costly)
        """It holds the gradient at the last point that `value` was given."""
        self.used = np.zeros(1, dtype=np.int64)
        """The count of model runs, which compiled loops and other callers add to."""
        self._paused = perf_counter()

    @property
    def evaluations(self) -> int:
        return int(self.used[0])

    @property
    def left(self) -> int:
        return max(self.budget - self.evaluations, 0)

    def pause(self) -> Generator[None, None, None]:
        """Yields if a slice has passed, so that the run can be stopped."""
        if perf_counter() - self._paused > SLICE_SECONDS:
            yield
            self._paused = perf_counter()

    def value(self, point: Floats) -> Generator[None, None, float]:
        """Minus infinity for a failed run, or once the budget is spent."""
        if not self.left:
            return -np.inf
        yield from self.pause()
        self.used += 1
        self.compiled.position[:] = point
        value = self.compiled.evaluate()
        return value if value < np.inf else -np.inf

    def values(self, points: Floats) -> Generator[None, None, Floats]:
        """The same for many points at once, which is several times quicker."""
        if len(points) == 1:
            return np.array([(yield from self.value(points[0]))])
        sets = self.posterior.transform.constrain(points)
        values = unconstrained_log_prior(self.posterior, sets, points)
        possible = values > -np.inf
        self.used += possible.sum()
        values[possible] += yield from pausing_map(self.posterior.log_likelihood, sets[possible])
        return np.where(np.isfinite(values), values, -np.inf)
