"""The chains of particle MCMC, which advance a sweep at a time.

Most proposals do not depend on where a chain is. The filter is run for all of those at once, on every core,
and they are also an importance sample, whose mean weight is the evidence.
"""

from collections.abc import Generator
from dataclasses import dataclass, replace

import numpy as np

from engine.analysis.diagnostics.weights import log_sum_exp, normalise, weighted_ess
from engine.arrays import Floats, Integers
from engine.methods.particle.proposals import Proposal
from engine.methods.particle.walkers import Estimator, Walkers

LEAPING, STEPPING = (245, 5), (50, 200)
"""The independent and the local moves in a sweep, where the first do well and where they do not."""
SWEEP = sum(LEAPING)
FEWEST_LEAPS = 0.1
"""Where fewer of the independent proposals are accepted, local moves do better."""
LEAST_FOR_EVIDENCE = 100
"""With a smaller ESS among the weights, their mean and its error are both too low, as a rule."""


@dataclass(frozen=True)
class Sweeps:
    proposal: Proposal
    reach: float
    moves: tuple[int, int]
    walkers: Walkers
    """Where each chain stands."""
    position: Floats
    log_density: Floats
    """(chains, iterations, ...), from the start. The first sweep is warm-up."""
    log_weights: Floats
    """Of the independent proposals."""
    local_runs: int = 0
    local_failures: int = 0

    @classmethod
    def starting(cls, proposal: Proposal, reach: float, leaps: float, walkers: Walkers) -> "Sweeps":
        moves = LEAPING if leaps >= FEWEST_LEAPS else STEPPING
        position, log_density = walkers.position[:, None], walkers.log_density[:, None]
        return cls(proposal, reach, moves, walkers, position, log_density, np.empty(0))

    @property
    def kept(self) -> int:
        """How many iterations follow the warm-up."""
        return max(self.position.shape[1] - 1 - SWEEP, 0)

    @property
    def acceptance(self) -> Floats:
        return np.asarray(
            (np.diff(self.position[:, :, 0]) != 0).sum(axis=1) / max(self.position.shape[1] - 1, 1)
        )

    def evidence(self) -> tuple[float, float] | None:
        """The log of the evidence, and its Monte Carlo error; None if the weights are too uneven."""
        ess, count = weighted_ess(normalise(self.log_weights)), self.log_weights.size
        if ess < LEAST_FOR_EVIDENCE:
            return None
        return float(log_sum_exp(self.log_weights) - np.log(count)), float(
            np.sqrt(max(1 / ess - 1 / count, 0))
        )


def sweep(estimator: Estimator, sweeps: Sweeps) -> Generator[None, None, Sweeps]:
    walkers, proposal, (leaps, steps), rng = sweeps.walkers, sweeps.proposal, sweeps.moves, estimator.rng
    chains = len(walkers)
    known = walkers.joined((yield from estimator.at(proposal.draw(rng, chains * leaps))))
    log_weights = known.log_density - proposal.log_density(known.position)
    visited = _independence_chains(log_weights, chains, rng)
    walkers, runs, failures = known.at(visited[:, -1]), estimator.runs, estimator.failures
    position, log_density = [known.position[visited]], [known.log_density[visited]]
    for _ in range(steps):
        walkers, _ = yield from estimator.move(walkers, proposal, sweeps.reach)
        position.append(walkers.position[:, None])
        log_density.append(walkers.log_density[:, None])
        yield
    return replace(
        sweeps,
        walkers=walkers,
        position=np.concatenate([sweeps.position, *position], axis=1),
        log_density=np.concatenate([sweeps.log_density, *log_density], axis=1),
        log_weights=np.append(sweeps.log_weights, log_weights[chains:]),
        local_runs=sweeps.local_runs + estimator.runs - runs,
        local_failures=sweeps.local_failures + estimator.failures - failures,
    )


def _independence_chains(log_weights: Floats, chains: int, rng: np.random.Generator) -> Integers:
    """(chains, iterations): which points each is at. It starts at its own, and is offered every chains-th."""
    weights, bids = log_weights.tolist(), (log_weights + rng.standard_exponential(log_weights.size)).tolist()
    visited = list(range(len(weights)))
    for offered in range(chains, len(weights)):
        if not bids[offered] > weights[held := visited[offered - chains]]:
            visited[offered] = held
    return np.array(visited[chains:]).reshape(-1, chains).T
