"""What is known of a likelihood's shape without exploring it: its jumps, kinks, edges and limits."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from engine.arrays import Booleans, Floats, Integers

NO_CURE = "uncured"
"""Stands for the simpler model, where a cured fraction falls to 0."""


@dataclass(frozen=True)
class Roughness:
    jumps: Booleans
    kinks: Booleans
    """For each parameter. One that can jump is not also listed as having kinks."""
    breaks: dict[int, Floats]
    """For a change point or a knot, by position: the data's values that it is compared with, in order."""

    @property
    def rough(self) -> Booleans:
        return self.jumps | self.kinks

    @property
    def change_points(self) -> list[int]:
        """The positions of the parameters along which the likelihood has many peaks, knots included."""
        return sorted({*self.breaks, *np.flatnonzero(self.jumps).tolist()})


@dataclass(frozen=True)
class RandomWalk:
    """Parameters of which each is normal about the one before. Walks follow all the other parameters."""

    name: str
    knots: range
    parents: Integers
    """The other parameters that its first value and its sd depend on."""
    behind_sd: Integers
    arguments: Callable[[Any], tuple[Any, Any]]
    """From the graph of the parents' values to those of the first value and the sd."""


class Geometry:
    """That of a smooth likelihood of which nothing more is known. A model's `Shape` asks its graph."""

    def __init__(self, size: int) -> None:
        self._size = size

    @property
    def roughness(self) -> Roughness:
        return Roughness(np.zeros(self._size, bool), np.zeros(self._size, bool), {})

    def places(self, index: int, theta: Floats) -> Floats:
        """The values worth trying for a change point or a knot, in order."""
        return theta[[index]]

    @property
    def has_edges(self) -> bool:
        """Whether the best fit could lie where the likelihood ends, somewhere inside the bounds."""
        return False

    def margins(self, sets: Floats) -> Floats:
        """(n, margins): all are at or above 0 where the data are possible and the constraints hold."""
        return sets[:, :0]

    def gaps_to_limits(self, sets: Floats) -> dict[str, Floats]:
        """For each simpler family that a target can turn into, (n, rows): how far it is from that."""
        return {}

    @property
    def comparable(self) -> dict[int, Floats]:
        """For some parameters, by position, a column whose values are of the size that they should be."""
        return {}

    @property
    def error_rows(self) -> Floats:
        """For a parameter that is only the sd of normal errors, the number of its rows; otherwise 0."""
        return np.zeros(self._size)

    @property
    def walks(self) -> tuple[RandomWalk, ...]:
        return ()

    @property
    def may_hide_modes(self) -> bool:
        """Whether a mode may have a tiny basin, as in a mixture or a periodic function."""
        return True
