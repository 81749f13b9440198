"""What a table's columns hold, for showing them and for choosing among them."""

import re
from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from engine.arrays import Booleans, Floats
from engine.editing.writing import literal, quoted
from engine.messages import InputError
from engine.tables.columns.column import Kind
from engine.tables.table import Table

MOST_LEVELS = 40
"""A column with more is not offered as a category."""


@dataclass(frozen=True)
class ColumnSummary:
    header: str
    kind: Kind
    missing: Booleans
    levels: tuple[str, ...]
    """Empty if there are many."""
    problem: InputError | None
    """Its first cell that cannot be read, or that can be read in several ways."""
    has_ranges: bool


@dataclass(frozen=True)
class Condition:
    column: str
    level: str
    text: str
    """As an expression."""

    @property
    def negated(self) -> str:
        name = quoted(self.column)
        return name + self.text.removeprefix(name).replace("==", "!=", 1)


def column_summary(table: Table, header: str) -> ColumnSummary:
    kind, problem = table.kind(header), None
    try:
        table.labels(header) if kind == "text" else values(table, header)
    except InputError as error:
        problem = error
    column = table.parts[header]
    return ColumnSummary(header, kind, column.missing, few_levels(table, header), problem, column.has_ranges)


def values(table: Table, header: str) -> Floats:
    """Numbers, or dates as counts of days. A cell such as <5 has the number in it."""
    return table.dates(header) if table.kind(header) == "date" else table.rough_numbers(header)


def of_kind(table: Table, *kinds: Kind) -> list[str]:
    return [header for header in table.columns if table.kind(header) in kinds]


def few_levels(table: Table, header: str, most: int = MOST_LEVELS) -> tuple[str, ...]:
    with suppress(InputError):
        # The first rows of a measurement are enough to spare the labelling of a million.
        if table.kind(header) == "text" or len(np.unique(values(table, header)[:2000])) <= most + 1:
            levels = table.labels(header)[1]
            return levels if len(levels) <= most else ()
    return ()


def condition(table: Table, header: str, level: str) -> Condition:
    is_number = table.parts[header].is_numbered and re.fullmatch(r"-?(0|[1-9]\d{0,14})(\.\d+)?", level)
    return Condition(header, level, f"{quoted(header)} == {level if is_number else literal(level)}")


def conditions(table: Table, most: int = 12) -> list[Condition]:
    """Every “column is value”, for the columns that have few values."""
    return [
        condition(table, header, level)
        for header in table.columns
        if table.kind(header) != "date"
        for level in few_levels(table, header, most)
    ]
