"""Arithmetic on importance weights. `weights` always sum to 1, or are all zero if no draw has any."""

import numpy as np

from engine.analysis.quantiles import stepped_quantiles
from engine.arrays import Booleans, Floats, Integers

CHECKED_QUANTILES = np.array([0.05, 0.5, 0.95])
FLATTEST = 1e-30
NEGLIGIBLE, LOG_FLOOR = 1e-100, -240.0
"""A weight that counts as 0 beside the largest, and a log below that. Subnormal numbers are very slow."""


def log_sum_exp(logs: Floats) -> Floats:
    """The log of the sum of the exponentials, over the first axis."""
    top = np.nan_to_num(logs.max(axis=0, initial=-np.inf), neginf=0.0)
    with np.errstate(divide="ignore"):
        return np.asarray(top + np.log(np.exp(logs - top).sum(axis=0)))


def normalise(log_weights: Floats) -> Floats:
    """Weights that sum to 1. A failed run, whose log-weight is NaN, gets a weight of zero."""
    logs = np.where(np.isfinite(log_weights), log_weights, -np.inf)
    top = logs.max(initial=-np.inf)
    if top == -np.inf:
        return np.zeros(logs.size)
    logs -= top
    weights: Floats = np.exp(np.maximum(logs, LOG_FLOOR, out=logs), out=logs)
    weights *= weights >= NEGLIGIBLE
    return weights / float(weights.sum())


def has_weight(weights: Floats) -> Booleans:
    """Which weights would not be lost in rounding beside the largest."""
    return np.asarray(weights > 1e-16 * weights.max(initial=0.0))


def weighted_ess(weights: Floats) -> float:
    squares = float(weights @ weights)
    return 1 / squares if squares > 0 else 0.0


def tempered(log_weights: Floats, ess: float, factor: float = 0.5) -> Floats:
    """The weights, raised to powers of `factor` until they have this ESS or are as even as they can be."""
    power = 1.0
    while weighted_ess(weights := normalise(power * log_weights)) < ess and power > FLATTEST:
        power *= factor
    return weights


def moments(points: Floats, weights: Floats) -> tuple[Floats, Floats]:
    """The weighted mean and covariance."""
    mean = weights @ points
    deviations = points - mean
    return mean, (deviations.T * weights) @ deviations


def systematic(weights: Floats, rows: int, offset: float = 0.5) -> Integers:
    """The draws at evenly spaced points of the cumulative weight: each comes within 1 of its due count."""
    cumulative = np.cumsum(weights)
    marks: Floats = (np.arange(rows) + offset) / rows * cumulative[-1]
    return np.searchsorted(cumulative, marks, side="right")


def resample(weights: Floats, rows: int, rng: np.random.Generator) -> Integers:
    """Low-variance resampling with replacement, in random order."""
    return rng.permutation(systematic(weights, rows, rng.random()))


def quantiles(values: Floats, weights: Floats, probabilities: Floats) -> Floats:
    if weights.min() == weights.max():
        return stepped_quantiles(values, probabilities)
    return np.asarray(np.quantile(values, probabilities, weights=weights, method="inverted_cdf"))


def quantile_ess(values: Floats, weights: Floats) -> float:
    """How many independent draws would fix the 5%, 50% and 95% quantiles as well, at most the ESS.

    The variance of a weighted proportion p is the sum of w^2 (indicator - p)^2 (Owen 2013, section 9.2).
    """
    p, squares = CHECKED_QUANTILES, weights**2
    below = np.array([squares @ (values <= cut) for cut in quantiles(values, weights, p)])
    variances = below * (1 - p) ** 2 + (squares.sum() - below) * p**2
    if values.min() == values.max():
        return weighted_ess(weights)
    return min(weighted_ess(weights), float(np.min(p * (1 - p) / variances)))
