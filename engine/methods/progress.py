"""The immutable records that a running method yields.

Views are thinned for drawing, on the user's own scale.
"""

from dataclasses import dataclass
from typing import Generic, TypeVar

import numpy as np

from engine.analysis.outcomes import Iterate
from engine.arrays import Floats, Integers
from engine.messages import Message
from engine.methods.mixture import Component

SHOWN = 2000
"""The most points of a cloud."""
HEAVIEST, RANKS = 40, 300
"""How many of the heaviest draws are placed, and at about how many ranks the weights are drawn."""

State_co = TypeVar("State_co", covariant=True)


@dataclass(frozen=True)
class PathView:
    """An optimiser's iterates so far."""

    path: tuple[Iterate, ...]


@dataclass(frozen=True)
class RankedWeights:
    """Importance weights from the largest down: at each of the first ranks, and then at ever fewer."""

    ranks: Integers
    shares: Floats
    totals: Floats
    """The share of all the draws up to each rank."""
    heaviest: Floats
    """The parameter sets of the first ranks."""

    @classmethod
    def of(cls, sets: Floats, weights: Floats) -> "RankedWeights":
        ordered, count = np.sort(weights)[::-1], min(HEAVIEST, weights.size)
        ranks = np.union1d(np.arange(count) + 1, np.geomspace(1, weights.size, RANKS).round()).astype(
            np.int64
        )
        heavy = np.argpartition(weights, -count)[-count:]
        heaviest = sets[heavy[np.argsort(-weights[heavy])]]
        return cls(ranks, ordered[ranks - 1], ordered.cumsum()[ranks - 1], heaviest)


@dataclass(frozen=True)
class CloudView:
    """The latest round of an importance sampler, ABC or a search."""

    ess: tuple[float, ...]
    """After each round so far."""
    tolerances: tuple[float, ...]
    """After each round so far; empty except for ABC."""
    proposed: Floats
    """The points that this round tried."""
    resampled: Floats
    """Equally weighted points of the posterior as it stands."""
    weights: RankedWeights | None = None
    """After a round of draws from the prior."""
    added: tuple[Component, ...] = ()
    """The normals, in unconstrained space, that this round drew from."""
    bounds: tuple[float, ...] | None = None
    """For a variational approximation, its lower bound on the log evidence at each iteration."""


@dataclass(frozen=True)
class Move:
    """One iteration of one chain."""

    iteration: int
    chain: int
    start: Floats
    end: Floats


@dataclass(frozen=True)
class Proposal(Move):
    proposed: Floats
    log_ratio: float
    """Of Metropolis and Hastings, between the densities in unconstrained space."""
    accepted: bool


@dataclass(frozen=True)
class Trajectory(Move):
    points: Floats
    """The leapfrog steps, in the order of their time."""


@dataclass(frozen=True)
class ChainsView:
    """MCMC chains from their starts on, warm-up included."""

    iterations: Integers
    """(up to 1,000,): which iterations `traces` holds, counted from 0 at the start."""
    traces: Floats
    """(chains, iterations, k)."""
    warmup: int
    length: int
    """How many iterations are planned, warm-up included."""
    acceptance: float
    rhat: float
    ess: float
    """The worst over the parameters at the last check; NaN before there is one."""
    moves: tuple[Move, ...] = ()
    """Those of the first iterations, and the latest if the run is taken in steps."""


View = PathView | CloudView | ChainsView


@dataclass(frozen=True, kw_only=True)
class Progress(Generic[State_co]):
    state: State_co | None
    """All that is needed to go on from here or to conclude; None until there is something to keep."""
    stage: Message
    fraction: float | None
    """How much of the work is done, if that can be told."""
    evaluations: int
    view: View | None = None
    """Given when a whole step has ended, which is where Step pauses. Other records only keep Stop prompt."""
