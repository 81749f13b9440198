"""From an optimiser's last point to standard errors, intervals and a verdict."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from engine.analysis.optimum.confidence_region import (
    Function,
    Region,
    Z,
    delta_errors,
    errors_of,
    is_near_bound,
    wald_ends,
)
from engine.analysis.optimum.derived_intervals import ranges
from engine.analysis.optimum.maximum_check import MaximumCheck
from engine.analysis.optimum.standard_errors import covariance_at, root_at
from engine.analysis.outcomes import Optimum
from engine.analysis.result import Result, summary_table
from engine.analysis.verdict.findings import Finding, Grade, Verdict
from engine.analysis.verdict.next_steps import EDIT_MODEL, SHOW_CORRELATIONS, SHOW_PROFILES, listed
from engine.analysis.verdict.optimum_messages import OptimumText
from engine.arrays import Floats
from engine.model.model import Model

STRONG_CORRELATION = 0.8
PAIRS_SHOWN = 5


def analyse_optimum(model: Model, optimum: Optimum) -> Result:
    theta = optimum.path[-1].theta
    if not np.isfinite(optimum.path[-1].value):
        reason = Finding(OptimumText.NO_VALUE(), Grade.FAILED)
        return Result.empty(model.names, model.derived_names, *optimum.findings, reason)
    check = MaximumCheck(model, optimum)
    root, notes = root_at(check)
    errors, covariance = errors_of(root), covariance_at(check, root)
    profiled = np.full((theta.size, 2), np.nan) if optimum.profiled is None else optimum.profiled
    is_infinite = check.at_limit & ~check.on_bound & (np.abs(theta) > 1) & (not check.doubted)
    errors[check.at_limit] = np.nan
    ends = np.where(check.on_bound[:, None], _ends_from_bounds(check, root), wald_ends(model, theta, errors))
    ends = np.where(np.isnan(profiled), ends, profiled)
    region = Region(model, theta, root, ends, is_infinite, optimum.with_prior)
    rows = np.column_stack([np.where(is_infinite, np.sign(theta) * np.inf, theta), errors, ends])
    if model.derived_names:
        rows = np.vstack([rows, derived_rows(region, model.derived)])
    log_likelihood = model.objective().value(theta) if optimum.with_prior else optimum.path[-1].value
    # Beside a doubt, the method's reassurances would only confuse.
    said = [found for found in optimum.findings if not (check.doubted and found.grade is Grade.GOOD)]
    findings = [
        *said,
        *check.findings,
        *_held(check),
        *notes,
        *_kinds_of_interval(check, errors, profiled, ends),
        *correlations_among(model.names, covariance),
    ]
    return Result(
        verdict=Verdict(tuple(findings)),
        summary=interval_table((*model.names, *model.derived_names), rows),
        estimate=theta,
        covariance=covariance if np.isfinite(covariance).all() else None,
        root=root,
        log_likelihood=float(log_likelihood),
        figures=() if optimum.with_prior or not optimum.converged else criteria(model, log_likelihood),
    )


def interval_table(names: Sequence[str], rows: Floats) -> pd.DataFrame:
    """The summary of `rows`, each an estimate, its standard error and the two ends of its interval."""
    return summary_table(names, **dict(zip(("estimate", "sd", "lower", "upper"), rows.T, strict=True)))


def derived_rows(region: Region, function: Function) -> Floats:
    """Rows for `interval_table`. A comparison has no gradient, and so no error: 0 would claim certainty."""
    with np.errstate(all="ignore"):
        values, errors = delta_errors(region.posterior, function, region.theta, region.root)
        ends = ranges(region, function, values)
        has_gradient = errors > np.nan_to_num(1e-8 * np.ptp(ends, axis=1), posinf=0.0)
        has_gradient |= (errors > 0) & (errors > 1e-6 * np.abs(values))
        return np.column_stack([values, np.where(has_gradient, errors, np.nan), ends])


def correlation_of(covariance: Floats) -> Floats:
    errors = np.sqrt(covariance.diagonal())
    return np.asarray(covariance / errors / errors[:, None])


def _ends_from_bounds(check: MaximumCheck, root: Floats) -> Floats:
    """The intervals of parameters on a bound: as far as the gradient and curvature give a drop of 1.92."""
    ends, on = np.full((check.theta.size, 2), np.nan), check.on_bound & ~check.at_limit
    if on.any() and not check.doubted:
        gradients, shared = np.abs(check.gradient[on]), check.observed[on][:, check.free] @ root[check.free]
        curvatures = np.maximum(check.observed.diagonal()[on] - (shared**2).sum(axis=1), 0)
        reach = Z**2 / (gradients + np.sqrt(gradients**2 + curvatures * Z**2))
        ends[on] = check.theta[on, None] + np.outer(reach, [-1, 1])
    return ends.clip(check.posterior.lower[:, None], check.posterior.upper[:, None])


def _held(check: MaximumCheck) -> list[Finding]:
    """The findings on the parameters that the others' standard errors take as fixed."""
    model, theta = check.posterior, check.theta
    if not check.optimum.converged:
        return []
    nearest = np.where(theta - model.lower <= model.upper - theta, model.lower, model.upper)
    findings = []
    for limit in check.limits:
        names = check.names_of(limit.parameters)
        findings.append(Finding(limit.advice(listed(names)), Grade.GOOD, names, EDIT_MODEL))
    findings += [
        Finding(OptimumText.ON_BOUND(name=name, bound=bound), Grade.GOOD, (name,), SHOW_PROFILES)
        for name, bound in zip(check.names_of(check.on_bound), nearest[check.on_bound], strict=True)
    ]
    if check.stepped.any():
        findings.append(check.finding(OptimumText.JUMPS, check.stepped, SHOW_PROFILES, Grade.GOOD))
    return findings


def _kinds_of_interval(check: MaximumCheck, errors: Floats, profiled: Floats, ends: Floats) -> list[Finding]:
    has_profile = ~np.isnan(profiled[:, 0])
    is_near = is_near_bound(check.posterior, check.theta, errors) | check.on_bound
    cut = is_near & ~has_profile & ~np.isnan(ends[:, 0])
    kinds = ((OptimumText.PROFILED, has_profile), (OptimumText.CUT_AT_BOUND, cut))
    return [check.finding(text, which, SHOW_PROFILES, Grade.GOOD) for text, which in kinds if which.any()]


def correlations_among(names: tuple[str, ...], covariance: Floats) -> list[Finding]:
    correlations = np.triu(correlation_of(covariance), 1)
    strengths = np.abs(correlations)
    pairs = sorted(np.argwhere(strengths > STRONG_CORRELATION), key=lambda at: -strengths[*at])
    if not pairs:
        return []
    shown = [f"{names[i]} – {names[j]} ({correlations[i, j]:.3g})" for i, j in pairs[:PAIRS_SHOWN]]
    message = OptimumText.CORRELATED(pairs=", ".join(shown + ["…"] * (len(pairs) > PAIRS_SHOWN)))
    involved = tuple(names[i] for i in np.unique(pairs))
    return [Finding(message, parameters=involved, next_step=SHOW_CORRELATIONS)]


def criteria(model: Model, log_likelihood: float) -> tuple[tuple[str, float], ...]:
    rows, size = model.traits.rows, len(model.names)
    return ("aic", 2 * size - 2 * log_likelihood), ("bic", size * float(np.log(rows)) - 2 * log_likelihood)
