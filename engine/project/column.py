"""One column, read as numbers, dates or labels when first asked, so that an unused messy one does no harm."""

import math
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from typing import Literal, TypeVar

import numpy as np

from engine.arrays import Booleans, Floats, Integers
from engine.messages import InputError
from engine.project.cells import Distinct, Origin, text_of
from engine.project.dates import read_date
from engine.project.grid import RawCells
from engine.project.labels import text_levels
from engine.project.messages import Cells
from engine.project.readings import DateReadings, NumberReadings, Readings, TruthReadings
from engine.project.spelling import (
    IDENTIFIER,
    MISSING_LABEL,
    MISSING_NUMBER,
    TRUTH,
    read_number,
    tidy,
    write_number,
)

Kind = Literal["number", "text", "date"]
Labels = tuple[Integers, tuple[str, ...]]
T = TypeVar("T")


def only_by_key(pairs: Iterable[tuple[str, T]]) -> dict[str, T | None]:
    """Each key's value, or None for a key that has several."""
    values: dict[str, T | None] = {}
    for key, value in pairs:
        values[key] = None if key in values else value
    return values


class Column:
    def __init__(self, header: str, raw: RawCells, origin: Origin) -> None:
        self._header = header
        self._raw = raw
        self._origin = origin
        self._is_plain = raw.dtype.kind in "fiu" and origin.entry.missing is None

    @cached_property
    def kind(self) -> Kind:
        """What most of the cells are. A few that are something else are mistakes."""
        if self._is_plain:
            return "number"
        return (
            "text" if not self._readings else "date" if isinstance(self._readings, DateReadings) else "number"
        )

    @cached_property
    def missing(self) -> Booleans:
        if self._is_plain:
            return np.isnan(self._raw)
        return (self._readings.absent if self._readings else self._absent_labels)[self._cells.codes]

    @cached_property
    def texts(self) -> RawCells:
        return np.array(self._cells.texts, dtype=object)[self._cells.codes]

    def text(self, row: int) -> str:
        return text_of(self._raw.item(row))

    @cached_property
    def values(self) -> Floats:
        """The numbers or the dates, whichever the column holds."""
        if self._is_plain:
            values = self._raw.astype(float, copy=False)
        elif self._readings:
            values = self._readings.chosen()[self._cells.codes]
        else:
            unread = ~NumberReadings(self._cells, self._absent_labels).readable & ~self._absent_labels
            index = int(np.argmax(unread))
            raise self._cells.error(
                index, Cells.TEXT_COLUMN, column=self._header, value=self._cells.texts[index]
            )
        values.flags.writeable = False
        return values

    def wrong_kind(self, sentence: Cells) -> InputError:
        return self._cells.error(int(self._cells.codes[np.argmin(self.missing)]), sentence)

    @property
    def is_numbered(self) -> bool:
        """Whether its labels are plain numbers, rather than words or identifiers such as 007."""
        return self._is_plain or (
            isinstance(self._readings, NumberReadings)
            and not any(map(IDENTIFIER.fullmatch, self._cells.texts))
        )

    @cached_property
    def labels(self) -> Labels:
        with suppress(InputError):
            if self.is_numbered:
                return self._number_labels()
        codes, levels = text_levels(self._cells, self._absent_labels)
        return codes[self._cells.codes], levels

    def code_of(self, label: str) -> int | None:
        label = tidy(label)
        for key, codes in ((label, self._code_of_text), (label.casefold(), self._code_of_folded)):
            if key in codes:
                return codes[key]
        if self.kind == "date":
            return self._code_of_value.get(read_date(label, "ymd"))
        return self._code_of_value.get(TRUTH.get(label.casefold(), read_number(label, ".")))

    @cached_property
    def _cells(self) -> Distinct:
        return Distinct(self._header, self._raw, self._origin)

    @cached_property
    def _readings(self) -> Readings | None:
        """The way of reading that suits at least half of the filled cells, if any does."""
        absent = self._cells.among(MISSING_NUMBER)
        # Words such as “none”, with no number beside them, are labels.
        if absent.all() and not self._absent_labels.all():
            return None
        for way in (NumberReadings, DateReadings, TruthReadings):
            readings = way(self._cells, absent)
            if 2 * self._cells.rows(readings.readable) >= self._cells.rows(~absent):
                return readings
        return None

    @cached_property
    def _absent_labels(self) -> Booleans:
        dashes = frozenset() if "+" in self._cells.texts else {"-", "–", "—"}
        return self._cells.among(MISSING_LABEL | dashes)

    def _number_labels(self) -> Labels:
        present = ~self.missing
        levels, found = np.unique(
            (self._raw if self._is_plain else self.values)[present], return_inverse=True
        )
        codes = np.full(len(present), -1)
        codes[present] = found
        return codes, tuple(write_number(level + 0) for level in levels.tolist())

    @cached_property
    def _code_of_text(self) -> dict[str, int]:
        return {level: code for code, level in enumerate(self.labels[1])}

    @cached_property
    def _code_of_folded(self) -> dict[str, int | None]:
        if self._origin.entry.letter_case == "keep":
            return {}
        return only_by_key((level.casefold(), code) for level, code in self._code_of_text.items())

    @cached_property
    def _code_of_value(self) -> dict[float, int]:
        """For a label that is another spelling of a level: 1.0 for 1, or TRUE for yes."""
        with suppress(InputError):
            codes, rows = np.unique(self.labels[0], return_index=True)
            pairs = zip(self.values[rows].tolist(), codes.tolist(), strict=True)
            return {value: code for value, code in pairs if not math.isnan(value)}
        return {}
