"""The entries of `[decision.research]`. docs/value-of-information.md describes each for users."""

from typing import Literal

from engine.schema import Entry, Expression

Kind = Literal["proportion", "mean", "difference", "rate", "hazard_ratio", "relative_risk", "odds_ratio"]
NEEDED: dict[Kind, str] = {
    "proportion": "",
    "mean": "sd",
    "difference": "sd",
    "rate": "follow_up",
    "hazard_ratio": "events",
    "relative_risk": "risk",
    "odds_ratio": "risk",
}
"""The further entry that each kind of measure needs."""


class MeasureEntry(Entry):
    of: Expression
    kind: Kind
    sd: Expression | None = None
    follow_up: Expression | None = None
    events: Expression | None = None
    risk: Expression | None = None


class StudyEntry(Entry):
    size: Expression = ""
    """The people in all its arms."""
    measures: list[MeasureEntry] = []
    fixed_cost: Expression | None = None
    cost_per_person: Expression | None = None
    years: Expression | None = None
    """Until its result is known."""


class GroupEntry(Entry):
    of: list[Expression] = []


class ResearchEntry(Entry):
    people: Expression | None = None
    """How many face the decision each year."""
    years: Expression | None = None
    """For how long the decision stands."""
    discount: Expression | None = None
    """For those who face it later. By default, the rate for costs."""
    cohort: Expression | None = None
    """How many people the decision's costs and effects are for, where the model does not show it."""
    groups: dict[str, GroupEntry] = {}
    studies: dict[str, StudyEntry] = {}
