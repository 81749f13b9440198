"""Prior against posterior for pairs of parameters, with their correlations."""

from PySide6.QtWidgets import QCheckBox

from engine.runs.run import Run
from gui.charts.pairs import correlation_sheet, pairs_chart
from gui.pages.results.tab import Tab, has_draws, parameter_picker, titled
from gui.plots.plot import Plot
from gui.state.session import WindowSession
from gui.text import tr
from gui.widgets.basic import row, splitter
from gui.widgets.table import SheetView


class PairsTab(Tab):
    def __init__(self, session: WindowSession) -> None:
        super().__init__(session)
        self.plot, self.table = Plot(), SheetView(tr("Correlations"))
        self.picker = parameter_picker(self, most=5)
        self.whole_prior = QCheckBox(tr("Show the whole prior"))
        self.whole_prior.toggled.connect(self._reframe)
        correlations = titled(tr("Correlations"), self.table, tr("Those beyond 0.8 in size are marked."))
        self.lay_out(
            row(self.picker, self.whole_prior, None), splitter("pairs", {self.plot: 790, correlations: 370})
        )

    @staticmethod
    def suits(run: Run) -> bool:
        return has_draws(run) or run.result.covariance is not None

    def take_run(self) -> None:
        self.picker.offer(self.run.model.names, first=self.named_in_verdict)
        self.whole_prior.setVisible(
            has_draws(self.run) and all(each.has_prior for each in self.run.model.parameters)
        )

    def refresh(self) -> None:
        run, shown, whole = self.run, self.picker.chosen, self.whole_prior.isChecked()
        self.fill([self.plot, self.table], lambda: [pairs_chart(run, shown, whole), correlation_sheet(run)])

    def _reframe(self) -> None:
        self.plot.reset_zoom()
        self.refresh()
