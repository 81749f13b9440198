"""Moving strategies that act from now on to a later now, once the data have passed their start."""

import re
from collections.abc import Iterator

from engine.language.parser import parse
from engine.language.spans import expression_in
from engine.language.tree import Chain, Comparison, Name, Node, Number, Text
from engine.messages import Key
from engine.model.lowering.definitions import Definitions
from engine.model.lowering.lowerer import Lowerer
from engine.model.lowering.rows import Rows


def postponed(usual: Definitions, begins: float, now: float) -> dict[Key, object]:
    """The edits that move the counting, and each strategy whose date the data have reached, as far on."""
    entry, scope, written = usual.spec.decision, Lowerer(Rows(usual)), usual.calendar.written
    assert entry
    moments, strategies = set(_moments(usual)), dict[str, dict[str, str]]()
    edits: dict[Key, object] = {("decision", "begins"): written(now), ("decision", "strategies"): strategies}
    for title, changes in entry.strategies.items():
        nodes = {name: expression_in(text) for name, text in changes.items() if name in moments}
        times = {name: scope.number(node) for name, node in nodes.items() if isinstance(node, Text | Number)}
        is_passed = times and min(times.values()) <= now
        moved = {name: written(time + now - begins) for name, time in times.items() if is_passed}
        renamed = _retitled(title, {changes[name]: text for name, text in moved.items()})
        is_free = not (entry.tree or renamed in entry.strategies or renamed in strategies)
        strategies[renamed if is_free else title] = changes | moved
        # A usual value that a strategy merely repeats is the date of a switch that is off.
        edits |= {
            ("constants", name): moved[name]
            for name in moved
            if usual.spec.constants.get(name) == changes[name]
        }
    if entry.until:
        edits["decision", "until"] = written(scope.number(parse(entry.until)) + now - begins)
    return edits


def _retitled(title: str, times: dict[str, str]) -> str:
    return re.sub(r"\d(?:[\d.-]*\d)?%?", lambda found: times.get(found[0], found[0]), title)


def _moments(usual: Definitions) -> Iterator[str]:
    """The names that the time is compared with."""
    dynamics = usual.spec.dynamics
    rates = [*dynamics.flows.values(), *dynamics.derivatives.values()] if dynamics else []
    for formula in filter(None, map(expression_in, [*usual.spec.equations.values(), *rates])):
        for node in formula.walk():
            if isinstance(node, Comparison) and any(each.text == "t" for each in node.operands):
                yield from (each.name for each in map(_leading, node.operands) if isinstance(each, Name))


def _leading(node: Node) -> Node:
    return _leading(node.operands[0]) if isinstance(node, Chain) and node.operators[0] in "+-" else node
