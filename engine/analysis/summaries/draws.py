"""From a sampler's draws to summaries, a posterior table and a verdict."""

from collections.abc import Iterator, Sequence
from itertools import compress

import numpy as np
import pandas as pd

from engine.analysis.diagnostics.pareto import NO_SD, PARETO_LIMIT, tail_shapes
from engine.analysis.diagnostics.weights import has_weight, moments, normalise, quantiles, resample
from engine.analysis.draws.filtered_fit import best_log_likelihood
from engine.analysis.draws.posterior_shape import shape_findings
from engine.analysis.draws.precision import HOPELESS_RHAT, precision_of
from engine.analysis.outcomes import Chains, Outcome, WeightedDraws
from engine.analysis.quantiles import INTERVAL
from engine.analysis.result import Result, summary_table
from engine.analysis.verdict.draw_messages import DrawStep, DrawText
from engine.analysis.verdict.findings import Action, Finding, Grade, NextStep, Verdict
from engine.analysis.verdict.next_steps import EDIT_MODEL, EDIT_PRIORS, listed
from engine.arrays import Floats
from engine.model.model import Model

ROWS_PER_EFFECTIVE_DRAW = 2
"""With this many, low-variance resampling adds about a tenth to the Monte Carlo variance."""
FEWEST_FOR_SHAPE = 100
"""With a smaller ESS, correlations and widths are too noisy to remark on."""
NEGLIGIBLE_GAPS = 0.005
"""A quantity that fails in a larger share of the draws could have another 95% interval altogether."""


def analyse_draws(model: Model, outcome: WeightedDraws | Chains) -> Result:
    sets, weights = outcome.weighted_sets()
    if not len(sets):
        is_explained = isinstance(outcome, Chains) and Verdict(outcome.findings).grade is Grade.FAILED
        reasons = outcome.findings if is_explained else (_why_empty(outcome), *outcome.findings)
        return Result.empty(model.names, model.derived_names, *reasons)
    names, values = (*model.names, *model.derived_names), np.hstack([sets, model.derived(sets)])
    findings, ess, columns, figures = precision_of(outcome, model.names, values)
    if isinstance(outcome, Chains):
        equal, chains, log_evidence = values, len(outcome.draws), outcome.log_evidence
        own = _log_likelihoods(model, sets, outcome.log_density.ravel())
        highest = float(np.nanmax(own)) if not np.isnan(own).all() else None
        if highest is not None and (particles := outcome.figures.get("particles")):
            best, finding = best_log_likelihood(model, sets, own, int(particles))
            highest, figures["log_likelihood_error"] = (
                best.value if np.isfinite(best.value) else None,
                best.error,
            )
            findings += [finding] * (highest is not None)
    else:
        count = max(outcome.resample, 1000 * int(np.ceil(ROWS_PER_EFFECTIVE_DRAW * ess / 1000)))
        rows = resample(weights, count, np.random.default_rng(outcome.seed))
        equal, chains, log_evidence = values[rows], 1, outcome.log_evidence
        held = has_weight(normalise(outcome.log_weights))
        highest = None if outcome.log_likelihood is None else float(outcome.log_likelihood[held].max())
        figures["distinct_sets"] = np.unique(rows).size
    figures |= {**outcome.figures, "failures": outcome.failures}
    if ess > FEWEST_FOR_SHAPE and not figures.get("rhat", 1.0) > HOPELESS_RHAT:
        findings += shape_findings(model, equal[:, : len(model.names)], outcome.modes)
    with np.errstate(all="ignore"):  # Chains on an improper posterior may run off to infinity.
        mean, covariance = moments(sets, weights)
    shapes = tail_shapes(equal)
    # A parameter keeps its mean and sd however long its tail, since later work starts from them.
    columns |= _columns(values, weights, np.where(np.arange(len(names)) < len(model.names), 0, shapes))
    findings += _gaps(model, values)
    if long := tuple(compress(names, shapes > NO_SD)):
        findings.append(Finding(DrawText.LONG_TAIL(names=listed(long)), parameters=long))
    return Result(
        verdict=Verdict((*outcome.findings, *findings)),
        summary=summary_table(names, **columns),
        estimate=mean,
        covariance=covariance,
        posterior=_posterior_table(names, equal, chains),
        log_likelihood=highest,
        log_evidence=log_evidence,
        ess=ess if np.isfinite(ess) else None,
        figures=tuple((name, float(value)) for name, value in figures.items() if np.isfinite(value)),
    )


def _log_likelihoods(model: Model, sets: Floats, log_density: Floats) -> Floats:
    """The draws' own, or NaN, taken from their log density, which spares running the model again."""
    with np.errstate(all="ignore"):
        jacobian = model.transform.log_jacobian(model.transform.unconstrain(sets))
        values = log_density - jacobian - model.log_prior(sets)
    return np.where(np.isfinite(values), values, np.nan)


def _why_empty(outcome: Outcome) -> Finding:
    if isinstance(outcome, WeightedDraws) and len(outcome.sets):
        return Finding(DrawText.NO_WEIGHT(draws=len(outcome.sets)), Grade.FAILED, next_step=EDIT_PRIORS)
    again = NextStep(DrawStep.RUN_AGAIN(), Action.RUN, outcome.method)
    return Finding(DrawText.NO_DRAWS(), Grade.FAILED, next_step=again)


def _gaps(model: Model, values: Floats) -> Iterator[Finding]:
    """A finding if some derived quantities have no value in some draws."""
    failed = (~np.isfinite(values[:, len(model.names) :])).sum(axis=0)
    if names := tuple(compress(model.derived_names, failed)):
        grade = Grade.DOUBTFUL if failed.max() > NEGLIGIBLE_GAPS * len(values) else Grade.GOOD
        yield Finding(DrawText.NOT_FINITE(names=listed(names)), grade, names, EDIT_MODEL)


def _columns(values: Floats, weights: Floats, shapes: Floats) -> dict[str, Floats]:
    """The summary's columns for these quantities, without the moments that their Pareto `shapes` rule out."""
    mean, sd, lower, median, upper = np.array([_describe(column, weights) for column in values.T]).T
    mean[shapes > PARETO_LIMIT] = sd[shapes > NO_SD] = np.nan
    return {"estimate": mean, "sd": sd, "lower": lower, "median": median, "upper": upper}


def _describe(values: Floats, weights: Floats) -> Floats:
    """The mean, sd and `INTERVAL` of the values that are finite."""
    finite = np.isfinite(values)
    if not finite.any():
        return np.full(2 + INTERVAL.size, np.nan)
    values, weights = values[finite], weights[finite] / weights[finite].sum()
    with np.errstate(all="ignore"):
        mean = weights @ values
        sd = np.sqrt(weights @ (values - mean) ** 2 / (1 - weights @ weights))
    return np.array([mean, sd, *quantiles(values, weights, INTERVAL)])


def _posterior_table(names: Sequence[str], rows: Floats, chains: int) -> pd.DataFrame:
    draw, iterations = np.arange(len(rows)), len(rows) // chains
    index = {".chain": draw // iterations + 1, ".iteration": draw % iterations + 1, ".draw": draw + 1}
    return pd.concat([pd.DataFrame(index), pd.DataFrame(rows, columns=list(names))], axis=1)
