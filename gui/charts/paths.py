"""Optimisers: their paths, how fast they close in, and each iteration's numbers."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from engine.analysis.outcomes import Iterate
from engine.arrays import Floats
from gui.charts.common import Pair
from gui.charts.contours import ObjectiveSlice, objective_title
from gui.charts.mechanisms import quadratic_marks
from gui.plots.chart import Axis, Chart, Panel
from gui.plots.marks import Dots, DotShape, Line, Mark
from gui.state.calibration import short_title
from gui.state.run_worker import RACERS
from gui.text import tr
from gui.theme import Ink
from gui.widgets.table import Sheet

Paths = Mapping[str, Sequence[Iterate]]
"""By the name of their method, with the chosen one first."""
FIRST_QUADRATICS = 4
"""So many of the chosen method's stay in sight, faintly. Later ones are much alike."""
_STYLES: Sequence[tuple[float, float, DotShape]] = (4.0, 7, "disc"), (2.6, 10, "square"), (1.2, 19, "diamond")


def path_chart(
    objective: ObjectiveSlice, pair: Pair, paths: Paths, start: Floats, best: Floats | None
) -> Chart:
    """The optimisers' paths over the objective.

    `best` is the reported estimate, which another start may have found.
    """
    objective = objective.holding(start[None])
    marks: list[Mark] = []
    for method in _widest_first(paths):
        path, ink = paths[method], Ink.series(_place(method))
        for at in path[:FIRST_QUADRATICS] if method == next(iter(paths)) else ():
            marks += quadratic_marks(objective, pair, at, ink, is_current=False) if at is not path[-1] else []
        if best is None:
            marks += quadratic_marks(objective, pair, path[-1], ink, is_current=True)
    for method in _widest_first(paths):
        marks += _trail(method, *objective.place(pair, np.array([at.theta for at in paths[method]])))
    if guarded := [at.theta for path in paths.values() for at in path if at.safeguarded]:
        marks.append(
            Dots(
                *objective.place(pair, np.array(guarded)),
                11,
                "ring",
                ink=Ink.PINK,
                label=tr("step shortened"),
            )
        )
    marks.append(Dots(*objective.place(pair, start[None]), 9, ink=Ink.TEXT, label=tr("start")))
    if best is not None and np.isfinite(best).all():
        marks.append(Dots(*objective.place(pair, best[None]), 17, "ring", ink=Ink.TEXT, label=tr("estimate")))
    title = tr("Paths over the {height}") if paths else tr("The {height}")
    panel = objective.panel(pair, marks)
    panel = _with_headroom(panel) if pair[0] == pair[1] else panel
    return Chart(title.format(height=objective_title(objective.posterior)), [panel])


def _with_headroom(panel: Panel) -> Panel:
    """Room for the parabolas' peaks and the paths, up to twice the curve's own height on each side."""
    if panel.y.span is None:
        return panel
    low, high = panel.y.span
    heights = np.concatenate([[], *(mark.y for mark in panel.marks if isinstance(mark, Dots))])
    near = heights[(low - 2 * (high - low) < heights) & (heights < high + 2 * (high - low))]
    margin = 0.08 * (high - low)
    span = min(low, near.min(initial=high) - margin), max(high, near.max(initial=low) + margin)
    return replace(panel, y=replace(panel.y, span=span))


def convergence_chart(paths: Paths, posterior: bool) -> Chart:
    """The gradient's norm by iteration, which shows a method's order; with no gradients, the objective."""
    by_gradient = any(at.gradient is not None for path in paths.values() for at in path)
    marks: list[Mark] = []
    for method in _widest_first(paths):
        y = np.array([_gradient_norm(at) if by_gradient else at.value for at in paths[method]])
        marks += _trail(method, np.arange(len(y), dtype=float), np.where(by_gradient & (y == 0), np.nan, y))
    y_axis = Axis(tr("size of the gradient"), log=True) if by_gradient else Axis(objective_title(posterior))
    return Chart(tr("Convergence"), [Panel(Axis(tr("iteration"), whole=True), y_axis, marks)])


def iteration_sheet(names: Sequence[str], path: Sequence[Iterate], posterior: bool) -> Sheet:
    rows = [
        [count, *at.theta.tolist(), at.value, _gradient_norm(at), tr("short") if at.safeguarded else ""]
        for count, at in enumerate(path)
    ]
    return Sheet(
        ["#", *names, objective_title(posterior), tr("gradient"), tr("step")],
        rows,
        digits=7,
        column_digits={len(names) + 2: 2},
    )


def matrix_sheet(names: Sequence[str], at: Iterate) -> Sheet:
    """The gradient beside the matrix that the next step was solved with."""
    gradient = np.full(len(names), np.nan) if at.gradient is None else at.gradient
    matrix = np.empty((len(names), 0)) if at.curvature is None else at.curvature
    headers = ["", tr("gradient"), *names[: matrix.shape[1]]]
    return Sheet(
        headers, [[name, gradient[i], *matrix[i].tolist()] for i, name in enumerate(names)], digits=6
    )


def _gradient_norm(at: Iterate) -> float:
    return np.nan if at.gradient is None else float(np.hypot.reduce(np.append(at.gradient, 0)))


def _place(method: str) -> int:
    return RACERS.index(method) if method in RACERS else 0


def _widest_first(paths: Paths) -> list[str]:
    return sorted((method for method in paths if paths[method]), key=_place)


def _trail(method: str, x: Floats, y: Floats) -> list[Mark]:
    """One optimiser's line and dots.

    Racers' paths often coincide, so each has a narrower line than the last, and a larger, hollow mark.
    """
    place = _place(method)
    ink, (width, size, shape) = Ink.series(place), _STYLES[place]
    # A line of just two points would be bent on a log axis.
    line = Line(
        np.r_[x, x[-1:]], np.r_[y, y[-1:]], ink=ink, width=width, dashed=place == 1, label=short_title(method)
    )
    return [line, Dots(x, y, size, shape, ink=ink)] if len(x) <= 100 else [line]
