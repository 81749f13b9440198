"""The wait from Run to a verdict for models with a random walk, with the default method on one core.

python -m benchmarks.walks [--seeds 3] [CASE ...]
"""

import argparse
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from time import process_time

import numpy as np
import pandas as pd
from scipy.integrate import solve_ivp

from engine.analysis.verdict.findings import Grade
from engine.runs.run import Request
from engine.runs.runner import fit, load_model

DAYS = 200
_OUTBREAK = """
[series]
log_r = {{ walk = "tau", first = "log_r0", every = {every}, between = "{between}" }}
[constants]
N = {people}
[parameters]
log_r0 = "normal(0.5, 0.5)"
tau = {{ prior = "normal(0, 0.3)", lower = 0 }}
seed = "lognormal(meanlog = {log_seed}, sdlog = 1)"
{dispersion}
[dynamics]
kind = "ode"
initial = {{ S = "N - 2 * seed", E = "seed", I = "seed", R = 0 }}
flows = {{ "S -> E" = "exp(log_r(t)) / 5 * S * I / N", "E -> I" = "E / 3", "I -> R" = "I / 5" }}
[[targets]]
data = "d"
model = "cases ~ {counts}"
"""
_SMOOTH = """
[series]
x = { walk = "tau", first = "x0" }
[parameters]
x0 = "normal(0, 5)"
tau = { prior = "normal(0, 0.3)", lower = 0 }
[[targets]]
data = "d"
model = "cases ~ poisson(exp(x(day)))"
"""
_LOCAL_LEVEL = """
[series]
x = { walk = "tau", first = "x0" }
[parameters]
x0 = "normal(0, 5)"
tau = { prior = "normal(0, 1)", lower = 0 }
sigma = { prior = "normal(0, 2)", lower = 0 }
[[targets]]
data = "d"
model = "y ~ normal(x(day), sigma)"
"""


def outbreak(
    folder: Path,
    people: int = 1_000_000,
    every: int = 7,
    between: str = "step",
    size: float | None = 20,
    swing: float = 0.35,
) -> None:
    """An SEIR model's daily onsets, as its reproduction number swings. With no `size` they are Poisson."""

    def rates(t: float, y: list[float]) -> list[float]:
        infections = np.exp(0.2 + swing * np.cos(t / 16)) / 5 * y[0] * y[2] / people
        return [-infections, infections - y[1] / 3, y[1] / 3 - y[2] / 5, y[1] / 3]

    seed, rng = max(people / 20_000, 4), np.random.default_rng(1)
    path = solve_ivp(rates, (0, DAYS), [people - 2 * seed, seed, seed, 0], t_eval=range(DAYS + 1), rtol=1e-8)
    means = np.diff(path.y[3]) * (rng.gamma(size, 1 / size, DAYS) if size else 1)
    mean = "moved('E -> I', day - 1, day)"
    entries = _OUTBREAK.format(
        every=every,
        between=between,
        people=people,
        log_seed=round(np.log(seed)),
        dispersion='dispersion = "exponential(rate = 5)"' if size else "",
        counts=f"negative_binomial(mean = {mean}, size = 1 / dispersion)" if size else f"poisson({mean})",
    )
    write_project(folder, pd.DataFrame({"day": np.arange(1, DAYS + 1), "cases": rng.poisson(means)}), entries)


def smooth(folder: Path, level: float) -> None:
    days = np.arange(DAYS)
    cases = np.random.default_rng(1).poisson(level * np.exp(np.sin(days / 20)))
    write_project(folder, pd.DataFrame({"day": days, "cases": cases}), _SMOOTH)


def local_level(folder: Path) -> None:
    rng = np.random.default_rng(1)
    y = rng.normal(np.cumsum(rng.normal(0, 0.2, DAYS)), 1)
    write_project(folder, pd.DataFrame({"day": np.arange(DAYS), "y": y}), _LOCAL_LEVEL)


def write_project(folder: Path, table: pd.DataFrame, entries: str) -> None:
    table.to_csv(folder / "data.csv", index=False)
    (folder / "project.toml").write_text(f'format = 1\n[data]\nd = "data.csv"\n{entries}', encoding="utf-8")


CASES: dict[str, tuple[str, Callable[[Path], None]]] = {
    "weekly": ("SEIR, weekly steps, negative binomial counts", outbreak),
    "poisson": ("the same, Poisson", partial(outbreak, size=None)),
    "few": ("the same, Poisson, a few cases a day", partial(outbreak, people=5000, size=None)),
    "steady": ("the same, negative binomial, R that never changes", partial(outbreak, swing=0)),
    "linear": ("SEIR, weekly knots joined by lines", partial(outbreak, between="linear")),
    "daily": ("SEIR, daily steps", partial(outbreak, every=1)),
    "smooth-few": ("Poisson regression, daily steps, about 2 a day", partial(smooth, level=2)),
    "smooth-many": ("the same, about 2,000 a day", partial(smooth, level=2000)),
    "level": ("local level, daily steps", local_level),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="CASE")
    parser.add_argument("--seeds", type=int, default=3)
    options = parser.parse_args()
    print("| model | parameters | good | seconds | ESS |\n|---|---|---|---|---|")
    for name in options.names or CASES:
        title, write = CASES[name]
        seconds, results = [], []
        with tempfile.TemporaryDirectory() as folder:
            write(Path(folder))
            for seed in range(1, options.seeds + 1):
                began, model = process_time(), load_model(Path(folder))
                results.append(fit(model, Request("auto", seed=seed, workers=1)).result)
                seconds.append(process_time() - began)
        good = sum(result.verdict.grade is Grade.GOOD for result in results)
        ess = median(result.ess or 0 for result in results)
        cells = title, len(model.names), f"{good} of {options.seeds}", f"{median(seconds):.1f}", f"{ess:,.0f}"
        print(f"| {' | '.join(map(str, cells))} |", flush=True)


if __name__ == "__main__":
    main()
