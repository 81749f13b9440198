"""The modes found so far, each with its Laplace approximation, and any directions with no end."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass

import numpy as np

from engine.analysis.diagnostics.weights import normalise
from engine.arrays import Floats
from engine.methods.modes.bfgs import FLAT, Summit
from engine.methods.modes.density import CountedDensity
from engine.methods.multistart.hill_valley import BETWEEN_OPTIMA, SHALLOWEST, valley_between

NEGLIGIBLE_SHARE = 1e-5
"""Of the posterior's mass: less than a run of usual length would draw even once."""
TAIL_DEGREES = 7.0
"""Of the t densities that share out points among the modes. Heavy tails let a mode keep its outliers."""
NEAREST_TESTED = 3
"""How many known modes a summit must be parted from by valleys."""
SPIKE = 1e-5
"""A summit this much narrower than the priors, and still sloping, is the neck of a funnel."""
LEAST_DROP, MOST_DROP = 0.15, 1.5
"""A width is measured where the log density has fallen by so much: at 0.5 to 1.7 sds of a normal."""
SHORTEST, LONGEST, GROWTH, CLOSE_ENOUGH = 1e-12, 1e8, 4, 1.5
"""The limits of that search, in the curvature's own widths; its stride; and the ratio at which it ends."""
INVOLVED, IRRELEVANT = 0.01, 10
"""The share of a flat axis that involves a parameter; and how far down a flat place may be ignored."""
NEAR_TAIL, FAR_TAIL, DWINDLING, RAN_OFF = 1e6, 1e10, 0.1, 1e50
"""Where a tail's mass is compared, in sizes of the parameter; the least fall; and a value past all tests."""


@dataclass(frozen=True, eq=False)
class Mode:
    """A normal approximation in unconstrained space: `centre + factor @ z`, with z standard normal."""

    centre: Floats
    factor: Floats
    inverse: Floats
    log_density: float
    on_slope: bool = False
    """Whether the search was halted here, by a cliff or a crease, without levelling out."""

    @property
    def log_mass(self) -> float:
        """Up to a constant that all modes share."""
        return self.log_density + float(np.linalg.slogdet(self.factor)[1])

    def distances(self, points: Floats) -> Floats:
        """Squared, in widths."""
        z = (points - self.centre) @ self.inverse.T
        return np.asarray((z * z).sum(axis=-1))


def shares_of(modes: Sequence[Mode]) -> Floats:
    return normalise(np.array([mode.log_mass for mode in modes]))


class LaplaceModes:
    def __init__(self, density: CountedDensity, spread: Floats) -> None:
        """`spread` is that of the first starts, and stands for the priors'."""
        posterior = density.posterior
        self.modes: list[Mode] = []
        self.unlimited = np.zeros(len(posterior.names), dtype=bool)
        """The parameters in which the posterior is improper."""
        self._density, self._spread, self._transform = density, spread, posterior.transform
        self._highest = -np.inf
        self._has_jumps = bool(posterior.shape.roughness.jumps.any())
        flat = np.array([not parameter.has_prior for parameter in posterior.parameters])
        self._open = {-1: flat & np.isinf(posterior.lower), 1: flat & np.isinf(posterior.upper)}

    def add(self, summit: Summit) -> Generator[None, None, None]:
        """Keeps a summit if valleys part it from the nearest modes. It replaces a lower stop on its slope."""
        top = summit.point
        if summit.value > self._highest + 1:
            self._highest = summit.value
            yield from self._probe_tails(top)
        outdone: list[Mode] = []
        for mode in sorted(self.modes, key=lambda mode: float(mode.distances(top)))[:NEAREST_TESTED]:
            floor = min(summit.value, mode.log_density) - SHALLOWEST
            test = valley_between(self._density.values, top[None], mode.centre, floor, BETWEEN_OPTIMA)
            if mode.distances(top) < 1 or not (yield from test)[0]:
                if summit.value < mode.log_density + 1:
                    return
                outdone += [mode] if mode.on_slope or self._has_jumps else []
        if summit.value > -np.inf and (new := (yield from self._measured(summit))):
            self.modes = [*(mode for mode in self.modes if mode not in outdone), new]

    def _measured(self, summit: Summit) -> Generator[None, None, Mode | None]:
        """The mode on the curvature's axes, with measured lengths: a top can be flat, pointed or cut off."""
        if not summit.converged and (summit.scale < SPIKE * self._spread).any():
            return None
        lengths = summit.lengths.copy()
        for i, step in enumerate((summit.axes * summit.lengths).T * summit.scale):
            forward = yield from self._sd_along(summit, step)
            lengths[i] *= (forward + (yield from self._sd_along(summit, -step))) / 2
        if not (self._density.left and lengths.min() > 0):
            return None
        flat = summit.axes[:, lengths > 2 * np.maximum(FLAT, summit.lengths)]
        if (endless := (np.abs(flat) > INVOLVED).any(axis=1) & (self._open[-1] | self._open[1])).any():
            self.unlimited |= endless & (summit.value > self._highest - IRRELEVANT)
            return None
        factor = summit.axes * lengths * summit.scale[:, None]
        inverse = (summit.axes / lengths).T / summit.scale
        return Mode(summit.point, factor, inverse, summit.value, not summit.converged)

    def _sd_along(self, summit: Summit, step: Floats) -> Generator[None, None, float]:
        """The sd, in steps, of a normal that falls as the density does on this side."""
        length, inside, outside = 1.0, 0.0, np.inf
        while SHORTEST < length < LONGEST and outside > CLOSE_ENOUGH * inside:
            drop = summit.value - (yield from self._density.value(summit.point + length * step))
            if LEAST_DROP < drop < MOST_DROP:
                return length / float(np.sqrt(2 * drop))
            inside, outside = (length, outside) if drop <= LEAST_DROP else (inside, length)
            between = float(np.sqrt(inside * outside)) if inside else outside / GROWTH
            length = GROWTH * inside if outside == np.inf else between
        return inside

    def _probe_tails(self, top: Floats) -> Generator[None, None, None]:
        """Marks as unlimited a parameter with a flat prior whose mass does not dwindle far from the top."""
        theta = self._transform.constrain(top)
        for side, is_open in self._open.items():
            self.unlimited |= is_open & ~(side * theta < RAN_OFF)
            for i in map(int, np.flatnonzero(is_open & ~self.unlimited)):
                if (near := (yield from self._far_mass(top, i, side * NEAR_TAIL))) > -np.inf:
                    far = yield from self._far_mass(top, i, side * FAR_TAIL)
                    self.unlimited[i] = far > near - DWINDLING

    def _far_mass(self, top: Floats, i: int, reach: float) -> Generator[None, None, float]:
        """The log of the mass in a tenfold range of one parameter, `reach` times its size away."""
        far, point = self._transform.constrain(top).copy(), top.copy()
        distance = reach * (1 + abs(far[i]))
        far[i] += distance
        point[i] = self._transform.unconstrain(far)[i]
        width = abs(distance / self._transform.slope(point)[i])
        return (yield from self._density.value(point)) + float(np.log(width))
