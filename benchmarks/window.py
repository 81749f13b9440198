"""How soon the window shows, how promptly Stop acts, and the longest pause in redrawing.

Run it as `python -m benchmarks.window`, on a screen or under Xvfb. Each case is run once beforehand, so that
numba's first compilation is not counted.
"""

import os
import statistics
import subprocess
import sys
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

os.environ["OPENBLAS_NUM_THREADS"] = "1"

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

from engine.project.examples import examples
from gui.shell.app import prepare
from gui.shell.driver import Driver, keep_settings_in, wait_until
from gui.state.calibration import Activity

REPEATS = 5
CASES: tuple[tuple[str, str, dict[str, int]], ...] = (
    ("oil-spills", "newton", {"starts": 10_000}),
    ("tuberculosis", "sir", {"draws": 3_000_000}),
    ("tuberculosis", "imis", {"ess": 400_000}),
    ("linear-regression", "metropolis", {"warmup": 1_000_000, "draws": 1_000_000}),
    ("boarding-school-flu", "nuts", {"draws": 100_000}),
    ("theophylline", "nuts", {}),
    ("village-outbreak", "abc-smc", {"budget": 10_000_000}),
)
FIRST_PAINT = """
import os, sys
os.environ["CALIBRANT_USER_FOLDER"] = sys.argv[1]
from pathlib import Path
from PySide6.QtCore import QSettings
from gui import app, window
QSettings.setDefaultFormat(QSettings.Format.IniFormat)
QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, sys.argv[1])
window.MainWindow.paintEvent = lambda *_: os._exit(0)
app.main(None)
"""


def seconds_to_first_paint(folder: str) -> float:
    began = perf_counter()
    subprocess.run([sys.executable, "-c", FIRST_PAINT, folder], check=True, cwd=Path(__file__).parents[1])
    return perf_counter() - began


def run_and_stop(driver: Driver, seconds: float) -> tuple[float, ...]:
    """The longest gap between 5 ms ticks during the run and in all, and the times that Stop takes."""
    calibration, ticks = driver.session.calibration, [perf_counter()]
    timer = QTimer(interval=5, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: ticks.append(perf_counter()))
    timer.start()
    driver.bar.run.trigger()
    wait_until(lambda: perf_counter() > ticks[0] + seconds)
    assert calibration.activity is Activity.RUNNING, driver.window.notice.details
    pressed = perf_counter()
    driver.bar.stop.trigger()
    wait_until(lambda: not calibration.computing)
    halted = perf_counter()
    wait_until(lambda: calibration.activity is Activity.IDLE)
    shown = perf_counter()
    driver.settle()
    timer.stop()
    during = max(later - earlier for earlier, later in pairwise(ticks) if earlier < halted)
    return (
        during,
        max(later - earlier for earlier, later in pairwise(ticks)),
        halted - pressed,
        shown - pressed,
    )


def main() -> None:
    with TemporaryDirectory() as folder:
        first_paint = statistics.median(seconds_to_first_paint(folder) for _ in range(REPEATS))
        print(f"From launch to first paint: {first_paint:.2f} s (the median of {REPEATS})\n")
        keep_settings_in(Path(folder))
        app = QApplication(sys.argv)
        prepare(app)
        driver, projects = Driver(), {project.parent.name: project for project in examples()}
        print(
            "| example | method | pause in the run | pause in all | Stop to halt | Stop to partial result |"
        )
        print("|---" * 6 + "|")
        for name, method, settings in CASES:
            driver.open(projects[name])
            driver.choose(method, **settings)
            _, *trials = (run_and_stop(driver, 1.2 + 0.07 * count) for count in range(REPEATS + 1))
            worst = " | ".join(f"{1000 * max(column):.0f} ms" for column in zip(*trials, strict=True))
            print(f"| {name} | `{method}` | {worst} |", flush=True)
        driver.window.shut_down()


if __name__ == "__main__":
    main()
