"""The findings on whether a fitted model fits. A misfit needs both evidence and a departure that matters."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from engine.analysis.kaplan_meier import is_lifetime
from engine.analysis.misfit import predictions, spread
from engine.analysis.misfit.evidence import Evidence, first_convincing, two_sided
from engine.analysis.misfit.hazard import TIME_FAMILIES, Hazards
from engine.analysis.misfit.messages import Advice, Checked, Miss
from engine.analysis.misfit.patterns import Patterns
from engine.analysis.misfit.residuals import MOST_ROWS, Intervals, Residuals, residuals_at, typical_set
from engine.analysis.misfit.serial_correlation import effects_on_short_series
from engine.analysis.outcomes import Optimum, Outcome
from engine.analysis.result import Result
from engine.analysis.sets import affordable, fitted_sets, in_chunks, uncertain_sets
from engine.analysis.verdict.findings import Action, Finding, Fit, NextStep
from engine.analysis.verdict.next_steps import listed
from engine.arrays import Floats
from engine.messages import Message
from engine.model.model import Model, Target

FALSE_ALARMS = 0.02
"""The most that the chance of calling a true model a misfit may be, over all targets and tests."""
REPLICATES, HELD_OUT_SETS = 200, 60
"""The sets to simulate from, and to place validation rows at. More would sharpen the checks, at a cost."""
SIMULATOR_SETS = 16
"""After an optimiser, a simulator is run so many more times, and only if it has a validation target."""
SMALL_TARGET = 10
"""Targets with fewer rows are also judged together."""
NEGLIGIBLE_ERROR = 1e-3
"""Of the data's range. An estimated error that is smaller may have any pattern: the curve meets the data."""
MOST_DESCRIBED = 4
SHOW_RESIDUALS = NextStep(Checked.SHOW_RESIDUALS(), Action.SHOW_RESIDUALS)
SHOW_FIT = NextStep(Checked.SHOW_FIT(), Action.SHOW_FIT)

Judged = dict[str, Finding | None]
"""For each target that could be checked, by name, its misfit or None."""


def fit_findings(model: Model, outcome: Outcome, result: Result) -> list[Finding]:
    if not model.targets:
        return []
    if outcome.is_by_simulation or model.is_stochastic:
        return _by_simulation(model, result)
    theta = typical_set(model, result)
    residuals = [each for each in residuals_at(model, theta) if each]
    fitted = [each for each in residuals if not each.target.validation]
    small = [each for each in fitted if len(each.z) < SMALL_TARGET]
    level = FALSE_ALARMS / max(len(residuals) + (len(small) > 1), 1)
    spent = _spent_per_row(model, outcome)
    judged: Judged = {}
    for each in fitted:
        tests = _tests(model, theta, each, spent * len(each.z))
        judged[each.target.name] = _judge(each.target, tests, level)
    if len(small) > 1 and not any(judged.values()):
        judged |= _together(small, level)
    judged |= _held_out(model, result, residuals, level)
    judged |= {
        each.name: None for each in model.targets if each.distribution == "within" and not each.validation
    }
    if misfits := _misfits(judged):
        return misfits
    if not judged:
        is_own = not any(each.distribution for each in model.targets)
        return [_unchecked(model, Checked.NO_DISTRIBUTION)] if is_own else []
    if spent >= 1 and all(each.name not in judged for each in model.targets if each.validation):
        return [_unchecked(model, Checked.NO_FREEDOM)]
    unchecked = [each.name for each in model.targets if each.name not in judged]
    passed = Checked.CONSISTENT() if residuals else Checked.IN_RANGE()
    return [
        Finding(passed, fit=Fit.CONSISTENT, targets=tuple(judged)),
        *([Finding(Checked.PARTLY(names=listed(unchecked)), targets=tuple(unchecked))] if unchecked else []),
        *_tight_counts(fitted, spent, level),
    ]


def _unchecked(model: Model, reason: Checked) -> Finding:
    return Finding(reason(), targets=tuple(each.name for each in model.targets))


def _spent_per_row(model: Model, outcome: Outcome) -> float:
    """The parameters that have been fitted to the residuals, for each row.

    A posterior draw gives its share of the error back, and a prior may have fixed any of them.
    """
    rows = max(model.traits.rows, 1)
    if isinstance(outcome, Optimum):
        return len(model.names) / rows
    return min(sum(each.name == each.entry for each in model.parameters) / rows, 0.5)


def _tests(model: Model, theta: Floats, residuals: Residuals, spent: float) -> list[Evidence]:
    """A target's tests, causes first: a wrong curve spoils the spread, and that the zeros and the shape."""
    target, count = residuals.target, len(residuals.z)
    errors = np.abs(residuals.observed - residuals.fitted)
    is_exact = count == len(target.observed) and errors.max() < NEGLIGIBLE_ERROR * np.ptp(residuals.observed)
    if residuals.placement.has_free_scale and is_exact:
        return []
    is_binary = target.distribution == "bernoulli"
    scale, ratio = (1.0, 0.0) if is_binary else spread.latent_scale(residuals.intervals)
    is_dynamic = bool(model.states or model.simulator)
    effects = effects_on_short_series(model, theta, residuals)
    tests = Patterns(residuals, scale, count - spent, is_dynamic, effects).tests() if count > 1 else []
    if is_time_to_event(target):
        hazards = Hazards(model, theta, residuals, spent).tests()
        return [*tests, spread.outlier(residuals), *hazards]
    tests.append(spread.outlier(residuals))
    if is_binary or count == 1:
        return tests
    tests.append(spread.too_wide(residuals, scale, ratio))
    if target.distribution == "multinomial":
        return tests
    if residuals.placement.zero is not None:
        tests.append(spread.excess_zeros(residuals))
    return [*tests, spread.fan(residuals, spent), spread.shape(residuals, spent)]


