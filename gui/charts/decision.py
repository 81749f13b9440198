"""The plots of a decision. Each strategy keeps its colour throughout."""

import numpy as np

from engine.analysis.decision.answer import per_effect
from engine.analysis.decision.appraisal import COST, EFFECT, Appraisal
from engine.analysis.decision.frontier import Status
from engine.analysis.decision.projection import Projection, projected_levels
from engine.arrays import Floats
from engine.model.decision.payoffs import is_flow
from gui.charts.common import central_span, time_axis, with_unit
from gui.plots.chart import Axis, Chart, Panel
from gui.plots.marks import Band, Dots, Line, Mark, Rule, Whiskers
from gui.text import say, tr
from gui.theme import Ink

MOST_DOTS = 1000
"""For each strategy. More would show the tails better, and be slower to draw."""
MOST_BARS = 12


def plane_chart(appraisal: Appraisal) -> Chart:
    gains, entry = appraisal.gains[:: len(appraisal.gains) // MOST_DOTS + 1], appraisal.decision.entry
    base, table = appraisal.base - appraisal.base[0], appraisal.strategies
    y, scale = money_axis(appraisal, tr("Added cost"), gains[:, :, COST])
    across, up = (
        central_span(*gains[:, :, at].T / size, base[:, at] / size)
        for at, size in ((EFFECT, 1), (COST, scale))
    )
    ends = np.array(across or (0, 1))
    efficient = table[table["status"] == Status.FRONTIER].sort_values("cost").index.to_numpy()
    marks: list[Mark] = [Rule(0, 0, ink=Ink.MUTED, width=1, opacity=0.5)]
    marks += [
        Dots(gains[:, at, EFFECT], gains[:, at, COST] / scale, 3, ink=strategy_ink(at), opacity=0.3)
        for at in range(1, len(base))
    ]
    marks += [
        Line(
            ends,
            ends * appraisal.decision.threshold / scale,
            ink=Ink.MUTED,
            width=1.5,
            dashed=True,
            label=tr("threshold"),
        ),
        Line(
            base[efficient, EFFECT],
            base[efficient, COST] / scale,
            ink=Ink.TEXT,
            width=1.2,
            label=tr("frontier"),
        ),
        Dots(base[:, EFFECT], base[:, COST] / scale, 12, ink=Ink.TEXT),
    ]
    marks += [
        Dots(base[[at], EFFECT], base[[at], COST] / scale, 9, ink=strategy_ink(at), label=name)
        for at, name in enumerate(appraisal.names)
    ]
    x = Axis(with_unit(tr("Added effect"), entry.effect_unit), across)
    return Chart(tr("Cost-effectiveness plane"), [Panel(x, Axis(y.title, up), marks)])


def acceptability_chart(appraisal: Appraisal) -> Chart:
    x, thresholds, rule = _threshold_axis(appraisal)
    chances, best = (_by_strategy(appraisal, name) for name in ("probability", "frontier"))
    marks: list[Mark] = [
        Line(thresholds, row, ink=strategy_ink(at), label=appraisal.names[at])
        for at, row in enumerate(chances)
    ]
    frontier = (chances * best).sum(axis=0)
    marks.append(
        Dots(thresholds[::2], frontier[::2], 7, "ring", ink=Ink.TEXT, opacity=0.7, label=tr("frontier"))
    )
    y = Axis(tr("Probability of being best"), (-0.03, 1.03))
    return Chart(tr("Acceptability"), [Panel(x, y, [*marks, rule])])


def benefit_chart(appraisal: Appraisal) -> Chart:
    x, thresholds, rule = _threshold_axis(appraisal)
    mean = _by_strategy(appraisal, "net_benefit")
    mean, gains = mean - mean[0], appraisal.gains[:: len(appraisal.gains) // (2 * MOST_DOTS) + 1]
    ends = np.array(
        [np.quantile(appraisal.benefit(gains, at), [0.025, 0.975], axis=0) for at in appraisal.thresholds]
    )
    y, scale = money_axis(appraisal, tr("Added net benefit"), ends)
    marks: list[Mark] = [
        Band(thresholds, *ends[:, :, at].T / scale, ink=strategy_ink(at), opacity=0.2)
        for at in range(1, len(mean))
    ]
    marks += [
        Line(thresholds, row / scale, ink=strategy_ink(at), label=appraisal.names[at])
        for at, row in enumerate(mean)
    ]
    return Chart(tr("Net benefit"), [Panel(x, y, [*marks, rule])])


def information_chart(appraisal: Appraisal) -> Chart:
    x, thresholds, rule = _threshold_axis(appraisal)
    values, partial = appraisal.evpi["evpi"].to_numpy(), appraisal.evppi.head(MOST_BARS)[::-1]
    y, scale = money_axis(appraisal, tr("EVPI"), values)
    panels = [Panel(x, y, [Line(thresholds, values / scale), rule], tr("All parameters"))]
    if (whole := appraisal.evpi_at_threshold) > 0:
        along, scale = money_axis(appraisal, tr("EVPPI"), np.array([whole]))
        worth = partial["evppi"].to_numpy() / scale
        marks = [
            lying_bars(np.zeros(len(worth)), worth, Ink.BLUE),
            Rule(whole / scale, ink=Ink.ORANGE, label=tr("EVPI at the threshold")),
        ]
        names = Axis(categories=tuple(partial["parameter"]))
        panels.append(
            Panel(
                Axis(along.title, (0, 1.08 * whole / scale)),
                names,
                marks,
                tr("Each parameter, at the threshold"),
            )
        )
    return Chart(tr("Value of information"), panels)


def projection_chart(appraisal: Appraisal, projection: Projection) -> Chart:
    times, begins = projection.times, appraisal.decision.begins
    x = time_axis(appraisal.model, appraisal.decision.time_unit)

    def marks(bands: Floats) -> list[Mark]:
        lower, middle, upper = shown = bands.copy()
        shown[:, 1:, : 0 if begins is None else max(np.searchsorted(times, begins) - 1, 0)] = (
            np.nan
        )  # The shared past.
        order = range(len(middle))
        return [
            *(Band(times, lower[at], upper[at], ink=strategy_ink(at), opacity=0.2) for at in order),
            *(Line(times, middle[at], ink=strategy_ink(at), label=appraisal.names[at]) for at in order),
            *([] if begins is None else [Rule(begins, ink=Ink.MUTED, dashed=True, width=1)]),
        ]

    title = projection_title(appraisal, projection.quantity)
    against = tr("Difference from {comparator}").format(comparator=appraisal.names[0])
    panels = [
        Panel(
            x,
            Axis(title),
            marks(projection.band),
            tr("Under each strategy"),
        ),
        Panel(x, Axis(tr("difference")), marks(projection.difference), against),
    ]
    return Chart(title, panels)


def projection_title(appraisal: Appraisal, quantity: str) -> str:
    if not is_flow(quantity):
        levels = projected_levels(appraisal, quantity)
        return with_unit(quantity, levels[0] if len(levels) == 1 else "")
    unit = appraisal.decision.time_unit
    title = tr("{arrow}, each day") if unit == "day" else tr("{arrow}, per unit of time")
    return title.format(arrow=quantity.replace("->", "→"))


def strategy_ink(strategy: int) -> Ink:
    return Ink.series(strategy - 1) if strategy else Ink.MUTED


def lying_bars(start: Floats, end: Floats, ink: Ink, label: str = "") -> Mark:
    width = min(26, 110 / len(start))
    return Whiskers(
        np.arange(len(start), dtype=float), start, end, lying=True, ink=ink, width=width, label=label
    )


def _by_strategy(appraisal: Appraisal, column: str) -> Floats:
    """A column of the acceptability table, as (strategies, thresholds)."""
    return appraisal.ceac[column].to_numpy(dtype=float).reshape(-1, len(appraisal.names)).T


def money_axis(appraisal: Appraisal, title: str, values: Floats) -> tuple[Axis, float]:
    """An axis for amounts of money, and what to divide them by so that the ticks stay short."""
    largest = np.abs(values[np.isfinite(values)]).max(initial=0)
    sizes = ((1e9, tr("billions")), (1e6, tr("millions")))
    scale, word = next((size for size in sizes if largest >= size[0]), (1.0, ""))
    return Axis(with_unit(title, ", ".join(filter(None, (appraisal.decision.entry.currency, word))))), scale


def _threshold_axis(appraisal: Appraisal) -> tuple[Axis, Floats, Mark]:
    entry, scale = appraisal.decision.entry, 1e6 if appraisal.thresholds[-1] >= 1e7 else 1
    unit = say(per_effect(entry, "")) if entry.currency else ""
    title = with_unit(tr("Threshold") if scale == 1 else tr("Threshold, in millions"), unit)
    rule = Rule(appraisal.decision.threshold / scale, ink=Ink.MUTED, dashed=True, label=tr("threshold"))
    return Axis(title), appraisal.thresholds / scale, rule
