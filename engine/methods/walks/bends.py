"""Straightens the ridge along which a walk makes up for the other parameters.

With a longer infectious period, or fewer cases reported, every knot must move to keep the fit, and not along
a straight line. So each coordinate is measured from a quadratic in the leading ones. The map is triangular,
and so changes no volume.
"""

from collections.abc import Callable, Generator
from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats
from engine.methods.modes.density import CountedDensity
from engine.methods.modes.laplace import Mode

MOST_LEADERS = 12
"""The cost of each gradient grows as the square of their number."""
REACH, NUDGE = 0.5, 1e-4
"""In sds: how far from the mode the ridge is measured, and the step for the directions of the parameters."""


@dataclass(frozen=True, eq=False)
class Bends:
    """A point moves by each `s[a] * s[b] * moves[a, b]`, where `s = leaders @ (point - centre)`."""

    centre: Floats
    leaders: Floats
    moves: Floats
    """Symmetric in a and b. It changes only the leaders that come after both."""

    @classmethod
    def none(cls, size: int) -> "Bends":
        return cls(np.zeros(size), np.empty((0, size)), np.empty((0, 0, size)))

    def bent(self, points: Floats) -> Floats:
        return points + self._moved(points)

    def straightened(self, points: Floats) -> Floats:
        """The inverse of `bent`. Each pass settles one more leader."""
        straight = points
        for _ in self.leaders:
            straight = points - self._moved(straight)
        return straight

    def _moved(self, points: Floats) -> Floats:
        along, count = (points - self.centre) @ self.leaders.T, len(self.leaders)
        products = (along[:, :, None] * along[:, None, :]).reshape(len(points), count**2)
        return np.asarray(products @ self.moves.reshape(count**2, self.centre.size))


def bends_at(
    density: CountedDensity, mode: Mode, plain: Callable[[Floats], Floats]
) -> Generator[None, None, Bends]:
    """The bends at a mode, from the gradient's even part. `plain` undoes the standardising of points."""
    posterior, size = density.posterior, mode.centre.size
    slopes = (plain(mode.centre + NUDGE * mode.factor.T) - plain(mode.centre[None])) / NUDGE
    shared = np.flatnonzero([parameter.name == parameter.entry for parameter in posterior.parameters])
    widest = shared[np.argsort(-np.linalg.norm(slopes[:, shared], axis=0))][:MOST_LEADERS]
    turn, count = np.linalg.qr(slopes[:, widest], mode="complete")[0], len(widest)
    axes = mode.factor @ turn

    def pull(direction: Floats) -> Generator[None, None, Floats]:
        """How far, to second order, the ridge has left a straight line after a unit step along it."""
        total = np.zeros(size)
        for side, weight in (-1, 1), (0, -2), (1, 1):
            value = yield from density.value(mode.centre + side * REACH * direction)
            total += weight * density.compiled.gradient @ axes if value > -np.inf else np.nan
        return total / (2 * REACH**2)

    moves = np.zeros((count, count, size))
    for b in range(count):
        for a in range(b + 1):
            together = yield from pull(axes[:, a] + axes[:, b])
            apart = (yield from pull(axes[:, a] - axes[:, b])) if a < b else 0
            moves[a, b] = moves[b, a] = axes[:, b + 1 :] @ ((together - apart) / 4)[b + 1 :]
    if not np.isfinite(moves).all():
        return Bends.none(size)
    return Bends(mode.centre, turn[:, :count].T @ mode.inverse, moves)
