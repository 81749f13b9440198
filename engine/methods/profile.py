"""Profile likelihoods: the best fit with one parameter held at each of several values."""

from collections.abc import Generator
from dataclasses import dataclass, replace

import numpy as np

from engine.analysis.curvature import Spectrum
from engine.analysis.optimum import Z
from engine.analysis.outcomes import Iterate
from engine.arrays import Floats
from engine.methods.climb import Climb, Climber, Rules
from engine.methods.landscape import Landscape
from engine.methods.logged import Logged
from engine.methods.multistart import Stepper
from engine.methods.nelder_mead import Simplex
from engine.methods.quietly import finish
from engine.model.model import Model

CUT = Z**2 / 2
"""The interval holds the values whose profile is within this of the peak."""
DEPTH = 2.6
STRIDE = 0.35
"""How far each side is followed, and the step that is aimed at, on the scale of sqrt(2 drop)."""
MOST_POINTS = 40
USUAL_ITERATIONS = 10
"""A climb that needs more goes on with the logs of the parameters."""
MOST_ITERATIONS = 500
RULES = Rules(tolerance=1e-4)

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


def profile(model: Model, theta: Floats, index: int, posterior: bool = False) -> Profile:
    """`theta` is the optimum, or any point near it."""
    return finish(profiling(model, theta, index, posterior))


def profiling(
    model: Model, theta: Floats, index: int, posterior: bool = False
) -> Generator[None, None, Profile]:
    for _ in range(3):
        land = Landscape(model, posterior)
        top = yield from _maximised(land, theta)
        stride = STRIDE * _standard_error(land, top.theta, index)
        below, lower = yield from _side(land, top, index, -stride)
        above, upper = yield from _side(land, top, index, stride)
        points = sorted([*below, top, *above], key=lambda point: point.theta[index])
        highest = max(points, key=lambda point: point.value)
        if highest.value < top.value + 1e-3:
            break
        theta = highest.theta
    return Profile(
        name=model.names[index],
        values=np.array([point.theta[index] for point in points]),
        heights=np.array([point.value for point in points]),
        estimate=float(top.theta[index]),
        peak=top.value,
        lower=lower,
        upper=upper,
    )


def _standard_error(land: Landscape, theta: Floats, index: int) -> float:
    spectrum = Spectrum.of(np.nan_to_num(land.observed(theta), posinf=0.0, neginf=0.0))
    error = np.hypot.reduce(spectrum.vectors[index] / np.sqrt(spectrum.sizes)) / spectrum.scale[index]
    return float(min(error, max(abs(theta[index]), 1 / spectrum.scale[index]), 1e3 * (1 + abs(theta[index]))))


def _side(
    land: Landscape, top: Iterate, index: int, step: float
) -> Generator[None, None, tuple[list[Iterate], float]]:
    """The profile on one side of the peak, and where it crosses the cut."""
    bound = float((land.model.upper if step > 0 else land.model.lower)[index])
    trail, end = [top], None
    for _ in range(MOST_POINTS):
        last = trail[-1]
        here = last.theta[index]
        if here == bound or _depth(top, last) > DEPTH:
            break
        value = min(here + step, bound) if step > 0 else max(here + step, bound)
        point = yield from _held_at(land, index, value, trail[-2:])
        change = abs(_depth(top, point) - _depth(top, last))
        if change > 3 * STRIDE:
            step = (value - here) / 2
            continue
        if end is None and _depth(top, point) > Z:
            end = yield from _crossing(land, top, index, last, point)
        trail.append(point)
        step = (value - here) * min(STRIDE / max(change, 1e-9), 2.0)
    # Steps that have shrunk to nothing have met a cliff, where the interval ends.
    at_cliff = abs(step) < 1e-4 * abs(trail[-1].theta[index] - top.theta[index])
    return trail[1:], end if end is not None else float(trail[-1].theta[index]) if at_cliff else bound


def _crossing(
    land: Landscape, top: Iterate, index: int, inside: Iterate, outside: Iterate
) -> Generator[None, None, float]:
    """False position, on a scale where the profile is nearly straight."""
    for _ in range(20):
        share = (Z - _depth(top, inside)) / (_depth(top, outside) - _depth(top, inside))
        value = float(inside.theta[index] + share * (outside.theta[index] - inside.theta[index]))
        point = yield from _held_at(land, index, value, [outside, inside])
        if not 1e-7 < abs(_depth(top, point) - Z) < np.inf:
            break
        inside, outside = (point, outside) if _depth(top, point) < Z else (inside, point)
    return value


def _depth(top: Iterate, point: Iterate) -> float:
    return float(np.sqrt(2 * max(top.value - point.value, 0.0)))


def _held_at(land: Landscape, index: int, value: float, near: list[Iterate]) -> Work:
    """Starts from the last of the `near` points, or from the line through them if that is higher."""
    land.hold(index, value)
    first, last = near[0].theta, near[-1].theta
    starts = [last]
    if first[index] != last[index]:
        starts.append(last + (last - first) * (value - last[index]) / (last[index] - first[index]))
    return (yield from _maximised(land, max(np.clip(starts, land.lower, land.upper), key=land.value)))


def _maximised(land: Landscape, theta: Floats) -> Work:
    climb = yield from _climbed(Climber(land, RULES), theta, USUAL_ITERATIONS)
    if climb.stop is None:
        logged = Logged(land, climb.top.theta)
        climb = yield from _climbed(Climber(logged, RULES), logged.point_of(climb.top.theta))
        climb = replace(climb, path=(Iterate(theta=logged.theta_of(climb.top.theta), value=climb.top.value),))
    if not climb.converged and np.isfinite(climb.top.value):
        climb = yield from _climbed(Simplex(land), climb.top.theta)
    return climb.top if np.isfinite(climb.top.value) else replace(climb.top, value=-np.inf)


def _climbed(stepper: Stepper, theta: Floats, most: int = MOST_ITERATIONS) -> Generator[None, None, Climb]:
    with np.errstate(all="ignore"):
        climb = stepper.begin(theta)
    while climb.stop is None and len(climb.path) <= most:
        yield
        with np.errstate(all="ignore"):
            climb = stepper.step(climb)
    return climb
