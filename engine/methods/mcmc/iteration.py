"""What an iteration of Metropolis and one of NUTS have in common."""

from typing import NamedTuple

import numpy as np

from engine.compiler.loops import loop_part
from engine.methods.mcmc.chain import CURRENT, ChainState
from engine.methods.mcmc.mode_jumps import jump_between_modes
from engine.methods.mcmc.moves import END, START, note
from engine.methods.mcmc.step_size_adaptation import adapted_log_step
from engine.methods.mcmc.trace import Trace


class Tuning(NamedTuple):
    """A sampler's settings, as compiled loops read them."""

    target_acceptance: float
    """The rate that the step size adapts to; 0 holds it."""
    most_doublings: int = 0
    most_halvings: int = 0
    varied_share: float = 0.0
    """Of the proposals of Metropolis: see `metropolis.VARIED_SHARE`."""


class Chunk(NamedTuple):
    """The iterations that one call of a compiled loop is to make."""

    window_start: int
    last: int
    thin: int
    tuning: Tuning
    pause: int = 0
    """Return at the first chance after this many evaluations."""


@loop_part
def is_due(chain: ChainState, chunk: Chunk) -> bool:
    return chain.status.iteration < chunk.last and chain.status.evaluations < chunk.pause


@loop_part
def begin_iteration(chain: ChainState) -> None:
    note(chain.notes, chain.status.iteration, START, chain.points.position[CURRENT], 0.0)


@loop_part
def end_iteration(
    chain: ChainState, rng: np.random.Generator, chunk: Chunk, trace: Trace, acceptance: float, diverged: bool
) -> None:
    """Try a jump between modes, adapt the step size, and record the draw in this chain's trace."""
    points, status, tuning = chain.points, chain.status, chunk.tuning
    if chain.metrics.log_peak.size > 1:
        jump_between_modes(chain, rng)
    if status.evaluations >= chain.budget:
        return  # The budget cut this iteration short.
    note(chain.notes, status.iteration, END, points.position[CURRENT], 0.0)
    done = status.iteration - chunk.window_start
    status.iteration += 1
    target, halving = tuning.target_acceptance, tuning.most_halvings > 0
    if target > 0:
        status.log_step = adapted_log_step(status.log_step, acceptance, target, done, halving)
    record = done // chunk.thin
    trace.log_density[record], trace.acceptance[record] = points.log_density[CURRENT], acceptance
    trace.log_step[record], trace.mode[record] = status.log_step, status.mode
    trace.divergent[record] = diverged or (done % chunk.thin > 0 and trace.divergent[record])
    for i in range(trace.position.shape[1]):
        trace.position[record, i] = points.position[CURRENT, i]
    for i in range(trace.gradient.shape[1]):
        trace.gradient[record, i] = points.gradient[CURRENT, i]
