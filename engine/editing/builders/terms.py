"""The terms of a linear predictor: straight lines, categories, splines, seasonal waves and random walks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Literal

import numpy as np
from scipy.interpolate import CubicSpline

from engine.arrays import Floats, Integers
from engine.editing.builders.draft import Draft, positive_number
from engine.editing.entries import put
from engine.editing.in_time.span import TimeSpan
from engine.editing.messages import Building
from engine.editing.names import fresh_name
from engine.editing.tables.columns import MOST_LEVELS, condition
from engine.editing.writing import quoted, rounded
from engine.messages import InputError
from engine.model.lowering.smooth import MOST_KNOTS
from engine.model.time_units import DAYS_PER_YEAR
from engine.project.schema import WalkEntry
from engine.tables.columns.dates import write_date
from engine.tables.table import Table

Smooth = Literal["spline", "seasonal", "walk"]

USUAL_KNOTS = 4
"""Three degrees of freedom, which is the usual advice for a covariate."""
_PERIODS = {"hour": "24", "week": "52", "month": "12", "quarter": "4"}
_KNOT_DIGITS = range(3, 13)
_EPOCH = date(1970, 1, 1)


@dataclass(frozen=True)
class CovariateChoice:
    column: str
    reference: str | None = None
    """If given, the column is a category."""
    smooth: Smooth | None = None
    size: str = ""
    """A spline's number of knots, a wave's period, or the length of a walk's steps. Empty for the usual."""


@dataclass(frozen=True)
class PredictorTerm:
    """A part of the predictor that is linear in its coefficients."""

    words: str
    columns: dict[str, Floats]
    """By the words for each coefficient, what it multiplies in each row."""
    write: Callable[[Draft, str, Sequence[str], float], str]
    """Its text, given its words, its coefficients' names and the predictor's scale."""
    factor: str | None = None
    """What its one coefficient multiplies, unless it is smooth."""
    versus: str | None = field(default="", kw_only=True)
    """Words for what each exp(coefficient) compares with, if any are needed; None if it is no ratio."""

    @classmethod
    def plain(cls, words: str, factor: str, values: Floats) -> "PredictorTerm":
        return cls(words, {words: values}, lambda _, __, names, ___: f"{names[0]} * {factor}", factor)

    def times(self, other: "PredictorTerm") -> "PredictorTerm":
        """The interaction, in which a smooth term has other coefficients for each unit of a plain one."""
        if other.factor is None:
            if self.factor is None:
                raise InputError(Building.TWO_SMOOTH_TERMS(first=self.words, second=other.words))
            return other.times(self)
        (values,) = other.columns.values()
        return replace(
            self,
            words=f"{self.words} by {other.words}",
            columns={f"{words} by {other.words}": own * values for words, own in self.columns.items()},
            write=lambda *given: f"{self.write(*given)} * {other.factor}",
        )


def usual_period(table: Table, header: str) -> str:
    """A year of dates, or what the column's name suggests; empty if that is nothing."""
    return str(DAYS_PER_YEAR) if table.kind(header) == "date" else _PERIODS.get(header.casefold(), "")


def in_order(table: Table, header: str) -> list[str]:
    """Levels as R orders them, so that the first is its reference."""
    levels = table.labels(header)[1]
    return sorted(levels, key=str.casefold) if table.kind(header) == "text" else list(levels)


def terms_of(
    table: Table, covariate: CovariateChoice, rows: Integers, origin: date | None
) -> list[PredictorTerm]:
    """`origin` is the project's own, if it has one."""
    header = covariate.column
    if covariate.reference is not None:
        return _categories(table, header, covariate.reference, rows)
    zero = None
    if table.kind(header) == "date":
        zero = float((origin - _EPOCH).days if origin else np.floor(np.nanmin(table.dates(header))))
    x = (table.numbers(header) if zero is None else table.dates(header) - zero)[rows]
    if not np.ptp(x):
        raise InputError(Building.DOES_NOT_VARY(column=header))
    size = covariate.size.strip()
    match covariate.smooth:
        case "spline":
            return [_spline(header, x, size or str(USUAL_KNOTS), zero)]
        case "seasonal":
            return [_wave(header, x, positive_number(size or usual_period(table, header), Building.PERIOD()))]
        case "walk":
            return [_walk(header, x, size, is_dated=zero is not None)]
    return [PredictorTerm.plain(header, quoted(header), x)]


