"""The warm-up of particle MCMC: a population goes from the prior to the posterior (Duan and Fulop 2015).

1. Draw the population from the prior, with more particles for as long as hardly any can follow the data.
2. Raise the likelihood's power until the weights are worth half the population, and resample.
3. Fit a proposal to the population, and move it. Add particles if their noise would stop the moves.
4. At a power of 1, choose the number of particles for the chains, and fit their proposal.

Nothing here need be exact, since only the tuning and the chains' starts are kept.
"""

import math
from collections.abc import Generator
from dataclasses import dataclass, replace

import numpy as np

from engine.analysis.diagnostics.weights import normalise, resample, weighted_ess
from engine.arrays import Floats, evenly_spaced
from engine.methods.multistart.scatter import latin_hypercube
from engine.methods.particle.proposals import Proposal
from engine.methods.particle.walkers import FLAT_SPREAD, Estimator, Walkers
from engine.posterior.unconstrained import unconstrain

LEAST_POPULATION, POPULATION_PER_PARAMETER = 400, 40
FEWEST_ALIVE_PER_PARAMETER, MOST_FIRST_ROUNDS = 8, 8
"""Drawing from the prior ends once so many sets can follow the data, or after so many populations."""
LAST_ROUNDS = 2
"""If none can by then, so many more are tried, with up to the most particles."""
FIRST_PARTICLES, FEWEST_PARTICLES, MOST_TEMPERED, MOST_PARTICLES = 32, 16, 2048, 16_384
"""With more, a run would take hours. A user may ask for more."""
BEST_NOISE, TEMPERED_NOISE = 0.55, 1.3
"""The sd of the log-likelihood's estimate. Where it is the same everywhere, 0.9 is best (Pitt and others
2012). But it is greater in the tails, where a chain would then stick."""
CHEAP_PARTICLES, CHEAP_NOISE = 64, 0.3
"""So many cost little more than the run itself, and save long waits in the tails. Up to there, this noise
is the aim."""
CLOSE_ENOUGH, MOST_GROWTH = (0.7, 1.2), 4
"""The noise may be these multiples of what is wanted; and the particles change by at most this at once."""
TESTED_SETS, REPEATS = 24, 6
"""The noise is measured by so many runs at each of so many sets."""
ENOUGH_MOVEMENT, MOST_MOVES = 0.5, 12
"""Moves end once the walkers have, on average, forgotten this share of where they were."""
LOCAL_ACCEPTANCE = 0.4
"""Wanted of local moves, as a share of what the noise alone would allow."""
SETTLING_ROUNDS = 2
"""The chains' proposal is fitted to the populations of so many rounds at a power of 1, and one more."""


@dataclass(frozen=True)
class Population:
    walkers: Walkers
    particles: int
    power: float = 0.0
    first_rounds: int = 0
    reach: float = 0.5
    """The length of a local step: see `StudentT.near`."""
    noise: float = 0.0
    """The sd of the log of the tempered estimate, when it was last measured."""
    leaps: float = 0.0
    """The share of independent proposals that were last accepted."""
    settled: tuple[Floats, ...] = ()
    """The positions after each round at a power of 1."""

    @property
    def is_ready(self) -> bool:
        return len(self.settled) > SETTLING_ROUNDS

    @property
    def is_drawn(self) -> bool:
        size = self.walkers.position.shape[1]
        is_enough = len(self.walkers) >= FEWEST_ALIVE_PER_PARAMETER * (size + 1)
        return is_enough or self.first_rounds >= MOST_FIRST_ROUNDS + LAST_ROUNDS * (not len(self.walkers))

    @property
    def is_hopeless(self) -> bool:
        return self.is_drawn and not len(self.walkers)


Work = Generator[None, None, Population]


def population_size(parameters: int) -> int:
    return max(LEAST_POPULATION, POPULATION_PER_PARAMETER * parameters)


def from_prior(estimator: Estimator, earlier: Population | None, is_fixed: bool) -> Work:
    """The population with those of some more draws that can follow the data."""
    posterior, rng, size = estimator.posterior, estimator.rng, len(estimator.posterior.names)
    if earlier and not is_fixed:
        is_last = earlier.first_rounds >= MOST_FIRST_ROUNDS
        growth, most = (MOST_GROWTH, MOST_PARTICLES) if is_last else (2, MOST_TEMPERED)
        estimator.particles = min(growth * estimator.particles, most)
    sets = posterior.prior_quantile(latin_hypercube(rng, population_size(size), size))
    start = unconstrain(posterior, posterior.start())
    points = np.where(
        np.isnan(sets), rng.normal(start, FLAT_SPREAD, sets.shape), unconstrain(posterior, sets)
    )
    drawn = yield from estimator.at(points)
    alive = drawn.at(drawn.log_density > -np.inf)
    rounds = earlier.first_rounds + 1 if earlier else 1
    if estimator.failures == estimator.runs:  # More particles would mend nothing.
        rounds = MOST_FIRST_ROUNDS + LAST_ROUNDS
    return Population(earlier.walkers.joined(alive) if earlier else alive, estimator.particles, 0.0, rounds)


