"""Labels, buttons and layouts in the window's style. Roles are styled in resources/style.qss."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QEvent, QSettings, QSize, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import (
    QBoxLayout,
    QCheckBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QSplitter,
    QVBoxLayout,
    QWidget,
)

from gui.overrides import qt_override
from gui.text import literal, without_mnemonic
from gui.theme import set_icon

Box = TypeVar("Box", bound=QBoxLayout)
Widget = TypeVar("Widget", bound=QWidget)
Part = QWidget | QLayout | None
"""None is a stretch."""


def label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    """A label of plain text. Roles: title, heading, strong, muted."""
    result = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    result.setProperty("role", role)
    return result


def button(text: str, pressed: Callable[[], object], role: str = "", glyph: str = "") -> QPushButton:
    """A push button. Roles: primary, link."""
    result = QPushButton(without_mnemonic(text))
    result.setProperty("role", role)
    result.clicked.connect(lambda: pressed())
    if glyph:
        set_icon(result, glyph, {"primary": "on_accent", "link": "accent"}.get(role, "text"))
    return result


def action(
    owner: QWidget,
    text: str,
    triggered: Callable[[], object],
    keys: QKeySequence.StandardKey | str = "",
    help: str = "",
) -> QAction:
    result = QAction(text, owner)
    result.triggered.connect(lambda: triggered())
    result.setShortcut(QKeySequence(keys))
    if keys == QKeySequence.StandardKey.Delete:  # A MacBook's delete key is Backspace.
        result.setShortcuts([*result.shortcuts(), QKeySequence("Backspace")])
    if help:
        result.setToolTip(literal(help))
    return result


def named(widget: Widget, name: str) -> Widget:
    """The widget, given the name that a screen reader speaks."""
    widget.setAccessibleName(name)
    return widget


def check_box(checked: bool, toggled: Callable[[bool], object]) -> QCheckBox:
    box = QCheckBox()
    box.setChecked(checked)
    box.toggled.connect(toggled)
    return box


def labelled(title: str, field: QWidget, help: str) -> QHBoxLayout:
    field.setAccessibleName(title)
    field.setToolTip(literal(help))
    return row(label(title), field, spacing=6)


def row(*parts: Part, margin: int = 0, spacing: int = 8) -> QHBoxLayout:
    return _fill(QHBoxLayout(), parts, margin, spacing)


def column(*parts: Part, margin: int = 0, spacing: int = 8) -> QVBoxLayout:
    return _fill(QVBoxLayout(), parts, margin, spacing)


def _fill(box: Box, parts: tuple[Part, ...], margin: int, spacing: int) -> Box:
    box.setContentsMargins(margin, margin, margin, margin)
    box.setSpacing(spacing)
    for part in parts:
        if part is None:
            box.addStretch(1)
        elif isinstance(part, QLayout):
            box.addLayout(part)
        else:
            box.addWidget(part)
    return box


def frame(layout: QLayout, role: str = "") -> QFrame:
    """A widget that holds a layout. Roles: card, sidebar."""
    result = QFrame()
    result.setProperty("role", role)
    result.setLayout(layout)
    return result


class _Upright(QScrollArea):
    """Unless it may scroll sideways, it is as wide as its content needs, which would otherwise be cut off."""

    @qt_override
    def minimumSizeHint(self) -> QSize:
        least, content = super().minimumSizeHint(), self.widget()
        if content and self.horizontalScrollBarPolicy() == Qt.ScrollBarPolicy.ScrollBarAlwaysOff:
            least.setWidth(content.minimumSizeHint().width() + self.verticalScrollBar().sizeHint().width())
        return least

    @qt_override
    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return super().event(event)


def scrolling(content: QWidget) -> QScrollArea:
    area = _Upright(widgetResizable=True)
    area.setProperty("role", "clear")
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    return area


def splitter(name: str, parts: dict[QWidget, int], vertical: bool = False) -> QSplitter:
    """A splitter of parts with their first sizes. Where the user drags it is remembered under `name`."""
    result = QSplitter(Qt.Orientation.Vertical if vertical else Qt.Orientation.Horizontal)
    result.setChildrenCollapsible(False)
    result.setHandleWidth(8)
    for part in parts:
        result.addWidget(part)
    result.setSizes(list(parts.values()))
    if state := QSettings().value(f"layout/{name}"):
        result.restoreState(state)
    result.splitterMoved.connect(lambda: QSettings().setValue(f"layout/{name}", result.saveState()))
    return result


def clear(layout: QLayout) -> None:
    while layout.count() and (item := layout.takeAt(0)):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            clear(inner)


def set_grade(widget: QWidget, grade: str) -> None:
    """Colour a label or a card as good, doubtful or failed."""
    widget.setProperty("grade", str(grade))
    widget.style().unpolish(widget)
    widget.style().polish(widget)
