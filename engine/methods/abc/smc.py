"""ABC-SMC (Beaumont and others 2009), with distances rescaled in each generation (Prangle 2017).

Each generation simulates a number of sets that is fixed beforehand, and keeps the closest. The tolerance is
thus a result, never a demand that might not be met, and a run always ends within its budget.
"""

from collections.abc import Generator, Iterator
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from pydantic import Field

from engine.analysis.diagnostics.weights import log_sum_exp, moments, normalise, systematic, weighted_ess
from engine.analysis.outcomes import WeightedDraws
from engine.analysis.verdict.findings import Finding, Grade
from engine.analysis.verdict.next_steps import run_longer
from engine.arrays import Floats
from engine.methods.abc.checks import NEARBY, abc_draws
from engine.methods.abc.distances import AbcSettings, Closest, Simulations, cloud
from engine.methods.abc.summaries import SUMMARY_REFERENCES
from engine.methods.batches import Pace, Pool, in_slices
from engine.methods.messages import SamplerStage, SamplerText
from engine.methods.method import ADVANCED, Job, Method, Needs, Statement
from engine.methods.mixture import square_root
from engine.methods.progress import CloudView, Progress
from engine.posterior.protocol import Posterior
from engine.posterior.unconstrained import unconstrain, unconstrained_log_prior

FIRST_SIMULATIONS_PER_PARTICLE, LEAST_SIMULATIONS_PER_PARTICLE, FEWEST_PARTICLES = 5, 50, 10
"""The first generation keeps a fifth. A small budget has fewer particles, to last several generations."""
MOST_CENTRES, WEIGHED_AT_ONCE = 2000, 128
"""Each weight sums over the proposal's centres, so these limit its cost and the wait for Stop."""
LAST_WIDENING = 2
"""Beaumont's factor on the steps' covariance gives the result's weights light tails."""
CONTRACTING = 0.7
"""A generation that shrinks the population's volume to less than this share needs no more simulations."""


class SmcSettings(AbcSettings):
    particles: int = Field(
        1500,
        ge=10,
        le=100_000,
        title="Particles",
        description="How many parameter sets each generation keeps.",
    )
    budget: int = Field(1_000_000, ge=100, title="Budget", description="The most model runs.")
    tolerance: float = Field(
        0.0,
        ge=0,
        title="Tolerance",
        description="Stop once every particle is within this distance. At 0, the whole budget is used.",
        json_schema_extra=ADVANCED,
    )

    def expected_runs(self, posterior: Posterior) -> float:
        return self.budget


@dataclass(frozen=True)
class Generations:
    nearby: Closest
    """The population, and the next closest simulations, which serve to check it."""
    log_weights: Floats
    ess: tuple[float, ...]
    tolerances: tuple[float, ...]
    simulations: int
    failures: int
    next_size: int
    unfinished: Closest | None = None
    """The generation under way."""

    @property
    def population(self) -> Closest:
        return self.nearby.first(self.log_weights.size)


class Perturbation:
    """The proposal: a particle chosen by weight, plus a normal step with the population's covariance."""

    def __init__(
        self, posterior: Posterior, population: Closest, log_weights: Floats, widening: float = 1
    ) -> None:
        self._posterior = posterior
        position, weights = unconstrain(posterior, population.sets), normalise(log_weights)
        self._mean, covariance = moments(position, weights)
        self._factor, self._inverse = square_root(widening * covariance)
        self._centres = position[systematic(weights, min(weights.size, MOST_CENTRES))]
        self.log_volume = float(np.linalg.slogdet(self._factor)[1])

    def draw(self, rng: np.random.Generator, count: int) -> Floats:
        """Up to `count` sets: those that the prior rules out are dropped."""
        steps = rng.standard_normal((count, self._mean.size)) @ self._factor.T
        centres = self._centres[rng.integers(len(self._centres), size=count)]
        sets = self._posterior.transform.constrain(centres + steps)
        return sets[np.isfinite(self._posterior.log_prior(sets))]

    def log_weights(self, sets: Floats, firsts: Floats) -> Floats:
        """Those of the blocks that begin at `firsts`. Blocks are fixed, so that no last digit varies."""
        blocks = (sets[first : first + WEIGHED_AT_ONCE] for first in firsts.astype(int))
        return np.concatenate(list(map(self._weigh, blocks)))

    def _weigh(self, sets: Floats) -> Floats:
        """Prior over proposal, up to a constant."""
        position = unconstrain(self._posterior, sets)
        z, centres = ((points - self._mean) @ self._inverse.T for points in (position, self._centres))
        log_kernels = centres @ z.T - 0.5 * (centres**2).sum(axis=1)[:, None]
        log_prior = unconstrained_log_prior(self._posterior, sets, position)
        return np.asarray(log_prior - log_sum_exp(log_kernels) + 0.5 * (z**2).sum(axis=1))


