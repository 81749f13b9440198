"""A table as a function of one number, such as a life table."""

import math
from dataclasses import dataclass

import numpy as np
from casadi import SX

from engine.arrays import Floats
from engine.language.tree import Node
from engine.messages import InputError, Place, Remediable, Remedy
from engine.model.lowering.walks import Walk
from engine.model.messages import Usage
from engine.project.schema import SeriesEntry
from engine.tables.columns.bands import read_groups
from engine.tables.table import Table

_RECORD_GAPS = 4
"""Steps whose last gaps are this many alike are a record, such as a life table, and not a list of changes."""
_LIKE_GAPS = 1.15
"""Gaps within this ratio are alike, so that months of 28 to 31 days are."""
_SLACK = 1e-8
"""How far beyond its ends, as a share, a table may be read: for rounding, and just before a start."""
_LIKE_SIZES = 10
"""A column that grows or shrinks by more than this may be in another unit. Per 100 is the nearest in use."""


def refuse_new_unit(name: str, entry: SeriesEntry, cells: Floats) -> None:
    """Raises if the column is of quite another size than the one for which `per` was chosen."""
    now, before = float(np.nanmax(cells, initial=0)), entry.largest
    if before and now and not 1 / _LIKE_SIZES <= now / before <= _LIKE_SIZES:
        key, per = ("series", name), entry.per * 10.0 ** round(math.log10(now / before))
        raise Remediable(
            Usage.NEW_UNIT(column=entry.value, before=before, now=now, per=entry.per),
            Place(key),
            *(
                Remedy(Usage.VALUES_ARE_PER(per=each), {(*key, "per"): each, (*key, "largest"): now})
                for each in dict.fromkeys((max(per, 1.0), entry.per))
            ),
        )


def refuse_gaps(name: str, column: str, at: Floats, values: Floats) -> None:
    """Raises at a step with no value, which would otherwise take the one before it in silence."""
    filled = at[~np.isnan(at + values)]
    gaps = np.setdiff1d(at[~np.isnan(at)], filled)
    for gap in gaps[(gaps > filled.min(initial=np.inf)) & (gaps < filled.max(initial=-np.inf))][:1]:
        raise Remediable(
            Usage.SERIES_GAP(name=name, at=float(gap), column=column),
            Place(("series", name)),
            Remedy(Usage.SKIP_GAPS(), {("series", name, "needs"): column}),
        )


def band_ends(table: Table, header: str) -> tuple[Floats, Floats] | None:
    """Where each row's band begins and ends, if the column has bands such as <1, 5-9 and 110+."""
    column = table.parts[header]
    if column.is_plain or column.kind == "date" or column.is_numbered:
        return None
    codes, labels = table.labels(header)
    bands = [band for band in read_groups(labels) if band]
    if len(bands) < len(labels) or all(band.lower == band.upper for band in bands):
        return None
    starts = np.array([min(0, band.upper - 1) if band.lower == -math.inf else band.lower for band in bands])
    ends = np.array([band.upper for band in bands])
    # 5-9 reaches up to 10, as ages in whole years do, unless the bands meet, as 0-5 and 5-10 do.
    is_closed = np.array([not band.excludes_upper for band in bands])
    meet = np.isin(ends[is_closed & (starts < ends)], starts).any()
    ends = ends if meet else ends + (is_closed & (np.floor(ends) == ends))
    return np.append(starts, np.nan)[codes], np.append(ends, np.nan)[codes]


def next_starts(starts: Floats) -> Floats:
    """Where each band ends if it lasts until the next begins. The last is open."""
    following = np.append(np.unique(starts[~np.isnan(starts)]), np.inf)
    return np.asarray(following[np.searchsorted(following[:-1], starts, side="right")])


@dataclass(frozen=True)
class BandEdge:
    """The start or the end of each row's band. Plain numbers begin bands that last until the next."""

    is_end: bool
    open_end: float = math.inf
    """Where a band such as 60+ is taken to end."""

    def of(self, table: Table, header: str) -> Floats:
        bands = band_ends(table, header) or (starts := table.numbers(header), next_starts(starts))
        edges = bands[self.is_end]
        return np.where(np.isposinf(edges), self.open_end, edges)


def band_rates(name: str, at: Floats, ends: Floats, chances: Floats) -> Floats:
    """The constant rate that gives each band its probability. An open band has none: all die in it anyway."""
    is_last = at == np.nanmax(at, initial=-np.inf)
    is_wrong = (chances < 0) | (chances > 1) | ((chances == 1) & ~is_last)
    for row in np.flatnonzero(is_wrong & ~np.isnan(at))[:1]:
        raise InputError(Usage.NOT_A_BAND_PROBABILITY(name=name, value=chances[row], at=at[row]))
    with np.errstate(all="ignore"):
        return np.where(np.isinf(ends), np.nan, -np.log1p(-chances) / (ends - at))


class Series:
    def __init__(
        self, name: str, at: Floats, values: Floats, linear: bool, holds: bool, ends: Floats | None
    ) -> None:
        """The series through these points. `ends` are those of the rows' bands.

        If it `holds`, its end values serve beyond the table.
        """
        self.name, self.linear = name, linear
        complete = np.isfinite(at) & np.isfinite(values)
        knots, _ = self.knots, self.values = np.unique([at[complete], values[complete]], axis=1)
        if not knots.size:
            raise InputError(Usage.SERIES_EMPTY())
        if (repeated := knots[1:][np.diff(knots) == 0]).size:
            raise InputError(Usage.SERIES_REPEATS(at=float(repeated[0])))
        gaps = np.diff(knots)[-_RECORD_GAPS:]
        is_record = len(gaps) == _RECORD_GAPS and gaps.max() <= _LIKE_GAPS * gaps.min()
        last_step = gaps.max() if is_record else math.inf
        last = knots[-1] + (0 if linear else last_step) if ends is None else ends[complete].max()
        self.first, self.last = (-math.inf, math.inf) if holds else (float(knots[0]), float(last))
        """The range in which it has a value."""
        self.ends = self.first - _SLACK * (1 + abs(self.first)), self.last + _SLACK * (1 + abs(self.last))
        """The same, with room for rounding."""
        self.remedy = Remedy(Usage.HOLD_SERIES(), {("series", name, "outside"): "hold"})

    def check(self, places: Floats, node: Node) -> None:
        """Raises if any of the places at which it is read is beyond its table."""
        low, high = self.ends
        if (beyond := places[(places < low) | (places > high)]).size:
            is_below = beyond.min() < low
            furthest, edge = (beyond.min(), self.first) if is_below else (beyond.max(), self.last)
            message = Usage.BEYOND_SERIES(name=self.name, at=float(furthest), edge=edge)
            raise Remediable(message, node.place, self.remedy)


@dataclass(frozen=True)
class SeriesRead:
    series: Series | Walk
    at: SX
    node: Node

    def check(self, places: Floats, is_period: bool = False) -> None:
        if isinstance(self.series, Walk):
            self.series.check(places, self.node, is_period)
        else:
            self.series.check(places, self.node)
