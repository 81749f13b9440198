"""Rows over which expressions are evaluated, and the symbols for all that differs from row to row."""

import copy
from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import casadi as ca
import numpy as np
from casadi import SX

from engine.arrays import Booleans, Floats, Integers
from engine.compiler.graphs import mentions, stack, symbols_in
from engine.compiler.rows import evaluate_columns
from engine.halting import check_cancellation
from engine.language.tree import Node
from engine.messages import Catalogue, InputError, Message, Place
from engine.model.levels import Levels, unknown_label
from engine.model.limits import check_limit
from engine.model.lowering.definitions import Definitions
from engine.model.lowering.series import SeriesRead
from engine.model.lowering.singularities import Singularities
from engine.model.lowering.walks import FollowedWalk
from engine.model.messages import Targets, Usage
from engine.tables.table import Table


@dataclass(frozen=True)
class RowValues:
    """A symbol that has a known value in each row."""

    symbol: SX
    values: Floats
    header: str = ""
    """The table's column that the values come from."""
    is_label: bool = False
    levels: Levels | None = None
    """If set, the values are positions among these levels, and -1 for a label that they lack."""


@dataclass(frozen=True)
class Pick:
    """A parameter that each row picks by its level."""

    symbol: SX
    slot: SX


@dataclass(frozen=True)
class Reading:
    """A state that each row reads. The time, trajectory and state are expressions of columns."""

    symbol: SX
    system: Hashable
    """What is read: a `System` of dynamics, or a simulator's `Outputs`. Rows only tell them apart."""
    time: SX
    trajectory: SX
    state: SX
    node: Node
    is_lagged: bool = False
    """Part of a delay's sum over the past, which may reach before the start."""
    is_timed: bool = True
    """False for a simulator's output that is read by its bare name."""
    is_called: bool = False
    """Whether a simulator's output is itself given the time, and not an equation that names it."""
    is_before_jumps: bool = False
    """Whether it leaves out any jump at its own time, whatever its rows do."""