def steps(job: Job[SmcSettings], state: Generations | None) -> Iterator[Progress[Generations]]:
    with Pool(job.workers) as pool:
        while size := _next_size(job.settings, state):
            state = yield from _generation(job, pool, state, size)
            view = cloud(state.population, state.log_weights, state.ess, state.tolerances)
            yield replace(_progress(job, state, len(state.ess), 0), view=view)


def _particles(settings: SmcSettings) -> int:
    return min(settings.particles, max(settings.budget // LEAST_SIMULATIONS_PER_PARTICLE, FEWEST_PARTICLES))


def _next_size(settings: SmcSettings, state: Generations | None) -> int:
    """How many sets the next generation is to try; 0 to stop. The last one takes all that is left."""
    if state is None:
        return FIRST_SIMULATIONS_PER_PARTICLE * _particles(settings)
    left, population = settings.budget - state.simulations, state.population
    if population.tolerance <= settings.tolerance or state.ess[-1] < 2 or left < population.proposed:
        return 0
    return state.next_size if left >= 3 * state.next_size else left


def _generation(
    job: Job[SmcSettings], pool: Pool, state: Generations | None, size: int
) -> Generator[Progress[Generations], None, Generations]:
    posterior, number = job.posterior, len(state.ess) if state else 0
    widening = LAST_WIDENING if state and state.simulations + size >= job.settings.budget else 1
    proposal = Perturbation(posterior, state.population, state.log_weights, widening) if state else None

    def report(so_far: Closest | None, more: int) -> Progress[Generations]:
        kept = replace(state, unfinished=so_far) if state else None
        return _progress(job, kept, number + 1, more + (so_far.simulations if so_far else 0))

    simulations = Simulations(job, number, proposal.draw if proposal else None, size)
    begun = state.unfinished if state else None
    nearby = yield from simulations.gathering(pool, begun, NEARBY * _particles(job.settings), report)
    closest = nearby.first(_particles(job.settings))
    log_weights, next_size = np.zeros(closest.distances.size), size
    if proposal and log_weights.size:
        firsts, pool.pace = np.arange(0.0, log_weights.size, WEIGHED_AT_ONCE), Pace(1)
        weigh = partial(proposal.log_weights, closest.sets)
        log_weights = yield from in_slices(pool, weigh, firsts, lambda _: report(nearby, 0))
        contraction = Perturbation(posterior, closest, log_weights).log_volume - proposal.log_volume
        next_size *= 2 if contraction > np.log(CONTRACTING) else 1
    before = state or Generations(nearby, log_weights, (), (), 0, 0, size)
    return Generations(
        nearby=nearby,
        log_weights=log_weights,
        ess=(*before.ess, weighted_ess(normalise(log_weights))),
        tolerances=(*before.tolerances, closest.tolerance),
        simulations=before.simulations + closest.simulations,
        failures=before.failures + closest.failures,
        next_size=next_size,
    )


def _progress(
    job: Job[SmcSettings], state: Generations | None, number: int, more: int
) -> Progress[Generations]:
    done, stage = (state.simulations if state else 0) + more, SamplerStage.ABC_GENERATION(generation=number)
    return Progress(state=state, stage=stage, fraction=min(done / job.settings.budget, 1.0), evaluations=done)


def conclude(job: Job[SmcSettings], state: Generations) -> WeightedDraws:
    settings, last = job.settings, state.nearby
    whole = replace(last, simulations=state.simulations, failures=state.failures)
    draws = abc_draws("abc-smc", job, whole, state.log_weights, last.failures / max(last.simulations, 1))
    if not 0 < settings.tolerance < state.population.tolerance:
        return draws
    text, more = SamplerText.ABC_TOLERANCE_MISSED(tolerance=settings.tolerance), 4 * settings.budget
    missed = Finding(text, Grade.DOUBTFUL, next_step=run_longer("abc-smc", budget=more))
    return replace(draws, findings=(missed, *draws.findings))


ABC_SMC = Method(
    name="abc-smc",
    title="Sequential Monte Carlo ABC",
    short_title="ABC-SMC",
    help="Narrows a population of parameter sets over generations, by how close their simulated data come.",
    settings=SmcSettings,
    steps=steps,
    conclude=conclude,
    view=CloudView,
    needs=Needs.NOTHING,
    statement=Statement.APPROXIMATED,
    algorithm=(
        "sequential Monte Carlo approximate Bayesian computation (Beaumont et al. 2009), with distances"
        " rescaled in each generation (Prangle 2017) and, for many rows, summaries learnt by regression"
        " (Fearnhead and Prangle 2012)"
    ),
    references={
        **SUMMARY_REFERENCES,
        "Beaumont et al. 2009": (
            "Beaumont MA, Cornuet J-M, Marin J-M, Robert CP (2009). Adaptive approximate Bayesian "
            "computation. Biometrika 96: 983–990."
        ),
        "Prangle 2017": (
            "Prangle D (2017). Adapting the ABC distance function. Bayesian Analysis 12: 289–309."
        ),
    },
)
