"""A table's counts over time, before there is a model."""

from contextlib import suppress
from dataclasses import replace
from datetime import date

import numpy as np

from engine.arrays import Floats
from engine.editing.builders.observed import LeftOut, Observed, Record
from engine.editing.builders.parts import APART, EVERY
from engine.messages import InputError
from engine.project.project import Project
from gui.charts.targets import MOST_DOTS
from gui.plots.chart import Axis, Chart, Panel
from gui.plots.marks import Bars, Dots, Line, Mark
from gui.text import tr
from gui.theme import Ink


def epidemic_curve(project: Project, observed: Observed) -> Chart:
    """The counts as bars, or a line for each region, with crosses on the rows that are left out.

    Until the user has said which rows are meant, the first column that tells them apart gives the regions.
    """
    repeats = observed.repeats(project.tables[observed.data])
    levels = {header: observed.levels.get(header) or EVERY for header in repeats.columns}
    if repeats.columns and (first := repeats.columns[0]) != repeats.key and APART not in levels.values():
        levels[first] = observed.levels.get(first) or APART
    record = replace(observed, levels=levels, left_out=LeftOut()).found_in(project)
    with suppress(InputError):  # A time may be half typed.
        record = replace(record, part=observed.left_out.of(record.part, record.clock))
    marks = _counts(record)
    if (dropped := np.flatnonzero(record.offered & ~record.part.rows)).size:
        x, y = _thinned(record.clock.times[dropped], record.table.rough_numbers(record.column)[dropped])
        marks.append(Dots(x, y, 6, "cross", ink=Ink.MUTED, label=tr("left out")))
    across = Axis(observed.time or tr("row"), origin=date(1970, 1, 1) if record.clock.is_dated else None)
    title = tr("The data") if observed.is_drug else tr("The epidemic curve")
    return Chart(title, [Panel(across, Axis(record.column), marks)])


def _counts(record: Record) -> list[Mark]:
    if record.part.region:
        is_few = len(record.curves) <= Ink.MUTED
        return [
            Line(*_thinned(*curve), ink=Ink.series(place), width=1.5, label=name if is_few else "")
            for place, (name, curve) in enumerate(record.curves.items())
        ]
    ((times, counts),) = record.curves.values()
    if record.observed.is_drug or record.part.has_repeats or len(times) > MOST_DOTS:
        return [Dots(*_thinned(times, counts), 5)]
    half = 0.45 * np.diff(times).min(initial=record.spacing.gap)
    edges = np.column_stack([times - half, times + half]).ravel()
    return [Bars(edges, np.column_stack([counts, 0 * counts]).ravel()[:-1])]


def _thinned(x: Floats, y: Floats) -> tuple[Floats, Floats]:
    every = len(x) // MOST_DOTS + 1
    return x[::every], y[::every]
