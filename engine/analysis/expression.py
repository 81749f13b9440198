"""Any expression, such as `delta > 1` or `I(10) / N`, evaluated on a finished run."""

import numpy as np
import pandas as pd

from engine.analysis.diagnostics.heavy_tails import NO_MEAN, NO_SD, tail_shapes
from engine.analysis.optimum.confidence_region import Region
from engine.analysis.result import Result
from engine.analysis.sets import fitted_sets, posterior_sets
from engine.analysis.summaries.optimum import derived_rows, summary_table
from engine.analysis.verdict.optimum_messages import FitText
from engine.messages import InputError, Place
from engine.model.model import Model


def summarise_expression(model: Model, result: Result, text: str) -> pd.DataFrame:
    """One row, as in the run's summary. The `estimate` of a comparison is its posterior probability."""
    if result.posterior is None:
        return _at_optimum(model, result, text)
    values = model.evaluate(text, posterior_sets(result))
    if missing := int((~np.isfinite(values)).sum()):
        raise InputError(FitText.NO_VALUE(missing=missing, draws=values.size), Place(expression=text))
    lower, median, upper = np.quantile(values, [0.025, 0.5, 0.975], method="inverted_cdf")
    (shape,) = tail_shapes(values[:, None])
    row = {
        "estimate": np.nan if shape > NO_MEAN else values.mean(),
        "sd": np.nan if shape > NO_SD else values.std(ddof=1),
        "lower": lower,
        "median": median,
        "upper": upper,
    }
    return pd.DataFrame([{"name": text, **row}]).reindex(columns=result.summary.columns)


def _at_optimum(model: Model, result: Result, text: str) -> pd.DataFrame:
    fitted_sets(result, 1)  # Raises an error if there is no estimate.
    rows = derived_rows(Region.of(model, result), lambda sets: model.evaluate(text, sets)[:, None])
    return summary_table([text], rows)
