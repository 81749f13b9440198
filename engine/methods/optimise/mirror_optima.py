"""Optima that mirror a known one, as when the rates of absorption and elimination change places.

Scattered points seldom fall on such a peak, and a climb from the two values exchanged goes back to the first,
since a scale such as the volume must change with them. So the whole exchange is guessed, at one run a guess.
"""

from collections.abc import Iterator
from itertools import combinations, islice, product

import numpy as np

from engine.arrays import Booleans, Floats
from engine.methods.optimise.objective import Landscape


def mirror_images(land: Landscape, theta: Floats, most: int) -> tuple[Floats, Floats]:
    """Up to `most` sets within the bounds, the likeliest first; and those halfway from `theta` to them."""
    posterior = land.posterior
    is_single = np.array([parameter.name == parameter.entry for parameter in posterior.parameters])
    movable = np.flatnonzero(is_single & ~(posterior.shape.error_rows > 0)).tolist()
    # A positive parameter with no bound may be a rate, or the log of one.
    readings = np.unique([(theta > 0) & (posterior.lower >= 0), theta > 0], axis=0)
    images, halfway = zip(
        *(_images(theta, logged, movable, most // len(readings)) for logged in readings), strict=True
    )
    sets = np.vstack(images)
    inside = ((posterior.lower < sets) & (sets < posterior.upper)).all(axis=1)
    return sets[inside], np.vstack(halfway)[inside]


def _images(theta: Floats, logged: Booleans, movable: list[int], most: int) -> tuple[Floats, Floats]:
    logs = np.where(logged, np.log(np.where(logged, theta, 1.0)), theta)
    moves = np.reshape(list(islice(_moves(logs, movable), most)), (-1, theta.size))
    with np.errstate(over="ignore", invalid="ignore"):
        whole, half = (np.where(logged, theta * np.exp(move), theta + move) for move in (moves, moves / 2))
    return whole, half


def _moves(logs: Floats, movable: list[int]) -> Iterator[Floats]:
    """Changes in the parameters' logs."""

    def axis(index: int) -> Floats:
        return np.eye(1, logs.size, index).ravel()

    def exchange(i: int, j: int, sign: int = -1) -> Floats:
        """Of two rates or, with a `sign` of 1, of a rate and a duration."""
        return np.asarray(-(logs[i] + sign * logs[j]) * (axis(i) + sign * axis(j)))

    def with_a_third() -> Iterator[tuple[int, int, int, int]]:
        for i, j in combinations(movable, 2):
            yield from ((i, j, k, power) for k, power in product(movable, (1, -1)) if k not in (i, j))

    for sign in (-1, 1):
        yield from (exchange(i, j, sign) for i, j in combinations(movable, 2))
    for sign in (-1, 1):
        for i, j, k, power in with_a_third():  # A scale changes by the rates' ratio.
            yield exchange(i, j, sign) + power * (logs[i] + sign * logs[j]) * axis(k)
        for i, j, k, power in with_a_third():  # One rate is a ratio, such as clearance over volume.
            yield exchange(i, j, -sign) + power * logs[k] * (axis(i) - sign * axis(j))
    # Two terms of a sum change places, each with its rate and its size.
    for a, b, c, d in combinations(movable, 4):
        for first, second in (((a, b), (c, d)), ((a, c), (b, d)), ((a, d), (b, c))):
            yield exchange(*first) + exchange(*second)
