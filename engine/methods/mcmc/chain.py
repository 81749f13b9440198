"""One chain as the compiled loops see it, and the moves that Metropolis and NUTS share.

A chain moves in whitened coordinates z, where `free = centre + factor @ z`. Each mode has a frame (a centre
and a factor) of its own, and the chain's state includes which frame it is in. It samples the posterior times
that frame's claim on the point. The claims sum to 1, so the points alone follow the posterior, and changing
the frame while keeping z is a jump between modes (Pompe, Holmes and Latuszynski 2020, Annals of Statistics
48).
"""

import math
from typing import NamedTuple, cast

import numpy as np

from engine.arrays import Floats, Integers
from engine.compiler.loops import inner_loop, loop, run_plan

TAIL_DEGREES = 7.0
"""Of the t densities with which modes claim points."""
STEPS_ACROSS_JUMPS = 6
SHORTEST_STEP, LONGEST_STEP = -4.0, 2.5
"""Their sizes, on the log scale and in widths. The mass may be on one narrow step, or far apart."""

# A point is a row: these two numbers, then z, the gradient with respect to z, the free position, and the
# momentum.
HEIGHT, CLAIM, Z = range(3)
CURRENT, TRIAL, BACK, FORWARD, CANDIDATE, RETRACED, ROWS = cast(list[int], list(np.arange(7)))
"""The rows of `Walker.points`. For a plain int, numba would compile each function that takes it anew."""

FRAME, EVALUATIONS, FAILURES, ITERATION = range(4)
"""The entries of `Walker.counts`."""

# A record of the trace: these numbers, then the free position and, in warm-up, its gradient with respect to
# z.
LOG_DENSITY, ACCEPTANCE, DIVERGED, LOG_STEP, IN_FRAME, POSITION = range(6)


class Walker(NamedTuple):
    plan: Integers
    position: Floats
    value: Floats
    gradient: Floats
    """These four are a `Density`'s; the gradient is empty for Metropolis."""
    centres: Floats
    factors: Floats
    transposes: Floats
    inverses: Floats
    log_heights: Floats
    """For each frame, the log of its share of the mass over its volume."""
    log_volumes: Floats
    slides: Floats
    stepped: Integers
    """The parameters in which the density jumps. Trajectories hold them, and Metropolis steps move them."""
    dense: bool
    points: Floats
    counts: Integers
    log_step: Floats
    allowance: int
    """The most evaluations that this chain may use."""


class Leg(NamedTuple):
    """A stretch of iterations with one frame for each mode."""

    first: int
    last: int
    pause: int
    """Return at the first chance after this many evaluations."""
    thin: int
    goal: float
    """The acceptance rate that the step size adapts to; 0 to hold it."""
    depth: int
    halvings: int
    """These two limit a trajectory of NUTS."""
    varied: float
    """The share of Metropolis steps that are of other sizes."""


@inner_loop
def copy_row(rows: Floats, source: int, target: int) -> None:
    for i in range(rows.shape[1]):
        rows[target, i] = rows[source, i]


@inner_loop
def evaluate(walker: Walker, row: int, frame: int) -> None:
    """Fill in a point from its z. Its height is minus infinity if the run fails or may not be made."""
    points, position, size = walker.points, walker.position, walker.position.size
    points[row, HEIGHT], points[row, CLAIM] = -math.inf, 0.0
    if walker.counts[EVALUATIONS] >= walker.allowance:
        return
    for i in range(size):
        position[i] = walker.centres[frame, i]
    if walker.dense:
        for j in range(size):
            z = points[row, Z + j]
            for i in range(size):
                position[i] += walker.transposes[frame, j, i] * z
    else:
        for i in range(size):
            position[i] += walker.factors[frame, i, i] * points[row, Z + i]
    run_plan(walker.plan)
    walker.counts[EVALUATIONS] += 1
    if not walker.value[0] < math.inf:
        walker.counts[FAILURES] += 1
        return
    points[row, HEIGHT] = walker.value[0]
    slope = points[row, Z + size : Z + 2 * size]
    for i in range(size):
        slope[i], points[row, Z + 2 * size + i] = 0.0, position[i]
    for j in range(walker.gradient.size):
        rate = walker.gradient[j]
        if walker.dense:
            for i in range(size):
                slope[i] += walker.factors[frame, j, i] * rate
        else:
            slope[j] = walker.factors[frame, j, j] * rate
    for i in walker.stepped:
        slope[i] = 0.0
    if walker.log_heights.size > 1:
        points[row, CLAIM] = _log_claim(walker, frame)


