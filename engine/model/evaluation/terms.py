"""A term: expressions over some rows, with the kernels that sum them and their derivatives."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

import casadi as ca
import numpy as np
from casadi import SX

from engine.arrays import Floats, Integers
from engine.compiler.graphs import split_off, stack
from engine.compiler.machine import Kernel, Step, aligned_zeros, native_width
from engine.compiler.rows import RowGraph, in_blocks, row_kernel, row_step
from engine.distributions.distribution import Information
from engine.model.limits import check_positions
from engine.model.lowering.rows import Rows
from engine.model.stopwatch import BUILDING, built_once

_LONG_GRAPH = 3000
"""The Hessian of a graph with more nodes than this takes seconds to compile."""

MOST_IN_MATRIX = 24
"""With more parameters than this, a curvature matrix is built from its products with vectors."""


@dataclass(frozen=True)
class Term:
    rows: Rows
    outputs: Sequence[SX]
    """Where a term is summed, its one output is a log density."""
    information: Information | None = None
    """None for the outer product of the rows' scores."""
    weight: SX | None = None
    """How many times each row counts in sums and their derivatives."""


class Computation(Enum):
    """What a kernel computes from a term: each row's outputs, their sum, or derivatives of the sum."""

    STORE = auto()
    SUM = auto()
    GRADIENT = auto()
    HESSIAN = auto()
    INFORMATION = auto()


