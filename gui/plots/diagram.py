"""Painting a model's states and arrows, in the window and in a report."""

from collections.abc import Callable, Collection

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QImage, QPainter, QPen, QPolygonF

from engine.editing.dynamics import positions
from engine.project.schema import ProjectFile
from gui.plots.sketch import Sketch, arrow_head
from gui.theme import colours

Colouring = Callable[[str, str], QColor]
"""From a state's name or an arrow's key, and its usual colour, to the colour that it has now."""
_SPREADS = (1, 1.3, 1.6, 2)
"""A page cannot be rearranged by hand, so the states move apart until their arrows' labels have room."""
_LEAST_WIDTH = 760
"""In the diagram's units, so that a small diagram's words are no larger than a report's."""


def paint_sketch(painter: QPainter, sketch: Sketch, colour_of: Colouring, lit: Collection[str] = ()) -> None:
    now, font = colours(), QFont(painter.font())
    for stroke in sketch.strokes:
        paint_arrow(painter, stroke.points, colour_of(stroke.key, now.muted))
    for stroke in sketch.strokes:
        painter.setPen(colour_of(stroke.key, now.text))
        painter.drawText(stroke.label, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, stroke.words)
    font.setBold(True)
    painter.setFont(font)
    for name, box in sketch.boxes.items():
        painter.setPen(QPen(colour_of(name, now.accent), 2.6 if name in lit else 1.2))
        painter.setBrush(QColor(now.selected))
        painter.drawRoundedRect(box, 8, 8)
        painter.setPen(QColor(now.text))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, name)


def paint_arrow(painter: QPainter, points: list[QPointF], colour: QColor) -> None:
    painter.setPen(QPen(colour, 1.6))
    painter.drawPolyline(QPolygonF(points))
    painter.setBrush(colour)
    painter.drawPolygon(arrow_head(points[max(-4, -len(points))], points[-1]))


def diagram_image(spec: ProjectFile, pixels: int) -> QImage:
    """The diagram, centred in an image this wide and at most as high."""
    places = positions(spec).items()
    for spread in _SPREADS:
        apart = {name: (round(spread * x), round(spread * y)) for name, (x, y) in places}
        if not (sketch := Sketch(spec, apart, QFontMetricsF(QFont()))).is_crowded:
            break
    bounds = sketch.bounds.adjusted(-10, -10, 10, 10)
    scale = pixels / max(bounds.width(), bounds.height(), _LEAST_WIDTH)
    image = QImage(pixels, max(round(scale * bounds.height()), 1), QImage.Format.Format_RGB32)
    image.fill(QColor("white"))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(image.width() / 2, image.height() / 2)
        painter.scale(scale, scale)
        painter.translate(-bounds.center())
        paint_sketch(painter, sketch, lambda _, usual: QColor(usual))
    return image
