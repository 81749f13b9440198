"""When each row of the targets is weighed, and what the particles must remember until then.

A row is due at the last of the records that it reads. Each thing to do is a task: a kernel's address, the
numbers of its scalars and of its places, and then those. A scalar is a slot of the pool or, counted down from
-1, one of the `numbers`.
"""

import heapq
import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import casadi as ca
import numpy as np
from casadi import SX

from engine.arrays import Floats, Integers
from engine.compiler.graphs import is_finite, split_off, stack
from engine.compiler.machine import Kernel
from engine.compiler.particles import ParticleGraph, particle_kernel
from engine.messages import InputError, Place
from engine.model.dynamics.system import System
from engine.model.filtering.guide import GUIDED_SHARE
from engine.model.filtering.messages import Filtering
from engine.model.filtering.motion import Motion
from engine.model.filtering.protocol import FIRST_STATE, VISIT, WEIGHT
from engine.model.lowering.rows import Reading
from engine.model.targets.forms import Exact
from engine.model.targets.observations import Observations

MOST_REMEMBERED = 5000
"""Each is copied whenever a particle is."""
MOST_GUIDED = 12
"""Counts that the guide steers by. Its work grows with the cube of their number."""
_ROUNDING = 1e-9


@dataclass(frozen=True)
class Observed:
    """A fitted target that reads the dynamics."""

    target: Observations
    readings: list[Reading]
    records: Integers
    states: Integers
    """(readings, rows): what each row reads."""

    @property
    def due(self) -> Integers:
        return np.asarray(self.records.max(axis=0))

    @property
    def is_exact(self) -> bool:
        return isinstance(self.target.form, Exact)

    def effects(self, of_flows: Floats) -> Floats:
        """(rows, flows): what one event adds to each row's exact count; 0 if that is not constant."""
        rows, symbols = self.target.rows, stack(reading.symbol for reading in self.readings)
        slopes = ca.vertsplit(stack([ca.gradient(self.target.form.arguments[0], symbols)]))
        if not (self.is_exact and all(map(rows.is_fixed, slopes))):
            return np.zeros((len(rows), of_flows.shape[1]))
        present = rows.evaluate(*slopes) * (self.records == self.due)
        return np.asarray(np.einsum("ir,irf->rf", present, of_flows[self.states]))


def guided_counts(system: System, observed: Sequence[Observed]) -> tuple[Floats, list[Integers]]:
    """(counts, flows): the `Guide`'s effects; and for each row of each target, its count, or -1."""
    events = SX.sym("events", len(system.flows))
    change = system.effect_of(zip((move for move, _ in system.flows), ca.vertsplit(events), strict=True))
    slopes = ca.densify(ca.jacobian(change, events))
    of_flows = np.array([float(each) if each.is_constant() else 0.0 for each in slopes.elements()])
    effects = [each.effects(of_flows.reshape(slopes.shape, order="F")) for each in observed]
    counts, which = np.unique(np.concatenate(effects), axis=0, return_inverse=True)
    is_kept = counts.any(axis=1) & (np.cumsum(counts.any(axis=1)) <= MOST_GUIDED)
    numbers = np.where(is_kept, np.cumsum(is_kept) - 1, -1)[which.ravel()]
    return counts[is_kept], np.split(numbers, np.cumsum([len(each) for each in effects])[:-1])


