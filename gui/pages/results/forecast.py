"""The forecast, and its back-test."""

from functools import partial

import pandas as pd
from PySide6.QtWidgets import QMenu, QPushButton, QRadioButton

from engine.analysis.over_time.fit_draws import FitDraws
from engine.analysis.over_time.forecast import Forecast, forecast, with_usual_horizon
from engine.editing import views
from engine.editing.entries import put, revised
from engine.messages import Message
from engine.methods.pausing import run_to_end
from engine.model.time_units import unit_words
from engine.project.project import Project
from engine.project.schema import ProjectFile
from engine.runs.followups.backtest import Backtest, backtesting
from engine.runs.run import Run
from gui.charts.over_time import backtest_chart, backtest_sheet, forecast_chart, forecast_sheet
from gui.forms.controls import ask, questions, remover, section, tick_box
from gui.pages.results.over_time import OverTimeTab, ViewForm
from gui.pages.results.tab import has_estimate
from gui.plots.chart import Chart
from gui.plots.plot import Plot
from gui.state.session import WindowSession
from gui.text import say, tr
from gui.threads import Control
from gui.widgets.basic import label, row, splitter
from gui.widgets.numbers import typed
from gui.widgets.table import Sheet, SheetView

AHEAD, CUTOFFS = ("forecast", "ahead"), ("forecast", "cutoffs")
MOST_LEVELS = 12
Made = tuple[Forecast | Backtest, str, Chart, Sheet]
"""With the horizon that was used."""


class ForecastForm(ViewForm):
    def __init__(self, session: WindowSession) -> None:
        super().__init__(session)
        self.targets: list[str] = []
        self.unit = self.usual_horizon = ""
        self.is_backtest = False

    @property
    def _with_levels(self) -> list[str]:
        """The targets, and any that has gone and left its level behind."""
        return list(dict.fromkeys([*self.targets[:MOST_LEVELS], *self.spec.forecast.levels]))

    def shape(self) -> object:
        entry = self.spec.forecast
        asked = list(entry.given), bool(entry.along), self._with_levels
        return self.unit, self.is_backtest, asked

    def fill(self) -> None:
        layout = questions()
        self.add(layout)
        blame = self.mistake(*AHEAD)
        ahead = self.formula(tr("Ahead"), AHEAD, declares=False)
        self.keep(lambda: ahead.setPlaceholderText(self.usual_horizon))
        layout.addRow(label(ahead.accessibleName()), row(ahead, label(self.unit, "muted")))
        layout.addRow(blame)
        if self.spec.forecast.along:
            blame = self.mistake("forecast", "along")
            ask(layout, self.text(tr("Column of times"), blame.key), "", blame)
        self._fill_backtest() if self.is_backtest else self._fill_forecast()

    def _fill_forecast(self) -> None:
        box = tick_box(tr("Put it in the report"))
        box.clicked.connect(
            lambda on: self.change(
                box.text(), lambda: put(self.spec, AHEAD, self.usual_horizon if on else None)
            )
        )
        self.keep(lambda: box.setChecked(bool(self.spec.forecast.ahead)))
        self.add(box, section(tr("The chance of passing a level")), layout := questions())
        for name in self._with_levels:
            blame = self.mistake("forecast", "levels", name)
            title = tr("Level of {name}").format(name=name)
            field = self.formula(
                title, blame.key, write=partial(self._with_level, name), hint=tr("none"), declares=False
            )
            layout.addRow(label(name, wrap=True), field)
            layout.addRow(blame)
        if self.spec.forecast.given:
            self.add(section(tr("Future values of columns")), layout := questions())
        for column in self.spec.forecast.given:
            blame = self.mistake("forecast", "given", column)
            value = self.words(
                column, blame.key, partial(self._given, column), partial(self._with_given, column)
            )
            layout.addRow(
                label(column, wrap=True),
                row(value, remover(column, partial(self.remove, column, *blame.key))),
            )
            layout.addRow(blame)
        self.add(section(tr("For a forecasting hub")), layout := questions())
        blame = self.mistake("forecast", "location")
        ask(layout, self.text(tr("Location"), blame.key), tr("The hub’s own code for the place."), blame)

    def _fill_backtest(self) -> None:
        self.add(self.tick(tr("Put it in the report"), ("forecast", "backtest")))
        about = tr(
            "The model is fitted again to the data up to each of these times. Part them with semicolons."
        )
        blame = self.mistake(*CUTOFFS)
        field = self.words(
            tr("Cut the data at"), CUTOFFS, lambda: "; ".join(self.spec.forecast.cutoffs), self._with_cutoffs
        )
        field.setPlaceholderText(tr("automatic"))
        remark = tr(
            "The score is the weighted interval score, in the units of the data: less is better. The naive "
            "forecast expects no change from the last observation."
        )
        self.add(section(field.accessibleName(), about), field, blame, label(remark, "muted", wrap=True))

    def _given(self, column: str) -> str:
        return self.spec.forecast.given.get(column, "")

    def _with_given(self, column: str, text: str) -> Project:
        return revised(self.project, put(self.spec, ("forecast", "given", column), typed(text) or None))

    def _with_level(self, name: str, text: str) -> ProjectFile:
        spec = put(self.spec, AHEAD, self.spec.forecast.ahead or self.usual_horizon or None)
        return put(spec, ("forecast", "levels", name), text or None)

    def _with_cutoffs(self, text: str) -> Project:
        parts = [typed(part.strip()) for part in text.split(";") if part.strip()]
        return revised(self.project, put(self.spec, CUTOFFS, parts))


