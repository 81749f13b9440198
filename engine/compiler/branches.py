"""What straight-line vector code cannot do: skip work that no lane needs, and loop until every lane is done.

Each is an opaque call in a graph, and `emitter` writes it with the functions below.
"""

from collections.abc import Callable, Sequence
from functools import cache

import casadi as ca
from casadi import SX

from engine.compiler.graphs import stack
from engine.compiler.vectors import Code, Vector

RARELY, INVERSION = "rarely", "inversion"

MOST_TERMS = 256
"""An inversion ends here, where a count with a mean of 140 has a tail of less than 1e-18."""
_UNROLLED = 4
"""Terms between two tests of whether any lane is still searching."""


def rarely(needed: SX, function: Callable[..., SX], *arguments: SX) -> SX:
    """`function(*arguments)` in the lanes where it is `needed`, and anything in the others."""
    return SX(_opaque(function, len(arguments))(stack([needed, *arguments])))


@cache
def _opaque(function: Callable[..., SX], count: int) -> ca.Function:
    given = SX.sym("given", 1 + count)
    value = function(*ca.vertsplit(given)[1:])
    return ca.Function(RARELY + function.__name__, [given], [value], {"never_inline": True, "cse": True})


def inversion(u: SX, first: SX, above: SX, less: SX) -> SX:
    """The quantile at u of a count with P(0) = first and P(k) / P(k - 1) = above / k - less."""
    return SX(_inversion()(stack([u, first, above, less])))


@cache
def _inversion() -> ca.Function:
    given = SX.sym("given", 4)
    left, term, above, less = ca.vertsplit(given)
    count = SX(0)
    for k in range(1, MOST_TERMS + 1):
        left -= term
        count += left > 0
        term *= above * (1 / k) - less
    return ca.Function(INVERSION, [given], [count], {"never_inline": True})


def in_any_lane(condition: Vector) -> str:
    """The name of one truth: whether the condition holds in some lane."""
    code = condition.code
    if code.width == 1:
        return condition.name
    bits = code.emit("i1", f"bitcast {condition.typed} to i{code.width}", varies=True)
    return code.emit("i1", f"icmp ne i{code.width} {bits.name}, 0", varies=True).name


def emit_rarely(
    name: str, needed: Vector, arguments: Sequence[Vector], body: Callable[[Code, list[Vector]], Vector]
) -> Vector:
    """Writes a function, once for the kernel, and a call of it that is made only if some lane needs it."""
    code, kind = needed.code, needed.code.type("double")
    if not any(line.startswith(f"define private {kind} @{name}(") for line in code.declarations):
        inner = Code(code.width)
        inner.declarations = code.declarations
        given = [Vector(inner, f"%given{place}", "double", True) for place in range(len(arguments))]
        result = body(inner, given)
        header = f"define private {kind} @{name}({', '.join(each.typed for each in given)}) nounwind cold {{"
        code.declarations["\n".join([header, *inner.head, *inner.body, f"ret {result.typed}", "}"])] = None
    test, label = in_any_lane(needed), f"rare{len(code.body)}"
    code.body += [
        f"br i1 {test}, label %{label}.needed, label %{label}.skipped",
        f"{label}.needed:",
        f"%{label}.value = call {kind} @{name}({', '.join(each.typed for each in arguments)})",
        f"br label %{label}.joined",
        f"{label}.skipped:",
        f"br label %{label}.joined",
        f"{label}.joined:",
    ]
    choice = f"phi {kind} [%{label}.value, %{label}.needed], [zeroinitializer, %{label}.skipped]"
    return code.emit("double", choice, varies=True)


def emit_inversion(u: Vector, first: Vector, above: Vector, less: Vector) -> Vector:
    """Writes the loop of `inversion`. All lanes are at the same k, so that 1 / k comes from a table."""
    code, start = u.code, u - first
    numbers = ", ".join(Code(1).constant(1 / k).typed for k in range(1, MOST_TERMS + 1))
    code.declarations[f"@reciprocals = private constant [{MOST_TERMS} x double] [{numbers}]"] = None
    label = f"search{len(code.body)}"
    left, term, count = (Vector(code, f"%{label}.{name}", "double", True) for name in ("u", "term", "count"))
    carried = [(left, start), (term, first), (count, u.like(0))]
    code.body += [f"br label %{label}.before", f"{label}.before:", f"br label %{label}", f"{label}:"]
    top = len(code.body)
    base = code.emit("i64", f"getelementptr double, ptr @reciprocals, i64 %{label}.k", varies=True)
    for place in range(_UNROLLED):
        scalar = code.emit("double", f"load double, ptr {code.address(base.name, place, True)}", varies=True)
        count = (left > 0).choose(count + 1, count)
        term = term * (above * code.broadcast(scalar.name, "double", True) - less)
        left = left - term
    searching = in_any_lane(left > 0)
    code.body[top:top] = [
        f"%{label}.k = phi i64 [0, %{label}.before], [%{label}.next, %{label}]",
        *(
            f"{own.name} = phi {code.type('double')} [{old.name}, %{label}.before], [{new.name}, %{label}]"
            for (own, old), new in zip(carried, (left, term, count), strict=True)
        ),
    ]
    code.body += [
        f"%{label}.next = add i64 %{label}.k, {_UNROLLED}",
        f"%{label}.within = icmp ult i64 %{label}.next, {MOST_TERMS}",
        f"%{label}.again = and i1 {searching}, %{label}.within",
        f"br i1 %{label}.again, label %{label}, label %{label}.after",
        f"{label}.after:",
    ]
    return count
