"""A fast climb to a mode of the posterior on the free scale, for a search that tries many starts.

BFGS with a weak Wolfe search (Lewis and Overton 2013, Mathematical Programming 141) does the travelling. The
Hessian then says whether it has arrived, since BFGS also stands still on saddles and where its matrix is
badly scaled.
"""

from collections.abc import Generator
from dataclasses import dataclass
from itertools import compress
from time import perf_counter

import numpy as np

from engine.arrays import Floats, Integers
from engine.compiler.loops import loop, run_plan
from engine.methods.batches import Pace, Pool, in_slices
from engine.methods.importance.weights import free_log_prior
from engine.methods.pausing import SLICE_SECONDS
from engine.posterior.protocol import Posterior

ARRIVED = 1e-2
"""The distance to the mode, in standard deviations, that counts as none."""
LEGS = 4
LONGEST_SEARCH = 30
FLAT = 1e6
"""A direction this many times longer than the parameters' own widths has no end that doubles can find."""


@dataclass(frozen=True)
class Peak:
    free: Floats
    value: float
    axes: Floats
    """The principal directions of the curvature, in units of `scale`."""
    lengths: Floats
    scale: Floats
    """Each parameter's width when the others are held."""
    converged: bool
    """Whether this is a maximum: no slope, and downhill in every direction."""


