"""What each name means at one place in a project, and the graph that an expression gives there."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from casadi import SX, if_else

from engine.arrays import Booleans
from engine.distributions.distribution import Distribution
from engine.distributions.registry import DISTRIBUTIONS, bind
from engine.language.parser import parse
from engine.language.tree import Call, Chain, Comparison, Index, Name, Node, Number, Prefix, Text
from engine.messages import InputError, Key, Message, suggest
from engine.model.levels import Levels
from engine.model.lowering import operators
from engine.model.lowering.columns import ColumnAtLevel, LevelColumn, OwnColumn, Source
from engine.model.lowering.dates import date_in
from engine.model.lowering.definitions import Changes, Definitions
from engine.model.lowering.functions import FUNCTIONS
from engine.model.lowering.moments import Moment, Role
from engine.model.lowering.readings import read_at, read_output
from engine.model.lowering.rows import Rows
from engine.model.messages import Context, Naming, Targets, Usage
from engine.project.project import Project
from engine.tables.table import Table

if TYPE_CHECKING:
    from engine.model.dynamics.system import Systems


def define(project: Project, changes: Changes | None = None) -> Definitions:
    """The project's definitions, with its constants worked out."""
    definitions = Definitions(project, changes)
    scope = Scope(Rows(definitions), literal=True)
    definitions.rows_where = lambda table, node: Scope(Rows(definitions, table), literal=True).passing(node)
    values = [scope.number(definitions.formulas[name]) for name in definitions.constant_slots]
    definitions.constant_values.extend(values)
    for name in definitions.spec.series:
        definitions.series_named(name)
    if project.spec.simulator:
        from engine.model.quantities import outputs_of

        definitions.outputs = outputs_of(project, definitions)
    return definitions


@contextmanager
def blaming(node: Node) -> Iterator[None]:
    """Give any mistake raised inside, if it points at no expression yet, this node's place."""
    try:
        yield
    except InputError as error:
        if not error.place.expression:
            error.place = replace(node.place, file=error.place.file, line=error.place.line)
        raise


