"""Run every Bayesian method on the hard targets, and write the table of docs/validation.md.

python -m benchmarks.verdicts [--seeds 20] [--write]
"""

import argparse
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
from arviz_stats.base import array_stats

from benchmarks.hard_targets import TARGETS, HardTarget
from engine.analysis.result import Result
from engine.analysis.verdict.findings import Grade
from engine.arrays import Floats
from engine.messages import InputError
from engine.model.model import Model
from engine.runs.run import Request
from engine.runs.runner import fit

METHODS = ("auto", "sir", "imis", "imis-moment", "metropolis", "nuts", "variational")
QUANTILES = (0.05, 0.5, 0.95)
MOST_ERRORS = 4.5
PAGE = Path(__file__).parents[1] / "docs" / "validation.md"


def largest_error(target: HardTarget, result: Result) -> float:
    """In Monte Carlo standard errors, over the quantiles and the modes' masses in the exported table.

    A quantile is judged by the true probability below it, whose standard error is sqrt(p (1 - p) / ESS).
    """
    table, errors = result.posterior, []
    assert table is not None
    chains, reported = table[".chain"].nunique(), result.summary.set_index("name")["ess"]
    for name, cdf in target.marginals.items():
        values: Floats = table[name].to_numpy().reshape(chains, -1)
        cuts = np.quantile(values, QUANTILES)
        checks = [(cut, p, float(cdf(cut))) for cut, p in zip(cuts, QUANTILES, strict=True)]
        if target.watershed and target.watershed[0] == name:
            cut = np.float64(target.watershed[1])
            checks.append((cut, float(cdf(np.asarray(cut))), float((values <= cut).mean())))
        for cut, due, found in checks:
            ess = reported[name] if chains == 1 else array_stats.ess(1.0 * (values <= cut), method="mean")
            errors.append(abs(found - due) / np.sqrt(due * (1 - due) / ess))
    return float(max(errors))


def judge(target: HardTarget, model: Model, method: str, seed: int) -> str:
    """`right` with a good verdict, `warned` by a verdict or a refusal, or `wrong` with a good verdict."""
    try:
        result = fit(model, Request(method, seed=seed, workers=1)).result
    except InputError:
        return "warned"
    if result.verdict.grade is not Grade.GOOD:
        return "warned"
    return "right" if target.marginals and largest_error(target, result) <= MOST_ERRORS else "wrong"


def tally(make: Callable[[], HardTarget], method: str, seeds: int) -> Counter[str]:
    target = make()
    model = target.model()
    counts = Counter(judge(target, model, method, seed) for seed in range(1, seeds + 1))
    print(target.name, method, dict(counts), flush=True)
    return counts


def write_section(name: str, lines: list[str]) -> None:
    """Replace what stands between a pair of markers in the page."""
    opening, closing = f"<!-- {name} -->\n", f"<!-- end of {name} -->"
    before, rest = PAGE.read_text(encoding="utf-8").split(opening)
    PAGE.write_text(
        before + opening + "\n".join(lines) + "\n" + rest[rest.index(closing) :], encoding="utf-8"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--write", action="store_true", help="put the table in docs/validation.md")
    options = parser.parse_args()
    targets = [make() for make in TARGETS]
    lines = [
        "| target | " + " | ".join(f"`{method}`" for method in METHODS) + " |",
        "|---" * (1 + len(METHODS)) + "|",
    ]
    total: Counter[str] = Counter()
    with ProcessPoolExecutor() as pool:
        rows = [[pool.submit(tally, make, method, options.seeds) for method in METHODS] for make in TARGETS]
    for target, row in zip(targets, rows, strict=True):
        tallies = [cell.result() for cell in row]
        cells = [f"{counts['right']} / {counts['warned']} / {counts['wrong']}" for counts in tallies]
        lines.append(f"| {target.name} | " + " | ".join(cells) + " |")
        total = sum(tallies, total)
    lines += [
        "",
        f"Of {total.total()} runs, {total['right']} were right, {total['warned']} warned, and "
        f"**{total['wrong']} gave a good verdict on a wrong answer**.",
        "",
        *(f"- **{target.name}**: {target.description}." for target in targets),
    ]
    print("\n".join(lines))
    if options.write:
        write_section("hard targets", lines)


if __name__ == "__main__":
    main()