class Rows:
    """The rows of a table; or one row for each level of a column; or, with neither, a single row."""

    def __init__(
        self, definitions: Definitions, table: Table | None = None, levels: Levels | None = None
    ) -> None:
        self.definitions = definitions
        self.table = levels.table if levels else table
        self.levels = levels
        self.positions: Integers = np.arange(len(levels) if levels else 1 if table is None else len(table))
        self._is_whole = True
        self.columns: dict[Hashable, RowValues] = {}
        self.picks: dict[tuple[int, int], Pick] = {}
        self.readings: dict[Hashable, Reading] = {}
        self.periods: list[tuple[SX, SX, Node]] = []
        """The two ends of each sum over time, to be checked for their order."""
        self.singularities = Singularities()
        self.series_read: list[SeriesRead] = []
        """The readings of series, to be checked against the ends of their tables."""
        self.is_before_jumps = SX(0)
        """Whether each row reads the states before, and not after, a jump at its own time."""
        self.before: Integers | None = None
        """For each of a target's rows, the one before it; -1 for none."""
        self.moments: list[SX] = []
        """The times at which a state or an equation is called."""
        self.reaches_back = False
        """Whether a period may begin before the start, as the first of a curve of weekly counts does."""
        self.clocks: list[SX] = []
        """Symbols for the time, whose range is known before any run."""
        self.reads_weekdays = False
        self.following: SX | None = None
        """The time of the dynamics that these are the trajectories of, if they can follow a walk."""
        self.followed: list[FollowedWalk] = []
        self._counts: Counter[Usage] = Counter()

    def count(self, things: Usage) -> None:
        """Counts towards a size limit, as equations that each read the last twice double at each level."""
        self._counts[things] += 1
        check_limit(things, self._counts[things])
        check_cancellation()

    def __len__(self) -> int:
        return len(self.positions)

    def column(self, key: Hashable, make: Callable[[SX], RowValues]) -> SX:
        """The symbol of a column, which `make` gives for all the table's rows the first time."""
        if key not in self.columns:
            column = make(SX.sym("column"))
            values = self.levels.one_each(column.header, column.values) if self.levels else column.values
            self.columns[key] = replace(column, values=values if self._is_whole else values[self.positions])
        return self.columns[key].symbol

    def add(self, values: Floats) -> SX:
        """The symbol of a new column with a value for each of these rows."""
        column = self.columns[object()] = RowValues(SX.sym("column"), np.asarray(values, dtype=float))
        return column.symbol

    def pick(self, first: int, level: SX) -> SX:
        key = (first, level.element_hash())
        return self.picks.setdefault(key, Pick(SX.sym("pick"), first + level)).symbol

    def take(self, chosen: Integers, values: dict[Hashable, Floats] | None = None) -> "Rows":
        """Some of these rows, with the same symbols, and with other `values` in some columns."""
        taken = copy.copy(self)
        taken.positions, taken._is_whole = self.positions[chosen], False
        taken.columns = {
            key: replace(column, values=values[key] if values and key in values else column.values[chosen])
            for key, column in self.columns.items()
        }
        return taken

    def columns_in(self, *expressions: SX) -> dict[Hashable, RowValues]:
        """The columns that these depend on, through picks and readings too."""
        inner = [pick.slot for pick in self.picks_in(*expressions)]
        for reading in self.readings_in(*expressions):
            inner += [reading.time, reading.trajectory, reading.state]
        present = symbols_in(*expressions, *inner)
        return {key: each for key, each in self.columns.items() if each.symbol.element_hash() in present}

    def picks_in(self, *expressions: SX) -> list[Pick]:
        present = symbols_in(*expressions) if self.picks else ()
        return [pick for pick in self.picks.values() if pick.symbol.element_hash() in present]

    def readings_in(self, *expressions: SX) -> list[Reading]:
        present = symbols_in(*expressions) if self.readings else ()
        return [reading for reading in self.readings.values() if reading.symbol.element_hash() in present]

    @property
    def column_symbols(self) -> list[SX]:
        return [column.symbol for column in self.columns.values()]

    def inputs(self) -> list[SX]:
        """The symbols of all columns and picks."""
        return self.column_symbols + [pick.symbol for pick in self.picks.values()]

    def is_fixed(self, expression: SX) -> bool:
        """Whether no parameter can change it."""
        picked = [pick.symbol for pick in self.picks.values()]
        picked += [reading.symbol for reading in self.readings.values()]
        picked += [knot for each in self.followed for knot in each.knots]
        return not mentions(expression, self.definitions.parameter_symbols + picked)

    def has_zero(self, expression: SX) -> bool:
        """Whether it names only constants and columns, and is 0 in some row."""
        return self.is_known_ahead(expression) and bool((self.evaluate_each([expression])[0] == 0).any())

    def is_known_ahead(self, expression: SX, *others: SX) -> bool:
        """Whether it names only constants, columns and these other symbols."""
        known = symbols_in(*self.definitions.constant_symbols, *self.column_symbols, *others)
        return symbols_in(expression) <= known

    def check_series(self, times: SX | None = None) -> None:
        """Raises if a series is read beyond its table: at these times of the `clocks`, or without them."""
        for read in self.series_read:
            if not mentions(read.at, self.clocks):
                read.check(self.evaluate(read.at)[0])
            elif times is not None:
                at = ca.substitute(read.at, stack(self.clocks), stack([times] * len(self.clocks)))
                read.check(self.evaluate(at)[0], is_period=True)

    def evaluate(self, *expressions: SX) -> Floats:
        """(expressions, rows): the values of fixed expressions."""
        return np.array(self.evaluate_each(expressions)).reshape(len(expressions), len(self))

    def evaluate_each(self, expressions: Sequence[SX]) -> list[Floats]:
        """As `evaluate`, but a plain column is not copied."""
        check_limit(Usage.VALUES, len(expressions) * len(self))
        own = {column.symbol.element_hash(): column.values for column in self.columns.values()}
        given = [stack([expression]) for expression in expressions]
        own |= {each.element_hash(): np.full(len(self), float(each)) for each in given if each.is_constant()}
        hashes = [expression.element_hash() for expression in given]
        if own.keys() >= set(hashes):
            return [own[key] for key in hashes]
        others = stack(expression for expression, key in zip(given, hashes, strict=True) if key not in own)
        others = self.definitions.with_constants(others)
        columns = self.columns_in(others).values()
        symbols, values = [column.symbol for column in columns], [column.values for column in columns]
        computed = iter(evaluate_columns(ca.vertsplit(others), symbols, values, len(self)))
        return [own[key] if key in own else next(computed) for key in hashes]

    def complete(self, expressions: Sequence[SX]) -> Booleans:
        """Which rows have a value in every column that these depend on."""
        complete = np.ones(len(self), bool)
        for column in self.columns_in(*expressions).values():
            complete &= ~np.isnan(column.values)
        return complete

    def truths(self, expression: SX, node: Node, among: Booleans | bool = True) -> Booleans:
        """A condition's values, each of which must be 0 or 1 `among` these rows."""
        values = self.evaluate(expression)[0]
        self.refuse(among & (values != 0) & (values != 1), Targets.NOT_TRUE_OR_FALSE, node, value=values)
        return np.asarray(values == 1)

    def check_labels(self) -> None:
        """Raises `InputError` at the first row that names a level which does not exist."""
        for column in self.columns.values():
            if column.levels and self.table is not None and (unknown := column.values < 0).any():
                row = int(np.argmax(unknown))
                codes, labels = self.table.labels(column.header)
                label = labels[codes[self._table_row(row)]]
                raise self.error(row, unknown_label(column.levels.table, column.levels.column, label))

    def refuse(self, wrong: Booleans, complaint: Catalogue, node: Node | None, /, **blanks: Any) -> None:
        """Raises `InputError` at the first wrong row, if any. A blank may be an array over the rows."""
        if wrong.any():
            row = int(np.argmax(wrong))
            own = {name: float(each[row]) for name, each in blanks.items() if isinstance(each, np.ndarray)}
            raise self.error(row, complaint(**blanks | own), node)

    def error(self, row: int, message: Message, node: Node | None = None) -> InputError:
        place = node.place if node else Place()
        if self.table is not None:
            place = replace(place, file=self.table.file, line=self.table.line(self._table_row(row)))
        return InputError(message, place)

    def _table_row(self, row: int) -> int:
        position = int(self.positions[row])
        return int(np.argmax(self.levels.codes == position)) if self.levels else position
