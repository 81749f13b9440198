"""Cells from text whose columns are parted by commas, semicolons, tabs, bars or spaces."""

import csv
import io
import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import PurePath
from typing import Any

import clevercsv
import numpy as np
import pandas as pd

from engine.arrays import Integers
from engine.tables.columns.dotted_periods import DOTTED_PERIOD
from engine.tables.columns.spelling import IDENTIFIER, MISSING_NUMBER, fitting_marks, proven_marks, tidy
from engine.tables.grid import HEAD, Grid, RawCells
from engine.tables.limits import check_cells
from engine.tables.messages import Files
from engine.tables.notes import Note, Notes
from engine.tables.readers.layout import Row, SheetLayout, first_rows, is_value, layout_notes, layout_of
from engine.tables.schema import ColumnEntry, DataEntry

_NO_SEPARATOR = "\x1f"
_SEPARATORS = {"tab": "\t", "space": " ", "none": _NO_SEPARATOR}
_SEPARATOR_NAMES = {";": Notes.SEMICOLONS, "\t": Notes.TABS, "|": Notes.BARS, " ": Notes.SPACES}
_SNIFFED_CHARACTERS = 20_000
"""Enough lines to show the separator. The time that detecting takes grows with them."""
_COMMONLY_MISSING = ["", "NA", "N/A", "#N/A", "NaN", "nan", "NULL", "."]


def read_text(text: str, entry: DataEntry, as_text: bool = False) -> Grid:
    """The cells of a text. `as_text` keeps the spelling of every number, and is slower."""
    check_cells(entry.file, (line_ends := text.count("\n")) - 1, 1)
    separator = _SEPARATORS.get(entry.separator, entry.separator) if entry.separator else _sniff(text, entry)
    source = _Source(text, line_ends, separator, entry)
    layout = layout_of(first_rows((row for _, row in source.records()), entry), entry)
    if separator == "\t" and not entry.separator and _is_aligned([layout.names, *layout.body]):
        return read_text(text, entry.model_copy(update={"separator": "space"}), as_text)
    sample = [cell for row in layout.body for cell in row]
    start, end = source.start_of(layout.start), source.end_before_notes(layout)
    mark = _decimal_mark(sample, separator, entry)
    columns = source.columns(layout, start, end, None if as_text else mark)
    lines = source.lines(layout, start, end, len(columns[0]))
    source.check_widths(layout, columns, lines)
    name = _SEPARATOR_NAMES.get(separator)
    notes = [Note(Notes.SEPARATOR(separator=name()))] if name else []
    first_lines = [line for line, _ in islice(source.records(), layout.start)]
    notes += layout_notes(layout, first_lines, source.filled_lines(end))
    columns = columns[: len(layout.names)]
    return Grid(layout.names, columns, lines, sample, separator == ";", plain_mark=mark, notes=tuple(notes))


def _sniff(text: str, entry: DataEntry) -> str:
    lines = [line for line in islice(_lines(text), 10 * HEAD) if line.strip()][(entry.header or 1) - 1 : HEAD]
    # Neither a comma inside a lone number nor a space in a file called CSV can part columns.
    words = "".join(line for line in lines if not is_value(tidy(line)))
    choices = ",;\t|" + " " * (PurePath(entry.file).suffix.lower() not in (".csv", ".tsv"))
    sample = "\n".join(re.sub(" +", " ", line.strip(" \r\n")) for line in lines)[:_SNIFFED_CHARACTERS]
    dialect = clevercsv.Detector().detect(sample, [c for c in choices if c in words] or [_NO_SEPARATOR])
    return (dialect and dialect.delimiter) or _NO_SEPARATOR


def _is_aligned(rows: list[Row]) -> bool:
    """Whether tabs were typed to line columns up: every row is full, but the gaps between its cells vary."""
    filled = {tuple(place for place, cell in enumerate(row) if cell) for row in rows}
    return len({len(places) for places in filled}) == 1 and len({len(row) for row in rows}) > 1 < len(filled)


def _lines(text: str, start: int = 0) -> Iterator[str]:
    return (found[0] for found in re.compile(r".*\n|.+").finditer(text, start))


def _decimal_mark(sample: list[str], separator: str, entry: DataEntry) -> str | None:
    """The mark with which pandas may read plain numbers, or None if every cell needs a closer look."""
    marks = [entry.decimal] if entry.decimal else [*proven_marks(sample)] or ["."] * (separator != ";")
    return marks[0] if len(marks) == 1 and marks[0] != separator and entry.missing is None else None


class _Part(io.StringIO):
    """Some of a text as a file. Copying it into one would take as long as parsing it."""

    def __init__(self, text: str, start: int, end: int) -> None:
        super().__init__()
        self._text, self._position, self._end = text, start, end

    def read(self, size: int | None = -1) -> str:
        start = self._position
        self._position = self._end if size is None or size < 0 else min(start + size, self._end)
        return self._text[start : self._position]


