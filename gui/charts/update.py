"""What changed between a run and its update."""

import numpy as np
import pandas as pd

from engine.analysis.predictive.new_rows import RowChange
from engine.runs.run import Run
from engine.runs.updates import ENDS, before_and_after
from gui.charts.common import sheet_of
from gui.plots.chart import Axis, Chart, Panel
from gui.plots.marks import Dots, Mark, Whiskers
from gui.text import tr
from gui.theme import Ink
from gui.widgets.table import Sheet

MOST_SERIES = 6
"""More panels would be too small to read."""


def estimates_sheet(run: Run) -> Sheet:
    before = {
        f"earlier_{end}": title for end, title in zip(ENDS, (tr("Before"), "2.5%", "97.5%"), strict=True)
    }
    now = dict(zip(ENDS, (tr("Now"), "2.5%", "97.5%"), strict=True))
    return sheet_of(before_and_after(run), {"name": tr("Name"), **before, **now})


def rows_sheet(run: Run, most: int) -> Sheet:
    """The first rows that differ."""
    rows = _rows(run).head(most)
    words = {
        RowChange.ADDED: tr("added"),
        RowChange.REVISED: tr("revised"),
        RowChange.REMOVED: tr("removed"),
        "within": tr("within"),
        "above": tr("above"),
        "below": tr("below"),
    }
    headers = {
        "target": tr("Target"),
        "group": tr("Group"),
        "x": tr("At"),
        "change": tr("Row"),
        "before": tr("Before"),
        "observed": tr("Now"),
        "lower": tr("Predicted from"),
        "upper": tr("Predicted to"),
        "fell": tr("Fell"),
    }
    kept = {name: title for name, title in headers.items() if name in rows and (rows[name] != "").any()}
    return sheet_of(rows.replace({"change": words, "fell": words}), kept)


def new_rows_chart(run: Run) -> Chart:
    """Each new row against the band that the last run predicted for it."""
    rows, title = _rows(run), tr("New rows against the last run’s predictions")
    series = rows[rows["fell"] != ""].groupby(["target", "group"], sort=False) if len(rows) else ()
    panels = [_panel(own) for _, own in list(series)[:MOST_SERIES]]
    return Chart(title, panels, note=tr("There are no new rows with a prediction."))


def _panel(rows: pd.DataFrame) -> Panel:
    lower, upper, observed = rows[["lower", "upper", "observed"]].to_numpy(float).T
    is_out, first = (rows["fell"] != "within").to_numpy(), rows.iloc[0]
    x = pd.to_numeric(rows["x"], errors="coerce").to_numpy(float)
    axis = Axis(whole=bool((x % 1 == 0).all()))
    if np.isnan(x).any():
        days = pd.to_datetime(rows["x"], format="ISO8601")
        x = ((days - days.min().normalize()) / pd.Timedelta(days=1)).to_numpy(float)
        axis = Axis(origin=days.min().date())
    marks: list[Mark] = [
        Whiskers(
            x, lower, upper, width=min(12, max(1, 150 / len(x))), opacity=0.4, label=tr("95% predicted")
        ),
        Dots(x[~is_out], observed[~is_out], 7, ink=Ink.TEXT, label=tr("within")),
        Dots(x[is_out], observed[is_out], 8, ink=Ink.RED, label=tr("outside") * bool(is_out.any())),
    ]
    return Panel(axis, Axis(first["target"]), marks, first["group"])


def _rows(run: Run) -> pd.DataFrame:
    earlier = run.request.earlier
    return pd.DataFrame() if earlier is None or earlier.rows is None else earlier.rows
