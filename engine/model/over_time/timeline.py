"""A target's rows as series in time: which column is the time, its spacing, and which rows go together."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta

import numpy as np
from numpy.typing import ArrayLike

from engine.arrays import Floats, Integers
from engine.language.parser import parse
from engine.language.tree import Name, Text
from engine.messages import InputError, Key, Place, Remediable, Remedy
from engine.model.levels import header_of
from engine.model.lowering.dates import EPOCH, date_in, months_later
from engine.model.lowering.rows import Rows
from engine.model.over_time.messages import Future
from engine.model.targets.forms import Distributed, Exact
from engine.model.targets.layout import times_read
from engine.model.targets.lifetime import Lifetime
from engine.model.targets.observations import Observations
from engine.tables.table import Table

_TIME_WORDS = {
    *("t", "time", "date", "hour", "day", "week", "month", "quarter", "year"),
    *("dzień", "tydzień", "miesiąc", "rok", "ngày", "tuần", "tháng", "năm"),
}
_RECENT = 10
"""The spacing is that of the last so many times, since daily reports often turn weekly."""
_MONTHS = {1: (28, 31), 3: (89, 92), 6: (181, 184), 12: (365, 366)}
"""The fewest and the most days in so many calendar months."""


@dataclass(frozen=True)
class RowsInTime:
    table: Table
    column: str
    """The header of the time."""
    rows: Integers
    """The table's rows that the target uses, by series and then by time, with one for each time."""
    series: Integers
    """For each of `rows`, its series."""
    times: Floats
    """For each of `rows`, in the model's time if the column holds dates."""
    keys: tuple[str, ...]
    """The headers that tell the series apart."""
    spacing: float
    months: int
    """The spacing in calendar months, if it is a number of those; else 0."""
    origin: date | None
    """The date that is time 0, if the column holds dates."""

    def time_of(self, text: str, number: Callable[[str, Key], float], key: Key) -> float:
        """A date's time, or what `number` makes of any other text."""
        node = parse(text, key)
        day = date_in(node) if isinstance(node, Text) else None
        return float((day - self.origin).days) if day and self.origin else number(text, key)

    @property
    def lasts(self) -> Integers:
        """The position among `rows` at which each series ends."""
        return np.flatnonzero(np.diff(self.series, append=-1))

    @property
    def labels(self) -> tuple[str, ...]:
        """Each series' name, which is empty if there is only one."""
        if len(self.lasts) == 1:
            return ("",)
        cells = ([self.table.cell(key, row) for key in self.keys] for row in self.rows[self.lasts].tolist())
        return tuple(map(", ".join, cells))

    def later(self, column: str, last: int, steps: Integers) -> Floats:
        """A column of dates so many spacings of whole months after a series' last row."""
        recent = self.table.dates(column)[self.rows[self.series == self.series[last]][-_RECENT:]]
        return np.array([months_later(recent, self.months * step)[-1] for step in steps.tolist()])


def used_columns(observations: Observations) -> list[str]:
    """The headers of the columns that a target's distribution depends on."""
    rows = observations.rows
    headers = (column.header for column in rows.columns_in(*observations.form.arguments).values())
    return [each for each in dict.fromkeys(headers) if rows.table is not None and each in rows.table.columns]


def columns_named(table: Table, text: str | None) -> list[str]:
    names = (node.name for node in parse(text).walk() if isinstance(node, Name)) if text else ()
    return list(filter(None, map(table.find, names)))


def is_series(observations: Observations) -> bool:
    """Whether a target has rows of observations that could go on."""
    form = observations.form
    is_drawn = isinstance(form, Distributed | Exact) and not isinstance(form, Lifetime)
    return is_drawn and form.name != "multinomial" and observations.rows.table is not None


def timeline_of(observations: Observations, name: str, along: str | None) -> RowsInTime:
    """Raises `InputError` unless the target is observed at several times. `along` names their column."""
    rows, table, place = observations.rows, observations.rows.table, Place(("targets", observations.index))
    if table is None or not is_series(observations):
        raise InputError(Future.NOT_OBSERVATIONS(target=name), place)
    column, used = _time_column(observations, table, name, along), np.unique(rows.positions)
    times, origin = values_of(table, column)[used], None
    if table.kind(column) == "date":
        origin = rows.definitions.calendar.origin or EPOCH + timedelta(days=int(np.nanmin(times)))
        times = times - (origin - EPOCH).days
    used, times = used[~np.isnan(times)], times[~np.isnan(times)]
    keys = _keys(observations, name, column, used, times)
    series = _groups([table.labels(key)[0][used] for key in keys], len(used))
    order = np.lexsort((times, series))
    used, series, times = used[order], series[order], times[order]
    is_within = np.diff(series) == 0
    if not is_within.any():
        raise InputError(Future.ONE_TIME_ONLY(target=name), place)
    gaps, ends = np.diff(times)[is_within], times[1:][is_within]
    recent = gaps[ends >= np.unique(ends)[-_RECENT:][0]]
    spacing = _spacing(rows, gaps, recent)
    fitting = (count for count, (least, most) in _MONTHS.items() if least <= spacing <= most)
    is_by_months = table.kind(column) == "date" and not (spacing == 28 and (recent % 28 == 0).all())
    is_by_months &= bool(np.ptp(recent) > 0 or spacing in (31, 365))
    return RowsInTime(
        table, column, used, series, times, keys, spacing, next(fitting, 0) * is_by_months, origin
    )


