"""One place in a project as an expression sees it: its rows, time and stratum, and the columns in reach.

Operators and built-in functions are written against `Scope`. `Lowerer` completes it with the walk over the
syntax tree, which calls them.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any, Protocol

from casadi import SX

from engine.arrays import Booleans
from engine.distributions.distribution import Distribution
from engine.distributions.registry import DISTRIBUTIONS, bind
from engine.language.parser import parse
from engine.language.tree import Call, Name, Node
from engine.messages import InputError, Key
from engine.model.levels import Levels
from engine.model.lowering.columns import ColumnAtLevel, LevelColumn, OwnColumn, Source
from engine.model.lowering.definitions import Definitions
from engine.model.lowering.moments import Moment, Role
from engine.model.lowering.rows import Rows
from engine.model.messages import Context, Naming, Targets, Usage
from engine.tables.table import Table


@contextmanager
def blaming(node: Node) -> Iterator[None]:
    """Give any mistake raised inside, if it points at no expression yet, this node's place."""
    try:
        yield
    except InputError as error:
        if not error.place.expression:
            error.place = replace(node.place, file=error.place.file, line=error.place.line)
        raise


class DynamicsReader(Protocol):
    """How an expression reads the dynamics, whose own equations are expressions too."""

    def state_at(self, scope: "Scope", time: SX, position: SX, node: Node) -> SX: ...

    def gauge_at(self, scope: "Scope", time: SX, x: Node, node: Node) -> SX: ...

    def total(self, scope: "Scope", call: Call) -> SX: ...

    def moved(self, scope: "Scope", call: Call) -> SX: ...


