"""Whether the likelihood bears out Wald's intervals, which take it to be a parabola."""

from collections.abc import Callable

import numpy as np

from engine.analysis.optimum.confidence_region import Z, errors_of, wald_ends
from engine.arrays import Floats
from engine.posterior.protocol import Posterior

SUSPECT_DEPTH = 1.3
"""A profile is worth its cost if sqrt(2 drop) at an end is this many times `Z`, or as many times less."""
MISLEADING_REACH = 1.4
"""A profile replaces Wald's interval if one side is this many times as long, or as short.

The sd of 20 normal errors, whose Wald interval every textbook gives, is out by a third.
"""
CHECK_EFFORT = 3e6
"""A larger model has only its least precise parameters checked."""


def suspects(
    posterior: Posterior, theta: Floats, peak: float, root: Floats, log_densities: Callable[[Floats], Floats]
) -> list[int]:
    """The parameters at whose ends the likelihood is not what the parabola says, the worst first.

    The others follow along the covariance's column. A curved ridge leaves that line, so a suspect's interval
    may yet be sound.
    """
    errors = errors_of(root)
    known = np.flatnonzero(errors > 0)
    count = 0 if posterior.traits.is_costly else int(CHECK_EFFORT / posterior.traits.effort)
    checked = known[np.argsort(np.abs(theta[known]) / errors[known])][:count]
    if not checked.size:
        return []
    lines = (root[checked] / errors[checked, None]) @ np.nan_to_num(root).T
    reaches = (wald_ends(posterior, theta, errors) - theta[:, None])[checked] / errors[checked, None]
    sets = theta + reaches[:, :, None] * lines[:, None]
    with np.errstate(all="ignore"):
        drops = peak - log_densities(sets.reshape(-1, theta.size)).reshape(-1, 2)
        misses = np.abs(np.log(np.sqrt(2 * drops.clip(0)) / Z)).max(axis=1)
    return [int(checked[at]) for at in np.argsort(-misses) if misses[at] > np.log(SUSPECT_DEPTH)]


def is_misleading(estimate: float, wald: Floats, profiled: Floats) -> bool:
    """Whether either side of the profile's interval is far longer or shorter than Wald's."""
    ratios = (profiled - estimate) / (wald - estimate)
    return bool(((ratios > MISLEADING_REACH) | (ratios < 1 / MISLEADING_REACH)).any())
