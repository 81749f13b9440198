"""What gives way when a screen is small or its text is large: rows wrap, and pages scroll."""

from PySide6.QtCore import QEvent, QObject, QRect, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout, QScrollArea, QSizePolicy, QWidget

from gui.overrides import qt_override
from gui.widgets.basic import Part, frame


class WrappingRow(QWidget):
    """A row that goes on in a further line where it is too long. What follows a None keeps to the right."""

    def __init__(self, *parts: Part, spacing: int = 8) -> None:
        super().__init__()
        self._parts = [frame(part) if isinstance(part, QLayout) else part for part in parts]
        self._spacing, self._height = spacing, 0
        for part in filter(None, self._parts):
            part.setParent(self)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    @qt_override
    def sizeHint(self) -> QSize:
        return QSize(sum(part.sizeHint().width() + self._spacing for part in self._shown()), self._height)

    @qt_override
    def minimumSizeHint(self) -> QSize:
        return QSize(max((_size(part).width() for part in self._shown()), default=0), self._height)

    @qt_override
    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize, QEvent.Type.Show):
            self._arrange()
        return super().event(event)

    def _shown(self) -> list[QWidget]:
        return [part for part in self._parts if part and part.isVisibleTo(self)]

    def _arrange(self) -> None:
        shown = self._shown()
        line = max((_size(part).height() for part in shown), default=0)
        at_right = self._parts[self._parts.index(None) :] if None in self._parts else []
        x = y = 0
        for place, part in enumerate(shown):
            size = _size(part)
            if x and x + size.width() > self.width():
                x, y = 0, y + line + 4
            if part in at_right:
                rest = sum(_size(each).width() + self._spacing for each in shown[place:]) - self._spacing
                x = max(x, self.width() - rest)
            part.setGeometry(QRect(x, y + (line - size.height()) // 2, size.width(), size.height()))
            x += size.width() + self._spacing
        if y + line != self._height:
            self._height = y + line
            self.updateGeometry()


def _size(part: QWidget) -> QSize:
    return part.sizeHint().expandedTo(part.minimumSize()).boundedTo(part.maximumSize())


class Roomy(QScrollArea):
    """Fills its place, and scrolls only where that is less than its parts need to be read.

    Qt's own area scrolls as soon as they have less than they would like, if any of them wraps its text.
    """

    def __init__(self, layout: QLayout) -> None:
        super().__init__()
        self.setProperty("role", "clear")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._layout, self._content = layout, frame(layout)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setWidget(self._content)

    @qt_override
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest and watched is self.widget():
            self._fit()
        return super().eventFilter(watched, event)

    @qt_override
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        room, least = self.maximumViewportSize(), self._layout.minimumSize()
        bar = self.verticalScrollBar().sizeHint().width()

        def needed(width: int) -> int:
            return max(least.height(), self._layout.minimumHeightForWidth(width))

        width = room.width() - bar * (needed(room.width()) > room.height())
        height = room.height() - bar * (least.width() > width)
        self._content.resize(max(width, least.width()), max(height, needed(width)))
