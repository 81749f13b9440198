"""A mistake, shown in place: what is wrong and where, never a traceback."""

from functools import partial
from pathlib import Path
from typing import Protocol, runtime_checkable

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QApplication, QFrame, QSizePolicy

from engine.faults import Faults, details_of, log_fault
from engine.messages import InputError, Place, Remediable, Remedy
from gui.text import say, tr
from gui.widgets.basic import button, clear, column, label, row, set_grade

EXCERPT = 50
"""Characters shown on each side of a mistake in an expression."""


@runtime_checkable
class Mender(Protocol):
    def mend(self, remedy: Remedy) -> None: ...


class Notice(QFrame):
    """A card for a message or an error. Hidden until it has something to say."""

    def __init__(self, closable: bool = False) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.setAccessibleName(tr("Message"))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.message = label(wrap=True)
        self.message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.place = label(role="muted", wrap=True)
        self.excerpt = label()
        self.excerpt.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.excerpt.setMinimumWidth(1)
        self.details = ""
        self._copy = button(
            tr("Copy details"), lambda: QApplication.clipboard().setText(self.details), "link"
        )
        self._remedies = column(spacing=2)
        layout = row(
            column(self.message, self.place, self.excerpt, self._remedies, spacing=3), self._copy, margin=9
        )
        layout.setStretch(0, 1)
        self._closable = closable
        if closable:
            close = button("", self.hide, "link", "close")
            close.setAccessibleName(tr("Close this message"))
            layout.addWidget(close)
        self.setLayout(layout)
        self.hide()

    def show_text(self, text: str, grade: str = "doubtful", place: str = "", excerpt: str = "") -> None:
        set_grade(self, grade)
        clear(self._remedies)
        self.message.setText(text)
        for part, content in ((self.place, place), (self.excerpt, excerpt)):
            part.setText(content)
            part.setVisible(bool(content))
        self.details = "\n".join(filter(None, (text, place, excerpt)))
        self._copy.setVisible(self._closable or bool(place))
        self.show()

    def show_error(self, error: BaseException | None, of_file: bool = False) -> None:
        """Shows any exception in the user's words, and logs one that is our fault. None hides the notice."""
        if error is None:
            self.hide()
        elif isinstance(error, InputError):
            place = error.place
            self.show_text(say(error.message, of_file), "failed", _where(place), _underlined(place))
            if not of_file:
                self.offer_remedies(error)
        elif isinstance(error, OSError):
            text = tr("The file could not be read or written: {reason}.").format(
                reason=error.strerror or error
            )
            self.show_text(text, "failed", str(error.filename or ""))
        else:
            sentence, log = (
                Faults.OUT_OF_MEMORY if isinstance(error, MemoryError) else Faults.OURS,
                log_fault(error),
            )
            self.show_text(say(sentence()), "failed", say(Faults.LOGGED(path=str(log))) if log else "")
            self.details = details_of(error)
            self._copy.show()

    def offer_remedies(self, error: BaseException) -> None:
        """Adds a button for each edit that would mend a mistake, if the window has a project to edit."""
        if isinstance(error, Remediable) and isinstance(window := self.window(), Mender):
            for remedy in error.remedies:
                choice = button(say(remedy.label), partial(self._apply, window, remedy))
                self._remedies.addLayout(row(choice, None))

    def _apply(self, window: Mender, remedy: Remedy) -> None:
        self.hide()
        window.mend(remedy)


def _where(place: Place) -> str:
    entry = " → ".join(str(part + 1) if isinstance(part, int) else part for part in place.key)
    line = tr("line {line}").format(line=place.line) if place.line else ""
    return ", ".join(filter(None, (Path(place.file).name, line, entry)))


def _underlined(place: Place) -> str:
    if not place.span:
        return ""
    start, end = place.span
    first = max(0, start - EXCERPT)
    shown = place.expression[first : start + EXCERPT].replace("\n", " ").replace("\t", " ")
    return f"{shown}\n{' ' * (start - first)}{'^' * min(max(1, end - start), EXCERPT)}"
