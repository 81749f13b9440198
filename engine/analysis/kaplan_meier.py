"""Survival straight from the data: Kaplan-Meier with late entry, and Turnbull for interval censoring."""

from dataclasses import dataclass

import numpy as np

from engine.analysis.optimum.confidence_region import Z
from engine.arrays import Booleans, Floats, Integers
from engine.model.model import Target

EM_ITERATIONS, EM_TOLERANCE = 20_000, 1e-9
"""Turnbull's iteration converges slowly. It ends once no interval's mass moves by the second."""


@dataclass(frozen=True)
class Lifetimes:
    """Each event fell between `left` and `right`: equal if it was seen, `right` infinite if censored."""

    entry: Floats
    left: Floats
    right: Floats

    def __getitem__(self, rows: Integers | Booleans) -> "Lifetimes":
        return Lifetimes(self.entry[rows], self.left[rows], self.right[rows])

    @property
    def end(self) -> float:
        """The last time in the data."""
        return float(max(self.left.max(), self.right[np.isfinite(self.right)].max(initial=0.0)))


@dataclass(frozen=True)
class StepCurve:
    """The survival from each of `times` until the next. It starts at time 0 and ends with the follow-up."""

    group: str
    times: Floats
    survival: Floats
    lower: Floats
    upper: Floats
    """A pointwise 95% interval; NaN for Turnbull's estimate."""
    censored: Floats
    """The times of right-censoring, for marks on the curve."""


def is_lifetime(target: Target) -> bool:
    return not (target.event is None and target.until is None and target.entry is None)


def lifetimes_of(target: Target) -> Lifetimes:
    left = target.observed
    right = left if target.event is None else np.where(target.event > 0, left, np.inf)
    if target.until is not None:
        right = np.where(np.isfinite(target.until), target.until, np.inf if target.event is None else right)
    entry = np.zeros(left.size) if target.entry is None else target.entry
    return Lifetimes(entry, left if target.entry is None else np.maximum(left, entry), right)


def lifetimes_by_group(target: Target) -> dict[str, Lifetimes]:
    lives = lifetimes_of(target)
    groups = {label: target.groups == code for code, label in enumerate(target.group_labels or ("",))}
    return {label: lives[rows] for label, rows in groups.items() if rows.any()}


def kaplan_meier(target: Target) -> list[StepCurve]:
    """A curve for each group. Where a group has events known only to an interval, it is Turnbull's."""
    return [step_curve(label, lives) for label, lives in lifetimes_by_group(target).items()]


def step_curve(group: str, lives: Lifetimes) -> StepCurve:
    ended = np.isfinite(lives.right)
    estimate = _turnbull if (lives.left < lives.right)[ended].any() else _product_limit
    times, survival, spread = estimate(lives)
    survival, spread = np.concatenate([[1.0], survival]), np.concatenate([[0.0], spread])
    survival, spread = np.append(survival, survival[-1]), np.append(spread, spread[-1])
    with np.errstate(all="ignore"):
        lower, upper = survival * np.exp(-Z * spread), np.minimum(survival * np.exp(Z * spread), 1.0)
    lower = np.where(np.isnan(upper), np.nan, lower)
    return StepCurve(group, np.r_[0.0, times, lives.end], survival, lower, upper, np.sort(lives.left[~ended]))


def _product_limit(lives: Lifetimes) -> tuple[Floats, Floats, Floats]:
    """Event times, the survival after each, and Greenwood's standard error of its log."""
    times, events = np.unique(lives.left[np.isfinite(lives.right)], return_counts=True)
    # Risk begins just after entry, but not for those who start at 0 or whose time is their entry.
    at_once = (lives.entry == 0) | (lives.entry == lives.left)
    entered = np.searchsorted(np.sort(np.where(at_once, np.nextafter(lives.entry, -1), lives.entry)), times)
    at_risk = (entered - np.searchsorted(np.sort(lives.left), times)).astype(float)
    with np.errstate(divide="ignore"):
        variances = events / (at_risk * (at_risk - events))
    return times, np.cumprod(1 - events / at_risk), np.sqrt(np.cumsum(variances))


def _turnbull(lives: Lifetimes) -> tuple[Floats, Floats, Floats]:
    """Self-consistency (Turnbull 1976), with entry times among the intervals' ends (Frydman 1994).

    The estimate says nothing of where in an interval its mass lies. The curve drops at the interval's end.
    """
    ends, first, last, entered = _innermost(lives)
    size = ends.size
    mass = np.full(size, 1 / size)
    for _ in range(EM_ITERATIONS):
        beyond = np.append(np.cumsum(mass[::-1])[::-1], 0.0)
        seen, unseen = 1 / (beyond[first] - beyond[last]), 1 / beyond[entered]
        inside = np.cumsum(np.bincount(first, seen, size + 1) - np.bincount(last, seen, size + 1))[:-1]
        ghosts = unseen.sum() - np.cumsum(np.bincount(entered, unseen, size))
        before, mass = mass, mass * (inside + ghosts)
        mass /= mass.sum()
        if np.abs(mass - before).max() < EM_TOLERANCE:
            break
    survival = np.append(np.cumsum(mass[::-1])[::-1][1:], 0.0)
    finite = np.isfinite(ends)
    return ends[finite], survival[finite], np.full(finite.sum(), np.nan)


def _innermost(lives: Lifetimes) -> tuple[Floats, Integers, Integers, Integers]:
    """The ends of the intervals that can hold mass; each row's range of them; its first after entry."""
    times = np.unique(np.concatenate([lives.entry, lives.left, lives.right]))
    # On this scale 2 i stands for times[i], and 2 i + 1 for the gap after it.
    left = 2 * np.searchsorted(times, lives.left) + (lives.left < lives.right)
    right = 2 * np.searchsorted(times, lives.right)
    entry = np.minimum(2 * np.searchsorted(times, lives.entry), left - 1)
    closings = np.unique(np.concatenate([right, entry]))
    ends = np.unique(closings[np.searchsorted(closings, left)])
    first, last = np.searchsorted(ends, left), np.searchsorted(ends, right, side="right")
    return times[ends // 2], first, last, np.searchsorted(ends, entry, side="right")
