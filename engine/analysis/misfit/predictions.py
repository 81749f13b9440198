"""Checks that need the parameters' uncertainty: of targets that were not fitted, and of simulated data."""

from functools import partial

import numpy as np

from engine.analysis.misfit.axes import whole_axes, x_text
from engine.analysis.misfit.evidence import Evidence
from engine.analysis.misfit.messages import Advice, Miss, Where
from engine.analysis.misfit.patterns import SHARE_THAT_MATTERS, rounded, stretch_text
from engine.analysis.misfit.residuals import Residuals, intervals_of
from engine.analysis.misfit.spread import worst_row_text
from engine.arrays import Floats
from engine.messages import Message
from engine.model.model import Model, Target
from engine.model.targets.placing import Placement

FEWEST_SETS = 10
FAR_OUT = 4
"""How many sds beyond the replicates' mean distance the data must lie, as well as beyond all of them."""
GROSS_MISS = 0.25
"""Of the data's range. A model with no error misses the least noise, so only this much counts."""
_RIDGE = 0.2
"""Added to the rows' correlation matrix, which few replicates estimate poorly."""
_LEAST_INFORMATION = 0.25
"""Of a row, so that a coarse or censored one is never given an error near 0."""


def held_out(residuals: Residuals, drawn: Placement) -> list[Evidence]:
    """Each stretch's sum of residuals, against the error's variance and that between the parameter sets."""
    from scipy.special import stdtr

    intervals = intervals_of(drawn)
    scores = intervals.moments[0]
    usable = np.isfinite(scores).all(axis=1)
    if usable.sum() < FEWEST_SETS:
        return []
    scores = scores[usable]
    information = np.maximum(intervals.information[usable].mean(axis=0), _LEAST_INFORMATION)
    tests, count = [], len(residuals.z)
    for axis in whole_axes(residuals.covariates, residuals.fitted):
        firsts, lasts = axis.stretches()
        sums, own = axis.sums(scores, firsts, lasts), axis.sums(information, firsts, lasts)
        between = sums.var(axis=0, ddof=1) * (1 + 1 / len(sums))
        t = sums.mean(axis=0) / np.sqrt(own + between)
        # Satterthwaite's degrees of freedom: only the part between the sets is estimated.
        p = 2 * stdtr((len(sums) - 1) * (1 + own / np.maximum(between, 1e-9 * own)) ** 2, -np.abs(t))
        at = int(np.lexsort((-np.abs(t), p))[0])
        rows = axis.order[firsts[at] : lasts[at]]
        where = stretch_text(residuals, axis, rows, t[at] > 0) if count > 1 else worst_row_text(residuals)
        describe = partial(Miss.VALIDATION, name=residuals.target.name, where=where)
        matters = (sums[:, at].mean() / own[at]) ** 2 * len(rows) / count > SHARE_THAT_MATTERS
        tests.append(Evidence(1.0, p[at] * len(firsts), matters, describe))
    return tests


def out_of_range(target: Target, centres: Floats) -> Message | None:
    """For a `within` target: whether every parameter set misses some row's range, on the same side."""
    assert target.interval is not None
    lower, upper = target.interval
    missed = (centres.max(axis=0) < lower) | (centres.min(axis=0) > upper)
    if not missed.any():
        return None
    row = int(missed.argmax())
    return Miss.OUT_OF_RANGE(
        name=target.name,
        fitted=rounded(np.median(centres[:, row])),
        lower=rounded(lower[row]),
        upper=rounded(upper[row]),
    )


def unlike_replicates(model: Model, target: Target, replicates: Floats, has_noise: bool) -> Message | None:
    """A posterior predictive check that holds however the rows depend on each other."""
    if target.limits is not None:
        replicates = np.where(replicates == np.clip(replicates, *target.limits), target.observed, replicates)
    # The data are standardised as one more replicate, so that under a true model they rank anywhere.
    pooled = np.vstack([target.observed, replicates])
    gaps, spread = pooled - pooled.mean(axis=0), pooled.std(axis=0)
    scores = gaps / np.where(spread > 1e-9 * abs(target.observed), spread, np.inf)
    row = int(np.abs(scores[0] if has_noise else gaps[0]).argmax())
    is_far = _is_far_out((scores**2).sum(axis=1))
    if has_noise:
        # Mahalanobis distances discount the directions in which loose parameters spread the replicates.
        variances, directions = np.linalg.eigh(scores @ scores.T / len(scores))
        is_far |= _is_far_out(directions**2 @ (variances / (variances + _RIDGE)))
    else:
        is_far &= abs(gaps[0, row]) > GROSS_MISS * (np.ptp(target.observed) or abs(target.observed[row]))
    if not is_far:
        return None
    lower, upper = map(rounded, np.quantile(replicates[:, row], [0.025, 0.975]))
    place = Where.NOWHERE()
    if len(target.x) > 1:
        place = Where.AT(name=target.x_label, value=x_text(model, target, target.x[row]))
    where = (Miss.SIMULATED_LOW if scores[0, row] > 0 else Miss.SIMULATED_HIGH)(
        place=place, observed=rounded(target.observed[row]), lower=lower, upper=upper
    )
    if target.validation:
        return Miss.VALIDATION(name=target.name, where=where)
    return Miss.PATTERN(name=target.name, where=where, remedy=Advice.WIDEN())


def _is_far_out(distances: Floats) -> bool:
    """Whether the first distance, which is the data's, lies far beyond the rest."""
    others = distances[1:]
    return bool(distances[0] > max(others.max(), others.mean() + FAR_OUT * others.std()))
