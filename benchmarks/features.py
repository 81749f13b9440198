"""Every feature, timed through the command line and through the window, on small and large inputs.

    python -m benchmarks.features [commands] [cores] [pages] [plots]

The last two need a screen or Xvfb. Run it twice on a new machine, so that numba's first compilation is not
counted.
"""

import os
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import TYPE_CHECKING

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np

from benchmarks.problems import ROOT, multilevel, regression, stiff
from engine.arrays import Floats
from engine.methods.batches import Pool, in_slices
from engine.methods.pausing import run_to_end
from engine.model.model import Model
from engine.runs.run import Request
from engine.runs.runner import fit, load_model

if TYPE_CHECKING:
    from gui.shell.driver import Driver

WRITTEN: dict[str, Callable[[Path], None]] = {
    "Robertson's stiff ODE": stiff,
    "multilevel, 5,000 rows": multilevel,
    "logistic, 10,000 × 20": partial(regression, "logistic", 10_000, 20),
    "Weibull, 100,000 × 10": partial(regression, "weibull", 100_000, 10),
    "Poisson, 1,000,000 × 10": partial(regression, "poisson", 1_000_000, 10),
}
EXAMPLES = ("leukaemia", "tuberculosis", "disease-progression", "theophylline", "village-outbreak")
COMMANDS = {
    "check": "check {project}",
    "fit": "fit {project} --out {run}",
    "show": "show {run}",
    "targets": "targets {run}",
    "predict": "predict {run}",
    "profile": "profile {run} {parameter}",
    "export": "export {run} --out {run}-tables",
    "report": "report {run} --out {run}.pdf",
}
PAGES = ("data", "model", "priors", "targets", "results/summary", "results/pairs", "results/intervals")
PAGES += ("results/profiles", "results/diagnostics", "results/targets", "results/checks", "decide")


def example(name: str) -> Path:
    return ROOT / "data" / name / "project.toml"


def projects(folder: Path) -> dict[str, Path]:
    found = {name: example(name) for name in EXAMPLES}
    for number, (name, write) in enumerate(WRITTEN.items()):
        found[name] = folder / f"project{number}" / "project.toml"
        if not found[name].exists():
            found[name].parent.mkdir()
            write(found[name].parent)
    return found


def print_row(*cells: str, is_header: bool = False) -> None:
    print("|", " | ".join(cells), "|" + ("\n" + "|---" * len(cells) + "|") * is_header, flush=True)


def commands(folder: Path) -> None:
    """Seconds from launch to exit; a dash where the command does not apply."""
    print_row("seconds", *(f"`{name}`" for name in COMMANDS), is_header=True)
    for number, (name, project) in enumerate(projects(folder).items()):
        blanks = {
            "project": project,
            "run": folder / f"run{number}",
            "parameter": load_model(project).names[0],
        }
        cells = []
        for line in COMMANDS.values():
            began = perf_counter()
            words = [word.format(**blanks) for word in line.split()]
            status = subprocess.run(
                [sys.executable, ROOT / "main.py", *words], capture_output=True
            ).returncode
            cells.append("-" if status == 2 else "fault" if status == 1 else f"{perf_counter() - began:.1f}")
        print_row(name, *cells)


def batch_seconds(model: Model, sets: Floats, workers: int) -> float:
    began = perf_counter()
    with Pool(workers) as pool:
        run_to_end(in_slices(pool, model.log_likelihood, sets, int))
    return perf_counter() - began


