"""An optimum at a limit of a family, where it has become a simpler one, as a negative binomial a Poisson."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce

import numpy as np

from engine.analysis.verdict.optimum_messages import OptimumText
from engine.arrays import Booleans, Floats
from engine.messages import Message
from engine.posterior.geometry import NO_CURE
from engine.posterior.protocol import Posterior

AT_LIMIT = 1e-6
"""The gap to the simpler family, as `Shape.gaps_to_limits` gives it, that counts as none."""
LEVEL = 1e-4
"""A change in the log-likelihood that counts as none."""
RESTING = 1e-11
"""The gap at which an optimiser is stopped. Further out, derivatives are only rounding error."""
FAR = 5.0
"""In unconstrained space. Only a parameter beyond this can be at a limit."""
WAY_OUT = np.arange(0.0, 60.0, 1.5)
"""The unconstrained values at which the approach to a limit is tried."""
NOT_A_LOG = 1e3
"""An unbounded parameter larger than this is no logarithm, so its way out is taken in factors."""


@dataclass(frozen=True)
class Limit:
    simpler: str
    parameters: Booleans
    """Those that take the family there, by going to infinity or to a bound."""
    held: Booleans
    """Those to take as fixed. Where two grow in proportion, one stays free to set their ratio."""
    place: Floats
    """The set with those parameters just as far out as is of use."""

    def advice(self, names: str | Message) -> Message:
        if self.simpler == NO_CURE:
            return OptimumText.NO_CURE(names=names)
        return OptimumText.AT_LIMIT(names=names, simpler=self.simpler)


def limits_at(
    posterior: Posterior, log_density: Callable[[Floats], float], theta: Floats, value: float
) -> list[Limit]:
    """The limits that `theta`, whose log density is `value`, has reached or all but reached."""
    unconstrained = posterior.transform.unconstrain(theta)
    suspects = np.abs(unconstrained) > FAR
    if not suspects.any() or posterior.traits.is_costly:
        return []
    found = []
    for simpler, (gap,) in posterior.shape.gaps_to_limits(theta[None]).items():
        if not (rows := gap < AT_LIMIT).any():
            continue

        def resting_place(group: Booleans, simpler: str = simpler, rows: Booleans = rows) -> Floats | None:
            """None unless moving the group inwards leaves the limit, is level at first, and never rises."""
            sets = _way_out(posterior, theta, group)
            by_row = posterior.shape.gaps_to_limits(sets)[simpler][:, rows]
            gaps = np.nan_to_num(by_row.max(axis=1), nan=np.inf)
            if not gaps[0] > 100 * AT_LIMIT or not (gaps < RESTING).any():
                return None
            last = int((gaps < RESTING).argmax())
            log_densities = np.array([log_density(each) for each in sets[last::-1]])
            is_top = log_densities[0] > value - LEVEL and not (log_densities > log_densities[0] + LEVEL).any()
            return sets[last] if is_top else None

        singles = np.eye(theta.size, dtype=bool)[suspects]
        limits = [Limit(simpler, row, row, at) for row in singles if (at := resting_place(row)) is not None]
        group = suspects & (unconstrained > 0) & np.isfinite(posterior.lower)
        if not limits and group.sum() > 1 and (at := resting_place(group)) is not None:
            limits = [Limit(simpler, group, np.arange(theta.size) == (theta * group).argmax(), at)]
        if limits:
            parameters, held = np.any([(each.parameters, each.held) for each in limits], axis=0)
            place = reduce(lambda at, each: np.where(each.parameters, each.place, at), limits, theta)
            found.append(Limit(simpler, parameters, held, place))
    return found


def _way_out(posterior: Posterior, theta: Floats, group: Booleans) -> Floats:
    """Sets from ordinary values to far past the limit. Positive parameters in the group keep their ratios."""
    unconstrained = posterior.transform.unconstrain(theta)
    lead = unconstrained[group][np.abs(unconstrained[group]).argmin()]
    way = np.sign(lead) * WAY_OUT[:, None]
    if np.isinf([posterior.lower[group], posterior.upper[group]]).all() and abs(lead) > NOT_A_LOG:
        way = np.sign(lead) * np.exp(WAY_OUT[:, None])
    return np.where(group, posterior.transform.constrain(way + np.nan_to_num(unconstrained - lead)), theta)
