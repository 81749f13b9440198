"""Patients' times from a Kaplan-Meier curve and its numbers at risk (Guyot, Ades, Ouwens and Welton 2012).

Between two published numbers, censoring is taken to be even. Its amount is that which, with the events that
make the curve's drops, leaves the next number at risk.
"""

from bisect import bisect_left
from dataclasses import dataclass, field
from functools import cache

import numpy as np

from engine.arrays import Floats


@dataclass(frozen=True)
class PublishedCurve:
    times: Floats
    """In increasing order."""
    survival: Floats
    """From each time on. It never rises."""
    counted_at: Floats
    at_risk: Floats
    """The numbers at risk at the times `counted_at`, the first of which is 0. They never rise."""
    events: int | None = None
    """In all, if that was published."""


@dataclass
class _Stretch:
    """Those who leave between two times, and the number and the rebuilt curve that remain."""

    remaining: int
    level: float
    events: list[float] = field(default_factory=list)
    censored: list[float] = field(default_factory=list)


def rebuilt_times(curve: PublishedCurve) -> tuple[Floats, Floats]:
    """The times of events, and those of censoring."""
    starts, counts = curve.counted_at.tolist(), [int(each) for each in curve.at_risk]
    done = _Stretch(counts[0], 1.0)
    for begin, end, left in zip(starts, starts[1:], counts[1:], strict=False):
        # The curve ends with the last patient, who may have left long before a published 0.
        last = end if left or not begin < curve.times[-1] < end else float(curve.times[-1])
        part = _between(curve, done, (begin, end), last, left)
        done = _Stretch(left, part.level, done.events + part.events, done.censored + part.censored)
    part = _after_last_count(curve, done, starts[-1])
    return np.array(done.events + part.events), np.array(done.censored + part.censored)


def _between(
    curve: PublishedCurve, before: _Stretch, span: tuple[float, float], last: float, left: int
) -> _Stretch:
    """The least censoring that leaves no more than the published number, which then holds exactly."""
    leaving = before.remaining - left

    @cache
    def walk(censored: int) -> _Stretch:
        times = _evenly(span[0], last, censored)
        if censored and not left and last < span[1]:
            times = np.linspace(span[0], last, censored + 1)[1:]
        return _walk(curve, before, span, times, leaving - censored)

    censored = bisect_left(range(leaving), True, key=lambda count: walk(count).remaining <= left)
    return walk(censored)


def _after_last_count(curve: PublishedCurve, before: _Stretch, begin: float) -> _Stretch:
    """Censoring goes on at its rate so far or, if the events were counted, at the rate that gives those."""
    end = max(float(curve.times[-1]), begin)
    most = max(before.remaining - 1, 0)  # Somebody was followed to the curve's end.

    def walk(censored: int) -> _Stretch:
        return _walk(
            curve, before, (begin, np.inf), _evenly(begin, end, censored), before.remaining - censored
        )

    if curve.events is None:
        part = walk(min(round(_censoring_rate(curve, before) * (end - begin)), most))
    else:
        wanted = curve.events - len(before.events)
        part = walk(bisect_left(range(most), True, key=lambda count: len(walk(count).events) <= wanted))
    part.censored += [end] * part.remaining
    return part


def _censoring_rate(curve: PublishedCurve, before: _Stretch) -> float:
    """The number censored in each unit of time, between the last two numbers at risk."""
    if len(curve.counted_at) < 2:
        return 0.0
    begin, end = curve.counted_at[-2:]
    return float(sum(time >= begin for time in before.censored) / (end - begin))


def _evenly(begin: float, end: float, count: int) -> Floats:
    return np.asarray(begin + (end - begin) * np.arange(1, count + 1) / (count + 1))


def _walk(
    curve: PublishedCurve, before: _Stretch, span: tuple[float, float], censored: Floats, most: int
) -> _Stretch:
    """Follows the curve's drops with whole events, up to `most`. What rounding leaves is made up later."""
    within = slice(*np.searchsorted(curve.times, span))
    times, level, events = curve.times[within], before.level, list[float]()
    gone = np.searchsorted(censored, times).tolist()
    for time, survival, lost in zip(times.tolist(), curve.survival[within].tolist(), gone, strict=True):
        at_risk = before.remaining - lost - len(events)
        if (
            level > survival
            and (count := min(round(at_risk * (1 - survival / level)), most - len(events))) > 0
        ):
            level *= 1 - count / at_risk
            events += [time] * count
    return _Stretch(before.remaining - len(events) - len(censored), level, events, censored.tolist())
