"""The answers that a table's names and values leave no doubt about. For any other, a builder asks."""

import re
from contextlib import suppress

import numpy as np

from engine.editing.tables.columns import Condition, condition, few_levels, of_kind
from engine.messages import InputError
from engine.project.schema import TimeUnit
from engine.tables.columns.column import Kind
from engine.tables.table import Table

_TIME = r"time|day|date|week|month|year|hour|futime|surv|duration|^t$|^x$"
_RESPONSE = r"^y$|case|count(?!r|y)|value|onset|conc|infect|response|outcome"
_LABEL = r"(^|[\W_])(id|no|nr|subject|patient|row|index)$"
_EVENT = r"event|status|relaps|dead|death|died|fail|outcome|censored"
_YES = r"^(1|yes|y|true|event|dead|death|died|relapsed?|fail(ed|ure)?)$"
_NO = r"^(0|no|n|false)$"
_POPULATION = r"^(pop|population|pop(ulation)?[\W_]?size|inhabitants)$"
_SEROPOSITIVE = r"(?<![a-z])(n?|sero)pos(itives?)?(?![a-z])|^(sero(status)?|result|ig[gm])$"
_TESTED = r"^(n|total|tot|(n[\W_]?)?(tested|samples?|sampled|total)|sample[\W_]?size)$"
_POSITIVE = r"^(1|yes|y|true|\+|(sero)?pos(itive)?|reactive)$"
_AGE = r"(?<![a-z])age"
_BAND_ENDS = "min|from|lower|low|start", "max|to|upper|high|end"
_AGE_UNITS: dict[TimeUnit, str] = {"month": "m|mos?", "week": "w|wks?", "day": "d"}
_CALENDAR = {
    "year": (r"^((iso|epi|mmwr)[\W_]?)?(year|yr)$", 1800, 2199),
    "week": (r"^((iso|epi|mmwr)[\W_]?)?(week|wk)([\W_]?(no|num|number))?$", 1, 53),
    "month": (r"^month$", 1, 12),
    "day": (r"^day$", 1, 31),
}
"""The header, the least value and the greatest of each column that may hold a part of a date."""
_SAYS_NOTHING = re.compile(
    r"(?:fu|surv(?:ival)?)?time|(?:day|week|month|year|hour)s?|duration|event|status|outcome|censored"
    r"|(?<![a-z])(?:t|to|of|in|flag|ind|surv|survival)(?![a-z])|[\W_]"
)
"""Words that any column of times or of events may have, and that do not say which event it is."""


def guess_time(table: Table, dates: bool = True) -> str | None:
    """The first column of dates, or else of weeks or months beside their years, or else named like a time."""
    parts = calendar_parts(table)
    dated = [*of_kind(table, "date"), *filter(None, map(parts.get, ("week", "month")))] if dates else []
    return next(iter(dated + [each for each in of_kind(table, "number") if _like(each, _TIME)]), None)


def calendar_parts(table: Table) -> dict[str, str]:
    """The header of each part of a date, by its unit, in a table with a column of calendar years."""
    parts = {}
    for unit, (pattern, least, most) in _CALENDAR.items():
        for header in (each for each in of_kind(table, "number") if _like(each, pattern)):
            with suppress(InputError):
                if np.isin(table.numbers(header)[~table.missing(header)], range(least, most + 1)).all():
                    parts[unit] = header
    return parts if "year" in parts else {}


def unit_within_year(table: Table, time: str | None) -> str | None:
    """`week` or `month` if a column numbers those of the years in another, and so stands for dates."""
    parts = calendar_parts(table)
    return next((unit for unit in ("week", "month") if time and parts.get(unit) == time), None)


def evident_response(table: Table, *others: str | None) -> str | None:
    """The first column that is named like a response, or else the only one that could be it."""
    numbers = [each for each in of_kind(table, "number") if each not in others and not _like(each, _LABEL)]
    named = [each for each in numbers if _like(each, _RESPONSE)]
    untimed = [each for each in numbers if not _like(each, _TIME)]
    return named[0] if named else untimed[0] if len(untimed) == 1 else None


