"""Terms that are evaluated together, after one solution of the dynamics that they read."""

import threading
from collections.abc import Hashable, Iterator, Sequence

import numpy as np
from casadi import SX

from engine.arrays import Floats, Integers
from engine.compiler.machine import Plan, Step
from engine.compiler.rows import out_of_blocks
from engine.messages import InputError
from engine.model import accuracy
from engine.model.dynamics.random_numbers import LARGEST_SEED
from engine.model.dynamics.solver import Solver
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
            for begin, end, node in term.rows.periods:
                begins, ends = term.rows.evaluate(begin, end)
                term.rows.refuse(ends < begins, Dynamics.BACKWARD_PERIOD, node, begin=begins, end=ends)
            term.rows.check_series()
            for reading in term.rows.readings_in(*term.outputs):
                reads.setdefault(reading.system, []).append((term.rows, reading))
        self.size = len(definitions.symbols)
        self.solvers: list[Solver | OutputReader] = []
        slots: dict[Rows, dict[int, Integers]] = {}
        for system, wanted in reads.items():
            solver: Solver | OutputReader
            if isinstance(system, System):
                solver = (system.solved_by or Solver)(system, wanted, self.size)
            else:
                assert isinstance(system, Outputs)
                solver = OutputReader(system, wanted, self.size)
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

    @classmethod
    def of(cls, rows: Rows, outputs: Sequence[SX]) -> "Program":
        """The program of one term."""
        with rows.definitions.stopwatch:
            return cls(rows.definitions, [Term(rows, outputs)])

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
            space = self._batch(Computation.SUM, sets, tolerance)
            for chunk in space.run_over(sets, space.plan):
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
        space = self._batch(Computation.STORE, sets, tolerance)
        for chunk in space.run_over(sets, space.plan, rng):
            count = chunk.stop - chunk.start
            failed = np.isnan(space.totals[:count, 0])
            for result, (term, store) in zip(results, space.stores.items(), strict=True):
                result[:, chunk] = out_of_blocks(store[:count], result.shape[2])
                if term.reads_dynamics:
                    result[:, chunk][:, failed] = np.nan
        return results

    def failure(self, theta: Floats) -> InputError | None:
        """Why the dynamics cannot be solved for this set."""
        self._run_ahead(theta[None])
        space = self._workspace(Computation.SUM, 1)
        list(space.run_over(theta[None], Plan(space.solving)))
        for solver, solution in zip(self.solvers, space.solutions, strict=True):
            if solution.fault["status"]:
                return self.definitions.hinted(solver.explain(solution.fault))
        return None

    def _batch(self, computation: Computation, sets: Floats, tolerance: float | None) -> "Workspace":
        """The workspace for a call. A small one is kept, as laying it out can outlast its use."""
        self._run_ahead(sets)
        stored = self._stored if computation is Computation.STORE else 0
        most = max(_CHUNK_NUMBERS // (self.size + stored + 1), 16 if stored < _CHUNK_NUMBERS else 1)
        count, space = min(len(sets), most), getattr(self._kept, computation.name, None)
        if space is None or len(space.pool) < count:
            space = self._workspace(computation, count)
            if count * (self.size + stored) <= _KEPT_NUMBERS:
                setattr(self._kept, computation.name, space)
        if self.has_ode:
            space.pool[:, [each.tolerance_slot for each in self.solvers]] = tolerance or self.tolerance
        return space

    def _workspace(self, computation: Computation, count: int) -> "Workspace":
        return Workspace(self, computation, self.fill(np.zeros((count, self.size))), np.zeros((count, 1)))

    def _run_ahead(self, sets: Floats) -> None:
        if any(isinstance(solver, OutputReader) for solver in self.solvers):
            assert self.definitions.outputs
            self.definitions.outputs.run_ahead(sets)


class Workspace:
    """The memory in which one thread runs a computation, with a row of `pool` and `totals` for each set."""

    def __init__(
        self, program: Program, computation: Computation, pool: Floats, totals: Floats, single: bool = False
    ) -> None:
        self.pool, self.totals = pool, totals
        self._computation, self._terms = computation, program.terms
        self._seed_slots = [solver.seed_slots for solver in program.solvers if solver.seed_slots.size]
        self._plan: Plan | None = None
        self._parameters = program.definitions.parameter_count
        differentiate = computation is Computation.GRADIENT
        self.solutions = [solver.bind(pool, totals, differentiate, single) for solver in program.solvers]
        self.solving = [solution.solve for solution in self.solutions]
        self.pulling_back = [solution.pull_back for solution in self.solutions if differentiate]
        self.stores = {
            term: term.room_for(len(pool)) for term in self._terms if computation is Computation.STORE
        }

    def steps(self, *others: BoundTerm) -> list[Step]:
        """The solutions, these other terms and the program's own, and any chain rule through the dynamics."""
        terms = [
            term.step(self._computation, self.pool, self.totals, self.stores.get(term))
            for term in (*others, *self._terms)
        ]
        return self.solving + terms + self.pulling_back

    @property
    def plan(self) -> Plan:
        """The steps, laid out once. `built_once` would wait for whatever another thread is compiling."""
        self._plan = self._plan or Plan(self.steps())
        return self._plan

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
