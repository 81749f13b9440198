"""The shape of a log-likelihood at one point, whatever the units of its parameters."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from engine.analysis.outcomes import Iterate
from engine.arrays import Booleans, Floats
from engine.posterior.protocol import Differentiable, Posterior

EPSILON = float(np.finfo(float).eps)
ROUNDING = 1e-14
"""An eigenvalue this small, in a matrix with a unit diagonal, is rounding error."""
BENT_UP = -1e-7
"""An eigenvalue below this marks a saddle. Hessians through an ODE are differences, good to about this."""
NEGLIGIBLE_GAIN = 1e-11
"""In the log density: what an optimiser need not go on for."""
NOISE_MARGIN = 10
"""A gain within so many times the rounding noise cannot be told from it."""


@dataclass(frozen=True)
class Spectrum:
    """The eigenvalues, smallest first, and eigenvectors of a symmetric matrix after dividing out `scale`."""

    scale: Floats
    values: Floats
    vectors: Floats
    floor: float = ROUNDING
    """The share of the largest eigenvalue below which one is not known."""

    @classmethod
    def of_root(cls, root: Floats, scale: Floats) -> "Spectrum":
        """The spectrum of the inverse of `root @ root.T`, with twice the digits that the matrix keeps."""
        vectors, lengths, _ = np.linalg.svd(root * scale[:, None])
        return cls(scale, lengths**-2, vectors, ROUNDING**2)

    @classmethod
    def of(cls, matrix: Floats, scale: Floats | None = None) -> "Spectrum":
        scale = scale_of(matrix) if scale is None else scale
        return cls(scale, *np.linalg.eigh(np.fmin(np.fmax(matrix / scale / scale[:, None], -1e100), 1e100)))

    @property
    def lowest(self) -> float:
        return float(self.values.min(initial=np.inf))

    @property
    def sizes(self) -> Floats:
        """The eigenvalues made positive, so that a step taken with them goes uphill."""
        sizes = np.abs(self.values)
        return np.maximum(sizes, self.floor * (sizes.max(initial=0.0) or 1.0))

    @property
    def root(self) -> Floats:
        """A square root of the inverse, in the parameters' own units: axes one standard error long."""
        return np.asarray(self.vectors / self.scale[:, None] / np.sqrt(self.sizes))

    def direction(self, index: int) -> Floats:
        """An eigenvector, in the parameters' own units."""
        return self.vectors[:, index] / self.scale

    def distance(self, gradient: Floats) -> float:
        """How far the peak of the quadratic is, in standard errors."""
        along = (gradient / self.scale) @ self.vectors
        return float(np.hypot.reduce(along / np.sqrt(self.sizes), initial=0.0))

    def step(self, gradient: Floats, radius: float = np.inf) -> Floats:
        """The best step on the quadratic with a scaled length of about `radius` or less (Moré 1978)."""
        along, sizes = (gradient / self.scale) @ self.vectors, self.sizes
        step = along / sizes
        for _ in range(30):
            length = np.hypot.reduce(step, initial=0.0)
            if not length > 1.01 * radius:
                break
            sizes = sizes + (length / radius - 1) / np.sum((step / length) ** 2 / sizes)
            step = along / sizes
        return np.asarray(self.vectors @ step / self.scale)


def scale_of(matrix: Floats) -> Floats:
    """The scale that gives the matrix a unit diagonal."""
    scale = np.sqrt(np.abs(matrix.diagonal()))
    return np.where(scale > 1e-140, scale, 1.0)


def part(matrix: Floats, kept: Booleans) -> Floats:
    return matrix if kept.all() else matrix[kept][:, kept]


def finite_spectrum(matrix: Floats, kept: Booleans) -> Spectrum | None:
    """The spectrum of the `kept` rows and columns; None unless they are finite."""
    block = part(matrix, kept)
    return Spectrum.of(block) if np.isfinite(block).all() else None


def held_by_bounds(
    theta: Floats,
    gradient: Floats,
    matrix: Floats,
    lower: Floats,
    upper: Floats,
    gain: float = NEGLIGIBLE_GAIN,
) -> Booleans:
    """Which parameters press on a bound, or are so near that reaching it would add less than `gain`.

    Near is enough because a model may have no value on the bound itself, as with a dispersion of 0.
    """
    room = np.where(gradient > 0, upper - theta, theta - lower)
    near = room < 1e-5 * (1 + np.abs(theta))
    pressing = near & (room * np.abs(matrix.diagonal()) < np.abs(gradient))
    return np.asarray((room == 0) | (pressing & (room * np.abs(gradient) < gain)))


def is_drowned(distance: float, log_density: Callable[[Floats], float], point: Iterate) -> bool:
    """Whether what could still be gained, `distance` standard errors from the peak, is lost in rounding."""
    return distance < 1 and distance**2 < NOISE_MARGIN * rounding_noise(log_density, point.theta, point.value)


def has_expected_information(posterior: Posterior, objective: Differentiable) -> bool:
    """Whether it is exact, or has the several rows a parameter that its estimate from scores needs."""
    return objective.exact_information or posterior.traits.rows > 3 * len(posterior.names)


def rounding_noise(log_density: Callable[[Floats], float], theta: Floats, value: float) -> float:
    """How much the value moves when the parameters change in their last digits. Takes 4 evaluations."""
    shifts = 8 * EPSILON * np.cos(np.outer(np.arange(1, 5), np.arange(1, theta.size + 1)) * 2.4)
    changes = np.abs([log_density(theta * (1 + shift)) - value for shift in shifts])
    return float(changes[np.isfinite(changes)].max(initial=0.0))


def positive_definite(matrix: Floats) -> Floats:
    spectrum = Spectrum.of(np.nan_to_num(matrix))
    root = spectrum.vectors * spectrum.scale[:, None]
    return np.asarray((root * spectrum.sizes) @ root.T)
