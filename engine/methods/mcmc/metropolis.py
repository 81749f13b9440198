"""Random-walk Metropolis-Hastings (Metropolis and others 1953; Hastings 1970), on the unconstrained scale.

1. Propose a normal step from the current point, shaped by the metric (metric.py).
2. Accept it with probability min(1, ratio of the densities x Hastings correction), or else repeat the draw.
3. Unless the user fixes the step: vary some proposals, jump between modes (mode_jumps.py), and adapt the step
   size and the metric in warm-up (warm_up.py).
"""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from pydantic import Field

from engine.analysis.outcomes import Chains
from engine.compiler.loops import inner_loop, loop, loop_part
from engine.methods.mcmc.chain import CURRENT, PROPOSAL, ChainState, accept_or_reject, log_target
from engine.methods.mcmc.funnel_moves import FunnelMoves
from engine.methods.mcmc.iteration import Chunk, Tuning, begin_iteration, end_iteration, is_due
from engine.methods.mcmc.moves import ACCEPTED, REFUSED, note
from engine.methods.mcmc.remarks import JUMP_REFERENCE, remarks
from engine.methods.mcmc.sampling import running_chains
from engine.methods.mcmc.state import ChainSettings, McmcSampler, McmcState, chains_of
from engine.methods.mcmc.trace import Trace
from engine.methods.method import Job, Method
from engine.methods.progress import ChainsView, Progress

BEST_STEP, BEST_ACCEPTANCE, EXTRA_FOR_ONE = 2.38, 0.234, 0.206
"""Gelman, Roberts and Gilks (1996): 2.38 / sqrt(k), with acceptance 23% for large k and 44% for k = 1."""
VARIED_SHARE, VARIED_ACCEPTANCE = 0.35, 0.55
"""The share of proposals that are scalings or steps of other sizes, and how often those are taken to succeed.

With one step size, a chain can miss a narrow neck or a long tail and show no sign of it.
"""
LOG_SCALING_SD, LOG_SHORTEST, LOG_LONGEST = 1.7, -4.5, 2.5
"""Of the factors in those proposals. Wider ones reach further into necks and tails, and fail more often."""
FIRST_WINDOW, WINDOW_PER_ENTRY, DRAWS_PER_PARAMETER = 250, 5, 2500
"""A random walk takes about 6 k iterations for an independent draw, and a covariance needs k of those."""
MOST_GROWTH, MOST_FIXED_GROWTH = 16, 256
"""See `McmcSampler`. A step that the user fixed may be far from the best, and need far longer."""
SLOWEST_PER_PARAMETER = 50.0
"""Iterations for an independent draw, beyond which the chains cannot be trusted to reach the tails."""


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
def _advance(chain: ChainState, rng: np.random.Generator, chunk: Chunk, trace: Trace, _: FunnelMoves) -> None:
    _iterate(chain, rng, chunk, trace)


@inner_loop
def _iterate(chain: ChainState, rng: np.random.Generator, chunk: Chunk, trace: Trace) -> None:
    while is_due(chain, chunk):
        begin_iteration(chain)
        log_correction = _propose(chain, rng, chunk.tuning.varied_share)
        before = log_target(chain, CURRENT)
        accepted = accept_or_reject(chain, rng, chain.status.mode, log_correction)
        log_ratio = log_target(chain, PROPOSAL) - before + log_correction
        note(
            chain.notes, chain.status.iteration, ACCEPTED if accepted else REFUSED, chain.argument, log_ratio
        )
        end_iteration(chain, rng, chunk, trace, 1.0 if accepted else 0.0, False)


@loop_part
def _propose(chain: ChainState, rng: np.random.Generator, varied_share: float) -> float:
    """Write the proposal's whitened coordinates. Returns the log of the Hastings correction."""
    current, proposal = chain.points.whitened[CURRENT], chain.points.whitened[PROPOSAL]
    size, log_step, choice = current.size, chain.status.log_step, rng.random()
    # The varied proposals are, in equal shares: scale one coordinate, scale all, and step by another size.
    if choice < varied_share * 2 / 3:
        first, count = (int(rng.random() * size), 1) if choice < varied_share / 3 else (0, size)
        log_scaling = LOG_SCALING_SD / math.sqrt(count) * rng.standard_normal()
        scaling = math.exp(log_scaling)
        for i in range(size):
            proposal[i] = current[i] * (scaling if first <= i < first + count else 1.0)
        return float(count * log_scaling)
    if choice < varied_share:
        log_step += LOG_SHORTEST + (LOG_LONGEST - LOG_SHORTEST) * rng.random()
    step = math.exp(log_step)
    for i in range(size):
        proposal[i] = current[i] + step * rng.standard_normal()
    return 0.0


def steps(job: Job[MetropolisSettings], state: McmcState | None) -> Iterator[Progress[McmcState]]:
    size, fixed = len(job.posterior.names), job.settings.step
    target = (1 - VARIED_SHARE) * (BEST_ACCEPTANCE + EXTRA_FOR_ONE / size) + VARIED_SHARE * VARIED_ACCEPTANCE
    sampler = McmcSampler(
        name="metropolis",
        advance=_advance,
        gradients=False,
        tuning=Tuning(target_acceptance=0.0) if fixed else Tuning(target, varied_share=VARIED_SHARE),
        first_step=fixed or BEST_STEP / math.sqrt(size),
        first_window=FIRST_WINDOW + WINDOW_PER_ENTRY * size**2,
        first_draws=DRAWS_PER_PARAMETER * size,
        most_growth=MOST_FIXED_GROWTH if fixed else MOST_GROWTH,
    )
    return running_chains(job, sampler, state)


def conclude(job: Job[MetropolisSettings], state: McmcState) -> Chains:
    slowest = math.inf if job.settings.step else SLOWEST_PER_PARAMETER * (len(state.names) + 1)
    return replace(chains_of(job, state), divergent=None, slowest=slowest)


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
