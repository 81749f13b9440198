"""Time and memory at the usual size and at ten times that, and the window's longest pause at the larger.

Run it as `python -m benchmarks.scale [CASE ... | memory]`. Each figure comes from a process of its own.
Times are processor seconds on one worker, after a tiny problem of the same kind has loaded the libraries.
"""

import os
import subprocess
import sys
from functools import partial
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, process_time
from typing import Any

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np
import pandas as pd
import psutil

Problem = tuple[str, pd.DataFrame, str, dict[str, int]]
"""A project's text and table, and a method with its settings."""


def regression(rows: int, size: int) -> tuple[str, pd.DataFrame]:
    rng = np.random.default_rng(1)
    table = pd.DataFrame(rng.normal(size=(rows, size)).round(3)).add_prefix("x")
    table["y"] = rng.poisson(np.exp(table.sum(axis=1) / (2 * size**0.5)))
    priors = "".join(f'b{i} = "normal(0, 1)"\n' for i in range(size))
    mean = " + ".join(f"b{i} * x{i}" for i in range(size))
    return f'[parameters]\n{priors}[[targets]]\ndata = "d"\nmodel = "y ~ poisson(exp({mean}))"', table


def chain_of_states(size: int) -> tuple[str, pd.DataFrame]:
    """People pass from each state to the next, so the share in each is a Poisson probability."""
    days = np.arange(1, 21)
    table = pd.DataFrame(
        {"day": days, "y": np.random.default_rng(1).poisson(1000 * 0.3 * days * np.exp(-0.3 * days))}
    )
    initial = ", ".join(['S0 = "n"', *(f"S{i} = 0" for i in range(1, size))])
    flows = ", ".join(f'"S{i} -> S{i + 1}" = "k * S{i}"' for i in range(size - 1))
    text = (
        '[parameters]\nk = "uniform(0.05, 1)"\nn = "uniform(500, 2000)"\n'
        f'[dynamics]\nkind = "ode"\ninitial = {{ {initial} }}\nflows = {{ {flows} }}\n'
        '[[targets]]\ndata = "d"\nmodel = "y ~ poisson(S1(day))"'
    )
    return text, table


CASES = {
    "rows": (100_000, lambda size: (*regression(size, 5), "newton", {})),
    "draws-sir": (100_000, lambda size: (*regression(20, 3), "sir", {"draws": size})),
    "draws-nuts": (100_000, lambda size: (*regression(20, 3), "nuts", {"draws": size // 4})),
    "parameters-newton": (20, lambda size: (*regression(2000, size), "newton", {})),
    "parameters-nuts": (20, lambda size: (*regression(2000, size), "nuts", {"draws": 1000})),
    "states-imis": (20, lambda size: (*chain_of_states(size), "imis", {})),
    "states-newton": (20, lambda size: (*chain_of_states(size), "newton", {})),
}


def written(problem: Problem, folder: Path) -> Path:
    folder.mkdir()
    problem[1].to_csv(folder / "d.csv", index=False)
    (folder / "project.toml").write_text(f'{problem[0]}\n[data]\nd = "d.csv"\n')
    return folder / "project.toml"


def in_engine(case: str, size: int, folder: Path) -> str:
    """Loading, compiling, running with checkpoints, analysing, writing and reopening."""
    import resource

    from engine.runs.run import Request
    from engine.runs.runner import Runner, load_model
    from engine.runs.storage.checkpoints import Checkpoints
    from engine.runs.storage.store import read_run

    usual, make = CASES[case]
    for name, count in (("warm", max(usual // 100, 3)), ("timed", size)):
        problem = make(count)
        path = written(problem, folder / name)
        before, marks = psutil.Process().memory_info().rss, [process_time()]
        runner = Runner(load_model(path), Request(problem[2], problem[3], workers=1))
        marks.append(process_time())
        with Checkpoints(runner, folder / name / "run") as checkpoints:
            run = runner.complete()
            marks.append(process_time())
            checkpoints.finish(run)
        read_run(folder / name / "run")
        marks.append(process_time())
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    seconds = " | ".join(f"{later - earlier:.2f}" for earlier, later in pairwise(marks))
    return f"{seconds} | {max(peak - before, 0) / 1e6:.0f} | {run.result.verdict.grade}"


def new_driver(folder: Path) -> Any:
    from PySide6.QtWidgets import QApplication

    from gui.shell.app import prepare
    from gui.shell.driver import Driver, keep_settings_in

    app = QApplication([])
    keep_settings_in(folder)
    prepare(app)
    return Driver()


def print_memory_over_edits(folder: Path) -> None:
    """Each edit needs new kernels. Its run is deleted after the next, since kept runs rightly take memory."""
    from engine.editing.entries import put, revised

    driver = new_driver(folder)
    driver.open(written((*regression(20, 1), "", {}), folder / "edited"))
    document = driver.window.document
    for edit in range(1, 501):
        spec = put(
            document.project.spec, ("targets", 0, "model"), f"y ~ poisson(exp(b0 * x0 + {edit / 1e4}))"
        )
        document.edit("", partial(revised, spec=spec))
        driver.settle()
        driver.run("search", draws=100)
        for kept in document.runs.all[1:]:
            document.runs.delete(kept)
        if edit % 100 == 0:
            print(
                f"After {edit} edits and runs: {psutil.Process().memory_info().rss / 1e6:.0f} MB", flush=True
            )
    driver.window.shut_down()


def in_window(case: str, size: int, folder: Path) -> str:
    """The longest gap between 10 ms ticks while the project opens, runs, and shows each page."""
    from PySide6.QtCore import QTimer

    driver, ticks, timer, gaps = new_driver(folder), [], QTimer(interval=10), {}
    timer.timeout.connect(lambda: ticks.append((perf_counter(), process_time())))
    timer.start()
    problem = CASES[case][1](size)
    path = written(problem, folder / "timed")
    driver.window.document.preload()
    driver.settle()
    for stage in ("open", "run", "results", "data", "model", "priors", "targets"):
        ticks[:] = [(perf_counter(), process_time())]
        if stage == "open":
            driver.open(path)
        elif stage == "run":
            driver.run(problem[2], **problem[3])
        else:
            driver.page(stage)
            driver.settle()
        # The lesser of the two clocks leaves out the time that other programs took.
        gaps[stage] = np.diff([*ticks, (perf_counter(), process_time())], axis=0).min(axis=1).max()
    driver.window.shut_down()
    return ", ".join(f"{stage} {gap:.2f}" for stage, gap in gaps.items())


def measured(*arguments: object) -> str:
    command = [sys.executable, "-m", "benchmarks.scale", "--one", *map(str, arguments)]
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout.strip()


def main(arguments: list[str]) -> None:
    if arguments == ["memory"]:
        with TemporaryDirectory() as folder:
            print_memory_over_edits(Path(folder))
        return
    if arguments[:1] == ["--one"]:
        with TemporaryDirectory() as folder:
            measure = in_window if arguments[1] == "window" else in_engine
            print(measure(arguments[2], int(arguments[3]), Path(folder)))
        return
    print("| case | size | load, s | fit, s | write and reopen, s | added MB | verdict | longest pauses, s |")
    for case in arguments or CASES:
        usual = CASES[case][0]
        print(f"| {case} | {usual:,} | {measured('engine', case, usual)} | |", flush=True)
        figures = (measured(where, case, 10 * usual) for where in ("engine", "window"))
        print(f"| {case} | {10 * usual:,} | {' | '.join(figures)} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
