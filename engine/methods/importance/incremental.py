"""What both forms of IMIS share: the settings, the first stage, and the rounds with their stopping rule."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, Literal

import numpy as np
from pydantic import Field

from engine.analysis.diagnostics.pareto import pareto_k
from engine.analysis.diagnostics.weights import quantile_ess, weighted_ess
from engine.analysis.draws.precision import LEAST_ESS, has_heavy_tail
from engine.arrays import Floats
from engine.methods.batches import Pool
from engine.methods.importance.coverage_check import MOVES, Gaps, check_coverage
from engine.methods.importance.earlier_draws import shaped_like
from engine.methods.importance.rounds import (
    MOST_DRAWS,
    ImportanceSettings,
    Rounds,
    Stage,
    adding_round,
    continued,
    drawing_from_prior,
    evaluating,
    working,
)
from engine.methods.importance.weights import Sample
from engine.methods.messages import SamplerStage
from engine.methods.method import ADVANCED, Job, Stream
from engine.methods.mixture import Component, add_components
from engine.posterior.protocol import Posterior

PAPER_RESAMPLES = 3000
"""J in Raftery and Bao (2010)."""
USUAL_BATCH, LEAST_BATCH, DRAWS_PER_SQUARE = 1000, 20, 4
"""B, and its least for each squared parameter: points that fit their own covariance get too little weight."""
FEWEST_ROUNDS, STEADY_ROUNDS = 50, 40
"""B shrinks until the budget allows the first. After the second it grows: each round reweighs every point."""
FIRST_BATCHES = 10
"""Of draws from the prior, as in the paper."""
LEARNING_ROUNDS, RUNS_PER_EFFECTIVE_DRAW = 6, 1.5
"""What a posterior that is near to normal takes, for foretelling the wait."""
STALLED_DRAWS, HOPELESS_DRAWS, HOPELESS_PER_EFFECTIVE_DRAW = 60_000, 200_000, 20
"""A run gives up after the first with hardly any ESS, or after the second and so many for each one wanted."""
MOST_CHECKS, MOST_MOVES, MOST_GAPS_AT_ONCE = 5, 72, 8
"""Limits on the work of checking coverage and filling gaps."""
COSTLY_CHAINS, FEWEST_CHAINS = 0.4, 10
"""A costly model's coverage is checked by this share of B chains."""

Around = Callable[[Sample, Floats, int], Component]
"""Gives a component of so many draws about a point."""


