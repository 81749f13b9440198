"""What an optimiser maximises: the objective within its bounds, with a count of the model runs."""

from collections.abc import Generator
from copy import copy

import numpy as np

from engine.analysis.optimum.curvature import has_expected_information, positive_definite
from engine.analysis.optimum.surface import objective_values
from engine.arrays import Booleans, Floats
from engine.methods.batches import pausing_map
from engine.posterior.protocol import Posterior

SOLVER_NOISE = 1e-8
"""Of a log-likelihood that is solved to the optimisers' tolerance."""
FAR_VARIANCE, LEAST_VARIANCE = 2, 1e-8
"""An error variance is reset if it is out by the first factor, but a perfect fit must not make it 0."""


class BoundedObjective:
    def __init__(self, posterior: Posterior, with_prior: bool) -> None:
        self.posterior = posterior
        self.with_prior = with_prior
        self.traits, self.shape = posterior.traits, posterior.shape
        self.function = posterior.objective(with_prior)
        self.lower = posterior.lower.copy()
        self.upper = posterior.upper.copy()
        self._count = [0]
        self.avoids_hessians = False
        """Whether Newton's method may do without the Hessian until it is near an optimum."""
        self.rivals = np.empty((0, self.lower.size))
        """Sets on other hills, from which a profile also searches."""

    @property
    def evaluations(self) -> int:
        return self._count[0]

    @evaluations.setter
    def evaluations(self, count: int) -> None:
        self._count[0] = count

    @property
    def solver_noise(self) -> float:
        """A gain in the value that may be only the error of solving the dynamics."""
        return SOLVER_NOISE if self.traits.is_solved else 0.0

    def clip(self, sets: Floats) -> Floats:
        return np.clip(sets, self.lower, self.upper)

    def hold(self, index: int, value: float) -> None:
        """Fixes one parameter, as a profile does."""
        self.lower[index] = self.upper[index] = value

    def holding(self, theta: Floats, held: Booleans) -> "BoundedObjective":
        """A view with more parameters fixed, whose model runs are counted here too."""
        view = copy(self)
        view.lower, view.upper = np.where(held, theta, self.lower), np.where(held, theta, self.upper)
        return view

    def release(self, index: int) -> None:
        self.lower[index], self.upper[index] = self.posterior.lower[index], self.posterior.upper[index]

    def value(self, theta: Floats) -> float:
        """Minus infinity for a failed run too."""
        self.evaluations += 1
        value = self.function.value(theta)
        return value if np.isfinite(value) else -np.inf

    def values(self, sets: Floats) -> Floats:
        self.evaluations += len(sets)
        return objective_values(self.posterior, sets, self.with_prior)

    def values_in_slices(self, sets: Floats) -> Generator[None, None, Floats]:
        return pausing_map(self.values, sets)

    def gradient(self, theta: Floats) -> tuple[float, Floats]:
        self.evaluations += self.traits.runs_per_gradient
        return self.function.gradient(theta)

    def observed(self, theta: Floats) -> Floats:
        if self.traits.is_costly:
            self.evaluations += 2 * theta.size * self.traits.runs_per_gradient
        return -self.function.hessian(theta)

    def expected(self, theta: Floats, roughly: bool = False) -> Floats:
        if has_expected_information(self.posterior, self.function):
            return self.function.information(theta, roughly)
        return positive_definite(self.observed(theta))

    def with_best_error_sds(self, theta: Floats, gradient: Floats) -> Floats | None:
        """`theta` with any error sd that is out by a wide margin moved to its best value; None if none is.

        A normal's sd has the score n (v - sd^2) / sd^3, where v is the mean squared residual.
        """
        rows = self.shape.error_rows
        ratio = np.where(rows > 0, 1 + gradient * theta / rows, 1.0)
        is_far = (ratio < 1 / FAR_VARIANCE) | (ratio > FAR_VARIANCE)
        ratio = np.where(is_far, np.maximum(ratio, LEAST_VARIANCE), 1.0)
        trial = self.clip(theta * np.sqrt(ratio))
        return trial if (trial != theta).any() and np.isfinite(trial).all() else None