def cores(_: Path) -> None:
    print_row("seconds of `run`", "one core", "two cores", "ratio", is_header=True)
    model = load_model(example("tuberculosis"))
    sets = model.draw_prior(np.random.default_rng(0), 500_000)
    one, two = (median(batch_seconds(model, sets, workers) for _ in range(3)) for workers in (1, 2))
    print_row("tuberculosis, a batch of 500,000 model runs", f"{one:.2f}", f"{two:.2f}", f"{one / two:.2f}")
    for name, method, settings in (
        ("tuberculosis", "sir", {"draws": 1_000_000}),
        ("tuberculosis", "imis", {"ess": 10_000}),
        ("village-outbreak", "abc-smc", {"budget": 1_000_000}),
        ("boarding-school-flu", "nuts", {"draws": 20_000}),
        ("theophylline", "nuts", {"draws": 1_000}),
    ):
        model = load_model(example(name))
        one, two = (
            median(fit(model, Request(method, settings, seed, workers)).seconds["run"] for seed in (1, 2, 3))
            for workers in (1, 2)
        )
        shown = ", ".join(f"{key} {value:,}" for key, value in settings.items())
        print_row(f"{name}, `{method}`, {shown}", f"{one:.2f}", f"{two:.2f}", f"{one / two:.2f}")


def open_window(folder: Path) -> "Driver":
    from PySide6.QtWidgets import QApplication

    from gui.shell.app import prepare
    from gui.shell.driver import Driver, keep_settings_in

    keep_settings_in(folder)
    if QApplication.instance() is None:
        prepare(QApplication(sys.argv))
    return Driver()


def pages(folder: Path) -> None:
    """Seconds until all that a page shows is drawn, and peak memory, in a new process for each project."""
    print_row("seconds", "open", "run", *(page.rpartition("/")[2] for page in PAGES), "MB", is_header=True)
    for name, project in projects(folder).items():
        process = get_context("spawn").Process(target=visit, args=(name, project, folder))
        process.start()
        process.join()


def visit(name: str, project: Path, folder: Path) -> None:
    driver = open_window(folder)
    driver.settle()
    times = [perf_counter()]
    driver.open(project)
    times.append(perf_counter())
    driver.page("fit")
    driver.run("auto")
    times.append(perf_counter())
    for page in PAGES:
        driver.page(page)
        driver.settle()
        times.append(perf_counter())
    status = dict(line.split(":") for line in Path("/proc/self/status").read_text().splitlines())
    megabytes = int(status["VmHWM"].split()[0]) / 1024
    print_row(name, *(f"{later - earlier:.1f}" for earlier, later in pairwise(times)), f"{megabytes:.0f}")
    driver.window.shut_down()


def seconds_watched(driver: "Driver") -> float:
    """It waits for a signal, since the driver's polling would itself slow the run."""
    from PySide6.QtCore import QEventLoop

    loop, calibration = QEventLoop(), driver.session.calibration
    calibration.finished.connect(loop.quit)
    calibration.failed.connect(loop.quit)
    driver.bar.run.trigger()
    loop.exec()
    seconds = driver.finish().run.seconds["run"]
    driver.page("fit")
    driver.settle()
    return seconds


def plots(folder: Path) -> None:
    driver = open_window(folder)
    print_row("seconds of `run`", "no window", "live plots", "slower by", is_header=True)
    for name, method, settings in (
        ("tuberculosis", "imis", {"ess": 50_000}),
        ("boarding-school-flu", "nuts", {"draws": 20_000}),
        ("village-outbreak", "abc-smc", {"budget": 500_000}),
    ):
        driver.open(example(name))
        driver.page("fit")
        driver.choose(method, **settings)
        model, request = load_model(example(name)), Request(method, settings)
        pairs = [(fit(model, request).seconds["run"], seconds_watched(driver)) for _ in range(7)]
        alone, watched = map(median, zip(*pairs, strict=True))
        print_row(f"{name}, `{method}`", f"{alone:.2f}", f"{watched:.2f}", f"{watched / alone - 1:.0%}")
    driver.window.shut_down()


if __name__ == "__main__":
    parts = {part.__name__: part for part in (commands, cores, pages, plots)}
    with TemporaryDirectory() as scratch:
        for part in sys.argv[1:] or parts:
            parts[part](Path(scratch))
            print()
