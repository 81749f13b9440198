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
from engine.compiler.emitter import emit
from engine.compiler.graphs import function_of, stack
from engine.compiler.machine import Kernel, Plan, Step, aligned_zeros, native_width, record_type, remembered
from engine.compiler.vectors import Code, Vector

ARGUMENTS = record_type(
    "sets", "rows", "pool", "pool_stride", "totals", "totals_stride", "columns", "indexes", "stored"
)  # fmt: skip
_ADDRESSES = ("pool", "totals", "columns", "indexes", "stored")

_CACHE_BYTES = 16 * 2**20
_FETCHED_AHEAD = 512
_BLOCKS_IN_CACHE = 1024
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


def width_for(rows: int) -> int:
    return 1 if rows == 1 else native_width()


def in_blocks(columns: Sequence[NDArray[Any]], rows: int, width: int, dtype: type = float) -> NDArray[Any]:
    """(blocks, columns, width). Spare lanes repeat the last row, so their indexes stay inside the pool."""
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


def row_kernel(graph: RowGraph, width: int, rows: int = 0) -> Kernel:
    """It serves any number of rows. Told of more than the processor's caches hold, it fetches them ahead."""
    fetches = 8 * rows * len(graph.columns) > _CACHE_BYTES
    function = row_function(graph)
    shared, sums = tuple(graph.shared), tuple(graph.sums)
    key = (function.serialize(), shared, sums, width, fetches)
    return remembered(key, lambda: row_source(function, shared, sums, width, fetches))


def row_function(graph: RowGraph) -> ca.Function:
    inputs = (graph.shared.values(), graph.columns, graph.gathered)
    outputs = (graph.sums.values(), graph.scattered, graph.stored)
    return function_of([stack(group) for group in inputs], [stack(group) for group in outputs])


