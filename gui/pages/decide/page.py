"""The Decide page. Every edit is followed by a fresh analysis, on the selected run."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from engine.analysis.decision.answer import comparison, conclusion, counting, in_base_case
from engine.analysis.decision.appraisal import Appraisal
from engine.analysis.decision.deterministic.base_case import BaseCase
from engine.analysis.decision.sources import reports_the_same
from engine.analysis.verdict.findings import Action, Grade
from engine.editing.decisions import is_scenarios
from engine.messages import InputError, Remedy
from engine.model.model import Model
from engine.project.schema import ProjectFile
from engine.runs.followups.decide import Question, deciding, early_base_case, needs_run
from engine.runs.run import Run
from gui.forms.mistake import is_unfinished, words_for
from gui.forms.run_offer import RunOffer
from gui.forms.time_unit import TimeUnitForm
from gui.overrides import qt_override
from gui.pages.decide.beginning import Beginning
from gui.pages.decide.following import Follower
from gui.pages.decide.outcomes import OutcomesForm
from gui.pages.decide.payoffs import PayoffsForm
from gui.pages.decide.stages import make_ready, stages
from gui.pages.decide.strategies import StrategiesForm
from gui.pages.decide.views import Views
from gui.pages.decide.what_if import WhatIf
from gui.report.saving import add_table_actions, has_results, save_report
from gui.state.session import WindowSession
from gui.text import say, tr
from gui.threads import Background, Control
from gui.widgets.basic import button, clear, column, frame, label, row, scrolling, set_grade, splitter
from gui.widgets.notice import Notice
from gui.widgets.room import Roomy
from gui.widgets.tabs import Tabs

_STRATEGIES, _PAYOFFS, _OUTCOMES = 0, 1, 2
_FORM_OF = dict.fromkeys(("strategies", "from"), _STRATEGIES)
_FORM_OF |= dict.fromkeys(("outcomes", "averted", "projections"), _OUTCOMES)
Answer = tuple[Appraisal, bool, str, str]
"""With whether the run's summary is the edited model's too, and the conclusion and comparison in words."""


class DecidePage(QWidget):
    def __init__(self, session: WindowSession) -> None:
        super().__init__()
        self._session, self._document = session, session.document
        self._shown: object = None
        self._had_decision = False
        self._fault: Exception | None = None
        self._worker = Background(self)
        self._worker.failed.connect(self._show_fault)
        self._follower = Follower(self)
        self._follower.foreseen.connect(self._show_base_case)
        self.stages, self._parts = stages(session), Tabs()
        self.views, self.beginning, self.notice = Views(), Beginning(session), Notice()
        self.forms = StrategiesForm(session), PayoffsForm(session), OutcomesForm(session)
        self.setup, self.what_if = Tabs(), WhatIf(session)
        for form, title in zip(
            self.forms,
            (tr("Strategies"), tr("Costs and effects"), tr("Further outcomes")),
            strict=True,
        ):
            form.body.setContentsMargins(0, 0, 6, 0)
            self.setup.addTab(scrolling(form), title)
        self._parts.setDocumentMode(True)
        self._steps = column()
        self._go_there = button(tr("Show me"), self._show_field, "link")
        self.conclusion, self._comparison = label(role="strong", wrap=True), label(wrap=True)
        self.doubts, self._notes = label(wrap=True), label(role="muted", wrap=True)
        self.base_case = label(wrap=True)
        texts = self.conclusion, self.base_case, self._comparison, self.doubts, self._notes
        for text in texts:
            text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._card = frame(column(*texts, self._steps, margin=10, spacing=4), "card")
        self.report = button(tr("Save the report…"), lambda: save_report(session, self), "primary", "export")
        self.export = QPushButton(tr("Export"))
        self.export.setMenu(menu := QMenu(self))
        add_table_actions(session, menu, self)
        self._lay_out()
        for signal in (self._document.opened, self._document.runs.selected):
            signal.connect(lambda: self._follower.take(None))
        self.views.judged.connect(lambda error: self._mark_field(self._fault or error))
        for signal in (
            self._document.project_changed,
            self._document.model_changed,
            self._document.runs.selected,
            self.what_if.asking_changed,
            *(form.typing_ended for form in self.forms),
            *(stage.form.typing_ended for stage in self.stages.values()),
        ):
            signal.connect(self._catch_up)

    @qt_override
    def showEvent(self, event: QShowEvent) -> None:
        self._catch_up()

    def _lay_out(self) -> None:
        self._run_name = label(role="muted")
        self._run_name.setMinimumWidth(1)
        if inner := self.notice.layout():
            inner.addWidget(self._go_there)
        heading = row(self._run_name, None, self.export, self.report)
        offer = RunOffer(self._worker, lambda: self._session.calibration.cluster)
        results = column(
            heading,
            self.notice,
            offer,
            self._card,
            self.views.notice,
            self.views.offer,
            self.views,
            spacing=6,
        )
        results.setStretchFactor(self.views, 1)
        results.addStretch()
        self._time_unit, self._room = TimeUnitForm(self._session), QWidget()
        forms = column(self._time_unit, self.what_if, self.beginning, self.setup, self._room)
        for part in (self.beginning, self.setup, self._room):
            forms.setStretchFactor(part, 1)
        parts: dict[QWidget, int] = {frame(forms): 380, Roomy(results): 790}
        self._parts.addTab(frame(first := column(splitter("decide", parts))), tr("Decision"))
        first.setContentsMargins(0, 4, 0, 0)
        for title, stage in self.stages.items():
            self._parts.addTab(stage, title)
        self.setLayout(column(self._parts))

    def _catch_up(self) -> None:
        document, kept = self._document, self._document.runs.current
        if not (self.isVisible() and document.project):
            return
        kept = None if document.model and not needs_run(document.model) else kept
        has_decision = document.project.spec.decision is not None
        self._show_forms(document.project.spec)
        self._run_name.setText(tr("From the run “{name}”").format(name=kept.name) if kept else "")
        for each in (self.report, self.export):
            each.setEnabled(has_results(document))
        model = None if document.building else document.model
        is_half_typed = document.is_typing or document.history.merging is not None
        state = model, kept, has_decision, is_half_typed, document.building, document.error
        if state == self._shown:
            return
        self._shown = state
        self._worker.cancel()
        self._follower.foresee(None if is_half_typed or document.error else document.project.spec)
        self._show_appraisal(None)
        if not has_decision or not (model or document.building):
            is_asked = document.error and is_unfinished(document.error)
            problem = (
                words_for(document.error) if document.error and is_asked else tr("Mend the model first.")
            )
            self._show_waiting(problem if has_decision else tr("This project has no decision yet."))
        elif is_half_typed:
            self._show_waiting(tr("Press Enter when you have finished typing, and the results appear here."))
            return
        elif model:
            run = kept.run if kept else None
            self._worker.start(partial(_first_answer, model, run), partial(self._go_on, model, run))
        if has_decision and (model or document.building):
            self.conclusion.setText(tr("Working…"))
            self._card.setEnabled(False)
            for stage in self.stages.values():
                stage.show_working()

    def _go_on(self, model: Model, run: Run | None, base: BaseCase | None) -> None:
        """Shows the base case, and sets about the draws."""
        self._follower.foresee(None)
        self._follower.take(base)
        self._show_base_case(base)
        self._worker.start(partial(_answer, model, run, control := Control()), self._show_answer, control)

    def _show_base_case(self, base: BaseCase | None) -> None:
        if base:
            self._show_card(tr("Working…"), "", "", "", "", _in_words(base))
            for stage in self.stages.values():
                stage.views.show_base_case(base)

    def _show_appraisal(self, appraisal: Appraisal | None) -> None:
        self.views.show_appraisal(appraisal)
        lacking = tr("This needs costs, effects and a threshold.")
        for stage in self.stages.values():
            is_lacking = appraisal is not None and not appraisal.decision.is_economic
            stage.show_appraisal(None if is_lacking else appraisal, lacking * is_lacking)

    def _show_forms(self, spec: ProjectFile) -> None:
        """Shows the forms that apply. Those of economics are out of the way until they are asked for."""
        self.setup.setVisible(bool(spec.decision) and not self.what_if.is_asking)
        self.beginning.setVisible(not (spec.decision or self.what_if.is_asking))
        self._room.setVisible(self.what_if.is_asking)
        is_plain, was_plain = is_scenarios(spec), not self.setup.isTabVisible(_PAYOFFS)
        self._time_unit.setHidden(self.what_if.is_asking or (is_plain and spec.time_unit is not None))
        self._parts.tabBar().setVisible(has_stages := bool(spec.decision) and not is_plain)
        if not has_stages:
            self._parts.setCurrentIndex(0)
        if is_plain != was_plain:
            self.setup.show_tab(_PAYOFFS, not is_plain)
            self.setup.setTabText(_OUTCOMES, self.forms[2].title)
            self.setup.setCurrentIndex(_STRATEGIES if is_plain or not self._had_decision else _PAYOFFS)
        self._had_decision = spec.decision is not None

    def _show_waiting(self, text: str) -> None:
        self._set_fault(None)
        self._show_card(text, "", "", "", "")
        self.views.hide()
        for stage in self.stages.values():
            stage.show_appraisal(None, text)

    def _show_answer(self, answer: Answer | None) -> None:
        if answer is None:
            self._show_waiting(tr("Run the calibration, and the results appear here."))
            return
        appraisal, is_same_fit, headline, compared = answer
        if is_same_fit:
            self._document.runs.note_holds_for(appraisal.model.project)
        verdict = appraisal.verdict
        doubts = [say(each.message) for each in verdict.findings if each.tone is not Grade.GOOD]
        notes = [say(each.message) for each in verdict.findings if each.tone is Grade.GOOD]
        self._set_fault(None)
        self._show_card(
            headline,
            compared,
            " ".join(doubts),
            " ".join([*notes, appraisal.decision.entry.note]),
            verdict.tone,
            _in_words(appraisal.base_case) if appraisal.is_probabilistic else "",
        )
        for step in (each.next_step for each in verdict.findings):
            if step and step.action is Action.SET:
                remedy = Remedy(step.label, {(key,): value for key, value in step.settings.items()})
                self._steps.addLayout(
                    row(button(say(step.label), partial(self._document.mend, remedy)), None)
                )
        self.views.show()
        self._show_appraisal(appraisal)

    def _show_card(
        self, conclusion: str, comparison: str, doubts: str, notes: str, grade: str, base_case: str = ""
    ) -> None:
        clear(self._steps)
        parts = self.conclusion, self.base_case, self._comparison, self.doubts, self._notes
        for part, text in zip(parts, (conclusion, base_case, comparison, doubts, notes), strict=True):
            part.setText(text)
            part.setVisible(bool(text))
        for widget in (self._card, self.doubts):
            set_grade(widget, grade)
        self._card.setEnabled(True)
        self._card.show()

    def _show_fault(self, error: Exception) -> None:
        self._follower.foresee(None)
        self._set_fault(error)
        self._card.hide()
        self.views.hide()

    def _set_fault(self, error: Exception | None) -> None:
        self._fault = error
        for stage in self.stages.values():
            stage.show_fault(error)
        self.notice.show_error(error)
        if error and is_unfinished(error):
            self.notice.show_text(words_for(error))
            self.notice.offer_remedies(error)
        self._go_there.setVisible(isinstance(error, InputError) and error.place.key[:1] == ("decision",))
        self._mark_field(error)

    def _mark_field(self, error: Exception | None) -> None:
        for form in self.forms:
            form.fault = error
            form.update_soon()

    def _show_field(self) -> None:
        fault = self.forms[0].fault
        if isinstance(fault, InputError) and fault.place.key[:2] == ("decision", "tree"):
            self._session.show_page("model/tree")
        elif isinstance(fault, InputError):
            for stage in self.stages.values():
                if fault.place.key[:2] == ("decision", stage.objectName()):
                    self._parts.setCurrentWidget(stage)
                    return
            usual = _PAYOFFS if self.setup.isTabVisible(_PAYOFFS) else _STRATEGIES
            self.setup.setCurrentIndex(place := _FORM_OF.get(str(fault.place.key[:2][-1]), usual))
            self.forms[place].focus(self.forms[place].place_of(fault))


def _first_answer(model: Model, run: Run | None) -> BaseCase | None:
    """The base case, if it can be had before the draws."""
    model.decision()
    base = early_base_case(run, Question(model)) if run or not needs_run(model) else None
    return base if base and base.decision.is_economic and len(base.strategies) else None


def _in_words(base: BaseCase) -> str:
    if not base.decision.is_economic:
        return ""
    return " ".join(
        map(say, in_base_case(base, 1 + int(base.strategies["net_benefit"][1:].fillna(0).argmax())))
    )


def _answer(model: Model, run: Run | None, control: Control) -> Answer | None:
    """The appraisal with its sentences. None if it awaits a run."""
    appraisal = control.finish(deciding(run, Question(model))) if run or not needs_run(model) else None
    if appraisal is None:
        return None
    is_same_fit = run is not None and reports_the_same(run.model, model, run.result.estimate)
    if not appraisal.decision.is_economic:
        lines = (comparison(appraisal, strategy) for strategy in range(1, len(appraisal.names)))
        headline = "\n".join(" ".join(map(say, line)) for line in lines)
        return appraisal, is_same_fit, headline, " ".join(map(say, counting(appraisal)))
    compared = [tr("On average over the draws:")] * appraisal.is_probabilistic
    compared += map(say, comparison(appraisal, appraisal.challenger))
    make_ready(appraisal)
    return appraisal, is_same_fit, " ".join(map(say, conclusion(appraisal))), " ".join(compared)
