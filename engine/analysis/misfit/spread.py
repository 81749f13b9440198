"""Tests of the error's distribution: its width, its zeros, its outliers and its shape."""

from functools import partial

import numpy as np

from engine.analysis.kaplan_meier import is_lifetime
from engine.analysis.misfit.axes import RowAxis, whole_axes
from engine.analysis.misfit.evidence import Evidence, two_sided
from engine.analysis.misfit.messages import Advice, Miss, Where
from engine.analysis.misfit.patterns import rounded
from engine.analysis.misfit.residuals import Intervals, Residuals
from engine.messages import Message

SCALE_THAT_MATTERS = 1.15
"""Intervals that should be this much wider cover 91% in place of 95%."""
FAN_THAT_MATTERS = 2.0
"""The ratio of the error's sd in the top third of the fitted values to that in the bottom third."""
GAP_THAT_MATTERS = 0.07
"""Between the observed and the fitted probability of lying below some value."""
OUTLIER_THAT_MATTERS = 0.25
"""What one row adds to the mean square of all the residuals."""
NARROW_SCATTER = 0.7
"""A mean square below which the data are tighter than their stated error, which overstates no precision."""
SCALE_WEIGHT, MINOR_WEIGHT = 0.9, 0.06
FEWEST_FOR_SHAPE = 20
_SCALE_STEP = 1.06
_SUSPECT = 0.05
_WIDEST = 100.0
_MOST_TOLD = 10
_WIDER = {
    "poisson": Advice.NEGATIVE_BINOMIAL,
    "binomial": Advice.BETA_BINOMIAL,
    "multinomial": Advice.MORE_STRUCTURE,
    "estimate": Advice.CONFLICT,
}
_SKEWED = 0.5
"""The skewness from which a skewed family is advised."""


def latent_scale(intervals: Intervals) -> tuple[float, float]:
    """The likeliest sd that is at least 1, and twice its log likelihood ratio against 1."""

    def log_likelihood(scale: float) -> float:
        jacobian = np.log(scale) * intervals.is_exact.sum()
        return float(intervals.standardised(scale=scale).log_masses.sum() - jacobian)

    # This first step of EM is exact for exact values, and otherwise falls short.
    scale = float(np.sqrt(intervals.moments[1].mean()))
    if scale <= 1:
        return 1.0, 0.0
    best = log_likelihood(scale)
    while scale < _WIDEST and (further := log_likelihood(scale * _SCALE_STEP)) > best:
        scale, best = scale * _SCALE_STEP, further
    return scale, 2 * (best - float(intervals.log_masses.sum()))


def too_wide(residuals: Residuals, scale: float, ratio: float) -> Evidence:
    def describe() -> Message:
        target = residuals.target
        usual = Advice.OTHER_FAMILY if residuals.placement.has_free_scale else Advice.LARGER_ERROR
        return Miss.TOO_WIDE(
            name=target.name,
            scale=times_text(_times(residuals, scale)),
            where=worst_row_text(residuals),
            remedy=_WIDER.get(target.distribution, usual)(),
        )

    # An error that was not estimated is what is most often wrong.
    is_estimated = residuals.placement.has_free_scale or residuals.target.distribution == "negative_binomial"
    weight = MINOR_WEIGHT if is_estimated else SCALE_WEIGHT
    return Evidence(weight, two_sided(ratio) / 2, scale > SCALE_THAT_MATTERS, describe)


def times_text(scale: float) -> str:
    """The scale as text. Residuals end at about 37, so one above 10 may be only a bound."""
    return f"{scale:.1f}" if scale < _MOST_TOLD else f"> {_MOST_TOLD}"


def _times(residuals: Residuals, scale: float) -> float:
    """For Poisson counts, the root of Pearson's dispersion, which is the figure that users know."""
    if residuals.target.distribution != "poisson" or is_lifetime(residuals.target):
        return scale
    squares = (residuals.observed - residuals.fitted) ** 2 / np.maximum(residuals.fitted, 1)
    return max(scale, float(np.sqrt(squares.mean())))


def outlier(residuals: Residuals) -> Evidence:
    """Tests the worst row. It matters only if the others are in order, or it is part of a wider miss."""
    intervals, count = residuals.intervals, len(residuals.z)
    least = np.maximum(np.maximum(intervals.low, -intervals.high), 0) ** 2
    p = count * two_sided(least.max())
    matters = bool(least.max() / count > OUTLIER_THAT_MATTERS and p < _SUSPECT)
    if matters and count > 1:
        matters = two_sided(latent_scale(intervals[np.arange(count) != least.argmax()])[1]) > _SUSPECT

    def describe() -> Message:
        remedy = Advice.WIDEN if count == 1 else Advice.CHECK_ROW
        return Miss.PATTERN(name=residuals.target.name, where=worst_row_text(residuals), remedy=remedy())

    return Evidence(MINOR_WEIGHT, p, matters, describe)


