"""From a file or pasted text to a table."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from weakref import WeakValueDictionary

import numpy as np
import pandas as pd

from engine.arrays import Booleans
from engine.messages import InputError, Place
from engine.project.cells import Origin
from engine.project.column import Column
from engine.project.dates import write_date
from engine.project.decoding import decode, read_bytes
from engine.project.grid import Grid, RawCells
from engine.project.messages import Entries, Files
from engine.project.schema import DataEntry
from engine.project.spelling import tidy
from engine.project.spreadsheets import SIGNATURES, read_spreadsheet
from engine.project.table import Table
from engine.project.text_files import read_text

_TOTAL = re.compile(
    r"((grand )?totals?|sum|suma|razem|ogółem|tổng( cộng| số)?|summe|gesamt):?", re.IGNORECASE
)
_DATE_HEADER = re.compile(r"(?<![a-z])date(?![a-z])", re.IGNORECASE)
_SERIALS = (30_000, 55_000)
"""From 1982 to 2050, which is clear of the day counts that R, Stata and SAS give to recent dates."""
_SERIAL_OF_1970 = 25_569

_in_use: WeakValueDictionary[tuple[str, str, int], Table] = WeakValueDictionary()
"""Each stored run has a copy of its tables, and a project's runs are all opened with it."""


def read_table(name: str, entry: DataEntry, folder: Path) -> Table:
    """`folder` holds the project file."""
    if any(character < " " for character in entry.file):
        # TOML has taken the \t of "data\table.csv" for a tab.
        raise InputError(Entries.SYNTAX(text=repr(entry.file), advice=Entries.BACKSLASH_ADVICE()))
    return table_from_bytes(name, entry, read_bytes(folder / entry.file.replace("\\", "/"), entry.file))


def table_from_text(name: str, text: str, entry: DataEntry | None = None) -> Table:
    """For text pasted from a spreadsheet. Its `content`, saved as its `file`, reads back the same."""
    return table_from_bytes(name, entry or DataEntry(file=f"{name}.txt"), text.encode())


def table_from_bytes(name: str, entry: DataEntry, content: bytes) -> Table:
    table = _in_use.get(key := (name, entry.model_dump_json(), len(content)))
    if table is None or table.content != content:
        table = _in_use[key] = _table(name, entry, content)
    return table


def _table(name: str, entry: DataEntry, content: bytes) -> Table:
    if content.startswith(SIGNATURES):
        grid = read_spreadsheet(content, entry)
    else:
        grid = read_text(decode(content, entry.file, entry.encoding), entry)
    grid = _only(grid, ~_blank_rows(grid))
    if not len(grid.lines):
        raise InputError(Files.NO_ROWS(file=entry.file), Place(file=entry.file))
    origin = Origin(name, entry, grid.lines, grid.sample, grid.semicolons)
    if entry.totals == "drop" and _ends_in_totals(grid, origin):
        grid = _only(grid, np.arange(len(grid.lines)) < len(grid.lines) - 1)
    columns: dict[str, Column] = {}
    for place, (given, raw) in enumerate(zip(grid.names, grid.columns, strict=True), 1):
        if given or not (_blank(raw).all() or (not columns and _numbers_rows(raw, grid, origin))):
            header = _unused(given or f"V{place}", columns)
            columns[header] = Column(header, _with_dates(header, raw), origin)
    repeated = {header for header, count in Counter(grid.names).items() if count > 1}
    return Table(name, entry.file, content, grid.sheets, columns, grid.lines, repeated)


def _only(grid: Grid, rows: Booleans) -> Grid:
    return (
        grid
        if rows.all()
        else replace(grid, columns=[raw[rows] for raw in grid.columns], lines=grid.lines[rows])
    )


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


def _ends_in_totals(grid: Grid, origin: Origin) -> bool:
    """Whether the last row is labelled as a total, and some column does add up to it."""
    if len(grid.lines) < 3 or not any(_TOTAL.fullmatch(tidy(str(raw[-1]))) for raw in grid.columns):
        return False
    for raw in grid.columns:
        with suppress(InputError):
            values = Column("", raw, origin).values
            if values[-1] and np.isclose(np.nansum(values[:-1]), values[-1], rtol=1e-3, atol=0):
                return True
    return False


def _numbers_rows(raw: RawCells, grid: Grid, origin: Origin) -> bool:
    """Whether a first column with no name only counts the rows, as those that R and pandas write do."""
    with suppress(InputError):
        values = Column("", raw, origin).values
        return any(grid.names) and values[0] in (0, 1) and bool((np.diff(values) == 1).all())
    return False


def _with_dates(header: str, raw: RawCells) -> RawCells:
    """Dates that have lost their format in a spreadsheet, and show as its count of days: 43894."""
    if raw.dtype == object or not _DATE_HEADER.search(header) or np.isnan(raw).all():
        return raw
    if not _SERIALS[0] <= np.nanmin(raw) <= np.nanmax(raw) <= _SERIALS[1]:
        return raw
    return np.array(
        ["" if np.isnan(day) else write_date(day - _SERIAL_OF_1970) for day in raw.tolist()], object
    )


def _unused(header: str, taken: dict[str, Column]) -> str:
    names = (header if count == 1 else f"{header} ({count})" for count in range(1, len(taken) + 2))
    return next(name for name in names if name not in taken)
