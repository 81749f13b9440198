"""From a sampler's draws to summaries, a posterior table and a verdict."""

from dataclasses import replace

import numpy as np
import pandas as pd

from engine.analysis.diagnostics import mixing
from engine.analysis.diagnostics.heavy_tails import NO_MEAN, NO_SD, tail_shapes
from engine.analysis.diagnostics.pareto import pareto_k
from engine.analysis.diagnostics.weights import (
    moments,
    normalise,
    quantile_ess,
    quantiles,
    resample,
    weighted_ess,
)
from engine.analysis.draws.posterior_shape import shape_findings
from engine.analysis.draws.precision import (
    HOPELESS_RHAT,
    NEGLIGIBLE_WEIGHT,
    chain_findings,
    weight_findings,
)
from engine.analysis.outcomes import Chains, Outcome, WeightedDraws
from engine.analysis.quantiles import INTERVAL
from engine.analysis.result import SUMMARY_COLUMNS, Result
from engine.analysis.verdict.draw_messages import DrawStep, DrawText
from engine.analysis.verdict.findings import Action, Finding, Grade, NextStep, Verdict
from engine.analysis.verdict.next_steps import EDIT_MODEL, EDIT_PRIORS, listed
from engine.arrays import Floats
from engine.model.model import Model

ROWS_PER_EFFECTIVE_DRAW = 2
"""With this many, low-variance resampling adds about a tenth to the Monte Carlo variance."""
FEWEST_FOR_SHAPE = 100
NEGLIGIBLE_GAPS = 0.005
"""A quantity that fails in a larger share of the draws could have another 95% interval altogether."""


def analyse_draws(model: Model, outcome: WeightedDraws | Chains) -> Result:
    result = (
        _analyse_chains(model, outcome) if isinstance(outcome, Chains) else _analyse_weighted(model, outcome)
    )
    return result if result.posterior is None else _without_unsettled_moments(model, result, result.posterior)


def _without_unsettled_moments(model: Model, result: Result, posterior: pd.DataFrame) -> Result:
    """A parameter keeps its mean and sd, from which later work starts, but is named too."""
    shapes = tail_shapes(posterior.to_numpy(float)[:, -len(result.summary) :])
    if not (names := tuple(result.summary["name"][shapes > NO_SD])):
        return result
    summary, is_derived = result.summary.copy(), np.arange(len(shapes)) >= len(model.names)
    summary.loc[is_derived & (shapes > NO_MEAN), "estimate"] = np.nan
    summary.loc[is_derived & (shapes > NO_SD), "sd"] = np.nan
    note = Finding(DrawText.LONG_TAIL(names=listed(names)), parameters=names)
    return replace(result, summary=summary, verdict=Verdict((*result.verdict.findings, note)))


def _analyse_weighted(model: Model, outcome: WeightedDraws) -> Result:
    all_weights = normalise(outcome.log_weights)
    if not all_weights.size:
        return _without_draws(model, outcome)
    if not all_weights.any():
        reason = Finding(DrawText.NO_WEIGHT(draws=all_weights.size), Grade.FAILED, next_step=EDIT_PRIORS)
        return _without_draws(model, outcome, reason)
    held = all_weights > NEGLIGIBLE_WEIGHT * all_weights.max()
    sets, weights = outcome.sets[held], all_weights[held]
    values = np.hstack([sets, model.derived(sets)])
    ess, shape = weighted_ess(weights), pareto_k(all_weights)
    sizes = np.array([quantile_ess(column, weights) for column in values.T])
    count = max(outcome.resample, 1000 * int(np.ceil(ROWS_PER_EFFECTIVE_DRAW * ess / 1000)))
    rows = resample(weights, count, np.random.default_rng(outcome.seed))

    findings = weight_findings(outcome, model.names, all_weights, sizes[: sets.shape[1]], shape)
    if ess > FEWEST_FOR_SHAPE:
        findings += shape_findings(model, sets[rows], outcome.modes)
    mean, covariance = moments(sets, weights)
    return Result(
        verdict=_verdict(model, outcome, findings, values),
        summary=_summary(model, values, weights, sizes, np.full(sizes.size, np.nan)),
        estimate=mean,
        covariance=covariance,
        posterior=_posterior_table(model, values[rows][None]),
        log_likelihood=None if outcome.log_likelihood is None else float(outcome.log_likelihood[held].max()),
        log_evidence=outcome.log_evidence,
        ess=ess,
        figures=_known(
            pareto_k=shape,
            largest_weight=weights.max(),
            distinct_sets=np.unique(rows).size,
            failures=outcome.failures,
        ),
    )


