"""The search for modes where model runs are costly: all the climbs move together, a batch of runs a step.

Each step is Levenberg and Marquardt's, on the expected information, which comes free with the differences
that give the gradient. It needs about a quarter of the steps that BFGS does.
"""

from collections.abc import Generator
from dataclasses import dataclass, replace

import numpy as np

from engine.arrays import Floats
from engine.methods.modes.bfgs import FLAT, Climber, Peak
from engine.methods.modes.laplace import Relief
from engine.posterior.protocol import Posterior

FIRST_CLIMBS = 12
LATER_CLIMBS = 4
MOST_STEPS = 60
ARRIVED = 0.01
"""The rise, in log density, that is not worth a step."""
JOINED = 9
"""A climb this close to a higher one, in squared widths, is on the same hill."""
KEPT_FOR_MEASURING = 8
"""Model runs for each parameter."""


@dataclass(frozen=True)
class Foothold:
    """On the free scale, with the gradient and curvature in units of the starts' spread."""

    free: Floats
    value: float
    gradient: Floats
    curvature: Floats
    radius: float = 1.0
    """How long a step is trusted."""

    def step(self, radius: float) -> Floats:
        bends, axes = np.linalg.eigh(self.curvature)
        damping = np.geomspace(1e-9, 1e15, 241)[:, None]
        steps = (self.gradient @ axes) / (np.maximum(bends, 0) + damping)
        fitting = np.linalg.norm(steps, axis=1) <= radius
        return np.asarray(axes @ steps[fitting.argmax() if fitting.any() else -1])

    def rise(self, step: Floats) -> float:
        return float(self.gradient @ step - step @ self.curvature @ step / 2)

    @property
    def has_arrived(self) -> bool:
        return not self.rise(self.step(self.radius)) > ARRIVED * min(self.radius, 1)


class BatchRelief(Relief):
    def __init__(self, posterior: Posterior, climber: Climber, starts: Floats) -> None:
        super().__init__(posterior, climber, starts)
        self._posterior, self._objective = posterior, posterior.objective(with_prior=True)

    def explore_all(self, starts: Floats, cautiously: bool = False) -> Generator[None, None, None]:
        starts = starts[: LATER_CLIMBS if cautiously else FIRST_CLIMBS]
        starts = starts[: self._affordable()]
        holds = [replace(hold, radius=0.1 if cautiously else 1.0) for hold in self._holds_at(starts) if hold]
        for _ in range(MOST_STEPS):
            holds = self._distinct(holds)
            going = [hold for hold in holds if not hold.has_arrived]
            if not going or len(going) > self._affordable():
                break
            holds = [hold for hold in holds if hold.has_arrived] + (yield from self._stepped(going))
        holds = self._distinct(holds)
        for hold in holds:
            yield from self._arrive(self._peak(hold))
        if not self._climber.spent:
            self.climbs += len(starts) - sum(not hold.has_arrived for hold in holds)

    def _affordable(self) -> int:
        spare = self._climber.left - KEPT_FOR_MEASURING * self._spread.size
        return max(spare // self._posterior.traits.runs_per_gradient, 0)

    def _stepped(self, holds: list[Foothold]) -> Generator[None, None, list[Foothold]]:
        steps = [hold.step(hold.radius) for hold in holds]
        trials = np.array([hold.free + step * self._spread for hold, step in zip(holds, steps, strict=True)])
        higher = (yield from self._climber.heights(trials)) > [hold.value for hold in holds]
        reached, moved = iter(self._holds_at(trials[higher], is_run=True)), []
        for hold, step, is_higher in zip(holds, steps, higher, strict=True):
            length, there = float(np.linalg.norm(step)), next(reached) if is_higher else None
            if there is None:
                moved.append(replace(hold, radius=length / 4))
                continue
            kept = (there.value - hold.value) / hold.rise(step)
            radius = max(hold.radius, 2 * length) if kept > 0.5 else length / 2 if kept < 0.1 else hold.radius
            curvature = there.curvature if self._objective.exact_information else _updated(hold, there, step)
            moved.append(replace(there, curvature=curvature, radius=min(radius, 1e6)))
        return moved

    def _holds_at(self, points: Floats, is_run: bool = False) -> list[Foothold | None]:
        sets = self._transform.constrain(points)
        self._posterior.prepare_gradients(sets)
        self._climber.count(len(sets) * (self._posterior.traits.runs_per_gradient - is_run))
        return list(map(self._hold_at, points, sets))

    def _hold_at(self, free: Floats, theta: Floats) -> Foothold | None:
        value, gradient = self._objective.gradient(theta)
        if not np.isfinite(gradient + value).all():
            return None
        transform, spread = self._transform, self._spread
        below, here, above = np.log([transform.slope(free + shift) for shift in (-0.01, 0, 0.01)])
        stretch = np.exp(here) * spread
        gradient = gradient * stretch + spread * (above - below) / 0.02
        curvature = np.nan_to_num(self._objective.information(theta)) * np.outer(stretch, stretch)
        curvature += np.diag(spread**2 * np.maximum((2 * here - above - below) / 1e-4, 1e-12))
        if not self._objective.exact_information:
            curvature = np.eye(free.size) * max(float(np.linalg.norm(gradient)), 1.0)
        is_finite = np.isfinite(curvature + gradient).all()
        return Foothold(free, value + here.sum(), gradient, curvature) if is_finite else None

    def _distinct(self, holds: list[Foothold]) -> list[Foothold]:
        """The highest first, without those that have joined a higher one or a known mode."""
        kept: list[Foothold] = []
        for hold in sorted(holds, key=lambda hold: -hold.value):
            gaps = [((other.free - hold.free) / self._spread, other) for other in kept]
            apart = [max(gap @ each.curvature @ gap for each in (hold, other)) for gap, other in gaps]
            apart += [mode.distances(hold.free) for mode in self.modes if mode.height >= hold.value]
            if min(apart, default=np.inf) > (JOINED if self._objective.exact_information else 0.1):
                kept.append(hold)
        return kept

    def _peak(self, hold: Foothold) -> Peak:
        scale = 1 / np.sqrt(hold.curvature.diagonal())
        bends, axes = np.linalg.eigh(hold.curvature * np.outer(scale, scale))
        lengths = 1 / np.sqrt(np.maximum(np.abs(bends), FLAT**-2))
        return Peak(hold.free, hold.value, axes, lengths, scale * self._spread, hold.has_arrived)


def _updated(before: Foothold, after: Foothold, step: Floats) -> Floats:
    """The BFGS update, damped as by Powell (1978) so that it stays positive definite."""
    change, image = before.gradient - after.gradient, before.curvature @ step
    expected, seen = step @ image, step @ change
    if seen < 0.2 * expected:
        change = image + 0.8 * expected / (expected - seen) * (change - image)
    return np.asarray(
        before.curvature - np.outer(image, image) / expected + np.outer(change, change) / (step @ change)
    )
