"""The No-U-Turn sampler (Hoffman and Gelman 2014), with multinomial sampling (Betancourt 2017).

Chains move in whitened coordinates, so the metric here is the identity.
"""

import math
from collections.abc import Iterator

import numpy as np
from pydantic import Field

from engine.arrays import Floats
from engine.compiler.loops import inner_loop, loop
from engine.methods.mcmc.chain import (
    BACK,
    CANDIDATE,
    CLAIM,
    CURRENT,
    FORWARD,
    Leg,
    Walker,
    Z,
    copy_row,
    end_iteration,
    is_due,
    log_add,
    step_across_jumps,
)
from engine.methods.mcmc.funnel_moves import slide
from engine.methods.mcmc.leapfrog import DIVERGENT, ROUGH, SPLIT, WHOLE, energy, step_from
from engine.methods.mcmc.remarks import JUMP_REFERENCE, remarks
from engine.methods.mcmc.sampling import running_chains
from engine.methods.mcmc.state import ChainSettings, Walk, chains_of
from engine.methods.mcmc.warm_up import Kernel
from engine.methods.method import ADVANCED, Job, Method, Needs
from engine.methods.progress import ChainsView, Progress
from engine.posterior.protocol import Posterior

FIRST, LAST, TOTAL = range(3)
"""What is kept of each piece of a trajectory: the momenta at its ends, and the sum of all its momenta."""

USUAL_LEAPFROG_STEPS = 3
"""In a trajectory, once a posterior that is near to normal has been whitened."""
THOROUGH_SHARE = 0.1
THRIFTY_HALVINGS = 2


class NutsSettings(ChainSettings):
    acceptance: float = Field(
        0.8,
        ge=0.5,
        le=0.999,
        title="Target acceptance",
        description="Warm-up sets the step size to reach this. Higher means smaller steps, and fewer "
        "divergences.",
        json_schema_extra=ADVANCED,
    )
    depth: int = Field(
        10,
        ge=1,
        le=15,
        title="Most doublings",
        description="How many times a trajectory may double in length.",
        json_schema_extra=ADVANCED,
    )
    halvings: int = Field(
        10,
        ge=0,
        le=15,
        title="Most halvings",
        description="How many times a step may be halved where the posterior is narrow. 0 gives textbook "
        "NUTS.",
        json_schema_extra=ADVANCED,
    )

    def iteration_costs(self, posterior: Posterior) -> tuple[int, int]:
        return USUAL_LEAPFROG_STEPS * posterior.traits.runs_per_gradient, 1


@loop
def _advance(walker: Walker, rng: np.random.Generator, leg: Leg, trace: Floats) -> None:
    pieces = np.empty((leg.depth + 2, 3, walker.position.size))
    _iterate(walker, rng, leg, trace, pieces)


