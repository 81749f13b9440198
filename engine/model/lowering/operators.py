"""Arithmetic, logic and comparisons."""

import operator
from collections.abc import Callable
from functools import reduce
from itertools import pairwise
from typing import TYPE_CHECKING

import casadi as ca
from casadi import SX

from engine.distributions.special import power
from engine.language.tree import Chain, Comparison, Node, Text
from engine.model.lowering.dates import date_in

if TYPE_CHECKING:
    from engine.model.lowering.scope import Scope

PREFIX: dict[str, Callable[[SX], SX]] = {"-": operator.neg, "+": lambda x: x, "not": ca.logic_not}

_INFIX: dict[str, Callable[[SX, SX], SX]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "^": power,
    "and": ca.logic_and,
    "or": ca.logic_or,
}
_ORDER: dict[str, Callable[[SX, SX], SX]] = {"<": ca.lt, "<=": ca.le, ">": ca.gt, ">=": ca.ge}


def combine(scope: "Scope", chain: Chain) -> SX:
    value = scope.lower(chain.operands[0])
    for symbol, operand in zip(chain.operators, chain.operands[1:], strict=True):
        value = _INFIX[symbol](value, scope.lower(operand))
    return value


def compare(scope: "Scope", chain: Comparison) -> SX:
    pairs = zip(chain.operators, pairwise(chain.operands), strict=True)
    return reduce(ca.logic_and, [_compare_two(scope, symbol, *pair) for symbol, pair in pairs])


def _compare_two(scope: "Scope", symbol: str, left: Node, right: Node) -> SX:
    if symbol in _ORDER:
        a, b = scope.lower(left), scope.lower(right)
        return scope.hold(_ORDER[symbol](a, b), lambda _: a - b)
    equal = _has_label(scope, left, right)
    if equal is None:
        equal = _has_label(scope, right, left)
    if equal is None:
        a, b = scope.lower(left), scope.lower(right)
        equal = scope.hold(a == b, lambda _: a - b)
    return equal if symbol == "==" else 1 - equal


def _has_label(scope: "Scope", name: Node, text: Node) -> SX | None:
    if not isinstance(text, Text) or (column := scope.column(name)) is None:
        return None
    if column.table.kind(column.header) == "date" and date_in(text):
        return None
    return column.has_label(text.value)
