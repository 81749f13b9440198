"""Where the table lies in a sheet of cells: below any title, and above any notes."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise

from engine.messages import InputError
from engine.tables.columns.dates import fitting_orders, is_dated, is_serial
from engine.tables.columns.spelling import MISSING_NUMBER, fitting_marks, tidy
from engine.tables.grid import HEAD
from engine.tables.messages import Files
from engine.tables.notes import Note, Notes, left_out
from engine.tables.schema import DataEntry

Row = Sequence[str]

_MOST_COLUMNS = 16_384
"""As many as Excel has."""
NO_HEADER = -1

_NOTE = re.compile(r"#(?!N/A)|[*†`]|sep=|(sources?|notes?|źródło|uwagi|nguồn|ghi chú|quelle|fuente) ?:", re.I)

_UNIT = (
    r"(?:[mµμunkcd]?(?:g|l|m|mol|s)|h|hrs?|min|d|(?:minute|hour|day|week|month|year|count|unit|number)s?"
    r"|n|iu|°[cf]|[%$€£-]|usd|eur|gbp|percent)[²³]?"
)
_UNITS = re.compile(rf"\(\D.*\)|\[\D.*\]|{_UNIT}(?:/{_UNIT})*", re.I)


def is_value(cell: str) -> bool:
    """Whether a cell is a number or a date."""
    return bool(cell.isdigit() or fitting_marks(cell) or fitting_orders(cell))


@dataclass(frozen=True)
class SheetLayout:
    """The header and the start of the data, found from a sheet's first rows, of which one must be filled.

    The later half of the rows shows what data look like.
    """

    rows: Sequence[Row]
    given_header: int | None
    every_row: bool = False
    """Whether all that is under the header is data."""

    @cached_property
    def header(self) -> int:
        """The index of the row that names the columns."""
        if self.given_header is not None:
            return self.given_header
        if (dated := self._dated_header) is not None:
            return dated
        first = self._first_data
        above = [place for place in self._candidates if first is None or place < first]
        best = max(above, key=self._merit_as_header, default=None)
        if first is None or (best is not None and self._coverage(best) > 0):
            return self._candidates[0] if best is None else best
        return first if _is_numbered_header(self.rows[first]) else NO_HEADER

    @cached_property
    def start(self) -> int:
        """The index of the row at which the data begin."""
        if self.header == NO_HEADER:
            return self._first_data or 0
        below = self.rows[self.header + 1] if self.header + 1 < len(self.rows) else []
        measures = any(below[i] for i in self._measured if i < len(below))
        is_units = measures and all(map(_UNITS.fullmatch, filter(None, below)))
        return self.header + 1 + (is_units and not self.every_row)

    @cached_property
    def body(self) -> list[Row]:
        """The first filled rows of data."""
        return [row for row in self.rows[self.start :] if any(row)]

    @cached_property
    def names(self) -> list[str]:
        """Each column's name, empty for one that has none."""
        return [""] * self._width if self.header == NO_HEADER else self._names_in(self.header)

    def count_notes(self, last_rows: Sequence[Row]) -> int:
        """How many rows at the very end are blank, or are notes under the table."""
        count = 0
        for place, row in reversed(list(enumerate(() if self.every_row else last_rows))):
            text = " ".join(filter(None, row))
            marked = bool(_NOTE.match(text))
            if text and not (marked and len(row) != len(self.names)) and not self._is_prose(row):
                break
            if marked or not text or (text == row[0] and text.count(" ") > 1 and len(self._used) > 1):
                count = len(last_rows) - place
        return count

    @cached_property
    def _dated_header(self) -> int | None:
        """A row with dates over columns of numbers, and no other values."""
        for place in self._filled[: max(len(self._filled) // 2, 1)]:
            row = self.rows[place]
            over = [i for i in self._measured if i < len(row) and (is_value(row[i]) or is_dated(row[i]))]
            if not all(is_dated(row[i]) and not any(map(is_dated, self._columns[i])) for i in over):
                return None
            if len(over) > 1 or (over and sum(map(bool, row)) >= len(self._used) > 2):
                return place
        return None

    def _is_prose(self, row: Row) -> bool:
        filled = list(filter(None, row))
        if not self._measured:
            return len(filled) == 1 < len(self._used)
        return " " in " ".join(filled) and not self._is_data(row, least=1)

    @cached_property
    def _filled(self) -> list[int]:
        return [place for place, row in enumerate(self.rows) if any(row)]

    @cached_property
    def _sample(self) -> list[Row]:
        later = [self.rows[place] for place in self._filled[len(self._filled) // 2 :]]
        return [row for row in later if any(map(is_value, row)) and not _NOTE.match(row[0])] or later

    @cached_property
    def _width(self) -> int:
        return max(map(len, self._sample))

    @cached_property
    def _columns(self) -> list[list[str]]:
        return [[row[i] for row in self._sample if i < len(row) and row[i]] for i in range(self._width)]

    @cached_property
    def _used(self) -> list[int]:
        """The columns that are mostly filled."""
        most = max(map(len, self._columns))
        return [i for i, cells in enumerate(self._columns) if 2 * len(cells) >= most]

    @cached_property
    def _measured(self) -> list[int]:
        """The columns that hold mostly numbers or dates."""
        return [i for i, cells in enumerate(self._columns) if 2 * sum(map(is_value, cells)) >= len(cells) > 0]

    def _is_data(self, row: Row, least: int = 2) -> bool:
        cells = [row[i] for i in self._measured if i < len(row) and row[i]]
        values = sum(cell.casefold() in MISSING_NUMBER or is_value(cell) for cell in cells)
        return 2 * values > len(cells) and sum(map(bool, row)) >= min(least, len(self._used))

    @cached_property
    def _candidates(self) -> list[int]:
        """The filled rows, but for a preamble (“Year, 2019”) that a blank row parts from a longer table."""
        runs = groupby(range(len(self.rows)), key=lambda place: any(self.rows[place]))
        longest = max((list(places) for filled, places in runs if filled), key=len)
        top, *rest = (self.rows[place] for place in longest)
        is_new = not any(map(is_value, top)) and top not in self.rows[: longest[0]]
        if is_new and self._coverage(longest[0]) == 1 and any(map(self._is_data, rest)):
            return longest
        return self._filled

    @cached_property
    def _first_data(self) -> int | None:
        rows = ((place, self.rows[place]) for place in self._candidates)
        return next((place for place, row in rows if self._is_data(row) and not _NOTE.match(row[0])), None)

    def _coverage(self, place: int) -> float:
        """The share of the columns that a row names. The first column is often left without a name."""
        names, needed = self._names_in(place), self._used[1:] or self._used
        overflows = any(names[self._width :])
        return sum(i < len(names) and bool(names[i]) for i in needed) / len(needed) / (1 + overflows / 10)

    def _merit_as_header(self, place: int) -> tuple[float, bool, bool, int]:
        followed = place + 1 in self._filled
        return self._coverage(place), not _NOTE.match(self.rows[place][0]), followed, -place

    def _names_in(self, place: int) -> list[str]:
        names = list(self.rows[place])
        if self.every_row:
            return names
        # NumPy writes its header as a comment.
        if names[0] == "#" and len(names) > self._width:
            del names[0]
        names[0] = re.sub(r"^# (?!of\b)", "", names[0])
        below = [row for row in self.rows[place + 1 :] if any(row)]
        return ["", *names] if _has_row_names(below, len(names)) else names


def first_rows(rows: Iterable[Row], entry: DataEntry) -> list[Row]:
    """Enough tidy rows to find the header among. An empty line becomes a row of one empty cell."""
    head: list[Row] = []
    filled = 0
    for row in rows:
        if len(row) > _MOST_COLUMNS:
            raise Files.TOO_MANY_COLUMNS.error(entry.file, count=len(row), limit=_MOST_COLUMNS)
        head.append([*map(tidy, row)] or [""])
        filled += any(head[-1]) and len(head) > (entry.header or 0)
        if filled == HEAD:
            break
    return head


def layout_of(head: list[Row], entry: DataEntry) -> SheetLayout:
    if not any(map(any, head)):
        raise Files.NO_ROWS.error(entry.file)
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


def _has_row_names(rows: Sequence[Row], named: int) -> bool:
    """Whether every row, but not the header, starts with its name or number, as R's write.table has it."""
    if not rows or any(len(row) != named + 1 or not row[-1] for row in rows):
        return False
    names = [row[0] for row in rows]
    is_text = not any(map(is_value, names)) and any(map(is_value, rows[0]))
    return (is_text and len(set(names)) == len(names)) or (names[0] == "1" and _counts_up(names))


def _is_numbered_header(row: Row) -> bool:
    """Whether a row that looks like data names its columns by year, by age or by a spreadsheet's day."""
    numbers = [cell for cell in row if is_value(cell)]
    return len(numbers) >= (3 if len(numbers) == len(row) else 2) and (
        _counts_up(numbers) or (all(map(is_serial, numbers)) and _counts_up(numbers[::-1]))
    )


def _counts_up(cells: Sequence[str]) -> bool:
    whole = all(cell.isdecimal() and len(cell) < 10 for cell in cells)
    return whole and all(before < after for before, after in pairwise(map(int, cells)))