def one_round(estimator: Estimator, population: Population, is_fixed: bool) -> Work:
    """The population at the next power, resampled and moved."""
    walkers, rng, size = population.walkers, estimator.rng, len(estimator.posterior.names)
    if population.power < 1:
        gains = walkers.log_likelihood - estimator.log_stand_in(walkers.position)
        power = min(population.power + _longest_rise(gains), 1)
        rows = resample(normalise((power - population.power) * gains), population_size(size), rng)
        population = replace(population, walkers=walkers.at(rows), power=power)
    if len(population.settled) < SETTLING_ROUNDS:
        population = yield from _with_enough_particles(estimator, population, is_fixed)
    population = yield from _moved(estimator, population)
    settled = (*population.settled, population.walkers.position) if population.power == 1 else ()
    return replace(population, settled=settled)


def _longest_rise(gains: Floats) -> float:
    """The rise in the power, at most 1, after which the weights are worth half the walkers."""
    low, high = -30.0, 0.0
    if weighted_ess(normalise(gains)) >= len(gains) / 2:
        return 1.0
    while high - low > 0.01:
        middle = (low + high) / 2
        is_even = weighted_ess(normalise(math.exp(middle) * gains)) >= len(gains) / 2
        low, high = (middle, high) if is_even else (low, middle)
    return math.exp(low)


def _moved(estimator: Estimator, population: Population) -> Work:
    walkers, reach, power, movement = population.walkers, population.reach, population.power, 0.0
    wanted = LOCAL_ACCEPTANCE * math.erfc(min(population.noise, 2 * TEMPERED_NOISE) / 2)
    for _ in range(MOST_MOVES):
        proposal = Proposal.fitted(_spread_out(walkers.position, estimator.rng), estimator.rng)
        walkers, leapt = yield from estimator.move(walkers, proposal, None, power)
        if (movement := movement + leapt.mean()) >= ENOUGH_MOVEMENT:
            break
        walkers, stepped = yield from estimator.move(walkers, proposal, reach, power)
        movement += stepped.mean() * reach**2
        reach = float(np.clip(reach * np.sqrt(np.clip(stepped.mean() / wanted, 0.25, 4)), 0.01, 1))
        if movement >= ENOUGH_MOVEMENT:
            break
    return replace(population, walkers=walkers, reach=reach, leaps=float(leapt.mean()))


def _spread_out(points: Floats, rng: np.random.Generator) -> Floats:
    """The points, shaken if so few are distinct that they do not span the space."""
    is_flat = len(np.unique(points[:, 0])) <= 2 * points.shape[1]
    return points + rng.normal(0, 0.1, points.shape) if is_flat else points


def _with_enough_particles(estimator: Estimator, population: Population, is_fixed: bool) -> Work:
    """Below a power of 1 the particles only grow, and only for the best sets: the rest will soon be gone."""
    walkers, power, is_final = population.walkers, population.power, population.power == 1
    ranked = np.arange(len(walkers)) if is_final else np.argsort(walkers.log_likelihood)[-len(walkers) // 4 :]
    tested = evenly_spaced(walkers.position[ranked], TESTED_SETS if is_final else TESTED_SETS // 2)
    wanted, most = (BEST_NOISE, MOST_PARTICLES) if is_final else (TEMPERED_NOISE, MOST_TEMPERED)
    may_fall, most = is_final, max(most, estimator.particles)
    while True:
        noise = yield from _noise(estimator, tested, power)
        is_close = noise / wanted <= CLOSE_ENOUGH[1] and (noise / wanted >= CLOSE_ENOUGH[0] or not may_fall)
        growth = np.clip((noise / wanted) ** 2, 1 / MOST_GROWTH, MOST_GROWTH)
        count = min(FEWEST_PARTICLES * max(round(growth * estimator.particles / FEWEST_PARTICLES), 1), most)
        if is_fixed or is_close or count == estimator.particles:
            break
        estimator.particles, may_fall = count, False
    cheap = min(
        FEWEST_PARTICLES * round((noise / CHEAP_NOISE) ** 2 * estimator.particles / FEWEST_PARTICLES),
        CHEAP_PARTICLES,
    )
    if is_final and not is_fixed and cheap > estimator.particles:
        estimator.particles = cheap
        noise = yield from _noise(estimator, tested, power)
    if estimator.particles != population.particles:
        fresh = yield from estimator.at(walkers.position)
        walkers = walkers.joined(fresh).at(np.arange(len(fresh)) + len(fresh) * (fresh.log_density > -np.inf))
    return replace(population, walkers=walkers, particles=estimator.particles, noise=noise)


def _noise(estimator: Estimator, points: Floats, power: float) -> Generator[None, None, float]:
    """The sd of a normal noise under which a chain that stayed at these points would accept as often.

    Unlike the sample's own sd, this allows for estimates of 0.
    """
    from scipy.special import erfcinv

    repeated = yield from estimator.at(np.repeat(points, REPEATS, axis=0))
    values = np.array([normalise(power * logs) for logs in repeated.log_likelihood.reshape(-1, REPEATS)])
    accepted = np.minimum(values[:, :, None], values[:, None, :]).sum(axis=(1, 2)) - values.sum(axis=1)
    return float(2 * erfcinv(np.clip(accepted.mean() / (REPEATS - 1), 1e-3, 1)))
