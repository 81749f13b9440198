"""What the reader of any format hands on: the cells under the header, not yet interpreted."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from numpy.typing import NDArray

from engine.arrays import Integers
from engine.messages import InputError, Place
from engine.tables.columns.spelling import tidy
from engine.tables.messages import Files
from engine.tables.notes import Note, Notes, left_out
from engine.tables.readers.layout import HEAD, NO_HEADER, Row, SheetLayout
from engine.tables.schema import DataEntry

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
    plain_mark: str | None = None
    """The decimal mark with which some of a text's columns were read as numbers at once."""
    labels: Mapping[str, dict[str, str]] = field(default_factory=dict)
    """For each column of codes, the label that the file gives to each."""
    notes: tuple[Note, ...] = ()
    unnamed: str | None = None
    """The column that holds what stood under dates across the top, if the user has not named it."""
    faults: Mapping[str, Callable[[], InputError]] = field(default_factory=dict)
    """What to raise for each column that cannot be used."""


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


def layout_of(head: list[Row], entry: DataEntry) -> SheetLayout:
    if not any(map(any, head)):
        raise InputError(Files.NO_ROWS(file=entry.file), Place(file=entry.file))
    if entry.header and not (0 < entry.header <= len(head) and any(head[entry.header - 1])):
        raise InputError(Files.NO_SUCH_HEADER(file=entry.file, line=entry.header))
    return SheetLayout(head, None if entry.header is None else entry.header - 1, entry.every_row)


def layout_notes(layout: SheetLayout, lines: Sequence[int], below: Sequence[int]) -> list[Note]:
    """Notes on what lies around the table. `lines` are where the first rows begin; `below`, the notes."""
    filled = [place for place in range(layout.start) if any(layout.rows[place]) and place != layout.header]
    has_header = layout.header != NO_HEADER
    units = [place for place in filled if has_header and place > layout.header]
    return [
        *[Note(Notes.NO_HEADER())] * (not has_header),
        *left_out(Notes.ABOVE_TABLE(), [lines[place] for place in filled if place not in units]),
        *left_out(Notes.UNITS(), [lines[place] for place in units]),
        *left_out(Notes.BELOW_TABLE(), below),
    ]
