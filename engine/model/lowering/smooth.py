"""Smooth terms: a natural cubic spline through given points, and a seasonal wave."""

import math

import casadi as ca
import numpy as np
from casadi import SX

from engine.arrays import Floats
from engine.compiler.graphs import stack
from engine.language.tree import Call
from engine.messages import Catalogue, InputError
from engine.model.lowering.calls import choice_in, wrong_call
from engine.model.lowering.moments import Role
from engine.model.lowering.scope import Scope

MOST_KNOTS = 50
"""Each value reaches every piece, so the graph grows as the square. A finer course is a walk's job."""


class Smoothing(Catalogue):
    KNOTS_OUT_OF_ORDER = "A spline’s knots must increase, but {later:g} comes after {earlier:g}."
    KNOT_COUNT = "A spline has from {least} to {most} knots."
    UNKNOWN_OUTSIDE = "Beyond its knots, a spline is a 'line' or is on 'hold'."
    BAD_PERIOD = "A wave’s period must be above 0."


def check_knot_count(count: int) -> None:
    if not 2 <= count <= MOST_KNOTS:
        raise InputError(Smoothing.KNOT_COUNT(least=2, most=MOST_KNOTS))


def spline(scope: Scope, call: Call) -> SX:
    """`spline(x, x1, y1, x2, y2, …)`. Beyond its knots it is straight, or level with `outside = 'hold'`."""
    named = dict(call.named)
    if len(call.positional) % 2 == 0 or not named.keys() <= {"outside"}:
        raise wrong_call(call, "x, x1, y1, x2, y2, …, [outside = 'hold']")
    along, places = call.positional[0], call.positional[1::2]
    check_knot_count(len(places))
    holds = choice_in(named.get("outside"), ("line", "hold"), Smoothing.UNKNOWN_OUTSIDE()) == "hold"
    knots = np.array([scope.number(place) for place in places])
    for at in np.flatnonzero(np.diff(knots) <= 0)[:1]:
        raise places[at + 1].error(Smoothing.KNOTS_OUT_OF_ORDER(later=knots[at + 1], earlier=knots[at]))
    x, values = scope.lower(along), [scope.lower(value) for value in call.positional[2::2]]
    for knot in knots if scope.moment else ():
        scope.watch(Role.CORNER, x - knot)
    if scope.rows.is_known_ahead(x):
        # As a weighted sum, whose weights are worked out once for all parameter sets.
        units = (ca.vertsplit(SX(unit)) for unit in np.eye(len(knots)))
        return ca.dot(stack(values), stack(_through(x, knots, unit, holds) for unit in units))
    return _through(x, knots, values, holds)


def seasonal_wave(scope: Scope, call: Call) -> SX:
    """`seasonal_wave(x, period, a, b, …)`: a cos + b sin, and each further pair at the next harmonic."""
    if call.named or len(call.positional) < 4 or len(call.positional) % 2:
        raise wrong_call(call, "x, period, a, b, …")
    x, period, *weights = (scope.lower(argument) for argument in call.positional)
    if scope.rows.is_known_ahead(period) and (scope.rows.evaluate(period) <= 0).any():
        raise call.positional[1].error(Smoothing.BAD_PERIOD())
    wave = SX(0)
    for harmonic, (a, b) in enumerate(zip(weights[::2], weights[1::2], strict=True), 1):
        phase = x * (2 * math.pi * harmonic / period)
        scope.watch(Role.PHASE, phase)
        wave += a * ca.cos(phase) + b * ca.sin(phase)
    return wave


def _through(x: SX, knots: Floats, values: list[SX], holds: bool) -> SX:
    """The spline, as a cubic about each piece's own knot, which stays accurate however uneven they are."""
    gaps = np.diff(knots)
    bends = ca.vertsplit(ca.densify(SX(ca.sparsify(ca.DM(_bending(gaps)))) @ stack(values)))
    slopes = [
        (values[at + 1] - values[at]) / gap - gap * (2 * bends[at] + bends[at + 1]) / 6
        for at, gap in enumerate(gaps)
    ]
    last_slope = slopes[-1] + gaps[-1] * bends[-2] / 2
    result = values[-1] if holds else values[-1] + last_slope * (x - knots[-1])
    for at in reversed(range(len(gaps))):
        on, turn = x - knots[at], (bends[at + 1] - bends[at]) / (6 * gaps[at])
        cubic = values[at] + on * (slopes[at] + on * (bends[at] / 2 + on * turn))
        result = ca.if_else(x < knots[at + 1], cubic, result)
    return ca.if_else(x < knots[0], values[0] if holds else values[0] + slopes[0] * (x - knots[0]), result)


def _bending(gaps: Floats) -> Floats:
    """The matrix that takes the values at the knots to the second derivatives there, 0 at both ends."""
    count = len(gaps) + 1
    bending = np.zeros((count, count))
    if count > 2:
        changes_of_slope = np.diff(np.diff(np.eye(count), axis=0) / gaps[:, None], axis=0)
        balance = np.diag(2 * (gaps[:-1] + gaps[1:])) + np.diag(gaps[1:-1], 1) + np.diag(gaps[1:-1], -1)
        bending[1:-1] = np.linalg.solve(balance, 6 * changes_of_slope)
    return bending
