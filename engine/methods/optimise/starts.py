"""Where optimisers begin: the given start, made usable, and places that may lead to a higher peak."""

from collections.abc import Generator

import numpy as np

from engine.analysis.outcomes import Iterate
from engine.arrays import Floats
from engine.messages import InputError
from engine.methods.batches import Pool, in_slices
from engine.methods.optimise.messages import Optimising
from engine.methods.optimise.mirror_optima import mirror_images
from engine.methods.optimise.objective import Landscape
from engine.methods.optimise.profile import MOST_SCANS, scanning
from engine.methods.optimise.trust_region import Climb
from engine.posterior.protocol import Posterior

FEWEST_IF_CURVED = 100
STARTS_PER_SCAN, NEARLY_AS_HIGH = 4, 1.0
MOST_MIRRORED = 2
"""The verdict names one equal optimum, so more starts would add little."""


def latin_hypercube(rng: np.random.Generator, n: int, size: int) -> Floats:
    """n points of the unit cube, with one in each n-th of every axis."""
    cells = rng.permuted(np.tile(np.arange(n)[:, None], size), axis=0)
    return np.asarray((cells + rng.random((n, size))) / n)


def first_start(
    land: Landscape, given: Floats | None, rng: np.random.Generator
) -> Generator[None, None, Floats]:
    """The given start or else the project's. If the data are impossible there, somewhere else."""
    posterior = land.posterior
    theta = posterior.start() if given is None else np.clip(given, posterior.lower, posterior.upper)
    value, gradient = land.gradient(theta)
    if not _usable(value, gradient):
        theta = yield from _possible_start(land, theta, rng)
        value, gradient = land.gradient(theta)
    # The model's own start for an error sd is a guess that knows nothing of the data's units.
    unset = np.array([given is None and parameter.start is None for parameter in posterior.parameters])
    for _ in range(8):
        trial = land.retuned(theta, gradient * unset)
        if trial is None or not (tried := land.gradient(trial))[0] > value:
            break
        theta, (value, gradient) = trial, tried
    return theta


def _possible_start(
    land: Landscape, theta: Floats, rng: np.random.Generator
) -> Generator[None, None, Floats]:
    posterior = land.posterior
    nudged = _inside(posterior, theta)
    if _usable(*land.gradient(nudged)):
        return nudged
    sets = scattered(posterior, nudged[None], _affordable(posterior, least=50), rng)
    values = yield from _values(land, sets)
    possible = np.argsort(-values)[: min(20, np.isfinite(values).sum())]
    for index in possible:
        if _usable(*land.gradient(sets[index])):
            return np.array(sets[index])
        yield
    if possible.size:
        return np.array(sets[possible[0]])
    raise posterior.explain(theta) or InputError(Optimising.NO_START(tried=len(sets)))


