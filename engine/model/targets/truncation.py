"""Right truncation: the share of a row's events that had been reported when its table was made.

Events are taken to be spread evenly over the row's period. With the delay's distribution function F, and the
times a and b from the period's end and its beginning to the table's date, the share is the mean of F from a
to b. Thinning a Poisson, negative binomial or binomial count by that share leaves it in its family.
"""

import math
from dataclasses import replace

import casadi as ca
import numpy as np
from casadi import SX

from engine.language.parser import parse
from engine.language.tree import Name, Node
from engine.messages import Catalogue, InputError, Key, Place, Remediable, Remedy
from engine.model.dynamics.delays import delay_distribution
from engine.model.lowering.dates import EPOCH, months_later
from engine.model.lowering.rows import Rows
from engine.model.lowering.scope import Scope
from engine.model.targets.forms import Form
from engine.model.time_units import DAYS_PER_YEAR
from engine.project.schema import TruncationEntry

THINNED = {"poisson": 0, "negative_binomial": 0, "binomial": 1}
"""The families that can be truncated, and which of their arguments the share multiplies."""
_MONTH = DAYS_PER_YEAR / 12
_NODES, _WEIGHTS = np.polynomial.legendre.leggauss(32)
"""Enough for 6 digits while the delay's sd is above a twentieth of the period."""


class Truncating(Catalogue):
    CANNOT_BE_THINNED = (
        "Only Poisson, negative binomial and binomial counts can be corrected for late reports."
    )
    NO_ROW_TIME = "To correct for late reports, say which column holds each row’s time."
    AFTER_TABLE = "The table is said to have been made on {made}, which is before this row’s period begins."
    WHICH_END = "Say whether each time is the start or the end of the period that its row counts."
    IS_START = "Each time is the start of its period"
    IS_END = "Each time is the end of its period"
    USE_LAST_ROW = "It was made at the end of its last row"


def truncated(scope: Scope, form: Form, entry: TruncationEntry, observed: SX, key: Key) -> Form:
    """The form of the counts that have been reported so far. `scope` has all the table's rows."""
    if form.name not in THINNED:
        raise InputError(Truncating.CANNOT_BE_THINNED(), Place(key))
    rows, (begin, end) = scope.rows, _period(scope, form, entry, key)
    begins, ends = rows.evaluate(begin, end)
    is_counted = rows.complete([observed]) & ~np.isnan(begins + ends)
    made = ends[is_counted].max(initial=-math.inf)
    if entry.as_of is not None:
        node = parse(entry.as_of, (*key, "as_of"))
        made = scope.number(node) + _dates_begin_periods(rows, begin)
        for row in np.flatnonzero(is_counted & (begins >= made))[:1]:
            written = rows.definitions.calendar.written(scope.number(node))
            error = rows.error(row, Truncating.AFTER_TABLE(made=written), node)
            raise Remediable(
                error.message, error.place, Remedy(Truncating.USE_LAST_ROW(), {(*key, "as_of"): None})
            )
    # With its constants written out, a known delay's shares are worked out once and for all.
    delay = parse(entry.delay, (*key, "delay"))
    share = _area_under_cdf(replace(scope, literal=True), delay, made - end, made - begin) / (end - begin)
    arguments = list(form.arguments)
    arguments[THINNED[form.name]] *= share
    return replace(form, arguments=tuple(arguments))


def _area_under_cdf(scope: Scope, delay: Node, shortest: SX, longest: SX) -> SX:
    """By parts, so that it takes one distribution function, which is dear, and many densities."""
    family, arguments = delay_distribution(scope, delay)
    is_known = all(argument.is_constant() for argument in arguments)
    least, most = family.support(*map(float, arguments)) if is_known else family.widest_support
    low, high = (ca.fmin(ca.fmax(lag, least), most) for lag in (shortest, longest))
    moment = SX(0)
    # The nodes crowd towards the shortest delay, where a density may be infinite.
    for root, weight in zip((_NODES + 1) / 2, _WEIGHTS, strict=True):
        lag = low + (high - low) * root**2
        moment += (
            (lag - shortest) * (high - low) * root * weight * ca.exp(family.log_density(lag, *arguments))
        )
    whole = (longest - shortest) * ca.exp(family.log_cdf(longest, *arguments))
    return whole - ca.if_else(high > low, moment, 0)


def _period(scope: Scope, form: Form, entry: TruncationEntry, key: Key) -> tuple[SX, SX]:
    """The period that the model is summed over, or else the usual gap up to, or from, each row's time."""
    rows = scope.rows
    own = [(begin, end) for begin, end, _ in rows.periods if rows.columns_in(end)]
    if not scope.definitions.spec.dynamics:  # A total since a fixed time is then a rate's integral.
        own = [(begin, end) for begin, end in own if rows.columns_in(begin)]
    if entry.time is None and own:
        return own[0]
    table = rows.table
    dates = [header for header in table.columns if table.kind(header) == "date"] if table is not None else []
    observing = replace(scope, observing=True)
    if entry.time is not None:
        time = observing.fixed(parse(entry.time, (*key, "time")))
    elif readings := [each for each in rows.readings_in(*form.arguments) if each.is_timed]:
        time = readings[0].time
    elif len(dates) == 1:
        time = observing.fixed(Name(Place(key), dates[0]))
    else:
        raise InputError(Truncating.NO_ROW_TIME(), Place((*key, "time")))
    times_of_rows = rows.evaluate(time)[0]
    gaps = np.diff(np.unique(times_of_rows[~np.isnan(times_of_rows)]))
    gap = float(np.median(gaps)) if gaps.size else 1
    # From the last row, the lags are the same either way. A day, or a week's number, names its period.
    if entry.time_is is None and entry.as_of is not None and gap != 1:
        ends = {"start": Truncating.IS_START, "end": Truncating.IS_END}
        remedies = (Remedy(words(), {(*key, "time_is"): end}) for end, words in ends.items())
        raise Remediable(Truncating.WHICH_END(), Place((*key, "time_is")), *remedies)
    sign = 1 if entry.time_is == "start" else -1
    other = time + sign * gap
    if (months := round(gap / _MONTH)) and (origin := rows.definitions.calendar.origin):
        days = times_of_rows + (origin - EPOCH).days
        known = np.unique(days[~np.isnan(days)])
        if np.isin(months_later(known, months), known).sum() > gaps.size / 2:
            other = rows.add(times_of_rows + months_later(days, sign * months) - days)
    return (time, other) if sign > 0 else (other, time)


def _dates_begin_periods(rows: Rows, begin: SX) -> bool:
    """Whether a date stands for the start of its day, so that a table of that date ends a day later."""
    table, keys = rows.table, rows.columns_in(begin) if begin.is_symbolic() else {}
    return table is not None and any(
        (each, "numbers") in keys and table.kind(each) == "date" for each in table.columns
    )
