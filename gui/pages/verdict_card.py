"""A run's verdict, with a button for each next step."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLabel, QLayout, QPushButton

from engine.analysis.verdict.findings import Action, Finding, Fit, Grade, NextStep
from engine.runs.followups.derived_runs import extend
from engine.runs.run import Request
from engine.runs.runner import Runner
from gui.charts.verdict import headline, misfit_remark
from gui.recovery.resuming import resume
from gui.state.calibration import Activity
from gui.state.kept_runs import KeptRun
from gui.state.session import WindowSession
from gui.text import literal, say, tr
from gui.theme import icon
from gui.widgets.basic import button, clear, column, label, row, set_grade

PAGE_FOR = {
    Action.SHOW_PAIRS: "results/pairs",
    Action.SHOW_PROFILES: "results/profiles",
    Action.SHOW_DIAGNOSTICS: "results/diagnostics",
    Action.SHOW_FIT: "results/targets",
    Action.SHOW_RESIDUALS: "results/residuals",
    Action.EDIT_PRIORS: "priors",
    Action.EDIT_MODEL: "model",
}
FEWEST_FINDINGS = 2


def take_step(session: WindowSession, kept: KeptRun, step: NextStep) -> None:
    calibration, run = session.calibration, kept.run
    if step.action in PAGE_FOR:
        session.show_page(PAGE_FOR[step.action])
    elif step.action is Action.RESUME:
        resume(session, kept)
    elif step.action is Action.EXTEND:
        calibration.launch(run.model, lambda: extend(run, step.settings, step.method or None))
    else:  # On the run's own model, which may have another prior or fewer targets than the project.
        method = step.method or run.request.method
        kept_settings = run.request.settings if method == run.request.method else {}
        request = Request(method, {**kept_settings, **step.settings}, run.request.seed)
        if calibration.activity is Activity.IDLE:
            calibration.set_starts(None)
            calibration.choose(method, request.settings)
        calibration.launch(run.model, lambda: Runner(run.model, request))


class VerdictCard(QFrame):
    def __init__(self, session: WindowSession, brief: bool = False) -> None:
        """The brief form is narrow, and leads to the Results page for the rest."""
        super().__init__()
        self._session, self._brief = session, brief
        self._kept: KeptRun | None = None
        self.setProperty("role", "card")
        self.setAccessibleName(tr("Verdict"))
        self._icon, self.grade, self._name = (
            QLabel(),
            label(role="heading", wrap=brief),
            label(role="muted", wrap=brief),
        )
        self._name.setMinimumWidth(1)
        self.stale = label(tr("The model or its data have changed since this run."), wrap=True)
        set_grade(self.stale, Grade.DOUBTFUL)
        self._remark = label(role="strong", wrap=True)
        self._findings = column(spacing=6 if brief else 3)
        self._unfolded = False
        self._more = button("", lambda: self.show_run(self._kept, not self._unfolded), "link")
        names = column(self.grade, self._name, spacing=0) if brief else row(self.grade, self._name)
        self.heading = row(self._icon, names, None)
        self.heading.setStretch(1, 1000 * brief)
        layout = column(self.heading, self.stale, self._remark, self._findings, margin=10, spacing=6)
        if brief:
            layout.addWidget(self._more)
            layout.addWidget(button(tr("See the results"), lambda: session.show_page("results"), "primary"))
        else:
            self.heading.insertWidget(2, self._more)
        self.setLayout(layout)
        self.hide()
        session.document.project_changed.connect(self._show_heading)
        session.document.runs.changed.connect(self._show_heading)

    def show_run(self, kept: KeptRun | None, unfolded: bool = False) -> None:
        """Shows a run's findings, the worst first. On the Results page, no doubt is ever folded away."""
        self._kept = kept
        self.setVisible(kept is not None)
        clear(self._findings)
        if kept is None:
            return
        findings = kept.run.result.verdict.findings
        doubts = sum(finding.tone is not Grade.GOOD for finding in findings)
        # The brief card is narrow, and a misfit takes many words.
        fewest = (
            FEWEST_FINDINGS - (findings[0].fit is Fit.MISFIT if findings else 0)
            if self._brief
            else max(FEWEST_FINDINGS + 1, doubts)
        )
        for finding in findings if unfolded else findings[:fewest]:
            self._findings.addLayout(self._line(kept, finding))
        self._more.setVisible(len(findings) > fewest)
        self._more.setText(
            tr("Show fewer") if unfolded else tr("Show {count} more").format(count=len(findings) - fewest)
        )
        self._unfolded = unfolded
        self._show_heading()

    def _show_heading(self) -> None:
        if not self._kept:
            return
        verdict = self._kept.run.result.verdict
        grade = verdict.tone
        self._icon.setPixmap(icon(grade, grade).pixmap(22, 22))
        self.grade.setText(headline(verdict))
        self._remark.setText(misfit_remark(verdict))
        self._remark.setVisible(bool(self._remark.text()))
        self._name.setText(self._kept.name)
        self.stale.setVisible(self._session.is_stale(self._kept))
        for widget in (self, self.grade):
            set_grade(widget, grade)

    def _line(self, kept: KeptRun, finding: Finding) -> QLayout:
        text = label(say(finding.message), wrap=True)
        text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        steps = [self._button(kept, finding)] if finding.next_step else []
        if self._brief:
            return column(text, *steps, spacing=3)
        mark = QLabel()
        mark.setPixmap(
            (
                icon("note", "muted") if finding.tone is Grade.GOOD else icon(finding.tone, finding.tone)
            ).pixmap(16, 16)
        )
        line = row(mark, text, *steps)
        line.setContentsMargins(3, 0, 0, 0)
        line.setStretch(1, 1)
        return line

    def _button(self, kept: KeptRun, finding: Finding) -> QPushButton:
        assert finding.next_step
        role = "link" if finding.tone is Grade.GOOD else ""
        result = button(
            say(finding.next_step.label), partial(take_step, self._session, kept, finding.next_step), role
        )
        result.setToolTip(literal(say(finding.next_step.label)))
        result.setMinimumWidth(1 if self._brief else 0)
        return result
