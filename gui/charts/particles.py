"""The courses of a small filter's particles."""

import numpy as np

from engine.analysis.over_time.particles import Particles
from gui.charts.common import time_axis
from gui.plots.chart import Axis, Chart, Panel
from gui.plots.marks import Dots, Mark, Segments
from gui.text import tr
from gui.theme import Ink


def particles_chart(found: Particles, state: str) -> Chart:
    parents, lasts, is_dropped = found.ancestry.parents, found.lasts[1:], found.copies == 0
    is_dropped[-1] = False  # The last draw is of fewer particles.
    times = np.broadcast_to(found.times[:, None], parents.shape)
    values = found.ancestry.values[found.model.states.index(state)]
    x = np.stack([times[:-1], times[1:]], axis=-1)
    y = np.stack([np.take_along_axis(values, parents, axis=1)[:-1], values[1:]], axis=-1)
    marks: list[Mark] = [
        Segments(x[~lasts], y[~lasts], width=1, ink=Ink.MUTED, opacity=0.45, label=tr("has no descendants")),
        Segments(x[lasts], y[lasts], width=1.2, label=tr("lasts to the end")),
        Dots(times[is_dropped], values[is_dropped], 5, ink=Ink.ORANGE, label=tr("dropped here")),
    ]
    if state in found.ancestry.data:
        marks.append(Dots(*found.ancestry.data[state], 10, "ring", ink=Ink.TEXT, label=tr("data")))
    return Chart(tr("The filter’s particles"), [Panel(time_axis(found.model), Axis(state), marks)])
