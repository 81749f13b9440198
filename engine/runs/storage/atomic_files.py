"""Writing files so that a failure leaves nothing half done, and nobody's files are replaced unasked."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pandas as pd
from pydantic_core import to_json

from engine.disk import all_or_nothing
from engine.runs.storage.folder import check_free, committing, holding, writing

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


@contextmanager
def new_folder(folder: Path) -> Iterator[Path]:
    """A place to write files, which appear in `folder` once all are written."""
    check_free(folder)
    with holding(folder):
        check_free(folder)
        with committing(folder) as staging:
            yield staging


def write_csv(table: pd.DataFrame, path: Path, decimal_comma: bool = False, for_excel: bool = False) -> None:
    """Writes at full precision. Text that a spreadsheet would take for a formula gets an apostrophe.

    Excel needs a byte-order mark to read anything but ASCII. Some other programs take it for text.
    """
    words = (
        str(each)
        for part in (table.columns, table.select_dtypes(exclude="number").to_numpy().flat)
        for each in part
    )
    encoding = "utf-8-sig" if decimal_comma or (for_excel and not all(map(str.isascii, words))) else "utf-8"
    with replacing(path) as partial, partial.open("w", encoding=encoding, newline="") as file:
        file.writelines(csv_text(table, decimal_comma))


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A place to write a file, which takes the name `path` once it is whole."""
    with writing(path), all_or_nothing(path) as partial:
        yield partial


def csv_text(table: pd.DataFrame, decimal_comma: bool) -> Iterator[str]:
    """The CSV in pieces of a few thousand rows. Decimal commas go with semicolons between the cells."""
    separator = ";" if decimal_comma else ","
    yield separator.join(_cell(name) for name in table.columns) + "\n"
    for first in range(0, len(table), 4096):
        columns = [_cells(column, decimal_comma) for _, column in table.iloc[first : first + 4096].items()]
        yield "\n".join(map(separator.join, zip(*columns, strict=True))) + "\n"


def _cells(column: "pd.Series[float]", decimal_comma: bool) -> Iterable[str]:
    values = column.to_numpy()
    if values.dtype.kind in "if" and np.isfinite(values).all() and not decimal_comma:
        # The shortest digits that read back the same, as from `repr`, in a fifth of the time.
        return to_json(values.tolist())[1:-1].decode().split(",")
    codes, distinct = pd.factorize(values)
    cells = [
        _cell(item).replace(".", ",") if decimal_comma and not isinstance(item, str) else _cell(item)
        for item in distinct.tolist()
    ]
    return map([*cells, ""].__getitem__, codes.tolist())


def _cell(value: object) -> str:
    if not isinstance(value, str):
        return str(value).replace("inf", "Inf")
    text = f"'{value}" if value.lstrip(" ").startswith(FORMULA_STARTS) else value
    return '"{}"'.format(text.replace('"', '""')) if any(mark in text for mark in ',;"\t\r\n') else text
