"""A check on adaptive importance sampling: do Metropolis moves from its draws lead where it has none?

Weights cannot reveal a region that was never drawn from, least of all when each round smooths away the
heaviest. But Metropolis moves keep posterior draws posterior draws. So if the sample is right, scouts that
set out from it meet only weights like its own. If they meet far larger ones, it has gaps, and the scouts show
where.
"""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from engine.analysis.diagnostics.weights import effective_size, resample
from engine.arrays import Floats
from engine.methods.importance.mixture import add_components
from engine.methods.importance.weights import Sample

Report = TypeVar("Report")
Evaluate = Callable[[Floats], Generator[Report, None, tuple[Floats, Floats]]]
"""From points on the free scale to their log-likelihoods and log priors."""

MOVES = 9
TOLERATED_SHARE = 0.0005


@dataclass(frozen=True)
class Gaps:
    share: float
    """Of the scouts' visits."""
    free: Floats
    """The points that the sample would have weighted far above any of its own."""
    excess: Floats
    """The log of how far above."""

    @property
    def matter(self) -> bool:
        return self.share > TOLERATED_SHARE


def scouting(
    sample: Sample, evaluate: Evaluate[Report], scouts: int, moves: int, rng: np.random.Generator
) -> Generator[Report, None, Gaps]:
    rows, points = resample(sample.weights, scouts, rng), sample.points
    camp = free = points.free[rows]
    log_density = points.log_likelihood[rows] + points.log_prior[rows]
    limit = sample.log_evidence + np.log(max(2 * sample.weights.max(), 5 / effective_size(sample.weights)))
    excess, visited, excesses = np.full(scouts, -np.inf), [], []
    for move in range(moves):
        proposed, log_correction = _proposals(free, camp, move, rng)
        log_likelihood, log_prior = yield from evaluate(proposed)
        there = log_likelihood + log_prior
        moved = np.log(rng.random(scouts)) < there - log_density + log_correction
        intensity = add_components(
            np.log(sample.prior_draws) + log_prior[moved], sample.components, proposed[moved]
        )
        free = np.where(moved[:, None], proposed, free)
        log_density[moved], excess[moved] = there[moved], there[moved] - intensity - limit
        visited.append(free[excess > 0])
        excesses.append(excess[excess > 0])
    later = sum(map(len, visited[moves // 2 :])) / (scouts * (moves - moves // 2))
    return Gaps(later, np.concatenate(visited), np.concatenate(excesses))


def _proposals(free: Floats, camp: Floats, move: int, rng: np.random.Generator) -> tuple[Floats, Floats]:
    """In turn: along the line between two draws, in one parameter alone, and towards or away from a draw."""
    scouts, size = free.shape
    first, second = camp[rng.integers(scouts, size=(2, scouts))]
    if move % 3 == 2:
        log_stretch = rng.normal(0, 2 / size, scouts)
        return first + (free - first) * np.exp(log_stretch)[:, None], size * log_stretch
    steps = (first - second) * 10 ** rng.uniform(-1, 0.3, (scouts, 1))
    if move % 3 == 1:
        return free + steps * (np.arange(size) == rng.integers(size, size=(scouts, 1))), np.zeros(scouts)
    return free + steps * min(1.0, 2 / np.sqrt(size)), np.zeros(scouts)
