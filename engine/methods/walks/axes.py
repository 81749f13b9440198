"""The axes along which a walk's steps are standardised, from a normal approximation to the posterior."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import casadi as ca
import numpy as np
from casadi import SX

from engine.arrays import Floats, Integers
from engine.compiler.graphs import function_of, stack
from engine.compiler.lanes import lane_kernel
from engine.compiler.machine import Kernel
from engine.distributions.special import inv_logit
from engine.methods.walks.bends import Bends
from engine.posterior.protocol import Posterior
from engine.posterior.transform import bounded
from engine.posterior.unconstrained import unconstrain, unconstrained_log_prior

DIFFERENCE = 1e-3
"""The step, in unconstrained space, for the derivatives of the priors."""
LEAST_CURVATURE = 1e-10
"""Of a matrix with a unit diagonal. It keeps parameters that nothing identifies from dividing by 0."""


@dataclass(frozen=True, eq=False)
class WalkAxes:
    """Along its axis, a step w has the log-likelihood `pull * w - precision * w^2 / 2`.

    There are as many axes as knots, in the order of the walks. The other parameters are integrated out.
    """

    shapes: Floats
    """(axes, knots): how far the knots move from the first value, for a unit step along each axis."""
    precisions: Floats
    pulls: Floats
    cross: Floats
    """(axes, axes): what a unit step adds to the pulls of later walks."""
    shifts: Floats
    """(axes, other parameters): how far those move to make up for a unit step. No walk's sd moves."""
    offsets: Floats
    """How far they move with no step."""
    bends: Bends
    """Of the standardised coordinates. They are found last, at the mode."""


class WalkArguments:
    """Each walk's first value and log sd, as functions of the other parameters in unconstrained space."""

    def __init__(self, posterior: Posterior) -> None:
        walks = posterior.shape.walks
        self.others = walks[0].knots.start
        self.bounds: Integers = np.array([0, *(walk.knots.stop - self.others for walk in walks)], np.int64)
        """Each walk's knots, among all the knots, lie between two of these."""
        self.walk_of_knot = np.repeat(np.arange(len(walks)), np.diff(self.bounds))
        self.parents: Integers = np.unique(np.concatenate([walk.parents for walk in walks]))
        self._points = points = SX.sym("point", len(self.parents))
        values = {
            slot: bounded(point, posterior.lower[slot], posterior.upper[slot], ca.exp, inv_logit)
            for slot, point in zip(self.parents, ca.vertsplit(points), strict=True)
        }
        pairs = [walk.arguments(stack(values[slot] for slot in walk.parents)) for walk in walks]
        both = stack(each for first, sd in pairs for each in (first, ca.log(sd)))
        self._outputs = stack([both, ca.vec(ca.jacobian(both, points).T)])
        self._values, self._slopes = (
            function_of([points], [each]) for each in (both, ca.jacobian(both, points))
        )
        self.behind_sds: Integers = np.concatenate([walk.behind_sd for walk in walks])

    def at(self, points: Floats) -> tuple[Floats, Floats]:
        """(n, knots) twice: the first value and the log sd of each knot's walk."""
        given = points[:, self.parents].T
        values = np.array(self._values(given if given.size else 0)).T
        values = np.broadcast_to(values, (len(points), values.shape[1]))
        return values[:, 2 * self.walk_of_knot], values[:, 2 * self.walk_of_knot + 1]

    def slopes_of_first(self, point: Floats) -> Floats:
        """(knots, parents)."""
        return np.array(self._slopes(point[self.parents]))[2 * self.walk_of_knot]

    def steps(self, points: Floats) -> Floats:
        """(n, knots): each knot less the one before it."""
        knots, firsts = points[:, self.others :], self.bounds[:-1]
        before = np.roll(knots, 1, axis=1)
        before[:, firsts] = self.at(points)[0][:, firsts]
        return knots - before

    @cached_property
    def kernel(self) -> Kernel:
        """Its memory has the parents; each walk's first value and log sd; and then the gradient of each."""
        return lane_kernel(self._points, dict(enumerate(ca.vertsplit(self._outputs), len(self.parents))), 1)


