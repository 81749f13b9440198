"""Random-walk Metropolis-Hastings (Metropolis and others 1953; Hastings 1970), on the free scale."""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from pydantic import Field

from engine.analysis.outcomes import Chains
from engine.arrays import Floats
from engine.compiler.loops import inner_loop, loop
from engine.methods.mcmc.chain import (
    CURRENT,
    FRAME,
    TRIAL,
    Leg,
    Walker,
    Z,
    accept_trial,
    copy_row,
    end_iteration,
    evaluate,
    is_due,
)
from engine.methods.mcmc.remarks import JUMP_REFERENCE, remarks
from engine.methods.mcmc.sampling import running_chains
from engine.methods.mcmc.state import ChainSettings, Walk, chains_of
from engine.methods.mcmc.warm_up import Kernel
from engine.methods.method import Job, Method
from engine.methods.progress import ChainsView, Progress

VARIED = 0.35
"""With one step size, a chain can miss a narrow neck or a long tail and show no sign of it.

So unless the step is fixed, this share of the proposals are stretches, or steps of other sizes.
"""
VARIED_ACCEPTANCE = 0.55
STRETCH = 1.7
SHORTEST, LONGEST = -4.5, 2.5
"""These three are on the log scale."""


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
        log_correction = _propose(points, walker.position.size, walker.log_step[0], leg.varied, rng)
        evaluate(walker, TRIAL, walker.counts[FRAME])
        accepted = accept_trial(points, rng, log_correction)
        end_iteration(walker, rng, leg, trace, 1.0 if accepted else 0.0, 0.0)


@inner_loop
def _propose(points: Floats, size: int, log_step: float, varied: float, rng: np.random.Generator) -> float:
    """Write a trial point. Returns the log of the Hastings correction."""
    choice = rng.random()
    if choice < varied * 2 / 3:  # Stretch one coordinate, or all, away from the centre or towards it.
        first, count = (int(rng.random() * size), 1) if choice < varied / 3 else (0, size)
        log_stretch = STRETCH / math.sqrt(count) * rng.standard_normal()
        copy_row(points, CURRENT, TRIAL)
        for i in range(Z + first, Z + first + count):
            points[TRIAL, i] *= math.exp(log_stretch)
        return float(count * log_stretch)
    if choice < varied:
        log_step += SHORTEST + (LONGEST - SHORTEST) * rng.random()
    step = math.exp(log_step)
    for i in range(Z, Z + size):
        points[TRIAL, i] = points[CURRENT, i] + step * rng.standard_normal()
    return 0.0


def steps(job: Job[MetropolisSettings], state: Walk | None) -> Iterator[Progress[Walk]]:
    size, fixed = len(job.posterior.names), job.settings.step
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
        growth=256 if fixed else 16,
        varied=0.0 if fixed else VARIED,
    )
    return running_chains(job, kernel, state)


def conclude(job: Job[MetropolisSettings], state: Walk) -> Chains:
    """On a normal posterior an adapted walk takes about 6 k iterations for each independent draw."""
    chains = chains_of(job, state)
    return chains if job.settings.step else replace(chains, slowest=50.0 * (len(state.names) + 1))


METROPOLIS = Method(
    name="metropolis",
    title="Metropolis-Hastings",
    short_title="Metropolis",
    help="Chains that take random steps and keep or refuse each. Easy to follow, and slow with many "
    "parameters.",
    settings=MetropolisSettings,
    steps=steps,
    conclude=conclude,
    view=ChainsView,
    remarks=remarks,
    algorithm="random-walk Metropolis-Hastings (Hastings 1970)",
    references=JUMP_REFERENCE
    | {
        "Hastings 1970": (
            "Hastings WK (1970). Monte Carlo sampling methods using Markov chains and their applications. "
            "Biometrika 57: 97–109."
        ),
    },
)
