"""Runs side by side: their estimates, and which model the data favour."""

from collections.abc import Mapping

from engine.messages import InputError
from engine.runs.followups.compare import compare
from engine.runs.run import Run
from gui.charts.common import sheet_of
from gui.charts.estimates import side_by_side
from gui.charts.intervals import forest_chart
from gui.charts.verdict import headline
from gui.pages.results.tab import Tab, parameter_picker
from gui.plots.plot import Plot
from gui.state.session import WindowSession
from gui.text import say, tr
from gui.widgets.basic import column, frame, row, splitter
from gui.widgets.picker import Picker
from gui.widgets.table import Sheet, SheetView


class CompareTab(Tab):
    def __init__(self, session: WindowSession) -> None:
        super().__init__(session)
        self.plot, self.estimates = Plot(), SheetView(tr("Estimates"))
        self.criteria, self.picker = SheetView(tr("Criteria"), rows_shown=4), parameter_picker(self, most=9)
        self.runs = Picker(tr("{count} of {total} runs"), most=6)
        self.runs.changed.connect(self.refresh)
        session.document.runs.changed.connect(self.start_again)
        body = column(splitter("compare", {self.plot: 620, self.estimates: 540}), self.criteria)
        body.setStretch(0, 1)
        self.lay_out(row(self.runs, self.picker, None), frame(body))

    def take_run(self) -> None:
        runs = self.session.document.runs
        self.runs.offer([kept.name for kept in runs.all], first=[runs.current.name] if runs.current else [])
        self.runs.show()
        self.picker.offer(list(self.run.result.summary["name"]))

    def refresh(self) -> None:
        everything, run = self.session.document.runs.all, self.run
        runs = {everything[place].name: everything[place].run for place in self.runs.chosen}
        names = [run.result.summary["name"].iloc[place] for place in self.picker.chosen]
        summaries = {name: each.result.summary for name, each in runs.items()}
        title = tr("Estimates with 95% intervals")
        self.fill(
            [self.plot, self.estimates, self.criteria],
            lambda: [forest_chart(title, run.model, names, summaries), side_by_side(runs), _criteria(runs)],
        )


def _criteria(runs: Mapping[str, Run]) -> Sheet:
    try:
        table = compare(runs)
    except InputError as error:  # The estimates can still be compared.
        return Sheet([tr("AIC, LOO and the evidence cannot be compared")], [[say(error.message)]])
    headers = {
        "run": tr("run").capitalize(),
        "verdict": tr("Verdict"),
        "parameters": tr("Parameters"),
        "aic": tr("AIC"),
        "aic_error": tr("Its Monte Carlo error"),
        "aic_difference": tr("Δ AIC"),
        "bic": tr("BIC"),
        "log_evidence": tr("Log evidence"),
        "log_evidence_error": tr("Its Monte Carlo error"),
        "elpd_loo": tr("LOO elpd"),
        "elpd_difference": tr("Δ elpd"),
        "elpd_difference_se": tr("SE of Δ"),
        "unreliable_rows": tr("Unreliable rows"),
    }
    return sheet_of(
        table.assign(verdict=[headline(runs[name].result.verdict) for name in table["run"]]),
        headers,
        digits=5,
    )
