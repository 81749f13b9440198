"""Choosing how a column writes its numbers, or yes and no, or saying why no choice will do."""

import math
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from functools import cached_property

import numpy as np

from engine.arrays import Booleans, Floats
from engine.messages import InputError, Message
from engine.tables.columns.bands import BELOW_LIMIT, CellRange, read_band
from engine.tables.columns.cells import Distinct
from engine.tables.columns.spelling import TRUTH, YES_NO, read_number, write_number
from engine.tables.messages import Cells
from engine.tables.notes import Notes
from engine.tables.schema import ColumnEntry

_PLAIN = re.compile(r"[-+]?\d*\.?\d*(e[-+]?\d+)?", re.IGNORECASE)


class Readings(ABC):
    """The value of each distinct cell under each of some conventions; NaN where it has none."""

    def __init__(
        self, cells: Distinct, absent: Booleans, conventions: Iterable[str], read: Callable[[str, str], float]
    ) -> None:
        self.cells = cells
        self.absent = absent
        self.values: dict[str, Floats] = {
            convention: np.where(absent, np.nan, [read(text, convention) for text in cells.texts])
            for convention in conventions
        }

    @property
    def readable(self) -> Booleans:
        return np.asarray(~np.isnan([*self.values.values()]).all(axis=0))

    @property
    def suits(self) -> bool:
        """Whether it reads at least half of the filled cells. The others are then mistakes."""
        return 2 * self.cells.rows(self.readable) >= self.cells.rows(~self.absent)

    def proven(self) -> set[str]:
        """The conventions that some cell cannot do without."""
        readers = np.sum([~np.isnan(values) for values in self.values.values()], axis=0)
        return {name for name, values in self.values.items() if (~np.isnan(values) & (readers == 1)).any()}

    def commonest(self) -> str:
        return max(self.values, key=lambda name: self.cells.rows(~np.isnan(self.values[name])))

    def doubtful(self) -> list[int]:
        """The cells whose value depends on the convention."""
        first, *others = self.values.values()
        return [int(index) for other in others for index in np.flatnonzero((first < other) | (first > other))]

    @abstractmethod
    def chosen(self) -> Floats:
        """The values under the convention that the user gave or the cells prove."""

    @abstractmethod
    def settled(self) -> ColumnEntry:
        """The settings that would give this reading whatever the other cells were."""

    @abstractmethod
    def notes(self) -> list[Message]: ...

    def ask(self, sentence: Cells, setting: str, write: Callable[[float], str], *blanks: str) -> InputError:
        """The question about the first doubtful cell. The sentence has `blanks` for its meanings."""
        index = self.doubtful()[0]
        meanings = {name: write(float(values[index])) for name, values in self.values.items()}
        choices = {
            name: Cells.MEANS(value=self.cells.texts[index], meaning=meanings[name]) for name in meanings
        }
        return self.cells.question(
            index, sentence, setting, choices, **dict(zip(blanks, meanings.values(), strict=True))
        )

    def require(self, read: Booleans, sentence: Cells, **arguments: str) -> None:
        if (unread := ~read & ~self.absent).any():
            raise self.cells.error(int(np.argmax(unread)), sentence, **arguments)


