"""Data over time, as a builder's answers describe them, and the targets that fit them."""

from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from engine.arrays import Booleans, Floats
from engine.editing.builders.draft import Draft, chosen, complete_rows
from engine.editing.builders.evident import calendar_parts, unit_within_year
from engine.editing.builders.parts import OfRows, Part, Repeats
from engine.editing.messages import Building
from engine.editing.outputs import Counts, Output, Stamp
from engine.editing.periods import Spacing
from engine.editing.tables import changes
from engine.editing.tables.columns import Condition, values
from engine.editing.time_units import answered
from engine.editing.typed_numbers import with_points
from engine.editing.writing import quoted, rounded
from engine.messages import InputError, Message
from engine.model.dynamics.jumps import subject_column
from engine.project.project import Project
from engine.project.schema import TimeUnit
from engine.tables.columns.dates import read_date, write_date
from engine.tables.columns.spelling import read_number
from engine.tables.table import Table


@dataclass(frozen=True)
class Clock:
    """A table's times, in which a date is a count of days since 1970."""

    table: Table
    column: str | None
    """None if the rows are one unit of time apart."""

    @property
    def is_dated(self) -> bool:
        return self.column is not None and self.table.kind(self.column) == "date"

    @property
    def text(self) -> str:
        return quoted(self.column) if self.column else "row_number()"

    @property
    def times(self) -> Floats:
        return values(self.table, self.column) if self.column else np.arange(1.0, len(self.table) + 1)

    def read(self, text: str, what: Message) -> float:
        """The time that a user typed. A date must be written year first, so that it cannot be misread."""
        text = text.strip()
        if self.is_dated:
            time = np.floor(read_date(text, "ymd")) if text[:4].isdigit() else np.nan
        else:
            time = read_number(with_points(text), ".")
        if not np.isfinite(time):
            raise InputError((Building.NOT_A_DATE_FOR if self.is_dated else Building.NOT_A_TIME)(what=what))
        return float(time)

    def write(self, time: float) -> str:
        return write_date(np.floor(time)) if self.is_dated else rounded(time, 12)


@dataclass(frozen=True)
class Scale:
    """What a model's priors are scaled to. The defaults serve where there are no data."""

    start: str = "0"
    span: float = 100
    peak: float = 1
    """The largest observation."""


@dataclass(frozen=True)
class LeftOut:
    """The rows that are not to be fitted."""

    condition: Condition | None = None
    before: str = ""
    after: str = ""

    def of(self, part: Part, clock: Clock) -> Part:
        """The part without them."""
        if condition := self.condition:
            codes = clock.table.labels(condition.column)[0]
            is_other = (codes >= 0) & (codes != clock.table.code_of(condition.column, condition.level))
            part = part.within(is_other, condition.negated)
        if self.before.strip():
            first = clock.read(self.before, Building.FIRST_TIME())
            part = part.within(clock.times >= first, f"{clock.text} >= {clock.write(first)}")
        if self.after.strip():
            last = clock.read(self.after, Building.LAST_TIME())
            part = part.within(clock.times <= last, f"{clock.text} <= {clock.write(last)}")
        if not part.rows.any():
            raise InputError(Building.ALL_LEFT_OUT())
        return part


@dataclass(frozen=True)
class Observed(OfRows):
    """The data that a model in time is fitted to."""

    data: str
    column: str | None
    time: str | None
    """None if the rows are one unit of time apart."""
    counts: Counts = "current"
    stamp: Stamp | None = None
    """For new counts. It need be given only if the times do not settle it."""
    scatter: str = "negative_binomial"
    partly_reported: bool = False
    period: str | None = None
    """The length of each new count's own period. It need be given only if the times are uneven."""
    is_drug: bool = False
    left_out: LeftOut = field(default_factory=LeftOut)
    other_columns: tuple[str | None, ...] = ()
    """Those that the model uses for something else, and that therefore tell no regions apart."""

    def repeats(self, table: Table) -> Repeats:
        """A population has one count at each time. A drug may be sampled twice, and in each subject."""
        if self.is_drug:
            return Repeats.of(table, [self.time, subject_column(table)], [self.column], labels_only=True)
        years = calendar_parts(table)["year"] if unit_within_year(table, self.time) else None
        return Repeats.of(table, [self.time, years], [self.column, *self.other_columns])

    def found_in(self, project: Project) -> "Record":
        project = _with_years_joined(project, self.data, self.time)
        clock, part = Clock(project.tables[self.data], self.time), self.part(project.tables[self.data])
        spacing = Spacing.of(clock.table, self.time, part.rows)
        return Record(self, project, clock, spacing, part.rows, self.left_out.of(part, clock))


