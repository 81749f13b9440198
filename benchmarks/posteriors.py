"""Compare the samplers with published posteriors, and write the table of docs/validation.md.

python -m benchmarks.posteriors CASES [--seeds 5] [--write]
"""

import argparse
from pathlib import Path

import pandas as pd

from benchmarks.verdicts import write_section
from engine.analysis.verdict.findings import Grade
from engine.model.model import Model
from engine.runs.run import Request
from engine.runs.runner import fit, load_model


def methods_for(model: Model) -> list[str]:
    if not model.has_likelihood:  # See abc_verdicts.py.
        return []
    priors = [parameter.has_prior for parameter in model.parameters]
    return ["auto"] * any(priors) + ["imis"] * all(priors) + ["metropolis", "nuts"]


def row(model: Model, reference: pd.DataFrame, method: str, seeds: int) -> list[str]:
    results = [fit(model, Request(method, seed=seed, workers=1)).result for seed in range(1, seeds + 1)]
    found = pd.concat(
        [result.summary.merge(reference, left_on="name", right_on="parameter") for result in results]
    )
    errors, ratios = (found["estimate"] - found["mean"]).abs() / found["sd_y"], found["sd_x"] / found["sd_y"]
    evidence = [result.log_evidence for result in results if result.log_evidence is not None]
    return [
        f"`{method}`",
        f"{sum(result.verdict.grade is Grade.GOOD for result in results)} of {seeds}",
        f"{errors.max():.3f}",
        f"{ratios.min():.2f} to {ratios.max():.2f}",
        f"{min(result.ess or 0 for result in results):,.0f}",
        f"{min(evidence):.2f} to {max(evidence):.2f}" if evidence else "",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path)
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--write", action="store_true", help="put the table in docs/validation.md")
    options = parser.parse_args()
    lines = [
        "| case | method | good | error in means | ratio of sds | ESS | log evidence |",
        "|---" * 7 + "|",
    ]
    for path in sorted(options.cases.glob("*/reference.csv")):
        reference = pd.read_csv(path)
        if "mean" not in reference:  # The reference is an optimum.
            continue
        model = load_model(path.with_name("project.toml"))
        for method in methods_for(model):
            cells = [path.parent.name, *row(model, reference, method, options.seeds)]
            lines.append(f"| {' | '.join(cells)} |")
            print(lines[-1], flush=True)
    if options.write:
        write_section("posteriors", lines)


if __name__ == "__main__":
    main()
