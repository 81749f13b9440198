"""A prior's density, with a slider along it for the value that the model is drawn at."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPolygonF,
    QWheelEvent,
)
from PySide6.QtWidgets import QAbstractSlider, QSizePolicy

from engine.arrays import Floats
from engine.editing.priors import Belief
from engine.editing.writing import rounded
from gui.overrides import qt_override
from gui.text import number, tr
from gui.theme import Ink, colours, ink

STEPS = 1000
MARGIN = 7


class DensitySlider(QAbstractSlider):
    tried = Signal(float)
    settled = Signal(str)
    """The value as it should be written, once the slider is let go."""

    def __init__(self, name: str, tall: bool = True, movable: bool = True) -> None:
        super().__init__(
            orientation=Qt.Orientation.Horizontal,
            maximum=STEPS,
            singleStep=10,
            pageStep=100,
        )
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if movable else Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.belief: Belief | None = None
        self._tall, self._movable = tall, movable
        self._moved = False
        self.actionTriggered.connect(self._try)

    def show_belief(self, belief: Belief | None) -> None:
        if not self._moved:
            self.belief = belief = belief if belief and belief.can_be_drawn else None
            if belief:
                self.setValue(round(STEPS * float(self._share(np.array(belief.value)))))
            self.update()

    @property
    def written(self) -> str:
        assert self.belief
        return self.belief.written(float(self._number)) if self.belief.origin else self._number

    @property
    def _number(self) -> str:
        """Its value as text, to the digits that a step of the slider can change."""
        assert self.belief
        low, high, is_log = self.belief.reach
        share = self.sliderPosition() / STEPS
        value = low * (high / low) ** share if is_log else low + (high - low) * share
        text = rounded(value, 3 if is_log else max(1, int(np.log10(abs(value) / (high - low) + 1e-9) + 3.5)))
        return text if self.belief.lower <= float(text) <= self.belief.upper else repr(float(value))

    @qt_override
    def sizeHint(self) -> QSize:
        return QSize(150, round(self.fontMetrics().height() * (3.1 if self._tall else 1.9)))

    @qt_override
    def minimumSizeHint(self) -> QSize:
        return QSize(90, self.sizeHint().height())

    @qt_override
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    @qt_override
    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self.belief and self._movable:
            self.setSliderDown(True)
            self.mouseMoveEvent(event)

    @qt_override
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isSliderDown():
            self.setSliderPosition(
                round(STEPS * (event.position().x() - MARGIN) / (self.width() - 2 * MARGIN))
            )

    @qt_override
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(False)
        self._settle()

    @qt_override
    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if not event.isAutoRepeat():
            self._settle()

    @qt_override
    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._settle()

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        if self.belief is None:
            return
        font, now = self.font(), colours()
        font.setPointSizeF(font.pointSizeF() * 0.85)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(font)
            base = self.height() - painter.fontMetrics().height() - 4
            self._paint_densities(painter, base)
            painter.setPen(QPen(QColor(now.disabled), 1.5))
            painter.drawLine(QPointF(MARGIN, base), QPointF(self.width() - MARGIN, base))
            painter.setPen(QColor(now.muted))
            low, high, is_log = self._reach()
            area, sides = QRectF(self.rect()), Qt.AlignmentFlag
            for side, end in ((sides.AlignLeft, low), (sides.AlignRight, high)):
                text = self.belief.written(end)[2:] if self.belief.origin else _short(end)
                painter.drawText(area, side | sides.AlignBottom, text)
            if is_log:
                painter.drawText(area, sides.AlignHCenter | sides.AlignBottom, tr("log scale"))
            if self._movable:
                painter.setPen(QPen(QColor(now.text if self.hasFocus() else now.card), 1.5))
                painter.setBrush(QColor(now.accent))
                painter.drawEllipse(QPointF(self._pixel(self.sliderPosition() / STEPS), base), 6, 6)

    def _paint_densities(self, painter: QPainter, base: float) -> None:
        assert self.belief
        for place, shape in enumerate(self.belief.shapes):
            heights = base - (base - 3) * shape.density / (shape.density.max() or 1)
            xs = [self._pixel(share) for share in self._share(shape.x).tolist()]
            points = [QPointF(xs[0], base), *map(QPointF, xs, heights.tolist()), QPointF(xs[-1], base)]
            painter.setPen(QPen(ink(Ink.series(place)), 1.2))
            painter.setBrush(ink(Ink.series(place), 0.2))
            painter.drawPolygon(QPolygonF(points))

    def _reach(self) -> tuple[float, float, bool]:
        assert self.belief
        return self.belief.reach if self._movable else (0, 1, False)

    def _share(self, values: Floats) -> Floats:
        low, high, is_log = self._reach()
        return np.log(values / low) / np.log(high / low) if is_log else (values - low) / (high - low)

    def _pixel(self, share: float) -> float:
        return MARGIN + share * (self.width() - 2 * MARGIN)

    def _try(self) -> None:
        if self.belief:
            self._moved = True
            self.tried.emit(float(self._number))

    def _settle(self) -> None:
        if self._moved:
            self._moved = False
            self.settled.emit(self.written)


def _short(value: float) -> str:
    return number(value) if abs(value) >= 1000 else rounded(value, 3).replace("-", "−")
