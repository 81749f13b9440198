"""Optima that mirror a known one, as when the rates of absorption and elimination change places.

Scattered points seldom fall on such a peak, and a search from the two values exchanged returns to the first,
since a scale such as the volume must change with them. So the whole exchange is guessed, at one run a guess.
"""

from collections.abc import Generator, Iterator
from itertools import combinations, islice, product

import numpy as np

from engine.arrays import Booleans, Floats
from engine.methods.multistart.hill_valley import SHALLOWEST, Values, valley_between
from engine.posterior.protocol import Posterior

MOST_IMAGES = 2
"""Each round gives so many starts at most. The next goes on from any that is higher."""

_Move = dict[int, float]
"""Changes in some parameters' logs, by position."""


def mirror_images(
    posterior: Posterior, values: Values, theta: Floats, floor: float, most: int
) -> Generator[None, None, Floats]:
    """The exchanges of parameters in `theta` that are above `floor` and across a valley, of `most` tried."""
    is_single = np.array([parameter.name == parameter.entry for parameter in posterior.parameters])
    movable = np.flatnonzero(is_single & ~(posterior.shape.error_rows > 0)).tolist()
    # A positive parameter with no bound may be a rate, or the log of one.
    readings = np.unique([(theta > 0) & (posterior.lower >= 0), theta > 0], axis=0)
    found = []
    for logged in readings:

        def sets_of(logs: Floats, logged: Booleans = logged) -> Floats:
            return np.where(logged, np.exp(logs), logs)

        logs = np.where(logged, np.log(np.where(logged, theta, 1.0)), theta)
        moves = list(islice(_moves(logs.tolist(), movable), most // len(readings)))
        images = np.tile(logs, (len(moves), 1))
        for image, move in zip(images, moves, strict=True):
            for index, change in move.items():
                image[index] += change
        sets = sets_of(images)
        images = images[((posterior.lower < sets) & (sets < posterior.upper)).all(axis=1)]
        there = yield from values(sets_of(images))
        high = np.flatnonzero(there > floor)
        floors = there[high] - SHALLOWEST
        apart = yield from valley_between(lambda at: values(sets_of(at)), images[high], logs, floors, [0.5])
        found += [(there[at], sets_of(images[at])) for at in high[apart]]
    found.sort(key=lambda image: -image[0])
    return np.reshape([image for _, image in found[:MOST_IMAGES]], (-1, theta.size))


def _moves(logs: list[float], movable: list[int]) -> Iterator[_Move]:
    """The likeliest first."""

    def exchange(i: int, j: int, sign: int = -1) -> _Move:
        """Of two rates or, with a `sign` of 1, of a rate and a duration."""
        return {i: -logs[i] - sign * logs[j], j: -sign * logs[i] - logs[j]}

    def with_a_third() -> Iterator[tuple[int, int, int, int]]:
        for i, j in combinations(movable, 2):
            yield from ((i, j, k, power) for k, power in product(movable, (1, -1)) if k not in (i, j))

    for sign in (-1, 1):
        yield from (exchange(i, j, sign) for i, j in combinations(movable, 2))
    for sign in (-1, 1):
        for i, j, k, power in with_a_third():  # A scale changes by the rates' ratio.
            yield exchange(i, j, sign) | {k: power * (logs[i] + sign * logs[j])}
        for i, j, k, power in with_a_third():  # One rate is a ratio, such as clearance over volume.
            move, shift = exchange(i, j, -sign), power * logs[k]
            yield {i: move[i] + shift, j: move[j] - sign * shift}
    # Two terms of a sum change places, each with its rate and its size.
    for a, b, c, d in combinations(movable, 4):
        for first, second in (((a, b), (c, d)), ((a, c), (b, d)), ((a, d), (b, c))):
            yield exchange(*first) | exchange(*second)
