"""Keeping a decision's survival curves tied to their targets as those are edited."""

from collections.abc import Callable
from functools import partial
from typing import Any

from engine.editing.writing import literal
from engine.language.parser import outline
from engine.language.spans import bracketed, expression_in, first_arguments, replaced
from engine.language.tree import Call
from engine.model.lowering.curves import curve_name
from engine.project.schema import DecisionEntry, ProjectFile, TargetEntry


def curve_of(target: TargetEntry) -> str:
    return f"survival_of({literal(curve_name(target))}, t)"


def copied_curve(target: TargetEntry) -> str:
    """A target's curve written out in full, as it stands in projects of release 0.1."""
    distribution = "".join(side.text for side in outline(target.model or "")[-1:])
    curve = f"survival_at({distribution}, t)"
    return f"{target.cured} + (1 - {bracketed(target.cured)}) * {curve}" if target.cured else curve


def with_curves_followed(before: ProjectFile, after: ProjectFile) -> ProjectFile:
    """`after`, where copies of an edited target's old curve have become links, and links follow its name."""
    if len(before.targets) != len(after.targets) or before.targets == after.targets:
        return after
    for at, (old, new) in enumerate(zip(before.targets, after.targets, strict=True)):
        if new in before.targets or old.model is None or new.model is None:
            continue
        for change in (_linked, _relinked) if after.decision else (_relinked,):
            if _rewritten(after, partial(change, old, after.targets[at])) != after:
                after = with_own_name(after, at)
                after = _rewritten(after, partial(change, old, after.targets[at]))
    return after


def with_own_name(spec: ProjectFile, index: int) -> ProjectFile:
    """The entries with a name for this target, if another observes the same column."""
    targets, name = list(spec.targets), curve_name(spec.targets[index])
    if not targets[index].name and [curve_name(each) for each in targets].count(name) > 1:
        targets[index] = targets[index].model_copy(update={"name": f"{name} {index + 1}"})
    return spec.model_copy(update={"targets": targets})


def _linked(old: TargetEntry, new: TargetEntry, text: str) -> str:
    """The text with a copy of the old curve made a link. The window copied it whole, or first in a `min`."""
    node = expression_in(text) if "survival_at" in text else None
    if isinstance(node, Call) and node.function.name == "min" and node.positional:
        node = node.positional[0]
    is_copy = node and node == expression_in(copied_curve(old))
    return replaced(text, [(node.span, curve_of(new))]) if node and is_copy else text


def _relinked(old: TargetEntry, new: TargetEntry, text: str) -> str:
    links = (each for each in first_arguments(text, "survival_of") if each.kind == "TEXT")
    moved = (each for each in links if each.text[1:-1] == curve_name(old) != curve_name(new))
    return replaced(text, [(each.span, literal(curve_name(new))) for each in moved])


def _rewritten(spec: ProjectFile, change: Callable[[str], str]) -> ProjectFile:
    """The entries with each text of the equations and the decision changed."""

    def walk(value: Any) -> Any:
        if isinstance(value, str):
            return change(value)
        if isinstance(value, dict):
            return {name: walk(inner) for name, inner in value.items()}
        return list(map(walk, value)) if isinstance(value, list) else value

    decision = spec.decision and DecisionEntry.model_validate(walk(spec.decision.model_dump()))
    return spec.model_copy(update={"equations": walk(spec.equations), "decision": decision})
