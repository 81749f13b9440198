"""The map between parameters and the unconstrained space, where nothing is bounded."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from engine.arrays import Floats


def bounded(
    point: Any, lower: Any, upper: Any, exp: Callable[[Any], Any], inv_logit: Callable[[Any], Any]
) -> Any:
    """A value within bounds: for a graph, or an array with one kind of bounds."""
    has_lower, has_upper = _which_are_finite(lower, upper)
    if has_lower and has_upper:
        return lower + (upper - lower) * inv_logit(point)
    if has_lower:
        return lower + exp(point)
    return upper - exp(-point) if has_upper else point


def log_slope(point: Any, lower: Any, upper: Any, softplus: Callable[[Any], Any]) -> Any:
    """The log of the derivative of `bounded`."""
    has_lower, has_upper = _which_are_finite(lower, upper)
    if has_lower and has_upper:
        return point - 2 * softplus(point) + np.log(upper - lower)
    return (has_lower - has_upper) * point


def _which_are_finite(*bounds: Any) -> list[bool]:
    return [math.isfinite(np.ravel(bound)[0]) for bound in bounds]


class Transform:
    """Arrays have the parameters along their last axis. Each parameter rises with its unconstrained value."""

    def __init__(self, lower: Floats, upper: Floats) -> None:
        kinds = np.isfinite(lower) + 2 * np.isfinite(upper)
        groups = [np.flatnonzero(kinds == kind) for kind in np.unique(kinds) if kind]
        self._groups = [(group, lower[group], upper[group]) for group in groups]

    def unconstrain(self, sets: Floats) -> Floats:
        point = np.array(sets, dtype=float)
        with np.errstate(divide="ignore", invalid="ignore"):
            for group, lower, upper in self._groups:
                x = point[..., group]
                above = np.log(x - lower) if math.isfinite(lower[0]) else 0
                point[..., group] = above - (np.log(upper - x) if math.isfinite(upper[0]) else 0)
        return point

    def constrain(self, point: Floats) -> Floats:
        sets = np.array(point, dtype=float)
        with np.errstate(over="ignore", invalid="ignore"):
            for group, lower, upper in self._groups:
                sets[..., group] = bounded(sets[..., group], lower, upper, np.exp, _inv_logit).clip(
                    lower, upper
                )
        return sets

    def slope(self, point: Floats) -> Floats:
        """d parameter / d point, for each element."""
        with np.errstate(over="ignore"):
            return np.exp(self._log_slopes(point))

    def log_jacobian(self, point: Floats) -> Floats:
        """Summed over the last axis."""
        return np.asarray(np.einsum("...k->...", self._log_slopes(point)))

    def _log_slopes(self, point: Floats) -> Floats:
        point, log_slopes = np.asarray(point, dtype=float), np.zeros(np.shape(point))
        with np.errstate(invalid="ignore"):
            for group, lower, upper in self._groups:
                log_slopes[..., group] = log_slope(point[..., group], lower, upper, _softplus)
        return log_slopes


def _inv_logit(x: Floats) -> Floats:
    return np.asarray(1 / (1 + np.exp(-x)))


def _softplus(x: Floats) -> Floats:
    result: Floats = np.maximum(x, 0) + np.log1p(np.exp(-abs(x)))
    return result
