"""The states that keep the same clocks: a record for each of their cells, and the sweeps over those."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field

import casadi as ca
import numpy as np
from casadi import SX

from engine.arrays import Floats, Integers
from engine.compiler.graphs import mentions, split_off, stack
from engine.model.dynamics.lane import Lane
from engine.model.dynamics.tunnels.cells import Cells

PEOPLE, ARRIVING, TABLE = "people", "arriving", "table"
"""The kinds of field in a record. Those `arriving` come from another block, and keep one of their clocks."""
_CHEAP = 6
"""A part with no more nodes than this is worked out faster than a table of it is fetched from the cache."""


class Block:
    def __init__(self, states: Sequence[int], cells: Cells, clocks: Sequence[SX]) -> None:
        self.states, self.cells, self.clocks = states, cells, clocks
        self.fields: dict[Hashable, int] = {}
        """The position of each in a record. A field's tangent is a field too."""
        self.tables: dict[Hashable, SX] = {}
        """By field, what depends on the clocks and not on `t`, and so is worked out once for each set."""
        self.first = 0
        """Where its records begin, among those of all blocks."""

    def position(self, key: Hashable) -> int:
        return self.fields.setdefault(key, len(self.fields))

    def places(self, cells: Integers) -> Integers:
        return np.asarray(self.first + len(self.fields) * cells)


@dataclass
class Pass:
    """A sweep over a block while it is being written, when the sizes of the records are not yet known."""

    lane: Lane
    count: SX
    records: list[tuple[Block, Integers]]
    """For each of a row's records, its block and each row's cell there. The first is the row's own."""
    read: dict[tuple[int, int], SX] = field(default_factory=dict)
    written: dict[tuple[int, int], SX] = field(default_factory=dict)
    summed: list[tuple[SX, SX]] = field(default_factory=list)
    """Slots, and what each is the sum of."""
    times: dict[int, SX] = field(default_factory=dict)
    """By the number of a clock, the symbol of the time on it in the row's own cell."""
    _smooth: dict[tuple[int, Hashable], tuple[SX, SX]] = field(default_factory=dict)

    def record(self, block: Block, cells: Integers) -> int:
        """The number of the row's record in a block other than its own, which is added if it is new."""
        if block not in (blocks := [each for each, _ in self.records]):
            self.records.append((block, cells))
        return [*blocks, block].index(block)

    def get(self, key: Hashable, record: int = 0) -> SX:
        """The symbol of a field that carries derivatives."""
        if (record, key) not in self._smooth:
            tangent = self._symbol((key, "tangent"), record) if self.lane.differentiate else SX(0)
            self._smooth[record, key] = self._symbol(key, record), tangent
        return self._smooth[record, key][0]

    def put(self, key: Hashable, value: SX, record: int = 0) -> None:
        block = self.records[record][0]
        self.written[record, block.position(key)] = value
        if self.lane.differentiate:
            self.written[record, block.position((key, "tangent"))] = self._tangent(value)

    def add_up(self, slot: SX, value: SX) -> None:
        self.summed.append((slot, value))
        if self.lane.differentiate:
            self.summed.append((self.lane.tangent(slot), self._tangent(value)))

    def at_own_times(self, values: SX) -> SX:
        """Expressions of the clocks, at the times of the row's cell."""
        clocks = self.records[0][0].clocks
        times = [self.times.setdefault(number, SX.sym("time")) for number in range(len(clocks))]
        return ca.substitute(values, stack(clocks), stack(times))

    def tabulated(self, values: SX) -> SX:
        """Expressions of the clocks, with their largest parts that stay the same read from tables."""
        block, known = self.records[0][0], self.lane.known
        rest, names, parts = split_off(ca.cse(values), stack([known, *block.clocks]))
        for place, part in enumerate(parts):
            if mentions(part, block.clocks) and ca.n_nodes(part) <= _CHEAP:
                parts[place] = self.at_own_times(part)
            elif mentions(part, block.clocks):
                key = (TABLE, len(block.tables))
                block.tables[key], parts[place] = part, self.get(key)
        return ca.substitute(rest, stack(names), stack(parts))

    def shared(self, length_of: Callable[[Floats], Floats]) -> list[tuple[SX, Floats]]:
        """Each of `times`, with its value in every row."""
        block, cells = self.records[0]
        cycles = block.cells.times[:, cells].astype(float)
        return [(symbol, length_of(cycles[number])) for number, symbol in self.times.items()]

    def expressions(self) -> Iterable[SX]:
        return [*self.written.values(), *(value for _, value in self.summed)]

    def _symbol(self, key: Hashable, record: int) -> SX:
        return self.read.setdefault((record, self.records[record][0].position(key)), SX.sym("field"))

    def _tangent(self, value: SX) -> SX:
        if not self._smooth:
            return self.lane.tangent(value)
        fields, tangents = (stack(each) for each in zip(*self._smooth.values(), strict=True))
        return self.lane.tangent(value) + ca.densify(ca.jtimes(value, fields, tangents))
