"""A compiled BFGS ascent to a mode in unconstrained space, fast enough to be run from many starts.

Its line search is the weak Wolfe search of Lewis and Overton (2013, Mathematical Programming 141). The
Hessian then says whether it has arrived, since BFGS also stands still on saddles or with a poor matrix.
"""

from collections.abc import Generator
from dataclasses import dataclass
from itertools import compress
from time import perf_counter

import numpy as np

from engine.arrays import Floats, Integers
from engine.compiler.loops import loop, run_plan
from engine.methods.batches import Pace
from engine.methods.modes.density import CountedDensity
from engine.methods.optimise.bfgs_update import update_terms

MOST_EVALUATIONS, RESTARTS = 1000, 4
"""Of one ascent, and again of all its restarts from the Hessian."""
NO_RISE, NO_GAIN = 1e-7, 1e-9
"""A promised rise that ends an ascent, and a gain that ends its restarts."""
ARRIVED, OFF_SADDLE = 1e-2, 0.1
"""In standard deviations: the distance to a mode that counts as none, and a step off a saddle."""
FLAT, NO_CURVATURE = 1e6, 1e-200
"""A direction this many times longer than the parameters' own widths has no end that doubles can find."""
ARMIJO, WOLFE = 1e-4, 0.9
"""c1 and c2, as Nocedal and Wright (2006, section 3.1) advise for quasi-Newton steps."""
LONGEST_SEARCH, MOST_LENGTHENINGS, LONGER, SHORTER = 30, 12, 3, 0.3
"""A line search's most evaluations, those in which a step may still grow, and the factors that bracket it."""
LONGEST_MOVE = 2
"""Beyond a parameter's own size. A longer step can land where a transform is saturated, with no way back."""
DIFFERENCE, LEAST_DIFFERENCE, MOST_DIFFERENCE, TINY = 1e-3, 1e-11, 1e-4, 1e-150
"""A Hessian's steps as a share of the spread, and their limits as shares of the position."""


@dataclass(frozen=True)
class Summit:
    """Where a local search ended, and the curvature there."""

    point: Floats
    value: float
    axes: Floats
    """The principal directions of the curvature, in units of `scale`."""
    lengths: Floats
    scale: Floats
    """Each parameter's width when the others are held."""
    converged: bool
    """Whether this is a maximum: no gradient, and downhill in every direction."""


def principal_axes(curvature: Floats) -> tuple[Floats, Floats, Floats, bool]:
    """A `Summit`'s axes, lengths and scale, and whether the curvature is that of a maximum."""
    diagonal = np.abs(curvature.diagonal())
    scale = 1 / np.sqrt(np.where(diagonal > NO_CURVATURE, diagonal, 1))
    values, axes = np.linalg.eigh(curvature * np.outer(scale, scale))
    return axes, 1 / np.sqrt(np.maximum(np.abs(values), FLAT**-2)), scale, bool(values[0] > 0)


