"""The day of the week, and effects that repeat with it."""

import casadi as ca
from casadi import SX

from engine.compiler.graphs import stack
from engine.language.tree import Call, Node
from engine.messages import Catalogue
from engine.model.lowering.calls import arguments_of
from engine.model.lowering.scope import Scope

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")


class Weekdays(Catalogue):
    NEEDS_DATES = (
        "The day of the week needs dates. Use a column of dates, or say which date is time 0 with “origin”.",
        "The day of the week needs dates. Use a column of dates, or give the “Date of time 0”.",
    )


def weekday(scope: Scope, call: Call) -> SX:
    """From 1 on Monday to 7 on Sunday."""
    return _days_since_monday(scope, arguments_of(call, "date")["date"]) + 1


def weekday_effect(scope: Scope, call: Call) -> SX:
    """The day's weight over the mean of all seven, so that a week's effects average 1."""
    given = arguments_of(call, "date", *WEEKDAYS)
    day, weights = (
        _days_since_monday(scope, given["date"]),
        stack(scope.lower(given[name]) for name in WEEKDAYS),
    )
    return ca.dot(weights / ca.sum1(weights) * 7, stack(day == number for number in range(7)))


def _days_since_monday(scope: Scope, date: Node) -> SX:
    time = scope.lower(date)
    if (origin := scope.definitions.calendar.origin) is None:
        raise date.error(Weekdays.NEEDS_DATES())
    scope.rows.reads_weekdays = True
    day = scope.hold(ca.floor(scope.nudged(time, 1)), lambda whole: time - whole) + origin.weekday()
    return day - 7 * ca.floor((day + 0.5) / 7)
