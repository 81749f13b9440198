"""Templates of compartment models, with priors scaled to the time that the data cover."""

from contextlib import suppress
from dataclasses import dataclass, field, replace

import numpy as np

from engine.editing.builders.doses import (
    DoseTable,
    dose_column,
    dose_table,
    require_one_compartment,
    samples_of,
)
from engine.editing.builders.draft import Draft, positive_number
from engine.editing.builders.epidemic import Epidemic, Outbreak, population_of, reported_share
from engine.editing.builders.knowledge import Meanings, Measures
from engine.editing.builders.observed import Observed, Record, Scale
from engine.editing.entries import put
from engine.editing.messages import Building
from engine.editing.time_units import answered
from engine.editing.writing import rounded
from engine.language.spans import bracketed
from engine.messages import Remediable
from engine.model.time_units import PER_YEAR
from engine.project.project import Project
from engine.project.schema import TimeUnit

EPIDEMICS = ("SIR", "SEIR", "SIS")
TUBERCULOSIS = "tuberculosis"
DRUGS = ("oral", "intravenous", "two compartments")
_SETTLING_YEARS = 100
"""Tuberculosis starts this long before the data, so that its guessed initial state is forgotten."""


@dataclass(frozen=True)
class Compartments:
    template: str
    size: str
    """The population or, for a drug whose table has no AMT, the dose. Either may be a column."""
    first_cases: str = ""
    """Estimated if empty."""
    observed: Observed | None = None
    time_unit: TimeUnit | None = None
    """It is not needed if the times are dates."""
    outbreak: Outbreak = field(default_factory=Outbreak)

    def build(self, project: Project) -> Project:
        record = None
        if self.observed:
            record = replace(self.observed, is_drug=self.template in DRUGS).found_in(project)
            draft = Draft.afresh(record.project, record.unit(self.time_unit))
        else:
            draft = Draft.afresh(project, answered(self.time_unit))
        if self.template in DRUGS:
            self._drug(draft, record)
        elif self.template == TUBERCULOSIS:
            _tuberculosis(draft, population_of(draft, self.size, record).text, record)
        else:
            size = population_of(draft, self.size, record)
            Epidemic(draft, record, self.outbreak).write(self.template, size, self.first_cases)
        if record:
            with suppress(Remediable):  # The Targets page asks its question, with buttons.
                draft.start_near_data()
        return draft.finish()

    def _drug(self, draft: Draft, record: Record | None) -> None:
        """Writes the model and its target. It starts at time 0, or on the first of a column of dates."""
        if record is None:
            _drug(draft, self.template, positive_number(self.size, Building.DOSE()), Scale(), None)
            return
        table, clock = record.table, record.clock
        require_one_compartment(table, record.column)
        doses = dose_table(table, clock.column) or dose_column(table, clock.column, record.column, self.size)
        doses = doses and doses.within(record.part)
        rows, tests = samples_of(table)
        record = replace(record, part=record.part.within(rows, *tests))
        amount = doses.largest if doses else positive_number(self.size, Building.DOSE())
        earliest = float(np.nanmin(clock.times))  # A row of doses has no observation.
        scale = record.scale(earliest if clock.is_dated else min(0, earliest))
        concentration = _drug(draft, self.template, amount, scale, doses)
        record.fit(draft, record.output(concentration).write(draft.spec))


