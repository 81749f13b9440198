"""A posterior's sets and prior in unconstrained space, kept finite where rounding meets a bound."""

import numpy as np

from engine.arrays import Floats
from engine.posterior.protocol import Posterior

FURTHEST = 1e100
"""Its square is still a number."""


def unconstrain(posterior: Posterior, sets: Floats) -> Floats:
    """Finite points, even for sets that rounding has put on a bound."""
    inside = np.clip(sets, np.nextafter(posterior.lower, np.inf), np.nextafter(posterior.upper, -np.inf))
    with np.errstate(all="ignore"):
        return np.clip(posterior.transform.unconstrain(inside), -FURTHEST, FURTHEST)


def unconstrained_log_prior(posterior: Posterior, sets: Floats, points: Floats) -> Floats:
    """With the Jacobian, at sets and the same sets unconstrained; minus infinity where it is not finite."""
    with np.errstate(all="ignore"):
        logs = posterior.log_prior(sets) + posterior.transform.log_jacobian(points)
    return np.where(np.isfinite(logs), logs, -np.inf)
