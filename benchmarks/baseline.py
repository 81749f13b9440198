"""What the loops lose by being compiled for a baseline processor: `python -m benchmarks.baseline`."""

import json
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

import llvmlite.binding as llvm

from engine.project.examples import examples

REPEATS = 5
CASES = (
    ("tuberculosis", "sir", {"draws": 100_000}),
    ("tuberculosis", "imis", {}),
    ("boarding-school-flu", "nuts", {"draws": 1000}),
    ("linear-regression", "metropolis", {"draws": 100_000}),
    ("linear-regression", "nuts", {"draws": 20_000}),
    ("correlated-50", "nuts", {"draws": 1000}),
)


def correlated(folder: Path, size: int = 50) -> Path:
    """So cheap a density that the sampler's own dense algebra takes most of the time."""
    priors = "".join(f'x{i} = "normal(0.9 * x{i - 1}, 0.4)"\n' for i in range(1, size))
    (folder / "seen.csv").write_text("y\n0\n")
    (project := folder / "project.toml").write_text(
        f'format = 1\n[data]\nseen = "seen.csv"\n[parameters]\nx0 = "normal(0, 1)"\n{priors}'
        '[[targets]]\ndata = "seen"\nmodel = "y ~ normal(x0, 1)"\n'
    )
    return project


def seconds(project: Path, method: str, settings: dict[str, int]) -> float:
    """The least processor time of the method's steps, without the analysis of its draws."""
    from engine.runs.run import Request
    from engine.runs.runner import Runner, load_model

    model, times = load_model(project), []
    for _ in range(REPEATS):
        runner, began = Runner(model, Request(method, settings, workers=1)), process_time()
        for _progress in runner.steps():
            pass
        times.append(process_time() - began)
    return min(times)


def measure() -> None:
    with TemporaryDirectory() as folder:
        projects = {path.parent.name: path for path in examples()} | {
            "correlated-50": correlated(Path(folder))
        }
        print(json.dumps([seconds(projects[name], *case) for name, *case in CASES]))


def main() -> None:
    command = [sys.executable, "-m", "benchmarks.baseline", "measure"]
    with TemporaryDirectory() as cache:
        for_host = {"NUMBA_CPU_NAME": llvm.get_host_cpu_name(), "NUMBA_CACHE_DIR": cache}
        native, baseline = (
            json.loads(
                subprocess.check_output(command, env=os.environ | {"OPENBLAS_NUM_THREADS": "1"} | more)
            )
            for more in (for_host, {})
        )
    print("| model | method | this processor | baseline | ratio |\n" + "|---" * 5 + "|")
    for (name, method, _), fast, slow in zip(CASES, native, baseline, strict=True):
        print(f"| {name} | `{method}` | {fast:.3f} s | {slow:.3f} s | {slow / fast:.2f} |")


if __name__ == "__main__":
    measure() if sys.argv[1:] else main()
