"""Tables of estimates."""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd

from engine.analysis.outcomes import Optimum
from engine.analysis.predictive.overlay import central_band
from engine.arrays import Floats
from engine.model.model import Model
from engine.runs.followups.compare import compare_estimates
from engine.runs.run import Run
from gui.charts.common import sheet_of
from gui.text import number, tr
from gui.widgets.table import Sheet


def summary_sheet(run: Run, more: Sequence[pd.DataFrame] = (), brief: bool = False) -> Sheet:
    """Each parameter's estimate and interval. `more` are further rows, such as those of expressions."""
    optimum = isinstance(run.outcome, Optimum)
    headers = {
        "name": tr("Name"),
        "estimate": tr("Estimate") if optimum else tr("Mean"),
        "sd": tr("Std. error") if optimum else tr("SD"),
        "lower": "2.5%",
        "median": tr("Median"),
        "upper": "97.5%",
        "ess": tr("ESS"),
        "rhat": tr("R-hat"),
        "truth": tr("Truth"),
    }
    if brief:
        headers = {name: headers[name] for name in ("name", "estimate", "lower", "upper", "truth")}
    truths = {parameter.name: parameter.truth for parameter in run.model.parameters}
    summary = run.result.summary
    is_knot = summary["name"].isin(run.model.knot_names)  # They come late, so as not to bury the rest.
    table = pd.concat([summary[~is_knot], summary[is_knot], *more], ignore_index=True)
    table = table.assign(truth=table["name"].map(truths), ess=table["ess"].round())
    is_precise = optimum and not (brief or run.model.is_stochastic)
    return sheet_of(table, headers, digits=7 if is_precise else 4)


def figures_text(run: Run) -> str:
    """The numbers that describe the run as a whole, and what its intervals are."""
    result, optimum = run.result, isinstance(run.outcome, Optimum)
    titles = {
        "log_likelihood": tr("log-likelihood"),
        "aic": tr("AIC"),
        "bic": tr("BIC"),
        "log_evidence": tr("log evidence"),
        "log_evidence_error": tr("its Monte Carlo error"),
        "particles": tr("particles"),
        "pareto_k": tr("Pareto k"),
        "largest_weight": tr("largest weight"),
        "distinct_sets": tr("distinct sets"),
        "acceptance": tr("acceptance"),
        "divergences": tr("divergences"),
        "failures": tr("failed model runs"),
    }
    figures = dict(
        result.figures,
        log_evidence=result.log_evidence,
        log_likelihood=result.log_likelihood if optimum else None,
    )
    known = [
        f"{title} {number(value, 3 if abs(value) < 1 else 6)}".replace(" ", "\N{NO-BREAK SPACE}")
        for name, title in titles.items()
        if (value := figures.get(name)) is not None
    ]
    kind = tr("The 95% intervals are credible intervals.")
    if isinstance(run.outcome, Optimum):
        is_wald = run.outcome.profiled is None or np.isnan(run.outcome.profiled).all()
        mixed = tr("The 95% intervals are Wald’s, or from the profile where the verdict says so.")
        kind = tr("The 95% intervals are Wald’s.") if is_wald else mixed
    return f"{kind}\n{'  ·  '.join(known)}"


def running_sheet(model: Model, sets: Floats) -> Sheet:
    """Estimates from the points that are on the screen, while there is no result yet."""
    if len(sets) == 1:
        return Sheet([tr("Name"), tr("Value")], list(zip(model.names, sets[0].tolist(), strict=True)))
    lower, median, upper = central_band(sets)
    rows = [
        [name, *row]
        for name, row in zip(model.names, np.column_stack([median, lower, upper]).tolist(), strict=True)
    ]
    return Sheet([tr("Name"), tr("Median"), "2.5%", "97.5%"], rows)


def side_by_side(runs: Mapping[str, Run]) -> Sheet:
    headers = {
        "name": tr("Name"),
        "run": tr("run").capitalize(),
        "estimate": tr("Estimate"),
        "sd": tr("SD"),
        "lower": "2.5%",
        "upper": "97.5%",
    }
    return sheet_of(compare_estimates(runs), headers)
