"""Intervals side by side: credible against curvature, profile against Wald, and run against run."""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd

from engine.methods.optimise.profile import CUT, Profile
from engine.model.model import Model
from gui.charts.common import truth_rule
from gui.plots.chart import Axis, Chart, Panel
from gui.plots.marks import Dots, Line, Mark, Rule, Whiskers
from gui.text import tr
from gui.theme import Ink


def forest_chart(
    title: str, model: Model, names: Sequence[str], sources: Mapping[str, pd.DataFrame]
) -> Chart:
    """A panel for each name. Each source is a table with `name, estimate, lower, upper`."""
    panels = []
    for name in names:
        marks: list[Mark] = truth_rule(model, model.names.index(name)) if name in model.names else []
        for place, (source, table) in enumerate(sources.items()):
            estimate, lower, upper = (
                table.loc[table["name"] == name, ["estimate", "lower", "upper"]].to_numpy(float).T
            )
            at, ink = np.full(estimate.size, -float(place)), Ink.series(place)
            marks += [
                Whiskers(at, lower, upper, lying=True, ink=ink, width=3, label=source),
                Dots(estimate, at, 9, ink=ink),
            ]
        panels.append(Panel(Axis(name), Axis(span=(0.2 - len(sources), 0.8), numbered=False), marks))
    return Chart(title, panels, columns=(len(panels) + 3) // 4)


def _range_of_open(profile: Profile) -> tuple[float, float] | None:
    """The range to show of a profile whose interval has only one end; None for any other.

    An open side is followed so far out that showing all of it would hide the side that has an end.
    """
    first, last, peak = float(profile.values[0]), float(profile.values[-1]), profile.estimate
    if np.isinf(profile.lower) == np.isinf(profile.upper) or not first < peak < last:
        return None
    reach = 5 * (peak - first if np.isinf(profile.upper) else last - peak)
    return max(first, peak - reach) - reach / 50, min(last, peak + reach) + reach / 50


def profile_chart(model: Model, profiles: Sequence[Profile]) -> Chart:
    panels = [
        Panel(
            Axis(profile.name, _range_of_open(profile)),
            Axis(tr("drop from the peak"), (-3.6, 0.25)),
            [
                Rule(y=-CUT, ink=Ink.MUTED, label=tr("95% limit")),
                *truth_rule(model, model.names.index(profile.name)),
                Line(profile.values, profile.log_densities - profile.peak, label=tr("profile")),
                Dots(
                    np.array([profile.lower, profile.upper]),
                    np.full(2, -CUT),
                    8,
                    ink=Ink.ORANGE,
                    framed=False,
                ),
            ],
        )
        for profile in profiles
    ]
    return Chart(tr("Profile log-likelihoods"), panels)
