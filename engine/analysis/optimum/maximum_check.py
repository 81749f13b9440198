"""Whether a point is a proper maximum: level, downhill in every direction, and not the edge of a plateau."""

from collections.abc import Iterator
from functools import cached_property, partial, reduce

import numpy as np

from engine.analysis.optimum.curvature import (
    BENT_UP,
    NOISE_MARGIN,
    Spectrum,
    has_expected_information,
    held_by_bounds,
    is_drowned,
    part,
    scale_of,
)
from engine.analysis.optimum.edges import nearest_edges
from engine.analysis.optimum.family_limits import limits_at
from engine.analysis.optimum.measured_curvature import Quadratic, remeasured
from engine.analysis.optimum.surface import objective_values
from engine.analysis.outcomes import Optimum
from engine.analysis.verdict.findings import Finding, Grade, NextStep
from engine.analysis.verdict.next_steps import (
    EDIT_BOUNDS,
    EDIT_MODEL,
    RUN_METROPOLIS,
    RUN_NEWTON,
    SHOW_PROFILES,
    listed,
)
from engine.analysis.verdict.optimum_messages import OptimumText
from engine.arrays import Booleans, Floats
from engine.posterior.protocol import Posterior

SINGULAR = 1e-13
"""An eigenvalue below this, in a matrix with a unit diagonal, counts as 0."""
WEAK = 1e-4
"""On a curved ridge the Hessian is only as singular as the gradient is zero. Below this, ask the scores."""
LEVEL = 0.01
"""A point this many standard errors from the peak of its quadratic counts as level."""
ON_EDGE = 1e-5
"""An edge this near, in the parameters' own widths, has been reached."""
PROBING_EFFORT, FAR_OUT = 1e5, 1e4
"""A dearer model is probed for a plateau along only those parameters that are larger than the second."""
VAGUE, PROBE_SIZES = 5, 3
"""In a parameter's own sizes: the standard error from which it is suspect, and how far it is probed."""
NO_FALL, NO_RISE, SOME_FALL, STEEP_FALL = 1e-4, 1e-3, 0.05, 2
"""Changes of the log density over a probe. A plateau keeps within the first two, and falls behind."""
NAMED_SHARE = 0.3
"""A finding names the parameters whose part in a direction is this share of the largest."""
CONE, FOLD = 1e12, 1e-200
"""Curvatures above the first, in a parameter's own size, or below the second may be those of a corner."""