class Climber:
    """A model's density, with a count of its evaluations.

    Its generators pause so that a run can be stopped.
    """

    def __init__(self, posterior: Posterior, budget: int) -> None:
        self.budget = budget
        self._posterior = posterior
        self._density = posterior.density(gradient=not posterior.traits.is_costly)
        self._smooth = ~posterior.shape.roughness.jumps
        """Climbs hold the other parameters, since a gradient does not see the steps in them."""
        self._used = np.zeros(1, dtype=np.int64)
        self._pace = Pace()
        self._paused = perf_counter()

    @property
    def evaluations(self) -> int:
        return int(self._used[0])

    @property
    def left(self) -> int:
        return max(self.budget - self.evaluations, 0)

    @property
    def spent(self) -> bool:
        return not self.left

    def count(self, runs: int) -> None:
        """Model runs that were made elsewhere on its behalf."""
        self._used += runs

    def _pause(self) -> Generator[None, None, None]:
        if perf_counter() - self._paused > SLICE_SECONDS:
            yield
            self._paused = perf_counter()

    def height(self, point: Floats) -> Generator[None, None, float]:
        """The log density; minus infinity for a failed run, or once the budget is spent."""
        if self.spent:
            return -np.inf
        yield from self._pause()
        self._used += 1
        self._density.position[:] = point
        value = self._density.evaluate()
        return value if value < np.inf else -np.inf

    def heights(self, points: Floats) -> Generator[None, None, Floats]:
        """The same for many points at once, which is several times quicker. A failed run gives NaN."""
        posterior = self._posterior
        sets = posterior.transform.constrain(points)
        self._used += len(points)
        with Pool(1, is_local=True) as pool:
            log_likelihood = yield from in_slices(pool, posterior.log_likelihood, sets, lambda _: None)
        return log_likelihood + free_log_prior(posterior, sets, points)

    def ascend(
        self, start: Floats, most: int, reach: float | Floats
    ) -> Generator[None, None, tuple[Floats, float, Floats]]:
        """Where BFGS stands after about `most` evaluations, the height there, and its inverse curvature.

        `reach` is the length of the first step, or the inverse curvature to begin with.
        """
        density, free = self._density, start.copy()
        value = np.array([(yield from self.height(free))])
        gradient = density.gradient.copy()
        steepest = max(1.0, float(np.abs(gradient).max()))
        inverse = reach if isinstance(reach, np.ndarray) else np.eye(free.size) * (reach / steepest)
        inverse = inverse * np.outer(self._smooth, self._smooth)
        kernel = (density.plan, density.position, density.value, density.gradient)
        last, going = min(self.evaluations + most, self.budget - LONGEST_SEARCH), value[0] > -np.inf
        while going and (before := self.evaluations) < last:
            began, until = perf_counter(), min(before + self._pace.size, last)
            going = _bfgs(*kernel, free, value, gradient, inverse, self._used, until)
            self._pace.record(self.evaluations - before, perf_counter() - began)
            yield from self._pause()
        return free, float(value[0]), inverse

    def settle(self, free: Floats, inverse: Floats, most: int) -> Generator[None, None, Peak]:
        """Go on from the end of an ascent, with the true curvature in place of BFGS's guess."""
        for leg in range(1, LEGS + 1):
            curvature = yield from self._curvature(free, np.sqrt(np.abs(inverse.diagonal())))
            curvature = np.where(np.outer(self._smooth, self._smooth), curvature, np.diag(~self._smooth))
            value = yield from self.height(free)
            scale = 1 / np.sqrt(
                np.where(np.abs(curvature.diagonal()) > 1e-200, np.abs(curvature.diagonal()), 1)
            )
            bends, axes = np.linalg.eigh(curvature * np.outer(scale, scale))
            lengths = 1 / np.sqrt(np.maximum(np.abs(bends), FLAT**-2))
            factor = axes * lengths * scale[:, None]
            level = bool(np.linalg.norm((self._density.gradient * self._smooth) @ factor) < ARRIVED)
            peak = Peak(free, value, axes, lengths, scale, level and bool(bends[0] > 0))
            if peak.converged or leg == LEGS:
                break
            # On a saddle there is no slope to follow, so step off it.
            onward = free + 0.1 * factor[:, 0] if level else free
            free, higher, inverse = yield from self.ascend(onward, most // LEGS, factor @ factor.T)
            if not higher > value + 1e-9:
                break
        return peak

    def _curvature(self, free: Floats, spread: Floats) -> Generator[None, None, Floats]:
        """Central differences of the gradient, with steps small beside the spread and the position."""
        steps = np.clip(
            1e-3 * np.nan_to_num(spread), 1e-11 * np.abs(free) + 1e-150, 1e-4 * (1 + np.abs(free))
        )
        rows = np.zeros((free.size, free.size))
        for i, offset in compress(enumerate(np.diag(steps)), self._smooth):
            slopes: dict[int, Floats] = {}
            for side in (-1, 0, 1):
                if (side or not slopes) and (yield from self.height(free + side * offset)) > -np.inf:
                    slopes[side] = self._density.gradient.copy()
            if len(slopes) > 1:  # Beside a cliff, the difference is one-sided.
                rows[i] = (slopes[min(slopes)] - slopes[max(slopes)]) / (
                    steps[i] * (max(slopes) - min(slopes))
                )
        return np.where(np.isfinite(rows + rows.T), (rows + rows.T) / 2, 0.0)


@loop
def _bfgs(
    plan: Integers,
    position: Floats,
    height: Floats,
    slope: Floats,
    free: Floats,
    value: Floats,
    gradient: Floats,
    inverse: Floats,
    used: Integers,
    until: int,
) -> bool:
    """Iterates in place. False once it can get no higher."""
    size = free.size
    direction, change, image = np.empty(size), np.empty(size), np.empty(size)
    while used[0] < until:
        _multiply(inverse, gradient, direction)
        rise = _dot(direction, gradient)
        if not rise > 1e-7:
            return False
        length = _search(plan, position, height, slope, free, value[0], direction, rise, used)
        if length == 0.0:
            return False
        value[0] = height[0]
        for i in range(size):
            change[i] = gradient[i] - slope[i]
            free[i], gradient[i] = position[i], slope[i]
            direction[i] *= length
        bend = _dot(direction, change)
        if bend > 0:
            _multiply(inverse, change, image)
            weight = 1 + _dot(change, image) / bend
            for i in range(size):
                for j in range(size):
                    cross = image[i] * direction[j] + direction[i] * image[j]
                    inverse[i, j] += (weight * direction[i] * direction[j] - cross) / bend
    return True


@loop
def _search(
    plan: Integers,
    position: Floats,
    height: Floats,
    slope: Floats,
    free: Floats,
    value: float,
    direction: Floats,
    rise: float,
    used: Integers,
) -> float:
    """The length of a good step, with the density left evaluated there; 0 if none goes uphill."""
    # A long first step can land where a transform is saturated and nothing leads back.
    length = 1.0
    for i in range(free.size):
        length = min(length, (2 + abs(free[i])) / abs(direction[i]))
    short, long = 0.0, np.inf
    for attempt in range(LONGEST_SEARCH):
        for i in range(free.size):
            position[i] = free[i] + length * direction[i]
        run_plan(plan)
        used[0] += 1
        onward = _dot(direction, slope)
        if not (height[0] > value + 1e-4 * length * rise and np.isfinite(onward + height[0])):
            long = length
        elif onward > 0.9 * rise and attempt < 12:
            short = length
        else:
            return length
        if long == np.inf:
            length *= 3
        elif short == 0.0:
            length *= 0.3
        else:
            length = (short + long) / 2
    return 0.0


@loop
def _dot(a: Floats, b: Floats) -> float:
    total = 0.0
    for i in range(a.size):
        total += a[i] * b[i]
    return total


@loop
def _multiply(matrix: Floats, vector: Floats, out: Floats) -> None:
    for i in range(vector.size):
        out[i] = _dot(matrix[i], vector)
