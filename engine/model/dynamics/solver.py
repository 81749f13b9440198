"""Solves a system for the readings that rows ask of it, and leaves them in the pool."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from typing import Any

import numpy as np
from casadi import SX

from engine.arrays import Booleans, Floats, Integers
from engine.compiler.graphs import stack
from engine.compiler.machine import Signature, Step, address_of, aligned_zeros, native_width
from engine.compiler.rows import set_arguments
from engine.halting import Halted
from engine.messages import InputError, Place
from engine.model.dynamics import chain_binomial, protocol, stepped, stochastic
from engine.model.dynamics.coefficients import Coefficients, coefficients_of, symbols_of
from engine.model.dynamics.lane import Inputs, Lane, LaneKernels
from engine.model.dynamics.ode import step as ode
from engine.model.dynamics.protocol import ARGUMENTS, FAULT_FIELDS, JOB
from engine.model.dynamics.random_numbers import SEEDS
from engine.model.dynamics.segments import push_forward, state_columns
from engine.model.dynamics.stops import Clock, Schedule
from engine.model.dynamics.system import System
from engine.model.dynamics.tunnels.step import TunnelStep
from engine.model.limits import check_limit, check_positions
from engine.model.lowering.rows import Reading, Rows
from engine.model.messages import Dynamics, Usage
from engine.model.stopwatch import built_once

_FAULTS = {
    protocol.UNSOLVABLE: Dynamics.UNSOLVABLE,
    protocol.TOO_MANY_STEPS: Dynamics.TOO_MANY_STEPS,
    protocol.NO_EQUILIBRIUM: Dynamics.NO_EQUILIBRIUM,
    protocol.BAD_RATE: Dynamics.BAD_RATE,
    protocol.EARLY_JUMP: Dynamics.EARLY_JUMP,
}
_SMALL_SYSTEM = 16
"""Up to this many states and tangents, a step fills two vector registers at once to hide their latency."""


@dataclass(frozen=True)
class Solution:
    """A solver bound to one workspace."""

    solve: Step
    pull_back: Step
    slopes: Callable[[Booleans], Floats]
    """Each recorded value's derivatives with respect to some parameters, summed, for a single set."""
    fault: Any


