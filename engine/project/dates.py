"""The ways in which people write a date, with or without a time of day."""

import math
import re
from collections.abc import Iterable
from datetime import datetime, timedelta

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
_LAST_SHORT_YEAR = 68
"""As in R and Python, 68 is 2068 and 69 is 1969."""


def read_date(text: str, order: str) -> float:
    """Days since 1970-01-01 by the clock that the cell shows; NaN if it is no date in this order.

    A date that leaves no doubt, as 2020-03-04 and 4 March 2020 do, is read whatever the order.
    """
    found = _DATE.fullmatch(text.casefold())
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
        century = 0 if len(year) == 4 else 2000 if int(year) <= _LAST_SHORT_YEAR else 1900
        number = _MONTH_OF.get(month) or int(month)
        moment = datetime(century + int(year), number, int(day), hour, int(found["minute"] or 0))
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


def fitting_orders(text: str) -> list[str]:
    """The orders in which a cell is a date."""
    return [order for order in ORDERS if not math.isnan(read_date(text, order))]


def proven_orders(cells: Iterable[str]) -> frozenset[str]:
    """The orders that some cell cannot do without."""
    return frozenset(orders[0] for orders in map(fitting_orders, cells) if len(orders) == 1)


def write_date(days: float) -> str:
    return (_EPOCH + timedelta(days=days)).isoformat(" ").removesuffix(" 00:00:00")
