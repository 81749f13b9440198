"""Acceptability and the value of information. `benefit` is net monetary benefit, as (draws, strategies)."""

import numpy as np

from engine.arrays import Floats, Integers

_KNOTS = (
    (0.5,),
    (0.25, 0.75),
    (0.05, 0.125, 0.375, 0.625, 0.875, 0.95),
    (0.01, 0.19, 0.31, 0.44, 0.56, 0.69, 0.81, 0.99),
)
"""The quantiles at which each finer spline adds knots."""
_DRAWS_PER_TERM = 10
"""A spline with fewer would fit the noise."""


def acceptability(benefit: Floats) -> Floats:
    """The share of draws in which each strategy is best. Strategies that tie share the draw."""
    by_strategy = np.ascontiguousarray(benefit.T)
    best = by_strategy == by_strategy.max(axis=0)
    return np.asarray((best / best.sum(axis=0)).mean(axis=1))


def evpi(benefit: Floats) -> float:
    """The mean loss from choosing what is best on average, and not what is best in each draw."""
    by_strategy = np.ascontiguousarray(benefit.T)
    return float((by_strategy.max(axis=0) - by_strategy[by_strategy.mean(axis=1).argmax()]).mean())


def evppi(benefit: Floats, values: Floats) -> float:
    """The value of learning one parameter, by regression on its draws (Strong, Oakley and Brennan 2014).

    BIC chooses among a constant, a line and ever finer linear splines, so that noise is not taken for value.
    """
    count = len(values)
    if count < 2 * _DRAWS_PER_TERM or values.min() == values.max():
        return 0.0
    gains = benefit - benefit[:, :1]
    centred = gains - gains.mean(axis=0)
    basis, sizes = _splines((values - values.mean()) / values.std())
    # The columns are orthonormal and the splines nested, so one projection fits them all.
    loadings = basis.T @ centred
    total = (centred**2).sum(axis=0)
    left = np.maximum(total - np.cumsum(loadings**2, axis=0)[sizes - 1], 1e-12 * total + 1e-300)
    chosen = sizes[(count * np.log(left) + sizes[:, None] * np.log(count)).argmin(axis=0)]
    fitted = gains.mean(axis=0) + basis @ (loadings * (np.arange(len(loadings))[:, None] < chosen))
    return min(evpi(fitted), evpi(benefit))


def _splines(x: Floats) -> tuple[Floats, Integers]:
    """An orthonormal basis, and how many of its columns each spline takes."""
    columns, sizes = [np.ones(len(x)), x], [1, 2]
    ordered = np.sort(x)
    used, distinct = {ordered[0], ordered[-1]}, np.count_nonzero(np.diff(ordered)) + 1
    for shares in _KNOTS:
        knots = set(ordered[(np.array(shares) * len(x)).astype(int)].tolist()) - used
        if (len(columns) + len(knots)) * _DRAWS_PER_TERM > distinct:
            break
        used |= knots
        columns += [np.maximum(x - knot, 0) for knot in sorted(knots)]
        sizes.append(len(columns))
    return np.linalg.qr(np.array(columns).T)[0], np.array(sizes)