@dataclass(frozen=True)
class Scope:
    rows: Rows
    systems: "Systems | None" = None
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

    def lower_text(self, text: str, *key: str | int) -> SX:
        return self.lower(parse(text, key))

    def lower(self, node: Node) -> SX:
        try:
            with blaming(node):
                self.rows.count(Usage.PARTS)
                return SX(self._lower(node))
        except RecursionError:
            if len(self.path) > 1:
                raise
            raise node.error(Naming.CHAIN_TOO_LONG()) from None

    def fixed(self, node: Node) -> SX:
        """An expression that no parameter may change."""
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
        """A finite number that depends on constants alone."""
        scope = Scope(Rows(self.definitions), literal=True, path=self.path)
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

    def value_of(self, name: str) -> SX:
        """An equation, a constant's formula, or a state."""
        if name in self.definitions.states:
            if self.moment is None:
                raise InputError(Context.NEEDS_TIME(name=name))
            copies = len(self.definitions.strata or "1")
            return self.moment.state(self.definitions.states.index(name) * copies + self.own_stratum(name))
        if name not in self.known:
            if name in self.path:
                raise InputError(Naming.CYCLE(names=" → ".join([*self.path[self.path.index(name) :], name])))
            self.path.append(name)
            try:
                self.known[name] = self._formula(name)
            finally:
                self.path.pop()
        return self.known[name]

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

    def own_stratum(self, name: str) -> SX:
        strata = self.definitions.strata
        if strata is None or self.stratum is not None:
            return SX(self.stratum or 0)
        if (level := self.own_level(strata)) is None:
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

    def _formula(self, name: str) -> SX:
        """A strategy's change acts from the decision's time, and wherever there is no time."""
        definitions = self.definitions
        usual, changed = definitions.formulas[name], definitions.changes.formulas.get(name)
        if changed is None or self.moment is None or definitions.decision_time is None:
            return self.lower(changed or usual)
        acts = operators.ordered(self, ">=", self.moment.time, SX(self.number(definitions.decision_time)))
        return if_else(acts, self.lower(changed), self.lower(usual))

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
        if (
            self.outer is not None
            and self.outer.levels
            and name.casefold() == self.outer.levels.column.casefold()
        ):
            candidates.reverse()
        for rows in candidates:
            if rows.table is not None and (header := _header(rows.table, name, exact)):
                return OwnColumn(rows.table, header, rows)
        return None

    def _lower(self, node: Node) -> SX:
        match node:
            case Number():
                return SX(node.value)
            case Text():
                if (day := date_in(node)) is None:
                    raise InputError(Usage.TEXT_AS_NUMBER(text=node.value))
                return SX(self.definitions.calendar.time_of(day))
            case Name():
                return self._name(node)
            case Index():
                return self._index(node)
            case Call():
                return self._call(node)
            case Prefix():
                operation = operators.PREFIX[node.operator]
                return self.rows.singularities.passed_on(operation, self.lower(node.operand))
            case Comparison():
                return operators.compare(self, node)
        assert isinstance(node, Chain)
        return operators.combine(self, node)

    def _name(self, node: Name) -> SX:
        name, definitions = node.name, self.definitions
        if column := self.column(node):
            return column.numbers(definitions.calendar)
        if block := definitions.blocks.get(name):
            if block.levels:
                raise InputError(Usage.NEEDS_LEVEL(name=name, column=block.levels.column))
            return definitions.symbols[block.first]
        if name in definitions.constant_slots and not self.literal:
            return definitions.symbols[definitions.constant_slots[name]]
        if name in definitions.formulas or name in definitions.states:
            return self._untimed(node) if self.moment is None else self.value_of(name)
        if definitions.kinds.get(name) is Naming.AN_OUTPUT:
            return read_output(self, node, self.moment.time if self.moment else None)
        if name == "t" and self.moment:
            return self.moment.time
        if name == "pi":
            return SX(math.pi)
        raise InputError(self._unknown(name))

    def _untimed(self, node: Name) -> SX:
        """An equation that turns out to need a time is blamed where it is used without one."""
        try:
            return self.value_of(node.name)
        except InputError as error:
            if error.message.code in (Context.NEEDS_TIME.code, Context.NO_TIME_HERE.code):
                raise node.error(Context.NEEDS_TIME(name=node.name)) from None
            raise

    def _unknown(self, name: str) -> Message:
        if name == "t":
            return Context.NO_TIME_HERE()
        if name in self.definitions.spec.series:
            return Usage.NOT_A_VALUE(name=name)
        for table in self.definitions.tables.values():
            if table.find(name):
                return Context.COLUMN_OUT_OF_REACH(name=name, table=table.name)
        headers = [header for table in self.definitions.tables.values() for header in table.columns]
        return Naming.UNKNOWN_NAME(name=name, hint=suggest(name, [*headers, *self.definitions.kinds]))

    def _index(self, node: Index) -> SX:
        block = self.definitions.blocks.get(node.target.name)
        if block is None or block.levels is None:
            self.lower(node.target)
            raise node.target.error(Usage.HAS_NO_LEVELS(name=node.target.name))
        if isinstance(node.level, Text | Number):
            label = node.level.value if isinstance(node.level, Text) else f"{node.level.value:.15g}"
            if (
                isinstance(node.level, Number)
                and block.levels.table.parts[block.levels.column].has_identifiers
            ):
                label = node.level.text
            return self.definitions.symbols[block.first + block.levels.position(label)]
        if (column := self.column(node.level)) is None:
            self.lower(node.level)
            raise node.level.error(Usage.NOT_A_LEVEL())
        level = column.level_among(block.levels)
        if level.is_constant():
            return self.definitions.symbols[block.first + int(level)]
        rows = self.outer if self.outer is not None and self.outer.columns_in(level) else self.rows
        return rows.pick(block.first, level)

    def _call(self, node: Call) -> SX:
        name = node.function.name
        kind = self.definitions.kinds.get(name)
        if kind in (Naming.A_STATE, Naming.AN_EQUATION, Naming.A_SERIES, Naming.AN_OUTPUT):
            if node.named or len(node.positional) != 1:
                raise InputError(Usage.WRONG_CALL(usage=f"{name}({'x' if kind is Naming.A_SERIES else 't'})"))
            if kind is Naming.A_SERIES:
                return self.definitions.series_named(name).read(self, self.lower(node.positional[0]), node)
            if kind is Naming.AN_OUTPUT:
                return read_output(self, node.function, self.lower(node.positional[0]), is_called=True)
            return read_at(self, name, node.positional[0])
        if kind is not None:
            raise node.function.error(Usage.NOT_A_FUNCTION(name=name, kind=kind()))
        if name in FUNCTIONS:
            return FUNCTIONS[name](self, node)
        if name in DISTRIBUTIONS:
            raise node.function.error(Usage.DISTRIBUTION_AS_VALUE(name=name))
        hint = suggest(name, [*FUNCTIONS, *self.definitions.kinds])
        raise node.function.error(Naming.UNKNOWN_FUNCTION(name=name, hint=hint))


def _header(table: Table, name: str, exact: bool) -> str | None:
    return (name if name in table.columns else None) if exact else table.find(name)
