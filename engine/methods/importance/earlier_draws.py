"""A proposal that is shaped like an earlier posterior: a mixture of normals, fitted by EM.

It only says where to draw. The weights correct for it, as they do for any other component.
"""

import numpy as np

from engine.analysis.diagnostics.weights import log_sum_exp, moments
from engine.arrays import Floats
from engine.methods.mixture import Component, component

MOST_PARTS, POINTS_PER_ENTRY = 8, 4
"""Each normal is fitted to at least so many points for each entry of its covariance."""
ITERATIONS = 15
"""Of EM. A proposal needs no more than the rough shape."""
WIDENING, TAIL_WIDENING, TAIL_SHARE = 1.25, 3.0, 0.2
"""Each variance is widened by the first factor. A share of the draws is widened by the second, for tails."""


def shaped_like(points: Floats, draws: int, rng: np.random.Generator) -> list[Component]:
    """Components, of about so many draws in all, that cover these points of unconstrained space."""
    count, size = points.shape
    parts = int(np.clip(count / (POINTS_PER_ENTRY * size * (size + 1) / 2), 1, MOST_PARTS))
    whole = moments(points, np.full(count, 1 / count))[1]
    fitted = [(centre, whole, 1 / parts) for centre in rng.choice(points, parts, replace=False)]
    for _ in range(ITERATIONS):
        logs = np.array(
            [
                np.log(share) + component(centre, spread, 1).log_intensity(points.T)
                for centre, spread, share in fitted
            ]
        )
        fitted = [
            _refitted(points, row, whole) for row in np.exp(logs - log_sum_exp(logs)) if row.sum() > size
        ]
    return [
        component(centre, widening * covariance, max(round(portion * share * draws), 1))
        for centre, covariance, share in fitted
        for widening, portion in ((WIDENING, 1 - TAIL_SHARE), (TAIL_WIDENING, TAIL_SHARE))
    ]


def _refitted(points: Floats, belonging: Floats, whole: Floats) -> tuple[Floats, Floats, float]:
    """A normal's centre, covariance and share. One point's worth of the whole keeps it from collapsing."""
    total = float(belonging.sum())
    centre, covariance = moments(points, belonging / total)
    return centre, (total * covariance + whole) / (total + 1), total / len(points)
