"""Sampling importance resampling (Rubin 1987): draw from the prior, weight by the likelihood, resample."""

from collections.abc import Iterator
from functools import partial

from pydantic import Field

from engine.analysis.verdict.findings import Action, NextStep
from engine.methods.batches import Pool
from engine.methods.importance.imis import IMIS
from engine.methods.importance.rounds import (
    MOST_DRAWS,
    ImportanceSettings,
    Rounds,
    continued,
    drawing_from_prior,
    searching_for_modes,
    weighted_draws,
)
from engine.methods.messages import SamplerStep
from engine.methods.method import ADVANCED, Job, Method
from engine.methods.modes.search import SEARCH_SHARE
from engine.methods.progress import CloudView, Progress
from engine.posterior.protocol import Posterior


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

    def expected_runs(self, posterior: Posterior) -> float:
        return self.draws


def steps(job: Job[SirSettings], earlier: Rounds | None) -> Iterator[Progress[Rounds]]:
    draws, budget = job.settings.draws, job.settings.budget
    with Pool(job.workers) as pool:
        affordable = min(draws, int((1 - SEARCH_SHARE) * budget))
        state = yield from drawing_from_prior(job, pool, continued(job.posterior, earlier), affordable)
    yield from searching_for_modes(job, state, budget)


SIR = Method(
    name="sir",
    title="Sampling importance resampling",
    short_title="SIR",
    help="Draws from the prior and weights each draw by its likelihood. Simple, but wasteful with precise "
    "data.",
    settings=SirSettings,
    steps=steps,
    conclude=partial(
        weighted_draws, "sir", more_draws=NextStep(SamplerStep.CONTINUE_WITH_IMIS(), Action.EXTEND, IMIS.name)
    ),
    view=CloudView,
    reuses_draws=True,
    algorithm="sampling importance resampling (Smith and Gelfand 1992)",
    references={
        "Smith and Gelfand 1992": (
            "Smith AFM, Gelfand AE (1992). Bayesian statistics without tears: a sampling-resampling "
            "perspective. The American Statistician 46: 84–88."
        ),
    },
)
