"""Choosing among the places where an optimiser's starts ended, and saying what the others mean."""

from collections.abc import Iterable

import numpy as np

from engine.analysis.optimum.curvature import rounding_noise, scale_of
from engine.analysis.optimum.measured_curvature import noise_in
from engine.analysis.outcomes import Iterate
from engine.analysis.verdict.findings import Action, Finding, Grade, NextStep
from engine.arrays import Floats
from engine.methods.optimise.messages import Optimising, Stop
from engine.methods.optimise.objective import Landscape
from engine.methods.optimise.trust_region import Climb

LIGHTLY_SEARCHED = 1e5
"""The effort above which other starts are few."""
PLAUSIBLE_DROP = 1.92
"""Half the 95% point of chi-squared with one degree of freedom."""


def same_optimum(known: Climb, point: Iterate) -> bool:
    """Whether `point` is just below a known optimum, and a small part of a standard error from it."""
    offset = point.theta - known.top.theta
    if not -1e-6 < known.top.value - point.value < 0.01:
        return False
    if known.observed is None:
        return bool((np.abs(offset) <= 1e-3 * np.abs(known.top.theta) + 1e-6).all())
    return bool(abs(offset @ known.observed @ offset) < 0.03)


def best_of(land: Landscape, climbs: tuple[Climb, ...], stays: bool) -> Climb:
    """The climb to report."""
    first, peaks = climbs[0], _peaks(climbs)
    if stays or all(peak is first for peak in peaks):
        return first
    summit, tie = peaks[0].top, _tie(land, peaks[0].top)
    if not summit.value > first.top.value + (tie if first.converged else -tie):
        return first
    # Equal optima are usually one answer with its labels swapped. The start tells which labels were meant.
    equal = [climb for climb in peaks if climb.top.value > summit.value - tie]
    return min(equal, key=lambda climb: _unlikeness(climb.top.theta, first.path[0].theta))


def rivals_of(
    land: Landscape, climbs: tuple[Climb, ...], best: Climb, profiled: Floats | None, method: str
) -> tuple[tuple[Iterate, ...], list[Finding]]:
    """The other distinct optima from the highest down, and what to say of them."""
    first, peaks = climbs[0], _peaks(climbs)
    rivals = [
        climb for climb in climbs[1:] if climb.stop is not Stop.FOUND_BEFORE and np.isfinite(climb.top.value)
    ]
    if not rivals:
        return (), []
    tie = _tie(land, (peaks[0] if peaks else first).top)
    findings = []
    if best is not first:
        findings.append(Finding(Optimising.BETTER_START(first=first.top.value, best=best.top.value)))
    others: list[Climb] = []
    for peak in peaks:
        if peak is not best and all(_apart(land, peak.top, known.top, tie) for known in (best, *others)):
            others.append(peak)
    if best.converged:
        highest = max((first, *rivals), key=lambda climb: climb.top.value)
        # A change point has a peak between each two rows, and its scan has weighed them all.
        points = land.posterior.shape.roughness.change_points
        apart = [other for other in others if not _is_covered(land, best.top, other.top, profiled, tie)]
        findings += _rival_findings(land.posterior.names, best.top, apart, highest, tie, method)
        reached = sum(abs(climb.top.value - best.top.value) < 0.02 + tie for climb in climbs)
        by_luck = (best is not first or land.posterior.traits.effort > LIGHTLY_SEARCHED) and len(points) != 1
        if len(apart) > 1 and reached == 1 and by_luck:
            many = NextStep(Optimising.MANY_STARTS(), Action.RUN, method, {"starts": 4 * len(climbs)})
            findings.append(Finding(Optimising.RUGGED(count=len(others) + 1), Grade.DOUBTFUL, next_step=many))
    return tuple(other.top for other in others), findings


def _peaks(climbs: tuple[Climb, ...]) -> list[Climb]:
    return sorted((climb for climb in climbs if climb.converged), key=lambda climb: -climb.top.value)


def _tie(land: Landscape, summit: Iterate) -> float:
    """The difference in height below which two optima are equal."""
    noise = rounding_noise(land.objective.value, summit.theta, summit.value)
    if land.posterior.traits.is_costly and not land.posterior.traits.is_noisy:
        widths = 1 / scale_of(np.nan_to_num(land.objective.information(summit.theta)))
        noise = np.fmax(noise, noise_in(land.values, summit.theta, widths))
    return 1e-5 + 1e-12 * abs(summit.value) + 10 * noise


