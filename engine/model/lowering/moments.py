"""The time at which an expression is evaluated, and the states at that time."""

from collections.abc import Callable
from dataclasses import dataclass

from casadi import SX


@dataclass(frozen=True)
class Moment:
    """A given time. The moment inside an integration overrides `hold` and `note_kink`."""

    time: SX
    state: Callable[[SX], SX]
    """The value of the state at a position, which may differ from row to row."""

    def hold(self, value: SX, distance: Callable[[SX], SX]) -> SX:
        """What to use for a value that changes only by jumping between whole numbers.

        `distance(n)` is a smooth expression that crosses zero where the value passes between n - 1 and n.
        """
        return value

    def note_kink(self, distance: SX) -> None:
        """Something continuous has a corner where `distance` is zero."""
