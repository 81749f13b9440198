"""The estimates and the fit, and any expression of the parameters."""

from gui.charts.estimates import summary_sheet
from gui.pages.results.tab import Tab
from gui.session import Session
from gui.text import tr
from gui.widgets.table import Table


class SummaryTab(Tab):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.table = Table(tr("Estimates"))
        self.lay_out(self.table)

    def refresh(self) -> None:
        run = self.run
        self.fill([self.table], lambda: [summary_sheet(run)])
