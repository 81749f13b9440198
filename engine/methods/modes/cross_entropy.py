"""Local searches for modes where the likelihood is noisy, which hides every gradient.

From each start a normal is drawn from, and moved to the weighted draws, until they rise no more: the
cross-entropy method (Rubinstein 1999), with importance weights so that it ends at the posterior's own width.
"""

from collections.abc import Generator
from dataclasses import dataclass

import numpy as np

from engine.analysis.diagnostics.weights import log_sum_exp, tempered
from engine.arrays import Floats
from engine.methods.mixture import component
from engine.methods.modes.laplace import Mode
from engine.methods.modes.restarts import ModeRestarts
from engine.methods.multistart.hill_valley import valley_between

FIRST_SEARCHES, LATER_SEARCHES, MOST_GENERATIONS = 10, 2, 60
"""Fewer than a cheap model gets, since each generation is a batch of runs."""
DRAWS, DRAWS_PER_PARAMETER = 12, 6
ELITE_SHARE, FLATTENING = 0.25, 0.7
"""A generation's weights are raised to powers of the second until the first share of its draws count."""
FIRST_WIDTH = 0.15
"""As a share of the starts' spread."""
MEMORY = 0.3
"""The share of a covariance that the next generation keeps."""
LEVEL_GENERATIONS = 3
"""A search has arrived when so many have not risen."""
VALLEY, MIDDLE = 3.0, np.linspace(0.4, 0.6, 5)
"""Noise makes dips of its own, so a valley must be this deep at all these shares of the way."""


@dataclass(frozen=True)
class _Proposal:
    centre: Floats
    covariance: Floats
    levels: tuple[float, ...] = ()
    """The upper quartile of each generation's log densities."""
    log_mass: float = -np.inf

    @property
    def has_arrived(self) -> bool:
        earlier, recent = self.levels[:-LEVEL_GENERATIONS], self.levels[-LEVEL_GENERATIONS:]
        is_steady = bool(earlier) and min(recent) >= max(recent) - VALLEY - self.centre.size
        return is_steady and max(recent) <= max(earlier) + 1

    @property
    def mode(self) -> Mode:
        """The normal with its mass, since no single run's log density can be trusted."""
        normal = component(self.centre, self.covariance, 1)
        return Mode(self.centre, normal.factor, normal.inverse, self.log_mass + normal.log_scale)


class CrossEntropyRestarts(ModeRestarts):
    def search_from(self, starts: Floats) -> Generator[None, None, None]:
        starts = starts[: LATER_SEARCHES if self.round else FIRST_SEARCHES]
        proposals = [_Proposal(start, np.diag(FIRST_WIDTH * self.spread) ** 2) for start in starts]
        rng = np.random.default_rng(self.density.evaluations)
        size = DRAWS + DRAWS_PER_PARAMETER * self.spread.size
        for _ in range(MOST_GENERATIONS):
            going = [proposal for proposal in proposals if not proposal.has_arrived]
            if not going or size * len(going) >= self.density.left:
                break
            draws = np.array([component(each.centre, each.covariance, size).draw(rng) for each in going])
            values = (yield from self.values(np.vstack(list(draws)))).reshape(len(going), size)
            moved = filter(None, map(_moved, going, draws, values))
            proposals = self._distinct([*(each for each in proposals if each.has_arrived), *moved])
        for proposal in filter(lambda proposal: proposal.has_arrived, proposals):
            if (yield from self._stands_apart(proposal)):
                self.found.modes.append(proposal.mode)
        self.finished += len(starts) - sum(not proposal.has_arrived for proposal in proposals)

    def _distinct(self, proposals: list[_Proposal]) -> list[_Proposal]:
        """The highest first, without those that have joined a higher one."""
        kept: list[_Proposal] = []
        for proposal in sorted(proposals, key=lambda proposal: -proposal.levels[-1]):
            own, others = proposal.mode, [*self.found.modes, *(other.mode for other in kept)]
            gaps = (max(own.distances(other.centre), other.distances(own.centre)) for other in others)
            if min(gaps, default=np.inf) > 2 * own.centre.size:
                kept.append(proposal)
        return kept

    def _stands_apart(self, proposal: _Proposal) -> Generator[None, None, bool]:
        starts, floor = np.tile(proposal.centre, (MIDDLE.size, 1)), proposal.levels[-1] - VALLEY
        for mode in self.found.modes:
            if not (yield from valley_between(self.values, starts, mode.centre, floor, [MIDDLE])).all():
                return False
        return True


def _moved(proposal: _Proposal, draws: Floats, values: Floats) -> _Proposal | None:
    """The proposal fitted to its weighted draws; None if the data rule out every one."""
    possible = np.isfinite(values)
    if not possible.any():
        return None
    intensity = component(proposal.centre, proposal.covariance, len(draws)).log_intensity(draws.T)
    draws, logs = draws[possible], (values - intensity)[possible]
    weights = tempered(logs, ELITE_SHARE * len(draws), FLATTENING)
    # About the old centre, so that it stretches along the way that it is going.
    moves = draws - proposal.centre
    covariance = MEMORY * proposal.covariance + (1 - MEMORY) * (moves.T * weights) @ moves
    level = float(np.quantile(values[possible], 1 - ELITE_SHARE))
    return _Proposal(weights @ draws, covariance, (*proposal.levels, level), float(log_sum_exp(logs)))
