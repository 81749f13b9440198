"""The field for an expression: it grows with its text, completes names and underlines mistakes."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QSize, QStringListModel, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QResizeEvent,
    QTextCharFormat,
    QTextCursor,
)
from PySide6.QtWidgets import QCompleter, QMenu, QPlainTextEdit, QSizePolicy, QTextEdit, QToolButton

from gui.overrides import qt_override
from gui.text import tr, without_mnemonic
from gui.theme import colours, set_icon

MOST_LINES = 8
MOST_DIGITS = 14
BUTTON_WIDTH = 20
_NUMBER = re.compile(r"[-+.\deE]+")
_WORD = re.compile(r"(`[^`]*|[^\W\d][\w.]*)$")


class Formula(QPlainTextEdit):
    typed = Signal()
    finished = Signal()
    """By Enter, a choice from its menu, or leaving it."""

    def __init__(self, name: str, words: Callable[[], Iterable[str]] = tuple) -> None:
        """`words` are the completions."""
        super().__init__(tabChangesFocus=True, undoRedoEnabled=False)
        self.setAccessibleName(name)
        self.setProperty("role", "formula")
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setAcceptDrops(False)
        self.document().setDocumentMargin(3)
        self.textChanged.connect(self._fit_height)
        self._words, self._lines = words, 1
        self._completer: QCompleter | None = None
        self._button: QToolButton | None = None
        self._showing = False
        self.textChanged.connect(lambda: None if self._showing else self.typed.emit())

    @property
    def text(self) -> str:
        return self.toPlainText().strip()

    def show_text(self, text: str) -> None:
        if text.strip() != self.text:
            self._showing = True
            self.setPlainText(text.strip())
            self.moveCursor(QTextCursor.MoveOperation.End)
            self._showing = False
            self.updateGeometry()

    def offer(self, choices: Callable[[], Sequence[str]]) -> None:
        """Give it a menu of whole answers."""
        self._button = QToolButton(self, autoRaise=True)
        self._button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._button.setAccessibleName(tr("Choices for {name}").format(name=self.accessibleName()))
        self._button.setCursor(Qt.CursorShape.ArrowCursor)
        set_icon(self._button, "choices", "muted")
        self._button.clicked.connect(lambda: self._list(choices()))
        self.setViewportMargins(0, 0, BUTTON_WIDTH, 0)

    def underline(self, spans: Iterable[tuple[int, int]], grade: str = "failed") -> None:
        """Underlines these spans, which count characters of `text`."""
        whole, marks = self.toPlainText(), []
        indent = len(whole) - len(whole.lstrip())
        for span in spans:
            first, last = (len(whole[: indent + at].encode("utf-16-le")) // 2 for at in span)
            cursor, style = self.textCursor(), QTextCharFormat()
            cursor.setPosition(first)
            cursor.setPosition(last, QTextCursor.MoveMode.KeepAnchor)
            style.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
            style.setUnderlineColor(QColor(getattr(colours(), grade)))
            style.setForeground(QColor(getattr(colours(), grade)))
            mark = QTextEdit.ExtraSelection()
            mark.cursor, mark.format = cursor, style
            marks.append(mark)
        if marks or self.extraSelections():
            self.setExtraSelections(marks)

    @qt_override
    def sizeHint(self) -> QSize:
        return QSize(60, self._lines * self.fontMetrics().lineSpacing() + 11)

    @qt_override
    def minimumSizeHint(self) -> QSize:
        """A number is kept on one line, where a formula may wrap."""
        text = self.text or self.placeholderText()
        digits = self.fontMetrics().horizontalAdvance(text[:MOST_DIGITS]) if _NUMBER.fullmatch(text) else 0
        return QSize(max(40, digits + 10 + self.viewportMargins().right()), self.sizeHint().height())

    @qt_override
    def setPlaceholderText(self, text: str) -> None:
        if text != self.placeholderText():
            super().setPlaceholderText(text)
            self.updateGeometry()

    @qt_override
    def event(self, event: QEvent) -> bool:
        if (
            event.type() == QEvent.Type.ShortcutOverride
            and isinstance(event, QKeyEvent)
            and is_history_key(event)
        ):
            return False
        return super().event(event)

    @qt_override
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        QTimer.singleShot(0, self, self._fit_height)
        if self._button:
            self._button.setGeometry(self.width() - BUTTON_WIDTH - 2, 2, BUTTON_WIDTH, self.height() - 4)

    @qt_override
    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.selectAll()

    @qt_override
    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() != Qt.FocusReason.PopupFocusReason:
            self.moveCursor(QTextCursor.MoveOperation.End)
            self.finished.emit()

    @qt_override
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Selects a number as one word, whatever signs and points it has."""
        super().mouseDoubleClickEvent(event)
        if _NUMBER.fullmatch(self.text):
            self.selectAll()

    @qt_override
    def focusNextPrevChild(self, onward: bool) -> bool:
        """Tab takes the first completion."""
        return self._take_completion(0) or super().focusNextPrevChild(onward)

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter takes only a completion that has been chosen with the arrows."""
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if is_enter and self._take_completion(None):
            return
        if is_enter:
            self.finished.emit()
        elif (
            self._button
            and event.key() == Qt.Key.Key_Down
            and event.modifiers() & Qt.KeyboardModifier.AltModifier
        ):
            self._button.click()
        else:
            super().keyPressEvent(event)
            if event.text():
                self._suggest()

    def _fit_height(self) -> None:
        document = self.document()
        blocks = map(document.findBlockByNumber, range(min(document.blockCount(), MOST_LINES)))
        height = sum(self.blockBoundingRect(block).height() for block in blocks)
        lines = min(max(int(height / self.fontMetrics().lineSpacing()), 1), MOST_LINES)
        if lines != self._lines and self.isVisible():
            self._lines = lines
            self.updateGeometry()

    def _word(self) -> str:
        cursor = self.textCursor()
        cursor.movePosition(QTextCursor.MoveOperation.Start, QTextCursor.MoveMode.KeepAnchor)
        before = cursor.selectedText()
        found = _WORD.search(before.rpartition("`")[2] if before.count("`") % 2 == 0 else before)
        return found[0] if found else ""

    def _suggest(self) -> None:
        word = self._word()
        words = list(dict.fromkeys(self._words())) if len(word) > 1 else []
        begun = word.lstrip("`").casefold()
        fitting = [
            each for each in words if each.lstrip("`").casefold().startswith(begun) and word not in words
        ]
        if fitting and not self._completer:
            self._completer = QCompleter(
                self, completionMode=QCompleter.CompletionMode.UnfilteredPopupCompletion
            )
            self._completer.setWidget(self)
            self._completer.activated.connect(self._complete)
        if self._completer and (popup := self._completer.popup()):
            if not fitting:
                popup.hide()
                return
            self._completer.setModel(QStringListModel(fitting, self._completer))
            place = self.cursorRect().translated(0, 6)
            place.setWidth(max(map(self.fontMetrics().horizontalAdvance, fitting)) + 40)
            self._completer.complete(place)
            popup.selectionModel().clear()

    def _take_completion(self, otherwise: int | None) -> bool:
        popup = self._completer.popup() if self._completer else None
        if not (popup and popup.isVisible()):
            return False
        place = popup.currentIndex().row() if popup.currentIndex().isValid() else otherwise
        popup.hide()
        if place is not None:
            self._complete(popup.model().index(place, 0).data())
        return place is not None

    def _complete(self, word: str) -> None:
        cursor = self.textCursor()
        cursor.movePosition(
            QTextCursor.MoveOperation.Left, QTextCursor.MoveMode.KeepAnchor, len(self._word())
        )
        cursor.insertText(word)

    def _list(self, choices: Sequence[str]) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for choice in choices:
            menu.addAction(without_mnemonic(choice), partial(self.choose, choice))
        if not choices:
            menu.addAction(tr("Nothing to choose from: type it in")).setEnabled(False)
        menu.setMinimumWidth(self.width())
        menu.popup(self.mapToGlobal(self.rect().bottomLeft()))

    def choose(self, text: str) -> None:
        """Enters the text as if it had been typed, and Enter pressed."""
        self.show_text(text)
        self.typed.emit()
        self.finished.emit()


class Prose(Formula):
    """Free text, in which Enter starts a line."""

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        QPlainTextEdit.keyPressEvent(self, event)


def is_history_key(event: QKeyEvent) -> bool:
    """Whether the key is Undo or Redo, which belong to the project and not to the field with the cursor."""
    keys = QKeySequence.StandardKey
    return event.matches(keys.Undo) or event.matches(keys.Redo)
