"""A posterior whose unconstrained space has standard normal coordinates in place of its walks' knots.

Knots that the data say little of form a funnel with the walk's sd, and standardised steps that the data pin
down form a curved ridge with it. Most walks have some of each. So the steps are turned to the axes of a
normal approximation to the likelihood, where each is independent, and are measured from their conditional
mean in conditional sds: a partial non-centring, axis by axis. The other parameters are measured from where
the steps put them. The change of coordinates is exact, so a poor approximation costs only speed.
"""

from dataclasses import replace
from itertools import pairwise
from typing import Any

import numpy as np

from engine.arrays import Floats
from engine.compiler.machine import Plan, Step
from engine.distributions.registry import DISTRIBUTIONS
from engine.methods.walks.axes import WalkArguments, WalkAxes
from engine.posterior.protocol import CompiledDensity, Posterior, Traits
from engine.posterior.transform import Transform

STARTING_SD = 0.2
"""Of the standardised steps at a search's starts. A rough walk is no likelier to lead to another mode."""


class WalkTransform(Transform):
    """`slope` is that of the bounds alone."""

    def __init__(self, posterior: Posterior, arguments: WalkArguments, axes: WalkAxes) -> None:
        super().__init__(posterior.lower, posterior.upper)
        self.arguments, self.axes = arguments, axes
        self._turn = np.hstack(
            [np.diff(each, prepend=0) for each in np.hsplit(axes.shapes, arguments.bounds[1:-1])]
        )

    def constrain(self, point: Floats) -> Floats:
        return super().constrain(self.plain(point))

    def unconstrain(self, sets: Floats) -> Floats:
        axes, others = self.axes, self.arguments.others
        points = super().unconstrain(sets).reshape(-1, np.shape(sets)[-1])
        with np.errstate(all="ignore"):
            steps, sds = self.arguments.steps(points) @ self._turn.T, self._sds(points)
            points[:, others:] = steps / sds - sds * (axes.pulls + steps @ axes.cross)
            points[:, :others] -= axes.offsets + steps @ axes.shifts
            return axes.bends.straightened(points).reshape(np.shape(sets))

    def log_jacobian(self, point: Floats) -> Floats:
        with np.errstate(all="ignore"):
            logs = np.log(self._sds(self.axes.bends.bent(point.reshape(-1, point.shape[-1])))).sum(axis=1)
        return np.asarray(super().log_jacobian(self.plain(point)) + logs.reshape(point.shape[:-1]))

    def plain(self, point: Floats) -> Floats:
        """The same points in the plain unconstrained space."""
        axes, others = self.axes, self.arguments.others
        with np.errstate(all="ignore"):
            points = axes.bends.bent(np.reshape(point, (-1, np.shape(point)[-1])))
            steps, sds = points[:, others:], self._sds(points)
            for first, end in pairwise(self.arguments.bounds):
                own = slice(first, end)
                pulls = axes.pulls[own] + steps[:, :first] @ axes.cross[:first, own]
                steps[:, own] = sds[:, own] * (steps[:, own] + sds[:, own] * pulls)
            points[:, :others] += axes.offsets + steps @ axes.shifts
            points[:, others:] = self.arguments.at(points)[0] + steps @ axes.shapes
        return points.reshape(np.shape(point))

    def _sds(self, points: Floats) -> Floats:
        return np.asarray((self.axes.precisions + np.exp(-2 * self.arguments.at(points)[1])) ** -0.5)


class WalkDensity:
    """The `CompiledDensity` of a `Standardised` posterior."""

    def __init__(self, plain: CompiledDensity, transform: WalkTransform, gradient: bool) -> None:
        from engine.methods.walks import change_of_coordinates as change

        self.position, self.value, self.gradient = plain.position.copy(), plain.value, plain.gradient
        arguments, axes = transform.arguments, transform.axes
        size, walks, parents = len(axes.pulls), len(arguments.bounds) - 1, len(arguments.parents)
        arrays, leaders = vars(axes) | vars(axes.bends), len(axes.bends.leaders)
        inward = Step.of(
            change.to_knots, change.ARGUMENTS, arguments.kernel,
            source=self.position, position=plain.position, value=self.value,
            gradient=self.gradient if gradient else 0,
            others=arguments.others, size=size, walks=walks, bounds=arguments.bounds,
            kernel=arguments.kernel.address, parents=arguments.parents, parent_count=parents,
            arguments=np.zeros(parents + 2 * walks * (1 + parents)),
            **{name: np.ascontiguousarray(value) for name, value in arrays.items() if name != "bends"},
            bent=np.zeros(self.position.size), leader_count=leaders, along=np.zeros(2 * leaders),
            transposed=np.ascontiguousarray(axes.shapes.T), scratch=np.zeros((3, size)),
        )  # fmt: skip
        self._plain, self._inward = plain, Plan([inward])
        self._outward = Plan([replace(inward, address=change.from_knots)])
        self.plan = np.concatenate([self._inward.addresses, plain.plan, self._outward.addresses])

    def evaluate(self) -> float:
        self._inward.run()
        self._plain.evaluate()
        self._outward.run()
        return float(self.value[0])


class Standardised:
    """A `Posterior` that differs from the plain one only in its unconstrained space and its starts."""

    def __init__(self, plain: Posterior, arguments: WalkArguments, axes: WalkAxes) -> None:
        self._plain, self.transform = plain, WalkTransform(plain, arguments, axes)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._plain, name)

    @property
    def traits(self) -> Traits:
        return replace(self._plain.traits, is_standardised=True)

    def density(self, gradient: bool) -> WalkDensity:
        return WalkDensity(self._plain.density(gradient), self.transform, gradient)

    def prior_quantile(self, unit: Floats) -> Floats:
        """Sets to start from. Their steps suit the data, as a walk drawn from its prior can go anywhere."""
        points, others = (
            self._plain.transform.unconstrain(self._plain.prior_quantile(unit)),
            self.transform.arguments.others,
        )
        points[:, others:] = DISTRIBUTIONS["normal"].quantile(
            unit[:, others:], np.array(0.0), np.array(STARTING_SD)
        )
        return self.transform.constrain(points)
