"""One panel on the screen: pyqtgraph's view and axes around the marks."""

import math
from datetime import date, timedelta
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QLocale, QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetrics, QPainter
from PySide6.QtWidgets import QApplication, QGraphicsGridLayout, QGraphicsWidget

from engine.arrays import Floats
from gui.overrides import qt_override
from gui.plots.chart import Axis, Panel
from gui.plots.log_scale import bent
from gui.plots.marks import Canvas
from gui.text import grouper, literal, number
from gui.theme import Ink, font_metrics, ink

Ticks = list[tuple[float, str]]
_RIGHT_MARGIN = 10
LEAST_LETTERS = 5


class _AxisItem(pg.AxisItem):  # type: ignore[misc]
    def __init__(self, side: str) -> None:
        super().__init__(side, maxTickLength=4)
        self.enableAutoSIPrefix(False)
        self.setStyle(hideOverlappingLabels=30, tickTextOffset=3)
        self._look: object = None
        self.is_cut = False
        """Whether its title is shortened, even on two lines."""

    def show_axis(self, axis: Axis, low: float, high: float, length: float, title_room: float) -> None:
        metrics = font_metrics()
        upright = self.orientation == "left"
        lines = _fitted_lines(axis.title, metrics, title_room)
        title, self.is_cut = "\n".join(lines), "".join(lines).count("…") > axis.title.count("…")
        ticks = _ticks(axis, low, high, length / metrics.height() / (2.4 if upright else 4.6))
        ticks = [(at, metrics.elidedText(text, Qt.TextElideMode.ElideRight, 150)) for at, text in ticks]
        while not upright and len(ticks) > 1:
            apart = (ticks[-1][0] - ticks[-2][0]) / (high - low) * length
            if apart > max(metrics.horizontalAdvance(text) for _, text in ticks) + 10:
                break
            ticks = ticks[::2]
        if not upright and ticks:  # The panel's edge would cut a label that reaches past its margin.
            at, text = ticks[-1]
            if metrics.horizontalAdvance(text) / 2 > (high - at) / (high - low) * length + _RIGHT_MARGIN:
                ticks[-1] = at, text if axis.categories else ""
        if (look := (title, ticks, ink(Ink.TEXT).name(), metrics.height())) == self._look:
            return
        self._look = look
        self.setPen(ink(Ink.MUTED, 0.7))
        self.setTextPen(ink(Ink.MUTED))
        self.setTickFont(QApplication.font())
        self.label.setFont(QApplication.font())
        self.setLabel("<br>".join(map(literal, lines)), color=ink(Ink.TEXT).name())
        self.resizeEvent()  # Which centres the title.
        self.setTicks([ticks])
        heading = len(lines) * metrics.height() + 2 if title else 0
        if upright:
            widest = max((metrics.horizontalAdvance(text) for _, text in ticks), default=0)
            # In steps, so that a live plot does not shift with each new tick.
            self.setWidth(heading + 10 + 12 * math.ceil(widest / 12))
        else:
            self.setHeight(heading + 6 + (metrics.height() if axis.numbered else 0))


def parted(text: str, metrics: QFontMetrics) -> list[str]:
    """The text on the two lines that are most alike in width, or on one if it is one word."""
    width = metrics.horizontalAdvance
    cuts = [at + 1 for at, mark in enumerate(text[:-1]) if mark in " _/"]
    cut = min(cuts, key=lambda at: max(width(text[:at]), width(text[at:])), default=0)
    return list(filter(None, (text[:cut].strip(), text[cut:])))


def _fitted_lines(text: str, metrics: QFontMetrics, room: float) -> list[str]:
    """The text on one line or two. What still does not fit is shortened, but keeps its first letters."""
    lines = [text] if 0 < metrics.horizontalAdvance(text) <= room else parted(text, metrics)
    room = max(room, metrics.horizontalAdvance(text[:LEAST_LETTERS] + "…"))
    return [metrics.elidedText(line, Qt.TextElideMode.ElideRight, int(room) + 1) for line in lines]


def _ticks(axis: Axis, low: float, high: float, room: float) -> Ticks:
    """Round values, about as many as there is room for."""
    if not axis.numbered or not 0 < high - low < math.inf:
        return []
    room = min(max(room, 2.2), 8)
    if axis.categories:
        return [(at, name) for at, name in enumerate(axis.categories) if low <= at <= high]
    if axis.origin and max(abs(low), abs(high)) < 300_000:
        return _date_ticks(axis.origin, low, high, max(room * 0.7, 2))
    if axis.log and high - low > 1.5:
        powers = _round_values(max(low, -300), min(high, 300), room, whole=True)
        if 2 * (high - low) < room and abs(low) < 300:  # There is room for 3, 30 and 300 as well.
            between = (power + math.log10(3) for power in range(math.floor(low), math.ceil(high)))
            powers = sorted([*powers, *(at for at in between if low <= at <= high)])
        return [(at, number(round(10**at)) if 0 <= at < 7 else f"{10**at:g}") for at in powers]
    if axis.log:
        return [(math.log10(at), f"{at:g}") for at in _round_values(10**low, 10**high, room)]
    form = ",.10g" if max(abs(low), abs(high)) >= 10_000 else ".10g"  # Years take no comma.
    return [
        (at, format(at, form).replace(",", grouper()).replace("-", "−"))
        for at in _round_values(low, high, room, axis.whole)
    ]


