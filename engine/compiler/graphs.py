"""Small operations on CasADi's scalar graphs."""

from collections.abc import Iterable, Sequence

import casadi as ca
from casadi import SX

_ARITHMETIC = {ca.OP_INPUT, ca.OP_OUTPUT, ca.OP_CONST, ca.OP_NEG, ca.OP_TWICE}
_ARITHMETIC |= {ca.OP_ADD, ca.OP_SUB, ca.OP_MUL, ca.OP_DIV}


def stack(items: Iterable[SX | float]) -> SX:
    """A dense column, which may be empty."""
    given = list(items)
    # Most calls are for one expression, and each call into CasADi takes ten microseconds.
    is_column = len(given) == 1 and isinstance(given[0], SX) and given[0].size2() == 1
    return _dense(given[0] if is_column else ca.vertcat(SX(0, 1), *given))


def _dense(matrix: SX) -> SX:
    return matrix if matrix.is_dense() else ca.densify(matrix)


def function_of(inputs: Sequence[SX], outputs: Sequence[SX]) -> ca.Function:
    dense = [_dense(SX(output)) for output in outputs]
    return ca.Function("f", list(inputs), dense, {"cse": True})


def symbols_in(*expressions: SX) -> set[int]:
    """The `element_hash` of each symbol that these mention, in a condition too."""
    return {symbol.element_hash() for symbol in ca.symvar(stack(expressions))}


def mentions(expression: SX, symbols: Iterable[SX]) -> bool:
    present = symbols_in(expression)
    return bool(present) and any(symbol.element_hash() in present for symbol in symbols)


def split_off(expression: SX, symbols: SX) -> tuple[SX, list[SX], list[SX]]:
    """Replace each largest part that depends on `symbols` alone, so that it can be computed once, ahead.

    Returns the rest of the expression, the new symbols in it, and the part that each stands for.
    """
    rest, names, parts = ca.extract_parametric(expression, symbols, {"extract_trivial": True})
    # CasADi 3.8 writes a part in terms of another's new symbol, if that other is an argument of a call.
    while mentions(stack(parts), names):
        parts = ca.substitute(parts, names, parts)
    return rest, list(names), list(parts)


def is_line_in(expression: SX, symbol: SX) -> bool:
    """Whether it is a + b x in a symbol x. CasADi's own test overlooks steps, whose derivative is 0."""
    others = stack(each for each in ca.symvar(expression) if not ca.is_equal(each, symbol))
    rest = split_off(expression, others)[0] if others.numel() else expression
    function = function_of([stack(ca.symvar(rest))], [rest])
    operations = set(map(function.instruction_id, range(function.n_instructions())))
    return operations <= _ARITHMETIC and bool(ca.is_linear(expression, symbol))


def is_finite(x: SX) -> SX:
    return ca.fabs(x) < ca.inf
