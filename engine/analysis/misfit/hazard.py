"""Tests of times to an event, on the scale of the fitted cumulative hazard (Cox and Snell 1968).

There a true model's hazard is 1 throughout, whatever its family, covariates, censoring and late entry.
"""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from engine.analysis.kaplan_meier import Lifetimes, lifetimes_of, step_curve
from engine.analysis.misfit.evidence import Evidence, two_sided
from engine.analysis.misfit.messages import Advice, Miss, Where
from engine.analysis.misfit.patterns import rounded
from engine.analysis.misfit.residuals import Residuals
from engine.arrays import Floats
from engine.messages import Message
from engine.model.model import Model

TIME_FAMILIES = ("exponential", "weibull", "weibull_ph", "gompertz", "log_logistic", "generalised_gamma")
SHAPE_THAT_MATTERS = 1.2
"""As a Weibull shape: the hazard then drifts by 60% over a tenfold range of times."""
EVENTS_THAT_MATTER = 0.06
"""The share of all the events that one period has too many or too few."""
LIKELY_WEIGHT, UNLIKELY_WEIGHT, PERIODS_WEIGHT, GROUPS_WEIGHT = 1.7, 0.2, 0.3, 0.2
"""An exponential is likely to miss a drift. A family with a shape has fitted that, and may miss a curve."""
MOST_GROUPS = 6
"""With up to this many, each is also tested by itself, since hazards that cross cancel in the whole."""
PERIODS = 8
FEWEST_EVENTS = 8
_BINS, _SCORING_STEPS = 60, 25
_SHAPE_STEP = 1.06
_EM_STEPS = 8
_MOST_FOR_CURVE = 2000
_WIDEST_LOG_SHAPE = 1.5
"""The search for a shape ends here, far past any that matters."""
_DRIFT_BARTLETT, _SMOOTH_BARTLETT = 2, 4
"""Bartlett's correction: with n events, a likelihood ratio runs 1 + this / n times chi-squared."""


