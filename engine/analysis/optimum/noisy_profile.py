"""The ends of a profile interval where a filter estimates the likelihood, for a parameter or any quantity.

An end is the least or the most that the quantity can be while the log-likelihood stays within `DROP` of its
top. The search walks out to it over local surfaces (as Ionides and others 2017 smooth their profiles).
"""

from collections.abc import Callable, Generator
from dataclasses import dataclass, replace

import numpy as np

from engine.analysis.optimum.confidence_region import Region, Z, root_of
from engine.analysis.optimum.noisy_surface import (
    REACH,
    SEARCH_RUNS,
    SETTLED_STEP,
    NoisyLikelihood,
    Patch,
    Surface,
    survey,
)
from engine.arrays import Floats
from engine.halting import check_cancellation

MOST_ROUNDS = 20
SETTLED_GAIN = 0.15
"""An end is also found once two rounds together have moved it by less than this, in standard errors."""
DROP, STIFFNESS = Z**2 / 2, 50
"""A penalty this stiff finds the drop to about 0.01, where the slope is a normal likelihood's."""
LEAST_SLOPE = 0.1
"""A gentler slope needs a stiffer penalty, down to this one."""
VAGUE = 0.05
"""An end is not trusted if its Monte Carlo error is over this share of its distance from the estimate."""
HALVINGS, HEIGHT_ERROR = 10, 0.03
"""For a search by the filter's own heights: its steps outwards and then inwards, and a height's error."""
LIFT = 0.05
"""A slight reward for height, so that the other parameters are at their best where a bound stops the walk."""
END_ERROR, STEP_ERROR = 0.15, 0.5
"""The most Monte Carlo error in a surface that gives an end, which is then right to about 0.08 standard
errors; and in one that is followed at all. Where most estimates are 0, a polynomial can be anything."""
MOST_RUNS = 8 * SEARCH_RUNS
HIGHER = 0.5
"""A surface that rises so far above the top has found another peak."""
_STEP, _SEEDS = 1e-4, 2**53

Quantity = Callable[[Floats], Floats]
"""From (n, k) parameter sets to (n,)."""


@dataclass(frozen=True)
class End:
    value: float
    """NaN if it was not found."""
    tried: Floats
    """The sets of the last surface."""
    is_overtopped: bool
    drop: float = DROP
    """How far the log-likelihood has fallen there, which is less where a bound stops the walk."""
    error: float = 0.0
    """The value's Monte Carlo error."""


def is_vague(value: float, error: float, estimate: float) -> bool:
    return error > VAGUE * abs(value - estimate)


def walk_to_end(
    likelihood: NoisyLikelihood, patch: Patch, top: float, quantity: Quantity, sign: int, top_error: float = 0
) -> Generator[None, None, End]:
    """`patch` is about the peak, whose height is `top`. A `sign` of 1 gives the upper end."""
    lower, upper = likelihood.posterior.lower, likelihood.posterior.upper

    estimate = float(quantity(patch.centre[None])[0])

    def outwards(patch: Patch) -> Floats:
        steps = _STEP * np.eye(patch.centre.size)
        above, below = np.split(quantity(patch.at(np.vstack([steps, -steps])).clip(lower, upper)), 2)
        return np.asarray(sign * (above - below) / np.hypot.reduce(above - below))

    # As far as the patch reaches, and at most half of the way to a bound.
    halfway = (patch.centre + lower) / 2, (patch.centre + upper) / 2
    patch = patch.moved_to(np.clip(patch.at(REACH * np.nan_to_num(outwards(patch))), *halfway))
    end, runs, gains = End(np.nan, patch.centre[None], False), SEARCH_RUNS, [np.inf]
    for _ in range(MOST_ROUNDS):
        surface = yield from survey(likelihood, patch, runs, 3)
        if surface is None or not surface.errors[0] < STEP_ERROR:
            patch, runs = replace(patch, axes=patch.axes / 2), min(2 * runs, MOST_RUNS)
            continue
        if not np.isfinite(direction := outwards(surface.patch)).all():
            break
        if surface.coefficients[0] > top + HIGHER and not end.is_overtopped:
            end = replace(end, is_overtopped=(yield from likelihood.height(patch.centre)) > top + HIGHER)
        z = _furthest(surface, direction, top - DROP)
        patch, end = surface.patch_at(z)[0], replace(end, tried=surface.sets)
        # The other parameters may wander on where the likelihood is level.
        gains.append(float(direction @ z))
        is_still = np.hypot.reduce(z) < SETTLED_STEP or abs(sum(gains[-2:])) < SETTLED_GAIN
        is_sound = surface.errors[0] < END_ERROR
        value = float(quantity(patch.centre[None])[0])
        if value == sign * np.inf:
            return replace(end, value=value, drop=top - float(surface.value(z)))
        if is_still and is_sound and surface.value(z) > top - DROP - END_ERROR:
            # The ends at a level that is two errors off, which are far apart where the profile is flat.
            doubt = 2 * np.hypot(surface.errors[0], top_error)
            others = [_furthest(surface, direction, top - DROP + shift) for shift in (-doubt, doubt)]
            error = float(np.abs(quantity(np.array([*map(surface.set_at, others)])) - value).max() / 2)
            if _highest(surface) < top - DROP + 2 * doubt:  # The end may be anywhere in the patch.
                error = max(error, float(np.ptp(quantity(surface.sets))) / 4)
            end = replace(end, value=value, drop=top - float(surface.value(z)), error=error)
            if runs == MOST_RUNS or not is_vague(value, error, estimate):
                return end
            runs = MOST_RUNS
        runs = runs if is_sound else min(2 * runs, MOST_RUNS)
    return end


