"""The things that a panel can hold. Each paints itself in screen pixels, in the colours of the moment."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar, Literal

import numpy as np
import pyqtgraph as pg
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPen, QPolygonF

from engine.arrays import Floats
from gui.theme import Ink, colours, ink

DotShape = Literal["disc", "ring", "cross", "square", "diamond"]
NOTHING: Floats = np.empty(0)
SMOOTH_POINTS = 250  # Beyond this, Qt takes far too long over a line that is wide or antialiased.


@dataclass(frozen=True)
class Canvas:
    painter: QPainter
    area: QRectF
    to_pixels: Callable[[Floats, Floats], Floats]
    """From x and y to (n, 2)."""

    def polygon(self, x: Floats, y: Floats) -> QPolygonF:
        pixels = self.to_pixels(*np.broadcast_arrays(np.ravel(x), np.ravel(y)))
        pixels = np.clip(pixels[~np.isnan(pixels).any(axis=1)], -1e6, 1e6)
        polygon: QPolygonF = pg.functions.create_qpolygonf(len(pixels))
        if len(pixels):
            pg.functions.ndarray_from_qpolygonf(polygon)[:] = pixels
        return polygon


@dataclass(frozen=True, eq=False, kw_only=True)
class Mark(ABC):
    COLUMNS: ClassVar = ("x", "y", "lower", "upper", "value")

    ink: Ink = Ink.BLUE
    label: str = ""
    """Its name in the legend."""
    opacity: float = 1.0
    framed: bool = True
    """Whether the axes stretch to show all of it."""

    @abstractmethod
    def columns(self) -> dict[str, Floats]:
        """Its numbers, under some of `COLUMNS`."""

    @abstractmethod
    def paint(self, canvas: Canvas) -> None: ...

    def extent(self) -> tuple[Floats, Floats]:
        given = self.columns()
        heights = [np.ravel(given[name]) for name in ("y", "lower", "upper") if name in given]
        return given.get("x", NOTHING), np.concatenate([NOTHING, *heights])

    def reaches(self) -> tuple[Floats | float, Floats | float]:
        """For each of its values, the furthest that it goes along x and along y; NaN for no limit."""
        given = self.columns()
        return given.get("x", np.nan), given.get("y", given.get("upper", np.nan))

    def count_not_positive(self, along_x: bool, along_y: bool) -> int:
        """How many of its values have no place at all on these log axes."""
        x, y = self.reaches()
        return int(np.sum((np.less_equal(x, 0) & along_x) | (np.less_equal(y, 0) & along_y)))

    def paint_key(self, painter: QPainter, box: QRectF) -> None:
        """Paints its sample in the legend."""
        painter.fillRect(box.adjusted(2, 0, -2, 0), ink(self.ink, max(self.opacity, 0.25)))

    def _pen(self, width: float, dashed: bool = False) -> QPen:
        style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
        cap = Qt.PenCapStyle.FlatCap if dashed else Qt.PenCapStyle.RoundCap
        return QPen(ink(self.ink, self.opacity), width, style, cap, Qt.PenJoinStyle.RoundJoin)


@dataclass(frozen=True, eq=False, kw_only=True)
class Stroke(Mark):
    width: float = 2.0
    dashed: bool = False

    def paint_key(self, painter: QPainter, box: QRectF) -> None:
        pen = self._pen(min(max(self.width, 1.5), box.height()), self.dashed)
        pen.setCapStyle(Qt.PenCapStyle.FlatCap)
        painter.setPen(pen)
        painter.drawLine(QPointF(box.left(), box.center().y()), QPointF(box.right(), box.center().y()))


@dataclass(frozen=True, eq=False)
class Line(Stroke):
    x: Floats
    y: Floats

    def columns(self) -> dict[str, Floats]:
        return {"x": self.x, "y": self.y}

    def paint(self, canvas: Canvas) -> None:
        rough = self.width <= 1 and len(self.x) > SMOOTH_POINTS
        canvas.painter.setRenderHint(QPainter.RenderHint.Antialiasing, not rough)
        canvas.painter.setPen(self._pen(0 if rough else self.width, self.dashed))
        points = canvas.polygon(self.x, self.y)
        if rough or self.dashed:
            canvas.painter.drawPolyline(points)
            return
        piece = SMOOTH_POINTS // 5
        for first in range(0, points.size() - 1, piece):
            canvas.painter.drawPolyline(points.mid(first, piece + 1))


@dataclass(frozen=True, eq=False)
class Segments(Stroke):
    """Separate straight lines. Each row of `x` and of `y` has the two ends of one."""

    x: Floats
    y: Floats

    def columns(self) -> dict[str, Floats]:
        return {"x": self.x.ravel(), "y": self.y.ravel()}

    def paint(self, canvas: Canvas) -> None:
        known = ~np.isnan(self.x + self.y).any(axis=1)
        canvas.painter.setPen(self._pen(self.width))
        canvas.painter.drawLines(canvas.polygon(self.x[known], self.y[known]).toList())


@dataclass(frozen=True, eq=False)
class Rule(Stroke):
    """A line right across the panel, at `x` or at `y`."""

    x: float | None = None
    y: float | None = None

    def columns(self) -> dict[str, Floats]:
        return {name: np.array([at], float) for name, at in (("x", self.x), ("y", self.y)) if at is not None}

    def paint(self, canvas: Canvas) -> None:
        ((x, y),) = np.clip(canvas.to_pixels(np.array([self.x], float), np.array([self.y], float)), -1e6, 1e6)
        canvas.painter.setPen(self._pen(min(self.width, 1.3), self.dashed))
        if np.isfinite(x):
            canvas.painter.drawLine(QPointF(x, canvas.area.top()), QPointF(x, canvas.area.bottom()))
        if np.isfinite(y):
            canvas.painter.drawLine(QPointF(canvas.area.left(), y), QPointF(canvas.area.right(), y))


@dataclass(frozen=True, eq=False)
class Whiskers(Stroke):
    """Intervals: upright at `at` on the x axis or, if `lying`, level at `at` on the y axis."""

    at: Floats
    lower: Floats
    upper: Floats
    lying: bool = False

    def columns(self) -> dict[str, Floats]:
        return {"y" if self.lying else "x": self.at, "lower": self.lower, "upper": self.upper}

    def extent(self) -> tuple[Floats, Floats]:
        ends = np.concatenate([self.lower, self.upper])
        return (ends, self.at) if self.lying else (self.at, ends)

    def reaches(self) -> tuple[Floats, Floats]:
        return (self.upper, self.at) if self.lying else (self.at, self.upper)

    def paint(self, canvas: Canvas) -> None:
        known = np.isfinite(self.at) & ~np.isnan(self.lower) & ~np.isnan(self.upper)
        at, ends = np.repeat(self.at[known], 2), np.column_stack([self.lower, self.upper])[known]
        pen = self._pen(self.width)
        pen.setCapStyle(Qt.PenCapStyle.FlatCap)
        canvas.painter.setPen(pen)
        canvas.painter.drawLines(
            (canvas.polygon(ends, at) if self.lying else canvas.polygon(at, ends)).toList()
        )


@dataclass(frozen=True, eq=False)
class Dots(Mark):
    x: Floats
    y: Floats
    size: float = 6.0
    shape: DotShape = "disc"

    def columns(self) -> dict[str, Floats]:
        return {"x": self.x, "y": self.y}

    def paint(self, canvas: Canvas) -> None:
        self._stamp(canvas.painter, canvas.polygon(self.x, self.y), self.size)

    def paint_key(self, painter: QPainter, box: QRectF) -> None:
        solid = Dots(self.x, self.y, ink=self.ink, shape=self.shape, opacity=max(self.opacity, 0.8))
        solid._stamp(painter, QPolygonF([box.center()]), min(max(self.size, 6), 9))

    def _stamp(self, painter: QPainter, points: QPolygonF, size: float) -> None:
        if self.shape == "disc":
            pen = self._pen(size)
            if points.size() > SMOOTH_POINTS and size < 4:
                pen.setCapStyle(Qt.PenCapStyle.SquareCap)
            painter.setPen(pen)
            painter.drawPoints(points)
            return
        painter.setPen(self._pen(1.6))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        arms = QPointF(size / 2, 0), QPointF(0, size / 2)
        for point in points.toList():
            if self.shape == "ring":
                painter.drawEllipse(point, size / 2, size / 2)
            elif self.shape == "square":
                painter.drawRect(QRectF(point.x() - size / 2, point.y() - size / 2, size, size))
            elif self.shape == "diamond":
                painter.drawPolygon([*(point + arm for arm in arms), *(point - arm for arm in arms)])
            else:
                for arm in arms:
                    painter.drawLine(point - arm, point + arm)


@dataclass(frozen=True, eq=False)
class Caption(Mark):
    """Words in the panel's top left corner, on the line with this number."""

    text: str
    line: int = 0

    def columns(self) -> dict[str, Floats]:
        return {"x": NOTHING, "y": NOTHING}

    def paint(self, canvas: Canvas) -> None:
        metrics = canvas.painter.fontMetrics()
        corner = canvas.area.topLeft() + QPointF(4, 2 + self.line * metrics.height())
        box = QRectF(corner.x(), corner.y(), metrics.horizontalAdvance(self.text) + 8, metrics.height())
        canvas.painter.fillRect(box, colours().card)
        canvas.painter.setPen(self._pen(1))
        canvas.painter.drawText(box, Qt.AlignmentFlag.AlignCenter, self.text)