def evident_family(table: Table, response: str) -> str | None:
    """The family that a response's values show. None for whole numbers from 0 up: counts, scores or sizes."""
    if len(few_levels(table, response, 2)) == 2:
        return "bernoulli"
    with suppress(InputError):
        numbers = table.rough_numbers(response)[~table.missing(response)]
        return "normal" if ((numbers < 0) | (numbers != np.floor(numbers))).any() else None
    return None


def evident_event(table: Table, time: str) -> Condition | None:
    """The event that belongs with a column of times: `os_event` with `os_months`, or the only one there is.

    Its values must leave no doubt either: “cens” is 1 for an event in some tables.
    """
    events = [
        each for each in table.columns if _like(each, _EVENT) and each != time and few_levels(table, each, 3)
    ]
    times = [each for each in of_kind(table, "number") if _like(each, _TIME) and each not in events]
    own = [each for each in events if _subject(each) == _subject(time)]
    if not own and times == [time] and not _subject(time):
        own = events
    if len(own) != 1:
        return None
    levels = few_levels(table, own[0], 2)
    found = [level for level in levels if _like(level, _NO if _like(own[0], "censored") else _YES)]
    is_plain = len(found) == 1 and len(levels) == 2 and (found != ["1"] or "0" in levels)
    return condition(table, own[0], found[0]) if is_plain else None


def evident_dose(table: Table) -> str | None:
    return _only(table, r"^dose(?![a-z])(?!.*(time|no|num))", "number")


def evident_population(table: Table) -> str | None:
    return _only(table, _POPULATION, "number")


def evident_serology(table: Table) -> tuple[str | None, str | None]:
    """The column of positives or of results, and that of how many were tested."""
    result = _only(table, _SEROPOSITIVE, "number", "text")
    return result, _only(table, _TESTED, "number") if result is None or table.kind(
        result
    ) == "number" else None


def evident_positive(table: Table, result: str) -> str | None:
    """The result that is a positive. Where the two are 1 and 2, either may be."""
    levels = few_levels(table, result, 2)
    found = [level for level in levels if _like(level, _POSITIVE)]
    return found[0] if len(found) == 1 and (found != ["1"] or "0" in levels) else None


def evident_ages(table: Table) -> tuple[str | None, str | None]:
    """The column of ages or of bands; or those of the bands' starts and ends."""
    first, last = (_only(table, rf"^age[\W_]?({ends})$|^({ends})[\W_]?age$", "number") for ends in _BAND_ENDS)
    return (first, last) if first and last else (_only(table, _AGE, "number", "text"), None)


def evident_age_unit(table: Table, age: str) -> TimeUnit:
    """Years, unless the header or every label names another unit."""
    labels = few_levels(table, age) if table.kind(age) == "text" else ()
    for unit, letters in _AGE_UNITS.items():
        pattern = rf"(?<![a-z])({unit}s?|{letters})(?![a-z])"
        if _like(age, pattern) or (labels and all(_like(label, pattern) for label in labels)):
            return unit
    return "year"


def has_fractions(table: Table, header: str) -> bool:
    with suppress(InputError):
        return bool((table.numbers(header) % 1 > 0).any())
    return False


def holds_probabilities(header: str) -> bool | None:
    """Whether a life table's column is of probabilities, as `qx` is, or of rates, as `mx` is."""
    is_probability = _like(header, r"(?<![a-z])n?q_?\(?x?(?![a-z])|prob")
    is_rate = _like(header, r"(?<![a-z])n?m_?\(?x(?![a-z])|rate|hazard")
    return is_probability if is_probability != is_rate else None


def _only(table: Table, pattern: str, *kinds: Kind) -> str | None:
    """The column with such a name, if there is just one."""
    found = [each for each in of_kind(table, *kinds) if _like(each, pattern)]
    return found[0] if len(found) == 1 else None


def _subject(header: str) -> str:
    return _SAYS_NOTHING.sub("", header.casefold())


def _like(name: str, pattern: str) -> bool:
    return re.search(pattern, name, re.IGNORECASE) is not None
