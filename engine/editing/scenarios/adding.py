"""Adding a scenario to the decision, which is begun if there is none."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from engine.editing.builders.draft import Draft
from engine.editing.decisions import is_scenarios
from engine.editing.entries import get, put
from engine.editing.in_time.days import date_of, lead_of
from engine.editing.in_time.templates import blanks_in
from engine.editing.scenarios import typed
from engine.editing.scenarios.messages import Scenarios, Titles
from engine.editing.scenarios.reading import Count, among_hosts, deaths, infections, observed_cases
from engine.editing.writing import rounded, unused
from engine.language.spans import expression_in
from engine.language.tree import Node
from engine.messages import InputError, Message
from engine.model.model import Model
from engine.project.schema import DecisionEntry, ProjectFile

Say = Callable[[Message], str]
"""Words the names of new strategies and outcomes, in the user's language."""
_USUAL_SPAN = 100
"""How far ahead to count in a model whose targets span no time."""
_WALK_STEPS = 4
"""How far ahead to count in a model with a random walk. Much further on, its growth could be anything."""


@dataclass(frozen=True)
class Counted:
    """What a new decision counts."""

    cases: Count | None
    deaths: Count | None = None
    fatality: str = ""
    """The percentage of cases who die, in a model that has no deaths."""

    @classmethod
    def found_in(cls, spec: ProjectFile) -> "Counted":
        """The cases that the targets count or, if they count none, the infections; and any deaths."""
        caught = tuple(among_hosts(spec, infections(spec)))
        return cls(observed_cases(spec) or (Count(caught) if caught else None), deaths(spec))


def end_of_data(model: Model) -> float:
    """The last time at which a target reads the model; NaN if none does."""
    return model.period.last if math.isfinite(model.period.last) else math.nan


def first_time_ahead(model: Model) -> str:
    """The first date, or time, from which a change leaves the data alone."""
    return typed.written_time(end_of_data(model) + lead_of(model.project), model.origin)


def switch_in(spec: ProjectFile, template: str) -> dict[str, str] | None:
    """The constants in each blank of an equation that an earlier scenario wrote from this template."""
    return {blank: date_of(part).text for blank, part in _switch_parts(spec, template).items()} or None


def for_switch(model: Model, template: str, time: float) -> str:
    """A user's date as the value of a switch's constant. That of an earlier release lacks the day's lead."""
    parts = _switch_parts(model.project.spec, template).values()
    lacks_lead = bool(parts) and all(date_of(part) is part for part in parts)
    return typed.written_time(time - lacks_lead * lead_of(model.project), model.origin)


def _switch_parts(spec: ProjectFile, template: str) -> dict[str, Node]:
    for node in filter(None, map(expression_in, spec.equations.values())):
        parts = blanks_in(template, node)
        if parts and all(date_of(part).text in spec.constants for part in parts.values()):
            return parts
    return {}


def with_scenario(
    model: Model,
    draft: Draft,
    title: Message,
    changes: Mapping[str, str],
    time: float,
    counted: Counted | None,
    say: Say,
) -> ProjectFile:
    """The draft with a strategy that makes these changes, the first of them at `time`, or NaN if unknown."""
    draft.spec = put(draft.spec, ("time_unit",), model.time_unit)
    if draft.spec.decision is None:
        draft.spec = put(draft.spec, ("decision",), DecisionEntry(strategies={say(Titles.AS_FITTED()): {}}))
    _count(draft, counted or Counted.found_in(draft.spec), say)
    if is_scenarios(draft.spec):
        draft.spec = _timed(model, draft.spec, time - lead_of(model.project))
    strategies = get(draft.spec, ("decision", "strategies"))
    comparator: dict[str, str] = next(iter(strategies.values()), {})
    key = ("decision", "strategies", unused(say(title), strategies))
    return put(draft.spec, key, {**comparator, **changes})


def _count(draft: Draft, counted: Counted, say: Say) -> None:
    """Writes the cases and the deaths, under each strategy and as averted, unless there are outcomes."""
    entry, cases = draft.spec.decision, counted.cases
    assert entry
    if entry.outcomes or entry.averted:
        return
    if cases is None:
        raise InputError(Scenarios.CHOOSE_CASES())
    everyone, died = Count(cases.arrows), counted.deaths
    if died is None and counted.fatality.strip():
        share = float(typed.percentage(counted.fatality, Scenarios.FATALITY)) / 100
        died = Count(cases.arrows, draft.constant("case_fatality", rounded(share, 12)))
    are_infections = set(cases.arrows) <= set(infections(draft.spec))
    counts = {
        "INFECTIONS" if are_infections else "CASES": everyone,
        "REPORTED": cases if cases != everyone else None,
        "DEATHS": died,
    }
    texts = {name: count.text for name, count in counts.items() if count}
    update = {
        "outcomes": {say(Titles[name]()): text for name, text in texts.items()},
        "averted": {say(Titles[f"{name}_AVERTED"]()): text for name, text in texts.items()},
        "projections": entry.projections or list(cases.arrows),
    }
    draft.spec = put(draft.spec, ("decision",), entry.model_copy(update=update))


def _timed(model: Model, spec: ProjectFile, time: float) -> ProjectFile:
    """With a change at this time allowed for: in the fitted past if it is there, and before the horizon.

    What is still to come is followed for as long again as the data ran, or for a few steps of a random walk.
    """
    entry, origin, now = spec.decision, model.origin, end_of_data(model)
    assert entry
    now, span = (0.0, 0.0) if math.isnan(now) else (now, now - model.period.first)
    steps = [model.number(each.every, ("series", name, "every")) for name, each in spec.walks.items()]
    span = min([span, *(_WALK_STEPS * step for step in steps)])
    is_new, is_ahead = len(entry.strategies) < 2, time >= now
    if not entry.until or typed.plain_time(entry.until, origin) <= time:
        end = time + (span or _USUAL_SPAN) if is_ahead else now
        spec = put(spec, ("decision", "until"), typed.written_time(end, origin))
    if is_new or not (is_ahead or entry.new_cohort):
        spec = with_timing(spec, "now" if is_ahead else "past", typed.written_time(now, origin))
    return spec


def timing_of(entry: DecisionEntry) -> str | None:
    """`past`, `others` or `now`; None if the strategies act from the start and may change no target."""
    return "past" if entry.counterfactual else "others" if entry.new_cohort else entry.begins and "now"


def with_timing(spec: ProjectFile, timing: str | None, now: str) -> ProjectFile:
    """With strategies that act from `now` on, in the fitted past, or on other people."""
    entry = spec.decision
    assert entry
    if timing == timing_of(entry):
        return spec
    begins = now if timing == "now" else entry.begins if timing == "others" else None
    update = {"begins": begins, "counterfactual": timing == "past", "new_cohort": timing == "others"}
    return put(spec, ("decision",), entry.model_copy(update=update))
