"""The matrix that sets Newton's method, Fisher scoring and BFGS apart. trust_region.py is their one loop."""

from dataclasses import dataclass

import numpy as np

from engine.analysis.optimum.curvature import BENT_UP, Spectrum, finite_spectrum, held_by_bounds
from engine.analysis.outcomes import Iterate
from engine.arrays import Floats
from engine.methods.optimise.bfgs_update import updated_curvature
from engine.methods.optimise.objective import BoundedObjective

USUAL_ITERATIONS = 16
"""Newton's method or scoring that needs more is crawling."""
FLAT_SHARE = 1e-8
"""BFGS is damped only if a step shows next to no curvature, so that its path is the textbook's."""


class Curvature:
    """What a step takes minus the Hessian to be. This base is the expected information: Fisher scoring."""

    is_hessian = False
    is_learnt = False
    """Whether it is built from the steps so far, which must then all be its own."""
    radius_growth = 1
    """How many times the last step's radius the next may be trusted, once the full step has failed."""

    def at(
        self, objective: BoundedObjective, theta: Floats, gradient: Floats, before: Iterate | None
    ) -> Floats:
        """The matrix at a point that was reached from `before`, or at the start."""
        return objective.expected(theta)

    def stand_in(
        self, objective: BoundedObjective, theta: Floats, spectrum: Spectrum | None
    ) -> Floats | None:
        """Another matrix for this step, if the one with that spectrum would not lead uphill."""
        return None

    def usual_iterations(self, size: int) -> int:
        return USUAL_ITERATIONS


class Hessian(Curvature):
    """The observed information: Newton's method."""

    is_hessian = True

    def at(
        self, objective: BoundedObjective, theta: Floats, gradient: Floats, before: Iterate | None
    ) -> Floats:
        if objective.avoids_hessians:
            expected = objective.expected(theta, roughly=True)
            free = ~held_by_bounds(theta, gradient, expected, objective.lower, objective.upper)
            if (spectrum := finite_spectrum(expected, free)) and spectrum.distance(gradient[free]) > 1:
                return expected
        return objective.observed(theta)

    def stand_in(
        self, objective: BoundedObjective, theta: Floats, spectrum: Spectrum | None
    ) -> Floats | None:
        """The expected information where the surface bends upwards, since Newton's step seeks a saddle."""
        is_of_use = spectrum is None or (spectrum.lowest < BENT_UP and objective.function.quick_information)
        return objective.expected(theta) if is_of_use else None


@dataclass(frozen=True)
class Bfgs(Curvature):
    """Learnt from the changes in the gradient. A step says little of the next one's reach meanwhile."""

    from_identity: bool
    """Whether it starts from the identity, and not from the expected information."""
    is_learnt = True
    radius_growth = 64

    def at(
        self, objective: BoundedObjective, theta: Floats, gradient: Floats, before: Iterate | None
    ) -> Floats:
        if before is None:
            return np.eye(theta.size) if self.from_identity else objective.expected(theta)
        assert before.gradient is not None and before.curvature is not None
        fall = before.gradient - gradient
        return updated_curvature(before.curvature, theta - before.theta, fall, FLAT_SHARE)

    def usual_iterations(self, size: int) -> int:
        return 2 * USUAL_ITERATIONS + size
