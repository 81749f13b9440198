"""Segments: the stretches of a trajectory between the knots of the random walks that it follows.

Differentiating with respect to each knot would cost a solution for each. So a lane holds only the knots of
its segment, and its derivatives begin afresh with each segment: with respect to the coefficients, the states
at the segment's start, and those knots. The chain rule joins the segments, and so a gradient costs the same
however many knots there are. With no walk, a trajectory is one segment.
"""

from collections.abc import Sequence

import casadi as ca
import numpy as np
from casadi import SX

from engine.arrays import Floats, Integers
from engine.compiler.loops import loop
from engine.model.dynamics.coefficients import symbols_of
from engine.model.dynamics.system import System
from engine.model.limits import check_limit
from engine.model.lowering.walks import FollowedWalk
from engine.model.messages import Usage

_ROUNDING = 1e-9
"""A knot within this share of a step after the start of a cycle applies to that cycle."""


class Segments:
    def __init__(self, system: System, used: Integers, begins: Floats, lasts: Floats) -> None:
        """Those of the `used` trajectories, which begin at these times and end at these lane times."""
        check_limit(Usage.STOPS, len(used) * sum(len(each.walk.slots) for each in system.followed))
        changes = [_changes(system, each, used, begins, lasts) for each in system.followed]
        is_started = system.step or system.rows.is_fixed(system.start)
        firsts = (0 * begins if system.step else begins) if is_started else np.full(len(used), -np.inf)
        times, pieces = [], []
        for trajectory in range(len(used) if changes else 0):
            own = [each[trajectory] for each in changes]
            later = np.unique(np.concatenate(own))
            later = later[(firsts[trajectory] < later) & (later < lasts[trajectory])]
            times.append(np.append(firsts[trajectory], later))
            pieces.append(np.transpose([np.searchsorted(each, times[-1], side="right") for each in own]))
        counts = np.array(list(map(len, times)), np.int64) if times else np.ones(len(used), np.int64)
        self.bounds: Integers = np.append(0, np.cumsum(counts))
        """A trajectory's segments lie between two of these."""
        self.owners: Integers = np.repeat(np.arange(len(used)), counts)
        self.times: Floats = np.concatenate(times) if times else firsts
        """The lane time at which each begins."""
        self.pieces: Floats = np.ascontiguousarray(np.vstack(pieces or [np.empty((len(used), 0))]), float)
        """(segments, walks): the number of the knot that begins each walk's piece."""
        slots = [
            each.walk.slots.start + np.maximum(self.pieces[:, column] + later - 1, 0)
            for column, each in enumerate(system.followed)
            for later in range(len(each.knots))
        ]
        self.slots: Integers = np.ascontiguousarray(np.reshape(slots, (-1, len(self.owners))).T, np.int64)
        """(segments, knots): where the pool has the knots that a lane holds."""

    @property
    def later(self) -> Integers:
        """The segments that are not the first of their trajectory."""
        return np.delete(np.arange(len(self.owners)), self.bounds[:-1])


def _changes(system: System, read: FollowedWalk, used: Integers, begins: Floats, lasts: Floats) -> Floats:
    """(trajectories, changes): the lane times at which a walk goes on to its next piece."""
    at_zero = system.rows.take(used).evaluate(ca.substitute(read.at, system.time, SX(0)))[0]
    # The last step of a stepped model begins one step before its end.
    ends = begins + system.step * np.maximum(lasts - 1, 0) if system.step else lasts
    read.walk.check((at_zero + read.pace * np.array([begins, ends])).ravel(), read.node, is_period=True)
    times = (read.walk.changes - at_zero[:, None]) / read.pace
    return np.asarray(np.ceil((times - begins[:, None]) / system.step - _ROUNDING) if system.step else times)


def state_columns(system: System, offsets: Sequence[SX], coefficients: int) -> tuple[int, Integers]:
    """The number of directions of differentiation, and each state's column among them.

    The coefficients come first, then the knots, and then the states. A state that nothing depends on needs no
    direction, since it only passes a change in itself on. Its column lies beyond the directions.
    """
    if not system.followed:
        return coefficients, np.empty(0, np.int64)
    named, first = (
        symbols_of(system, offsets),
        coefficients + sum(len(each.knots) for each in system.followed),
    )
    is_inert = [state.element_hash() not in named for state in system.states] + [True] * len(system.sums)
    columns = np.argsort(np.argsort(is_inert, kind="stable"))
    return first + is_inert.count(False), first + columns.astype(np.int64)


@loop
def push_forward(along: Floats, transitions: Floats, columns: Integers, later: Integers) -> None:
    """Fills in how the states at the start of each later segment change, given the rest of `along`."""
    directions = transitions.shape[2]
    for segment in later:
        for state, column in enumerate(columns):
            change = along[segment - 1, column] if column >= directions else 0.0
            for direction in range(directions):
                if along[segment - 1, direction] != 0:
                    change += along[segment - 1, direction] * transitions[segment, state, direction]
            along[segment, column] = change
