"""The base case's life years, effects and costs, discounted and not: in all, by state and by category."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import Any

import numpy as np
import pandas as pd

from engine.analysis.decision.deterministic.base_case import BaseCase
from engine.arrays import Floats
from engine.language.tree import Call, Node
from engine.messages import at_key
from engine.model.decision.terms import cost_terms, living
from engine.model.decision.trees import tree_gives, with_only, written_out
from engine.model.lowering.discounting import DISCOUNTS
from engine.model.stopwatch import BUILDING
from engine.project.schema import DecisionEntry

LIFE_YEARS = "life_years"
REST = ""
"""A whole total or, by state, the decision's own `cost` or `effect`."""
IN_TREE = "(tree)"
"""The part of a total by state that the decision tree gives."""
_ROUNDING = 1e-9
Part = tuple[str, str, str]
"""What a total is split by, the outcome, and the part."""


def breakdown(base: BaseCase) -> pd.DataFrame:
    """A row for each part and strategy, `by` "total", "state" or "category", with its increments."""
    amounts = _amounts(base, dict(_parts(base)))
    tables = []
    for by in ("total", "state", "category"):
        for outcome in (LIFE_YEARS, "effect", "cost"):
            parts = {part: each for (*kind, part), each in amounts.items() if kind == [by, outcome]}
            for part, (discounted, plain) in parts.items():
                if by == "total" or discounted.any():
                    table: dict[str, object] = {
                        "by": by,
                        "outcome": outcome,
                        "part": part,
                        "strategy": base.names,
                    }
                    table |= {"discounted": discounted, "undiscounted": plain}
                    table |= {"increment": _gain(discounted), "undiscounted_increment": _gain(plain)}
                    tables.append(pd.DataFrame(table))
    return pd.concat(tables, ignore_index=True)


def _gain(amounts: Floats) -> Floats:
    gains = amounts - amounts[0]
    return np.where(np.abs(gains) <= _ROUNDING * np.abs(amounts), 0, gains)


def _parts(base: BaseCase) -> Iterator[tuple[Part, DecisionEntry]]:
    """Each part, with a decision whose cost or effect is that part alone."""
    spec, entry = base.model.project.spec, base.decision.entry
    yield ("total", "cost", REST), entry
    yield ("total", "effect", REST), entry
    if alive := living(spec):
        yield ("total", LIFE_YEARS, REST), _only(entry, utilities=dict.fromkeys(alive, "1"))
    for name in alive:
        yield ("state", LIFE_YEARS, name), _only(entry, utilities={name: "1"})
    for name, text in entry.utilities.items():
        yield ("state", "effect", name), _only(entry, utilities={name: text})
    for name, text in entry.costs.items():
        yield ("state", "cost", name), _only(entry, costs={name: text})
    for outcome, table in (("effect", entry.utilities), ("cost", entry.costs)):
        if table and tree_gives(entry, outcome):
            yield ("state", outcome, IN_TREE), _only(entry, tree=entry.tree)
        if table and (amount := getattr(entry, outcome)):
            yield ("state", outcome, REST), _only(entry, **{outcome: amount})
    terms = list(cost_terms(spec))
    for category in dict.fromkeys(term.category for term in terms):
        own = groupby((term for term in terms if term.category == category), lambda term: term.key)
        sums = {key: " + ".join(term.text for term in group) for key, group in own}
        costs = {key[2]: text for key, text in sums.items() if key[1] == "costs"}
        whole, tree = sums.get(("decision", "cost")), with_only(entry, sums)
        yield ("category", "cost", category), _only(entry, cost=whole, costs=costs, tree=tree)


def _only(entry: DecisionEntry, **amounts: Any) -> DecisionEntry:
    """A decision that counts in the same way, with these amounts and no others."""
    kept = ["strategies", "begins", "until", "amounts_for"]
    if amounts.get("costs") or amounts.get("utilities"):
        kept += ["units_per_year", "discount", "effect_discount", "counting", "half_cycle", "population"]
    elif entry.amounts_for == "person" or amounts.get("tree"):
        kept += ["population"]
    return DecisionEntry.model_construct(**{name: getattr(entry, name) for name in kept}, **amounts)


def _amounts(base: BaseCase, parts: dict[Part, DecisionEntry]) -> dict[Part, Floats]:
    """(2, strategies) for each part: discounted and not. The second is NaN if an equation discounts."""
    decision = base.decision
    nodes: dict[str, list[Node]] = {name: [] for name in base.names}
    with BUILDING, at_key("decision", "alive"):
        for (_, outcome, _), entry in parts.items():
            node = decision.outcomes_for(entry)["cost" if outcome == "cost" else "effect"]
            for name, own in nodes.items():
                own += [whole := written_out(node, entry, name), _undiscounted(whole)]
        strategies = decision.strategies_for(nodes.__getitem__)
    values = np.array([base.steady(each.outcomes, base.theta[None])[0] for each in strategies])
    for row, own in zip(values, nodes.values(), strict=True):
        row[[bool(at % 2 and decision.is_discounted(node)) for at, node in enumerate(own)]] = np.nan
    return dict(zip(parts, values.T.reshape(len(parts), 2, -1), strict=True))


def _undiscounted(node: Node) -> Node:
    if isinstance(node, Call):
        node = replace(node, named=tuple(each for each in node.named if each[0] not in DISCOUNTS))
    return node.with_parts(_undiscounted)
