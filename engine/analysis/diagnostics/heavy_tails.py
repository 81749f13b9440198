"""Means and sds that rest on a few extreme draws, as for a ratio whose denominator may be 0."""

import numpy as np

from engine.analysis.diagnostics.pareto import pareto_k
from engine.arrays import Floats

NO_MEAN, NO_SD = 0.7, 0.5
"""Pareto shapes above which no practical sample settles a mean (Vehtari and others 2024), or an sd exists."""
_DOMINANT = 0.05
"""Only a quantity with this share of its variance in one draw has its tail fitted."""
_FEWEST_DRAWS = 400


def tail_shapes(draws: Floats) -> Floats:
    """The Pareto shape of each column of equally weighted draws; 0 where no draw stands out."""
    shapes = np.zeros(draws.shape[1])
    if len(draws) >= _FEWEST_DRAWS:
        with np.errstate(all="ignore"):
            squares = (draws - draws.mean(axis=0)) ** 2
            for column in np.flatnonzero(squares.max(axis=0) > _DOMINANT * squares.sum(axis=0)):
                shapes[column] = pareto_k(abs(draws[:, column] - np.median(draws[:, column])))
    return shapes
