"""A Markov transition as a form shows it: an amount, and what kind of amount it is."""

import re
from dataclasses import dataclass
from typing import Literal

from engine.language.parser import UNSAID
from engine.language.spans import call_in, expression_in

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
