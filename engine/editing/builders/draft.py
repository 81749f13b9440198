"""A model in the making, with names that clash with nothing."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

import numpy as np

from engine.arrays import Booleans, Floats, Integers
from engine.editing.builders.carrying import with_decision_of
from engine.editing.builders.knowledge import Known, Meanings, Measures
from engine.editing.dynamics import ACROSS, DOWN, Point
from engine.editing.entries import append, put, revised
from engine.editing.likelihoods import under
from engine.editing.messages import Building
from engine.editing.names import fresh_name
from engine.editing.time_units import answered
from engine.editing.typed_numbers import with_points
from engine.editing.writing import rounded
from engine.messages import Catalogue, InputError, Message
from engine.model.model import Model
from engine.model.time_units import Units
from engine.project.project import Project
from engine.project.schema import DynamicsEntry, ParameterEntry, ProjectFile, TargetEntry, TimeUnit
from engine.tables.columns.spelling import read_number
from engine.tables.table import Table

_KEPT = ("format", "title", "description", "origin", "data", "series")
"""The sections that are no part of the model."""
STATES_IN_A_ROW = 4
_TRIED_VALUES = 2e7
"""Starting values are sought among as many draws as cost this many evaluations of a row."""
_TRIED_DRAWS = 20, 4000
"""The fewest and the most such draws."""
_MOST_REPEATED = 200_000
"""Priors and starts are scaled to at most about this many rows, in proportion to their counts."""


class Draft:
    """A project to which a model's parts are being added."""

    def __init__(self, project: Project, spec: ProjectFile) -> None:
        self._project, self.spec = project, spec
        self.prefix = ""
        """Begins every new name, where one model has several parts that are alike."""

    @classmethod
    def afresh(cls, project: Project, time_unit: TimeUnit | None = None) -> "Draft":
        """A draft with no model. The project's tables and their series stay."""
        kept = {name: getattr(project.spec, name) for name in _KEPT}
        kept["series"] = {
            name: entry for name, entry in kept["series"].items() if name not in project.spec.walks
        }
        return cls(project, ProjectFile(time_unit=time_unit).model_copy(update=kept))

    @property
    def project(self) -> Project:
        """The project so far. Its text is not brought up to date until `finish`."""
        return replace(self._project, spec=self.spec)

    def parameter(self, words: str, prior: str | None, start: float | None = None, **more: str | None) -> str:
        entry = ParameterEntry.model_validate({"prior": prior, **more})
        first = None if start is None else rounded(start, 4)
        return self._add("parameters", words, entry.model_copy(update={"start": first}))

    def between(self, words: str, low: float, high: float, start: float | None = None) -> str:
        """A positive parameter, with 95% of its prior in this range."""
        return self.parameter(words, f"lognormal(q025 = {rounded(low)}, q975 = {rounded(high)})", start)

    def known(self, words: str, known: Known, family: str = "lognormal") -> str:
        """A constant, or a parameter with 95% of its prior in the range that is known."""
        low, high = rounded(known.low, 12), rounded(known.high, 12)
        if known.is_exact:
            return self.constant(words, low)
        return self.parameter(words, f"{family}(q025 = {low}, q975 = {high})")

    def explain(self, name: str, meaning: Meanings, unit: Catalogue | None = None) -> str:
        """Says what a parameter means, and returns its name. A constant is left as it is."""
        if entry := self.spec.parameters.get(name):
            words = {"meaning": meaning.value, "unit": unit.value if unit else ""}
            self.spec = put(self.spec, ("parameters", name), entry.model_copy(update=words))
        return name

    @property
    def duration(self) -> Units:
        """The unit of a length of time."""
        return Units[answered(self.spec.time_unit).upper()]

    @property
    def rate(self) -> Measures:
        """The unit of a rate."""
        return Measures[self.duration.name]

    def around(self, words: str, centre: float, sd: float, start: float | None = None) -> str:
        digits = 2 + max(0, int(np.log10(abs(centre) / sd + 1e-300)) + 1)
        return self.parameter(words, f"normal({rounded(centre, digits)}, {rounded(sd)})", start)

    def spread(self, words: str, typical: float, start: float | None = None) -> str:
        """A standard deviation, which may be near 0."""
        return self.parameter(words, f"exponential(rate = {rounded(1 / typical)})", start)

    def scatter(self, family: str, mean: str, sd: float, start: float | None = None, of: str = "") -> str:
        """The distribution of data about `mean`. Their `sd`, of logs if lognormal, scales a new sigma.

        `of` is added to the name of the new parameter.
        """
        match family:
            case "normal":
                sigma = self.explain(self.spread(f"sigma {of}", sd, start), Meanings.SIGMA)
                return f"normal({mean}, {sigma})"
            case "lognormal":
                sigma = self.explain(self.spread(f"sigma {of}", sd, start), Meanings.SIGMA_OF_LOGS)
                return f"lognormal(meanlog = {under('log', mean, 'exp')}, sdlog = {sigma})"
            case "negative_binomial":
                size = self.explain(self.between(f"size {of}", 0.3, 300), Meanings.SIZE)
                return f"negative_binomial(mean = {mean}, size = {size})"
        return f"{family}({mean})"

    def constant(self, words: str, value: str) -> str:
        return self._add("constants", words, value)

    def equation(self, words: str, text: str) -> str:
        return self._add("equations", words, text)

    def target(
        self, data: str, model: str, categories: Iterable[str] = (), **more: str | bool | None
    ) -> None:
        """Adds a target. `categories` are the columns for whose present levels alone it is written."""
        levels = {header: list(self._project.tables[data].labels(header)[1]) for header in categories}
        entry = TargetEntry.model_validate({"data": data, "model": model, "levels": levels, **more})
        self.spec = append(self.spec, ("targets",), entry)

    def start_near_data(self) -> None:
        """Starts each parameter where the best of some draws from the priors has it."""
        model = Model(self.project)
        count = int(np.clip(_TRIED_VALUES / model.row_count, *_TRIED_DRAWS))
        draws = model.draw_prior(np.random.default_rng(0), count)
        sets = np.vstack([model.start(), draws])
        with suppress(ValueError):  # If every run failed, the priors' medians will do.
            best = sets[np.nanargmax(model.log_likelihood(sets) + model.log_prior(sets))]
            for name in self.spec.parameters:  # One with a value for each level has one start for all.
                middle = np.median(best[[each.entry == name for each in model.parameters]])
                self.spec = put(self.spec, ("parameters", name, "start"), rounded(middle, 4))

    def set_dynamics(
        self, start: str, initial: dict[str, str], flows: dict[str, str], *places: Point, **more: object
    ) -> None:
        """`places` say how many steps across and down each state is drawn. By default they stand in a row."""
        given = {"kind": "ode", "start": start, "initial": initial, "flows": flows, **more}
        placed = zip(initial, places or [(across, 0) for across in range(len(initial))], strict=True)
        diagram = {state: [ACROSS * across, DOWN * down] for state, (across, down) in placed}
        self.spec = put(
            put(self.spec, ("dynamics",), DynamicsEntry.model_validate(given)), ("diagram",), diagram
        )

    def finish(self) -> Project:
        """The project with this model, and with its decision if that still applies."""
        return revised(self._project, with_decision_of(self._project.spec, self.spec))

    def _add(self, section: str, words: str, value: object) -> str:
        name = fresh_name(self.project, self.prefix + words)
        self.spec = put(self.spec, (section, name), value)
        return name


