"""Parametric models of the time to an event."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from engine.distributions.splines import SPLINES
from engine.editing.builders.draft import Draft, chosen, counted_rows
from engine.editing.builders.lifetime_shapes import (
    differing,
    intercept_doubt,
    is_of_hazards,
    prefix_for,
    ratio_of,
    shapes,
)
from engine.editing.builders.parts import OfRows, Repeats, is_repeated
from engine.editing.builders.predictor import Predictor, Response, references
from engine.editing.messages import Building
from engine.editing.tables.columns import Condition, condition
from engine.editing.time_units import answered
from engine.editing.writing import quoted
from engine.messages import Catalogue, InputError
from engine.model.dynamics.jumps import subject_column
from engine.project.project import Project
from engine.project.schema import TimeUnit
from engine.tables.table import Table


class Endpoints(Catalogue):
    SAME_TIME = "Two endpoints have the column of times “{column}”. Choose another for one of them."
    NO_SHAPE = "An exponential has no shape that could differ by “{column}”. Choose another distribution."


@dataclass(frozen=True)
class Endpoint:
    time: str | None
    event: Condition | None
    """None if no row is censored."""
    family: str = "weibull_ph"


@dataclass(frozen=True)
class Survival(OfRows):
    data: str
    time: str | None
    event: Condition | None
    """None if no row is censored."""
    family: str = "weibull_ph"
    predictor: Predictor = field(default_factory=Predictor)
    entry: str | None = None
    time_unit: TimeUnit | None = None
    weights: str | None = None
    """The column that says how many each row stands for."""
    others: Sequence[Endpoint] = ()
    """Further endpoints of the same rows, each with parameters of its own for the same covariates."""
    shape_by: str | None = None
    """A category whose levels differ in the shape or, for a spline, in the slope."""

    def repeats(self, table: Table) -> Repeats:
        """A subject has one time, or one from each time of entry, unless subjects are groups."""
        subject, event = subject_column(table), self.event.column if self.event else None
        key = subject, self.entry, *self.predictor.columns
        return Repeats.of(table, key, (self.time, event, self.weights), subject in self.predictor.groups)

    def build(self, project: Project) -> Project:
        endpoints = [Endpoint(self.time, self.event, self.family), *self.others]
        times = [chosen(each.time, Building.CHOOSE_TIME) for each in endpoints]
        for time in (time for time in times if times.count(time) > 1):
            raise InputError(Endpoints.SAME_TIME(column=time))
        draft = Draft.afresh(project, answered(self.time_unit))
        for time, each in zip(times, endpoints, strict=True):
            draft.prefix = prefix_for(time) if self.others else ""
            self._add(draft, project.tables[self.data], time, each.event, each.family)
        return draft.finish()

    def _add(self, draft: Draft, table: Table, time: str, event: Condition | None, family: str) -> None:
        categories = [*self.predictor.categories, *filter(None, [self.shape_by])]
        categories += [event.column] if event else []
        part, subject = self.part(table), subject_column(table)
        used = time, self.entry, *categories, *self.predictor.columns
        rows = counted_rows(table, part.rows, self.weights, *used)
        times, seen = table.rough_numbers(time)[rows], np.ones(len(rows), bool)
        if event:
            seen = table.labels(event.column)[0][rows] == table.code_of(event.column, event.level)
        # The mean of the exponential fit.
        typical = float(abs(times.sum()) / max(seen.sum(), 1)) or 1
        centre = -np.log(typical) if is_of_hazards(family) else np.log(typical)
        response = Response(centre, doubt=intercept_doubt(family, centre))
        # With shapes that differ, no ratio is the same at all times.
        linear = self.predictor.write(draft, table, rows, response, "" if self.shape_by else ratio_of(family))
        own = shapes(draft, family, typical, times[seen])
        if column := self.shape_by:
            if not own:
                raise InputError(Endpoints.NO_SHAPE(column=column))
            first, present = next(iter(own)), set(table.labels(column)[0][rows])
            levels = [each for each in references(table, column) if table.code_of(column, each) in present]
            own[first] = differing(draft, own[first], [condition(table, column, each) for each in levels[1:]])
        draft.target(
            self.data,
            f"{quoted(time)} ~ {_distribution(family, linear, own)}",
            categories,
            where=part.where,
            unique=None if not subject or is_repeated(table, [subject], part.rows) else subject,
            event=event.text if event else None,
            entry=self.entry and quoted(self.entry),
            weights=self.weights and quoted(self.weights),
        )


def _distribution(family: str, linear: str, shapes: dict[str, str]) -> str:
    own = [f"{name} = {text}" for name, text in shapes.items()]
    if (
        log := "gamma0"
        if family in SPLINES
        else {"lognormal": "meanlog", "generalised_gamma": "mu"}.get(family)
    ):
        given = [f"{log} = {linear}", *own]
    else:
        given = [*own, f"{'rate' if is_of_hazards(family) else 'scale'} = exp({linear})"]
    return f"{family}({', '.join(given)})"
