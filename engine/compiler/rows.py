"""Kernels that loop over the rows of a table, with a row in each lane, for each of many parameter sets.

A set has a *pool* of numbers to read and *totals* to add to. Columns are stored in blocks of one vector's
width, as (blocks, columns, width), so that the loop reads memory in order.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import casadi as ca
import numpy as np
from casadi import SX
from numpy.typing import NDArray

from engine.arrays import Floats
from engine.compiler.graphs import function_of, stack
from engine.compiler.machine import Kernel, Plan, Step, aligned_zeros, native_width, remembered
from engine.compiler.row_loops import ARGUMENTS, row_source

_BLOCKS_IN_CACHE = 1024
"""Columns are interleaved so many blocks at a time, so that what is written stays in the cache."""
_INTERPRETED_WORK = 1_000_000
"""Below this many instructions in all, CasADi's interpreter is done before a kernel is compiled."""


@dataclass(frozen=True)
class RowGraph:
    """What is computed for one row."""

    shared: dict[int, SX] = field(default_factory=dict)
    """Symbols for the pool's slots that every row reads."""
    columns: Sequence[SX] = ()
    gathered: Sequence[SX] = ()
    """Symbols for the pool's slots that each row picks by an index."""
    sums: dict[int, SX] = field(default_factory=dict)
    """Summed over the rows and added to these slots of the totals."""
    scattered: Sequence[SX] = ()
    """The i-th is added to the totals' slot after the one that the row's i-th index names."""
    stored: Sequence[SX] = ()
    """Kept for each row."""


def in_blocks(columns: Sequence[NDArray[Any]], rows: int, width: int, dtype: type = float) -> NDArray[Any]:
    """The columns as (blocks, columns, width). Spare lanes repeat the last row, to keep indexes valid."""
    whole, rest = divmod(rows, width)
    blocks: NDArray[Any] = aligned_zeros(whole + (rest > 0), len(columns), width).view(dtype)
    # Each vector is copied as one item, since NumPy is slow over so short an inner axis.
    vector = np.dtype((np.void, 8 * width))
    sources = [np.ascontiguousarray(column[: whole * width], dtype).view(vector) for column in columns]
    for first in range(0, whole, _BLOCKS_IN_CACHE):
        part = slice(first, min(first + _BLOCKS_IN_CACHE, whole))
        for position, source in enumerate(sources):
            blocks.view(vector)[part, position, 0] = source[part]
    for position, column in enumerate(columns if rest else ()):
        blocks[whole, position] = column[-1]
        blocks[whole, position, :rest] = column[-rest:]
    return blocks


def out_of_blocks(stored: Floats, rows: int) -> Floats:
    """From (sets, blocks, outputs, width) to (outputs, sets, rows)."""
    sets, blocks, outputs, width = stored.shape
    return stored.transpose(2, 0, 1, 3).reshape(outputs, sets, blocks * width)[:, :, :rows]


def row_kernel(graph: RowGraph, width: int) -> Kernel:
    """The compiled kernel of a graph, which serves any number of rows."""
    function = row_function(graph)
    shared, sums = tuple(graph.shared), tuple(graph.sums)
    key = (function.serialize(), shared, sums, width)
    return remembered(key, lambda: row_source(function, shared, sums, width))


def row_function(graph: RowGraph) -> ca.Function:
    inputs = (graph.shared.values(), graph.columns, graph.gathered)
    outputs = (graph.sums.values(), graph.scattered, graph.stored)
    return function_of([stack(group) for group in inputs], [stack(group) for group in outputs])


def row_step(kernel: Kernel, rows: int, pool: Floats, totals: Floats, **arrays: NDArray[Any]) -> Step:
    """A call for each row of `pool` and `totals`; `arrays` are the columns, indexes and stored outputs."""
    if rows < 1 or not len(pool):
        raise ValueError("a row kernel needs at least one row and one set")
    return Step.of(kernel.address, ARGUMENTS, kernel, rows=rows, **set_arguments(pool, totals), **arrays)


def set_arguments(pool: Floats, totals: Floats) -> dict[str, Any]:
    """The arguments through which machine code finds each set's pool and totals."""
    strides = {"pool_stride": pool.strides[0] // 8, "totals_stride": totals.strides[0] // 8}
    return {"sets": len(pool), "pool": pool, "totals": totals, **strides}


def evaluate_columns(
    outputs: Sequence[SX], symbols: Sequence[SX], columns: Sequence[Floats], rows: int
) -> Floats:
    """(outputs, rows): expressions of the symbols, each of which stands for a column."""
    if rows == 0 or not outputs:
        return np.empty((len(outputs), rows))
    function = function_of([stack(symbols)], [stack(outputs)])
    if not symbols:
        return np.repeat(np.array(function(ca.DM(0, 1))), rows, axis=1)
    if rows * (function.n_instructions() + 20 * len(symbols)) < _INTERPRETED_WORK:
        return np.array(function.map(rows)(np.array(columns, dtype=float)))
    width = native_width()
    blocks = in_blocks(columns, rows, width)
    stored = aligned_zeros(1, len(blocks), len(outputs), width)
    kernel = row_kernel(RowGraph(columns=symbols, stored=outputs), width)
    nothing = np.zeros((1, 1))
    Plan([row_step(kernel, rows, nothing, nothing, columns=blocks, stored=stored)]).run()
    return out_of_blocks(stored, rows)[:, 0]
