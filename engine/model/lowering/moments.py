"""The time at which an expression is evaluated, and the states at that time."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

import casadi as ca
from casadi import SX

from engine.distributions.special import power
from engine.language.tree import Node
from engine.messages import InputError
from engine.model.accuracy import TIME_ROUNDING
from engine.model.messages import Staying


class Role(Enum):
    """What an argument is to its function, and so where that function can change quickly."""

    EXPONENT = auto()
    """Within a few units of 0, as for `exp`, `tanh` and `inv_logit`."""
    DIVISOR = auto()
    """Wherever it comes near 0."""
    CORNER = auto()
    """At 0 exactly, as for `abs` and the difference of the two sides of a `max`."""
    THRESHOLD = auto()
    """At 0 exactly, for the difference of the two sides of a comparison."""
    POWER = auto()
    """As an exponent, for the log of a power. That of a state needs no watching."""
    PHASE = auto()
    """Everywhere, as for `sin`."""


@dataclass(frozen=True)
class Moment:
    """A given time. The moment inside an integration overrides the methods."""

    time: SX
    state: Callable[[SX], SX]
    """The value of the state at a position, which may differ from row to row."""

    def hold(self, value: SX, distance: Callable[[SX], SX]) -> SX:
        """What to use for a value that changes only by jumping between whole numbers.

        `distance(n)` is a smooth expression that crosses zero where the value passes between n - 1 and n.
        """
        return value

    def watch(self, role: Role, argument: SX) -> None:
        """Notes an argument near whose special values the expression may change quickly."""

    def white_noise(self, call: Node, sd: SX) -> SX:
        """A random factor on a rate. Outside the dynamics it is its mean."""
        return SX(1)

    def time_in(self, states: frozenset[str]) -> SX:
        """The time since a person entered these states. Only a Markov cohort has such a person."""
        raise InputError(Staying.NO_PERSON())

    def nudged(self, x: SX, direction: int) -> SX:
        """x moved up or down by more than rounding, for a test that 0.1 + 0.2 must pass as 0.3 does."""
        return x * (1 + direction * TIME_ROUNDING * ca.sign(x))

    def power(self, base: SX, exponent: SX) -> SX:
        return power(base, exponent)

    def quotient(self, above: SX, below: SX) -> SX:
        return above / below
