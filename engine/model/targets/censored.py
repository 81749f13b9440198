"""Observations of which only a range is known: a suppressed count, or a value beyond a limit."""

from dataclasses import dataclass

import numpy as np
from casadi import SX, if_else

from engine.arrays import Booleans, Floats
from engine.distributions.distribution import Distribution, Information
from engine.language.tree import Node
from engine.model.lowering.columns import OwnColumn
from engine.model.lowering.rows import Rows, RowValues
from engine.model.lowering.scope import Scope
from engine.model.targets.forms import Distributed
from engine.tables.columns.column import Ranges

_PROBE = 1e-3
"""How far inside a limit, as a share of it, the left of `~` is tried to see which way it runs."""


@dataclass(frozen=True)
class Censored(Distributed):
    """The form of rows that lie in (after, until] where `is_hidden`, and elsewhere were seen exactly."""

    rows: Rows
    after: Floats
    until: Floats
    is_hidden: Booleans

    def log_likelihood(self, observed: SX) -> SX:
        hidden = self.is_hidden
        below, above = hidden & np.isinf(self.after), hidden & np.isinf(self.until)
        value = super().log_likelihood(observed)
        for applies in filter(np.any, (below, above & ~below, hidden & ~below & ~above)):
            after, until = (np.where(applies, end, end[applies][0]) for end in (self.after, self.until))
            lower = None if np.isinf(after[0]) else self.rows.add(after)
            upper = None if np.isinf(until[0]) and lower is not None else self.rows.add(until)
            term = self.family.log_between(lower, upper, *self.arguments)
            value = if_else(self.rows.add(applies.astype(float)), term, value)
        return value

    def information(self) -> Information | None:
        return None

    def limits(self, observed: Floats) -> Floats:
        """(2, rows): the least and the most that each row may be."""
        least = np.maximum(self.after + self.family.discrete, self.family.widest_support[0])
        return np.where(self.is_hidden, [least, self.until], observed)


@dataclass(frozen=True)
class RangedColumn:
    """The column on the left of `~` in which some cells give only a range."""

    source: OwnColumn
    ranges: Ranges

    @classmethod
    def find(cls, observing: Scope, left: Node) -> "RangedColumn | None":
        """The ranged column on the left of `~`, if there is one.

        From then on the rows read each range as the number in it, so no other use may be allowed.
        """
        for source in map(observing.column, left.walk()):
            if isinstance(source, OwnColumn) and (ranges := source.table.ranges(source.header)):
                column = RowValues(SX.sym("column"), source.table.rough_numbers(source.header), source.header)
                source.rows.columns[source.header, "numbers"] = column
                return cls(source, ranges)
        return None

    def is_in(self, *expressions: SX) -> bool:
        return (self.source.header, "numbers") in self.source.rows.columns_in(*expressions)

    def refuse(self) -> None:
        """Asks what the ranges are to mean, where they cannot be censored observations."""
        self.source.table.numbers(self.source.header)

    def censored(
        self, form: Distributed, rows: Rows, left: SX, given: Floats, fresh: Floats | None
    ) -> tuple[Distributed, Floats]:
        """The form for these rows, and values that stand for the hidden ones in plots.

        `fresh` observations are hidden as the table's own would have been.
        """
        hidden = self.ranges.lower[rows.positions] < self.ranges.upper[rows.positions]
        if not hidden.any():
            return form, given if fresh is None else fresh
        after, until = self._ends(form.family, rows, left, hidden)
        if fresh is not None:
            if len(ends := np.unique([after[hidden], until[hidden]], axis=1).T) == 1:
                after, until = (np.full(len(rows), end) for end in ends[0])
            hidden, given = (after < fresh) & (fresh <= until), fresh
        censored = Censored(form.name, form.arguments, rows, after, until, hidden)
        lower, upper = censored.limits(given)
        with np.errstate(invalid="ignore"):
            middle = np.where(np.isinf(upper), lower, np.where(np.isinf(lower), upper, (lower + upper) / 2))
        return censored, np.where(hidden, np.floor(middle) if form.family.discrete else middle, given)

    def _ends(self, family: Distribution, rows: Rows, left: SX, hidden: Booleans) -> tuple[Floats, Floats]:
        """The range of each cell on the scale of the left of `~`, such as log(conc), as (after, until]."""
        ranges, every = self.ranges, np.arange(len(rows))
        ends = np.array([ranges.lower, ranges.upper])[:, rows.positions]
        excluded = np.array([ranges.excludes_lower, ranges.excludes_upper])[:, rows.positions]
        if family.discrete and not ranges.hides_zero:
            ends[0, np.isinf(ends[0]) & (ends[1] > 1)] = 1
        other = ends[::-1]
        with np.errstate(invalid="ignore"):
            inside = other + np.sign(ends) * _PROBE * np.where(other == 0, 1, np.abs(other))
        key = (self.source.header, "numbers")
        probes = np.where(np.isinf(ends), inside, ends)
        values = np.array([rows.take(every, {key: probe}).evaluate(left)[0] for probe in probes])
        rises, falls = values[0] < values[1], values[0] > values[1]
        if (hidden & ~rises & ~falls).any():
            self.refuse()
        values = np.where(np.isinf(ends), np.where(falls, -ends, ends), values)
        (lower, upper), excluded = (np.where(falls, each[::-1], each) for each in (values, excluded))
        if family.discrete:
            lower = np.where(excluded[0], np.floor(lower), np.ceil(lower) - 1)
            upper = np.where(excluded[1], np.ceil(upper) - 1, np.floor(upper))
        return np.where(lower + family.discrete <= family.widest_support[0], -np.inf, lower), upper
