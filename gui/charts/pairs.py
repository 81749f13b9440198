"""Parameters two at a time: prior against posterior, and their correlations."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from engine.analysis.sets import uncertain_sets
from engine.analysis.summaries.optimum import STRONG_CORRELATION, correlation_of
from engine.runs.run import Run
from gui.charts.clouds import cloud_panel, prior_cloud
from gui.plots.chart import Axis, Chart, Panel
from gui.text import tr
from gui.theme import Ink
from gui.widgets.table import Sheet

DRAWS = 1500
"""For each cloud. More would show the tails better, and be slower to draw."""


def pairs_chart(run: Run, shown: Sequence[int], whole_prior: bool) -> Chart:
    """Histograms on the diagonal, and a cloud for each pair below it."""
    model, sampled = run.model, run.result.posterior is not None
    sets = uncertain_sets(model, run.result, DRAWS, np.random.default_rng(0))
    clouds = [(tr("posterior") if sampled else tr("draws from the curvature"), Ink.BLUE, sets)]
    if sampled and len(prior := prior_cloud(model)):
        clouds.insert(0, (tr("prior"), Ink.MUTED, prior))
    panels: list[Panel | None] = []
    for up in shown:
        for across in shown:
            panel = (
                cloud_panel(model, (across, up), clouds, 0 if whole_prior else -1) if across <= up else None
            )
            panels.append(
                panel and _outer_axes_only(panel, up == shown[-1], across == shown[0], across == up)
            )
    title = tr("Prior and posterior") if len(clouds) > 1 else tr("Pairs of parameters")
    return Chart(title, panels, columns=len(shown))


def _outer_axes_only(panel: Panel, bottom: bool, left: bool, diagonal: bool) -> Panel:
    x = panel.x if bottom else Axis(span=panel.x.span, numbered=False)
    y = replace(panel.y, title=panel.y.title if left else "", numbered=left and not diagonal)
    return replace(panel, x=x, y=y)


def correlation_sheet(run: Run) -> Sheet:
    if run.result.covariance is None:
        return Sheet()
    with np.errstate(all="ignore"):
        values = correlation_of(run.result.covariance).round(12)
    names = run.model.names
    strong = frozenset(
        (i, j + 1) for i, j in np.argwhere(np.abs(values) > STRONG_CORRELATION).tolist() if i != j
    )
    return Sheet(
        ["", *names], [[name, *row] for name, row in zip(names, values.tolist(), strict=True)], 2, strong
    )
