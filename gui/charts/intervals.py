"""Intervals side by side: credible against curvature, profile against Wald, and run against run."""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd

from engine.methods.profile import CUT, Profile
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


def profile_chart(model: Model, profiles: Sequence[Profile]) -> Chart:
    panels = [
        Panel(
            Axis(profile.name),
            Axis(tr("drop from the peak"), (-3.6, 0.25)),
            [
                Rule(y=-CUT, ink=Ink.MUTED, label=tr("95% limit")),
                *truth_rule(model, model.names.index(profile.name)),
                Line(profile.values, profile.heights - profile.peak, label=tr("profile")),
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
