"""Metropolis moves along a funnel, such as that of a hierarchical model's sd.

Leapfrog steps keep the energy, so they cross a funnel only by a slow random walk. A funnel move shifts one
parameter, its leader, and moves each other parameter x at the rate a + b (x - anchor) as it goes. With the
right a and b, that is an update of the sd in the other parameterisation, centred or not, as in the
interweaving of Yu and Meng (2011). Here they are found by least squares, as those along which the log density
changes least. Any values give a valid move.
"""

import math
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from engine.arrays import Floats, Integers
from engine.compiler.loops import loop_part
from engine.methods.mcmc.chain import CURRENT, PROPOSAL, ChainState, accept_or_reject, copy_point
from engine.methods.mcmc.metric import Metric
from engine.methods.mcmc.trace import Trace

FUNNEL_CORRELATION = 0.25
"""A leader has at least this with the log density, which rises where the room for the others shrinks."""
MOST_LEADERS, MOST_ANCHORS, MOST_RECORDS = 6, 6, 2000
"""These bound the cost of fitting: a regression on the records for each leader and anchor."""
RECORDS_PER_PARAMETER = 6
"""The fewest to fit with: three for each coefficient."""
LOG_DENSITY_CHANGE, LONGEST_SHIFT = 2, 3
"""A typical shift changes the log density by so much, unless that takes more than so many sds."""
RIDGE, TINY = 1e-10, 1e-300
"""These keep collinear terms, and terms that are all 0, from dividing by 0."""


class FunnelMoves(NamedTuple):
    """A row for each move."""

    leader: Integers
    anchor: Integers
    """The leader itself stands for no anchor."""
    shift_sd: Floats
    a: Floats
    b: Floats


@loop_part
def move_along_funnel(chain: ChainState, rng: np.random.Generator, moves: FunnelMoves, move: int) -> None:
    points, mode, position = chain.points, chain.status.mode, chain.points.position[CURRENT]
    leader, anchor = moves.leader[move], moves.anchor[move]
    shift, log_jacobian = moves.shift_sd[move] * rng.standard_normal(), 0.0
    origin = position[anchor] if anchor != leader else 0.0
    copy_point(points, CURRENT, PROPOSAL)
    for j in range(position.size):
        a, b = moves.a[move, j], moves.b[move, j]
        rate = 1.0 if j == leader else a + b * (position[j] - origin)
        change = rate * (math.expm1(b * shift) / b if b else shift)
        log_jacobian += b * shift
        for i in range(position.size):
            points.whitened[PROPOSAL, i] += chain.metrics.inverse[mode, i, j] * change
    accept_or_reject(chain, rng, mode, log_jacobian)


def joined_moves(size: int, moves: Iterable[FunnelMoves] = ()) -> FunnelMoves:
    none = np.empty(0, np.int64), np.empty(0, np.int64), np.empty(0), np.empty((0, size)), np.empty((0, size))
    return FunnelMoves._make(map(np.concatenate, zip(none, *moves, strict=True)))


def fit_funnel_moves(metric: Metric, trace: Trace, shared: list[int]) -> FunnelMoves | None:
    """A move for each funnel in `trace`, or None if there is one but too few records to fit it.

    `shared` lists the parameters that are not by level: only those can be a leader or an anchor.
    """
    size = metric.centre.size
    stride = trace.log_density.size // max(MOST_RECORDS, 2 * RECORDS_PER_PARAMETER * size) + 1
    records = Trace._make(np.concatenate(field)[::stride] for field in trace)
    if size < 2 or not records.gradient.size or not all(np.isfinite(field).all() for field in records):
        return joined_moves(size)
    positions, gradients = records.position, records.gradient @ metric.inverse
    correlations = np.nan_to_num(np.abs(np.corrcoef(positions, records.log_density, rowvar=False)))
    leaders = [i for i in shared if correlations[i, -1] > FUNNEL_CORRELATION]
    if leaders and len(positions) < RECORDS_PER_PARAMETER * size:
        return None
    anchors = sorted(shared, key=lambda i: -correlations[i, :-1].sum())[:MOST_ANCHORS] if size > 2 else []
    moves = []
    for leader in sorted(leaders, key=lambda i: -correlations[i, -1])[:MOST_LEADERS]:
        tried = [_fit_move(positions, gradients, leader, anchor) for anchor in {leader, *anchors}]
        moves.append(min(tried, key=lambda fit: fit[0])[1])
    # In the neck, an anchor can move only if the others move with it.
    anchors_used = {move.anchor.item() for move in moves} - set(leaders)
    return joined_moves(size, moves + [_fit_move(positions, gradients, i, i)[1] for i in anchors_used])


def _fit_move(positions: Floats, gradients: Floats, leader: int, anchor: int) -> tuple[float, FunnelMoves]:
    """The sd of the log density's derivative along the best move, and that move."""
    size = positions.shape[1]
    moving = np.setdiff1d(np.arange(size), [leader, anchor])
    offsets = positions[:, moving] - (positions[:, [anchor]] if anchor != leader else 0.0)
    middle = np.median(offsets, axis=0)
    # The 1 is the derivative of the log Jacobian.
    terms = np.hstack([gradients[:, moving], (offsets - middle) * gradients[:, moving] + 1])
    norms = np.linalg.norm(terms, axis=0) + TINY
    scaled = terms / norms
    gram = scaled.T @ scaled + RIDGE * np.eye(norms.size)
    fit = np.linalg.solve(gram, -scaled.T @ gradients[:, leader]) / norms
    residuals = gradients[:, leader] + terms @ fit
    residual_sd = float(np.sqrt(residuals @ residuals / (len(positions) - fit.size)))
    a, b = np.zeros((2, size))
    b[moving] = fit[moving.size :]
    a[moving] = fit[: moving.size] - b[moving] * middle
    shift_sd = min(LOG_DENSITY_CHANGE / (residual_sd + TINY), LONGEST_SHIFT * positions[:, leader].std())
    return residual_sd, FunnelMoves._make(np.array([field]) for field in (leader, anchor, shift_sd, a, b))
