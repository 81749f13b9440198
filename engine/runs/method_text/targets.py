"""What the methods paragraph says of the likelihood: each target's distribution and its censoring."""

from collections import defaultdict

import numpy as np

from engine.analysis.kaplan_meier import is_lifetime, lifetimes_of
from engine.analysis.verdict.next_steps import listed
from engine.distributions.splines import SPLINES
from engine.messages import Catalogue, Message
from engine.model.model import Target
from engine.runs.method_text.messages import FamilyName, LikelihoodText


class SplineText(Catalogue):
    DISTRIBUTED = (
        "The times in {names} were modelled by a natural cubic spline in log time for the {scale} "
        "(Royston and Parmar 2002; inner knots: {knots}), which was not allowed to fall."
    )
    HAZARD = "log cumulative hazard"
    ODDS = "log cumulative odds"
    NORMAL = "probit of the cumulative risk"


def likelihood_text(targets: list[Target]) -> list[Message]:
    """The sentences on the targets' distributions. Targets of one distribution share one."""
    alike = defaultdict(list)
    for target in targets:
        alike[target.distribution].append(target)
    said = []
    for distribution, group in alike.items():
        said.append(_distribution_text(distribution, listed([each.name for each in group])))
        said += [sentence for each in group for sentence in _incomplete_text(each)]
    return said


def _distribution_text(distribution: str, names: str | Message) -> Message:
    if distribution in ("", "estimate", "within", "exact"):
        return LikelihoodText[distribution.upper() or "OWN"](names=names)
    if spline := SPLINES.get(distribution):
        scale = SplineText[spline.scale.upper()]()
        return SplineText.DISTRIBUTED(names=names, scale=scale, knots=spline.inner)
    family = FamilyName.__members__.get(distribution.upper())
    return LikelihoodText.DISTRIBUTED(names=names, family=family() if family else distribution)


def _incomplete_text(target: Target) -> list[Message]:
    """The sentences on censored or truncated rows, and on the other risks of a time to an event."""
    left = right = target.observed
    late = 0
    if is_lifetime(target):
        lives = lifetimes_of(target)
        left, right, late = lives.left, lives.right, int((lives.entry > 0).sum())
    elif target.limits is not None:
        left, right = target.limits
    is_open, is_closed = np.isposinf(right), np.isfinite(right) & (left < right)
    counts = {
        LikelihoodText.RIGHT_CENSORED: is_open.sum(),
        LikelihoodText.LEFT_CENSORED: (is_closed & (left <= 0)).sum(),
        LikelihoodText.INTERVAL_CENSORED: (is_closed & (left > 0)).sum(),
        LikelihoodText.LATE_ENTRY: late,
    }
    risks, name = target.other_risks, target.name
    return [
        *(text(name=name, count=int(count), rows=len(left)) for text, count in counts.items() if count),
        *[LikelihoodText.LATE_REPORTS(name=name, delay=target.reporting_delay)]
        * bool(target.reporting_delay),
        *[LikelihoodText.CURED(name=name)] * bool(risks and risks.has_cure),
        *[LikelihoodText.BACKGROUND(name=name)] * bool(risks and risks.has_background),
        *[LikelihoodText.FLOOR(name=name)] * bool(risks and risks.has_floor),
    ]
