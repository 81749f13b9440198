"""The result of maximising a likelihood that only a filter can estimate, which has no derivatives."""

import numpy as np

from engine.analysis.optimum.confidence_region import Region, errors_of, root_of
from engine.analysis.outcomes import Optimum
from engine.analysis.result import Result
from engine.analysis.summaries.optimum import correlations_among, criteria, derived_rows, interval_table
from engine.analysis.verdict.findings import Finding, Verdict
from engine.analysis.verdict.optimum_messages import OptimumText
from engine.model.model import Model


def analyse_filtered_optimum(model: Model, optimum: Optimum) -> Result:
    theta, value = optimum.path[-1].theta, optimum.path[-1].value
    if not np.isfinite(value):
        return Result.empty(model.names, model.derived_names, *optimum.findings)
    size, is_free = theta.size, (model.lower < theta) & (theta < model.upper)
    covariance, ends = np.full((size, size), np.nan), np.full((size, 2), np.nan)
    findings = list(optimum.findings)
    if optimum.observed is not None and optimum.profiled is not None:
        free, ends = np.ix_(is_free, is_free), optimum.profiled
        covariance[free] = np.linalg.inv(optimum.observed[free])
        findings += [
            Finding(
                OptimumText.ON_BOUND(name=model.names[at], bound=theta[at]), parameters=(model.names[at],)
            )
            for at in np.flatnonzero(~is_free)
        ]
    root = np.where(is_free[:, None], root_of(covariance, size), 0.0)
    rows = np.column_stack([theta, errors_of(root), ends])
    if model.derived_names:
        filtered = int(optimum.figures["particles"]), value
        region = Region(model, theta, root, ends, np.full(size, False), with_prior=False, filtered=filtered)
        rows = np.vstack([rows, derived_rows(region, model.derived)])
    return Result(
        verdict=Verdict((*findings, *correlations_among(model.names, covariance))),
        summary=interval_table((*model.names, *model.derived_names), rows),
        estimate=theta,
        covariance=covariance if np.isfinite(covariance).all() else None,
        root=root,
        log_likelihood=value,
        figures=(*(criteria(model, value) if optimum.converged else ()), *optimum.figures.items()),
    )
