"""The ways in which people write a date, with or without a time of day."""

import math
import re
from collections.abc import Iterable
from datetime import date, datetime, timedelta

import numpy as np

from engine.arrays import Floats, Integers

ORDERS = ("dmy", "mdy")
"""Those that can be mistaken for each other."""

_EPOCH = datetime(1970, 1, 1)
_MONTHS = "january february march april may june july august september october november december"
_MONTH_OF = {
    name[:length]: month for month, name in enumerate(_MONTHS.split(), 1) for length in (3, 4, len(name))
}
_PART = r"(\d{1,4}|[a-z]{3,9})(?:st|nd|rd|th)?"
_DATE = re.compile(
    rf"""(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,?\ )?
    {_PART} (?P<gap>[-/]|[.,]?\ |\.) {_PART} (?:(?:[-/]|[.,]?\ |\.) {_PART})? \.?
    (?:(?:t|,?\ ) (?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d(?:\.\d+)?))? \ ?(?P<half>[ap]m)?
       \ ?(?:z|utc|[-+]\d\d(?::?\d\d)?)?)?""",
    re.VERBOSE | re.ASCII,
)
USUAL_LAST_YEAR = 2068
"""As in R and Python, 68 is 2068 and 69 is 1969."""
SERIALS = (30_000, 55_000)
"""A spreadsheet's day numbers from 1982 to 2050, clear of those that R, Stata and SAS give recent dates."""
_SERIAL_OF_1970 = 25_569
_YEAR = r"(?P<year>(?:1[6-9]|2[01])\d\d)"
_WEEK = r"(?:w|wk|week|kw|ew)\ ?(?P<part>\d\d?)"
_WEEKS = [
    re.compile(each)
    for each in (rf"{_YEAR}[-/_ ]?{_WEEK}(?:-(?P<day>[1-7]))?", rf"{_WEEK}(?:[-/_]|,? ){_YEAR}")
]
_PERIODS = [re.compile(each) for each in (rf"{_YEAR}[-/_](?P<part>\d\d?)", rf"(?P<part>\d\d?)[-/]{_YEAR}")]
_MONTH_OR_QUARTER = re.compile(rf"{_YEAR}[- ]?(?:m(?P<month>\d\d?)|q(?P<quarter>[1-4]))")
_UNSPACED = re.compile(r"^(\d\d?)([a-z]{3})(?=\d\d)")
"""As SAS and Stata write a date: 25mar2020."""
_MONTH_AND_YEAR = re.compile(r"([a-z]{3,9})[-/ ]['’]?(\d\d)")
"""As a spreadsheet shows a month: Jan-21."""
_COMPACT = re.compile(rf"{_YEAR}(?P<part>\d\d)(?P<day>\d\d)?")


def read_date(text: str, order: str, type: str = "date", last_year: int = USUAL_LAST_YEAR) -> float:
    """Days since 1970-01-01 by the clock that the cell shows; NaN if it is no date in this order.

    A date that leaves no doubt, as 2020-03-04 and 2020-W10 do, is read whatever the order and the column's
    `type`. A week, a month or a quarter is its first day.
    """
    if type == "label":
        return math.nan
    text = text.casefold()
    if type == "month" and (found := _MONTH_AND_YEAR.fullmatch(text)):
        text = f"1-{found[1]}-{found[2]}"
    try:
        day = _from_numbers(text, type) if len(text) < 20 else None
    except (ValueError, OverflowError):
        return math.nan
    return _from_parts(text, order, last_year) if day is None else day


def year_and_part(text: str) -> tuple[int, int] | None:
    """The two numbers of a cell such as 2021-03, which may be a month or a week."""
    found = _PERIODS[0].fullmatch(text) or _PERIODS[1].fullmatch(text)
    return (int(found["year"]), int(found["part"])) if found else None


def month_and_number(text: str) -> tuple[int, int] | None:
    """The month and the number of a cell such as Jan-21, whose number may be a year or a day."""
    found = _MONTH_AND_YEAR.fullmatch(text.casefold())
    return (_MONTH_OF[found[1]], int(found[2])) if found and found[1] in _MONTH_OF else None


def names_week(text: str) -> bool:
    return any(pattern.fullmatch(text.casefold()) for pattern in _WEEKS)


def years_of(days: Floats) -> Integers:
    return np.floor(days).astype("datetime64[D]").astype("datetime64[Y]").astype(np.int64) + 1970


