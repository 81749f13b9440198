"""Cells from the files of Stata, SPSS and SAS, which ReadStat reads."""

import io
from pathlib import PurePath
from typing import Any

import numpy as np
import pandas as pd

from engine.tables.columns.cells import text_of
from engine.tables.grid import Grid, RawCells
from engine.tables.limits import check_cells
from engine.tables.messages import Files
from engine.tables.notes import Note, Notes
from engine.tables.readers.stored_dates import first_moment, unit_of
from engine.tables.schema import DataEntry

_SIGNATURES = {
    b"<stata_dta>": "dta",
    b"$FL2": "sav",
    b"$FL3": "sav",
    bytes(12) + b"\xc2\xea\x81\x60": "sas7bdat",
    b"HEADER RECORD*******LIB": "xport",
}
_UNSIGNED = {".dta": "dta", ".por": "por"}
"""Stata's files before version 13, and SPSS's portable ones, are known only by their names."""


def statistical_format(content: bytes, file: str) -> str | None:
    found = (name for signature, name in _SIGNATURES.items() if content.startswith(signature))
    return next(found, _UNSIGNED.get(PurePath(file).suffix.lower()))


def read_statistical(content: bytes, entry: DataEntry, format: str) -> Grid:
    """The file's cells. Its lines are the numbers of the observations, as those programs show them."""
    about = _read(content, entry, format, metadataonly=True)[1]
    check_cells(entry.file, about.number_rows or 0, about.number_columns)
    frame, about = _read(content, entry, format)
    labels = {
        name: {text_of(code): text_of(label) for code, label in codes.items() if text_of(label)}
        for name, codes in about.variable_value_labels.items()
    }
    columns = [
        _cells(
            frame[name],
            unit_of(about.original_variable_types.get(name) or "", format),
            is_single=about.readstat_variable_types.get(name) == "float",
        )
        for name in frame.columns
    ]
    notes = (Note(Notes.DECLARED_MISSING()),) if frame.isna().any(axis=None) else ()
    return Grid([*frame.columns], columns, np.arange(len(frame)) + 1, [], labels=labels, notes=notes)


def _read(content: bytes, entry: DataEntry, format: str, **options: object) -> tuple[pd.DataFrame, Any]:
    import pyreadstat

    if entry.encoding and format != "por":
        options["encoding"] = entry.encoding
    try:
        frame, about = getattr(pyreadstat, f"read_{format}")(io.BytesIO(content), **options)
    except (pyreadstat.ReadstatError, pyreadstat.PyreadstatError, ValueError, OverflowError) as error:
        raise Files.BROKEN_STATISTICAL.error(entry.file, reason=str(error)) from None
    return frame, about


def _cells(column: "pd.Series[Any]", unit: str | None, is_single: bool) -> RawCells:
    """A column's numbers, or else its texts. `unit` is what its numbers count, if they stand for dates."""
    if pd.api.types.infer_dtype(column) in ("floating", "integer", "mixed-integer-float"):
        numbers: RawCells = pd.to_numeric(column).to_numpy()
        if unit is None:
            return _as_typed(numbers) if is_single else numbers
        column = column.map({count: _date(count, unit) for count in column.dropna().unique()})
    codes, cells = pd.factorize(column)
    return np.array([*(str(cell).removesuffix(" 00:00:00") for cell in cells), ""], dtype=object)[codes]


def _as_typed(numbers: RawCells) -> RawCells:
    """The shortest decimals that give these single-precision numbers: 0.2, and not 0.20000000298."""
    codes, distinct = pd.factorize(numbers, use_na_sentinel=False)
    typed = np.where(distinct % 1 == 0, distinct, distinct.astype(np.float32).astype(str).astype(float))
    return typed[codes]


def _date(count: float, unit: str) -> str:
    """A count as a date. One beyond the calendar stays as it is, to be named as a cell that is no date."""
    try:
        return str(first_moment(float(count), unit))
    except (ValueError, OverflowError):
        return text_of(float(count))
