"""Small controls that the forms and the builders share."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QKeyEvent, QWheelEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QLayout,
    QLineEdit,
    QMenu,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QWidget,
)

from gui.forms.formula import is_history_key
from gui.overrides import qt_override
from gui.text import literal, tr, without_mnemonic
from gui.widgets.basic import action, button, column, frame, label, scrolling

Options = Mapping[Any, str]
"""Each value, and the words for it."""
LETTERS_IN_SIGHT = 12
"""So much of a list's present option is never cut off."""


class Choice(QComboBox):
    """A list of any values. The wheel scrolls the page past it, and never changes it by the way."""

    is_fitted = False

    def __init__(self, name: str, options: Options | None = None, help: str = "") -> None:
        super().__init__(maxVisibleItems=20)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setToolTip(literal(help) if help else "")
        self.currentTextChanged.connect(self.updateGeometry)
        self._options: dict[Any, str] = {}
        self.offer(options or {})

    @property
    def value(self) -> Any:
        return list(self._options)[self.currentIndex()] if self.currentIndex() >= 0 else None

    def offer(self, options: Options) -> None:
        if list(options.items()) != list(self._options.items()):
            kept, self._options = self.value if self._options else self, dict(options)
            self.clear()
            self.addItems(list(options.values()))
            self.setCurrentIndex(list(options).index(kept) if kept in options else 0)

    def select(self, value: object) -> None:
        """Shows a value. One that is not on offer, as a hand-written file may have, is added to the list."""
        if value is not None and value not in self._options:
            self.offer({**self._options, value: str(value)})
        self.setCurrentIndex(list(self._options).index(value) if value in self._options else -1)

    def on_choice(self, chosen: Callable[[], object]) -> "Choice":
        self.activated.connect(lambda _: chosen())
        return self

    @qt_override
    def sizeHint(self) -> QSize:
        return super().sizeHint() if self.is_fitted else QSize(90, super().sizeHint().height())

    @qt_override
    def minimumSizeHint(self) -> QSize:
        first_words = self.fontMetrics().horizontalAdvance(self.currentText()[:LETTERS_IN_SIGHT])
        return QSize(max(50, first_words + 32), super().minimumSizeHint().height())

    @qt_override
    def showPopup(self) -> None:
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 24)
        super().showPopup()

    @qt_override
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class Words(QLineEdit):
    """A name or a title. Its edit is made on Enter, or on leaving it."""

    def __init__(self, name: str, hint: str = "") -> None:
        super().__init__(placeholderText=hint)
        self.setAccessibleName(name)

    @qt_override
    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            return False if is_history_key(event) and not self.isModified() else super().event(event)
        return super().event(event)


def tick_box(words: str) -> QCheckBox:
    box = QCheckBox(without_mnemonic(words))
    box.setAccessibleName(words)
    return box


def named(names: Iterable[str], none: str = "") -> dict[str | None, str]:
    """Options whose words are their values, after one for None if `none` gives its words."""
    return {**({None: none} if none else {}), **{name: name for name in names}}


def sized(widget: QWidget, letters: float) -> QWidget:
    widget.setFixedWidth(round(letters * widget.fontMetrics().horizontalAdvance("0")))
    return widget


def fitted(choice: Choice) -> Choice:
    """The list, as wide as its longest option, which differs with the language."""
    choice.is_fitted = True
    choice.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
    choice.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
    return choice


def adder(text: str, pressed: Callable[[], object]) -> QPushButton:
    return button(text, pressed, "link", "add")


def remover(what: str, pressed: Callable[[], object]) -> QPushButton:
    result = button("", pressed, "link", "close")
    result.setAccessibleName(tr("Remove {name}").format(name=what))
    result.setToolTip(literal(result.accessibleName()))
    return result


def menu_button(text: str, entries: Mapping[str, Callable[[], object]]) -> QPushButton:
    result = adder(text, lambda: None)
    menu = QMenu(result)
    for words, chosen in entries.items():
        menu.addAction(action(menu, without_mnemonic(words), chosen))
    result.setMenu(menu)
    return result


def padded(form: QWidget) -> QScrollArea:
    """The form in a scroll area, with room beside the bar."""
    layout = column(form)
    layout.setContentsMargins(0, 8, 6, 0)
    return scrolling(frame(layout))


def captioned(caption: str, field: QWidget) -> QLayout:
    return column(None, label(caption, "muted"), field, spacing=2)


def section(title: str, help: str = "") -> QLayout:
    layout = column(
        label(title, "strong", wrap=True), *([label(help, "muted", wrap=True)] if help else []), spacing=1
    )
    layout.setContentsMargins(0, 8, 0, 0)
    return layout


def questions() -> QFormLayout:
    layout = QFormLayout()
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setHorizontalSpacing(12)
    layout.setVerticalSpacing(6)
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    return layout


def ask(layout: QFormLayout, field: QWidget, help: str = "", beneath: QWidget | None = None) -> None:
    """Adds a row whose label is the field's accessible name."""
    caption = label(field.accessibleName())
    caption.setMinimumHeight(field.fontMetrics().lineSpacing() + 9)
    if help:
        field.setToolTip(literal(help))
    caption.setToolTip(field.toolTip())
    if beneath:
        layout.addRow(caption, column(field, beneath, spacing=2))
    else:
        layout.addRow(caption, field)
