"""Rejection ABC (Pritchard and others 1999): simulate from the prior, and keep the closest share."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from pydantic import Field

from engine.analysis.outcomes import WeightedDraws
from engine.methods.abc.checks import abc_draws
from engine.methods.abc.distances import AbcSettings, Closest, Simulations, cloud
from engine.methods.abc.summaries import SUMMARY_REFERENCES
from engine.methods.batches import Pool
from engine.methods.importance.rounds import MOST_DRAWS
from engine.methods.messages import SamplerStage
from engine.methods.method import ADVANCED, Job, Method, Needs, Statement
from engine.methods.progress import CloudView, Progress
from engine.posterior.protocol import Posterior


class RejectionSettings(AbcSettings):
    draws: int = Field(
        200_000,
        ge=10,
        le=MOST_DRAWS,
        title="Draws",
        description="How many parameter sets to draw from the prior.",
    )
    share: float = Field(0.005, gt=0, le=1, title="Share kept", description="The share of the draws to keep.")
    budget: int = Field(
        MOST_DRAWS, ge=10, title="Budget", description="The most model runs.", json_schema_extra=ADVANCED
    )

    def expected_runs(self, posterior: Posterior) -> float:
        return self.draws


def steps(job: Job[RejectionSettings], state: Closest | None) -> Iterator[Progress[Closest]]:
    total = min(job.settings.draws, job.settings.budget)

    def report(so_far: Closest | None, more: int) -> Progress[Closest]:
        done = (so_far.simulations if so_far else 0) + more
        stage = SamplerStage.DRAWING_FROM_PRIOR()
        return Progress(state=so_far, stage=stage, fraction=min(done / total, 1.0), evaluations=done)

    with Pool(job.workers) as pool:
        simulations = Simulations(job, 0, None, total)
        state = yield from simulations.gathering(pool, state, total, report)
    kept = _kept(job, state)
    count = kept.distances.size
    yield replace(report(state, 0), view=cloud(kept, np.zeros(count), (float(count),), (kept.tolerance,)))


def _kept(job: Job[RejectionSettings], state: Closest) -> Closest:
    return state.first(max(round(job.settings.share * state.simulations), 1))


def conclude(job: Job[RejectionSettings], state: Closest) -> WeightedDraws:
    kept = _kept(job, state)
    return abc_draws("abc", job, state, np.zeros(kept.distances.size))


ABC = Method(
    name="abc",
    title="Rejection ABC",
    short_title="ABC",
    help="Keeps the prior draws whose simulated data come closest to the targets. It needs no likelihood.",
    settings=RejectionSettings,
    steps=steps,
    conclude=conclude,
    view=CloudView,
    needs=Needs.NOTHING,
    statement=Statement.APPROXIMATED,
    algorithm=(
        "rejection approximate Bayesian computation (Pritchard et al. 1999) with, for many rows, summaries"
        " learnt by regression (Fearnhead and Prangle 2012)"
    ),
    references={
        **SUMMARY_REFERENCES,
        "Pritchard et al. 1999": (
            "Pritchard JK, Seielstad MT, Perez-Lezaun A, Feldman MW (1999). Population growth of human Y "
            "chromosomes: a study of Y chromosome microsatellites. Molecular Biology and Evolution 16: "
            "1791–1798."
        ),
    },
)
