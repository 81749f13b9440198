"""Lane kernels with loops: each sweep works through records that lie in memory after the lanes' slots."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

import casadi as ca
import numpy as np
from casadi import SX

from engine.arrays import Floats, Integers
from engine.compiler.emitter import emit
from engine.compiler.graphs import function_of, stack
from engine.compiler.machine import ATTRIBUTES, Kernel, aligned_zeros, remembered
from engine.compiler.vectors import Code, Vector

Field = tuple[int, int]
"""Which of a row's records, and a position within that record."""


@dataclass(frozen=True)
class Sweep:
    """A loop over the first rows of a table, from the last of them back. A row is read and then written."""

    rows: Integers
    """(rows, records): where each of a row's records begins, counted from the first record."""
    count: SX
    """How many rows a lane needs. All lanes go through as many as any of them does."""
    read: Mapping[Field, SX]
    written: Mapping[Field, SX]
    summed: Mapping[int, SX] = field(default_factory=dict)
    """By slot, what that slot is set to the sum of."""
    shared: Sequence[tuple[SX, Floats]] = ()
    """Symbols with a value for each row that all lanes share, and that so takes little of the cache."""


def sweep_kernel(
    slots: SX, sweeps: Sequence[Sweep], then: Kernel, fields: int, width: int
) -> tuple[Kernel, Callable[[], Floats]]:
    """A kernel that makes the sweeps and `then` calls another; and a function that makes its memory.

    That memory holds the slots; the records, which have so many fields in all and start as 0; and the tables.
    """
    first_integer = (slots.numel() + fields) * width
    tables = [
        np.column_stack(
            [(slots.numel() + sweep.rows) * width, *(values.view(np.int64) for _, values in sweep.shared)]
        ).ravel()
        for sweep in sweeps
    ]
    starts = first_integer + np.cumsum([1, *map(len, tables)])
    loops = [_Loop.of(slots, sweep, int(start)) for sweep, start in zip(sweeps, starts, strict=False)]
    key = (tuple(loop.key for loop in loops), first_integer, width)

    def memory() -> Floats:
        numbers = aligned_zeros(int(starts[-1]))
        numbers[first_integer:].view(np.int64)[:] = np.concatenate([[then.address], *tables])
        return numbers

    return remembered(key, partial(_source, loops, first_integer, width)), memory


@dataclass(frozen=True)
class _Loop:
    function: ca.Function
    """From the slots, the fields read and the shared values, to the count, what is written and the sums."""
    read: tuple[Field, ...]
    written: tuple[Field, ...]
    summed: tuple[int, ...]
    shape: tuple[int, ...]
    table_at: int

    @classmethod
    def of(cls, slots: SX, sweep: Sweep, table_at: int) -> "_Loop":
        outputs = [sweep.count, stack(sweep.written.values()), stack(sweep.summed.values())]
        function = function_of(
            [slots, stack(sweep.read.values()), stack(each for each, _ in sweep.shared)], outputs
        )
        return cls(function, (*sweep.read,), (*sweep.written,), (*sweep.summed,), sweep.rows.shape, table_at)

    @property
    def key(self) -> tuple[object, ...]:
        return self.function.serialize(), self.read, self.written, self.summed, self.shape, self.table_at

    def lines(self, code: Code) -> list[str]:
        """The body of a function. What depends on the slots alone comes before the loop."""
        kind, (length, records) = code.type("double"), self.shape

        def load(source: int, position: int) -> Vector:
            if source == 2:
                return code.load_shared("%entries", self.table_at + records + position, varies=True)
            if source:
                return code.load(f"%record{self.read[position][0]}", self.read[position][1])
            address = code.address("%slots", position * code.width, False)
            return code.emit("double", f"load {kind}, ptr {address}, align 8")

        results = {(output, position): value for output, position, value in emit(code, self.function, load)}
        for position, (record, place) in enumerate(self.written):
            code.store(results[1, position], f"%record{record}", place)
        sums = [Vector(code, f"%sum{position}", "double", True) for position in range(len(self.summed))]
        grown = [_grown(total, results[2, position]) for position, total in enumerate(sums)]
        lines = ["entry:", *code.head, *_most_of(results[0, 0], length), "br label %test", "test:"]
        lines.append("%left = phi i64 [%count, %entry], [%row, %again]")
        for total, new in zip(sums, grown, strict=True):
            lines.append(f"{total.name} = phi {kind} [zeroinitializer, %entry], [{new.name}, %again]")
        lines += ["%more = icmp sgt i64 %left, 0", "br i1 %more, label %body, label %done", "body:"]
        lines += ["%row = sub i64 %left, 1", f"%first = mul i64 %row, {records + self.function.numel_in(2)}"]
        lines.append("%entries = getelementptr i64, ptr %slots, i64 %first")
        for record in range(records):
            lines += [
                f"%entry{record} = getelementptr i64, ptr %entries, i64 {self.table_at + record}",
                f"%offset{record} = load i64, ptr %entry{record}",
                f"%record{record} = getelementptr double, ptr %slots, i64 %offset{record}",
            ]
        lines += [*code.body, "br label %again", "again:", "br label %test", "done:"]
        for total, slot in zip(sums, self.summed, strict=True):
            lines.append(f"%slot{slot} = getelementptr double, ptr %slots, i64 {slot * code.width}")
            lines.append(f"store {total.typed}, ptr %slot{slot}, align 8")
        return [*lines, "ret void"]


def _grown(total: Vector, term: Vector) -> Vector:
    """Their sum. A term that holds only under a condition is then one masked instruction."""
    if term not in term.code.zeroed:
        return total + term
    condition, value = term.code.zeroed[term]
    return condition.choose(total + value, total)


def _most_of(count: Vector, length: int) -> list[str]:
    """The lines that give `%count`: the most that any lane needs, and never more than the table has."""
    code, most = count.code, count.name
    lines = []
    if code.width > 1:
        function, most = f"@llvm.vector.reduce.fmax.{code.suffix('f64')}", "%most"
        code.declarations[f"declare double {function}({code.type('double')})"] = None
        lines.append(f"%most = call double {function}({count.typed})")
    code.declarations["declare i64 @llvm.fptosi.sat.i64.f64(double)"] = None
    code.declarations["declare i64 @llvm.smin.i64(i64, i64)"] = None
    lines.append(f"%wanted = call i64 @llvm.fptosi.sat.i64.f64(double {most})")
    return [*lines, f"%count = call i64 @llvm.smin.i64(i64 %wanted, i64 {length})"]


def _source(loops: Sequence[_Loop], then_at: int, width: int) -> str:
    parts: dict[str, None] = {}
    for number, loop in enumerate(loops):
        code = Code(width)
        header = f"define private void @sweep{number}(ptr noalias %slots) {ATTRIBUTES} {{"
        function = "\n".join([header, *loop.lines(code), "}"])
        # Each function numbers its own lookup tables from 0.
        parts |= {each.replace("@table", f"@table{number}."): None for each in (*code.declarations, function)}
    calls = [f"call void @sweep{number}(ptr %slots)" for number in range(len(loops))]
    calls += [f"%at = getelementptr i64, ptr %slots, i64 {then_at}", "%then = load ptr, ptr %at"]
    header = f"define void @kernel(ptr %slots) {ATTRIBUTES} {{"
    return "\n".join([*parts, header, *calls, "call void %then(ptr %slots)", "ret void", "}"])
