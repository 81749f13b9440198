"""The covariance at an optimum, and the parameters for which Wald's intervals from it will not do."""

from collections.abc import Callable

import numpy as np

from engine.analysis.optimum.confidence_region import Z, errors_of, is_near_bound, wald_ends
from engine.analysis.optimum.curvature import has_expected_information
from engine.analysis.optimum.maximum_check import MaximumCheck
from engine.analysis.optimum.measured_curvature import LOUD
from engine.analysis.verdict.findings import Finding, Grade
from engine.analysis.verdict.next_steps import SHOW_PROFILES
from engine.analysis.verdict.optimum_messages import OptimumText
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


def covariance_at(check: MaximumCheck, root: Floats) -> Floats:
    """The covariance, with NaN in the rows and columns of parameters that have no standard error."""
    known = (errors_of(root) > 0) & ~check.at_limit
    return np.where(np.outer(known, known), root @ root.T, np.nan)


def root_at(check: MaximumCheck) -> tuple[Floats, list[Finding]]:
    """As `Result.root`, with what to say of where it came from."""
    known = check.free & ~check.unknown
    root, notes = check.corner_root, []
    if known.any() and root is None:
        root, note = _from_information(check)
        notes = [note]
    if root is None or not root.size:
        unexplained = [Finding(OptimumText.NO_CURVATURE(), Grade.DOUBTFUL, next_step=SHOW_PROFILES)]
        in_doubt = check.unknown | (known & (root is None))
        is_odd = root is None and known.any() and not check.doubted
        return np.where(in_doubt, np.nan, 0.0)[:, None], unexplained if is_odd else []
    notes += [OptimumText.POSTERIOR_MODE] if check.optimum.with_prior else []
    return np.where(check.unknown[:, None], np.nan, root), [Finding(note()) for note in notes]


def _from_information(check: MaximumCheck) -> tuple[Floats | None, OptimumText]:
    """The root from the information that was asked for, or else from the observed, and which it was."""
    wants_expected = check.optimum.information == "expected"
    observed = OptimumText.OBSERVED_INSTEAD if wants_expected else OptimumText.OBSERVED
    if check.measured:
        return check.measured.root, OptimumText.EXPECTED if check.measured.noise > LOUD else observed
    is_expected = wants_expected and has_expected_information(check.posterior, check.objective)
    if is_expected and (root := check.inverse_root(check.expected)) is not None:
        return root, OptimumText.EXPECTED if check.objective.exact_information else OptimumText.SCORES
    return check.inverse_root(check.observed), observed


def needing_profiles(check: MaximumCheck) -> list[int]:
    """The parameters for which Wald's interval is missing or a poor guide, the most needy first."""
    if check.doubted:
        return []
    posterior, points = check.posterior, np.full(check.theta.size, False)
    points[posterior.shape.roughness.change_points] = True
    near = is_near_bound(posterior, check.theta, errors_of(root_at(check)[0]))
    # Where a change point is in doubt, so is all that depends on which side a row is.
    groups = (points, check.at_limit, check.on_bound, near, check.cornered | check.stepped.any())
    return list(dict.fromkeys(i for group in groups for i in np.flatnonzero(group & ~check.unknown).tolist()))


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
