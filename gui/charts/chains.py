"""Markov chains: traces, their walk over the contours, ranks and autocorrelation."""

import math
from collections.abc import Sequence

import numpy as np

from engine.analysis.diagnostics import mixing
from engine.arrays import Floats
from engine.methods.progress import ChainsView
from engine.model.model import Model
from gui.charts.clouds import cloud_panel
from gui.charts.common import Pair, central_span, density_bars, truth_rule
from gui.charts.contours import ObjectiveSlice
from gui.charts.mechanisms import move_marks
from gui.plots.chart import Axis, Chart, Panel
from gui.plots.marks import Bars, Dots, Line, Mark, Rule
from gui.text import number, tr
from gui.theme import Ink

TRAIL = 40
"""The latest draws of each chain, which are joined by a line."""
MOST_JOINED_DRAWS = 200
"""Beyond this many draws, lines between them would hide the contours."""
LAGS = 40
RANK_BINS = 20


def settled(view: ChainsView) -> Floats:
    """The draws after warm-up or, until there are some, the later half: (chains, iterations, k)."""
    kept = view.traces[:, view.iterations > view.warmup]
    return kept if kept.shape[1] > 10 else view.traces[:, view.traces.shape[1] // 2 :]


def chains_chart(
    objective: ObjectiveSlice, pair: Pair, view: ChainsView | None, starts: Floats | None
) -> Chart:
    marks: list[Mark] = []
    traces = view.traces if view else np.empty((0, 0, 0)) if starts is None else starts[:, None]
    moves = move_marks(objective, pair, view.moves, int(view.iterations[-1])) if view else []
    for chain, trace in enumerate(traces):
        ink, (x, y) = Ink.series(chain), objective.place(pair, trace)
        if len(trace) > TRAIL:
            marks.append(Dots(x, y, 2.5, ink=ink, opacity=0.55))
        if len(trace) <= MOST_JOINED_DRAWS:
            marks.append(Line(x[-TRAIL:], y[-TRAIL:], ink=ink, width=1.2, opacity=0.3 if moves else 1))
        marks += [
            Dots(x[:1], y[:1], 10, "ring", ink=ink),
            Dots(x[-1:], y[-1:], 8, ink=ink, label=_chain_name(chain)),
        ]
    if len(traces):
        objective = objective.holding(
            traces[:, -1] if traces.shape[1] > TRAIL else traces.reshape(-1, traces.shape[2])
        )
    title = tr("Chains over the log posterior") if view else tr("The log posterior")
    return Chart(title, [objective.panel(pair, marks + moves)])


def draws_chart(model: Model, pair: Pair, view: ChainsView) -> Chart:
    """The chains' draws alone, for a likelihood that is only estimated and so has no contours."""
    clouds = [(_chain_name(chain), Ink.series(chain), trace) for chain, trace in enumerate(view.traces)]
    return Chart(tr("The chains’ draws"), [cloud_panel(model, pair, clouds)])


def trace_chart(model: Model, view: ChainsView, shown: Sequence[int]) -> Chart:
    """A trace plot of each parameter in `shown`, with its histogram beside it."""
    panels, kept = [], settled(view)
    for index in shown:
        span = central_span(
            view.traces[:, :, index].ravel() if len(view.iterations) <= TRAIL else kept[:, :, index].ravel()
        )
        marks: list[Mark] = [
            Line(
                view.iterations.astype(float),
                trace[:, index],
                ink=Ink.series(chain),
                width=1,
                opacity=0.8,
                label=_chain_name(chain),
            )
            for chain, trace in enumerate(view.traces)
        ]
        if 0 < view.warmup < view.iterations.max(initial=0):
            marks.append(Rule(x=view.warmup, ink=Ink.TEXT, label=tr("end of warm-up")))
        last, truth = index == shown[-1], truth_rule(model, index, upright=False)
        bars = Bars(*density_bars(kept[:, :, index], span, 28), lying=True, ink=Ink.MUTED, opacity=0.6)
        panels += [
            Panel(
                Axis(tr("iteration") if last else "", whole=True, numbered=last),
                Axis(model.names[index], span),
                marks + truth,
            ),
            Panel(
                Axis(numbered=False),
                Axis("", span, numbered=False),
                [bars, *truth],
            ),
        ]
    return Chart(_trace_title(view), panels, columns=2, shares=(0.81, 0.19))


def rank_chart(names: Sequence[str], draws: Floats) -> Chart:
    """Each chain's histogram of ranks, for each parameter. `draws` holds the named parameters only."""
    counts = mixing.rank_histograms(draws, RANK_BINS)
    edges = np.repeat(np.linspace(0, 100, RANK_BINS + 1), 2)[1:-1]
    panels = []
    for name, own in zip(names, counts, strict=True):
        marks: list[Mark] = [
            Line(edges, np.repeat(heights, 2).astype(float), ink=Ink.series(chain), width=1.4)
            for chain, heights in enumerate(own)
        ]
        marks.append(
            Rule(y=draws.shape[1] / RANK_BINS, ink=Ink.TEXT, dashed=True, label=tr("perfect mixing"))
        )
        panels.append(
            Panel(
                _shared(tr("rank, %"), name == names[-1]), Axis(name, (0, 1.15 * own.max(initial=1))), marks
            )
        )
    return Chart(tr("Draws by rank"), panels, columns=1)


def autocorrelation_chart(names: Sequence[str], draws: Floats) -> Chart:
    panels = [
        Panel(
            _shared(tr("lag"), name == names[-1]),
            Axis(name, (-0.35, 1.05)),
            [
                Bars(np.linspace(-0.5, LAGS + 0.5, LAGS + 2), np.nan_to_num(own), opacity=0.7),
                Rule(y=0, ink=Ink.MUTED),
            ],
        )
        for name, own in zip(names, mixing.autocorrelation(draws, LAGS), strict=True)
    ]
    return Chart(tr("Autocorrelation"), panels, columns=1)


def _shared(title: str, last: bool) -> Axis:
    return Axis(title if last else "", numbered=last, whole=True)


def _chain_name(chain: int) -> str:
    return tr("chain {number}").format(number=chain + 1)


def _trace_title(view: ChainsView) -> str:
    figures = [
        (view.rhat, tr("R-hat {value}").format(value=f"{view.rhat:.3f}")),
        (view.ess, tr("ESS {value}").format(value=number(np.round(view.ess)))),
        (view.acceptance, tr("{share} accepted").format(share=f"{view.acceptance:.0%}")),
    ]
    known = ", ".join(text for value, text in figures if not math.isnan(value))
    return tr("Traces: {figures}").format(figures=known) if known else tr("Traces")
