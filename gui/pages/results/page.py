"""The Results page. A new view is a `Tab` and a line in `_tabs`."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from gui.pages.results.changes import ChangesTab
from gui.pages.results.checks import ChecksTab
from gui.pages.results.compare import CompareTab
from gui.pages.results.curves import CurvesTab
from gui.pages.results.diagnostics import DiagnosticsTab
from gui.pages.results.forecast import ForecastTab
from gui.pages.results.hidden_states import HiddenStatesTab
from gui.pages.results.intervals import IntervalsTab
from gui.pages.results.pairs import PairsTab
from gui.pages.results.particles import ParticlesTab
from gui.pages.results.profiles import ProfilesTab
from gui.pages.results.residuals import ResidualsTab
from gui.pages.results.sensitivity import SensitivityTab
from gui.pages.results.simulate_data import SimulateDataTab
from gui.pages.results.summary import SummaryTab
from gui.pages.results.survival import SurvivalTab
from gui.pages.results.tab import Tab, has_draws
from gui.pages.results.targets import TargetsTab
from gui.pages.verdict_card import VerdictCard
from gui.report.exports import export_posterior, export_run
from gui.state.calibration import Activity
from gui.state.session import WindowSession
from gui.text import tr
from gui.widgets.basic import button, column, label
from gui.widgets.tabs import Tabs


def _tabs() -> list[tuple[str, str, Callable[[WindowSession], Tab]]]:
    return [
        ("summary", tr("Summary"), SummaryTab),
        ("changes", tr("What changed"), ChangesTab),
        ("pairs", tr("Pairs"), PairsTab),
        ("intervals", tr("Intervals"), IntervalsTab),
        ("profiles", tr("Profiles"), ProfilesTab),
        ("diagnostics", tr("Diagnostics"), DiagnosticsTab),
        ("targets", tr("Fit by target"), TargetsTab),
        ("residuals", tr("Residuals"), ResidualsTab),
        ("checks", tr("Predictive checks"), ChecksTab),
        ("states", tr("Hidden states"), HiddenStatesTab),
        ("particles", tr("Particles"), ParticlesTab),
        ("curves", tr("Curves"), CurvesTab),
        ("forecast", tr("Forecast"), ForecastTab),
        ("survival", tr("Survival"), SurvivalTab),
        ("sensitivity", tr("Another prior"), SensitivityTab),
        ("simulate", tr("Simulate"), SimulateDataTab),
        ("compare", tr("Compare runs"), CompareTab),
    ]


class ResultsPage(QWidget):
    def __init__(self, session: WindowSession) -> None:
        super().__init__()
        self._runs, self._calibration = session.document.runs, session.calibration
        self.verdict, self._tabs = VerdictCard(session), Tabs()
        self.export_posterior = button(
            tr("Export posterior CSV…"), lambda: export_posterior(session, self), "primary", "export"
        )
        self.export_run = button(tr("Export the whole run…"), lambda: export_run(session, self))
        for each in (self.export_run, self.export_posterior):
            self.verdict.heading.addWidget(each)
        self.tabs = {name: make(session) for name, _, make in _tabs()}
        for name, title, _ in _tabs():
            self.tabs[name].setObjectName(name)
            self._tabs.addTab(self.tabs[name], title)
        self._nothing = label(role="muted", wrap=True)
        self._nothing.setAlignment(Qt.AlignmentFlag.AlignCenter)
        layout = column(self.verdict, self._tabs, self._nothing, spacing=4)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self._runs.selected.connect(self._show_run)
        self._calibration.activity_changed.connect(self._say_why_empty)
        self._show_run()
        self._say_why_empty()

    def _say_why_empty(self) -> None:
        self._nothing.setText(
            tr("There are no results yet. Choose a method and press Run.")
            if self._calibration.activity is Activity.IDLE
            else tr("The run is under way. Its results will appear here.")
        )

    def _show_run(self) -> None:
        kept = self._runs.current
        self.verdict.show_run(kept)
        self._nothing.setVisible(kept is None)
        if kept:
            self.export_posterior.setVisible(has_draws(kept.run))
            if not list(self.tabs.values())[self._tabs.currentIndex()].suits(kept.run):
                self._tabs.setCurrentIndex(0)
            for place, tab in enumerate(self.tabs.values()):
                self._tabs.show_tab(place, tab.suits(kept.run))
        self._tabs.setVisible(kept is not None)
