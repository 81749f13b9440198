"""`calibrant self-test`: runs examples in the real window, and checks answers, pixels and exports."""

import filecmp
import math
import sys
import traceback
import zipfile
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
from PySide6.QtWidgets import QApplication
from scipy.integrate import solve_ivp

from engine.arrays import Floats
from engine.compiler import loop_cache
from engine.project.examples import examples
from engine.runs.storage.run_files import write_run
from gui.report.headless import write_report
from gui.shell.app import prepare
from gui.shell.driver import Driver, keep_settings_in, pixels_in
from gui.text import tr
from gui.theme import Ink

Check = tuple[str, bool]

LINKAGE_PEAK = (15 + math.sqrt(53809)) / 394
"""The root of the score for the counts 125, 18, 20, 34."""
SCHOOL = 763
"""The number of boys in the boarding-school example."""
FEWEST_PIXELS = 30
"""Of one colour, for a mark to count as drawn."""


def main() -> int:
    with TemporaryDirectory() as folder:
        keep_settings_in(Path(folder))
        app = QApplication(sys.argv[:1])
        prepare(app)
        driver = Driver()
        try:
            passed = [_report(*check) for check in checks(driver, Path(folder))]
        except Exception:
            traceback.print_exc()
            passed = [False]
        driver.window.shut_down()
    print(tr("The self-test passed.") if all(passed) else tr("The self-test failed."))
    return 0 if all(passed) else 1


def checks(driver: Driver, folder: Path) -> Iterator[Check]:
    projects = {project.parent.name: project for project in examples()}
    driver.open(projects["genetic-linkage"])
    yield from _optimiser(driver)
    yield from _sampler(driver, "abc-smc", tolerance=0.5, budget=200_000)
    yield from _sampler(driver, "imis", tolerance=0.1)
    yield from _sampler(driver, "metropolis", tolerance=0.15)
    yield from _sampler(driver, "nuts", tolerance=0.15)
    yield from _export(driver, folder)
    driver.open(projects["boarding-school-flu"])
    yield from _epidemic(driver)
    if shipped := loop_cache.shipped():
        used = filecmp.dircmp(shipped, loop_cache.folder())
        yield tr("nothing but the models had to be compiled"), not (used.right_only or used.diff_files)


def _report(name: str, passed: bool) -> bool:
    print(f"{tr('ok') if passed else tr('FAILED'):7}{name}", flush=True)
    return passed


def _linkage_posterior() -> tuple[float, float]:
    """The posterior mean and sd of the linkage example under a uniform prior, by quadrature."""
    theta = np.linspace(0, 1, 2001)
    density = (2 + theta) ** 125 * (1 - theta) ** 38 * theta**34
    mean = float(np.average(theta, weights=density))
    return mean, math.sqrt(np.average((theta - mean) ** 2, weights=density))


def _optimiser(driver: Driver) -> Iterator[Check]:
    (theta,) = driver.run("newton").run.result.estimate
    yield tr("newton: theta is {value:.10f}").format(value=theta), abs(theta - LINKAGE_PEAK) < 1e-8
    drawn = all(
        pixels_in(ink, driver.fit.progress) > FEWEST_PIXELS for ink in (Ink.BLUE, Ink.ORANGE, Ink.GREEN)
    )
    yield (
        tr("the three optimisers are drawn"),
        drawn and pixels_in(Ink.BLUE, driver.fit.space) > FEWEST_PIXELS,
    )


def _sampler(driver: Driver, method: str, tolerance: float, **settings: int) -> Iterator[Check]:
    """Checks a sampler's mean, to `tolerance` posterior sds, and its live plots."""
    (found,), (mean, sd) = driver.run(method, **settings).run.result.estimate, _linkage_posterior()
    yield (
        tr("{method}: the mean is {value:.4f}").format(method=method, value=found),
        abs(found - mean) < tolerance * sd,
    )
    drawn = all(pixels_in(Ink.BLUE, plot) > FEWEST_PIXELS for plot in (driver.fit.space, driver.fit.progress))
    yield tr("{method}: its live plots are drawn").format(method=method), drawn


def _epidemic(driver: Driver) -> Iterator[Check]:
    """Checks the compiled ODE at its best fit against SciPy's solver."""
    run = driver.run("newton").run
    fitted, days = dict(zip(run.model.names, run.result.estimate, strict=True)), np.arange(1.0, 15)

    def rates(_: float, state: Floats) -> Floats:
        infections = fitted["beta"] * state[0] * state[1] / SCHOOL
        return np.array([-infections, infections - fitted["gamma"] * state[1]])

    expected = solve_ivp(rates, (0, 14), [SCHOOL - 1, 1], t_eval=days, rtol=1e-9, atol=1e-9).y[1]
    agrees = np.allclose(run.model.trajectory("I", days, run.result.estimate[None]), expected, rtol=1e-4)
    yield (
        tr("an epidemic is fitted, and agrees with SciPy’s solver"),
        agrees and run.result.verdict.grade == "good",
    )
    yield tr("the model is drawn over the data"), pixels_in(Ink.BLUE, driver.fit.fit) > FEWEST_PIXELS


def _export(driver: Driver, folder: Path) -> Iterator[Check]:
    run = driver.finish().run
    write_run(run, folder / "run")
    mean = pd.read_csv(folder / "run" / "posterior.csv")["theta"].mean()
    yield tr("the exported posterior has the same mean"), math.isclose(mean, run.result.estimate[0])
    for suffix, start in (("png", b"\x89PNG"), ("svg", b"<?xml")):
        driver.fit.progress.save(picture := folder / f"traces.{suffix}")
        yield (
            tr("a plot is saved as {kind}").format(kind=suffix.upper()),
            picture.read_bytes().startswith(start),
        )
    write_report(run, None, None, report := folder / "report.docx")
    yield tr("a report is saved for Word"), zipfile.is_zipfile(report)