def row_step(kernel: Kernel, rows: int, pool: Floats, totals: Floats, **arrays: NDArray[Any]) -> Step:
    """A call for each row of `pool` and `totals`; `arrays` are the columns, indexes and stored outputs."""
    if rows < 1 or not len(pool):
        raise ValueError("a row kernel needs at least one row and one set")
    strides = {"pool_stride": pool.strides[0] // 8, "totals_stride": totals.strides[0] // 8}
    return Step.of(
        kernel.address,
        ARGUMENTS,
        kernel,
        sets=len(pool),
        rows=rows,
        pool=pool,
        totals=totals,
        **strides,
        **arrays,
    )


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


def row_source(
    function: ca.Function, shared: tuple[int, ...], sums: tuple[int, ...], width: int, fetches: bool = False
) -> str:
    code = Code(width)

    def read(group: int, position: int) -> Vector:
        if group == 0:
            return code.load_shared("%set_pool", shared[position])
        if group == 1:
            return code.load("%row_columns", position)
        return code.gather("%set_pool", code.load("%row_indexes", position, "i64"))

    lanes = ", ".join(f"i64 {lane}" for lane in range(width))
    lane = Vector(code, f"<{lanes}>" if width > 1 else "0", "i64", False)
    is_row = lane.compare("slt", code.broadcast("%rows_left", "i64", True))
    carried, added = [], []
    for group, position, value in emit(code, function, read):
        if group == 0:
            before = Vector(code, f"%sum{position}", "double", True)
            after = is_row.choose(before + value, before)
            carried.append(
                f"{before.name} = phi {code.type('double')} [zeroinitializer, %set], [{after.name}, %next]"
            )
            added += _add_to_total(code, after, sums[position])
        elif group == 1:
            code.store(is_row.choose(value, 0), "%scratch", position)
        else:
            code.store(value, "%row_stored", position)
    for offset in range(0, function.nnz_in(1) * width * fetches, 8):
        code.prefetch("%row_columns", _FETCHED_AHEAD + offset)
    return _LOOPS.format(
        declarations="\n".join(code.declarations),
        arguments="\n".join(_load_argument(*item) for item in enumerate(ARGUMENTS.names or ())),
        head="\n".join(code.head),
        carried="\n".join(carried),
        body="\n".join(code.body),
        scatter=_SCATTER.format(count=function.nnz_out(1) * width)
        if function.nnz_out(1)
        else "br label %next",
        added="\n".join(added),
        width=width,
        columns=function.nnz_in(1),
        indexes=function.nnz_in(2),
        scratch=function.nnz_out(1) * width,
        stored=function.nnz_out(2),
    )


def _load_argument(position: int, name: str) -> str:
    return (
        f"%{name}.at = getelementptr i64, ptr %arguments, i64 {position}\n"
        f"%{name} = load {'ptr' if name in _ADDRESSES else 'i64'}, ptr %{name}.at"
    )


def _add_to_total(code: Code, value: Vector, slot: int) -> list[str]:
    total = f"%total{slot}"
    add = f"fadd double {total}.before, {value.name}"
    if code.width > 1:
        function = f"@llvm.vector.reduce.fadd.{code.suffix('f64')}"
        code.declarations[f"declare double {function}(double, {code.type('double')})"] = None
        add = f"call reassoc double {function}(double {total}.before, {value.typed})"
    return [
        f"{total} = getelementptr double, ptr %set_totals, i64 {slot}",
        f"{total}.before = load double, ptr {total}",
        f"{total}.after = {add}",
        f"store double {total}.after, ptr {total}",
    ]


# Both loops run at least once: callers never pass zero sets or rows.
_LOOPS = """
{declarations}
define void @kernel(ptr %arguments) nounwind {{
entry:
  {arguments}
  %scratch = alloca double, i64 {scratch}
  br label %set
set:
  %this_set = phi i64 [0, %entry], [%next_set, %add]
  %stored_before = phi ptr [%stored, %entry], [%next_stored, %add]
  %pool_offset = mul i64 %this_set, %pool_stride
  %set_pool = getelementptr double, ptr %pool, i64 %pool_offset
  %totals_offset = mul i64 %this_set, %totals_stride
  %set_totals = getelementptr double, ptr %totals, i64 %totals_offset
  {head}
  br label %block
block:
  %rows_left = phi i64 [%rows, %set], [%next_rows, %next]
  %row_columns = phi ptr [%columns, %set], [%next_columns, %next]
  %row_indexes = phi ptr [%indexes, %set], [%next_indexes, %next]
  %row_stored = phi ptr [%stored_before, %set], [%next_stored, %next]
  {carried}
  {body}
  {scatter}
next:
  %next_columns = getelementptr [{width} x double], ptr %row_columns, i64 {columns}
  %next_indexes = getelementptr [{width} x i64], ptr %row_indexes, i64 {indexes}
  %next_stored = getelementptr [{width} x double], ptr %row_stored, i64 {stored}
  %next_rows = sub i64 %rows_left, {width}
  %more_rows = icmp sgt i64 %next_rows, 0
  br i1 %more_rows, label %block, label %add
add:
  {added}
  %next_set = add i64 %this_set, 1
  %more_sets = icmp slt i64 %next_set, %sets
  br i1 %more_sets, label %set, label %done
done:
  ret void
}}
"""

# One number at a time, since several rows of a block may share an index.
_SCATTER = """
  br label %scatter
scatter:
  %item = phi i64 [0, %block], [%next_item, %scatter]
  %index.at = getelementptr i64, ptr %row_indexes, i64 %item
  %index = load i64, ptr %index.at
  %part.at = getelementptr double, ptr %scratch, i64 %item
  %part = load double, ptr %part.at
  %slot = add i64 %index, 1
  %slot.at = getelementptr double, ptr %set_totals, i64 %slot
  %slot.before = load double, ptr %slot.at
  %slot.after = fadd double %slot.before, %part
  store double %slot.after, ptr %slot.at
  %next_item = add i64 %item, 1
  %more_items = icmp slt i64 %next_item, {count}
  br i1 %more_items, label %scatter, label %next
"""
