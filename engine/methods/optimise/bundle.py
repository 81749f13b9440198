"""The search for an optimum that lies on a kink of the likelihood, or on an edge where the likelihood ends.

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
from engine.methods.optimise.local_search import LocalSearch
from engine.methods.optimise.messages import Stop
from engine.methods.optimise.objective import BoundedObjective
from engine.methods.optimise.steps import ENOUGH_GAIN

LEAST_GAIN = 1e-11
"""That of a step of a few millionths of a standard error."""
LEAST_DAMPING, SLIGHT_DAMPING = 1e-6, 1e-2
"""Added to a unit curvature. Only a step with slight damping can show that no gain is left."""
GOOD_GAIN, LESS_DAMPING, MORE_DAMPING = 0.7, 4, 10
"""A step that keeps this share of its promise lowers the damping; an impossible one raises it."""
POOR_PLANE, FAR_PLANE = 0.5, 10
"""A new plane that cuts off too little of the promise, or lies far above, calls for more damping."""
TRIES, TRIES_PER_PARAMETER = 40, 10
"""For one step. A corner can take a plane for each parameter to describe."""
WAY_BACK = 1e-4
"""The most that is given up for a start that is inside every edge."""
NO_CURVATURE = 1e-6
"""A parameter with this share of the curvature that its gradient suggests is scaled by the gradient."""
LOCALITY = 0.02
"""A tangent plane from d standard errors away counts as at least this times d^2 too high."""
CLEARANCE = 1e-11
"""In standard errors: how far inside an edge to stay, since the edge itself may be impossible."""
CORRECTIONS = 6
"""Of one step, for the curvature of the edges."""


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


class BundleMethod:
    """`LocalSearch.points` holds the bundle, a row for each plane: its point, gradient and value."""

    def __init__(self, objective: BoundedObjective, tolerance: float) -> None:
        self.objective = objective
        self._least_gain = max(LEAST_GAIN, tolerance**2)

    def begin(self, search: LocalSearch) -> LocalSearch:
        objective, theta = self.objective, search.last.theta
        # A probability may pass 1 by a rounding error, and the way back in would count against every step.
        inside = objective.clip(within_edges(objective.posterior, theta, objective.lower < objective.upper))
        theta = inside if objective.value(inside) > search.last.value - WAY_BACK else theta
        value, gradient = objective.gradient(theta)
        last = replace(search.last, theta=theta, value=value, gradient=gradient)
        points = np.array([[*theta, *gradient, value]])
        return replace(search, path=(*search.path[:-1], last), stop=None, points=points, radius=LEAST_DAMPING)

    def step(self, search: LocalSearch) -> LocalSearch:
        """The search's `radius` holds the damping. `CONVERGED` means that nothing binds after all."""
        free = self.objective.lower < self.objective.upper
        onward = self._step(search, free)
        jumps = self.objective.shape.roughness.jumps
        if onward.stop is Stop.STALLED and (free & jumps).any():  # No plane describes a jump.
            onward = self._step(search, free & ~jumps)
            return replace(onward, stop=Stop.CORNER) if onward.stop is Stop.CONVERGED else onward
        return onward

    def _step(self, search: LocalSearch, free: Booleans) -> LocalSearch:
        last, bundle, damping = search.last, search.points, search.radius
        assert last.gradient is not None and bundle is not None
        if not free.any():
            return replace(search, stop=Stop.CORNER)
        if not np.isfinite(bundle).all():
            return replace(search, stop=Stop.NO_DERIVATIVES)
        spectrum = self._metric(last.theta, last.gradient, free)
        axes = np.eye(free.size)[:, free]
        edges = nearest_edges(self.objective.posterior, last.theta, axes / spectrum.scale)
        least = self._least_gain + 1e-15 * abs(last.value) + self.objective.solver_noise
        for _ in range(TRIES + TRIES_PER_PARAMETER * free.sum()):
            damped = replace(spectrum, values=np.abs(spectrum.values) + damping)
            step = self._best_step(last, bundle, free, damped, edges)
            if step is not None and step.first_promised < least:
                if damping <= SLIGHT_DAMPING:
                    return replace(search, stop=Stop.CORNER if step.binding > 1 else Stop.CONVERGED)
                damping /= MORE_DAMPING**2
                continue
            value, gradient = -np.inf, last.gradient
            if step is not None and step.promised > step.first_promised / 4:
                value, gradient = self.objective.gradient(step.theta)
            if step is None or not np.isfinite(gradient + value).all():
                damping = MORE_DAMPING * max(damping, SLIGHT_DAMPING)
                continue
            recent = np.arange(len(bundle)) >= len(bundle) - 2 * free.sum()
            bundle = np.vstack([bundle[step.used | recent], [*step.theta, *gradient, value]])
            gain, move = value - last.value, step.theta - last.theta
            if gain > ENOUGH_GAIN * step.promised:
                there = Iterate(theta=step.theta, value=value, gradient=gradient, safeguarded=True)
                eased = damping / LESS_DAMPING if gain > GOOD_GAIN * step.promised else damping
                damping = max(eased, LEAST_DAMPING)
                return replace(search, path=(*search.path, there), points=bundle, radius=damping)
            excess = _excesses(last, bundle[-1:], free, spectrum)[0]
            if excess + gradient @ move > POOR_PLANE * step.promised or excess > FAR_PLANE * step.promised:
                damping = LESS_DAMPING * max(damping, SLIGHT_DAMPING / LESS_DAMPING**2)
        return replace(search, stop=Stop.STALLED)

    def _metric(self, theta: Floats, gradient: Floats, free: Booleans) -> Spectrum:
        """The Hessian's spectrum or, where kinks leave none, the information's."""
        objective = self.objective
        matrix = np.nan_to_num(part(objective.observed(theta), free), posinf=0.0, neginf=0.0)
        if Spectrum.of(matrix).lowest < -BENT_UP and objective.shape.roughness.kinks.any():
            matrix = np.nan_to_num(part(objective.expected(theta), free), posinf=0.0, neginf=0.0)
        scale = np.sqrt(np.abs(matrix.diagonal()))
        guess = np.maximum(np.abs(gradient), 1 / (1 + np.abs(theta)))[free]
        return Spectrum.of(positive_definite(matrix), np.where(scale > NO_CURVATURE * guess, scale, guess))

    def _best_step(
        self, last: Iterate, bundle: Floats, free: Booleans, metric: Spectrum, edges: tuple[Floats, ...]
    ) -> _Step | None:
        objective, theta, size = self.objective, last.theta, last.theta.size
        root = np.eye(size)[:, free] @ metric.root
        gradients, excesses = bundle[:, size:-1] @ root, _excesses(last, bundle, free, metric)
        which, room, normals = edges
        normals = normals @ (metric.root * metric.scale[:, None])
        clearance = CLEARANCE * np.linalg.norm(normals, axis=1)
        to_bounds = np.concatenate([theta - objective.lower, objective.upper - theta])
        bounded = np.isfinite(to_bounds) & np.tile(free, 2)
        rows = np.vstack([normals, np.vstack([root, -root])[bounded]])
        promises = []
        for _ in range(CORRECTIONS):
            solved = _solve(gradients, excesses, rows, np.concatenate([room - clearance, to_bounds[bounded]]))
            if solved is None:
                return None
            z, weights = solved
            promises.append(float(np.min(excesses + gradients @ z) - z @ z / 2))
            trial = objective.clip(theta + root @ z)
            pressed = np.zeros(2 * size, bool)
            pressed[bounded] = weights[len(bundle) + len(room) :] > 0
            trial = np.select(np.split(pressed, 2), [objective.lower, objective.upper], trial)
            # An edge that curves is met sooner than its tangent says.
            left = objective.shape.margins(trial[None])[0, which.astype(int)] if room.size else room
            if not (left < clearance / 2).any():
                break
            room = np.minimum(room, left - normals @ z)
        binding = int(np.count_nonzero(weights[: len(bundle) + len(room)]))
        return _Step(trial, promises[-1], promises[0], binding, weights[: len(bundle)] > 0)


def _excesses(last: Iterate, bundle: Floats, free: Booleans, metric: Spectrum) -> Floats:
    """How far each plane passes above the present point."""
    size = last.theta.size
    offsets = last.theta - bundle[:, :size]
    above = bundle[:, -1] + np.einsum("ij,ij->i", bundle[:, size:-1], offsets) - last.value
    distances = (offsets[:, free] * metric.scale @ metric.vectors) ** 2 @ metric.sizes
    return np.asarray(np.maximum(np.abs(above), LOCALITY * distances))


def _solve(
    gradients: Floats, excesses: Floats, normals: Floats, room: Floats
) -> tuple[Floats, Floats] | None:
    """The z that maximises `min(excesses + gradients @ z) - z @ z / 2` where `room + normals @ z >= 0`.

    Also returns the multipliers. With the minimum as one more unknown, which is drawn towards a far value,
    this is a least-distance problem, and so one of non-negative least squares.
    """
    from scipy.optimize import nnls

    unit = max(float(np.linalg.norm(gradients[excesses.argmin()])), 1e-30)
    far = 10.0
    planes = np.column_stack([gradients / unit, np.full(len(gradients), -far)])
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
