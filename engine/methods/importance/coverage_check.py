"""A check on adaptive importance sampling: do Metropolis moves from its draws lead where it has none?

Weights cannot reveal a region that was never drawn from, least of all when each round smooths away the
heaviest. But Metropolis moves keep posterior draws posterior draws. So if the sample is right, short chains
that set out from it meet only weights like its own. If they meet far larger ones, they have found its gaps.
"""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from engine.analysis.diagnostics.weights import resample, weighted_ess
from engine.arrays import Floats
from engine.methods.importance.weights import Sample
from engine.methods.mixture import add_components

Report = TypeVar("Report")
Evaluate = Callable[[Floats], Generator[Report, None, tuple[Floats, Floats]]]
"""From points in unconstrained space to their log-likelihoods and log priors."""

MOVES = 9
"""The fewest for each chain: three of each kind of proposal."""
TOLERATED_SHARE = 0.0005
"""Of the visits. So little mass moves no 95% interval by as much as the Monte Carlo error does."""
ABOVE_HEAVIEST, EFFECTIVE_DRAWS = 2, 5
"""A gap's weight is above so many times the sample's heaviest, and above that of so many effective draws."""
LOG_STEPS = (-1, 0.3)
"""The range of log10 of a step, as a share of the difference between two draws."""


@dataclass(frozen=True)
class Gaps:
    share: float
    """Of the chains' visits."""
    position: Floats
    """The points that the sample would have weighted far above any of its own."""
    excess: Floats
    """The log of how far above."""

    @property
    def matter(self) -> bool:
        return self.share > TOLERATED_SHARE


def check_coverage(
    sample: Sample, evaluate: Evaluate[Report], chains: int, moves: int, rng: np.random.Generator
) -> Generator[Report, None, Gaps]:
    rows, points = resample(sample.weights, chains, rng), sample.points
    draws = position = points.position[rows]
    log_density = points.log_likelihood[rows] + points.log_prior[rows]
    heaviest = max(ABOVE_HEAVIEST * sample.weights.max(), EFFECTIVE_DRAWS / weighted_ess(sample.weights))
    limit = sample.log_evidence + np.log(heaviest)
    excess, visited, excesses = np.full(chains, -np.inf), [], []
    for move in range(moves):
        proposed, log_correction = _proposals(position, draws, move, rng)
        log_likelihood, log_prior = yield from evaluate(proposed)
        there = log_likelihood + log_prior
        moved = np.log(rng.random(chains)) < there - log_density + log_correction
        from_prior = (np.log(sample.prior_draws) if sample.prior_draws else -np.inf) + log_prior[moved]
        intensity = add_components(from_prior, sample.components, proposed[moved])
        position = np.where(moved[:, None], proposed, position)
        log_density[moved], excess[moved] = there[moved], there[moved] - intensity - limit
        visited.append(position[excess > 0])
        excesses.append(excess[excess > 0])
    later = sum(map(len, visited[moves // 2 :])) / (chains * (moves - moves // 2))
    return Gaps(later, np.concatenate(visited), np.concatenate(excesses))


def _proposals(position: Floats, draws: Floats, move: int, rng: np.random.Generator) -> tuple[Floats, Floats]:
    """Proposed points, and the logs of their Hastings corrections.

    Moves take turns: along the line between two draws, in one parameter alone, and towards or from a draw.
    """
    chains, size = position.shape
    first, second = draws[rng.integers(chains, size=(2, chains))]
    if move % 3 == 2:
        log_stretch = rng.normal(0, 2 / size, chains)
        return first + (position - first) * np.exp(log_stretch)[:, None], size * log_stretch
    steps = (first - second) * 10 ** rng.uniform(*LOG_STEPS, (chains, 1))
    if move % 3 == 1:
        return position + steps * (np.arange(size) == rng.integers(size, size=(chains, 1))), np.zeros(chains)
    return position + steps * min(1.0, 2 / np.sqrt(size)), np.zeros(chains)
