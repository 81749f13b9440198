"""Redraws the examples' thumbnails and the screenshots in docs/images, from real runs in the real window."""

import sys
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication

from engine.arrays import Floats
from engine.editing.entries import revised
from engine.editing.scenarios.dates import with_time_moved
from engine.editing.scenarios.vaccination import with_vaccination
from engine.model.model import Model
from engine.project.examples import examples
from gui.plots.chart import Panel
from gui.plots.marks import Canvas
from gui.shell.app import prepare
from gui.shell.driver import Driver, keep_settings_in
from gui.text import RESOURCES
from gui.theme import Ink

IMAGES = Path(__file__).parents[1] / "docs" / "images"
AREA = QRectF(0, 0, 240, 92)
CLIMBED = ("genetic-linkage", "oil-spills", "many-peaks")
SHOWN_BY_PARAMETERS = (*CLIMBED, "tuberculosis", "birth-weight")
SHORTENED = {"theophylline": ("nuts", {"draws": 50}), "village-outbreak": ("pmcmc", {"draws": 500})}
SCREENSHOTS = (
    ("oil-spills", "newton", "fit", "race"),
    ("linear-regression", "metropolis", "fit", "chains"),
    ("tuberculosis", "imis", "fit", "fit"),
    ("boarding-school-flu", "nuts", "results", "results"),
    ("tuberculosis", "imis", "decide", "decide"),
    ("controlled-outbreak", "auto", "results/forecast", "forecast"),
)


def thumbnail(panel: Panel) -> QImage:
    """Without axes, on a clear ground, in inks that suit both light and dark."""
    (left, right), (bottom, top) = panel.span(0), panel.span(1)

    def to_pixels(x: Floats, y: Floats) -> Floats:
        across, down = (x - left) / (right - left), (top - y) / (top - bottom)
        return np.column_stack([across * AREA.width(), down * AREA.height()])

    image = QImage((AREA.size() * 2).toSize(), QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.scale(2, 2)
        for mark in panel.marks:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            ink = {Ink.TEXT: Ink.ORANGE, Ink.MUTED: Ink.SKY}.get(mark.ink, mark.ink)
            replace(mark, ink=ink).paint(Canvas(painter, AREA, to_pixels))
    return image


def draw_all(driver: Driver) -> None:
    projects = {project.parent.name: project for project in examples()}
    for name, project in projects.items():
        driver.open(project)
        method, settings = SHORTENED.get(name, ("newton" if name in CLIMBED else "auto", {}))
        driver.run(method, **settings)
        panel = (driver.fit.space if name in SHOWN_BY_PARAMETERS else driver.fit.fit).chart.panels[0]
        assert panel
        thumbnail(panel).save(str(RESOURCES / "thumbnails" / f"{name}.png"))
    for name, method, page, picture in SCREENSHOTS:
        driver.open(projects[name])
        driver.run(method)
        driver.page(page)
        driver.settle()
        driver.window.grab().save(str(IMAGES / f"{picture}.png"))
    draw_scenarios(driver, projects["age-structured-epidemic"])


def draw_scenarios(driver: Driver, project: Path) -> None:
    driver.open(project)
    model, document = driver.run("auto").run.model, driver.session.document
    model = Model(revised(model.project, with_time_moved(model, "2024-02-12", "14")))
    document.edit("", lambda now: revised(now, with_vaccination(model, "2024-01-15", "30", "80", "28")))
    driver.page("decide")
    driver.settle()
    driver.window.grab().save(str(IMAGES / "scenarios.png"))


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        keep_settings_in(Path(folder))
        prepare(app := QApplication(sys.argv))
        draw_all(driver := Driver())
        driver.window.shut_down()
