"""Templates of compartment models, with priors scaled to the time that the data cover."""

from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np

from engine.editing.builders.doses import (
    DoseTable,
    dose_column,
    dose_table,
    require_one_compartment,
    samples_of,
)
from engine.editing.builders.draft import Draft, chosen, complete_rows, positive_number
from engine.editing.builders.evident import calendar_parts, unit_within_year
from engine.editing.builders.parts import OfRows, Part, Repeats
from engine.editing.dynamics import ACROSS, DOWN, Point
from engine.editing.entries import put
from engine.editing.messages import Building
from engine.editing.outputs import Counts, Output, Stamp
from engine.editing.periods import Spacing
from engine.editing.tables import changes
from engine.editing.tables.columns import values
from engine.editing.time_units import answered
from engine.editing.writing import quoted, rounded
from engine.language.spans import bracketed
from engine.messages import InputError
from engine.model.dynamics.jumps import subject_column
from engine.model.messages import Remediable
from engine.model.time_units import PER_YEAR
from engine.project.project import Project
from engine.project.schema import DynamicsEntry, TimeUnit
from engine.tables.columns.dates import write_date
from engine.tables.table import Table

TUBERCULOSIS = "tuberculosis"
DRUGS = ("oral", "intravenous", "two compartments")
_USUAL_SPAN = 100
_SETTLING_YEARS = 100
"""Tuberculosis starts this long before the data, so that its guessed initial state is forgotten."""


@dataclass(frozen=True)
class Observed(OfRows):
    """The data that a template is fitted to."""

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

    def repeats(self, table: Table) -> Repeats:
        """A population has one count at each time. A drug may be sampled twice, and in each subject."""
        if self.is_drug:
            return Repeats.of(table, [self.time, subject_column(table)], [self.column], labels_only=True)
        years = calendar_parts(table)["year"] if unit_within_year(table, self.time) else None
        return Repeats.of(table, [self.time, years], [self.column])

    def output(self, what: str, spacing: Spacing, share: str) -> Output:
        stamp = self.stamp or spacing.stamp
        if self.counts == "new" and not (spacing.is_even or self.period or stamp == "since"):
            raise InputError(Building.CHOOSE_COVER(column=self.time or ""))
        if self.counts == "new" and stamp is None:
            raise InputError(Building.CHOOSE_STAMP())
        time = quoted(self.time) if self.time else "row_number()"
        return Output(what, time, self.counts, self.period or spacing.period, stamp, share)


@dataclass(frozen=True)
class _Clock:
    start: str = "0"
    span: float = _USUAL_SPAN
    peak: float = 1
    """The largest observation."""


