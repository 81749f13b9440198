"""What a target reads from a model in time: how many there are, how many are new, or how many so far."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from engine.editing.names import dependents, mentions, outputs, states
from engine.editing.writing import literal
from engine.language.parser import UNSAID
from engine.language.spans import bracketed, expression_in, replaced, says_the_same, without_last
from engine.language.tree import Call, Chain, Node, Text
from engine.model.decision.payoffs import is_arrow
from engine.project.schema import ProjectFile

Counts = Literal["current", "new", "cumulative"]
Stamp = Literal["end", "start", "since"]
"""A row's time is the end of its period, or its start, or the end of all the time since the row before."""


@dataclass(frozen=True)
class Output:
    what: str = ""
    """An expression of states or, for new and cumulative counts, an arrow such as `S -> I`."""
    time: str = ""
    counts: Counts = "current"
    period: str = "1"
    stamp: Stamp | None = "end"
    """None while that is an open question."""
    share: str = ""
    """The part that is reported."""

    def write(self, spec: ProjectFile) -> str:
        if self.counts == "current":
            amount = _read_at(spec, self.what, self.time)
        elif is_arrow(self.what):
            amount = f"moved({literal(self.what)}, {self._ends})"
        else:
            amount = f"total({self.what}, {self._ends})"
        return f"{bracketed(self.share)} * {bracketed(amount)}" if self.share else amount

    @property
    def _ends(self) -> str:
        if self.counts == "cumulative" or self.stamp == "since":
            return f"previous({self.time}), {self.time}"
        time, period = bracketed(self.time), bracketed(self.period)
        if self.stamp == "start":
            return f"{time}, {time} + {period}"
        return f"{time} - {period}, {time if self.stamp else UNSAID}"


def read_output(spec: ProjectFile, text: str, is_cumulative: bool) -> Output | None:
    """The answers that write this very expression. If there are none, it is taken whole, with no time.

    None for a running total that only its formula can say.
    """
    node = expression_in(text)
    for output in (*_over_periods(node), *_at_times(spec, node)) if node else ():
        if (output.counts == "cumulative") == is_cumulative and says_the_same(output.write(spec), text):
            return output
    return None if is_cumulative else Output(text)


def _over_periods(node: Node) -> Iterator[Output]:
    share = ""
    if isinstance(node, Chain) and node.operators[-1] == "*":
        share, node = without_last(node), node.operands[-1]
    if not (isinstance(node, Call) and node.function.name in ("moved", "total")) or len(node.positional) != 3:
        return
    what, begin, end = node.positional
    found = Output(what.value if isinstance(what, Text) else what.text, end.text, "new", share=share)
    yield replace(found, counts="cumulative")
    yield replace(found, stamp="since")
    if isinstance(begin, Chain):
        yield replace(found, period=begin.operands[-1].text)
        yield replace(found, time=without_last(begin), period=begin.operands[-1].text, stamp=None)
    if isinstance(end, Chain):
        yield replace(found, time=begin.text, period=end.operands[-1].text, stamp="start")


def _at_times(spec: ProjectFile, node: Node) -> Iterator[Output]:
    """An output for each time at which the model is read; a column comes before a fixed time."""
    timed = _in_time(spec)
    readings = [
        part
        for part in node.walk()
        if isinstance(part, Call) and part.function.name in timed and len(part.positional) == 1
    ]
    times = dict.fromkeys(reading.positional[0] for reading in readings)
    for time in sorted(times, key=lambda time: not any(mentions(time.text))):
        bare = [(each.span, each.function.text) for each in readings if each.positional[0] == time]
        yield Output(replaced(node.place.expression, bare), time.text)


def _in_time(spec: ProjectFile) -> set[str]:
    """The states, and the equations that depend on them or on time."""
    return dependents(spec.equations, ["t", *states(spec), *outputs(spec)]) - {"t"}


def _read_at(spec: ProjectFile, text: str, time: str) -> str:
    """The text with its states read at `time`, but for those inside `total` or another reading."""
    timed, node = _in_time(spec), expression_in(text)
    calls = [part for part in (node.walk() if node else ()) if isinstance(part, Call)]
    inner = [call.span for call in calls if call.function.name in {"total", "moved", *timed}]
    ends = [
        each.span[1]
        for each in mentions(text)
        if each.name in timed and not each.is_called and not any(a <= each.span[0] < b for a, b in inner)
    ]
    return replaced(text, [((end, end), f"({time})") for end in ends if time])
