"""The map between parameters and the free scale, where nothing is bounded."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from engine.arrays import Floats


def bounded(
    free: Any, lower: Any, upper: Any, exp: Callable[[Any], Any], inv_logit: Callable[[Any], Any]
) -> Any:
    """A value within bounds: for a graph, or an array with one kind of bounds."""
    has_lower, has_upper = _which_are_finite(lower, upper)
    if has_lower and has_upper:
        return lower + (upper - lower) * inv_logit(free)
    if has_lower:
        return lower + exp(free)
    return upper - exp(-free) if has_upper else free


def log_slope(free: Any, lower: Any, upper: Any, softplus: Callable[[Any], Any]) -> Any:
    """The log of the derivative of `bounded`."""
    has_lower, has_upper = _which_are_finite(lower, upper)
    if has_lower and has_upper:
        return free - 2 * softplus(free) + np.log(upper - lower)
    return (has_lower - has_upper) * free


def _which_are_finite(*bounds: Any) -> list[bool]:
    return [math.isfinite(np.ravel(bound)[0]) for bound in bounds]


class Transform:
    """Arrays have the parameters along their last axis. Each parameter rises with its free value."""

    def __init__(self, lower: Floats, upper: Floats) -> None:
        kinds = np.isfinite(lower) + 2 * np.isfinite(upper)
        groups = [np.flatnonzero(kinds == kind) for kind in np.unique(kinds) if kind]
        self._groups = [(group, lower[group], upper[group]) for group in groups]

    def unconstrain(self, sets: Floats) -> Floats:
        free = np.array(sets, dtype=float)
        with np.errstate(divide="ignore", invalid="ignore"):
            for group, lower, upper in self._groups:
                x = free[..., group]
                above = np.log(x - lower) if math.isfinite(lower[0]) else 0
                free[..., group] = above - (np.log(upper - x) if math.isfinite(upper[0]) else 0)
        return free

    def constrain(self, free: Floats) -> Floats:
        sets = np.array(free, dtype=float)
        with np.errstate(over="ignore", invalid="ignore"):
            for group, lower, upper in self._groups:
                sets[..., group] = bounded(sets[..., group], lower, upper, np.exp, _inv_logit).clip(
                    lower, upper
                )
        return sets

    def slope(self, free: Floats) -> Floats:
        """d parameter / d free, for each element."""
        with np.errstate(over="ignore"):
            return np.exp(self._log_slopes(free))

    def log_jacobian(self, free: Floats) -> Floats:
        """Summed over the last axis."""
        return np.asarray(np.einsum("...k->...", self._log_slopes(free)))

    def _log_slopes(self, free: Floats) -> Floats:
        free, log_slopes = np.asarray(free, dtype=float), np.zeros(np.shape(free))
        with np.errstate(invalid="ignore"):
            for group, lower, upper in self._groups:
                log_slopes[..., group] = log_slope(free[..., group], lower, upper, _softplus)
        return log_slopes


def _inv_logit(x: Floats) -> Floats:
    return np.asarray(1 / (1 + np.exp(-x)))


def _softplus(x: Floats) -> Floats:
    result: Floats = np.maximum(x, 0) + np.log1p(np.exp(-abs(x)))
    return result
