"""Local searches for modes where model runs are costly: all move together, with a batch of runs for a step.

Each step is Levenberg and Marquardt's, on the expected information, which comes free with the differences
that give the gradient. It needs about a quarter of the steps that BFGS does.
"""

from collections.abc import Generator
from dataclasses import dataclass, replace

import numpy as np

from engine.analysis.optimum.curvature import Spectrum
from engine.arrays import Floats
from engine.methods.modes.bfgs import Summit, principal_axes
from engine.methods.modes.restarts import ModeRestarts
from engine.methods.optimise.bfgs_update import DAMPED_SHARE, updated_curvature
from engine.methods.optimise.steps import ENOUGH_GAIN

FIRST_SEARCHES, LATER_SEARCHES, MOST_STEPS = 12, 4, 60
"""Fewer than a cheap model gets, since each step costs 2 k + 1 runs."""
CAUTIOUS_RADIUS, LONGEST_RADIUS, GOOD_GAIN = 0.1, 1e6, 0.5
"""The first radius in later rounds, and the longest; and the share of its promise that doubles it."""
ARRIVED = 0.01
"""The rise, in log density, that is not worth a step."""
JOINED, JOINED_IF_LEARNT = 9, 0.1
"""A search this near a higher one, in squared widths, is on its hill. A learnt curvature is trusted less."""
KEPT_FOR_MEASURING = 8
"""Model runs for each parameter."""
JACOBIAN_STEP, LEAST_CURVATURE = 0.01, 1e-12
"""For the derivatives of the transform's log Jacobian; the floor keeps the curvature's diagonal above 0."""


@dataclass(frozen=True)
class _Iterate:
    """In unconstrained space, with the gradient and curvature in units of the starts' spread."""

    point: Floats
    value: float
    gradient: Floats
    curvature: Floats
    radius: float = 1.0

    @property
    def step(self) -> Floats:
        return Spectrum.of(self.curvature, np.ones(self.point.size)).step(self.gradient, self.radius)

    def promise(self, step: Floats) -> float:
        return float(self.gradient @ step - step @ self.curvature @ step / 2)

    @property
    def has_arrived(self) -> bool:
        return not self.promise(self.step) > ARRIVED * min(self.radius, 1)


class MarquardtRestarts(ModeRestarts):
    def search_from(self, starts: Floats) -> Generator[None, None, None]:
        starts = starts[: min(LATER_SEARCHES if self.round else FIRST_SEARCHES, self._affordable())]
        radius = CAUTIOUS_RADIUS if self.round else 1.0
        iterates = [replace(at, radius=radius) for at in self._at(starts) if at]
        for _ in range(MOST_STEPS):
            iterates = self._distinct(iterates)
            going = [at for at in iterates if not at.has_arrived]
            if not going or len(going) > self._affordable():
                break
            iterates = [at for at in iterates if at.has_arrived] + (yield from self._stepped(going))
        iterates = self._distinct(iterates)
        for at in iterates:
            axes, lengths, scale, _ = principal_axes(at.curvature)
            summit = Summit(at.point, at.value, axes, lengths, scale * self.spread, at.has_arrived)
            yield from self.found.add(summit)
        if self.density.left:
            self.finished += len(starts) - sum(not at.has_arrived for at in iterates)

    @property
    def _is_learnt(self) -> bool:
        """Whether the curvature comes from BFGS updates, for want of an exact information."""
        return not self.posterior.objective(with_prior=True).exact_information

    def _affordable(self) -> int:
        spare = self.density.left - KEPT_FOR_MEASURING * self.spread.size
        return max(spare // self.posterior.traits.runs_per_gradient, 0)

    def _stepped(self, iterates: list[_Iterate]) -> Generator[None, None, list[_Iterate]]:
        steps = np.array([at.step for at in iterates])
        trials = np.array([at.point for at in iterates]) + steps * self.spread
        higher = (yield from self.values(trials)) > [at.value for at in iterates]
        reached, moved = iter(self._at(trials[higher], is_run=True)), []
        for at, step, is_higher in zip(iterates, steps, higher, strict=True):
            length, there = float(np.linalg.norm(step)), next(reached) if is_higher else None
            if there is None:
                moved.append(replace(at, radius=length / 4))
                continue
            gain = (there.value - at.value) / at.promise(step)
            radius = length / 2 if gain < ENOUGH_GAIN else at.radius
            radius = max(radius, 2 * length) if gain > GOOD_GAIN else radius
            if self._is_learnt:
                fall = at.gradient - there.gradient
                there = replace(there, curvature=updated_curvature(at.curvature, step, fall, DAMPED_SHARE))
            moved.append(replace(there, radius=min(radius, LONGEST_RADIUS)))
        return moved

    def _at(self, points: Floats, is_run: bool = False) -> list[_Iterate | None]:
        """The iterates at these points, from one batch; None where there is no gradient."""
        sets = self.posterior.transform.constrain(points)
        self.posterior.prepare_gradients(sets)
        self.density.used += len(sets) * (self.posterior.traits.runs_per_gradient - is_run)
        return list(map(self._iterate_at, points, sets))

    def _iterate_at(self, point: Floats, theta: Floats) -> _Iterate | None:
        objective, spread = self.posterior.objective(with_prior=True), self.spread
        value, gradient = objective.gradient(theta)
        if not np.isfinite(gradient + value).all():
            return None
        below, here, above = np.log(self.posterior.transform.slope(point + JACOBIAN_STEP * np.c_[[-1, 0, 1]]))
        stretch = np.exp(here) * spread
        gradient = gradient * stretch + spread * (above - below) / (2 * JACOBIAN_STEP)
        if self._is_learnt:
            curvature = np.eye(point.size) * max(float(np.linalg.norm(gradient)), 1.0)
        else:
            curvature = np.nan_to_num(objective.information(theta)) * np.outer(stretch, stretch)
            of_jacobian = (2 * here - above - below) / JACOBIAN_STEP**2
            curvature += np.diag(spread**2 * np.maximum(of_jacobian, LEAST_CURVATURE))
        is_finite = np.isfinite(curvature + gradient).all()
        return _Iterate(point, value + here.sum(), gradient, curvature) if is_finite else None

    def _distinct(self, iterates: list[_Iterate]) -> list[_Iterate]:
        """The highest first, without those that have joined a higher one or a known mode."""
        kept: list[_Iterate] = []
        for at in sorted(iterates, key=lambda at: -at.value):
            gaps = [((other.point - at.point) / self.spread, other) for other in kept]
            apart = [max(gap @ each.curvature @ gap for each in (at, other)) for gap, other in gaps]
            apart += [mode.distances(at.point) for mode in self.found.modes if mode.log_density >= at.value]
            if min(apart, default=np.inf) > (JOINED_IF_LEARNT if self._is_learnt else JOINED):
                kept.append(at)
        return kept
