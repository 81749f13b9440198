"""The model against its targets."""

from collections.abc import Sequence

import numpy as np

from engine.analysis.kaplan_meier import StepCurve, is_lifetime, kaplan_meier
from engine.analysis.predictive.overlay import Overlay, overlay
from engine.arrays import Floats
from engine.model.model import Model, Target
from gui.charts.common import timed
from gui.plots.chart import Axis, Chart, Panel
from gui.plots.marks import Band, Dots, Line, Mark, Whiskers
from gui.text import tr
from gui.theme import Ink

MOST_PANELS = 12
MOST_DOTS = 3000
"""A longer table is thinned evenly, to keep drawing fast."""
MOST_STEPS = 2000
"""Levels of a survival curve that are told apart: more than a plot has pixels."""
MOST_ROWS_IN_TURN = 40
"""Beyond this, rows with no x of their own are plotted against their predictions."""
MOST_GROUPS = 24


def plottable(model: Model) -> list[Target]:
    """The targets that have observations to show, which a user's own log-likelihood has not."""
    return [target for target in model.targets if np.isfinite(target.observed).any()]


def fit_chart(
    model: Model, sets: Floats, title: str, targets: Sequence[Target] | None = None, apart: bool = False
) -> Chart:
    """The model over each target's data.

    One set gives a line, and several a band as well. `apart` gives each group a panel of its own.
    """
    overlays = [
        overlay(model, target, sets)
        for target in (plottable(model) if targets is None else targets)[:MOST_PANELS]
    ]
    named = [(panel_title(model, drawn.target), drawn) for drawn in overlays]
    if apart:
        named = [
            (f"{name} {group}".strip(), part) for name, drawn in named for group, part in drawn.by_group()
        ]
    panels = [_panel(model, drawn, name, banded=len(sets) > 1) for name, drawn in named[:MOST_GROUPS]]
    return Chart(title, panels, note=tr("This model has no observations to plot."))


def x_axis(model: Model, target: Target) -> Axis:
    if len(target.x) == 1 and target.x_label == "row":
        return Axis(numbered=False)
    whole = bool(np.all(target.x == np.round(target.x)))
    title = tr("row") if target.x_label == "row" else target.x_label
    title = timed(title, model.time_unit) if title == "t" else title
    return Axis(title, origin=model.origin if target.x_is_date else None, whole=whole)


def observed_title(target: Target) -> str:
    """The title of the axis of observations: “value” for a target whose label is only its number."""
    if target.trials is not None:
        return tr("{name}, as a proportion").format(name=target.observed_label)
    return (
        tr("value")
        if len(target.x) == 1 and target.observed_label[:1] in "0123456789-."
        else target.observed_label
    )


def panel_title(model: Model, target: Target) -> str:
    if target.validation:
        return tr("{name} (validation)").format(name=target.name)
    return target.name if len(model.targets) > 1 and target.name != target.observed_label else ""


def observed_marks(target: Target) -> list[Mark]:
    every = len(target.x) // MOST_DOTS + 1
    size, opacity = (6, 1.0) if len(target.x) <= 60 else (4, 0.6)
    marks: list[Mark] = []
    if target.interval is not None:
        ends = target.interval[:, ::every]
        marks.append(
            Whiskers(
                target.x[::every],
                *ends,
                ink=Ink.TEXT,
                width=1.3,
                opacity=1 if target.trials is None else 0.45,
            )
        )
    if target.limits is not None:
        # A range with no end is drawn to the edge of the data.
        rows = np.flatnonzero(target.limits[0] < target.limits[1])[::every]
        reach = np.ptp(target.observed) / 10
        ends = np.nan_to_num(
            target.limits[:, rows], neginf=target.observed.min() - reach, posinf=target.observed.max() + reach
        )
        marks.append(
            Whiskers(target.x[rows], *ends, ink=Ink.TEXT, width=1.3, label=tr("only a range is known"))
        )
    if not 1 < len(target.group_labels) <= MOST_GROUPS:
        x, y = target.x[::every], target.observed[::every]
        return [*marks, Dots(x, y, size, ink=Ink.TEXT, opacity=opacity, label=tr("observed"))]
    for group, name in enumerate(target.group_labels):
        x, y = (values[target.groups == group][::every] for values in (target.x, target.observed))
        marks.append(Dots(x, y, size, ink=Ink.series(group), opacity=opacity, label=_named(target, name)))
    return marks