class IncrementalSettings(ImportanceSettings):
    ess: int = Field(
        5000,
        ge=10,
        le=MOST_DRAWS,
        title="Effective draws",
        description="Go on until the ESS is at least this.",
    )
    stop: Literal["ess", "paper"] = Field(
        "ess",
        title="Stopping rule",
        description="“paper” stops once 3,000 resamples are expected to hold 63% distinct sets, whatever "
        "the ESS.",
        json_schema_extra=ADVANCED,
    )
    batch: int | None = Field(
        None,
        ge=10,
        le=1_000_000,
        title="Draws in each round",
        description="B. Left empty, it is 1,000, less on a small budget, and grows in a very long run.",
    )
    draws: int | None = Field(
        None,
        ge=10,
        le=MOST_DRAWS,
        title="Prior draws",
        description="How many sets to draw from the prior at first. Left empty, ten times those of a round.",
        json_schema_extra=ADVANCED,
    )
    rounds: int = Field(
        1000, ge=0, title="Rounds", description="The most rounds to add.", json_schema_extra=ADVANCED
    )
    budget: int = Field(1_000_000, ge=100, le=MOST_DRAWS, title="Budget", description="The most model runs.")

    def expected_runs(self, posterior: Posterior) -> float:
        batch = self.batch or min(USUAL_BATCH, self.budget // FEWEST_ROUNDS)
        first = (self.draws or FIRST_BATCHES * batch) + LEARNING_ROUNDS * batch
        return super().expected_runs(posterior) + first + RUNS_PER_EFFECTIVE_DRAW * self.ess


def batch_size(job: Job[Any], drawn: int = 0) -> int:
    """B, once so many sets have been drawn."""
    settings: IncrementalSettings = job.settings
    enough = max(USUAL_BATCH, DRAWS_PER_SQUARE * len(job.posterior.names) ** 2)
    first = max(min(enough, settings.budget // FEWEST_ROUNDS), LEAST_BATCH)
    return settings.batch or max(first, drawn // STEADY_ROUNDS)


def initial_stage(job: Job[Any], pool: Pool, earlier: Rounds | None) -> Stage:
    """Draw from the prior, and go on doing so while the data rule out every set."""
    settings: IncrementalSettings = job.settings
    state, most = continued(job.posterior, earlier), settings.budget // 2
    if state is None or not state.ess:
        first = min(settings.draws or FIRST_BATCHES * batch_size(job), most)
        state = yield from drawing_from_prior(job, pool, state, first)
    while state.from_prior < most and state.sample.failures < state.sample.size and not state.ess[-1]:
        state = yield from drawing_from_prior(job, pool, state, min(2 * state.from_prior, most))
    return state


def adding_rounds(
    job: Job[Any], pool: Pool, state: Rounds, choose: Callable[[Sample, int], Component], around: Around
) -> Stage:
    """Add the component that `choose` gives until the sample is precise, then fill any gaps."""
    settings: IncrementalSettings = job.settings
    state = yield from _where_it_was(job, pool, state)
    while True:
        batch = batch_size(job, state.sample.size)
        more = can_add(job, state, batch)
        if more and not is_precise(settings, state):
            sample = state.sample
            if state.ess[-1] < settings.ess or settings.stop == "paper":
                added = [choose(sample, batch)]
            else:  # What is left to mend is a few heavy points.
                added = [around(sample, sample.points.position[sample.weights.argmax()], batch)]
        else:
            state = yield from _with_coverage_check(job, pool, state)
            if not (state.gaps and state.gaps.matter) or settings.stop == "paper":
                return state
            added = _in_gaps(state.sample, state.gaps, batch, around)
            if state.checks >= MOST_CHECKS or not can_add(job, state, batch * len(added)):
                return state
        state = yield from adding_round(job, pool, state, added, settings.ess)


def _where_it_was(job: Job[Any], pool: Pool, state: Rounds) -> Stage:
    """Adds a round in the shape of an earlier posterior. The search for modes has gone ahead without it."""
    points, draws = job.earlier_draws, round(RUNS_PER_EFFECTIVE_DRAW * job.settings.ess)
    if points is None or state.earlier_covered or not can_add(job, state, draws):
        return state
    added = shaped_like(points, draws, job.stream(Stream.EARLIER))
    return (yield from adding_round(job, pool, state, added, job.settings.ess, earlier_covered=True))


def can_add(job: Job[Any], state: Rounds, draws: int) -> bool:
    settings: IncrementalSettings = job.settings
    # Draws outside the constraints cost no model run, but must not go on for ever either.
    used = max(state.evaluations, state.sample.size) + MOVES * _check_chains(job)
    allowed = used + draws <= settings.budget and len(state.ess) <= settings.rounds
    return allowed and not _is_hopeless(settings, state) and bool(state.sample.weights.any())


def _is_hopeless(settings: IncrementalSettings, state: Rounds) -> bool:
    """Whether to give up before the budget is spent, which is never if the user set that budget."""
    added = state.sample.size - state.from_prior
    stalled = added > STALLED_DRAWS and max(state.ess) < LEAST_ESS / 4
    is_endless = added > HOPELESS_DRAWS + HOPELESS_PER_EFFECTIVE_DRAW * settings.ess
    return (stalled or is_endless) and "budget" not in settings.model_fields_set


def _check_chains(job: Job[Any]) -> int:
    """How many chains check the coverage. A costly model has fewer, which are no shorter."""
    batch, is_costly = batch_size(job), job.posterior.traits.is_costly
    return max(int(COSTLY_CHAINS * batch), FEWEST_CHAINS) if is_costly else min(batch, USUAL_BATCH)


def _with_coverage_check(job: Job[Any], pool: Pool, state: Rounds) -> Stage:
    """The state with its gaps. Chains are longer if the sample took many rounds, or has had gaps before."""
    chains = _check_chains(job)
    rounds = (state.sample.size - state.from_prior) // min(batch_size(job), USUAL_BATCH)
    earned = max(rounds, MOVES * (1 + state.checks))
    moves = min(earned, MOST_MOVES, (job.settings.budget - state.evaluations) // chains)
    if state.gaps or not state.sample.components or state.ess[-1] < LEAST_ESS or moves < MOVES:
        return state
    report = working(state, SamplerStage.CHECKING_COVERAGE(), None)
    rng = job.stream(Stream.COVERAGE, state.checks)
    evaluate = partial(evaluating, job.posterior, pool, report)
    gaps = yield from check_coverage(state.sample, evaluate, chains, moves, rng)
    runs = state.model_runs + chains * moves
    state = replace(state, gaps=gaps, checks=state.checks + 1, model_runs=runs)
    yield working(state, report.stage, None)
    return state


def _in_gaps(sample: Sample, gaps: Gaps, batch: int, around: Around) -> list[Component]:
    """A component at the worst gap, then at the worst that this leaves, and so on."""
    added: list[Component] = []
    intensity = add_components(np.full(len(gaps.position), -np.inf), sample.components, gaps.position)
    excess = gaps.excess
    while excess.max() > 0 and len(added) < MOST_GAPS_AT_ONCE:
        added.append(around(sample, gaps.position[excess.argmax()], batch))
        excess = gaps.excess + intensity - add_components(intensity, added, gaps.position)
    return added


def is_precise(settings: IncrementalSettings, state: Rounds) -> bool:
    weights = state.sample.weights
    if settings.stop == "paper":
        distinct = -np.expm1(PAPER_RESAMPLES * np.log1p(-weights)).sum()
        return bool(distinct > (1 - np.exp(-1)) * PAPER_RESAMPLES)
    if weighted_ess(weights) < settings.ess or has_heavy_tail(weights, pareto_k(weights)):
        return False
    held = weights > 0
    columns = state.sample.points.position[held].T
    return all(quantile_ess(values, weights[held]) > settings.ess / 2 for values in columns)
