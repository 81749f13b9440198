"""The tables and plots of a decision's draws."""

from collections.abc import Callable, Mapping

from PySide6.QtWidgets import QComboBox

from engine.analysis.decision.appraisal import Appraisal
from engine.analysis.decision.projection import project, quantities
from gui.charts import decision as charts
from gui.charts.decision_tables import outcomes_sheet, strategies_sheet
from gui.pages.decide.view_tabs import Content, ViewTabs
from gui.plots.plot import Plot
from gui.text import tr
from gui.widgets.basic import label, labelled
from gui.widgets.table import SheetView

Maker = Callable[[Appraisal], Content]


class Views(ViewTabs):
    def __init__(self) -> None:
        super().__init__()
        self.quantity = QComboBox(editable=True, insertPolicy=QComboBox.InsertPolicy.InsertAtBottom)
        self.quantity.activated.connect(lambda _: self.refresh())
        self._asked, self._was_economic = "", True
        icers = {SheetView(tr("Costs and effects"), 6): strategies_sheet}
        self._add("icers", tr("ICERs"), charts.plane_chart, icers, lambda at: at.decision.is_economic)
        tables = SheetView(tr("Against the comparator")), SheetView(tr("Each strategy"))
        self.add_view(
            "outcomes",
            tr("Outcomes"),
            [*(part for table in tables for part in (label(table.accessibleName(), "strong"), table)), None],
            lambda at: [outcomes_sheet(at, differences) for differences in (True, False)],
        )
        asking = labelled(
            tr("Quantity"), self.quantity, tr("Choose one, or type any expression and press Enter.")
        )
        asking.setStretch(1, 1)
        self.add_view(
            "projections",
            tr("Projections"),
            [asking, Plot()],
            lambda at: [charts.projection_chart(at, project(at, self._asked))],
            lambda at: bool(at.decision.times.size),
        )
        self._add("acceptability", tr("Acceptability"), charts.acceptability_chart, {})
        self._add("benefit", tr("Net benefit"), charts.benefit_chart, {})
        self._add("information", tr("EVPI"), charts.information_chart, {})

    def prepare(self, appraisal: Appraisal) -> None:
        """Scenarios open on their projections, and a decision on its ICERs."""
        if (is_economic := appraisal.decision.is_economic) != self._was_economic:
            first = "icers" if is_economic else "projections" if appraisal.decision.times.size else "outcomes"
            self.setCurrentIndex([view.page.objectName() for view in self.views].index(first))
        self._was_economic = is_economic
        chosen, offered = self.quantity.currentText(), [*quantities(appraisal), *appraisal.model.states]
        self.quantity.clear()
        self.quantity.addItems(list(dict.fromkeys(offered)))
        self.quantity.setCurrentIndex(max(self.quantity.findText(chosen), 0))

    def read_controls(self) -> None:
        self._asked = self.quantity.currentText().strip()

    def _add(
        self,
        name: str,
        title: str,
        chart: Maker,
        tables: Mapping[SheetView, Maker],
        applies: Callable[[Appraisal], bool] = lambda at: at.decision.is_economic and at.is_probabilistic,
    ) -> None:
        makers = [*tables.values(), chart]
        self.add_view(name, title, [*tables, Plot()], lambda at: [make(at) for make in makers], applies)
