"""Switches: where a rate jumps, as in `if(t >= 50, a, b)`, a step series or `I > 100`.

A solver must neither step over one nor straddle it. Between two breaks, a switch in time is read at the
middle of that stretch, so it is constant there. The breaks are found in one of three ways:

- a comparison that is linear in time is solved for its root, which may depend on parameters;
- any other switch in time alone is searched for before the run;
- the rest are events, which the solver watches for and locates.
"""

from collections.abc import Callable
from dataclasses import dataclass, field

import casadi as ca
import numpy as np
from casadi import SX

from engine.arrays import Floats, Integers
from engine.compiler.graphs import mentions, stack, symbols_in
from engine.language.tree import Node
from engine.messages import InputError
from engine.model.limits import check_limit
from engine.model.lowering.moments import Moment, Role
from engine.model.lowering.rows import Rows
from engine.model.messages import Dynamics, Usage

_SEARCH_POINTS = 20_000
"""How many times, over all trajectories, a search first tries. More find shorter windows, slowly."""
_SUBDIVISIONS = 32
_SAME_DEPTH = 12
"""Two switches are one if their graphs agree within this depth. A missed match only repeats one."""


@dataclass(frozen=True)
class Event:
    held: SX
    """The symbol that stands for the switch in the rates."""
    value: SX
    distance: Callable[[SX], SX]


@dataclass(frozen=True)
class Switches(Moment):
    """The moment inside an integration in continuous time."""

    rows: Rows
    states: list[SX]
    start_is_fixed: bool
    has_events: bool
    middle: SX = field(default_factory=lambda: SX.sym("middle"))
    roots: list[SX] = field(default_factory=list)
    kinks: list[SX] = field(default_factory=list)
    searched: list[SX] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    may_be_empty: list[SX] = field(default_factory=list)
    """The states that can be exactly 0."""
    watched: list[tuple[Role, SX]] = field(default_factory=list)
    """The arguments near which a step must be short: see `ode.step_limits`."""
    powers: list[tuple[SX, SX]] = field(default_factory=list)
    """The base and exponent of each power of the states that may be fractional."""
    negligible: SX = field(default_factory=lambda: SX.sym("negligible", 2))
    """The absolute and the relative error that the solver allows in a state."""

    def hold(self, value: SX, distance: Callable[[SX], SX]) -> SX:
        if not mentions(value, [self.time, *self.states]):
            return value
        is_comparison = any(value.is_op(op) for op in (ca.OP_LT, ca.OP_LE, ca.OP_EQ))
        if is_comparison and (root := self._root(distance(SX(1)))) is not None:
            _add_once(self.roots, root)
        elif self.start_is_fixed and self._of_time_alone(value) and self.rows.is_fixed(value):
            # The search also closes in on each turning point, around which a window may be very short.
            turns = [ca.densify(ca.jacobian(distance(SX(1)), self.time)) > 0] * is_comparison
            self.searched.extend(ca.substitute([value, *turns], [self.middle], [self.time]))
        elif self.has_events:
            if is_comparison:
                self.watched.append((Role.THRESHOLD, distance(SX(1))))
            return self._event(value, distance)
        else:
            return value
        return ca.substitute(value, self.time, self.middle)

    def watch(self, role: Role, argument: SX) -> None:
        if role is Role.CORNER and (root := self._root(argument)) is not None:
            _add_once(self.kinks, root)
        else:
            self.watched.append((role, argument))

    def white_noise(self, call: Node, sd: SX) -> SX:
        raise InputError(Dynamics.NOISE_NEEDS_STEPS())

    def nudged(self, x: SX, direction: int) -> SX:
        """x as it is, since a switch is read between its breaks, where rounding cannot matter."""
        return x

    def quotient(self, above: SX, below: SX) -> SX:
        """The quotient, where a share of nobody, such as I / N in an empty stratum, is 0."""
        if not (mentions(below, self.states) and mentions(above, self.states)):
            return above / below
        emptied = ca.substitute(below, stack(self.may_be_empty), SX.zeros(len(self.may_be_empty)))
        if mentions(emptied, self.states):
            return above / below
        return ca.if_else(ca.logic_and(above == 0, below == 0), 0, above / below)

    def power(self, base: SX, exponent: SX) -> SX:
        """The power. A root is infinitely steep at 0, so within the solver's error it is a straight line."""
        is_whole = exponent.is_constant() and float(exponent).is_integer()
        if is_whole or not (self.has_events and mentions(base, self.states)):
            return super().power(base, exponent)
        self.powers.append((base, exponent))
        states = stack(self.states)
        near = ca.fabs(ca.jacobian(base, states)) @ (
            self.negligible[0] + self.negligible[1] * ca.fabs(states)
        )
        is_near = ca.logic_and(-near < base, base < ca.if_else(exponent < 1, near, 0))
        is_near = ca.logic_and(is_near, exponent > 0)
        edge = super().power(ca.if_else(is_near, near, base), exponent)
        return ca.if_else(is_near, base / near, 1) * edge

    def symbols(self) -> set[int]:
        """The symbols that are watched, which the rates may have lost, as in `0 * exp(k * t)`."""
        return symbols_in(*(each for _, each in self.watched), *(power for _, power in self.powers))

    def search(self, trajectories: Rows, begins: Floats, ends: Floats) -> tuple[Integers, Floats]:
        """The trajectory and time of each jump of a searched switch, by repeated subdivision."""
        which, low, high = np.arange(len(begins) if self.searched else 0), begins, ends
        pieces = max(_SEARCH_POINTS // len(begins), _SUBDIVISIONS**2)
        while which.size and (high - low > 1e-14 * (abs(high) + (ends - begins)[which])).any():
            grid = np.linspace(low, high, pieces + 1, axis=1)
            points = trajectories.take(np.repeat(which, pieces + 1))
            values = points.evaluate(*ca.substitute(self.searched, [self.time], [points.add(grid.ravel())]))
            changes = np.nan_to_num(np.diff(values.reshape(-1, *grid.shape))).any(axis=0)
            interval, piece = np.nonzero(changes)
            check_limit(Usage.STOPS, len(interval) * 10)
            which, low, high = which[interval], grid[interval, piece], grid[interval, piece + 1]
            pieces = _SUBDIVISIONS
        return which, high[: len(which)]

    def _of_time_alone(self, expression: SX) -> bool:
        knots = (knot for each in self.rows.followed for knot in each.knots)
        return not mentions(expression, [*self.states, *(event.held for event in self.events), *knots])

    def _root(self, distance: SX) -> SX | None:
        if not self._of_time_alone(distance) or mentions(distance, [self.middle]):
            return None
        slope = ca.densify(ca.jacobian(distance, self.time))
        if slope.is_zero() or mentions(slope, [self.time]):
            return None
        return -ca.substitute(distance, self.time, SX(0)) / slope

    def _event(self, value: SX, distance: Callable[[SX], SX]) -> SX:
        for event in self.events:
            if ca.is_equal(event.value, value, _SAME_DEPTH):
                return event.held
        self.events.append(Event(SX.sym("held"), value, distance))
        return self.events[-1].held


def _add_once(times: list[SX], time: SX) -> None:
    if not any(ca.is_equal(time, other, _SAME_DEPTH) for other in times):
        times.append(time)


def settle(events: list[Event]) -> SX:
    """Each event's value now. One may depend on another that was met before it."""
    values: list[SX] = []
    for event in events:
        earlier = stack(other.held for other in events[: len(values)])
        values.append(ca.substitute(event.value, earlier, stack(values)))
    return stack(values)