def _from_numbers(text: str, type: str) -> float | None:
    """The day of a week, month, quarter or run of digits. None if the cell is none of those."""
    if type == "spreadsheet_date" and re.fullmatch(r"\d{1,6}([.,]\d+)?", text):
        return float(text.replace(",", ".")) - _SERIAL_OF_1970
    pair = year_and_part(text)
    if found := _COMPACT.fullmatch(text):
        if found["day"]:
            return _days(date(int(found["year"]), int(found["part"]), int(found["day"])))
        pair = None if type == "date" else (int(found["year"]), int(found["part"]))
    if pair:
        return _week(*pair, type) if type in ("week", "epi_week") else _days(date(*pair, 1))
    if found := _WEEKS[0].fullmatch(text) or _WEEKS[1].fullmatch(text):
        return (
            _week(int(found["year"]), int(found["part"]), type) + int(found.groupdict().get("day") or 1) - 1
        )
    if found := _MONTH_OR_QUARTER.fullmatch(text):
        return _days(date(int(found["year"]), int(found["month"] or 3 * int(found["quarter"]) - 2), 1))
    return None


def _week(year: int, week: int, type: str) -> float:
    """A week's first day. Week 1 holds 4 January; ISO's weeks begin on Monday, and MMWR's on Sunday."""
    fourth = date(year, 1, 4)
    first = fourth + timedelta(7 * (week - 1) - (fourth.weekday() + (type == "epi_week")) % 7)
    return _days(first) if (first + timedelta(3)).year == year else math.nan


def _days(day: date) -> float:
    return float((day - _EPOCH.date()).days)


def _from_parts(text: str, order: str, last_year: int) -> float:
    found = _DATE.fullmatch(text) or _DATE.fullmatch(_UNSPACED.sub(r"\1-\2-", text))
    if not found:
        return math.nan
    parts = [part for part in (found[1], found[3], found[4]) if part]
    if not (fields := _year_month_day(parts, order, found["gap"])):
        return math.nan
    year, month, day = fields
    hour = int(found["hour"] or 0)
    if found["half"]:
        hour = hour % 12 + 12 * (found["half"] == "pm")
    try:
        whole_year = int(year) if len(year) == 4 else last_year - (last_year - int(year)) % 100
        number = _MONTH_OF.get(month) or int(month)
        moment = datetime(whole_year, number, int(day), hour, int(found["minute"] or 0))
    except ValueError:
        return math.nan
    return (moment - _EPOCH + timedelta(seconds=float(found["second"] or 0))) / timedelta(days=1)


def _year_month_day(parts: list[str], order: str, gap: str) -> tuple[str, str, str] | None:
    years = [part for part in parts if len(part) == 4 and part.isdigit()]
    if len(parts) == 2:
        month = parts[parts[0] in years]
        is_month = month in _MONTH_OF or (len(month) == 2 and gap in "-/")
        return (years[0], month, "1") if len(years) == 1 and is_month else None
    if parts[0] in years or (order == "ymd" and not years):
        return parts[0], parts[1], parts[2]
    if len(parts[2]) not in (2, 4) or (gap == " " and all(map(str.isdigit, parts))):
        return None
    month_first = parts[0] in _MONTH_OF or (order == "mdy" and parts[1] not in _MONTH_OF)
    return (parts[2], parts[0], parts[1]) if month_first else (parts[2], parts[1], parts[0])


def is_dated(text: str) -> bool:
    """Whether a cell is a date in some order, or a week such as 2021-30."""
    return bool(year_and_part(text) or fitting_orders(text))


def is_serial(text: str) -> bool:
    """Whether a cell could be a spreadsheet's day number, as 43921 is for 31 March 2020."""
    return len(text) == 5 and text.isdecimal() and SERIALS[0] <= int(text) <= SERIALS[1]


def fitting_orders(text: str) -> list[str]:
    """The orders in which a cell is a date."""
    return [order for order in ORDERS if not math.isnan(read_date(text, order))]


def proven_orders(cells: Iterable[str]) -> frozenset[str]:
    """The orders that some cell cannot do without."""
    return frozenset(orders[0] for orders in map(fitting_orders, cells) if len(orders) == 1)


def write_date(days: float) -> str:
    return (_EPOCH + timedelta(days=days)).isoformat(" ").removesuffix(" 00:00:00")
