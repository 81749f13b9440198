"""From an optimiser's last point to standard errors, Wald intervals and a verdict."""

from collections.abc import Callable, Sequence

import numpy as np
import pandas as pd

from engine.analysis.curvature import has_expected_information
from engine.analysis.draw_steps import listed
from engine.analysis.fit_messages import OptimumText
from engine.analysis.outcomes import Optimum
from engine.analysis.peak import SHOW_PROFILES, Peak
from engine.analysis.result import SUMMARY_COLUMNS, Result
from engine.analysis.verdict import Action, Finding, Grade, NextStep, Verdict
from engine.arrays import Floats
from engine.model.model import Model

Z = 1.959963984540054
STRONG_CORRELATION = 0.8
PAIRS_SHOWN = 5


def analyse_optimum(model: Model, optimum: Optimum) -> Result:
    theta = optimum.path[-1].theta
    names = (*model.names, *model.derived_names)
    if not np.isfinite(optimum.path[-1].value):
        nothing = np.full(len(names), np.nan)
        verdict = Verdict((*optimum.findings, Finding(OptimumText.NO_VALUE(), Grade.FAILED)))
        return Result(
            verdict=verdict,
            summary=wald_table(names, nothing, nothing),
            estimate=theta * np.nan,
            covariance=None,
        )

    peak = Peak(model, optimum)
    covariance, notes = covariance_at(peak)
    errors = np.sqrt(covariance.diagonal())
    derived, derived_errors = delta_method(model.derived, theta, covariance)
    log_likelihood = model.objective().value(theta) if optimum.posterior else optimum.path[-1].value
    # Beside a doubt, the method's reassurances would only confuse.
    said = [found for found in optimum.findings if not (peak.doubted and found.grade is Grade.GOOD)]
    findings = [
        *said,
        *peak.findings,
        *_bounds(peak, errors),
        *notes,
        *_correlations(model.names, covariance),
    ]
    return Result(
        verdict=Verdict(tuple(sorted(findings, key=lambda finding: -list(Grade).index(finding.grade)))),
        summary=wald_table(names, np.concatenate([theta, derived]), np.concatenate([errors, derived_errors])),
        estimate=theta,
        covariance=covariance if np.isfinite(covariance).all() else None,
        log_likelihood=float(log_likelihood),
        figures=() if optimum.posterior or not optimum.converged else _criteria(model, log_likelihood),
    )


def wald_table(names: Sequence[str], estimates: Floats, errors: Floats) -> pd.DataFrame:
    empty = np.full(len(names), np.nan)
    columns = (
        list(names),
        estimates,
        errors,
        estimates - Z * errors,
        empty,
        estimates + Z * errors,
        empty,
        empty,
    )
    return pd.DataFrame(dict(zip(SUMMARY_COLUMNS, columns, strict=True)))


def delta_method(
    function: Callable[[Floats], Floats], theta: Floats, covariance: Floats
) -> tuple[Floats, Floats]:
    """The values of `function` and their standard errors; NaN if they rest on a parameter with none."""
    errors = np.sqrt(covariance.diagonal())
    known = np.isfinite(errors)
    steps = np.fmax(1e-5 * errors, 1e-7 * np.abs(theta))
    steps = np.where(known, steps, np.fmax(steps, 1e-7))
    values = function(np.vstack([theta, theta + np.diag(steps), theta - np.diag(steps)]))
    above, below = np.split(values[1:], 2)
    slopes = (above - below) / (2 * steps[:, None])
    variances = np.einsum("ia,ia->a", slopes[known], covariance[known][:, known] @ slopes[known])
    return values[0], np.where((slopes[~known] == 0).all(axis=0), np.sqrt(np.abs(variances)), np.nan)


def correlation_of(covariance: Floats) -> Floats:
    errors = np.sqrt(covariance.diagonal())
    return np.asarray(covariance / errors / errors[:, None])


def covariance_at(peak: Peak) -> tuple[Floats, list[Finding]]:
    """NaN in the rows and columns of parameters that have no standard error."""
    known = peak.free & ~peak.unknown
    inverse, source = None, OptimumText.OBSERVED
    if known.any() and peak.optimum.information == "expected":
        inverse = (
            peak.inverse(peak.expected) if has_expected_information(peak.model, peak.objective) else None
        )
        source = OptimumText.EXPECTED if peak.objective.exact_information else OptimumText.SCORES
        source = OptimumText.OBSERVED_INSTEAD if inverse is None else source
    if known.any() and inverse is None:
        inverse = peak.inverse(peak.observed)
    if inverse is None:
        unexplained = [Finding(OptimumText.NO_CURVATURE(), Grade.DOUBTFUL, next_step=SHOW_PROFILES)]
        return np.full(
            (known.size, known.size), np.nan
        ), unexplained if known.any() and not peak.doubted else []
    notes = [source, *([OptimumText.POSTERIOR_MODE] if peak.optimum.posterior else [])]
    return np.where(np.outer(known, known), inverse, np.nan), [Finding(note()) for note in notes]


def _bounds(peak: Peak, errors: Floats) -> list[Finding]:
    model, theta = peak.model, peak.theta
    nearest = np.where(theta - model.lower <= model.upper - theta, model.lower, model.upper)
    findings = [
        Finding(OptimumText.ON_BOUND(name=name, bound=bound), Grade.GOOD, (name,), SHOW_PROFILES)
        for name, bound, free in zip(model.names, nearest, peak.free, strict=True)
        if not free and peak.optimum.converged
    ]
    if crossing := tuple(model.names[i] for i in np.flatnonzero(Z * errors > np.abs(theta - nearest))):
        findings.append(
            Finding(OptimumText.BEYOND_BOUND(names=listed(crossing)), Grade.GOOD, crossing, SHOW_PROFILES)
        )
    return findings


def _correlations(names: tuple[str, ...], covariance: Floats) -> list[Finding]:
    correlations = np.triu(correlation_of(covariance), 1)
    pairs = sorted(
        np.argwhere(np.abs(correlations) > STRONG_CORRELATION), key=lambda at: -abs(correlations[*at])
    )
    if not pairs:
        return []
    shown = [f"{names[i]} – {names[j]} ({correlations[i, j]:.3g})" for i, j in pairs[:PAIRS_SHOWN]]
    message = OptimumText.CORRELATED(pairs=", ".join(shown + ["…"] * (len(pairs) > PAIRS_SHOWN)))
    involved = tuple(names[i] for i in np.unique(pairs))
    return [
        Finding(message, parameters=involved, next_step=NextStep(OptimumText.SHOW_PAIRS(), Action.SHOW_PAIRS))
    ]


def _criteria(model: Model, log_likelihood: float) -> tuple[tuple[str, float], ...]:
    rows = sum(len(target.observed) for target in model.targets if not target.validation)
    size = len(model.names)
    return ("aic", 2 * size - 2 * log_likelihood), ("bic", size * float(np.log(rows)) - 2 * log_likelihood)
