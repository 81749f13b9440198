"""The leapfrog integrator of Hamiltonian dynamics, in whitened coordinates, where every mass is 1."""

import numpy as np

from engine.compiler.loops import inlined_loop, loop_part
from engine.methods.mcmc.chain import CURRENT, ChainState, PhasePoints, evaluate

DIVERGENT_ERROR = 1000.0
"""An error in the energy beyond this is a divergence: Hoffman and Gelman's (2014) Delta max."""


@loop_part
def draw_momentum(chain: ChainState, rng: np.random.Generator) -> None:
    momentum = chain.points.momentum[CURRENT]
    for i in range(momentum.size):
        momentum[i] = rng.standard_normal()
    for i in chain.discontinuous:
        momentum[i] = 0.0


@inlined_loop
def energy(points: PhasePoints, point: int) -> float:
    total = -points.log_density[point]
    for i in range(points.momentum.shape[1]):
        total += 0.5 * points.momentum[point, i] ** 2
    return float(total)


@loop_part
def leapfrog(chain: ChainState, point: int, step: float) -> None:
    points = chain.points
    whitened, momentum, gradient = points.whitened[point], points.momentum[point], points.gradient[point]
    for i in range(momentum.size):
        momentum[i] += 0.5 * step * gradient[i]
        whitened[i] += step * momentum[i]
    evaluate(chain, point, chain.status.mode)
    for i in range(momentum.size):
        momentum[i] += 0.5 * step * gradient[i]
