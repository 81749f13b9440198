"""Templates of compartment models, with priors scaled to the time that the data cover."""

from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np

from engine.arrays import Floats
from engine.editing.builders.doses import DoseTable, dose_table, require_one_compartment
from engine.editing.builders.draft import Draft, chosen, complete_rows, positive_number
from engine.editing.builders.evident import calendar_parts, unit_within_year
from engine.editing.dynamics import ACROSS, DOWN, Point
from engine.editing.entries import put
from engine.editing.messages import Building
from engine.editing.outputs import Counts, Output
from engine.editing.tables import changes
from engine.editing.tables.columns import calendar_periods, of_kind, usual_gap, values
from engine.editing.time_units import answered
from engine.editing.writing import quoted, rounded, unused
from engine.language.spans import bracketed
from engine.messages import InputError
from engine.model.messages import Remediable
from engine.model.time_units import PER_YEAR
from engine.project.project import Project
from engine.project.schema import DynamicsEntry, TimeUnit
from engine.tables.columns.dates import write_date

TUBERCULOSIS = "tuberculosis"
DRUGS = ("oral", "intravenous", "two compartments")
_USUAL_SPAN = 100
_SETTLING_YEARS = 100
"""Tuberculosis starts this long before the data, so that its guessed initial state is forgotten."""


@dataclass(frozen=True)
class Observed:
    """The data that a template is fitted to."""

    data: str
    column: str | None
    time: str | None
    """None if the rows are one unit of time apart."""
    counts: Counts = "current"
    starts_period: bool = False
    scatter: str = "negative_binomial"
    partly_reported: bool = False
    periods: str | None = None
    """The column with the length of each row's period, where those differ."""

    def prepared(self, project: Project, unit: TimeUnit | None) -> tuple[Project, "Observed", TimeUnit]:
        """The project with the columns that the target needs, these answers naming them, and the unit."""
        project = _with_years_joined(project, self.data, self.time)
        table = project.tables[self.data]
        unit = "day" if self.time and table.kind(self.time) == "date" else answered(unit)
        if not self.time:
            project, time = _with_column(project, self.data, unit, np.arange(1, len(table) + 1, dtype=float))
            return project, replace(self, time=time), unit
        days = calendar_periods(table, self.time, self.starts_period) if self.counts == "new" else None
        if days is None:
            return project, self, unit
        project, periods = _with_column(project, self.data, "period_days", days)
        return project, replace(self, periods=periods), unit


@dataclass(frozen=True)
class _Clock:
    start: str = "0"
    span: float = _USUAL_SPAN
    period: str = "1"
    """The length of each row's period: a number, or a column."""
    peak: float = 1
    """The largest observation."""


@dataclass(frozen=True)
class Compartments:
    template: str
    size: str
    """The population or, for a drug whose table lists no doses, the dose."""
    first_cases: str = ""
    """Estimated if empty."""
    observed: Observed | None = None
    time_unit: TimeUnit | None = None
    """It is not needed if the times are dates."""

    def build(self, project: Project) -> Project:
        project, observed, unit = (
            self.observed.prepared(project, self.time_unit)
            if self.observed
            else (project, None, answered(self.time_unit))
        )
        draft, clock = Draft.afresh(project, unit), self._clock(project, observed, unit)
        where = None
        if self.template in DRUGS:
            if observed and observed.column:
                require_one_compartment(project.tables[observed.data], observed.column)
            doses = dose_table(project.tables[observed.data], observed.time) if observed else None
            amount = doses.largest if doses else positive_number(self.size, Building.DOSE())
            current, new = _drug(draft, self.template, amount, clock, doses), ""
            where = doses.samples if doses else None
        else:
            people = positive_number(self.size, Building.POPULATION())
            if clock.peak > people:
                raise InputError(Building.POPULATION_TOO_SMALL(count=clock.peak))
            size = draft.constant("N", rounded(people, 12))
            build = _tuberculosis if self.template == TUBERCULOSIS else self._epidemic
            current, new = build(draft, size, clock)
        if observed:
            _fit(draft, observed, current if observed.counts == "current" else new, clock, where)
            with suppress(Remediable):  # The Targets page asks its question, with buttons.
                draft.start_near_data()
        return draft.finish()

    def _clock(self, project: Project, observed: Observed | None, unit: TimeUnit) -> _Clock:
        """The scale of the data. An epidemic starts a step before it is first seen, and a drug at time 0."""
        if observed is None or observed.time is None:
            return _Clock()
        table, column = project.tables[observed.data], chosen(observed.column, Building.CHOOSE_COUNTS)
        rows = complete_rows(table, column, observed.time)
        times, gap = values(table, observed.time)[rows], usual_gap(table, observed.time)
        lengths = table.numbers(observed.periods)[rows] if observed.periods else gap
        first = float(np.min(times - (0 if observed.counts == "new" and observed.starts_period else lengths)))
        is_date = table.kind(observed.time) == "date"
        if self.template in DRUGS:
            earliest = np.nanmin(values(table, observed.time))  # A row of doses has no observation.
            first = earliest if is_date else min(0, earliest)
        elif self.template == TUBERCULOSIS:
            first -= _SETTLING_YEARS * int(PER_YEAR[unit])
        start = write_date(np.floor(first)) if is_date else rounded(first, 12)
        peak = float(table.rough_numbers(column)[rows].max()) or 1
        return _Clock(
            start,
            float(times.max() - first) or 1,
            quoted(observed.periods) if observed.periods else rounded(gap, 12),
            peak,
        )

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


def _with_column(project: Project, data: str, words: str, numbers: Floats) -> tuple[Project, str]:
    """The project with a column of these numbers, and its header. One from an earlier build is used again."""
    table = project.tables[data]
    for header in (each for each in of_kind(table, "number") if each.startswith(words)):
        if table.parts[header].is_plain and np.array_equal(table.numbers(header), numbers, equal_nan=True):
            return project, header
    header = unused(words, table.columns)
    return changes.with_column(project, data, header, numbers.tolist())(project), header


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


def _fit(draft: Draft, observed: Observed, what: str, clock: _Clock, where: str | None) -> None:
    share = draft.parameter("reported", "uniform(0, 1)") if observed.partly_reported else ""
    time, left = quoted(observed.time or ""), quoted(observed.column or "")
    output = Output(what, time, observed.counts, clock.period, observed.starts_period, share)
    sd = 0.5 if observed.scatter == "lognormal" else clock.peak / 4
    model = f"{left} ~ {draft.scatter(observed.scatter, output.write(draft.spec), sd)}"
    draft.target(observed.data, model, where=where, cumulative=observed.counts == "cumulative")
