"""One optimiser's search from one start: its state, and what it must offer to be run."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol

import numpy as np

from engine.analysis.outcomes import Iterate
from engine.arrays import Floats
from engine.methods.optimise.messages import Stop

ARRIVALS = (Stop.CONVERGED, Stop.PRECISION, Stop.SIMPLEX, Stop.BRACKET, Stop.BOUND, Stop.CORNER)


class Fallback(Enum):
    """See fallbacks.py."""

    LIMIT = auto()
    MEASURED = auto()
    BUNDLE = auto()
    LOG_SCALE = auto()


@dataclass(frozen=True)
class LocalSearch:
    path: tuple[Iterate, ...]
    stop: Stop | None = None
    radius: float = np.inf
    scale: Floats | None = None
    """What lengths are measured in: the largest curvature that each parameter has had."""
    closest: float = np.inf
    idle: int = 0
    """The least distance to the optimum so far, and for how many iterations it has stood."""
    observed: Floats | None = None
    """Minus the Hessian at the end, if it was computed."""
    points: Floats | None = None
    """The simplex of Nelder-Mead or the bracket of a root, with a last column of values or scores."""
    fallback: Fallback | None = None
    tried: tuple[Fallback, ...] = ()
    inner: "LocalSearch | None" = None
    """The fallback that it is on, all that it has tried, and the search within it."""
    resumed: int = 0
    """The iteration at which the last fallback ended."""

    @property
    def last(self) -> Iterate:
        return self.path[-1]

    @property
    def converged(self) -> bool:
        return self.stop in ARRIVALS


class LocalOptimiser(Protocol):
    def begin(self, theta: Floats) -> LocalSearch: ...

    def step(self, search: LocalSearch) -> LocalSearch:
        """The search with one more iterate, or with a reason to stop."""
