"""Profile likelihoods: the best fit with one parameter held at each of several values."""

from collections.abc import Generator
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby

import numpy as np

from engine.analysis.optimum.change_point_scan import MOST_SCANS, scan
from engine.analysis.optimum.confidence_region import Z
from engine.analysis.optimum.curvature import Spectrum
from engine.analysis.optimum.edges import within_edges
from engine.analysis.optimum.family_limits import limits_at
from engine.analysis.outcomes import Iterate
from engine.arrays import Floats
from engine.methods.optimise.curvatures import Curvature, Hessian
from engine.methods.optimise.fallbacks import WithFallbacks
from engine.methods.optimise.local_search import LocalOptimiser, LocalSearch
from engine.methods.optimise.objective import BoundedObjective
from engine.methods.optimise.settings import refuse_walks
from engine.methods.optimise.simplex import Simplex
from engine.methods.optimise.trust_region import TrustRegion
from engine.methods.pausing import run_to_end
from engine.posterior.protocol import Posterior

CUT = Z**2 / 2
"""The interval holds the values whose profile is within this of the peak."""
DEPTH = 2.6
STRIDE = 0.35
"""How far each side of a curve is followed, and the step that is aimed at, on the scale of sqrt(2 drop)."""
LONG_STRIDE = 1.1
"""Where only the interval is wanted."""
MOST_POINTS = 100
"""On one side."""
STEEPEST, STEEPEST_STRIDES = 2.0, 3
"""A step that falls further than this on that scale, or than so many strides, is taken again shorter."""
FLAT, LEVELLED, NEAR_TOP = 1e-3, 0.05, 0.1
"""Changes that count as none: in a step, which then grows faster; in a curve; and on the way to a bound."""
HIGHER = 1e-3
"""A profile that passes this far above the optimum has found a better one."""
FRESH_STARTS = 3
"""How often a curve may begin again from such a point."""
USUAL_ITERATIONS, MOST_ITERATIONS, TOLERANCE = 8, 500, 1e-4
"""Of each fit, which starts near its optimum: before it falls back, in all, and in standard errors."""
CROSSING_STEPS, CROSSING_ERROR, COSTLY_CROSSING_ERROR = 20, 1e-6, 1e-3
"""How closely an end of the interval is found, on the scale of sqrt(2 drop)."""
CLIFF, OVERFLOW = 1e-7, 1e-100
"""A step that has shrunk to this share has met a cliff; so small a gap to a family's limit, an overflow."""
ENDLESS, LONGEST_FIRST_STEP = 1e9, 1e3
"""A side still open so many first steps away has no end. A first step is at most so many times the value."""

Work = Generator[None, None, Iterate]


@dataclass(frozen=True)
class Profile:
    name: str
    values: Floats
    log_densities: Floats
    """The highest log-likelihood at each of the parameter's `values`, which rise."""
    estimate: float
    peak: float
    lower: float
    upper: float
    """The 95% interval. An end that the data leave open is the parameter's bound, which may be infinite."""
    highest: Floats
    """The best parameter set that was met."""
    rivals: Floats
    """For a change point, the other sets within its interval. Other parameters' profiles may pass by them."""


def profile(posterior: Posterior, theta: Floats, index: int, with_prior: bool = False) -> Profile:
    """One parameter's profile, from `theta`, which is the optimum or any point near it."""
    return run_to_end(profiling(posterior, theta, index, with_prior))


def profiling(
    posterior: Posterior, theta: Floats, index: int, with_prior: bool = False
) -> Generator[None, None, Profile]:
    refuse_walks(posterior, with_prior)
    objective = BoundedObjective(posterior, with_prior)
    for _ in range(FRESH_STARTS):
        optimum, rivals = (yield from maximised(objective, theta)), np.empty((0, theta.size))
        for other in [point for point in posterior.shape.roughness.change_points if point != index][
            :MOST_SCANS
        ]:
            points = yield from _scanned(objective, optimum, other)
            rivals = np.vstack([rivals, _plausible(optimum, points)])
        found = yield from profiling_from(objective, optimum, index, rivals, is_curve=True)
        if found.log_densities.max() < found.peak + HIGHER:
            break
        theta = found.highest
    limits = limits_at(posterior, objective.value, optimum.theta, optimum.value)
    if not (any(limit.parameters[index] for limit in limits) and abs(found.estimate) > 1):
        return found
    # The curve is shown until it has levelled out, and not for the many powers of ten beyond.
    shown = (found.peak - found.log_densities > LEVELLED) | (np.isinf(found.lower) and np.isinf(found.upper))
    endless = float(np.sign(found.estimate) * np.inf)
    values, log_densities = found.values[shown], found.log_densities[shown]
    return replace(found, estimate=endless, values=values, log_densities=log_densities)