@dataclass(frozen=True)
class Scope(ABC):
    rows: Rows
    dynamics: DynamicsReader | None = None
    """The dynamics that may be read from here."""
    moment: Moment | None = None
    stratum: int | None = None
    """None for each row's own stratum."""
    outer: Rows | None = None
    """For the rows of a table of jumps, the trajectories that they act on."""
    literal: bool = False
    """Whether constants are written as their values. Otherwise they are inputs, which need no recompiling."""
    observing: bool = False
    """On the left of `~`, where a column comes before any other meaning of its name."""
    path: list[str] = field(default_factory=list)
    """The equations that are being expanded, to catch a cycle."""
    known: dict[Any, SX] = field(default_factory=dict, init=False)

    @property
    def definitions(self) -> Definitions:
        return self.rows.definitions

    @abstractmethod
    def lower(self, node: Node) -> SX:
        """The graph of an expression at this place."""

    @abstractmethod
    def value_of(self, name: str) -> SX:
        """The graph of an equation, a constant's formula, or a state."""

    def lower_text(self, text: str, *key: str | int) -> SX:
        return self.lower(parse(text, key))

    def fixed(self, node: Node) -> SX:
        """The graph of an expression that no parameter may change."""
        value = self.lower(node)
        if not self.rows.is_fixed(value):
            raise node.error(Usage.NOT_FIXED())
        return value

    def passing(self, where: Node) -> Booleans:
        """Which rows meet a condition on their columns. One that lacks a value in them does not."""
        rows, condition = self.rows, replace(self, observing=True).fixed(where)
        known = rows.complete([condition])
        passes: Booleans = known & rows.truths(condition, where, known)
        if not passes.any():
            raise where.error(Targets.NO_ROWS_PASS(table=rows.table.name if rows.table else ""))
        return passes

    def number(self, node: Node) -> float:
        """The value of an expression of constants alone, which must be finite."""
        scope = type(self)(Rows(self.definitions), literal=True, path=self.path)
        value = scope.fixed(node)
        number = float(value) if value.is_constant() else float(scope.rows.evaluate(value)[0, 0])
        if not math.isfinite(number):
            raise node.error(Usage.NOT_FINITE())
        return number

    def number_in(self, text: str, key: Key) -> float:
        return self.number(parse(text, key))

    def distribution(self, node: Node) -> tuple[Distribution, tuple[SX, ...]]:
        if not isinstance(node, Call):
            raise node.error(Usage.NOT_A_DISTRIBUTION())
        name = node.function.name
        with blaming(node if name in DISTRIBUTIONS else node.function):
            named = {label: self.lower(value) for label, value in node.named}
            arguments = bind(name, [self.lower(value) for value in node.positional], named)
        return DISTRIBUTIONS[name], arguments

    def hold(self, value: SX, distance: Callable[[SX], SX]) -> SX:
        return self.moment.hold(value, distance) if self.moment else value

    def watch(self, role: Role, argument: SX) -> None:
        if self.moment:
            self.moment.watch(role, argument)

    def nudged(self, x: SX, direction: int) -> SX:
        return self.moment.nudged(x, direction) if self.moment else x

    def in_stratum(self, stratum: int) -> "Scope":
        """This scope in one stratum. All of a family share their expanded equations."""
        family: dict[Any, Any] = self.known.setdefault(Scope, {})
        if stratum not in family:
            family[stratum] = self if stratum == self.stratum else replace(self, stratum=stratum)
            family[stratum].known[Scope] = family
        scope: Scope = family[stratum]
        return scope

    def own_level(self, levels: Levels) -> SX | None:
        """Each row's position among the trajectories or strata, if the rows say."""
        column = self._own_column(levels.column, exact=False)
        return column.level_among(levels) if column else None

    def row_stratum(self) -> SX | None:
        """Each row's stratum; None if neither the scope nor the rows say."""
        if self.stratum is not None:
            return SX(self.stratum)
        return self.own_level(self.definitions.strata) if self.definitions.strata else None

    def own_stratum(self, name: str) -> SX:
        """As `row_stratum`, for a name that must have one. It is 0 in a model with no strata."""
        if (strata := self.definitions.strata) is None:
            return SX(self.stratum or 0)
        if (level := self.row_stratum()) is None:
            raise InputError(Context.NEEDS_STRATUM(name=name, column=strata.column))
        return level

    def column(self, node: Node) -> Source | None:
        """The column that a bare name means, if it means one."""
        if not isinstance(node, Name):
            return None
        kind = self.definitions.kinds.get(node.name)
        if kind is None:
            if node.name == "t" and self.moment:
                return None
            column = self._find_column(node.name, exact=True)
            return column or (None if node.name in ("t", "pi") else self._find_column(node.name, exact=False))
        if self.observing and kind is not Naming.A_CONSTANT:
            return self._find_column(node.name, exact=False)
        column = self._find_column(node.name, exact=True)
        if column is None or self.observing:
            return column
        if kind in (Naming.A_STATE, Naming.AN_OUTPUT) and self.moment:
            return None
        raise node.error(Naming.AMBIGUOUS_NAME(name=node.name, kind=kind(), table=column.table.name))

    def _find_column(self, name: str, exact: bool) -> Source | None:
        strata = self.definitions.strata
        if name in self.definitions.changes.labels:
            levels, level = self.definitions.changes.labels[name]
            return ColumnAtLevel(levels.table, levels.column, levels, level)
        if strata and self.stratum is not None and (header := _header(strata.table, name, exact)):
            return ColumnAtLevel(strata.table, header, strata, self.stratum)
        if own := self._own_column(name, exact):
            return own
        for levels in filter(None, (self.definitions.trajectories, strata)):
            link = self._own_column(levels.column, exact=False)
            if link and (header := _header(levels.table, name, exact)):
                return LevelColumn(levels.table, header, levels, link)
        return None

    def _own_column(self, name: str, exact: bool) -> OwnColumn | None:
        candidates = [self.rows] if self.outer is None else [self.rows, self.outer]
        trajectories = None if self.outer is None else self.outer.levels
        if trajectories and name.casefold() == trajectories.column.casefold():
            candidates.reverse()
        for rows in candidates:
            if rows.table is not None and (header := _header(rows.table, name, exact)):
                return OwnColumn(rows.table, header, rows)
        return None


def _header(table: Table, name: str, exact: bool) -> str | None:
    return (name if name in table.columns else None) if exact else table.find(name)