def _spacing(rows: Rows, gaps: Floats, recent: Floats) -> float:
    """The period that each row counts; else the step of a grid with rows missing; else the usual gap."""
    lengths = [rows.evaluate(end - begin)[0] for begin, end, _ in rows.periods[:1]]
    steps = recent / recent.min()
    if lengths and np.allclose(lengths[0], lengths[0][0]) and np.isclose(gaps, lengths[0][0]).any():
        spacing = lengths[0][0]
    elif np.allclose(steps, steps.round()) and (steps < 1.5).sum() > 1:
        spacing = recent.min()
    else:
        spacing = np.sort(recent)[(len(recent) - 1) // 2]
    return float(f"{spacing:.12g}")


def values_of(table: Table, column: str) -> Floats:
    return table.dates(column) if table.kind(column) == "date" else table.rough_numbers(column)


def _time_column(observations: Observations, table: Table, name: str, along: str | None) -> str:
    """The column at which the model is read; else the one of dates, or the one that is named like a time."""
    rows, used = observations.rows, used_columns(observations)
    read = times_read(rows, *observations.form.arguments) or rows.moments
    timing = [each.header for each in rows.columns_in(*read).values() if each.header in used] if read else []
    timing = [each for each in dict.fromkeys(timing) if table.kind(each) != "text"]
    if along and table.find(along):
        return header_of(table, along)
    if timing:
        # Of a period's two ends, the later.
        return max(timing, key=lambda header: np.nanmean(values_of(table, header)[rows.positions]))
    observed = columns_named(table, observations.label)
    others = [each for each in table.columns if each not in observed and table.kind(each) != "text"]
    for headers in (used, others):
        dated = [each for each in others if table.kind(each) == "date" and each in headers]
        named = [each for each in others if is_time_word(each) and each in headers]
        for found in (dated, [each for each in named if _keeps_time(table, each, others)]):
            if len(found) == 1:
                return found[0]
    choices = [each for each in used if each in others] or others
    remedies = (Remedy(Future.TIME_IS(column=each), {("forecast", "along"): each}) for each in choices[:6])
    raise Remediable(Future.NO_TIME_COLUMN(target=name), Place(("forecast", "along")), *remedies)


def is_time_word(header: str) -> bool:
    """Whether a header, such as `onset_date` or `Week`, has a word for a time."""
    return any(word.removesuffix("s") in _TIME_WORDS for word in re.split(r"[\W_]+", header.casefold()))


def _keeps_time(table: Table, header: str, others: list[str]) -> bool:
    """Whether a column rises with any dates beside it, as a day's number does and a month of the year not."""
    dates = [table.dates(each) for each in others if table.kind(each) == "date"]
    return not any((np.diff(values_of(table, header)[np.argsort(each)]) < 0).any() for each in dates)


def _keys(
    observations: Observations, name: str, column: str, used: Integers, times: Floats
) -> tuple[str, ...]:
    """A row's trajectory, stratum and `by`, and the further columns that tell rows of one time apart."""
    definitions, table, by = observations.rows.definitions, observations.rows.table, observations.entry.by
    assert table is not None
    own = [levels.column for levels in (definitions.trajectories, definitions.strata) if levels]
    keys = list(dict.fromkeys(filter(None, map(table.find, [*own, *filter(None, [by])]))))

    def count(*headers: str, timed: bool = True) -> int:
        codes = [table.labels(header)[0][used] for header in (*keys, *headers)]
        return int(_groups([times * timed, *codes], len(used)).max()) + 1

    observed = columns_named(table, observations.label)
    while (distinct := count()) < len(used):
        merits = {}
        for header in (each for each in table.columns if each not in (column, *observed)):
            with suppress(InputError):
                if (finer := count(header)) > distinct and 2 * (
                    series := count(header, timed=False)
                ) <= finer:
                    merits[header] = (series / finer, -finer, table.kind(header) != "text")
        if not merits:
            raise observations.node.error(Future.SEVERAL_AT_ONE_TIME(target=name, column=column))
        keys.append(min(merits, key=merits.__getitem__))
        if is_time_word(keys[-1]):
            raise observations.node.error(Future.TIME_RESTARTS(column=column, other=keys[-1]))
    return tuple(keys)


def _groups(columns: Sequence[ArrayLike], count: int) -> Integers:
    """For each row, the number of its combination of these columns' values."""
    return np.unique(np.array([np.zeros(count), *columns]), axis=1, return_inverse=True)[1].ravel()
