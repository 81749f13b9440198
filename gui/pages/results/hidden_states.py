"""The states of a stochastic model, filtered and smoothed."""

from engine.analysis.over_time.hidden_states import hidden_states
from engine.analysis.verdict.findings import Grade, Verdict
from engine.methods.pausing import run_to_end
from engine.runs.followups.outlook import drawing
from engine.runs.run import Run
from gui.charts.hidden_states import hidden_states_chart
from gui.pages.results.tab import Tab, has_estimate
from gui.plots.chart import Chart
from gui.plots.plot import Plot
from gui.state.session import WindowSession
from gui.text import say
from gui.widgets.basic import label, set_grade


class HiddenStatesTab(Tab):
    def __init__(self, session: WindowSession) -> None:
        super().__init__(session)
        self.plot, self.answer = Plot(), label(wrap=True)
        self.lay_out(self.answer, self.plot)

    @staticmethod
    def suits(run: Run) -> bool:
        return has_estimate(run) and run.model.traits.has_filter

    def refresh(self) -> None:
        run = self.run
        self.answer.clear()
        self.compute(lambda: _plotted(run), lambda made: self._show(*made))

    def _show(self, chart: Chart, verdict: Verdict) -> None:
        self.plot.show_chart(chart)
        self.answer.setText(" ".join(say(each.message) for each in verdict.findings))
        set_grade(self.answer, "" if verdict.tone is Grade.GOOD else verdict.tone)


def _plotted(run: Run) -> tuple[Chart, Verdict]:
    found = hidden_states(run_to_end(drawing(run)))
    return hidden_states_chart(found), found.verdict