def other_starts(
    land: Landscape, start: Floats, best: Climb, wanted: int | None, rng: np.random.Generator
) -> Generator[None, None, Floats]:
    """`wanted` starts, or as many as the model's cost allows, the most promising first.

    Many scattered points are screened by the hill-valley test (Ursem 1999): one with lower ground
    between it and the known peak is on another hill. A likelihood with convex contours has none, so large
    regressions pay for no climbs.
    """
    posterior, top = land.posterior, best.top
    anchors = np.array([_inside(posterior, top.theta), _inside(posterior, start)])
    screened = _affordable(posterior, least=4)
    if screened < FEWEST_IF_CURVED and posterior.is_curved(anchors[0], rng):
        screened = FEWEST_IF_CURVED
    sets = scattered(posterior, anchors, max(screened, 4 * (wanted or 0)), rng)
    sets = np.where(posterior.shape.error_rows > 0, top.theta, sets)
    towards = np.concatenate([sets + share * (top.theta - sets) for share in (0.0, 0.02, 0.5)])
    here, *between = (yield from _values(land, towards)).reshape(3, -1)
    margin = 1e-4 + 1e-6 * np.abs(here)
    elsewhere = np.isfinite(here) & ((np.min(between, axis=0) < here - margin) | (here > top.value + margin))

    usual = int(np.clip(1e6 / posterior.traits.effort, 0, 12))
    count = (usual if best.converged else 3 * usual + 4) if wanted is None else wanted
    ranked = np.argsort(-here)
    suspects = ranked[elsewhere[ranked]][: max(6, count * 3 // 4) if wanted is None else (count + 1) // 2]
    rest = np.setdiff1d(np.flatnonzero(np.isfinite(here)), suspects)
    spare = count // 4 if wanted is None and not suspects.size else max(0, count - suspects.size)
    scanned = yield from _peaks_of_scans(land, top)
    mirrored = (yield from _mirrored_peaks(land, top, screened)) if best.converged else sets[:0]
    return np.vstack([*scanned, sets[np.concatenate([suspects, rest[:spare]])], mirrored])


def _mirrored_peaks(land: Landscape, top: Iterate, most: int) -> Generator[None, None, Floats]:
    """The exchanges of parameters that fit about as well as `top`, and lie across a valley from it."""
    sets, halfway = mirror_images(land, top.theta, most)
    if not len(sets):
        return sets
    values = yield from _values(land, sets)
    high = np.argsort(-values)[: np.sum(values > top.value - NEARLY_AS_HIGH)]
    if high.size:
        high = high[(yield from _values(land, halfway[high])) < values[high] - 1e-3]
    return np.asarray(sets[high[:MOST_MIRRORED]])


def _peaks_of_scans(land: Landscape, top: Iterate) -> Generator[None, None, list[Floats]]:
    """The highest places along each change point or knot, where a gradient says little of the next peak."""
    starts = []
    for index in land.posterior.shape.roughness.change_points[
        : 0 if land.posterior.traits.is_costly else MOST_SCANS
    ]:
        points = yield from scanning(land, top, index)
        near = [point for point in points if point.value > top.value - NEARLY_AS_HIGH and point is not top]
        starts += [point.theta for point in sorted(near, key=lambda point: -point.value)[:STARTS_PER_SCAN]]
    return starts


def scattered(posterior: Posterior, anchors: Floats, n: int, rng: np.random.Generator) -> Floats:
    """Points from the priors' ranges where there are any, and otherwise at many distances from the anchors.

    Half of them move only a few parameters, since a rival optimum often differs only in a period.
    """
    size = anchors.shape[1]
    base = anchors[np.arange(n) % len(anchors)]
    jolt = rng.standard_normal((n, size)) * rng.choice([0.3, 1.0, 2.5], (n, 1))
    bounded = np.isfinite(posterior.lower) | np.isfinite(posterior.upper)
    by_factor = (rng.random((n, 1)) < 0.6) & (base != 0)
    unbounded = np.where(
        by_factor, base * np.exp(jolt), base + jolt * np.maximum(np.abs(anchors).max(axis=0), 0.1)
    )
    nearby = np.where(
        bounded, posterior.transform.constrain(posterior.transform.unconstrain(base) + jolt), unbounded
    )
    from_prior = posterior.prior_quantile(latin_hypercube(rng, n, size))
    moved = np.where(np.isfinite(from_prior) & (rng.random((n, 1)) < 0.7), from_prior, nearby)
    few = rng.random((n, size)) < 1 / size
    few[np.arange(n), rng.integers(size, size=n)] = True
    sets = np.where(few | (np.arange(n)[:, None] % 4 < 2), moved, base)
    # A peak at 610 nm, or an EC50 of 1e-8, has no effect at all near a start that knows nothing of the data.
    for index, column in posterior.shape.comparable.items():
        values = rng.choice(column, n)
        suits = (posterior.lower[index] < values) & (values < posterior.upper[index])
        sets[:, index] = np.where(suits & (np.arange(n) % 3 == 0), values, sets[:, index])
    return sets


def _inside(posterior: Posterior, theta: Floats) -> Floats:
    """`theta`, with any parameter that is on a bound moved a little way in."""
    width = posterior.upper - posterior.lower
    margin = 0.01 * np.where(np.isfinite(width), width, np.maximum(np.abs(theta), 1.0))
    return np.asarray(theta + margin * (theta <= posterior.lower) - margin * (theta >= posterior.upper))


def _affordable(posterior: Posterior, least: int) -> int:
    return int(np.clip(3e6 / posterior.traits.effort, least, 1000))


def _usable(value: float, gradient: Floats) -> bool:
    return bool(np.isfinite(value) and np.isfinite(gradient).all())


def _values(land: Landscape, sets: Floats) -> Generator[None, None, Floats]:
    with Pool(1, is_local=True) as pool:
        return (yield from in_slices(pool, land.values, sets, lambda _: None))
