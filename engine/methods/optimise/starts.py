"""Where an optimiser begins: the given start, made usable."""

from collections.abc import Generator

import numpy as np

from engine.arrays import Floats
from engine.messages import InputError
from engine.methods.multistart.scatter import about_anchors
from engine.methods.optimise.messages import Optimising
from engine.methods.optimise.objective import BoundedObjective
from engine.posterior.protocol import Posterior

SCATTER_EFFORT, MOST_SCATTERED = 3e6, 1000
"""The work that scattered points may take, which is some milliseconds' worth, and the most points."""
FEWEST_TRIED, MOST_GRADIENTS = 50, 20
"""In place of an impossible start: the fewest points to try, and the most whose gradient is checked."""
RESCALINGS = 8
"""Of the error sds. Each can change one by a factor of 10,000."""
INWARDS = 0.01
"""How far a parameter is moved off its bound, as a share of its range or its size."""


def first_start(
    objective: BoundedObjective, given: Floats | None, rng: np.random.Generator
) -> Generator[None, None, Floats]:
    """The given start or else the project's. If the data are impossible there, somewhere else."""
    posterior = objective.posterior
    theta = posterior.start() if given is None else np.clip(given, posterior.lower, posterior.upper)
    value, gradient = objective.gradient(theta)
    if not _usable(value, gradient):
        theta = yield from _possible_start(objective, theta, rng)
        value, gradient = objective.gradient(theta)
    # The model's own start for an error sd is a guess that knows nothing of the data's units.
    unset = np.array([given is None and parameter.start is None for parameter in posterior.parameters])
    for _ in range(RESCALINGS):
        trial = objective.with_best_error_sds(theta, gradient * unset)
        if trial is None or not (tried := objective.gradient(trial))[0] > value:
            break
        theta, (value, gradient) = trial, tried
    return theta


def _possible_start(
    objective: BoundedObjective, theta: Floats, rng: np.random.Generator
) -> Generator[None, None, Floats]:
    posterior = objective.posterior
    nudged = off_bounds(posterior, theta)
    if _usable(*objective.gradient(nudged)):
        return nudged
    sets = about_anchors(posterior, nudged[None], affordable_points(posterior, FEWEST_TRIED), rng)
    values = yield from objective.values_in_slices(sets)
    possible = np.argsort(-values)[: min(MOST_GRADIENTS, np.isfinite(values).sum())]
    for index in possible:
        if _usable(*objective.gradient(sets[index])):
            return np.array(sets[index])
        yield
    if possible.size:
        return np.array(sets[possible[0]])
    raise posterior.explain(theta) or InputError(Optimising.NO_START(tried=len(sets)))


def off_bounds(posterior: Posterior, theta: Floats) -> Floats:
    """`theta`, with any parameter that is on a bound moved a little way in."""
    width = posterior.upper - posterior.lower
    margin = INWARDS * np.where(np.isfinite(width), width, np.maximum(np.abs(theta), 1.0))
    return np.asarray(theta + margin * (theta <= posterior.lower) - margin * (theta >= posterior.upper))


def affordable_points(posterior: Posterior, least: int) -> int:
    return int(np.clip(SCATTER_EFFORT / posterior.traits.effort, least, MOST_SCATTERED))


def _usable(value: float, gradient: Floats) -> bool:
    return bool(np.isfinite(value) and np.isfinite(gradient).all())
