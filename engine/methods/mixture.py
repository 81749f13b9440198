"""Mixtures of normals in unconstrained space, as importance samplers propose from them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats

AT_ONCE = 8192
"""Points. More would only push the work out of the processor's cache."""
THIN = 1e5
"""An axis so many times thinner than the parameters' own spread keeps few digits in a covariance."""
LEAST_VARIANCE, LEAST_EIGENVALUE, THINNEST = 1e-280, 1e-14, THIN**-2.5
"""Floors that keep a singular covariance invertible; and the thinnest axis that rows themselves can show."""
LOG_FLOOR = -50.0
"""A term this far below the largest is lost in a sum, and underflow would be slow."""


@dataclass(frozen=True)
class Component:
    """`draws` points of the form `centre + factor @ z`, with z standard normal."""

    centre: Floats
    factor: Floats
    inverse: Floats
    log_scale: float
    """The log of `draws` times the density at the centre."""
    draws: int

    def draw(self, rng: np.random.Generator) -> Floats:
        return self.centre + rng.standard_normal((self.draws, self.centre.size)) @ self.factor.T

    def log_intensity(self, columns: Floats) -> Floats:
        """The log of `draws` times the density, at points given as (k, n)."""
        z = self.inverse @ (columns - self.centre[:, None])
        return np.asarray(self.log_scale - 0.5 * np.einsum("ij,ij->j", z, z))


def square_root(covariance: Floats) -> tuple[Floats, Floats]:
    """A factor and its inverse. Working on correlations copes with any units, and with a singular matrix."""
    sd = np.sqrt(np.maximum(covariance.diagonal(), LEAST_VARIANCE))
    values, axes = np.linalg.eigh(covariance / np.outer(sd, sd))
    lengths = np.sqrt(np.maximum(values, LEAST_EIGENVALUE))
    return axes * lengths * sd[:, None], (axes / lengths).T / sd


def component(centre: Floats, covariance: Floats, draws: int) -> Component:
    return with_factor(centre, *square_root(covariance), draws)


def spanning(centre: Floats, rows: Floats, draws: int) -> Component:
    """A component with the covariance `rows.T @ rows`. Axes that this would lose come from the rows."""
    covariance = rows.T @ rows
    factor, inverse = square_root(covariance)
    sd = np.sqrt(covariance.diagonal())
    if len(rows) >= centre.size and sd.all() and np.abs(inverse * sd).max() > THIN:
        _, lengths, axes = np.linalg.svd(rows / sd, full_matrices=False)
        if lengths[-1] > THINNEST:
            factor, inverse = axes.T * lengths * sd[:, None], axes / lengths[:, None] / sd
    return with_factor(centre, factor, inverse, draws)


def with_factor(centre: Floats, factor: Floats, inverse: Floats, draws: int) -> Component:
    log_volume = np.linalg.slogdet(factor)[1] + 0.5 * centre.size * np.log(2 * np.pi)
    return Component(centre, factor, inverse, float(np.log(draws) - log_volume), draws)


def add_components(log_intensity: Floats, components: Sequence[Component], points: Floats) -> Floats:
    """The log of the intensity at `points` once that of each component is added."""
    if len(points) > AT_ONCE:
        parts = [slice(first, first + AT_ONCE) for first in range(0, len(points), AT_ONCE)]
        return np.concatenate(
            [add_components(log_intensity[part], components, points[part]) for part in parts]
        )
    columns = np.ascontiguousarray(points.T)
    terms = np.array([log_intensity, *(part.log_intensity(columns) for part in components)])
    top = terms.max(axis=0)
    terms -= top
    # Several times faster than np.logaddexp.
    np.exp(np.maximum(terms, LOG_FLOOR, out=terms), out=terms)
    return np.asarray(top + np.log(terms.sum(axis=0)))
