"""Poisson regression by statsmodels' Newton solver, with standard errors."""

from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import statsmodels.api as sm
from common import Results, best_of_three, covariates


def measure(problem: str, table: pd.DataFrame, folder: Path) -> Results:
    x, y = sm.add_constant(covariates(table)), table.y.to_numpy(float)

    def fit() -> Any:
        result = sm.Poisson(y, x, check_rank=False).fit(disp=0)
        return np.array([result.params, result.bse])

    seconds, answer = best_of_three(fit)
    yield "", seconds, 0, answer
