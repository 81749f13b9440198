"""Tests of time in a cost or a utility, for people who are counted as a cycle ends.

That count belongs to the cycle which is ending, so `t < 1` still holds for it at 1.
"""

from engine.language.building import joined
from engine.language.tree import Call, Comparison, Name, Node, Number
from engine.model.lowering.definitions import Definitions
from engine.model.lowering.functions import step_text
from engine.model.lowering.lowerer import Lowerer
from engine.model.lowering.rows import Rows

_JUST_BEFORE = 1e-3
"""A share of a cycle: well above the rounding that comparisons forgive."""


def at_cycle_end(usual: Definitions, amount: Node) -> Node:
    """The amount with `t` just before the end in its tests of order, and at the start in `==` and `!=`."""
    if not (text := step_text(usual.spec)):
        return amount
    step = Lowerer(Rows(usual)).number_in(text, ("dynamics", "step"))

    def changed(node: Node, earlier: float) -> Node:
        if isinstance(node, Comparison):
            calls = usual.calls_behind(node)
            if any(call.function.name == "time_in" or call.function.name in usual.states for call in calls):
                return node
            earlier = step if {"==", "!="} & set(node.operators) else _JUST_BEFORE * step
        if isinstance(node, Name) and node.name == "t" and earlier:
            return joined("-", [node, Number(node.place, earlier)])
        if isinstance(node, Name) and node.name in usual.spec.equations and node.name not in path:
            path.append(node.name)
            formula = changed(usual.formulas[node.name], earlier)
            return node if formula == usual.formulas[path.pop()] else formula
        if isinstance(node, Call) and node.function.name in (
            "total",
            "moved",
            *usual.states,
            *usual.spec.equations,
        ):
            return node
        return node.with_parts(lambda part: changed(part, earlier))

    path: list[str] = []
    return changed(amount, 0)
