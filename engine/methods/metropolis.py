"""Random-walk Metropolis-Hastings (Metropolis and others 1953; Hastings 1970), on the free scale."""

import math
from collections.abc import Iterator

import numpy as np
from pydantic import Field

from engine.arrays import Floats
from engine.compiler.loops import loop
from engine.methods.mcmc import running_chains
from engine.methods.method import Family, Job, Method
from engine.methods.progress import Progress
from engine.methods.walk import ChainSettings, Walk, chains_of
from engine.methods.walker import (
    CURRENT,
    FRAME,
    TRIAL,
    Leg,
    Walker,
    Z,
    accept_trial,
    end_iteration,
    evaluate,
    inner_loop,
    is_due,
)
from engine.methods.warm_up import Kernel

VARIED = 0.25
SHORTEST, LONGEST = -4.5, 2.5
"""With one step size, a chain can miss a narrow neck or a long tail and show no sign of it. So a share of the
steps are scaled by a factor between these two logs."""
VARIED_ACCEPTANCE = 0.6


class MetropolisSettings(ChainSettings):
    step: float | None = Field(
        None,
        gt=0,
        allow_inf_nan=False,
        title="Step size",
        description="The sd of each proposed move, on the log or logit scale for a bounded parameter. "
        "Left empty, its size and shape are learnt in warm-up.",
    )


@loop
def _advance(walker: Walker, rng: np.random.Generator, leg: Leg, trace: Floats) -> None:
    _iterate(walker, rng, leg, trace)


@inner_loop
def _iterate(walker: Walker, rng: np.random.Generator, leg: Leg, trace: Floats) -> None:
    points = walker.points
    while is_due(walker, leg):
        log_step = walker.log_step[0]
        if rng.random() < leg.varied:
            log_step += SHORTEST + (LONGEST - SHORTEST) * rng.random()
        step = math.exp(log_step)
        for i in range(Z, Z + walker.position.size):
            points[TRIAL, i] = points[CURRENT, i] + step * rng.standard_normal()
        evaluate(walker, TRIAL, walker.counts[FRAME])
        accepted = accept_trial(points, rng, 0.0)
        end_iteration(walker, rng, leg, trace, 1.0 if accepted else 0.0, 0.0)


def steps(job: Job[MetropolisSettings], state: Walk | None) -> Iterator[Progress[Walk]]:
    size, fixed = len(job.model.names), job.settings.step
    # Gelman, Roberts and Gilks (1996): the best step is 2.38 / sqrt(k), accepted 44% of the time for one
    # parameter and 23% for many.
    kernel = Kernel(
        name="metropolis",
        advance=_advance,
        gradients=False,
        step=fixed or 2.38 / math.sqrt(size),
        acceptance=0.0 if fixed else (1 - VARIED) * (0.234 + 0.206 / size) + VARIED * VARIED_ACCEPTANCE,
        window=250 + 5 * size**2,
        draws=2500 * size,
        varied=0.0 if fixed else VARIED,
    )
    return running_chains(job, kernel, state)


METROPOLIS = Method(
    name="metropolis",
    title="Metropolis-Hastings",
    help="Chains that take random steps and keep or refuse each. Easy to follow, and slow with many "
    "parameters.",
    family=Family.MCMC,
    settings=MetropolisSettings,
    steps=steps,
    conclude=chains_of,
)
