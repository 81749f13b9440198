"""A table of data, whose columns are read as numbers, dates or labels when they are asked for."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from engine.arrays import Booleans, Floats, Integers
from engine.messages import InputError, Place
from engine.project.column import Column, Kind, Labels, only_by_key
from engine.project.dates import write_date
from engine.project.messages import Cells
from engine.project.spelling import tidy


@dataclass(frozen=True, eq=False, repr=False)
class Table:
    """A method that meets a bad cell raises `InputError`, and one that meets an unclear cell `Ambiguous`."""

    name: str
    file: str
    content: bytes
    """The file as it was when it was read."""
    sheets: tuple[str, ...]
    """All those in the workbook, if the file is one."""
    _columns: Mapping[str, Column]
    _lines: Integers
    _repeated: Collection[str]

    def __len__(self) -> int:
        return len(self._lines)

    @cached_property
    def columns(self) -> tuple[str, ...]:
        return tuple(self._columns)

    def find(self, name: str) -> str | None:
        """The header that is `name`, or else the only one like it: “In bed” and “in.bed” are like in_bed."""
        if name in self._columns:
            return name
        return self._header_like.get(_folded(name))

    @cached_property
    def _header_like(self) -> dict[str, str | None]:
        return only_by_key((_folded(header), header) for header in self.columns)

    def kind(self, column: str) -> Kind:
        return self._columns[column].kind

    def missing(self, column: str) -> Booleans:
        return self._columns[column].missing

    def texts(self, column: str) -> list[str]:
        """Each cell as it may be shown, whatever is wrong with it."""
        return list(self._columns[column].texts)

    def cell(self, column: str, row: int) -> str:
        """One of `texts`, without the work of the rest."""
        return self._columns[column].text(row)

    def numbers(self, column: str) -> Floats:
        """NaN where missing. Yes and no, or true and false, are 1 and 0."""
        if self.kind(column) == "date":
            raise self._use(column).wrong_kind(Cells.NOT_A_NUMBER)
        return self._use(column).values

    def dates(self, column: str) -> Floats:
        """Days since 1970-01-01, NaN where missing."""
        if self.kind(column) != "date":
            raise self._use(column).wrong_kind(Cells.NOT_A_DATE)
        return self._use(column).values

    def labels(self, column: str) -> Labels:
        """Each row's level, -1 where missing, and the levels: numbers in order, text as it first appears."""
        return self._use(column).labels

    def code_of(self, column: str, label: str) -> int | None:
        """The level that a label means, in any letter case or spelling that leaves no doubt."""
        return self._use(column).code_of(label)

    def line(self, row: int) -> int:
        """The line of the file, or the row of the spreadsheet, counted from 1."""
        return int(self._lines[row])

    def to_frame(self) -> pd.DataFrame:
        """Clean values, which read back the same from plain CSV. A column with a mistake stays as written."""
        return pd.DataFrame({header: self._clean(header) for header in self.columns})

    def _clean(self, header: str) -> Floats | list[str]:
        column = self._columns[header]
        with suppress(InputError):
            if column.kind == "date":
                return ["" if np.isnan(day) else write_date(day) for day in column.values.tolist()]
            if column.is_numbered:
                return column.values
            codes, levels = column.labels
            return [levels[code] if code >= 0 else "" for code in codes.tolist()]
        return self.texts(header)

    def _use(self, column: str) -> Column:
        if column in self._repeated:
            raise InputError(Cells.REPEATED_HEADER(file=self.file, column=column), Place(file=self.file))
        return self._columns[column]


def _folded(header: str) -> str:
    return tidy(header).casefold().replace(" ", "_").replace(".", "_")