def _highest(surface: Surface) -> float:
    return float(surface.value(surface.best(lambda z: float(surface.value(z)))))


def _furthest(surface: Surface, direction: Floats, level: float) -> Floats:
    slope = abs(float(surface.gradient(np.zeros(direction.size)) @ direction))
    stiffness = STIFFNESS * Z / float(np.clip(slope, LEAST_SLOPE, Z))

    def merit(z: Floats) -> float:
        height = float(surface.value(z)) - level
        return float(direction @ z) + LIFT * height - stiffness * min(height, 0) ** 2 / 2

    return surface.best(merit)


def bisect_to_end(likelihood: NoisyLikelihood, patch: Patch, sign: int) -> Generator[None, None, End]:
    """A lone parameter's end, by the filter's own heights. They serve where no surface fits, as at a step."""
    posterior, centre = likelihood.posterior, patch.centre
    top, ends = (yield from likelihood.height(centre)), []
    for level in top - DROP + 2 * HEIGHT_ERROR * np.array([-1, 1]):
        inside, bound = centre, posterior.upper if sign > 0 else posterior.lower
        for doubling in range(HALVINGS):
            outside = inside + sign * np.minimum(2**doubling * abs(patch.axes[0]), abs(bound - inside) / 2)
            if (yield from likelihood.height(outside)) < level:
                break
            inside = outside
        else:
            return End(np.nan, centre[None], False)
        for _ in range(HALVINGS):
            middle = (inside + outside) / 2
            is_within = (yield from likelihood.height(middle)) >= level
            inside, outside = (middle, outside) if is_within else (inside, middle)
        ends.append(inside)
    return End(float(np.mean(ends)), np.array(ends), False, error=float(np.ptp(ends)) / 4)


def filtered_end(region: Region, quantity: Quantity, sign: int) -> float:
    """The same after a run, with a stream of its own. NaN if it is not found, or is vague."""
    assert region.filtered
    posterior, (particles, top), rng = region.posterior, region.filtered, np.random.default_rng(0)

    def logs(sets: Floats) -> Generator[None, None, Floats]:
        values, is_allowed = np.full(len(sets), np.nan), posterior.log_prior(sets) > -np.inf
        seeds = rng.integers(_SEEDS, size=is_allowed.sum()).astype(float)
        yield
        found = posterior.estimate_likelihood(sets[is_allowed], seeds, particles)
        values[is_allowed] = np.where(found < np.inf, found, -np.inf)
        return values

    lengths = np.where(region.errors > 0, region.errors, np.ptp(region.ends, axis=1) / Z)
    axes = lengths[:, None] * root_of(region.directions @ region.directions.T, lengths.size)
    if not np.isfinite(axes).all():
        return np.nan
    patch = Patch(region.theta, axes, np.full(lengths.size, np.nan))
    work = walk_to_end(NoisyLikelihood(posterior, rng, logs), patch, top, quantity, sign)
    while True:
        check_cancellation()
        try:
            next(work)
        except StopIteration as ended:
            end, estimate = ended.value, float(quantity(region.theta[None])[0])
            return np.nan if is_vague(end.value, end.error, estimate) else float(end.value)
