"""Tables that users ask of a finished run: any expression, the priors' shrinkage, and the correlations."""

import numpy as np
import pandas as pd

from engine.analysis.diagnostics.pareto import NO_SD, PARETO_LIMIT, tail_shapes
from engine.analysis.draws.posterior_shape import interval_shares, prior_quantiles
from engine.analysis.optimum.confidence_region import Region
from engine.analysis.quantiles import INTERVAL, stepped_quantiles
from engine.analysis.result import Result, summary_table
from engine.analysis.sets import fitted_sets, posterior_sets
from engine.analysis.summaries.optimum import correlation_of, derived_rows, interval_table
from engine.analysis.verdict.optimum_messages import FitText
from engine.arrays import Floats
from engine.messages import InputError, Place
from engine.model.model import Model


def summarise_expression(model: Model, result: Result, text: str) -> pd.DataFrame:
    """A row of the summary for `I(10) / N`, say. The `estimate` of `delta > 1` is its probability."""
    if result.posterior is None:
        fitted_sets(result, 1)  # Raises an error if there is no estimate.
        rows = derived_rows(Region.of(model, result), lambda sets: model.evaluate(text, sets)[:, None])
        return interval_table([text], rows)
    return summarise_values(text, model.evaluate(text, posterior_sets(result)))


def summarise_values(text: str, values: Floats) -> pd.DataFrame:
    """The row for an expression that has these values in equally weighted draws."""
    if missing := int((~np.isfinite(values)).sum()):
        raise InputError(FitText.NO_VALUE(missing=missing, draws=values.size), Place(expression=text))
    lower, median, upper = stepped_quantiles(values[:, None], INTERVAL)
    shape = tail_shapes(values[:, None])
    mean = np.where(shape > PARETO_LIMIT, np.nan, values.mean())
    sd = np.where(shape > NO_SD, np.nan, values.std(ddof=1))
    return summary_table([text], estimate=mean, sd=sd, lower=lower, median=median, upper=upper)


def shrinkage(model: Model, result: Result) -> pd.DataFrame:
    """Each parameter's 95% credible interval, and its width as a share of the prior's."""
    sets = posterior_sets(result)
    table = result.summary.iloc[: len(model.names)][["name", "lower", "upper"]]
    return table.assign(share_of_prior=interval_shares(prior_quantiles(model), sets))


def correlations(model: Model, result: Result) -> pd.DataFrame:
    """The correlation matrix, with the parameters' names in its first column."""
    if result.covariance is None:
        raise InputError(FitText.NO_UNCERTAINTY())
    with np.errstate(invalid="ignore", divide="ignore"):
        table = pd.DataFrame(correlation_of(result.covariance), columns=list(model.names))
    table.insert(0, ".name", list(model.names))
    return table
