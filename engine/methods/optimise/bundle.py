"""Climbing to an optimum that lies on a kink of the likelihood, or on an edge where the likelihood ends.

There the gradient is not zero, so Newton's steps stall. This is a proximal bundle method: each
step maximises the lowest of the tangent planes seen nearby, less the usual quadratic, within the bounds and
the linearised edges. It has arrived when no step promises a gain.
"""

from dataclasses import dataclass, replace

import numpy as np

from engine.analysis.optimum.curvature import BENT_UP, Spectrum, part, positive_definite
from engine.analysis.optimum.edges import nearest_edges, within_edges
from engine.analysis.outcomes import Iterate
from engine.arrays import Booleans, Floats
from engine.methods.optimise.messages import Stop
from engine.methods.optimise.objective import Landscape
from engine.methods.optimise.trust_region import Climb

LEAST_GAIN = 1e-11
"""That of a step of a few millionths of a standard error."""
LEAST_DAMPING, SLIGHT_DAMPING = 1e-6, 1e-2
LOCALITY = 0.02
"""A tangent plane from d standard errors away counts as at least this times d^2 too high."""
CLEARANCE = 1e-11
"""In standard errors: how far inside an edge to stay, since the edge itself may be impossible."""
CORRECTIONS = 6


@dataclass(frozen=True)
class _Step:
    theta: Floats
    promised: float
    first_promised: float
    """Before any correction for the edges' curvature."""
    binding: int
    """How many tangent planes and edges shaped it."""
    used: Booleans
    """Which of the planes."""


class CornerClimber:
    """`Climb.points` holds the bundle, a row for each plane: its point, gradient and value."""

    def __init__(self, land: Landscape, tolerance: float) -> None:
        self.land = land
        self._least_gain = max(LEAST_GAIN, tolerance**2)

    def begin(self, climb: Climb) -> Climb:
        land, theta = self.land, climb.top.theta
        # A probability may pass 1 by a rounding error, and the way back in would count against every step.
        inside = np.clip(within_edges(land.posterior, theta, land.lower < land.upper), land.lower, land.upper)
        theta = inside if land.value(inside) > climb.top.value - 1e-4 else theta
        value, gradient = land.gradient(theta)
        top = replace(climb.top, theta=theta, value=value, gradient=gradient)
        points = np.array([[*theta, *gradient, value]])
        return replace(climb, path=(*climb.path[:-1], top), stop=None, points=points, radius=LEAST_DAMPING)

    def step(self, climb: Climb) -> Climb:
        """`Climb.radius` holds the damping. A stop of `CONVERGED` means that nothing binds after all."""
        free = self.land.lower < self.land.upper
        onward = self._step(climb, free)
        jumps = self.land.posterior.shape.roughness.jumps
        if onward.stop is Stop.STALLED and (free & jumps).any():  # No plane describes a jump.
            onward = self._step(climb, free & ~jumps)
            return replace(onward, stop=Stop.CORNER) if onward.stop is Stop.CONVERGED else onward
        return onward

    def _step(self, climb: Climb, free: Booleans) -> Climb:
        top, bundle, damping = climb.top, climb.points, climb.radius
        assert top.gradient is not None and bundle is not None
        if not free.any():
            return replace(climb, stop=Stop.CORNER)
        if not np.isfinite(bundle).all():
            return replace(climb, stop=Stop.NO_DERIVATIVES)
        spectrum = self._metric(top.theta, top.gradient, free)
        axes = np.eye(free.size)[:, free]
        edges = nearest_edges(self.land.posterior, top.theta, axes / spectrum.scale)
        least = self._least_gain + 1e-15 * abs(top.value) + self.land.blur
        for _ in range(40 + 10 * free.sum()):
            damped = replace(spectrum, values=np.abs(spectrum.values) + damping)
            step = self._best_step(top, bundle, free, damped, edges)
            if step is not None and step.first_promised < least:
                if damping <= SLIGHT_DAMPING:
                    return replace(climb, stop=Stop.CORNER if step.binding > 1 else Stop.CONVERGED)
                damping /= 100
                continue
            value, gradient = -np.inf, top.gradient
            if step is not None and step.promised > step.first_promised / 4:
                value, gradient = self.land.gradient(step.theta)
            if step is None or not np.isfinite(gradient + value).all():
                damping = 10 * max(damping, SLIGHT_DAMPING)
                continue
            recent = np.arange(len(bundle)) >= len(bundle) - 2 * free.sum()
            bundle = np.vstack([bundle[step.used | recent], [*step.theta, *gradient, value]])
            gain, move = value - top.value, step.theta - top.theta
            if gain > 0.1 * step.promised:
                there = Iterate(theta=step.theta, value=value, gradient=gradient, safeguarded=True)
                damping = max(damping / (4 if gain > 0.7 * step.promised else 1), LEAST_DAMPING)
                return replace(climb, path=(*climb.path, there), points=bundle, radius=damping)
            excess = _excesses(top, bundle[-1:], free, spectrum)[0]
            if excess + gradient @ move > 0.5 * step.promised or excess > 10 * step.promised:
                damping = 4 * max(damping, SLIGHT_DAMPING / 16)
        return replace(climb, stop=Stop.STALLED)

    def _metric(self, theta: Floats, gradient: Floats, free: Booleans) -> Spectrum:
        """The Hessian if it is a peak's. Least absolute deviations has none, but has an information."""
        land = self.land
        matrix = np.nan_to_num(part(land.observed(theta), free), posinf=0.0, neginf=0.0)
        if Spectrum.of(matrix).lowest < -BENT_UP and land.posterior.shape.roughness.kinks.any():
            matrix = np.nan_to_num(part(land.expected(theta), free), posinf=0.0, neginf=0.0)
        scale = np.sqrt(np.abs(matrix.diagonal()))
        guess = np.maximum(np.abs(gradient), 1 / (1 + np.abs(theta)))[free]
        return Spectrum.of(positive_definite(matrix), np.where(scale > 1e-6 * guess, scale, guess))

    def _best_step(
        self, top: Iterate, bundle: Floats, free: Booleans, metric: Spectrum, edges: tuple[Floats, ...]
    ) -> _Step | None:
        land, theta, size = self.land, top.theta, top.theta.size
        root = np.eye(size)[:, free] @ metric.root
        slopes, excesses = bundle[:, size:-1] @ root, _excesses(top, bundle, free, metric)
        which, room, normals = edges
        normals = normals @ (metric.root * metric.scale[:, None])
        clearance = CLEARANCE * np.linalg.norm(normals, axis=1)
        to_bounds = np.concatenate([theta - land.lower, land.upper - theta])
        bounded = np.isfinite(to_bounds) & np.tile(free, 2)
        rows = np.vstack([normals, np.vstack([root, -root])[bounded]])
        promises = []
        for _ in range(CORRECTIONS):
            solved = _solve(slopes, excesses, rows, np.concatenate([room - clearance, to_bounds[bounded]]))
            if solved is None:
                return None
            z, weights = solved
            promises.append(float(np.min(excesses + slopes @ z) - z @ z / 2))
            trial = np.clip(theta + root @ z, land.lower, land.upper)
            pressed = np.zeros(2 * size, bool)
            pressed[bounded] = weights[len(bundle) + len(room) :] > 0
            trial = np.where(pressed[:size], land.lower, np.where(pressed[size:], land.upper, trial))
            # An edge that curves is met sooner than its tangent says.
            left = land.posterior.shape.margins(trial[None])[0, which.astype(int)] if room.size else room
            if not (left < clearance / 2).any():
                break
            room = np.minimum(room, left - normals @ z)
        binding = int(np.count_nonzero(weights[: len(bundle) + len(room)]))
        return _Step(trial, promises[-1], promises[0], binding, weights[: len(bundle)] > 0)


