"""What the Curves and Forecast tabs share: a form of the project's choices, beside results that follow it."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLayout, QWidget

from engine.analysis.over_time.fit_draws import FitDraws
from engine.analysis.verdict.findings import Grade, Verdict
from engine.messages import InputError, Remediable
from engine.methods.pausing import run_to_end
from engine.project.schema import ProjectFile
from engine.runs.followups.outlook import drawing_as_far_as_possible
from engine.runs.storage.atomic_files import write_csv
from gui.forms.controls import padded
from gui.forms.form import ProjectForm
from gui.overrides import qt_override
from gui.pages.results.tab import Tab
from gui.report.exports import wants_decimal_comma, write_in_background
from gui.state.session import WindowSession
from gui.text import say, tr
from gui.threads import Control
from gui.widgets.basic import column, label, set_grade, splitter
from gui.widgets.dialogs import ask_where_to_save
from gui.widgets.room import Roomy


class ViewForm(ProjectForm):
    """Choices that affect no fit. Their mistakes are shown with the results, and not here."""

    def problem(self) -> Exception | None:
        return None


class OverTimeTab(Tab):
    def __init__(self, session: WindowSession, form: ViewForm) -> None:
        super().__init__(session)
        self.form = form
        self.answer, self.notes = label(role="strong", wrap=True), label(role="muted", wrap=True)
        self.doubts = label(wrap=True)
        for text in (self.answer, self.doubts, self.notes):
            text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._followed: object = None
        self._background.failed.connect(self._offer_remedies)
        session.document.model_changed.connect(self._follow_project)

    def lay_beside_form(self, name: str, heading: QLayout, views: QWidget) -> None:
        results = column(heading, self.notice, self.offer, self.doubts, views, self.notes, spacing=4)
        results.setContentsMargins(0, 6, 0, 0)
        results.setStretchFactor(views, 1)
        self.setLayout(column(splitter(name, {padded(self.form): 250, Roomy(results): 910})))

    def work_out(
        self,
        job: Callable[[FitDraws, ProjectFile], Any],
        then: Callable[[Any], object],
        control: Control | None = None,
    ) -> None:
        """Gives `job` the run's draws and the project's entries, in the worker."""
        document, run = self.session.document, self.run
        assert document.project
        self._followed, spec = document.project, document.project.spec
        model = document.model if document.model and document.model.project is document.project else None
        self.notice.hide()
        self.say_about(tr("Working…"), None)
        if not document.building:
            self.compute(
                lambda: job(run_to_end(drawing_as_far_as_possible(run, spec, model)), spec), then, control
            )
        else:
            self._followed = None

    def say_about(self, answer: str, verdict: Verdict | None) -> None:
        findings = verdict.findings if verdict else ()
        self.answer.setText(answer)
        for part, is_doubt in ((self.doubts, True), (self.notes, False)):
            part.setText(
                " ".join(say(each.message) for each in findings if (each.tone is not Grade.GOOD) == is_doubt)
            )
            part.setVisible(bool(part.text()))
        set_grade(self.doubts, verdict.tone if verdict else "")

    def export(self, name: str, table: Callable[[], Any]) -> None:
        if path := ask_where_to_save(self, tr("Export as CSV"), f"{name}.csv", "CSV (*.csv)"):
            comma = wants_decimal_comma()
            write_in_background(self.session, path, lambda: write_csv(table(), path, comma, for_excel=True))

    @qt_override
    def showEvent(self, event: QShowEvent) -> None:
        was_current = self._shown is not None
        self._catch_up()
        if was_current:
            self._follow_project()

    def _follow_project(self) -> None:
        document = self.session.document
        if (
            self.isVisible()
            and self._shown
            and not document.building
            and document.project is not self._followed
        ):
            self.refresh()

    def _offer_remedies(self, error: Exception) -> None:
        self.say_about("", None)
        if isinstance(error, InputError):
            self.notice.show_text(
                say(error.message), "doubtful" if isinstance(error, Remediable) else "failed"
            )
            self.notice.offer_remedies(error)
