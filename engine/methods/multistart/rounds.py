"""The rounds of a multistart search. Each runs local searches from three kinds of new start.

1. Change points are scanned, since a gradient says little of the next peak along them.
2. Many scattered points are screened by the hill-valley test, at two or three runs each. That is far cheaper
   than a local search, so far smaller basins are found; and a regression, which has one hill, pays for none.
3. The best point's parameters are exchanged, for its mirror images.

optimise/restarts.py and modes/restarts.py say what a local search is, and when the rounds should end.
"""

from abc import ABC, abstractmethod
from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Generic, TypeVar

import numpy as np

from engine.analysis.optimum.change_point_scan import MOST_SCANS, WORTH_SCANNING, scan
from engine.analysis.outcomes import Iterate
from engine.arrays import Floats
from engine.methods.multistart.hill_valley import valley_between
from engine.methods.multistart.mirror_images import mirror_images
from engine.methods.multistart.scatter import about_anchors
from engine.posterior.protocol import Posterior

Report = TypeVar("Report")

SETTING_OUT, HALFWAY = 0.02, 0.5
"""Where to look on the way from a scattered point to the known optimum."""
NO_DIP, ROUNDING = 1e-4, 1e-6
"""A fall below the first, or below this share of a value that is far out, may be the solver's error."""
HIDDEN_EFFORT, MOST_IF_HIDDEN = 2e7, 80_000
"""The most work, and the most points, for a round in which hills may have tiny basins."""
MOST_EXCHANGES = 1000
"""All the exchanges of up to seven parameters."""


@dataclass(frozen=True, kw_only=True)
class Round:
    """What one round is to try. Its points are on the parameters' own scale."""

    rng: np.random.Generator
    best: Iterate
    anchors: Floats
    screened: int
    """How many points to scatter about the anchors."""
    looks: tuple[float, ...] = (SETTING_OUT,)
    """Looking halfway too shows wider basins, but on a curved ridge it raises many false alarms."""
    suspects: int
    """The most starts to take among those that are on other hills."""
    starts: int = 0
    unprompted: int = 0
    """Other points make the starts up to so many: if some point is on another hill, and if none is."""
    depth: float
    """How far below the best another optimum is still of interest."""
    change_points: Sequence[int] = ()
    from_each_scan: int | None = None
    is_mirrored: bool = False


def points_for_hidden_hills(posterior: Posterior) -> int:
    """How many points are worth screening for a mixture, a wave or a bump; 0 for any other likelihood."""
    return int(min(HIDDEN_EFFORT / posterior.traits.effort, MOST_IF_HIDDEN)) * posterior.shape.may_hide_modes


class Multistart(ABC, Generic[Report]):
    """A point is in the subclass's own space, which `points_of` maps parameter sets to."""

    posterior: Posterior

    @abstractmethod
    def next_round(self) -> Round | None:
        """None once the search is done."""

    @abstractmethod
    def search_from(self, starts: Floats) -> Generator[Report, None, None]:
        """Runs a local search from each start, and notes where it ends."""

    @abstractmethod
    def values(self, points: Floats) -> Generator[None, None, Floats]:
        """The log density that is being maximised; minus infinity for a failed run."""

    @abstractmethod
    def held_fit(
        self, index: int, value: float, near: Iterate, best: Iterate
    ) -> Generator[None, None, Iterate]:
        """A `HeldFit`, for scans."""

    def points_of(self, sets: Floats) -> Floats:
        return sets

    def to_screen(self, plan: Round, scattered: Floats) -> Floats:
        """The points to screen, given the scattered ones."""
        return scattered

    def nearest_optima(self, plan: Round, points: Floats) -> Floats:
        """For each point, the known optimum whose hill it is most likely to be on."""
        return self.points_of(plan.best.theta)

    def rounds(self) -> Generator[Report | None, None, None]:
        """None stands for a pause while starts are being chosen."""
        while plan := self.next_round():
            screened = yield from self._screened(plan)
            scanned = yield from self._scanned(plan)
            mirrored = yield from self._mirrored(plan)
            yield from self.search_from(np.vstack([scanned, screened, mirrored]))

    def _screened(self, plan: Round) -> Generator[None, None, Floats]:
        sets = about_anchors(self.posterior, plan.anchors, plan.screened, plan.rng)
        sets = np.where(self.posterior.shape.error_rows > 0, plan.best.theta, sets)
        points = self.to_screen(plan, self.points_of(sets))
        values = yield from self.values(points)
        points, values = points[values > -np.inf], values[values > -np.inf]
        margin, optima = NO_DIP + ROUNDING * np.abs(values), self.nearest_optima(plan, points)
        is_suspect = yield from valley_between(self.values, points, optima, values - margin, plan.looks)
        ranked = np.flatnonzero(is_suspect | (values > plan.best.value + margin))
        ranked = ranked[np.argsort(-values[ranked], kind="stable")]
        if ranked.size > plan.suspects:
            # The highest may all lie on the bends of a known hill, so the lower ones are sampled too.
            ranks = np.geomspace(1, ranked.size, plan.suspects).round().astype(int) - 1
            ranked = ranked[np.maximum(ranks, np.arange(plan.suspects))]
        spare = max(plan.starts - ranked.size, 0) if ranked.size else plan.unprompted
        return points.take(np.append(ranked, np.setdiff1d(np.arange(len(points)), ranked)[:spare]), axis=0)

    def _scanned(self, plan: Round) -> Generator[None, None, Floats]:
        best, depth, starts = plan.best, max(plan.depth, WORTH_SCANNING), []
        indices = () if self.posterior.traits.is_costly else plan.change_points[:MOST_SCANS]
        for index, origin in _scans(self.posterior, best, indices):
            points = yield from scan(self.posterior, self.held_fit, origin, index, depth)
            points.sort(key=lambda point: -point.value)
            floor = max(best.value, points[0].value) - plan.depth
            high = [each.theta for each in points if each.value > floor and each is not best]
            starts += high[: plan.from_each_scan]
        return self.points_of(np.reshape(starts, (-1, best.theta.size)))

    def _mirrored(self, plan: Round) -> Generator[None, None, Floats]:
        def values(sets: Floats) -> Generator[None, None, Floats]:
            return self.values(self.points_of(sets))

        floor, most = plan.best.value - plan.depth, min(plan.screened, MOST_EXCHANGES) * plan.is_mirrored
        images = yield from mirror_images(self.posterior, values, plan.best.theta, floor, most)
        return self.points_of(images)


def _scans(posterior: Posterior, best: Iterate, indices: Sequence[int]) -> Iterator[tuple[int, Iterate]]:
    """Each change point to scan, and the point from which to scan it.

    One change point cannot pass its neighbour, so a better place for it may lie out of its reach. So it
    also takes the neighbour's place, and the neighbour is scanned.
    """
    yield from ((index, best) for index in indices)
    for pair in pairwise(sorted(indices, key=lambda index: best.theta[index])):
        for moved, scanned in (pair, pair[::-1]):
            theta, places = best.theta.copy(), posterior.shape.places(moved, best.theta)
            if places.size and places.min() <= theta[scanned] <= places.max():
                theta[moved] = theta[scanned]
                yield scanned, replace(best, theta=theta, value=-np.inf)
