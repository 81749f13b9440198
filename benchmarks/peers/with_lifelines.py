"""Weibull regression by lifelines, with standard errors."""

from pathlib import Path

import numpy as np
import pandas as pd
from common import Results, best_of_three
from lifelines import WeibullAFTFitter


def measure(problem: str, table: pd.DataFrame, folder: Path) -> Results:
    seconds, fitter = best_of_three(lambda: WeibullAFTFitter().fit(table, "time", "event"))
    names = [("lambda_", name) for name in ("Intercept", *table.filter(regex=r"^x\d+$"))] + [
        ("rho_", "Intercept")
    ]
    yield "", seconds, 0, np.array([fitter.params_[names], fitter.standard_errors_[names]])
