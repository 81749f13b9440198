"""The parts of the Decide page that follow the decision itself: each a form, with its results."""

from PySide6.QtWidgets import QWidget

from engine.analysis.decision.appraisal import Appraisal
from engine.analysis.decision.deterministic.cohort import has_clocks
from gui.forms.mistake import is_unfinished, words_for
from gui.pages.decide import analyses, analysis_views
from gui.pages.decide.form import DecisionForm
from gui.pages.decide.inputs import InputsForm
from gui.pages.decide.research import ResearchForm
from gui.pages.decide.view_tabs import ViewTabs
from gui.state.session import WindowSession
from gui.text import tr
from gui.widgets.basic import column, label, scrolling, splitter
from gui.widgets.notice import Notice
from gui.widgets.room import Roomy


class Stage(QWidget):
    def __init__(self, name: str, form: DecisionForm, views: ViewTabs, is_wide: bool = False) -> None:
        """A wide form has its results beneath it, and any other has them beside it."""
        super().__init__()
        self.setObjectName(name)
        self.form, self.views = form, views
        self._fault: Exception | None = None
        self._waiting, self._notice = label(role="muted", wrap=True), Notice()
        views.judged.connect(self._blame)
        form.body.setContentsMargins(0, 0, 6, 0)
        results = column(self._waiting, self._notice, views.notice, views.offer, views, spacing=6)
        results.setStretchFactor(views, 1)
        results.addStretch()
        sizes = (480, 140) if is_wide else (310, 860)
        parts: dict[QWidget, int] = dict(zip((scrolling(form), Roomy(results)), sizes, strict=True))
        self.setLayout(layout := column(splitter(f"decide-{name}", parts, vertical=is_wide)))
        layout.setContentsMargins(0, 6, 0, 0)

    def show_appraisal(self, appraisal: Appraisal | None, waiting: str = "") -> None:
        self._waiting.setText(waiting)
        self._waiting.setVisible(bool(waiting))
        self.views.setVisible(not (waiting or self._fault))
        self.views.show_appraisal(appraisal)
        if isinstance(self.form, InputsForm):
            self.form.show_appraisal(appraisal)

    def show_working(self) -> None:
        """Says that an appraisal is on its way."""
        self.views.working.show()

    def show_fault(self, error: Exception | None) -> None:
        """The mistake that keeps the whole decision from being worked out, or None."""
        self._fault = error
        self._notice.show_error(error)
        if error and is_unfinished(error):
            self._notice.show_text(words_for(error))
        self.show_appraisal(None)

    def _blame(self, error: Exception | None) -> None:
        self.form.fault = self._fault or error
        self.form.update_soon()


def stages(session: WindowSession) -> dict[str, Stage]:
    """By their titles."""
    return {
        tr("Inputs"): Stage("inputs", InputsForm(session), analysis_views.InputViews(), is_wide=True),
        tr("Base case"): Stage("base-case", analyses.BaseCaseForm(session), analysis_views.BaseCaseViews()),
        tr("Sensitivity"): Stage(
            "sensitivity", analyses.SensitivityForm(session), analysis_views.SensitivityViews()
        ),
        tr("Scenario analysis"): Stage(
            "scenarios", analyses.ScenariosForm(session), analysis_views.ScenarioViews()
        ),
        tr("Research"): Stage("research", ResearchForm(session), analysis_views.ResearchViews()),
        tr("Budget impact"): Stage(
            "budget-impact", analyses.BudgetForm(session), analysis_views.BudgetViews()
        ),
    }


def make_ready(appraisal: Appraisal) -> None:
    """Works out, in a worker, what the stages read in the window's thread."""
    _ = appraisal.inputs, has_clocks(appraisal.base_case)