@loop
def refresh(walker: Walker) -> None:
    """Fill in the current point from its z, for a caller in Python."""
    evaluate(walker, CURRENT, walker.counts[FRAME])


@inner_loop
def _log_claim(walker: Walker, frame: int) -> float:
    size, own, total = walker.position.size, 0.0, -math.inf
    for other in range(walker.log_heights.size):
        distance = 0.0
        for i in range(size):
            z = 0.0
            for j in range(size):
                z += walker.inverses[other, i, j] * (walker.position[j] - walker.centres[other, j])
            distance += z * z
        claim = walker.log_heights[other] - (TAIL_DEGREES + size) / 2 * math.log1p(distance / TAIL_DEGREES)
        total = log_add(total, claim)
        if other == frame:
            own = claim
    return own - total


@inner_loop
def log_add(a: float, b: float) -> float:
    high, low = (a, b) if a > b else (b, a)
    return high if low == -math.inf else high + math.log1p(math.exp(low - high))


@inner_loop
def accept_trial(points: Floats, rng: np.random.Generator, log_correction: float) -> bool:
    """The Metropolis-Hastings rule."""
    gain = points[TRIAL, HEIGHT] + points[TRIAL, CLAIM] - points[CURRENT, HEIGHT] - points[CURRENT, CLAIM]
    accepted = rng.random() < math.exp(gain + log_correction)
    if accepted:
        copy_row(points, TRIAL, CURRENT)
    return accepted


@inner_loop
def _jump(walker: Walker, rng: np.random.Generator) -> None:
    """Its own frame is among the choices: a chain that always swapped would have a period of two."""
    frame, other = walker.counts[FRAME], int(rng.random() * walker.log_volumes.size)
    if other != frame:
        copy_row(walker.points, CURRENT, TRIAL)
        evaluate(walker, TRIAL, other)
        if accept_trial(walker.points, rng, walker.log_volumes[other] - walker.log_volumes[frame]):
            walker.counts[FRAME] = other


@inner_loop
def step_across_jumps(walker: Walker, rng: np.random.Generator) -> None:
    """Metropolis steps of many sizes in each parameter that gradients cannot guide."""
    for i in walker.stepped:
        for _ in range(STEPS_ACROSS_JUMPS):
            copy_row(walker.points, CURRENT, TRIAL)
            log_step = SHORTEST_STEP + (LONGEST_STEP - SHORTEST_STEP) * math.sqrt(rng.random())
            walker.points[TRIAL, Z + i] += math.exp(log_step) * rng.standard_normal()
            evaluate(walker, TRIAL, walker.counts[FRAME])
            accept_trial(walker.points, rng, 0.0)


@inner_loop
def is_due(walker: Walker, leg: Leg) -> bool:
    counts = walker.counts
    return bool(counts[ITERATION] < leg.last and counts[EVALUATIONS] < leg.pause)


@inner_loop
def end_iteration(
    walker: Walker, rng: np.random.Generator, leg: Leg, trace: Floats, acceptance: float, diverged: float
) -> None:
    """Try a jump, adapt the step size, and record the draw.

    A chain that stayed put records its point again.
    """
    if walker.log_heights.size > 1:
        _jump(walker, rng)
    if walker.counts[EVALUATIONS] >= walker.allowance:
        return  # The budget cut this iteration short.
    done, size = walker.counts[ITERATION] - leg.first, walker.position.size
    walker.counts[ITERATION] += 1
    if leg.goal > 0:  # Robbins and Monro's rule, on the log of the step.
        walker.log_step[0] += 1.5 * (acceptance - leg.goal) / math.sqrt(done + 1)
        if leg.halvings:  # With jumps in the density, no step is short enough to reach the goal.
            walker.log_step[0] = max(walker.log_step[0], math.log((1 - leg.goal) / 4))
    record = done // leg.thin
    trace[record, LOG_DENSITY] = walker.points[CURRENT, HEIGHT]
    trace[record, ACCEPTANCE] = acceptance
    trace[record, DIVERGED] = max(diverged, trace[record, DIVERGED]) if done % leg.thin else diverged
    trace[record, LOG_STEP] = walker.log_step[0]
    trace[record, IN_FRAME] = walker.counts[FRAME]
    for i in range(size):
        trace[record, POSITION + i] = walker.points[CURRENT, Z + 2 * size + i]
    for i in range(trace.shape[1] - POSITION - size):
        trace[record, POSITION + size + i] = walker.points[CURRENT, Z + size + i]
