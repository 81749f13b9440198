"""A leapfrog step that is split into halves, quarters and so on wherever it would be inaccurate.

This is the deterministic rule of WALNUTS (Bou-Rabee, Carpenter, Kleppe and Liu 2025). It lets a chain into
the neck of a funnel, and costs nothing where whole steps are accurate.
"""

import math

from engine.arrays import Floats
from engine.compiler.loops import inner_loop
from engine.methods.mcmc.chain import FRAME, HEIGHT, RETRACED, TRIAL, Walker, Z, copy_row, evaluate

ACCURATE = 2.0
DIVERGENT = 1000.0
"""Errors in the energy."""
JUMP_LEVEL = 3

WHOLE, SPLIT, ROUGH, BLOCKED = range(4)
"""How a step ended. A rough one is a divergence.

One that is blocked, by a cliff or by not being reversible, is not.
"""


@inner_loop
def energy(points: Floats, row: int, size: int) -> float:
    total = -points[row, HEIGHT]
    for i in range(Z + 3 * size, Z + 4 * size):
        total += 0.5 * points[row, i] ** 2
    return float(total)


@inner_loop
def step_from(walker: Walker, row: int, step: float, halvings: int) -> int:
    """Move a point on by `step`, in as few pieces as keep its energy steady."""
    for level in range(halvings + 1):
        copy_row(walker.points, row, TRIAL)
        ending = _integrate(walker, TRIAL, step, level, halvings)
        if ending != ROUGH:
            break
    if ending != WHOLE:
        return ending
    # The step is reversible only if the way back would be cut into the same pieces.
    for coarser in range(level):
        copy_row(walker.points, TRIAL, RETRACED)
        if _integrate(walker, RETRACED, -step, coarser, halvings) != ROUGH:
            return BLOCKED
    copy_row(walker.points, TRIAL, row)
    return SPLIT if level else WHOLE


@inner_loop
def _integrate(walker: Walker, row: int, step: float, level: int, halvings: int) -> int:
    points, size = walker.points, walker.position.size
    gradient, momentum = Z + size, Z + 3 * size
    piece, finest = step / (1 << level), level == halvings
    lowest = highest = before = energy(points, row, size)
    largest = others = 0.0
    for taken in range(1 << level):
        for i in range(size):
            points[row, momentum + i] += 0.5 * piece * points[row, gradient + i]
            points[row, Z + i] += piece * points[row, momentum + i]
        evaluate(walker, row, walker.counts[FRAME])
        for i in range(size):
            points[row, momentum + i] += 0.5 * piece * points[row, gradient + i]
        now = energy(points, row, size)
        if not now < math.inf:
            # Reached by accurate pieces, this is a cliff. Reached at once, it may just be an overshoot.
            return BLOCKED if taken or finest else ROUGH
        lowest, highest = min(lowest, now), max(highest, now)
        largest, others = max(largest, abs(now - before)), others + min(largest, abs(now - before))
        before = now
        # All the error in one piece of many is a jump in the density, which no finer pieces would smooth.
        excused = finest or (level >= JUMP_LEVEL and others < ACCURATE / 20)
        if highest - lowest > (DIVERGENT if excused else ACCURATE):
            return ROUGH
    return WHOLE
