"""From a file or pasted text to a table."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import product
from pathlib import Path
from weakref import WeakValueDictionary

import numpy as np
import pandas as pd

from engine.arrays import Booleans
from engine.messages import InputError, Message, Place, suggest
from engine.tables.columns.cells import Origin
from engine.tables.columns.column import Column
from engine.tables.columns.spelling import tidy
from engine.tables.grid import Grid, RawCells
from engine.tables.messages import Files
from engine.tables.notes import Note, Notes, left_out
from engine.tables.readers.dates_across import as_rows
from engine.tables.readers.decoding import decode, encoding_of, read_bytes
from engine.tables.readers.spreadsheets import SIGNATURES, read_spreadsheet
from engine.tables.readers.statistical import read_statistical, statistical_format
from engine.tables.readers.text_files import read_text
from engine.tables.schema import ColumnEntry, DataEntry
from engine.tables.table import Table

_TOTAL = re.compile(
    r"((grand )?totals?|sum|suma|razem|ogółem|tổng( cộng| số)?|summe|gesamt):?", re.IGNORECASE
)
_TOTALS_ROUNDING = 1e-3
"""Relative. A total may have been summed before its rows were rounded."""

_in_use: WeakValueDictionary[tuple[str, str, int], Table] = WeakValueDictionary()
"""Each stored run has a copy of its tables, and a project's runs are all opened with it."""


def read_table(name: str, entry: DataEntry, folder: Path) -> Table:
    """The table in the entry's file. `folder` holds the project file."""
    return table_from_bytes(name, entry, read_bytes(entry.path_in(folder), entry.file))


def table_from_bytes(name: str, entry: DataEntry, content: bytes) -> Table:
    """The table that a file holds. While one is in use, the same arguments give that same object."""
    table = _in_use.get(key := (name, entry.model_dump_json(), len(content)))
    if table is None or table.content != content:
        table = _in_use[key] = _table(name, entry, content)
    return table


def cells_as_written(table: Table) -> dict[str, RawCells]:
    """Each column's cells, with the spelling of every number that the file holds as text."""
    grid = _grid(table.name, table.entry, table.content, as_text=True)
    return {header: grid.columns[column.place] for header, column in table.parts.items()}


def _table(name: str, entry: DataEntry, content: bytes) -> Table:
    grid = _grid(name, entry, content)
    origin, notes, places = Origin(name, entry, grid), list(grid.notes), dict[str, int]()
    for place, (given, raw) in enumerate(zip(grid.names, grid.columns, strict=True)):
        if not given and not places and not entry.every_row and _numbers_rows(place, origin):
            notes.append(Note(Notes.ROW_NUMBERS()))
        elif given or not _blank(raw).all():
            places[_unused(given or f"V{place + 1}", places)] = place
    if grid.plain_mark:
        origin = replace(origin, as_written=partial(_as_written, name, entry, content, places))
    for header, own in entry.columns.items():
        # A file that has since lost a column must still open.
        if header not in places:
            notes.append(Note(_no_such_column(header, entry, places)))
        elif own.year is not None and own.year not in places:
            raise InputError(_no_such_column(own.year, entry, places), Place(("data", name, "columns")))
    columns = {}
    for header, place in places.items():
        own = entry.columns.get(header, ColumnEntry())
        own = own if own.labels else own.model_copy(update={"labels": grid.labels.get(header, {})})
        years = None if own.year is None else grid.columns[places[own.year]]
        columns[header] = Column(header, place, origin, own, years)
    return Table(name, entry, content, columns, replace(grid, notes=tuple(notes)))


def _no_such_column(header: str, entry: DataEntry, places: dict[str, int]) -> Message:
    return Files.NO_SUCH_COLUMN(column=header, file=entry.file, hint=suggest(header, places))


def _grid(name: str, entry: DataEntry, content: bytes, as_text: bool = False) -> Grid:
    if format := statistical_format(content, entry.file):
        grid = read_statistical(content, entry, format)
    elif content.startswith(SIGNATURES):
        grid = read_spreadsheet(name, content, entry)
    else:
        encoding = entry.encoding or encoding_of(content)
        grid = read_text(decode(content, entry.file, encoding), entry, as_text)
        if encoding and not encoding.lower().startswith(("utf", "ascii")):
            grid = replace(grid, notes=(Note(Notes.ENCODING(encoding=encoding)), *grid.notes))
    if not (entry.every_row or format):
        blank = _blank_rows(grid)
        is_between = grid.lines < grid.lines[~blank].max(initial=0)
        grid = _only(grid, ~blank, left_out(Notes.EMPTY_ROWS(), grid.lines[blank & is_between]))
    if not len(grid.lines):
        raise Files.NO_ROWS.error(entry.file)
    if entry.totals == "drop" and not entry.every_row and _ends_in_totals(Origin(name, entry, grid)):
        grid = _only(grid, grid.lines < grid.lines[-1], left_out(Notes.TOTALS(), grid.lines[-1:]))
    return as_rows(grid, name, entry)


def _as_written(name: str, entry: DataEntry, content: bytes, places: dict[str, int], header: str) -> RawCells:
    as_label = entry.model_copy(update={"columns": {**entry.columns, header: ColumnEntry(type="label")}})
    cells = _grid(name, as_label, content).columns[places[header]]
    return cells if cells.dtype == object else _grid(name, entry, content, True).columns[places[header]]


def _only(grid: Grid, rows: Booleans, notes: list[Note]) -> Grid:
    if rows.all():
        return grid
    columns = [raw[rows] for raw in grid.columns]
    return replace(grid, columns=columns, lines=grid.lines[rows], notes=(*grid.notes, *notes))


def _blank(raw: RawCells) -> Booleans:
    if raw.dtype != object:
        return pd.isna(raw)
    codes, cells = pd.factorize(raw)
    return np.array([*(not tidy(str(cell)) for cell in cells), True])[codes]


def _blank_rows(grid: Grid) -> Booleans:
    blank = np.ones(len(grid.lines), dtype=bool)
    for raw in sorted(grid.columns, key=lambda raw: raw.dtype == object):
        if blank.any():
            blank[blank] = _blank(raw[blank])
    return blank


def _ends_in_totals(origin: Origin) -> bool:
    """Whether the last row is labelled as a total, and some column does add up to it."""
    grid = origin.grid
    if len(grid.lines) < 3 or not any(_TOTAL.fullmatch(tidy(str(raw[-1]))) for raw in grid.columns):
        return False
    # The decimal mark may still be in doubt, and is then asked about where the column is used.
    marks = [ColumnEntry(), ColumnEntry(decimal="."), ColumnEntry(decimal=",")]
    for own, place in product(marks[: 1 if origin.entry.decimal else None], range(len(grid.columns))):
        with suppress(InputError):
            values = Column("", place, origin, own).values
            if values[-1] and np.isclose(np.nansum(values[:-1]), values[-1], rtol=_TOTALS_ROUNDING, atol=0):
                return True
    return False


def _numbers_rows(place: int, origin: Origin) -> bool:
    """Whether a first column with no name only counts the rows, as those that R and pandas write do."""
    with suppress(InputError):
        values = Column("", place, origin).values
        return any(origin.grid.names) and values[0] in (0, 1) and bool((np.diff(values) == 1).all())
    return False


def _unused(header: str, taken: dict[str, int]) -> str:
    names = (header if count == 1 else f"{header} ({count})" for count in range(1, len(taken) + 2))
    return next(name for name in names if name not in taken)
