"""Finds the axes that standardise a posterior's walks, and then its modes in those coordinates.

There the knots are all but integrated out, so a mode is a sensible place: among the knots themselves, the
density rises without limit as a walk's sd falls to 0.
"""

from collections.abc import Generator
from dataclasses import replace
from typing import cast

import numpy as np

from engine.arrays import Floats
from engine.methods.modes.bfgs import BfgsAscent
from engine.methods.modes.density import CountedDensity
from engine.methods.modes.search import SEARCH_SHARE, ModeSearch, search_modes
from engine.methods.walks.axes import WalkArguments, WalkAxes, axes_at
from engine.methods.walks.bends import bends_at
from engine.methods.walks.standardised import Standardised
from engine.posterior.protocol import Posterior
from engine.posterior.unconstrained import unconstrain

MOST_FITS, EVALUATIONS_PER_FIT = 30, 25
"""The axes are fitted afresh after each short climb, as in Fisher's scoring."""
SETTLED_GAIN, BETTER_MODE = 0.05, 2.0
"""A rise in the log density that ends the fitting; and one, at a mode found later, that begins it again."""


def standardised(posterior: Posterior, axes: WalkAxes | None) -> Posterior:
    """The posterior in the coordinates of these axes; with none, as it is."""
    return cast(Posterior, Standardised(posterior, WalkArguments(posterior), axes)) if axes else posterior


def search_standardised(
    posterior: Posterior, rng: np.random.Generator, budget: int, given: Floats | None
) -> Generator[None, None, tuple[WalkAxes | None, ModeSearch]]:
    """The axes of any walks, and the modes in their coordinates. `given` are sets that a user starts from."""
    traits, sets = posterior.traits, np.empty((0, len(posterior.names))) if given is None else given
    if not posterior.shape.walks or traits.is_costly or traits.is_noisy:
        return None, (yield from search_modes(posterior, rng, budget, _points(posterior, sets)))
    theta, spent = sets[0] if len(sets) else posterior.start(), 0
    for _ in range(2):
        axes, theta, value, used = yield from _fitted(posterior, theta, int(SEARCH_SHARE * (budget - spent)))
        space = standardised(posterior, axes)
        search = yield from search_modes(space, rng, budget - spent, _points(space, np.vstack([theta, sets])))
        spent += used + search.evaluations
        if not search.modes or search.modes[0].log_density < value + BETTER_MODE:
            break
        theta = space.transform.constrain(search.modes[0].centre)
    if len(search.heavy) == 1 and not search.modes[0].on_slope:
        density = CountedDensity(space, int(SEARCH_SHARE * (budget - spent)))
        bends = yield from bends_at(density, search.modes[0], cast(Standardised, space).transform.plain)
        modes = (replace(mode, centre=bends.straightened(mode.centre[None])[0]) for mode in search.modes)
        axes, search, spent = (
            replace(axes, bends=bends),
            replace(search, modes=tuple(modes)),
            spent + density.evaluations,
        )
    return axes, replace(search, evaluations=spent)


def _points(posterior: Posterior, sets: Floats) -> Floats:
    with np.errstate(all="ignore"):
        points = posterior.transform.unconstrain(sets)
    return np.asarray(points[np.isfinite(points).all(axis=1)])


def _fitted(
    posterior: Posterior, theta: Floats, budget: int
) -> Generator[None, None, tuple[WalkAxes, Floats, float, int]]:
    """The axes at the mode that is nearest to a set, that mode and its log density, and the runs used."""
    arguments, used = WalkArguments(posterior), 0
    for _ in range(MOST_FITS):
        axes, covariance = axes_at(posterior, arguments, theta)
        space = cast(Posterior, Standardised(posterior, arguments, axes))
        density, start = CountedDensity(space, budget - used), unconstrain(space, theta)
        before = yield from density.value(start)
        end, value, _ = yield from BfgsAscent(density).ascend(start, covariance, EVALUATIONS_PER_FIT)
        used += density.evaluations + 1
        if not value > before + SETTLED_GAIN:
            break
        theta = space.transform.constrain(end)
    return axes, theta, value, used
