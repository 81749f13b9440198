"""Metropolis steps in the parameters in which the density jumps, where gradients cannot guide NUTS."""

import math
from dataclasses import replace

import numpy as np

from engine.arrays import Booleans
from engine.compiler.loops import loop_part
from engine.methods.mcmc.chain import CURRENT, PROPOSAL, ChainState, accept_or_reject, copy_point
from engine.methods.mcmc.metric import Metric

STEPS = 6
"""For each such parameter in each iteration. More mix it faster, at an evaluation each."""
LOG_SHORTEST, LOG_LONGEST = -4.0, 2.5
"""Of the steps, in whitened coordinates. The mass may lie between two close jumps, or far apart."""


@loop_part
def step_across_discontinuities(chain: ChainState, rng: np.random.Generator) -> None:
    for i in chain.discontinuous:
        for _ in range(STEPS):
            copy_point(chain.points, CURRENT, PROPOSAL)
            log_step = LOG_SHORTEST + (LOG_LONGEST - LOG_SHORTEST) * math.sqrt(rng.random())
            chain.points.whitened[PROPOSAL, i] += math.exp(log_step) * rng.standard_normal()
            accept_or_reject(chain, rng, chain.status.mode, 0.0)


def isolating(metric: Metric, discontinuous: Booleans) -> Metric:
    """The same metric, rotated so that only their own coordinates move the `discontinuous` parameters."""
    if not discontinuous.any():
        return metric
    order = np.argsort(~discontinuous, kind="stable")
    back = np.argsort(order)
    lower = np.linalg.qr(metric.factor[order].T).R.T
    scale = np.linalg.norm(lower, axis=1)
    inverse = np.tril(np.linalg.inv(lower / scale[:, None])) / scale
    return replace(metric, factor=lower[np.ix_(back, back)], inverse=inverse[np.ix_(back, back)])
