"""Looks a random walk's values up in an expression. Before its first knot, it has its first value."""

from collections.abc import Sequence

import casadi as ca
from casadi import SX

from engine.compiler.graphs import is_line_in
from engine.compiler.lookup import piece_holding, take
from engine.language.tree import Call
from engine.model.lowering.moments import Role
from engine.model.lowering.rows import Rows
from engine.model.lowering.scope import Scope
from engine.model.lowering.walks import FollowedWalk, Walk

_SAME_DEPTH = 6
"""Two readings are one if their graphs agree within this depth. A missed match only costs time."""


def walk_at(scope: Scope, walk: Walk, x: SX) -> SX:
    """The value of the step or the line that holds x."""
    rows, first, piece = scope.rows, _first_value(scope, walk), SX(0)
    walk.is_read_by_date |= _is_a_date(scope, x)
    if not walk.slots:
        return first
    if walk.changes.size:
        holding = piece_holding(walk.changes, scope.nudged(x, 1))
        piece = scope.hold(holding, lambda piece: x - take(walk.knots.times, piece))
    ends = range(1 + walk.linear)
    if scope.outer is None and not piece.is_constant() and rows.is_known_ahead(piece):
        return _between(scope, walk, x, piece, [picked_knot(rows, walk, first, piece + end) for end in ends])
    knots = [first, *(scope.definitions.symbols[slot] for slot in walk.slots)]
    chosen = [_chosen(knots[end : end + walk.changes.size + 1], piece) for end in ends]
    return _between(scope, walk, x, piece, chosen)


def followed_walk(scope: Scope, walk: Walk, x: SX, call: Call) -> SX | None:
    """The same for dynamics that can follow the walk knot by knot, and gain by it; otherwise None."""
    rows, definitions, time = scope.rows, scope.definitions, scope.rows.following
    is_long = walk.is_stand_in or len(walk.slots) > len(definitions.states) * definitions.stratum_count
    if time is None or not (is_long and rows.is_known_ahead(x, time)):
        return None
    pace = definitions.with_constants(ca.densify(ca.jacobian(x, time)))
    if not (pace.is_constant() and float(pace) > 0 and is_line_in(x, time)):
        return None
    walk.is_read_by_date |= _is_a_date(scope, x)
    same = (each for each in rows.followed if each.walk is walk and ca.is_equal(each.at, x, _SAME_DEPTH))
    if (read := next(same, None)) is None:
        knots = ca.vertsplit(SX.sym("knot", 1 + walk.linear))
        rows.followed.append(read := FollowedWalk(walk, x, float(pace), call, SX.sym("piece"), knots))
    before = ca.if_else(read.piece == 0, _first_value(scope, walk), read.knots[0])
    return _between(scope, walk, x, read.piece, [before, *read.knots[1:]])


def picked_knot(rows: Rows, walk: Walk, first: SX, number: SX) -> SX:
    """The knot that each row picks by its number. Number 0 is `first`, and is no parameter."""
    return ca.if_else(number == 0, first, rows.pick(walk.slots.start, ca.fmax(number - 1, 0)))


def _between(scope: Scope, walk: Walk, x: SX, piece: SX, knots: Sequence[SX]) -> SX:
    """The value at x, given the knot that begins its piece and, for a line, the one that ends it."""
    if not walk.linear:
        return knots[0]
    times = walk.knots.times
    for end in times[0], times[-1]:
        scope.watch(Role.CORNER, x - end)
    share = (x - times[0]) / walk.knots.every - piece
    return knots[0] + (knots[1] - knots[0]) * ca.if_else(share < 0, 0, ca.if_else(share > 1, 1, share))


def _first_value(scope: Scope, walk: Walk) -> SX:
    return type(scope)(Rows(scope.definitions), literal=scope.literal).lower(walk.first)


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