def _round_values(low: float, high: float, room: float, whole: bool = False) -> list[float]:
    least = max((high - low) / room, 1 if whole else 1e-300)
    unit = 10.0 ** math.floor(math.log10(least))
    values: list[float] = []
    for step in (unit * factor for factor in (10, 5, 2, 1, 0.5)):
        if step < least * 0.8 and (len(values) > 1 or (whole and step < 1)):
            break
        values = [step * count for count in range(math.ceil(low / step), math.floor(high / step) + 1)]
    return values


def _date_ticks(origin: date, low: float, high: float, room: float) -> Ticks:
    first, last = (origin + timedelta(days=end) for end in (math.ceil(low), math.floor(high)))
    gap = (high - low) / room
    if gap <= 21:
        days = next(step for step in (1, 2, 7, 14, 21) if step >= gap)
        dates = [first + timedelta(days=count) for count in range(0, (last - first).days + 1, days)]
        form = "d MMM yy"
    else:
        months = next((step for step in (1, 2, 3, 6) if step * 30.5 >= gap), 12 * math.ceil(gap / 365))
        counts = range(first.year * 12, last.year * 12 + 12)
        dates = [date(count // 12, count % 12 + 1, 1) for count in counts if count % months == 0]
        form = "MMM yyyy" if months < 12 else "yyyy"
    written = QLocale().toString
    return [((day - origin).days, written(day, form)) for day in dates if first <= day <= last]  # type: ignore[call-overload]


class _View(pg.ViewBox):  # type: ignore[misc]
    """Paints the marks itself, in one pass: an item for each would cost more than the drawing."""

    def __init__(self) -> None:
        super().__init__(enableMenu=False)
        self.disableAutoRange()
        self.panel = Panel(Axis(), Axis(), ())

    def to_pixels(self, x: Floats, y: Floats) -> Floats:
        (left, right), (bottom, top) = self.viewRange()
        with np.errstate(over="ignore", invalid="ignore"):
            across = (self.panel.x.scaled(x) - left) / (right - left) * self.width()
            down = (top - self.panel.y.scaled(y)) / (top - bottom) * self.height()
        return np.column_stack([across, down])

    @qt_override
    def paint(self, painter: QPainter, *_: object) -> None:
        canvas = Canvas(painter, self.rect(), self.to_pixels)
        painter.save()
        painter.setClipRect(self.rect(), Qt.ClipOperation.IntersectClip)
        for mark in self.panel.marks:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            (bent(mark) if self.panel.x.log or self.panel.y.log else mark).paint(canvas)
        painter.restore()


class PanelItem(QGraphicsWidget):
    def __init__(self) -> None:
        super().__init__()
        self.view = _View()
        self.zoomed = False
        self._axes = _AxisItem("bottom"), _AxisItem("left")
        self._grid = QGraphicsGridLayout(self)
        self._grid.setSpacing(0)
        self._grid.addItem(self.view, 0, 1)
        for axis, cell in zip(self._axes, ((1, 1), (0, 0)), strict=True):
            self._grid.addItem(axis, *cell)
            axis.linkToView(self.view)
        self.view.sigRangeChangedManually.connect(self._note_zoom)

    def show_panel(self, panel: Panel, box: QRectF) -> None:
        """Shows a panel in `box`. The user's zoom is kept for as long as the axes mean the same."""
        before, self.view.panel = self.view.panel, panel
        if any(
            (old.title, old.log) != (new.title, new.log)
            for old, new in ((before.x, panel.x), (before.y, panel.y))
        ):
            self.zoomed = False
        if not self.zoomed:
            self.view.setRange(xRange=panel.span(0), yRange=panel.span(1), padding=0)
        self._show_axes(box)
        self.setGeometry(box)

    @property
    def axis_room(self) -> tuple[float, float]:
        """What the axes take at the left and at the bottom."""
        return self._axes[1].fixedWidth, self._axes[0].fixedHeight

    @property
    def cut_texts(self) -> list[str]:
        """The titles of axes that there is no room to write in full."""
        axes = self.view.panel.x, self.view.panel.y
        return [axis.title for axis, item in zip(axes, self._axes, strict=True) if item.is_cut]

    def indent(self, left: float, bottom: float, titled: bool) -> None:
        """Finish laying out, leaving this much room for axes, so that neighbours line up."""
        top = font_metrics().height() + 4 if titled else 6
        self._grid.setContentsMargins(
            2 + left - self.axis_room[0], top, _RIGHT_MARGIN, 2 + bottom - self.axis_room[1]
        )
        self._grid.activate()
        self.update()

    def value_at(self, scene_point: QPointF) -> tuple[float, float] | None:
        if not self.view.sceneBoundingRect().contains(scene_point):
            return None
        point = self.view.mapSceneToView(scene_point)
        panel = self.view.panel
        return (10 ** point.x() if panel.x.log else point.x(), 10 ** point.y() if panel.y.log else point.y())

    @qt_override
    def paint(self, painter: QPainter, *_: Any) -> None:
        metrics = font_metrics()
        box = QRectF(self.view.x(), 0, self.view.width(), metrics.height() + 2)
        painter.setFont(QApplication.font())
        painter.setPen(ink(Ink.TEXT))
        title = metrics.elidedText(self.view.panel.title, Qt.TextElideMode.ElideRight, int(box.width()))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, title)

    def _show_axes(self, box: QRectF) -> None:
        across, up = self.view.viewRange()
        self._axes[0].show_axis(self.view.panel.x, across[0], across[1], box.width() - 60, box.width() - 12)
        self._axes[1].show_axis(self.view.panel.y, up[0], up[1], box.height() - 50, box.height() - 8)

    def _note_zoom(self) -> None:
        self.zoomed = True
        self._show_axes(self.geometry())
        self.update()
