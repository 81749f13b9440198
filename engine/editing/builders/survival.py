"""Parametric models of the time to an event."""

from dataclasses import dataclass, field

import numpy as np

from engine.editing.builders.draft import Draft, chosen, counted_rows
from engine.editing.builders.parts import OfRows, Repeats, is_repeated
from engine.editing.builders.predictor import Predictor, Response
from engine.editing.messages import Building
from engine.editing.tables.columns import Condition
from engine.editing.time_units import answered
from engine.editing.writing import quoted
from engine.language.parser import UNSAID
from engine.model.dynamics.jumps import subject_column
from engine.project.project import Project
from engine.project.schema import TimeUnit
from engine.tables.table import Table

PROPORTIONAL_HAZARDS = ("weibull_ph", "exponential", "gompertz")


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

    def repeats(self, table: Table) -> Repeats:
        """A subject has one time, or one from each time of entry, unless subjects are groups."""
        subject, event = subject_column(table), self.event.column if self.event else None
        key = subject, self.entry, *self.predictor.columns
        return Repeats.of(table, key, (self.time, event, self.weights), subject in self.predictor.groups)

    def build(self, project: Project) -> Project:
        time = chosen(self.time, Building.CHOOSE_TIME)
        draft, table = Draft.afresh(project, answered(self.time_unit)), project.tables[self.data]
        used = time, self.event.column if self.event else None, self.entry, *self.predictor.columns
        part, subject = self.part(table), subject_column(table)
        rows = counted_rows(table, part.rows, self.weights, *used)
        seen = np.ones(len(rows), bool)
        if self.event:
            codes = table.labels(self.event.column)[0]
            seen = codes[rows] == table.code_of(self.event.column, self.event.level)
        # The mean of the exponential fit.
        typical = float(abs(table.rough_numbers(time)[rows].sum()) / max(seen.sum(), 1)) or 1
        hazards = self.family in PROPORTIONAL_HAZARDS
        centre = -np.log(typical) if hazards else np.log(typical)
        response = Response(centre, doubt=intercept_doubt(self.family, centre))
        linear = self.predictor.write(
            draft, table, rows, response, "hazard ratio" if hazards else "time ratio"
        )
        draft.target(
            self.data,
            f"{quoted(time)} ~ {self._distribution(draft, linear, typical)}",
            self.predictor.categories + ([self.event.column] if self.event else []),
            where=part.where,
            unique=None if not subject or is_repeated(table, [subject], part.rows) else subject,
            event=self.event.text if self.event else None,
            entry=self.entry and quoted(self.entry),
            weights=self.weights and quoted(self.weights),
        )
        return draft.finish()

    def _distribution(self, draft: Draft, linear: str, typical: float) -> str:
        own = [f"{name} = {text}" for name, text in shapes(draft, self.family, typical).items()]
        if log_time := {"lognormal": "meanlog", "generalised_gamma": "mu"}.get(self.family):
            given = [f"{log_time} = {linear}", *own]
        else:
            given = [*own, f"{'rate' if self.family in PROPORTIONAL_HAZARDS else 'scale'} = exp({linear})"]
        return f"{self.family}({', '.join(given)})"


def intercept_doubt(family: str, centre: float) -> float:
    """How much to widen the intercept's prior. A Weibull's log rate is about -shape * log(typical time)."""
    return 1 + abs(centre) * (family == "weibull_ph")


def shapes(draft: Draft, family: str, typical: float | None) -> dict[str, str]:
    """A new parameter for each argument that holds no covariates. `typical` is a time, if one is known."""
    match family:
        case "exponential":
            return {}
        case "gompertz":
            shape = draft.around("shape", 0, 5 / typical, 0) if typical else draft.parameter("shape", UNSAID)
            return {"shape": shape}
        case "lognormal":
            return {"sdlog": draft.between("sigma", 0.1, 10)}
        case "generalised_gamma":
            return {"sigma": draft.between("sigma", 0.1, 10), "q": draft.around("q", 0.5, 1.5)}
    return {"shape": draft.between("shape", 0.1, 10)}
