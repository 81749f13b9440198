"""Sampling importance resampling (Rubin 1987): draw from the prior, weight by the likelihood, resample."""

from collections.abc import Iterator
from functools import partial

from pydantic import Field

from engine.methods.batches import Pool
from engine.methods.importance.rounds import (
    MOST_DRAWS,
    ImportanceSettings,
    Rounds,
    continued,
    drawing_from_prior,
    searching_for_modes,
    weighted_draws,
)
from engine.methods.method import ADVANCED, Family, Job, Method
from engine.methods.modes.search import SEARCH_SHARE
from engine.methods.progress import Progress


class SirSettings(ImportanceSettings):
    draws: int = Field(
        50_000,
        ge=1,
        le=MOST_DRAWS,
        title="Draws",
        description="How many parameter sets to draw from the prior.",
    )
    budget: int = Field(
        2 * MOST_DRAWS, ge=10, title="Budget", description="The most model runs.", json_schema_extra=ADVANCED
    )


def steps(job: Job[SirSettings], earlier: Rounds | None) -> Iterator[Progress[Rounds]]:
    draws, budget = job.settings.draws, job.settings.budget
    with Pool(job.workers) as pool:
        affordable = min(draws, int((1 - SEARCH_SHARE) * budget))
        state = yield from drawing_from_prior(job, pool, continued(job.model, earlier), affordable)
    yield from searching_for_modes(job, state, budget)


SIR = Method(
    name="sir",
    title="Sampling importance resampling",
    help="Draws from the prior and weights each draw by its likelihood. Simple, but wasteful with precise "
    "data.",
    family=Family.IMPORTANCE,
    settings=SirSettings,
    steps=steps,
    conclude=partial(weighted_draws, "sir"),
)
