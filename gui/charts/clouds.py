"""Importance samplers, ABC and searches: the cloud of points, and the gain from each round."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from engine.arrays import Floats
from engine.messages import InputError
from engine.methods.progress import CloudView, RankedWeights
from engine.model.model import Model
from gui.charts.common import Pair, central_span, density_bars, truth_cross, truth_rule
from gui.charts.mechanisms import component_marks, weight_marks
from gui.plots.chart import Axis, Chart, Panel
from gui.plots.marks import Bars, Dots, Line, Mark, Rule
from gui.text import number, tr
from gui.theme import Ink

PRIOR_DRAWS = 1500
"""More would show the prior's shape better, and slow each frame."""


@lru_cache(maxsize=4)
def prior_cloud(model: Model) -> Floats:
    """Draws from the prior; none unless every parameter has a prior."""
    try:
        return model.draw_prior(np.random.default_rng(0), PRIOR_DRAWS)
    except InputError:
        return np.empty((0, len(model.names)))


def is_search(view: CloudView) -> bool:
    return not (view.ess or view.tolerances) and view.bounds is None


def best_sets_chart(model: Model, pair: Pair, view: CloudView) -> Chart:
    return Chart(tr("The best sets, close up"), [cloud_panel(model, pair, [("", Ink.BLUE, view.resampled)])])


def cloud_chart(model: Model, pair: Pair, view: CloudView | None, close_up: bool) -> Chart:
    clouds = [(tr("prior"), Ink.MUTED, prior_cloud(model))]
    if view and view.bounds is not None:
        # Its prior may be far wider than a posterior from large data, or there may be none.
        clouds = [(tr("approximation"), Ink.ORANGE, view.proposed if view.ess else view.resampled)]
        clouds += [(tr("corrected"), Ink.BLUE, view.resampled)] * bool(view.ess)
        panel = cloud_panel(model, pair, clouds)
        outline = component_marks(model, pair, view.added, tr("the normal"))
        return Chart(tr("The approximation"), [replace(panel, marks=[*panel.marks, *outline])])
    if view and pair[0] != pair[1]:
        clouds.append((tr("tried this round"), Ink.ORANGE, view.proposed))
    if view:
        clouds.append((tr("best sets") if is_search(view) else tr("posterior"), Ink.BLUE, view.resampled))
    title = (
        tr("The prior")
        if not view
        else tr("The search")
        if is_search(view)
        else tr("From prior to posterior")
    )
    clouds = [cloud for cloud in clouds if len(cloud[2])]
    if not clouds:
        return Chart("", note=tr("The points that are tried will be shown here."))
    panel = cloud_panel(model, pair, clouds, framed=-1 if close_up else 0)
    how = component_marks(model, pair, view.added, tr("component added")) if view else []
    if view and view.weights and pair[0] != pair[1]:
        how += weight_marks(pair, view.weights)
    return Chart(title, [replace(panel, marks=[*panel.marks, *how])])


def cloud_panel(model: Model, pair: Pair, clouds: list[tuple[str, Ink, Floats]], framed: int = 0) -> Panel:
    """Points for two parameters, or histograms for one. The axes show the clouds from `framed` on."""
    across, up = (central_span(*(sets[:, index] for _, _, sets in clouds[framed:])) for index in pair)
    x = Axis(model.names[pair[0]], across)
    marks: list[Mark]
    if pair[0] == pair[1]:
        marks = [
            Bars(*density_bars(sets[:, pair[0]], across, 48), ink=ink, opacity=0.55, label=name)
            for name, ink, sets in clouds
        ]
        return Panel(x, Axis(tr("density")), marks + truth_rule(model, pair[0]))
    marks = [
        Dots(
            sets[:, pair[0]],
            sets[:, pair[1]],
            3 if len(sets) > 300 else 6,
            ink=ink,
            opacity=0.3 + 0.2 * (ink is Ink.BLUE),
            label=name,
        )
        for name, ink, sets in clouds
    ]
    return Panel(x, Axis(model.names[pair[1]], up), marks + truth_cross(model, pair))


def weights_chart(weights: RankedWeights, ess: float) -> Chart:
    """The weights from the heaviest down, and their running total."""
    ranks, count = weights.ranks.astype(float), int(weights.ranks[-1])
    span, at_ess = (0.8, 1.1 * count), Rule(x=ess, ink=Ink.TEXT, dashed=True, label=tr("ESS"))
    each = [Line(ranks, 100 * weights.shares), Dots(ranks, 100 * weights.shares, 4), at_ess]
    panels = [
        Panel(
            Axis("", span, log=True, numbered=False), Axis(tr("each, %"), (0, 108 * weights.shares[0])), each
        ),
        Panel(
            Axis(tr("draws, from the heaviest"), span, log=True),
            Axis(tr("in all, %"), (0, 105)),
            [Line(ranks, 100 * weights.totals), at_ess],
        ),
    ]
    title = tr("Weights of {count} draws: ESS {value}").format(count=number(count), value=number(ess, 3))
    return Chart(title, panels, columns=1)


def bound_chart(bounds: Floats) -> Chart:
    x, latest = np.arange(1.0, len(bounds) + 1), number(bounds[-1], 6) if len(bounds) else ""
    iterations = Axis(tr("iteration"), (0.5, max(len(x), 3) + 0.5), whole=True)
    panel = Panel(
        iterations, Axis(tr("lower bound on the log evidence")), [Line(x, bounds), Dots(x, bounds, 5)]
    )
    return Chart(tr("The bound (ELBO): {value}").format(value=latest), [panel])


def rounds_chart(view: CloudView) -> Chart:
    if view.bounds is not None:
        return bound_chart(np.array(view.bounds))
    if view.weights:
        return weights_chart(view.weights, view.ess[-1])
    y = np.array(view.tolerances or view.ess, float)
    x = np.arange(1.0, len(y) + 1)
    latest = number(y[-1], 3) if len(y) else ""
    if view.tolerances:
        title, axis = tr("Tolerance by round: {value}"), Axis(tr("tolerance"), log=bool((y > 0).all()))
    else:
        title, axis = (
            tr("ESS by round: {value}"),
            Axis(tr("effective sample size"), (0, 1.08 * y.max(initial=1))),
        )
    rounds = Axis(tr("round"), (0.5, max(len(y), 3) + 0.5), whole=True)
    return Chart(title.format(value=latest), [Panel(rounds, axis, [Line(x, y), Dots(x, y, 8)])])
