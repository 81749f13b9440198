"""Builds a series from its table, and looks its values, or a random walk's, up in an expression."""

import math
from functools import reduce

import casadi as ca
import numpy as np
from casadi import SX

from engine.arrays import Floats
from engine.compiler.lookup import count_up_to, take
from engine.language.parser import parse
from engine.language.tree import Call
from engine.messages import InputError, at_key
from engine.model.levels import header_of, table_named
from engine.model.lowering.moments import Role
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
from engine.model.lowering.walks import Walk
from engine.model.messages import Naming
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
    value = _walk_at(scope, series, x) if isinstance(series, Walk) else _value_at(scope, series, x)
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


def picked_knot(rows: Rows, walk: Walk, first: SX, number: SX) -> SX:
    """The knot that each row picks by its number. Number 0 is `first`, and is no parameter."""
    return ca.if_else(number == 0, first, rows.pick(walk.slots.start, ca.fmax(number - 1, 0)))


def _walk_at(scope: Scope, walk: Walk, x: SX) -> SX:
    """The value of the step or the line that holds x. Before the first knot it is the first value."""
    rows, times, first = scope.rows, walk.knots.times, _first_value(scope, walk)
    walk.is_read_by_date |= _is_a_date(scope, x)
    if not walk.slots:
        return first
    begins = times[1:-1] if walk.linear else times[1:]
    piece = SX(0)
    if begins.size:
        piece = scope.hold(_piece(begins, scope.nudged(x, 1)), lambda piece: x - take(times, piece))
    knots = [first, *(scope.definitions.symbols[slot] for slot in walk.slots)]
    is_by_row = scope.outer is None and not piece.is_constant() and rows.is_known_ahead(piece)

    def knot(later: int) -> SX:
        if is_by_row:
            return picked_knot(rows, walk, first, piece + later)
        return _chosen(knots[later : later + len(begins) + 1], piece)

    if not walk.linear:
        return knot(0)
    for end in times[0], times[-1]:
        scope.watch(Role.CORNER, x - end)
    share, before = (x - times[0]) / walk.knots.every - piece, knot(0)
    return before + (knot(1) - before) * ca.if_else(share < 0, 0, ca.if_else(share > 1, 1, share))


def _first_value(scope: Scope, walk: Walk) -> SX:
    if walk.name in scope.path:
        raise InputError(
            Naming.CYCLE(names=" → ".join([*scope.path[scope.path.index(walk.name) :], walk.name]))
        )
    alone = type(scope)(Rows(scope.definitions), literal=scope.literal, path=[*scope.path, walk.name])
    return alone.lower(walk.first)


def _is_a_date(scope: Scope, x: SX) -> bool:
    """Whether x is the time of some dynamics, or comes from a column of dates."""
    table, columns = scope.rows.table, scope.rows.columns_in(x).values()
    headers = [column.header for column in columns if table is not None and column.header in table.columns]
    if table is None or not headers:
        return scope.moment is not None
    return any(table.kind(header) == "date" for header in headers)


def _chosen(values: list[SX], position: SX, first: int = 0) -> SX:
    """`values[position - first]`, by bisection."""
    if len(values) == 1:
        return values[0]
    half = len(values) // 2
    earlier, later = _chosen(values[:half], position, first), _chosen(values[half:], position, first + half)
    return ca.if_else(position < first + half, earlier, later)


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
    piece = scope.hold(_piece(series.knots, scope.nudged(x, 1)), lambda piece: x - take(begins, piece))
    value = take(np.concatenate([series.values[:1], series.values]), piece)
    if not series.linear:
        return value
    slopes = np.concatenate([[0], np.diff(series.values) / np.diff(series.knots), [0]])
    return value + take(slopes, piece) * (x - take(begins, piece))


def _piece(knots: Floats, x: SX) -> SX:
    """Which piece holds x. Piece 0 lies before the first knot, and piece i begins at the i-th."""
    gaps = np.unique(np.diff(knots))
    if len(gaps) == 1 and (knots % 1 == 0).all():
        return ca.fmin(ca.fmax(ca.floor((x - knots[0]) / gaps[0]) + 1, 0), len(knots))
    return count_up_to(knots, x)
