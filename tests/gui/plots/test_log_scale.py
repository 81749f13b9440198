from datetime import date

import numpy as np
import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QImage

from gui.plots.chart import Axis, Chart, Panel
from gui.plots.marks import Band, Dots, Line, Rule, Whiskers
from gui.plots.plot import Plot
from gui.theme import Ink, ink

X = np.array([0.0, 1, 2, 3, 4])
FRAME = Dots(X[[0, -1]], np.array([1.0, 10_000]), ink=Ink.MUTED)
"""With it, the axis runs from 10^-0.2 to 10^4.2."""


@pytest.fixture
def logged(app, qtbot):
    def drawn(*marks, x=None):
        plot = Plot()
        qtbot.addWidget(plot)
        plot.resize(500, 360)
        plot.show()
        plot.show_chart(
            Chart("", [Panel(x or Axis("x", (-1, 5)), Axis("y", (-500, 10_500)), [FRAME, *marks])])
        )
        entry(plot, "Log &y axis").trigger()
        return plot

    return drawn


def entry(plot, text):
    plot.menu.aboutToShow.emit()
    return next(each for each in plot.menu.actions() if each.text() == text)


def powers_painted(plot, x, image=None):
    """log10 of the lowest and the highest blue pixel above x."""
    image = image or plot.canvas.grab().toImage()
    scale, box = image.width() / plot.canvas.width(), plot.items[0].view.sceneBoundingRect()
    across = plot.canvas.mapFromScene(QPointF(box.left() + box.width() * (x + 1) / 6, 0)).x()
    blue = ink(Ink.BLUE)
    colours = (image.pixelColor(round(across * scale), down) for down in range(image.height()))
    rows = np.flatnonzero([abs(each.hue() - blue.hue()) < 8 and each.saturation() > 90 for each in colours])
    return [4.2 - 4.4 * ((row + 0.5) / scale - box.top()) / box.height() for row in rows[[-1, 0]]]


@pytest.mark.parametrize(
    ("mark", "lowest", "highest"),
    [
        (Dots(X, 10**X, 3), 2, 2),
        (Rule(y=1000.0), 3, 3),
        (Band(X, 10 + 0 * X, 1000 + 0 * X), 1, 3),
        (Band(X, 0 * X, 100 + 0 * X), -0.2, 2),
        (Band(X, X - 9, 100 + 0 * X), -0.2, 2),
        (Whiskers(X, np.array([-5, 1, 10, 1, 1.0]), 1000 + 0 * X), 1, 3),
        (Whiskers(X, X - 9, 1000 + 0 * X), -0.2, 3),
        (Line(X[[0, -1]], np.array([0, 2000.0])), 3, 3),
    ],
)
def test_each_mark_stands_where_the_log_axis_says(logged, mark, lowest, highest):
    assert powers_painted(logged(mark), 2) == pytest.approx([lowest, highest], abs=0.04)


def test_saved_pictures_follow_the_toggle_and_count_what_is_not_shown(logged, tmp_path):
    plot = logged(Dots(X, np.array([0, -1, 100, 0, 5.0]), 3, label="observed"))
    for suffix in ("png", "svg"):
        plot.save(tmp_path / f"plot.{suffix}")
    assert powers_painted(plot, 2, QImage(tmp_path / "plot.png")) == pytest.approx([2, 2], abs=0.04)
    assert "not shown: 3 (observed)" in (tmp_path / "plot.svg").read_text(encoding="utf-8")
    assert entry(plot, "Log &y axis").isChecked()
    entry(plot, "Log &y axis").trigger()
    plot.save(tmp_path / "plot.svg")
    assert "not shown" not in (tmp_path / "plot.svg").read_text(encoding="utf-8")
    assert plot.items[0].view.viewRange()[1] == pytest.approx([-500, 10_500])


def test_dates_have_no_log_axis_and_amounts_do(logged):
    assert not entry(logged(x=Axis("day", origin=date(2020, 1, 1))), "Log &x axis").isEnabled()
    plot = logged(Dots(10**X, 10**X), x=Axis("dose"))
    entry(plot, "Log &x axis").trigger()
    plot.show_chart(plot.chart)
    assert plot.items[0].view.viewRange()[0] == pytest.approx([-0.2, 4.2])


def test_an_axis_with_no_numbers_follows_the_one_that_it_shares(logged):
    plot, marks = logged(), [Line(X, 10**X)]
    trace = Panel(Axis("iteration"), Axis("a", (1, 9000)), marks)
    density = Panel(Axis(numbered=False), Axis(span=(1, 9000), numbered=False), marks)
    plot.show_chart(Chart("", [trace, density], columns=2))
    assert plot.shown.panels[1].y.log and plot.shown.panels[1].y.span == plot.shown.panels[0].y.span
