"""Makes a parameter change in time, with a function for each shape, and makes it constant again.

The parameter stays, as the value before the change, and its *course* is a new equation such as `R0_t`. Each
function replaces any shape that the parameter has. `column` is the time in a model with no dynamics.
"""

import math
from dataclasses import replace
from functools import cached_property

from engine.editing.entries import get, put
from engine.editing.in_time.closed_forms import as_lasting, ready_to_change
from engine.editing.in_time.courses import DECLINE, STEP, STEP_AFTER, courses
from engine.editing.in_time.days import day_start, is_read_by_rows, lead_of
from engine.editing.in_time.messages import Changing, PartMeaning
from engine.editing.in_time.ranges import Range
from engine.editing.in_time.span import TimeSpan
from engine.editing.in_time.time_columns import time_column
from engine.editing.in_time.uses import (
    is_used_in_time,
    row_times,
    with_uses_changing,
    with_uses_constant,
    without_parts,
)
from engine.editing.names import fresh_name
from engine.editing.writing import quoted, rounded
from engine.language.parser import UNSAID
from engine.messages import InputError
from engine.model.lowering.smooth import check_knot_count
from engine.project.project import Project
from engine.project.schema import ParameterEntry, ProjectFile, WalkEntry
from engine.tables.columns.spelling import read_number

When = str | tuple[str, str] | None
"""A known time; the ends of the range in which it is to be estimated; or None, to estimate it within the
data. A time that is the name of a constant or a parameter is used as it is, and so can be shared."""
USUAL_KNOTS = 5
"""Enough for a rise, a fall and a second rise."""
_KNOT_SHIFT = 1.5
"""On a log scale, a knot is then likely to be within 20 times the first."""
_SWING = 0.5
"""On a log scale, the peak is then likely to be less than 10 times the trough."""
_HALF_LIVES = 1 / 200, 1 / 2
"""A half-life's likely range, in spans of the data: from nearly a step to nearly a straight line."""


def with_step(project: Project, name: str, when: When = None, column: str | None = None) -> ProjectFile:
    """The parameter holds until `name_change_time`, and `name_after` from then on."""
    new = _NewCourse(project, name, column, when)
    time = new.time_of_change()
    after = new.with_level(new.add("parameters", "after", new.range.another_value()))
    lead = lead_of(project)
    step = STEP_AFTER if lead and is_read_by_rows(project, new.spec, new.equation) else STEP
    return new.finish(step.format(value=new.value, when=day_start(time, lead), after=after))


def with_decline(project: Project, name: str, when: When = None, column: str | None = None) -> ProjectFile:
    """From `name_change_time`, the parameter falls towards `name_final`, halving the gap each half-life."""
    new = _NewCourse(project, name, column, when)
    time, length, floor = new.time_of_change(), new.span.length, rounded(new.range.lower, 12)
    if new.range.kind in ("any", "below"):
        final = f"{new.value} - {new.add('parameters', 'fall', new.optional(new.range.size()))}"
    else:
        kept = f"(1 - {new.add('parameters', 'reduction', new.within('0', '1'))})"
        final = f"{floor} + ({new.value} - {floor}) * {kept}" if new.range.lower else f"{new.value} * {kept}"
    low, high = (rounded(share * length) for share in _HALF_LIVES)
    entry = ParameterEntry(prior=f"lognormal(q025 = {low}, q975 = {high})")
    flat = ParameterEntry(lower="0", start=rounded(length * math.sqrt(math.prod(_HALF_LIVES))))
    half_life = new.add("parameters", "half_life", entry if new.has_priors else flat)
    final = new.add("equations", "final", final)
    time = day_start(time, lead_of(project), is_bracketed=True)
    return new.finish(DECLINE.format(value=new.value, when=time, final=final, half_life=half_life))


def with_seasons(
    project: Project, name: str, period: str | None = None, column: str | None = None
) -> ProjectFile:
    """The parameter swings about its own value, once in `name_period`: by default a year, if known."""
    new = _NewCourse(project, name, column)
    year = new.span.year and rounded(new.span.year, 8)
    length = new.add("constants", "period", period or year or UNSAID)
    # An amplitude and a peak would be a radius and an angle, which no sampler likes near 0.
    cos, sin = (
        new.add("parameters", words, new.optional(new.range.shift(_SWING))) for words in ("cos", "sin")
    )
    new.add("equations", "amplitude", f"sqrt({cos}^2 + {sin}^2)")
    return new.finish(new.range.shifted(new.value, f"seasonal_wave(t, {length}, {cos}, {sin})"))


def with_spline(
    project: Project, name: str, knots: int = USUAL_KNOTS, column: str | None = None
) -> ProjectFile:
    """The parameter is the value at the first of some knots across the data. After the last, it is level."""
    check_knot_count(knots)
    new = _NewCourse(project, name, column)
    shifts = [
        new.add("parameters", f"knot {place}", new.optional(new.range.shift(_KNOT_SHIFT)))
        for place in range(2, knots + 1)
    ]
    points = ", ".join(
        f"{time}, {shift}" for time, shift in zip(new.span.spread(knots), ["0", *shifts], strict=True)
    )
    return new.finish(new.range.shifted(new.value, f"spline(t, {points}, outside = 'hold')"))


