"""The search for modes on a stochastic simulator, whose noise hides every slope.

From each start a normal is drawn from, and moved to the weighted draws, until they rise no more: the
cross-entropy method (Rubinstein 1999), with importance weights so that it ends at the posterior's own width.
"""

from collections.abc import Generator
from dataclasses import dataclass

import numpy as np

from engine.analysis.diagnostics.weights import effective_size, log_sum_exp, normalise
from engine.arrays import Floats
from engine.methods.importance.mixture import component
from engine.methods.modes.laplace import Mode, Relief

FIRST_CLIMBS = 10
LATER_CLIMBS = 2
MOST_GENERATIONS = 60
FIRST_WIDTH = 0.15
"""As a share of the starts' spread."""
MEMORY = 0.3
"""The share of a covariance that the next generation keeps."""
LEVEL_GENERATIONS = 3
VALLEY = 3.0


@dataclass(frozen=True)
class Swarm:
    centre: Floats
    covariance: Floats
    levels: tuple[float, ...] = ()
    """The upper quartile of each generation's log densities."""
    log_mass: float = -np.inf

    @property
    def has_arrived(self) -> bool:
        earlier, recent = self.levels[:-LEVEL_GENERATIONS], self.levels[-LEVEL_GENERATIONS:]
        return (
            bool(earlier)
            and max(recent) <= max(earlier) + 1
            and min(recent) >= max(recent) - 3 - self.centre.size
        )

    @property
    def mode(self) -> Mode:
        """Its height is that of a normal with its mass, since no single run's can be trusted."""
        normal = component(self.centre, self.covariance, 1)
        return Mode(self.centre, normal.factor, normal.inverse, self.log_mass + normal.log_scale)


class NoisyRelief(Relief):
    def explore_all(self, starts: Floats, cautiously: bool = False) -> Generator[None, None, None]:
        starts = starts[: LATER_CLIMBS if cautiously else FIRST_CLIMBS]
        swarms = [Swarm(start, np.diag(FIRST_WIDTH * self._spread) ** 2) for start in starts]
        rng, size = np.random.default_rng(self._climber.evaluations), 12 + 6 * self._spread.size
        for _ in range(MOST_GENERATIONS):
            going = [swarm for swarm in swarms if not swarm.has_arrived]
            if not going or size * len(going) >= self._climber.left:
                break
            draws = np.array([component(swarm.centre, swarm.covariance, size).draw(rng) for swarm in going])
            heights = (yield from self._climber.heights(np.vstack(list(draws)))).reshape(len(going), size)
            moved = filter(None, map(_moved, going, draws, heights))
            swarms = self._distinct([*(swarm for swarm in swarms if swarm.has_arrived), *moved])
        for swarm in filter(lambda swarm: swarm.has_arrived, swarms):
            if (yield from self._stands_apart(swarm)):
                self.modes.append(swarm.mode)
        self.climbs += len(starts) - sum(not swarm.has_arrived for swarm in swarms)

    def _distinct(self, swarms: list[Swarm]) -> list[Swarm]:
        """The highest first, without those that have joined a higher one."""
        kept: list[Swarm] = []
        for swarm in sorted(swarms, key=lambda swarm: -swarm.levels[-1]):
            own, others = swarm.mode, [*self.modes, *(other.mode for other in kept)]
            gaps = (max(own.distances(other.centre), other.distances(own.centre)) for other in others)
            if min(gaps, default=np.inf) > 2 * own.centre.size:
                kept.append(swarm)
        return kept

    def _stands_apart(self, swarm: Swarm) -> Generator[None, None, bool]:
        for mode in self.modes:
            between = swarm.centre + np.linspace(0.4, 0.6, 5)[:, None] * (mode.centre - swarm.centre)
            if np.fmax.reduce((yield from self._climber.heights(between))) > swarm.levels[-1] - VALLEY:
                return False
        return True


def _moved(swarm: Swarm, draws: Floats, heights: Floats) -> Swarm | None:
    """None if the data rule out every draw. The weights are flattened until a quarter of the draws count."""
    possible = np.isfinite(heights)
    if not possible.any():
        return None
    proposal = component(swarm.centre, swarm.covariance, len(draws)).log_intensity(draws.T)
    draws, logs, power = draws[possible], (heights - proposal)[possible], 1.0
    while effective_size(weights := normalise(power * logs)) < len(draws) / 4:
        power *= 0.7
    # About the old centre, so that it stretches along the way that it is going.
    moves = draws - swarm.centre
    covariance = MEMORY * swarm.covariance + (1 - MEMORY) * (moves.T * weights) @ moves
    level = float(np.quantile(heights[possible], 0.75))
    return Swarm(weights @ draws, covariance, (*swarm.levels, level), float(log_sum_exp(logs)))
