"""A chart with the log axes that its reader has asked for, and what those cannot show."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from gui.plots.chart import Axis, Chart, Panel, Span
from gui.plots.marks import NOTHING, Contours, Dots, Line, Mark
from gui.text import number, tr

_BELOW_DOTS, _BELOW_TOP = 1e-1, 1e-8
"""A curve that dies away is followed so far below the lowest dot or, with no dots, below the top."""
_MARGIN = 0.05
_HALF = np.geomspace(1e-9, 0.5, 150)
_SHARES = np.r_[0, _HALF, 1 - _HALF[::-1], 1]
"""Places along a straight line, which a log axis bends most near an end."""


def can_be_log(panel: Panel, along: int) -> bool:
    """Whether the x (0) or y (1) axis is of amounts, of which some are above 0."""
    axis = (panel.x, panel.y)[along]
    if axis.origin or axis.categories or not axis.numbered:
        return False
    is_picture = any(isinstance(mark, Contours) for mark in panel.marks)
    return not is_picture and any((mark.extent()[along] > 0).any() for mark in panel.marks if mark.framed)


def rescaled(chart: Chart, logs: Mapping[int, bool]) -> Chart:
    """The chart with its x (0) and y (1) axes on a log scale or off it, wherever they can be."""
    panels = list(chart.panels)
    for along, is_log in logs.items():
        axes = [(panel.x, panel.y)[along] if panel else None for panel in panels]
        changed = {
            place: replace(axis, log=is_log, span=_log_span(panel, along) if is_log else axis.span)
            for place, (panel, axis) in enumerate(zip(panels, axes, strict=True))
            if panel and axis and axis.log != is_log and can_be_log(panel, along)
        }
        for place, (panel, axis) in enumerate(zip(panels, axes, strict=True)):
            leader = place if axis and axis.numbered else _leader(chart, axes, place, along)
            if panel and axis and leader in changed:
                own = replace(axis, log=is_log, span=changed[leader].span)
                panels[place] = replace(panel, y=own) if along else replace(panel, x=own)
    return replace(chart, panels=panels)


def left_out(chart: Chart) -> str:
    """How many values of each series a log axis has no place for; empty if none."""
    counts: Counter[str] = Counter()
    for panel in filter(None, chart.panels):
        for mark in panel.marks if panel.x.log or panel.y.log else ():
            counts[mark.label] += mark.count_not_positive(panel.x.log, panel.y.log)
    parts = [number(count) + (f" ({label})" if label else "") for label, count in counts.items() if count]
    return tr("Values of 0 or less, not shown: {counts}").format(counts=", ".join(parts)) if parts else ""


def bent(mark: Mark) -> Mark:
    """A line that is given by its two ends, with points enough to bend as it should."""
    if not isinstance(mark, Line) or len(mark.x) != 2:
        return mark
    x, y = (first + (last - first) * _SHARES for first, last in (mark.x, mark.y))
    return replace(mark, x=x, y=y)


def _leader(chart: Chart, axes: list[Axis | None], place: int, along: int) -> int:
    """The panel in the same column or row whose numbers an axis shares; -1 if there is none."""
    own, columns = axes[place], chart.columns
    for other, axis in enumerate(axes) if own and columns else ():
        assert own and columns
        is_in_line = divmod(other, columns)[1 - along] == divmod(place, columns)[1 - along]
        if is_in_line and axis and axis.numbered and axis.span == own.span:
            return other
    return -1


def _log_span(panel: Panel, along: int) -> Span:
    """The range of the positive values, within any range that the axis was given."""
    least, most = (panel.x, panel.y)[along].span or (0, 1e150)

    def positive(kind: type[Mark]) -> np.ndarray:
        marks = (mark for mark in panel.marks if mark.framed and isinstance(mark, kind))
        values = np.concatenate([NOTHING, *(np.ravel(mark.extent()[along]) for mark in marks)])
        return np.asarray(
            np.clip(values[(values > 0) & np.isfinite(values)], least, most if most > 0 else None)
        )

    values, dots = positive(Mark), positive(Dots)  # type: ignore[type-abstract]
    if not values.size:
        return 0.1, 10
    high = values.max()
    low = max(values.min(), _BELOW_DOTS * dots.min() if dots.size else _BELOW_TOP * high)
    margin = (high / low) ** _MARGIN if high > low else 2
    return low / margin, high * margin
