"""What another prior would have given, by reweighting the draws."""

from PySide6.QtWidgets import QComboBox, QLineEdit

from engine.analysis.verdict.findings import Grade
from engine.runs.followups.derived_runs import reweight
from engine.runs.messages import After
from engine.runs.run import Run
from gui.charts.clouds import cloud_panel
from gui.charts.estimates import side_by_side
from gui.charts.verdict import headline
from gui.pages.results.tab import Tab, has_draws, parameter_picker, titled
from gui.plots.chart import Chart
from gui.plots.plot import Plot
from gui.state.recording import run_sets
from gui.state.session import WindowSession
from gui.text import number, say, tr
from gui.theme import Ink
from gui.widgets.basic import button, labelled, row, splitter
from gui.widgets.numbers import typed
from gui.widgets.table import Sheet, SheetView

DRAWS = 20_000
"""For each histogram: enough that a small difference between the priors is not lost in noise."""


class SensitivityTab(Tab):
    suits = staticmethod(has_draws)

    def __init__(self, session: WindowSession) -> None:
        super().__init__(session)
        self.plot, self.table, self.picker = (
            Plot(),
            SheetView(tr("Both priors")),
            parameter_picker(self, most=6),
        )
        self.parameter, self.prior = QComboBox(), QLineEdit()
        self.prior.setMinimumWidth(260)
        self.parameter.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.keep = button(tr("Keep as a new run"), self._keep)
        self._tried: dict[str, str] = {}
        self._reweighted: Run | None = None
        self.parameter.activated.connect(self._show_prior)
        self.prior.returnPressed.connect(self._try)
        controls = row(
            labelled(tr("Give"), self.parameter, tr("The parameter whose prior is to change.")),
            labelled(tr("the prior"), self.prior, tr("It must not reach beyond the range of the old prior.")),
            button(tr("Reweight"), self._try),
            self.keep,
            None,
            self.picker,
        )
        self.lay_out(
            controls, splitter("sensitivity", {self.plot: 620, titled(tr("Both priors"), self.table): 540})
        )

    def take_run(self) -> None:
        self._tried = {}
        self.picker.offer(self.run.model.names)
        self.parameter.clear()
        self.parameter.addItems(list(self.run.model.project.spec.parameters))
        self._show_prior()

    def refresh(self) -> None:
        run, tried, shown = self.run, self._tried, self.picker.chosen
        self.keep.setEnabled(False)
        if tried:
            self.compute(
                lambda: _compare(run, _reweighted(run, tried), shown), lambda made: self._show(*made)
            )
        else:
            note = tr("Type another prior above and press Reweight.")
            self.plot.show_chart(Chart(tr("The posterior under both priors"), note=note))

    def _show_prior(self) -> None:
        self.prior.setText(self.run.model.project.spec.parameters[self.parameter.currentText()].prior or "")

    def _try(self) -> None:
        self._tried = {self.parameter.currentText(): self.prior.text()}
        self.refresh()

    def _show(self, reweighted: Run, chart: Chart, sheet: Sheet) -> None:
        self._reweighted = reweighted
        self.plot.show_chart(chart)
        self.table.show_sheet(sheet)
        self.keep.setEnabled(True)
        verdict = reweighted.result.verdict
        doubts = [say(found.message) for found in verdict.findings if found.tone is not Grade.GOOD]
        text = tr("{grade}. The reweighted draws have an ESS of {ess}.")
        text = text.format(grade=headline(verdict), ess=number(round(reweighted.result.ess or 0)))
        for found in verdict.findings:
            if found.message.code == After.OPENED_MODE.code:
                text = f"{headline(verdict)}. {say(found.message)}"
        self.notice.show_text(" ".join([text, *doubts]), verdict.tone)

    def _keep(self) -> None:
        assert self._reweighted
        self.session.document.runs.add(tr("Reweighted"), self._reweighted)


def _reweighted(run: Run, priors: dict[str, str]) -> Run:
    return reweight(run, {name: typed(prior) for name, prior in priors.items()})


def _compare(run: Run, reweighted: Run, shown: list[int]) -> tuple[Run, Chart, Sheet]:
    old, new = tr("old prior"), tr("new prior")
    clouds = [(old, Ink.BLUE, run_sets(run, DRAWS)), (new, Ink.ORANGE, run_sets(reweighted, DRAWS))]
    chart = Chart(
        tr("The posterior under both priors"), [cloud_panel(run.model, (i, i), clouds) for i in shown]
    )
    return reweighted, chart, side_by_side({old: run, new: reweighted})
