"""Choosing how a column writes its dates: their order, their century, and whether 2021-03 is a week."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property

import numpy as np

from engine.arrays import Booleans, Floats, Integers
from engine.messages import InputError, Message
from engine.tables.columns.cells import Distinct, Origin
from engine.tables.columns.dates import (
    ORDERS,
    SERIALS,
    USUAL_LAST_YEAR,
    month_and_number,
    names_week,
    read_date,
    write_date,
    year_and_part,
    years_of,
)
from engine.tables.columns.dotted_periods import dotted_periods, types_of_dotted
from engine.tables.columns.number_formats import Readings
from engine.tables.columns.spelling import write_number
from engine.tables.messages import Cells
from engine.tables.notes import Notes
from engine.tables.schema import ColumnEntry

DATE_TYPES = ("date", "week", "epi_week", "month", "spreadsheet_date")

_LAST_PAST_YEAR = 2029
"""A year of two digits up to this one is taken for recent. It is fixed, so no answer depends on the clock."""
_EARLIEST_BIRTH = 10_000
"""The day number of 1927. Asking about shorter numbers would mean asking about most counts."""
_FEWEST_SERIALS = 3
"""One or two different values are more often a constant, such as a population."""
_DATE_HEADER = re.compile(r"(?<![a-z])(?<!to[ _.-])date(?![a-z])", re.IGNORECASE)
_PROOF = 4
"""One in 27 numbers from 19000000 to 20999999 is a date, so this many different ones are no accident."""
_DATE_SHARE = 0.9
"""Of such numbers, this share must be dates. The others are then reported as slips."""
_LONGEST_SEASON = 10
"""In years, as in 2010-19."""
_SHORTEST_MONTH = 28
_FULL_YEAR = re.compile(r"\d{4}")


def types_of_numbers(header: str, numbers: Floats, origin: Origin) -> tuple[str, ...]:
    """What a column of numbers could be: one type if the cells leave no doubt, and else several."""
    low, high = np.fmin.reduce(numbers), np.fmax.reduce(numbers)
    if _EARLIEST_BIRTH <= low <= high <= SERIALS[1] and _may_be_serials(header, numbers, origin):
        return "spreadsheet_date", "number"
    if 1900 < low < high < 2100 and not (numbers % 1 == 0).any():
        return types_of_dotted([*map(write_number, np.unique(numbers[~np.isnan(numbers)]).tolist())])
    has_days = 1800_00_00 < low <= high < 2100_00_00
    if not (has_days or 1900_00 < low <= high < 2100_00):
        return ("number",)
    distinct = np.unique(numbers[~np.isnan(numbers)])
    if (distinct % 1).any():
        return ("number",)
    part = distinct % 100
    if not has_days:
        is_period = part.min() >= 1 and part.max() <= 53 and (np.diff(distinct) == 1).any()
        return ("week", *["month"] * int(part.max() <= 12), "number") if is_period else ("number",)
    month = distinct // 100 % 100
    dates = int(((part >= 1) & (part <= 31) & (month >= 1) & (month <= 12)).sum())
    if 2 * dates <= len(distinct):
        return ("number",)
    return ("date",) if dates >= _PROOF and dates >= _DATE_SHARE * len(distinct) else ("date", "number")


def _may_be_serials(header: str, numbers: Floats, origin: Origin) -> bool:
    """Whether to ask if numbers of five digits are a spreadsheet's day numbers. Round ones are amounts.

    Those before 1982 would be dates of birth, which stand beside other dates.
    """
    distinct = np.unique(numbers[~np.isnan(numbers)])
    are_days = len(distinct) >= _FEWEST_SERIALS and not (distinct % 1).any() and (distinct % 10).any()
    return bool(_DATE_HEADER.search(header) or (are_days and (distinct[0] >= SERIALS[0] or origin.has_dates)))


class DateReadings(Readings):
    def __init__(self, cells: Distinct, absent: Booleans, types: Sequence[str] = ()) -> None:
        """`types` are what the column could be, if more is known than its texts show."""
        self._texts = cells.without(absent)
        self.types = types or _types_of_texts(self._texts)
        periods = dotted_periods(self._texts) if self.types[0] in ("week", "epi_week", "month") else {}
        self._dashed = {text: f"{year}-{part}" for text, (year, part) in periods.items()}
        if self.types[0] == "week":
            weeks = [self._dashed.get(text, text) for text in self._texts]
            self.types = (*_kind_of_weeks(weeks), *self.types[1:])
        orders = ["ymd"] if cells.settings.date_order == "ymd" else ORDERS
        year = cells.settings.last_year or USUAL_LAST_YEAR
        super().__init__(
            cells,
            absent,
            orders,
            lambda text, order: read_date(self._dashed.get(text, text), order, self.types[0], year),
        )

    def chosen(self) -> Floats:
        if len(self.types) > 1:
            raise self._which_type()
        self.require(self.readable, Cells.NOT_A_DATE)
        values = self.values[self._order]
        self.require(~np.isnan(values), Cells.OTHER_DATE_ORDER)
        if self._last_year not in (None, self.cells.settings.last_year or USUAL_LAST_YEAR):
            values = values.copy()
            for i in self._short:
                values[i] = read_date(self.cells.texts[i], self._order, self.types[0], self._last_year or 0)
        return values

    def settled(self) -> ColumnEntry:
        found: dict[str, object] = {"type": self.types[0] if len(self.types) == 1 else None}
        found["date_order"] = "ask"
        with suppress(InputError):
            found["date_order"] = self._order if self.doubtful() or self.proven() else None
            found["last_year"] = self._last_year
        return ColumnEntry.model_validate(found)

    def notes(self) -> list[Message]:
        if self.absent.all():
            return []
        values = self.chosen()
        index = next(iter(self.doubtful()), int(np.argmin(self.absent)))
        cell, value = self.cells.texts[index], write_date(values[index])
        sentence = {"week": Notes.WEEK, "epi_week": Notes.WEEK, "month": Notes.MONTH}.get(self.types[0])
        notes = [(sentence or Notes.DATE)(cell=cell, value=value)] * (cell != value)
        if self._short.size:
            years = years_of(values[self._short])
            notes.append(Notes.SHORT_YEARS(first=str(years.min()), last=str(years.max())))
        return notes

    def _which_type(self) -> InputError:
        index = int(np.argmin(self.absent))
        text = self.cells.texts[index]
        sentences = {"week": Cells.THE_WEEK, "epi_week": Cells.THE_WEEK, "month": Cells.THE_MONTH}
        choices = {}
        for each in self.types:
            day = read_date(self._dashed.get(text, text), "dmy", each)
            meaning = Cells.THE_NUMBER() if each == "number" or np.isnan(day) else write_date(day)
            meaning = sentences[each](day=meaning) if each in sentences else meaning
            choices[each] = Cells.MEANS(value=text, meaning=meaning)
        return self.cells.column_question(index, "type", choices)

    @cached_property
    def _order(self) -> str:
        given, doubtful = self.cells.settings.date_order, self.doubtful()
        if given not in (None, "ask"):
            return str(given)
        if not doubtful or (self.proven() and not given):
            return self.commonest()
        if len(orders := self.cells.origin.date_orders) == 1 and not given:
            return next(iter(orders))
        text = self.cells.texts[doubtful[0]]
        # No country writes the month first with points.
        if text.count(".") >= 2 and "/" not in text:
            return "dmy"
        raise self.ask(Cells.AMBIGUOUS_DATE, "date_order", write_date, "day_first", "month_first")

    @cached_property
    def _short(self) -> Integers:
        """The cells whose year has two digits."""
        is_short = np.array([not _FULL_YEAR.search(text) for text in self.cells.texts])
        return np.flatnonzero(is_short & ~np.isnan(self.values[self._order]))

    @cached_property
    def _last_year(self) -> int | None:
        """The last of the hundred years that two digits stand for; None if no cell has so few."""
        if not self._short.size or self.cells.settings.last_year:
            return self.cells.settings.last_year
        years = years_of(self.values[self._order][self._short])
        is_doubtful = years > _LAST_PAST_YEAR
        if not is_doubtful.any():
            return USUAL_LAST_YEAR
        # Such as 55, 62 and 78, with nothing recent: births. Projections begin in the present.
        if (years < 2000).any() and (is_doubtful | (years < 2000)).all():
            return _LAST_PAST_YEAR
        digits = np.unique(years % 100)
        before_gap = int(digits[np.argmax(np.diff(digits, append=digits[0] + 100))])
        spans: dict[tuple[int, int], int] = {}
        for last in (_LAST_PAST_YEAR, 1999, _LAST_PAST_YEAR - (_LAST_PAST_YEAR - before_gap) % 100, 2099):
            read = last - (last - digits) % 100
            spans.setdefault((int(read.min()), int(read.max())), last)
        choices = {
            str(last): Cells.YEARS_RUN(first=str(span[0]), last=str(span[1])) for span, last in spans.items()
        }
        raise self.cells.column_question(int(self._short[np.argmax(is_doubtful)]), "last_year", choices)


def _types_of_texts(texts: Sequence[str]) -> tuple[str, ...]:
    """What a column of texts could be: dates, weeks, months or labels.

    2021-13 proves weeks, and 2020-12 with 2021-01 months. 2019-20 with 2020-21 are seasons, and so labels.
    """
    if _are_months_of_years(texts):
        return ("month",)
    if not texts or not any(year_and_part(text) or names_week(text) for text in texts[:100]):
        return ("date",)
    pairs = set(filter(None, map(year_and_part, texts)))
    if any(map(names_week, texts)):
        return _kind_of_weeks(texts)
    spans = {(part - year) % 100 for year, part in pairs}
    is_seasonal = len(spans) == 1 and 0 < min(spans) <= _LONGEST_SEASON
    if is_seasonal and len({year for year, _ in pairs}) == len(pairs) > 1:
        return ("label",)
    beyond_months = {pair for pair in pairs if pair[1] > 12}
    turns_year = any(part == 12 and (year + 1, 1) in pairs for year, part in pairs)
    # A lone 2020-31 among months is more likely a slip than a week.
    if len(beyond_months) > 1 or any(part == 13 for _, part in beyond_months) or beyond_months == pairs:
        return _kind_of_weeks(texts)
    others = (text for text in texts if not year_and_part(text))
    if not beyond_months and (turns_year or any(read_date(text, "dmy") > -np.inf for text in others)):
        return ("month",)
    return "week", "month"


def _are_months_of_years(texts: Sequence[str]) -> bool:
    """Whether cells such as Jan-21 are months. As days, their numbers would be many, apart, or unrepeated."""
    if not any(map(month_and_number, texts[:100])):
        return False
    pairs = set(filter(None, map(month_and_number, texts)))
    numbers = {number for _, number in pairs}
    is_one_run = sum((number + 1) % 100 not in numbers for number in numbers) == 1
    return max(numbers) > 31 or (is_one_run and len(numbers) < min(len(pairs) - 1, _SHORTEST_MONTH))


def _kind_of_weeks(texts: Sequence[str]) -> tuple[str]:
    """The type of these weeks: ISO's, unless a year has a 53rd week only where weeks begin on Sunday."""
    last = [text for text in texts if "53" in text]
    unread = [sum(np.isnan(read_date(text, "dmy", each)) for text in last) for each in ("week", "epi_week")]
    return ("epi_week",) if unread[1] < unread[0] else ("week",)
