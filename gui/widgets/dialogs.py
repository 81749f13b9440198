"""The dialogs that ask a question, or ask for a file or a folder."""

from itertools import count
from pathlib import Path

from PySide6.QtCore import QSettings, Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from gui.text import tr

Answer = QMessageBox.StandardButton


def ask_question(parent: QWidget, question: str, answers: Answer) -> int:
    """The answer that the user chooses. The question is plain text, since it may hold a file's name."""
    box = QMessageBox(QMessageBox.Icon.Question, "Calibrant", "", answers, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(question)
    answer = box.exec()
    box.deleteLater()
    return answer


def confirms(parent: QWidget, question: str) -> bool:
    return ask_question(parent, question, Answer.Yes | Answer.No) == Answer.Yes


def chosen_path(dialog: QFileDialog) -> Path | None:
    """Shows the dialog once, and returns the file that was chosen. None if it was cancelled."""
    path = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return path


def ask_for_table(parent: QWidget) -> Path | None:
    kinds = tr(
        "Tables (*.csv *.tsv *.txt *.dat *.xlsx *.xls *.ods *.dta *.sav *.zsav *.por *.sas7bdat *.xpt);;"
        "All files (*)"
    )
    dialog = QFileDialog(
        parent, tr("Open a table"), str(QSettings().value("folders/data", str(Path.home()))), kinds
    )
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    path = chosen_path(dialog)
    if path:
        QSettings().setValue("folders/data", str(path.parent))
    return path


def ask_for_new_folder(parent: QWidget, title: str, name: str) -> Path | None:
    """The chosen folder if it is empty, and otherwise a new one inside it."""
    chosen = QFileDialog.getExistingDirectory(
        parent, title, str(QSettings().value("folders/export", str(Path.home())))
    )
    if not chosen:
        return None
    QSettings().setValue("folders/export", chosen)
    if not any(Path(chosen).iterdir()):
        return Path(chosen)
    return next(folder for number in count(1) if not (folder := Path(chosen, f"{name}-{number}")).exists())


def ask_where_to_save(parent: QWidget, title: str, name: str, kind: str) -> Path | None:
    """The file that the user names, or None.

    The dialog adds the suffix of `name` itself, so that it asks before replacing that very file.
    """
    dialog = QFileDialog(parent, title, str(QSettings().value("folders/export", str(Path.home()))), kind)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(name).suffix)
    dialog.selectFile(name)
    dialog.filterSelected.connect(lambda chosen: _follow_kind(dialog, chosen))
    path = chosen_path(dialog)
    if path:
        QSettings().setValue("folders/export", str(path.parent))
    return path


def _follow_kind(dialog: QFileDialog, kind: str) -> None:
    """Takes the default suffix from `kind`, a filter such as `PDF (*.pdf)`."""
    dialog.setDefaultSuffix(kind.rpartition("*")[2].rstrip(")"))
