"""The wait from Run to a verdict for models with a random walk, with the default method on one core.

python -m benchmarks.walks [--seeds 3] [CASE ...]
python -m benchmarks.walks --stan FOLDER

The second compares three outbreaks with Stan, whose results are kept in that folder and used again.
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

from benchmarks.compare import SEEDS, Timing, agree, install_peers, rate, theirs
from benchmarks.problems import DAYS, Problem, outbreak, write_project
from engine.analysis.verdict.findings import Grade
from engine.runs.run import Request
from engine.runs.runner import fit, load_model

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


def smooth(folder: Path, level: float) -> None:
    days = np.arange(DAYS)
    cases = np.random.default_rng(1).poisson(level * np.exp(np.sin(days / 20)))
    write_project(folder, pd.DataFrame({"day": days, "cases": cases}), _SMOOTH)


def local_level(folder: Path) -> None:
    rng = np.random.default_rng(1)
    y = rng.normal(np.cumsum(rng.normal(0, 0.2, DAYS)), 1)
    write_project(folder, pd.DataFrame({"day": np.arange(DAYS), "y": y}), _LOCAL_LEVEL)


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


def beside_stan(kept: Path) -> None:
    """Calibrant's time is the whole wait. Stan's leaves out its compilation."""
    install_peers()
    print("| R swings by a factor of | good | seconds | ESS/s | Stan's ESS/s | ratio |\n" + "|---" * 6 + "|")
    for data_seed, swing in enumerate((0.35, 0.15, 0.5), 1):
        write = partial(outbreak, swing=swing, data_seed=data_seed)
        problem, folder = Problem("weekly-walk", "", "nuts", ("Stan",), write), kept / str(data_seed)
        folder.mkdir(parents=True, exist_ok=True)
        write(folder)
        (stan,), mine, good = theirs(problem, folder).values(), [], 0
        for seed in SEEDS:
            began = process_time()
            run = fit(load_model(folder), Request("auto", seed=seed, workers=1))
            mine.append(Timing(process_time() - began, 0, run.outcome.draws))
            good += run.result.verdict.grade is Grade.GOOD
        if not agree(problem, mine[0].answer, stan[0].answer):
            raise SystemExit(f"Stan disagrees on the data in {folder}.")
        own, other, seconds = rate(problem, mine), rate(problem, stan), median(run.seconds for run in mine)
        print(
            f"| {np.exp(2 * swing):.1f} | {good} of {len(SEEDS)} | {seconds:.1f} | {own:,.0f} | {other:.1f} "
            f"| {own / other:.0f} |",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="CASE")
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--stan", type=Path, metavar="FOLDER")
    options = parser.parse_args()
    if options.stan:
        beside_stan(options.stan.resolve())
        return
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