@dataclass(frozen=True, eq=False)
class Band(Mark):
    x: Floats
    lower: Floats
    upper: Floats

    def columns(self) -> dict[str, Floats]:
        return {"x": self.x, "lower": self.lower, "upper": self.upper}

    def paint(self, canvas: Canvas) -> None:
        known = ~np.isnan(self.lower) & ~np.isnan(self.upper)
        x, lower, upper = self.x[known], self.lower[known], self.upper[known]
        canvas.painter.setPen(Qt.PenStyle.NoPen)
        canvas.painter.setBrush(ink(self.ink, self.opacity))
        canvas.painter.drawPolygon(canvas.polygon(np.r_[x, x[::-1]], np.r_[lower, upper[::-1]]))


@dataclass(frozen=True, eq=False)
class Bars(Mark):
    """A histogram along the x axis or, if `lying`, along the y axis."""

    edges: Floats
    heights: Floats
    lying: bool = False

    def columns(self) -> dict[str, Floats]:
        return dict(
            zip("xy", self._turned((self.edges[1:] + self.edges[:-1]) / 2, self.heights), strict=True)
        )

    def extent(self) -> tuple[Floats, Floats]:
        return self._turned(self.edges, np.r_[0, self.heights])

    def reaches(self) -> tuple[Floats, Floats]:
        return self._turned(self.edges[1:][self.heights != 0], self.heights[self.heights != 0])

    def paint(self, canvas: Canvas) -> None:
        outline = self._turned(np.repeat(self.edges, 2), np.r_[0, np.repeat(self.heights, 2), 0])
        canvas.painter.setPen(Qt.PenStyle.NoPen)
        canvas.painter.setBrush(ink(self.ink, self.opacity))
        canvas.painter.drawPolygon(canvas.polygon(*outline))

    def _turned(self, along: Floats, across: Floats) -> tuple[Floats, Floats]:
        return (across, along) if self.lying else (along, across)


