"""Tables of estimates."""

from dataclasses import replace

import numpy as np

from engine.analysis.outcomes import Optimum
from engine.analysis.overlay import central_band
from engine.arrays import Floats
from engine.model.model import Model
from engine.runs.run import Run
from gui.charts.common import sheet_of
from gui.text import tr
from gui.widgets.table import Sheet


def summary_sheet(run: Run, brief: bool = False) -> Sheet:
    optimum = isinstance(run.outcome, Optimum)
    headers = {
        "name": tr("Name"),
        "estimate": tr("Estimate") if optimum else tr("Mean"),
        "sd": tr("Std. error") if optimum else tr("SD"),
        "lower": "2.5%",
        "median": tr("Median"),
        "upper": "97.5%",
        "ess": tr("ESS"),
        "rhat": tr("R-hat"),
        "truth": tr("Truth"),
    }
    if brief:
        headers = {name: headers[name] for name in ("name", "estimate", "lower", "upper", "truth")}
    truths = {parameter.name: parameter.truth for parameter in run.model.parameters}
    table = run.result.summary.assign(
        truth=run.result.summary["name"].map(truths), ess=run.result.summary["ess"].round()
    )
    return replace(sheet_of(table, headers), digits=7 if optimum else 4)


def running_sheet(model: Model, sets: Floats) -> Sheet:
    """From the points that are on the screen, while there is no result yet."""
    if len(sets) == 1:
        return Sheet([tr("Name"), tr("Value")], list(zip(model.names, sets[0].tolist(), strict=True)))
    lower, median, upper = central_band(sets)
    rows = [
        [name, *row]
        for name, row in zip(model.names, np.column_stack([median, lower, upper]).tolist(), strict=True)
    ]
    return Sheet([tr("Name"), tr("Median"), "2.5%", "97.5%"], rows)
