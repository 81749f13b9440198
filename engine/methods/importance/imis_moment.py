"""The classroom form of IMIS: each round adds a normal with the weighted mean and twice the covariance."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from engine.analysis.diagnostics.weights import moments, tempered, weighted_ess
from engine.methods.batches import Pool
from engine.methods.importance.imis import IMIS, around
from engine.methods.importance.incremental import IncrementalSettings, adding_rounds, initial_stage
from engine.methods.importance.rounds import Rounds, searching_for_modes, weighted_draws
from engine.methods.importance.weights import Sample
from engine.methods.method import Job, Method
from engine.methods.mixture import Component, component
from engine.methods.progress import CloudView, Progress


def steps(job: Job[IncrementalSettings], earlier: Rounds | None) -> Iterator[Progress[Rounds]]:
    settings = job.settings
    with Pool(job.workers) as pool:
        state = yield from initial_stage(job, pool, earlier)
        state = yield from searching_for_modes(job, state, settings.budget)
        yield from adding_rounds(job, pool, state, from_moments, around)


def from_moments(sample: Sample, batch: int) -> Component:
    """The weighted mean and twice the covariance, with the weights flattened if a few points hold all."""
    points = sample.points.position
    weights = tempered(sample.log_weights, min(2 + points.shape[1] ** 2, batch / 4))
    mean, covariance = moments(points, weights)
    if weighted_ess(weights) < points.shape[1] + 1:  # The data rule out nearly every set.
        covariance += np.diag(sample.spread**2) / sample.size ** (2 / points.shape[1])
    return component(mean, 2 * covariance, batch)


IMIS_MOMENT = Method(
    name="imis-moment",
    title="IMIS by moments",
    short_title="IMIS (moments)",
    help="Adds draws from one wide normal around the posterior each round. It can go on from SIR or a "
    "search.",
    settings=IncrementalSettings,
    steps=steps,
    conclude=partial(weighted_draws, "imis-moment"),
    view=CloudView,
    reuses_draws=True,
    algorithm="a moment-matching form of incremental mixture importance sampling (Raftery and Bao 2010)",
    references=IMIS.references,
)
