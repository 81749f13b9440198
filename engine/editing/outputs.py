"""What a target reads from a model in time: how many there are, how many are new, or how many so far."""

import re
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from engine.editing.columns import usual_gap, values
from engine.editing.messages import Building
from engine.editing.names import mentions, outputs, states, with_series
from engine.editing.writing import (
    bracketed,
    literal,
    quoted,
    rounded,
    split_call,
    split_outside_brackets,
)
from engine.messages import InputError
from engine.model.levels import header_of
from engine.project.project import Project
from engine.project.schema import ProjectFile, SeriesEntry

Counts = Literal["current", "new", "cumulative"]
_JUST_BEFORE = "0.001"


@dataclass(frozen=True)
class Output:
    what: str = ""
    """An expression of states or, for new and cumulative counts, an arrow such as `S -> I`."""
    time: str = ""
    counts: Counts = "current"
    period: str = "1"
    starts_period: bool = False
    """Whether a row's time is the beginning of its period, rather than the end."""
    share: str = ""
    """The part that is reported."""

    def write(self, spec: ProjectFile, since: str | None = None) -> str:
        if self.counts == "current":
            amount = _read_at(spec, self.what, self.time)
        else:
            time, period = bracketed(self.time), bracketed(self.period)
            later = self.starts_period and self.counts == "new"
            ends = f"{time}, {time} + {period}" if later else f"{since or f'{time} - {period}'}, {time}"
            is_arrow = re.search("->|→", self.what)
            amount = f"moved({literal(self.what)}, {ends})" if is_arrow else f"total({self.what}, {ends})"
        return f"{bracketed(self.share)} * {bracketed(amount)}" if self.share else amount


def read_output(spec: ProjectFile, text: str, observed: str) -> tuple[Output, str]:
    """The output, and the column that is observed. Whatever fits no pattern is an expression with no time."""
    *factors, last = split_outside_brackets(text, "*")
    function, given = split_call(last) or ("", {})
    if function in ("moved", "total") and list(given) == ["0", "1", "2"]:
        what, begin, end = given.values()
        found = Output(
            what.strip("'\"") if function == "moved" else what, end, "new", share=" * ".join(factors)
        )
        column, *earlier = split_outside_brackets(observed, "-")
        if len(earlier) == 1 and (split_call(earlier[0]) or ("",))[0] in spec.series:
            return replace(found, counts="cumulative"), column
        for candidate in (
            replace(found, period=split_outside_brackets(begin, "-")[-1]),
            replace(found, time=begin, period=split_outside_brackets(end, "+")[-1], starts_period=True),
        ):
            if _tight(candidate.write(spec)) == _tight(text):
                return candidate, observed
    for mention in mentions(text):
        call = re.match(r"\(([^()]*)\)", text[mention.span[1] :])
        if call and mention.name in _in_time(spec):
            candidate = Output(text.replace(call[0], ""), call[1])
            if candidate.write(spec) == text:
                return candidate, observed
    return Output(text), observed


def as_increases(
    project: Project, data: str, observed: str, output: Output
) -> tuple[ProjectFile, str, str, str]:
    """Running totals share their errors, so fitting them as they stand would give intervals far too narrow.

    What is fitted is each row's increase on the row before, which a series looks up. Returns the project with
    that series, then the observation, the model's output, and the condition that skips the first row.
    """
    table = project.tables[data]
    clock, column = (header_of(table, name.strip("`")) for name in (output.time, observed))
    times = np.sort(values(table, clock)[~table.missing(clock) & ~table.missing(column)])
    if not times.size:
        raise InputError(Building.NO_COMPLETE_ROWS(columns=f"{clock}, {column}"))
    if (np.diff(times) == 0).any():
        raise InputError(Building.TIMES_REPEAT(column=clock))
    gap, time = usual_gap(table, clock), quoted(clock)
    moment = _JUST_BEFORE if gap > 0.01 else rounded(gap / 10)
    spec, so_far = with_series(project, f"{column} so far", SeriesEntry(data=data, at=clock, value=column))
    spec, last = with_series(
        replace(project, spec=spec),
        "last report",
        SeriesEntry(data=data, at=clock, value=clock, needs=column),
    )
    increase, since = f"{quoted(column)} - {so_far}({time} - {moment})", f"{last}({time} - {moment})"
    if not np.allclose(np.diff(times), gap):
        return spec, increase, output.write(spec, since), f"{since} < {time}"
    # A fixed period draws a smooth curve. The condition keeps it true if rows are later added or removed.
    period = rounded(gap, 12)
    is_one_period = f"abs({time} - {since} - {period}) < {moment}"
    return spec, increase, replace(output, period=period).write(spec), is_one_period


def _in_time(spec: ProjectFile) -> set[str]:
    """The states, and the equations that depend on them or on time."""
    timed = {"t", *states(spec), *outputs(spec)}
    uses = {name: {each.name for each in mentions(text)} for name, text in spec.equations.items()}
    while more := {name for name, used in uses.items() if name not in timed and used & timed}:
        timed |= more
    return timed - {"t"}


def _read_at(spec: ProjectFile, text: str, time: str) -> str:
    timed = _in_time(spec)
    for mention in reversed(list(mentions(text))) if time else ():
        if mention.name in timed and not mention.is_called:
            text = f"{text[: mention.span[1]]}({time}){text[mention.span[1] :]}"
    return text


def _tight(text: str) -> str:
    return "".join(text.split()).replace('"', "'")
