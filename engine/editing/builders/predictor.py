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
from engine.editing.builders.terms import CovariateChoice, PredictorTerm, in_order, terms_of
from engine.editing.messages import Building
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
        terms, scale = self._terms(table, rows, draft), response.scale
        columns = [values for term in terms for values in term.columns.values()]
        first, *starts = _starts(columns, response)
        # The intercept is the predictor where every covariate is 0, which may be far from the data.
        reach = np.sqrt(response.doubt**2 + sum((values.mean() / values.std()) ** 2 for values in columns))
        parts = [draft.around("intercept", response.centre, WIDTH * scale * reach, first)]
        coefficients, slopes = dict[str, str](), iter(starts)
        for term in terms:
            own = {
                draft.around(f"b {words}", 0, WIDTH * scale / values.std(), next(slopes)): words
                for words, values in term.columns.items()
            }
            parts.append(term.write(draft, term.words, list(own), scale))
            if term.versus is not None:
                coefficients |= {name: words + term.versus for name, words in own.items()}
        for group in self.groups:
            sd = draft.spread(f"sd {group}", scale, scale / 2)
            z = draft.parameter(f"z {group}", "normal(0, 1)", by=group, data=table.name)
            parts.append(f"{sd} * {z}[{quoted(group)}]")
        linear = draft.equation("predictor", " + ".join(filter(None, (*parts, offset))))
        for name, words in coefficients.items() if ratio else ():
            draft.equation(f"{ratio} {words}", f"exp({name})")
        return linear

    def _terms(self, table: Table, rows: Integers, draft: Draft) -> list[PredictorTerm]:
        main = {each.column: terms_of(table, each, rows, draft.spec.origin) for each in self.covariates}
        sizes = {column: sum(len(term.columns) for term in terms) for column, terms in main.items()}
        count = sum(sizes.values()) + sum(sizes[a] * sizes[b] for a, b in self.interactions)
        if count > _MOST_TERMS:
            raise InputError(Building.TOO_MANY_TERMS(count=count, limit=_MOST_TERMS))
        crossed = [
            a.times(b) for first, second in self.interactions for a, b in product(main[first], main[second])
        ]
        # A pair of levels that no row has says nothing about its coefficient.
        return [
            *(term for terms in main.values() for term in terms),
            *(term for term in crossed if all(map(np.ptp, term.columns.values()))),
        ]


def _starts(columns: list[Floats], response: Response) -> list[float]:
    """Starting coefficients, by least squares on some rows. The intercept offsets the others’ rounding."""
    if response.working is None or not columns:
        return [response.centre, *[0.0] * len(columns)]
    some = slice(None, None, len(response.working) // _FITTED_ROWS + 1)
    x, y = np.column_stack([values[some] for values in columns]), response.working[some]
    sds = np.array([values.std() for values in columns])
    standard = np.linalg.lstsq((x - x.mean(axis=0)) / sds, y - y.mean(), rcond=1e-4)[0]
    slopes = [float(rounded(slope, 3)) for slope in standard.round(9) / sds]
    return [float((y - x @ slopes).mean()), *slopes]


def references(table: Table, header: str) -> list[str]:
    """Levels with the likeliest reference first: a control if there is one, and otherwise R's."""
    return sorted(in_order(table, header), key=lambda level: level.casefold() not in _CONTROLS)
