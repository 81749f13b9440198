"""Points that each keep the estimate of the likelihood with which they were accepted, and their moves.

Keeping that estimate, and never making it afresh, is what makes the moves exact (Andrieu and Roberts 2009).
"""

from collections.abc import Generator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from engine.arrays import Booleans, Floats, Integers
from engine.methods.batches import Pool, in_slices
from engine.methods.method import Job
from engine.methods.particle.proposals import Proposal
from engine.posterior.protocol import Posterior
from engine.posterior.unconstrained import unconstrain, unconstrained_log_prior

FLAT_SPREAD = 2.0
"""While the posterior is tempered, a parameter with no prior has a normal one of this sd about its start."""
REACH_SPREAD = 0.5
"""The sd of the log of a local step's length. With one length, a chain can miss a narrow neck."""
_SEEDS = 2**53


@dataclass(frozen=True)
class Walkers:
    position: Floats
    log_prior: Floats
    """With the Jacobian."""
    log_likelihood: Floats
    """Minus infinity if the run failed."""

    def __len__(self) -> int:
        return len(self.position)

    def at(self, chosen: Integers | Booleans) -> "Walkers":
        return Walkers(self.position[chosen], self.log_prior[chosen], self.log_likelihood[chosen])

    def joined(self, other: "Walkers") -> "Walkers":
        return Walkers(*map(np.concatenate, zip(vars(self).values(), vars(other).values(), strict=True)))

    @property
    def log_density(self) -> Floats:
        return self.log_prior + self.log_likelihood


class Estimator:
    """Runs the filter on the workers for one step of the method, and counts the runs."""

    def __init__(self, job: Job[Any], pool: Pool, rng: np.random.Generator, particles: int) -> None:
        self.posterior, self.rng, self.particles = job.posterior, rng, particles
        self._pool = pool
        self.runs = self.failures = 0
        self.failed: Floats | None = None
        """A set at which a run failed."""

    def at(self, position: Floats) -> Generator[None, None, Walkers]:
        """Walkers with fresh estimates. The filter is run only where the prior allows."""
        sets = self.posterior.transform.constrain(position)
        log_prior = unconstrained_log_prior(self.posterior, sets, position)
        possible, values = log_prior > -np.inf, np.full(len(sets), -np.inf)
        seeded = np.column_stack([sets, self.rng.integers(_SEEDS, size=len(sets))])[possible]
        estimate = partial(_estimate, self.posterior, self.particles)
        values[possible] = yield from in_slices(self._pool, estimate, seeded, lambda _: None)
        has_failed = ~(values < np.inf)
        self.runs, self.failures = self.runs + len(seeded), self.failures + int(has_failed.sum())
        self.failed = sets[has_failed.argmax()] if has_failed.any() else self.failed
        return Walkers(position, log_prior, np.where(has_failed, -np.inf, values))

    def log_stand_in(self, position: Floats) -> Floats:
        """The log density, up to a constant, of the priors that stand in for those that are missing."""
        is_flat = [not parameter.has_prior for parameter in self.posterior.parameters]
        offsets = (position - unconstrain(self.posterior, self.posterior.start()))[:, is_flat]
        return np.asarray(-0.5 * ((offsets / FLAT_SPREAD) ** 2).sum(axis=1))

    def tempered(self, walkers: Walkers, power: float) -> Floats:
        logs = walkers.log_prior + power * walkers.log_likelihood
        return logs if power == 1 else logs + (1 - power) * self.log_stand_in(walkers.position)

    def move(
        self, walkers: Walkers, proposal: Proposal, reach: float | None, power: float = 1
    ) -> Generator[None, None, tuple[Walkers, Booleans]]:
        """A Metropolis-Hastings move of each, and who moved. With no `reach` it is an independent one."""
        count, rng = len(walkers), self.rng
        if reach is None:
            points, log_proposed = proposal.draw(rng, count), proposal.log_density
        else:
            lengths = np.minimum(reach * np.exp(REACH_SPREAD * rng.standard_normal(count)), 1)
            points, log_proposed = (
                proposal.whole.near(rng, walkers.position, lengths),
                proposal.whole.log_density,
            )
        tried = yield from self.at(points)
        new, old = (self.tempered(each, power) - log_proposed(each.position) for each in (tried, walkers))
        moves = new > old - rng.standard_exponential(count)
        return walkers.joined(tried).at(np.arange(count) + count * moves), moves


class Anchored(Estimator):
    """Keeps the stand-in for a missing prior, so that no walker drifts off where a likelihood is level."""

    def at(self, position: Floats) -> Generator[None, None, Walkers]:
        walkers, posterior = (yield from super().at(position)), self.posterior
        is_open = [not each.has_prior and np.isinf(each.upper - each.lower) for each in posterior.parameters]
        offsets = (position - unconstrain(posterior, posterior.start())) / FLAT_SPREAD
        logs = (offsets**2 / 2 + np.log(posterior.transform.slope(position)))[:, is_open].sum(axis=1)
        return replace(walkers, log_prior=np.where(np.isfinite(logs), walkers.log_prior - logs, -np.inf))

    def log_stand_in(self, position: Floats) -> Floats:
        return np.zeros(len(position))


def _estimate(posterior: Posterior, particles: int, seeded: Floats) -> Floats:
    return posterior.estimate_likelihood(seeded[:, :-1], seeded[:, -1], particles)