def _analyse_chains(model: Model, outcome: Chains) -> Result:
    chains, iterations, k = outcome.draws.shape
    if not iterations:
        return _without_draws(model, outcome)
    sets = outcome.draws.reshape(-1, k)
    values = np.hstack([sets, model.derived(sets)])
    by_chain = values.reshape(chains, iterations, -1)
    mixed = mixing.mixing(by_chain)
    own = mixing.Mixing(*(column[:k] for column in mixed))
    ess = float(own.bulk.min())

    findings = chain_findings(outcome, model.names, own)
    if ess > FEWEST_FOR_SHAPE and not own.rhat.max() > HOPELESS_RHAT:
        findings += shape_findings(model, sets, outcome.modes)
    weights = np.full(len(sets), 1 / len(sets))
    with np.errstate(all="ignore"):  # Chains on an improper posterior may run off to infinity.
        mean, covariance = moments(sets, weights)
    return Result(
        verdict=_verdict(model, outcome, findings, values),
        summary=_summary(model, values, weights, mixed.bulk, mixed.rhat),
        estimate=mean,
        covariance=covariance,
        posterior=_posterior_table(model, by_chain),
        log_likelihood=_highest_log_likelihood(model, sets, outcome.log_density.ravel()),
        ess=ess if np.isfinite(ess) else None,
        figures=_known(
            rhat=own.rhat.max(),
            ess_tail=own.tail.min(),
            acceptance=outcome.acceptance.mean(),
            divergences=np.nan if outcome.divergent is None else outcome.divergent.sum(),
            thin=outcome.thin,
            failures=outcome.failures,
        ),
    )


def _highest_log_likelihood(model: Model, sets: Floats, log_density: Floats) -> float | None:
    """Taken from the log density, which spares running the model again."""
    with np.errstate(all="ignore"):
        jacobian = model.transform.log_jacobian(model.transform.unconstrain(sets))
        values = log_density - jacobian - model.log_prior(sets)
    finite = values[np.isfinite(values)]
    return float(finite.max()) if finite.size else None


def _known(**figures: float) -> tuple[tuple[str, float], ...]:
    return tuple((name, float(value)) for name, value in figures.items() if np.isfinite(value))


def _without_draws(model: Model, outcome: Outcome, reason: Finding | None = None) -> Result:
    again = NextStep(DrawStep.RUN_AGAIN(), Action.RUN, outcome.method)
    reason = reason or Finding(DrawText.NO_DRAWS(), Grade.FAILED, next_step=again)
    names = pd.DataFrame({"name": [*model.names, *model.derived_names]})
    return Result(
        verdict=Verdict((reason, *outcome.findings)),
        summary=names.reindex(columns=list(SUMMARY_COLUMNS)),
        estimate=np.full(len(model.names), np.nan),
        covariance=None,
    )


def _verdict(model: Model, outcome: Outcome, findings: list[Finding], values: Floats) -> Verdict:
    """The worst findings come first."""
    failed = (~np.isfinite(values[:, len(model.names) :])).sum(axis=0)
    if names := tuple(model.derived_names[i] for i in np.flatnonzero(failed)):
        grade = Grade.DOUBTFUL if failed.max() > NEGLIGIBLE_GAPS * len(values) else Grade.GOOD
        findings = [
            *findings,
            Finding(DrawText.NOT_FINITE(names=listed(names)), grade, names, EDIT_MODEL),
        ]
    ordered = sorted((*outcome.findings, *findings), key=lambda finding: -list(Grade).index(finding.grade))
    return Verdict(tuple(ordered))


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


def _summary(model: Model, values: Floats, weights: Floats, ess: Floats, rhat: Floats) -> pd.DataFrame:
    described = np.array([_describe(column, weights) for column in values.T])
    columns = ([*model.names, *model.derived_names], *described.T, ess, rhat)
    return pd.DataFrame(dict(zip(SUMMARY_COLUMNS, columns, strict=True)))


def _posterior_table(model: Model, by_chain: Floats) -> pd.DataFrame:
    chains, iterations, width = by_chain.shape
    draw = np.arange(chains * iterations)
    index = {".chain": draw // iterations + 1, ".iteration": draw % iterations + 1, ".draw": draw + 1}
    values = pd.DataFrame(by_chain.reshape(-1, width), columns=[*model.names, *model.derived_names])
    return pd.concat([pd.DataFrame(index), values], axis=1)
