"""Syntax trees. Two trees are equal when they say the same thing, wherever they were typed."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace

from engine.messages import InputError, Message, Place


@dataclass(frozen=True)
class Node:
    place: Place = field(compare=False, repr=False)

    @property
    def children(self) -> tuple["Node", ...]:
        match self:
            case Chain():
                return self.operands
            case Call():
                return (self.function, *self.positional, *(value for _, value in self.named))
            case Index():
                return (self.target, self.level)
            case Prefix():
                return (self.operand,)
        return ()

    @property
    def span(self) -> tuple[int, int]:
        """Where it starts and ends in the typed text, without any brackets around it."""
        return self.place.span or (0, len(self.place.expression))

    @property
    def text(self) -> str:
        """As it was typed."""
        return self.place.expression[slice(*self.span)]

    def with_parts(self, change: Callable[["Node"], "Node"]) -> "Node":
        """This node with each of its operands or arguments changed."""
        match self:
            case Chain():
                return replace(self, operands=tuple(map(change, self.operands)))
            case Call():
                named = tuple((name, change(value)) for name, value in self.named)
                return replace(self, positional=tuple(map(change, self.positional)), named=named)
            case Prefix():
                return replace(self, operand=change(self.operand))
        return self

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def error(self, message: Message) -> InputError:
        return InputError(message, self.place)


@dataclass(frozen=True)
class Number(Node):
    value: float


@dataclass(frozen=True)
class Text(Node):
    value: str


@dataclass(frozen=True)
class Name(Node):
    name: str


@dataclass(frozen=True)
class Index(Node):
    """`z[school]`."""

    target: Name
    level: Node


@dataclass(frozen=True)
class Call(Node):
    function: Name
    positional: tuple[Node, ...]
    named: tuple[tuple[str, Node], ...]


@dataclass(frozen=True)
class Prefix(Node):
    operator: str
    operand: Node


@dataclass(frozen=True)
class Chain(Node):
    """Operands with operators of one precedence between them. A long sum is thus wide, not deep."""

    operands: tuple[Node, ...]
    operators: tuple[str, ...]


@dataclass(frozen=True)
class Comparison(Chain):
    """`a < b`; and `a < b <= c`, which holds if both comparisons do."""
