"""Choosing how a column writes its numbers, its dates, or yes and no, or saying why no choice will do."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable

import numpy as np

from engine.arrays import Booleans, Floats
from engine.project.cells import Distinct
from engine.project.dates import ORDERS, read_date, write_date
from engine.project.messages import Cells
from engine.project.spelling import TRUTH, YES_NO, read_number, write_number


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

    def require(self, read: Booleans, sentence: Cells, **arguments: str) -> None:
        if (unread := ~read & ~self.absent).any():
            raise self.cells.error(int(np.argmax(unread)), sentence, **arguments)


class NumberReadings(Readings):
    def __init__(self, cells: Distinct, absent: Booleans) -> None:
        super().__init__(cells, absent, ".,", read_number)
        known = ~np.isnan(cells.known) & ~absent
        for values in self.values.values():
            values[known] = cells.known[known]

    def chosen(self) -> Floats:
        self.require(self.readable, Cells.NOT_A_NUMBER)
        mark = self.cells.origin.entry.decimal or self._mark()
        values = self.values[mark]
        self.require(~np.isnan(values), Cells.OTHER_DECIMAL_MARK, mark=mark)
        if (percent := np.array([text.endswith("%") for text in self.cells.texts]) & ~self.absent).any():
            self.require(percent | (values == 0), Cells.NOT_A_PERCENTAGE)
        return values

    def _mark(self) -> str:
        origin, own, doubtful = self.cells.origin, self.proven(), self.doubtful()
        if not doubtful or len(own) > 1:
            return self.commonest()
        written = {"," if "," in self.cells.texts[index] else "." for index in doubtful}
        # To be taken for thousands, 1,286 needs the whole table's word; to be taken for a decimal, less.
        if own == written or len(own := own | origin.decimal_marks) == 1:
            return own.pop()
        if not own and written == {"."} and not origin.semicolons:
            return "."
        index = doubtful[0]
        point, comma = (write_number(float(values[index])) for values in self.values.values())
        choices = {
            mark: Cells.MEANS(value=self.cells.texts[index], meaning=meaning)
            for mark, meaning in ((".", point), (",", comma))
        }
        raise self.cells.question(index, Cells.AMBIGUOUS_NUMBER, "decimal", choices, point=point, comma=comma)


class DateReadings(Readings):
    def __init__(self, cells: Distinct, absent: Booleans) -> None:
        super().__init__(
            cells, absent, ["ymd"] if cells.origin.entry.date_order == "ymd" else ORDERS, read_date
        )

    def chosen(self) -> Floats:
        self.require(self.readable, Cells.NOT_A_DATE)
        values = self.values[self.cells.origin.entry.date_order or self._order()]
        self.require(~np.isnan(values), Cells.OTHER_DATE_ORDER)
        return values

    def _order(self) -> str:
        doubtful = self.doubtful()
        if not doubtful or self.proven():
            return self.commonest()
        if len(orders := self.cells.origin.date_orders) == 1:
            return next(iter(orders))
        text = self.cells.texts[doubtful[0]]
        # No country writes the month first with points.
        if text.count(".") >= 2 and "/" not in text:
            return "dmy"
        day_first, month_first = (write_date(values[doubtful[0]]) for values in self.values.values())
        choices = {
            order: Cells.MEANS(value=text, meaning=meaning)
            for order, meaning in zip(ORDERS, (day_first, month_first), strict=True)
        }
        raise self.cells.question(
            doubtful[0],
            Cells.AMBIGUOUS_DATE,
            "date_order",
            choices,
            day_first=day_first,
            month_first=month_first,
        )


class TruthReadings(Readings):
    def __init__(self, cells: Distinct, absent: Booleans) -> None:
        words = {text.casefold() for text, gone in zip(cells.texts, absent, strict=True) if not gone}
        # Alone, or beside other letters, F is more likely female than false.
        letters = tuple(sorted(words, reverse=True)) in YES_NO or not words.isdisjoint({"yes", "true"})

        def read(text: str, _: str) -> float:
            return TRUTH.get(text.casefold(), math.nan) if letters or len(text) > 1 else math.nan

        super().__init__(cells, absent, ["truth"], read)

    def chosen(self) -> Floats:
        word = self.cells.texts[int(np.argmax(self.readable))].casefold()
        yes, no = next(pair for pair in YES_NO if word in pair)
        self.require(self.readable, Cells.NOT_YES_OR_NO, yes=yes, no=no)
        return self.values["truth"]
