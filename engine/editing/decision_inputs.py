"""Edits of a decision's inputs: their values, distributions, ranges and sources."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.editing.entries import get, put
from engine.editing.names import fresh_name, mentions
from engine.editing.priors import with_prior
from engine.editing.writing import quoted, rounded
from engine.language.parser import UNSAID
from engine.language.spans import Span, expression_in, replaced
from engine.language.tree import Call, Chain, Comparison, Node
from engine.messages import Key
from engine.model.decision.inputs import is_number, set_by_strategies, under
from engine.model.decision.trees import all_nodes
from engine.model.dynamics.arrows import ANY
from engine.project.project import Project
from engine.project.schema import InputEntry, ParameterEntry, ProjectFile

USUAL_RANGE = 0.2
"""The share of its value by which an input is varied each way, for want of a better range."""
_CELLS = {("decision", "costs"): "c", ("decision", "utilities"): "u", ("dynamics", "transitions"): "p"}


def with_input(spec: ProjectFile, name: str, setting: str, text: str) -> ProjectFile:
    """Changes one entry of an input. An input with none left is dropped."""
    key = ("decision", "inputs", name)
    entry = (get(spec, key) or InputEntry()).model_dump() | {setting: text}
    given = {setting: text for setting, text in entry.items() if text}
    return put(spec, key, InputEntry().model_copy(update=given) if given else None)


def value_key(spec: ProjectFile, name: str) -> Key:
    """Where an input's value in the base case is written."""
    if name in spec.constants:
        return "constants", name
    if own := set_by_strategies(spec).get(name):
        return "decision", "strategies", *own
    return "decision", "inputs", name, "value"


def with_value(spec: ProjectFile, name: str, text: str) -> ProjectFile:
    key = value_key(spec, name)
    return (
        with_input(spec, name, "value", text) if key[:2] == ("decision", "inputs") else put(spec, key, text)
    )


def is_set_by_strategies(spec: ProjectFile, name: str) -> bool:
    return any(name in changes for changes in get(spec, ("decision", "strategies")).values())


def with_distribution(spec: ProjectFile, name: str, prior: str) -> ProjectFile:
    """A constant becomes a parameter, and with no distribution a constant again. Its value stays."""
    value = get(spec, value_key(spec, name))
    if name in spec.constants and prior:
        spec = put(put(spec, ("constants", name), None), ("parameters", name), ParameterEntry(prior=prior))
        return with_input(spec, name, "value", value)
    if name in spec.parameters and value and not prior:
        spec = put(put(spec, ("parameters", name), None), ("constants", name), value)
        return with_input(spec, name, "value", "")
    return with_prior(spec, name, prior or UNSAID) if name in spec.parameters else spec


def as_own_input(project: Project, name: str) -> tuple[ProjectFile, str]:
    """With the value that a strategy sets as a constant of its own; and that constant's name."""
    spec = project.spec
    key, new = value_key(spec, name), fresh_name(project, "_".join(set_by_strategies(spec)[name][::-1]))
    spec = put(put(spec, ("constants", new), get(spec, key)), key, quoted(new))
    return with_input_renamed(spec, name, new), new


def with_input_renamed(spec: ProjectFile, old: str, new: str) -> ProjectFile:
    """The decision's analyses, once an input goes by another name."""
    entry = spec.decision
    assert entry
    cases = [(section, name) for section in ("scenarios", "subgroups") for name in getattr(entry, section)]
    for key in (("inputs",), *cases):
        own = get(spec, ("decision", *key))
        spec = put(spec, ("decision", *key), {new if name == old else name: own[name] for name in own})
    for setting in ("two_way", "break_even"):
        names = [new if name == old else name for name in getattr(entry.sensitivity, setting)]
        spec = put(spec, ("decision", "sensitivity", setting), names)
    return spec


def with_strategy_followed(spec: ProjectFile, old: str, new: str) -> ProjectFile:
    """The decision's analyses, for a strategy that is about to be renamed."""
    for constant in get(spec, ("decision", "strategies", old)):
        spec = with_input_renamed(spec, under(constant, old), under(constant, new))
    for key in (("decision", "sensitivity", side) for side in ("strategy", "against")):
        spec = put(spec, key, new) if get(spec, key) == old else spec
    return spec


