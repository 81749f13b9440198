"""A curve through points: one of the usual shapes, or the user's own formula."""

from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats
from engine.editing.builders.draft import Draft, chosen, counted_rows, positive_values
from engine.editing.builders.parts import OfRows, Repeats
from engine.editing.entries import put
from engine.editing.messages import Building
from engine.editing.names import mentions, new_names
from engine.editing.writing import quoted
from engine.language.parser import parse
from engine.messages import InputError
from engine.model.dynamics.jumps import subject_column
from engine.project.project import Project
from engine.project.schema import ParameterEntry
from engine.tables.table import Table


@dataclass(frozen=True)
class Curve(OfRows):
    data: str
    y: str | None
    x: str | None
    shape: str | None = "line"
    """None for `formula`."""
    formula: str = ""
    scatter: str = "normal"

    def repeats(self, table: Table) -> Repeats:
        """Several points at one x are replicates, unless labels put them on different curves."""
        along = [self.x] if self.shape else [table.find(each.name) for each in mentions(self.formula)]
        first, *others = [*filter(None, along)] or [""]
        return Repeats.of(table, [first, *others, subject_column(table)], [self.y], labels_only=True)

    def build(self, project: Project) -> Project:
        draft, table = Draft.afresh(project), project.tables[self.data]
        response = chosen(self.y, Building.CHOOSE_RESPONSE)
        along = chosen(self.x, Building.CHOOSE_X) if self.shape else None
        part = self.part(table)
        rows = counted_rows(table, part.rows, None, response, along)
        is_log = self.scatter == "lognormal"
        y = positive_values(table, response, rows) if is_log else table.rough_numbers(response)[rows]
        if along is None:
            text = self._own_formula(draft)
        else:
            x = positive_values(table, along, rows) if self.shape == "power" else table.numbers(along)[rows]
            if not np.ptp(x):
                raise InputError(Building.DOES_NOT_VARY(column=along))
            text = self._shaped(draft, quoted(along), x, y)
        curve = draft.equation("curve", text)
        sd = float((np.log(y) if is_log else y).std()) or 1
        draft.target(
            self.data, f"{quoted(response)} ~ {draft.scatter(self.scatter, curve, sd, sd)}", where=part.where
        )
        if self.shape:
            draft.start_near_data()
        else:
            # Nothing is known of the scale of the user's own parameters, so the fit is by likelihood alone.
            for name, entry in draft.spec.parameters.items():
                if entry.prior:
                    flat = ParameterEntry(lower="0", start=entry.start or "1")
                    draft.spec = put(draft.spec, ("parameters", name), flat)
        return draft.finish()

    def _own_formula(self, draft: Draft) -> str:
        parse(chosen(self.formula.strip(), Building.TYPE_FORMULA))
        if not (unknown := new_names(draft.project, self.formula)):
            raise InputError(Building.NO_UNKNOWNS())
        for mention in unknown:
            draft.spec = put(draft.spec, ("parameters", mention.name), ParameterEntry(start="1"))
        return self.formula.strip()

    def _shaped(self, draft: Draft, along: str, x: Floats, y: Floats) -> str:
        width, height, far = float(np.ptp(x)), float(np.ptp(y)) or 1, float(abs(x).max())
        first, last, most = float(y[x.argmin()]), float(y[x.argmax()]), float(y[abs(y).argmax()]) or 1
        match self.shape:
            case "line":
                slope, intercept = np.polyfit(x, y, 1)
                level = draft.around(
                    "intercept", float(y.mean()), 2.5 * height * (1 + far / width), intercept
                )
                return f"{level} + {draft.around('slope', 0, 5 * height / width, slope)} * {along}"
            case "exponential":
                start, rate = draft.around("initial", first, height), draft.around("rate", 0, 10 / width)
                return f"{start} * exp({rate} * {_since_first(along, x)})"
            case "plateau":
                start, end = draft.around("initial", first, height), draft.around("plateau", last, 2 * height)
                rate = draft.between("rate", 0.1 / width, 100 / width)
                return f"{end} + ({start} - {end}) * exp(-{rate} * {_since_first(along, x)})"
            case "logistic":
                top = draft.around("top", most, abs(most))
                middle = draft.around("middle", float(x.mean()), width)
                rate = draft.around("steepness", 0, 30 / width, np.sign(abs(last) - abs(first)) * 8 / width)
                return f"{top} / (1 + exp(-{rate} * ({along} - {middle})))"
            case "saturation":
                top = draft.around("top", most, 3 * abs(most))
                half = draft.between("half", far / 200, far * 20)
                return f"{top} * {along} / ({half} + {along})"
            case "power":
                typical = float(f"{np.median(x):.2g}")
                level = draft.around("level", float(np.median(y)), height)
                return f"{level} * ({along} / {typical:g})^{draft.around('power', 0, 3)}"
        top = draft.around("top", most, abs(most))
        middle = draft.around("middle", x[abs(y).argmax()], width / 4)
        return f"{top} * exp(-(({along} - {middle}) / {draft.between('width', width / 200, width)})^2 / 2)"


def _since_first(along: str, x: Floats) -> str:
    """The x of a curve, counted from the first point where 0 is far outside the data, as with years."""
    return along if abs(x.min()) <= np.ptp(x) / 4 else f"({along} - {x.min():.12g})"
