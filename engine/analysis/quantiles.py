"""Quantiles along the first axis, by sorting a few columns at a time.

NumPy's own copy the whole array and select along its slow axis, which takes ten times as long.
"""

import numpy as np

from engine.arrays import Floats, Integers

INTERVAL = np.array([0.025, 0.5, 0.975])
"""The median, between the ends of a 95% interval."""
_SORTED_AT_ONCE = 100_000


def stepped_quantiles(values: Floats, probabilities: Floats) -> Floats:
    """The inverse of the values' empirical distribution, so each quantile is one of them."""
    return _in_places(values, np.maximum(np.ceil(len(values) * probabilities).astype(int) - 1, 0))


def interpolated_quantiles(values: Floats, probabilities: Floats) -> Floats:
    """Quantiles by linear interpolation, the default of R and NumPy."""
    places = (len(values) - 1) * probabilities
    below, above = np.split(_in_places(values, np.r_[np.floor(places), np.ceil(places)].astype(int)), 2)
    with np.errstate(invalid="ignore"):
        below.T[...] += (above - below).T * (places % 1)
    return below.copy()


def _in_places(values: Floats, places: Integers) -> Floats:
    """What would stand in these places of each sorted column; NaN for a column that has any."""
    columns = values.reshape(len(values), -1)
    found = np.empty((len(places), columns.shape[1]))
    width = _SORTED_AT_ONCE // len(values) + 1
    for first in range(0, columns.shape[1], width):
        rows = columns[:, first : first + width].T.copy()
        rows.sort()
        found[:, first : first + width] = np.where(np.isnan(rows[:, -1]), np.nan, rows[:, places].T)
    return found.reshape(len(places), *values.shape[1:])
