"""Incremental cost-effectiveness ratios, and which strategies are dominated."""

from collections.abc import Sequence
from enum import StrEnum

import numpy as np
import pandas as pd

from engine.arrays import Floats

_ROUNDING = 1e-12
"""Amounts that differ by less than this share of the largest are equal."""


class Status(StrEnum):
    FRONTIER = "frontier"
    DOMINATED = "dominated"
    """Another strategy costs no more and achieves no less."""
    EXTENDED = "extendedly dominated"
    """A mixture of two others does."""


class Standing(StrEnum):
    """One strategy against one other. A ratio can be read only where they trade cost for effect."""

    DOMINANT = "dominant"
    DOMINATED = "dominated"
    DEARER = "more costly, more effective"
    CHEAPER = "less costly, less effective"
    SAME = "the same"
    UNKNOWN = ""


def standing(cost: float, effect: float) -> Standing:
    """From the added cost and the added effect."""
    if not np.isfinite(cost + effect):
        return Standing.UNKNOWN
    if cost <= 0 <= effect:
        return Standing.DOMINANT if cost or effect else Standing.SAME
    if effect <= 0 <= cost:
        return Standing.DOMINATED
    return Standing.DEARER if cost > 0 else Standing.CHEAPER


def incremental_table(names: Sequence[str], cost: Floats, effect: Floats, threshold: float) -> pd.DataFrame:
    """A row for each strategy, in order: its place on the frontier, and against the first."""
    status, icers = [""] * len(names), np.full(len(names), np.nan)
    if np.isfinite(cost + effect).all():
        cost, effect = without_rounding(cost), without_rounding(effect)
        places, icers = frontier(cost, effect)
        status = [each.value for each in places]
    spent, gained = cost - cost[0], effect - effect[0]
    return pd.DataFrame(
        {
            "strategy": names,
            "cost": cost,
            "effect": effect,
            "icer": icers,
            "status": status,
            "incremental_cost": spent,
            "incremental_effect": gained,
            "icer_vs_comparator": ratio(spent, gained),
            "status_vs_comparator": ["", *(each.value for each in map(standing, spent[1:], gained[1:]))],
            "net_benefit": threshold * effect - cost,
            "incremental_net_benefit": threshold * gained - spent,
        }
    )


def ratio(cost: Floats, effect: Floats) -> Floats:
    """Cost for each unit of effect; NaN where there is no difference in effect."""
    return np.asarray(np.divide(cost, effect, out=np.full(np.shape(cost), np.nan), where=effect != 0))


def frontier(cost: Floats, effect: Floats) -> tuple[list[Status], Floats]:
    """Each strategy's status, and its ICER against the next cheaper one on the frontier.

    Strategies with the same cost and effect share both.
    """
    cost, effect = without_rounding(cost), without_rounding(effect)
    points = sorted(set(zip(cost.tolist(), effect.tolist(), strict=True)), key=lambda at: (at[0], -at[1]))
    status: dict[tuple[float, float], Status] = {}
    hull: list[tuple[float, float]] = []
    for point in points:
        if hull and point[1] <= hull[-1][1]:
            status[point] = Status.DOMINATED
            continue
        while hull[1:] and _slope(hull[-2], hull[-1]) > _slope(hull[-1], point) * (1 + _ROUNDING):
            status[hull.pop()] = Status.EXTENDED
        hull.append(point)
    icers = dict(zip(hull[1:], map(_slope, hull, hull[1:]), strict=True))
    own = list(zip(cost.tolist(), effect.tolist(), strict=True))
    return [status.get(at, Status.FRONTIER) for at in own], np.array([icers.get(at, np.nan) for at in own])


def without_rounding(amounts: Floats) -> Floats:
    """Each amount, or the first that differs from it only by rounding."""
    same = np.abs(amounts[:, None] - amounts) <= _ROUNDING * np.abs(amounts).max()
    return np.asarray(amounts[same.argmax(axis=1)])


def _slope(cheaper: tuple[float, float], dearer: tuple[float, float]) -> float:
    return (dearer[0] - cheaper[0]) / (dearer[1] - cheaper[1])
