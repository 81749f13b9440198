"""The search for the posterior's modes from many starts. Everything here is on the free scale."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from itertools import compress

import numpy as np

from engine.analysis.diagnostics.weights import normalise
from engine.analysis.optimum.curvature import Spectrum
from engine.analysis.optimum.measured_curvature import LOST, remeasured
from engine.analysis.optimum.surface import heights
from engine.arrays import Floats
from engine.methods.importance.weights import unconstrain
from engine.methods.modes.bfgs import Climber, Peak
from engine.methods.modes.cross_entropy import NoisyRelief
from engine.methods.modes.laplace import EVALUATIONS_PER_CLIMB, Mode, Relief
from engine.methods.modes.levenberg_marquardt import BatchRelief
from engine.methods.optimise.objective import Landscape
from engine.methods.optimise.profile import MOST_SCANS, maximised
from engine.methods.optimise.starts import first_start, latin_hypercube
from engine.posterior.protocol import Posterior

FIRST_STARTS = 20
LATER_STARTS = 16
SCREENING_EFFORT = 2e7
MOST_WAVES = 12
MOST_BATCHES = 500
FEWEST_CLIMBS = 8
NEGLIGIBLE_SHARE = 1e-5
SCANNED_PLACES, SCANNED_DEPTH = 80, 12.0
COLLINEAR = 1e-8
"""An eigenvalue, of a curvature with a unit diagonal, below which differences of gradients lose it."""
MOST_FOR_NEWTON, LEAST_FOR_NEWTON = 200, 20_000
"""The most parameters, and the least budget, with which Newton's method is tried."""
SEARCH_SHARE = 0.2
"""Of a run's budget."""


@dataclass(frozen=True)
class Survey:
    modes: tuple[Mode, ...]
    """The heaviest first. There may be none: a hierarchical model's density can rise without limit."""
    starts: Floats
    """Points far apart at which the density is finite."""
    unlimited: tuple[str, ...]
    """The parameters in which the posterior is improper."""
    complete: bool
    evaluations: int

    @property
    def shares(self) -> Floats:
        """Of the posterior's mass, by Laplace's approximation."""
        return _shares(self.modes)

    @property
    def heavy(self) -> tuple[Mode, ...]:
        return self.modes[: np.count_nonzero(self.shares > NEGLIGIBLE_SHARE)]


def scattered(posterior: Posterior, rng: np.random.Generator, n: int) -> Floats:
    """Points across the priors. A parameter with none is tried at distances of many sizes from its start."""
    with np.errstate(all="ignore"):
        free = posterior.transform.unconstrain(
            posterior.prior_quantile(latin_hypercube(rng, n, len(posterior.names)))
        )
        centre = np.nan_to_num(
            posterior.transform.unconstrain(posterior.start()[None]), posinf=0.0, neginf=0.0
        )
    bounded = np.isfinite(posterior.lower) | np.isfinite(posterior.upper)
    reach = 10 ** rng.uniform(0, 2, (n, 1))
    spread = np.where(bounded, 1 + 0.5 * np.log(reach), reach * np.maximum(np.abs(centre), 1))
    return np.where(np.isfinite(free), free, centre + spread * rng.uniform(-1, 1, free.shape))