def axes_at(posterior: Posterior, arguments: WalkArguments, theta: Floats) -> tuple[WalkAxes, Floats]:
    """The axes for the curvature at a set, and a guess at the posterior's covariance in their coordinates."""
    point, others = unconstrain(posterior, theta), arguments.others
    steps, prior_precisions = arguments.steps(point[None])[0], np.exp(-2 * arguments.at(point[None])[1][0])
    sums = np.tri(steps.size) * np.equal.outer(arguments.walk_of_knot, arguments.walk_of_knot)
    gradient, curvature = _derivatives(posterior, arguments, theta, sums)

    free, own = np.setdiff1d(np.arange(others), arguments.behind_sds), slice(others, None)
    covariance = np.eye(point.size)
    covariance[np.ix_(free, free)] = inverse = _inverse(curvature[np.ix_(free, free)])
    shifts = np.zeros((steps.size, others))
    shifts[:, free] = -curvature[own, free] @ inverse
    curvature = curvature[own, own] + shifts @ curvature[:others, own]
    pulls = gradient[own] + shifts @ gradient[:others] + curvature @ steps

    # From the last walk to the first, each is described given those before it, and then integrated out.
    turn, cross, precisions = np.zeros(curvature.shape), np.zeros(curvature.shape), np.zeros(steps.size)
    for first, end in reversed(list(pairwise(arguments.bounds))):
        walk, before = slice(first, end), slice(first)
        values, turn[walk, walk] = np.linalg.eigh(curvature[walk, walk])
        precisions[walk], pulls[walk] = np.abs(values), pulls[walk] @ turn[walk, walk]
        cross[before, walk] = -curvature[before, walk] @ turn[walk, walk]
        absorbed = cross[before, walk] / (precisions[walk] + prior_precisions[walk])
        pulls[before] += absorbed @ pulls[walk]
        curvature[before, before] -= absorbed @ cross[before, walk].T
    shapes = (sums @ turn).T
    return WalkAxes(
        shapes, precisions, pulls, turn.T @ cross, turn.T @ shifts, -steps @ shifts, Bends.none(point.size)
    ), covariance


def _derivatives(
    posterior: Posterior, arguments: WalkArguments, theta: Floats, sums: Floats
) -> tuple[Floats, Floats]:
    """The gradient and curvature, in the other parameters and the steps, of all but the walks' own priors."""
    point, others, objective = unconstrain(posterior, theta), arguments.others, posterior.objective()
    change = np.diag(posterior.transform.slope(point))
    change[others:, others:], change[others:, arguments.parents] = sums, arguments.slopes_of_first(point)
    with np.errstate(all="ignore"):
        gradient = objective.gradient(theta)[1] @ change
        curvature = change.T @ objective.information(theta, roughly=True) @ change
        if not np.isfinite(curvature + gradient).all():
            gradient, curvature = np.zeros(point.size), np.zeros(change.shape)
        moved = point + DIFFERENCE * np.vstack([sign * np.eye(others, point.size) for sign in (-1, 0, 1)])
        moved[:, others:] += arguments.at(moved)[0] - arguments.at(point[None])[0]
        logs = unconstrained_log_prior(posterior, posterior.transform.constrain(moved), moved)
        below, here, above = logs.reshape(3, others)
        is_inside = np.isfinite(below + above)
        gradient[:others] += np.where(is_inside, above - below, 0) / (2 * DIFFERENCE)
        curvature[range(others), range(others)] += (
            np.where(is_inside, abs(2 * here - above - below), 0) / DIFFERENCE**2
        )
    return gradient, curvature


def _inverse(curvature: Floats) -> Floats:
    """That of the nearest positive matrix."""
    sizes = np.sqrt(np.abs(curvature.diagonal()))
    scales = np.outer(*[np.where(sizes > 0, sizes, 1)] * 2)
    values, turn = np.linalg.eigh(curvature / scales)
    return np.asarray(turn / np.where(np.abs(values) > LEAST_CURVATURE, np.abs(values), 1) @ turn.T / scales)
