"""A target on the rows that would follow its data, at the data's own spacing."""

from collections.abc import Mapping
from datetime import timedelta

import numpy as np
import pandas as pd

from engine.arrays import Booleans, Floats, Integers
from engine.compiler.graphs import mentions
from engine.language.tree import Call
from engine.messages import InputError, Place, Remediable, Remedy, at_key
from engine.model.dynamics.shared import SharedDynamics
from engine.model.evaluation.program import Program
from engine.model.filtering.paths import following_data
from engine.model.levels import unknown_label
from engine.model.limits import check_limit
from engine.model.lowering.calls import arguments_of
from engine.model.lowering.lowerer import Lowerer
from engine.model.lowering.rows import Rows
from engine.model.messages import Usage
from engine.model.over_time.messages import Future
from engine.model.over_time.timeline import RowsInTime, columns_named, used_columns, values_of
from engine.model.stopwatch import built_once
from engine.model.targets.forms import Distributed, Exact, Form
from engine.model.targets.layout import times_read
from engine.model.targets.observations import Observations
from engine.model.targets.sequence import looked_back_at
from engine.model.time_units import DAYS_PER_YEAR
from engine.tables.extended import ExtendedTable
from engine.tables.table import ROW_NUMBER

_ROUNDING = 1e-6
"""A share of the spacing. Times that are this close are one."""
_WEEKS_TO_TELL = 3
"""A day of the week that has had no row in so many weeks has no reports."""
_MONTH = DAYS_PER_YEAR / 12
_STRAIGHT = 1e-9
"""A column is a straight line in time if it strays from one by less than this share of its range."""


