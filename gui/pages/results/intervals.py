"""How far the data narrowed each prior, and credible intervals beside those from the curvature."""

from collections.abc import Sequence

from engine.analysis.summaries.queries import shrinkage
from engine.runs.followups.derived_runs import curvature_intervals, has_peak
from engine.runs.run import Run
from gui.charts.common import sheet_of
from gui.charts.intervals import forest_chart
from gui.pages.results.tab import Tab, has_draws, parameter_picker, titled
from gui.plots.chart import Chart
from gui.plots.plot import Plot
from gui.state.session import WindowSession
from gui.text import tr
from gui.widgets.basic import column, frame, row, splitter
from gui.widgets.table import Sheet, SheetView


class IntervalsTab(Tab):
    suits = staticmethod(has_draws)

    def __init__(self, session: WindowSession) -> None:
        super().__init__(session)
        self.plot, self.picker = Plot(), parameter_picker(self, most=12)
        self.shrinkage, self.curvature = SheetView(tr("Shrinkage")), SheetView(tr("Curvature intervals"))
        tables = column(
            titled(
                tr("Credible intervals"),
                self.shrinkage,
                tr("A width near 100% of the prior’s means that the data said little."),
            ),
            titled(
                tr("From the curvature at the mode"),
                self.curvature,
                tr("Where these differ from the credible intervals, trust those."),
            ),
            None,
        )
        self.lay_out(row(self.picker, None), splitter("intervals", {frame(tables): 500, self.plot: 660}))

    def take_run(self) -> None:
        self.picker.offer(self.run.model.names)

    def refresh(self) -> None:
        run, shown = self.run, self.picker.chosen
        self.fill([self.plot, self.shrinkage, self.curvature], lambda: _intervals(run, shown))


def _intervals(run: Run, shown: Sequence[int]) -> tuple[Chart, Sheet, Sheet]:
    ends = {"lower": "2.5%", "upper": "97.5%"}
    narrowed = shrinkage(run.model, run.result).assign(percent=lambda table: 100 * table["share_of_prior"])
    sources, curved = {tr("credible"): run.result.summary}, Sheet()
    if has_peak(run.model) and not run.model.simulator:
        table = curvature_intervals(run)
        table = table.assign(
            estimate=table["mode"], lower=table["curvature_lower"], upper=table["curvature_upper"]
        )
        sources[tr("curvature")] = table
        curved = sheet_of(
            table, {"name": tr("Name"), "estimate": tr("Mode"), "curvature_sd": tr("SD"), **ends}
        )
    chart = forest_chart(tr("95% intervals"), run.model, [run.model.names[index] for index in shown], sources)
    return (
        chart,
        sheet_of(narrowed, {"name": tr("Name"), **ends, "percent": tr("Width, % of prior’s")}),
        curved,
    )
