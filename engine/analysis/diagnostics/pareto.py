"""Pareto-smoothed importance sampling (Vehtari, Simpson, Gelman, Yao and Gabry 2024).

Each row of an array is a sample of its own. The tests hold the results to ArviZ's.
"""

import numpy as np

from engine.analysis.diagnostics.weights import log_sum_exp
from engine.arrays import Floats

PARETO_LIMIT, NO_SD = 0.7, 0.5
"""Pareto k above which no practical sample settles a mean (Vehtari and others 2024), or no sd exists."""
FEWEST_WEIGHTS, _FEWEST_DRAWS = 25, 400
"""With fewer weights, or draws of a quantity, a tail is too short to fit."""
_DOMINANT = 0.05
"""Only a quantity with this share of its variance in one draw has its tail fitted."""
_ROWS_AT_ONCE = 32
_PRIOR_DRAWS, _PRIOR_SHAPE = 10, 0.5
"""The prior on the shape is worth so many draws at this value."""


def pareto_k(weights: Floats) -> float:
    """The shape of the weights' upper tail; NaN if they have no tail to fit."""
    positive = np.sort(weights[weights > 0])
    if positive.size < FEWEST_WEIGHTS or positive[-1] < 1.001 * positive[positive.size // 2]:
        return np.nan
    cut = positive.size - _tail_length(positive.size, 1.0)
    if positive[cut] == positive[-1]:  # As with targets that are only passed or failed.
        return np.nan
    with np.errstate(all="ignore"):
        return float(_fit_tail(positive[None, cut:] - positive[cut - 1])[0].item())


def tail_shapes(draws: Floats) -> Floats:
    """The Pareto shape of each column of equally weighted draws; 0 where no draw stands out."""
    shapes = np.zeros(draws.shape[1])
    if len(draws) >= _FEWEST_DRAWS:
        with np.errstate(all="ignore"):
            squares = (draws - draws.mean(axis=0)) ** 2
            for column in np.flatnonzero(squares.max(axis=0) > _DOMINANT * squares.sum(axis=0)):
                shapes[column] = pareto_k(abs(draws[:, column] - np.median(draws[:, column])))
    return shapes


def left_out_densities(log_likelihoods: Floats, efficiency: float) -> Floats:
    """(2, observations), from (observations, draws): each one's log predictive density, and its Pareto k.

    `efficiency` is the ESS as a share of the draws. The method is that of Vehtari, Gelman and Gabry (2017).
    """
    firsts = range(0, max(len(log_likelihoods), 1), _ROWS_AT_ONCE)
    with np.errstate(all="ignore"):
        return np.hstack([_left_out(log_likelihoods[i : i + _ROWS_AT_ONCE], efficiency) for i in firsts])


def _left_out(log_likelihoods: Floats, efficiency: float) -> Floats:
    log_ratios = np.sort(np.negative(log_likelihoods, order="C"))
    log_weights = log_ratios - log_ratios[:, -1:]
    length = _tail_length(log_weights.shape[1], efficiency)
    tail, cutoff = log_weights[:, -length:], np.exp(log_weights[:, -length - 1, None])
    shape, scale = _fit_tail(np.exp(tail) - cutoff)
    shape[tail[:, 0] == 0] = np.nan
    quantiles = cutoff + scale * np.expm1(-shape * np.log1p(-np.arange(0.5, length) / length)) / shape
    np.copyto(tail, np.minimum(np.log(quantiles), 0), where=np.isfinite(shape))
    return np.array([log_sum_exp((log_weights - log_ratios).T) - log_sum_exp(log_weights.T), shape[:, 0]])


def _tail_length(draws: int, efficiency: float) -> int:
    return int(3 * np.sqrt(draws / efficiency) if draws * efficiency > 225 else draws / 5)


def _fit_tail(excesses: Floats) -> tuple[Floats, Floats]:
    """Columns of the generalised Pareto shape and scale, from sorted rows (Zhang and Stephens 2009)."""
    n = excesses.shape[1]
    points = 30 + int(np.sqrt(n))
    quartile = excesses[:, int(n / 4 + 0.5) - 1, None]
    grid = 1 / excesses[:, -1:] + (1 - np.sqrt(points / np.arange(0.5, points))) / (3 * quartile)
    shapes = np.log1p(-grid[:, :, None] * excesses[:, None]).mean(axis=2)
    profile = n * (np.log(-grid / shapes) - shapes - 1)
    theta = (grid * np.exp(profile - log_sum_exp(profile.T)[:, None])).sum(axis=1, keepdims=True)
    shape = np.log1p(-theta * excesses).mean(axis=1, keepdims=True)
    return (n * shape + _PRIOR_DRAWS * _PRIOR_SHAPE) / (n + _PRIOR_DRAWS), -shape / theta
