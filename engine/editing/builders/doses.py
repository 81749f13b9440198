"""Doses that are listed among the samples, in the columns that NONMEM uses."""

from dataclasses import dataclass

import numpy as np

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
    time: str
    amount: str

    @property
    def largest(self) -> float:
        return float(np.nanmax(self.table.numbers(self.amount))) or 1

    @property
    def samples(self) -> str | None:
        """The condition for the rows that hold a measurement, if the table marks them."""
        marks = filter(None, map(self.table.find, _MARKS))
        return " and ".join(f"{quoted(header)} == 0" for header in marks) or None

    def given_to(self, spec: ProjectFile, state: str) -> ProjectFile:
        """With a jump of this state at each dose and each repeat, and a trajectory for each subject."""
        table, time = self.table, quoted(self.time)
        if (kind := table.find("EVID")) and np.isin(table.numbers(kind), _RESETS).any():
            raise InputError(Dynamics.UNREAD_DOSING(column=kind))
        jump = JumpEntry(data=table.name, at=[time], add={state: quoted(self.amount)})
        if (more := table.find("ADDL")) and (gap := table.find("II")):
            until = f"{time} + {quoted(more)} * {quoted(gap)}"
            jump = jump.model_copy(update={"every": quoted(gap), "until": until})
        spec = put(spec, ("dynamics", "jumps"), [jump])
        if (subject := subject_column(table)) and len(table.labels(subject)[1]) > 1:
            spec = put(put(spec, ("dynamics", "by"), subject), ("dynamics", "data"), table.name)
        return spec


def dose_table(table: Table, time: str | None) -> DoseTable | None:
    """None unless the table has times, and amounts under AMT."""
    amount = table.find("AMT")
    return DoseTable(table, time, amount) if time and amount and not table.missing(amount).all() else None


def require_one_compartment(table: Table, response: str) -> None:
    """Refuses a table whose CMT puts doses, or samples, in several compartments. A template has one each."""
    if (header := table.find("CMT")) is None:
        return
    (codes, levels), amount = table.labels(header), table.find("AMT")
    doses = table.numbers(amount) > 0 if amount else np.zeros(len(table), bool)
    samples = ~doses & ~table.missing(response)
    for mark in filter(None, map(table.find, _MARKS)):
        samples &= table.numbers(mark) == 0
    for rows, sentence in ((doses, Building.DOSED_IN_SEVERAL), (samples, Building.SAMPLED_IN_SEVERAL)):
        if len(found := np.unique(codes[rows & (codes >= 0)])) > 1:
            raise InputError(sentence(column=header, values=", ".join(levels[code] for code in found)))