class Solver:
    """Solves a system into the pool, where it has the tolerance, fixed inputs, seeds and records."""

    def __init__(self, system: System, reads: Sequence[tuple[Rows, Reading]], first_slot: int) -> None:
        self.system = system
        clock = Clock(system)
        trajectories, times, states, is_after = _evaluate(system, reads, clock)
        self._used, owners = np.unique(trajectories, return_inverse=True)
        distinct, moment = np.unique(times, return_inverse=True)
        pairs, records = np.unique((owners * len(distinct) + moment) * 2 + is_after, return_inverse=True)
        self._recorded, state = np.unique(states, return_inverse=True)
        self._owners, moments = np.divmod(pairs // 2, len(distinct))
        self._schedule = Schedule(
            system, clock, self._used, self._owners, distinct[moments], 2 * (pairs % 2) - 1
        )
        start, step = float(clock.starts[self._used].min()), system.step
        first, last = distinct[[0, -1]] if step is None else start + step * distinct[[0, -1]]
        self.period = (start if np.isfinite(start) else first, last)
        """From the start, or where that is not known the first reading, to the last reading."""
        self._earliest = np.full(len(self._used), -np.inf) if system.step else clock.starts[self._used]
        check_limit(Usage.VALUES, len(pairs) * len(self._recorded))
        self.tolerance_slot = first_slot
        self._lay_out_inputs()
        self.records = range(self._first_record, self._first_record + len(pairs) * len(self._recorded))
        slots = self.records.start + records * len(self._recorded) + state
        self.slots_read = np.split(slots, np.cumsum([len(rows) for rows, _ in reads])[:-1])
        """For each of `reads`, the slot that each row is to read."""
        self._kernels: dict[tuple[bool, bool, int], LaneKernels] = {}

    def _lay_out_inputs(self) -> None:
        system, count = self.system, len(self._used)
        rows, used = system.rows.take(self._used), symbols_of(system, self._schedule.offsets)
        used |= system.switches.symbols()
        rows.check_labels()
        shared = [(symbol, np.full(count, slot)) for slot, symbol in enumerate(system.definitions.symbols)]
        picked = [(pick.symbol, rows.evaluate(pick.slot)[0]) for pick in rows.picks.values()]
        parameters = system.definitions.parameter_count
        varying, constants = (
            [item for item in items if item[0].element_hash() in used]
            for items in (shared[:parameters] + picked, shared[parameters:])
        )
        for _, slots in varying:
            check_positions(slots, parameters)
        schedule = self._schedule
        own = [(system.first_reading, schedule.first_readings), (system.last_reading, schedule.last_readings)]
        own += [(column.symbol, column.values) for column in rows.columns.values()]
        seeds = SEEDS * (system.entry.kind == "stochastic")
        self.fixed_inputs = np.concatenate([values for _, values in own])
        own_slots = self.tolerance_slot + 1 + np.arange((len(own) + seeds) * count).reshape(-1, count)
        self.seed_slots = own_slots[len(own) :].ravel()
        self._first_record = int(own_slots.max()) + 1
        sources = [slots for _, slots in varying + constants]
        sources += [*own_slots[: len(own)], np.full(count, self.tolerance_slot), *own_slots[len(own) :]]
        self._sources = np.ascontiguousarray(np.transpose(sources), dtype=np.int64)
        self._inputs = Inputs(
            stack(symbol for symbol, _ in varying),
            stack(symbol for symbol, _ in constants + own),
            SX.sym("tolerance"),
            SX.sym("seeds", seeds),
            frozenset(self._recorded.tolist()),
        )

    @property
    def parameter_slots(self) -> Integers:
        """The parameters behind each recorded value, in a row."""
        sources = self._sources[self._owners, : self._inputs.varying.numel()]
        knots = np.unique(self._schedule.segments.slots)
        sources = np.hstack([sources, np.broadcast_to(knots, (len(sources), len(knots)))])
        return np.repeat(sources, len(self._recorded), axis=0)

    @built_once
    def _coefficients(self) -> Coefficients:
        with self.system.definitions.stopwatch:
            inputs = self._inputs
            return coefficients_of(self.system, self._schedule.offsets, inputs.varying, inputs.fixed)

    def bind(self, pool: Floats, totals: Floats, differentiate: bool, single: bool) -> Solution:
        """The steps that solve in this memory. `single` says that it holds one set, and needs few lanes."""
        from engine.compiler.cancellation import cancellation_token
        from engine.model.dynamics import driver

        varying, segments = self._inputs.varying.numel(), self._schedule.segments
        coefficients = self._coefficients.symbols.numel() if differentiate else 0
        directions, columns = 0, np.empty(0, np.int64)
        if differentiate:
            directions, columns = state_columns(self.system, self._schedule.offsets, coefficients)
        differentiate, directions = directions > 0, max(directions, 1)
        jobs, room = len(self._used) * directions, int(columns.max(initial=directions - 1)) + 1
        check_limit(Usage.VALUES, (len(self.records) + len(segments.owners) * len(columns)) * directions)
        is_small = self.system.size * (1 + differentiate) <= _SMALL_SYSTEM and not self.system.has_tunnels
        width = native_width() * (2 if is_small else 1)
        width = min(width, 1 << (jobs - 1).bit_length()) if single else width
        bounds = np.searchsorted(self._schedule.stops["trajectory"], np.arange(len(self._used) + 1))
        most_stops = int(np.diff(bounds).max())
        common: dict[str, Any] = {
            **set_arguments(pool, totals),
            "width": width, "jobs": np.zeros(width, JOB), "handed": np.zeros(len(pool) * jobs, np.int64),
            "trajectories": len(self._used), "sources": self._sources, "inputs": self._sources.shape[1],
            "varying": varying, "directions": directions,
            "stops": self._schedule.stops, "stop_count": len(self._schedule.stops), "bounds": bounds,
            "offsets": len(self._schedule.offsets), "earliest": self._earliest,
            "payloads": self._schedule.payloads, "payload_width": self._schedule.payloads.shape[1],
            "most_stops": most_stops, "order": np.zeros(width * most_stops, np.int64),
            "times": np.zeros(width * most_stops), "time_tangents": np.zeros(width * most_stops),
            "recorded": self._recorded, "recorded_count": len(self._recorded),
            "first_record": self.records.start,
            "sensitivities": np.zeros((len(self.records), directions * differentiate)),
            "chain": np.zeros((len(self._used), directions, varying * differentiate)),
            "coefficients": coefficients, "pulled": np.zeros((len(segments.owners), room)), "columns": room,
            "segment_bounds": segments.bounds, "record_segments": segments.bounds[self._owners],
            "pieces": segments.pieces, "walks": segments.pieces.shape[1],
            "knot_slots": segments.slots, "knots": segments.slots.shape[1],
            "state_columns": columns, "carried": len(columns),
            "transitions": np.zeros((len(segments.owners), len(columns), directions)),
            "fault": np.zeros(1, FAULT_FIELDS), "token": cancellation_token(),
        }  # fmt: skip

        def step_with(is_second: bool, **more: Any) -> Step:
            kernels = self._kernels_for(is_second, differentiate, width)
            scratch = self._sources.shape[1] + kernels.slots + 2 * len(self._schedule.offsets) + varying + 2
            return Step.of(
                driver.solve, ARGUMENTS, (kernels, second, provider), **common, **more,
                prepare=kernels.prepare.address, step=kernels.step.address, slots=kernels.slots,
                tangents_at=kernels.tangents_at, first_state=kernels.first_state,
                lanes=kernels.memory() if kernels.memory else aligned_zeros(kernels.slots, width),
                scratch=np.zeros(scratch),
            )  # fmt: skip

        def provide_second(_: int) -> None:
            with suppress(Halted, InputError):  # With no second kernel, the driver fails these sets.
                second.append(step_with(True))
                second_arguments[:] = second[0].arguments

        second: list[Step] = []
        second_arguments, provider = np.zeros(1, ARGUMENTS), Signature(provide_second)
        solve = step_with(False, second=second_arguments, provide_second=address_of(provider))
        pull_back = Step.of(
            driver.pull_back, ARGUMENTS, None, **common | {"directions": directions * differentiate}
        )
        slopes = partial(self._slopes, common)
        return Solution(solve, pull_back, slopes, common["fault"][0])

    def _slopes(self, memory: dict[str, Any], parameters: Booleans) -> Floats:
        chain, sensitivities, columns = memory["chain"], memory["sensitivities"], memory["state_columns"]
        segments, first, directions = self._schedule.segments, memory["coefficients"], sensitivities.shape[1]
        is_meant, along = (
            parameters[self._sources[:, None, : chain.shape[2]]],
            np.zeros(memory["pulled"].shape),
        )
        along[:, :first] = np.where(is_meant, chain[:, :first], 0).sum(axis=2)[segments.owners]
        inherited = np.zeros(1)
        if columns.size:
            along[:, first : first + memory["knots"]] = parameters[segments.slots]
            push_forward(along, memory["transitions"], columns, segments.later)
            own = columns[self._recorded]
            inherited = np.where(own >= directions, along[memory["record_segments"][:, None], own], 0).ravel()
        along = np.repeat(along[memory["record_segments"], :directions], len(self._recorded), axis=0)
        return np.asarray(inherited + np.where(along != 0, along * sensitivities, 0).sum(axis=1))

    def explain(self, fault: Any) -> InputError:
        system, status, time = self.system, int(fault["status"]), float(fault["time"])
        rows, cycles = system.rows.take(self._used[[fault["trajectory"]]]), time
        time = float(rows.evaluate(stepped.time_after(system, SX(cycles)))[0, 0]) if system.step else time
        if status < protocol.BAD_EXITS:
            return InputError(_FAULTS[status](time=time), Place(("dynamics",)))
        state = system.state_name(status - protocol.BAD_EXITS)
        message = Dynamics.BAD_EXITS(state=state, cycle=cycles + 1, time=time)
        return InputError(message, Place(("dynamics", "transitions")))

    def _kernels_for(self, second: bool, differentiate: bool, width: int) -> LaneKernels:
        key = (second, differentiate, width)
        if key not in self._kernels:
            with self.system.definitions.stopwatch:
                if key not in self._kernels:
                    self._kernels[key] = self._compiled(*key)
        return self._kernels[key]

    def _compiled(self, second: bool, differentiate: bool, width: int) -> LaneKernels:
        system, schedule = self.system, self._schedule
        lane = Lane(system, self._inputs, self._coefficients if differentiate else None)
        if system.has_tunnels:
            return TunnelStep(lane, int(schedule.last_readings.max())).compile(schedule.offsets, width)
        if system.step:
            (chain_binomial if system.entry.kind == "stochastic" else stepped).build(lane)
        else:
            (ode if system.entry.kind == "ode" else stochastic).build(lane, second)
        return lane.compile(schedule.offsets, width)


def _evaluate(
    system: System, reads: Sequence[tuple[Rows, Reading]], clock: Clock
) -> tuple[Integers, Floats, Integers, Integers]:
    """The trajectory, lane time and state of every reading of every row, and 1 if it follows any jump."""
    results = []
    for rows, group in groupby(reads, key=lambda read: read[0]):
        readings = [reading for _, reading in group]
        wanted = [part for reading in readings for part in (reading.trajectory, reading.time, reading.state)]
        values = rows.evaluate(*wanted).reshape(len(readings), 3, len(rows))
        is_after = 1 - rows.evaluate(rows.is_before_jumps)[0]
        for reading, (trajectory, time, state) in zip(readings, values, strict=True):
            check_positions(trajectory, len(system.rows))
            check_positions(state, system.size)
            times = clock.lane_times(rows, time, trajectory.astype(int), reading)
            results.append((trajectory, times, state, is_after * (not reading.is_before_jumps)))
    trajectories, times, states, is_after = np.concatenate(results, axis=1)
    return trajectories.astype(np.int64), times, states.astype(np.int64), is_after.astype(np.int64)
