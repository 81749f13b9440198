"""The values that an input can take, going by what it is used for."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

import numpy as np

from engine.analysis.decision.deterministic.base_case import BaseCase
from engine.language.parser import parse
from engine.language.spans import replaced
from engine.language.tree import Chain, Name, Node, Prefix
from engine.messages import InputError
from engine.model.decision.inputs import set_by_strategies
from engine.model.decision.plausibility import health_utilities
from engine.model.decision.terms import cost_terms


class Possible:
    """A price is not negative, a utility is at most 1 in size, and a horizon is whole cycles.

    A rule that the base case itself breaks is not applied. The model refuses other values itself.
    """

    def __init__(self, base: BaseCase, name: str) -> None:
        spec, each = base.model.project.spec, base.inputs[name]
        self._base, self._name, self._lower, self._upper = base, name, each.lower, each.upper
        constant = set_by_strategies(spec).get(name, ("", name))[1]
        factors = {factor for term in cost_terms(spec) for factor in _factors(parse(term.text))}
        if constant in factors and each.value >= 0 and name not in base.model.names:
            self._lower = 0
        self._is_horizon = (base.decision.entry.until or "").strip("` ") == name
        self._utilities = [
            (text, strategy)
            for text in health_utilities(spec).values()
            for strategy in base.names
            if constant in base.model.names_behind(text) and self._size(text, strategy, each.value) <= 1
        ]

    def nearest(self, value: float) -> float:
        """The value within its bounds and, for a horizon, at the end of a cycle."""
        begins, step = self._base.begins, self._base.model.period.step
        if self._is_horizon and step:
            value = begins + step * round((value - begins) / step)
        return float(np.clip(value, self._lower, self._upper))

    def __contains__(self, value: float) -> bool:
        return not any(self._size(text, strategy, value) > 1 for text, strategy in self._utilities)

    def _size(self, utility: str, strategy: str, value: float) -> float:
        """How far a utility is from 0 with the input at this value; NaN if it changes with time."""
        base, spec = self._base, self._base.model.project.spec
        values = dict(zip(base.model.names, base.theta.tolist(), strict=True)) | {self._name: value}
        texts = spec.equations | spec.constants | {name: repr(each) for name, each in values.items()}
        own = dict(base.decision.entry.strategies[strategy])
        if (setter := set_by_strategies(spec).get(self._name)) and setter[0] == strategy:
            own[setter[1]] = repr(value)
        with suppress(InputError):
            return abs(base.model.number(_written_out(utility, own, texts), ("decision", "utilities")))
        return np.nan


def _written_out(text: str, own: Mapping[str, str], usual: Mapping[str, str]) -> str:
    """The expression with each name's formula in its place. A strategy's `own` may name the usual one."""

    def formula(name: str) -> str:
        others = {other: each for other, each in own.items() if other != name}
        return f"({_written_out(own.get(name) or usual[name], others, usual)})"

    names = (part for part in parse(text).walk() if isinstance(part, Name) and part.name in usual)
    return replaced(text, [(part.span, formula(part.name)) for part in names])


def _factors(node: Node) -> Iterator[str]:
    """The names that are added or multiplied in an amount, and are not inside a function or a test."""
    if isinstance(node, Name):
        yield node.name
    elif isinstance(node, Prefix) or (isinstance(node, Chain) and set(node.operators) <= set("+-*/")):
        for part in node.children:
            yield from _factors(part)