@dataclass(frozen=True, eq=False)
class Tiles(Mark):
    """Rectangles of one size about these centres."""

    x: Floats
    y: Floats
    size: tuple[float, float]

    def columns(self) -> dict[str, Floats]:
        return {"x": self.x, "y": self.y}

    def paint(self, canvas: Canvas) -> None:
        across, up = np.array(self.size) / 2
        first, last = (canvas.to_pixels(self.x + by * across, self.y - by * up).round() for by in (-1, 1))
        for corner, size in zip(first.tolist(), (last - first).tolist(), strict=True):
            canvas.painter.fillRect(QRectF(*corner, *size), ink(self.ink, self.opacity))


@dataclass(frozen=True, eq=False)
class Contours(Mark):
    """Shaded contours of `values[len(x), len(y)]`."""

    x: Floats
    y: Floats
    values: Floats
    picture: NDArray[np.uint8]
    """Rows from the top down: twice the number of each pixel's band, plus one on a contour line."""
    bands: int

    def columns(self) -> dict[str, Floats]:
        return {"x": self.x[:, None], "y": self.y[None, :], "value": self.values}

    def paint(self, canvas: Canvas) -> None:
        height, width = self.picture.shape
        image = QImage(self.picture.data, width, height, width, QImage.Format.Format_Indexed8)
        depths = [0.42 * (band / self.bands) ** 1.5 for band in range(self.bands + 1)]
        image.setColorTable([ink(self.ink, depth + line).rgba() for depth in depths for line in (0, 0.2)])
        corners = canvas.polygon(self.x[[0, -1]], self.y[[-1, 0]])
        canvas.painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        canvas.painter.drawImage(corners.boundingRect(), image)
