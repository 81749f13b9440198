"""Profile likelihoods: the best fit with one parameter held at each of several values."""

from collections.abc import Generator
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby, pairwise

import numpy as np

from engine.analysis.optimum.confidence_region import Z
from engine.analysis.optimum.curvature import Spectrum
from engine.analysis.optimum.edges import within_edges
from engine.analysis.optimum.family_limits import limits_at
from engine.analysis.outcomes import Iterate
from engine.arrays import Floats
from engine.methods.optimise.fallbacks import Detouring
from engine.methods.optimise.objective import Landscape
from engine.methods.optimise.simplex import Simplex
from engine.methods.optimise.trust_region import Climb, Climber, Rules, Stepper
from engine.methods.pausing import finish
from engine.posterior.protocol import Posterior

CUT = Z**2 / 2
"""The interval holds the values whose profile is within this of the peak."""
DEPTH = 2.6
STRIDE = 0.35
"""How far each side of a curve is followed, and the step that is aimed at, on the scale of sqrt(2 drop)."""
LONG_STRIDE = 1.1
"""Where only the interval is wanted."""
MOST_POINTS = 100
LEVELLED = 0.05
USUAL_ITERATIONS = 8
"""A climb that needs more takes a detour."""
MOST_ITERATIONS = 500
TOLERANCE = 1e-4
FIRST_PLACES, MOST_PLACES, SCAN_EFFORT = 24, 300, 3e6
"""A scan tries so many places evenly, then more between the highest, as far as the model's cost allows."""
ENDLESS = 1e9
"""A side that is still open so many first steps away has no end that the arithmetic could find."""
MOST_SCANS = 6
WORTH_SCANNING = 8.0
"""Between two places that are both this far below the best, no more are tried."""

Work = Generator[None, None, Iterate]


@dataclass(frozen=True)
class Profile:
    name: str
    values: Floats
    heights: Floats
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
    """`theta` is the optimum, or any point near it."""
    return finish(profiling(posterior, theta, index, with_prior))


def profiling(
    posterior: Posterior, theta: Floats, index: int, with_prior: bool = False
) -> Generator[None, None, Profile]:
    land = Landscape(posterior, with_prior)
    for _ in range(3):
        top, rivals = (yield from maximised(land, theta)), np.empty((0, theta.size))
        for other in [point for point in posterior.shape.roughness.change_points if point != index][
            :MOST_SCANS
        ]:
            points = _without_swaps(posterior, top, other, (yield from scanning(land, top, other)))
            rivals = np.vstack([rivals, _plausible(top, points)])
        found = yield from profiling_from(land, top, index, rivals, is_curve=True)
        if found.heights.max() < found.peak + 1e-3:
            break
        theta = found.highest
    limits = limits_at(posterior, land.value, top.theta, top.value)
    if not (any(limit.parameters[index] for limit in limits) and abs(found.estimate) > 1):
        return found
    # The curve is shown until it has levelled out, and not for the many powers of ten beyond.
    shown = (found.peak - found.heights > LEVELLED) | (np.isinf(found.lower) and np.isinf(found.upper))
    endless = float(np.sign(found.estimate) * np.inf)
    return replace(found, estimate=endless, values=found.values[shown], heights=found.heights[shown])


def profiling_from(
    land: Landscape, top: Iterate, index: int, rivals: Floats, is_curve: bool = False
) -> Generator[None, None, Profile]:
    """About the optimum `top`. Unless it is for a curve, it has only the points that the interval needs."""
    is_scanned = index in land.posterior.shape.roughness.change_points
    land.rivals = rivals
    try:
        if is_scanned:
            points = yield from scanning(land, top, index)
            points = _without_swaps(land.posterior, top, index, points)
            lower = yield from _outermost(land, top, index, points[::-1], land.posterior.lower[index])
            upper = yield from _outermost(land, top, index, points, land.posterior.upper[index])
            points = [point for point in points if np.isfinite(point.value)]
        else:
            stride, depth = (STRIDE, DEPTH) if is_curve else (LONG_STRIDE, Z)
            step = stride * _standard_error(land, top.theta, index)
            below, lower = yield from _side(land, top, index, -step, stride, depth)
            above, upper = yield from _side(land, top, index, step, stride, depth)
            points = [*below[::-1], top, *above]
    finally:
        land.release(index)
        land.rivals = rivals[:0]
    return Profile(
        name=land.posterior.names[index],
        values=np.array([point.theta[index] for point in points]),
        heights=np.array([point.value for point in points]),
        estimate=float(top.theta[index]),
        peak=top.value,
        lower=lower,
        upper=upper,
        highest=max(points, key=lambda point: point.value).theta,
        rivals=_plausible(top, points) if is_scanned else rivals[:0],
    )