def profiling_from(
    objective: BoundedObjective, optimum: Iterate, index: int, rivals: Floats, is_curve: bool = False
) -> Generator[None, None, Profile]:
    """The profile about `optimum`. Unless for a curve, it has only the points that the interval needs."""
    posterior = objective.posterior
    is_scanned = index in objective.shape.roughness.change_points
    objective.rivals = rivals
    try:
        if is_scanned:
            points = yield from _scanned(objective, optimum, index)
            lower = yield from _outermost(objective, optimum, index, points[::-1], posterior.lower[index])
            upper = yield from _outermost(objective, optimum, index, points, objective.posterior.upper[index])
            points = [point for point in points if np.isfinite(point.value)]
        else:
            stride, depth = (STRIDE, DEPTH) if is_curve else (LONG_STRIDE, Z)
            step = stride * _standard_error(objective, optimum.theta, index)
            below, lower = yield from _side(objective, optimum, index, -step, stride, depth)
            above, upper = yield from _side(objective, optimum, index, step, stride, depth)
            points = [*below[::-1], optimum, *above]
    finally:
        objective.release(index)
        objective.rivals = rivals[:0]
    return Profile(
        name=objective.posterior.names[index],
        values=np.array([point.theta[index] for point in points]),
        log_densities=np.array([point.value for point in points]),
        estimate=float(optimum.theta[index]),
        peak=optimum.value,
        lower=lower,
        upper=upper,
        highest=max(points, key=lambda point: point.value).theta,
        rivals=_plausible(optimum, points) if is_scanned else rivals[:0],
    )


def _plausible(optimum: Iterate, points: list[Iterate]) -> Floats:
    return np.array([point.theta for point in (optimum, *points) if _depth(optimum, point) <= Z])


def held_fit(objective: BoundedObjective, index: int, value: float, near: Iterate, optimum: Iterate) -> Work:
    """A `HeldFit`, for scans."""
    try:
        return (yield from _held_at(objective, index, value, [near], optimum))
    finally:
        objective.release(index)


def _scanned(
    objective: BoundedObjective, optimum: Iterate, index: int
) -> Generator[None, None, list[Iterate]]:
    points = yield from scan(objective.posterior, partial(held_fit, objective), optimum, index)
    return _without_swaps(objective.posterior, optimum, index, points)


def _without_swaps(
    posterior: Posterior, optimum: Iterate, index: int, points: list[Iterate]
) -> list[Iterate]:
    """Leaves out any separate stretch of the interval where two change points have only changed places."""
    kept: list[Iterate] = []
    others = [other for other in posterior.shape.roughness.change_points if other != index]
    for is_inside, group in groupby(points, lambda point: _depth(optimum, point) <= Z):
        stretch = list(group)
        best, theta = max(stretch, key=lambda point: point.value).theta, optimum.theta
        swapped = [
            abs(best[other] - theta[index]) + abs(best[index] - theta[other])
            < abs(theta[index] - theta[other]) / 2
            for other in others
        ]
        if not (is_inside and any(swapped)) or any(point is optimum for point in stretch):
            kept += stretch
    return kept


def _outermost(
    objective: BoundedObjective, optimum: Iterate, index: int, points: list[Iterate], bound: float
) -> Generator[None, None, float]:
    """Where a scan crosses the cut for the last time."""
    last = max(at for at, point in enumerate(points) if _depth(optimum, point) <= Z)
    inside = points[last]
    if last + 1 < len(points):
        outside = points[last + 1]
    elif (
        not np.isfinite(bound)
        or _depth(optimum, outside := (yield from _held_at(objective, index, bound, [inside]))) <= Z
    ):
        return float(bound)
    roughness = objective.shape.roughness
    if not roughness.jumps[index] and np.isfinite(outside.value):
        return (yield from _crossing(objective, optimum, index, inside, outside))
    peak = optimum.theta[index]
    while abs(outside.theta[index] - inside.theta[index]) > TOLERANCE * abs(outside.theta[index] - peak):
        middle = (outside.theta[index] + inside.theta[index]) / 2
        if middle in (outside.theta[index], inside.theta[index]):
            break
        point = yield from _held_at(objective, index, middle, [inside])
        inside, outside = (point, outside) if _depth(optimum, point) <= Z else (inside, point)
    low, high = sorted((inside.theta[index], outside.theta[index]))
    breaks = roughness.breaks.get(index, np.empty(0))
    return float(np.append(breaks[(low <= breaks) & (breaks <= high)], inside.theta[index])[0])


def _standard_error(objective: BoundedObjective, theta: Floats, index: int) -> float:
    matrix = objective.expected(theta) if objective.traits.is_costly else objective.observed(theta)
    spectrum = Spectrum.of(np.nan_to_num(matrix, posinf=0.0, neginf=0.0))
    error = np.hypot.reduce(spectrum.root[index])
    size = abs(theta[index])
    return float(min(error, max(size, 1 / spectrum.scale[index]), LONGEST_FIRST_STEP * (1 + size)))


