"""`variational` beside `nuts` on a large logistic regression: processor seconds on one core, Run to verdict.

python -m benchmarks.variational [--rows 1000000]
"""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

import numpy as np
import pandas as pd
from scipy.special import expit

from benchmarks.problems import write_project
from engine.runs.run import Request
from engine.runs.runner import fit, load_model

COLUMNS = 20


def write(folder: Path, rows: int) -> None:
    """The covariates have correlations of 0.3."""
    rng = np.random.default_rng(1)
    x = (
        np.sqrt(0.7) * rng.standard_normal((rows, COLUMNS)) + np.sqrt(0.3) * rng.standard_normal((rows, 1))
    ).round(2)
    table = (
        pd.DataFrame(x).add_prefix("x").assign(y=rng.binomial(1, expit(x @ rng.normal(0, 0.3, COLUMNS) - 1)))
    )
    priors = "".join(f'b{at} = "normal(0, 2.5)"\n' for at in range(COLUMNS))
    terms = " + ".join(f"b{at} * x{at}" for at in range(COLUMNS))
    target = f'[[targets]]\ndata = "d"\nmodel = "y ~ bernoulli(inv_logit(a + {terms}))"\n'
    write_project(folder, table, f'[parameters]\na = "normal(0, 5)"\n{priors}{target}')


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=1_000_000)
    parser.add_argument("--methods", nargs="+", default=["variational", "nuts"])
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        write(Path(folder), options.rows)
        model = load_model(Path(folder))
    print("| method | verdict | model runs | ESS | seconds |\n|---|---|---|---|---|")
    summaries = []
    for method in options.methods:
        began = process_time()
        run = fit(model, Request(method, workers=1))
        figures = f"{run.outcome.evaluations:,} | {run.result.ess:,.0f} | {process_time() - began:.1f}"
        print(f"| `{method}` | {run.result.verdict.grade} | {figures} |", flush=True)
        summaries.append(run.result.summary)
    first, last = summaries[0], summaries[-1]
    print(f"The means differ by at most {((first.estimate - last.estimate) / last.sd).abs().max():.3f} sd.")


if __name__ == "__main__":
    main()
