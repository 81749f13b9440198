import csv
from datetime import date

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtSvg import QSvgRenderer

from gui.plots.chart import Axis, Chart, Panel
from gui.plots.marks import Band, Bars, Dots, Line, Rule, Whiskers
from gui.plots.plot import Plot
from gui.shell.driver import pixels_in
from gui.theme import Ink

X = np.array([0.0, 1.0, 2.0])


@pytest.fixture
def draw(app, qtbot):
    def drawn(*marks, x="x", y="y"):
        plot = Plot()
        qtbot.addWidget(plot)
        plot.resize(500, 360)
        plot.show()
        axes = (Axis(axis) if isinstance(axis, str) else axis for axis in (x, y))
        plot.show_chart(Chart("A chart", [Panel(*axes, marks)]))
        return plot

    return drawn


@pytest.mark.parametrize(
    "mark",
    [Line(X, X), Dots(X, X, 9), Band(X, X, X + 1), Bars(X, X[1:]), Whiskers(X, X, X + 1), Rule(y=1.0)],
    ids=lambda mark: type(mark).__name__,
)
def test_each_mark_is_painted_in_its_own_ink(draw, mark):
    plot = draw(mark)
    assert pixels_in(Ink.BLUE, plot) > 50
    assert pixels_in(Ink.ORANGE, plot) == 0


def test_values_that_are_not_finite_leave_the_rest_drawn(draw):
    plot = draw(Line(np.array([0, 1, 2, 3, 4.0]), np.array([0, 1, np.nan, np.inf, 1e300])))
    assert pixels_in(Ink.BLUE, plot) > 50


def test_markup_in_an_axis_title_stays_text(draw):
    plot = draw(Line(X, X), x="<b>dose</b> & <img src=x>")
    (bottom,) = (item for item in plot.items[0].childItems() if getattr(item, "orientation", "") == "bottom")
    assert bottom.label.toPlainText().strip() == "<b>dose</b> & <img src=x>"


def test_a_click_gives_the_values_under_the_pointer(draw, qtbot):
    plot = draw(Line(X, X), x=Axis("x", (0, 10)), y=Axis("y", (1, 10_000), log=True))
    centre = plot.canvas.mapFromScene(plot.items[0].view.sceneBoundingRect().center())
    with qtbot.waitSignal(plot.clicked) as click:
        qtbot.mouseClick(plot.canvas.viewport(), Qt.MouseButton.LeftButton, pos=centre)
    assert click.args == pytest.approx([5, 100], rel=0.05)


def test_zoom_outlasts_new_frames_until_it_is_reset(draw):
    plot = draw(Line(X, X), x=Axis("x", (0, 10)))
    zoom_in, _, reset = plot.actions()[:3]
    zoom_in.trigger()
    plot.show_chart(plot.chart)
    assert plot.items[0].view.viewRange()[0] == pytest.approx([1.5, 8.5])
    reset.trigger()
    assert plot.items[0].view.viewRange()[0] == pytest.approx([0, 10])


def test_a_plot_is_saved_as_pictures(draw, tmp_path):
    plot = draw(Line(X, X, label="a < b"))
    plot.save(tmp_path / "plot.png")
    plot.save(tmp_path / "plot.svg")
    assert QImage(tmp_path / "plot.png").width() > 1000
    assert QSvgRenderer(str(tmp_path / "plot.svg")).isValid()
    assert "a &lt; b" in (tmp_path / "plot.svg").read_text(encoding="utf-8")


def test_its_numbers_are_saved_with_dates_and_without_formulas(draw, tmp_path):
    plot = draw(Line(X, X / 3, label="=1+1"), x=Axis("day", origin=date(2020, 2, 28)))
    plot.save(tmp_path / "plot.csv")
    rows = list(csv.DictReader((tmp_path / "plot.csv").read_text(encoding="utf-8").splitlines()))
    assert [row["x"] for row in rows] == ["2020-02-28", "2020-02-29", "2020-03-01"]
    assert [float(row["y"]) for row in rows] == [0, 1 / 3, 2 / 3]
    assert rows[0]["series"] == "'=1+1"