def _side(
    objective: BoundedObjective, optimum: Iterate, index: int, step: float, stride: float, deepest: float
) -> Generator[None, None, tuple[list[Iterate], float]]:
    """The profile on one side of the peak, and where it crosses the cut."""
    bound = float((objective.posterior.upper if step > 0 else objective.posterior.lower)[index])
    trail, end, may_reach_bound, first = [optimum], None, True, abs(step)
    for _ in range(MOST_POINTS):
        last = trail[-1]
        here = last.theta[index]
        travelled = abs(here - optimum.theta[index])
        if here == bound or _depth(optimum, last) > deepest or travelled > ENDLESS * first:
            break
        if abs(step) < CLIFF * min(max(travelled, first), abs(here - bound)):
            # Steps that have shrunk to nothing have met a cliff, where the interval ends, or an overflow.
            gaps = objective.shape.gaps_to_limits(last.theta[None]).values()
            is_overflow = any(0 < gap.min() < OVERFLOW for gap in gaps)
            return trail[1:], end if end is not None else bound if is_overflow else float(here)
        value = min(here + step, bound) if step > 0 else max(here + step, bound)
        if value == bound and not may_reach_bound:
            # From a limit such as a size of 1e15, many powers of ten must be crossed.
            value = bound + (here - bound) * (LEVELLED if _depth(optimum, last) < NEAR_TOP else 0.5)
        point = yield from _held_at(objective, index, value, trail[-2:])
        change = abs(_depth(optimum, point) - _depth(optimum, last))
        if change > min(STEEPEST_STRIDES * stride, STEEPEST):
            may_reach_bound &= value != bound
            step = (value - here) / (2 if np.isfinite(change) or value == bound else 4)
            continue
        if end is None and _depth(optimum, point) > Z:
            end = yield from _crossing(objective, optimum, index, last, point)
        trail.append(point)
        step = (value - here) * (4.0 if change < FLAT else min(stride / change, 2.0))
    return trail[1:], bound if end is None else end


def _crossing(
    objective: BoundedObjective, optimum: Iterate, index: int, inside: Iterate, outside: Iterate
) -> Generator[None, None, float]:
    """Where the profile crosses the cut, by the Illinois rule on a scale where it is nearly straight."""
    older, newer = inside, outside
    miss = _depth(optimum, older) - Z
    for _ in range(CROSSING_STEPS):
        latest = _depth(optimum, newer) - Z
        share = latest / (latest - miss)
        value = float(newer.theta[index] + share * (older.theta[index] - newer.theta[index]))
        point = yield from _held_at(objective, index, value, [older, newer])
        allowed = COSTLY_CROSSING_ERROR if objective.traits.is_costly else CROSSING_ERROR
        if not allowed < abs(_depth(optimum, point) - Z) < np.inf:
            break
        older, miss = (newer, latest) if (_depth(optimum, point) - Z) * latest < 0 else (older, miss / 2)
        newer = point
    return value


def _depth(optimum: Iterate, point: Iterate) -> float:
    return float(np.sqrt(2 * max(optimum.value - point.value, 0.0)))


def _held_at(
    objective: BoundedObjective, index: int, value: float, near: list[Iterate], *others: Iterate
) -> Work:
    """The best fit with one parameter held, started from `others` or the `near` points, extrapolated."""
    objective.hold(index, value)
    first, last, transform = near[0].theta, near[-1].theta, objective.posterior.transform
    starts = [last, *(other.theta for other in others)]
    with np.errstate(all="ignore"):
        if first[index] != last[index]:
            starts.append(last + (last - first) * (value - last[index]) / (last[index] - first[index]))
            a, b, c = transform.unconstrain(np.array([first, last, objective.clip(last)]))
            starts.append(transform.constrain(b + (b - a) * (c - b)[index] / (b - a)[index]))
        start = max(objective.clip(np.where(np.isfinite(starts), starts, last)), key=objective.value)
        if not objective.value(start) > -np.inf:
            start = within_edges(objective.posterior, start, objective.lower < objective.upper)
    best = yield from maximised(objective, objective.clip(start))
    if len(rivals := objective.clip(objective.rivals)):
        values = objective.values(rivals)
        if values.max() > best.value - 1:  # It has yet to adjust to the value that is held.
            rival = yield from maximised(objective, rivals[values.argmax()])
            best = rival if rival.value > best.value else best
    return best


def maximised(objective: BoundedObjective, theta: Floats) -> Work:
    """The top of the hill that `theta` is on."""
    curvature = Curvature() if objective.traits.is_costly else Hessian()
    newton = partial(TrustRegion, curvature=curvature, tolerance=TOLERANCE)
    search = yield from _run_from(WithFallbacks(objective, newton, USUAL_ITERATIONS, TOLERANCE), theta)
    if not search.converged and np.isfinite(search.last.value):
        search = yield from _run_from(Simplex(objective), search.last.theta)
    return search.last if np.isfinite(search.last.value) else replace(search.last, value=-np.inf)


def _run_from(optimiser: LocalOptimiser, theta: Floats) -> Generator[None, None, LocalSearch]:
    with np.errstate(all="ignore"):
        search = optimiser.begin(theta)
    while search.stop is None and len(search.path) <= MOST_ITERATIONS:
        yield
        with np.errstate(all="ignore"):
            search = optimiser.step(search)
    return search
