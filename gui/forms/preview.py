"""The model at its starting values, drawn afresh after every edit and every move of a slider."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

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
from gui.forms.controls import Choice, Words, sized
from gui.forms.mistake import words_for
from gui.forms.run_offer import RunOffer
from gui.overrides import qt_override
from gui.plots.chart import Axis, Chart, Panel
from gui.plots.marks import Line
from gui.plots.plot import Plot
from gui.state.document import Document
from gui.text import tr
from gui.theme import Ink
from gui.threads import Background
from gui.widgets.basic import column, label, row
from gui.widgets.numbers import typed

MOST_STATES = 16
PRIOR_DRAWS = 400
"""More would give a steadier band, and a longer wait after each edit."""


def chart_at(model: Model, theta: Floats, view: str = "data", length: float | None = None) -> Chart:
    if view == "prior":
        title = tr("Data that the priors expect")
        return predictive_chart(title, model, prior_predictive(model, replicates=PRIOR_DRAWS))
    if model.states and (view == "states" or not plottable(model)):
        return _course_chart(model, theta, length)
    if not model.targets:
        return Chart("", note=tr("Add a target, and the model is drawn here over its data."))
    return fit_chart(model, theta[None], tr("Before fitting"))


def _course_chart(model: Model, theta: Floats, length: float | None) -> Chart:
    times = course_times(model, length)
    lines = [
        Line(times, model.trajectory(f"`{state}`", times, theta[None])[0], ink=Ink.series(place), label=state)
        for place, state in enumerate(model.states[:MOST_STATES])
    ]
    lines = [replace(line, dashed=place >= Ink.MUTED) for place, line in enumerate(lines)]
    if all(np.isnan(line.y).all() for line in lines):
        return Chart("", note=tr("The model cannot be run from these values."))
    across = time_axis(model)
    return Chart(tr("Before fitting"), [Panel(across, Axis(tr("amount in each state")), lines)])


class SquatPlot(Plot):
    """A plot in which no panel is taller than it is wide."""

    def show_chart(self, chart: Chart) -> None:
        super().show_chart(chart)
        self._limit_height()

    @qt_override
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._limit_height()

    def _limit_height(self) -> None:
        self.setMaximumHeight(round(0.85 * self.width()) * max(len(self.chart.panels), 1))


class Preview(QWidget):
    drawn = Signal()

    def __init__(self, document: Document, with_priors: bool = False) -> None:
        super().__init__()
        self._document, self._with_priors = document, with_priors
        self.plot = SquatPlot()
        self.view = Choice(tr("Show"), help=tr("What the plot shows.")).on_choice(self.redraw)
        self.length = Words(tr("Length of time"), hint=tr("automatic"))
        self.length.setToolTip(tr("How long to run the model for, in this plot."))
        self.length.textEdited.connect(lambda _: self.redraw())
        self._caption, self._length_caption = label(tr("Show")), label(tr("Length of time"))
        controls = row(
            self._caption, self.view, self._length_caption, sized(self.length, 11), None, spacing=6
        )
        sized(self.view, 29)
        layout = column(controls, self.plot, None, spacing=6)
        layout.setStretch(1, 1000)
        self.setLayout(layout)
        self._background = Background(self)
        self._background.failed.connect(lambda error: self._show(Chart("", note=words_for(error))))
        controls.addWidget(RunOffer(self._background))
        document.model_changed.connect(self.redraw)

    @qt_override
    def showEvent(self, event: QShowEvent) -> None:
        self.redraw()

    def redraw(self) -> None:
        if not self.isVisible():
            return
        model = self._document.model
        if model:
            self._offer_views(model)
            view, length = self.view.value, self._length()
            self._background.start(lambda: chart_at(model, model.start(), view, length), self._show)
        else:
            self._background.cancel()
            waiting = tr("The model is drawn here as soon as it is complete.") if self._document.error else ""
            self._show(Chart("", note=waiting))
        for part in (self._caption, self.view):
            part.setVisible(self.view.count() > 1)
        for control in (self._length_caption, self.length):
            control.setVisible(self.view.value == "states")

    def try_value(self, name: str, value: float) -> None:
        """Draws the model at this value of one name, while a slider moves. The project is not changed."""
        if model := self._document.model:
            if self.view.value == "prior":
                self.view.setCurrentIndex(0)
            view, length = self.view.value, self._length()
            self._background.follow(lambda: chart_at(*moved_to(model, name, value), view, length), self._show)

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
