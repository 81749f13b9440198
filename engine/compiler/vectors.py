"""Writes straight-line LLVM IR over vectors of doubles, with Python's operators.

Only numbers and names of our own making enter the text, never anything that a user typed.
"""

import struct
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

Element = Literal["double", "i64", "i1"]


def _operator(name: str) -> Callable[["Vector", "Operand"], "Vector"]:
    """The method that writes an instruction of this name, or its counterpart for doubles."""
    # `contract` allows fused multiply-adds and nothing else: NaN and the order of sums are kept.
    return lambda a, b: a.code.binary(f"f{name} contract" if a.element == "double" else name, a, b)


_divide = _operator("div")


@dataclass(frozen=True, slots=True, eq=False)
class Vector:
    """One value in each lane."""

    code: "Code"
    name: str
    element: Element
    varies: bool
    """Whether it changes from one pass of the kernel's loop to the next."""

    __add__ = __radd__ = _operator("add")
    __sub__ = _operator("sub")
    __mul__ = __rmul__ = _operator("mul")
    __and__ = _operator("and")
    __or__ = _operator("or")
    __xor__ = _operator("xor")
    __lshift__ = _operator("shl")
    __rshift__ = _operator("lshr")

    def __truediv__(self, other: "Operand") -> "Vector":
        return self * _divide(self.like(1), other) if self.code.by_reciprocal else _divide(self, other)

    def __rtruediv__(self, other: float) -> "Vector":
        return self.like(other) / self

    def __neg__(self) -> "Vector":
        return self.code.emit("double", f"fneg {self.typed}", self)

    def __abs__(self) -> "Vector":
        return self.code.intrinsic("fabs", self)

    def __lt__(self, other: "Operand") -> "Vector":
        return self.compare("olt", other)

    def __gt__(self, other: "Operand") -> "Vector":
        return self.compare("ogt", other)

    def compare(self, predicate: str, other: "Operand") -> "Vector":
        instruction = "fcmp" if self.element == "double" else "icmp"
        return self.code.binary(f"{instruction} {predicate}", self, other, "i1")

    def choose(self, if_true: "Operand", if_false: "Operand") -> "Vector":
        a, b = (x if isinstance(x, Vector) else self.code.constant(x) for x in (if_true, if_false))
        return self.code.emit(a.element, f"select {self.typed}, {a.typed}, {b.typed}", self, a, b)

    def reinterpret(self, element: Element) -> "Vector":
        return self.code.emit(element, f"bitcast {self.typed} to {self.code.type(element)}", self)

    def like(self, other: "Operand") -> "Vector":
        return other if isinstance(other, Vector) else self.code.constant(other, self.element)

    @property
    def typed(self) -> str:
        return f"{self.code.type(self.element)} {self.name}"


Operand = Vector | float


class Code:
    """The instructions of one kernel. Whatever does not vary goes to `head`, which runs before the loop."""

    def __init__(self, width: int, by_reciprocal: bool = False) -> None:
        self.width = width
        self.by_reciprocal = by_reciprocal
        """Whether quotients with one divisor share a division, at the cost of their last bit."""
        self.head: list[str] = []
        self.body: list[str] = []
        self.cuts: list[int] = []
        """The places in the body at which a new stage may begin."""
        self.declarations: dict[str, None] = {}
        self._known: dict[str, Vector] = {}
        self.zeroed: dict[Vector, tuple[Vector, Vector]] = {}
        """Each vector that is a value where a condition holds and else 0, with that condition and value."""

    def type(self, element: str) -> str:
        return element if self.width == 1 else f"<{self.width} x {element}>"

    def constant(self, value: float, element: Element = "double") -> Vector:
        text = f"0x{struct.pack('>d', value).hex()}" if element == "double" else str(int(value))
        return Vector(self, text if self.width == 1 else f"splat ({element} {text})", element, False)

    def emit(self, element: Element, instruction: str, *operands: Vector, varies: bool = False) -> Vector:
        """The result of an instruction, which is written only once however often it is asked for."""
        if instruction not in self._known:
            varies = varies or any(operand.varies for operand in operands)
            result = self._known[instruction] = Vector(self, f"%v{len(self._known)}", element, varies)
            (self.body if varies else self.head).append(f"{result.name} = {instruction}")
        return self._known[instruction]

    def cut(self) -> None:
        self.cuts.append(len(self.body))

    def computed(self) -> set[str]:
        """The names of the numbers that took more than a load."""
        return {
            result.name
            for instruction, result in self._known.items()
            if result.element == "double" and not instruction.startswith("load")
        }

    def binary(self, instruction: str, a: Vector, b: Operand, result: Element | None = None) -> Vector:
        b = a.like(b)
        return self.emit(result or a.element, f"{instruction} {a.typed}, {b.name}", a, b)

    def intrinsic(self, name: str, *operands: Vector) -> Vector:
        kind = self.type("double")
        function = f"@llvm.{name}.{self.suffix('f64')}"
        self.declarations[f"declare {kind} {function}({', '.join([kind] * len(operands))})"] = None
        arguments = ", ".join(operand.typed for operand in operands)
        return self.emit("double", f"call {kind} {function}({arguments})", *operands)

    def suffix(self, element: str) -> str:
        return element if self.width == 1 else f"v{self.width}{element}"

    def address(self, base: str, offset: int, varies: bool) -> str:
        """The address `offset` numbers after `base`."""
        return self.emit("i64", f"getelementptr double, ptr {base}, i64 {offset}", varies=varies).name

    def load(self, base: str, position: int, element: Element = "double") -> Vector:
        """The vector at a position of an array of vectors."""
        address = self.address(base, position * self.width, True)
        return self.emit(element, f"load {self.type(element)}, ptr {address}, align 8", varies=True)

    def store(self, value: Vector, base: str, position: int) -> None:
        address = self.address(base, position * self.width, True)
        self.body.append(f"store {value.typed}, ptr {address}, align 8")

    def broadcast(self, scalar: str, element: Element, varies: bool) -> Vector:
        if self.width == 1:
            return Vector(self, scalar, element, varies)
        kind = self.type(element)
        first = self.emit(element, f"insertelement {kind} poison, {element} {scalar}, i32 0", varies=varies)
        everywhere = f"{self.type('i32')} zeroinitializer"
        return self.emit(element, f"shufflevector {first.typed}, {kind} poison, {everywhere}", first)

    def load_shared(self, base: str, position: int, varies: bool = False) -> Vector:
        """One number of an array, in every lane."""
        scalar = self.emit(
            "double", f"load double, ptr {self.address(base, position, varies)}", varies=varies
        )
        return self.broadcast(scalar.name, "double", varies)

    def gather(self, base: str, positions: Vector) -> Vector:
        """For each lane, the number at its own position of an array."""
        addresses = self.emit("i64", f"getelementptr double, ptr {base}, {positions.typed}", positions)
        if self.width == 1:
            return self.emit("double", f"load double, ptr {addresses.name}", addresses)
        doubles, pointers, mask = map(self.type, ("double", "ptr", "i1"))
        function = f"@llvm.masked.gather.{self.suffix('f64')}.{self.suffix('p0')}"
        self.declarations[f"declare {doubles} {function}({pointers}, {mask}, {doubles})"] = None
        arguments = f"{pointers} align 8 {addresses.name}, {mask} splat (i1 1), {doubles} poison"
        return self.emit("double", f"call {doubles} {function}({arguments})", addresses)