def staircase(curve: StepCurve, ink: Ink, width: float, label: str) -> list[Mark]:
    """A Kaplan-Meier curve, with a cross at each censored time."""
    censored = np.unique(curve.censored)[:: len(curve.censored) // 200 + 1]
    heights = curve.survival[np.searchsorted(curve.times, censored, side="right") - 1]
    # Steps that are less than a pixel high are drawn together.
    shown = np.append(True, np.diff(np.floor(curve.survival * MOST_STEPS)) != 0)
    shown[-1] = True
    times, survival = np.repeat(curve.times[shown], 2)[1:], np.repeat(curve.survival[shown], 2)[:-1]
    steps = Line(times, survival, ink=ink, width=width, label=label)
    return [steps, Dots(censored, heights, 5, "cross", ink=ink, opacity=0.7)]


def observed_survival(target: Target, width: float = 1.2, named: bool = False) -> list[Mark]:
    curves = kaplan_meier(target)[:MOST_GROUPS]
    if len(target.group_labels) <= 1:
        return staircase(curves[0], Ink.TEXT, width, tr("Kaplan–Meier"))
    marks = []
    for curve in curves:
        ink = Ink.series(target.group_labels.index(curve.group))
        marks += staircase(curve, ink, width, _named(target, curve.group) if named else "")
    return marks


def _named(target: Target, group: str) -> str:
    """A group's name for the legend. Empty among so many groups that colours repeat and would mislead."""
    return group if len(target.group_labels) <= Ink.MUTED else ""


def _panel(model: Model, drawn: Overlay, title: str, banded: bool) -> Panel:
    target = drawn.target
    if is_lifetime(target):
        marks = [*_curves(drawn, banded), *observed_survival(target)]
        return Panel(
            Axis(timed(target.observed_label, model.time_unit)), Axis(tr("survival"), (0, 1.03)), marks, title
        )
    has_own_x = target.trials is not None and target.x_label != "row"
    if drawn.x is None and len(target.x) > MOST_ROWS_IN_TURN and not has_own_x:
        return _against_predicted(drawn, title)
    modelled = _rows(drawn, banded) if drawn.x is None else _curves(drawn, banded)
    marks = [*modelled, *observed_marks(target)]
    return Panel(x_axis(model, target), Axis(observed_title(target), _y_range(drawn)), marks, title)


def _y_range(drawn: Overlay) -> tuple[float, float] | None:
    """The y range: all of the data, and as much of a wild model as leaves the data readable."""
    target = drawn.target
    data = np.append(target.observed, () if target.interval is None else target.interval)
    data = data[np.isfinite(data)]
    reach = 1.5 * (np.ptp(data) or abs(data[0]) or 1)
    band = drawn.band[np.isfinite(drawn.band)]
    shown = np.append(data, np.clip(band, data.min() - reach, data.max() + reach))
    margin = 0.06 * np.ptp(shown) if np.ptp(shown) > 1e-6 * abs(data[0]) else 0.05 * reach
    return shown.min() - margin, shown.max() + margin


def _curves(drawn: Overlay, banded: bool) -> list[Mark]:
    assert drawn.x is not None
    bands: list[Mark] = []
    lines: list[Mark] = []
    names = drawn.target.group_labels
    for group, (lower, middle, upper) in enumerate(drawn.band.swapaxes(0, 1)[:MOST_GROUPS]):
        ink, alone = Ink.series(group), len(names) <= 1
        if banded and len(names) <= Ink.MUTED:
            bands.append(
                Band(drawn.x, lower, upper, ink=ink, opacity=0.25, label=tr("95% band") if alone else "")
            )
        lines.append(
            Line(drawn.x, middle, ink=ink, label=tr("model") if alone else _named(drawn.target, names[group]))
        )
    return bands + lines


def _rows(drawn: Overlay, banded: bool) -> list[Mark]:
    x, (lower, middle, upper) = drawn.target.x, drawn.band
    bars = [Whiskers(x, lower, upper, width=10, opacity=0.3, label=tr("95% band"))] if banded else []
    return [*bars, Dots(x, middle, 11, "ring", label=tr("model"))]


def _against_predicted(drawn: Overlay, title: str) -> Panel:
    target = drawn.target
    every = len(target.x) // MOST_DOTS + 1
    predicted = drawn.band[1, ::every].copy()  # A view would keep every row's band.
    ends = np.sort(predicted[np.isfinite(predicted)])
    ends = ends[[0, -1]] if ends.size else ends
    marks = [
        Dots(predicted, target.observed[::every], 4, ink=Ink.TEXT, opacity=0.5, label=tr("observed")),
        Line(ends, ends, label=tr("model")),
    ]
    if target.distribution == "bernoulli":
        marks.append(Dots(*drawn.shares(), 9, ink=Ink.ORANGE, label=tr("share, by eighths")))
    return Panel(Axis(tr("predicted by the model")), Axis(observed_title(target)), marks, title)
