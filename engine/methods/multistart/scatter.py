"""Points from which to start: across the priors, and at many distances from points that are known."""

import numpy as np

from engine.arrays import Floats
from engine.posterior.protocol import Posterior

FURTHEST = 2
"""A parameter with no range is tried up to so many powers of ten from its start."""
JOLTS, LEAST_SIZE = (0.3, 1.0, 2.5), 0.1
"""The sds of moves from an anchor, on the log scale or as shares of its size, taken to be at least this."""
BY_FACTOR, FROM_PRIOR = 0.6, 0.7
"""The shares of moves that multiply an unbounded parameter, and of points that use the priors' ranges."""


def latin_hypercube(rng: np.random.Generator, n: int, size: int) -> Floats:
    """n points of the unit cube, with one in each n-th of every axis."""
    cells = rng.permuted(np.tile(np.arange(n)[:, None], size), axis=0)
    return np.asarray((cells + rng.random((n, size))) / n)


def across_priors(posterior: Posterior, rng: np.random.Generator, n: int) -> Floats:
    """Unconstrained points. A parameter with no range is tried at distances of many sizes from its start."""
    transform, unit = posterior.transform, latin_hypercube(rng, n, len(posterior.names))
    with np.errstate(all="ignore"):
        points = transform.unconstrain(posterior.prior_quantile(unit))
        centre = np.nan_to_num(transform.unconstrain(posterior.start()[None]), posinf=0.0, neginf=0.0)
    bounded = np.isfinite(posterior.lower) | np.isfinite(posterior.upper)
    reach = 10 ** rng.uniform(0, FURTHEST, (n, 1))
    spread = np.where(bounded, 1 + np.log(reach) / 2, reach * np.maximum(np.abs(centre), 1))
    return np.where(np.isfinite(points), points, centre + spread * rng.uniform(-1, 1, points.shape))


def about_anchors(posterior: Posterior, anchors: Floats, n: int, rng: np.random.Generator) -> Floats:
    """Sets from the priors' ranges where there are any, and otherwise at many distances from the anchors.

    Half of them move only a few parameters, since a rival optimum often differs only in a period.
    """
    size, transform, rows = anchors.shape[1], posterior.transform, np.arange(n)
    base = anchors[rows % len(anchors)]
    jolt = rng.standard_normal((n, size)) * rng.choice(JOLTS, (n, 1))
    bounded = np.isfinite(posterior.lower) | np.isfinite(posterior.upper)
    by_factor = (rng.random((n, 1)) < BY_FACTOR) & (base != 0)
    sizes = np.maximum(np.abs(anchors).max(axis=0), LEAST_SIZE)
    unbounded = np.where(by_factor, base * np.exp(jolt), base + jolt * sizes)
    nearby = np.where(bounded, transform.constrain(transform.unconstrain(base) + jolt), unbounded)
    from_prior = posterior.prior_quantile(latin_hypercube(rng, n, size))
    moved = np.where(np.isfinite(from_prior) & (rng.random((n, 1)) < FROM_PRIOR), from_prior, nearby)
    few = rng.random((n, size)) < 1 / size
    few[rows, rng.integers(size, size=n)] = True
    sets = np.where(few | (rows[:, None] % 4 < 2), moved, base)
    # A peak at 610 nm, or an EC50 of 1e-8, has no effect at all near a start that knows nothing of the data.
    for index, column in posterior.shape.comparable.items():
        values = rng.choice(column, n)
        suits = (posterior.lower[index] < values) & (values < posterior.upper[index])
        sets[:, index] = np.where(suits & (rows % 3 == 0), values, sets[:, index])
    return sets
