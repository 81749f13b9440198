"""A Markov transition as a form shows it: an amount, and what kind of amount it is."""

import re
from dataclasses import dataclass
from typing import Literal

from engine.editing.entries import put
from engine.editing.names import mentions
from engine.language.parser import UNSAID
from engine.language.spans import call_in, expression_in
from engine.project.schema import ProjectFile

Given = Literal["per_cycle", "from_rate", "from_probability"]
_WRITTEN: dict[Given, re.Pattern[str]] = {
    "from_rate": re.compile(r"from_rate\((?:rate *=)?(.*)\)", re.DOTALL),
    "from_probability": re.compile(
        r"from_probability\((?:p *=)?(.*),(?: *over *=|(?=[^,()]*\)$))(.*)\)", re.DOTALL
    ),
}


@dataclass(frozen=True)
class Transition:
    given: Given
    amount: str
    period: str = UNSAID

    @classmethod
    def read(cls, text: str) -> "Transition":
        """An amount that is half typed, with a bracket still open, keeps its kind."""
        for given, pattern in _WRITTEN.items():
            if (found := pattern.fullmatch(text.strip())) and (call_in(text) or not expression_in(text)):
                return cls(given, *(part.strip() for part in found.groups()))
        return cls("per_cycle", text)

    def __str__(self) -> str:
        if self.given == "per_cycle":
            return self.amount
        over = f", over = {self.period or UNSAID}" * (self.given == "from_probability")
        return f"{self.given}({self.amount or UNSAID}{over})"


def per_cycle(spec: ProjectFile) -> list[str]:
    """The arrows whose probability is for one cycle, and takes no account of how long that is."""
    if not (spec.dynamics and spec.dynamics.kind == "markov"):
        return []
    length = {"step_length", *(each.name for each in mentions(spec.dynamics.step or ""))}
    return [
        arrow
        for arrow, text in spec.dynamics.transitions.items()
        if Transition.read(text).given == "per_cycle"
        and expression_in(text)
        and length.isdisjoint(_names_behind(spec, text))
    ]


def over_period(spec: ProjectFile, period: str) -> ProjectFile:
    """With those probabilities as ones over this period, which then follow the cycle."""
    assert spec.dynamics
    given = spec.dynamics.transitions
    for arrow in per_cycle(spec):
        converted = Transition("from_probability", given[arrow], period)
        spec = put(spec, ("dynamics", "transitions", arrow), str(converted))
    return spec


def _names_behind(spec: ProjectFile, text: str) -> set[str]:
    formulas, waiting = spec.constants | spec.equations, [text]
    found: set[str] = set()
    while waiting:
        new = {each.name for each in mentions(waiting.pop())} - found
        found |= new
        waiting += [formulas[name] for name in new if name in formulas]
    return found
