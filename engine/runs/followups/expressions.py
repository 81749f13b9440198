"""Any expression, asked of a finished run."""

import numpy as np
import pandas as pd

from engine.analysis.over_time.forecast import DRAWS
from engine.analysis.summaries.queries import summarise_expression, summarise_values
from engine.methods.pausing import run_to_end
from engine.runs.followups.outlook import drawing
from engine.runs.run import Run


def expression_row(run: Run, text: str) -> pd.DataFrame:
    """A row of the summary. Stochastic states follow the data, as they do in curves and forecasts."""
    if not run.model.is_left_to_chance(text):
        return summarise_expression(run.model, run.result, text)
    draws = run_to_end(drawing(run)).reaching(-np.inf, DRAWS, np.random.default_rng(run.request.seed))
    return summarise_values(text, draws.model.evaluate(text, draws.sets))
