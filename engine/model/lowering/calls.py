"""Matching a call's arguments to their names."""

from engine.language.spans import arguments
from engine.language.tree import Call, Node, Text
from engine.messages import Message
from engine.model.messages import Usage


def arguments_of(call: Call, *required: str, optional: tuple[str, ...] = ()) -> dict[str, Node]:
    """The arguments by name. Required ones may be given by position, and optional ones only by name."""
    given = arguments(call, required)
    if given is None or not set(required) <= set(given) <= {*required, *optional}:
        written = [*required, *(f"[{name} = …]" for name in optional)]
        raise wrong_call(call, ", ".join(written))
    return given


def wrong_call(call: Call, usage: str) -> Exception:
    return call.error(Usage.WRONG_CALL(usage=f"{call.function.name}({usage})"))


def choice_in(node: Node | None, choices: tuple[str, ...], complaint: Message) -> str:
    """A word in quotes; the first of the choices if none is given."""
    if node is None:
        return choices[0]
    if not (isinstance(node, Text) and node.value in choices):
        raise node.error(complaint)
    return node.value
