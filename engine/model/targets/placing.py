"""Where each observation falls in its distribution: the probability integral transform, for residuals."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date

import numpy as np

from engine.arrays import Floats, Integers
from engine.distributions.probabilities import probabilities
from engine.distributions.registry import DISTRIBUTIONS
from engine.messages import InputError
from engine.model.evaluation.program import Program
from engine.model.evaluation.terms import Term
from engine.model.lowering.rows import Rows
from engine.model.targets.censored import Censored
from engine.model.targets.forms import INTERVAL_WIDTH, Distributed, Estimate, MultinomialCells
from engine.model.targets.layout import moving_centre, times_read
from engine.model.targets.lifetime import Lifetime
from engine.model.targets.observations import Observations

_SEED = 0x5A3D_91C7
_FEWEST_EVENTS = 500
"""Where few rows have an event, or a count above 0, a sample is enlarged to hold about this many that do."""
_MOST_ENLARGED = 20
"""A sample is enlarged at most so many times, which bounds the cost."""
_FEWEST_ROUNDED = 20
"""Among fewer rows, ties may be chance."""
_MOST_DISTINCT, _WIDEST_GAP = 0.8, 2.5
"""Values are rounded if at most this share differ, and their median gap is under so many of the least."""
_BACKGROUND_POINTS = 32
"""A background hazard is averaged over so many times of each row's follow-up."""
_TIME_HEADER = re.compile(r"t|(time|hour|day|week|month|quarter|year)s?", re.IGNORECASE)
_ALL_BELOW = np.array([1.0, 0.0])[:, None, None]
_SET_BY_DESIGN = ("x", "age", "dose")


@dataclass(frozen=True)
class Covariate:
    name: str
    values: Floats
    labels: tuple[str, ...] = ()
    """If given, the values are positions among these, and have no order."""
    origin: date | None = None
    """If given, the values are days from this date."""
    is_time: bool = False


@dataclass(frozen=True)
class Placement:
    """The tail probabilities at both ends of the interval that each observation stands for.

    A count stands for its step, and a censored time for all that it may be.
    """

    rows: Integers
    """Which of the target's rows these are."""
    covariates: tuple[Covariate, ...]
    has_free_scale: bool
    """Whether the error is continuous, and its size is estimated."""
    centre: Floats
    """(sets, rows)."""
    start: Floats
    end: Floats
    """(2, sets, rows) each: the probabilities below and above that end of the interval."""
    entry: Floats | None = None
    """The same for the time of late entry."""
    zero: Floats | None = None
    """(sets, rows): for counts, the probability of 0."""


class Placer:
    """Places the targets that have an error distribution; a long one by a fixed random sample of rows."""

    def __init__(self, targets: list[Observations], most_rows: int | None) -> None:
        self._parts = [
            _Part(each, most_rows) if isinstance(each.form, Distributed | Estimate) else None
            for each in targets
        ]
        terms = [term for part in self._parts if part for term in part.terms]
        self._program = Program(terms[0].rows.definitions, terms) if terms else None

    def __call__(self, sets: Floats) -> list[Placement | None]:
        outputs = iter(self._program.outputs(sets) if self._program else ())
        with np.errstate(all="ignore"):
            return [
                part.place(*(next(outputs) for _ in part.terms)) if part else None for part in self._parts
            ]


