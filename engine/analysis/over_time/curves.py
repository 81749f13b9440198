"""Any state, equation, arrow or reproduction number over time, with its band."""

import math
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta

import numpy as np
import pandas as pd

from engine.analysis.over_time.fit_draws import FitDraws, failures
from engine.analysis.over_time.messages import Outlook
from engine.analysis.predictive.overlay import central_band
from engine.analysis.verdict.findings import Finding, Verdict
from engine.arrays import Floats
from engine.messages import InputError, Place, at_key
from engine.model.decision.payoffs import is_flow
from engine.model.dynamics.arrows import Arrow
from engine.model.limits import check_limit
from engine.model.messages import Usage
from engine.model.model import Model
from engine.model.over_time.trajectories import BASIC, EFFECTIVE
from engine.project.schema import CurvesEntry

MOST_DRAWS, FEWEST_DRAWS = 4000, 400
_NUMBERS = 30_000_000
"""Draws times points, beyond which there are fewer draws, so that many curves take a second or two."""
_POINTS = 100
"""A curve has at least about so many, unless the project says."""


@dataclass(frozen=True)
class TimeCurve:
    quantity: str
    level: str | None
    """Its trajectory or stratum; None for the whole."""
    estimate: Floats
    band: Floats
    """(3, times): the 2.5% point, the median and 97.5%."""
    above_one: Floats | None
    """For a reproduction number, the share of the draws in which it is above 1."""

    @property
    def name(self) -> str:
        return f"{self.quantity}[{self.level}]" if self.level else self.quantity


@dataclass(frozen=True)
class TimeCurves:
    model: Model
    times: Floats
    period: float
    """An arrow's curve counts those who took it in so long, up to each time."""
    curves: list[TimeCurve]
    basic: list[TimeCurve]
    """R0, at one time, if a reproduction number is among the curves."""
    verdict: Verdict

    def table(self) -> pd.DataFrame:
        frames = [
            pd.DataFrame({"quantity": each.name, "t": self.times, **band_columns(each.estimate, each.band)})
            for each in self.curves
        ]
        return with_dates(pd.concat(frames, ignore_index=True), self.model.origin)


def band_columns(estimate: Floats, band: Floats) -> dict[str, Floats]:
    return dict(zip(("estimate", "lower", "median", "upper"), (estimate, *band), strict=True))


def with_dates(table: pd.DataFrame, origin: date | None) -> pd.DataFrame:
    return table.assign(date=[written(time, origin) for time in table["t"]]) if origin else table


def written(time: float, origin: date | None) -> str:
    """As a user would type it: the date in which it falls, or else the number."""
    with suppress(OverflowError, ValueError):
        if origin:
            return (origin + timedelta(days=math.floor(time + 1e-9))).isoformat()
    return f"{time:.10g}"


def curves(draws: FitDraws, entry: CurvesEntry) -> TimeCurves:
    if not entry.show:
        raise InputError(Outlook.NOTHING_TO_SHOW())
    return curves_at(draws, entry, *_times(draws, entry))


def curves_at(draws: FitDraws, entry: CurvesEntry, times: Floats, period: float) -> TimeCurves:
    model, rng, wanted = draws.model, np.random.default_rng(draws.seed), []
    for position, quantity in enumerate(dict.fromkeys(entry.show)):
        with at_key("curves", "show", position):
            text = _expression(quantity, period)
            wanted += [(quantity, text, level) for level in model.levels_of(text, entry.by_level)]
    pairs = [(text, level) for _, text, level in wanted]
    width = model.reaching(times[-1]).trajectories(pairs, times).width
    draws = draws.reaching(times[-1], int(np.clip(_NUMBERS / width, FEWEST_DRAWS, MOST_DRAWS)), rng)
    found, doubts = _curves(draws, wanted, times, rng)
    is_derived = [each for each in wanted if model.is_derived_number(each[1]) and each[1] in EFFECTIVE]
    basic = [(BASIC[0], BASIC[1], level) for _, _, level in is_derived]
    at_start: list[TimeCurve] = []
    try:
        at_start = _curves(draws, basic, times[:1], rng)[0] if basic else []
    except InputError as error:
        doubts.append(Finding(error.message))
    has_basic = at_start or any(model.is_derived_number(text) for text, _ in pairs if text in BASIC)
    doubts += [Finding(Outlook.NO_RECOVERED())] * bool(has_basic and not _has_recovered(model))
    if model.is_stochastic:
        doubts.append(Finding(Outlook.FOLLOWS_DATA() if model.project.particles else Outlook.UNCONDITIONED()))
    return TimeCurves(draws.model, times, period, found, at_start, Verdict((*draws.findings, *doubts)))


