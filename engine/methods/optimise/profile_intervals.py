"""The last stage of an optimiser's run: profile intervals, where Wald's would be missing or misleading."""

from collections.abc import Generator

import numpy as np

from engine.analysis.optimum.confidence_region import NEAR_BOUND, errors_of, wald_ends
from engine.analysis.optimum.curvature import Spectrum
from engine.analysis.optimum.maximum_check import MaximumCheck
from engine.analysis.optimum.measured_curvature import LOST
from engine.analysis.optimum.standard_errors import is_misleading, needing_profiles, root_at, suspects
from engine.analysis.outcomes import Optimum
from engine.arrays import Floats
from engine.methods.optimise.objective import BoundedObjective
from engine.methods.optimise.profile import HIGHER, profiling_from

PROFILE_EFFORT = 3e5
FEWEST, MOST = 2, 30
"""How many parameters are profiled, at least and at most, as the model's cost allows."""
VAST = 100.0
"""A standard error this large, on the scale of a log or a logit, may be that of a family's limit."""
CLEAR_OF_BOUND = 1.5 * NEAR_BOUND
"""With a margin, since other kinds of information give somewhat other standard errors."""


def profile_intervals(
    objective: BoundedObjective, optimum: Optimum, budget: int | None
) -> Generator[None, None, tuple[Floats | None, Floats | None]]:
    """As `Optimum.profiled`; and the highest point that was met, if it is above the optimum."""
    if _is_plain(objective, optimum):
        return None, None
    top, ends = optimum.path[-1], np.full((objective.lower.size, 2), np.nan)
    rivals = np.empty((0, objective.lower.size))
    if (check := MaximumCheck(objective.posterior, optimum)).doubted:
        return None, None
    needy, root = needing_profiles(check), root_at(check)[0]
    walds = wald_ends(objective.posterior, top.theta, errors_of(root))
    suspected = suspects(objective.posterior, top.theta, top.value, root, objective.values)
    wanted = list(dict.fromkeys([*needy, *suspected]))
    for index in wanted[: int(np.clip(PROFILE_EFFORT / objective.traits.effort, FEWEST, MOST))]:
        if budget is not None and objective.evaluations >= budget:
            break
        found = yield from profiling_from(objective, top, index, rivals)
        rivals = np.vstack([rivals, found.rivals])
        interval = np.array([found.lower, found.upper])
        if index in needy or is_misleading(found.estimate, walds[index], interval):
            ends[index] = interval
        if check.at_limit[index]:  # Beyond it there is only rounding error to follow.
            side = int(objective.posterior.transform.unconstrain(top.theta)[index] > 0)
            ends[index, side] = (objective.lower, objective.upper)[side][index]
        if found.log_densities.max() > top.value + HIGHER and not objective.traits.is_costly:
            return ends, found.highest
    return (None if np.isnan(ends).all() else ends), None


def _is_plain(objective: BoundedObjective, optimum: Optimum) -> bool:
    """Whether Wald's intervals plainly serve. Most fits pass, and so pay for no second `MaximumCheck`."""
    posterior, theta, matrix = objective.posterior, optimum.path[-1].theta, optimum.observed
    is_rough = optimum.cornered or posterior.shape.roughness.rough.any()
    if is_rough or matrix is None or not np.isfinite(matrix).all():
        return False
    spectrum = Spectrum.of(matrix)
    errors = np.hypot.reduce(spectrum.root, axis=1)
    room = np.minimum(theta - posterior.lower, posterior.upper - theta)
    is_clear = ((room > CLEAR_OF_BOUND * errors) & (errors < VAST)).all() and spectrum.lowest > LOST
    value = optimum.path[-1].value
    return bool(is_clear) and not suspects(posterior, theta, value, spectrum.root, objective.values)
