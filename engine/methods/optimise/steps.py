"""The arithmetic of one trust-region step: where it may go, and what it gained."""

from collections.abc import Iterator

import numpy as np

from engine.analysis.optimum.curvature import Spectrum, part
from engine.arrays import Booleans, Floats
from engine.methods.optimise.objective import BoundedObjective

NEAR = 1e-3
"""Within this many standard errors of the optimum, gains drown in rounding, so gradients judge a step."""
ENOUGH_GAIN = 0.1
"""The share of its promise that a step must gain: eta, in Nocedal and Wright's algorithm 4.1."""
SHORT_OF_BOUND = 0.9
"""The share of the way to a bound that is gone, if the model has no value on the bound itself."""
LEAST_SCALE = 0.02
"""No parameter's relative change is allowed to be over 50 times that of the most influential one."""
SUM_ROUNDING = 1e-13
"""The relative error of a sum over many rows."""


def trial_points(
    objective: BoundedObjective,
    theta: Floats,
    gradient: Floats,
    matrix: Floats,
    free: Booleans,
    spectrum: Spectrum,
    radius: float,
) -> Iterator[tuple[Floats, bool]]:
    """The step's end, and whether it met a bound. If it did, a second point short of that bound follows."""
    for reach in (1.0, SHORT_OF_BOUND):
        trial, moving, within = theta.copy(), free.copy(), spectrum
        pull = gradient
        while True:
            trial[moving] = theta[moving] + within.step(pull[moving], radius)
            inside = objective.clip(trial)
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


def cautious_scale(scale: Floats, start: Floats, theta: Floats) -> Floats:
    """`scale`, raised so that each move is also measured against its parameter's size, if that is known.

    A parameter with little effect so far could otherwise leap to where it has none at all.
    """
    size = np.where(start == 0, np.inf, np.maximum(np.abs(start), np.abs(theta)))
    return np.maximum(scale, LEAST_SCALE * np.max(scale * size, where=start != 0, initial=0.0) / size)


def gain_of(
    before: float, first_gradient: Floats, step: Floats, value: float, gradient: Floats, promised: float
) -> float:
    """A step's gain. Near the optimum it comes from the gradients at both ends (Hager and Zhang 2005)."""
    if not (np.isfinite(value) and np.isfinite(gradient).all()):
        return -np.inf
    blur = NEAR**2 + SUM_ROUNDING * abs(value)
    if promised < blur and abs(value - before) < 2 * blur:
        return float(step @ (first_gradient + gradient)) / 2
    return value - before
