"""Acceptability and the value of information. `benefit` is net monetary benefit, as (draws, strategies)."""

import numpy as np

from engine.arrays import Floats


def acceptability(benefit: Floats) -> Floats:
    """The share of draws in which each strategy is best. Strategies that tie share the draw."""
    by_strategy = np.ascontiguousarray(benefit.T)
    best = by_strategy == by_strategy.max(axis=0)
    return np.asarray((best / best.sum(axis=0)).mean(axis=1))


def evpi(benefit: Floats) -> float:
    """The mean loss from choosing what is best on average, and not what is best in each draw."""
    by_strategy = np.ascontiguousarray(benefit.T)
    return float((by_strategy.max(axis=0) - by_strategy[by_strategy.mean(axis=1).argmax()]).mean())