class BfgsAscent:
    """It holds any parameter in which the likelihood jumps, since a gradient does not see those steps."""

    def __init__(self, density: CountedDensity) -> None:
        self._density, self._smooth, self._pace = density, ~density.posterior.shape.roughness.jumps, Pace()

    def ascend(
        self, start: Floats, reach: float | Floats = 1.0, most: int = MOST_EVALUATIONS
    ) -> Generator[None, None, tuple[Floats, float, Floats]]:
        """Where BFGS stands after about `most` evaluations, the value there, and its inverse curvature.

        `reach` is the length of the first step, or the inverse curvature to begin with.
        """
        density, compiled, point = self._density, self._density.compiled, start.copy()
        value = np.array([(yield from density.value(point))])
        gradient = compiled.gradient.copy()
        steepest = max(1.0, float(np.abs(gradient).max()))
        inverse = reach if isinstance(reach, np.ndarray) else np.eye(point.size) * (reach / steepest)
        inverse = inverse * np.outer(self._smooth, self._smooth)
        kernel = (compiled.plan, compiled.position, compiled.value, compiled.gradient)
        last, going = min(density.evaluations + most, density.budget - LONGEST_SEARCH), value[0] > -np.inf
        while going and (before := density.evaluations) < last:
            began, until = perf_counter(), min(before + self._pace.size, last)
            going = _bfgs(kernel, point, value, gradient, inverse, density.used, until)
            self._pace.record(density.evaluations - before, perf_counter() - began)
            yield from density.pause()
        return point, float(value[0]), inverse

    def settle(self, point: Floats, inverse: Floats) -> Generator[None, None, Summit]:
        """Goes on from the end of an ascent, with the true curvature in place of BFGS's guess."""
        for restart in range(1, RESTARTS + 1):
            curvature = yield from self._curvature(point, np.sqrt(np.abs(inverse.diagonal())))
            curvature = np.where(np.outer(self._smooth, self._smooth), curvature, np.diag(~self._smooth))
            value = yield from self._density.value(point)
            axes, lengths, scale, is_concave = principal_axes(curvature)
            factor = axes * lengths * scale[:, None]
            level = bool(np.linalg.norm((self._density.compiled.gradient * self._smooth) @ factor) < ARRIVED)
            summit = Summit(point, value, axes, lengths, scale, level and is_concave)
            if summit.converged or restart == RESTARTS:
                break
            onward = point + OFF_SADDLE * factor[:, 0] if level else point
            most = MOST_EVALUATIONS // RESTARTS
            point, higher, inverse = yield from self.ascend(onward, factor @ factor.T, most)
            if not higher > value + NO_GAIN:
                break
        return summit

    def _curvature(self, point: Floats, spread: Floats) -> Generator[None, None, Floats]:
        """Central differences of the gradient; beside a cliff, one-sided ones."""
        least, most = LEAST_DIFFERENCE * np.abs(point) + TINY, MOST_DIFFERENCE * (1 + np.abs(point))
        steps = np.clip(DIFFERENCE * np.nan_to_num(spread), least, most)
        rows = np.zeros((point.size, point.size))
        for i, offset in compress(enumerate(np.diag(steps)), self._smooth):
            gradients: dict[int, Floats] = {}
            for side in (-1, 0, 1):
                moved = point + side * offset
                if (side or not gradients) and (yield from self._density.value(moved)) > -np.inf:
                    gradients[side] = self._density.compiled.gradient.copy()
            if len(gradients) > 1:
                low, high = min(gradients), max(gradients)
                rows[i] = (gradients[low] - gradients[high]) / (steps[i] * (high - low))
        return np.where(np.isfinite(rows + rows.T), (rows + rows.T) / 2, 0.0)


_Kernel = tuple[Integers, Floats, Floats, Floats]
"""A `CompiledDensity`'s plan, position, value and gradient."""

_update_terms = loop(update_terms)


@loop
def _bfgs(
    kernel: _Kernel,
    point: Floats,
    value: Floats,
    gradient: Floats,
    inverse: Floats,
    used: Integers,
    until: int,
) -> bool:
    """Iterates in place. False once it can get no higher."""
    _, new_point, new_value, new_gradient = kernel
    step, fall, image = np.empty(point.size), np.empty(point.size), np.empty(point.size)
    while used[0] < until:
        _multiply(inverse, gradient, step)
        rise = _dot(step, gradient)
        length = _line_search(kernel, point, value[0], step, rise, used) if rise > NO_RISE else 0.0
        if length == 0.0:
            return False
        value[0] = new_value[0]
        for i in range(point.size):
            step[i], fall[i] = length * step[i], gradient[i] - new_gradient[i]
            point[i], gradient[i] = new_point[i], new_gradient[i]
        _multiply(inverse, fall, image)
        seen, expected = _dot(fall, step), _dot(fall, image)
        if seen > 0 and expected > 0:
            p, q = _update_terms(step, image, seen, expected, True)
            for i in range(point.size):
                for j in range(point.size):
                    inverse[i, j] += p[i] * step[j] + q[i] * image[j]
    return True


@loop
def _line_search(
    kernel: _Kernel, point: Floats, value: float, direction: Floats, rise: float, used: Integers
) -> float:
    """The length of a good step, with the density left evaluated there; 0 if none goes uphill."""
    plan, new_point, new_value, new_gradient = kernel
    length, short, long = 1.0, 0.0, np.inf
    for i in range(point.size):
        length = min(length, (LONGEST_MOVE + abs(point[i])) / abs(direction[i]))
    for attempt in range(LONGEST_SEARCH):
        for i in range(point.size):
            new_point[i] = point[i] + length * direction[i]
        run_plan(plan)
        used[0] += 1
        onward = _dot(direction, new_gradient)
        if not (new_value[0] > value + ARMIJO * length * rise and np.isfinite(onward + new_value[0])):
            long = length
        elif onward > WOLFE * rise and attempt < MOST_LENGTHENINGS:
            short = length
        else:
            return length
        bracketed = length * SHORTER if short == 0.0 else (short + long) / 2
        length = length * LONGER if long == np.inf else bracketed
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
