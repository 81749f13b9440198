"""Calibrant beside its peers, on the same core and data.

    .venv/bin/python -m benchmarks.compare [--keep FOLDER] [PROBLEM ...]

The peers are installed under benchmarks/, apart from the app's environment: Python packages by pip, and
CmdStan, JAGS and R by micromamba. With --keep, peers' results that are already in that folder are used again.
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from collections import OrderedDict, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean, median
from time import perf_counter
from unittest.mock import patch

import numpy as np

from benchmarks.problems import POSTERIORDB, Problem, problems
from engine.analysis.diagnostics.mixing import mixing
from engine.arrays import Floats
from engine.compiler import machine
from engine.model.model import Model
from engine.project.project import Project, parse_project, read_project
from engine.runs.run import Request
from engine.runs.runner import fit

HERE = Path(__file__).parent
SOLVES = 50_000
SEEDS = (1, 2, 3)


@dataclass(frozen=True)
class Timing:
    seconds: float
    compile_seconds: float
    answer: Floats


def install_peers() -> None:
    python = HERE / ".peers" / "bin" / "python"
    if not python.exists():
        subprocess.run([sys.executable, "-m", "venv", HERE / ".peers"], check=True)
        subprocess.run(
            [python, "-m", "pip", "install", "-q", "-r", HERE / "peers" / "requirements.txt"], check=True
        )
    if not (HERE / ".programs").exists():
        packages = ["cmdstan", "jags", "r-survival"]
        subprocess.run(
            ["micromamba", "create", "-y", "-q", "-p", HERE / ".programs", "-c", "conda-forge", *packages],
            check=True,
        )


def theirs(problem: Problem, folder: Path) -> dict[str, list[Timing]]:
    """The runs of each peer under each of its settings."""
    timings = defaultdict(list)
    for peer in problem.peers:
        if not list(folder.glob(f"{peer}*.npz")):
            command = [
                HERE / ".peers" / "bin" / "python",
                HERE / "peers" / "measure.py",
                peer,
                problem.name,
                folder,
            ]
            activated = ["micromamba", "run", "-p", HERE / ".programs"] if peer == "Stan" else []
            subprocess.run([*activated, *command], check=True, stdout=subprocess.DEVNULL)
        for file in sorted(folder.glob(f"{peer}*.npz")):
            saved = np.load(file)
            timing = Timing(float(saved["seconds"]), float(saved["compile_seconds"]), saved["answer"])
            timings[re.sub(r", seed \d+", "", file.stem)].append(timing)
    return timings


def ours(problem: Problem, project: Project, seed: int) -> Timing:
    """Building the model from its tables counts as work for an optimum, as it does for the peers."""
    began = perf_counter()
    model = Model(project)
    if problem.work == "solves":
        sets = model.draw_prior(np.random.default_rng(0), SOLVES)
        np.save(project.path.with_name("sets.npy"), sets)
        model.log_likelihood(sets[:1])
        ready = perf_counter()
        answer = model.log_likelihood(sets)
        return Timing(perf_counter() - ready, ready - began, answer)
    if problem.work == "optimum":
        summary = fit(model, Request("newton", seed=seed, workers=1)).result.summary
        return Timing(perf_counter() - began, 0, summary[["estimate", "sd"]].to_numpy().T)
    run = fit(model, Request("nuts", {"draws": 1000, "chains": 4}, seed, workers=1))
    return Timing(run.seconds["run"], perf_counter() - began - run.seconds["run"], run.outcome.draws)


def rate(problem: Problem, timings: list[Timing]) -> float:
    """Solves, effective draws or fits per second: the median over the runs."""
    if problem.work == "nuts":
        return median(mixing(timing.answer)[1].min() / timing.seconds for timing in timings)
    return median((SOLVES if problem.work == "solves" else 1) / timing.seconds for timing in timings)


def agree(problem: Problem, mine: Floats, other: Floats) -> bool:
    if problem.work == "solves":
        return bool(np.allclose(mine, other, rtol=1e-3, atol=0.01))
    if problem.work == "optimum":
        return bool((abs(mine - other) < 0.02 * mine[1]).all())
    sds = mine.std(axis=(0, 1))
    return bool((abs(mine.mean(axis=(0, 1)) - other.mean(axis=(0, 1))) < 0.25 * sds).all())


def shown(problem: Problem, value: float) -> str:
    return (
        f"{1 / value:.3f} s"
        if problem.work == "optimum"
        else f"{value:,.0f} {'solves' if problem.work == 'solves' else 'ESS'}/s"
    )


def row(title: str, own: str, peer: str, ratio: float) -> str:
    return f"| {title} | {own} | {peer} | {ratio:.1f} |"


@contextmanager
def held_to_avx2() -> Iterator[None]:
    machine.native_width()  # Sets LLVM up.
    with (
        patch.object(machine, "_host", lambda: ("x86-64-v3", "+avx,+avx2,+fma")),
        patch.object(machine, "_recent", OrderedDict()),
        patch.dict(os.environ, XLA_FLAGS="--xla_cpu_max_isa=AVX2"),
    ):
        yield


def compare(problem: Problem, folder: Path) -> tuple[float, list[str]]:
    """The ratio to the fastest peer, and the problem's rows of the table."""
    if not folder.exists():
        folder.mkdir(parents=True)
        problem.write(folder)
    project = read_project(folder / "project.toml")
    ours(problem, project, 0)
    mine = [ours(problem, project, seed) for seed in SEEDS]
    peers = theirs(problem, folder)
    # A peer's run that gives another answer has failed, and sets no record.
    right = {
        name: [run for run in runs if agree(problem, mine[0].answer, run.answer)]
        for name, runs in peers.items()
    }
    rates = {name: rate(problem, runs) for name, runs in right.items() if runs}
    if not rates:
        raise SystemExit(f"No peer agrees with Calibrant on {problem.title}.")
    for name, runs in peers.items():
        figure = shown(problem, rates[name]) if name in rates else "-"
        print(
            f"{problem.name}: {name}: {figure}, {len(right[name])} of {len(runs)} runs agree", file=sys.stderr
        )
    best, own = max(rates, key=rates.__getitem__), rate(problem, mine)
    rows = [
        row(problem.title, shown(problem, own), f"{best}: {shown(problem, rates[best])}", own / rates[best])
    ]
    if problem.edit:
        rows.append(after_edit(problem, project, {name: runs for name, runs in right.items() if runs}))
    return own / rates[best], rows


