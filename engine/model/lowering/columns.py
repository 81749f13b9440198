"""A table's column as an expression sees it: on its own rows, through their level, or at one level."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from dataclasses import dataclass

import numpy as np
from casadi import SX

from engine.arrays import Floats
from engine.messages import InputError
from engine.model.levels import Levels, unknown_label
from engine.model.lowering.dates import Calendar
from engine.model.lowering.rows import Rows, RowValues
from engine.tables.table import Table

Values = Callable[[], Floats]
"""Gives a value for each row of a table, and is called only if they are not yet known."""


@dataclass(frozen=True)
class Source(ABC):
    table: Table
    header: str

    def numbers(self, calendar: Calendar, months: int = 0) -> SX:
        key = ("months", months) if months else "numbers"
        return self._bring(key, lambda: calendar.numbers(self.table, self.header, months), is_label=False)

    def derived(self, key: Hashable, values: Floats) -> SX:
        """Numbers that were worked out from the column, one for each row of its table."""
        return self._bring(key, lambda: values, is_label=False)

    def has_label(self, label: str) -> SX:
        if (code := self.table.code_of(self.header, label)) is None:
            raise InputError(unknown_label(self.table, self.header, label))

        def matches() -> Floats:
            codes = self.table.labels(self.header)[0]
            return np.where(codes < 0, np.nan, codes == code)

        return self._bring(code, matches, is_label=True)

    def level_among(self, levels: Levels) -> SX:
        return self._bring(
            levels, lambda: levels.of_rows(self.table, self.header), is_label=True, among=levels
        )

    @abstractmethod
    def _bring(self, key: Hashable, values: Values, is_label: bool, among: Levels | None = None) -> SX:
        """What stands in a graph for values that are given for each row of the table."""


@dataclass(frozen=True)
class OwnColumn(Source):
    rows: Rows

    def _bring(self, key: Hashable, values: Values, is_label: bool, among: Levels | None = None) -> SX:
        return self.rows.column(
            (self.header, key), lambda symbol: RowValues(symbol, values(), self.header, is_label, among)
        )


@dataclass(frozen=True)
class LevelColumn(Source):
    """A column of the table that describes trajectories or strata, for rows that name only their level."""

    levels: Levels
    link: OwnColumn

    def _bring(self, key: Hashable, values: Values, is_label: bool, among: Levels | None = None) -> SX:
        def make(symbol: SX) -> RowValues:
            level = self.levels.of_rows(self.link.table, self.link.header)
            each = self.levels.one_each(self.header, values())[np.nan_to_num(level).astype(int)]
            return RowValues(symbol, np.where(np.isnan(level), np.nan, each), self.link.header, True, among)

        self.link.level_among(self.levels)  # So that a label with no level is refused.
        return self.link.rows.column((self.levels, self.header, key), make)


@dataclass(frozen=True)
class ColumnAtLevel(Source):
    """A column in one stratum, or where a strategy holds it at one label."""

    levels: Levels
    level: int

    def _bring(self, key: Hashable, values: Values, is_label: bool, among: Levels | None = None) -> SX:
        value = self.levels.one_each(self.header, values())[self.level]
        if among and value < 0:
            raise InputError(unknown_label(among.table, among.column, self.levels.labels[self.level]))
        return SX(value)
