"""The levels of a column: schools, subjects, age groups."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats, Integers
from engine.messages import InputError, Message, Place, suggest
from engine.model.messages import Naming, Usage
from engine.model.stopwatch import built_once
from engine.tables.table import Table


def table_named(tables: Mapping[str, Table], name: str) -> Table:
    if name not in tables:
        raise InputError(Naming.UNKNOWN_TABLE(name=name, hint=suggest(name, tables)))
    return tables[name]


def header_of(table: Table, name: str) -> str:
    if (header := table.find(name)) is None:
        hint = suggest(name, table.columns)
        raise InputError(Naming.COLUMN_NOT_IN_TABLE(table=table.name, name=name, hint=hint))
    return header


def unknown_label(table: Table, column: str, label: str) -> Message:
    hint = suggest(label, table.labels(column)[1])
    return Naming.UNKNOWN_LABEL(table=table.name, column=column, label=label, hint=hint)


@dataclass(frozen=True)
class Levels:
    table: Table
    column: str

    @classmethod
    def find(cls, tables: Mapping[str, Table], column: str, table: str | None) -> "Levels":
        """The levels of a column. Tables that share it must agree on them, or else one must be named."""
        holders = [table_named(tables, table)] if table else [t for t in tables.values() if t.find(column)]
        if not holders:
            known = [header for other in tables.values() for header in other.columns]
            raise InputError(Naming.UNKNOWN_COLUMN(name=column, hint=suggest(column, known)))
        # The shortest table is the one most likely to describe the levels themselves.
        found = [cls(holder, header_of(holder, column)) for holder in sorted(holders, key=len)]
        for levels in found:
            levels.table.parts[levels.column].check_levels()
        if len({frozenset(levels.labels) for levels in found}) > 1:
            names = ", ".join(holder.name for holder in holders)
            raise InputError(Naming.COLUMN_IN_SEVERAL_TABLES(tables=names, name=column))
        if not found[0].labels:
            raise InputError(Usage.NO_LEVELS(column=column, table=found[0].table.name))
        return found[0]

    @built_once
    def labels(self) -> tuple[str, ...]:
        return self.table.labels(self.column)[1]

    @built_once
    def codes(self) -> Integers:
        """The level of each row of the table, -1 where it is missing."""
        return self.table.labels(self.column)[0]

    def __len__(self) -> int:
        return len(self.labels)

    def position(self, label: str) -> int:
        if (code := self.table.code_of(self.column, label)) is None:
            raise InputError(unknown_label(self.table, self.column, label))
        return code

    def of_rows(self, table: Table, column: str) -> Floats:
        """The level that each row of any table's column names: NaN if it is missing, -1 if it is unknown."""
        codes, labels = table.labels(column)
        if table is not self.table and self.table.parts[self.column].has_identifiers:
            codes, labels = table.spelled_labels(column)
        known = {label: position for position, label in enumerate(self.labels)}
        found = [
            known[label] if label in known else self.table.code_of(self.column, label) for label in labels
        ]
        positions: Floats = np.array([*(-1 if code is None else code for code in found), np.nan])[codes]
        return positions

    def one_each(self, name: str, values: Floats) -> Floats:
        """Each level's value of a column. Rows that leave it empty take it from the level's other rows."""
        rows = np.flatnonzero((self.codes >= 0) & ~np.isnan(values))
        each = np.full(len(self), np.nan)
        each[self.codes[rows[::-1]]] = values[rows[::-1]]
        if (differing := rows[each[self.codes[rows]] != values[rows]]).size:
            label = self.labels[self.codes[differing[0]]]
            message = Usage.VARIES_WITHIN_LEVEL(name=name, column=self.column, label=label)
            raise InputError(message, Place(file=self.table.file, line=self.table.line(differing[0])))
        if np.isnan(each).any():
            label = self.labels[int(np.argmax(np.isnan(each)))]
            message = Usage.MISSING_FOR_LEVEL(name=name, column=self.column, label=label)
            raise InputError(message, Place(file=self.table.file))
        return each


def labelled(name: str, levels: Levels | None) -> list[str]:
    """The name of each of a quantity's values: `z[A]` and `z[B]`, or `z` alone."""
    return [f"{name}[{label}]" for label in levels.labels] if levels else [name]
