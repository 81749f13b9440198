"""Marks and tables that several charts share."""

from collections.abc import Mapping

import numpy as np
import pandas as pd

from engine.arrays import Floats
from engine.model.decision.payoffs import is_arrow
from engine.model.dynamics.arrows import ANY
from engine.model.model import Model
from engine.model.time_units import unit_words
from engine.project.schema import TimeUnit
from gui.plots.chart import Axis, Span
from gui.plots.marks import Dots, Mark, Rule
from gui.text import say, tr
from gui.theme import Ink
from gui.widgets.table import Cell, Sheet

Pair = tuple[int, int]

TAIL = 0.002
"""The share of a sample that may lie beyond each end of an axis."""


def with_unit(title: str, unit: str) -> str:
    return f"{title} ({unit})" if unit else title


def timed(title: str, unit: TimeUnit | None) -> str:
    """The title with the unit of time, unless it names that already, as a column called `day` does."""
    return with_unit(title, say(unit_words(unit))) if unit and unit not in title.casefold() else title


def time_axis(model: Model, unit: TimeUnit | None = None) -> Axis:
    title = tr("date") if model.origin else timed(tr("time"), unit or model.time_unit)
    return Axis(title, origin=model.origin)


def truth_rule(model: Model, index: int, upright: bool = True) -> list[Mark]:
    truth = model.parameters[index].truth
    if truth is None:
        return []
    x, y = (truth, None) if upright else (None, truth)
    return [Rule(x, y, ink=Ink.TEXT, dashed=True, label=tr("truth"))]


def truth_cross(model: Model, pair: Pair) -> list[Mark]:
    x, y = (model.parameters[index].truth for index in pair)
    if x is None or y is None:
        return truth_rule(model, pair[0]) + truth_rule(model, pair[1], upright=False)
    return [Dots(np.array([x]), np.array([y]), 14, "cross", ink=Ink.TEXT, label=tr("truth"))]


def central_span(*samples: Floats) -> Span | None:
    """A range that shows nearly all of each sample, so that a stray draw does not squash the rest."""
    finite = [sample[np.abs(sample) < 1e150] for sample in samples]
    ends = [np.quantile(sample, [TAIL, 1 - TAIL]) for sample in finite if sample.size]
    if not ends:
        return None
    low, high = float(np.min(ends)), float(np.max(ends))
    margin = 0.06 * (high - low) if high - low > 1e-12 * abs(high) else 0.1 * abs(high) or 1
    return low - margin, high + margin


def density_bars(sample: Floats, span: Span | None, bins: int = 36) -> tuple[Floats, Floats]:
    """The edges and heights of a histogram over `span`, scaled as a density."""
    low, high = span or (0.0, 1.0)
    edges = np.linspace(low, high, bins + 1)
    return edges, np.histogram(sample, edges)[0] / (max(sample.size, 1) * np.diff(edges))


def sheet_of(table: pd.DataFrame, headers: Mapping[str, str], digits: int = 4) -> Sheet:
    """The columns named in `headers`, except those that are absent or empty."""
    kept = [name for name in headers if name in table and table[name].notna().any()]
    rows = [[_cell(value) for value in row] for row in table[kept].itertuples(index=False)]
    return Sheet([headers[name] for name in kept], rows, digits)


def _cell(value: str | float | None) -> Cell:
    if isinstance(value, bool | np.bool_):
        return tr("yes") if value else tr("no")
    return value if isinstance(value, str) else np.nan if pd.isna(value) else float(value)


def measure_words() -> dict[str, str]:
    return {
        "hazard_ratio": tr("Hazard ratio"),
        "relative_risk": tr("Relative risk"),
        "odds_ratio": tr("Odds ratio"),
    }


def arrow_words(text: str) -> str:
    """A state, a quantity or an arrow, as it is shown."""
    return text.replace(ANY, tr("any state")).replace("->", "→") if is_arrow(text) else text
