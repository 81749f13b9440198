"""A partitioned-survival decision: time in each state is read off fitted survival curves."""

from dataclasses import dataclass

import numpy as np

from engine.editing.builders.draft import Draft
from engine.editing.curves import copied_curve, curve_of, with_own_name
from engine.editing.decisions import Choosing, columns_behind, two_strategies
from engine.editing.entries import put, revised
from engine.editing.time_units import with_known_unit
from engine.editing.writing import literal, rounded
from engine.language.parser import UNSAID
from engine.language.spans import expression_in
from engine.language.tree import Comparison, Index, Name
from engine.messages import InputError
from engine.project.project import Project
from engine.project.schema import DecisionEntry, TargetEntry
from engine.tables.table import Table

MOST_ARMS = 12


@dataclass(frozen=True)
class Partitioned:
    overall: int
    """The position among the targets of overall survival."""
    progression: int | None
    """That of progression-free survival; None for a model of alive and dead."""
    arm: str | None
    """The column with a value for each strategy."""

    def columns(self, project: Project) -> list[str]:
        """The columns that the curves depend on."""
        return columns_behind(project, [text for target in self._targets(project) for text in _texts(target)])

    def build(self, project: Project) -> Project:
        """Writes the decision, with open costs and utilities, and other columns at their typical values."""
        if self.overall == self.progression:
            raise InputError(Choosing.SAME_CURVE())
        spec, columns = with_known_unit(project), self.columns(project)
        for at in self._positions:
            spec = with_own_name(spec, at)
        draft = Draft(project, spec)
        targets = self._targets(draft.project)
        shares = [alive := draft.equation("alive", curve_of(targets[0]))]
        for target in targets[1:]:
            # Extrapolated curves may cross, and nobody is free of progression without being alive.
            free = draft.equation("progression_free", f"min({curve_of(target)}, {alive})")
            shares = [free, draft.equation("progressed", f"{alive} - {free}")]
        # Each strategy sets it. A question here would block the fit as well.
        price = draft.constant("treatment_cost", "0")
        tables = [project.tables[target.data] for target in targets if target.data]
        texts = [*draft.spec.equations.values(), *(text for target in targets for text in _texts(target))]
        held = [column for column in columns if column != self.arm]
        typical = {column: _typical(_holder(tables, column), column, texts) for column in held}
        decision = DecisionEntry(
            threshold="",
            strategies={
                name: {**values, **typical, price: UNSAID} for name, values in self._arms(tables).items()
            },
            costs={shares[0]: price, **dict.fromkeys(shares[1:], UNSAID)},
            utilities=dict.fromkeys(shares, UNSAID),
            projections=shares,
            new_cohort=True,
            note=str(Choosing.HELD_COLUMNS(names=", ".join(typical))) if typical else "",
        )
        return revised(project, put(draft.spec, ("decision",), decision))

    @property
    def _positions(self) -> list[int]:
        return [at for at in (self.overall, self.progression) if at is not None]

    def _targets(self, project: Project) -> list[TargetEntry]:
        return [project.spec.targets[at] for at in self._positions]

    def _arms(self, tables: list[Table]) -> dict[str, dict[str, str]]:
        if self.arm is None:
            return two_strategies()
        table = _holder(tables, self.arm)
        header = table.find(self.arm) or ""
        labels = table.labels(header)[1]
        if not 2 <= len(labels) <= MOST_ARMS:
            raise InputError(Choosing.ONE_ARM(column=self.arm, most=MOST_ARMS))
        if table.kind(header) == "text":
            return {label: {self.arm: literal(label)} for label in labels}
        values = np.unique(table.numbers(header)[~table.missing(header)])
        return {f"{self.arm} {value:g}": {self.arm: rounded(value, 12)} for value in values}


def _texts(target: TargetEntry) -> list[str]:
    """The expressions that a target's curve is made from."""
    if not target.model or "~" not in target.model:
        raise InputError(Choosing.NO_SURVIVAL_TARGET())
    return [copied_curve(target), *filter(None, [target.background, target.floor])]


def _holder(tables: list[Table], column: str) -> Table:
    return next(table for table in tables if table.find(column))


def _typical(table: Table, column: str, texts: list[str]) -> str:
    """The mean; or the commonest value of a category, whose levels `texts` tell apart by name or number."""
    header = table.find(column) or ""
    known, is_text = ~table.missing(header), table.kind(header) == "text"
    if not (is_text or any(_tells_apart(text, column) for text in texts)):
        return rounded(table.numbers(header)[known].mean(), 4)
    codes, labels = table.labels(header)
    commonest = np.bincount(codes[known]).argmax()
    if is_text:
        return literal(labels[commonest])
    return rounded(table.numbers(header)[codes == commonest][0], 12)


def _tells_apart(text: str, column: str) -> bool:
    node = expression_in(text)
    return any(
        isinstance(child, Name) and child.name == column
        for part in (node.walk() if node else ())
        if isinstance(part, Index) or (isinstance(part, Comparison) and part.operators[0] in ("==", "!="))
        for child in part.children
    )
