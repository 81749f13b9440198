"""Limits where something is 0, as for `1 / (1 + (ec / dose)^n)` or `inv_logit(b * log(dose))` at no dose.

Arithmetic with infinity gives such a value rightly, but its derivatives come out as 0 times infinity. So from
a division by, or a log of, something that can be 0, each operation is guarded: wherever an infinity takes
part, the result is a constant. Other expressions are left as they are, and cost nothing.
"""

import math
from collections.abc import Callable
from functools import reduce

import casadi as ca
from casadi import SX, if_else

from engine.distributions import special

Operation = Callable[..., SX]
HasZero = Callable[[SX], bool]
"""Says whether an expression is of the data alone, and is 0 in some row."""

_FACTORS = {ca.OP_MUL: (0, 1), ca.OP_DIV: (0,), ca.OP_NEG: (0,), ca.OP_SQ: (0,), ca.OP_TWICE: (0,)}
"""Which operands make each operation 0 when they are."""
_DEEPEST_FACTOR = 8
"""How deep in a product a zero is looked for. Deeper finds more, and is slower to lower."""


class Singularities:
    """What is known of the expressions over one set of rows. Each is kept, so that its hash stays its own."""

    def __init__(self) -> None:
        self._infinite: dict[int, SX] = {}
        self._logs: dict[int, list[SX]] = {}
        self._powers: dict[int, tuple[SX, SX]] = {}

    def passed_on(self, operation: Operation, *operands: SX) -> SX:
        """Applies an operation whose derivatives are finite whatever its operands, such as a sum."""
        result = operation(*operands)
        return self._noted(result) if any(map(self._may_be_infinite, operands)) else result

    def guarded(self, operation: Operation, *operands: SX) -> SX:
        """Applies an operation, with no derivative wherever an operand is infinite."""
        infinite = [ca.fabs(each) == math.inf for each in operands if self._may_be_infinite(each)]
        if not infinite:
            return operation(*operands)
        return self._limit(reduce(ca.logic_or, infinite), operation, *operands)

    def log(self, has_zero: HasZero, x: SX) -> SX:
        if not (zeros := self._zeros(has_zero, x)):
            return self.guarded(special.log, x)
        rest, exponent = special.split_exponent(x)
        result = self._noted(if_else(rest == 0, -math.inf, ca.log(if_else(rest == 0, 1, rest))) + exponent)
        self._logs[result.element_hash()] = zeros
        return result

    def product(self, has_zero: HasZero, a: SX, b: SX) -> SX:
        result = self.guarded(ca.times, a, b)
        for logged, other in ((a, b), (b, a)):
            for zero in self._logs.get(logged.element_hash(), ()):
                if any(ca.is_equal(zero, each) for each in self._zeros(has_zero, other)):
                    return if_else(zero == 0, 0, result)  # x log(x) tends to 0.
        return result

    def quotient(self, has_zero: HasZero, divide: Operation, above: SX, below: SX) -> SX:
        # A share, such as I / N, is 0 / 0 if anything and never infinite.
        is_share = _moves(above) and _moves(below)
        if is_share or not (zeros := self._zeros(has_zero, below)):
            return (
                self.guarded(divide, above, below) if self._may_be_infinite(above) else divide(above, below)
            )
        for zero in zeros:
            if zero.is_symbolic() and ca.substitute(above, zero, SX(0)).is_zero():
                # L'Hôpital's rule, as for (1 - exp(-k x)) / x.
                slopes = [ca.densify(ca.jacobian(each, zero)) for each in (above, below)]
                return if_else(zero == 0, slopes[0], above) / if_else(zero == 0, slopes[1], below)
        return self._limit(below == 0, divide, above, below)

    def power(self, has_zero: HasZero, raised: Operation, base: SX, exponent: SX) -> SX:
        result = self.guarded(raised, base, exponent)
        is_negative = exponent.is_constant() and float(exponent) < 0
        # An estimated power of data may be of either sign. That of a state has a minus if it is negative.
        may_be_negative = exponent.is_op(ca.OP_NEG) or not (exponent.is_constant() or _moves(base))
        if (is_negative or may_be_negative) and self._zeros(has_zero, base):
            result = self._limit(base == 0, raised, base, exponent) if is_negative else self._noted(result)
        self._powers[result.element_hash()] = result, base
        return result

    def _limit(self, is_singular: SX, operation: Operation, *operands: SX) -> SX:
        """The operation, with no derivative where it is singular.

        A limit is 0, 1 or infinite, and `floor` leaves those as they are but has no derivative.
        """
        harmless = [each if each.is_constant() else if_else(is_singular, 1, each) for each in operands]
        return self._noted(if_else(is_singular, ca.floor(operation(*operands)), operation(*harmless)))

    def _noted(self, value: SX) -> SX:
        if not value.is_symbolic():
            self._infinite[value.element_hash()] = value
        return value

    def _may_be_infinite(self, value: SX) -> bool:
        return bool(self._infinite) and value.element_hash() in self._infinite

    def _zeros(self, has_zero: HasZero, x: SX, depth: int = _DEEPEST_FACTOR) -> list[SX]:
        """The factors of x that can be exactly 0: data that are so in some row, the time, and states."""
        if x.is_constant():
            return [x] if x.is_zero() else []
        if x.element_hash() in self._powers and depth:
            return self._zeros(has_zero, self._powers[x.element_hash()][1], depth - 1)
        if x.op() in _FACTORS and depth:
            return [zero for i in _FACTORS[x.op()] for zero in self._zeros(has_zero, x.dep(i), depth - 1)]
        if _moves(x):
            return [x] if x.is_symbolic() else []
        return [x] if (x.is_symbolic() or x.is_op(ca.OP_SUB)) and has_zero(x) else []


def _moves(x: SX) -> bool:
    """Whether it names the time or a state, inside the dynamics or through a reading."""
    return any(symbol.name() in ("t", "time_in", "state", "reading", "output") for symbol in ca.symvar(x))