class MaximumCheck:
    """The surroundings of an optimiser's last point. `findings` is empty at a proper maximum."""

    def __init__(self, posterior: Posterior, optimum: Optimum) -> None:
        self.posterior = posterior
        self.optimum = optimum
        self.objective = posterior.objective(optimum.with_prior)
        top = optimum.path[-1]
        self.theta, self.value = top.theta, top.value
        self.gradient = self.objective.gradient(top.theta)[1] if top.gradient is None else top.gradient
        self.observed = -self.objective.hessian(top.theta) if optimum.observed is None else optimum.observed
        self.free = ~held_by_bounds(
            self.theta, self.gradient, self.observed, posterior.lower, posterior.upper, 1e-7
        )
        self.on_bound = ~self.free
        self.unknown = np.full(self.theta.size, False)
        """The parameters that have no standard error because of a doubt."""
        self._travelled = self.theta - optimum.path[0].theta
        self._size = np.abs(self.theta) + np.abs(self._travelled) + 1e-100
        self.limits = limits_at(posterior, self.objective.value, self.theta, self.value)
        self.at_limit = reduce(np.logical_or, (limit.parameters for limit in self.limits), self.unknown)
        self.stepped = posterior.shape.roughness.jumps & self.free & (optimum.cornered | (self.gradient == 0))
        """The parameters in which the likelihood is a staircase."""
        self.free = self.free & ~reduce(np.logical_or, (limit.held for limit in self.limits), self.stepped)
        self.corner_root: Floats | None = None
        """On a kink or an edge, the square root of the covariance."""
        self.cornered = self.unknown.copy()
        """The parameters that the kink or edge bears on."""
        self.findings = self._examine()
        self.doubted = any(finding.grade is not Grade.GOOD for finding in self.findings)

    @cached_property
    def expected(self) -> Floats:
        return self.objective.information(self.theta)

    @cached_property
    def measured(self) -> Quadratic | None:
        """The curvature, where the Hessian is too coarse to show it."""
        posterior = self.posterior
        values = partial(objective_values, posterior, with_prior=self.optimum.with_prior)
        block = part(self.expected if posterior.traits.is_costly else self.observed, self.free)
        if not (block.size and np.isfinite(block).all()):
            return None
        spectrum = Spectrum.of(block) if posterior.traits.is_costly else self._own_spectrum
        found = remeasured(posterior, self.objective.gradient, values, self.theta, self.free, spectrum)
        return found if found and found.is_concave else None

    def inverse_root(self, matrix: Floats) -> Floats | None:
        """A root of the inverse, over the free parameters and off known ridges; None if still singular."""
        block = part(matrix, self.free)
        if not np.isfinite(block).all():
            return None
        spectrum, skipped = Spectrum.of(block), self._flat.shape[1]
        if (spectrum.values[skipped:] < SINGULAR).any():
            return None
        root = np.zeros((self.theta.size, len(block) - skipped))
        root[self.free] = spectrum.root[:, skipped:]
        return root

    def _examine(self) -> list[Finding]:
        everything = np.full(self.theta.size, True)
        if spike := self._spike():
            return [spike]
        if not np.isfinite(np.vstack([self.gradient[self.free], part(self.observed, self.free)])).all():
            self.unknown = everything
            return [Finding(OptimumText.NO_CURVATURE(), Grade.DOUBTFUL, next_step=SHOW_PROFILES)]
        if runaway := self._runaway():
            return [runaway]
        if not self.optimum.converged:
            self.unknown = everything
            return [Finding(OptimumText.NOT_AN_OPTIMUM(), Grade.DOUBTFUL)]
        # Each change point is scanned by itself, which is thorough only if it meets the data by itself.
        entangled = self.stepped.copy()
        entangled[[*self.posterior.shape.roughness.breaks]] = False
        if entangled.sum() > 1:
            return [self.finding(OptimumText.JUMPS_TOGETHER, entangled, RUN_METROPOLIS)]
        corners = np.array([self._on_corner(index) for index in range(everything.size)])
        if (at_corner := self._at_corner(bool(corners.any()))) is not None:
            return at_corner
        if corners.any():
            return [self._void(OptimumText.CORNER, corners, RUN_METROPOLIS)]
        if not self._level():
            gradients = self.gradient[self.free] / self._spectrum.scale
            return [self._void(OptimumText.NOT_LEVEL, self._leading(gradients), RUN_METROPOLIS)]
        if self._spectrum.lowest < (-WEAK if self._flat.size else BENT_UP):
            return [self._void(OptimumText.SADDLE, self._leading(self._spectrum.vectors[:, 0]), RUN_NEWTON)]
        ridges = self._ridges()
        return ridges if any(found.grade is not Grade.GOOD for found in ridges) else ridges + self._loose()

    def _at_corner(self, looks_folded: bool) -> list[Finding] | None:
        """The findings on an edge or a kink that the model is known to have; None anywhere else."""
        posterior, free = self.posterior, self.free
        kinks = posterior.shape.roughness.kinks & free
        is_flat_top = kinks.any() and self._level() and (looks_folded or self._spectrum.lowest < SINGULAR)
        if not (self.optimum.cornered or is_flat_top) or not free.any():
            return None
        matrix = part(self.observed, free)
        axes = np.eye(free.size)[:, free] / np.maximum(scale_of(matrix), 1 / (1 + self._size[free]))
        _, room, normals = nearest_edges(posterior, self.theta, axes)
        normals = normals[room < ON_EDGE * np.linalg.norm(normals, axis=1)]
        _, strengths, turns = np.linalg.svd(normals / np.linalg.norm(normals, axis=1, keepdims=True))
        along = turns[np.count_nonzero(strengths > 1e-6) :].T
        along = axes @ np.where(np.abs(along) > 1e-7, along, 0.0)
        if normals.size:
            self.cornered[free] = (np.abs(normals) > 1e-7 * np.abs(normals).max(axis=1)[:, None]).any(axis=0)
            said = OptimumText.ON_EDGE(names=listed(self.names_of(self.cornered)))
        elif kinks.any() and has_expected_information(posterior, self.objective):
            self.cornered, said, matrix = free.copy(), OptimumText.ON_KINK(), part(self.expected, free)
        else:
            return None
        spectrum = Spectrum.of(along[free].T @ np.nan_to_num(matrix) @ along[free])
        if spectrum.lowest < 1e3 * SINGULAR:
            level = (along @ spectrum.direction(0))[free] / axes[free].diagonal()
            return [self._void(OptimumText.SINGULAR, self._leading(level, 1e-3), EDIT_MODEL)]
        self.corner_root = along @ spectrum.root
        return [Finding(said, Grade.GOOD, self.names_of(self.cornered), SHOW_PROFILES)]

    def finding(
        self, text: OptimumText, which: Booleans, step: NextStep, grade: Grade = Grade.DOUBTFUL
    ) -> Finding:
        names = self.names_of(which)
        return Finding(text(names=listed(names)), grade, names, step)

    def _void(self, text: OptimumText, which: Booleans, step: NextStep) -> Finding:
        """A doubt that leaves no parameter with a standard error, and marks them all so."""
        self.unknown = np.full(self.theta.size, True)
        return self.finding(text, which, step)

    def names_of(self, which: Booleans) -> tuple[str, ...]:
        return tuple(self.posterior.names[i] for i in np.flatnonzero(which))

    @cached_property
    def _own_spectrum(self) -> Spectrum:
        return Spectrum.of(part(self.observed, self.free))

    @cached_property
    def _spectrum(self) -> Spectrum:
        own = self._own_spectrum
        return Spectrum.of_root(self.measured.root[self.free], own.scale) if self.measured else own

    @cached_property
    def _flat(self) -> Floats:
        """Columns: the directions, scaled as in `_spectrum`, in which the likelihood has no curvature."""
        spectrum = self._spectrum
        if self.measured:
            return spectrum.vectors[:, :0]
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
        if measured := self.measured:
            return bool(measured.gradient @ measured.gradient < LEVEL**2 + NOISE_MARGIN * measured.noise)
        distance = self._spectrum.distance(self.gradient[self.free])
        return distance < LEVEL or is_drowned(distance, self.objective.value, self.optimum.path[-1])

    def _ridges(self) -> list[Finding]:
        if not self._flat.size:
            return []
        involved = self._leading(np.hypot.reduce(self._flat, axis=1), 1e-5)
        self.unknown = involved
        idle = involved & (np.abs(self.observed).max(axis=0) < 1e-200)
        decides = self.posterior.traits.has_decision
        spare = idle & [decides and parameter.has_prior for parameter in self.posterior.parameters]
        groups = ((OptimumText.NO_EFFECT, idle & ~spare), (OptimumText.SINGULAR, involved & ~idle))
        findings = [self.finding(text, which, EDIT_MODEL) for text, which in groups if which.any()]
        if spare.any():
            findings.append(self.finding(OptimumText.FOR_DECISION, spare, EDIT_MODEL, Grade.GOOD))
        return findings

    def _loose(self) -> list[Finding]:
        """Finds a ridge that rises for ever along a curve, which no straight probe follows.

        Its sign is a standard error far larger than the estimate, beside a value that falls at once.
        """
        loose = self._vague.copy()
        for index in np.flatnonzero(self._vague).tolist():
            step = self._scaled_to_size(self._profile_direction(index))
            loose[index] = max(self._drop(step), self._drop(-step)) > STEEP_FALL
        self.unknown = self.unknown | loose.any()
        return [self.finding(OptimumText.LOOSE, loose, SHOW_PROFILES)] if loose.any() else []

    def _spike(self) -> Finding | None:
        """Finds a parameter all but on its bound, which still gains as much with each halving of the gap."""
        room = self.theta - self.posterior.lower
        near = np.isfinite(room) & (room < 1e-15 * np.abs(self.optimum.path[0].theta - self.posterior.lower))
        spiking = near & (room > 0) & ~(self.gradient * room > -0.1)
        if not spiking.any():
            return None
        return self._void(OptimumText.SPIKE, spiking, EDIT_MODEL)

    def _on_corner(self, index: int) -> bool:
        """Whether the value falls as usual though the curvature is vast, as on a cone, or 0, as on a fold."""
        curvature = self.observed[index, index]
        size = self._size[index]
        if not self.free[index] or self.measured or curvature < 0 or FOLD < curvature * size**2 < CONE:
            return False
        step = np.eye(self.theta.size)[index] * (curvature**-0.5 if curvature > FOLD else 0.1 * size)
        if min(self._share_inside(step), self._share_inside(-step)) < 1:
            return False
        drops = self._drop(step), self._drop(-step)
        return abs(sum(drops)) < 0.02 if curvature > FOLD else min(drops) > 1e-6 and max(drops) < np.inf

    def _runaway(self) -> Finding | None:
        """Finds a plateau, where the gradient is zero too: a direction that falls on one side only."""
        runaway = np.full(self.theta.size, False)
        for direction, vague in self._suspect_directions():
            moves = np.abs(direction) / self._size
            leading, first = moves > 0.02 * moves.max(), int(moves.argmax())
            if not 0 < moves.max() < np.inf or runaway[leading].all():
                continue
            outward = np.sign(direction[first] * (self._travelled[first] or self.theta[first]))
            step = outward * self._scaled_to_size(direction)
            has_room = self._share_inside(step) >= (0.01 if vague else 1)
            level = has_room and -NO_RISE < self._drop(step) < NO_FALL
            back = direction * (self.posterior.start() - self.theta)[first] / direction[first]
            if level and max(self._drop(-step), self._drop(back)) > SOME_FALL:
                runaway |= leading
        if not runaway.any():
            return None
        return self._void(OptimumText.NO_MAXIMUM, runaway, EDIT_BOUNDS)

    def _suspect_directions(self) -> Iterator[tuple[Floats, bool]]:
        """Directions to probe, each with whether the Hessian itself says that it is nearly level."""
        free, scale = self.free, self._spectrum.scale
        yield self._travelled * self._vague, True
        if self._flat.size:
            along = np.zeros(free.size)
            along[free] = self._flat @ (self._flat.T @ (self._travelled[free] * scale)) / scale
            yield along, True
        for index in np.flatnonzero(self._vague).tolist():
            yield self._profile_direction(index), True
        # Far out the Hessian may be all rounding error, and then it points to nothing.
        is_probed = (self.posterior.traits.effort < PROBING_EFFORT) | (np.abs(self.theta) > FAR_OUT)
        for index in np.flatnonzero(free & is_probed).tolist():
            yield np.eye(free.size)[index], bool(self._vague[index])

    @cached_property
    def _root(self) -> Floats:
        """A square root of the covariance, vast in the directions that are flat."""
        root = np.zeros((self.free.size, self.free.sum()))
        root[self.free] = self._spectrum.root
        return root

    @cached_property
    def _vague(self) -> Booleans:
        """The parameters whose standard errors are many times their size."""
        return np.asarray(np.hypot.reduce(self._root, axis=1, initial=0.0) > VAGUE * self._size)

    def _profile_direction(self, index: int) -> Floats:
        """How the others best follow a change in one parameter."""
        return np.asarray(self._root @ (self._root[index] / np.abs(self._root[index]).max()))

    def _scaled_to_size(self, direction: Floats) -> Floats:
        return np.asarray(PROBE_SIZES * direction / np.max(np.abs(direction) / self._size))

    def _share_inside(self, step: Floats) -> float:
        room = np.where(step > 0, self.posterior.upper - self.theta, self.theta - self.posterior.lower)
        return float(np.min(np.where(step != 0, room / np.abs(step), 1.0), initial=1.0))

    def _drop(self, step: Floats) -> float:
        """How far the value falls over a step, which is cut short of any bound."""
        share = self._share_inside(step)
        drop = self.value - self.objective.value(self.theta + step * (share if share == 1 else 0.999 * share))
        return np.inf if np.isnan(drop) else drop

    def _leading(self, weights: Floats, share: float = NAMED_SHARE) -> Booleans:
        leading = np.full(self.theta.size, False)
        leading[self.free] = np.abs(weights) >= share * np.abs(weights).max()
        return leading
