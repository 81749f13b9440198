"""Quantile residuals along time, a covariate or the fitted value, and against the normal's quantiles."""

from collections.abc import Sequence

import numpy as np

from engine.analysis.misfit.axes import RowAxis, whole_axes
from engine.analysis.misfit.residuals import Residuals, normal_scores
from engine.analysis.optimum.confidence_region import Z
from engine.arrays import Floats
from engine.model.model import Model
from gui.charts.targets import MOST_DOTS, panel_title
from gui.plots.chart import Axis, Chart, Panel
from gui.plots.marks import Band, Dots, Line, Rule
from gui.text import tr
from gui.theme import Ink

MOST_TARGETS = 4
MOST_AVERAGES = 16
FEWEST_AVERAGED = 4
"""Residuals in one local average. With fewer, the line would follow noise."""
MOST_CATEGORIES = 16


def explanation() -> str:
    return tr(
        "If the model is right, the residuals scatter like standard normal values: no trend, and about 95% "
        "between the dashed lines. Above 0 the model is too low. Those of counts and censored values are "
        "randomised."
    )


def residual_chart(model: Model, shown: Sequence[Residuals], along: str | None = None) -> Chart:
    """Each target's residuals against a covariate, beside their normal Q-Q plot.

    `along` is a covariate, or empty for the fitted value. A target that lacks it uses its first.
    """
    panels = []
    for residuals in shown:
        directions = whole_axes(residuals.covariates, residuals.fitted)
        named = [each for each in directions if each.covariate.name == along]
        chosen = whole_axes((), residuals.fitted)[0] if along == "" else (named or directions)[0]
        title = panel_title(model, residuals.target)
        panels += [_along(residuals, chosen, title), _quantiles(residuals.z, title)]
    note = tr("This model has no residuals to plot.")
    return Chart(tr("Residuals"), panels, columns=2, shares=(0.64, 0.36), note=note)


def _along(residuals: Residuals, direction: RowAxis, title: str) -> Panel:
    covariate, z = direction.covariate, residuals.z
    x, every = covariate.values, len(z) // MOST_DOTS + 1
    size, opacity = (6, 0.9) if len(z) <= 60 else (4, 0.55 if len(z) <= 600 else 0.25)
    marks = [
        Rule(y=0.0, ink=Ink.MUTED, width=1),
        *(Rule(y=limit, ink=Ink.MUTED, width=1, dashed=True) for limit in (-Z, Z)),
        Dots(x[::every], z[::every], size, opacity=opacity, label=tr("residual")),
    ]
    edges = direction.edges
    if not covariate.labels:
        parts = max(min(MOST_AVERAGES, len(z) // FEWEST_AVERAGED, int(1.2 * np.sqrt(len(z)))), 1)
        edges = np.unique(edges[np.searchsorted(edges, np.linspace(0, len(z), parts + 1))])
    if len(edges) > 2 and len(z) >= 2 * (len(edges) - 1):
        at, mean = direction.sums(np.array([x, z]), edges[:-1], edges[1:]) / np.diff(edges)
        label = tr("local average")
        marks.append(
            Dots(at, mean, 10, ink=Ink.ORANGE, label=label)
            if covariate.labels
            else Line(at, mean, ink=Ink.ORANGE, label=label)
        )
    reach = 1.08 * max(float(np.abs(z).max()), 2.5)
    categories = covariate.labels if len(covariate.labels) <= MOST_CATEGORIES else ()
    across = Axis(
        covariate.name or tr("predicted by the model"),
        origin=covariate.origin,
        categories=categories,
        numbered=bool(categories or not covariate.labels),
    )
    return Panel(across, Axis(tr("quantile residual"), (-reach, reach)), marks, title)


def _quantiles(z: Floats, title: str) -> Panel:
    """A normal Q-Q plot. The band is each order statistic's own 95% interval."""
    from scipy.special import betaincinv

    count = len(z)
    ends = np.geomspace(1, count, 120)
    ranks = np.unique(np.r_[ends, count + 1 - ends, np.linspace(1, count, 200)].round())
    shares = betaincinv(ranks, count + 1 - ranks, np.array([[0.025], [0.5], [0.975]]))
    lower, expected, upper = normal_scores(np.array([shares, 1 - shares]))
    marks = [
        Band(expected, lower, upper, ink=Ink.MUTED, opacity=0.2, label=tr("95% band")),
        Line(expected, expected, ink=Ink.MUTED, width=1),
        Dots(expected, np.sort(z)[ranks.astype(int) - 1], 6 if count <= 60 else 4),
    ]
    return Panel(Axis(tr("expected if the model is right")), Axis(tr("quantile residual")), marks, title)
