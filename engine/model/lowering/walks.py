"""A random walk in time: a series whose knots, after the first, are parameters."""

import math
from dataclasses import dataclass

import numpy as np
from casadi import SX

from engine.arrays import Floats
from engine.language.parser import parse
from engine.language.tree import Node
from engine.messages import Catalogue, Remediable, Remedy
from engine.project.schema import WalkEntry

_SLACK = 1e-8
"""How far beyond its end, as a share, a walk may be read: for rounding."""


class Walks(Catalogue):
    BEYOND_WALK = (
        "The walk “{name}” is read at {at:g}, but it ends at {edge:g}. Give it a later “until”.",
        "The walk “{name}” is read at {at:g}, but it ends at {edge:g}. Give it a later last knot, on the "
        "tab “Equations”.",
    )
    FOLLOW_DATA = "End the walk where the data end"
    HOLD_WALK = "Hold its last value"
    EVERY_NOT_POSITIVE = "The time between a walk's knots must be above 0."
    ENDS_BEFORE_START = "The walk ends at {until}, before it begins at {begins}."
    NEEDS_RANGE = (
        "A parameter sets where the walk “{name}” is read, so its length cannot be worked out. Give it "
        "“from” and “until”.",
        "A parameter sets where the walk “{name}” is read, so its length cannot be worked out. Give its "
        "first and last knots, on the tab “Equations”.",
    )
    NAMES_A_WALK = "A walk's first value and sd cannot depend on a walk."
    SD_NOT_POSITIVE = (
        "The sd of a walk's steps must be above 0. If it is a parameter, give it lower = 0.",
        "The sd of a walk's steps must be above 0. If it is a parameter, type 0 after “at least” on the "
        "page “Priors”.",
    )


@dataclass(frozen=True, eq=False)
class Knots:
    times: Floats
    every: float
    labels: tuple[str, ...]
    """Each time as a user would write it."""


class Walk:
    def __init__(self, name: str, entry: WalkEntry, knots: Knots | None, first_slot: int) -> None:
        """With no `knots`, it stands in for a walk of any length, and notes where it is read."""
        self.name, self.entry = name, entry
        self.is_stand_in = knots is None
        self.is_endless = knots is None or entry.outside == "hold"
        self.knots = knots = knots or Knots(np.arange(2.0), 1, ("0", "1"))
        self.slots = range(first_slot, first_slot + len(knots.times) - 1)
        """Those of the knots after the first."""
        self.names = [f"{name}[{label}]" for label in knots.labels[1:]]
        self.first = parse(entry.first, ("series", name, "first"))
        self.sd = parse(entry.walk, ("series", name, "walk"))
        self.linear = entry.between == "linear"
        self.changes = knots.times[1:-1] if self.linear else knots.times[1:]
        """Where each step or line but the first begins."""
        self.last = float(knots.times[-1]) + (0 if self.linear else knots.every)
        self.ends = -math.inf, math.inf if self.is_endless else self.last + _SLACK * (1 + abs(self.last))
        """The range in which it has a value, with room for rounding."""
        self.remedy = Remedy(Walks.HOLD_WALK(), {("series", name, "outside"): "hold"})
        self.earliest, self.latest = math.inf, -math.inf
        """The range in which it is known to be read."""
        self.is_read_by_date = self.is_read_unforeseeably = False

    def reaches(self, time: float) -> bool:
        """Whether it has every knot that its value at this time depends on."""
        return time <= self.last if self.linear else time < self.last

    def check(self, places: Floats, node: Node, is_period: bool) -> None:
        """Notes that it is read at these places, and raises if any is beyond its end.

        A period may end where the last step does, since its last instant counts for nothing.
        """
        places = places[np.isfinite(places)]
        self.earliest, self.latest = places.min(initial=self.earliest), places.max(initial=self.latest)
        end = self.ends[1] if is_period or self.linear or self.is_endless else 2 * self.last - self.ends[1]
        if (places > end).any():
            message = Walks.BEYOND_WALK(name=self.name, at=float(places.max()), edge=self.last)
            follow = Remedy(Walks.FOLLOW_DATA(), {("series", self.name, "until"): None})
            raise Remediable(message, node.place, *[follow] * (self.entry.until is not None), self.remedy)


@dataclass(frozen=True)
class FollowedWalk:
    """A walk that dynamics read as their time goes on. Their solver supplies the symbols."""

    walk: Walk
    at: SX
    pace: float
    """How fast `at` rises with the time."""
    node: Node
    piece: SX
    """The number of the latest knot."""
    knots: list[SX]
    """That knot and, for a line, the next. Number 0 is no parameter, and its symbol means nothing."""
