"""Frames a second under a dragged slider, and the time to show a large table.

Run `python -m benchmarks.editing` on a display, or under `xvfb-run`. A frame is a new chart, painted.
In brackets is the processor time for each frame, in all threads, which other programs do not inflate.
"""

import tempfile
from pathlib import Path
from time import perf_counter, process_time

import numpy as np
import pandas as pd
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from engine.project.examples import examples
from gui.pages.data.page import DataPage
from gui.pages.priors.page import PriorsPage
from gui.pages.priors.slider import DensitySlider
from gui.shell.app import prepare
from gui.shell.driver import Driver, keep_settings_in, wait_until

SECONDS = 1.5
ROWS = 1_000_000


def frames_a_second(page: PriorsPage, slider: DensitySlider) -> str:
    """The mouse sweeps the middle half of the slider, reporting 125 times a second as most mice do."""
    frames: list[float] = []

    def paint() -> None:
        page.preview.plot.canvas.viewport().repaint()
        frames.append(perf_counter())

    def pointer() -> QPoint:
        return QPoint(round(slider.width() * (0.5 + 0.25 * np.sin(12 * perf_counter()))), 10)

    connection = page.preview.drawn.connect(paint)
    mouse = QTimer(interval=8)
    mouse.timeout.connect(lambda: QTest.mouseMove(slider, pointer()))
    QTest.mousePress(slider, Qt.MouseButton.LeftButton, pos=pointer())
    mouse.start()
    began, spent = perf_counter(), process_time()
    wait_until(lambda: perf_counter() > began + SECONDS)
    mouse.stop()
    seconds, work = perf_counter() - began, process_time() - spent
    rate = f"{len(frames) / seconds:.0f} ({1000 * work / len(frames):.0f} ms)"
    page.preview.disconnect(connection)
    QTest.mouseRelease(slider, Qt.MouseButton.LeftButton, pos=pointer())
    return rate


def time_sliders(driver: Driver) -> None:
    print(f"{'frames a second':26}{'parameter':>14}{'constant':>14}")
    for path in examples():
        driver.open(path)
        page = driver.page("priors")
        assert isinstance(page, PriorsPage)
        rates = []
        for names in (page.form.spec.parameters, page.form.spec.constants):
            for _ in range(3):
                driver.settle()
            wanted = [f"Slider for {name}" for name in names]
            usable = (
                each for each in page.findChildren(DensitySlider) if each.isVisible() and each.isEnabled()
            )
            slider = next((each for each in usable if each.accessibleName() in wanted), None)
            rates.append(frames_a_second(page, slider) if slider else "")
            driver.window.document.undo()
        print(f"{path.parent.name:26}{rates[0]:>14}{rates[1]:>14}")


def time_table(driver: Driver, folder: Path) -> None:
    rng = np.random.default_rng(0)
    table = pd.DataFrame(rng.normal(size=(ROWS, 4)).round(5), columns=[*"abcd"])
    table.assign(arm=rng.choice(["control", "treated"], ROWS)).to_csv(folder / "large.csv", index=False)
    page = driver.page("data")
    assert isinstance(page, DataPage)
    cells, began = page.grid.cells, perf_counter()
    page.add_file(folder / "large.csv")
    wait_until(lambda: cells.rowCount() > ROWS)
    print(f"{ROWS:,} rows of 5 columns shown in {perf_counter() - began:.2f} s")
    began = perf_counter()
    for row in range(0, ROWS, ROWS // 50):
        page.grid.scrollTo(cells.index(row, 0))
        page.grid.viewport().repaint()
    print(f"a jump to another part of it in {(perf_counter() - began) / 50 * 1000:.0f} ms")
    began = perf_counter()
    cells.setData(cells.index(5, 0), "1")
    wait_until(lambda: not cells.pending)
    print(f"an edited cell taken in, in the background, in {perf_counter() - began:.2f} s")


def main() -> None:
    app = QApplication([])
    with tempfile.TemporaryDirectory() as folder:
        keep_settings_in(Path(folder))
        prepare(app)
        driver = Driver()
        time_sliders(driver)
        time_table(driver, Path(folder))
        driver.window.shut_down()


if __name__ == "__main__":
    main()