def _plausible(top: Iterate, points: list[Iterate]) -> Floats:
    return np.array([point.theta for point in (top, *points) if _depth(top, point) <= Z])


def scanning(land: Landscape, top: Iterate, index: int) -> Generator[None, None, list[Iterate]]:
    """The profile of a change point or a knot over its whole range, in order, since it has many peaks."""
    places = np.union1d(land.posterior.shape.places(index, top.theta), top.theta[index])
    most = int(np.clip(SCAN_EFFORT / land.posterior.traits.effort, 2 * FIRST_PLACES, MOST_PLACES))
    points = {int(np.searchsorted(places, top.theta[index])): top}
    waiting = np.unique(np.linspace(0, places.size - 1, FIRST_PLACES).astype(int)).tolist()
    try:
        while waiting and len(points) < most:
            if (at := waiting.pop()) not in points:
                near = points[min(points, key=lambda known: abs(known - at))]
                points[at] = yield from _held_at(land, index, places[at], [near], top)
            if not waiting:
                gaps = [
                    (max(points[a].value, points[b].value), (a + b) // 2)
                    for a, b in pairwise(sorted(points))
                    if b - a > 1
                ]
                least = max(point.value for point in points.values()) - WORTH_SCANNING
                waiting = [middle for height, middle in sorted(gaps)[-1:] if height > least]
    finally:
        land.release(index)
    return [points[at] for at in sorted(points)]


def _without_swaps(posterior: Posterior, top: Iterate, index: int, points: list[Iterate]) -> list[Iterate]:
    """Leaves out any separate stretch of the interval where two change points have only changed places."""
    kept: list[Iterate] = []
    others = [other for other in posterior.shape.roughness.change_points if other != index]
    for is_inside, group in groupby(points, lambda point: _depth(top, point) <= Z):
        stretch = list(group)
        best, theta = max(stretch, key=lambda point: point.value).theta, top.theta
        swapped = [
            abs(best[other] - theta[index]) + abs(best[index] - theta[other])
            < abs(theta[index] - theta[other]) / 2
            for other in others
        ]
        if not (is_inside and any(swapped)) or any(point is top for point in stretch):
            kept += stretch
    return kept


def _outermost(
    land: Landscape, top: Iterate, index: int, points: list[Iterate], bound: float
) -> Generator[None, None, float]:
    """Where a scan crosses the cut for the last time."""
    last = max(at for at, point in enumerate(points) if _depth(top, point) <= Z)
    inside = points[last]
    if last + 1 < len(points):
        outside = points[last + 1]
    elif (
        not np.isfinite(bound)
        or _depth(top, outside := (yield from _held_at(land, index, bound, [inside]))) <= Z
    ):
        return float(bound)
    roughness = land.posterior.shape.roughness
    if not roughness.jumps[index] and np.isfinite(outside.value):
        return (yield from _crossing(land, top, index, inside, outside))
    while abs(outside.theta[index] - inside.theta[index]) > 1e-4 * abs(
        outside.theta[index] - top.theta[index]
    ):
        middle = (outside.theta[index] + inside.theta[index]) / 2
        if middle in (outside.theta[index], inside.theta[index]):
            break
        point = yield from _held_at(land, index, middle, [inside])
        inside, outside = (point, outside) if _depth(top, point) <= Z else (inside, point)
    low, high = sorted((inside.theta[index], outside.theta[index]))
    breaks = roughness.breaks.get(index, np.empty(0))
    return float(np.append(breaks[(low <= breaks) & (breaks <= high)], inside.theta[index])[0])


def _standard_error(land: Landscape, theta: Floats, index: int) -> float:
    matrix = land.expected(theta) if land.posterior.traits.is_costly else land.observed(theta)
    spectrum = Spectrum.of(np.nan_to_num(matrix, posinf=0.0, neginf=0.0))
    error = np.hypot.reduce(spectrum.root[index])
    return float(min(error, max(abs(theta[index]), 1 / spectrum.scale[index]), 1e3 * (1 + abs(theta[index]))))


def _side(
    land: Landscape, top: Iterate, index: int, step: float, stride: float, deepest: float
) -> Generator[None, None, tuple[list[Iterate], float]]:
    """The profile on one side of the peak, and where it crosses the cut."""
    bound = float((land.posterior.upper if step > 0 else land.posterior.lower)[index])
    trail, end, may_reach_bound, first = [top], None, True, abs(step)
    for _ in range(MOST_POINTS):
        last = trail[-1]
        here = last.theta[index]
        travelled = abs(here - top.theta[index])
        if here == bound or _depth(top, last) > deepest or travelled > ENDLESS * first:
            break
        if abs(step) < 1e-7 * min(max(travelled, first), abs(here - bound)):
            # Steps that have shrunk to nothing have met a cliff, where the interval ends, or an overflow.
            gaps = land.posterior.shape.gaps_to_limits(last.theta[None]).values()
            is_overflow = any(0 < gap.min() < 1e-100 for gap in gaps)
            return trail[1:], end if end is not None else bound if is_overflow else float(here)
        value = min(here + step, bound) if step > 0 else max(here + step, bound)
        if value == bound and not may_reach_bound:
            # From a limit such as a size of 1e15, many powers of ten must be crossed.
            value = bound + (here - bound) * (0.05 if _depth(top, last) < 0.1 else 0.5)
        point = yield from _held_at(land, index, value, trail[-2:])
        change = abs(_depth(top, point) - _depth(top, last))
        if change > min(3 * stride, 2.0):
            may_reach_bound &= value != bound
            step = (value - here) / (2 if np.isfinite(change) or value == bound else 4)
            continue
        if end is None and _depth(top, point) > Z:
            end = yield from _crossing(land, top, index, last, point)
        trail.append(point)
        step = (value - here) * min(stride / max(change, 1e-9), 4.0 if change < 1e-3 else 2.0)
    return trail[1:], bound if end is None else end


def _crossing(
    land: Landscape, top: Iterate, index: int, inside: Iterate, outside: Iterate
) -> Generator[None, None, float]:
    """False position in its Illinois form, on a scale where the profile is nearly straight."""
    older, newer = inside, outside
    miss = _depth(top, older) - Z
    for _ in range(20):
        latest = _depth(top, newer) - Z
        value = float(
            newer.theta[index] + latest / (latest - miss) * (older.theta[index] - newer.theta[index])
        )
        point = yield from _held_at(land, index, value, [older, newer])
        if not (1e-3 if land.posterior.traits.is_costly else 1e-6) < abs(_depth(top, point) - Z) < np.inf:
            break
        older, miss = (newer, latest) if (_depth(top, point) - Z) * latest < 0 else (older, miss / 2)
        newer = point
    return value


def _depth(top: Iterate, point: Iterate) -> float:
    return float(np.sqrt(2 * max(top.value - point.value, 0.0)))


def _held_at(land: Landscape, index: int, value: float, near: list[Iterate], *others: Iterate) -> Work:
    """Starts from the best of: the last `near` point, the lines through them on two scales, and `others`."""
    land.hold(index, value)
    first, last, transform = near[0].theta, near[-1].theta, land.posterior.transform
    starts = [last, *(other.theta for other in others)]
    with np.errstate(all="ignore"):
        if first[index] != last[index]:
            starts.append(last + (last - first) * (value - last[index]) / (last[index] - first[index]))
            a, b, c = transform.unconstrain(np.array([first, last, np.clip(last, land.lower, land.upper)]))
            starts.append(transform.constrain(b + (b - a) * (c - b)[index] / (b - a)[index]))
        start = max(
            np.clip(np.where(np.isfinite(starts), starts, last), land.lower, land.upper), key=land.value
        )
        if not land.value(start) > -np.inf:
            start = within_edges(land.posterior, start, land.lower < land.upper)
    best = yield from maximised(land, np.clip(start, land.lower, land.upper))
    if len(rivals := np.clip(land.rivals, land.lower, land.upper)):
        values = land.values(rivals)
        if values.max() > best.value - 1:  # It has yet to adjust to the value that is held.
            best = max(best, (yield from maximised(land, rivals[values.argmax()])), key=lambda at: at.value)
    return best


def maximised(land: Landscape, theta: Floats) -> Work:
    """The top of the hill that `theta` is on, to a ten-thousandth of a standard error."""
    rules = Rules("expected" if land.posterior.traits.is_costly else "observed", tolerance=TOLERANCE)
    climb = yield from _climbed(
        Detouring(land, partial(Climber, rules=rules), USUAL_ITERATIONS, TOLERANCE), theta
    )
    if not climb.converged and np.isfinite(climb.top.value):
        climb = yield from _climbed(Simplex(land), climb.top.theta)
    return climb.top if np.isfinite(climb.top.value) else replace(climb.top, value=-np.inf)


def _climbed(stepper: Stepper, theta: Floats) -> Generator[None, None, Climb]:
    with np.errstate(all="ignore"):
        climb = stepper.begin(theta)
    while climb.stop is None and len(climb.path) <= MOST_ITERATIONS:
        yield
        with np.errstate(all="ignore"):
            climb = stepper.step(climb)
    return climb
