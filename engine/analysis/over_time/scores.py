"""How good a forecast turned out: coverage and the weighted interval score, beside a naive forecast."""

import numpy as np

from engine.arrays import Floats

HUB_LEVELS = np.array([0.01, 0.025, *np.round(np.arange(1, 20) / 20, 2), 0.975, 0.99])
"""The 23 quantiles that forecasting hubs take: the median, and 11 central intervals."""
_FEWEST_CHANGES = 4
"""With fewer changes over the horizon than this, those of one row are scaled up as in a random walk."""


def weighted_interval_score(quantiles: Floats, observed: Floats) -> Floats:
    """For (levels, rows) quantiles at `HUB_LEVELS`: each row's score, in the data's units. Less is better.

    It is that of Bracher and others (2021), which equals twice the mean quantile loss.
    """
    errors = observed - quantiles
    return np.asarray(2 * (errors * (HUB_LEVELS[:, None] - (errors < 0))).mean(axis=0))


def is_covered(quantiles: Floats, observed: Floats, share: float) -> Floats:
    """1 for each row that lies within its central interval of this share, and else 0."""
    lower = int(np.argmin(abs(HUB_LEVELS - (1 - share) / 2)))
    return np.asarray((quantiles[lower] <= observed) & (observed <= quantiles[-1 - lower]), float)


def naive_quantiles(past: Floats, count: int) -> Floats:
    """(levels, count): no change from the last value, give or take the past changes over as many rows.

    A series that has never been negative is not expected to be.
    """
    columns = []
    for lag in range(1, count + 1):
        is_seen = len(past) - lag >= _FEWEST_CHANGES
        changes = past[lag:] - past[:-lag] if is_seen else np.diff(past) * np.sqrt(lag)
        columns.append(past[-1] + np.quantile(np.r_[changes, -changes], HUB_LEVELS))
    return np.asarray(np.maximum(np.transpose(columns), 0 if past.min() >= 0 else -np.inf))
