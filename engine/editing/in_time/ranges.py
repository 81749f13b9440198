"""The values that a parameter may take, and formulas and priors that keep it among them."""

import math
from dataclasses import dataclass

from engine.editing.in_time.messages import Changing
from engine.editing.priors import belief_in
from engine.editing.writing import rounded
from engine.language.parser import UNSAID
from engine.messages import InputError
from engine.project.project import Project
from engine.project.schema import ParameterEntry

SHIFTED = {
    "any": "{value} + {shift}",
    "positive": "{value} * exp({shift})",
    "probability": "inv_logit(logit({value}) + {shift})",
    "above": "{lower} + ({value} - {lower}) * exp({shift})",
    "below": "{upper} - ({upper} - {value}) / exp({shift})",
    "between": "{lower} + {width} * inv_logit(logit(({value} - {lower}) / {width}) + {shift})",
}
"""For each kind of range, the value moved by any amount on a scale that has no ends."""
_FALL, _RISE = 10, 2
"""A positive value after a step may lie so many times below, or above, the prior's 95% interval. The fall is
the wider since control can bring a reproduction number of 2 down to 0.1."""


@dataclass(frozen=True)
class Range:
    entry: ParameterEntry
    lower: float
    upper: float
    start: float
    likely: tuple[float, float] | None
    """The prior's 95% interval; None with no prior."""

    @classmethod
    def of(cls, project: Project, name: str) -> "Range":
        """The parameter's own bounds or, failing those, the natural ones that its prior suggests.

        A prior of 4 to 30 is a belief about a positive rate, which control may well bring below 4.
        """
        entry = project.spec.parameters[name]
        if UNSAID in (entry.prior or ""):
            raise InputError(Changing.NEEDS_PRIOR(name=name))
        belief = belief_in(project, name)
        lower, upper = float(belief.lower), float(belief.upper)
        if lower >= 0:
            lower = lower if entry.lower else 0
            upper = upper if entry.upper else 1 if upper <= 1 else math.inf
        likely = belief.shapes[0].interval if belief.shapes else None
        return cls(entry, lower, upper, float(belief.value), likely)

    @property
    def kind(self) -> str:
        if math.isinf(self.upper):
            return "any" if math.isinf(self.lower) else "above" if self.lower else "positive"
        if math.isinf(self.lower):
            return "below"
        return "probability" if (self.lower, self.upper) == (0, 1) else "between"

    @property
    def scale(self) -> float | None:
        """A large but credible shift: 1 on a log or logit scale, and else the prior's sd, if there is one."""
        if self.kind != "any":
            return 1
        return (self.likely[1] - self.likely[0]) / 4 if self.likely else None

    def shifted(self, value: str, shift: str) -> str:
        ends = {"lower": self.lower, "upper": self.upper, "width": self.upper - self.lower}
        return SHIFTED[self.kind].format(value=value, shift=shift, **{k: _exact(v) for k, v in ends.items()})

    def shift(self, share: float = 1) -> ParameterEntry:
        """A parameter that shifts the value either way, by about this share of the scale."""
        prior = f"normal(0, {rounded(share * self.scale)})" if self.scale else None
        return ParameterEntry(prior=prior, start="0")

    def size(self, share: float = 1) -> ParameterEntry:
        """A positive amount of about this share of the scale. With no scale, its prior's tail is long."""
        typical = share * (self.scale or max(abs(self.start), 1))
        prior = f"{'normal' if self.scale else 'cauchy'}(0, {rounded(typical)})"
        return ParameterEntry(prior=prior, lower="0", start=rounded(typical / 2))

    def another_value(self) -> ParameterEntry:
        """A parameter for the value at some other time, of which less is known."""
        kept = {"start": self.entry.start or rounded(self.start, 6), "truth": None, "meaning": ""}
        if self.likely is None:
            return self.entry.model_copy(update=kept)
        (low, high), bounds = self.likely, {"lower": self.entry.lower, "upper": self.entry.upper}
        if self.lower >= 0 and high * _RISE < self.upper and low > 0:
            prior = f"lognormal(q025 = {rounded(low / _FALL)}, q975 = {rounded(high * _RISE)})"
            bounds["upper"] = _exact(self.upper) if self.upper < math.inf else None
        elif math.isfinite(self.upper - self.lower):
            prior = f"uniform({_exact(self.lower)}, {_exact(self.upper)})"
        else:
            prior = f"normal({rounded((low + high) / 2, 4)}, {rounded((high - low) / 2)})"
            ends = {"lower": self.lower, "upper": self.upper}
            bounds = {side: _exact(end) if math.isfinite(end) else None for side, end in ends.items()}
        return self.entry.model_copy(update=kept | bounds | {"prior": prior})


def _exact(number: float) -> str:
    return rounded(number, 12)
