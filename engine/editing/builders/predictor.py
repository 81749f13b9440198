"""The linear predictor of a regression or a survival model.

Its coefficients are those of R's formulas: nothing is centred, and a category is compared with its reference.
Their priors are scaled to the data, as in Gelman, Jakulin, Pittau and Su (2008): a change of one standard
deviation in a covariate is unlikely to move the predictor by more than a few times its own scale.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np

from engine.arrays import Floats, Integers
from engine.editing.builders.draft import Draft
from engine.editing.messages import Building
from engine.editing.tables.columns import MOST_LEVELS, condition
from engine.editing.writing import quoted, rounded
from engine.messages import InputError
from engine.tables.table import Table

WIDTH = 2.5
"""Of a coefficient's prior, in the predictor's scale for one sd of its covariate."""
_MOST_TERMS = 300
_FITTED_ROWS = 20_000
"""About this many rows give the starting values, so that building stays quick."""
_CONTROLS = {"control", "placebo", "none", "usual care", "standard", "untreated", "unexposed", "never"}


@dataclass(frozen=True)
class CovariateChoice:
    column: str
    reference: str | None = None
    """If given, the column is a category."""


@dataclass(frozen=True)
class Response:
    """The centre and the spread of a response on the link's scale, to which priors are scaled."""

    centre: float
    scale: float = 1
    doubt: float = 1
    """Widens the prior of the intercept alone."""
    working: Floats | None = None
    """A rough value for each row, from which to start the coefficients. Otherwise they start at 0."""


@dataclass(frozen=True)
class Predictor:
    covariates: Sequence[CovariateChoice] = ()
    interactions: Sequence[tuple[str, str]] = ()
    groups: Sequence[str] = ()
    """Columns each of whose levels has an intercept of its own."""

    @property
    def columns(self) -> list[str]:
        return [*(covariate.column for covariate in self.covariates), *self.groups]

    @property
    def categories(self) -> list[str]:
        return [covariate.column for covariate in self.covariates if covariate.reference is not None]

    def write(
        self, draft: Draft, table: Table, rows: Integers, response: Response, ratio: str, offset: str = ""
    ) -> str:
        """Writes it, and returns its equation's name. `ratio` is what each exp(coefficient) is called."""
        terms, scale = self._terms(table, rows), response.scale
        first, *slopes = _starts(terms, response)
        # The intercept is the predictor where every covariate is 0, which may be far from the data.
        reach = np.sqrt(
            response.doubt**2 + sum((term.values.mean() / term.values.std()) ** 2 for term in terms)
        )
        parts = [draft.around("intercept", response.centre, WIDTH * scale * reach, first)]
        coefficients = {}
        for term, slope in zip(terms, slopes, strict=True):
            name = draft.around(f"b {term.words}", 0, WIDTH * scale / term.values.std(), slope)
            parts.append(f"{name} * {term.text}")
            coefficients[name] = term.words
        for group in self.groups:
            sd = draft.spread(f"sd {group}", scale, scale / 2)
            z = draft.parameter(f"z {group}", "normal(0, 1)", by=group, data=table.name)
            parts.append(f"{sd} * {z}[{quoted(group)}]")
        linear = draft.equation("predictor", " + ".join(filter(None, (*parts, offset))))
        for name, words in coefficients.items() if ratio else ():
            draft.equation(f"{ratio} {words}", f"exp({name})")
        return linear

    def _terms(self, table: Table, rows: Integers) -> list["_Term"]:
        main = {covariate.column: _main_terms(table, covariate, rows) for covariate in self.covariates}
        count = sum(map(len, main.values())) + sum(len(main[a]) * len(main[b]) for a, b in self.interactions)
        if count > _MOST_TERMS:
            raise InputError(Building.TOO_MANY_TERMS(count=count, limit=_MOST_TERMS))
        crossed = [
            _Term(f"{a.words} by {b.words}", f"{a.text} * {b.text}", a.values * b.values)
            for first, second in self.interactions
            for a, b in product(main[first], main[second])
        ]
        # A pair of levels that no row has says nothing about its coefficient.
        return [
            *(term for terms in main.values() for term in terms),
            *(t for t in crossed if np.ptp(t.values)),
        ]


@dataclass(frozen=True)
class _Term:
    words: str
    text: str
    values: Floats


def _starts(terms: list[_Term], response: Response) -> list[float]:
    """Starting coefficients, by least squares on some rows. The intercept offsets the others’ rounding."""
    if response.working is None or not terms:
        return [response.centre, *[0.0] * len(terms)]
    some = slice(None, None, len(response.working) // _FITTED_ROWS + 1)
    x, y = np.column_stack([term.values[some] for term in terms]), response.working[some]
    sds = np.array([term.values.std() for term in terms])
    standard = np.linalg.lstsq((x - x.mean(axis=0)) / sds, y - y.mean(), rcond=1e-4)[0]
    slopes = [float(rounded(slope, 3)) for slope in standard.round(9) / sds]
    return [float((y - x @ slopes).mean()), *slopes]


def in_order(table: Table, header: str) -> list[str]:
    """Levels as R orders them, so that the first is its reference."""
    levels = table.labels(header)[1]
    return sorted(levels, key=str.casefold) if table.kind(header) == "text" else list(levels)


def references(table: Table, header: str) -> list[str]:
    """Levels with the likeliest reference first: a control if there is one, and otherwise R's."""
    return sorted(in_order(table, header), key=lambda level: level.casefold() not in _CONTROLS)


def _main_terms(table: Table, covariate: CovariateChoice, rows: Integers) -> list[_Term]:
    header = covariate.column
    if covariate.reference is None:
        terms = [_Term(header, quoted(header), table.numbers(header)[rows])]
    else:
        codes, levels = table.labels(header)
        if len(levels) > MOST_LEVELS:
            raise InputError(Building.TOO_MANY_LEVELS(column=header, count=len(levels), limit=MOST_LEVELS))
        holds = {level: codes[rows] == levels.index(level) for level in in_order(table, header)}
        present = [level for level, found in holds.items() if found.any()]
        present.remove(covariate.reference if covariate.reference in present else present[0])
        tests = {level: f"({condition(table, header, level).text})" for level in present}
        terms = [_Term(f"{header} {level}", tests[level], holds[level].astype(float)) for level in present]
    if not terms or not np.ptp(terms[0].values):
        raise InputError(Building.DOES_NOT_VARY(column=header))
    return terms
