"""Jumps between modes (Pompe, Holmes and Latuszynski 2020, Annals of Statistics 48).

A chain's state includes a mode, whose metric it uses. It samples the posterior times that mode's
responsibility for the point. Responsibilities sum to 1, so the points alone follow the posterior.
"""

import numpy as np

from engine.compiler.loops import loop_part
from engine.methods.mcmc.chain import CURRENT, PROPOSAL, ChainState, accept_or_reject, copy_point


@loop_part
def jump_between_modes(chain: ChainState, rng: np.random.Generator) -> None:
    """Propose the point with the same whitened coordinates in a random mode.

    The chain's own is among the choices: one that always swapped would have a period of two.
    """
    log_volume = chain.metrics.log_volume
    mode, other = chain.status.mode, int(rng.random() * log_volume.size)
    if other != mode:
        copy_point(chain.points, CURRENT, PROPOSAL)
        accept_or_reject(chain, rng, other, log_volume[other] - log_volume[mode])