@dataclass(frozen=True)
class Compartments:
    template: str
    size: str
    """The population or, for a drug whose table has no AMT, the dose or the column of doses."""
    first_cases: str = ""
    """Estimated if empty."""
    observed: Observed | None = None
    time_unit: TimeUnit | None = None
    """It is not needed if the times are dates."""

    def build(self, project: Project) -> Project:
        if (observed := self.observed) is None:
            draft = Draft.afresh(project, answered(self.time_unit))
            self._write(draft, _Clock(), None)
            return draft.finish()
        observed = replace(observed, is_drug=self.template in DRUGS)
        project = with_years_joined(project, observed.data, observed.time)
        table, time = project.tables[observed.data], observed.time
        unit = "day" if time and table.kind(time) == "date" else answered(self.time_unit)
        column, part = chosen(observed.column, Building.CHOOSE_COUNTS), observed.part(table)
        draft, spacing, doses = Draft.afresh(project, unit), Spacing.of(table, time, part.rows), None
        if observed.is_drug:
            require_one_compartment(table, column)
            doses = dose_table(table, time) or dose_column(table, time, column, self.size)
            doses = doses and doses.within(part)
            rows, tests = samples_of(table)
            where = " and ".join(filter(None, [*tests, part.where]))
            part = replace(part, rows=part.rows & rows, where=where or None)
        clock = self._clock(table, observed, part, spacing, unit)
        current, new = self._write(draft, clock, doses)
        _fit(draft, observed, current if observed.counts == "current" else new, clock, part, spacing)
        with suppress(Remediable):  # The Targets page asks its question, with buttons.
            draft.start_near_data()
        return draft.finish()

    def _write(self, draft: Draft, clock: _Clock, doses: DoseTable | None) -> tuple[str, str]:
        """Writes the template, and returns what current counts and new counts are compared with."""
        if self.template in DRUGS:
            amount = doses.largest if doses else positive_number(self.size, Building.DOSE())
            return _drug(draft, self.template, amount, clock, doses), ""
        people = positive_number(self.size, Building.POPULATION())
        if clock.peak > people:
            raise InputError(Building.POPULATION_TOO_SMALL(count=clock.peak))
        size = draft.constant("N", rounded(people, 12))
        return (_tuberculosis if self.template == TUBERCULOSIS else self._epidemic)(draft, size, clock)

    def _clock(
        self, table: Table, observed: Observed, part: Part, spacing: Spacing, unit: TimeUnit
    ) -> _Clock:
        """The scale of the data. An epidemic starts a step before it is first seen, and a drug at time 0."""
        time, column = observed.time, observed.column or ""
        rows = complete_rows(table, part.rows, column, time)
        every = values(table, time) if time else np.arange(1, len(table) + 1, dtype=float)
        times, counts = every[rows], table.rough_numbers(column)[rows]
        starts = observed.counts == "new" and (observed.stamp or spacing.stamp) == "start"
        first = float(np.min(times if starts else spacing.before(times)))
        is_date = time is not None and table.kind(time) == "date"
        if self.template in DRUGS:
            earliest = np.nanmin(every)  # A row of doses has no observation.
            first = earliest if is_date else min(0, earliest)
        elif self.template == TUBERCULOSIS:
            first -= _SETTLING_YEARS * int(PER_YEAR[unit])
        if part.add_up:
            counts = np.bincount(np.unique(times, return_inverse=True)[1], counts).astype(float)
        start = write_date(np.floor(first)) if is_date else rounded(first, 12)
        return _Clock(start, float(times.max() - first) or 1, float(counts.max()) or 1)

    def _epidemic(self, draft: Draft, size: str, clock: _Clock) -> tuple[str, str]:
        r0 = draft.between("R0", 0.8, 15)
        period = draft.between("infectious_period", clock.span / 100, clock.span / 1.5)
        if self.first_cases.strip():
            first = positive_number(self.first_cases, Building.FIRST_CASES())
            seed = draft.constant("I0", rounded(first, 12))
        else:
            most = max(min(clock.peak, float(draft.spec.constants[size]) / 2), 10)
            seed = draft.parameter("I0", f"log_uniform(0.01, {rounded(most)})")
        gamma = draft.equation("gamma", f"1 / {period}")
        beta = draft.equation("beta", f"{r0} / {period}")
        infection = f"{beta} * S * I / {size}"
        initial = {"S": f"{size} - {seed}", "E": "0", "I": seed, "R": "0"}
        flows = {"S -> I": infection, "I -> S" if self.template == "SIS" else "I -> R": f"{gamma} * I"}
        if self.template == "SEIR":
            latent = draft.between("latent_period", clock.span / 100, clock.span / 1.5)
            flows = {"S -> E": infection, "E -> I": f"E / {latent}", "I -> R": f"{gamma} * I"}
        _set_dynamics(draft, clock.start, {state: initial[state] for state in self.template}, flows)
        return "I", "E -> I" if self.template == "SEIR" else "S -> I"


def with_years_joined(project: Project, data: str, time: str | None) -> Project:
    """With a column of weeks or months read as dates, if the table has their years in another."""
    table, entry = project.tables[data], project.spec.data[data]
    if not (unit := unit_within_year(table, time)):
        return project
    parts = calendar_parts(table)
    if "day" in parts:
        raise InputError(Building.SPLIT_DATES(columns=", ".join(parts.values())))
    entry = entry.model_copy(update=entry.column_settings(parts[unit], type=unit, year=parts["year"]))
    return changes.with_table(project, changes.read(table.name, entry, table.content), entry)


def _set_dynamics(
    draft: Draft, start: str, initial: dict[str, str], flows: dict[str, str], *places: Point
) -> None:
    """`places` say how many steps across and down each state is drawn. By default they stand in a row."""
    entry = DynamicsEntry(kind="ode", start=start, initial=initial, flows=flows)
    placed = zip(initial, places or [(across, 0) for across in range(len(initial))], strict=True)
    diagram = {state: [ACROSS * across, DOWN * down] for state, (across, down) in placed}
    draft.spec = put(put(draft.spec, ("dynamics",), entry), ("diagram",), diagram)