def worst_row_text(residuals: Residuals) -> Message:
    scores = residuals.intervals.moments[0]
    row = int(np.lexsort((np.abs(residuals.observed - residuals.fitted), np.abs(scores)))[-1])
    return (Miss.LOW_IN_ROW if scores[row] > 0 else Miss.HIGH_IN_ROW)(
        place=row_place(residuals, row),
        observed=rounded(residuals.observed[row]),
        fitted=rounded(residuals.fitted[row]),
    )


def row_place(residuals: Residuals, row: int) -> Message:
    target, rows = residuals.target, np.array([row])
    if len(target.observed) == 1:
        return Where.NOWHERE()
    if residuals.covariates and (residuals.covariates[0].is_time or len(residuals.covariates) == 1):
        group = (target.group_labels or ("",))[target.groups[residuals.rows[row]]]
        axis = RowAxis(residuals.covariates[0], rows, group if len(residuals.covariates) > 1 else "")
        return axis.where(rows)
    return Where.ROW(row=int(target.rows[residuals.rows[row]]) + 1)


def excess_zeros(residuals: Residuals) -> Evidence:
    """Tests the zeros by the binomial's tail, which bounds that of unequal trials (Hoeffding 1956)."""
    from scipy.special import bdtrc

    assert residuals.placement.zero is not None
    count, zeros = len(residuals.z), int((residuals.observed == 0).sum())
    expected = float(residuals.placement.zero.sum())
    name = residuals.target.name
    describe = partial(Miss.ZEROS, name=name, observed=zeros / count, expected=expected / count)
    p = float(bdtrc(zeros - 1, count, min(expected / count, 1)))
    return Evidence(MINOR_WEIGHT, p, (zeros - expected) / count > GAP_THAT_MATTERS / 2, describe)


def fan(residuals: Residuals, spent: float) -> Evidence:
    """Goldfeld and Quandt's test. Every estimated parameter may have gone to shrink the tighter third."""
    from scipy.special import fdtrc

    axis = whole_axes((), residuals.fitted)[0]
    third = len(residuals.z) // 3
    if third - spent < 2 or len(axis.edges) < 3:
        return Evidence(0.0)
    tight, wide = sorted(
        (axis.order[:third], axis.order[-third:]), key=lambda rows: (residuals.z[rows] ** 2).sum()
    )
    wider = float(np.mean(residuals.z[wide] ** 2))
    ratio = wider / (float(np.sum(residuals.z[tight] ** 2)) / (third - spent))

    def describe() -> Message:
        return Miss.FAN(
            name=residuals.target.name, ratio=np.sqrt(ratio), wide=axis.where(wide), tight=axis.where(tight)
        )

    matters = ratio > FAN_THAT_MATTERS**2 and wider > SCALE_THAT_MATTERS**2
    return Evidence(MINOR_WEIGHT, 2 * float(fdtrc(third, third - spent, ratio)), matters, describe)


def shape(residuals: Residuals, spent: float) -> Evidence:
    """The share of the residuals in each run of the normal's deciles, against the binomial."""
    from scipy.special import bdtr, bdtrc, ndtr

    z, count = residuals.z, len(residuals.z)
    # A sample can miss the few gross values that have inflated an estimated error.
    is_inflated = residuals.placement.has_free_scale and count < len(residuals.target.observed)
    if count < FEWEST_FOR_SHAPE or (np.mean(z**2) < NARROW_SCATTER and not is_inflated):
        return Evidence(0.0)
    cuts = np.array([0, 0.02, *np.arange(1, 10) / 10, 0.98, 1])
    below = np.searchsorted(np.sort(ndtr(z)), cuts, side="right")
    below[0] = 0
    first, last = (ends[:-1] for ends in np.triu_indices(len(cuts) - 1, 1))
    found, chance = below[last] - below[first], cuts[last] - cuts[first]
    p = 2 * np.minimum(bdtr(found, count, chance), bdtrc(found - 1, count, chance)).min() * len(first)
    gaps = below / count - cuts
    at = int(np.abs(gaps).argmax())
    target, is_skewed = residuals.target, abs(np.mean((z - z.mean()) ** 3)) > _SKEWED * z.std() ** 3
    remedy = (Advice.SKEWED if is_skewed and target.distribution == "normal" else Advice.OTHER_FAMILY)()
    describe = partial(
        Miss.SHAPE, name=target.name, observed=below[at] / count, expected=cuts[at], remedy=remedy
    )
    return Evidence(MINOR_WEIGHT, float(p), abs(gaps[at]) > GAP_THAT_MATTERS + spent / count / 4, describe)
