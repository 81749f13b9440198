"""Choosing among the places where an optimiser's starts ended, and saying what the others mean."""

from collections.abc import Iterable

import numpy as np

from engine.analysis.optimum.curvature import rounding_noise, scale_of
from engine.analysis.optimum.measured_curvature import noise_in
from engine.analysis.outcomes import Iterate
from engine.analysis.verdict.findings import Action, Finding, Grade, NextStep
from engine.arrays import Floats
from engine.methods.multistart.hill_valley import BETWEEN_OPTIMA, valley_between
from engine.methods.optimise.local_search import LocalSearch
from engine.methods.optimise.messages import Optimising, Stop
from engine.methods.optimise.objective import BoundedObjective
from engine.methods.optimise.settings import MOST_ITERATIONS
from engine.methods.pausing import run_to_end

LIGHTLY_SEARCHED = 1e5
"""The effort above which other starts are few."""
PLAUSIBLE_DROP = 1.92
"""Half the 95% point of chi-squared with one degree of freedom."""
SAME_VALUE = 0.02
"""Searches that end within this of each other have reached optima that are equally good."""
JUST_BELOW, SAME_PLACE = 0.01, 0.03
"""A search so little below a known optimum, and this near in squared standard errors, will reach it."""
SAME_DIGITS, NO_DIFFERENCE = 1e-3, 1e-6
"""Where there are no standard errors: the relative and the absolute difference that count as none."""
LEAST_TIE, TIE_SHARE, TIE_NOISES = 1e-5, 1e-12, 10
"""Two values are tied within this, plus this share of them, plus so many times their noise."""
MANY_STARTS, MORE_STARTS, MORE_WORK = 50, 4, 10
"""What next steps offer: so many starts, or so many times the starts, the iterations or the budget."""
MOST_DESCRIBED = 12


def same_optimum(known: LocalSearch, point: Iterate) -> bool:
    """Whether `point` is just below a known optimum, and a small part of a standard error from it."""
    offset = point.theta - known.last.theta
    if not -NO_DIFFERENCE < known.last.value - point.value < JUST_BELOW:
        return False
    if known.observed is None:
        return bool((np.abs(offset) <= SAME_DIGITS * np.abs(known.last.theta) + NO_DIFFERENCE).all())
    return bool(abs(offset @ known.observed @ offset) < SAME_PLACE)


def best_of(objective: BoundedObjective, searches: tuple[LocalSearch, ...], stays: bool) -> LocalSearch:
    """The search to report."""
    first, peaks = searches[0], _peaks(searches)
    if stays or all(peak is first for peak in peaks):
        return first
    highest, tie = peaks[0].last, _tie(objective, peaks[0].last)
    if not highest.value > first.last.value + (tie if first.converged else -tie):
        return first
    # Equal optima are usually one answer with its labels swapped. The start tells which labels were meant.
    equal = [search for search in peaks if search.last.value > highest.value - tie]
    return min(equal, key=lambda search: _unlikeness(search.last.theta, first.path[0].theta))


def rivals_of(
    objective: BoundedObjective,
    searches: tuple[LocalSearch, ...],
    best: LocalSearch,
    profiled: Floats | None,
    method: str,
) -> tuple[tuple[Iterate, ...], list[Finding]]:
    """The other distinct optima from the highest down, and what to say of them."""
    first, peaks = searches[0], _peaks(searches)
    finite = [search for search in searches[1:] if np.isfinite(search.last.value)]
    rivals = [search for search in finite if search.stop is not Stop.FOUND_BEFORE]
    if not rivals:
        return (), []
    tie = _tie(objective, (peaks[0] if peaks else first).last)
    findings = []
    if best is not first:
        findings.append(Finding(Optimising.BETTER_START(first=first.last.value, best=best.last.value)))
    others: list[LocalSearch] = []
    for peak in peaks:
        if peak is not best and all(_apart(objective, peak.last, each.last, tie) for each in (best, *others)):
            others.append(peak)
    if best.converged:
        highest = max((first, *rivals), key=lambda search: search.last.value)
        # A change point has a peak between each two rows, and its scan has weighed them all.
        points = objective.shape.roughness.change_points
        apart = [each for each in others if not _is_covered(objective, best.last, each.last, profiled, tie)]
        findings += _rival_findings(objective.posterior.names, best.last, apart, highest, tie, method)
        reached = sum(abs(search.last.value - best.last.value) < SAME_VALUE + tie for search in searches)
        by_luck = (best is not first or objective.traits.effort > LIGHTLY_SEARCHED) and len(points) != 1
        if len(apart) > 1 and reached == 1 and by_luck:
            more = {"starts": MORE_STARTS * len(searches)}
            many = NextStep(Optimising.MANY_STARTS(), Action.RUN, method, more)
            findings.append(Finding(Optimising.RUGGED(count=len(others) + 1), Grade.DOUBTFUL, next_step=many))
    return tuple(other.last for other in others), findings


