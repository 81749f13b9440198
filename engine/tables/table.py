"""A table of data, whose columns are read as numbers, dates or labels when they are asked for."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256

import numpy as np

from engine.arrays import Booleans, Floats, Integers
from engine.messages import InputError, Place
from engine.tables.columns.column import Column, Kind, Labels, Ranges, only_by_key
from engine.tables.columns.notes import column_notes
from engine.tables.columns.spelling import tidy
from engine.tables.grid import Grid
from engine.tables.messages import Cells
from engine.tables.notes import Note
from engine.tables.schema import DataEntry

ROW_NUMBER = "row_number()"
"""What stands for the header of the rows' own numbers."""


@dataclass(frozen=True, eq=False, repr=False)
class Table:
    """A table of data. Reading a bad cell raises `InputError`, and reading an unclear one `Ambiguous`."""

    name: str
    entry: DataEntry
    content: bytes
    """The file as it was when it was read."""
    parts: Mapping[str, Column]
    """Its columns, by header."""
    grid: Grid

    @property
    def lines(self) -> Integers:
        return self.grid.lines

    @cached_property
    def repeated(self) -> set[str]:
        """The headers that the file has more than once."""
        return {header for header, count in Counter(self.grid.names).items() if header and count > 1}

    @property
    def file(self) -> str:
        return self.entry.file

    def __len__(self) -> int:
        return len(self.lines)

    @cached_property
    def columns(self) -> tuple[str, ...]:
        return tuple(self.parts)

    @cached_property
    def digest(self) -> str:
        """The SHA-256 of its file."""
        return sha256(self.content).hexdigest()

    def has_cells_of(self, other: "Table") -> bool:
        """Whether the files hold the same table. A workbook's bytes change with each save, and each sheet."""
        mine, theirs = self.grid, other.grid
        return self.content == other.content or (
            (mine.names, mine.labels, len(self)) == (theirs.names, theirs.labels, len(other))
            and all(
                ((a == b) | ((a != a) & (b != b))).all()  # NaN is the one cell that differs from itself.
                for a, b in zip(mine.columns, theirs.columns, strict=True)
            )
        )

    def find(self, name: str) -> str | None:
        """The header that is `name`, or else the only one like it: “In bed” and “in.bed” are like in_bed."""
        if name in self.parts:
            return name
        return self._header_like.get(_folded(name))

    @cached_property
    def _header_like(self) -> dict[str, str | None]:
        return only_by_key((_folded(header), header) for header in self.columns)

    def kind(self, column: str) -> Kind:
        return self.parts[column].kind

    def missing(self, column: str) -> Booleans:
        return self.parts[column].missing

    def row_numbers(self) -> Floats:
        return np.arange(1.0, len(self) + 1)

    def cell(self, column: str, row: int) -> str:
        """A cell as it may be shown, whatever is wrong with it."""
        return self.parts[column].text(row)

    def numbers(self, column: str) -> Floats:
        """A column's numbers, NaN where missing. Yes and no, or true and false, are 1 and 0."""
        values = self.rough_numbers(column)
        self._use(column).refuse_ranges()
        return values

    def rough_numbers(self, column: str) -> Floats:
        """As `numbers`, but a cell that gives a range, such as <5, has the number in it."""
        values = self._use(column).values
        if self.kind(column) == "date":
            raise self._use(column).wrong_kind(Cells.NOT_A_NUMBER)
        return values

    def ranges(self, column: str) -> Ranges | None:
        """What is known of each row's value, if some cells give only a range and the rest are numbers."""
        return self._use(column).ranges

    def dates(self, column: str) -> Floats:
        """Days since 1970-01-01, NaN where missing."""
        if self.kind(column) != "date":
            raise self._use(column).wrong_kind(Cells.NOT_A_DATE)
        return self._use(column).values

    def labels(self, column: str) -> Labels:
        """Each row's level, -1 where missing, and the levels: in natural order, else as they first appear."""
        return self._use(column).labels

    def spelled_labels(self, column: str) -> Labels:
        """As `labels`, but numbers that are spelled differently, such as 7 and 007, are different levels."""
        return self.parts[column].spelled_labels

    def code_of(self, column: str, label: str) -> int | None:
        """The level that a label means, in any letter case or spelling that leaves no doubt."""
        return self._use(column).code_of(label)

    def notes(self, columns: Collection[str] | None = None) -> list[Note]:
        """How the file was read, and these columns or all of them."""
        chosen = self.columns if columns is None else columns
        return [*self.grid.notes, *(note for header in chosen for note in column_notes(self.parts[header]))]

    def line(self, row: int) -> int:
        """The line of the file, or the row of the spreadsheet, counted from 1."""
        return int(self.lines[row])

    def _use(self, column: str) -> Column:
        if column in self.grid.faults:
            raise self.grid.faults[column]()
        if column in self.repeated:
            raise InputError(Cells.REPEATED_HEADER(file=self.file, column=column), Place(file=self.file))
        return self.parts[column]


def _folded(header: str) -> str:
    return tidy(header).casefold().replace(" ", "_").replace(".", "_")
