"""The parts that a decision's totals are made of: the terms of its costs, and who counts as alive."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.language.spans import expression_in
from engine.language.tree import Chain, Name, Node
from engine.messages import Key
from engine.model.decision.inputs import is_number, switches
from engine.model.decision.trees import all_nodes
from engine.model.dynamics.arrows import Arrow
from engine.project.schema import ProjectFile

_PARTITIONS = ("progression_free", "progressed")


@dataclass(frozen=True)
class CostTerm:
    key: Key
    """Of the cost that it is in: a row of `costs`, the whole `cost`, or that of a node of the tree."""
    text: str
    """With its sign."""
    label: str
    """The one name in it; with several, its text; with none, its row or branch, and its text if shared."""
    category: str


def cost_terms(spec: ProjectFile) -> Iterator[CostTerm]:
    """Each term of each cost that is written as a sum."""
    entry, unsaid = spec.decision, {"t", *switches(spec)}
    assert entry
    known = {*spec.constants, *spec.equations, *spec.parameters}
    known |= {name for each in spec.parameters.values() for name in each.names}
    costs: list[tuple[Key, str, str | None]] = [
        *((("decision", "costs", row), row, text) for row, text in entry.costs.items()),
        (("decision", "cost"), "", entry.cost),
        *(((*key, "cost"), node.name or str(key[2]), node.cost) for key, node in all_nodes(entry)),
    ]
    for key, row, text in costs:
        terms = []
        for sign, node in _summands(expression_in(text or "")):
            found = (part.name for part in node.walk() if isinstance(part, Name))
            if not is_number(node.text) or float(node.text):
                terms.append(
                    (sign, node, list(dict.fromkeys(name for name in found if name in known - unsaid)))
                )
        is_shared = sum(not names for *_, names in terms) > 1
        for sign, node, names in terms:
            unnamed = f"{row}: {node.text}" if row and is_shared else row or node.text
            label = node.text if names[1:] else names[0] if names else unnamed
            given = map(entry.categories.get, (label, *names, row))
            yield CostTerm(key, f"{sign}({node.text})", label, next(filter(None, given), label))


def _summands(node: Node | None) -> list[tuple[str, Node]]:
    if isinstance(node, Chain) and set(node.operators) <= {"+", "-"}:
        signs = ("-" if sign == "-" else "" for sign in ("+", *node.operators))
        return list(zip(signs, node.operands, strict=True))
    return [("", node)] if node and node.text else []


def is_partitioned(spec: ProjectFile) -> bool:
    return spec.equations.keys() >= {"alive", *_PARTITIONS}


def living(spec: ProjectFile) -> list[str]:
    """The states or quantities whose time counts as life years; none where the project does not show which.

    In a Markov cohort they are all but the states that nobody leaves and that have no utility.
    """
    entry, dynamics = spec.decision, spec.dynamics
    assert entry
    if entry.alive or not entry.until:
        return [name.strip("`") for name in entry.alive]
    if "alive" in spec.equations:
        return list(_PARTITIONS) if is_partitioned(spec) else ["alive"]
    if not (dynamics and dynamics.kind == "markov" and entry.utilities.keys() & dynamics.initial.keys()):
        return []
    left = {Arrow.parse(text).source for text in dynamics.transitions}
    valued = {name for name, text in entry.utilities.items() if not is_number(text) or float(text)}
    return [state for state in dynamics.initial if state in left | valued]
