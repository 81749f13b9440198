"""One chain as the compiled loops see it: its points, how one is evaluated, and how one is accepted."""

import math
from dataclasses import dataclass
from typing import NamedTuple, cast

import numpy as np

from engine.arrays import Floats, Integers
from engine.compiler.loops import inlined_loop, inner_loop, loop, run_plan
from engine.methods.mcmc.metric import Metrics, log_responsibility, unwhiten, whiten_gradient
from engine.methods.mcmc.moves import Notes

CURRENT, PROPOSAL, BACKWARD, FORWARD, CANDIDATE, RETRACED, POINTS = cast(list[int], list(np.arange(7)))
"""A chain's points, and their number. For a plain int, numba would compile each function taking it anew."""


class PhasePoints(NamedTuple):
    """A row for each of a chain's points. The momentum and the gradient are in whitened coordinates."""

    whitened: Floats
    position: Floats
    """On the unconstrained scale."""
    momentum: Floats
    gradient: Floats
    log_density: Floats
    log_responsibility: Floats
    """Of the chain's mode for the point: 0 if there is only one mode."""


@dataclass
class ChainStatus:
    log_step: float
    mode: int = 0
    iteration: int = 0
    evaluations: int = 0
    failures: int = 0


class ChainState(NamedTuple):
    plan: Integers
    argument: Floats
    value: Floats
    gradient: Floats
    """Running the plan turns the argument into the log density's value and, for NUTS, its gradient."""
    metrics: Metrics
    discontinuous: Integers
    """The parameters that trajectories hold still: see discontinuities.py."""
    points: PhasePoints
    status: ChainStatus
    """As a NumPy record with the same fields, which compiled loops can change."""
    budget: int
    """The most evaluations that this chain may use."""
    notes: Notes


@inlined_loop
def copy_point(points: PhasePoints, source: int, target: int) -> None:
    points.log_density[target] = points.log_density[source]
    points.log_responsibility[target] = points.log_responsibility[source]
    for i in range(points.position.shape[1]):
        points.whitened[target, i] = points.whitened[source, i]
        points.position[target, i] = points.position[source, i]
        points.momentum[target, i] = points.momentum[source, i]
        points.gradient[target, i] = points.gradient[source, i]


@inlined_loop
def evaluate(chain: ChainState, point: int, mode: int) -> None:
    """Fill in a point from its whitened coordinates. Its density is 0 if the run fails or is over budget."""
    points, status = chain.points, chain.status
    points.log_density[point], points.log_responsibility[point] = -math.inf, 0.0
    if status.evaluations >= chain.budget:
        return
    unwhiten(chain.metrics, mode, points.whitened[point], chain.argument)
    run_plan(chain.plan)
    status.evaluations += 1
    if not chain.value[0] < math.inf:
        status.failures += 1
        return
    points.log_density[point] = chain.value[0]
    for i in range(chain.argument.size):
        points.position[point, i] = chain.argument[i]
    whiten_gradient(chain.metrics, mode, chain.gradient, points.gradient[point])
    for i in chain.discontinuous:
        points.gradient[point, i] = 0.0
    if chain.metrics.log_peak.size > 1:
        points.log_responsibility[point] = log_responsibility(chain.metrics, mode, chain.argument)


@loop
def evaluate_current(chain: ChainState) -> None:
    """`evaluate`, for a caller in Python."""
    evaluate(chain, CURRENT, chain.status.mode)


@inlined_loop
def log_target(chain: ChainState, point: int) -> float:
    """The log density of a point together with the chain's mode."""
    return float(chain.points.log_density[point] + chain.points.log_responsibility[point])


@inner_loop
def accept_or_reject(chain: ChainState, rng: np.random.Generator, mode: int, log_correction: float) -> bool:
    """Evaluate the proposal, and move to it by the Metropolis-Hastings rule. Returns whether it moved."""
    points = chain.points
    evaluate(chain, PROPOSAL, mode)
    log_ratio = log_target(chain, PROPOSAL) - log_target(chain, CURRENT)
    accepted = rng.random() < math.exp(log_ratio + log_correction)
    if accepted:
        copy_point(points, PROPOSAL, CURRENT)
        chain.status.mode = mode
    return accepted
