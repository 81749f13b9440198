"""The metric (inverse mass matrix), held as a change of coordinates: `position = centre + factor @ whitened`.

Samplers move the whitened coordinates, in which the mass matrix is the identity. Each mode has a metric of
its own: see mode_jumps.py.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from engine.arrays import Floats
from engine.compiler.loops import inner_loop, loop_part
from engine.methods.modes.laplace import TAIL_DEGREES


@dataclass(frozen=True, eq=False)
class Metric:
    centre: Floats
    factor: Floats
    inverse: Floats
    log_peak: float = 0.0
    """The log of its mode's mass over its volume, up to a constant that all modes share."""

    @property
    def log_volume(self) -> float:
        return float(np.linalg.slogdet(self.factor)[1])

    def whiten(self, positions: Floats) -> Floats:
        return (positions - self.centre) @ self.inverse.T


def diagonal_metric(centre: Floats, widths: Floats, log_peak: float = 0.0) -> Metric:
    return Metric(centre, np.diag(widths), np.diag(1 / widths), log_peak)


class Metrics(NamedTuple):
    """The metrics as compiled loops read them, with a row for each mode."""

    centre: Floats
    factor: Floats
    transpose: Floats
    """Of the factor, so that both products run along rows of memory."""
    inverse: Floats
    log_peak: Floats
    log_volume: Floats
    dense: bool


def stacked(metrics: tuple[Metric, ...], dense: bool) -> Metrics:
    rows = [(m.centre, m.factor, m.factor.T, m.inverse, m.log_peak, m.log_volume) for m in metrics]
    return Metrics._make([*(np.array(field, order="C") for field in zip(*rows, strict=True)), dense])


@loop_part
def unwhiten(metrics: Metrics, mode: int, whitened: Floats, position: Floats) -> None:
    """Write `centre + factor @ whitened` into `position`."""
    for i in range(position.size):
        position[i] = metrics.centre[mode, i]
    for j in range(position.size):
        coordinate = whitened[j]
        if metrics.dense:
            for i in range(position.size):
                position[i] += metrics.transpose[mode, j, i] * coordinate
        else:
            position[j] += metrics.factor[mode, j, j] * coordinate


@loop_part
def whiten_gradient(metrics: Metrics, mode: int, gradient: Floats, whitened: Floats) -> None:
    """Write `gradient @ factor` into `whitened`."""
    for i in range(gradient.size):
        whitened[i] = 0.0
    for j in range(gradient.size):
        derivative = gradient[j]
        if metrics.dense:
            for i in range(gradient.size):
                whitened[i] += metrics.factor[mode, j, i] * derivative
        else:
            whitened[j] = metrics.factor[mode, j, j] * derivative


@inner_loop
def log_responsibility(metrics: Metrics, mode: int, position: Floats) -> float:
    """The log of a mode's share, at `position`, of a mixture with a t density at each mode."""
    size, own, total = position.size, 0.0, -math.inf
    for other in range(metrics.log_peak.size):
        distance = 0.0
        for i in range(size):
            whitened = 0.0
            for j in range(size):
                whitened += metrics.inverse[other, i, j] * (position[j] - metrics.centre[other, j])
            distance += whitened * whitened
        term = metrics.log_peak[other] - (TAIL_DEGREES + size) / 2 * math.log1p(distance / TAIL_DEGREES)
        total = log_add(total, term)
        if other == mode:
            own = term
    return own - total


@inner_loop
def log_add(a: float, b: float) -> float:
    high, low = (a, b) if a > b else (b, a)
    return high if low == -math.inf else high + math.log1p(math.exp(low - high))