def _excesses(top: Iterate, bundle: Floats, free: Booleans, metric: Spectrum) -> Floats:
    """How far each plane passes above the present point."""
    size = top.theta.size
    offsets = top.theta - bundle[:, :size]
    above = bundle[:, -1] + np.einsum("ij,ij->i", bundle[:, size:-1], offsets) - top.value
    distances = (offsets[:, free] * metric.scale @ metric.vectors) ** 2 @ metric.sizes
    return np.asarray(np.maximum(np.abs(above), LOCALITY * distances))


def _solve(slopes: Floats, excesses: Floats, normals: Floats, room: Floats) -> tuple[Floats, Floats] | None:
    """The z that maximises `min(excesses + slopes @ z) - z @ z / 2` where `room + normals @ z >= 0`.

    Also returns the multipliers. With the minimum as one more unknown, which is drawn towards a far value,
    this is a least-distance problem, and so one of non-negative least squares.
    """
    from scipy.optimize import nnls

    unit = max(float(np.linalg.norm(slopes[excesses.argmin()])), 1e-30)
    far = 10.0
    planes = np.column_stack([slopes / unit, np.full(len(slopes), -far)])
    rows = np.vstack([planes, np.column_stack([normals, np.zeros(len(room))])])
    needed = np.concatenate([far**2 - excesses / unit**2, -room / unit])
    system = np.column_stack([rows, needed / far])
    system /= np.linalg.norm(system, axis=1, keepdims=True) + 1e-300
    target = np.eye(system.shape[1])[-1]
    try:
        weights = nnls(system.T, target, maxiter=30 * len(system))[0]
    except (RuntimeError, ValueError):
        return None
    residual = weights @ system - target
    return (-far * unit * residual[:-2] / residual[-1], weights) if residual[-1] < -1e-12 else None
