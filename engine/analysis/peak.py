"""Whether a point is a proper maximum: level, downhill in every direction, and not the edge of a plateau."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from engine.analysis.curvature import BENT_UP, Spectrum, held_by_bounds, part, rounding_noise
from engine.analysis.draw_steps import listed
from engine.analysis.fit_messages import OptimumText
from engine.analysis.outcomes import Optimum
from engine.analysis.verdict import Action, Finding, Grade, NextStep
from engine.arrays import Booleans, Floats
from engine.model.model import Model

SINGULAR = 1e-13
WEAK = 1e-4
"""On a curved ridge the Hessian is only as singular as the gradient is zero. Below this, ask the scores."""
LEVEL = 0.01
"""In standard errors."""

EDIT_MODEL = NextStep(OptimumText.EDIT_MODEL(), Action.EDIT_MODEL)
EDIT_PRIORS = NextStep(OptimumText.EDIT_PRIORS(), Action.EDIT_PRIORS)
SHOW_PROFILES = NextStep(OptimumText.SHOW_PROFILES(), Action.SHOW_PROFILES)


class Peak:
    """The surroundings of an optimiser's last point. `doubts` is empty at a proper maximum."""

    def __init__(self, model: Model, optimum: Optimum) -> None:
        self.model = model
        self.optimum = optimum
        self.objective = model.objective(optimum.posterior)
        top = optimum.path[-1]
        self.theta, self.value = top.theta, top.value
        self.gradient = self.objective.gradient(top.theta)[1] if top.gradient is None else top.gradient
        self.observed = -self.objective.hessian(top.theta) if optimum.observed is None else optimum.observed
        self.free = ~held_by_bounds(self.theta, self.gradient, self.observed, model.lower, model.upper, 1e-7)
        self.unknown = np.full(self.theta.size, False)
        """The parameters that have no standard error because of a doubt."""
        self.doubts = self._examine()

    @cached_property
    def expected(self) -> Floats:
        return self.objective.information(self.theta)

    def inverse(self, matrix: Floats) -> Floats | None:
        """Over the free parameters and the directions that are not flat; None if it has others that are."""
        block = part(matrix, self.free)
        if not np.isfinite(block).all():
            return None
        spectrum, skipped = Spectrum.of(block), self._flat.shape[1]
        if (spectrum.values[skipped:] < SINGULAR).any():
            return None
        root = np.zeros((self.theta.size, len(block) - skipped))
        root[self.free] = (spectrum.vectors / spectrum.scale[:, None] / np.sqrt(spectrum.sizes))[:, skipped:]
        return root @ root.T

    def _examine(self) -> list[Finding]:
        everything = np.full(self.theta.size, True)
        if spike := self._spike():
            return [spike]
        if not (
            np.isfinite(self.gradient[self.free]).all() and np.isfinite(part(self.observed, self.free)).all()
        ):
            self.unknown = everything
            return [Finding(OptimumText.NO_CURVATURE(), Grade.DOUBTFUL, next_step=SHOW_PROFILES)]
        if runaway := self._runaway():
            return [runaway]
        if not self.optimum.converged:
            self.unknown = everything
            return [Finding(OptimumText.NOT_AN_OPTIMUM(), Grade.DOUBTFUL)]
        if not self._level():
            self.unknown = everything
            sample = NextStep(OptimumText.RUN_SAMPLER(), Action.RUN, "metropolis")
            slopes = self.gradient[self.free] / self._spectrum.scale
            return [self._doubt(OptimumText.NOT_LEVEL, self._leading(slopes, 0.3), sample)]
        if self._spectrum.lowest < (-WEAK if self._flat.size else BENT_UP):
            self.unknown = everything
            again = NextStep(OptimumText.RUN_NEWTON(), Action.RUN, "newton")
            return [self._doubt(OptimumText.SADDLE, self._leading(self._spectrum.vectors[:, 0], 0.3), again)]
        return self._ridges()

    @cached_property
    def _spectrum(self) -> Spectrum:
        return Spectrum.of(part(self.observed, self.free))

    @cached_property
    def _flat(self) -> Floats:
        """Columns: the directions, scaled as in `_spectrum`, in which the likelihood does not bend."""
        spectrum = self._spectrum
        flat = spectrum.vectors[:, np.abs(spectrum.values) < SINGULAR]
        if spectrum.lowest > WEAK or not np.isfinite(part(self.expected, self.free)).all():
            return flat
        weak = spectrum.vectors[:, np.abs(spectrum.values) < WEAK]
        scores = Spectrum.of(part(self.expected, self.free))
        blind = scores.vectors[:, scores.values < SINGULAR] * (spectrum.scale / scores.scale)[:, None]
        blind = np.linalg.qr(blind)[0]
        vectors, overlaps, _ = np.linalg.svd(blind.T @ weak, full_matrices=False)
        shared = blind @ vectors[:, overlaps > 0.99]
        return np.asarray(shared if shared.shape[1] >= flat.shape[1] else flat)

    def _level(self) -> bool:
        distance = self._spectrum.distance(self.gradient[self.free])
        return distance < LEVEL or distance**2 < 10 * rounding_noise(self.objective, self.theta, self.value)

    def _ridges(self) -> list[Finding]:
        if not self._flat.size:
            return []
        involved = self._leading(np.hypot.reduce(self._flat, axis=1), 1e-5)
        self.unknown = involved
        idle = involved & (np.abs(self.observed).max(axis=0) < 1e-200)
        groups = ((OptimumText.NO_EFFECT, idle), (OptimumText.SINGULAR, involved & ~idle))
        return [self._doubt(text, which, EDIT_MODEL) for text, which in groups if which.any()]

    def _spike(self) -> Finding | None:
        """A parameter all but on its bound, which still gains as much with each halving of the gap."""
        room = self.theta - self.model.lower
        near = np.isfinite(room) & (room < 1e-15 * np.abs(self.optimum.path[0].theta - self.model.lower))
        spiking = near & (room > 0) & ~(self.gradient * room > -0.1)
        if not spiking.any():
            return None
        self.unknown = np.full(room.size, True)
        return self._doubt(OptimumText.SPIKE, spiking, EDIT_MODEL)

    def _runaway(self) -> Finding | None:
        """On a plateau the gradient is zero too. It shows as a direction that falls on one side only."""
        runaway = np.full(self.theta.size, False)
        for direction in self._suspect_directions():
            moves = np.abs(direction) / (
                np.abs(self.theta) + np.abs(self.theta - self.optimum.path[0].theta) + 1e-8
            )
            leading = moves > 0.02 * moves.max()
            if not moves.max() > 0 or runaway[leading].all():
                continue
            drops = sorted(self._drop(sign * direction * 3 / moves.max()) for sign in (1, -1))
            if -1.0 < drops[0] < 1e-4 and drops[1] > 0.05 and (self.optimum.converged or drops[0] > -1e-3):
                runaway |= leading
        if not runaway.any():
            return None
        self.unknown = np.full(runaway.size, True)
        return self._doubt(OptimumText.NO_MAXIMUM, runaway, EDIT_PRIORS)

    def _suspect_directions(self) -> Iterator[Floats]:
        """Those along which some parameter's standard error is many times its size."""
        spectrum, free = self._spectrum, self.free
        root = np.zeros((free.size, free.sum()))
        root[free] = spectrum.vectors / spectrum.scale[:, None] / np.sqrt(spectrum.sizes)
        travelled = self.theta - self.optimum.path[0].theta
        vague = np.hypot.reduce(root, axis=1, initial=0.0) > 20 * (np.abs(self.theta) + np.abs(travelled))
        if not vague.any():
            return
        yield travelled * vague
        if self._flat.size:
            along = np.zeros(free.size)
            along[free] = self._flat @ (self._flat.T @ (travelled[free] * spectrum.scale)) / spectrum.scale
            yield along
        for index in np.flatnonzero(vague):
            yield np.asarray(root @ (root[index] / np.abs(root[index]).max()))

    def _drop(self, step: Floats) -> float:
        """How far the value falls over a step, which is cut short of any bound."""
        room = np.where(step > 0, self.model.upper - self.theta, self.theta - self.model.lower)
        share = np.min(np.where(step != 0, 0.999 * room / np.abs(step), 1.0), initial=1.0)
        drop = self.value - self.objective.value(self.theta + share * step)
        return np.inf if np.isnan(drop) else drop

    def _leading(self, weights: Floats, share: float) -> Booleans:
        leading = np.full(self.theta.size, False)
        leading[self.free] = np.abs(weights) >= share * np.abs(weights).max()
        return leading

    def _doubt(self, text: OptimumText, which: Booleans, next_step: NextStep) -> Finding:
        names = tuple(self.model.names[i] for i in np.flatnonzero(which))
        return Finding(text(names=listed(names)), Grade.DOUBTFUL, names, next_step)