def winding(count: int) -> list[Point]:
    """Places for a chain of states, in rows that run alternately to the right and to the left."""
    rows = (divmod(place, STATES_IN_A_ROW) for place in range(count))
    return [(STATES_IN_A_ROW - 1 - along if down % 2 else along, down) for down, along in rows]


def chosen(answer: str | None, request: Building) -> str:
    if not answer:
        raise InputError(request())
    return answer


def positive_number(text: str, what: Message) -> float:
    if not 0 < (value := read_number(with_points(text.strip()), ".")) < np.inf:
        raise InputError(Building.NOT_A_POSITIVE_NUMBER(what=what))
    return value


def complete_rows(table: Table, among: Booleans, *headers: str | None) -> Booleans:
    used = list(dict.fromkeys(filter(None, headers)))
    rows: Booleans = among & ~np.any([table.missing(header) for header in used], axis=0)
    if not rows.any():
        raise InputError(Building.NO_COMPLETE_ROWS(columns=", ".join(used)))
    return rows


def counted_rows(table: Table, among: Booleans, weights: str | None, *headers: str | None) -> Integers:
    """The complete rows, each as often as it counts, so that priors are those of the table written out."""
    rows = np.flatnonzero(complete_rows(table, among, weights, *headers))
    if weights is None:
        return rows
    counts = table.numbers(weights)[rows]
    for place in np.flatnonzero(~np.isfinite(counts) | (counts < 0) | (counts != np.floor(counts)))[:1]:
        line = table.line(rows[place])
        raise InputError(Building.NOT_A_COUNT(column=weights, value=counts[place], line=line))
    if not counts.any():
        raise InputError(Building.NO_COMPLETE_ROWS(columns=weights))
    return np.repeat(rows, np.ceil(counts * min(1, _MOST_REPEATED / counts.sum())).astype(int))


def positive_values(table: Table, header: str, rows: Integers) -> Floats:
    numbers = table.rough_numbers(header)
    for row in rows[numbers[rows] <= 0][:1]:
        raise InputError(Building.NOT_POSITIVE(column=header, value=numbers[row], line=table.line(row)))
    return numbers[rows]
