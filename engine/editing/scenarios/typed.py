"""The answers to a scenario's questions, checked, and written as a project file has them."""

import math
from datetime import date, timedelta

from engine.editing.scenarios.messages import Scenarios
from engine.editing.typed_numbers import with_points
from engine.editing.writing import rounded
from engine.language.spans import expression_in
from engine.language.tree import Text
from engine.messages import InputError
from engine.model.lowering.dates import date_in
from engine.tables.columns.spelling import read_number


def number_in(text: str) -> float:
    """NaN unless the text is one number."""
    return read_number(with_points(text.strip()), ".")


def percentage(text: str, what: Scenarios) -> str:
    if not 0 <= (value := number_in(text.strip().removesuffix("%"))) <= 100:
        raise InputError(Scenarios.NOT_A_PERCENTAGE(what=what()))
    return rounded(value, 12)


def amount(text: str, what: Scenarios) -> str:
    if not 0 <= (value := number_in(text.strip().removesuffix("%"))) < math.inf:
        raise InputError(Scenarios.NOT_AN_AMOUNT(what=what()))
    return rounded(value, 12)


def plain_time(text: str, origin: date | None) -> float:
    """The time that is written as one date or one number; NaN for anything else."""
    node = expression_in(text)
    day = date_in(node) if isinstance(node, Text) else None
    return (day - origin).days if day and origin else read_number(text.strip(), ".")


def time_in(text: str, origin: date | None) -> float:
    """A typed time. With dates it must be a date, since 14/4/1995 would otherwise be a division."""
    is_date = isinstance(expression_in(text), Text)
    time = number_in(text) if not origin else plain_time(text, origin) if is_date else math.nan
    if not math.isfinite(time):
        raise InputError((Scenarios.NOT_A_DATE if origin else Scenarios.NOT_A_TIME)(text=text.strip()))
    return time


def written_time(time: float, origin: date | None) -> str:
    """A time as it is typed. Part of a day is rounded up, so that it is never before the time meant."""
    if math.isnan(time):
        return ""
    return (origin + timedelta(days=math.ceil(time))).isoformat() if origin else rounded(time, 12)