def after_edit(problem: Problem, project: Project, peers: dict[str, list[Timing]]) -> str:
    """From a changed equation to a runnable model or a finished posterior, with compilation."""

    def whole(timing: Timing) -> float:
        return timing.compile_seconds + (timing.seconds if problem.work == "nuts" else 0)

    old, new = problem.edit or ("", "")
    edits = (project.text.replace(old, new.replace("1e-12", f"{seed}e-12")) for seed in SEEDS)
    own = median(whole(ours(problem, parse_project(text, project.path), 1)) for text in edits)
    waits = {name: median(map(whole, runs)) for name, runs in peers.items()}
    best = min(waits, key=waits.__getitem__)
    goal = "a finished posterior" if problem.work == "nuts" else "a runnable model"
    title = f"the same, from a changed equation to {goal}"
    return row(title, f"{own:.3f} s", f"{best}: {waits[best]:.3f} s", waits[best] / own)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="PROBLEM")
    parser.add_argument("--keep", type=Path)
    arguments = parser.parse_args()
    install_peers()
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    os.environ.update(PYTHONWARNINGS="ignore", OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
    table, ratios = ["| work, on one core | Calibrant | fastest peer | ratio |", "|---|---|---|---|"], {}
    with tempfile.TemporaryDirectory() as scratch:
        for problem in problems():
            if problem.name in arguments.names or not arguments.names:
                with held_to_avx2() if problem.avx2 else nullcontext():
                    folder = (arguments.keep or Path(scratch)) / problem.name
                    ratios[problem.name], rows = compare(problem, folder)
                table += rows
    if published := [ratios[name] for name in POSTERIORDB if name in ratios]:
        table.append(row("posteriordb, geometric mean", "", "", geometric_mean(published)))
    print("\n".join(table))


if __name__ == "__main__":
    main()
