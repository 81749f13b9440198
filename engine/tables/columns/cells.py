"""A column's distinct cells. Each is interpreted once, and the rows then look their values up."""

import json
import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import compress

import numpy as np
import pandas as pd

from engine.arrays import Booleans, Floats, Integers
from engine.messages import Hint, InputError, Message, Place
from engine.tables.columns.dates import is_dated, is_serial, proven_orders
from engine.tables.columns.spelling import proven_marks, tidy, write_number
from engine.tables.grid import HEAD, Grid, RawCells
from engine.tables.messages import Ambiguous, Cells
from engine.tables.schema import ColumnEntry, DataEntry


@dataclass(frozen=True)
class Origin:
    """What a column knows of the table that it is in."""

    table: str
    entry: DataEntry
    grid: Grid
    as_written: Callable[[str], RawCells] | None = None
    """Reads a column again as text, where reading it as numbers has lost its spelling."""

    @property
    def plain_mark(self) -> str:
        """The decimal mark of the cells that the file's reader took for numbers."""
        return self.grid.plain_mark or "."

    @cached_property
    def decimal_marks(self) -> frozenset[str]:
        return proven_marks(self.grid.sample)

    @cached_property
    def date_orders(self) -> frozenset[str]:
        return proven_orders(self.grid.sample)

    @cached_property
    def has_dates(self) -> bool:
        """Whether some column seems to hold dates, or a spreadsheet's day numbers."""
        columns = ({*map(text_of, raw[:HEAD].tolist())} - {""} for raw in self.grid.columns)
        return any(
            2 * sum(map(is_dated, texts)) > len(texts) or (texts and all(map(is_serial, texts)))
            for texts in columns
        )


class Distinct:
    """A column's distinct cells as they first appear, so that the first at fault is reported first."""

    def __init__(self, header: str, raw: RawCells, origin: Origin, settings: ColumnEntry) -> None:
        self.header = header
        self.settings = settings
        self.origin = origin
        codes, values = pd.factorize(raw, use_na_sentinel=False)
        self.codes: Integers = codes.astype(np.int64)
        self.counts: Integers = np.bincount(self.codes, minlength=len(values))
        cells = values.tolist()
        self.texts = [text_of(cell) for cell in cells]
        self.known: Floats = np.array(
            [math.nan if isinstance(cell, str) or _overflows(cell) else cell for cell in cells], dtype=float
        )
        """The cells that the file's reader already knew to be numbers."""

    def among(self, usual: frozenset[str]) -> Booleans:
        """The cells that mark a missing value: by the usual spellings, unless the user gave others."""
        given = self.settings.missing
        marks = (
            usual
            if given is None
            else {"", *(_without_zero_fraction(tidy(mark).casefold()) for mark in given)}
        )
        texts = self.texts if given is None else map(_without_zero_fraction, self.texts)
        return np.array([text.casefold() in marks for text in texts], dtype=bool)

    def without(self, which: Booleans) -> list[str]:
        return list(compress(self.texts, ~which))

    def rows(self, which: Booleans) -> int:
        return int(self.counts[which].sum())

    def cell(self, index: int) -> Message:
        place = self._place(index)
        return Cells.CELL(
            value=self.texts[index][:80], column=self.header, line=place.line or 0, file=place.file
        )

    def error(self, index: int, sentence: Cells, **arguments: str) -> InputError:
        message = sentence(cell=self.cell(index), **arguments)
        if index == 0 and self.counts[0] == 1 and sentence is not Cells.TEXT_COLUMN:
            message = Cells.PERHAPS_HEADER(problem=message, line=int(self.origin.grid.lines[0]))
        return InputError(message, self._place(index))

    def question(
        self,
        index: int,
        sentence: Cells,
        setting: str,
        choices: Mapping[str, Message],
        /,
        **arguments: str | Message,
    ) -> Ambiguous:
        table, file = self.origin.table, self.origin.entry.file
        message = sentence(cell=self.cell(index), table=table, file=file, **arguments)
        return Ambiguous(message, self._place(index), table, setting, choices)

    def column_question(
        self,
        index: int,
        setting: str,
        choices: Mapping[str, Message],
        sentence: Cells = Cells.AMBIGUOUS_COLUMN,
    ) -> Ambiguous:
        """The question about a cell that a setting of this column alone answers."""
        listed = Hint.NO_HINT()
        written = [value if value.isdigit() else f'"{value}"' for value in choices]
        for value, meaning in zip(written, choices.values(), strict=True):
            listed = Cells.CHOICE(before=listed, setting=setting, value=value, meaning=meaning)
        key = json.dumps(self.header, ensure_ascii=False)
        asked = self.question(
            index, sentence, setting, choices, choices=listed, key=key, setting=setting, example=written[0]
        )
        asked.column = self.header
        return asked

    def lines(self, which: Booleans) -> Integers:
        return self.origin.grid.lines[which[self.codes]]

    def _place(self, index: int) -> Place:
        return Place(
            file=self.origin.entry.file, line=int(self.origin.grid.lines[np.argmax(self.codes == index)])
        )


def _overflows(cell: object) -> bool:
    """Whether it is a whole number too long for a double, which pandas keeps. It is read from its text."""
    return isinstance(cell, int) and cell.bit_length() > 1000


def text_of(cell: object) -> str:
    if isinstance(cell, float):
        return "" if math.isnan(cell) else write_number(cell)
    return tidy(str(cell))


def _without_zero_fraction(text: str) -> str:
    whole, _, fraction = text.replace(",", ".").partition(".")
    return whole if whole.lstrip("-").isdigit() and not fraction.strip("0") else text
