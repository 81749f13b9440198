"""Marks that show how a method takes its step, for drawing over its results."""

import math
from collections.abc import Sequence

import numpy as np

from engine.analysis.outcomes import Iterate
from engine.arrays import Floats
from engine.methods.mixture import Component
from engine.methods.progress import Move, Proposal, RankedWeights, Trajectory
from engine.model.model import Model
from gui.charts.common import Pair
from gui.charts.contours import ObjectiveSlice
from gui.plots.marks import Caption, Dots, Line, Mark
from gui.text import number, tr
from gui.theme import Ink

_ANGLES = np.linspace(0, 2 * np.pi, 97)
_CIRCLE = np.array([np.cos(_ANGLES), np.sin(_ANGLES)])
RADIUS_95 = math.sqrt(-2 * math.log(0.05))
"""In sds: an ellipse that holds 95% of a normal in two dimensions."""
WHOLE_WEIGHT, LEAST_RING = 70, 5
"""The diameters, in pixels, of a ring that stands for all the weight, and of the smallest that is drawn."""


def quadratic(at: Iterate, pair: Pair, span: tuple[float, float]) -> tuple[Floats, Floats, Floats] | None:
    """The quadratic that an optimiser takes the objective to be: an outline's x and y, and its peak.

    For one parameter the outline is the parabola, over `span`. For two it is the contour through the
    iterate, with any others at the quadratic's best values. One with no peak has no such contour.
    """
    if at.gradient is None or at.curvature is None or not np.isfinite(at.curvature + at.gradient).all():
        return None
    if at.theta.size == 1:
        slope, bend = at.gradient[0], at.curvature[0, 0]
        step = slope / bend if bend > 0 else np.nan
        moves = np.linspace(*span, 200) - at.theta[0]
        top = np.array([at.theta[0] + step, at.value + slope * step / 2])
        return at.theta[0] + moves, at.value + slope * moves - bend * moves**2 / 2, top
    if pair[0] == pair[1]:
        return None
    try:
        root = np.linalg.inv(np.linalg.cholesky(at.curvature))
        covariance, shown = root.T @ root, list(pair)
        factor = np.linalg.cholesky(covariance[np.ix_(shown, shown)])
    except np.linalg.LinAlgError:
        return None
    step = (covariance @ at.gradient)[shown]
    top = at.theta[shown] + step
    x, y = top[:, None] + np.linalg.norm(np.linalg.solve(factor, step)) * factor @ _CIRCLE
    return x, y, top


def quadratic_marks(
    objective: ObjectiveSlice, pair: Pair, at: Iterate, ink: Ink, is_current: bool
) -> list[Mark]:
    if (found := quadratic(at, pair, objective.span(pair[0]))) is None:
        return []
    x, y, top = found
    name = tr("its parabola") if at.theta.size == 1 else tr("its quadratic")
    if not is_current:
        return [Line(x, y, ink=ink, width=1.1, opacity=0.3, framed=False)]
    return [
        Line(x, y, ink=ink, width=1.3, dashed=True, framed=False, label=name),
        Dots(top[:1], top[1:], 9, "cross", ink=ink, framed=False),
    ]


def move_marks(objective: ObjectiveSlice, pair: Pair, moves: Sequence[Move], iteration: int) -> list[Mark]:
    """Each chain's move at this iteration, if it was noted, and the proposals refused before it."""
    current = [move for move in moves if move.iteration == iteration]
    refused = [
        move.proposed
        for move in moves
        if current and isinstance(move, Proposal) and not move.accepted and move.iteration < iteration
    ]
    marks: list[Mark] = []
    if refused:
        marks.append(Dots(*objective.place(pair, np.array(refused)), 6, "cross", ink=Ink.MUTED, framed=False))
    for move in current:
        ink = Ink.series(move.chain)
        if isinstance(move, Trajectory):
            x, y = objective.place(pair, move.points)
            marks += [
                Line(x, y, ink=ink, width=1.8, dashed=True, framed=False),
                Dots(
                    x, y, 6, "diamond", ink=ink, framed=False, label=tr("leapfrog step") * (move.chain == 0)
                ),
            ]
        elif isinstance(move, Proposal):
            x, y = objective.place(pair, np.array([move.start, move.proposed]))
            marks += [
                Line(x, y, ink=ink, width=1.6, dashed=not move.accepted, framed=False),
                Dots(x[1:], y[1:], 11, "ring" if move.accepted else "cross", ink=ink, framed=False),
            ]
    proposals = (move for move in current if isinstance(move, Proposal))
    return marks + [Caption(fate(move), move.chain, ink=Ink.series(move.chain)) for move in proposals]


def fate(move: Proposal) -> str:
    log_ratio, most = move.log_ratio, 1e4
    if math.isnan(log_ratio):  # Both points are impossible.
        ratio = "0/0"
    elif abs(log_ratio) > math.log(most) and log_ratio > -math.inf:
        ratio = f"> {number(most)}" if log_ratio > 0 else f"< {number(1 / most, 1)}"
    else:
        ratio = number(math.exp(log_ratio), 2)
    return (tr("ratio {ratio}: accepted") if move.accepted else tr("ratio {ratio}: refused")).format(
        ratio=ratio
    )


def weight_marks(pair: Pair, weights: RankedWeights) -> list[Mark]:
    """A ring about each heavy draw, whose area is its share of the weight."""
    sizes = WHOLE_WEIGHT * np.sqrt(weights.shares[: len(weights.heaviest)])
    return [
        Dots(theta[[pair[0]]], theta[[pair[1]]], size, "ring", ink=Ink.PINK, label=tr("weight, by area"))
        for theta, size in zip(weights.heaviest, sizes.tolist(), strict=True)
        if size >= LEAST_RING
    ]


def component_outline(model: Model, pair: Pair, part: Component) -> tuple[Floats, Floats]:
    """Its 95% contour, on the parameters' own scales; for one parameter, its density."""
    rows = part.factor[sorted(set(pair))]
    across = np.linalg.qr(rows.T)[0]
    if pair[0] != pair[1]:
        sets = model.transform.constrain(part.centre + RADIUS_95 * (part.factor @ across @ _CIRCLE).T)
        return sets[:, pair[0]], sets[:, pair[1]]
    z = np.linspace(-4, 4, 161)
    x = model.transform.constrain(part.centre + z[:, None] * (part.factor @ across).T)[:, pair[0]]
    with np.errstate(divide="ignore"):
        return x, np.exp(-(z**2) / 2) / math.sqrt(2 * math.pi) / np.abs(np.gradient(x, z))


def component_marks(model: Model, pair: Pair, added: Sequence[Component], name: str) -> list[Mark]:
    return [
        Line(*component_outline(model, pair, part), ink=Ink.PINK, width=1.8, framed=False, label=name)
        for part in added
    ]
