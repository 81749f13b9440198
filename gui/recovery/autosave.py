"""Writing unsaved work to disk within seconds of each edit, and offering it back after a crash."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QDateTime, QLocale, QLockFile, QObject, QTimer
from PySide6.QtWidgets import QWidget

from engine.project.examples import is_example
from gui.recovery.store import RecoveryFolder, abandoned_folders, lock_for
from gui.state.document import Document
from gui.text import tr
from gui.threads import Background
from gui.widgets.dialogs import confirms
from gui.widgets.notice import Notice
from gui.widgets.offers import Offers

if TYPE_CHECKING:
    from engine.project.project import Project

MILLISECONDS = 1000
"""From an edit to its draft. Longer would write less often, and lose more in a crash."""


class Autosave(QObject):
    """Keeps a draft of the open project in a recovery folder, and offers those that a crash left."""

    def __init__(
        self,
        window: QWidget,
        document: Document,
        offers: Offers,
        notice: Notice,
        may_discard: Callable[[], bool],
    ) -> None:
        """`may_discard` asks whether the open project may give way to a recovered one."""
        super().__init__(window)
        self._window, self._document = window, document
        self._offers, self._notice, self._may_discard = offers, notice, may_discard
        self._folder: RecoveryFolder | None = None
        self._recovered: RecoveryFolder | None = None
        self._offered: list[RecoveryFolder] = []
        self._retired: list[RecoveryFolder] = []
        self._claim: tuple[Path, QLockFile] | None = None
        self._has_warned = False
        self._writer = Background(self)
        self._writer.failed.connect(self._warn)
        self._timer = QTimer(self, singleShot=True, interval=MILLISECONDS)
        self._timer.timeout.connect(self._write)
        self._document.opened.connect(self._change_folder)
        self._document.project_changed.connect(self._claim_file)
        for signal in (
            self._document.project_changed,
            self._document.runs.changed,
            self._document.runs.begun,
            self._document.runs.failed,
        ):
            signal.connect(self._write_soon)

    def offer_recovery(self) -> None:
        self._offered = abandoned_folders()
        for folder in self._offered:
            written = QDateTime.fromSecsSinceEpoch(int(folder.draft.stat().st_mtime))
            text = tr("Calibrant closed unexpectedly, with unsaved work on “{name}” from {when}.").format(
                name=folder.title, when=QLocale().toString(written, QLocale.FormatType.ShortFormat)
            )
            answers = {
                tr("Recover"): partial(self._recover, folder),
                tr("Discard"): partial(self._discard, folder),
            }
            self._offers.add(folder, text, answers)

    def close(self) -> None:
        """Deletes this window's recovery folders, and frees its locks.

        Call it once the workers have ended. The user has by then saved the work, or chosen not to.
        """
        self._timer.stop()
        for folder in filter(None, (*self._retired, self._folder)):
            folder.clear()
        for folder in self._offered:
            folder.lock.unlock()
        if self._claim:
            self._claim[1].unlock()

    def _recover(self, folder: RecoveryFolder) -> None:
        def take_folder() -> None:
            self._recovered = folder
            self._offers.withdraw(folder)

        if self._may_discard():
            self._document.recover(folder.draft, take_folder)

    def _discard(self, folder: RecoveryFolder) -> None:
        if confirms(self._window, tr("Discard the unsaved work on “{name}”?").format(name=folder.title)):
            self._offers.withdraw(folder)
            folder.clear()

    def _change_folder(self) -> None:
        runs, old = self._document.runs, self._folder
        self._folder, self._recovered = self._recovered or RecoveryFolder(), None
        if old:
            self._retired.append(old)
            self._writer.start(tuple, self._clear_retired)
        if self._folder.lock.isLocked() or self._folder.lock.tryLock(0):
            runs.use_spare(self._folder.runs)

    def _clear_retired(self, _: object) -> None:
        """Deletes the folders of earlier projects, after any runs that are still on their way there."""
        while self._retired:
            self._document.runs.in_turn(self._retired.pop().clear)

    def _write_soon(self) -> None:
        """Starts the timer, but never restarts it, so that edits without a pause are written too."""
        if not self._timer.isActive():
            self._timer.start()

    def _write(self) -> None:
        document, folder = self._document, self._folder
        if self._writer.busy:
            self._timer.start()
        elif folder and document.project and document.saved:
            if document.modified or document.runs.are_only_in_spare:
                self._writer.follow(partial(_write, document.project, document.saved, folder.draft), id)
            elif folder.draft.exists():
                self._writer.follow(folder.draft.unlink, id)

    def _warn(self, error: Exception) -> None:
        if not isinstance(error, OSError):
            self._notice.show_error(error)
        elif not self._has_warned:
            self._has_warned = True
            text = tr("Edits cannot be kept for recovery after a crash: {reason}. Save the project often.")
            self._notice.show_text(text.format(reason=error.strerror), place=str(error.filename or ""))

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
            QTimer.singleShot(0, self, partial(self._notice.show_text, text.format(name=path.name)))


def _write(project: Project, saved: Project, path: Path) -> None:
    from engine.editing.files.drafts import write_draft

    write_draft(project, saved, path)
