"""How often forecast bands hold what follows, over outbreaks that SciPy simulates from the priors.

python -m benchmarks.forecasts [--outbreaks 200] [--only WORD]
"""

import argparse
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
from scipy.integrate import solve_ivp

from engine.analysis.over_time.forecast import forecast
from engine.analysis.verdict.findings import Grade
from engine.methods.pausing import run_to_end
from engine.model.model import Model
from engine.project.project import read_project
from engine.project.schema import ForecastEntry
from engine.runs.followups.outlook import drawing
from engine.runs.run import Request
from engine.runs.runner import fit

SEEN, AHEAD, PEOPLE = 56, 28, 2e7
STUDIES = {"constant transmission": 0.0, "a weekly walk": 0.1}
"""The sd of the weekly steps in log transmission."""
PROJECT = """format = 1
[data]
counts = "counts.csv"
[parameters]
R0 = "lognormal(meanlog = 0.6, sdlog = 0.15)"
seeds = "lognormal(meanlog = 6.5, sdlog = 0.5)"
size = "lognormal(meanlog = 3, sdlog = 0.5)"
{series}
[dynamics]
kind = "ode"
initial = {{ S = "2e7 - seeds", E = 0, I = "seeds", R = 0 }}
flows = {{ "S -> E" = "R0 {change} / 4 * S * I / 2e7", "E -> I" = "E / 3", "I -> R" = "I / 4" }}
[[targets]]
data = "counts"
model = "cases ~ negative_binomial(mean = 0.3 * moved('E -> I', day - 1, day), size = size)"
"""


def rates(_, y, beta):
    """Of S, E, I and the count of onsets."""
    infections = beta * y[0] * y[2] / PEOPLE
    return -infections, infections - y[1] / 3, y[1] / 3 - y[2] / 4, y[1] / 3


def outbreak(rng, step_sd):
    """Daily reported cases, for the days that are seen and those that follow."""
    r0, seeds, size = rng.lognormal([0.6, 6.5, 3], [0.15, 0.5, 0.5])
    weeks = np.arange(0, SEEN + AHEAD + 1, 7)
    changes = np.r_[0, rng.normal(0, step_sd, len(weeks) - 2).cumsum()]
    state, onsets = [PEOPLE - seeds, 0, seeds, 0], [0.0]
    for span, beta in zip(pairwise(weeks), r0 * np.exp(changes) / 4, strict=True):
        solved = solve_ivp(rates, span, state, t_eval=np.arange(*span) + 1, args=(beta,), rtol=1e-9)
        state, onsets = solved.y[:, -1], [*onsets, *solved.y[3]]
    return rng.negative_binomial(size, size / (size + 0.3 * np.diff(onsets)))


def trial(seed, step_sd):
    """The shares of later days in the 50% and 95% bands, whether the total is in its own, and the verdict."""
    cases = outbreak(np.random.default_rng(seed), step_sd)
    walk = f"[series]\nchange = {{ walk = {step_sd}, first = 0, from = 0, every = 7 }}"
    text = PROJECT.format(series=walk if step_sd else "", change="* exp(change(t))" if step_sd else "")
    with TemporaryDirectory() as folder:
        table = pd.DataFrame({"day": np.arange(SEEN) + 1, "cases": cases[:SEEN]})
        table.to_csv(Path(folder, "counts.csv"), index=False)
        Path(folder, "project.toml").write_text(text, encoding="utf-8")
        run = fit(Model(read_project(Path(folder))), Request(seed=seed, workers=1))
    found = forecast(run_to_end(drawing(run)), ForecastEntry(ahead=AHEAD))
    later, (series,) = cases[SEEN:], found.series
    bands = [series.quantiles(np.array(ends)) for ends in ((0.25, 0.75), (0.025, 0.975))]
    lower, _, upper = found.figures()[0].band
    held = [np.mean((low <= later) & (later <= high)) for low, high in bands]
    return *held, lower <= later.sum() <= upper, found.verdict.grade is Grade.GOOD


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--outbreaks", type=int, default=200)
    parser.add_argument("--only", default="")
    options = parser.parse_args()
    print(
        "| model | outbreaks | days in the 50% band | days in the 95% band | totals in the 95% band | good |"
    )
    print("|---|---|---|---|---|---|")
    for name, step_sd in STUDIES.items():
        if options.only in name:
            results = np.array([trial(seed, step_sd) for seed in range(1, options.outbreaks + 1)], float)
            means, errors = results.mean(axis=0), results.std(axis=0, ddof=1) / len(results) ** 0.5
            cells = [
                f"{100 * mean:.1f}% ± {100 * error:.1f}" for mean, error in zip(means, errors, strict=True)
            ]
            print(
                f"| {name} | {len(results)} | {' | '.join(cells[:3])} | {results[:, 3].sum():.0f} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
