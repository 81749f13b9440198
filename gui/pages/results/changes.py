"""What changed since the run that this one updates."""

from engine.runs.run import Run
from engine.runs.updates import what_changed
from gui.charts.update import estimates_sheet, new_rows_chart, rows_sheet
from gui.pages.results.tab import Tab, titled
from gui.plots.plot import Plot
from gui.state.session import WindowSession
from gui.text import say, tr
from gui.widgets.basic import column, frame, label, splitter
from gui.widgets.table import SheetView

MOST_ROWS = 10_000
"""More than anyone scrolls through. The run's folder has them all."""


class ChangesTab(Tab):
    def __init__(self, session: WindowSession) -> None:
        super().__init__(session)
        self.words, self.new_rows = label(role="strong", wrap=True), Plot()
        self.estimates, self.rows = (
            SheetView(tr("Estimates before and now")),
            SheetView(tr("Rows that differ"), 5),
        )
        rows = column(self.new_rows, titled(self.rows.accessibleName(), self.rows))
        rows.setStretch(0, 1)
        parts = {titled(self.estimates.accessibleName(), self.estimates): 560, frame(rows): 600}
        self.lay_out(self.words, splitter("changes", parts))

    @staticmethod
    def suits(run: Run) -> bool:
        return run.request.earlier is not None

    def refresh(self) -> None:
        run = self.run
        self.words.setText(" ".join(map(say, what_changed(run))))
        self.fill(
            [self.estimates, self.rows, self.new_rows],
            lambda: (
                estimates_sheet(run),
                rows_sheet(run, MOST_ROWS),
                new_rows_chart(run),
            ),
        )
