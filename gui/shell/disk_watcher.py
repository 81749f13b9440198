"""Watching the disk: files that other programs change are read again, or asked about."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QAbstractItemView, QApplication, QLineEdit, QMessageBox

from engine.disk import stamp_of
from engine.messages import InputError
from gui.shell.paged_window import PagedWindow
from gui.text import say, tr
from gui.threads import Background

if TYPE_CHECKING:
    from engine.editing.files.outside_changes import DiskSurvey, Dispute
    from engine.project.project import Project

MILLISECONDS = 1000
"""Between looks at the files' dates. Notices from the system miss changes on network drives."""


class DiskWatcher(QObject):
    save_asked = Signal()

    def __init__(self, window: PagedWindow) -> None:
        super().__init__(window)
        self._window, self._document = window, window.document
        self._seen: object = None
        self._simulator_seen: object = None
        self._offered = ""
        self._origins: list[Path] = []
        self._surveyor = Background(self)
        self._surveyor.failed.connect(window.notice.show_error)
        self._timer = QTimer(self, interval=MILLISECONDS)
        self._timer.timeout.connect(self.look)
        self._document.opened.connect(self._start)
        self._document.catch_up = self.catch_up

    def catch_up(self, asks: bool = True) -> bool:
        """Takes in all typing, and then all that has changed on disk. False if the user cancels."""
        self._document.finish_edits()
        while True:
            self._surveyor.cancel()
            found = self._survey()()
            self._take(found)
            if found.dispute is None or not asks:
                return True
            if not self._ask(found.dispute):
                return False

    def look(self) -> None:
        """Reads the files again, in a worker, if their dates or the project's tables have changed."""
        from engine.editing.files.outside_changes import files_of

        project, saved = self._document.project, self._document.saved
        if not (project and saved) or self._is_in_use() or self._surveyor.busy:
            return
        files = dict.fromkeys(files_of(project) + files_of(saved) + self._origins)
        seen = [(file, stamp_of(file)) for file in files], [*project.tables.values()], id(saved)
        if seen != self._seen:
            self._surveyor.start(self._survey(), partial(self._take_if_current, project, saved, seen))
        else:
            self._look_at_simulator()

    def stop(self) -> None:
        self._timer.stop()

    def _start(self) -> None:
        self._surveyor.cancel()
        self._offer("", {})
        self._timer.start()

    def _survey(self) -> partial[DiskSurvey]:
        from engine.editing.files.outside_changes import survey

        document = self._document
        assert document.project and document.saved
        return partial(survey, document.project, document.saved, dict(document.overruled), document.past)

    def _is_in_use(self) -> bool:
        """Whether the project must not change now: a dialog is open, or an edit or a cell is under way."""
        field = QApplication.focusWidget()
        holder = field.parentWidget() if isinstance(field, QLineEdit) else None
        in_cell = holder is not None and isinstance(holder.parentWidget(), QAbstractItemView)
        return in_cell or self._document.building or QApplication.activeModalWidget() is not None

    def _take_if_current(self, project: Project, saved: Project, seen: object, found: DiskSurvey) -> None:
        if self._document.project is project and self._document.saved is saved and not self._is_in_use():
            self._seen = seen
            self._take(found)

    def _take(self, found: DiskSurvey) -> None:
        self._document.follow(found.project, found.saved, found.missing)
        self._origins = found.origins
        if found.read:
            text = tr("“{name}” was changed in another program, and has been read again.")
            self._window.show_status(text.format(name=found.read[0].name))
        if found.dispute:
            self._offer(_question(found.dispute), self._answers(found.dispute))
        elif found.missing:
            text = tr(
                "“{name}” has been moved, renamed or deleted. The window still has it: save to keep it."
            )
            self._offer(text.format(name=found.missing[0].name), {tr("Save"): self.save_asked.emit})
        else:
            self._offer("", {})

    def _offer(self, text: str, answers: Mapping[str, Callable[[], object]]) -> None:
        """Shows an offer, or withdraws it if `text` is empty.

        One that was put off with Later is not made again until Run or Save.
        """
        if not text:
            self._window.offers.withdraw(self)
        elif text != self._offered or self in self._window.offers.cards:
            self._window.offers.add(self, text, answers)
        self._offered = text

    def _answers(self, dispute: Dispute) -> dict[str, partial[None]]:
        from engine.tables.messages import Ambiguous

        answers = {tr("Keep the window’s version"): partial(self._settle, dispute, False)}
        if isinstance(dispute.theirs, Ambiguous) and dispute.entry:
            choices = dispute.theirs.choices.items()
            answers = {say(words): partial(self._read_as, dispute, each) for each, words in choices} | answers
        if not isinstance(dispute.theirs, InputError):
            answers = {tr("Use the version on disk"): partial(self._settle, dispute, True), **answers}
        return answers

    def _read_as(self, asked: Dispute, choice: str | bool) -> None:
        self._document.finish_edits()
        try:
            self._document.edit(tr("how a table is read"), partial(asked.answered, choice=choice))
        except InputError as error:
            self._window.notice.show_error(error)
        self.catch_up(asks=False)

    def _settle(self, asked: Dispute, takes_theirs: bool) -> None:
        """Acts on the user's answer, unless edits since the question have made it another question."""
        self._document.finish_edits()
        dispute = self._survey()().dispute
        if dispute and (dispute.file, dispute.content) == (asked.file, asked.content):
            if not takes_theirs:
                self._document.overrule(dispute.file, dispute.content)
            elif not isinstance(dispute.theirs, InputError):
                self._document.follow(*dispute.theirs, self._document.missing, is_chosen=True)
        self.catch_up(asks=False)

    def _ask(self, dispute: Dispute) -> bool:
        box = QMessageBox(QMessageBox.Icon.Question, "Calibrant", "", parent=self._window)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setText(_question(dispute))
        answers = {
            box.addButton(title, QMessageBox.ButtonRole.AcceptRole): answer
            for title, answer in self._answers(dispute).items()
        }
        box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
        box.exec()
        box.deleteLater()
        chosen = [answer for button, answer in answers.items() if button is box.clickedButton()]
        for answer in chosen:
            answer()
        return bool(chosen)

    def _look_at_simulator(self) -> None:
        """Reads the simulator again if its files have changed, but not during a run, which may write some."""
        from gui.state.calibration import Activity

        document, session = self._document, self._window.session
        simulator = document.model.simulator if document.model else None
        if (
            not (simulator and document.project and session)
            or session.calibration.activity is not Activity.IDLE
        ):
            return
        spec = simulator.spec
        seen = (
            [stamp_of(Path(spec.folder, name)) for name in (*spec.files, *spec.reached)],
            id(simulator),
        )
        if seen != self._simulator_seen:
            self._simulator_seen, project = seen, document.project

            def rebuild(is_unchanged: bool) -> None:
                if not is_unchanged and document.project is project:
                    document.read_simulator_again()

            self._surveyor.start(simulator.is_unchanged, rebuild)


def _question(dispute: Dispute) -> str:
    if isinstance(dispute.theirs, InputError):
        text = tr("“{name}” was changed in another program, and cannot be read as it is now. {reason}")
        return text.format(name=dispute.file.name, reason=say(dispute.theirs.message, of_file=True))
    if dispute.doubt:
        text = tr("“{name}” was changed in another program. {reason}")
        return text.format(name=dispute.file.name, reason=say(dispute.doubt))
    text = tr("“{name}” was changed in another program, and you have edits here that are not saved.")
    if dispute.is_origin:
        text = tr("“{name}” has changed since this project made its own copy of it.")
    loss = tr("Using the version on disk discards any corrections made to it here. Undo brings them back.")
    return f"{text.format(name=dispute.file.name)} {loss}"
