"""Doses that a table gives: beside each sample, or in rows of their own, as for NONMEM."""

from dataclasses import dataclass, replace

import numpy as np

from engine.arrays import Booleans
from engine.editing.builders.parts import Part, is_repeated
from engine.editing.entries import put
from engine.editing.messages import Building
from engine.editing.writing import quoted
from engine.messages import InputError
from engine.model.dynamics.jumps import subject_column
from engine.model.messages import Dynamics
from engine.project.schema import JumpEntry, ProjectFile
from engine.tables.table import Table

_MARKS = ("EVID", "MDV")
"""The columns that are 0 in a row that holds a measurement."""
_RESETS = (3, 4)
"""The values of EVID that empty the compartments."""


@dataclass(frozen=True)
class DoseTable:
    table: Table
    time: str | None
    """None if each row names the dose that its subject was given at the start."""
    amount: str
    where: str | None = None

    def within(self, part: Part) -> "DoseTable":
        """The doses for these samples: their own, if they have some. Raises if two fall together."""
        if self.time is None:
            return self
        dosed, key = self.table.numbers(self.amount) > 0, [self.time, subject_column(self.table)]
        has_own = (dosed & part.rows).any()
        if is_repeated(self.table, [*filter(None, key)], dosed & part.rows if has_own else dosed):
            raise InputError(Building.DOSES_COINCIDE(column=self.time))
        return replace(self, where=part.where) if has_own else self

    @property
    def largest(self) -> float:
        return float(np.nanmax(self.table.numbers(self.amount), initial=0)) or 1

    def given_to(self, spec: ProjectFile, state: str) -> ProjectFile:
        """With this state given each dose and each repeat, and a trajectory for each subject or dose."""
        table, time, subject = self.table, self.time, subject_column(self.table)
        if time is None:
            spec = put(spec, ("dynamics", "initial", state), quoted(self.amount))
            # A dose may be written only in its subject's first row.
            by = subject if subject and not (table.numbers(self.amount) > 0).all() else self.amount
            return put(put(spec, ("dynamics", "by"), by), ("dynamics", "data"), table.name)
        if (kind := table.find("EVID")) and np.isin(table.numbers(kind), _RESETS).any():
            raise InputError(Dynamics.UNREAD_DOSING(column=kind))
        jump = JumpEntry(
            data=table.name, where=self.where, at=[quoted(time)], add={state: quoted(self.amount)}
        )
        if (more := table.find("ADDL")) and (gap := table.find("II")):
            until = f"{quoted(time)} + {quoted(more)} * {quoted(gap)}"
            jump = jump.model_copy(update={"every": quoted(gap), "until": until})
        spec = put(spec, ("dynamics", "jumps"), [jump])
        if subject and len(table.labels(subject)[1]) > 1:
            spec = put(put(spec, ("dynamics", "by"), subject), ("dynamics", "data"), table.name)
        return spec


def dose_table(table: Table, time: str | None) -> DoseTable | None:
    """None unless the table has times, and amounts under AMT."""
    amount = table.find("AMT")
    return DoseTable(table, time, amount) if time and amount and not table.missing(amount).all() else None


def dose_column(table: Table, time: str | None, response: str, name: str) -> DoseTable | None:
    """The doses in the column of this name. They have their own times if their rows hold no measurement."""
    if not (amount := table.find(name.strip().strip("`"))):
        return None
    is_measured = (table.rough_numbers(response)[table.numbers(amount) > 0] > 0).any()
    return DoseTable(table, None if is_measured else time, amount)


def samples_of(table: Table) -> tuple[Booleans, list[str]]:
    """The rows that hold a measurement, and the conditions for that, if the table marks them."""
    marks = list(filter(None, map(table.find, _MARKS)))
    rows = np.all([np.ones(len(table), bool), *(table.numbers(mark) == 0 for mark in marks)], axis=0)
    return rows, [f"{quoted(mark)} == 0" for mark in marks]


def require_one_compartment(table: Table, response: str) -> None:
    """Refuses a table whose CMT puts doses, or samples, in several compartments. A template has one each."""
    if (header := table.find("CMT")) is None:
        return
    (codes, levels), amount = table.labels(header), table.find("AMT")
    doses = table.numbers(amount) > 0 if amount else np.zeros(len(table), bool)
    samples = ~doses & ~table.missing(response) & samples_of(table)[0]
    for rows, sentence in ((doses, Building.DOSED_IN_SEVERAL), (samples, Building.SAMPLED_IN_SEVERAL)):
        if len(found := np.unique(codes[rows & (codes >= 0)])) > 1:
            raise InputError(sentence(column=header, values=", ".join(levels[code] for code in found)))
