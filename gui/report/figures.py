"""The report's figures, drawn by the window's own plots. This needs the GUI thread."""

from dataclasses import replace

from PySide6.QtGui import QImage

from engine.project.schema import ProjectFile
from gui.plots.diagram import diagram_image
from gui.plots.plot import Plot
from gui.report.blocks import Figure
from gui.theme import font_metrics, on_paper

WIDTH_IN_LINES = 50
"""The width follows the font, so that figures look the same whatever the size of the window's text."""
PIXELS = 1900
"""Across the page: nearly 300 to the inch."""


def draw(figure: Figure) -> QImage:
    with on_paper():
        if isinstance(figure.chart, ProjectFile):
            return diagram_image(figure.chart, PIXELS)
        plot, width = Plot(), WIDTH_IN_LINES * font_metrics().height()
        plot.resize(width, round(width * figure.height))
        plot.grab()  # Which lays it out, with no window.
        plot.show_chart(replace(figure.chart, title=""))
        image = plot.image(PIXELS / width)
    plot.deleteLater()
    return image