def with_walk(
    project: Project, name: str, every: str | None = None, column: str | None = None
) -> ProjectFile:
    """The parameter is the first value, and the series `name_walk` moves it a random step `every` so long."""
    new = _NewCourse(project, name, column)
    given = read_number(every or "", ".")
    length = given if given > 0 else new.span.walk_step
    sd = new.add("parameters", "walk sd", new.range.size(new.span.step_share(length)), bool(every))
    entry = WalkEntry(walk=sd, first="0", every=every or rounded(length, 12))
    return new.finish(new.range.shifted(new.value, f"{new.add('series', 'walk', entry)}(t)"))


def as_unchanging(project: Project, name: str) -> ProjectFile:
    """The parameter is constant again, and what only its course used is gone."""
    if (course := courses(project.spec).get(name)) is None:
        return project.spec
    spec = with_uses_constant(project.spec, course.equation, course.value)
    return as_lasting(without_parts(spec, project.spec.equations[course.equation], {name}), name)


class _NewCourse:
    """A parameter's course in the making. One that it has already keeps its name and its uses."""

    def __init__(self, project: Project, name: str, column: str | None, when: When = None) -> None:
        old = courses(project.spec).get(name)
        self.equation = old.equation if old else fresh_name(project, f"{name} t")
        if old and column and column != time_column(project, name):
            project, old = replace(project, spec=as_unchanging(project, name)), None
        self._name, self._when, self._times = name, when, row_times(project, column)
        self._project, spec = project, project.spec
        self._earlier: dict[str, ParameterEntry] = {}
        """The parts of the shape that this one replaces."""
        self.value = self.with_level(quoted(name))
        if old:
            bare, formula = put(spec, ("equations", old.equation), self.value), spec.equations[old.equation]
            self.spec = without_parts(bare, formula, {name, str(when)})
            self._earlier = {
                key: entry for key, entry in spec.parameters.items() if key not in self.spec.parameters
            }
            # The old shape may have a setting that is still a question.
            self._project = replace(project, spec=without_parts(bare, formula, {name}))
        else:
            start = spec.dynamics.start if spec.dynamics else self.span.ends[0] if self._times else "0"
            ready = replace(project, spec=ready_to_change(project, name, self._times.values()))
            self.spec = with_uses_changing(ready, name, self.equation, self._times, start)
            if not is_used_in_time(self.spec, self.equation):
                raise InputError(Changing.NOT_USED_IN_TIME(name=name))
        self.range = Range.of(self._project, name)
        self.has_priors = any(entry.prior for entry in self._project.spec.parameters.values())
        """If not, its parts have none: one prior would turn a maximum likelihood fit into a Bayesian one."""

    @cached_property
    def span(self) -> TimeSpan:
        return TimeSpan.of(self._project, self._times)

    def with_level(self, name: str) -> str:
        by = self._project.spec.parameters[self._name].by
        return f"{name}[{quoted(by)}]" if by else name

    def add(self, section: str, words: str, entry: object, is_given: bool = False) -> str:
        """Adds an entry that is named after the parameter. A new parameter is listed beside it."""
        name = fresh_name(replace(self._project, spec=self.spec), f"{self._name} {words}")
        if isinstance(entry, ParameterEntry):
            entry = entry.model_copy(update={"meaning": PartMeaning[f"OF_{words.split()[0].upper()}"].value})
            # What was typed for a part that both shapes have is kept, unless it is given anew.
            entry = entry if is_given else self._earlier.get(name, entry)
        entries = list(get(self.spec, (section,)).items())
        own = [place for place, (other, _) in enumerate(entries) if f"{other}_".startswith(f"{self._name}_")]
        entries.insert(max(own, default=len(entries)) + 1, (name, entry))
        self.spec = put(self.spec, (section,), dict(entries))
        return name

    def time_of_change(self) -> str:
        if isinstance(when := self._when, str):
            is_named = when in {*self.spec.constants, *self.spec.parameters}
            return quoted(when) if is_named else self.add("constants", "change_time", when)
        first, last = when or self.span.ends
        return self.add("parameters", "change_time", self.within(first, last), is_given=when is not None)

    def optional(self, entry: ParameterEntry) -> ParameterEntry:
        """The entry, with its prior only if others have them."""
        return entry if self.has_priors else entry.model_copy(update={"prior": None})

    def within(self, lower: str, upper: str) -> ParameterEntry:
        if self.has_priors:
            return ParameterEntry(prior=f"uniform({lower}, {upper})")
        return ParameterEntry(lower=lower, upper=upper)

    def finish(self, formula: str) -> ProjectFile:
        key = ("equations", self.equation)
        return put(put(self.spec, key, None), key, formula)  # It comes after its parts.
