"""Keeping unsaved work on a shelf within seconds of each edit, and offering it back after a crash."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QDateTime, QLocale, QLockFile, QObject, QTimer

from engine.project.examples import is_example
from gui.recovery.store import Shelf, abandoned, lock_for
from gui.text import tr
from gui.threads import Background

if TYPE_CHECKING:
    from engine.project.project import Project
    from gui.shell.window import MainWindow

MILLISECONDS = 1000


class Autosave(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, self._document = window, window.document
        self._shelf: Shelf | None = None
        self._recovered: Shelf | None = None
        self._offered: list[Shelf] = []
        self._retired: list[Shelf] = []
        self._claim: tuple[Path, QLockFile] | None = None
        self._has_warned = False
        self._writer = Background(self)
        self._writer.failed.connect(self._warn)
        self._timer = QTimer(self, singleShot=True, interval=MILLISECONDS)
        self._timer.timeout.connect(self._write)
        self._document.opened.connect(self._change_shelf)
        self._document.project_changed.connect(self._claim_file)
        for signal in (
            self._document.project_changed,
            self._document.runs.changed,
            self._document.runs.begun,
            self._document.runs.failed,
        ):
            signal.connect(self._write_soon)

    def offer_recovery(self) -> None:
        self._offered = abandoned()
        for shelf in self._offered:
            written = QDateTime.fromSecsSinceEpoch(int(shelf.draft.stat().st_mtime))
            text = tr("Calibrant closed unexpectedly, with unsaved work on “{name}” from {when}.").format(
                name=shelf.title, when=QLocale().toString(written, QLocale.FormatType.ShortFormat)
            )
            answers = {
                tr("Recover"): partial(self._recover, shelf),
                tr("Discard"): partial(self._discard, shelf),
            }
            self._window.offers.add(shelf, text, answers)

    def close(self) -> None:
        """Once the workers have ended. The user has by now saved the work, or chosen not to."""
        self._timer.stop()
        for shelf in filter(None, (*self._retired, self._shelf)):
            shelf.clear()
        for shelf in self._offered:
            shelf.lock.unlock()
        if self._claim:
            self._claim[1].unlock()

    def _recover(self, shelf: Shelf) -> None:
        def take_shelf() -> None:
            self._recovered = shelf
            self._window.offers.withdraw(shelf)

        if self._window.filing.may_discard():
            self._document.recover(shelf.draft, take_shelf)

    def _discard(self, shelf: Shelf) -> None:
        if self._window.filing.confirms(tr("Discard the unsaved work on “{name}”?").format(name=shelf.title)):
            self._window.offers.withdraw(shelf)
            shelf.clear()

    def _change_shelf(self) -> None:
        runs, old = self._document.runs, self._shelf
        self._shelf, self._recovered = self._recovered or Shelf(), None
        if old:
            self._retired.append(old)
            self._writer.start(tuple, self._clear_retired)
        if self._shelf.lock.isLocked() or self._shelf.lock.tryLock(0):
            runs.use_spare(self._shelf.runs)

    def _clear_retired(self, _: object) -> None:
        """Only now has the last draft been written there; its runs may still be on their way."""
        while self._retired:
            self._document.runs.in_turn(self._retired.pop().clear)

    def _write_soon(self) -> None:
        """The timer is not restarted, so that edits without a pause are written too."""
        if not self._timer.isActive():
            self._timer.start()

    def _write(self) -> None:
        document, shelf = self._document, self._shelf
        if self._writer.busy:
            self._timer.start()
        elif shelf and document.project and document.saved:
            if document.modified or document.runs.are_homeless:
                self._writer.follow(partial(_write, document.project, document.saved, shelf.draft), id)
            elif shelf.draft.exists():
                self._writer.follow(shelf.draft.unlink, id)

    def _warn(self, error: Exception) -> None:
        if not isinstance(error, OSError):
            self._window.notice.show_error(error)
        elif not self._has_warned:
            self._has_warned = True
            text = tr("Edits cannot be kept for recovery after a crash: {reason}. Save the project often.")
            self._window.notice.show_text(text.format(reason=error.strerror), place=str(error.filename or ""))

    def _claim_file(self) -> None:
        assert self._document.project
        path = self._document.project.path
        if self._claim and self._claim[0] == path:
            return
        if self._claim:
            self._claim[1].unlock()
        self._claim = path, (lock := lock_for(path))
        is_shared = not lock.tryLock(0) and lock.error() == QLockFile.LockError.LockFailedError
        if is_shared and path.is_file() and not is_example(path):
            text = tr("“{name}” is open in another window too. Saving will ask before replacing its changes.")
            QTimer.singleShot(0, self, partial(self._window.notice.show_text, text.format(name=path.name)))


def _write(project: Project, saved: Project, path: Path) -> None:
    from engine.editing.files.drafts import write_draft

    write_draft(project, saved, path)
