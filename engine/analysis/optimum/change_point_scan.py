"""Scanning a change point or a knot over its whole range, since the likelihood has many peaks along it."""

from collections.abc import Callable, Generator, Iterator
from itertools import pairwise

import numpy as np

from engine.analysis.outcomes import Iterate
from engine.posterior.protocol import Posterior

FIRST_PLACES, MOST_PLACES, SCAN_EFFORT = 24, 300, 3e6
"""A scan tries so many places evenly, then more between the highest, as far as the model's cost allows."""
WORTH_SCANNING = 8.0
"""Between two places that are both this far below the best, no more are tried."""
MOST_SCANS = 6
"""How many of a model's change points are scanned."""

HeldFit = Callable[[int, float, Iterate, Iterate], Generator[None, None, Iterate]]
"""The best fit with the parameter at a position held at a value, given a nearby fit and the optimum."""


def places_to_try(
    count: int, values: dict[int, float], first: int, most: int, depth: float = np.inf
) -> Iterator[int]:
    """Positions among `count` places: evenly at first, then halving the gap beside the highest value.

    The caller puts each position's value into `values` before it asks for the next.
    """
    waiting = np.unique(np.linspace(0, count - 1, min(first, count)).astype(int)).tolist()
    while waiting and len(values) < most:
        if (at := waiting.pop()) not in values:
            yield at
        if not waiting:
            gaps = [
                (max(values[a], values[b]), (a + b) // 2) for a, b in pairwise(sorted(values)) if b - a > 1
            ]
            least = max(values.values()) - depth
            waiting = [middle for value, middle in sorted(gaps)[-1:] if not value <= least]


def scan(
    posterior: Posterior, fit: HeldFit, optimum: Iterate, index: int, depth: float = WORTH_SCANNING
) -> Generator[None, None, list[Iterate]]:
    """The profile of the parameter at `index`, in order, with `optimum` itself among its points."""
    places = np.union1d(posterior.shape.places(index, optimum.theta), optimum.theta[index])
    most = int(np.clip(SCAN_EFFORT / posterior.traits.effort, 2 * FIRST_PLACES, MOST_PLACES))
    points = {int(np.searchsorted(places, optimum.theta[index])): optimum}
    values = dict.fromkeys(points, optimum.value)
    for at in places_to_try(places.size, values, FIRST_PLACES, most, depth):
        near = points[min(points, key=lambda known: abs(known - at))]
        points[at] = yield from fit(index, places[at], near, optimum)
        values[at] = points[at].value
    return [points[at] for at in sorted(points)]