@dataclass(frozen=True)
class _Source:
    text: str
    line_ends: int
    separator: str
    entry: DataEntry

    def records(self, start: int = 0) -> Iterator[tuple[int, Row]]:
        """Each row with the line on which it begins. A quoted cell may run over several lines."""
        lines = _lines(self.text, start)
        if self.separator == " ":
            lines = (line.replace("\t", " ").strip() + "\n" for line in lines)
        reader = csv.reader(lines, delimiter=self.separator, skipinitialspace=True)
        line = 1
        try:
            for row in reader:
                yield line, row
                line = reader.line_num + 1
        except csv.Error:
            raise Files.OPEN_QUOTE.error(self.entry.file, line=line) from None

    def start_of(self, record: int) -> int:
        """The position in the text at which a record begins."""
        line = next(islice(self.records(), record, None), (None,))[0]
        return len(self.text) if line is None else sum(map(len, islice(_lines(self.text), line - 1)))

    def end_before_notes(self, layout: SheetLayout) -> int:
        starts = [len(self.text)]
        while starts[-1] > 0 and len(starts) <= HEAD:
            starts.append(self.text.rfind("\n", 0, starts[-1] - 1) + 1)
        rows = [[*map(tidy, next(self.records(start))[1])] or [""] for start in reversed(starts[1:])]
        return starts[layout.count_notes(rows)]

    def filled_lines(self, start: int) -> list[int]:
        first = self.line_ends - self.text.count("\n", start)
        return [first + line for line, row in self.records(start) if any(map(tidy, row))]

    def columns(self, layout: SheetLayout, start: int, end: int, decimal: str | None) -> list[RawCells]:
        if start >= end:
            raise Files.NO_ROWS.error(self.entry.file)
        width = max(map(len, [layout.names, *layout.body]))
        try:
            return self._parse(_Part(self.text, start, end), layout, width, decimal)
        except pd.errors.ParserError:
            # A later row is longer than the first ones, perhaps only by empty cells, or a quote is left open.
            records = [(line, len(row)) for line, row in self.records()]
            if (longest := max(length for _, length in records[layout.start :])) <= width:
                raise Files.OPEN_QUOTE.error(self.entry.file, line=records[-1][0]) from None
        try:
            return self._parse(_Part(self.text, start, end), layout, longest, decimal)
        except pd.errors.ParserError:
            raise Files.OPEN_QUOTE.error(self.entry.file, line=records[-1][0]) from None

    def _parse(self, body: _Part, layout: SheetLayout, width: int, decimal: str | None) -> list[RawCells]:
        check_cells(self.entry.file, self.line_ends, width)
        settings = dict(enumerate(map(self.entry.columns.get, layout.names)))
        plain = {
            i
            for i in range(width)
            if decimal
            and _allows_plain(settings.get(i), decimal)
            and _is_plain([row[i] for row in layout.body if i < len(row)])
        }
        # The first column keeps its NAs, which tell a row of missing values from a blank one.
        missing: dict[Any, list[str]] = {
            i: _COMMONLY_MISSING if i and i in plain else [""] for i in range(width)
        }
        with warnings.catch_warnings(action="ignore", category=pd.errors.DtypeWarning):
            frame = pd.read_csv(
                body,
                sep=r"\s+" if self.separator == " " else self.separator,
                names=range(width),
                index_col=False,
                dtype={i: object for i in range(width) if i not in plain},
                decimal=decimal or ".",
                keep_default_na=False,
                na_values=missing,
                skipinitialspace=True,
                skip_blank_lines=False,
            )
        return [frame[i].to_numpy() for i in range(width)]

    def check_widths(self, layout: SheetLayout, columns: list[RawCells], lines: Integers) -> None:
        """Refuses cells beyond the header, or too few between spaces: the values have slipped sideways."""
        expected = len(layout.names)
        suspect = np.any([pd.notna(cells) for cells in columns[expected:]], axis=0)
        if self.separator == " ":
            suspect = suspect | (pd.isna(columns[expected - 1]) & pd.notna(columns[0]))
        suspects = set(lines[np.broadcast_to(suspect, lines.shape)].tolist())
        for line, row in self.records() if suspects else ():
            if line in suspects and (len(row) < expected or any(map(tidy, row[expected:]))):
                counts = {"found": len(row), "expected": expected, "header": max(layout.header, 0) + 1}
                raise Files.UNEVEN_ROW.error(self.entry.file, line=line, **counts)

    def lines(self, layout: SheetLayout, start: int, end: int, count: int) -> Integers:
        if self.text.find('"', start) < 0 or self.text.count("\n", start, end - 1) + 1 == count:
            return np.arange(count) + self.text.count("\n", 0, start) + 1
        records = list(islice(self.records(), layout.start, layout.start + count))
        for line, row in records:
            # A stray quote, closed by another further down, would swallow the rows between them.
            if any(
                cell.count(self.separator) >= len(row) - 1 > 0 and _holds_rows(cell, self.separator)
                for cell in row
            ):
                raise Files.OPEN_QUOTE.error(self.entry.file, line=line)
        return np.array([line for line, _ in records])


def _holds_rows(cell: str, separator: str) -> bool:
    _, _, later = cell.partition("\n")
    return separator != " " and any(is_value(piece) for piece in re.split(f"[\r\n{separator}]", later))


def _allows_plain(settings: ColumnEntry | None, decimal: str) -> bool:
    return settings is None or (
        settings.type != "label" and settings.missing is None and settings.decimal in (None, decimal)
    )


def _is_plain(cells: list[str]) -> bool:
    """Whether a column's first cells are all numbers that lose nothing as numbers, or missing."""
    filled = [cell for cell in cells if cell.casefold() not in MISSING_NUMBER]
    if filled and all(map(DOTTED_PERIOD.fullmatch, filled)):
        return False
    # NA alone may turn out to be Namibia.
    return set(cells) != {"NA"} and all(
        fitting_marks(cell) and not IDENTIFIER.fullmatch(cell) for cell in filled
    )
