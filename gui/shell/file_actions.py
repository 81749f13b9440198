"""New, Save and Undo, and the ways in which a table comes in. The engine is imported only on use."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QObject, QSettings
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication, QFileDialog

from engine.messages import InputError
from engine.project.examples import is_example
from engine.project.folders import SUFFIX
from gui.shell.disk_watcher import DiskWatcher
from gui.shell.paged_window import PagedWindow
from gui.state import recent
from gui.text import tr, without_mnemonic
from gui.widgets.basic import action
from gui.widgets.dialogs import Answer, ask_for_table, ask_question, chosen_path, confirms

if TYPE_CHECKING:
    from gui.pages.data.page import DataPage

Keys = QKeySequence.StandardKey


class FileActions(QObject):
    def __init__(self, window: PagedWindow, disk_watcher: DiskWatcher) -> None:
        super().__init__(window)
        self._window, self._document = window, window.document
        self._disk_watcher = disk_watcher
        disk_watcher.save_asked.connect(self.save)
        file, edit = window.menus.file, window.menus.edit
        file.insertAction(file.actions()[0], action(window, tr("&New project"), self.new, Keys.New))
        saving = [
            action(window, tr("&Save"), self.save, Keys.Save),
            action(window, tr("Save &as…"), self.save_as, "Ctrl+Shift+S"),
        ]
        before = window.menus.export.menuAction()
        file.insertActions(before, [action(window, tr("Add a &table…"), self.add_table), *saving])
        for entry in saving:
            entry.setEnabled(False)
            self._document.opened.connect(lambda entry=entry: entry.setEnabled(True))
        self._undo = action(window, tr("&Undo"), self._document.undo, Keys.Undo)
        self._redo = action(window, tr("&Redo"), self._document.redo)
        self._redo.setShortcuts([QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")])
        edit.addActions([self._undo, self._redo])
        edit.aboutToShow.connect(self._document.take_typing)
        self._document.project_changed.connect(self._show_history)

    def new(self, then: Callable[[], object] = lambda: None) -> None:
        if self.may_discard():
            self._window.notice.hide()
            self._window.show_status(tr("Starting a new project…"))
            self._document.begin(then)

    def new_from_file(self) -> None:
        if path := ask_for_table(self._window):
            self.new(lambda: self._data_page().add_file(path))

    def new_from_clipboard(self) -> None:
        text = QApplication.clipboard().text()
        self.new(lambda: self._data_page().add_text(text))

    def new_from_template(self) -> None:
        self.new(lambda: self._window.show_page("model"))

    def add_table(self) -> None:
        if path := ask_for_table(self._window):
            self.add_files([path])

    def add_files(self, paths: list[Path]) -> None:
        """Adds tables to the open project, or else to a new one."""
        if self._document.project is None:
            self.new(lambda: self.add_files(paths))
            return
        for path in paths:
            self._data_page().add_file(path)

    def save(self) -> bool:
        from engine.editing.files.saving import is_in_run

        saved = self._document.saved
        assert saved
        has_file = saved.path.is_file() and not (is_example(saved.path) or is_in_run(saved.path))
        return self._write(saved.path) if saved.text and has_file else self.save_as()

    def save_as(self) -> bool:
        project = self._document.project
        assert project
        suggested = project.path
        if is_example(suggested) or not (suggested.is_file() or suggested in self._document.missing):
            folder = Path(str(QSettings().value("folders/data", str(Path.home()))))
            name = (
                suggested.parent.name if is_example(suggested) else next(iter(project.tables), suggested.stem)
            )
            suggested = folder / f"{name}.toml"
        dialog = QFileDialog(
            self._window, tr("Save the project"), str(suggested.parent), tr("Projects (*.toml)")
        )
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("toml")
        dialog.selectFile(suggested.name)
        path = chosen_path(dialog)
        if path and path.suffix.lower() != SUFFIX:
            # The dialog takes the “.v2” of “study.v2” for a suffix, and so has not asked about this file.
            path = path.with_name(path.name + SUFFIX)
            question = tr("“{name}” already exists. Replace it?").format(name=path.name)
            if path.exists() and not confirms(self._window, question):
                return False
        return path is not None and self._write(path)

    def may_discard(self, with_runs: bool = True) -> bool:
        """Whether the project may be closed. It asks if there is anything to lose.

        Unless `with_runs`, the runs are staying in the window.
        """
        document = self._document
        if document.project is None:
            return True
        self._disk_watcher.catch_up(asks=False)
        if document.modified:
            question = tr("Save the changes to this project?")
        elif with_runs and document.runs.unsaved():
            question = tr("Your own runs of this project are not saved. Save the project, and them with it?")
        else:
            return True
        answer = ask_question(self._window, question, Answer.Save | Answer.Discard | Answer.Cancel)
        if answer != Answer.Save:
            return answer == Answer.Discard
        return self.save() and (
            not document.runs.unsaved() or (self.save_as() and not document.runs.unsaved())
        )

    def _write(self, path: Path) -> bool:
        saved = self._document.saved
        assert saved
        is_same = path.exists() and saved.path.exists() and path.samefile(saved.path)
        path = saved.path if is_same else path
        if not self._disk_watcher.catch_up(asks=is_same):
            return False
        try:
            self._document.save(path.absolute())
        except InputError as error:
            self._window.notice.show_error(error)
            return False
        except OSError as error:
            text = tr("The project could not be saved: {reason}. Your work is still here: save it elsewhere.")
            self._window.notice.show_text(
                text.format(reason=error.strerror), "failed", str(error.filename or path)
            )
            return False
        recent.remember(path)
        self._window.notice.hide()
        self._disk_watcher.catch_up(asks=False)
        self._window.show_status(tr("Saved {path}").format(path=path))
        return True

    def _data_page(self) -> DataPage:
        self._window.show_page("data")
        return cast("DataPage", self._window.pages["data"])

    def _show_history(self) -> None:
        """Names the steps in Undo and Redo.

        Undo stays enabled, since its key must also reach typing that has not been taken yet.
        """
        history = self._document.history
        for entry, steps, verb in (
            (self._undo, history.past, tr("&Undo")),
            (self._redo, history.future, tr("&Redo")),
        ):
            entry.setText(f"{verb}: {without_mnemonic(steps[-1].title)}" if steps else verb)
        self._redo.setEnabled(bool(history.future))
