"""The log-likelihood along one parameter or over two, for curves and contours. The others stay at `theta`."""

from collections.abc import Mapping

import numpy as np

from engine.arrays import Floats
from engine.posterior.protocol import Posterior

NUMBERS_AT_ONCE = 250_000
"""Evaluating a model takes several times the memory of its sets or its results."""

Span = tuple[float, float] | Floats
WINDOW_ERRORS, MARGIN = 4, 0.05
"""A plot shows so many standard errors on each side, and this share of its range more."""


def objective_values(posterior: Posterior, sets: Floats, with_prior: bool = False) -> Floats:
    """What an optimiser maximises, for many sets at once; minus infinity wherever there is no value."""
    prior = posterior.log_prior(sets)
    inside = prior > -np.inf
    values = np.full(len(sets), -np.inf)
    if inside.any():
        values[inside] = posterior.log_likelihood(sets[inside]) + (prior[inside] if with_prior else 0.0)
    return np.where(np.isfinite(values), values, -np.inf)


def window(
    posterior: Posterior, centre: Floats, covariance: Floats | None = None, points: Floats | None = None
) -> Floats:
    """(2, k): ranges within the bounds that show the peak about `centre`, and all of `points`."""
    reach = np.maximum(np.abs(centre), 1.0)
    if covariance is not None:
        variance = covariance.diagonal()
        reach = np.where(variance > 0, WINDOW_ERRORS * np.sqrt(np.abs(variance)), reach)
    shown = np.vstack([centre - reach, centre + reach, *(() if points is None else points)])
    shown = np.where(np.isfinite(shown), shown, centre)
    low, high = shown.min(axis=0), shown.max(axis=0)
    margin = MARGIN * (high - low)
    return np.array([low - margin, high + margin]).clip(posterior.lower, posterior.upper)


def grid(
    posterior: Posterior, theta: Floats, spans: Mapping[int, Span], size: int, with_prior: bool = False
) -> tuple[Floats, ...]:
    """The ticks of each parameter in `spans`, by position, and the log density at each crossing."""
    ticks = [np.linspace(span[0], span[1], size) for span in spans.values()]
    points = np.stack(np.meshgrid(*ticks, indexing="ij"), axis=-1).reshape(-1, len(spans))
    strips = []
    for some in np.array_split(points, min(size, 1 + len(points) * theta.size // NUMBERS_AT_ONCE)):
        sets = np.tile(theta, (len(some), 1))
        sets[:, list(spans)] = some
        strips.append(objective_values(posterior, sets, with_prior))
    return *ticks, np.concatenate(strips).reshape([size] * len(spans))
