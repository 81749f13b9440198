"""Arithmetic, logic and comparisons."""

import math
import operator
from collections.abc import Callable
from functools import reduce
from itertools import pairwise

import casadi as ca
from casadi import SX

from engine.compiler.graphs import mentions
from engine.distributions.special import power
from engine.language.tree import Chain, Comparison, Node, Number, Text
from engine.model.lowering.dates import date_in
from engine.model.lowering.moments import Role
from engine.model.lowering.scope import Scope

PREFIX: dict[str, Callable[[SX], SX]] = {"-": operator.neg, "+": lambda x: x, "not": ca.logic_not}

_INFIX: dict[str, Callable[[SX, SX], SX]] = {
    "+": operator.add,
    "-": operator.sub,
    "and": ca.logic_and,
    "or": ca.logic_or,
}
_ORDER: dict[str, tuple[Callable[[SX, SX], SX], int]] = {
    "<": (ca.lt, -1),
    "<=": (ca.le, 1),
    ">": (ca.gt, 1),
    ">=": (ca.ge, -1),
}
"""Each test, and which way to nudge its right side so that sides that differ by rounding are equal."""
_TAME_POWER = 4
"""Powers up to this make no sharp pulse of a smooth base."""


def combine(scope: Scope, chain: Chain) -> SX:
    value = scope.lower(chain.operands[0])
    for symbol, operand in zip(chain.operators, chain.operands[1:], strict=True):
        value = _apply(scope, symbol, value, scope.lower(operand))
    return value


def _apply(scope: Scope, symbol: str, a: SX, b: SX) -> SX:
    singularities = scope.rows.singularities
    if symbol == "*":
        return singularities.product(scope.rows.has_zero, a, b)
    if symbol == "/":
        return _quotient(scope, a, b)
    if symbol == "^":
        return raised(scope, a, b)
    return singularities.passed_on(_INFIX[symbol], a, b)


def _quotient(scope: Scope, above: SX, below: SX) -> SX:
    if above.is_op(ca.OP_EXP) and below.is_op(ca.OP_EXP):
        # A ratio of two chances of surviving is an ordinary number long after both have underflowed.
        return ca.exp(above.dep(0) - below.dep(0))
    scope.watch(Role.DIVISOR, below)
    divide = _by_zero if below.is_zero() else scope.moment.quotient if scope.moment else operator.truediv
    return scope.rows.singularities.quotient(scope.rows.has_zero, divide, above, below)


def _by_zero(above: SX, _: SX) -> SX:
    """CasADi would make it plus infinity, whatever is above."""
    return SX(math.nan) if above.is_zero() else above * math.inf


def raised(scope: Scope, base: SX, exponent: SX) -> SX:
    if scope.moment and not (exponent.is_constant() and 0 <= float(exponent) <= _TAME_POWER):
        scope.watch(Role.POWER, exponent * ca.log(ca.fabs(base)))
    return scope.rows.singularities.power(
        scope.rows.has_zero, scope.moment.power if scope.moment else power, base, exponent
    )


def ordered(scope: Scope, symbol: str, a: SX, b: SX) -> SX:
    test, direction = _ORDER[symbol]
    # The time itself is left alone, so that its range still shows which tests are settled.
    is_timed = scope.moment is not None and mentions(b, ca.symvar(scope.moment.time))
    sides = (scope.nudged(a, -direction), b) if is_timed else (a, scope.nudged(b, direction))
    return scope.hold(test(*sides), lambda _: a - b)


def compare(scope: Scope, chain: Comparison) -> SX:
    pairs = zip(chain.operators, pairwise(chain.operands), strict=True)
    return reduce(ca.logic_and, [_compare_two(scope, symbol, *pair) for symbol, pair in pairs])


def _compare_two(scope: Scope, symbol: str, left: Node, right: Node) -> SX:
    if symbol in _ORDER:
        return ordered(scope, symbol, _beside(scope, left, right), _beside(scope, right, left))
    equal = _has_label(scope, left, right)
    if equal is None:
        equal = _has_label(scope, right, left)
    if equal is None:
        a, b = _beside(scope, left, right), _beside(scope, right, left)
        low, high = scope.nudged(b, -1), scope.nudged(b, 1)
        equal = scope.hold(a == b if low is high else ca.logic_and(low <= a, a <= high), lambda _: a - b)
    return equal if symbol == "==" else 1 - equal


def _beside(scope: Scope, node: Node, other: Node) -> SX:
    """One side of a comparison. Beside a column of dates, a number such as 20200331 is that date."""
    if isinstance(node, Number) and (column := scope.column(other)):
        time = scope.definitions.calendar.time_of_cell(column.table, column.header, node.text)
        if time is not None:
            return SX(time)
    return scope.lower(node)


def _has_label(scope: Scope, name: Node, text: Node) -> SX | None:
    if isinstance(text, Number) and (column := scope.column(name)):
        # The column may hold both 1.1 and 1.10, or 250 and 250.0.
        cells = column.table.parts[column.header]
        is_label = cells.settings.type == "label" or (
            cells.has_identifiers and ("." in text.text or cells.code_of(text.text) is not None)
        )
        return column.has_label(text.text) if is_label else None
    if not isinstance(text, Text) or (column := scope.column(name)) is None:
        return None
    if column.table.kind(column.header) == "date" and date_in(text):
        return None
    return column.has_label(text.value)
