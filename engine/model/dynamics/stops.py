"""The times at which each trajectory must stop: to be read, to pass a switch, or to jump."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from casadi import SX

from engine.arrays import Booleans, Floats, Integers
from engine.messages import at_key
from engine.model.accuracy import TIME_ROUNDING
from engine.model.dynamics import protocol
from engine.model.dynamics.jumps import Jump, JumpTime
from engine.model.dynamics.segments import Segments
from engine.model.dynamics.system import System
from engine.model.limits import check_limit
from engine.model.lowering.rows import Reading, Rows
from engine.model.messages import Dynamics, Usage

_GRID_TOLERANCE = 1e-6
"""A time within this share of a step from a cycle's is on the grid."""
_FEWEST_DIGITS, _FEWEST_DECIMALS = 6, 3
"""A time needs so many digits and decimals to be taken for a program's rounding of another."""
_SERIES_CHECKS = 33
"""At how many times of each trajectory a series is checked against its table's ends."""


class Clock:
    """Turns times into a lane's, which are cycles in a stepped model, and refuses impossible ones."""

    def __init__(self, system: System) -> None:
        self._step, self._has_past = system.step, system.entry.equilibrium
        known = system.rows.is_fixed(system.start) and not system.is_plain_integral
        self.starts = system.rows.evaluate(system.start)[0] if known else np.full(len(system.rows), -np.inf)

    def lane_times(
        self, rows: Rows, times: Floats, trajectories: Integers, blame: Reading | JumpTime
    ) -> Floats:
        starts = self.starts[trajectories]
        slack = _GRID_TOLERANCE * (self._step or 1e-6 * (1 + abs(times)))
        rows.refuse(~np.isfinite(times), Dynamics.TIME_NOT_FINITE, blame.node)
        is_lagged = isinstance(blame, Reading) and blame.is_lagged
        if not is_lagged:
            rows.refuse(times < starts - slack, Dynamics.BEFORE_START, blame.node, time=times, start=starts)
        if not (is_lagged and self._has_past):
            times = np.where(times < starts, starts, times)
        if self._step is None:
            return times
        cycles: Floats = np.round((times - starts) / self._step)
        is_off = abs(times - starts - cycles * self._step) > slack
        rows.refuse(is_off, Dynamics.OFF_GRID, blame.node, time=times, start=starts, step=self._step)
        check_limit(Usage.CYCLES, cycles.max())
        return cycles


class Schedule:
    """All the stops of the `used` trajectories, which are numbered from 0 here."""

    def __init__(
        self, system: System, clock: Clock, used: Integers, owners: Integers, times: Floats, ranks: Integers
    ) -> None:
        """Each record has an owner among the trajectories, a time and a rank."""
        everyone, switches = np.arange(len(used)), system.switches
        self.first_readings = times[np.searchsorted(owners, everyone)]
        self.last_readings = lasts = times[np.searchsorted(owners, everyone, side="right") - 1]
        begins = np.where(np.isfinite(clock.starts[used]), clock.starts[used], self.first_readings)
        self._parts: list[Any] = []
        self.offsets = [SX(0)]
        self._add(owners, times, protocol.ADVANCE, record=np.arange(len(times)), rank=ranks)
        self.segments = Segments(system, used, begins, lasts)
        self._add_segments(protocol.ADVANCE if system.step else protocol.RESTART)
        for action, moving in ((protocol.RESTART, switches.roots), (protocol.ADVANCE, switches.kinks)):
            for time in moving:
                self._add(everyone, 0, action, time)
        if system.entry.equilibrium:
            self._add(everyone, 0, protocol.RESTART, system.start)
        with at_key("dynamics"):
            self._add(*switches.search(system.rows.take(used), begins, lasts), protocol.RESTART)
        firsts = np.cumsum([1, *(len(jump.rows) for jump in system.jumps)])
        self.payloads = np.zeros((firsts[-1], system.payload_width))
        """A row of zeros, and then the columns of each row of each jump."""
        for index, jump in enumerate(system.jumps):
            for position, column in enumerate(jump.rows.columns.values()):
                self.payloads[firsts[index] : firsts[index + 1], position] = column.values
            with at_key("dynamics", "jumps", index):
                for offset, whose, bases, rows in jump_times(system, jump, clock, used, lasts):
                    self._add(whose, bases, protocol.FIRST_JUMP + index, offset, payload=firsts[index] + rows)
        stops = np.concatenate(self._parts)
        self._parts.clear()
        if (is_jump := stops["action"] >= protocol.FIRST_JUMP).any():
            which = (stops["offset"] == 0) & (is_jump | (stops["record"] >= 0))
            stops["base"][which] = same_times(
                stops["trajectory"][which], stops["base"][which], is_jump[which]
            )
        self.stops = stops[np.lexsort((stops["rank"], stops["base"], stops["trajectory"]))]
        """In order of trajectory and base."""
        _check_series(system, used, begins, lasts)

    def _add_segments(self, action: int) -> None:
        """Adds a stop where each later segment begins, or uses a reading's, which saves a step."""
        (readings,), later = self._parts, self.segments.later
        owners, times = self.segments.owners[later], self.segments.times[later]
        if later.size:
            keys = readings["trajectory"] + 1j * readings["base"], owners + 1j * times
            _, read, shared = np.intersect1d(*keys, return_indices=True)
            readings["action"][read], readings["segment"][read] = action, later[shared]
            alone = np.delete(np.arange(later.size), shared)
            self._add(owners[alone], times[alone], action, segment=later[alone])

    def _add(
        self, owners: Integers, bases: Any, action: int, offset: SX | None = None, **fields: Integers
    ) -> None:
        check_limit(Usage.STOPS, len(owners) + sum(map(len, self._parts)))
        part = np.zeros(len(owners), protocol.STOP_FIELDS)
        values = {"trajectory": owners, "base": bases, "action": action, "record": -1, **fields}
        if offset is not None and not offset.is_zero():
            values["offset"] = len(self.offsets)
            self.offsets.append(offset)
        for name, value in values.items():
            part[name] = value
        self._parts.append(part)