class ForecastTab(OverTimeTab):
    form: ForecastForm

    def __init__(self, session: WindowSession) -> None:
        super().__init__(session, ForecastForm(session))
        self.plot, self.table = Plot(), SheetView(tr("Forecast"))
        self.found: Forecast | Backtest | None = None
        self.future, self.past = QRadioButton(tr("From the end of the data")), QRadioButton(tr("Back-test"))
        self.future.setChecked(True)
        self.future.clicked.connect(self.refresh)
        self.past.clicked.connect(self._begin_backtest)
        self._export, self._menu = QPushButton(tr("Export")), QMenu(self)
        self._export.setMenu(self._menu)
        self._background.reported.connect(self._show_stage)
        heading = row(self.future, self.past, self.answer, self._export, spacing=14)
        heading.setStretch(2, 1)
        self.lay_beside_form(
            "forecast", heading, splitter("forecast-views", {self.plot: 300, self.table: 170}, True)
        )

    @staticmethod
    def suits(run: Run) -> bool:
        return has_estimate(run) and views.may_be_forecast(run.model)

    def take_run(self) -> None:
        # A back-test takes several fits, so it waits to be asked for again.
        self.future.setChecked(True)
        unit, self.form.targets, self.form.usual_horizon = self.run.model.time_unit, [], ""
        self.form.unit = say(unit_words(unit)) if unit else ""

    def refresh(self) -> None:
        self._export.setEnabled(False)
        self.form.is_backtest, control = self.past.isChecked(), Control()
        self.form.update_soon()
        job = partial(_backtest, self.run, control) if self.form.is_backtest else _forecast
        self.work_out(job, self._show, control)

    def _begin_backtest(self) -> None:
        self.form.change(self.past.text(), lambda: put(self.form.spec, ("forecast", "backtest"), True))
        self._blank("")
        self.refresh()

    def _show_stage(self, stage: object) -> None:
        if isinstance(stage, Message):
            self.answer.setText(say(stage))

    def _show(self, made: Made) -> None:
        found, self.form.usual_horizon, chart, sheet = made
        self.found = found
        if isinstance(found, Forecast):
            self.form.targets = list(dict.fromkeys(each.target.name for each in found.series))
        self.form.update_soon()
        self.plot.show_chart(chart)
        self.table.show_sheet(sheet)
        self.say_about("", found.verdict)
        titles = {
            "forecast": tr("Bands…"),
            "forecast-summary": tr("Totals and peaks…"),
            "hub-quantiles": tr("Quantiles for a forecasting hub…"),
            "forecast-draws": tr("Draws…"),
        }
        if isinstance(found, Backtest):
            titles = {"backtest": tr("Scores…"), "backtest-rows": tr("Each row…")}
        self._menu.clear()
        for name, title in titles.items():
            self._menu.addAction(title, partial(self.export, name, partial(_table, found, name)))
        self._export.setEnabled(True)


def _table(found: Forecast | Backtest, name: str) -> pd.DataFrame:
    return found.tables()[name]


def _forecast(draws: FitDraws, spec: ProjectFile) -> Made:
    entry = with_usual_horizon(draws.model, spec.forecast)
    found = forecast(draws, entry)
    return found, entry.ahead or "", forecast_chart(found), forecast_sheet(found)


def _backtest(run: Run, control: Control, draws: FitDraws, spec: ProjectFile) -> Made:
    entry = with_usual_horizon(draws.model, spec.forecast)
    found = run_to_end(backtesting(run, draws.model, entry, control.report))
    return found, entry.ahead or "", backtest_chart(found), backtest_sheet(found)
