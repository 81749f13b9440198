"""The model as fitted or at its starting values, drawn afresh after every edit and every move of a slider."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from engine.analysis.decision.sources import carried
from engine.analysis.predictive.checks import prior_predictive
from engine.arrays import Floats
from engine.editing.builders.draft import positive_number
from engine.editing.messages import Building
from engine.editing.preview import course_times, moved_to
from engine.messages import InputError
from engine.model.model import Model
from gui.charts.common import time_axis
from gui.charts.predictive import predictive_chart
from gui.charts.targets import fit_chart, plottable
from gui.forms.controls import Choice, Words, fitted, sized
from gui.forms.mistake import words_for
from gui.forms.run_offer import RunOffer
from gui.overrides import qt_override
from gui.plots.chart import Axis, Chart, Panel
from gui.plots.marks import Line
from gui.plots.plot import Plot
from gui.state.kept_runs import KeptRun
from gui.state.recording import run_sets
from gui.state.session import WindowSession
from gui.text import tr
from gui.theme import Ink
from gui.threads import Background
from gui.widgets.basic import column, frame, label, row
from gui.widgets.numbers import typed
from gui.widgets.room import Roomy, WrappingRow

MOST_STATES = 16
BAND_SETS = 100
PRIOR_DRAWS = 400
"""More would give a steadier band, and a longer wait after each edit."""


def chart_at(model: Model, theta: Floats, view: str = "data", length: float | None = None) -> Chart:
    return _chart(model, theta, theta[None], tr("Before fitting"), view, length)


def fitted_chart(model: Model, kept: KeptRun, view: str, length: float | None) -> Chart:
    """The model at a run's estimates. Any parameter that a decision has added since is at its start."""
    run = kept.run
    sets = np.vstack([run.result.estimate, run_sets(run, BAND_SETS)])
    sets = carried(run.model.names, model, sets, run.model.names)
    sets = np.where(np.isnan(sets), model.start(), sets)
    return _chart(model, sets[0], sets[1:], tr("As fitted by {run}").format(run=kept.name), view, length)


def _chart(model: Model, theta: Floats, sets: Floats, title: str, view: str, length: float | None) -> Chart:
    if view == "prior":
        title = tr("Data that the priors expect")
        return predictive_chart(title, model, prior_predictive(model, replicates=PRIOR_DRAWS))
    if model.states and (view == "states" or not plottable(model)):
        return _course_chart(model, theta, title, length)
    if not model.targets:
        return Chart("", note=tr("Add a target, and the model is drawn here over its data."))
    return fit_chart(model, sets, title)


def _course_chart(model: Model, theta: Floats, title: str, length: float | None) -> Chart:
    times = course_times(model, length)
    lines = [
        Line(times, model.trajectory(f"`{state}`", times, theta[None])[0], ink=Ink.series(place), label=state)
        for place, state in enumerate(model.states[:MOST_STATES])
    ]
    lines = [replace(line, dashed=place >= Ink.MUTED) for place, line in enumerate(lines)]
    if all(np.isnan(line.y).all() for line in lines):
        return Chart("", note=tr("The model cannot be run from these values."))
    across = time_axis(model)
    return Chart(title, [Panel(across, Axis(tr("amount in each state")), lines)])


class SquatPlot(Plot):
    """A plot in which no panel is taller than it is wide."""

    def show_chart(self, chart: Chart) -> None:
        super().show_chart(chart)
        self._limit_height()

    @qt_override
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        QTimer.singleShot(0, self, self._limit_height)  # At once, it would leave the canvas at its old size.

    def _limit_height(self) -> None:
        most = round(0.85 * self.width()) * max(len(self.chart.panels), 1)
        self.setMaximumHeight(max(most, self.minimumSizeHint().height()))


class Preview(QWidget):
    drawn = Signal()

    def __init__(self, session: WindowSession, with_priors: bool = False) -> None:
        super().__init__()
        self._session, self._document, self._with_priors = session, session.document, with_priors
        self.plot = SquatPlot()
        self.view = Choice(tr("Show"), help=tr("What the plot shows.")).on_choice(self.redraw)
        self.length = Words(tr("Length of time"), hint=tr("automatic"))
        self.length.setToolTip(tr("How long to run the model for, in this plot."))
        self.length.textEdited.connect(lambda _: self.redraw())
        values = {"fit": tr("as fitted"), "start": tr("at the starting values")}
        self.values = Choice(tr("Values of the parameters"), values).on_choice(self.redraw)
        self._shown_part = frame(row(label(tr("Show")), fitted(self.view), spacing=6))
        self._length_part = frame(row(label(tr("Length of time")), sized(self.length, 13), spacing=6))
        self._background = Background(self)
        offer = RunOffer(self._background)
        controls = WrappingRow(self._shown_part, fitted(self.values), self._length_part, offer, spacing=6)
        layout = column(controls, self.plot, None, spacing=6)
        layout.setStretch(1, 1000)
        self.setLayout(column(Roomy(layout)))
        self._background.failed.connect(lambda error: self._show(Chart("", note=words_for(error))))
        self._document.model_changed.connect(self.redraw)
        self._document.runs.selected.connect(self._show_run)

    @qt_override
    def showEvent(self, event: QShowEvent) -> None:
        self.redraw()

    def redraw(self) -> None:
        if not self.isVisible():
            return
        model, kept = self._document.model, self._fit()
        if model:
            self._offer_views(model)
            view, length = self.view.value, self._length()
            if kept and self.values.value == "fit":
                self._background.start(lambda: fitted_chart(model, kept, view, length), self._show)
            else:
                self._background.start(lambda: chart_at(model, model.start(), view, length), self._show)
        else:
            self._background.cancel()
            waiting = tr("The model is drawn here as soon as it is complete.") if self._document.error else ""
            self._show(Chart("", note=waiting))
        self._shown_part.setVisible(self.view.count() > 1)
        self.values.setVisible(kept is not None and self.view.value != "prior")
        self._length_part.setVisible(self.view.value == "states")

    def try_value(self, name: str, value: float) -> None:
        """Draws the model at this value of one name, while a slider moves. The project is not changed."""
        if model := self._document.model:
            if self.view.value == "prior":
                self.view.setCurrentIndex(0)
            self.values.select("start")
            view, length = self.view.value, self._length()
            self._background.follow(lambda: chart_at(*moved_to(model, name, value), view, length), self._show)

    def _fit(self) -> KeptRun | None:
        kept, model = self._session.current_fit(), self._document.model
        return kept if kept and model and {*kept.run.model.names} <= {*model.names} else None

    def _show_run(self) -> None:
        self.values.select("fit")
        self.redraw()

    def _offer_views(self, model: Model) -> None:
        has_data = any(entry.use != "off" for entry in model.project.spec.targets)
        views = {
            "data": (tr("the model over the data"), has_data or not model.states),
            "states": (tr("the states in time"), bool(model.states)),
            "prior": (tr("the prior predictive band"), self._with_priors and has_data),
        }
        self.view.offer({view: words for view, (words, applies) in views.items() if applies})

    def _length(self) -> float | None:
        try:
            return positive_number(typed(self.length.text()), Building.LENGTH())
        except InputError:
            return None

    def _show(self, chart: Chart) -> None:
        self.plot.show_chart(chart)
        self.drawn.emit()
