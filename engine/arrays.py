"""Names for the array types that the engine passes around, and the thinning of an array."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]
Booleans = NDArray[np.bool_]


def evenly_spaced(rows: Floats, most: int) -> Floats:
    """At most so many of the rows, evenly spaced from the first to the last."""
    return np.asarray(rows[np.linspace(0, len(rows) - 1, min(most, len(rows))).astype(int)])
