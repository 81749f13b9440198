"""New, Save and Undo, and the ways in which a table comes in. The engine is imported only on use."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QObject, QSettings, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

from engine.messages import InputError
from gui import recent
from gui.kept_runs import is_example
from gui.text import tr, without_mnemonic
from gui.widgets.basic import action

if TYPE_CHECKING:
    from gui.editor.data.page import DataPage
    from gui.window import MainWindow

Keys = QKeySequence.StandardKey
Answer = QMessageBox.StandardButton


def ask_for_table(parent: MainWindow | DataPage) -> Path | None:
    kinds = tr("Tables (*.csv *.tsv *.txt *.dat *.xlsx *.xls *.ods);;All files (*)")
    dialog = QFileDialog(
        parent, tr("Open a table"), str(QSettings().value("folders/data", str(Path.home()))), kinds
    )
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    path = _chosen(dialog)
    if path:
        QSettings().setValue("folders/data", str(path.parent))
    return path


class Filing(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, self._document = window, window.document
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
        """To the open project, or else to a new one."""
        if self._document.project is None:
            self.new(lambda: self.add_files(paths))
            return
        for path in paths:
            self._data_page().add_file(path)

    def save(self) -> bool:
        from engine.editing.saving import changed_on_disk

        saved = self._document.saved
        assert saved
        if not saved.text or is_example(saved.path):
            return self.save_as()
        if changed_on_disk(saved, self._document.project):
            question = tr(
                "Another program or window has changed “{name}” since it was opened. Replace that version?"
            )
            if not self.confirms(question.format(name=saved.path.name)):
                return self.save_as()
        return self._write(saved.path)

    def save_as(self) -> bool:
        project = self._document.project
        assert project
        suggested = project.path
        if is_example(suggested) or not suggested.is_file():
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
        path = _chosen(dialog)
        return path is not None and self._write(path)

    def may_discard(self, with_runs: bool = False) -> bool:
        """Asks if there is anything to lose. `with_runs`: there are runs that only saving would keep."""
        self.finish_typing()
        if self._document.modified:
            question = tr("Save the changes to this project?")
        elif with_runs:
            question = tr("Your own runs of this project are not saved. Save the project, and them with it?")
        else:
            return True
        answer = self._ask(question, Answer.Save | Answer.Discard | Answer.Cancel)
        return self.save() if answer == Answer.Save else answer == Answer.Discard

    def confirms(self, question: str) -> bool:
        return self._ask(question, Answer.Yes | Answer.No) == Answer.Yes

    def finish_typing(self) -> None:
        """A name or a cell is taken only when the cursor leaves it."""
        if (field := QApplication.focusWidget()) and field.inherits("QLineEdit"):
            field.clearFocus()
        self._document.take_typing()

    def _write(self, path: Path) -> bool:
        self.finish_typing()
        self._document.finish_slow_edits()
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
        self._window.show_status(tr("Saved {path}").format(path=path))
        return True

    def _ask(self, question: str, answers: Answer) -> int:
        box = QMessageBox(QMessageBox.Icon.Question, "Calibrant", "", answers, self._window)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setText(question)
        answer = box.exec()
        box.deleteLater()
        return answer

    def _data_page(self) -> DataPage:
        self._window.show_page("data")
        return cast("DataPage", self._window.pages["data"])

    def _show_history(self) -> None:
        """Undo stays enabled, since its key must also reach typing that has not been taken yet."""
        history = self._document.history
        for entry, steps, verb in (
            (self._undo, history.past, tr("&Undo")),
            (self._redo, history.future, tr("&Redo")),
        ):
            entry.setText(f"{verb}: {without_mnemonic(steps[-1].title)}" if steps else verb)
        self._redo.setEnabled(bool(history.future))


def _chosen(dialog: QFileDialog) -> Path | None:
    path = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return path
