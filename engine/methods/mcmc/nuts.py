"""The No-U-Turn sampler (Hoffman and Gelman 2014), with multinomial sampling (Betancourt 2017).

1. Draw a momentum, under the metric (metric.py).
2. Double a trajectory of leapfrog steps (leapfrog.py), forwards or backwards at random, until it makes a
   U-turn (u_turn.py) or diverges. A step that would be inaccurate is split (step_halving.py).
3. Move to one of its points, with probability proportional to exp(-energy) (multinomial_trajectory.py).
4. Beyond the papers, make the moves that trajectories cannot (discontinuities.py, funnel_moves.py,
   mode_jumps.py).
5. In warm-up (warm_up.py), adapt the step size after each iteration (step_size_adaptation.py), and the metric
   after each window (mass_matrix_adaptation.py).
"""

from collections.abc import Iterator

import numpy as np
from pydantic import Field

from engine.compiler.loops import inner_loop, loop
from engine.methods.mcmc.chain import ChainState
from engine.methods.mcmc.discontinuities import step_across_discontinuities
from engine.methods.mcmc.funnel_moves import FunnelMoves, move_along_funnel
from engine.methods.mcmc.iteration import Chunk, Tuning, begin_iteration, end_iteration, is_due
from engine.methods.mcmc.leapfrog import draw_momentum
from engine.methods.mcmc.multinomial_trajectory import sample_trajectory
from engine.methods.mcmc.remarks import JUMP_REFERENCE, remarks
from engine.methods.mcmc.sampling import running_chains
from engine.methods.mcmc.state import ChainSettings, McmcSampler, McmcState, chains_of
from engine.methods.mcmc.trace import Trace
from engine.methods.mcmc.u_turn import Subtrees
from engine.methods.method import ADVANCED, Job, Method, Needs
from engine.methods.progress import ChainsView, Progress
from engine.posterior.protocol import Posterior

USUAL_LEAPFROG_STEPS = 3
"""In a trajectory, once a posterior that is near to normal has been whitened."""
THOROUGH_SHARE, THRIFTY_HALVINGS = 0.1, 2
"""Funnel moves carry a chain in and out of a neck, so only this share of trajectories halve more often."""
FUNNEL_REPEATS = 2
"""Of each funnel move in each iteration. One costs a single gradient, far less than a trajectory."""
FIRST_STEP = 1.3
"""For one parameter. On a normal posterior the best step falls as the fourth root of their number."""
FIRST_WINDOW, FIRST_DRAWS, MOST_GROWTH = 60, 1000, 256
"""See `McmcSampler`. The window can be short because the metric is fitted to gradients as well as draws."""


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
def _advance(
    chain: ChainState, rng: np.random.Generator, chunk: Chunk, trace: Trace, moves: FunnelMoves
) -> None:
    shape = (chunk.tuning.most_doublings + 2, chain.argument.size)
    _iterate(chain, rng, chunk, trace, moves, Subtrees(np.empty(shape), np.empty(shape), np.empty(shape)))


@inner_loop
def _iterate(
    chain: ChainState,
    rng: np.random.Generator,
    chunk: Chunk,
    trace: Trace,
    moves: FunnelMoves,
    stack: Subtrees,
) -> None:
    """Apart from `_advance`, which allocates, so that no references are counted here."""
    tuning = chunk.tuning
    while is_due(chain, chunk):
        begin_iteration(chain)
        thrifty = moves.leader.size > 0 and rng.random() > THOROUGH_SHARE
        halvings = min(tuning.most_halvings, THRIFTY_HALVINGS) if thrifty else tuning.most_halvings
        draw_momentum(chain, rng)
        acceptance, diverged = sample_trajectory(chain, rng, stack, tuning.most_doublings, halvings)
        step_across_discontinuities(chain, rng)
        for turn in range(FUNNEL_REPEATS * moves.leader.size):
            move_along_funnel(chain, rng, moves, turn // FUNNEL_REPEATS)
        end_iteration(chain, rng, chunk, trace, acceptance, diverged and halvings == tuning.most_halvings)


def steps(job: Job[NutsSettings], state: McmcState | None) -> Iterator[Progress[McmcState]]:
    settings = job.settings
    sampler = McmcSampler(
        name="nuts",
        advance=_advance,
        gradients=True,
        tuning=Tuning(settings.acceptance, most_doublings=settings.depth, most_halvings=settings.halvings),
        first_step=FIRST_STEP / len(job.posterior.names) ** 0.25,
        first_window=FIRST_WINDOW,
        first_draws=FIRST_DRAWS,
        most_growth=MOST_GROWTH,
    )
    return running_chains(job, sampler, state)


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
