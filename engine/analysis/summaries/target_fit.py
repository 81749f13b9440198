"""How a fitted model meets each target, and each row of it."""

import numpy as np
import pandas as pd

from engine.analysis.kaplan_meier import is_lifetime
from engine.analysis.misfit.axes import x_text
from engine.analysis.misfit.residuals import quantile_residuals
from engine.analysis.quantiles import INTERVAL, interpolated_quantiles
from engine.analysis.result import Result
from engine.analysis.sets import affordable, chunks_of, in_chunks, predicting_sets
from engine.arrays import Floats
from engine.model.model import Model, Target


def fit_by_target(model: Model, result: Result) -> pd.DataFrame:
    """A row for each target, at the optimum or averaged over the posterior.

    `share` is the target's part in the size of the fitted log-likelihood, and `pass_rate` is how often
    all the rows of a `within` target are in range. Validation targets have no share.
    """
    sets = predicting_sets(model, result, affordable(model))
    totals = np.array([terms.sum() for terms in _mean_terms(model, sets)])
    sizes = np.where([target.validation for target in model.targets], np.nan, np.abs(totals))
    centres = in_chunks(model, model.predict, sets)
    with np.errstate(invalid="ignore"):
        return pd.DataFrame(
            {
                "target": [target.name for target in model.targets],
                "use": ["validation" if target.validation else "fit" for target in model.targets],
                "rows": [len(target.observed) for target in model.targets],
                "left_out": [target.left_out for target in model.targets],
                "log_likelihood": totals,
                "share": sizes / np.nansum(sizes),
                "rmse": [_root_mean_square(*pair) for pair in zip(model.targets, centres, strict=True)],
                "pass_rate": [_pass_rate(*pair) for pair in zip(model.targets, centres, strict=True)],
                "fit": [result.verdict.fit_of(target.name).value for target in model.targets],
            }
        )


def fit_by_row(model: Model, result: Result) -> pd.DataFrame:
    """A row for each observation. `lower` and `upper` are the 95% interval of the model's centre."""
    sets = predicting_sets(model, result, affordable(model))
    predicted, placed = in_chunks(model, model.predict, sets), quantile_residuals(model, result, None)
    means, tables = _mean_terms(model, sets), []
    for target, centres, terms, residuals in zip(model.targets, predicted, means, placed, strict=True):
        lower, _, upper = interpolated_quantiles(centres, INTERVAL) if len(sets) > 1 else [np.nan] * 3
        fitted = centres.mean(axis=0)
        table = row_labels(model, target).assign(fitted=fitted, lower=lower, upper=upper)
        table = table.assign(residual=target.observed - fitted, log_likelihood=terms)
        tables.append(table.assign(quantile_residual=residuals.z if residuals else np.nan))
    return pd.concat(tables, ignore_index=True) if tables else pd.DataFrame()


def row_labels(model: Model, target: Target) -> pd.DataFrame:
    x = [x_text(model, target, x) for x in target.x] if target.x_is_date else target.x
    groups = np.array(target.group_labels or ("",), dtype=object)[target.groups]
    return pd.DataFrame({"target": target.name, "group": groups, "x": x, "observed": target.observed})


def _mean_terms(model: Model, sets: Floats) -> list[Floats]:
    """Each row's log-likelihood, averaged over the sets."""
    start = 0.0 if model.has_likelihood else np.nan
    means = [np.full(len(target.observed), start) for target in model.targets]
    for chunk in chunks_of(model, sets) if model.has_likelihood else ():
        for mean, terms in zip(means, model.pointwise(chunk), strict=True):
            mean += terms.sum(axis=0) / len(sets)
    return means


def _root_mean_square(target: Target, centres: Floats) -> float:
    """The root mean square error; NaN for lifetimes, since a censored time is no estimate of the centre."""
    errors = target.observed - centres.mean(axis=0)
    return np.nan if is_lifetime(target) else float(np.sqrt(np.mean(errors**2)))


def _pass_rate(target: Target, centres: Floats) -> float:
    if target.distribution != "within" or target.interval is None:
        return np.nan
    return float(((centres >= target.interval[0]) & (centres <= target.interval[1])).all(axis=1).mean())