def _curves(
    draws: FitDraws, wanted: list[tuple[str, str, str | None]], times: Floats, rng: np.random.Generator
) -> tuple[list[TimeCurve], list[Finding]]:
    trajectories = draws.model.trajectories([(text, level) for _, text, level in wanted], times)
    values = trajectories.values(draws.sets, rng)
    # A time at which no draw has a value, as for 0 / 0 at the start, is a gap and no failure.
    known = np.isfinite(values)
    worked = np.asarray((known | ~known.any(axis=1, keepdims=True)).all(axis=(0, 2)) & known.any())
    doubts = failures(trajectories.program, draws.sets, worked)
    values = values if worked.all() else values[:, worked]
    lines = values.mean(axis=1) if draws.optimum is None else trajectories.values(draws.optimum)[:, 0]
    return [
        TimeCurve(
            quantity, level, line, central_band(own), (own > 1).mean(axis=0) if text in EFFECTIVE else None
        )
        for (quantity, text, level), line, own in zip(wanted, lines, values, strict=True)
    ], doubts


def _has_recovered(model: Model) -> bool:
    """Whether an arrow leads from the infected states to another state."""
    dynamics = model.project.spec.dynamics
    assert dynamics
    arrows = map(Arrow.parse, (*dynamics.flows, *dynamics.transitions))
    return any(
        each.source in dynamics.infected and each.target not in ("", *dynamics.infected) for each in arrows
    )


def _expression(quantity: str, period: float) -> str:
    """The quantity itself or, for a bare arrow, the number who took it in the period up to `t`."""
    arrow = quantity.strip().strip("'\"")
    return f"moved('{Arrow.parse(arrow)}', t - {period!r}, t)" if is_flow(arrow) else quantity


def _times(draws: FitDraws, entry: CurvesEntry) -> tuple[Floats, float]:
    """The times from the very start, and the period in which moves are counted."""
    model, covered = draws.model, draws.model.period
    until = model.number(entry.until, ("curves", "until")) if entry.until else covered.last
    if not math.isfinite(until):
        raise InputError(Outlook.NO_END(), Place(("curves", "until")))
    start = _start(draws)
    if until <= start:
        ends = {"until": written(until, model.origin), "start": written(start, model.origin)}
        raise InputError(Outlook.ENDS_TOO_SOON(**ends), Place(("curves", "until")))
    if entry.every:
        every = period = model.number(entry.every, ("curves", "every"))
        if every <= 0:
            raise InputError(Outlook.NOT_A_SPACING(), Place(("curves", "every")))
    elif step := covered.step:
        every = step * _round_below(max((until - start) / step / _POINTS, 1))
        period = 1.0 if math.isclose(1 / step, round(1 / step)) else step
    else:
        every, period = _round_below((until - start) / _POINTS), 1.0
        every = max(every, 1) if model.origin else every
    count = math.floor((until - start) / every + 1e-9) + 1
    with at_key("curves", "every"):
        check_limit(Usage.CURVE_POINTS, count)
    times = np.array([float(f"{start + every * index:.13g}") for index in range(count)])
    is_short = not (entry.every or covered.step) and times[-1] < until
    return np.append(times, until) if is_short else times, period


def _start(draws: FitDraws) -> float:
    """The model's start or, if that is estimated, a whole time that is before it in all of the draws."""
    model, covered = draws.model, draws.model.period
    if covered.start is not None:
        return covered.start
    if dynamics := model.project.spec.dynamics:
        with suppress(InputError):
            return float(np.floor(np.nanmin(model.evaluate(dynamics.start, draws.sets))))
    return covered.first if math.isfinite(covered.first) else 0.0


def _round_below(value: float) -> float:
    """The largest of 1, 2 or 5 times a power of ten that is no more than it."""
    power = 10.0 ** math.floor(math.log10(value))
    return power * max(factor for factor in (1, 2, 5) if factor * power <= value * (1 + 1e-12))