@inner_loop
def _iterate(walker: Walker, rng: np.random.Generator, leg: Leg, trace: Floats, pieces: Floats) -> None:
    while is_due(walker, leg):
        # Slides carry a chain in and out of a neck, so it need seldom pay for the finest steps there.
        thrifty = len(walker.slides) > 0 and rng.random() > THOROUGH_SHARE
        halvings = min(leg.halvings, THRIFTY_HALVINGS) if thrifty else leg.halvings
        acceptance, diverged = _transition(walker, rng, leg.depth, halvings, pieces)
        step_across_jumps(walker, rng)
        for turn in range(2 * len(walker.slides)):
            slide(walker, rng, turn // 2)
        end_iteration(walker, rng, leg, trace, acceptance, diverged if halvings == leg.halvings else 0.0)


@inner_loop
def _transition(
    walker: Walker, rng: np.random.Generator, doublings: int, halvings: int, pieces: Floats
) -> tuple[float, float]:
    """Double the trajectory until it turns back. Returns its mean acceptance, and 1 if it diverged.

    `pieces` is a stack. At the bottom is the trajectory so far, and above it the parts of the half being
    added.
    """
    points, size, step = walker.points, walker.position.size, math.exp(walker.log_step[0])
    for i in range(Z + 3 * size, Z + 4 * size):
        points[CURRENT, i] = rng.standard_normal()
    for i in walker.stepped:
        points[CURRENT, Z + 3 * size + i] = 0.0
    copy_row(points, CURRENT, BACK)
    copy_row(points, CURRENT, FORWARD)
    _push(pieces, 0, points, CURRENT)
    start, log_weight = energy(points, CURRENT, size), points[CURRENT, CLAIM]
    accepted, taken, end = 0.0, 0, FORWARD

    for depth in range(doublings):
        if rng.random() < 0.5:
            end = BACK + FORWARD - end
            for i in range(size):
                pieces[0, FIRST, i], pieces[0, LAST, i] = pieces[0, LAST, i], pieces[0, FIRST, i]
        top, log_added = 0, -math.inf
        for leaf in range(1 << depth):
            ending = step_from(walker, end, step if end == FORWARD else -step, halvings)
            error = energy(points, end, size) - start
            taken += 1
            if ending > SPLIT or error > DIVERGENT:
                return accepted / taken, 1.0 if ending == ROUGH or error > DIVERGENT else 0.0
            if ending == WHOLE:
                accepted += math.exp(-error) if error > 0 else 1.0
            log_added = log_add(log_added, points[end, CLAIM] - error)
            if leaf == 0 or rng.random() < math.exp(points[end, CLAIM] - error - log_added):
                copy_row(points, end, CANDIDATE)
            top += 1
            _push(pieces, top, points, end)
            pairs = leaf
            while pairs & 1:  # Each trailing 1 of the leaf's number completes a subtree.
                if _join_turns_back(pieces, top):
                    return accepted / taken, 0.0
                top, pairs = top - 1, pairs >> 1
        # Favouring the new half carries the chain further.
        if log_added > log_weight or rng.random() < math.exp(log_added - log_weight):
            copy_row(points, CANDIDATE, CURRENT)
        log_weight = log_add(log_weight, log_added)
        if _join_turns_back(pieces, top):
            break
    return accepted / taken, 0.0


@inner_loop
def _push(pieces: Floats, top: int, points: Floats, row: int) -> None:
    size = pieces.shape[2]
    for i in range(size):
        pieces[top, FIRST, i] = pieces[top, LAST, i] = pieces[top, TOTAL, i] = points[row, Z + 3 * size + i]


@inner_loop
def _join_turns_back(pieces: Floats, top: int) -> bool:
    """Join the top two pieces. As in Stan, each with one point of the other is checked too."""
    whole_start = whole_end = old_start = old_end = new_start = new_end = 0.0
    for i in range(pieces.shape[2]):
        a, b, old = pieces[top - 1, FIRST, i], pieces[top - 1, LAST, i], pieces[top - 1, TOTAL, i]
        c, d, new = pieces[top, FIRST, i], pieces[top, LAST, i], pieces[top, TOTAL, i]
        whole_start, whole_end = whole_start + (old + new) * a, whole_end + (old + new) * d
        old_start, old_end = old_start + (old + c) * a, old_end + (old + c) * c
        new_start, new_end = new_start + (new + b) * b, new_end + (new + b) * d
        pieces[top - 1, LAST, i], pieces[top - 1, TOTAL, i] = d, old + new
    return min(whole_start, whole_end, old_start, old_end, new_start, new_end) <= 0


def steps(job: Job[NutsSettings], state: Walk | None) -> Iterator[Progress[Walk]]:
    settings = job.settings
    kernel = Kernel(
        name="nuts",
        advance=_advance,
        gradients=True,
        step=1.3 / len(job.posterior.names) ** 0.25,
        acceptance=settings.acceptance,
        window=60,
        draws=1000,
        growth=256,
        depth=settings.depth,
        halvings=settings.halvings,
    )
    return running_chains(job, kernel, state)


NUTS = Method(
    name="nuts",
    title="No-U-Turn sampler",
    short_title="NUTS",
    help="Chains that follow the posterior's gradient. The best choice with many parameters.",
    settings=NutsSettings,
    steps=steps,
    conclude=chains_of,
    view=ChainsView,
    needs=Needs.LIKELIHOOD | Needs.GRADIENT,
    remarks=remarks,
    algorithm="the No-U-Turn sampler (Hoffman and Gelman 2014) in its multinomial form (Betancourt 2017)",
    references=JUMP_REFERENCE
    | {
        "Betancourt 2017": (
            "Betancourt M (2017). A conceptual introduction to Hamiltonian Monte Carlo. arXiv:1701.02434."
        ),
        "Bou-Rabee et al. 2025": (
            "Bou-Rabee N, Carpenter B, Kleppe TS, Liu S (2025). The within-orbit adaptive leapfrog "
            "no-U-turn sampler. arXiv:2506.18746."
        ),
        "Hoffman and Gelman 2014": (
            "Hoffman MD, Gelman A (2014). The No-U-Turn sampler: adaptively setting path lengths in "
            "Hamiltonian Monte Carlo. Journal of Machine Learning Research 15: 1593–1623."
        ),
    },
)
