"""What times show before any family is fitted: numbers at risk, landmarks and a smoothed hazard."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from engine.analysis.kaplan_meier import Lifetimes, StepCurve, lifetimes_by_group, lifetimes_of
from engine.arrays import Floats
from engine.model.model import Target
from engine.model.time_units import PER_YEAR
from engine.project.schema import TimeUnit

_MOST_TICKS = 7
_LANDMARK_YEARS = (1, 2, 3, 5, 10, 20, 30, 50)
_FEWEST_AT_RISK = 10
"""A hazard is smoothed for as long as so many are at risk, as in Müller and Wang's (1994) program."""
_BINS = 400


def round_times(end: float, unit: TimeUnit | None) -> Floats:
    """From 0, evenly spaced at a round number: of quarters or years, where time is in months."""
    steps = np.outer(10.0 ** np.arange(-9, 13), [1, 2, 5]).ravel()
    if unit == "month":
        steps = np.concatenate([steps[steps < 3], [3, 6], 12 * steps[steps >= 1]])
    step = steps[np.argmax(end / steps < _MOST_TICKS + 1)]
    return np.asarray(step * np.arange(int(end / step * (1 + 1e-12)) + 1))


def usual_landmarks(horizon: float, unit: TimeUnit | None) -> list[float]:
    """Whole years up to the horizon or, if those are few, round times."""
    years = (
        [each * PER_YEAR[unit] for each in _LANDMARK_YEARS if each * PER_YEAR[unit] <= horizon]
        if unit
        else []
    )
    return years if len(years) > 2 else round_times(horizon, unit)[1:].tolist()


def at_risk(lives: Lifetimes, times: Floats) -> Floats:
    """How many had entered by each time, and were known to have had no event before it."""
    entered = np.searchsorted(np.sort(lives.entry), times, side="right")
    return np.asarray(entered - np.searchsorted(np.sort(lives.left), times), float)


def at_risk_table(target: Target, unit: TimeUnit | None) -> pd.DataFrame:
    """By group and time, the number at risk, and the events that were known to have happened before."""
    times = round_times(lifetimes_of(target).end, unit)
    return pd.concat(
        pd.DataFrame(
            {
                "group": group,
                "time": times,
                "at_risk": at_risk(lives, times).astype(int),
                "events": np.searchsorted(np.sort(lives.right), times),
            }
        )
        for group, lives in lifetimes_by_group(target).items()
    )


def observed_at(curve: StepCurve, times: Sequence[float]) -> Floats:
    """(3, times): the curve and its interval. NaN after the end of follow-up, unless nobody was left."""
    steps = np.searchsorted(curve.times, times, side="right") - 1
    is_known = (np.asarray(times) <= curve.times[-1]) | (curve.survival[-1] == 0)
    return np.where(is_known, np.array([curve.survival, curve.lower, curve.upper])[:, steps], np.nan)


def smoothed_hazard(lives: Lifetimes) -> tuple[Floats, Floats]:
    """Times, and the events near each over the time at risk near it. An interval counts as its middle.

    Smoothing both alike needs no correction at the ends. The Gaussian kernel's sd is the follow-up over
    4 times the fifth root of the number of events.
    """
    ended = np.isfinite(lives.right)
    exits = np.where(ended, (lives.left + lives.right) / 2, lives.left)
    first, last = lives.entry.min(), np.sort(exits)[-min(_FEWEST_AT_RISK, 1 + len(exits) // 4)]
    if last <= first or not ended.any():
        return np.empty(0), np.empty(0)
    edges = np.linspace(first, last, _BINS + 1)
    events = np.histogram(exits[ended], edges)[0]
    exposure = np.diff(_sum_of_least(exits, edges) - _sum_of_least(lives.entry, edges))
    middles, width = (edges[1:] + edges[:-1]) / 2, (last - first) / (4 * ended.sum() ** 0.2)
    kernel = np.exp(-0.5 * ((middles[:, None] - middles) / width) ** 2)
    with np.errstate(all="ignore"):
        return middles, np.where(exposure > 0, (kernel @ events) / (kernel @ exposure), np.nan)


def _sum_of_least(values: Floats, limits: Floats) -> Floats:
    """For each limit, the sum of min(value, limit)."""
    ordered = np.sort(values)
    below = np.searchsorted(ordered, limits)
    return np.asarray(np.append(0, np.cumsum(ordered))[below] + (len(values) - below) * limits)