def _is_covered(land: Landscape, top: Iterate, other: Iterate, profiled: Floats | None, tie: float) -> bool:
    """Whether `other` is only a lesser peak along the change points, within their intervals."""
    theta, points = other.theta, land.posterior.shape.roughness.change_points
    if profiled is None or not points or other.value > top.value - tie:
        return False
    moved = top.theta.copy()
    moved[points] = theta[points]
    if land.value(moved) > other.value + tie:  # The scan passed above it, so it differs in something else.
        return False
    return bool(((profiled[points, 0] <= theta[points]) & (theta[points] <= profiled[points, 1])).all())


def _unlikeness(theta: Floats, start: Floats) -> float:
    return float(np.sum(np.abs(theta - start) / (np.abs(theta) + np.abs(start) + 1e-300)))


def _apart(land: Landscape, one: Iterate, other: Iterate, tie: float) -> bool:
    """Two ends of one flat ridge, or of one plateau, are not two optima."""
    if abs(one.value - other.value) > tie:
        return True
    between = (one.theta + share * (other.theta - one.theta) for share in (0.5, 0.17))
    return any(land.value(theta) < min(one.value, other.value) - tie for theta in between)


def _rival_findings(
    names: tuple[str, ...], top: Iterate, others: list[Climb], highest: Climb, tie: float, method: str
) -> list[Finding]:
    bound_them = NextStep(Optimising.BOUND_THEM(), Action.EDIT_PRIORS)
    if highest.top.value > top.value + tie:
        sentence = Optimising.HIGHER_OPTIMUM if highest.converged else Optimising.STILL_HIGHER
        message = sentence(here=top.value, there=highest.top.value, place=describe(names, highest.top.theta))
        many = NextStep(Optimising.MANY_STARTS(), Action.RUN, method, {"starts": 50})
        return [Finding(message, Grade.DOUBTFUL, next_step=many if highest.converged else bound_them)]

    findings = []
    equal = [other.top for other in others if other.top.value > top.value - tie]
    lower = [other.top for other in others if other.top.value <= top.value - tie]
    if equal:
        differing = np.flatnonzero(~np.isclose(equal[0].theta, top.theta, rtol=1e-3, atol=0))
        which = tuple(names[i] for i in differing)
        place = describe(which, equal[0].theta[differing])
        message = Optimising.EQUAL_OPTIMUM(names=", ".join(which), place=place)
        findings.append(Finding(message, parameters=which, next_step=bound_them))
    if lower and (drop := top.value - lower[0].value) < PLAUSIBLE_DROP:
        message = Optimising.CLOSE_OPTIMUM(drop=drop, place=describe(names, lower[0].theta))
        findings.append(Finding(message, next_step=bound_them))
    elif lower:
        findings.append(Finding(Optimising.LOWER_OPTIMA(count=len(lower), drop=drop)))
    return findings


def stop_finding(
    climb: Climb, limit: Stop | None, unchecked: bool, method: str, evaluations: int
) -> list[Finding]:
    """Why the climb ended. There is nothing to say if the user stopped it."""
    stop = climb.stop or limit
    if stop is None:
        return []
    iterations = len(climb.path) - 1
    message = stop(iterations=iterations)
    more_budget = NextStep(Optimising.MORE_BUDGET(), Action.EXTEND, method, {"budget": 10 * evaluations})
    if climb.converged:
        warnings = (
            [Finding(Optimising.UNCHECKED(), Grade.DOUBTFUL, next_step=more_budget)] if unchecked else []
        )
        return [Finding(message), *warnings]
    with_safeguard = NextStep(Optimising.WITH_SAFEGUARD(), Action.RUN, method, {"safeguard": "on"})
    longer = {"iterations": min(10 * iterations, 100_000)}
    next_step = {
        Stop.ITERATIONS: NextStep(Optimising.MORE_ITERATIONS(), Action.EXTEND, method, longer),
        Stop.BUDGET: more_budget,
        Stop.LEFT_DOMAIN: with_safeguard,
        Stop.SINGULAR: with_safeguard,
        Stop.UNBOUNDED: NextStep(Optimising.BOUND_THEM(), Action.EDIT_PRIORS),
        Stop.NO_ROOT: NextStep(Optimising.BOUND_THEM(), Action.EDIT_PRIORS),
    }.get(stop, NextStep(Optimising.TRY_SIMPLEX(), Action.RUN, "nelder-mead"))
    grade = Grade.FAILED if next_step is with_safeguard else Grade.DOUBTFUL
    return [Finding(message, grade, next_step=next_step)]


def describe(names: Iterable[str], theta: Floats) -> str:
    pairs = [f"{name} = {value:.5g}" for name, value in zip(names, theta, strict=True)]
    return ", ".join(pairs if len(pairs) <= 12 else [*pairs[:12], "…"])
