"""A whole method in one file: importance sampling from the prior, in rounds."""

import numpy as np
from pydantic import Field

from engine.analysis.diagnostics.weights import normalise, systematic, weighted_ess
from engine.analysis.outcomes import WeightedDraws
from engine.messages import Message
from engine.methods.method import Method, Settings
from engine.methods.progress import CloudView, Progress


class SmallSettings(Settings):
    rounds: int = Field(5, ge=1, title="Rounds to draw", description="Each draws 1,000 sets from the prior.")


def steps(job, state):
    sets, logs, ess = state or (np.empty((0, len(job.posterior.names))), np.empty(0), ())
    while len(ess) < job.settings.rounds:
        drawn = job.posterior.draw_prior(job.stream(len(ess)), 1000)
        sets, logs = np.vstack([sets, drawn]), np.append(logs, job.posterior.log_likelihood(drawn))
        ess += (weighted_ess(normalise(logs)),)
        yield Progress(
            state=(sets, logs, ess),
            stage=Message("drawing", "Drawing"),
            fraction=len(ess) / job.settings.rounds,
            evaluations=len(sets),
            view=CloudView(ess, (), drawn, sets[systematic(normalise(logs), 1000)]),
        )


def conclude(job, state):
    sets, logs, _ = state
    return WeightedDraws(
        method=SMALL.name,
        evaluations=len(sets),
        sets=sets,
        log_weights=logs,
        log_likelihood=logs,
        log_evidence=None,
        resample=1000,
    )


SMALL = Method(
    name="small",
    title="Small sampler",
    help="Weights draws from the prior.",
    settings=SmallSettings,
    steps=steps,
    conclude=conclude,
    view=CloudView,
    algorithm="plain importance sampling (Kloek and van Dijk 1978)",
    references={"Kloek and van Dijk 1978": "Kloek T, van Dijk HK (1978). Econometrica 46: 1–19."},
)
