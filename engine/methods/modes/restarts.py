"""A sampler's multistart search, in unconstrained space. It ends when a round finds no new mode with mass."""

from collections.abc import Generator
from itertools import compress

import numpy as np

from engine.analysis.outcomes import Iterate
from engine.arrays import Floats
from engine.methods.modes.bfgs import BfgsAscent, Summit
from engine.methods.modes.density import CountedDensity
from engine.methods.modes.laplace import NEGLIGIBLE_SHARE, LaplaceModes, Mode, shares_of
from engine.methods.multistart.rounds import Multistart, Round, points_for_hidden_hills
from engine.methods.multistart.scatter import across_priors
from engine.posterior.unconstrained import unconstrain

MOST_ROUNDS, MOST_SUSPECTS = 12, 16
"""Limits on the work for a posterior with very many modes."""
SCREENING_EFFORT, FEWEST_SCREENED, MOST_SCREENED = 2e7, 50, 1200
"""The work of screening, and its limits in points."""
BUDGET_SHARE = 0.25
"""A round scatters no more points than this share of the runs that are left."""
POINTS_PER_NEIGHBOUR, NEAREST, FURTHEST = 4, 3, 100
"""For so many scattered points one is put near a known mode, at between so many widths."""
PRIOR_ENDS = np.array([1e-4, 1 - 1e-4])
"""The quantiles of a prior out to which points are screened, or further if a start or a mode is near."""
CAUTIOUS_STEP = 0.01
"""The first step from a screened point, as a share of the priors' spread: short, for a small basin."""


class ModeRestarts(Multistart[None]):
    """Its local search is BFGS. Subclasses have others, for costly and for noisy models."""

    def __init__(self, density: CountedDensity, starts: Floats, rng: np.random.Generator) -> None:
        self.posterior, self.density, self._starts, self._rng = density.posterior, density, starts, rng
        self.spread = starts.std(axis=0) if len(starts) > 1 else np.ones(starts.shape[1])
        self.found = LaplaceModes(density, self.spread)
        self.finished = self.round = 0
        """How many local searches have ended, and how many rounds have followed the first starts."""
        self._ascent = BfgsAscent(density)
        self._known: list[Mode] = []

    def search_from(self, starts: Floats) -> Generator[None, None, None]:
        reach = CAUTIOUS_STEP * min(self.spread.min(), 1.0) if self.round else 1.0
        for start in starts:
            if not self.density.left or self.found.unlimited.any():
                return
            end, value, inverse = yield from self._ascent.ascend(start, reach)
            if value > -np.inf and not any(mode.distances(end) < 1 for mode in self.found.modes):
                yield from self.found.add((yield from self._ascent.settle(end, inverse)))
            self.finished += bool(self.density.left)

    def begin_again(self, summit: Summit) -> Generator[None, None, None]:
        """Forgets what the searches so far seemed to show, in favour of a summit found by other means."""
        self.found = LaplaceModes(self.density, self.spread)
        self.finished = max(self.finished, len(self._starts))
        return self.found.add(summit)

    def next_round(self) -> Round | None:
        posterior, heavy = self.posterior, self._heavy
        if set(heavy) <= set(self._known) or self.found.unlimited.any() or self.round == MOST_ROUNDS:
            return None
        best = max(heavy, key=lambda mode: mode.log_density)
        is_new, self._known, self.round = best not in self._known, self.found.modes, self.round + 1
        screened = np.clip(SCREENING_EFFORT / posterior.traits.effort, FEWEST_SCREENED, MOST_SCREENED)
        screened = max(screened, points_for_hidden_hills(posterior))
        return Round(
            rng=self._rng,
            best=Iterate(theta=posterior.transform.constrain(best.centre), value=best.log_density),
            anchors=posterior.transform.constrain(np.array([mode.centre for mode in heavy])),
            screened=int(min(screened, BUDGET_SHARE * self.density.left)),
            suspects=MOST_SUSPECTS,
            depth=-np.log(NEGLIGIBLE_SHARE),
            # BFGS follows a knot by itself.
            change_points=np.flatnonzero(posterior.shape.roughness.jumps & is_new).tolist(),
            is_mirrored=is_new and not posterior.traits.is_costly,
        )

    def values(self, points: Floats) -> Generator[None, None, Floats]:
        return self.density.values(points)

    def points_of(self, sets: Floats) -> Floats:
        return unconstrain(self.posterior, sets)

    def held_fit(
        self, index: int, value: float, near: Iterate, best: Iterate
    ) -> Generator[None, None, Iterate]:
        start = np.where(np.arange(best.theta.size) == index, value, best.theta)
        end, reached, _ = yield from self._ascent.ascend(self.points_of(start))
        return Iterate(theta=self.posterior.transform.constrain(end), value=reached)

    def to_screen(self, plan: Round, scattered: Floats) -> Floats:
        """Adds points some widths from the known modes: a neighbour's basin may be a speck in the priors."""
        if self.posterior.traits.is_standardised:  # Scattered knots only make a model slow to solve.
            return across_priors(self.posterior, self._rng, len(scattered))
        heavy, shape = self._heavy, (plan.screened // POINTS_PER_NEIGHBOUR, self.spread.size)
        widths = NEAREST * (FURTHEST / NEAREST) ** self._rng.random((shape[0], 1))
        z = widths * self._rng.standard_normal(shape)
        near = [mode.centre + z[i :: len(heavy)] @ mode.factor.T for i, mode in enumerate(heavy)]
        points = np.vstack([scattered, *near, self._crossings(shape[0])])
        # Far outside a prior there is nothing to find, and a model can be very slow to solve.
        seen = np.vstack([self._starts, *(mode.centre for mode in heavy)])
        ends = self.points_of(self.posterior.prior_quantile(np.c_[PRIOR_ENDS].repeat(shape[1], axis=1)))
        low, high = np.fmin(seen.min(axis=0) - 1, ends[0]), np.fmax(seen.max(axis=0) + 1, ends[1])
        limited = np.isfinite(self.posterior.lower) | np.isfinite(self.posterior.upper)
        return np.where(limited, np.clip(points, low, high), points)

    def _crossings(self, count: int) -> Floats:
        """Known modes with a coordinate taken from another: if parameters flip separately, each is a mode."""
        centres = np.array([mode.centre for mode in self._heavy])
        if len(centres) < 2:
            return centres[:0]
        points, donors = centres[self._rng.integers(len(centres), size=(2, count))]
        rows, flipped = np.arange(count), self._rng.integers(self.spread.size, size=count)
        points[rows, flipped] = donors[rows, flipped]
        is_new = np.min([mode.distances(points) for mode in self.found.modes], axis=0) > NEAREST
        return np.asarray(points[is_new])

    def nearest_optima(self, plan: Round, points: Floats) -> Floats:
        nearest = np.argmin([mode.distances(points) for mode in self.found.modes], axis=0)
        return np.asarray(np.array([mode.centre for mode in self.found.modes])[nearest])

    @property
    def _heavy(self) -> list[Mode]:
        return list(compress(self.found.modes, shares_of(self.found.modes) > NEGLIGIBLE_SHARE))
