"""The walk over a syntax tree that turns it into a graph."""

import math
from dataclasses import dataclass

from casadi import SX, if_else

from engine.distributions.registry import DISTRIBUTIONS
from engine.language.tree import Call, Chain, Comparison, Index, Name, Node, Number, Prefix, Text
from engine.messages import InputError, Message, suggest
from engine.model.lowering import operators
from engine.model.lowering.dates import date_in
from engine.model.lowering.functions import FUNCTIONS, months_on
from engine.model.lowering.readings import read_at, read_output
from engine.model.lowering.scope import Scope, blaming
from engine.model.lowering.series_lookup import read_series
from engine.model.messages import Context, Naming, Usage


@dataclass(frozen=True)
class Lowerer(Scope):
    """A scope with the whole language: its names, operators and built-in functions."""

    def lower(self, node: Node) -> SX:
        try:
            with blaming(node):
                self.rows.count(Usage.PARTS)
                return SX(self._lower(node))
        except RecursionError:
            if len(self.path) > 1:
                raise
            raise node.error(Naming.CHAIN_TOO_LONG()) from None

    def value_of(self, name: str) -> SX:
        if name in self.definitions.states:
            if self.moment is None:
                raise InputError(Context.NEEDS_TIME(name=name))
            copies = self.definitions.stratum_count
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

    def _formula(self, name: str) -> SX:
        """A formula's graph. A strategy's change acts from the decision's time, or where there is no time."""
        definitions = self.definitions
        usual, changed = definitions.formulas[name], definitions.changes.formulas.get(name)
        if changed is None or self.moment is None or definitions.decision_time is None:
            return self.lower(changed or usual)
        acts = operators.ordered(self, ">=", self.moment.time, SX(self.number(definitions.decision_time)))
        return if_else(acts, self.lower(changed), self.lower(usual))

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
            case Chain(
                operands=(dates, Call(function=Name(name="calendar_months")) as call),
                operators=("+" | "-" as sign,),
            ) if "calendar_months" not in self.definitions.kinds:
                return months_on(self, dates, call, 1 if sign == "+" else -1)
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
        """A name's value where there is no time. If it needs one, the mistake is put at this use."""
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
        if node.target.name in self.definitions.walks:  # Results call a knot x[7].
            return self._call(Call(node.place, node.target, (node.level,), ()))
        block = self.definitions.blocks.get(node.target.name)
        if block is None or block.levels is None:
            self.lower(node.target)
            raise node.target.error(Usage.HAS_NO_LEVELS(name=node.target.name))
        if isinstance(node.level, Text | Number):
            if isinstance(node.level, Text):
                label = node.level.value
            else:
                as_typed = block.levels.table.parts[block.levels.column].has_identifiers
                label = node.level.text if as_typed else f"{node.level.value:.15g}"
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
                return read_series(self, name, node)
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
