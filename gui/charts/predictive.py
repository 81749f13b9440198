"""Simulated data against the real data."""

from collections.abc import Collection, Sequence
from dataclasses import replace

import numpy as np

from engine.analysis.kaplan_meier import is_lifetime
from engine.analysis.predictive.checks import PredictiveBand
from engine.analysis.predictive.overlay import as_drawn, per_trial
from engine.model.model import Model
from gui.charts.common import timed
from gui.charts.targets import (
    MOST_DOTS,
    observed_marks,
    observed_survival,
    observed_title,
    panel_title,
    x_axis,
)
from gui.plots.chart import Axis, Chart, Panel
from gui.plots.marks import Dots, Line, Mark, Whiskers
from gui.text import number, tr
from gui.theme import Ink
from gui.widgets.table import Cell, Sheet

REPLICATE_CURVES = 30


def predictive_chart(title: str, model: Model, bands: Sequence[PredictiveBand]) -> Chart:
    panels = [
        _survival_panel(model, band) if is_lifetime(band.target) else _panel(model, band) for band in bands
    ]
    return Chart(title, panels, note=tr("This model has no observations to simulate."))


def coverage_sheet(bands: Sequence[PredictiveBand], missed: Collection[str] = ()) -> Sheet:
    """The share of each target's rows that lie inside their predictive intervals.

    A target that the model misses is marked, since a wide error can still cover its rows.
    """

    def inside(band: PredictiveBand) -> Cell:
        if band.target.name not in missed:
            return 100 * band.coverage
        share = number(round(100 * band.coverage)) if np.isfinite(band.coverage) else ""
        return tr("{share}, but a misfit").format(share=share) if share else tr("Misfit")

    rows = [(band.target.name, len(band.target.observed), inside(band)) for band in bands]
    return Sheet([tr("Target"), tr("Rows"), tr("% inside")], rows, digits=3)


def _panel(model: Model, band: PredictiveBand) -> Panel:
    target = as_drawn(band.target)
    rows = slice(None, None, len(target.x) // MOST_DOTS + 1)
    width, opacity = (9, 0.3) if len(target.x) <= 40 else (2, 0.2)
    outside = band.outside
    marks = [
        Whiskers(
            target.x[rows],
            per_trial(target, band.lower)[rows],
            per_trial(target, band.upper)[rows],
            width=width,
            opacity=opacity,
            label=tr("95% of simulations"),
        ),
        *observed_marks(target if target.trials is None else replace(target, interval=None)),
        Dots(
            target.x[outside][rows],
            target.observed[outside][rows],
            11,
            "ring",
            ink=Ink.RED,
            label=tr("outside") if outside.any() else "",
        ),
    ]
    return Panel(x_axis(model, target), Axis(observed_title(target)), marks, panel_title(model, target))


def _survival_panel(model: Model, band: PredictiveBand) -> Panel:
    """Simulated survival curves behind the observed. With no censoring, each is a plain staircase."""
    target = band.target
    times = np.linspace(0, target.observed.max(), 100)
    marks: list[Mark] = [
        Line(
            times,
            (replicate[target.groups == group, None] > times).mean(axis=0),
            ink=Ink.series(group),
            width=1,
            opacity=0.18,
        )
        for group in np.unique(target.groups)[: Ink.MUTED]
        for replicate in band.replicates[:REPLICATE_CURVES]
    ]
    marks += [
        *observed_survival(target, width=2.5, named=True),
        Line(times[:0], times[:0], ink=Ink.MUTED, width=1, opacity=0.5, label=tr("simulations")),
    ]
    return Panel(
        Axis(timed(target.observed_label, model.time_unit)),
        Axis(tr("survival"), (0, 1.03)),
        marks,
        panel_title(model, target),
    )
