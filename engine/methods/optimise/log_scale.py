"""An objective seen on the log scale of its positive parameters.

Where the data fix only a product or a ratio of rates, the likelihood has a curved ridge along which Newton's
method crawls. On the log scale that ridge is straight.
"""

import numpy as np

from engine.analysis.outcomes import Iterate
from engine.arrays import Booleans, Floats
from engine.methods.optimise.objective import BoundedObjective


class LogScaleObjective(BoundedObjective):
    def __init__(self, plain: BoundedObjective, logged: Booleans) -> None:
        super().__init__(plain.posterior, plain.with_prior)
        self._plain = plain
        self._logged, self.avoids_hessians = logged, plain.avoids_hessians
        self.lower, self.upper = self.point_of(plain.lower), self.point_of(plain.upper)

    @staticmethod
    def suits(plain: BoundedObjective, theta: Floats) -> Booleans:
        """Which parameters can be logged: those that are positive and not held."""
        return np.asarray((plain.lower >= 0) & (plain.lower < plain.upper) & (theta > 0))

    def plain_iterate(self, point: Iterate) -> Iterate:
        gradient = None if point.gradient is None else point.gradient / self._slopes(point.theta)
        theta = self.theta_of(point.theta)
        return Iterate(theta=theta, value=point.value, gradient=gradient, safeguarded=True)

    def point_of(self, theta: Floats) -> Floats:
        with np.errstate(all="ignore"):
            return np.where(self._logged, np.log(theta), theta)

    def theta_of(self, point: Floats) -> Floats:
        with np.errstate(over="ignore"):
            return np.where(self._logged, np.exp(point), point).clip(self._plain.lower, self._plain.upper)

    def value(self, theta: Floats) -> float:
        return self._plain.value(self.theta_of(theta))

    def gradient(self, theta: Floats) -> tuple[float, Floats]:
        value, gradient = self._plain.gradient(self.theta_of(theta))
        return value, gradient * self._slopes(theta)

    def observed(self, theta: Floats) -> Floats:
        slopes, extra = self._slopes(theta), np.where(self._logged, self.gradient(theta)[1], 0)
        matrix = self._plain.observed(self.theta_of(theta))
        return np.asarray(matrix * np.outer(slopes, slopes) - np.diag(extra))

    def expected(self, theta: Floats, roughly: bool = False) -> Floats:
        slopes = self._slopes(theta)
        return self._plain.expected(self.theta_of(theta), roughly) * np.outer(slopes, slopes)

    def with_best_error_sds(self, theta: Floats, gradient: Floats) -> None:
        """Nothing: on the log scale an error sd needs no help."""

    def _slopes(self, point: Floats) -> Floats:
        return np.where(self._logged, self.theta_of(point), 1.0)
