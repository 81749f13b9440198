"""Whether a sample that has the time of a dose was taken just before it, as a trough is, or just after."""

import numpy as np

from engine.arrays import Booleans, Integers
from engine.messages import Key, Place, Remediable, Remedy, at_key
from engine.model.dynamics.jumps import Jump
from engine.model.dynamics.stops import Clock, jump_times, same_times
from engine.model.dynamics.system import System
from engine.model.lowering.rows import Reading, Rows
from engine.model.messages import Targets


def listed_before_doses(rows: Rows, readings: list[Reading], key: Key) -> Booleans:
    """Which rows are listed before a dose that has their time and changes the state that they read.

    Raises `Remediable` where the file does not say: the dose is in another table or in the same row, or is a
    repeat.
    """
    is_before = np.zeros(len(rows), bool)
    for reading in readings:
        system = reading.system
        if not isinstance(system, System) or system.entry.kind != "ode":
            continue
        for index, jump in enumerate(system.jumps):
            if jump.rows.table is None:
                continue
            samples, doses, is_listed = _ties(system, index, jump, rows, reading)
            is_told = is_listed & (jump.rows.table is rows.table) & (doses != rows.positions[samples])
            for row in samples[~is_told][:1]:
                raise _question(rows, row, float(rows.evaluate(reading.time)[0, row]), reading, key)
            is_before[samples[rows.positions[samples] < doses]] = True
    return is_before


def _ties(
    system: System, index: int, jump: Jump, rows: Rows, reading: Reading
) -> tuple[Integers, Integers, Booleans]:
    """Each sample at a dose's time, the dose's row in its table, and whether that row has this very time."""
    trajectories, times, states = rows.evaluate(reading.trajectory, reading.time, reading.state)
    changed = [end for move, _ in jump.moves for end in move if end is not None]
    samples = np.flatnonzero(np.isin(states, changed) & np.isfinite(times + trajectories))
    if not samples.size:
        return samples, samples, np.zeros(0, bool)
    used, owners = np.unique(trajectories[samples].astype(int), return_inverse=True)
    lasts = np.full(len(used), times[samples].max())
    with at_key("dynamics", "jumps", index):
        fixed = [
            rest for offset, *rest in jump_times(system, jump, Clock(system), used, lasts) if offset.is_zero()
        ]
    if not fixed:
        return samples[:0], samples[:0], np.zeros(0, bool)
    dosed, bases, dose_rows = map(np.concatenate, zip(*fixed, strict=True))
    whose, both = np.concatenate([owners, dosed]), np.concatenate([times[samples], bases])
    joined = same_times(whose, both, np.arange(len(both)) >= len(samples))
    moments = np.unique([whose, joined], axis=1, return_inverse=True)[1]
    dose_at = np.full(moments.max() + 1, -1)
    dose_at[moments[len(samples) :]] = np.arange(len(bases))
    found = dose_at[moments[: len(samples)]]
    tied = found[found >= 0]
    listed = jump.rows.evaluate(*(time.base for time in jump.times))[:, dose_rows[tied]]
    is_listed = np.isclose(listed, bases[tied], 1e-12, 0).any(axis=0)
    return samples[found >= 0], jump.rows.positions[dose_rows[tied]], is_listed


def _question(rows: Rows, row: int, time: float, reading: Reading, key: Key) -> Remediable:
    place = rows.error(row, Targets.AT_A_DOSE(time=time), reading.node).place
    return Remediable(
        Targets.AT_A_DOSE(time=time),
        place if rows.table is not None else Place(key),
        Remedy(Targets.BEFORE_DOSE(), {(*key, "at_jumps"): "before"}),
        Remedy(Targets.AFTER_DOSE(), {(*key, "at_jumps"): "after"}),
    )
