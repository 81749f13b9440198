"""The stretch of time that a project's data cover."""

import math
import re
from dataclasses import dataclass, replace
from datetime import date, timedelta

import numpy as np

from engine.arrays import Floats
from engine.editing.entries import put
from engine.editing.in_time.messages import Changing
from engine.editing.messages import Edits
from engine.editing.names import fresh_name
from engine.editing.writing import rounded
from engine.language.parser import parse
from engine.messages import InputError
from engine.model.define import define
from engine.model.dynamics.shared import SharedDynamics
from engine.model.lowering.lowerer import Lowerer
from engine.model.stopwatch import BUILDING
from engine.model.targets.observations import lower_target
from engine.model.time_units import DAYS_PER_YEAR, PER_YEAR
from engine.project.project import Project

_ROUNDINGS = 4
"""A knot is rounded to a quarter of the gap between knots, or finer."""
_WEEK = 7
_LOOSE_DATE = re.compile(r"\d{1,4}([-/.])\d{1,2}\1\d{1,4}")
_FEWEST_STEPS, _MOST_STEPS = 4, 60
"""By default. With fewer a walk can hardly bend, and more are slow to fit."""
_WANDERING = 2
"""Over all the data, a walk is likely to make about so many large changes."""


@dataclass(frozen=True)
class TimeSpan:
    first: float
    last: float
    gap: float
    """The usual time from one row to the next."""
    origin: date | None
    year: float | None
    """How many units of time a year holds, if that is known."""

    @classmethod
    def of(cls, project: Project, times: dict[int, str]) -> "TimeSpan":
        """From the first to the last of the targets' `times`, and from the start if one time is all."""
        # In an equation, a column of dates gives the project its origin.
        probe = put(
            project.spec, ("equations", fresh_name(project, "time")), " + ".join(["0", *times.values()])
        )
        with BUILDING:
            definitions = define(replace(project, spec=probe))
            dynamics, read = SharedDynamics(definitions), [np.empty(0)]
            for index, time in times.items():
                if project.spec.targets[index].use != "off":
                    rows = lower_target(definitions, dynamics, index).rows
                    read.append(rows.evaluate(replace(Lowerer(rows), observing=True).fixed(parse(time)))[0])
            start = dynamics.main.fixed_start() if dynamics.main else None
        known = np.unique(np.concatenate(read))
        known = known[np.isfinite(known)]
        if known.size == 1 and start is not None:
            known = np.union1d(known, [start])
        if known.size < 2:
            raise InputError(Changing.NEEDS_TIMES())
        unit = definitions.time_unit
        return cls.over(known, definitions.calendar.origin, PER_YEAR[unit] if unit else None)

    @classmethod
    def over(cls, times: Floats, origin: date | None, year: float | None) -> "TimeSpan":
        """That of some distinct times, in order."""
        return cls(float(times[0]), float(times[-1]), float(np.median(np.diff(times))), origin, year)

    @property
    def length(self) -> float:
        return self.last - self.first

    @property
    def ends(self) -> tuple[str, str]:
        first, last = self.spread(2)
        return first, last

    def spread(self, count: int) -> list[str]:
        """So many even times from the first to the last, as a user would type them, and no finer."""
        times = np.linspace(self.first, self.last, count)
        slack = (times[1] - times[0]) / _ROUNDINGS
        times[1:-1] = times[1:-1].round(-int(np.floor(np.log10(slack))))
        if self.origin and times[1] - times[0] >= 2 and not (self.first % 1 or self.last % 1):
            return [(self.origin + timedelta(days=round(time))).isoformat() for time in times]
        return [rounded(time, 12) for time in times]

    @property
    def walk_step(self) -> float:
        """The time between a walk's knots: whole weeks for weeks of daily data, and else whole rows."""
        is_weekly = self.year == DAYS_PER_YEAR and self.gap <= _WEEK <= self.length / _FEWEST_STEPS
        unit = _WEEK if is_weekly else float(rounded(self.gap, 3))
        rows = math.ceil(self.length / unit / _MOST_STEPS)
        return unit * rows if rows <= _WEEK else float(rounded(unit * rows))

    def step_share(self, every: float) -> float:
        """A usual step of a walk, as a share of a large change."""
        return _WANDERING / math.sqrt(max(self.length / every, 1))


def as_time(text: str) -> str:
    """A typed time. A date such as 9/5/1995 is refused, since it would be read as a division."""
    if _LOOSE_DATE.fullmatch(text) and not re.fullmatch(r"\d{4}-\d\d-\d\d", text):
        raise InputError(Edits.NOT_A_DATE())
    return text
