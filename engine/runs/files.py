"""Writing files so that a failure leaves nothing half done, and nobody's files are replaced unasked."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

import numpy as np
import pandas as pd

from engine.messages import InputError
from engine.runs.messages import Storing

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def check_free(folder: Path) -> None:
    """Raises `InputError` unless `folder` is empty or can be made. Call it before the work, to lose none."""
    with _writing(folder):
        if folder.exists() and not folder.is_dir():
            raise InputError(Storing.NOT_A_FOLDER(folder=str(folder)))
        if folder.exists() and any(folder.iterdir()):
            raise InputError(Storing.OCCUPIED(folder=str(folder)))
        nearest = next(path for path in (folder, *folder.absolute().parents) if path.exists())
        trial = nearest / f".{uuid4().hex}"
        trial.mkdir()
        trial.rmdir()


@contextmanager
def new_folder(folder: Path) -> Iterator[Path]:
    """A place to write files, which appear in `folder` once all are written."""
    check_free(folder)
    staging = folder / ".writing"
    with _writing(folder):
        # Making this fails if another run has just claimed the same folder.
        staging.mkdir(parents=True)
        try:
            yield staging
            for path in sorted(staging.iterdir()):
                path.rename(folder / path.name)
        finally:
            shutil.rmtree(staging, ignore_errors=True)


def write_csv(table: pd.DataFrame, path: Path, decimal_comma: bool = False) -> None:
    """At full precision. Text that a spreadsheet would take for a formula gets an apostrophe before it."""
    # Decimal commas are for spreadsheets, which need the byte-order mark to see that a file is UTF-8.
    encoding = "utf-8-sig" if decimal_comma else "utf-8"
    with replacing(path) as partial, partial.open("w", encoding=encoding, newline="") as file:
        file.writelines(csv_text(table, decimal_comma))


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A place to write a file, which takes the name `path` once it is whole."""
    partial = path.with_name(f".{uuid4().hex}{path.suffix}")
    with _writing(path):
        try:
            yield partial
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)


def csv_text(table: pd.DataFrame, decimal_comma: bool = False) -> Iterator[str]:
    """In pieces of a few thousand rows. Decimal commas go with semicolons between the cells."""
    separator = ";" if decimal_comma else ","
    yield separator.join(_cell(name) for name in table.columns) + "\n"
    for first in range(0, len(table), 4096):
        columns = [_cells(column, decimal_comma) for _, column in table.iloc[first : first + 4096].items()]
        yield "\n".join(map(separator.join, zip(*columns, strict=True))) + "\n"


def _cells(column: "pd.Series[float]", decimal_comma: bool) -> Iterator[str]:
    values = column.to_numpy()
    plain = values.dtype.kind in "if" and np.isfinite(values).all()
    cells = map(repr if plain else _cell, items := values.tolist())
    if not decimal_comma:
        return cells
    pairs = zip(cells, items, strict=True)
    return (cell if isinstance(item, str) else cell.replace(".", ",") for cell, item in pairs)


def _cell(value: object) -> str:
    if not isinstance(value, str):
        return "" if value is None or value != value else str(value).replace("inf", "Inf")
    text = f"'{value}" if value.lstrip(" ").startswith(FORMULA_STARTS) else value
    return '"{}"'.format(text.replace('"', '""')) if any(mark in text for mark in ',;"\t\r\n') else text


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(Storing.CANNOT_WRITE(path=str(path), reason=error.strerror or str(error))) from None