class _Part:
    def __init__(self, each: Observations, most_rows: int | None) -> None:
        self._form = form = each.form
        self._chosen = chosen = _sample(each, most_rows)
        rows = each.rows.take(chosen)
        self._observed = each.observed[chosen]
        self._covariates = _covariates(each, rows)
        self._is_discrete = isinstance(form, Distributed) and form.family.discrete
        self._has_free_scale = (
            isinstance(form, Distributed)
            and not self._is_discrete
            and not rows.is_fixed(form.arguments[len(form.family.arguments) - 1])
        )
        self.terms = [Term(rows, form.arguments)]
        if isinstance(form, Lifetime) and not form.background.is_zero():
            repeated = rows.take(np.repeat(np.arange(len(chosen)), _BACKGROUND_POINTS))
            entry = 0 * self._observed if form.follow_up.entry is None else form.follow_up.entry[chosen]
            self._followed = self._observed - entry
            shares = (np.arange(_BACKGROUND_POINTS) + 0.5) / _BACKGROUND_POINTS
            times = repeated.add((entry[:, None] + self._followed[:, None] * shares).ravel())
            self.terms.append(Term(repeated, [form.background_at(times)]))

    def place(self, values: Floats, background: Floats | None = None) -> Placement:
        form, observed = self._form, self._observed
        known = self._chosen, self._covariates, self._has_free_scale, form.centre(*values)
        if isinstance(form, Estimate):
            seen, x, lower, upper = map(form.scaled, (observed, *values))
            at = probabilities(DISTRIBUTIONS["normal"], seen, x, (upper - lower) / INTERVAL_WIDTH)
            return Placement(*known, at, at)
        assert isinstance(form, Distributed)
        if isinstance(form, Lifetime):
            return Placement(*known, *self._lifetimes(form, values, background))
        if isinstance(form, Censored):
            return Placement(*known, *self._ranges(form, values))
        family, arguments = form.family, values
        if isinstance(form, MultinomialCells):
            # Multinomial cells are independent Poisson counts, given their total.
            family, arguments = DISTRIBUTIONS["poisson"], known[3][None]
        before, after = self._steps(observed)
        end = probabilities(family, after, *arguments)
        start = end if before is after else probabilities(family, before, *arguments)
        has_zeros = self._is_discrete and (observed == 0).any()
        zero = probabilities(family, 0 * observed, *arguments)[0] if has_zeros else None
        return Placement(*known, start, end, zero=zero)

    def _ranges(self, form: Censored, values: Floats) -> tuple[Floats, Floats]:
        ends, seen = np.array([form.after, form.until])[:, self._chosen], ~form.is_hidden[self._chosen]
        ends[:, seen] = self._steps(self._observed[seen])
        start, end = (
            probabilities(form.family, np.where(np.isinf(x), self._observed, x), *values) for x in ends
        )
        is_open = np.isinf(ends)
        return np.where(is_open[0], 1 - _ALL_BELOW, start), np.where(is_open[1], _ALL_BELOW, end)

    def _steps(self, seen: Floats) -> tuple[Floats, Floats]:
        """The ends of what each value stands for. Measurements that tie have been rounded."""
        if self._is_discrete:
            return seen - 1, seen
        distinct = np.unique(seen)
        if len(seen) < _FEWEST_ROUNDED or not 3 < len(distinct) <= _MOST_DISTINCT * len(seen):
            return seen, seen
        unit = np.diff(distinct).min()
        if np.median(np.diff(distinct)) >= _WIDEST_GAP * unit:
            # A few values far apart may be repeated by design, and say nothing of rounding.
            return seen, seen
        return seen - unit / 2, seen + unit / 2

    def _lifetimes(
        self, form: Lifetime, values: Floats, background: Floats | None
    ) -> tuple[Floats, Floats, Floats | None]:
        *arguments, cured = values
        after, until = form.follow_up.after[self._chosen], form.follow_up.until[self._chosen]
        entry = None if form.follow_up.entry is None else form.follow_up.entry[self._chosen]
        least = form.family.widest_support[0]
        seen, censored = after == until, np.isinf(until)
        after = np.where(~seen & ~censored & (after <= least), -np.inf, after)
        after[seen], until[seen] = self._steps(after[seen])
        spared = 1.0
        if background is not None:
            rates = background[0].reshape(len(cured), -1, _BACKGROUND_POINTS).mean(axis=2)
            spared = np.exp(-rates * self._followed)

        def tails(times: Floats, spared: Floats | float) -> Floats:
            below, above = probabilities(form.family, times, *arguments)
            return np.array(
                [1 - spared + spared * (1 - cured) * below, spared * (cured + (1 - cured) * above)]
            )

        start = tails(after if entry is None else np.maximum(after, entry), spared)
        end = np.where(censored, _ALL_BELOW, tails(until, spared))
        return start, end, None if entry is None else tails(entry, 1.0)


def _sample(each: Observations, most_rows: int | None) -> Integers:
    count = len(each.rows)
    if most_rows is None or count <= most_rows:
        return np.arange(count)
    rng = np.random.default_rng(_SEED)
    chosen = rng.choice(count, most_rows, replace=False, shuffle=False)
    form, values = each.form, each.observed[chosen]
    events = values != np.median(values)
    if isinstance(form, Lifetime):
        events = np.isfinite(form.follow_up.until[chosen])
    if (lack := _FEWEST_EVENTS / max(events.sum(), 1)) > 1:
        chosen = rng.choice(count, min(int(most_rows * min(lack, _MOST_ENLARGED)), count), replace=False)
    return np.sort(chosen)


def _covariates(each: Observations, rows: Rows) -> tuple[Covariate, ...]:
    """The columns that move the model's centre, and the table's time if its rows are a series.

    Any other column may be a consequence of the observation, and so may the order of the rows.
    """
    if (table := rows.table) is None:
        return ()
    moving = moving_centre(each.form)
    timing = rows.columns_in(*times_read(rows, *moving))
    found: dict[str, Covariate] = {}
    for key, column in rows.columns_in(*moving).items():
        if (header := column.header) in found or header not in table.columns:
            continue
        if column.is_label:
            codes, labels = table.labels(header)
            found[header] = Covariate(header, codes[rows.positions].astype(float), tuple(labels))
        else:
            is_date = table.kind(header) == "date"
            is_time = is_date or key in timing or bool(_TIME_HEADER.fullmatch(header))
            origin = rows.definitions.calendar.origin if is_date else None
            found[header] = Covariate(header, column.values, (), origin, is_time)
    used = {*found, *map(table.find, re.findall(r"\w+", each.label))}
    if not (isinstance(each.form, Lifetime) or any(covariate.is_time for covariate in found.values())):
        for header in table.columns:
            if header not in used and (series := _series(rows, header)):
                return (*found.values(), series)
    return tuple(found.values())


def _series(rows: Rows, header: str) -> Covariate | None:
    assert rows.table is not None
    if _TIME_HEADER.fullmatch(header) or "date" in header.lower() or header.lower() in _SET_BY_DESIGN:
        with suppress(InputError):  # The model does not use this column, so it may hold anything.
            is_date = rows.table.kind(header) == "date"
            values = (rows.table.dates if is_date else rows.table.numbers)(header)[rows.positions]
            if (np.diff(values) > 0).all():
                return Covariate(header, values, (), date(1970, 1, 1) if is_date else None, True)
    return None
