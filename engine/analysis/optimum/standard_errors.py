"""The covariance at an optimum, and the parameters whose intervals it cannot give."""

import numpy as np

from engine.analysis.optimum.confidence_region import errors_of, is_near_bound
from engine.analysis.optimum.curvature import has_expected_information
from engine.analysis.optimum.maximum_check import SHOW_PROFILES, Peak
from engine.analysis.optimum.measured_curvature import LOUD
from engine.analysis.verdict.findings import Finding, Grade
from engine.analysis.verdict.optimum_messages import OptimumText
from engine.arrays import Floats


def covariance_at(peak: Peak, root: Floats) -> Floats:
    """NaN in the rows and columns of parameters that have no standard error."""
    known = (errors_of(root) > 0) & ~peak.at_limit
    return np.where(np.outer(known, known), root @ root.T, np.nan)


def root_at(peak: Peak) -> tuple[Floats, list[Finding]]:
    """As `Result.root`, with what to say of where it came from."""
    known = peak.free & ~peak.unknown
    wants_expected = peak.optimum.information == "expected"
    root, notes = peak.corner_root, []
    if known.any() and root is None:
        if wants_expected and not peak.measured and has_expected_information(peak.posterior, peak.objective):
            root = peak.inverse_root(peak.expected)
        notes = [OptimumText.EXPECTED if peak.objective.exact_information else OptimumText.SCORES]
        if root is None:
            notes = [OptimumText.OBSERVED_INSTEAD if wants_expected else OptimumText.OBSERVED]
            if peak.measured and peak.measured.noise > LOUD:
                notes = [OptimumText.EXPECTED]
            root = peak.measured.root if peak.measured else peak.inverse_root(peak.observed)
    if root is None or not root.size:
        unexplained = [Finding(OptimumText.NO_CURVATURE(), Grade.DOUBTFUL, next_step=SHOW_PROFILES)]
        in_doubt = peak.unknown | (known & (root is None))
        is_odd = root is None and known.any() and not peak.doubted
        return np.where(in_doubt, np.nan, 0.0)[:, None], unexplained if is_odd else []
    notes += [OptimumText.POSTERIOR_MODE] if peak.optimum.posterior else []
    return np.where(peak.unknown[:, None], np.nan, root), [Finding(note()) for note in notes]


def needing_profiles(peak: Peak) -> list[int]:
    """The parameters for which Wald's interval is missing or a poor guide, the most needy first."""
    if peak.doubted:
        return []
    posterior, points = peak.posterior, np.full(peak.theta.size, False)
    points[posterior.shape.roughness.change_points] = True
    near = is_near_bound(posterior, peak.theta, errors_of(root_at(peak)[0]))
    # Where a change point is in doubt, so is all that depends on which side a row is.
    groups = (points, peak.at_limit, peak.on_bound, near, peak.cornered | peak.stepped.any())
    return list(dict.fromkeys(i for group in groups for i in np.flatnonzero(group & ~peak.unknown).tolist()))
