"""Incremental mixture importance sampling (Raftery and Bao 2010, Biometrics 66), in unconstrained space.

1. Initial stage: draw 10 B sets from the prior, and weight each by its likelihood.
2. Optimisation stage: find the modes from several starts, and draw from a normal at each.
3. Importance sampling stage: centre a normal on the heaviest point, draw B sets from it, and weight all
   points by likelihood x prior / q, where q mixes the prior and all the normals (weights.py).
   Repeat. Beyond the paper, coverage_check.py then looks for gaps, which are filled in the same way.
4. Resample stage: done by the analysis, as for any weighted draws.
"""

from collections.abc import Iterator
from functools import partial

import numpy as np
from pydantic import Field

from engine.arrays import Floats
from engine.methods.batches import Pool
from engine.methods.importance.incremental import (
    IncrementalSettings,
    adding_rounds,
    batch_size,
    can_add,
    initial_stage,
)
from engine.methods.importance.rounds import (
    Rounds,
    adding_round,
    prior_distances,
    searching_for_modes,
    weighted_draws,
)
from engine.methods.importance.weights import Sample
from engine.methods.method import ADVANCED, Job, Method
from engine.methods.mixture import Component, spanning
from engine.methods.modes.search import ModeSearch
from engine.methods.progress import CloudView, Progress


class ImisSettings(IncrementalSettings):
    optimise: bool = Field(
        True,
        title="Optimisation stage",
        description="Begin with a component at each mode that a search from many starts finds.",
        json_schema_extra=ADVANCED,
    )


def steps(job: Job[ImisSettings], earlier: Rounds | None) -> Iterator[Progress[Rounds]]:
    settings = job.settings
    with Pool(job.workers) as pool:
        state = yield from initial_stage(job, pool, earlier)

        state = yield from searching_for_modes(job, state, settings.budget)
        if settings.optimise and state.mode_search and not state.modes_covered:
            added = at_modes(state.mode_search, batch_size(job))
            if added and can_add(job, state, sum(part.draws for part in added)):
                state = yield from adding_round(job, pool, state, added, settings.ess, modes_covered=True)

        yield from adding_rounds(job, pool, state, at_heaviest_point, around)


def at_heaviest_point(sample: Sample, batch: int) -> Component:
    return around(sample, sample.points.position[sample.weights.argmax()], batch)


def around(sample: Sample, centre: Floats, batch: int) -> Component:
    """A normal with the covariance, about the centre, of the B nearest points, each weighted by w + 1/n."""
    points = sample.points.position
    distances = prior_distances(sample, points, centre)
    neighbours = np.argpartition(distances, min(batch, sample.size - 1))[:batch]
    shares = sample.weights[neighbours] + 1 / sample.size
    shares /= shares.sum()
    deviations = points[neighbours] - centre
    return spanning(centre, deviations * np.sqrt(shares / (1 - shares @ shares))[:, None], batch)


def at_modes(mode_search: ModeSearch, batch: int) -> list[Component]:
    """The paper's normal at each mode, from the curvature there, and a wider one for the tails."""
    added = []
    for mode in mode_search.heavy:
        wider = 1 + 2 / np.sqrt(mode.centre.size)
        added += [spanning(mode.centre, width * mode.factor.T, batch) for width in (1.0, wider)]
    return added


IMIS = Method(
    name="imis",
    title="Incremental mixture importance sampling",
    short_title="IMIS",
    help="Adds draws round by round where the posterior is least well covered. Best with up to about six "
    "parameters.",
    settings=ImisSettings,
    steps=steps,
    conclude=partial(weighted_draws, "imis"),
    view=CloudView,
    reuses_draws=True,
    algorithm="incremental mixture importance sampling (Raftery and Bao 2010)",
    references={
        "Raftery and Bao 2010": (
            "Raftery AE, Bao L (2010). Estimating and projecting trends in HIV/AIDS generalized epidemics "
            "using incremental mixture importance sampling. Biometrics 66: 1162–1173."
        ),
    },
)
