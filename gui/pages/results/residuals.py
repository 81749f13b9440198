"""The residuals that the fit is judged by."""

from collections.abc import Sequence

from PySide6.QtWidgets import QComboBox

from engine.analysis.misfit.residuals import has_residuals, quantile_residuals
from engine.runs.run import Run
from gui.charts.residuals import MOST_TARGETS, explanation, residual_chart
from gui.pages.results.tab import Tab, has_estimate
from gui.plots.chart import Chart
from gui.plots.plot import Plot
from gui.state.session import WindowSession
from gui.text import tr
from gui.widgets.basic import label, named, row
from gui.widgets.picker import Picker


class ResidualsTab(Tab):
    def __init__(self, session: WindowSession) -> None:
        super().__init__(session)
        self.plot, self.picker = Plot(), Picker(tr("{count} of {total} targets"), MOST_TARGETS)
        self.picker.changed.connect(self.refresh)
        self.along = named(QComboBox(), tr("Plot against"))
        self.along.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.along.activated.connect(self.refresh)
        controls = row(
            label(tr("Plot against")), self.along, self.picker, label(explanation(), "muted", wrap=True)
        )
        controls.setStretch(3, 1)
        self.lay_out(controls, self.plot)

    @staticmethod
    def suits(run: Run) -> bool:
        return has_estimate(run) and any(has_residuals(run.model, target) for target in run.model.targets)

    def take_run(self) -> None:
        model = self.run.model
        self._names = [target.name for target in model.targets if has_residuals(model, target)]
        self.picker.offer(self._names, first=sorted(self.run.result.verdict.missed_targets))
        self.along.clear()

    def refresh(self) -> None:
        run, along = self.run, self.along.currentData()
        names = [self._names[place] for place in self.picker.chosen]
        self.compute(lambda: _plotted(run, names, along), lambda made: self._show(*made))

    def _show(self, chart: Chart, covariates: list[str]) -> None:
        chosen = self.along.currentData()
        self.along.clear()
        for name in (*covariates, ""):
            self.along.addItem(name or tr("predicted by the model"), name)
        self.along.setCurrentIndex(0 if chosen is None else max(self.along.findData(chosen), 0))
        self.plot.show_chart(chart)
        self.plot.reset_zoom()


def _plotted(run: Run, names: Sequence[str], along: str | None) -> tuple[Chart, list[str]]:
    shown = [each for each in quantile_residuals(run.model, run.result) if each and each.target.name in names]
    covariates = dict.fromkeys(covariate.name for each in shown for covariate in each.covariates)
    return residual_chart(run.model, shown, along), list(covariates)
