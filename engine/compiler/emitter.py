"""Walks a CasADi function's instructions and writes each as vector code."""

from collections.abc import Callable, Iterator
from functools import cache

import casadi as ca

from engine.compiler import branches, elementary
from engine.compiler.lookup import ROUGH_LOG, table_of
from engine.compiler.vectors import Code, Vector
from engine.halting import check_cancellation
from engine.messages import Catalogue, InputError

MOST_INSTRUCTIONS = 1_000_000
"""A longer function is refused, since it would take too long to compile."""


class Compiling(Catalogue):
    TOO_LARGE = (
        "This model, with the derivatives that the method needs, comes to {count:,} operations; the limit is "
        "{limit:,}. Use fewer states or strata, or a method without derivatives, such as imis."
    )


_ON_NUMBERS: dict[int, Callable[..., Vector]] = {
    ca.OP_ASSIGN: lambda a: a,
    ca.OP_ADD: lambda a, b: a + b,
    ca.OP_SUB: lambda a, b: a - b,
    ca.OP_MUL: lambda a, b: a * b,
    ca.OP_DIV: lambda a, b: a / b,
    ca.OP_NEG: lambda a: -a,
    ca.OP_INV: lambda a: 1 / a,
    ca.OP_SQ: lambda a: a * a,
    ca.OP_TWICE: lambda a: a + a,
    ca.OP_SQRT: lambda a: a.code.intrinsic("sqrt", a),
    ca.OP_FABS: abs,
    ca.OP_SIGN: lambda a: (a > 0).choose(1, (a < 0).choose(-1, a)),
    ca.OP_COPYSIGN: elementary.copy_sign,
    ca.OP_FMIN: lambda a, b: ((a < b) | b.compare("uno", b)).choose(a, b),
    ca.OP_FMAX: lambda a, b: ((a > b) | b.compare("uno", b)).choose(a, b),
    ca.OP_FLOOR: elementary.floor,
    ca.OP_CEIL: lambda a: -elementary.floor(-a),
    ca.OP_LT: lambda a, b: a < b,
    ca.OP_LE: lambda a, b: a.compare("ole", b),
    ca.OP_EQ: lambda a, b: a.compare("oeq", b),
    ca.OP_NE: lambda a, b: a.compare("une", b),
}

_ELEMENTARY: dict[int, Callable[..., Vector]] = {
    ca.OP_EXP: elementary.exp,
    ca.OP_EXPM1: elementary.expm1,
    ca.OP_LOG: elementary.log,
    ca.OP_LOG1P: elementary.log1p,
    ca.OP_POW: elementary.power,
    ca.OP_CONSTPOW: elementary.power,
    ca.OP_SIN: elementary.sin,
    ca.OP_COS: elementary.cos,
    ca.OP_TAN: elementary.tan,
    ca.OP_ATAN: elementary.atan,
    ca.OP_TANH: elementary.tanh,
}


def _number(value: Vector) -> Vector:
    return value.choose(1, 0) if value.element == "i1" else value


def _truth(value: Vector) -> Vector:
    return value if value.element == "i1" else value.compare("une", 0)


def emit(
    code: Code, function: ca.Function, read: Callable[[int, int], Vector]
) -> Iterator[tuple[int, int, Vector]]:
    """Yields (output, position, value) as each is ready. `read(input, position)` supplies the inputs."""
    if function.n_instructions() > MOST_INSTRUCTIONS:
        raise InputError(Compiling.TOO_LARGE(count=function.n_instructions(), limit=MOST_INSTRUCTIONS))
    work: dict[int, Vector] = {}
    operations, nodes = _Operations(), cache(function.instructions_sx)
    tables: dict[int, tuple[str, int]] = {}
    for step in range(function.n_instructions()):
        check_cancellation()
        operation = function.instruction_id(step)
        sources, targets = function.instruction_input(step), function.instruction_output(step)
        if operation == ca.OP_OUTPUT:
            yield targets[0], targets[1], _number(work[sources[0]])
        elif operation == ca.OP_INPUT:
            work[targets[0]] = read(*sources)
        elif operation == ca.OP_CONST:
            work[targets[0]] = code.constant(function.instruction_constant(step))
        elif operation == ca.OP_CALL:
            arguments = [work[source] for source in sources]
            work[targets[0]] = _call(nodes()[step].which_function(), arguments, tables)
        else:
            work[targets[0]] = operations.apply(operation, [work[source] for source in sources])


class _Operations:
    """Emits operations. CasADi writes a choice as a sum of two zeroed values, which becomes one select."""

    def __init__(self) -> None:
        self._opposites: dict[Vector, Vector] = {}

    def apply(self, operation: int, operands: list[Vector]) -> Vector:
        if operation == ca.OP_IF_ELSE_ZERO:
            condition, value = _truth(operands[0]), _number(operands[1])
            result = condition.choose(value, 0)
            result.code.zeroed[result] = condition, value
            return result
        if operation == ca.OP_ADD and all(operand in operand.code.zeroed for operand in operands):
            (condition, a), (other, b) = (operand.code.zeroed[operand] for operand in operands)
            if self._opposites.get(condition) is other:
                return condition.choose(a, b)
        if operation == ca.OP_NOT:
            condition = _truth(operands[0])
            opposite = self._opposites[condition] = condition ^ 1
            self._opposites[opposite] = condition
            return opposite
        if operation in (ca.OP_AND, ca.OP_OR):
            a, b = map(_truth, operands)
            return a & b if operation == ca.OP_AND else a | b
        if operation in _ELEMENTARY:
            return _in_own_stage(_ELEMENTARY[operation], [*map(_number, operands)])
        return _ON_NUMBERS[operation](*map(_number, operands))


def _in_own_stage(function: Callable[..., Vector], operands: list[Vector]) -> Vector:
    code = operands[0].code
    if not any(operand.varies for operand in operands):
        return function(*operands)
    code.cut()
    result = function(*operands)
    code.cut()
    return result


def _call(called: ca.Function, arguments: list[Vector], tables: dict[int, tuple[str, int]]) -> Vector:
    """Emits a function of `branches` or `lookup`. `tables` keeps the name and length of each table."""
    if called.name().startswith(branches.RARELY):

        def body(code: Code, given: list[Vector]) -> Vector:
            return next(emit(code, called, lambda _, position: given[position - 1]))[2]

        return branches.emit_rarely(called.name(), _truth(arguments[0]), [*map(_number, arguments[1:])], body)
    if called.name() == branches.INVERSION:
        return branches.emit_inversion(*map(_number, arguments))
    argument = _number(arguments[0])
    if called.name() == ROUGH_LOG:
        return elementary.rough_log(argument)
    code = argument.code
    if hash(called) not in tables:
        table, name = table_of(called), f"@table{len(tables)}"
        numbers = ", ".join(Code(1).constant(value).typed for value in table)
        code.declarations[f"{name} = private constant [{len(table)} x double] [{numbers}]"] = None
        tables[hash(called)] = name, len(table)
    name, length = tables[hash(called)]
    # Written so that NaN becomes 0: no position reads outside the table.
    position = (argument > 0).choose(argument, 0)
    position = (position < length - 1).choose(position, length - 1)
    return code.gather(name, elementary.whole_number(position))
