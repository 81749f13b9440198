"""The immutable records that a running method yields.

Views are thinned for drawing, on the user's own scale.
"""

from dataclasses import dataclass
from typing import Generic, TypeVar

from engine.analysis.outcomes import Iterate
from engine.arrays import Floats, Integers
from engine.messages import Message

SHOWN = 2000
"""The most points of a cloud."""

State_co = TypeVar("State_co", covariant=True)


@dataclass(frozen=True)
class PathView:
    """An optimiser's iterates so far."""

    path: tuple[Iterate, ...]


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
