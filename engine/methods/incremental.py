"""The settings, the first stage and the stopping rule that both forms of IMIS use."""

from typing import Any, Literal

import numpy as np
from pydantic import Field

from engine.analysis.draw_checks import has_heavy_tail
from engine.analysis.weights import effective_size, pareto_k, quantile_size
from engine.methods.batches import Pool
from engine.methods.importance import (
    MOST_DRAWS,
    ImportanceSettings,
    Rounds,
    Step,
    continued,
    drawing_from_prior,
)
from engine.methods.method import ADVANCED, Job

PAPER_RESAMPLES = 3000
"""J in Raftery and Bao (2010)."""
STEADY_ROUNDS = 40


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
    budget: int = Field(500_000, ge=100, le=MOST_DRAWS, title="Budget", description="The most model runs.")


def batch_size(settings: IncrementalSettings, drawn: int = 0) -> int:
    """Every round weighs all points again, so in a long run the rounds must grow to keep that cheap."""
    return settings.batch or max(min(1000, settings.budget // 50), 20, drawn // STEADY_ROUNDS)


def initial_stage(job: Job[Any], pool: Pool, earlier: Rounds | None) -> Step:
    """Draw from the prior, and go on doing so while the data rule out every set."""
    settings: IncrementalSettings = job.settings
    state, most = continued(job.model, earlier), settings.budget // 2
    if state is None or not state.ess:
        state = yield from drawing_from_prior(
            job, pool, state, min(settings.draws or 10 * batch_size(settings), most)
        )
    while (
        not state.sample.weights.any()
        and state.sample.failures < state.sample.size
        and state.from_prior < most
    ):
        state = yield from drawing_from_prior(job, pool, state, min(2 * state.from_prior, most))
    return state


def can_add(settings: IncrementalSettings, state: Rounds, draws: int) -> bool:
    # Draws outside the constraints cost no model run, but must not go on for ever either.
    within_budget = max(state.evaluations, state.sample.size) + draws <= settings.budget
    return within_budget and len(state.ess) <= settings.rounds and bool(state.sample.weights.any())


def is_precise(settings: IncrementalSettings, state: Rounds) -> bool:
    weights = state.sample.weights
    if settings.stop == "paper":
        distinct = -np.expm1(PAPER_RESAMPLES * np.log1p(-weights)).sum()
        return bool(distinct > (1 - 1 / np.e) * PAPER_RESAMPLES)
    if effective_size(weights) < settings.ess or has_heavy_tail(weights, pareto_k(weights)):
        return False
    held = weights > 0
    return all(
        quantile_size(values, weights[held]) > settings.ess / 2 for values in state.sample.points.free[held].T
    )
