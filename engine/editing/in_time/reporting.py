"""How counts come to be reported: more on some days of the week than on others, and late."""

from contextlib import suppress
from dataclasses import replace

import numpy as np

from engine.editing.entries import put
from engine.editing.in_time.messages import Changing
from engine.editing.in_time.time_columns import likely_times
from engine.editing.in_time.uses import time_read, uses_in, without_parts
from engine.editing.likelihoods import read_likelihood
from engine.editing.names import fresh_name
from engine.editing.periods import Spacing
from engine.editing.writing import quoted
from engine.language.parser import UNSAID, outline
from engine.language.spans import bracketed, call_in, replaced, without_operand
from engine.language.tree import Call, Chain, Node
from engine.messages import InputError
from engine.model.lowering.weekdays import WEEKDAYS
from engine.model.targets.truncation import THINNED
from engine.project.project import Project
from engine.project.schema import ParameterEntry, ProjectFile, TruncationEntry

_WEEKDAY_PRIOR = f"dirichlet({', '.join(['3'] * 7)})"
"""A day's effect is then likely to be from 0.2 to 2.2."""


def daily_dates(project: Project, index: int) -> str | None:
    """The column of dates by which a target of counts could have weekday effects: one with all seven days."""
    entry = project.spec.targets[index]
    table, likelihood = project.tables.get(entry.data or ""), read_likelihood(entry.model or "")
    if table is None or likelihood is None or likelihood.family not in ("poisson", "negative_binomial"):
        return None
    own = table.find((time_read(project.spec, entry.model or "") or "").strip("`"))
    for header in [own] if own and project.spec.dynamics else table.columns:
        with suppress(InputError):
            days = np.floor(table.dates(header)) if table.kind(header) == "date" else np.empty(0)
            if np.isin(range(7), days % 7).all() and (np.diff(np.unique(days)) == 1).mean() > 0.5:
                return header
    return None


def weekday_factor(spec: ProjectFile, index: int) -> tuple[str, Node] | None:
    """The name and the place of the weekday effects in a target's model, if it has them."""
    for name, node, _ in uses_in(spec.targets[index].model or ""):
        call = call_in(spec.equations.get(name, ""))
        if "weekday_effect" in (name, call and call.function.name):
            return name, node
    return None


def with_weekdays(project: Project, index: int) -> ProjectFile:
    """The target's mean is multiplied by an effect for each weekday: 7 times its share of the week."""
    spec, key, column = project.spec, ("targets", index, "model"), daily_dates(project, index)
    model = spec.targets[index].model or ""
    if column is None or (likelihood := read_likelihood(model)) is None:
        raise InputError(Changing.NEEDS_DAILY_COUNTS())
    shares = [fresh_name(project, f"share {day}") for day in WEEKDAYS]
    factor, entry = fresh_name(project, "weekday_factor"), ParameterEntry(prior=_WEEKDAY_PRIOR, names=shares)
    spec = put(spec, ("parameters", fresh_name(project, "weekday_shares")), entry)
    spec = put(spec, ("equations", factor), f"weekday_effect(t, {', '.join(shares)})")
    output = f"{factor}({quoted(column)}) * {bracketed(likelihood.output)}"
    return put(spec, key, replace(likelihood, output=output).write(model))


def without_weekdays(spec: ProjectFile, index: int) -> ProjectFile:
    if (found := weekday_factor(spec, index)) is None:
        return spec
    model, node = spec.targets[index].model or "", found[1]
    change = node.span, "1"
    for chain in (part for side in outline(model) for part in side.walk() if isinstance(part, Chain)):
        place = next((at for at, each in enumerate(chain.operands) if each.span == node.span), None)
        if place is not None and chain.operators[max(place - 1, 0)] == "*":
            rest = (
                without_operand(chain, place) if place else model[node.span[1] : chain.span[1]].lstrip(" *")
            )
            change = chain.span, rest
    return without_parts(put(spec, ("targets", index, "model"), replaced(model, [change])), node.text, set())


def may_be_late(project: Project, index: int) -> bool:
    """Whether a target is of counts in time, of which the latest could be incomplete."""
    entry = project.spec.targets[index]
    right = outline(entry.model or "")[-1:]
    is_count = any(isinstance(each, Call) and each.function.name in THINNED for each in right)
    is_read = project.spec.dynamics and time_read(project.spec, entry.model or "")
    return is_count and bool(entry.data and (is_read or likely_times(project)))


def with_late_reports(project: Project, index: int) -> ProjectFile:
    """The target's latest counts are incomplete. How long reports take is a question for the user."""
    is_read = project.spec.dynamics and time_read(project.spec, project.spec.targets[index].model or "")
    time = None if is_read else next(map(quoted, likely_times(project)), UNSAID)
    table = project.tables.get(project.spec.targets[index].data or "")
    column = table and table.find((time or "").strip("`"))
    starts = table and column and Spacing.of(table, column).stamp == "start"
    entry = TruncationEntry(
        delay=f"gamma(mean = {UNSAID}, sd = {UNSAID})", time=time, time_is="start" if starts else None
    )
    return put(project.spec, ("targets", index, "truncation"), entry)
