"""A solver whose trajectories are clouds of particles, weighed by the targets as they go."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from engine.arrays import Floats, Integers
from engine.compiler.graphs import mentions
from engine.compiler.machine import Step, aligned_zeros
from engine.compiler.particles import GENERATOR_WORDS, PARTICLE_ARGUMENTS, WIDTH
from engine.messages import InputError, Place
from engine.model.dynamics import protocol
from engine.model.dynamics.lane import Lane, LaneKernels
from engine.model.dynamics.solver import Solution, Solver
from engine.model.dynamics.system import System
from engine.model.filtering.messages import Filtering
from engine.model.filtering.motion import Motion
from engine.model.filtering.protocol import COLLAPSED, FILTER_ARGUMENTS, NO_PATH, WEIGHT
from engine.model.filtering.timetable import Observed, Timetable, exponentiating, guided_counts
from engine.model.limits import check_limit
from engine.model.lowering.rows import Reading, Rows
from engine.model.messages import Targets, Usage
from engine.model.stopwatch import built_once
from engine.model.targets.forms import Exact
from engine.model.targets.observations import Observations
from engine.posterior.protocol import Unsimulable

MOST_EVENTS = 200_000
"""For one particle between two stops. With more, a run fails, so that an exploding one ends soon."""


def readings_of(target: Observations) -> list[Reading]:
    return target.rows.readings_in(*target.form.arguments, *target.term.outputs)


def refusal(system: System | None, fitted: dict[str, Observations]) -> InputError | None:
    """Why a filter cannot serve these dynamics and targets; None if it can."""
    if system is None or system.entry.kind != "stochastic" or not any(map(readings_of, fitted.values())):
        return InputError(Unsimulable.NOT_STOCHASTIC(), Place(("dynamics",)))
    for name, target in fitted.items():
        if isinstance(target.form, Exact) and not _is_a_count(system, target):
            return target.node.error(Filtering.NOT_A_COUNT(target=name))
    return None


def _is_a_count(system: System, target: Observations) -> bool:
    rows, value, readings = target.rows, target.form.arguments[0], readings_of(target)
    is_real = [
        any(not weight.is_constant() for weight in running.weights.values())
        or not (running.rate.is_zero() or system.step)
        for running in system.sums.values()
    ]
    states = rows.evaluate(*(reading.state for reading in readings)).astype(int)
    return (
        bool(readings)
        and not (rows.picks_in(value) or mentions(value, rows.definitions.parameter_symbols))
        and not any(reading.is_lagged for reading in readings)
        and not np.array([False] * len(system.states) + is_real)[states].any()
        and bool((target.observed == np.round(target.observed)).all())
    )


@dataclass(frozen=True)
class Filtration(Solution):
    """A filter bound to one workspace. For each record of the latest set, it keeps two numbers."""

    terms: Floats
    sizes: Floats
    work: Integers
    """How many times a particle has been updated so far."""
    history: Floats
    ancestors: Integers
    """Where paths are wanted: each particle's recorded states, and its parent at each record."""


