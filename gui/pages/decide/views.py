"""The decision's tables and plots. Each tab is worked out when it is shown, in a worker."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QComboBox, QTabWidget, QWidget

from engine.analysis.decision.appraisal import Appraisal
from engine.analysis.decision.projection import project, quantities
from gui.charts import decision as charts
from gui.charts.decision_tables import outcomes_sheet, sensitivity_sheet, strategies_sheet
from gui.charts.research import groups_sheet, studies_chart, studies_sheet
from gui.forms.run_offer import RunOffer
from gui.pages.results.tab import put_into
from gui.plots.chart import Chart
from gui.plots.plot import Plot
from gui.text import tr
from gui.threads import Background
from gui.widgets.basic import Part, column, frame, label, labelled
from gui.widgets.notice import Notice
from gui.widgets.table import Sheet, SheetView

Maker = Callable[[Appraisal], Chart | Sheet]


@dataclass(frozen=True)
class _View:
    page: QWidget
    parts: dict[Plot | SheetView, Maker]
    needs_draws: bool


class Views(QTabWidget):
    def __init__(self) -> None:
        super().__init__()
        self.appraisal: Appraisal | None = None
        self.plots: dict[str, Plot] = {}
        self.strategies, self.differences = (
            SheetView(tr("Costs and effects"), 6),
            SheetView(tr("Against the comparator")),
        )
        self.quantity = QComboBox(editable=True, insertPolicy=QComboBox.InsertPolicy.InsertAtBottom)
        self.quantity.activated.connect(lambda _: self._refresh())
        self.notice = Notice()
        self._asked = ""
        self._views: list[_View] = []
        self._worker = Background(self)
        self._worker.failed.connect(self.notice.show_error)
        self.failed = self._worker.failed
        self.offer = RunOffer(self._worker)
        self._add_tabs()
        self.currentChanged.connect(lambda _: self._refresh())

    def show_appraisal(self, appraisal: Appraisal | None) -> None:
        """Shows an appraisal. None empties every view, so that no figure outlives its entries."""
        self.appraisal = appraisal
        self._worker.cancel()
        for view in self._views:
            put_into(
                list(view.parts), [Chart("") if isinstance(part, Plot) else Sheet() for part in view.parts]
            )
        if appraisal:
            self._show_tabs(appraisal)
            chosen, offered = self.quantity.currentText(), [*quantities(appraisal), *appraisal.model.states]
            self.quantity.clear()
            self.quantity.addItems(list(dict.fromkeys(offered)))
            self.quantity.setCurrentIndex(max(self.quantity.findText(chosen), 0))
        self._refresh()

    def _show_tabs(self, appraisal: Appraisal) -> None:
        """Shows the tabs that apply. Scenarios open on their projections, and a decision on its ICERs."""
        is_economic, was_economic = appraisal.decision.is_economic, self.isTabVisible(0)
        without_economics = {"outcomes": True, "projections": bool(appraisal.decision.times.size)}
        for place, view in enumerate(self._views):
            with_economics = is_economic and (appraisal.is_probabilistic or not view.needs_draws)
            self.setTabVisible(place, without_economics.get(view.page.objectName(), with_economics))
        if is_economic != was_economic:
            first = (
                "icers" if is_economic else "projections" if without_economics["projections"] else "outcomes"
            )
            self.setCurrentIndex([view.page.objectName() for view in self._views].index(first))

    def _add_tabs(self) -> None:
        amounts, swings = SheetView(tr("Each strategy")), SheetView(tr("Sensitivity"), 5)
        self._add(
            "icers", tr("ICERs"), charts.plane_chart, {self.strategies: strategies_sheet}, needs_draws=False
        )
        outcomes: dict[Plot | SheetView, Maker] = {
            self.differences: lambda appraisal: outcomes_sheet(appraisal, differences=True),
            amounts: lambda appraisal: outcomes_sheet(appraisal, differences=False),
        }
        titled = [part for table in outcomes for part in (label(table.accessibleName(), "strong"), table)]
        self._register("outcomes", tr("Outcomes"), outcomes, [*titled, None], needs_draws=False)
        plot = self.plots["projections"] = Plot()
        asking = labelled(
            tr("Quantity"), self.quantity, tr("Choose one, or type any expression and press Enter.")
        )
        asking.setStretch(1, 1)
        self._register(
            "projections", tr("Projections"), {plot: self._projection}, [asking, plot], needs_draws=False
        )
        self._add("acceptability", tr("Acceptability"), charts.acceptability_chart, {})
        self._add("benefit", tr("Net benefit"), charts.benefit_chart, {})
        self._add("information", tr("EVPI"), charts.information_chart, {})
        research: dict[Plot | SheetView, Maker] = {SheetView(tr("Groups of parameters"), 5): groups_sheet}
        research |= {SheetView(tr("Studies"), 4): partial(studies_sheet, brief=True)}
        self._add("research", tr("Value of research"), studies_chart, research)
        self._add("tornado", tr("Tornado"), charts.tornado_chart, {swings: sensitivity_sheet})

    def _projection(self, appraisal: Appraisal) -> Chart:
        return charts.projection_chart(appraisal, project(appraisal, self._asked))

    def _add(
        self,
        name: str,
        title: str,
        chart: Maker,
        tables: dict[Plot | SheetView, Maker],
        needs_draws: bool = True,
    ) -> None:
        plot = self.plots[name] = Plot()
        self._register(name, title, {**tables, plot: chart}, [*tables, plot], needs_draws)

    def _register(
        self,
        name: str,
        title: str,
        parts: dict[Plot | SheetView, Maker],
        shown: Sequence[Part],
        needs_draws: bool,
    ) -> None:
        layout = column(*shown, spacing=6)
        layout.setContentsMargins(0, 6, 0, 0)
        layout.setStretch(len(shown) - 1, 1)
        self._views.append(_View(page := frame(layout), parts, needs_draws))
        page.setObjectName(name)
        self.addTab(page, title)

    def _refresh(self) -> None:
        self.notice.hide()
        if appraisal := self.appraisal:
            parts, self._asked = self._views[self.currentIndex()].parts, self.quantity.currentText().strip()
            self._worker.start(
                lambda: [make(appraisal) for make in parts.values()], lambda made: put_into(list(parts), made)
            )
