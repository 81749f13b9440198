"""Measuring the posterior on the free scale: the widths of its peaks, the valleys between, the tails."""

from collections.abc import Generator
from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats
from engine.methods.modes.bfgs import FLAT, Climber, Peak
from engine.posterior.protocol import Posterior

EVALUATIONS_PER_CLIMB = 1000
SPIKE = 1e-5
"""A peak this much narrower than the priors, and still sloping, is the neck of a funnel."""


@dataclass(frozen=True, eq=False)
class Mode:
    """A normal approximation: `centre + factor @ z`, with z standard normal."""

    centre: Floats
    factor: Floats
    inverse: Floats
    height: float
    on_slope: bool = False
    """Whether the climb was halted here, by a cliff or a crease, without levelling out."""

    @property
    def log_mass(self) -> float:
        """Up to a constant that all modes share."""
        return self.height + float(np.linalg.slogdet(self.factor)[1])

    def distances(self, points: Floats) -> Floats:
        """Squared, in widths."""
        z = (points - self.centre) @ self.inverse.T
        return np.asarray((z * z).sum(axis=-1))


class Relief:
    """The modes found so far, and the parameters in which the posterior never ends."""

    def __init__(self, posterior: Posterior, climber: Climber, starts: Floats) -> None:
        self.modes: list[Mode] = []
        self.unlimited = np.zeros(len(posterior.names), dtype=bool)
        self.climbs = 0
        self._has_jumps = bool(posterior.shape.roughness.jumps.any())
        self._transform = posterior.transform
        self._climber = climber
        self._spread = starts.std(axis=0) if len(starts) > 1 else np.ones(len(posterior.names))
        self._highest, self._start_count = -np.inf, len(starts)
        flat = np.array([not parameter.has_prior for parameter in posterior.parameters])
        self._open = {-1: flat & np.isinf(posterior.lower), 1: flat & np.isinf(posterior.upper)}

    def explore(self, start: Floats, cautiously: bool = False) -> Generator[None, None, None]:
        """Climb from `start`, and note the peak if it is new.

        A cautious first step stays in a small basin.
        """
        climber = self._climber
        if climber.spent or self.unlimited.any():
            return
        end, value, inverse = yield from climber.ascend(
            start, EVALUATIONS_PER_CLIMB, 0.01 * min(self._spread.min(), 1.0) if cautiously else 1.0
        )
        if value > -np.inf and not any(mode.distances(end) < 1 for mode in self.modes):
            yield from self._arrive((yield from climber.settle(end, inverse, EVALUATIONS_PER_CLIMB)))
        self.climbs += not climber.spent

    def explore_all(self, starts: Floats, cautiously: bool = False) -> Generator[None, None, None]:
        for start in starts:
            yield from self.explore(start, cautiously)

    def begin_again(self, peak: Peak) -> Generator[None, None, None]:
        """Forgets what the climbs so far seemed to show, in favour of a peak found by other means."""
        self.modes, self._highest = [], -np.inf
        self.unlimited[:] = False
        self.climbs = max(self.climbs, self._start_count)
        yield from self._arrive(peak)

    def _arrive(self, peak: Peak) -> Generator[None, None, None]:
        if peak.value > self._highest + 1:
            self._highest = peak.value
            yield from self._probe_tails(peak.free)
        yield from self._take_note(peak)

    def _take_note(self, peak: Peak) -> Generator[None, None, None]:
        """A peak is new if valleys part it from the nearest modes.

        It replaces a lower stop on the same slope.
        """
        outdone: list[Mode] = []
        for mode in sorted(self.modes, key=lambda mode: float(mode.distances(peak.free)))[:3]:
            if mode.distances(peak.free) < 1 or not (yield from self._valley_between(peak, mode)):
                if peak.value < mode.height + 1:
                    return
                outdone += [mode] if mode.on_slope or self._has_jumps else []
        if peak.value > -np.inf and (new := (yield from self._measure(peak))):
            self.modes = [*(mode for mode in self.modes if mode not in outdone), new]

    def _valley_between(self, peak: Peak, mode: Mode) -> Generator[None, None, bool]:
        for share in (0.5, 0.2, 0.8, 0.05, 0.95):
            between = yield from self._climber.height(peak.free + share * (mode.centre - peak.free))
            if between < min(peak.value, mode.height) - 1e-3:
                return True
        return False

    def _measure(self, peak: Peak) -> Generator[None, None, Mode | None]:
        """The curvature gives the axes.

        Their lengths are measured, since a top can be flat, pointed or cut off.
        """
        if not peak.converged and (peak.scale < SPIKE * self._spread).any():
            return None
        lengths = peak.lengths.copy()
        for i, step in enumerate((peak.axes * peak.lengths).T * peak.scale):
            lengths[i] *= ((yield from self._reach(peak, step)) + (yield from self._reach(peak, -step))) / 2
        if self._climber.spent or not lengths.min() > 0:
            return None
        endless = (np.abs(peak.axes[:, lengths > 2 * np.maximum(FLAT, peak.lengths)]) > 0.01).any(axis=1) & (
            self._open[-1] | self._open[1]
        )
        if endless.any() and peak.value > self._highest - 10:
            self.unlimited |= endless
        if endless.any():
            return None
        factor = peak.axes * lengths * peak.scale[:, None]
        return Mode(peak.free, factor, (peak.axes / lengths).T / peak.scale, peak.value, not peak.converged)

    def _reach(self, peak: Peak, step: Floats) -> Generator[None, None, float]:
        """The sd, in steps, of a normal that falls as the density does on this side."""
        length, inside, outside = 1.0, 0.0, np.inf
        while 1e-12 < length < 1e8 and outside > 1.5 * inside:
            drop = peak.value - (yield from self._climber.height(peak.free + length * step))
            if 0.15 < drop < 1.5:
                return length / float(np.sqrt(2 * drop))
            inside, outside = (length, outside) if drop <= 0.15 else (inside, length)
            length = 4 * inside if outside == np.inf else float(np.sqrt(inside * outside)) or outside / 4
        return inside

    def _probe_tails(self, top: Floats) -> Generator[None, None, None]:
        """With a flat prior, the mass in each tenfold range far from the top must dwindle."""
        theta = self._transform.constrain(top)
        for side, is_open in self._open.items():
            self.unlimited |= is_open & ~(side * theta < 1e50)
            for i in map(int, np.flatnonzero(is_open & ~self.unlimited)):
                if (near := (yield from self._far_mass(top, i, side * 1e6))) > -np.inf:
                    self.unlimited[i] = (yield from self._far_mass(top, i, side * 1e10)) > near - 0.1

    def _far_mass(self, top: Floats, i: int, reach: float) -> Generator[None, None, float]:
        far, free = self._transform.constrain(top).copy(), top.copy()
        distance = reach * (1 + abs(far[i]))
        far[i] += distance
        free[i] = self._transform.unconstrain(far)[i]
        stretch = abs(distance / self._transform.slope(free)[i])
        return (yield from self._climber.height(free)) + float(np.log(stretch))
