"""The hill-valley test (Ursem 1999): two points are on different hills if lower ground lies between them."""

from collections.abc import Callable, Generator, Sequence

import numpy as np

from engine.arrays import Booleans, Floats

Values = Callable[[Floats], Generator[None, None, Floats]]
"""From points to their log densities, with minus infinity for a failed run. It pauses for Stop."""

BETWEEN_OPTIMA = (0.5, 0.2, 0.8, 0.05, 0.95)
"""Where to look between two tops. The valley beside a narrow one is near it."""
SHALLOWEST = 1e-3
"""A dip of less than this in the log density is no valley."""


def valley_between(
    values: Values, starts: Floats, ends: Floats, floors: Floats | float, shares: Sequence[Floats | float]
) -> Generator[None, None, Booleans]:
    """For each start, whether the value is below its floor at one of these shares of the way to its end."""
    found, floors = np.zeros(len(starts), bool), np.broadcast_to(floors, len(starts))
    for share in shares:
        if (undecided := np.flatnonzero(~found)).size:
            between = starts + np.reshape(share, (-1, 1)) * (ends - starts)
            found[undecided] = (yield from values(between[undecided])) < floors[undecided]
    return found
