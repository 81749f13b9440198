"""Posterior and prior predictive checks."""

from collections.abc import Sequence

from PySide6.QtWidgets import QRadioButton

from engine.analysis.predictive.checks import posterior_predictive, prior_predictive
from engine.runs.run import Run
from gui.charts.predictive import coverage_sheet, predictive_chart
from gui.pages.results.tab import Tab, has_estimate, target_picker, titled
from gui.plots.chart import Chart
from gui.plots.plot import Plot
from gui.state.session import WindowSession
from gui.text import tr
from gui.widgets.basic import row, splitter
from gui.widgets.table import Sheet, SheetView


class ChecksTab(Tab):
    def __init__(self, session: WindowSession) -> None:
        super().__init__(session)
        self.plot, self.table, self.picker = Plot(), SheetView(tr("Coverage")), target_picker(self)
        self.fitted = QRadioButton(tr("Simulate from the fit"))
        self.fitted.setChecked(True)
        self.prior = QRadioButton(tr("Simulate from the prior"))
        self.fitted.clicked.connect(self.refresh)
        self.prior.clicked.connect(self.refresh)
        remark = tr(
            "Each simulation has its own parameters and noise. A sound fit holds about 95% of the rows, but "
            "so does a poor one with a wide error."
        )
        coverage = titled(tr("Coverage"), self.table, remark)
        self.lay_out(
            row(self.fitted, self.prior, self.picker, None, spacing=14),
            splitter("checks", {self.plot: 840, coverage: 320}),
        )

    @staticmethod
    def suits(run: Run) -> bool:
        return has_estimate(run) and any(target.distribution for target in run.model.targets)

    def take_run(self) -> None:
        self.picker.offer([target.name for target in self.run.model.targets if target.distribution])
        self.prior.setEnabled(all(parameter.has_prior for parameter in self.run.model.parameters))
        if not self.prior.isEnabled():
            self.fitted.setChecked(True)

    def refresh(self) -> None:
        run, shown, prior = self.run, self.picker.chosen, self.prior.isChecked()
        self.fill([self.plot, self.table], lambda: _check(run, shown, prior))


def _check(run: Run, shown: Sequence[int], prior: bool) -> tuple[Chart, Sheet]:
    model, seed = run.model, run.request.seed
    bands = prior_predictive(model, seed) if prior else posterior_predictive(model, run.result, seed)
    title = tr("Prior predictive check") if prior else tr("Posterior predictive check")
    return predictive_chart(title, model, [bands[place] for place in shown]), coverage_sheet(
        bands, set() if prior else run.result.verdict.missed_targets
    )
