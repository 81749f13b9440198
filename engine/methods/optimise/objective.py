"""What an optimiser walks on: the objective within its bounds, with a count of the model runs."""

from copy import copy

import numpy as np

from engine.analysis.optimum.curvature import has_expected_information, positive_definite
from engine.analysis.optimum.surface import heights
from engine.arrays import Booleans, Floats
from engine.posterior.protocol import Posterior


class Landscape:
    def __init__(self, posterior: Posterior, with_prior: bool) -> None:
        self.posterior = posterior
        self.with_prior = with_prior
        self.objective = posterior.objective(with_prior)
        self.lower = posterior.lower.copy()
        self.upper = posterior.upper.copy()
        self._count = [0]
        self.hurried = False
        """Whether Newton's method may do without the Hessian until it is near a peak."""
        self.rivals = np.empty((0, self.lower.size))
        """Sets on other hills, from which a profile also climbs."""

    @property
    def evaluations(self) -> int:
        return self._count[0]

    @evaluations.setter
    def evaluations(self, count: int) -> None:
        self._count[0] = count

    @property
    def blur(self) -> float:
        """A gain in the value that may be only the error of solving the dynamics."""
        return 1e-8 if self.posterior.traits.is_solved else 0.0

    def hold(self, index: int, value: float) -> None:
        """Fixes one parameter, as a profile does."""
        self.lower[index] = self.upper[index] = value

    def holding(self, theta: Floats, held: Booleans) -> "Landscape":
        """A view with more parameters fixed, whose model runs are counted here too."""
        view = copy(self)
        view.lower, view.upper = np.where(held, theta, self.lower), np.where(held, theta, self.upper)
        return view

    def release(self, index: int) -> None:
        self.lower[index], self.upper[index] = self.posterior.lower[index], self.posterior.upper[index]

    def value(self, theta: Floats) -> float:
        """Minus infinity for a failed run too."""
        self.evaluations += 1
        value = self.objective.value(theta)
        return value if np.isfinite(value) else -np.inf

    def values(self, sets: Floats) -> Floats:
        self.evaluations += len(sets)
        return heights(self.posterior, sets, self.with_prior)

    def gradient(self, theta: Floats) -> tuple[float, Floats]:
        self.evaluations += self.posterior.traits.runs_per_gradient
        return self.objective.gradient(theta)

    def observed(self, theta: Floats) -> Floats:
        if self.posterior.traits.is_costly:
            self.evaluations += 2 * theta.size * self.posterior.traits.runs_per_gradient
        return -self.objective.hessian(theta)

    def expected(self, theta: Floats, roughly: bool = False) -> Floats:
        if has_expected_information(self.posterior, self.objective):
            return self.objective.information(theta, roughly)
        return positive_definite(self.observed(theta))

    def retuned(self, theta: Floats, gradient: Floats) -> Floats | None:
        """`theta` with any error sd that is out by a wide margin moved to its best value; None if none is.

        A normal's sd has the score n (v - sd^2) / sd^3, where v is the mean squared residual.
        """
        rows = self.posterior.shape.error_rows
        ratio = np.where(rows > 0, 1 + gradient * theta / rows, 1.0)
        ratio = np.where((ratio < 0.5) | (ratio > 2), np.maximum(ratio, 1e-8), 1.0)
        trial = np.clip(theta * np.sqrt(ratio), self.lower, self.upper)
        return trial if (trial != theta).any() and np.isfinite(trial).all() else None
