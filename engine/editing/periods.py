"""The period that each of a table's new counts covers, as far as its times show it."""

from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from engine.arrays import Booleans, Floats
from engine.editing.outputs import Stamp
from engine.editing.tables.columns import values
from engine.editing.writing import rounded
from engine.messages import InputError
from engine.model.lowering.dates import months_later
from engine.model.targets.sequence import PERIOD_SLACK
from engine.tables.table import Table

_YEARS = range(1800, 2200)


@dataclass(frozen=True)
class Spacing:
    gap: float = 1
    """The commonest step from one time to the next."""
    months: int = 0
    """The same in calendar months, if the dates are whole months apart."""
    is_even: bool = True
    stamp: Stamp | None = "end"
    """Which end of its period a time is, if the cells settle that."""

    @classmethod
    def of(cls, table: Table, time: str | None, rows: Booleans | None = None) -> "Spacing":
        """That of a column's times in these rows. With no column, or no readable one, they are 1, 2, 3…"""
        with suppress(InputError):
            times = values(table, time)[slice(None) if rows is None else rows] if time else np.empty(0)
            if time and (times := np.unique(times[~np.isnan(times)])).size > 1:
                return _spacing(times, table.parts[time].settled().type if table.kind(time) == "date" else "")
        return cls()

    @property
    def period(self) -> str:
        return f"calendar_months({self.months})" if self.months else rounded(self.gap, 12)

    def before(self, times: Floats) -> Floats:
        return months_later(times, -self.months) if self.months else times - self.gap


def _spacing(times: Floats, date_type: str | None) -> Spacing:
    gaps = np.diff(times).round(9)
    gap = _commonest(gaps)
    months = times.astype("datetime64[D]").astype("datetime64[M]") if date_type != "" else None
    if months is not None and (steps := np.diff(months).astype(int)).all():
        since_first = np.floor(times) - months.astype("datetime64[D]").astype(float)
        until_next = (months + 1).astype("datetime64[D]").astype(float) - np.floor(times)
        stamp: Stamp | None = "end" if (until_next == 1).all() else None if since_first.any() else "start"
        if stamp or not np.ptp(since_first):
            return Spacing(gap, int(_commonest(steps)), not np.ptp(steps), stamp)
    is_even = bool((abs(gaps - gap) <= PERIOD_SLACK * gap).all())
    are_years = date_type == "" and np.isin(times, _YEARS).all() and gap == 1
    if date_type in ("week", "epi_week") or are_years:
        return Spacing(gap, 0, is_even, "start")
    # Days, or weeks 1, 2, 3, name their periods, and which end they stand for only shifts the clock.
    return Spacing(gap, 0, is_even, "end" if gap == 1 else None)


def _commonest(steps: Floats) -> float:
    distinct, counts = np.unique(steps, return_counts=True)
    return float(distinct[counts.argmax()])
