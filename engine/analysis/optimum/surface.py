"""The log-likelihood along one parameter or over two, for curves and contours. The others stay at `theta`."""

import numpy as np

from engine.arrays import Floats
from engine.posterior.protocol import Posterior

NUMBERS_AT_ONCE = 250_000
"""Evaluating a model takes several times the memory of its sets or its results."""

Span = tuple[float, float] | Floats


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
    """(2, k): ranges within the bounds that show four standard errors about `centre`, and all of `points`."""
    reach = np.maximum(np.abs(centre), 1.0)
    if covariance is not None:
        variance = covariance.diagonal()
        reach = np.where(variance > 0, 4 * np.sqrt(np.abs(variance)), reach)
    shown = np.vstack([centre - reach, centre + reach, *(() if points is None else points)])
    shown = np.where(np.isfinite(shown), shown, centre)
    low, high = shown.min(axis=0), shown.max(axis=0)
    margin = 0.05 * (high - low)
    return np.array([low - margin, high + margin]).clip(posterior.lower, posterior.upper)


def curve(
    posterior: Posterior, theta: Floats, index: int, span: Span, size: int = 200, with_prior: bool = False
) -> tuple[Floats, Floats]:
    """Values of one parameter, and the height at each."""
    x = np.linspace(span[0], span[1], size)
    sets = np.tile(theta, (size, 1))
    sets[:, index] = x
    return x, objective_values(posterior, sets, with_prior)


def grid(
    posterior: Posterior,
    theta: Floats,
    across: int,
    up: int,
    span_across: Span,
    span_up: Span,
    size: int = 80,
    with_prior: bool = False,
) -> tuple[Floats, Floats, Floats]:
    """x, y and heights, where `heights[a, b]` is at `x[a]` and `y[b]`."""
    x = np.linspace(span_across[0], span_across[1], size)
    y = np.linspace(span_up[0], span_up[1], size)
    strips = []
    for some in np.array_split(x, min(size, 1 + size * size * theta.size // NUMBERS_AT_ONCE)):
        sets = np.tile(theta, (some.size * size, 1))
        sets[:, across], sets[:, up] = np.repeat(some, size), np.tile(y, some.size)
        strips.append(objective_values(posterior, sets, with_prior))
    return x, y, np.concatenate(strips).reshape(size, size)
