"""The edges near a point: where a probability reaches 1, a mean reaches 0, or a constraint is just met."""

import numpy as np

from engine.arrays import Booleans, Floats
from engine.posterior.protocol import Posterior

STEP = 1e-5
"""Of each direction, for the differences that give an edge's normal."""
EDGES_PER_DIRECTION = 20
"""Only the nearest can bind, and each adds a constraint to a step."""
NEAR = 1e-3
RETURNS = 12
"""The most steps back inside. Each treats the edges as flat."""
OVERSHOOT = 1.1
"""Going a little too far ends the approach to a curved edge."""


def nearest_edges(posterior: Posterior, theta: Floats, directions: Floats) -> tuple[Floats, Floats, Floats]:
    """The nearest edges' positions among the margins, the room left to each, and its normal."""
    count = directions.shape[1]
    if not posterior.shape.has_edges:
        return np.empty(0), np.empty(0), np.empty((0, count))
    steps = STEP * directions.T
    margins = posterior.shape.margins(np.vstack([theta, theta - steps, theta + steps]))
    room, (below, above) = margins[0], np.split(margins[1:], 2)
    with np.errstate(all="ignore"):
        normals = (above - below).T / (2 * STEP)
        distances = room / np.linalg.norm(normals, axis=1)
    # Rows with the same covariates share an edge.
    distances, first = np.unique(np.where(np.isfinite(distances), distances, np.inf), return_index=True)
    which = first[np.isfinite(distances)][: EDGES_PER_DIRECTION * count]
    return which.astype(float), room[which], normals[which]


def is_near_edge(posterior: Posterior, theta: Floats) -> bool:
    """Whether some margin is small beside the largest, the parameters or 1."""
    if not posterior.shape.has_edges:
        return False
    margins = posterior.shape.margins(theta[None])[0]
    return bool(margins.min() < NEAR * max(margins.max(), np.abs(theta).max(), 1.0))


def within_edges(posterior: Posterior, theta: Floats, free: Booleans) -> Floats:
    """`theta`, moved in the `free` parameters until it is just inside every edge that it has crossed."""
    directions = np.diag(np.abs(theta) + NEAR)[:, free]
    for _ in range(RETURNS if free.any() else 0):
        _, room, normals = nearest_edges(posterior, theta, directions)
        if not (crossed := room < 0).any():
            break
        needed = -OVERSHOOT * room[crossed] + 1e-9 * np.linalg.norm(normals[crossed], axis=1)
        theta = theta + directions @ np.linalg.lstsq(normals[crossed], needed)[0]
    return theta
