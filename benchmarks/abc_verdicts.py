"""Whether ABC calls a wrong answer good, on projects whose exact posterior is in a `reference.csv`.

python -m benchmarks.abc_verdicts FOLDER... [--seeds 20] [--methods abc abc-smc]
"""

import argparse
from pathlib import Path

import pandas as pd

from engine.analysis.verdict.findings import Grade
from engine.runs.run import Request
from engine.runs.runner import fit, load_model

MEAN_ERROR, SD_ERROR = 0.1, 0.1
"""A wrong answer is off by more than these shares of the exact sd."""


def row(folder: Path, method: str, seeds: int) -> str:
    model, exact = load_model(folder / "project.toml"), pd.read_csv(folder / "reference.csv")
    errors, ratios, good, wrong = [], [], [], []
    for seed in range(seeds):
        result = fit(model, Request(method, seed=seed)).result
        errors.append(((result.summary.estimate - exact["mean"]) / exact.sd).abs().max())
        ratios += (own := (result.summary.sd / exact.sd).dropna()).tolist()
        good.append(result.verdict.grade is Grade.GOOD)
        wrong.append(errors[-1] > MEAN_ERROR or (own - 1).abs().max() > SD_ERROR)
    both = sum(map(min, good, wrong))
    spread = f"{min(ratios):.2f} to {max(ratios):.2f}"
    counts = f"{sum(wrong)} | {sum(good)} | {both}"
    return f"| {folder.name} | `{method}` | {max(errors):.2f} | {spread} | {counts} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--methods", nargs="+", default=["abc", "abc-smc"])
    options = parser.parse_args()
    print("| case | method | worst error in means | ratio of sds | wrong | good | wrong and good |")
    print("|---" * 7 + "|")
    for folder in options.folders:
        for method in options.methods:
            print(row(folder, method, options.seeds), flush=True)


if __name__ == "__main__":
    main()