@dataclass(frozen=True)
class Hazards:
    model: Model
    theta: Floats
    residuals: Residuals
    spent: float
    """The target's share of the estimated parameters."""
    group: int | None = None
    """The one group of the target to look at, or None for all its rows."""

    def tests(self) -> list[Evidence]:
        if not self._has_events:
            return []
        count = len(self.residuals.target.group_labels)
        groups = [replace(self, group=group) for group in range(count if 1 < count <= MOST_GROUPS else 0)]
        apart = [each._drift(GROUPS_WEIGHT / count) for each in groups if each._has_events]
        drift, curvature = UNLIKELY_WEIGHT, LIKELY_WEIGHT
        if self.residuals.target.distribution == "exponential":
            drift, curvature = LIKELY_WEIGHT, UNLIKELY_WEIGHT
        return [self._drift(drift), *apart, self._smooth_test(curvature), self._periods()]

    @property
    def _has_events(self) -> bool:
        return bool(np.isfinite(self._ends[2]).sum() >= FEWEST_EVENTS)

    @property
    def _share_that_matters(self) -> float:
        return EVENTS_THAT_MATTER + self.spent / len(self._times) / 4

    @cached_property
    def _ends(self) -> tuple[Floats, Floats, Floats]:
        """The cumulative hazard at entry, and at the ends of the interval that holds the event."""
        placement, target = self.residuals.placement, self.residuals.target
        low, high = _cumulative(placement.start), _cumulative(placement.end)
        entry = 0 * low if placement.entry is None else _cumulative(placement.entry)
        own = slice(None) if self.group is None else target.groups[placement.rows] == self.group
        return entry[own], np.clip(low, entry, 700)[own], np.where(placement.end[1, 0] > 0, high, np.inf)[own]

    @cached_property
    def _times(self) -> Floats:
        """The cumulative hazard at which each row leaves, drawn within its interval if it has one."""
        from scipy.special import log_ndtr

        entry, low, high = self._ends
        return np.where(np.isfinite(high), entry - log_ndtr(-self.residuals.z), low)

    def _drift(self, weight: float) -> Evidence:
        """The likelihood ratio for a Weibull on this scale, against an exponential."""
        level = best = self._profile(1.0)
        shape = 1.0
        for step in (_SHAPE_STEP, 1 / _SHAPE_STEP):
            while abs(np.log(shape)) < _WIDEST_LOG_SHAPE and (further := self._profile(shape * step)) > best:
                shape, best = shape * step, further
        # Estimating parameters tightens the residuals, which looks like a rising hazard.
        drift = abs(np.log(shape)) - (shape > 1) * self.spent / len(self.residuals.z) / 2
        ratio = 2 * (best - level) * (max(drift, 0) / max(abs(np.log(shape)), 1e-9)) ** 2
        ratio /= 1 + _DRIFT_BARTLETT / np.isfinite(self._ends[2]).sum()
        return Evidence(weight, two_sided(ratio), drift > np.log(SHAPE_THAT_MATTERS), self._describe)

    def _profile(self, shape: float) -> float:
        """The log-likelihood at the best rate, which EM finds where events are known only to an interval."""
        entry, low, high = (end**shape for end in self._ends)
        ended = np.isfinite(high)
        exact = ended & (high - low <= 1e-9 * high)
        gaps, exposure = (high - low)[ended & ~exact], (low - entry).sum()
        rate = ended.sum() / (exposure + np.minimum(gaps / 2, 1).sum())
        for _ in range(_EM_STEPS if gaps.size else 0):
            rate = ended.sum() / (exposure + (1 / rate - gaps / np.expm1(rate * gaps)).sum())
        densities = np.log(rate * shape) + (shape - 1) * np.log(np.maximum(self._ends[1][exact], 1e-12))
        return float(densities.sum() + np.log(-np.expm1(-rate * gaps)).sum() - rate * exposure)

    def _smooth_test(self, weight: float) -> Evidence:
        """A smooth test: the likelihood ratio for a log hazard that is a parabola in log time, not a line.

        It tells a Weibull from a lognormal or a Gompertz. Fitting the family can only make it smaller.
        """
        entry, times, ended = self._ends[0], self._times, np.isfinite(self._ends[2])
        # The first bin expects a third of an event, so that one very early time cannot decide the test.
        first = min(1 / (3 * len(times)), times.max() / _BINS)
        if not first > 0:
            return Evidence(weight)
        cuts = np.append(0, np.geomspace(first, times.max(), _BINS))
        events = np.histogram(times[ended].clip(0), cuts)[0]
        exposure = np.diff(_sum_below(times, cuts) - _sum_below(entry, cuts))
        at_risk = exposure > 1e-12
        events, exposure = events[at_risk], exposure[at_risk]
        logs = np.log((cuts[1:] + cuts[:-1])[at_risk] / 2)
        line, parabola = (_expected_events(events, exposure, logs, degree) for degree in (1, 2))
        ratio = 2 * (events @ np.log(parabola / line) - (parabola - line).sum())
        ratio /= 1 + _SMOOTH_BARTLETT / ended.sum()
        moved = np.abs(parabola - line).sum() / 2 / ended.sum()
        return Evidence(weight, two_sided(ratio), bool(moved > self._share_that_matters), self._describe)

    def _periods(self) -> Evidence:
        """Observed against expected events in each run of periods, as in a one-sample log-rank test."""
        from scipy.special import xlogy

        entry, times, ended = self._ends[0], self._times, np.isfinite(self._ends[2])
        # The periods hold equal exposure, so that the events do not choose them.
        grid = np.linspace(0, 1, 20 * PERIODS + 1) ** 2 * times.max()
        exposure = _sum_below(times, grid) - _sum_below(entry, grid)
        cuts = np.interp(np.linspace(0, exposure[-1], PERIODS + 1), exposure, grid)
        cuts[0], cuts[-1] = -1, times.max()
        events = np.searchsorted(np.sort(times[ended]), cuts, side="right")
        exposure = _sum_below(times, cuts) - _sum_below(entry, cuts)
        first, last = np.triu_indices(PERIODS + 1, 1)
        observed, expected = events[last] - events[first], exposure[last] - exposure[first]
        deviances = np.nan_to_num(2 * (xlogy(observed, observed / expected) - observed + expected))
        matters = np.abs(observed - expected).max() > self._share_that_matters * ended.sum()
        p = two_sided(deviances.max()) * len(first)
        return Evidence(PERIODS_WEIGHT, p, bool(matters), self._describe)

    def _describe(self) -> Message:
        """Where the data's own survival curve is furthest from the fitted one, in any group."""
        target = self.residuals.target
        lives, misses = lifetimes_of(target), []
        for group, label in enumerate(target.group_labels or ("",)):
            rows = np.flatnonzero(target.groups == group)
            rows = rows[:: len(rows) // _MOST_FOR_CURVE + 1]
            if len(rows) and self.group in (None, group):
                misses.append(self._widest_gap(group, label, lives[rows]))
        where = max(misses, key=lambda miss: miss[0])[1]
        remedy = Advice.CHANGING_HAZARD if target.distribution == "exponential" else Advice.OTHER_LIFETIME
        return Miss.SURVIVAL(name=target.name, where=where, remedy=remedy())

    def _widest_gap(self, group: int, label: str, lives: Lifetimes) -> tuple[float, Message]:
        target, curve = self.residuals.target, step_curve(label, lives)
        steps = np.unique(np.linspace(1, len(curve.times) - 1, 100).astype(int))
        times = np.append(lives.entry.min(), curve.times[steps])
        fitted = self.model.survival(target, times, self.theta[None])[0][0, group]
        observed, fitted = curve.survival[steps], fitted[1:] / (fitted[0] if times[0] > 0 else 1)
        # Late in the follow-up few are at risk, and a gap means little.
        at_risk = ((lives.entry[:, None] <= times[1:]) & (lives.left[:, None] >= times[1:])).sum(axis=0)
        scores = np.nan_to_num(np.abs(observed - fitted) * (1 + at_risk) ** 0.25)
        at = int(scores.argmax())
        place = Where.AT(name=target.observed_label, value=rounded(times[1 + at]))
        place = Where.IN_GROUP(place=place, group=label) if label else place
        text = Miss.SURVIVAL_LOW if fitted[at] < observed[at] else Miss.SURVIVAL_HIGH
        return float(scores[at]), text(place=place, observed=observed[at], fitted=fitted[at])


def _expected_events(events: Floats, exposure: Floats, x: Floats, degree: int) -> Floats:
    """The fitted counts of a Poisson regression on a polynomial in `x`, by Fisher scoring."""
    terms, log_rates = np.vander(x - x.mean(), degree + 1), np.zeros(len(x))
    for _ in range(_SCORING_STEPS):
        expected = exposure * np.exp(log_rates)
        step = terms @ np.linalg.lstsq((terms.T * expected) @ terms, terms.T @ (events - expected))[0]
        # A rate rises by at most e at a time, or the step could overshoot.
        log_rates = np.maximum(log_rates + step / max(step.max(), 1), -200)
        if np.abs(step).max() < 1e-4:
            break
    return np.asarray(exposure * np.exp(log_rates))


def _cumulative(tails: Floats) -> Floats:
    below, above = tails[:, 0]
    return np.asarray(np.where(below < above, -np.log1p(-below), -np.log(above)))


def _sum_below(values: Floats, cuts: Floats) -> Floats:
    """The sum of min(value, cut), for each cut."""
    ordered = np.sort(values)
    counts = np.searchsorted(ordered, cuts)
    return np.asarray(np.append(0, np.cumsum(ordered))[counts] + cuts * (len(values) - counts))
