"""What a plot shows."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

import numpy as np

from engine.arrays import Floats
from gui.plots.marks import Mark
from gui.text import tr
from gui.widgets.table import Cell

Span = tuple[float, float]


@dataclass(frozen=True)
class Axis:
    title: str = ""
    span: Span | None = None
    """None to fit the marks."""
    log: bool = False
    origin: date | None = None
    """If given, values are days from this date, and are shown as dates."""
    categories: tuple[str, ...] = ()
    """Names for the values 0, 1, 2 and so on."""
    whole: bool = False
    """Whether ticks fall on whole numbers only."""
    numbered: bool = True

    def scaled(self, values: Floats) -> Floats:
        if not self.log:
            return values
        with np.errstate(divide="ignore"):
            return np.log10(np.maximum(values, 0))  # So a band that passes 0 runs off the edge.

    def cell(self, value: float) -> Cell:
        if self.origin and math.isfinite(value):
            return (self.origin + timedelta(days=math.floor(value))).isoformat()
        if value in range(len(self.categories)):
            return self.categories[int(value)]
        return value


@dataclass(frozen=True)
class Panel:
    x: Axis
    y: Axis
    marks: Sequence[Mark]
    """Later marks are drawn over earlier ones."""
    title: str = ""

    def span(self, along: int) -> Span:
        """The range to show on the x (0) or y (1) axis, on that axis's scale."""
        axis = (self.x, self.y)[along]
        if axis.span:
            low, high = axis.scaled(np.array(axis.span, float))
            if np.isfinite(high - low) and low < high:
                return low, high
        if axis.categories:
            return -0.6, len(axis.categories) - 0.4
        extents = [np.ravel(mark.extent()[along]) for mark in self.marks if mark.framed]
        values = axis.scaled(np.concatenate([np.empty(0), *extents]))
        values = values[np.abs(values) < 1e150]
        if not values.size:
            return 0, 1
        low, high = values.min(), values.max()
        margin = 0.05 * (high - low) or 0.1 * abs(high) or 1
        return low - margin, high + margin


@dataclass(frozen=True)
class Chart:
    title: str
    panels: Sequence[Panel | None] = ()
    """Row by row; None leaves a gap."""
    columns: int | None = None
    """None for as many as suit the plot's shape."""
    shares: Sequence[float] = ()
    """The columns' shares of the width, if they differ."""
    note: str = ""
    """Shown in place of the panels when there are none."""

    def legend(self) -> list[Mark]:
        labelled = (mark for panel in self.panels if panel for mark in panel.marks if mark.label)
        return list({mark.label: mark for mark in labelled}.values())

    def rows(self) -> Iterator[Sequence[Cell]]:
        """All that is drawn, as a long table under a heading."""
        yield (
            tr("panel"),
            tr("series"),
            tr("x axis"),
            tr("y axis"),
            "x",
            "y",
            tr("lower"),
            tr("upper"),
            tr("value"),
        )
        for panel in filter(None, self.panels):
            for mark in panel.marks:
                given = mark.columns()
                columns = np.broadcast_arrays(*(given.get(name, np.nan) for name in Mark.COLUMNS))
                for x, y, *rest in np.column_stack([each.ravel() for each in columns]).tolist():
                    names = panel.title, mark.label, panel.x.title, panel.y.title
                    yield *names, panel.x.cell(x), panel.y.cell(y), *rest
