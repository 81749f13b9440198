"""Terms that are evaluated together, after one solution of the dynamics that they read."""

import threading
from collections.abc import Hashable, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

import numpy as np

from engine.arrays import Floats, Integers
from engine.compiler.machine import Plan, Step
from engine.compiler.rows import out_of_blocks
from engine.messages import InputError
from engine.model import accuracy
from engine.model.dynamics.random_numbers import LARGEST_SEED
from engine.model.dynamics.solver import Solution, Solver
from engine.model.dynamics.system import System
from engine.model.evaluation.output_reader import OutputReader
from engine.model.evaluation.terms import BoundTerm, Computation, Term
from engine.model.limits import check_limit
from engine.model.lowering.definitions import Definitions
from engine.model.lowering.outputs import Outputs
from engine.model.lowering.rows import Reading, Rows
from engine.model.messages import Dynamics, Usage

_CHUNK_NUMBERS = 2**18
"""Sets are evaluated in chunks whose pools together hold about this many numbers."""
_KEPT_NUMBERS = 2**17
"""A thread keeps a batch of up to this many numbers for its next call."""


class Program:
    def __init__(self, definitions: Definitions, terms: Sequence[Term]) -> None:
        self.definitions = definitions
        reads: dict[Hashable, list[tuple[Rows, Reading]]] = {}
        for term in terms:
            _check_periods(term.rows)
            term.rows.check_series()
            for reading in term.rows.readings_in(*term.outputs):
                reads.setdefault(reading.system, []).append((term.rows, reading))
        self.size = len(definitions.symbols)
        self.solvers: list[Solver | OutputReader] = []
        slots: dict[Rows, dict[int, Integers]] = {}
        for system, wanted in reads.items():
            assert isinstance(system, System | Outputs)
            solver = (
                OutputReader(system, wanted, self.size)
                if isinstance(system, Outputs)
                else Solver(system, wanted, self.size)
            )
            self.solvers.append(solver)
            self.size = solver.records.stop
            for (rows, reading), read in zip(wanted, solver.slots_read, strict=True):
                slots.setdefault(rows, {})[reading.symbol.element_hash()] = read
        self.terms = [BoundTerm(term, slots.get(term.rows, {}), self.size) for term in terms]
        self._stored = sum(len(term.outputs) * len(term.rows) for term in terms)
        self._kept = threading.local()
        self.tolerance = accuracy.TOLERANCES[definitions.strictness]
        self.has_ode = any(
            isinstance(each, Solver) and each.system.entry.kind == "ode" for each in self.solvers
        )

    def fill(self, pool: Floats, tolerance: float | None = None) -> Floats:
        """Writes into each row of the pool all that is the same for every set."""
        definitions = self.definitions
        pool[:, definitions.parameter_count : len(definitions.symbols)] = definitions.constant_values
        for solver in self.solvers:
            template = np.append(tolerance or self.tolerance, solver.fixed_inputs)
            pool[:, solver.tolerance_slot : solver.tolerance_slot + len(template)] = template
        return pool

    def total(self, sets: Floats, tolerance: float | None = None) -> Floats:
        """The sum of all terms over their rows, for each set; NaN where the dynamics failed."""
        result = np.zeros(len(sets))
        if len(sets) and self.terms:
            space, plan, _ = self._batch(Computation.SUM, sets, tolerance)
            for chunk in space.run_over(sets, plan):
                result[chunk] = space.totals[: chunk.stop - chunk.start, 0]
        return result

    def outputs(self, sets: Floats, rng: np.random.Generator | None = None) -> list[Floats]:
        """For each term, (outputs, sets, rows). Stochastic dynamics take their seeds from `rng`.

        An ODE is solved as strictly as a few of the sets show to be needed.
        """
        if not self.has_ode:
            return self.outputs_at(sets, None, rng)
        return accuracy.audited(self.outputs_at, sets, self.tolerance)

    def side_by_side(self, sets: Floats) -> Floats:
        """(sets, values): every row of every output of every term, in that order."""
        columns = [output for outputs in self.outputs(sets) for output in outputs]
        return np.concatenate([np.empty((len(sets), 0)), *columns], axis=1)

    def outputs_at(
        self, sets: Floats, tolerance: float | None, rng: np.random.Generator | None = None
    ) -> list[Floats]:
        """As `outputs`, at this tolerance or else the usual one, with no audit."""
        check_limit(Usage.VALUES, len(sets) * self._stored)
        results = [np.empty((len(term.term.outputs), len(sets), len(term.term.rows))) for term in self.terms]
        if not len(sets):
            return results
        space, plan, stores = self._batch(Computation.STORE, sets, tolerance)
        for chunk in space.run_over(sets, plan, rng):
            count = chunk.stop - chunk.start
            failed = np.isnan(space.totals[:count, 0])
            for result, store, term in zip(results, stores, self.terms, strict=True):
                result[:, chunk] = out_of_blocks(store[:count], result.shape[2])
                if term.reads_dynamics:
                    result[:, chunk][:, failed] = np.nan
        return results

    def failure(self, theta: Floats) -> InputError | None:
        """Why the dynamics cannot be solved for this set."""
        self._run_ahead(theta[None])
        space = self._workspace(1)
        list(space.run_over(theta[None], Plan(space.solving())))
        for solver, solution in zip(self.solvers, space.solutions, strict=True):
            if solution.fault["status"]:
                return self.definitions.hinted(solver.explain(solution.fault))
        return None

    def _batch(self, computation: Computation, sets: Floats, tolerance: float | None) -> "_Batch":
        """The memory and plan for a call. A small one is kept, as laying it out can outlast its use."""
        self._run_ahead(sets)
        stored = self._stored if computation is Computation.STORE else 0
        most = max(_CHUNK_NUMBERS // (self.size + stored + 1), 16 if stored < _CHUNK_NUMBERS else 1)
        count, batch = min(len(sets), most), getattr(self._kept, computation.name, None)
        if batch is None or len(batch.space.pool) < count:
            space = self._workspace(count)
            stores = [term.room_for(count) for term in self.terms if computation is Computation.STORE]
            steps = [
                term.step(computation, space.pool, space.totals, store)
                for term, store in zip_longest(self.terms, stores)
            ]
            batch = _Batch(space, Plan(space.solving() + steps), stores)
            if count * (self.size + stored) <= _KEPT_NUMBERS:
                setattr(self._kept, computation.name, batch)
        if self.has_ode:
            batch.space.pool[:, [each.tolerance_slot for each in self.solvers]] = tolerance or self.tolerance
        return batch

    def _workspace(self, count: int) -> "Workspace":
        return Workspace(self, self.fill(np.zeros((count, self.size))), np.zeros((count, 1)))

    def _run_ahead(self, sets: Floats) -> None:
        if any(isinstance(solver, OutputReader) for solver in self.solvers):
            assert self.definitions.outputs
            self.definitions.outputs.run_ahead(sets)


class _Batch(NamedTuple):
    space: "Workspace"
    plan: Plan
    stores: list[Floats]


class Workspace:
    """The memory in which one thread evaluates a program, with a row of `pool` and `totals` for each set."""

    def __init__(
        self,
        program: Program,
        pool: Floats,
        totals: Floats,
        differentiate: bool = False,
        single: bool = False,
    ) -> None:
        self.pool, self.totals = pool, totals
        self._seed_slots = [solver.seed_slots for solver in program.solvers if solver.seed_slots.size]
        self._parameters = program.definitions.parameter_count
        self.solutions: list[Solution] = [
            solver.bind(pool, totals, differentiate, single) for solver in program.solvers
        ]

    def solving(self) -> list[Step]:
        return [solution.solve for solution in self.solutions]

    def pulling_back(self) -> list[Step]:
        return [solution.pull_back for solution in self.solutions]

    def run_over(self, sets: Floats, plan: Plan, rng: np.random.Generator | None = None) -> Iterator[slice]:
        """Runs the plan on each chunk of the sets, and yields which sets the workspace then holds."""
        for first in range(0, len(sets), len(self.pool)):
            chunk = sets[first : first + len(self.pool)]
            self.pool[: len(chunk), : self._parameters] = chunk
            self.totals[: len(chunk)] = 0
            for slots in self._seed_slots:
                rng = rng or np.random.default_rng(0)
                self.pool[: len(chunk), slots] = rng.integers(1, LARGEST_SEED, (len(chunk), len(slots)))
            for step in plan.steps:
                step.arguments["sets"] = len(chunk)
            plan.run()
            yield slice(first, first + len(chunk))


def _check_periods(rows: Rows) -> None:
    for begin, end, node in rows.periods:
        begins, ends = rows.evaluate(begin, end)
        if (ends < begins).any():
            row = int(np.argmax(ends < begins))
            raise rows.error(
                row, Dynamics.BACKWARD_PERIOD(begin=float(begins[row]), end=float(ends[row])), node
            )
