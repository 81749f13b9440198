"""What a target of times to an event holds besides its family: a cured fraction, a background, covariates."""

import casadi as ca
import numpy as np
from casadi import SX

from engine.arrays import Floats, Integers
from engine.messages import Catalogue, InputError, Place
from engine.model.stopwatch import BUILDING
from engine.model.targets.lifetime import Lifetime

_MOST_PATTERNS = 2000
"""More people than this with backgrounds of their own are represented by so many, evenly spaced."""
_STEPS = 2000
"""A background hazard is integrated over so many steps, by the midpoint rule."""


class Competing(Catalogue):
    ESTIMATED_BACKGROUND = (
        "The background hazard depends on a parameter. It must be known, as from a life table."
    )
    NO_FLOOR = "No row of this group has all the values that the least hazard needs."


class OtherRisks:
    def __init__(self, form: Lifetime, index: int) -> None:
        self._form, self._index = form, index
        self.has_cure, self.has_background = not form.arguments[-1].is_zero(), not form.background.is_zero()
        self.has_floor = not form.floor.is_zero()

    def known_cure(self) -> Floats | None:
        """Each row's cured fraction; None if it is estimated."""
        rows, cured = self._form.rows, self._form.arguments[-1]
        with BUILDING:
            return rows.evaluate(cured)[0] if rows.is_fixed(cured) else None

    def covariates(self) -> dict[str, Floats]:
        """The columns that the family's arguments and an estimated cured fraction depend on."""
        with BUILDING:
            arguments = self._form.arguments[: None if self.known_cure() is None else -1]
            columns = self._form.rows.columns_in(*arguments).values()
        return {column.header: column.values for column in columns if column.header}

    def background_at(self, rows: Integers, times: Floats) -> Floats:
        """The hazard from other causes of each of these rows, at its own time."""
        return self._at(self._form.background, rows, times)

    def expected_survival(
        self, rows: Integers, horizon: float, of_floor: bool = False
    ) -> tuple[Floats, Floats]:
        """Times up to the horizon, and the share of these rows that the background or floor leaves alive."""
        times, hazard = (
            np.linspace(0, horizon, _STEPS + 1),
            self._form.floor if of_floor else self._form.background,
        )
        with BUILDING:
            rows = rows[self._form.rows.complete([hazard])[rows]]
            if not rows.size:
                raise InputError(Competing.NO_FLOOR(), Place(("targets", self._index, "floor")))
            chosen, shares = self._form.representatives(rows, _MOST_PATTERNS, hazard)
        middles = np.tile((times[1:] + times[:-1]) / 2, len(chosen))
        hazards = self._at(hazard, np.repeat(chosen, _STEPS), middles).reshape(len(chosen), _STEPS)
        return times, np.append(1.0, shares @ np.exp(-np.cumsum(hazards, axis=1) * horizon / _STEPS))

    def _at(self, hazard: SX, rows: Integers, times: Floats) -> Floats:
        form = self._form
        with BUILDING:
            if not form.rows.is_fixed(hazard):
                place = Place(("targets", self._index, "background"))
                raise InputError(Competing.ESTIMATED_BACKGROUND(), place)
            taken = form.rows.take(rows)
            clock = taken.add(times)
            taken.check_series(clock)
            return np.asarray(taken.evaluate(ca.substitute(hazard, form.time, clock))[0])