class Filter(Solver):
    def __init__(
        self,
        system: System,
        fitted: dict[str, Observations],
        reads: Sequence[tuple[Rows, Reading]],
        first_slot: int,
    ) -> None:
        """`reads` are further readings, which a path is drawn for. The targets must have no `refusal`."""
        own = {name: (each, found) for name, each in fitted.items() if (found := readings_of(each))}
        weighed = [(each.rows, reading) for each, readings in own.values() for reading in readings]
        super().__init__(system, [*reads, *weighed], first_slot)
        slots, self.slots_read = iter(self.slots_read[len(reads) :]), self.slots_read[: len(reads)]
        self.observed: dict[str, Observed] = {}
        for name, (target, readings) in own.items():
            entries = np.array([next(slots) for _ in readings]) - self.records.start
            records, which = np.divmod(entries, len(self._recorded))
            self.observed[name] = Observed(target, readings, records, self._recorded[which])

    @built_once
    def _built(self) -> tuple[Lane, Motion, Timetable, LaneKernels]:
        with self.system.definitions.stopwatch:
            observed, lane = list(self.observed.values()), Lane(self.system, self._inputs, None)
            effects, counts = guided_counts(self.system, observed)
            motion = Motion(lane, effects)
            kernels = lane.compile_as_lead(self._schedule.offsets, motion.advance)
            return lane, motion, Timetable(motion, observed, counts, self._owners), kernels

    @property
    def rows(self) -> int:
        """How many numbers each particle holds."""
        return self._built[2].rows

    @property
    def visits(self) -> Any:
        """What is done for each record."""
        return self._built[2].visits

    def records_in(self, slots: Integers) -> Integers:
        return (slots - self.records.start) // len(self._recorded)

    def _kernels_for(self, second: bool, differentiate: bool, width: int) -> LaneKernels:
        return self._built[3]

    def bind_cloud(self, pool: Floats, totals: Floats, particles: int, path: int) -> Filtration:
        """The step that filters in this memory. The particles are rounded up to whole blocks."""
        from engine.model.filtering.loop import run_filter

        (lane, motion, timetable, _), lead = self._built, Solver.bind(self, pool, totals, False, True)
        # The kernels read the lead lane's inputs and slots as one array, where `prepare` leaves them.
        arguments = lead.solve.arguments
        arguments["width"], arguments["lanes"] = 1, arguments["scratch"] + 8 * (arguments["inputs"] + 1)
        particles, records = -(-particles // WIDTH) * WIDTH, len(timetable.visits)
        stride, is_traced = particles + WIDTH // 2, path != NO_PATH
        check_limit(Usage.VALUES, stride * (2 * timetable.rows + is_traced * (len(self.records) + records)))
        generator, call = aligned_zeros(GENERATOR_WORDS), np.zeros(1, PARTICLE_ARGUMENTS)
        call["stride"], call["generator"], call["most_repeats"] = stride, generator.ctypes.data, MOST_EVENTS
        with self.system.definitions.stopwatch:
            exponentiate = exponentiating()
        terms, sizes = np.zeros((2, records))
        history = np.zeros((len(self.records) * is_traced, stride))
        ancestors = np.zeros((records if is_traced else 1, stride), np.int64)
        step = Step.of(
            run_filter, FILTER_ARGUMENTS, (self._built, lead, exponentiate),
            sets=len(pool), lead=arguments, call=call, scalars=np.zeros(timetable.most_scalars),
            cloud=aligned_zeros(timetable.rows, stride), spare=aligned_zeros(timetable.rows, stride),
            rows=timetable.rows, stride=stride, particles=particles,
            started_rows=len(motion.rows), slots=np.array([*map(lane.position_of, motion.rows)], np.int64),
            horizon=lane.position_of(motion.guide.horizon) if motion.guide else 0,
            is_stepped=bool(self.system.step), step_places=motion.advance_places,
            jump=motion.jump.address if motion.jump else 0, jump_places=motion.jump_places,
            exponentiate=exponentiate.address, weight_places=np.full(2, WEIGHT, np.int64),
            generator=generator,
            visits=timetable.visits, records=records, tasks=timetable.tasks,
            first_tasks=timetable.first_tasks, numbers=timetable.numbers, terms=terms, sizes=sizes,
            parameters=self.system.definitions.parameter_count, path=path, history=history,
            ancestors=ancestors,
        )  # fmt: skip
        return Filtration(
            step, lead.pull_back, lead.slopes, lead.fault, terms, sizes, call["work"], history, ancestors
        )

    def times_of(self, name: str) -> Floats:
        """The time at which each of a target's rows is weighed."""
        observed = self.observed[name]
        return np.asarray(
            observed.target.rows.evaluate(*(each.time for each in observed.readings)).max(axis=0)
        )

    def first_trajectory(self) -> tuple[int, Floats]:
        """The first trajectory that is observed, and the times at which it is weighed."""
        times = [self.times_of(name)[self._owners[each.due] == 0] for name, each in self.observed.items()]
        return int(self._used[0]), np.unique(np.concatenate(times))

    def loss_at(self, record: int, is_undefined: bool = False) -> InputError:
        """The mistake that names the first row to be weighed at a record where no particle was left."""
        name, observed = next(pair for pair in self.observed.items() if record in pair[1].due)
        row = int(np.argmax(observed.due == record))
        names = ", ".join(name for name, each in self.observed.items() if record in each.due)
        is_exact = any(each.is_exact for each in self.observed.values() if record in each.due)
        lost = (Filtering.COLLAPSED_AT_EXACT if is_exact else Filtering.COLLAPSED)(
            targets=names, time=float(self.times_of(name)[row])
        )
        message = Targets.UNDEFINED_ROW(target=names) if is_undefined else lost
        return observed.target.rows.error(row, message, observed.target.node)

    def explain(self, fault: Any) -> InputError:
        status, time = int(fault["status"]), float(fault["time"])
        if status == COLLAPSED:
            return self.loss_at(int(time))
        if status == protocol.TOO_MANY_STEPS:
            message = Filtering.TOO_MANY_EVENTS(most=MOST_EVENTS, time=time)
            return InputError(message, Place(("dynamics", "step")))
        return super().explain(fault)
