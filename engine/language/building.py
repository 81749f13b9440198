"""Syntax trees that are put together from parts, each of which keeps its place in the project."""

from collections.abc import Sequence

from engine.language.tree import Call, Chain, Name, Node


def joined(operator: str, parts: Sequence[Node]) -> Node:
    return Chain(parts[0].place, tuple(parts), (operator,) * (len(parts) - 1)) if parts[1:] else parts[0]


def called(function: str, arguments: Sequence[Node], named: Sequence[tuple[str, Node]] = ()) -> Node:
    place = arguments[0].place
    return Call(place, Name(place, function), tuple(arguments), tuple(named))