class Timetable:
    def __init__(
        self, motion: Motion, observed: Sequence[Observed], counts: Sequence[Integers], owners: Integers
    ) -> None:
        """`counts` is from `guided_counts`, and `owners` holds the trajectory of each record."""
        self._motion = motion
        self._numbers: list[float] = []
        self.kernels: list[Kernel] = []
        self._aims: defaultdict[int, dict[int, list[int]]] = defaultdict(dict)
        self._tasks: defaultdict[int, list[int]] = defaultdict(list)
        self.visits = np.zeros(len(owners), VISIT)
        self.visits["aims_after"] = -1
        self.most_scalars = 1
        self._memory, self.rows = self._remember(observed)
        for each, own in zip(observed, counts, strict=True):
            self._weigh(each, own)
        weighed = np.flatnonzero(self.visits["weighs"])
        lasts = np.full(owners[-1] + 1, -1)
        np.maximum.at(lasts, owners[weighed], weighed)
        self.visits["is_last"][lasts[lasts >= 0]] = 1
        self.visits["is_beyond"] = np.arange(len(owners)) > lasts[owners]
        self.visits["ends"] = np.append(np.diff(owners) > 0, True)
        tasks, unaimed = self._guiding()
        self.first_tasks = len(tasks)
        settling = list(tasks)
        for record, visit in enumerate(self.visits):
            visit["aims"] = len(tasks)
            for count, idle in enumerate(unaimed if record in self._aims else ()):
                tasks += self._aims[record].get(count, idle)
            visit["tasks"] = len(tasks)
            tasks += self._tasks.get(record, []) + settling * (record in self._aims)
            visit["end"] = len(tasks)
        self.tasks, self.numbers = np.array(tasks, np.int64), np.array(self._numbers)

    def _kernel(self, graph: ParticleGraph) -> Kernel:
        self.kernels.append(particle_kernel(graph))
        self.most_scalars = max(self.most_scalars, len(graph.scalars))
        return self.kernels[-1]

    def _remember(self, observed: Sequence[Observed]) -> tuple[dict[tuple[int, int], int], int]:
        """The row that holds each earlier record and state until its last use, and the number of rows."""
        last_use: dict[tuple[int, int], int] = {}
        for each in observed:
            dues, is_earlier = np.broadcast_to(each.due, each.records.shape), each.records < each.due
            found = (part[is_earlier].tolist() for part in (each.records, each.states, dues))
            for record, state, due in zip(*found, strict=True):
                last_use[record, state] = max(due, last_use.get((record, state), due))
        value, rows = SX.sym("value"), len(self._motion.rows)
        copy = self._kernel(ParticleGraph([], [value], [value]))
        memory: dict[tuple[int, int], int] = {}
        held: list[tuple[int, int]] = []
        for (record, state), until in sorted(last_use.items()):
            if held and held[0][0] < record:
                row = heapq.heappop(held)[1]
            else:
                row, rows = rows, rows + 1
            heapq.heappush(held, (until, row))
            memory[record, state] = row
            self._tasks[record] += _task(copy, [], [FIRST_STATE + state, row])
        if len(held) > MOST_REMEMBERED:
            message = Filtering.TOO_MUCH_REMEMBERED(count=len(held), limit=MOST_REMEMBERED)
            raise InputError(message, Place(("targets",)))
        return memory, rows

    def _weigh(self, observed: Observed, counts: Integers) -> None:
        """Adds the tasks that weigh each row, and those that aim the guide at it."""
        target, guide, dues = observed.target, self._motion.guide, observed.due.tolist()
        rows, weight, gap = target.rows, SX.sym("weight"), SX(0)
        if observed.is_exact:
            seen = rows.add(target.observed)
            gap = seen - target.form.arguments[0]
            density = ca.if_else(ca.fabs(gap) <= _ROUNDING * (1 + ca.fabs(seen)), 0, -math.inf)
        else:
            density = target.term.outputs[0]
        rest, columns, parts = split_off(ca.cse(stack([density, gap])), stack(rows.column_symbols))
        shared, picks = rows.definitions.slots_in(rest), rows.picks_in(rest)
        first, values = len(self._numbers), rows.evaluate(*parts)
        self._numbers += values.ravel().tolist()
        sources = [np.full(len(rows), slot) for slot in shared]
        sources += [*rows.evaluate(*(pick.slot for pick in picks))]
        sources += [*(-1 - first - np.arange(values.size).reshape(values.shape))]
        scalars = [*shared.values(), *(pick.symbol for pick in picks), *columns]
        read = [weight, *(reading.symbol for reading in observed.readings)]
        weigh = self._kernel(ParticleGraph(scalars, read, [weight + rest[0]]))
        aim = self._kernel(ParticleGraph(scalars, read, [rest[1]])) if (counts >= 0).any() else None
        by_row = np.array(sources, np.int64).reshape(len(sources), len(rows)).T.tolist()
        for row, due in enumerate(dues):
            pairs = list(
                zip(observed.records[:, row].tolist(), observed.states[:, row].tolist(), strict=True)
            )
            places = [FIRST_STATE + at[1] if at[0] == due else self._memory[at] for at in pairs]
            self._tasks[due] += _task(weigh, by_row[row], [WEIGHT, *places, WEIGHT])
            self.visits["weighs"][due] = 1
            if guide and aim and (count := int(counts[row])) >= 0:
                gap_row = self._motion.row_of(guide.gaps[count])
                self._aims[due][count] = _task(aim, by_row[row], [WEIGHT, *places, gap_row])
                earlier = [record for record, _ in pairs if record < due]
                self.visits["aims_after"][due] = max([self.visits["aims_after"][due], *earlier])

    def _guiding(self) -> tuple[list[int], list[list[int]]]:
        """The task that settles the guide's weights and chooses who follows next; those that clear a gap."""
        motion, weight, u = self._motion, SX.sym("weight"), SX.sym("u")
        if not (guide := motion.guide):
            return [], []
        written = [weight + guide.log_weight(), SX(0), u < GUIDED_SHARE]
        settle = self._kernel(ParticleGraph([], [weight, guide.log_ratio], written, [u]))
        clear = self._kernel(ParticleGraph([], [], [SX(math.nan)]))
        ratio, follows = map(motion.row_of, (guide.log_ratio, guide.follows))
        settling = _task(settle, [], [WEIGHT, ratio, WEIGHT, ratio, follows])
        return settling, [_task(clear, [], [motion.row_of(gap)]) for gap in guide.gaps]


def _task(kernel: Kernel, sources: list[int], places: list[int]) -> list[int]:
    return [kernel.address, len(sources), len(places), *sources, *places]


def exponentiating() -> Kernel:
    """The kernel that turns log weights into weights, given the largest. An undefined one becomes 0."""
    top, log_weight = SX.sym("top"), SX.sym("log_weight")
    weight = ca.if_else(is_finite(log_weight), ca.exp(log_weight - top), 0)
    return particle_kernel(ParticleGraph([top], [log_weight], [weight]))
