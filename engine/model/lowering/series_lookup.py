"""Builds a series from its table, and looks its values, or a random walk's, up in an expression."""

import math
from functools import reduce

import casadi as ca
import numpy as np
from casadi import SX

from engine.compiler.lookup import piece_holding, take
from engine.language.parser import parse
from engine.language.tree import Call
from engine.messages import at_key
from engine.model.levels import header_of, table_named
from engine.model.lowering.rows import Rows
from engine.model.lowering.scope import Scope
from engine.model.lowering.series import (
    Series,
    SeriesRead,
    band_ends,
    band_rates,
    next_starts,
    refuse_gaps,
    refuse_new_unit,
)
from engine.model.lowering.walk_lookup import followed_walk, walk_at
from engine.model.lowering.walks import Walk
from engine.project.schema import SeriesEntry


def series_named(scope: Scope, name: str) -> Series:
    """The series, built when first asked for: its `where` may name constants, and a constant may read it."""
    built = scope.definitions.series
    if name not in built:
        built[name] = _built(scope, name)
    return built[name]


def read_series(scope: Scope, name: str, call: Call) -> SX:
    """The graph of a call of a series.

    Reading beyond the table is refused ahead where that can be known, and otherwise fails the run.
    """
    series, x = (
        scope.definitions.walks.get(name) or series_named(scope, name),
        scope.lower(call.positional[0]),
    )
    if isinstance(series, Walk) and (followed := followed_walk(scope, series, x, call)) is not None:
        return followed
    value = walk_at(scope, series, x) if isinstance(series, Walk) else _value_at(scope, series, x)
    if scope.outer is None and scope.rows.is_known_ahead(x, *scope.rows.clocks):
        if isinstance(series, Walk) or series.first > -math.inf:
            scope.rows.series_read.append(SeriesRead(series, x, call))
        return value
    if isinstance(series, Walk):
        series.is_read_unforeseeably = True
    low, high = series.ends
    insides = [scope.hold(x >= low, lambda _: x - low)] if low > -math.inf else []
    insides += [scope.hold(x <= high, lambda _: x - high)] if high < math.inf else []
    if not insides:
        return value
    scope.definitions.unchecked_series[name] = series
    return ca.if_else(reduce(ca.logic_and, insides), value, math.nan)


def _built(scope: Scope, name: str) -> Series:
    definitions, entry = scope.definitions, scope.definitions.spec.series[name]
    assert isinstance(entry, SeriesEntry)
    with at_key("series", name):
        table = table_named(definitions.tables, entry.data)
        along = header_of(table, entry.at)
        at, ends = band_ends(table, along) or (definitions.calendar.numbers(table, along), None)
        cells = definitions.calendar.numbers(table, header_of(table, entry.value))
        refuse_new_unit(name, entry, cells)
        values = cells / entry.per
        if entry.needs is not None:
            values = np.where(table.missing(header_of(table, entry.needs)), np.nan, values)
        if entry.where is not None:
            of_table = type(scope)(Rows(definitions, table), literal=True)
            at = np.where(of_table.passing(parse(entry.where, ("series", name, "where"))), at, np.nan)
        is_observed = any(target.data == entry.data for target in definitions.spec.targets)
        if entry.between == "step" and not (entry.needs or is_observed or definitions.is_from_first_release):
            refuse_gaps(name, entry.value, at, values)
        if entry.band_probability:
            ends = next_starts(at) if ends is None else ends
            values = band_rates(name, at, ends, values)
        holds = entry.outside == "hold" or definitions.is_from_first_release
        return Series(name, at, values, entry.between == "linear", holds, ends)


def _value_at(scope: Scope, series: Series, x: SX) -> SX:
    """The value of the step or the line that holds x."""
    begins = np.concatenate([series.knots[:1], series.knots])
    piece = scope.hold(piece_holding(series.knots, scope.nudged(x, 1)), lambda piece: x - take(begins, piece))
    value = take(np.concatenate([series.values[:1], series.values]), piece)
    if not series.linear:
        return value
    slopes = np.concatenate([[0], np.diff(series.values) / np.diff(series.knots), [0]])
    return value + take(slopes, piece) * (x - take(begins, piece))
