"""Generalised linear models, with group effects."""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np
from scipy.special import logit, ndtri

from engine.arrays import Floats, Integers
from engine.editing.builders.draft import Draft, chosen, counted_rows, positive_values
from engine.editing.builders.parts import OfRows, Repeats
from engine.editing.builders.predictor import Predictor, Response
from engine.editing.builders.terms import in_order
from engine.editing.messages import Building
from engine.editing.tables.columns import condition
from engine.editing.writing import quoted
from engine.messages import InputError
from engine.model.dynamics.jumps import subject_column
from engine.project.project import Project
from engine.tables.table import Table

LINKS = {
    "normal": ("identity", "log"),
    "student_t": ("identity", "log"),
    "bernoulli": ("logit", "probit", "cloglog"),
    "binomial": ("logit", "probit", "cloglog"),
    "poisson": ("log", "identity"),
    "negative_binomial": ("log", "identity"),
    "gamma": ("log", "identity"),
    "lognormal": ("log",),
}
"""For each family, the usual one first."""
_INVERSES = {
    "identity": "{}",
    "log": "exp({})",
    "logit": "inv_logit({})",
    "probit": "cdf(normal(0, 1), {})",
    "cloglog": "1 - exp(-exp({}))",
}
_LINKED: dict[str, Callable[[Floats], Floats]] = {
    "logit": logit,
    "probit": ndtri,
    "cloglog": lambda p: np.log(-np.log1p(-p)),
}


@dataclass(frozen=True)
class Regression(OfRows):
    data: str
    response: str | None
    family: str = "normal"
    link: str = "identity"
    predictor: Predictor = field(default_factory=Predictor)
    success: str | None = None
    """For a yes or a no, the level whose probability is modelled; by default the last."""
    trials: str | None = None
    offset: str | None = None
    """With a log link it is an exposure, whose log is added. Otherwise it is added as it is."""
    weights: str | None = None
    """The column that says how many each row stands for."""

    def repeats(self, table: Table) -> Repeats:
        """A long table may hold several kinds of measurement of each subject in one column."""
        subject = subject_column(table)
        used = self.response, self.trials, self.offset, self.weights
        return Repeats.of(table, (subject, *self.predictor.columns), used, labels_only=True)

    def build(self, project: Project) -> Project:
        draft, table = Draft.afresh(project), project.tables[self.data]
        response = chosen(self.response, Building.CHOOSE_RESPONSE)
        trials = chosen(self.trials, Building.CHOOSE_TRIALS) if self.family == "binomial" else None
        part = self.part(table)
        rows = counted_rows(
            table, part.rows, self.weights, response, trials, self.offset, *self.predictor.columns
        )
        observed, y = self._observed(table, response, rows)
        counted = self.family in ("poisson", "negative_binomial")
        ratio = {"logit": "odds ratio", "log": "rate ratio" if counted else "ratio"}.get(self.link, "")
        offset = quoted(self.offset) if self.offset else ""
        offset = f"log({offset})" if offset and self.link == "log" else offset
        linear = self.predictor.write(draft, table, rows, self._on_link_scale(table, y, rows), ratio, offset)
        model = f"{observed} ~ {self._distribution(draft, linear, y)}"
        categories = self.predictor.categories + [response] * (self.family == "bernoulli")
        draft.target(
            self.data, model, categories, where=part.where, weights=self.weights and quoted(self.weights)
        )
        return draft.finish()

    def _observed(self, table: Table, response: str, rows: Integers) -> tuple[str, Floats]:
        if self.family in ("gamma", "lognormal"):
            return quoted(response), positive_values(table, response, rows)
        if self.family != "bernoulli":
            return quoted(response), table.rough_numbers(response)[rows]
        codes, levels = table.labels(response)
        if len(levels) != 2:
            raise InputError(Building.NOT_TWO_VALUES(column=response, count=len(levels)))
        success = self.success or in_order(table, response)[-1]
        is_plain = levels == ("0", "1") and success == "1"
        text = quoted(response) if is_plain else f"({condition(table, response, success).text})"
        return text, (codes[rows] == levels.index(success)).astype(float)

    def _on_link_scale(self, table: Table, y: Floats, rows: Integers) -> Response:
        """The response on the link's scale. Values are pulled in from 0 and from n, as R's `glm` does."""
        if self.link == "log":
            exposure = positive_values(table, self.offset, rows) if self.offset else np.ones(len(y))
            mean = np.exp(np.log(y).mean()) if self.family == "lognormal" else abs(y.mean()) or 1 / len(y)
            logs = np.log(y[y > 0]) if (y > 0).any() else np.zeros(1)
            working = np.log(np.maximum(y, min(np.exp(logs.min()), 2 * mean) / 2) / exposure)
            return Response(float(np.log(mean / exposure.mean())), max(1, float(logs.std())), working=working)
        shift = table.numbers(self.offset)[rows] if self.offset else np.zeros(len(y))
        if self.link == "identity":
            # A line through counts or amounts might start below 0, where they are impossible.
            line = y - shift if self.family in ("normal", "student_t") else None
            return Response(float((y - shift).mean()), float((y - shift).std()) or 1, working=line)
        out_of = (
            table.numbers(self.trials)[rows] if self.family == "binomial" and self.trials else np.ones(len(y))
        )
        with np.errstate(all="ignore"):
            shares = np.append((y + 0.5) / (out_of + 1), y.sum() / out_of.sum())
        linked = _LINKED[self.link](np.clip(np.nan_to_num(shares), 0.001, 0.999))
        return Response(float(linked[-1] - shift.mean()), working=linked[:-1] - shift)

    def _distribution(self, draft: Draft, linear: str, y: Floats) -> str:
        mean = _INVERSES[self.link].format(linear)
        sd = float((np.log(y) if self.family == "lognormal" else y).std()) or 1
        match self.family:
            case "student_t":
                df = draft.parameter("df", "gamma(shape = 2, rate = 0.1)", 5, lower="1")
                return f"student_t({df}, {mean}, {draft.spread('sigma', sd, sd)})"
            case "gamma":
                shape = draft.between("shape", 0.1, 1000)
                return f"gamma(shape = {shape}, rate = {shape} / {mean})"
            case "binomial":
                return f"binomial({quoted(self.trials or '')}, {mean})"
        return draft.scatter(self.family, mean, sd, sd)
