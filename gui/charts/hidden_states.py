"""A stochastic model's hidden states, and the effective size of the filter that found them."""

import numpy as np

from engine.analysis.over_time.hidden_states import HiddenStates
from gui.charts.common import time_axis
from gui.charts.over_time import quantity_words
from gui.charts.targets import MOST_DOTS, MOST_PANELS
from gui.plots.chart import Axis, Chart, Panel
from gui.plots.marks import Band, Dots, Line, Mark, Whiskers
from gui.text import tr
from gui.theme import Ink


def hidden_states_chart(found: HiddenStates) -> Chart:
    x, times, panels = time_axis(found.smoothed.model), found.smoothed.times, []
    every = len(found.filtered.times) // MOST_DOTS + 1
    seen = found.filtered.times[::every]
    for smoothed, filtered in zip(
        found.smoothed.curves[: MOST_PANELS - 1], found.filtered.curves, strict=False
    ):
        lower, _, upper = filtered.band[:, ::every]
        marks: list[Mark] = [
            Band(times, smoothed.band[0], smoothed.band[2], opacity=0.22, label=tr("95% band")),
            Line(times, smoothed.estimate, label=tr("given all the data")),
            Whiskers(seen, lower, upper, width=1.5, ink=Ink.ORANGE),
            Dots(seen, filtered.estimate[::every], 5, ink=Ink.ORANGE, label=tr("given the data so far")),
        ]
        panels.append(Panel(x, Axis(), marks, quantity_words(smoothed.name)))
    least = found.observations.groupby("t")["effective_size"].min()
    at, sizes = np.asarray(least.index, float), least.to_numpy(float)
    marks = [Line(at, sizes, ink=Ink.TEXT, width=1), Dots(at, sizes, 5, ink=Ink.TEXT)]
    y = Axis(tr("particles"), (0, 1.05 * found.particles))
    return Chart(tr("Hidden states"), [*panels, Panel(x, y, marks, tr("The filter’s effective size"))])
