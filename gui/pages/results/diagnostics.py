"""Whether Markov chains have mixed; burn-in, thinning, and running them longer."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtWidgets import QSpinBox

from engine.analysis.diagnostics.mixing import chain_table
from engine.analysis.outcomes import Chains
from engine.methods.progress import ChainsView
from engine.runs.followups.derived_runs import extend, thin
from engine.runs.run import Run
from gui.charts.chains import autocorrelation_chart, rank_chart, trace_chart
from gui.charts.common import sheet_of
from gui.pages.results.tab import Tab, parameter_picker
from gui.plots.chart import Chart
from gui.plots.plot import Plot
from gui.state.recording import last_frame
from gui.state.session import WindowSession
from gui.text import tr
from gui.widgets.basic import button, column, frame, labelled, row, splitter
from gui.widgets.table import Sheet, SheetView


class DiagnosticsTab(Tab):
    def __init__(self, session: WindowSession) -> None:
        super().__init__(session)
        self.traces, self.ranks, self.lags = Plot(), Plot(), Plot()
        self.table, self.picker = SheetView(tr("Diagnostics"), rows_shown=4), parameter_picker(self, most=3)
        self.burn_in, self.every = QSpinBox(singleStep=100), QSpinBox(minimum=1)
        self.keep = button(tr("Keep as a new run"), self._keep)
        self.longer = button(tr("Run twice as long"), self._extend)
        for box in (self.burn_in, self.every):
            box.setKeyboardTracking(False)
            box.valueChanged.connect(self.refresh)
        controls = row(
            self.picker,
            labelled(
                tr("Burn-in"), self.burn_in, tr("How many more draws to drop from the start of each chain.")
            ),
            labelled(
                tr("Keep one draw in"),
                self.every,
                tr("Thinning saves space, and the ESS below shows what it costs."),
            ),
            self.keep,
            None,
            self.longer,
            spacing=14,
        )
        plots = column(
            splitter("diagnostics", {self.traces: 540, self.ranks: 310, self.lags: 310}), self.table
        )
        plots.setStretch(0, 1)
        self.lay_out(controls, frame(plots))

    @staticmethod
    def suits(run: Run) -> bool:
        return isinstance(run.outcome, Chains) and run.outcome.draws.size > 0

    def take_run(self) -> None:
        self.picker.offer(self.run.model.names, first=self.named_in_verdict)
        for box in (self.burn_in, self.every):
            box.blockSignals(True)
            box.setMaximum(_chains(self.run).draws.shape[1])
            box.setValue(box.minimum())
            box.blockSignals(False)

    def refresh(self) -> None:
        run, shown, burn_in, every = self.run, self.picker.chosen, self.burn_in.value(), self.every.value()
        trimmed = burn_in > 0 or every > 1
        self.keep.setEnabled(trimmed)
        views = self.traces, self.ranks, self.lags, self.table
        self.fill(views, lambda: _diagnose(thin(run, burn_in, every) if trimmed else run, shown))

    def _keep(self) -> None:
        run, burn_in, every = self.run, self.burn_in.value(), self.every.value()
        self.compute(
            lambda: thin(run, burn_in, every),
            lambda made: self.session.document.runs.add(tr("Thinned"), made),
        )

    def _extend(self) -> None:
        run = self.run
        self.session.calibration.launch(
            run.model, lambda: extend(run, {"draws": 2 * _length(run)}, run.outcome.method)
        )


def _chains(run: Run) -> Chains:
    assert isinstance(run.outcome, Chains)
    return run.outcome


def _length(run: Run) -> int:
    """Iterations after warm-up, before any thinning."""
    return int(_chains(run).draws.shape[1] * _chains(run).thin)


def _diagnose(run: Run, shown: Sequence[int]) -> tuple[Chart, Chart, Chart, Sheet]:
    draws, view = _chains(run).draws, last_frame(run).view
    assert isinstance(view, ChainsView)
    names = [run.model.names[index] for index in shown]
    headers = {
        "name": tr("Name"),
        "rhat": tr("R-hat"),
        "ess_bulk": tr("Bulk ESS"),
        "ess_tail": tr("Tail ESS"),
        "mcse": tr("MCSE"),
        "integrated_time": tr("Autocorrelation time"),
        "gelman_rubin": tr("Gelman–Rubin"),
        "ess_first_negative": tr("ESS to first negative"),
    }
    return (
        replace(trace_chart(run.model, view, shown), title=tr("Traces")),
        rank_chart(names, draws[:, :, shown]),
        autocorrelation_chart(names, draws[:, :, shown]),
        sheet_of(chain_table(draws, run.model.names), headers),
    )
