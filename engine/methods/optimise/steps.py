"""The arithmetic of one step of climb.py: where it may go, what it gained, and what it teaches BFGS."""

from collections.abc import Iterator

import numpy as np

from engine.analysis.optimum.curvature import Spectrum, part
from engine.arrays import Booleans, Floats
from engine.methods.optimise.objective import Landscape

NEAR = 1e-3
"""Within this many standard errors of the peak, gains drown in rounding, so gradients judge a step."""


def trials(
    land: Landscape,
    theta: Floats,
    gradient: Floats,
    matrix: Floats,
    free: Booleans,
    spectrum: Spectrum,
    radius: float,
) -> Iterator[tuple[Floats, bool]]:
    """The step, and whether it met a bound. A bound may be impossible, so then also one short of it."""
    for reach in (1.0, 0.9):
        trial, moving, within = theta.copy(), free.copy(), spectrum
        pull = gradient
        while True:
            trial[moving] = theta[moving] + within.step(pull[moving], radius)
            inside = np.clip(trial, land.lower, land.upper)
            crossed = (trial < inside) | (trial > inside)
            if not crossed.any():
                break
            trial[crossed] = (inside + (1 - reach) * (theta - inside))[crossed]
            within = Spectrum.of(part(matrix, moving & ~crossed), within.scale[~crossed[moving]])
            moving &= ~crossed
            pull = gradient - matrix @ np.where(moving, 0.0, trial - theta)
        yield trial, within is not spectrum
        if within is spectrum:
            return


def bfgs_update(matrix: Floats, step: Floats, fall: Floats) -> Floats:
    """`fall` is the old gradient less the new. Powell's damping keeps the matrix positive definite."""
    image = matrix @ step
    expected, seen = step @ image, step @ fall
    if not expected > 0:
        return matrix + np.outer(fall, fall) / seen if seen > 0 else matrix
    if seen < 1e-8 * expected:
        weight = 0.8 * expected / (expected - seen)
        fall = weight * fall + (1 - weight) * image
    return np.asarray(matrix - np.outer(image, image) / expected + np.outer(fall, fall) / (step @ fall))


def cautious(scale: Floats, start: Floats, theta: Floats) -> Floats:
    """A parameter with little effect so far must not be free to leap to where it has none at all.

    So its moves are also measured against its own size, unless a start of 0 left that unknown.
    """
    size = np.where(start == 0, np.inf, np.maximum(np.abs(start), np.abs(theta)))
    return np.maximum(scale, 0.02 * np.max(scale * size, where=start != 0, initial=0.0) / size)


def rise(
    before: float, slope: Floats, step: Floats, value: float, gradient: Floats, promised: float
) -> float:
    """The gain of a step. Near the peak it is taken from the slopes at both ends (Hager and Zhang 2005)."""
    if not (np.isfinite(value) and np.isfinite(gradient).all()):
        return -np.inf
    blur = NEAR**2 + 1e-13 * abs(value)
    if promised < blur and abs(value - before) < 2 * blur:
        return float(step @ (slope + gradient)) / 2
    return value - before
