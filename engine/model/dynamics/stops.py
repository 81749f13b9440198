"""The times at which each trajectory must stop: to be read, to pass a switch, or to jump."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from casadi import SX

from engine.arrays import Booleans, Floats, Integers
from engine.messages import at_key
from engine.model.accuracy import TIME_ROUNDING
from engine.model.dynamics import protocol
from engine.model.dynamics.jumps import Jump, JumpTime
from engine.model.dynamics.system import System
from engine.model.limits import check_limit
from engine.model.lowering.rows import Reading, Rows
from engine.model.messages import Dynamics, Usage

STOP = np.dtype(
    [("trajectory", np.int64), ("base", float), ("offset", np.int64), ("action", np.int64),
     ("record", np.int64), ("payload", np.int64), ("rank", np.int64)]
)  # fmt: skip
"""A stop's time is its `base` plus one of the offsets, which the parameters move. `record` is -1 for none.

Of stops at one time, readings before the jumps have the `rank` -1, readings after them 1, and the rest 0.
"""
Stops = np.ndarray[Any, np.dtype[np.void]]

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

        def refuse(wrong: Any, complaint: Dynamics) -> None:
            if wrong.any():
                row = int(np.argmax(wrong))
                message = complaint(time=float(times[row]), start=float(starts[row]), step=self._step or 0)
                raise rows.error(row, message, blame.node)

        refuse(~np.isfinite(times), Dynamics.TIME_NOT_FINITE)
        is_lagged = isinstance(blame, Reading) and blame.is_lagged
        if not is_lagged:
            refuse(times < starts - slack, Dynamics.BEFORE_START)
        if not (is_lagged and self._has_past):
            times = np.where(times < starts, starts, times)
        if self._step is None:
            return times
        cycles: Floats = np.round((times - starts) / self._step)
        refuse(abs(times - starts - cycles * self._step) > slack, Dynamics.OFF_GRID)
        check_limit(Usage.CYCLES, cycles.max())
        return cycles


@dataclass(frozen=True)
class Schedule:
    """The stops of the trajectories that are read, which are numbered from 0 here."""

    stops: Stops
    """In order of trajectory and base."""
    offsets: tuple[SX, ...]
    payloads: Floats
    first_readings: Floats
    last_readings: Floats


def schedule(
    system: System, clock: Clock, used: Integers, owners: Integers, times: Floats, ranks: Integers
) -> Schedule:
    """All the stops of the `used` trajectories. Each record has an owner among them, a time and a rank."""
    firsts = times[np.searchsorted(owners, np.arange(len(used)))]
    lasts = times[np.searchsorted(owners, np.arange(len(used)), side="right") - 1]
    begins = np.where(np.isfinite(clock.starts[used]), clock.starts[used], firsts)
    builder = _Builder(system)
    builder.add(owners, times, protocol.ADVANCE, record=np.arange(len(times)), rank=ranks)
    switches = system.switches
    for action, moving in ((protocol.RESTART, switches.roots), (protocol.ADVANCE, switches.kinks)):
        for time in moving:
            builder.add(np.arange(len(used)), 0, action, time)
    if system.entry.equilibrium:
        builder.add(np.arange(len(used)), 0, protocol.RESTART, system.start)
    with at_key("dynamics"):
        builder.add(*switches.search(system.rows.take(used), begins, lasts), protocol.RESTART)
    for index, jump in enumerate(system.jumps):
        with at_key("dynamics", "jumps", index):
            builder.add_jump(index, jump, clock, used, lasts)
    stops = np.concatenate(builder.parts)
    if (is_jump := stops["action"] >= protocol.FIRST_JUMP).any():
        which = (stops["offset"] == 0) & (is_jump | (stops["record"] >= 0))
        stops["base"][which] = same_times(stops["trajectory"][which], stops["base"][which], is_jump[which])
    stops = stops[np.lexsort((stops["rank"], stops["base"], stops["trajectory"]))]
    _check_series(system, used, begins, lasts)
    return Schedule(stops, tuple(builder.offsets), np.concatenate(builder.payloads), firsts, lasts)


def jump_stops(system: System, index: int, clock: Clock, used: Integers, lasts: Floats) -> Stops:
    """The stops of one jump alone. Each one's `payload`, less 1, is its row among the jump's."""
    builder = _Builder(system)
    builder.add(used[:0], 0, protocol.ADVANCE)
    with at_key("dynamics", "jumps", index):
        builder.add_jump(index, system.jumps[index], clock, used, lasts)
    return np.concatenate(builder.parts)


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


class _Builder:
    def __init__(self, system: System) -> None:
        self._system = system
        self.parts: list[Any] = []
        self.offsets = [SX(0)]
        self._width = max((len(jump.rows.columns) for jump in system.jumps), default=0)
        self.payloads = [np.zeros((1, self._width))]

    def add(
        self, owners: Integers, bases: Any, action: int, offset: SX | None = None, **fields: Integers
    ) -> None:
        check_limit(Usage.STOPS, len(owners) + sum(map(len, self.parts)))
        part = np.zeros(len(owners), STOP)
        values = {"trajectory": owners, "base": bases, "action": action, "record": -1, **fields}
        if offset is not None and not offset.is_zero():
            values["offset"] = len(self.offsets)
            self.offsets.append(offset)
        for name, value in values.items():
            part[name] = value
        self.parts.append(part)

    def add_jump(self, index: int, jump: Jump, clock: Clock, used: Integers, lasts: Floats) -> None:
        first_payload = sum(map(len, self.payloads))
        self.payloads.append(np.zeros((len(jump.rows), self._width)))
        for position, column in enumerate(jump.rows.columns.values()):
            self.payloads[-1][:, position] = column.values
        if jump.trajectory is None:
            check_limit(Usage.STOPS, len(jump.rows) * len(used))
            rows, owners = np.indices((len(jump.rows), len(used))).reshape(2, -1)
        else:
            theirs = jump.rows.evaluate(jump.trajectory)[0]
            rows = np.flatnonzero(np.isin(theirs, used))
            owners = np.searchsorted(used, theirs[rows])
        for time in jump.times if rows.size else ():
            bases = jump.rows.evaluate(time.base)[0][rows]
            which, bases = self._repeats(jump, rows, time, bases, clock.starts[used][owners], lasts[owners])
            if time.offset.is_zero():
                bases = clock.lane_times(jump.rows.take(rows[which]), bases, used[owners[which]], time)
            elif self._system.step:
                raise time.node.error(Dynamics.STEPPED_TIME_MOVES())
            self.add(
                owners[which],
                bases,
                protocol.FIRST_JUMP + index,
                time.offset,
                payload=first_payload + rows[which],
            )

    def _repeats(
        self, jump: Jump, rows: Integers, time: JumpTime, bases: Floats, starts: Floats, lasts: Floats
    ) -> tuple[Integers, Floats]:
        """Which of the jumps each repeat comes from, and its base."""
        if jump.every is None:
            return np.arange(len(bases)), bases
        step, every = self._system.step, jump.every[rows]
        ends = starts + lasts * step if step else lasts
        if not time.offset.is_zero():
            if jump.until is None and not np.isfinite(starts).all():
                raise time.node.error(Dynamics.REPEATS_UNKNOWN())
            # Enough repeats for the earliest that the first jump can be, which is the start.
            ends = bases + ends - starts
        ends = ends if jump.until is None else np.minimum(ends, jump.until[rows])
        counts = np.maximum(np.floor(np.nan_to_num((ends - bases) / every) + _GRID_TOLERANCE) + 1, 1)
        check_limit(Usage.STOPS, counts.sum())
        which = np.repeat(np.arange(len(bases)), counts.astype(int))
        return which, bases[which] + np.nan_to_num(every[which]) * (
            np.arange(len(which)) - np.searchsorted(which, which)
        )