class BoundTerm:
    """A term that knows its slots.

    The totals hold the sum, followed by its derivative with respect to each slot of the pool. For `HESSIAN`
    and `INFORMATION` they hold the matrix's lower triangle if `is_small`, and otherwise its product with the
    direction that follows the pool.
    """

    def __init__(self, term: Term, slots_read: dict[int, Integers], pool_size: int) -> None:
        self.term, self._pool_size = term, pool_size
        rows, definitions = term.rows, term.rows.definitions
        self.width = 1 if len(rows) == 1 else native_width()
        self._shared = definitions.slots_in(*term.outputs)
        self.parameters = [slot for slot in self._shared if slot < definitions.parameter_count]
        picks, readings = rows.picks_in(*term.outputs), rows.readings_in(*term.outputs)
        self._gathered = [pick.symbol for pick in picks] + [reading.symbol for reading in readings]
        self.reads_dynamics = bool(readings)
        self.slots = [*rows.evaluate(*(pick.slot for pick in picks))]
        for slots in self.slots:
            check_positions(slots, definitions.parameter_count)
        self.slots += [slots_read[reading.symbol.element_hash()] for reading in readings]
        """For each symbol that rows gather, the slot of each row."""
        self.is_small = not self._gathered and len(self.parameters) <= MOST_IN_MATRIX
        self._kernels: dict[Computation, Kernel] = {}

    @built_once
    def is_long(self) -> bool:
        """Whether its Hessian would take seconds to compile, as with several incomplete gamma functions."""
        return bool(ca.n_nodes(self._prepared[0]) > _LONG_GRAPH)

    @built_once
    def has_long_information(self) -> bool:
        """Whether its information is slow to compile, as is a negative binomial's, an integral."""
        return bool(ca.n_nodes(self._prepared[0]) - ca.n_nodes(self._prepared[0][0]) > _LONG_GRAPH / 3)

    def room_for(self, sets: int) -> Floats:
        """Where `STORE` can put its outputs."""
        return aligned_zeros(sets, -(-len(self.term.rows) // self.width), len(self.term.outputs), self.width)

    def step(
        self, computation: Computation, pool: Floats, totals: Floats, stored: Floats | None = None
    ) -> Step:
        if computation not in self._kernels:
            with BUILDING:
                _ = self._prepared  # Work on the data, which is not to be timed as compiling.
            with self.term.rows.definitions.stopwatch:
                self._kernels[computation] = row_kernel(self._graph(computation), self.width)
        is_product = computation in (Computation.HESSIAN, Computation.INFORMATION) and not self.is_small
        arrays = {
            "columns": self._prepared[2],
            "indexes": self._indexes_with_direction if is_product else self._indexes,
        }
        if stored is not None:
            arrays["stored"] = stored
        return row_step(self._kernels[computation], len(self.term.rows), pool, totals, **arrays)

    @built_once
    def _prepared(self) -> tuple[SX, list[SX], Floats]:
        """The outputs and information, with all that depends on data alone computed ahead as columns."""
        rows, information = self.term.rows, self.term.information
        weight = SX(1) if self.term.weight is None else self.term.weight
        extra = [*information[0], ca.vec(weight * SX(information[1]))] if information else [1 / weight]
        whole = ca.cse(stack([*(weight * output for output in self.term.outputs), *extra]))
        rest, symbols, parts = split_off(whole, stack(rows.column_symbols))
        return rest, symbols, in_blocks(rows.evaluate_each(parts), len(rows), self.width)

    @built_once
    def _indexes(self) -> Integers:
        return in_blocks(self.slots, len(self.term.rows), self.width, np.int64)

    @built_once
    def _indexes_with_direction(self) -> Integers:
        return np.concatenate([self._indexes, self._indexes + self._pool_size], axis=1)

    def _graph(self, computation: Computation) -> RowGraph:
        expressions, columns, _ = self._prepared
        graph = RowGraph(self._shared, columns, self._gathered)
        if computation is Computation.STORE:
            return replace(graph, stored=ca.vertsplit(expressions)[: len(self.term.outputs)])
        value = expressions[0]
        if computation is Computation.SUM:
            return replace(graph, sums={0: value})
        inputs = stack([*(self._shared[slot] for slot in self.parameters), *self._gathered])
        if computation is Computation.GRADIENT:
            graph = self._spread(graph, _pull_back(value, inputs, SX(1)))
            return replace(graph, sums={0: value, **graph.sums})
        if self.is_small:
            matrix = self._curvature(computation, inputs, SX.eye(inputs.numel()))
            lower = zip(*np.tril_indices(inputs.numel()), strict=True)
            return replace(graph, sums=dict(enumerate(matrix[int(i), int(j)] for i, j in lower)))
        direction = ca.vertsplit(SX.sym("direction", inputs.numel()))
        shared = {
            slot + self._pool_size: symbol for slot, symbol in zip(self.parameters, direction, strict=False)
        }
        graph = RowGraph(self._shared | shared, columns, self._gathered + direction[len(shared) :])
        return self._spread(graph, self._curvature(computation, inputs, stack(direction)))

    def _curvature(self, computation: Computation, inputs: SX, directions: SX) -> SX:
        """Minus the Hessian, or the information, times each direction."""
        expressions = self._prepared[0]
        if not inputs.numel():
            return SX(0, 0)
        if computation is Computation.HESSIAN:
            return -ca.jtimes(ca.gradient(expressions[0], inputs), inputs, ca.densify(directions))
        if self.term.information is None:
            score = ca.gradient(expressions[0], inputs)
            return score @ (expressions[-1] * score.T @ directions)
        count = len(self.term.information[0])
        coordinates, weights = expressions[1 : 1 + count], ca.reshape(expressions[1 + count :], count, count)
        moved = ca.jtimes(coordinates, inputs, ca.densify(directions))
        return _pull_back(coordinates, inputs, weights @ moved)

    def _spread(self, graph: RowGraph, vector: SX) -> RowGraph:
        """Sends the part for each input to that input's place in the totals."""
        parts = ca.vertsplit(stack([vector]))
        sums = {1 + slot: part for slot, part in zip(self.parameters, parts, strict=False)}
        return replace(graph, sums=sums, scattered=parts[len(sums) :])


def _pull_back(outputs: SX, inputs: SX, weights: SX) -> SX:
    return ca.jtimes(outputs, inputs, ca.densify(weights), True) if inputs.numel() else SX(0, 1)
