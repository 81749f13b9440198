"""The map between parameters and the free scale, where nothing is bounded."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from engine.arrays import Floats


def bounded(
    free: Any, lower: Any, upper: Any, exp: Callable[[Any], Any], softplus: Callable[[Any], Any]
) -> tuple[Any, Any]:
    """A value within bounds and the log of its slope: for a graph, or an array with one kind of bounds."""
    has_lower, has_upper = (math.isfinite(np.ravel(bound)[0]) for bound in (lower, upper))
    if has_lower and has_upper:
        log_share = -softplus(-free)
        return lower + (upper - lower) * exp(log_share), 2 * log_share - free + np.log(upper - lower)
    if has_lower:
        return lower + exp(free), free
    return (upper - exp(-free), -free) if has_upper else (free, 0 * free)


class Transform:
    """Arrays have the parameters along their last axis. Each parameter rises with its free value."""

    def __init__(self, lower: Floats, upper: Floats) -> None:
        self._lower, self._upper = lower, upper
        kinds = np.isfinite(lower) + 2 * np.isfinite(upper)
        self._groups = [np.flatnonzero(kinds == kind) for kind in np.unique(kinds) if kind]

    def to_free(self, sets: Floats) -> Floats:
        free = np.array(sets, dtype=float)
        with np.errstate(divide="ignore", invalid="ignore"):
            for group in self._groups:
                x, lower, upper = free[..., group], self._lower[group], self._upper[group]
                above = np.log(x - lower) if math.isfinite(lower[0]) else 0
                free[..., group] = above - (np.log(upper - x) if math.isfinite(upper[0]) else 0)
        return free

    def from_free(self, free: Floats) -> Floats:
        return np.clip(self._apply(free)[0], self._lower, self._upper)

    def slope(self, free: Floats) -> Floats:
        """d parameter / d free, for each element."""
        with np.errstate(over="ignore"):
            return np.exp(self._apply(free)[1])

    def log_jacobian(self, free: Floats) -> Floats:
        """Summed over the last axis."""
        total: Floats = self._apply(free)[1].sum(axis=-1)
        return total

    def _apply(self, free: Floats) -> tuple[Floats, Floats]:
        sets, log_slopes = np.array(free, dtype=float), np.zeros(np.shape(free))
        with np.errstate(over="ignore", invalid="ignore"):
            for group in self._groups:
                bounds = self._lower[group], self._upper[group]
                sets[..., group], log_slopes[..., group] = bounded(
                    sets[..., group], *bounds, np.exp, _softplus
                )
        return sets, log_slopes


def _softplus(x: Floats) -> Floats:
    result: Floats = np.maximum(x, 0) + np.log1p(np.exp(-abs(x)))
    return result
