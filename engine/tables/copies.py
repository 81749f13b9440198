"""A table's cells taken out to be changed, and written as a CSV file in which the others mean the same.

Cells keep their spelling. What the reader had concluded from the cells around them, such as the decimal
mark, goes into the copy's entry wherever the changed file would lead it to conclude something else.
"""

import math
import re
from dataclasses import dataclass, field
from pathlib import PurePath
from typing import Any

import numpy as np
import pandas as pd

from engine.tables.columns.cells import text_of
from engine.tables.columns.labels import same_numbers
from engine.tables.columns.spelling import write_number
from engine.tables.grid import RawCells
from engine.tables.readers.reading import cells_as_written, table_from_bytes
from engine.tables.schema import ColumnEntry, DataEntry
from engine.tables.table import Table

_CONCLUSIONS = ("type", "decimal", "date_order", "last_year", "hides_zero")
"""The settings that the reader concludes from a column's other cells."""
_MOST_IDENTIFIERS = 100_000
"""More distinct cells are measurements, and would be slow to compare."""


@dataclass
class Copy:
    table: Table
    frame: pd.DataFrame
    """Text as it was written, and numbers that the file held as numbers. NaN is an empty cell."""
    settings: dict[str, ColumnEntry]
    """Each column's own, as the user or an earlier edit gave them."""
    meanings: dict[str, ColumnEntry] = field(default_factory=dict)
    """How each column was read."""

    @classmethod
    def of(cls, table: Table) -> "Copy":
        cells, settings, meanings = cells_as_written(table), {}, {}
        for header, column in table.parts.items():
            own = table.entry.columns.get(header, ColumnEntry())
            found: dict[str, object] = {"labels": column.settings.labels}
            if not own.trailing_zeros and column.kind == "number" and _has_counted_parts(cells[header]):
                found["trailing_zeros"] = "keep"
            settings[header] = own.model_copy(update=found)
            if not column.missing.all():
                meanings[header] = column.settled()
        frame = pd.DataFrame({header: pd.Series(raw, dtype=raw.dtype) for header, raw in cells.items()})
        return cls(table, frame, settings, meanings)

    def mark_of(self, header: str) -> str:
        """The decimal mark in which numbers are written into a column; `ask` while that is in doubt."""
        meaning = self.meanings.get(header, ColumnEntry())
        own = self.settings.get(header, ColumnEntry()).decimal
        return meaning.decimal or (None if own == "ask" else own) or self.table.entry.decimal or "."

    def rename(self, old: str, new: str) -> None:
        self.frame = self.frame.rename(columns={old: new})
        for entries in (self.settings, self.meanings):
            if old in entries:
                entries[new] = entries.pop(old)
        for header, own in self.settings.items():
            self.settings[header] = own.model_copy(update={"year": new}) if own.year == old else own

    def written(self, file: str) -> tuple[DataEntry, Table]:
        """The entry that names `file`, and the table whose content belongs there."""
        old, headers = self.table.entry, list(self.frame.columns)
        separator = ";" if "," in map(self.mark_of, headers) else ","
        frame = pd.DataFrame(
            {header: _spelled(self.frame[header], self.mark_of(header)) for header in headers}
        )
        names = [self._as_given(header) for header in headers]
        text = frame.to_csv(index=False, header=names, sep=separator, lineterminator="\n")
        entry = DataEntry.model_validate(
            old.model_dump(include={"letter_case", "missing", "date_order", "decimal"})
            | {"file": file, "header": 1, "separator": separator, "encoding": "utf-8", "every_row": True}
        )
        settings = {header: self.settings.get(header, ColumnEntry()) for header in headers}

        def read() -> tuple[DataEntry, Table]:
            given = entry.model_copy(
                update={"columns": {h: s for h, s in settings.items() if s != ColumnEntry()}}
            )
            named = given.model_copy(update={"file": PurePath(file).name})
            return given, table_from_bytes(self.table.name, named, text.encode())

        # A column's type decides which of its other settings there are to compare.
        for _ in _CONCLUSIONS:
            given, table = read()
            if table.grid.unnamed:
                entry = entry.model_copy(update={"across": False})
                given, table = read()
            held = {header: self._held(header, settings[header], table) for header in headers}
            if held == settings:
                break
            settings = held
        return given, table

    def _held(self, header: str, own: ColumnEntry, table: Table) -> ColumnEntry:
        """A column's settings, with those that the new table needs in order to be read as the old one was."""
        if header not in table.parts or (table.missing(header).all() and header not in self.meanings):
            return own
        before, now = self.meanings.get(header, ColumnEntry()), table.parts[header].settled()
        if before.type in (None, "number") and now.type == "number":
            before = before.model_copy(update={"decimal": self.mark_of(header)})
        if before.type and before.type != now.type:
            return own.model_copy(update={"type": before.type})
        # The answer to an open question will be given for the whole table.
        is_open = any(meaning.decimal == "ask" for meaning in self.meanings.values())
        held: dict[str, object] = {
            setting: old
            for setting in _CONCLUSIONS
            if (old := getattr(before, setting)) is not None
            and (new := getattr(now, setting)) is not None
            and (old != new or (is_open and setting == "decimal"))
        }
        if before.last_year and not now.last_year:
            held["last_year"] = before.last_year
        if before.missing is not None and own.missing is None:
            held |= self._same_missing(header, before.missing, table)
        return own.model_copy(update=held)

    def _same_missing(self, header: str, marks: list[str], table: Table) -> dict[str, object]:
        """Settings that keep NA and - as labels or as missing, which otherwise depends on other labels."""
        was = set(self.table.parts[header].texts) if header in self.table.parts else set()
        cells, now = set(table.parts[header].texts), table.parts[header].settled().missing
        changed = {text for text in was & cells if now is not None and (text in marks) != (text in now)}
        held: dict[str, object] = {}
        if "NA" in changed or (now is None and "NA" in was):
            held["na"] = "missing" if "NA" in marks else "label"
        if changed - {"NA"}:
            held["missing"] = [*marks, *(text for text in now or () if text not in was)]
        return held

    def _as_given(self, header: str) -> str:
        """The header to write. Two columns of one name stay so, until one is renamed."""
        found = re.fullmatch(r"(.+) \(\d+\)", header)
        return found[1] if found and found[1] in self.table.repeated and found[1] in self.frame else header


def spelled(value: float, mark: str) -> str:
    """A number written with this decimal mark. While that is in doubt, 1.286 is 1286e-3, which needs none."""
    text = write_number(float(value))
    if mark != "ask" or "." not in text:
        return text.replace(".", mark)
    digits, _, exponent = text.partition("e")
    return f"{digits.replace('.', '')}e{int(exponent or 0) - len(digits.partition('.')[2])}"


def _spelled(column: "pd.Series[Any]", mark: str) -> "pd.Series[Any]":
    if column.dtype.kind in "iu" or pd.api.types.infer_dtype(column) == "string":
        return column
    cells = [
        (None if math.isnan(cell) else spelled(cell, mark)) if isinstance(cell, float) else cell
        for cell in column.tolist()
    ]
    return pd.Series(cells, index=column.index, dtype=object)


def _has_counted_parts(cells: RawCells) -> bool:
    """Whether the cells are identifiers such as 1.1, 1.2 and 1.10."""
    if cells.dtype != np.dtype(object) or len(distinct := pd.unique(cells)) > _MOST_IDENTIFIERS:
        return False
    found = same_numbers([*map(text_of, distinct.tolist())])
    return bool(found and found[2])