@dataclass(frozen=True)
class Record:
    """The rows that `Observed` describes."""

    observed: Observed
    project: Project
    """With any column of weeks or months read as dates."""
    clock: Clock
    spacing: Spacing
    offered: Booleans
    """The rows before any were left out."""
    part: Part

    @property
    def table(self) -> Table:
        return self.clock.table

    @property
    def column(self) -> str:
        return chosen(self.observed.column, Building.CHOOSE_COUNTS)

    def of_column(self, column: str, counts: Counts) -> "Record":
        """The same rows, as the record of another column."""
        return replace(self, observed=replace(self.observed, column=column, counts=counts))

    def unit(self, answer: TimeUnit | None) -> TimeUnit:
        return "day" if self.clock.is_dated else answered(answer)

    @cached_property
    def curves(self) -> dict[str, tuple[Floats, Floats]]:
        """The times, in order, and the values of each region, or else of the whole under no name."""
        rows = complete_rows(self.table, self.part.rows, self.column, self.clock.column)
        if (region := self.part.region) is None:
            return {"": self._curve(rows)}
        codes, labels = self.table.labels(region)
        return {
            labels[code]: self._curve(rows & (codes == code))
            for code in np.unique(codes[rows & (codes >= 0)])
        }

    def _curve(self, rows: Booleans) -> tuple[Floats, Floats]:
        times, counts = self.clock.times[rows], self.table.rough_numbers(self.column)[rows]
        if self.part.add_up:
            times, places = np.unique(times, return_inverse=True)
            return times, np.bincount(places, counts).astype(float)
        order = np.argsort(times, kind="stable")
        return times[order], counts[order]

    @property
    def rises(self) -> dict[str, tuple[Floats, Floats]]:
        """As `curves`, but a running total is given as its increases, of which the first is 0."""
        if self.observed.counts != "cumulative":
            return self.curves
        return {
            name: (times, np.diff(totals, prepend=totals[0])) for name, (times, totals) in self.curves.items()
        }

    @property
    def peak(self) -> float:
        return max(float(counts.max()) for _, counts in self.curves.values()) or 1

    @property
    def last(self) -> float:
        return max(float(times[-1]) for times, _ in self.curves.values())

    @property
    def start(self) -> float:
        """When the first count's period begins, or else a step before the first row."""
        firsts = np.array([times[0] for times, _ in self.curves.values()])
        starts = self.observed.counts == "new" and self._stamp == "start"
        return float(np.min(firsts if starts else self.spacing.before(firsts)))

    def scale(self, start: float) -> Scale:
        """The scale of a model that starts at this time."""
        return Scale(self.clock.write(start), self.last - start or 1, self.peak)

    @property
    def _stamp(self) -> Stamp | None:
        return self.observed.stamp or self.spacing.stamp

    def output(self, what: str, share: str = "") -> Output:
        """The reading of `what` that each row is compared with. Raises if its period is still unclear."""
        observed, spacing = self.observed, self.spacing
        if observed.counts == "new":
            if not (spacing.is_even or observed.period or self._stamp == "since"):
                raise InputError(Building.CHOOSE_COVER(column=observed.time or ""))
            if self._stamp is None:
                raise InputError(Building.CHOOSE_STAMP())
            if self._stamp == "since" and (self.table.rough_numbers(self.column)[self._skipped] > 0).any():
                raise InputError(Building.SKIPPED_COUNTS(column=self.column))
        period = observed.period or spacing.period
        return Output(what, self.clock.text, observed.counts, period, self._stamp, share)

    @property
    def _skipped(self) -> Booleans:
        """The rows that are left out between the first and the last of those that are kept."""
        times, kept = self.clock.times, self.part.rows
        is_inside = (np.nanmin(times[kept]) < times) & (times < np.nanmax(times[kept]))
        skipped: Booleans = self.offered & ~kept & is_inside
        return skipped

    def fit(self, draft: Draft, mean: str, of: str = "") -> None:
        """Adds the target that compares the rows with `mean`. `of` sets a second one's scatter apart."""
        observed, part = self.observed, self.part
        sd = 0.5 if observed.scatter == "lognormal" else self.peak / 4
        is_census = observed.counts == "current" and not observed.is_drug
        is_own_period = observed.counts == "new" and self._stamp != "since"
        is_unbroken = self.spacing.is_even and not (part.has_repeats or self._skipped.any())
        draft.target(
            observed.data,
            f"{quoted(self.column)} ~ {draft.scatter(observed.scatter, mean, sd, of=of)}",
            part.summed,
            where=part.where,
            add_up=part.add_up,
            unique=observed.time if is_census and not (part.has_repeats or part.add_up) else part.unique,
            cumulative=observed.counts == "cumulative",
            consecutive=bool(observed.time and is_own_period and is_unbroken),
        )


def _with_years_joined(project: Project, data: str, time: str | None) -> Project:
    """With a column of weeks or months read as dates, if the table has their years in another."""
    table, entry = project.tables[data], project.spec.data[data]
    if not (unit := unit_within_year(table, time)):
        return project
    parts = calendar_parts(table)
    if "day" in parts:
        raise InputError(Building.SPLIT_DATES(columns=", ".join(parts.values())))
    entry = entry.model_copy(update=entry.column_settings(parts[unit], type=unit, year=parts["year"]))
    return changes.with_table(project, changes.read(table.name, entry, table.content), entry)