class FutureRows:
    """The rows of a `RowsInTime`, and after them those that follow it up to `until`.

    A column keeps its value if it has had only one, goes on rising if it has risen in step with the time,
    and repeats if it has followed the calendar. Any other needs a row of the table at that time, or a
    value in `given`.
    """

    def __init__(
        self, observations: Observations, name: str, line: RowsInTime, until: float, given: Mapping[str, str]
    ) -> None:
        self._observations, self._name, self.line = observations, name, line
        self._definitions = definitions = observations.rows.definitions
        self._given = {line.table.find(column): (column, text) for column, text in given.items()}
        self._refuse_own_past()
        self._last, self._step, self._times = self._grid(until)
        self._own = self._rows_of_table()
        self.series: Integers = np.append(line.series, line.series[self._last])
        self.times: Floats = np.append(line.times, self._times)
        self.is_future = self.times > line.times.max() + _ROUNDING * line.spacing
        """False too between the end of a series that stopped early and the end of the others."""
        rows = Rows(definitions, self._table())
        rows.before = self._before()
        with at_key("targets", observations.index):
            self.form = self._form(Lowerer(rows, following_data(SharedDynamics(definitions))))
        further = len(line.table) + np.arange(len(self._times))
        self._rows = rows.take(np.append(line.rows, further))
        self._refuse_gaps()

    @property
    def latest(self) -> float:
        """The last time at which the dynamics or a series are read."""
        rows = self._rows
        read = [each.at for each in rows.series_read if not mentions(each.at, rows.clocks)]
        return float(rows.evaluate(*times_read(rows, *self.form.arguments), *read).max(initial=-np.inf))

    @property
    def counts_events(self) -> bool:
        """Whether the rows' sum means something, as it does for new cases and not for those in bed."""
        calls = self._definitions.calls_behind(self._observations.node)
        reads_state = any(call.function.name in self._definitions.states for call in calls)
        is_count = isinstance(self.form, Distributed) and self.form.family.discrete
        return bool(
            self._rows.periods or self._observations.entry.cumulative or (is_count and not reads_state)
        )

    @built_once
    def program(self) -> Program:
        """That of the form's arguments."""
        return Program.of(self._rows, self.form.arguments)

    def _refuse_own_past(self) -> None:
        table, scope = self.line.table, Lowerer(self._observations.rows)
        looked_back = looked_back_at(scope, [self._observations.node])
        earlier = {header for node in looked_back for header in columns_named(table, node.text)}
        for column in earlier & set(columns_named(table, self._observations.label)):
            raise self._observations.node.error(Future.USES_OWN_PAST(target=self._name, column=column))

    def _grid(self, until: float) -> tuple[Integers, Integers, Floats]:
        """For each future row: where its series' data end, how many spacings on it is, and its time."""
        line = self.line
        shortest = 28 * line.months or line.spacing
        counts = np.maximum(np.floor((until - line.times[line.lasts]) / shortest + _ROUNDING), 0)
        check_limit(Usage.FUTURE_ROWS, counts.sum())
        last = np.repeat(line.lasts, counts.astype(int))
        step = np.arange(len(last)) - np.searchsorted(last, last) + 1
        times = line.times[last] + step * line.spacing
        if line.months:
            shift = line.times[0] - line.table.dates(line.column)[line.rows[0]]
            times = self._months_on(line.column, last, step) + shift
        kept = (times <= until + _ROUNDING * line.spacing) & self._is_reporting_day(times)
        return last[kept], step[kept], times[kept]

    def _is_reporting_day(self, times: Floats) -> Booleans:
        """False on a day of the week that daily data have always skipped."""
        line = self.line
        is_daily = self._is_in_days and line.spacing == 1 and np.ptp(line.times) >= 7 * _WEEKS_TO_TELL
        return np.isin(times % 7, line.times % 7) if is_daily else np.ones(len(times), bool)

    @property
    def _is_in_days(self) -> bool:
        return bool(
            self.line.origin or self._definitions.time_unit == "day" or self.line.column.casefold() == "day"
        )

    def _months_on(self, column: str, last: Integers, step: Integers) -> Floats:
        parts = [self.line.later(column, each, step[last == each]) for each in np.unique(last).tolist()]
        return np.concatenate([np.empty(0), *parts])

    def _rows_of_table(self) -> Integers:
        """For each future row, the table's own for that series and time; -1 if it has none."""
        line, table = self.line, self.line.table
        chosen = columns_named(table, self._observations.entry.where)
        headers = [*line.keys, *filter(self._is_steady, chosen)]
        clock = values_of(table, line.column)
        clock = (clock - clock[line.rows[0]] + line.times[0]) / (_ROUNDING * line.spacing)
        cells = np.array([clock.round(), *(table.labels(header)[0] for header in headers)])
        wanted = cells[:, line.rows[self._last]]
        wanted[0] = (self._times / (_ROUNDING * line.spacing)).round()
        later = np.flatnonzero(cells[0] >= wanted[0].min(initial=np.inf))[::-1]
        known = dict(zip(map(tuple, cells[:, later].T.tolist()), later.tolist(), strict=True))
        return np.array([known.get(tuple(each), -1) for each in wanted.T.tolist()], np.int64)

    def _is_steady(self, header: str) -> bool:
        """Whether a column has one value in each series."""
        codes = self.line.table.labels(header)[0][self.line.rows]
        return bool((codes == codes[self.line.lasts][self.line.series]).all())

    def _table(self) -> ExtendedTable:
        line, table = self.line, self.line.table
        headers = [each for each in used_columns(self._observations) if each not in line.keys]
        numeric = [each for each in headers if table.kind(each) != "text"]
        values = {header: self._values(header) for header in numeric}
        codes = {header: self._codes(header) for header in headers}
        values[ROW_NUMBER] = self._continued(table.row_numbers()[line.rows], is_time=False)
        return ExtendedTable.of(table, line.rows[self._last], values, codes)

    def _values(self, header: str) -> Floats:
        line, column = self.line, values_of(self.line.table, header)
        found = np.full(len(self._times), np.nan)
        if header in self._given and header != line.column:
            name, text = self._given[header]
            found[:] = Lowerer(Rows(self._definitions)).number_in(text, ("forecast", "given", name))
        elif line.months and line.table.kind(header) == "date" and not self._is_steady(header):
            found = self._months_on(header, self._last, self._step)
        else:
            found = self._continued(column[line.rows], is_time=header == line.column)
            found = self._repeated(column[line.rows]) if np.isnan(found).any() else found
        own = np.where(self._own < 0, np.nan, column[self._own])
        return np.where(np.isnan(own), found, own)

    def _continued(self, past: Floats, is_time: bool) -> Floats:
        """A column's values along the straight line that each series has followed; NaN if one has not."""
        line, last = self.line, self.line.lasts[self.line.series]
        first = np.searchsorted(line.series, line.series)
        spacings = (line.times - line.times[last]) / (_MONTH * line.months or line.spacing)
        spacings = spacings.round() if line.months else spacings
        slopes = (past[first] - past[last]) / np.where(first < last, spacings[first], 1)
        slopes = np.full(len(past), line.spacing) if is_time else slopes
        is_straight = (abs(past - past[last] - slopes * spacings) <= _STRAIGHT * np.ptp(past)).all()
        # Any two values lie on a line.
        is_shown = is_time or not slopes.any() or (last - first > 1).any()
        further = past[self._last] + slopes[self._last] * self._step
        return np.asarray(further if is_straight and is_shown else further * np.nan)

    def _repeated(self, past: Floats) -> Floats:
        """A column's values in the weekly or yearly cycle that it has been seen to follow; else NaN."""
        line, count = self.line, len(self.line.times)
        times, series = np.append(line.times, self._times), np.append(line.series, line.series[self._last])
        if line.origin:
            dates = pd.Timestamp(line.origin) + pd.to_timedelta(times, unit="D")
            years = dates.year.to_numpy(float)
            if (past == years[:count]).all():
                return np.asarray(years[count:])
            yearly = dates.month, dates.isocalendar().week, dates.day_of_year, times % 364
            cycles = [(7, times % 7), *((366, np.asarray(each, float)) for each in yearly)]
        else:
            cycles = [(7, times % 7)] * self._is_in_days
        for length, phases in cycles:
            cells = pd.DataFrame({"series": series, "phase": phases})
            seen = cells[:count].assign(value=past).groupby(["series", "phase"])["value"]
            # The cycle is shown only if the column has changed in its second turn as it did in its first.
            has_turned = len(np.unique(past[line.times >= line.times.min() + length])) > 1
            if has_turned and (seen.nunique() == 1).all():
                return np.asarray(seen.first().reindex(pd.MultiIndex.from_frame(cells[count:])), float)
        return np.full(len(self._times), np.nan)

    def _codes(self, header: str) -> Integers:
        table, codes = self.line.table, self.line.table.labels(header)[0]
        found = (
            codes[self.line.rows[self._last]]
            if self._is_steady(header)
            else np.nan_to_num(self._repeated(codes[self.line.rows].astype(float)), nan=-1).astype(np.int64)
        )
        if header in self._given and header != self.line.column:
            name, text = self._given[header]
            code = table.code_of(header, label := text.strip("'\"“”"))
            if code is None and table.kind(header) == "text":
                raise InputError(unknown_label(table, header, label), Place(("forecast", "given", name)))
            found = np.full(len(self._last), -1 if code is None else code)
        own = np.where(self._own < 0, -1, codes[self._own])
        return np.asarray(np.where(own < 0, found, own))

    def _before(self) -> Integers | None:
        """The row before each, for `previous`."""
        own = self._observations.rows.before
        if own is None:
            return None
        earlier = len(self.line.table) + np.arange(len(self._last)) - 1
        return np.append(
            own, np.where(np.diff(self._last, prepend=-1) > 0, self.line.rows[self._last], earlier)
        )

    def _form(self, scope: Lowerer) -> Form:
        node, name = self._observations.node, self._observations.form.name
        if isinstance(node, Call) and name == "exact":
            return Exact(name, (scope.lower(arguments_of(node, "x")["x"]),))
        return Distributed(name, scope.distribution(node)[1])

    def _refuse_gaps(self) -> None:
        """Raises at the first future row that lacks a column, and offers to hold its last value."""
        line, table = self.line, self.line.table
        for column in self._rows.columns_in(*self.form.arguments).values():
            for row in np.flatnonzero(np.isnan(column.values))[:1]:
                header, key = column.header, ("forecast", "given", column.header)
                if header not in table.columns:
                    raise self._observations.node.error(Future.NOT_CONTINUED(target=self._name, name=header))
                if column.levels and table.kind(header) != "text" and np.isfinite(self._values(header)).all():
                    message = Future.NO_FUTURE_LEVELS(target=self._name, column=header)
                    raise self._observations.node.error(message)
                last, time = line.rows[np.argmax(line.times)], self.times[row]
                when = str(line.origin + timedelta(days=time)) if line.origin else f"{time:.6g}"
                is_text = table.kind(header) == "text"
                value = table.cell(header, last) if is_text else f"{values_of(table, header)[last]:.12g}"
                raise Remediable(
                    Future.NEEDS_FUTURE_VALUES(target=self._name, column=header, time=when),
                    Place(key),
                    Remedy(Future.HOLD_COLUMN(column=header, value=value), {key: value}),
                )
