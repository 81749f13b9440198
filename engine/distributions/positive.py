"""What the families of positive values share: their behaviour at and below zero."""

import math
from abc import abstractmethod
from typing import Any, ClassVar

from casadi import SX, if_else

from engine.distributions.distribution import Distribution
from engine.distributions.tails import Tails, beyond_ends


def log_power_at_zero(shape: SX) -> SX:
    """The log of x^(shape - 1) at x = 0."""
    return if_else(shape > 1, -math.inf, if_else(shape < 1, math.inf, 0))


class Positive(Distribution):
    must_be_named = True
    any_sign: ClassVar[tuple[str, ...]] = ()
    """The arguments that need not be positive."""

    def log_density(self, x: SX, *arguments: SX) -> SX:
        at_zero = if_else(self._valid(*arguments), self._log_density_at_zero(*arguments), math.nan)
        inside = self._log_density_inside(if_else(x <= 0, 1, x), *arguments)
        return if_else(x <= 0, if_else(x < 0, -math.inf, at_zero), inside)

    def support(self, *arguments: float) -> tuple[float, float]:
        return 0, math.inf

    def _valid(self, *arguments: Any) -> Any:
        lowest = (-math.inf if name in self.any_sign else 0 for name in self.arguments)
        first, *rest = (value > bound for value, bound in zip(arguments, lowest, strict=True))
        return math.prod(rest, start=first)

    def _tails(self, x: SX, *arguments: SX) -> Tails:
        below, above = x <= 0, x == math.inf
        return beyond_ends(below, above, self._tails_inside(if_else(below + above, 1, x), *arguments))

    @abstractmethod
    def _log_density_inside(self, x: SX, *arguments: SX) -> SX: ...

    @abstractmethod
    def _log_density_at_zero(self, *arguments: SX) -> SX: ...

    @abstractmethod
    def _tails_inside(self, x: SX, *arguments: SX) -> Tails: ...