def is_time_to_event(target: Target) -> bool:
    """Whether the rows are lifetimes. Censoring also serves for suppressed counts and limits of detection."""
    if target.distribution in ("gamma", "lognormal") and is_lifetime(target):
        return target.until is None or bool((target.observed[target.event == 0] > 0).any())
    return target.distribution in TIME_FAMILIES


def _judge(target: Target, tests: list[Evidence], level: float) -> Finding | None:
    found = first_convincing(tests, level)
    return _misfit(target, found.describe()) if found and found.describe else None


def _misfit(target: Target, message: Message, step: NextStep = SHOW_RESIDUALS) -> Finding:
    return Finding(message, next_step=step, fit=Fit.MISFIT, targets=(target.name,))


def _misfits(judged: Judged) -> list[Finding]:
    """The findings of misfit followed, if there are any, by one on the targets that passed."""
    found = [finding for finding in judged.values() if finding]
    if len(found) > MOST_DESCRIBED:
        names = tuple(name for finding in found[MOST_DESCRIBED - 1 :] for name in finding.targets)
        found[MOST_DESCRIBED - 1 :] = [
            replace(found[-1], message=Miss.MORE(names=listed(names)), targets=names)
        ]
    missed = {name for finding in found for name in finding.targets}
    if found and (passed := tuple(name for name in judged if name not in missed)):
        found.append(Finding(Checked.OTHERS(names=listed(passed)), fit=Fit.CONSISTENT, targets=passed))
    return found


def _together(small: list[Residuals], level: float) -> Judged:
    """Judges small targets as one, since each may be near enough and all be too far."""
    low, high = np.hstack([(each.intervals.low, each.intervals.high) for each in small])
    scale, ratio = spread.latent_scale(Intervals(low, high))
    if scale < spread.SCALE_THAT_MATTERS or two_sided(ratio) / 2 > level:
        return {}
    ranked = sorted(small, key=lambda each: -each.intervals.moments[1].max())
    names = tuple(each.target.name for each in ranked if each.intervals.moments[1].max() > 1)
    message = Miss.TOGETHER(
        names=listed(names),
        scale=spread.times_text(scale),
        name=names[0],
        where=spread.worst_row_text(ranked[0]),
        remedy=Advice.WIDEN(),
    )
    return {names[0]: replace(_misfit(ranked[0].target, message), targets=names)}


def _held_out(model: Model, result: Result, residuals: list[Residuals], level: float) -> Judged:
    wanted = [each for each in model.targets if each.validation and each.distribution]
    if not wanted or (result.posterior is None and result.covariance is None):
        return {}
    if result.posterior is not None:
        sets = fitted_sets(result, affordable(model, REPLICATES))
    else:
        count = SIMULATOR_SETS if model.simulator else affordable(model, REPLICATES)
        sets = uncertain_sets(model, result, count, np.random.default_rng(0))
    judged: Judged = {}
    own = {each.target.name: each for each in residuals}
    placements = model.place(sets[:: len(sets) // HELD_OUT_SETS or 1], MOST_ROWS)
    for at, (target, drawn) in enumerate(zip(model.targets, placements, strict=True)):
        if target.validation and target.distribution == "within":
            centres = in_chunks(model, model.predict, sets)[at]
            if len(centres := centres[np.isfinite(centres).all(axis=1)]):
                message = predictions.out_of_range(target, centres)
                judged[target.name] = _misfit(target, message, SHOW_FIT) if message else None
        elif target.validation and drawn and target.name in own:
            tests = predictions.held_out(own[target.name], drawn)
            judged |= {target.name: _judge(target, tests, level)} if tests else {}
    return judged


def _by_simulation(model: Model, result: Result) -> list[Finding]:
    """Checks the data against simulations, since ABC's draws are too loose for residuals.

    The simulations are too wide, so a miss among them is sure.
    """
    count = affordable(model, REPLICATES)
    sets, rng = np.resize(fitted_sets(result, count), (count, len(model.names))), np.random.default_rng(0)
    simulated = in_chunks(model, lambda chunk: model.simulate(chunk, rng), sets)
    is_random = model.is_stochastic or bool(model.simulator and model.simulator.is_random)
    judged: Judged = {}
    for target, replicates in zip(model.targets, simulated, strict=True):
        usable = replicates[np.isfinite(replicates).all(axis=1)]
        if not target.distribution or is_lifetime(target) or len(usable) <= count / 2:
            continue
        if target.distribution == "within":
            message = predictions.out_of_range(target, usable)
        else:
            has_noise = is_random or target.distribution != "exact"
            message = predictions.unlike_replicates(model, target, usable, has_noise)
        judged[target.name] = _misfit(target, message, SHOW_FIT) if message else None
    if misfits := _misfits(judged):
        return [finding for finding in misfits if finding.fit is Fit.MISFIT]
    if model.is_stochastic and len(judged) == len(model.targets):
        return [Finding(Checked.LIKE_SIMULATIONS(), fit=Fit.CONSISTENT, targets=tuple(judged))]
    return [_unchecked(model, Checked.APPROXIMATE)]


def _tight_counts(fitted: list[Residuals], spent: float, level: float) -> Iterator[Finding]:
    """Remarks on counts that vary less than their family says. They overstate no precision, so they fit."""
    from scipy.special import chdtr

    for each in fitted:
        if each.target.distribution in ("poisson", "binomial") and spent < 0.5:
            freedom, squares = len(each.z) * (1 - spent), float(each.z @ each.z)
            if squares < spread.NARROW_SCATTER * freedom and chdtr(freedom, squares) < level / 10:
                yield Finding(Checked.TIGHT(name=each.target.name, scale=np.sqrt(squares / freedom)))