def _tuberculosis(draft: Draft, size: str, clock: _Clock) -> tuple[str, str]:
    """Writes early and late latency, reinfection and relapse, at the tuberculosis example's yearly rates."""
    per_year = PER_YEAR[answered(draft.spec.time_unit)]
    year = "" if per_year == 1 else f" / {rounded(per_year, 8)}"
    given = {
        "mu": "1 / 70", "mu_tb": "0.15", "fast": "0.1", "stabilise": "0.5", "reactivate": "0.001",
        "self_cure": "0.15", "relapse": "0.01", "susceptibility": "0.21",
    }  # fmt: skip
    names = {name: draft.constant(name, value) for name, value in given.items()}
    names["beta"] = draft.parameter("beta", "uniform(4, 30)")
    names["detection"] = draft.parameter("detection", "uniform(0.1, 2)")
    names["force"] = draft.equation("force", f"{names['beta']} * I / {size}")
    rates = {
        "-> S": f"{{mu}} * {size} + {{mu_tb}} * I", "S -> E": "{force} * S", "E -> L": "{stabilise} * E",
        "E -> I": "{fast} * E", "L -> E": "{susceptibility} * {force} * L", "L -> I": "{reactivate} * L",
        "I -> R": "({detection} + {self_cure}) * I", "R -> I": "{relapse} * R",
        "R -> E": "{susceptibility} * {force} * R",
        **{f"{state} ->": f"{{mu}} * {state}" for state in "SELR"},
        "I ->": "({mu} + {mu_tb}) * I",
    }  # fmt: skip
    rates = {arrow: rate.format(**names) for arrow, rate in rates.items()}
    shares = {"S": 0.7, "E": 0.02, "L": 0.27, "I": 0.005, "R": 0.005}
    initial = {state: f"{share} * {size}" for state, share in shares.items()}
    flows = {arrow: bracketed(rate) + year if year else rate for arrow, rate in rates.items()}
    _set_dynamics(draft, clock.start, initial, flows, (0, 0), (1, 0), (2, 0), (2, 1), (1, 1))
    return "I", draft.equation("notified", f"{names['detection']} * I{year}")


def _drug(draft: Draft, template: str, amount: float, clock: _Clock, doses: DoseTable | None) -> str:
    """Writes the model, and returns its concentration. With no `doses`, `amount` is given at the start."""
    dose = "0" if doses else draft.constant("dose_given", rounded(amount, 12))
    volume = draft.between("volume", amount / clock.peak / 20, amount / clock.peak * 5)
    elimination = draft.between("ke", 0.1 / clock.span, 20 / clock.span)
    initial, flows = {"Body": dose}, {"Body ->": f"{elimination} * Body"}
    if template == "oral":
        # Swapping the two rates gives the same curve, so absorption is taken to be the faster.
        absorption = draft.between("ka", 2 / clock.span, 200 / clock.span)
        draft.spec = put(draft.spec, ("constraints",), [f"{absorption} > {elimination}"])
        initial, flows = {"Gut": dose, "Body": "0"}, {"Gut -> Body": f"{absorption} * Gut", **flows}
    elif template == "two compartments":
        there, back = (draft.between(name, 0.2 / clock.span, 100 / clock.span) for name in ("k12", "k21"))
        initial["Tissue"] = "0"
        flows |= {"Body -> Tissue": f"{there} * Body", "Tissue -> Body": f"{back} * Tissue"}
    _set_dynamics(draft, clock.start, initial, flows)
    if doses:
        draft.spec = doses.given_to(draft.spec, next(iter(initial)))
    draft.equation("half_life", f"log(2) / {elimination}")
    draft.equation("clearance", f"{elimination} * {volume}")
    return draft.equation("concentration", f"Body / {volume}")


def _fit(draft: Draft, observed: Observed, what: str, clock: _Clock, part: Part, spacing: Spacing) -> None:
    share = draft.parameter("reported", "uniform(0, 1)") if observed.partly_reported else ""
    output = observed.output(what, spacing, share)
    sd = 0.5 if observed.scatter == "lognormal" else clock.peak / 4
    is_census = observed.counts == "current" and not observed.is_drug
    is_own_period = observed.counts == "new" and output.stamp != "since"
    draft.target(
        observed.data,
        f"{quoted(observed.column or '')} ~ {draft.scatter(observed.scatter, output.write(draft.spec), sd)}",
        part.summed,
        where=part.where,
        add_up=part.add_up,
        unique=observed.time if is_census and not (part.has_repeats or part.add_up) else part.unique,
        cumulative=observed.counts == "cumulative",
        consecutive=bool(observed.time and is_own_period and spacing.is_even and not part.has_repeats),
    )