def _categories(table: Table, header: str, reference: str, rows: Integers) -> list[PredictorTerm]:
    codes, levels = table.labels(header)
    if len(levels) > MOST_LEVELS:
        raise InputError(Building.TOO_MANY_LEVELS(column=header, count=len(levels), limit=MOST_LEVELS))
    holds = {level: codes[rows] == levels.index(level) for level in in_order(table, header)}
    present = [level for level, found in holds.items() if found.any()]
    present.remove(reference if reference in present else present[0])
    if not present:
        raise InputError(Building.DOES_NOT_VARY(column=header))
    return [
        PredictorTerm.plain(
            f"{header} {level}", f"({condition(table, header, level).text})", holds[level].astype(float)
        )
        for level in present
    ]


def _spline(header: str, x: Floats, size: str, zero: float | None) -> PredictorTerm:
    """Its coefficients are its heights at the knots, above that at the middle one."""
    distinct = np.unique(x)
    count, most = int(size) if size.isdecimal() else 0, min(len(distinct), MOST_KNOTS)
    if not 2 <= count <= most:
        raise InputError(Building.KNOTS_FOR_COLUMN(column=header, most=most))
    knots = _knots(x, distinct, count, is_whole=zero is not None and not (distinct % 1).any())
    places = [rounded(knot, 12) if zero is None or knot % 1 else write_date(zero + knot) for knot in knots]
    middle, basis = (count - 1) // 2, CubicSpline(knots, np.eye(count), bc_type="natural")(x).T
    said = [place.replace("-", "minus ") if zero is None else place for place in places]
    columns = {f"{header} {said[at]}": basis[at] for at in range(count) if at != middle}

    def write(draft: Draft, words: str, names: Sequence[str], _: float) -> str:
        points = zip(places, [*names[:middle], "0", *names[middle:]], strict=True)
        return _effect(draft, words, f"spline(t, {', '.join(map(', '.join, points))})", header)

    return PredictorTerm(header, columns, write, versus=f" vs {said[middle]}")


def _knots(x: Floats, distinct: Floats, count: int, is_whole: bool) -> Floats:
    """The ends, and even quantiles as in R's `ns`; of the distinct values, if ties would merge some."""
    shares = np.linspace(0, 1, count)
    knots = np.quantile(x, shares)
    knots = knots if np.diff(knots).all() else np.quantile(distinct, shares)
    tidy = [knots.round()] if is_whole else []
    tidy += [np.array([float(rounded(knot, digits)) for knot in knots]) for digits in _KNOT_DIGITS]
    gaps = np.diff(knots)
    slack = np.minimum(np.r_[gaps, np.inf], np.r_[np.inf, gaps]) / 10
    return next((each for each in tidy if (abs(each - knots) <= slack).all()), knots)


def _wave(header: str, x: Floats, period: float) -> PredictorTerm:
    phase = 2 * np.pi * x / period
    columns = {f"{header} cos": np.cos(phase), f"{header} sin": np.sin(phase)}
    if min(map(np.ptp, columns.values())) < 1e-6:
        raise InputError(Building.PERIOD_TOO_SHORT(column=header, period=period))

    def write(draft: Draft, words: str, names: Sequence[str], _: float) -> str:
        length = draft.constant(f"period {words}", rounded(period, 12))
        draft.equation(f"amplitude {words}", "sqrt({}^2 + {}^2)".format(*names))
        return _effect(draft, words, f"seasonal_wave(t, {length}, {', '.join(names)})", header)

    return PredictorTerm(header, columns, write, versus=None)


def _walk(header: str, x: Floats, size: str, is_dated: bool) -> PredictorTerm:
    """It starts from 0 at the least value, and its knots are joined by lines."""
    span = TimeSpan.over(np.unique(x), None, DAYS_PER_YEAR if is_dated else None)
    every = positive_number(size, Building.STEP_LENGTH()) if size else span.walk_step

    def write(draft: Draft, words: str, _: Sequence[str], scale: float) -> str:
        typical = scale * span.step_share(every)
        sd = draft.parameter(f"sd walk {words}", f"normal(0, {rounded(typical)})", typical / 2, lower="0")
        name = fresh_name(draft.project, f"walk {words}")
        entry = WalkEntry(walk=sd, first="0", every=rounded(every, 12), between="linear")
        draft.spec = put(draft.spec, ("series", name), entry)
        return _effect(draft, words, f"{name}(t)", header)

    return PredictorTerm(header, {}, write)


def _effect(draft: Draft, words: str, curve: str, header: str) -> str:
    """Names a curve, so that it can be plotted, and returns its value in each row."""
    return f"{draft.equation(f'effect {words}', curve)}({quoted(header)})"
