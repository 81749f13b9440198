"""Working the real window from a program, for the self-test, the tests and the benchmarks."""

import os
from collections.abc import Callable
from pathlib import Path
from time import monotonic

import numpy as np
from PySide6.QtCore import QEventLoop, QSettings, QTimer
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from engine.disk import OVERRIDE
from gui import threads
from gui.pages.fit.page import FitPage
from gui.pages.results.page import ResultsPage
from gui.plots.plot import Plot
from gui.shell.run_bar import RunBar
from gui.shell.window import MainWindow
from gui.state.calibration import Activity
from gui.state.kept_runs import KeptRun
from gui.state.session import WindowSession
from gui.theme import Ink, ink

PATIENCE_SECONDS = 120  # The first run on a machine compiles the samplers' loops.


def keep_settings_in(folder: Path) -> None:
    """Keeps the settings and the user's folder in `folder`, away from the user's own."""
    os.environ.setdefault(OVERRIDE, str(folder))
    QSettings.setDefaultFormat(QSettings.Format.IniFormat)
    for scope in (QSettings.Scope.UserScope, QSettings.Scope.SystemScope):
        QSettings.setPath(QSettings.Format.IniFormat, scope, str(folder))


def wait_until(condition: Callable[[], object]) -> None:
    loop, timer, deadline = QEventLoop(), QTimer(interval=2), monotonic() + PATIENCE_SECONDS
    timer.timeout.connect(lambda: loop.quit() if condition() or monotonic() > deadline else None)
    timer.start()
    loop.exec()
    timer.stop()
    if monotonic() > deadline:
        raise TimeoutError("The window did not get there.")


def pixels_in(colour: Ink, plot: Plot, panel: int = 0) -> int:
    """How many pixels inside a panel's axes, as it is on the screen, have nearly this hue."""
    box = plot.canvas.mapFromScene(plot.items[panel].view.sceneBoundingRect()).boundingRect()
    image = plot.canvas.grab(box).toImage().convertToFormat(QImage.Format.Format_RGBX8888)
    rgb = np.array(image.constBits()).reshape(-1, 4)[:, :3].astype(float)
    wanted = np.array([ink(colour).red(), ink(colour).green(), ink(colour).blue()], float)
    tints, tint = rgb - rgb.mean(axis=1, keepdims=True), wanted - wanted.mean()
    strength = np.linalg.norm(tints, axis=1)
    return int(np.sum((strength > 25) & (tints @ tint > 0.99 * strength * np.linalg.norm(tint))))


class Driver:
    def __init__(self) -> None:
        self.window = MainWindow()
        self.window.resize(1366, 768)
        self.window.show()

    @property
    def session(self) -> WindowSession:
        assert self.window.session, self.window.notice.message.text()
        return self.window.session

    @property
    def bar(self) -> RunBar:
        bar = self.window.findChild(RunBar)
        assert bar
        return bar

    @property
    def fit(self) -> FitPage:
        page = self.page("fit")
        assert isinstance(page, FitPage)
        return page

    @property
    def results(self) -> ResultsPage:
        page = self.page("results")
        assert isinstance(page, ResultsPage)
        return page

    def page(self, address: str) -> QWidget:
        self.window.show_page(address)
        return self.window.pages[address.partition("/")[0]]

    def settle(self) -> None:
        """Waits until every worker has ended and its answer is drawn."""
        wait_until(threads.idle)
        wait_until(threads.idle)  # Some widgets follow an answer a millisecond later, by a timer.

    def open(self, project: Path) -> None:
        self.window.open(project, drops_runs=True)
        self.settle()

    def choose(self, method: str, **settings: object) -> None:
        self.bar.methods.setCurrentIndex(self.bar.methods.findData(method))
        self.bar.methods.activated.emit(self.bar.methods.currentIndex())
        self.session.calibration.choose(method, settings)

    def run(self, method: str, **settings: object) -> KeptRun:
        self.choose(method, **settings)
        self.bar.run.trigger()
        return self.finish()

    def finish(self) -> KeptRun:
        wait_until(lambda: self.session.calibration.activity is Activity.IDLE and threads.idle())
        if self.window.notice.isVisible() or not self.window.document.runs.current:
            raise RuntimeError(self.window.notice.details)
        return self.window.document.runs.current
