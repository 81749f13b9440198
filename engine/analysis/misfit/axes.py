"""The directions along which residuals are searched for a pattern, and the stretches of each."""

from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property

import numpy as np

from engine.analysis.misfit.messages import Where
from engine.arrays import Floats, Integers
from engine.messages import Message
from engine.model.model import Model, Target
from engine.model.targets.placing import Covariate

MOST_BINS = 64
MOST_SERIES = 30
"""With more groups than this, each is not searched by itself."""
FEWEST_IN_SERIES = 4
_SEED = 0x2F6B_A019


@dataclass(frozen=True)
class RowAxis:
    covariate: Covariate
    """Without a name, it is the fitted value."""
    members: Integers
    """The rows that it covers."""
    group: str = ""

    @cached_property
    def order(self) -> Integers:
        """Its rows, sorted. Ties are broken at random, since a table may be sorted by what was observed."""
        shuffled = np.random.default_rng(_SEED).permutation(self.members)
        return np.asarray(shuffled[np.argsort(self.covariate.values[shuffled])])

    @cached_property
    def edges(self) -> Integers:
        """Where in `order` each bin begins, and the last ends. Equal values share a bin."""
        starts = np.flatnonzero(np.diff(self.covariate.values[self.order], prepend=-np.inf) > 0)
        if len(starts) > MOST_BINS and not self.covariate.labels:
            wanted = np.arange(MOST_BINS) * len(self.members) // MOST_BINS
            starts = np.unique(starts[np.searchsorted(starts, wanted, side="right") - 1])
        return np.append(starts, len(self.members))

    def stretches(self, every: bool = False) -> tuple[Integers, Integers]:
        """The ends in `order` of the stretches to test. Unless `every`, widths double and overlap by half."""
        edges, bins = self.edges, len(self.edges) - 1
        if self.covariate.labels or bins == 1:
            return edges[:-1], edges[1:]
        if every:
            first, last = np.triu_indices(bins + 1, 1)
            return edges[first], edges[last]
        pairs = {
            (min(first, bins - width), min(first + width, bins))
            for width in (2**power for power in range(bins.bit_length()))
            for first in range(0, bins, max(width // 2, 1))
        }
        first, last = np.array(sorted(pairs)).T
        return edges[first], edges[last]

    def sums(self, values: Floats, firsts: Integers, lasts: Integers) -> Floats:
        """The sum over each stretch, along the last axis of `values`."""
        running = np.insert(np.cumsum(values[..., self.order], axis=-1), 0, 0, axis=-1)
        return np.asarray(running[..., lasts] - running[..., firsts])

    def where(self, rows: Integers) -> Message:
        covariate = self.covariate
        low, high = (value_text(covariate, end(covariate.values[rows])) for end in (np.min, np.max))
        name = covariate.name or Where.FITTED_VALUE()
        place = Where.AT(name=name, value=low) if low == high else Where.FROM(name=name, low=low, high=high)
        return Where.IN_GROUP(place=place, group=self.group) if self.group else place


def value_text(covariate: Covariate, value: float) -> str:
    if covariate.labels:
        return covariate.labels[int(value)]
    if covariate.origin:
        return str(covariate.origin + timedelta(days=float(value)))
    return f"{value:.10g}" if value == round(value) else f"{value:.{6 if abs(value) > 1000 else 3}g}"


def x_text(model: Model, target: Target, x: float) -> str:
    return str(model.origin + timedelta(days=x)) if target.x_is_date and model.origin else f"{x:.10g}"


def whole_axes(covariates: tuple[Covariate, ...], fitted: Floats) -> list[RowAxis]:
    """Each covariate, and the fitted value unless it orders the rows as one of them does."""
    # A family near its limit may have no mean that can be computed.
    everything, fitted = np.arange(len(fitted)), np.where(np.isfinite(fitted), fitted, 0.0)
    axes = [RowAxis(covariate, everything) for covariate in covariates]
    if len(axes) == 1 and not covariates[0].labels:
        steps = np.diff(fitted[axes[0].order])
        if (steps >= 0).all() or (steps <= 0).all():
            return axes
    return [*axes, RowAxis(Covariate("", fitted), everything)]


def series_axes(target: Target, rows: Integers, axes: list[RowAxis]) -> list[RowAxis]:
    """The first axis that has an order, within each of the target's groups."""
    ordered = [axis for axis in axes if not axis.covariate.labels and len(axis.edges) > FEWEST_IN_SERIES]
    if not ordered or not 1 < len(target.group_labels) <= MOST_SERIES:
        return []
    series = [
        RowAxis(ordered[0].covariate, np.flatnonzero(target.groups[rows] == at), label)
        for at, label in enumerate(target.group_labels)
    ]
    return [axis for axis in series if len(axis.members) >= FEWEST_IN_SERIES]
