"""Arrows between states, as written in flows, transitions and `moved`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from engine.messages import InputError, suggest
from engine.model.messages import Dynamics, Naming

_NEXT = "[next]"
ANY = "*"
"""For an end of an arrow that is counted or treated: `* -> Dead` is every way to die."""

Move = tuple[int | None, int | None]
"""The positions of the state that is left and of the one that is entered; None is the outside."""


def state_position(states: tuple[str, ...], name: str) -> int:
    if name not in states:
        raise InputError(Naming.UNKNOWN_STATE(name=name, hint=suggest(name, states)))
    return states.index(name)


@dataclass(frozen=True)
class Arrow:
    source: str
    target: str
    """Either is empty for the outside."""
    onward: bool = False
    """Whether it leads into the next stratum, as ageing does: `S -> S[next]`."""

    @classmethod
    def parse(cls, text: str) -> "Arrow":
        ends = [end.strip() for end in re.split("->|→", text)]
        if len(ends) != 2 or not any(ends):
            raise InputError(Dynamics.NOT_AN_ARROW(text=text))
        source, target = ends[0], ends[1].removesuffix(_NEXT).strip()
        return cls(source.strip("`"), target.strip("`"), ends[1].endswith(_NEXT))

    def __str__(self) -> str:
        return f"{self.source} -> {self.target}{_NEXT * self.onward}".strip()

    def move(self, states: tuple[str, ...], stratum: int, copies: int) -> Move | None:
        """None where there is no next stratum to move to."""
        if self.onward and copies == 1:
            raise InputError(Dynamics.NO_STRATA())
        source = state_position(states, self.source) * copies + stratum if self.source else None
        target = state_position(states, self.target) * copies + stratum + self.onward if self.target else None
        return None if self.onward and stratum == copies - 1 else (source, target)


def arrows_meant(text: str, known: Sequence[Arrow]) -> list[Arrow]:
    """The one that a text names or, with `*` for an end, all that enter or leave a state. Raises if none."""
    arrow = Arrow.parse(text)

    def fits(each: Arrow) -> bool:
        if ANY not in (arrow.source, arrow.target):
            return each == arrow
        has_ends = arrow.source in (ANY, each.source) and arrow.target in (ANY, each.target)
        return has_ends and each.source != each.target

    if not (found := list(dict.fromkeys(filter(fits, known)))):
        raise InputError(Dynamics.UNKNOWN_ARROW(text=text, hint=suggest(str(arrow), map(str, known))))
    return found
