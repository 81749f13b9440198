"""The tables and plots of the analyses that rest on the base case."""

from PySide6.QtWidgets import QLabel, QSpinBox

from engine.analysis.decision.appraisal import Appraisal
from engine.analysis.decision.deterministic.base_case import BaseCase
from engine.analysis.decision.deterministic.budget import budget
from engine.analysis.decision.deterministic.cohort import cycles, followed, has_clocks, trace, transitions
from engine.analysis.decision.deterministic.scenarios import scenarios
from engine.analysis.decision.deterministic.sensitivity import thresholds, two_way
from engine.analysis.decision.messages import Deciding
from gui.charts import base_case as tables
from gui.charts import sensitivity as charts
from gui.charts.research import groups_sheet, studies_chart, studies_sheet
from gui.forms.controls import Choice
from gui.pages.decide.view_tabs import Content, ViewTabs
from gui.plots.chart import Chart
from gui.plots.plot import Plot
from gui.text import say, tr
from gui.widgets.basic import frame, label, labelled, row
from gui.widgets.numbers import NumberBox
from gui.widgets.table import Sheet, SheetView


def _note() -> QLabel:
    return label(role="muted", wrap=True)


class InputViews(ViewTabs):
    def __init__(self) -> None:
        super().__init__()
        self.setTabBarAutoHide(True)
        self._table = SheetView(tr("Base case"), 4)
        shown = [label(tr("Base case"), "strong"), self._table]
        self.add_view("at-inputs", tr("Base case"), shown, lambda at: [tables.base_case_sheet(at.base_case)])

    def show_base_case(self, base: BaseCase) -> None:
        self.working.hide()
        self._table.show_sheet(tables.base_case_sheet(base))


class BaseCaseViews(ViewTabs):
    def __init__(self) -> None:
        super().__init__()
        self._asked = True, 1, 0.0
        self._discounting = Choice(tr("Amounts"), {True: tr("discounted"), False: tr("not discounted")})
        self._discounting.on_choice(self.refresh)
        self._cycle, self._stay = QSpinBox(), NumberBox()
        self._stay.setMaximum(1e6)
        for box in (self._cycle, self._stay):
            box.setKeyboardTracking(False)
            box.valueChanged.connect(lambda _: self.refresh())
        self._staying = frame(labelled(tr("Time in the state"), self._stay, tr("The value of time_in.")))
        icers, totals, note = SheetView(tr("Base case")), SheetView(tr("Totals")), _note()
        self.add_view(
            "totals", tr("Totals"), [icers, totals, note, None], _totals, holders=[icers, totals, note]
        )
        self._states, categories = SheetView(tr("By state")), SheetView(tr("By category"), 8)
        asking = row(labelled(tr("Amounts"), self._discounting, ""), None)
        asking.setStretch(0, 1)
        asking.setStretch(1, 2)
        self.add_view(
            "parts", tr("By state and category"), [asking, self._states, categories, None], self._parts
        )
        shown = [SheetView(tr("Cohort trace"), 7), Plot()]
        self.add_view("trace", tr("Cohort trace"), shown, _trace, lambda at: bool(followed(at.base_case)))
        asking = row(labelled(tr("Cycle"), self._cycle, tr("The first is cycle 1.")), self._staying, None)
        self.add_view(
            "transitions",
            tr("Transition matrix"),
            [asking, SheetView(tr("Transition matrix")), None],
            lambda at: [tables.transitions_sheet(transitions(at.base_case, *self._asked[1:]))],
            lambda at: bool(cycles(at.base_case)),
        )

    def prepare(self, appraisal: Appraisal) -> None:
        self._cycle.setRange(1, max(cycles(appraisal.base_case).stop - 1, 1))
        entry = appraisal.decision.entry
        self._states.setVisible(bool(entry.costs or entry.utilities or entry.alive or not entry.tree))
        self._staying.setVisible(has_clocks(appraisal.base_case))

    def read_controls(self) -> None:
        self._asked = self._discounting.value, self._cycle.value(), self._stay.value()

    def _parts(self, appraisal: Appraisal) -> list[Content]:
        base, table = appraisal.base_case, appraisal.breakdown
        return [tables.parts_sheet(base, table, by, self._asked[0]) for by in ("state", "category")]


def _totals(appraisal: Appraisal) -> list[Content]:
    base = appraisal.base_case
    notes = " ".join(map(say, base.notes))
    return [tables.base_case_sheet(base), tables.totals_sheet(base, appraisal.breakdown), notes]


def _trace(appraisal: Appraisal) -> list[Content]:
    table = trace(base := appraisal.base_case)
    return [tables.trace_sheet(base, table), tables.trace_chart(base, table)]


class SensitivityViews(ViewTabs):
    def __init__(self) -> None:
        super().__init__()
        self.add_view(
            "tornado",
            tr("Tornado"),
            [SheetView(tr("Sensitivity"), 5), Plot()],
            lambda at: [charts.tornado_sheet(at), charts.tornado_chart(at)],
        )
        self.add_view(
            "two-way",
            tr("Two-way map"),
            [Plot()],
            lambda at: [charts.two_way_chart(at.base_case, two_way(at.base_case, at.ranges))],
        )
        values, note = SheetView(tr("Threshold values")), _note()
        self.add_view(
            "thresholds", tr("Threshold values"), [note, values, None], _thresholds, holders=[note, values]
        )


def _thresholds(appraisal: Appraisal) -> list[Content]:
    table = thresholds(base := appraisal.base_case)
    return [charts.pair_title(base) if len(table) else tr("Choose an input."), charts.thresholds_sheet(table)]


class ScenarioViews(ViewTabs):
    def __init__(self) -> None:
        super().__init__()
        self.setTabBarAutoHide(True)
        cases, note = SheetView(tr("Scenarios and subgroups")), _note()
        self.add_view(
            "cases", tr("Scenarios and subgroups"), [cases, note, None], _cases, holders=[cases, note]
        )


def _cases(appraisal: Appraisal) -> list[Content]:
    table = scenarios(base := appraisal.base_case)
    return [charts.scenarios_sheet(base, table), charts.scenarios_note(base, table)]


class ResearchViews(ViewTabs):
    def __init__(self) -> None:
        super().__init__()
        self.setTabBarAutoHide(True)
        shown = [SheetView(tr("Groups of parameters"), 5), SheetView(tr("Studies"), 4), Plot()]
        self.add_view("value-of-research", tr("Value of research"), shown, _research)


def _research(appraisal: Appraisal) -> list[Content]:
    if not appraisal.is_probabilistic:
        return [Sheet(), Sheet(), Chart("", note=say(Deciding.ALL_CONSTANT()))]
    return [groups_sheet(appraisal), studies_sheet(appraisal, brief=True), studies_chart(appraisal)]


class BudgetViews(ViewTabs):
    def __init__(self) -> None:
        super().__init__()
        self.setTabBarAutoHide(True)
        shown = [SheetView(tr("Budget impact"), 10), label(charts.budget_note(), "muted", wrap=True), Plot()]
        self.add_view("budget", tr("Budget impact"), shown, _budget)


def _budget(appraisal: Appraisal) -> list[Content]:
    table = budget(appraisal.base_case)
    return [charts.budget_sheet(appraisal.base_case, table), charts.budget_chart(appraisal, table)]
