"""The unit of the model's time, and its length in years."""

from engine.messages import Catalogue, Message
from engine.project.schema import TimeUnit

DAYS_PER_YEAR = 365.25
PER_YEAR: dict[TimeUnit, float] = {
    "second": DAYS_PER_YEAR * 86_400,
    "minute": DAYS_PER_YEAR * 1440,
    "hour": DAYS_PER_YEAR * 24,
    "day": DAYS_PER_YEAR,
    "week": DAYS_PER_YEAR / 7,
    "month": 12,
    "quarter": 4,
    "year": 1,
}
_CONVENTIONS = 0.02
"""Years of 52 weeks, and of 360 or 365 days, are within this share of the true length."""


class Units(Catalogue):
    SECOND = "seconds"
    MINUTE = "minutes"
    HOUR = "hours"
    DAY = "days"
    WEEK = "weeks"
    MONTH = "months"
    QUARTER = "quarters"
    YEAR = "years"


class Timing(Catalogue):
    BAD_YEAR = "A year must hold a positive number of the model’s units of time, such as 12 for months."
    DATES_ARE_DAYS = "This project has dates, so its time is counted in days and not in {unit}."
    COUNTED_IN = "Time is counted in {unit}."
    USE_UNIT = "Count time in {unit}"
    OTHER_YEAR = (
        "Time is counted in {unit}, so a year holds {true:.5g} units and not {given:g}. Remove "
        "“units_per_year”, or correct “time_unit”.",
        "Time is counted in {unit}, so a year holds {true:.5g} units and not {given:g}. Empty “Time units "
        "a year”, or correct “Time is counted in”.",
    )
    DROP_YEAR = (
        "Remove “units_per_year”",
        "Empty “Time units a year”",
    )
    AMBIGUOUS_DISCOUNT = (
        "A year holds {year:g} of this model’s units of time, so “discount = {rate}” can be read in two "
        "ways. For a yearly rate, write: {yearly}. For a rate for each unit of time, write: {each}."
    )
    AT_THE_TOP = "{line}, at the top of the project"
    YEARLY = "It is a yearly rate"
    EACH_UNIT = "It is for each unit of time"
    TWO_DISCOUNTS = "Give either “discount” or “discount_per_unit”, and not both."


def unit_words(unit: TimeUnit) -> Message:
    return Units[unit.upper()]()


def unit_of_length(per_year: float) -> TimeUnit | None:
    """The unit that a year holds so many of."""
    return next((unit for unit, count in PER_YEAR.items() if abs(per_year / count - 1) < _CONVENTIONS), None)
