"""The states and arrows as a picture that can be drawn on."""

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QFontMetricsF,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QTransform,
)
from PySide6.QtWidgets import QApplication, QFrame, QMenu, QToolTip

from engine.editing.dynamics import Point, arrows_key, positions
from engine.editing.entries import get
from engine.messages import InputError
from engine.model.dynamics.arrows import Arrow
from engine.project.schema import ProjectFile
from gui.overrides import qt_override
from gui.plots.diagram import paint_arrow, paint_sketch
from gui.plots.sketch import Sketch
from gui.text import literal, tr
from gui.theme import colours

GRID = 10
"""States snap to multiples of this, in the diagram's units."""
HANDLE = 8
_NUDGES = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


class Diagram(QFrame):
    """Draws the states and arrows, and signals each edit of them. It changes nothing itself.

    `selected` is a state's name or an arrow's key.
    """

    state_added = Signal(tuple)
    state_moved = Signal(str, tuple)
    arrow_drawn = Signal(Arrow)
    opened = Signal(str)
    deleted = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(tr("Diagram"))
        self.setProperty("role", "card")
        self.selected: str | None = None
        self._spec, self._faulty = ProjectFile(), ""
        self.sketch = self._sketch({})
        self.view = QTransform()
        """From the diagram's units to the widget's."""
        self._drawn_on = False
        self._pressed: QPointF | None = None
        self._source: str | None = None
        """Of the arrow being dragged: empty for the outside."""
        self._pointer = QPointF()

    def show_spec(self, spec: ProjectFile, error: Exception | None = None) -> None:
        key = error.place.key if isinstance(error, InputError) else ()
        self._spec, self._faulty = spec, str(key[2]) if len(key) > 2 and key[0] == "dynamics" else ""
        self.sketch = self._sketch(positions(spec))
        # While the user is drawing, a new state stays where it was put.
        if not (self._drawn_on and self._room().contains(self.view.mapRect(self.sketch.bounds))):
            self._fit()
        self.update()

    def forget_view(self) -> None:
        self._drawn_on, self.selected = False, None

    @qt_override
    def minimumSizeHint(self) -> QSize:
        return QSize(260, 170)

    @qt_override
    def resizeEvent(self, event: QResizeEvent) -> None:
        if not (self._drawn_on and self._room().contains(self.view.mapRect(self.sketch.bounds))):
            self._fit()

    @qt_override
    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            key = self._thing_at(self._inside(QPointF(event.pos())))
            rate = get(self._spec, (*arrows_key(self._spec), key or ""))
            QToolTip.showText(event.globalPos(), literal(f"{key}:  {rate}") if rate else "", self)
            return True
        return super().event(event)

    @qt_override
    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed = self._pointer = at = self._inside(event.position())
            self._source = self._handle_at(at)
            self.selected = self._source or self._thing_at(at)
            if self.selected is None and "flows" in arrows_key(self._spec):
                self._source = ""
            self.update()

    @qt_override
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pointer = at = self._inside(event.position())
        if self._pressed is None:
            shapes = Qt.CursorShape
            over = shapes.OpenHandCursor if self.sketch.state_at(at) else shapes.ArrowCursor
            self.setCursor(shapes.CrossCursor if self._handle_at(at) else over)
        elif self._source is None and self.selected in self.sketch.boxes:
            self.sketch = self._sketch({**positions(self._spec), self.selected: self._dragged_to()})
        self.update()

    @qt_override
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._pointer = self._inside(event.position())
        if self._pressed is not None and (self._pointer - self._pressed).manhattanLength() > GRID / 2:
            self._drawn_on = True
            target = self.sketch.state_at(self._pointer) or ""
            if self._source is not None and self._source != target:
                self.arrow_drawn.emit(Arrow(self._source, target))
            elif self._source is None and self.selected in self.sketch.boxes:
                self.state_moved.emit(self.selected, self._dragged_to())
        self._pressed = self._source = None
        self.update()

    @qt_override
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._open_or_add(self._inside(event.position()))

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        things = [*self.sketch.boxes, *(stroke.key for stroke in self.sketch.strokes)]
        if key == Qt.Key.Key_Space and things:
            self.selected = things[
                (things.index(self.selected) + 1) % len(things) if self.selected in things else 0
            ]
            self.update()
        elif self.selected not in things:
            super().keyPressEvent(event)
        elif key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.deleted.emit(self.selected)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_F2):
            self.opened.emit(self.selected)
        elif key in _NUDGES and (at := positions(self._spec).get(self.selected or "")):
            self._drawn_on = True
            self.state_moved.emit(
                self.selected, (at[0] + GRID * _NUDGES[key][0], at[1] + GRID * _NUDGES[key][1])
            )

    @qt_override
    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        at = self._inside(QPointF(event.pos()))
        thing = self.selected = self._thing_at(at)
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        words = (
            tr("&Rename") if thing in self.sketch.boxes else tr("&Edit") if thing else tr("&Add a state here")
        )
        menu.addAction(words, lambda: self._open_or_add(at))
        if thing:
            menu.addAction(tr("&Delete"), lambda: self.deleted.emit(thing))
        menu.addAction(tr("&Copy picture"), lambda: QApplication.clipboard().setPixmap(self.grab()))
        menu.popup(event.globalPos())
        self.update()

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_hint(painter)
            painter.setTransform(self.view)
            aimed = [self.sketch.state_at(self._pointer)] if self._source is not None else []
            paint_sketch(painter, self.sketch, self._colour_of, list(filter(None, [self.selected, *aimed])))
            painter.setPen(QPen(QColor(colours().card), 1.5))
            painter.setBrush(QColor(colours().accent))
            for name in self.sketch.boxes:
                painter.drawEllipse(self.sketch.handle(name), HANDLE - 2, HANDLE - 2)
            if self._pressed is not None and self._source is not None and self._pointer != self._pressed:
                paint_arrow(painter, [self._pressed, self._pointer], QColor(colours().accent))

    def _paint_hint(self, painter: QPainter) -> None:
        painter.setPen(QColor(colours().muted))
        if not self.sketch.boxes:
            painter.drawText(
                self.rect(), Qt.AlignmentFlag.AlignCenter, tr("Double-click here to add a state.")
            )
            return
        hint = tr("Double-click to add a state. Drag from its dot to draw an arrow.")
        hint = self.fontMetrics().elidedText(hint, Qt.TextElideMode.ElideRight, self.width() - 20)
        painter.drawText(self.rect().adjusted(10, 0, 0, -6), Qt.AlignmentFlag.AlignBottom, hint)

    def _colour_of(self, thing: str, usual: str) -> QColor:
        return QColor(
            colours().failed
            if thing == self._faulty
            else colours().accent
            if thing == self.selected
            else usual
        )

    def _sketch(self, places: dict[str, Point]) -> Sketch:
        return Sketch(self._spec, places, QFontMetricsF(self.font()))

    def _room(self) -> QRectF:
        return QRectF(self.rect()).adjusted(8, 8, -8, -10 - self.fontMetrics().height())

    def _fit(self) -> None:
        bounds, room = self.sketch.bounds.adjusted(-6, -6, 6, 6), self._room()
        scale = max(0.05, min(1, room.width() / bounds.width(), room.height() / bounds.height()))
        shift = room.center() - bounds.center() * scale
        self.view = QTransform(scale, 0, 0, scale, shift.x(), shift.y())

    def _inside(self, point: QPointF) -> QPointF:
        return self.view.inverted()[0].map(point)

    def _handle_at(self, point: QPointF) -> str | None:
        near = (
            name
            for name in self.sketch.boxes
            if (self.sketch.handle(name) - point).manhattanLength() < 2 * HANDLE
        )
        return next(near, None)

    def _thing_at(self, point: QPointF) -> str | None:
        return self.sketch.state_at(point) or next(
            (each.key for each in self.sketch.strokes if each.is_at(point)), None
        )

    def _dragged_to(self) -> Point:
        assert self._pressed is not None and self.selected
        return _snapped(QPointF(*positions(self._spec)[self.selected]) + self._pointer - self._pressed)

    def _open_or_add(self, at: QPointF) -> None:
        if thing := self._thing_at(at):
            self.opened.emit(thing)
        else:
            self._drawn_on = True
            self.state_added.emit(_snapped(at))


def _snapped(point: QPointF) -> Point:
    return GRID * round(point.x() / GRID), GRID * round(point.y() / GRID)
