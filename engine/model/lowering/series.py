"""A table as a function of one number, such as a life table."""

from collections.abc import Callable
from dataclasses import dataclass

import casadi as ca
import numpy as np
from casadi import SX

from engine.arrays import Floats
from engine.compiler.lookup import count_up_to, take
from engine.messages import InputError
from engine.model.messages import Usage

Hold = Callable[[SX, Callable[[SX], SX]], SX]
"""See `Moment.hold`."""


@dataclass(frozen=True)
class Series:
    knots: Floats
    values: Floats
    linear: bool

    @classmethod
    def of(cls, at: Floats, values: Floats, linear: bool) -> "Series":
        complete = np.isfinite(at) & np.isfinite(values)
        knots, values = np.unique([at[complete], values[complete]], axis=1)
        if not knots.size:
            raise InputError(Usage.SERIES_EMPTY())
        if (repeated := knots[1:][np.diff(knots) == 0]).size:
            raise InputError(Usage.SERIES_REPEATS(at=float(repeated[0])))
        return cls(knots, values, linear)

    def at(self, x: SX, hold: Hold) -> SX:
        """Piece 0 lies before the first knot, and piece i begins at the i-th."""
        begins = np.concatenate([self.knots[:1], self.knots])
        piece = hold(self._piece(x), lambda piece: x - take(begins, piece))
        value = take(np.concatenate([self.values[:1], self.values]), piece)
        if not self.linear:
            return value
        slopes = np.concatenate([[0], np.diff(self.values) / np.diff(self.knots), [0]])
        return value + take(slopes, piece) * (x - take(begins, piece))

    def _piece(self, x: SX) -> SX:
        gaps = np.unique(np.diff(self.knots))
        if len(gaps) == 1 and (self.knots % 1 == 0).all():
            return ca.fmin(ca.fmax(ca.floor((x - self.knots[0]) / gaps[0]) + 1, 0), len(self.knots))
        return count_up_to(self.knots, x)