def plain_numbers(spec: ProjectFile) -> list[tuple[Key, Span]]:
    """The costs, effects, probabilities, ratios and durations that are typed as numbers, not as inputs.

    Within an expression, a 1 is left alone: it is the whole from which a share is taken.
    """
    return [
        (key, part.span)
        for key in _cells(spec)
        if (whole := expression_in(get(spec, key) or ""))
        for part in ([whole] if is_number(whole.text) else _amounts(whole))
        if is_number(part.text) and float(part.text) and (part is whole or float(part.text) != 1)
    ]


def _amounts(node: Node, operators: tuple[str, ...] = ("+", "-", "*")) -> Iterator[Node]:
    """The parts that are joined by these operators or chosen between; not tests, divisors or periods."""
    parts: Sequence[Node] | None = None
    if (
        isinstance(node, Chain)
        and not isinstance(node, Comparison)
        and node.operators[0] != "^"
        and operators
    ):
        parts = [
            each
            for sign, each in zip(("+", *node.operators), node.operands, strict=True)
            if sign in operators
        ]
    elif isinstance(node, Call) and node.function.name in ("if", "case"):
        parts = [*node.positional[1:-1:2], *node.positional[-1:]]
    elif isinstance(node, Call) and node.function.name in ("from_rate", "from_probability"):
        parts = node.positional[:1]
    if parts is None:
        yield node
    for part in parts or ():
        yield from _amounts(part, operators)


def _cells(spec: ProjectFile) -> dict[Key, str]:
    """Each place for such a number, with the name that it would get."""
    cells: dict[Key, str] = {
        (*table, name): f"{letter} {name.replace('->', ' ').replace(ANY, '')}"
        for table, letter in _CELLS.items()
        for name in get(spec, table) or ()
    }
    for key, node in all_nodes(spec.decision) if spec.decision else ():
        cells |= {
            (*key, part): f"{part[0]} {node.name or key[2]}" for part in ("probability", "cost", "effect")
        }
    for at, effect in enumerate(spec.dynamics.treatment_effects if spec.dynamics else ()):
        cells["dynamics", "treatment_effects", at, "ratio"] = effect.measure
        cells |= {
            ("dynamics", "treatment_effects", at, part): f"effect {part}" for part in ("lasts", "wanes")
        }
    return cells


def with_numbers_named(project: Project) -> ProjectFile:
    spec, cells = project.spec, _cells(project.spec)
    while numbers := plain_numbers(spec):
        key, span = numbers[0]
        text = get(spec, key)
        name = fresh_name(replace(project, spec=spec), "_".join(cells[key].split()))
        spec = put(spec, ("constants", name), text[slice(*span)])
        spec = put(spec, key, replaced(text, [(span, quoted(name))]))
    return spec


def without_range(spec: ProjectFile) -> list[str]:
    """The numbers that could be given the usual range: not settings, nor what strategies replace."""
    entry = spec.decision
    assert entry
    settings = [entry.until, entry.begins, entry.threshold, entry.population, entry.units_per_year]
    settings += [each.prior for each in spec.parameters.values()]
    taken = {mention.name for text in settings for mention in mentions(text or "")}
    taken |= {name for name, each in entry.inputs.items() if each.low or each.high}
    names = [
        *(name for name in spec.constants if not is_set_by_strategies(spec, name)),
        *set_by_strategies(spec),
    ]
    values = {name: get(spec, value_key(spec, name)) for name in names if name not in taken}
    return [name for name, text in values.items() if is_number(text) and float(text)]


def with_usual_ranges(spec: ProjectFile) -> ProjectFile:
    """A utility's or a probability's range ends at 1."""
    texts = (get(spec, key) for key, words in _cells(spec).items() if words.startswith(("u ", "p ")))
    shares = {
        part.text for text in texts if (whole := expression_in(text or "")) for part in _amounts(whole, ())
    }
    for name in without_range(spec):
        value = float(get(spec, value_key(spec, name)))
        low, high = sorted(value * (1 + side * USUAL_RANGE) for side in (-1, 1))
        high = min(high, 1) if quoted(name) in shares and value <= 1 else high
        spec = with_input(with_input(spec, name, "low", rounded(low, 6)), name, "high", rounded(high, 6))
    return spec
