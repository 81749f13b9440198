"""The project's title and description, and its file as it will be saved."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QPlainTextEdit

from engine.editing.entries import put, revised
from gui.forms.controls import ask, questions, section
from gui.forms.form import ProjectForm
from gui.forms.formula import Prose
from gui.text import tr


class AboutForm(ProjectForm):
    def shape(self) -> object:
        return None

    def fill(self) -> None:
        layout, line = questions(), self.fontMetrics().lineSpacing()
        self.mistake("title")
        ask(layout, self.text(tr("Title"), ("title",)))
        notes = self._notes = Prose(tr("Description"))
        notes.setFixedHeight(7 * line)
        notes.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        notes.typed.connect(lambda: self.document.after_typing(self._take_notes))
        self.keep(lambda: None if self.document.is_typing else notes.show_text(self.spec.description))
        ask(layout, notes)
        file = QPlainTextEdit(readOnly=True)
        file.setAccessibleName(tr("The project file"))
        file.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        file.setMinimumHeight(20 * line)
        self.keep(lambda: file.setPlainText(self.project.text))
        self.add(
            layout, section(tr("The project file"), tr("All that you have set, as it will be saved.")), file
        )

    def _take_notes(self) -> None:
        spec = put(self.spec, ("description",), self._notes.text)
        self.edit(tr("Description"), lambda project: revised(project, spec), merge=self._notes)
