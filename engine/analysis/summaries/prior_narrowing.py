"""How much the data narrowed each prior, and how the parameters move together."""

import numpy as np
import pandas as pd

from engine.analysis.draws.posterior_shape import interval_shares, prior_quantiles
from engine.analysis.result import Result
from engine.analysis.sets import posterior_sets
from engine.analysis.summaries.optimum import correlation_of
from engine.analysis.verdict.optimum_messages import FitText
from engine.messages import InputError
from engine.model.model import Model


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