def _tuberculosis(draft: Draft, size: str, record: Record | None) -> None:
    """Writes early and late latency, reinfection and relapse, at the tuberculosis example's yearly rates."""
    per_year = PER_YEAR[answered(draft.spec.time_unit)]
    year = "" if per_year == 1 else f" / {rounded(per_year, 8)}"
    given = {
        "mu": "1 / 70", "mu_tb": "0.15", "fast": "0.1", "stabilise": "0.5", "reactivate": "0.001",
        "self_cure": "0.15", "relapse": "0.01", "susceptibility": "0.21",
    }  # fmt: skip
    names = {name: draft.constant(name, value) for name, value in given.items()}
    names["beta"] = draft.explain(draft.parameter("beta", "uniform(4, 30)"), Meanings.CONTACTS, Measures.YEAR)
    detection = draft.parameter("detection", "uniform(0.1, 2)")
    names["detection"] = draft.explain(detection, Meanings.DETECTION, Measures.YEAR)
    names["force"] = draft.equation("force", f"{names['beta']} * I / {size}")
    rates = {
        "-> S": f"{{mu}} * {size} + {{mu_tb}} * I", "S -> E": "{force} * S", "E -> L": "{stabilise} * E",
        "E -> I": "{fast} * E", "L -> E": "{susceptibility} * {force} * L", "L -> I": "{reactivate} * L",
        "I -> R": "({detection} + {self_cure}) * I", "R -> I": "{relapse} * R",
        "R -> E": "{susceptibility} * {force} * R",
        **{f"{state} ->": f"{{mu}} * {state}" for state in "SELR"},
        "I ->": "({mu} + {mu_tb}) * I",
    }  # fmt: skip
    rates = {arrow: rate.format(**names) for arrow, rate in rates.items()}
    shares = {"S": 0.7, "E": 0.02, "L": 0.27, "I": 0.005, "R": 0.005}
    initial = {state: f"{share} * {size}" for state, share in shares.items()}
    flows = {arrow: bracketed(rate) + year if year else rate for arrow, rate in rates.items()}
    scale = record.scale(record.start - _SETTLING_YEARS * int(per_year)) if record else Scale()
    draft.set_dynamics(scale.start, initial, flows, (0, 0), (1, 0), (2, 0), (2, 1), (1, 1))
    notified = draft.equation("notified", f"{detection} * I{year}")
    if record:
        what = "I" if record.observed.counts == "current" else notified
        record.fit(draft, record.output(what, reported_share(draft, record)).write(draft.spec))


def _drug(draft: Draft, template: str, amount: float, scale: Scale, doses: DoseTable | None) -> str:
    """Writes the model, and returns its concentration. With no `doses`, `amount` is given at the start."""
    dose = "0" if doses else draft.constant("dose_given", rounded(amount, 12))
    volume = draft.between("volume", amount / scale.peak / 20, amount / scale.peak * 5)
    elimination = draft.between("ke", 0.1 / scale.span, 20 / scale.span)
    draft.explain(volume, Meanings.VOLUME)
    draft.explain(elimination, Meanings.ELIMINATION, draft.rate)
    initial, flows = {"Body": dose}, {"Body ->": f"{elimination} * Body"}
    if template == "oral":
        # Swapping the two rates gives the same curve, so absorption is taken to be the faster.
        absorption = draft.between("ka", 2 / scale.span, 200 / scale.span)
        draft.explain(absorption, Meanings.ABSORPTION, draft.rate)
        draft.spec = put(draft.spec, ("constraints",), [f"{absorption} > {elimination}"])
        initial, flows = {"Gut": dose, "Body": "0"}, {"Gut -> Body": f"{absorption} * Gut", **flows}
    elif template == "two compartments":
        there, back = (draft.between(name, 0.2 / scale.span, 100 / scale.span) for name in ("k12", "k21"))
        draft.explain(there, Meanings.INTO_TISSUE, draft.rate)
        draft.explain(back, Meanings.OUT_OF_TISSUE, draft.rate)
        initial["Tissue"] = "0"
        flows |= {"Body -> Tissue": f"{there} * Body", "Tissue -> Body": f"{back} * Tissue"}
    draft.set_dynamics(scale.start, initial, flows)
    if doses:
        draft.spec = doses.given_to(draft.spec, next(iter(initial)))
    draft.equation("half_life", f"log(2) / {elimination}")
    draft.equation("clearance", f"{elimination} * {volume}")
    return draft.equation("concentration", f"Body / {volume}")