def surveying(
    posterior: Posterior, rng: np.random.Generator, budget: int, promising: Floats | None = None
) -> Generator[None, None, Survey]:
    """Climb in waves, until a wave finds no new mode with any mass. `promising` points go first."""
    climber = Climber(posterior, int(SEARCH_SHARE * budget))
    starts = yield from _feasible_starts(posterior, climber, rng)
    kind = NoisyRelief if posterior.traits.is_noisy else BatchRelief if posterior.traits.is_costly else Relief
    relief = kind(posterior, climber, starts)
    yield from relief.explore_all(starts if promising is None else np.vstack([promising, starts]))
    may_be_lost = budget >= LEAST_FOR_NEWTON and _may_be_lost(posterior, relief)
    if may_be_lost and (peak := (yield from _collinear_peak(posterior, climber))):
        yield from relief.begin_again(peak)
    for index in np.flatnonzero(posterior.shape.roughness.jumps)[
        : MOST_SCANS * (not posterior.traits.is_costly)
    ].tolist():
        yield from _scanning(posterior, climber, relief, index)
    known: list[Mode] = []
    for _ in range(MOST_WAVES):
        heavy = list(compress(relief.modes, _shares(relief.modes) > NEGLIGIBLE_SHARE))
        if all(mode in known for mode in heavy) or relief.unlimited.any():
            break
        known = relief.modes
        count = min(_worth_screening(posterior), climber.left // 4)
        nearby = _around(posterior, heavy, starts, rng, count // 4)
        points = np.vstack([scattered(posterior, rng, count), nearby])
        suspects = yield from _on_other_hills(posterior, climber, relief.modes, points)
        yield from relief.explore_all(suspects, cautiously=True)
    return Survey(
        modes=tuple(sorted(relief.modes, key=lambda mode: -mode.log_mass)),
        starts=starts,
        unlimited=tuple(posterior.names[i] for i in np.flatnonzero(relief.unlimited)),
        complete=relief.climbs >= min(FEWEST_CLIMBS, len(starts)),
        evaluations=climber.evaluations,
    )


def _may_be_lost(posterior: Posterior, relief: Relief) -> bool:
    """Whether the highest climb ended on no peak, or on one so narrow that BFGS cannot have measured it."""
    if posterior.traits.is_solved or posterior.traits.is_costly or len(posterior.names) > MOST_FOR_NEWTON:
        return False
    best = max(relief.modes, key=lambda mode: mode.height, default=None)
    if best is None or best.on_slope or relief.unlimited.any():
        return True
    widths = np.linalg.norm(best.factor, axis=1) * np.linalg.norm(best.inverse, axis=0)
    return bool(widths.max() ** -2 < COLLINEAR)


def _collinear_peak(posterior: Posterior, climber: Climber) -> Generator[None, None, Peak | None]:
    """The peak by Newton's method, if the model's columns are nearly collinear, as year and year^2 are."""
    land = Landscape(posterior, with_prior=True)
    information = land.objective.information(posterior.start(), roughly=True)
    if not (np.isfinite(information).all() and abs(Spectrum.of(information).lowest) < COLLINEAR):
        return None
    theta = (yield from maximised(land, (yield from first_start(land, None, np.random.default_rng(0))))).theta
    free, hessian = posterior.transform.unconstrain(theta), land.observed(theta)
    if not np.isfinite(hessian + free).all():
        return None
    spectrum = Spectrum.of(hessian)
    found = remeasured(posterior, land.gradient, land.values, theta, np.full(theta.size, True), spectrum)
    climber.count(land.evaluations)
    if not (found.is_concave if found else spectrum.lowest > LOST):
        return None
    spectrum = Spectrum.of_root(found.root, spectrum.scale) if found else spectrum
    widths = 1 / (spectrum.scale * posterior.transform.slope(free))
    return Peak(free, (yield from climber.height(free)), spectrum.vectors, spectrum.sizes**-0.5, widths, True)


def _scanning(
    posterior: Posterior, climber: Climber, relief: Relief, index: int
) -> Generator[None, None, None]:
    """Climbs with a change point at evenly spread places, and then at ever closer ones about the best."""
    if not relief.modes:
        return
    centre = max(relief.modes, key=lambda mode: mode.height).centre
    theta = posterior.transform.constrain(centre)
    places, ends = posterior.shape.places(index, theta), []
    while True:
        chosen = np.unique(np.linspace(0, places.size - 1, SCANNED_PLACES).astype(int))
        sets = np.tile(theta, (chosen.size, 1))
        sets[:, index] = places[chosen]
        for start in unconstrain(posterior, sets):
            ends.append((yield from climber.ascend(start, EVALUATIONS_PER_CLIMB, 1.0))[:2])
        if chosen.size == places.size:
            break
        best = int(np.argmax([value for _, value in ends[-chosen.size :]]))
        places = places[chosen[max(best - 1, 0)] : chosen[min(best + 1, chosen.size - 1)] + 1]
    ends.sort(key=lambda end: -end[1])
    yield from relief.explore_all(
        np.array([end for end, value in ends if value > ends[0][1] - SCANNED_DEPTH])
    )


def _worth_screening(posterior: Posterior) -> int:
    """A user's own log-likelihood is often a mixture, in which a narrow mode has a tiny basin."""
    most = 80_000 if posterior.shape.may_hide_modes else 1200
    return int(np.clip(SCREENING_EFFORT / posterior.traits.effort, 50, most))


def _shares(modes: Sequence[Mode]) -> Floats:
    return normalise(np.array([mode.log_mass for mode in modes]))


def _feasible_starts(
    posterior: Posterior, climber: Climber, rng: np.random.Generator
) -> Generator[None, None, Floats]:
    """The user's start, then scattered points, with more tries where most are ruled out."""
    constrained = not posterior.traits.is_smooth and all(
        parameter.has_prior for parameter in posterior.parameters
    )
    candidates = np.vstack(
        [unconstrain(posterior, posterior.start()[None]), scattered(posterior, rng, FIRST_STARTS - 1)]
    )
    found: list[Floats] = []
    for _ in range(MOST_BATCHES):
        if posterior.traits.is_costly:  # As one batch. What follows then finds the runs made.
            heights(posterior, posterior.transform.constrain(candidates[: climber.left]))
        for point in candidates:
            if len(found) < FIRST_STARTS and (yield from climber.height(point)) > -np.inf:
                found.append(point)
        if len(found) == FIRST_STARTS or climber.spent:
            break
        if constrained:
            candidates = unconstrain(posterior, posterior.draw_prior(rng, FIRST_STARTS))
        else:
            candidates = scattered(posterior, rng, FIRST_STARTS)
    return np.array(found).reshape(-1, len(posterior.names))


def _around(
    posterior: Posterior, modes: list[Mode], starts: Floats, rng: np.random.Generator, n: int
) -> Floats:
    """Points 3 to 100 widths from the known modes: a neighbour's basin may be a speck within the priors."""
    z = 3 * 33 ** rng.random((n, 1)) * rng.standard_normal((n, len(posterior.names)))
    points = np.vstack([mode.centre + z[i :: len(modes)] @ mode.factor.T for i, mode in enumerate(modes)])
    # Far outside a prior there is nothing to find, and a model can be very slow to solve.
    anchors = np.vstack([starts, *(mode.centre for mode in modes)])
    limited = np.isfinite(posterior.lower) | np.isfinite(posterior.upper)
    return np.where(limited, np.clip(points, anchors.min(axis=0) - 1, anchors.max(axis=0) + 1), points)


def _on_other_hills(
    posterior: Posterior, climber: Climber, modes: list[Mode], points: Floats
) -> Generator[None, None, Floats]:
    """The points from which the way to the nearest known mode begins downhill.

    Two model runs for each point are far cheaper than a climb, so a basin a hundred times smaller can be
    found.
    """
    if not len(points):
        return points
    nearest = np.argmin([mode.distances(points) for mode in modes], axis=0)
    closer = points + 0.01 * (np.array([mode.centre for mode in modes])[nearest] - points)
    here, there = (yield from climber.heights(np.vstack([points, closer]))).reshape(2, -1)
    suspects = np.flatnonzero(there < here - 1e-4)
    ranked = suspects[np.argsort(-here[suspects], kind="stable")]
    # The highest may all lie on the bends of a known mode, so the lower ones are sampled too.
    places = np.geomspace(1, max(ranked.size, 1), LATER_STARTS).round().astype(int) - 1
    return points.take(ranked[np.unique(places)] if ranked.size else ranked, axis=0)
