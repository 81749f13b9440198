"""Tests for a model that is too high in some places and too low in others."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from engine.analysis.kaplan_meier import is_lifetime
from engine.analysis.misfit.axes import RowAxis, series_axes, whole_axes
from engine.analysis.misfit.evidence import Evidence, two_sided
from engine.analysis.misfit.messages import Advice, Miss
from engine.analysis.misfit.residuals import Intervals, Residuals
from engine.analysis.misfit.serial_correlation import neighbour_test
from engine.arrays import Floats, Integers
from engine.messages import Message

SHARE_THAT_MATTERS = 0.05
"""A pattern matters once its mean square, over all the target's rows, is this share of the error's."""
CORRELATION_THAT_MATTERS = 0.3
"""Between neighbours. At this, the standard error of a trend is a third larger than it is reported to be."""
CURVES = {(2, 2): 0.2, (1, 4): 0.08, (1, 8): 0.06}
"""The lowest and highest degree of each polynomial that is tried, and its weight. A parabola is likeliest."""
STRETCH_WEIGHT, RUN_WEIGHT, SHORT_RUN_WEIGHT = 0.2, 0.14, 1.0
FIRST_AXIS_SHARE = 0.6
_NEARLY_EXACT = 0.9
_NEWTON_STEPS = 6
_CLEAR = 2.5
"""The z from which a second stretch, on the other side, is worth a mention."""


@dataclass(frozen=True)
class Patterns:
    residuals: Residuals
    scale: float
    """Of the residuals, and at least 1: too much scatter is no pattern."""
    freedom: float
    """The rows, less their share of the estimated parameters."""
    is_dynamic: bool
    effects: Floats | None
    """As `effects_on_short_series` gives them."""

    def tests(self) -> list[Evidence]:
        """The tests, the strongest first, but the fitted value's last: a covariate says more of the cause."""
        residuals = self.residuals
        axes = whole_axes(residuals.covariates, residuals.fitted)
        series = series_axes(residuals.target, residuals.rows, axes)
        intervals = residuals.intervals.standardised(scale=self.scale)
        named: list[Evidence] = []
        fitted: list[Evidence] = []
        others = len(axes) + len(series) - 1
        first_share = FIRST_AXIS_SHARE if others else 1.0
        for axis in (*axes, *series):
            share = first_share if axis is axes[0] else (1 - first_share) / others
            tests = named if axis.covariate.name else fitted
            tests.append(self._stretch(axis, intervals, share * STRETCH_WEIGHT))
            if not axis.covariate.labels:
                tests += self._curves(axis, share)
        if len(axes[0].edges) > 2 and not axes[0].covariate.labels:
            named.append(self._runs(series or axes[:1], np.empty((len(residuals.z), 0)), RUN_WEIGHT))
            if self.effects is not None:
                named.append(self._runs(series or axes[:1], self.effects, SHORT_RUN_WEIGHT))
        return sorted(named, key=lambda test: test.p / test.weight) + fitted

    def _stretch(self, axis: RowAxis, intervals: Intervals, weight: float) -> Evidence:
        """The stretch with the highest score, judged by its likelihood ratio, as sparse counts need."""
        firsts, lasts = axis.stretches()
        scores = _scores(axis, intervals, firsts, lasts)
        best = int(np.abs(scores).argmax())
        if abs(scores[best]) < _CLEAR:
            return Evidence(weight)
        rows, count = axis.order[firsts[best] : lasts[best]], len(self.residuals.z)
        shift, ratio = _shift(intervals[rows])
        p = self._explained(ratio, 1) if intervals.information.mean() > _NEARLY_EXACT else two_sided(ratio)
        is_lone_row = len(rows) == 1 and not axis.covariate.labels
        matters = _matters(shift**2 * len(rows) / count, ratio) and not is_lone_row
        return Evidence(weight, p * len(firsts), matters, partial(self._describe, axis))

    def _curves(self, axis: RowAxis, share: float) -> list[Evidence]:
        """How much of the residuals a polynomial in the axis's ranks explains."""
        edges, z = axis.edges, self.residuals.z
        if self.residuals.target.limits is not None:
            # A cell such as <5 spans a whole tail, and a draw from it would add more noise than evidence.
            z = self.residuals.intervals.moments[0]
        sizes, sums = np.diff(edges), axis.sums(z, edges[:-1], edges[1:])
        highest = min(len(sizes) - 1, len(axis.members) // 3)
        if not (curves := [degrees for degrees in CURVES if degrees[1] <= highest]):
            return []
        ranks = (edges[:-1] + edges[1:]) / edges[-1] - 1
        terms = np.polynomial.legendre.legvander(ranks, curves[-1][1]) * np.sqrt(sizes)[:, None]
        squares = (np.linalg.qr(terms)[0].T @ (sums / np.sqrt(sizes))) ** 2 / max(float(np.mean(z**2)), 1)
        tests = []
        for low, high in curves:
            explained, count = float(squares[low : high + 1].sum()), high + 1 - low
            matters = _matters((explained - count) / len(z), explained)
            p = self._explained(explained, count)
            tests.append(Evidence(share * CURVES[low, high], p, matters, partial(self._describe, axis)))
        return tests

    def _runs(self, axes: list[RowAxis], fitted_by: Floats, weight: float) -> Evidence:
        """The correlation of neighbours, within each series if there are several."""
        z = self.residuals.z
        correlation, p = neighbour_test(z, [each.order for each in axes], fitted_by)
        if not self.residuals.has_free_spread:  # Against a stated error, a small pattern counts for less.
            correlation *= min(float(np.mean(z**2)), 1)
        strongest = max(axes, key=lambda each: z[each.order[1:]] @ z[each.order[:-1]])
        return Evidence(weight, p, correlation > CORRELATION_THAT_MATTERS, partial(self._describe, strongest))

    def _explained(self, squares: float, terms: int) -> float:
        """The F test, for a sum of squares in units in which the whole is the number of rows."""
        from scipy.special import betainc

        left, spare = max(1 - squares / len(self.residuals.z), 0), self.freedom - terms
        return float(betainc(spare / 2, terms / 2, left)) if spare > 1 else 1.0

    def _describe(self, axis: RowAxis) -> Message:
        residuals = self.residuals
        firsts, lasts = axis.stretches(every=True)
        scores = _scores(axis, residuals.intervals.standardised(scale=self.scale), firsts, lasts)
        first = int(np.abs(scores).argmax())
        apart = (lasts <= firsts[first]) | (firsts >= lasts[first])
        opposed = np.where(apart, -np.sign(scores[first]) * scores, 0)
        shown = [first, int(opposed.argmax())] if opposed.max() > _CLEAR else [first]
        places = [
            stretch_text(residuals, axis, axis.order[firsts[at] : lasts[at]], bool(scores[at] > 0))
            for at in shown
        ]
        where = places[0] if len(places) == 1 else Miss.BOTH(first=places[0], second=places[1])
        return Miss.PATTERN(name=residuals.target.name, where=where, remedy=self._remedy(axis))

    def _remedy(self, axis: RowAxis) -> Message:
        covariate = axis.covariate
        if len(axis.edges) == 2:
            return Advice.WIDEN()
        if covariate.labels or axis.group:
            return Advice.BY_GROUP()
        if self.is_dynamic and (covariate.is_time or not covariate.name):
            return Advice.VARY_IN_TIME()
        return Advice.CURVE(name=covariate.name) if covariate.name else Advice.LINK()


def stretch_text(residuals: Residuals, axis: RowAxis, rows: Integers, is_low: bool) -> Message:
    """On which side the model lies, and where."""
    if is_lifetime(residuals.target) or residuals.target.limits is not None:  # These have no average.
        return (Miss.LOW if is_low else Miss.HIGH)(place=axis.where(rows))
    return (Miss.TOO_LOW if is_low else Miss.TOO_HIGH)(
        place=axis.where(rows),
        observed=rounded(residuals.observed[rows].mean()),
        fitted=rounded(residuals.fitted[rows].mean()),
    )


def rounded(value: float) -> str:
    return f"{value:.0f}" if 1000 <= abs(value) < 1e9 else f"{value:.3g}"


def _scores(axis: RowAxis, intervals: Intervals, firsts: Integers, lasts: Integers) -> Floats:
    scores, information = axis.sums(np.array([intervals.moments[0], intervals.information]), firsts, lasts)
    return np.asarray(scores / np.sqrt(np.maximum(information, 1e-9)))


def _matters(share: float, z_squared: float) -> bool:
    """Whether a pattern is large enough, once shrunk by a standard error for having stood out most."""
    return bool(share * (1 - 1 / np.sqrt(max(z_squared, 1))) ** 2 > SHARE_THAT_MATTERS)


def _shift(intervals: Intervals) -> tuple[float, float]:
    """The likeliest mean, and twice its log likelihood ratio against 0."""
    shift, moved = 0.0, intervals
    for _ in range(1 if intervals.is_exact.all() else _NEWTON_STEPS):
        shift += moved.moments[0].sum() / max(moved.information.sum(), 1e-9)
        moved = intervals.standardised(shift)
    return shift, float(np.nan_to_num(2 * (moved.log_masses.sum() - intervals.log_masses.sum())))
