"""Times an update beside a cold fit of the same data: `python -m benchmarks.updates [MODEL...]`."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

import numpy as np
import pandas as pd

from engine.model.model import Model
from engine.runs.run import Request
from engine.runs.runner import fit, load_model
from engine.runs.updates import update_request

SEIR = """format = 1
[data]
counts = "counts.csv"
[parameters]
R0 = "lognormal(q025 = 0.8, q975 = 8)"
I0 = "log_uniform(0.1, 30)"
size = "lognormal(q025 = 1, q975 = 100)"
{more}
[dynamics]
kind = "ode"
initial = {{ S = "1e6 - I0", E = 0, I = "I0", R = 0 }}
[dynamics.flows]
"S -> E" = "R0 * {course} / period * S * I / 1e6"
"E -> I" = "E / latent"
"I -> R" = "I / period"
[[targets]]
data = "counts"
model = "cases ~ negative_binomial(mean = moved('E -> I', day - 1, day), size = size)"
"""
KNOWN = "[constants]\nperiod = 5\nlatent = 4\n"
DECLINE, FALL = "exp(-k * max(t - 50, 0))", 'k = "lognormal(q025 = 0.005, q975 = 0.5)"\n'
PERIODS = 'period = "lognormal(q025 = 3, q975 = 8)"\nlatent = "lognormal(q025 = 2, q975 = 7)"\n'
WALK = 'tau = "exponential(rate = 5)"\n[series]\nx = { walk = "tau", first = "0", from = 0, every = 7 }\n'
MODELS = {
    "known periods": SEIR.format(course=DECLINE, more=FALL + KNOWN),
    "estimated periods": SEIR.format(course=DECLINE, more=FALL + PERIODS),
    "weekly walk": SEIR.format(course="exp(x(t))", more=WALK + KNOWN),
}
TRUTH, DAYS, WEEK, SEEDS = (2.5, 5, 10, 0.04), 98, 7, (1, 2, 3)


def model_of(text: str, cases: np.ndarray, folder: Path) -> Model:
    pd.DataFrame({"day": np.arange(len(cases)) + 1, "cases": cases}).to_csv(
        folder / "counts.csv", index=False
    )
    (folder / "project.toml").write_text(text, encoding="utf-8")
    return load_model(folder / "project.toml")


def compare(name: str, cases: np.ndarray, folder: Path) -> None:
    before, now = (model_of(MODELS[name], cases[:days], folder) for days in (DAYS - WEEK, DAYS))
    seconds, gaps = np.zeros(2), []
    for seed in (0, *SEEDS):  # The first compiles.
        last = fit(before, Request(seed=seed, workers=1))
        began = process_time()
        cold = fit(now, last.request)
        middle = process_time()
        warm = fit(now, update_request(last, now))
        seconds += np.array([middle - began, process_time() - middle]) / len(SEEDS) * bool(seed)
        gaps.append(
            np.max(
                abs(warm.result.estimate - cold.result.estimate) / cold.result.summary["sd"][: len(now.names)]
            )
        )
    how = [f"{each.outcome.method} {each.result.verdict.grade.value}" for each in (cold, warm)]
    print(
        f"{name:18}{len(now.names):11}{seconds[0]:8.2f}{seconds[1]:8.2f}{max(gaps):12.3f}  {', '.join(how)}"
    )


def main() -> None:
    print(f"{'processor seconds':18}{'parameters':>11}{'cold':>8}{'update':>8}{'gap in sds':>12}")
    with TemporaryDirectory() as name:
        source = model_of(MODELS["known periods"], np.zeros(DAYS, int), Path(name))
        cases = source.simulate(np.array([TRUTH]), np.random.default_rng(0))[0][0].astype(int)
        for model in sys.argv[1:] or MODELS:
            compare(model, cases, Path(name))


if __name__ == "__main__":
    main()
