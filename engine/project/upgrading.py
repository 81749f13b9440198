"""Entries that release 0.1's window wrote as formulas, and that now have keys of their own."""

import re

from engine.language.parser import outline, tokens
from engine.language.spans import Span, expression_in, replaced, without_last
from engine.language.tree import Call, Chain, Name, Node, Number
from engine.project.schema import ProjectFile, SeriesEntry, TargetEntry

_WINDOWS_NAME = re.compile(r"(so_far|^last_report)(_\d+)?$")


def upgraded(spec: ProjectFile) -> ProjectFile:
    """With `cumulative = true` for each running total that was differenced through two series."""
    if not spec.series:
        return spec
    targets = [_with_running_total(spec, entry) for entry in spec.targets]
    if targets == spec.targets:
        return spec
    new = spec.model_copy(update={"targets": targets})
    unused = _words(spec.model_dump(include={"targets"})) - _words(new.model_dump(exclude={"series"}))
    unused |= set(filter(_WINDOWS_NAME.search, spec.series)) - _words(new.model_dump(exclude={"series"}))
    return new.model_copy(update={"series": {k: v for k, v in spec.series.items() if k not in unused}})


def _with_running_total(spec: ProjectFile, entry: TargetEntry) -> TargetEntry:
    """The target with `cumulative = true`, if it has the formula that release 0.1 wrote for that.

    That is `n - n_so_far(day - 0.001) ~ poisson(moved('S -> I', day - 7, day))`, with a last condition.
    """
    match outline(entry.model or ""):
        case (Chain(operands=(Name() as total, Call() as earlier), operators=("-",)) as left, right):
            clock = _just_before(spec, entry, earlier, total.name)
        case _:
            return entry
    if clock is None or entry.cumulative:
        return entry
    where = _without_condition(spec, entry, clock)
    # A condition that was later chosen in the window took the place of its own.
    is_the_windows = where != entry.where or _WINDOWS_NAME.search(earlier.function.name)
    if not (is_the_windows and (begins := _beginnings(spec, entry, right, clock))):
        return entry
    changes = [(left.span, total.text), *((span, f"previous({clock.text})") for span in begins)]
    model = replaced(entry.model or "", changes)
    return entry.model_copy(update={"model": model, "where": where, "cumulative": True})


def _just_before(spec: ProjectFile, entry: TargetEntry, node: Node, column: str) -> Name | None:
    """The column of times, if the node looks `column` up in the target's own table just before each row."""
    match node:
        case Call(positional=(Chain(operands=(Name() as clock, Number() as moment), operators=("-",)),)):
            series = spec.series.get(node.function.name)
            if not isinstance(series, SeriesEntry):
                return None
            if (series.data, series.between) == (entry.data, "step") and moment.value <= 0.001:
                is_same = [each.casefold() for each in (series.at, series.value, clock.name, column)]
                return clock if is_same[:2] == is_same[2:] and not series.where else None
    return None


def _without_condition(spec: ProjectFile, entry: TargetEntry, clock: Name) -> str | None:
    """The user's own part of `where`, before the condition that left out the first row."""
    whole = expression_in(entry.where or "")
    is_joined = isinstance(whole, Chain) and whole.operators[-1] == "and"
    last = whole.children[-1] if whole and is_joined else whole
    if not (last and any(_just_before(spec, entry, part, clock.name) for part in last.walk())):
        return entry.where
    if not (isinstance(whole, Chain) and is_joined):
        return None
    return whole.operands[0].text if len(whole.operands) == 2 else without_last(whole)


def _beginnings(spec: ProjectFile, entry: TargetEntry, right: Node, clock: Name) -> list[Span]:
    """The spans where each row's period begins: at the last report, or one regular gap earlier."""
    found = []
    for part in right.walk():
        match part:
            case Call(function=Name(name="moved" | "total"), positional=(_, begin, end)) if end == clock:
                is_gap = isinstance(begin, Chain) and (begin.operands[0], begin.operators) == (clock, ("-",))
                if is_gap or _just_before(spec, entry, begin, clock.name):
                    found.append(begin.span)
    return found


def _words(value: object) -> set[str]:
    if isinstance(value, str):
        return {token.text.strip("`") for token in tokens(value)}
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return set().union(*map(_words, inner))
