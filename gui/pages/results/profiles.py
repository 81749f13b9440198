"""Profile likelihoods and their intervals."""

from collections.abc import Sequence

from engine.analysis.outcomes import Optimum
from engine.analysis.sets import best_set
from engine.methods.optimise.profile import profiling
from engine.runs.run import Run
from gui.charts.intervals import profile_chart
from gui.pages.results.tab import Tab, has_estimate, parameter_picker, titled
from gui.plots.chart import Chart
from gui.plots.plot import Plot
from gui.state.session import WindowSession
from gui.text import tr
from gui.threads import Control
from gui.widgets.basic import row, splitter
from gui.widgets.table import Sheet, SheetView


class ProfilesTab(Tab):
    def __init__(self, session: WindowSession) -> None:
        super().__init__(session)
        self.plot, self.table, self.picker = (
            Plot(),
            SheetView(tr("Profile intervals")),
            parameter_picker(self, most=6),
        )
        remark = tr(
            "Each curve is the best fit with that parameter held fixed. These intervals assume no symmetry."
        )
        intervals = titled(tr("Profile intervals"), self.table, remark)
        self.lay_out(row(self.picker, None), splitter("profiles", {self.plot: 770, intervals: 390}))

    @staticmethod
    def suits(run: Run) -> bool:
        frees_knots = bool(run.model.knot_names) and not isinstance(run.outcome, Optimum)
        return has_estimate(run) and run.model.has_likelihood and not frees_knots and bool(run.model.targets)

    def take_run(self) -> None:
        self.picker.offer(self.run.model.names, first=self.named_in_verdict)

    def refresh(self) -> None:
        run, shown, control = self.run, self.picker.chosen, Control()
        self.fill([self.plot, self.table], lambda: _profiles(run, shown, control), control)


def _profiles(run: Run, shown: Sequence[int], control: Control) -> tuple[Chart, Sheet]:
    posterior = isinstance(run.outcome, Optimum) and run.outcome.with_prior
    theta = best_set(run.model, run.result, with_prior=posterior)
    profiles = [
        found for index in shown if (found := control.finish(profiling(run.model, theta, index, posterior)))
    ]
    rows = [(each.name, each.estimate, each.lower, each.upper) for each in profiles]
    return profile_chart(run.model, profiles), Sheet(
        [tr("Name"), tr("Estimate"), "2.5%", "97.5%"], rows, digits=5
    )