def _peaks(searches: tuple[LocalSearch, ...]) -> list[LocalSearch]:
    return sorted((search for search in searches if search.converged), key=lambda search: -search.last.value)


def _tie(objective: BoundedObjective, highest: Iterate) -> float:
    """The difference in value below which two optima are equal."""
    noise = rounding_noise(objective.function.value, highest.theta, highest.value)
    if objective.traits.is_costly and not objective.traits.is_noisy:
        widths = 1 / scale_of(np.nan_to_num(objective.function.information(highest.theta)))
        noise = np.fmax(noise, noise_in(objective.values, highest.theta, widths))
    return LEAST_TIE + TIE_SHARE * abs(highest.value) + TIE_NOISES * noise


def _is_covered(
    objective: BoundedObjective, optimum: Iterate, other: Iterate, profiled: Floats | None, tie: float
) -> bool:
    """Whether `other` is only a lesser peak along the change points, within their intervals."""
    theta, points = other.theta, objective.shape.roughness.change_points
    if profiled is None or not points or other.value > optimum.value - tie:
        return False
    moved = optimum.theta.copy()
    moved[points] = theta[points]
    # Where the scan passed above it, it differs in something else.
    if objective.value(moved) > other.value + tie:
        return False
    return bool(((profiled[points, 0] <= theta[points]) & (theta[points] <= profiled[points, 1])).all())


def _unlikeness(theta: Floats, start: Floats) -> float:
    return float(np.sum(np.abs(theta - start) / (np.abs(theta) + np.abs(start) + 1e-300)))


def _apart(objective: BoundedObjective, one: Iterate, other: Iterate, tie: float) -> bool:
    """Whether these are two optima, and not two ends of one flat ridge or plateau."""
    if abs(one.value - other.value) > tie:
        return True
    floor = min(one.value, other.value) - tie
    test = valley_between(objective.values_in_slices, one.theta[None], other.theta, floor, BETWEEN_OPTIMA)
    return bool(run_to_end(test)[0])


def _rival_findings(
    names: tuple[str, ...],
    optimum: Iterate,
    others: list[LocalSearch],
    highest: LocalSearch,
    tie: float,
    method: str,
) -> list[Finding]:
    bound_them = NextStep(Optimising.BOUND_THEM(), Action.EDIT_PRIORS)
    if highest.last.value > optimum.value + tie:
        sentence = Optimising.HIGHER_OPTIMUM if highest.converged else Optimising.STILL_HIGHER
        place = describe(names, highest.last.theta)
        message = sentence(here=optimum.value, there=highest.last.value, place=place)
        many = NextStep(Optimising.MANY_STARTS(), Action.RUN, method, {"starts": MANY_STARTS})
        return [Finding(message, Grade.DOUBTFUL, next_step=many if highest.converged else bound_them)]

    findings = []
    equal = [other.last for other in others if other.last.value > optimum.value - tie]
    lower = [other.last for other in others if other.last.value <= optimum.value - tie]
    if equal:
        differing = np.flatnonzero(~np.isclose(equal[0].theta, optimum.theta, rtol=SAME_DIGITS, atol=0))
        which = tuple(names[i] for i in differing)
        place = describe(which, equal[0].theta[differing])
        message = Optimising.EQUAL_OPTIMUM(names=", ".join(which), place=place)
        findings.append(Finding(message, parameters=which, next_step=bound_them))
    if lower and (drop := optimum.value - lower[0].value) < PLAUSIBLE_DROP:
        message = Optimising.CLOSE_OPTIMUM(drop=drop, place=describe(names, lower[0].theta))
        findings.append(Finding(message, next_step=bound_them))
    elif lower:
        findings.append(Finding(Optimising.LOWER_OPTIMA(count=len(lower), drop=drop)))
    return findings


def stop_finding(
    search: LocalSearch, limit: Stop | None, unchecked: bool, method: str, evaluations: int
) -> list[Finding]:
    """Why the search ended; nothing if the user stopped it."""
    stop = search.stop or limit
    if stop is None:
        return []
    iterations = len(search.path) - 1
    message = stop(iterations=iterations)
    larger = {"budget": MORE_WORK * evaluations}
    more_budget = NextStep(Optimising.MORE_BUDGET(), Action.EXTEND, method, larger)
    if search.converged:
        warning = Finding(Optimising.UNCHECKED(), Grade.DOUBTFUL, next_step=more_budget)
        return [Finding(message), warning] if unchecked else [Finding(message)]
    with_safeguard = NextStep(Optimising.WITH_SAFEGUARD(), Action.RUN, method, {"safeguard": "on"})
    longer = {"iterations": min(MORE_WORK * iterations, MOST_ITERATIONS)}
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
    return ", ".join(pairs if len(pairs) <= MOST_DESCRIBED else [*pairs[:MOST_DESCRIBED], "…"])