class NumberReadings(Readings):
    """A column read as numbers under each decimal mark. A range such as <5 has the number in it."""

    def __init__(self, cells: Distinct, absent: Booleans) -> None:
        super().__init__(cells, absent, ".,", read_number)
        known = ~np.isnan(cells.known) & ~absent
        for values in self.values.values():
            values[known] = cells.known[known]
        self._numbers = self.readable
        self._bands: dict[str, dict[int, CellRange]] = {mark: {} for mark in self.values}
        limit = cells.settings.limit
        self._unlimited = np.zeros(len(absent), bool)
        for index in np.flatnonzero(~self._numbers & ~absent).tolist():
            is_below = BELOW_LIMIT.fullmatch(cells.texts[index]) is not None
            self._unlimited[index] = is_below and limit is None
            below = CellRange(upper=limit, excludes_upper=True) if is_below and limit is not None else None
            for mark, values in self.values.items():
                if band := below or read_band(cells.texts[index], mark):
                    self._bands[mark][index], values[index] = band, band.limit

    @property
    def suits(self) -> bool:
        """Whether half of the cells are numbers or limits. Among other ranges, numbers are age groups."""
        counted = self._numbers | self._unlimited
        bands = self._bands["."] | self._bands[","]
        if all(math.isinf(band.upper - band.lower) for band in bands.values()) and self._numbers.any():
            counted[list(bands)] = True
        return 2 * self.cells.rows(counted) >= self.cells.rows(~self.absent)

    @property
    def gives_range(self) -> Booleans:
        return (self.readable & ~self._numbers) | self._unlimited

    @property
    def bands(self) -> dict[int, CellRange]:
        """The range of each cell that gives one, by its index."""
        return self._bands[self.mark]

    def chosen(self) -> Floats:
        dropped = self.gives_range & (self.cells.settings.limits == "missing")
        self.require(~self._unlimited | dropped, Cells.NO_LIMIT)
        self.require(self.readable | dropped, Cells.NOT_A_NUMBER)
        values = self.values[self.mark]
        self.require(~np.isnan(values) | dropped, Cells.OTHER_DECIMAL_MARK, mark=self.mark)
        if (percent := np.array([text.endswith("%") for text in self.cells.texts]) & ~self.absent).any():
            self.require(percent | (values == 0), Cells.NOT_A_PERCENTAGE)
        return values

    def settled(self) -> ColumnEntry:
        try:
            mark = self.mark if self.doubtful() or self.proven() or self.cells.settings.decimal else None
        except InputError:
            mark = "ask"
        return ColumnEntry.model_validate({"type": "number", "decimal": mark})

    def notes(self) -> list[Message]:
        values, texts = self.chosen(), self.cells.texts
        odd = (i for i in np.flatnonzero(self._numbers).tolist() if not _PLAIN.fullmatch(texts[i]))
        index = next((i for i in self.doubtful() if self._numbers[i]), next(odd, None))
        if index is None or texts[index] == write_number(float(values[index])):
            return []
        return [Notes.NUMBER(cell=texts[index], value=write_number(float(values[index])))]

    @cached_property
    def mark(self) -> str:
        """The decimal mark."""
        origin, own, doubtful = self.cells.origin, self.proven(), self.doubtful()
        if (given := self.cells.settings.decimal) not in (None, "ask"):
            return str(given)
        if not doubtful or (len(own) > 1 and not given):
            return self.commonest()
        written = {"," if "," in self.cells.texts[index] else "." for index in doubtful}
        # To be taken for thousands, 1,286 needs the whole table's word; to be taken for a decimal, less.
        if not given and (own == written or len(own := own | origin.decimal_marks) == 1):
            return own.pop()
        if not (given or own or origin.grid.semicolons) and written == {"."}:
            return "."
        raise self.ask(Cells.AMBIGUOUS_NUMBER, "decimal", write_number, "point", "comma")


class TruthReadings(Readings):
    def __init__(self, cells: Distinct, absent: Booleans) -> None:
        words = {text.casefold() for text in cells.without(absent)}
        # Alone, or beside other letters, F is more likely female than false.
        letters = tuple(sorted(words, reverse=True)) in YES_NO or not words.isdisjoint({"yes", "true"})
        letters |= cells.settings.type == "yes_no"

        def read(text: str, _: str) -> float:
            return TRUTH.get(text.casefold(), math.nan) if letters or len(text) > 1 else math.nan

        super().__init__(cells, absent, ["truth"], read)

    def chosen(self) -> Floats:
        self.require(self.readable, Cells.NOT_YES_OR_NO, **self._words())
        return self.values["truth"]

    def settled(self) -> ColumnEntry:
        return ColumnEntry(type="yes_no")

    def notes(self) -> list[Message]:
        return [Notes.YES_NO(**self._words())]

    def _words(self) -> dict[str, str]:
        word = self.cells.texts[int(np.argmax(self.readable))].casefold()
        yes, no = next((pair for pair in YES_NO if word in pair), YES_NO[0])
        return {"yes": yes, "no": no}
