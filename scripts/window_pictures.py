"""Redraws the examples' thumbnails and the screenshots in docs/images, from real runs in the real window."""

import sys
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication

from engine.analysis.decision.deterministic.cohort import trace
from engine.arrays import Floats
from engine.editing.entries import revised
from engine.editing.scenarios.dates import with_time_moved
from engine.editing.scenarios.vaccination import with_vaccination
from engine.model.model import Model
from engine.project.examples import examples
from engine.project.schema import DecisionEntry
from engine.runs.followups.decide import Question, decide
from gui.charts.base_case import trace_chart
from gui.charts.tree import twigs
from gui.plots.chart import Axis, Chart, Panel
from gui.plots.marks import Canvas, Dots, Line, Mark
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


def telling_panel(driver: Driver, name: str) -> Panel:
    """What stands for the open example: its fit or, with nothing to calibrate, its tree or its trace."""
    model = driver.session.document.model
    assert model
    if model.project.spec.targets:
        method, settings = SHORTENED.get(name, ("newton" if name in CLIMBED else "auto", {}))
        driver.run(method, **settings)
        chart = (driver.fit.space if name in SHOWN_BY_PARAMETERS else driver.fit.fit).chart
    else:
        base = decide(None, Question(model)).base_case
        chart = trace_chart(base, trace(base)) if model.states else bare_tree(base.decision.entry)
    assert chart.panels[0]
    return chart.panels[0]


def bare_tree(entry: DecisionEntry) -> Chart:
    """Without its words, which could not be read at this size."""
    parts = twigs(entry)
    marks: list[Mark] = [
        Line(each.depth + np.array([0, 0.25, 1]), -np.array([each.parent_level, each.level, each.level]))
        for each in parts
    ]
    for ink, is_leaf in ((Ink.GREEN, False), (Ink.ORANGE, True)):
        ends = np.array(
            [(each.depth + 1, -each.level) for each in parts if is_leaf != bool(each.node.branches)]
        )
        marks.append(Dots(ends[:, 0], ends[:, 1], 8, ink=ink))
    return Chart("", [Panel(Axis(), Axis(), marks)])


def draw_all(driver: Driver) -> None:
    projects = {project.parent.name: project for project in examples()}
    for name, project in projects.items():
        driver.open(project)
        thumbnail(telling_panel(driver, name)).save(str(RESOURCES / "thumbnails" / f"{name}.png"))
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
