"""Moves that slide a chain along a funnel, such as that of a hierarchical model's sd.

Leapfrog steps keep the energy, so they cross a funnel only by a slow random walk. A slide shifts one
parameter by d and moves each other parameter x at the rate a + b (x - anchor) as it goes. With the right a
and b, that is an update of the sd in the other parameterisation, centred or not, as in the interweaving of Yu
and Meng (2011). Here they are found by least squares, as those along which the log density changes least. Any
values give a valid move.
"""

import math

import numpy as np

from engine.arrays import Floats
from engine.compiler.loops import inner_loop
from engine.methods.mcmc.chain import (
    CURRENT,
    FRAME,
    LOG_DENSITY,
    POSITION,
    TRIAL,
    Walker,
    Z,
    accept_trial,
    evaluate,
)
from engine.methods.modes.laplace import Mode

LEADER, ANCHOR, REACH, RATES = range(4)
"""The entries of a slide; its rates are each parameter's a, then each one's b."""

FUNNEL_CORRELATION = 0.25
MOST_SLIDES = 6
MOST_ANCHORS = 6
MOST_RECORDS = 2000
RECORDS_PER_PARAMETER = 6


@inner_loop
def slide(walker: Walker, rng: np.random.Generator, number: int) -> None:
    points, slides, size, frame = walker.points, walker.slides, walker.position.size, walker.counts[FRAME]
    leader, anchor, free = int(slides[number, LEADER]), int(slides[number, ANCHOR]), Z + 2 * size
    shift, log_jacobian = slides[number, REACH] * rng.standard_normal(), 0.0
    origin = points[CURRENT, free + anchor] if anchor != leader else 0.0
    for i in range(Z, Z + size):
        points[TRIAL, i] = points[CURRENT, i]
    for j in range(size):
        a, b = slides[number, RATES + j], slides[number, RATES + size + j]
        rate = 1.0 if j == leader else a + b * (points[CURRENT, free + j] - origin)
        change = rate * (math.expm1(b * shift) / b if b else shift)
        log_jacobian += b * shift
        for i in range(size):
            points[TRIAL, Z + i] += walker.inverses[frame, i, j] * change
    evaluate(walker, TRIAL, frame)
    accept_trial(points, rng, log_jacobian)


def no_slides(size: int) -> Floats:
    return np.empty((0, RATES + 2 * size))


def fitted_slides(frame: Mode, trace: Floats, shared: list[int]) -> Floats | None:
    """A row for each slide, or None if there is a funnel but too few records to fit it.

    `shared` lists the parameters that are not by level: only those can be an sd or an anchor.
    """
    size = frame.centre.size
    records = trace.reshape(-1, trace.shape[2])
    records = records[:: len(records) // max(MOST_RECORDS, 2 * RECORDS_PER_PARAMETER * size) + 1]
    if size < 2 or records.shape[1] == POSITION + size or not np.isfinite(records).all():
        return no_slides(size)
    free, gradients = records[:, POSITION : POSITION + size], records[:, POSITION + size :] @ frame.inverse
    correlations = np.nan_to_num(np.abs(np.corrcoef(free, records[:, LOG_DENSITY], rowvar=False)))
    # Where the room for the other parameters shrinks, the density rises.
    leaders = [i for i in shared if correlations[i, -1] > FUNNEL_CORRELATION]
    if leaders and len(records) < RECORDS_PER_PARAMETER * size:
        return None
    anchors = sorted(shared, key=lambda i: -correlations[i, :-1].sum())[:MOST_ANCHORS]
    rows = []
    for leader in sorted(leaders, key=lambda i: -correlations[i, -1])[:MOST_SLIDES]:
        tried = [
            _fitted(free, gradients, leader, anchor)
            for anchor in ({leader, *anchors} if size > 2 else {leader})
        ]
        rows.append(min(tried, key=lambda fit: fit[0])[1])
    # In the neck, an anchor can move only if the others move with it.
    rows += [_fitted(free, gradients, i, i)[1] for i in {int(row[ANCHOR]) for row in rows} - set(leaders)]
    return np.array(rows).reshape(-1, RATES + 2 * size)


def _fitted(free: Floats, gradients: Floats, leader: int, anchor: int) -> tuple[float, Floats]:
    """The sd of the log density's slope along the slide, and its row.

    `anchor = leader` stands for no anchor.
    """
    size = free.shape[1]
    moving = np.setdiff1d(np.arange(size), [leader, anchor])
    offsets = free[:, moving] - (free[:, [anchor]] if anchor != leader else 0.0)
    middle = np.median(offsets, axis=0)
    # The 1 is the slope of the log Jacobian.
    terms = np.hstack([gradients[:, moving], (offsets - middle) * gradients[:, moving] + 1])
    norms = np.linalg.norm(terms, axis=0) + 1e-300
    scaled = terms / norms
    fit = (
        np.linalg.solve(scaled.T @ scaled + 1e-10 * np.eye(norms.size), -scaled.T @ gradients[:, leader])
        / norms
    )
    residuals = gradients[:, leader] + terms @ fit
    slope = float(np.sqrt(residuals @ residuals / (len(free) - fit.size)))
    a, b = np.zeros((2, size))
    b[moving] = fit[moving.size :]
    a[moving] = fit[: moving.size] - b[moving] * middle
    reach = min(2 / (slope + 1e-300), 3 * float(free[:, leader].std()))
    return slope, np.concatenate([[leader, anchor, reach], a, b])
