"""Weibull regression by R's survival package, with standard errors, on R's own clock."""

import subprocess
from pathlib import Path

import numpy as np
import pandas as pd
from common import PROGRAMS, Results

SCRIPT = """
library(survival)
d <- read.csv("data.csv")
seconds <- Inf
for (i in 1:3) seconds <- min(seconds, system.time(fit <- survreg(Surv(time, event) ~ ., d))[["elapsed"]])
cat(format(c(seconds, coef(fit), -log(fit$scale), sqrt(diag(vcov(fit)))), digits = 15))
"""


def measure(problem: str, table: pd.DataFrame, folder: Path) -> Results:
    (folder / "fit.R").write_text(SCRIPT)
    printed = subprocess.check_output([PROGRAMS / "bin" / "Rscript", "fit.R"], cwd=folder, text=True)
    seconds, *answer = map(float, printed.split())
    yield "", seconds, 0, np.reshape(answer, (2, -1))
