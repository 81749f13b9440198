"""A table with further rows below its own, such as the future ones of a forecast."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from engine.arrays import Booleans, Floats, Integers
from engine.tables.columns.column import Labels
from engine.tables.table import ROW_NUMBER, Table


@dataclass(frozen=True, eq=False, repr=False)
class ExtendedTable(Table):
    """Each further row is a copy of one of the table's own, but for the columns that are given."""

    copied: Integers
    """For each further row, the one that it copies."""
    values: Mapping[str, Floats]
    """By header, the further rows' numbers, or their dates as days since 1970. NaN where there is none."""
    codes: Mapping[str, Integers]
    """By header, the further rows' levels. -1 where there is none."""

    @classmethod
    def of(
        cls, table: Table, copied: Integers, values: Mapping[str, Floats], codes: Mapping[str, Integers]
    ) -> "ExtendedTable":
        return cls(table.name, table.entry, table.content, table.parts, table.grid, copied, values, codes)

    @property
    def lines(self) -> Integers:
        return np.append(self.grid.lines, self.grid.lines[self.copied])

    def missing(self, column: str) -> Booleans:
        return self.labels(column)[0] < 0 if self.kind(column) == "text" else np.isnan(self._values(column))

    def row_numbers(self) -> Floats:
        return np.append(np.arange(1.0, len(self.grid.lines) + 1), self.values[ROW_NUMBER])

    def rough_numbers(self, column: str) -> Floats:
        super().rough_numbers(column)
        return self._values(column)

    def dates(self, column: str) -> Floats:
        super().dates(column)
        return self._values(column)

    def labels(self, column: str) -> Labels:
        return self._with_further(column, super().labels(column))

    def spelled_labels(self, column: str) -> Labels:
        codes, labels = super().spelled_labels(column)
        return np.append(codes, codes[self.copied]), labels

    def _values(self, column: str) -> Floats:
        own = self.parts[column].values
        return np.append(own, self.values.get(column, own[self.copied]))

    def _with_further(self, column: str, own: Labels) -> Labels:
        codes, labels = own
        return np.append(codes, self.codes.get(column, codes[self.copied])), labels
