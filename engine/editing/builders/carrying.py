"""Carrying a decision over to the model that replaces its own."""

from collections.abc import Container, Iterable
from contextlib import suppress

from engine.editing.dynamics import arrows
from engine.editing.entries import put
from engine.editing.names import defined, mentions
from engine.editing.renaming import expressions
from engine.language.spans import first_arguments
from engine.messages import InputError
from engine.model.decision.payoffs import is_arrow
from engine.model.decision.trees import all_nodes
from engine.model.dynamics.arrows import ANY, Arrow
from engine.model.lowering.curves import curve_name
from engine.project.schema import ProjectFile

_DEFINING = ("constants", "parameters", "equations")


def with_decision_of(old: ProjectFile, new: ProjectFile) -> ProjectFile:
    """The new entries with the old decision and its own inputs, unless it needs something that is gone."""
    if (decision := old.decision) is None or old.time_unit not in (None, new.time_unit):
        return new
    ends = (end.strip() for name in (*decision.costs, *decision.utilities) for end in _without_any(name))
    named = [*ends, *(node.state for _, node in all_nodes(decision) if node.state)]
    named += [name for changes in decision.strategies.values() for name in changes]
    fitted = _reached(old, ("targets", "dynamics", "simulator", "constraints"))
    carried, own = put(new, ("decision",), decision), _reached(old, ("decision",), named) - fitted
    for section in _DEFINING:
        for name, entry in getattr(old, section).items():
            names = {name, *getattr(entry, "names", ())}
            if names & own and names.isdisjoint(defined(new)):
                carried = put(carried, (section, name), entry)
            elif names & own and section != "equations":
                return new  # The new model means something else by it.
    gone = _parts(old) - _parts(carried)
    return new if gone & _reached(carried, ("decision",), named) else carried


def _without_any(name: str) -> list[str]:
    """The one end of an arrow such as `* -> Dead`, or else the name itself."""
    return [end for end in name.split("->") if ANY not in end] if ANY in name else [name]


def _parts(spec: ProjectFile) -> set[str]:
    """All that a decision can name: definitions, arrows, and the targets' curves."""
    return {*defined(spec), *map(_label, [*arrows(spec), *map(curve_name, spec.targets)])}


def _label(text: str) -> str:
    """An arrow in its usual spelling, or a curve's name, set apart from the names of definitions."""
    with suppress(InputError):
        text = str(Arrow.parse(text)) if is_arrow(text) else text
    return f"'{text}'"


def _reached(spec: ProjectFile, sections: Container[str], named: Iterable[str] = ()) -> set[str]:
    """These names, and all that they and these sections use, themselves or through other definitions."""
    uses = [(key, _used_in(text)) for key, text in expressions(spec)]
    found = {_label(name) if is_arrow(name) else name for name in named}
    found |= {name for key, names in uses if key[0] in sections for name in names}
    while more := {
        name for key, names in uses if key[0] in _DEFINING and key[1] in found for name in names - found
    }:
        found |= more
    return found


def _used_in(text: str) -> set[str]:
    firsts = first_arguments(text, "moved", "over_horizon", "survival_of")
    labels = {_label(each.text[1:-1]) for each in firsts if each.kind == "TEXT"}
    return labels | {each.name for each in mentions(text)}
