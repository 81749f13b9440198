"""Cells from an xlsx, xls or ods workbook."""

import io
import unicodedata
from collections.abc import Iterable
from datetime import date

import numpy as np
from python_calamine import CalamineError, CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum

from engine.messages import Message, Place, suggest
from engine.tables.columns.spelling import tidy, write_number
from engine.tables.grid import HEAD, Grid, RawCells
from engine.tables.limits import MOST_SHEET_CELLS, check_cells, check_workbook
from engine.tables.messages import Ambiguous, Files
from engine.tables.notes import Note, Notes
from engine.tables.readers.layout import first_rows, is_value, layout_notes, layout_of
from engine.tables.schema import DataEntry

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
"""How xlsx and ods files begin, and how xls files do. Names say less: exports often call text .xls."""


def read_spreadsheet(table: str, content: bytes, entry: DataEntry) -> Grid:
    if content.startswith(SIGNATURES[0]):
        check_workbook(content, entry.file)
    try:
        sheets, sheet, rows = _read_sheet(table, CalamineWorkbook.from_filelike(io.BytesIO(content)), entry)
    except CalamineError:
        raise Files.BROKEN_SPREADSHEET.error(entry.file) from None
    layout = layout_of(first_rows(([*map(_text, row)] for row in rows), entry), entry)
    notes = layout.count_notes([[*map(_text, row)] for row in rows[layout.start :][-HEAD:]])
    body = rows[layout.start : len(rows) - notes]
    sample = [tidy(cell) for row in body[:HEAD] for cell in row if isinstance(cell, str)]
    columns = [_cells([row[i] for row in body]) for i in range(len(rows[0]))]
    below = [place + 1 for place in range(len(rows) - notes, len(rows)) if any(map(_text, rows[place]))]
    found = [Note(Notes.SHEET(sheet=sheet))] * (len(sheets) > 1)
    found += layout_notes(layout, range(1, len(rows) + 1), below)
    lines = np.arange(len(body)) + layout.start + 1
    return Grid(layout.names, columns, lines, sample, sheets=sheets, sheet=sheet, notes=tuple(found))


def which_sheet(reason: Message, table: str, sheets: Iterable[str]) -> Ambiguous:
    return Ambiguous(reason, Place(), table, "sheet", {name: Files.USE_SHEET(sheet=name) for name in sheets})


def _read_sheet(
    table: str, workbook: CalamineWorkbook, entry: DataEntry
) -> tuple[tuple[str, ...], str, list[list[object]]]:
    """All sheets' names, and the name and rows of the one asked for, or else the first with values."""
    sheets = [sheet for sheet in workbook.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    names = tuple(sheet.name for sheet in sheets)
    if entry.sheet is None:
        wanted = [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]
    elif not (wanted := [name for name in names if tidy(name).casefold() == tidy(entry.sheet).casefold()]):
        hint = suggest(entry.sheet, names)
        raise which_sheet(Files.NO_SUCH_SHEET(file=entry.file, sheet=entry.sheet, hint=hint), table, names)
    first_filled: tuple[str, list[list[object]]] = "", []
    for name in wanted:
        sheet = workbook.get_sheet_by_name(name, load_merged_cells=False)
        last_row, last_column = sheet.end or (0, 0)
        check_cells(entry.file, last_row + 1, last_column + 1, MOST_SHEET_CELLS)
        rows: list[list[object]] = [
            [*row] for row in sheet.to_python(skip_empty_area=False, preserve_errors=True)
        ]
        # A cover sheet has only words.
        if any(is_value(_text(cell)) for row in rows[: 2 * HEAD] for cell in row):
            return names, name, rows
        first_filled = first_filled if first_filled[1] else (name, rows)
    return names, *first_filled


def _cells(values: list[object]) -> RawCells:
    if all(type(value) is float for value in values):
        return np.array(values)
    return np.array(
        [value if type(value) in (float, int) else _text(value) for value in values], dtype=object
    )


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return write_number(value)
    if isinstance(value, date):
        return str(value).removesuffix(" 00:00:00")
    return tidy(unicodedata.normalize("NFC", value.value if isinstance(value, CellError) else str(value)))
