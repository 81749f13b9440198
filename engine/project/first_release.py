"""The settings under which the tables of a stored run are read as version 0.1 read them.

That version guessed where this one asks or knows better. A run's results belong to its reading.
"""

import re
from collections.abc import Mapping
from contextlib import suppress

import numpy as np

from engine.arrays import Floats
from engine.messages import InputError
from engine.project.project import Project
from engine.tables.columns.column import Column
from engine.tables.columns.dates import USUAL_LAST_YEAR, month_and_number, names_week, year_and_part
from engine.tables.columns.dotted_periods import DOTTED_PERIOD
from engine.tables.schema import ColumnEntry, DataEntry
from engine.tables.table import Table

_DATE_HEADER = re.compile(r"(?<![a-z])date(?![a-z])", re.IGNORECASE)
_SERIALS = (30_000, 55_000)


def as_first_read(project: Project) -> Project:
    """The project with settings under which the columns that it names are read as version 0.1 read them."""
    across = (name for name, table in project.tables.items() if table.grid.unnamed or table.entry.values)
    project = _with_entries(project, {name: {"across": False} for name in across})
    changes = {
        name: {"columns": columns}
        for name, table in project.tables.items()
        if (columns := _columns(table, project.named_columns(name))) != table.entry.columns
    }
    return _with_entries(project, changes)


def _with_entries(project: Project, changes: Mapping[str, Mapping[str, object]]) -> Project:
    data: dict[str, DataEntry] = {
        name: entry.model_copy(update=changes.get(name, {})) for name, entry in project.spec.data.items()
    }
    return project.with_spec(project.spec.model_copy(update={"data": data})) if changes else project


def _columns(table: Table, headers: list[str]) -> dict[str, ColumnEntry]:
    found = {
        header: _settings(header, table.parts[header])
        for header in headers
        if header not in table.entry.columns
    }
    settings = {header: ColumnEntry.model_validate(each) for header, each in found.items() if each}
    return settings | table.entry.columns


def _settings(header: str, column: Column) -> dict[str, object]:
    if column.kind == "date":
        return _of_dates(header, column)
    with suppress(InputError):
        if _held_serials(header, column.values) and column.is_plain:
            return {"type": "spreadsheet_date"}
    pairs = map(year_and_part, column.cells.texts) if column.kind == "text" else [None]
    if all(pair and pair[1] <= 12 for pair in pairs):
        return {"type": "month"}
    if column.kind == "number" and column.twin_spellings:
        return {"trailing_zeros": "ignore"}
    if "label" in column.meanings_of_na and column.kind == "text":
        return {"na": "missing", "order": "rows"}
    with suppress(InputError):
        return {"order": "rows"} if column.is_reordered else {}
    return {}


def _of_dates(header: str, column: Column) -> dict[str, object]:
    texts = set(column.texts[~column.missing].tolist())
    if all(map(DOTTED_PERIOD.fullmatch, texts)):
        return {"type": "number", "trailing_zeros": "ignore"}
    if all(re.fullmatch(r"[\d.]+", text) and text.count(".") < 2 for text in texts):
        is_serial = _held_serials(header, np.array([*map(float, texts)])) and column.settings.missing is None
        return {"type": "spreadsheet_date" if is_serial else "number"}
    pairs = [*filter(None, map(year_and_part, texts))]
    if any(
        names_week(text)
        or month_and_number(text)
        or re.fullmatch(r"\d{4}[- ]?[mq]\d+|\d\d?[a-z]{3}\d+", text, re.IGNORECASE)
        for text in texts
    ):
        return {"type": "label", "order": "rows"}
    if pairs and column.settled().type != "month":
        are_months = max(part for _, part in pairs) <= 12
        return {"type": "month"} if are_months else {"type": "label", "order": "rows"}
    is_short = any(not re.search(r"\d{4}", text) for text in texts)
    is_other_century = is_short and column.settled().last_year != USUAL_LAST_YEAR
    return {"last_year": USUAL_LAST_YEAR} if is_other_century else {}


def _held_serials(header: str, numbers: Floats) -> bool:
    low, high = np.fmin.reduce(numbers), np.fmax.reduce(numbers)
    return bool(_DATE_HEADER.search(header) and _SERIALS[0] <= low <= high <= _SERIALS[1])