def jump_times(
    system: System, jump: Jump, clock: Clock, used: Integers, lasts: Floats
) -> Iterator[tuple[SX, Integers, Floats, Integers]]:
    """For each time of a jump: its offset, and each repeat's trajectory, base and row of the jump."""
    if jump.trajectory is None:
        check_limit(Usage.STOPS, len(jump.rows) * len(used))
        rows, owners = np.indices((len(jump.rows), len(used))).reshape(2, -1)
    else:
        theirs = jump.rows.evaluate(jump.trajectory)[0]
        rows = np.flatnonzero(np.isin(theirs, used))
        owners = np.searchsorted(used, theirs[rows])
    starts = clock.starts[used][owners]
    ends = starts + lasts[owners] * system.step if system.step else lasts[owners]
    for time in jump.times if rows.size else ():
        which, bases = _repeats(jump, rows, time, starts, ends)
        if time.offset.is_zero():
            bases = clock.lane_times(jump.rows.take(rows[which]), bases, used[owners[which]], time)
        elif system.step:
            raise time.node.error(Dynamics.STEPPED_TIME_MOVES())
        yield time.offset, owners[which], bases, rows[which]


def _repeats(
    jump: Jump, rows: Integers, time: JumpTime, starts: Floats, ends: Floats
) -> tuple[Integers, Floats]:
    """Which of these rows each repeat comes from, and its base."""
    bases = jump.rows.evaluate(time.base)[0][rows]
    if jump.every is None:
        return np.arange(len(bases)), bases
    every = jump.every[rows]
    if not time.offset.is_zero():
        if jump.until is None and not np.isfinite(starts).all():
            raise time.node.error(Dynamics.REPEATS_UNKNOWN())
        # Enough repeats for the earliest that the first jump can be, which is the start.
        ends = bases + ends - starts
    ends = ends if jump.until is None else np.minimum(ends, jump.until[rows])
    counts = np.maximum(np.floor(np.nan_to_num((ends - bases) / every) + _GRID_TOLERANCE) + 1, 1)
    check_limit(Usage.STOPS, counts.sum())
    which = np.repeat(np.arange(len(bases)), counts.astype(int))
    earlier = np.arange(len(which)) - np.searchsorted(which, which)
    return which, bases[which] + np.nan_to_num(every[which]) * earlier


def same_times(trajectories: Integers, times: Floats, is_jump: Booleans) -> Floats:
    """The times, with one time for a jump and whatever differs from it only by rounding."""
    (whose, ordered), places = np.unique([trajectories, times], axis=1, return_inverse=True)
    has_jump, gaps = np.bincount(places, is_jump) > 0, np.diff(ordered)
    may_join = (has_jump[1:] | has_jump[:-1]) & (np.diff(whose) == 0)
    joins = may_join & (gaps <= TIME_ROUNDING * np.maximum(abs(ordered[1:]), min(np.ptp(times), 1)))
    near = np.flatnonzero(may_join & ~joins & (gaps <= 10.0 ** (1 - _FEWEST_DIGITS) * abs(ordered[1:])))
    joins[near] = [
        _is_printed_as(*pair) or _is_printed_as(*pair[::-1])
        for pair in zip(ordered[near], ordered[near + 1], strict=True)
    ]
    begins = np.append(True, ~joins)
    return np.asarray(ordered[begins][np.cumsum(begins) - 1][places])


def _is_printed_as(exact: float, printed: float) -> bool:
    """Whether one is a rounding of the other, as 0.333333 is of 1/3, and 23.99999 is not of 24."""
    decimals = len(np.format_float_positional(printed).partition(".")[2])
    digits = len(np.format_float_positional(abs(printed)).replace(".", "").strip("0"))
    return (
        digits >= _FEWEST_DIGITS and decimals >= _FEWEST_DECIMALS and round(float(exact), decimals) == printed
    )


def _check_series(system: System, used: Integers, begins: Floats, lasts: Floats) -> None:
    """Raises if a table is read beyond its ends between a trajectory's start and its last reading."""
    if not system.rows.series_read:
        return
    # The last step of a stepped model begins one step before its end.
    ends = begins + system.step * np.maximum(lasts - 1, 0) if system.step else lasts
    rows = system.rows.take(np.repeat(used, _SERIES_CHECKS))
    rows.check_series(rows.add(np.linspace(begins, ends, _SERIES_CHECKS, axis=1).ravel()))
