"""What the reader of any format hands on: the cells under the header, not yet interpreted."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from numpy.typing import NDArray

from engine.arrays import Integers
from engine.messages import InputError, Place
from engine.project.layout import HEAD, Layout, Row
from engine.project.messages import Files
from engine.project.schema import DataEntry
from engine.project.spelling import tidy

_MOST_COLUMNS = 16_384
"""As many as Excel has."""

RawCells = NDArray[Any]
"""Numbers, or objects that are each text or a number. NaN is a missing value."""


@dataclass(frozen=True)
class Grid:
    names: list[str]
    columns: list[RawCells]
    lines: Integers
    sample: list[str]
    """The text of cells from the first rows, which shows how this file writes numbers and dates."""
    semicolons: bool = False
    """Whether the file comes from where a point may group thousands."""
    sheets: tuple[str, ...] = ()


def first_rows(rows: Iterable[Row], entry: DataEntry) -> list[Row]:
    """Enough tidy rows to find the header among. An empty line becomes a row of one empty cell."""
    head: list[Row] = []
    filled = 0
    for row in rows:
        if len(row) > _MOST_COLUMNS:
            message = Files.TOO_MANY_COLUMNS(file=entry.file, count=len(row), limit=_MOST_COLUMNS)
            raise InputError(message, Place(file=entry.file))
        head.append([*map(tidy, row)] or [""])
        filled += any(head[-1]) and len(head) > (entry.header or 0)
        if filled == HEAD:
            break
    return head


def layout_of(head: list[Row], entry: DataEntry) -> Layout:
    if not any(map(any, head)):
        raise InputError(Files.NO_ROWS(file=entry.file), Place(file=entry.file))
    if entry.header and not (0 < entry.header <= len(head) and any(head[entry.header - 1])):
        raise InputError(Files.NO_SUCH_HEADER(file=entry.file, line=entry.header))
    return Layout(head, None if entry.header is None else entry.header - 1)
