"""Everything that a project names, and the slot of the pool that holds each number.

A parameter set's *pool* begins with its parameters, then the constants. A program adds what its dynamics
record.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import chain

import casadi as ca
from casadi import SX

from engine.compiler.graphs import stack, symbols_in
from engine.language.parser import parse
from engine.language.tree import Call, Name, Node
from engine.messages import InputError, Key, Place, Remediable, Remedy, at_key
from engine.model.levels import Levels, labelled, table_named
from engine.model.limits import check_limit
from engine.model.lowering.dates import Calendar
from engine.model.lowering.outputs import Outputs
from engine.model.lowering.series import Series
from engine.model.lowering.vector_priors import without_vectors
from engine.model.lowering.walks import Knots, Walk, Walks
from engine.model.messages import Naming, Usage
from engine.model.stopwatch import Stopwatch
from engine.model.time_units import Timing, unit_words
from engine.project.project import Project
from engine.project.schema import TimeUnit


@dataclass(frozen=True)
class Block:
    """The slots of one entry of `[parameters]`."""

    first: int
    levels: Levels | None

    @property
    def slots(self) -> range:
        return range(self.first, self.first + (len(self.levels) if self.levels else 1))


@dataclass(frozen=True)
class Changes:
    """What a strategy alters."""

    formulas: dict[str, Node]
    """New values of constants, and numbers that stand in for columns."""
    labels: dict[str, tuple[Levels, int]]
    """Columns that are held at one of their levels."""


class Definitions:
    def __init__(
        self, project: Project, changes: Changes | None, stopwatch: Stopwatch, knots: Mapping[str, Knots]
    ) -> None:
        """Names and numbers everything. Under a strategy's `changes`, a constant is like any equation."""
        self.project, self.changes = project, changes or Changes({}, {})
        self.stopwatch = stopwatch
        """Times the compiling of all programs that are built on these definitions."""
        self.spec, self._origins = without_vectors(project.spec)
        self.is_strategy = changes is not None
        self.keeps_stored_discounts = project.is_stored and changes is None
        """Whether `discount` is for each unit of time, as it was in a stored run with no `time_unit`."""
        self.tables, self.is_from_first_release = project.tables, project.is_from_first_release
        self.strictness = project.strictness
        self.has_delays = False
        self.calendar = Calendar(project)
        if (unit := self.spec.time_unit) and unit != "day" and self.calendar.origin:
            days = Remedy(Timing.USE_UNIT(unit=unit_words("day")), {("time_unit",): "day"})
            raise Remediable(Timing.DATES_ARE_DAYS(unit=unit_words(unit)), Place(("time_unit",)), days)
        self.kinds = self._kinds()
        self.formulas: dict[str, Node] = {
            name: parse(text, self.key_of(section, name))
            for section, entries in (("constants", self.spec.constants), ("equations", self.spec.equations))
            for name, text in entries.items()
        }
        for name, formula in self.changes.formulas.items():
            self.kinds.setdefault(name, Naming.A_CONSTANT)
            self.formulas.setdefault(name, formula)
        begins = self.spec.decision.begins if self.spec.decision else None
        self.decision_time = None if begins is None else parse(begins, ("decision", "from"))
        self.series: dict[str, Series] = {}
        """Filled in by `series_named`, since their conditions are expressions."""
        self.unchecked_series: dict[str, Series | Walk] = {}
        """Those that are read where only a run can tell, and that fail it beyond their tables."""
        self.states = tuple(self.spec.dynamics.initial) if self.spec.dynamics else ()
        self.trajectories, self.strata = self._dynamics_levels("by"), self._dynamics_levels("strata")
        self.stratum_count = len(self.strata) if self.strata else 1
        self.blocks = dict(self._blocks())
        self.parameter_count = sum(len(block.slots) for block in self.blocks.values())
        self.walks: dict[str, Walk] = {}
        """Their knots are the last of the parameters."""
        for name, entry in self.spec.walks.items():
            self.walks[name] = Walk(name, entry, knots.get(name), self.parameter_count)
            self.parameter_count = self.walks[name].slots.stop
            with at_key("series", name):
                check_limit(Usage.PARAMETERS, self.parameter_count)
        for node in (node for walk in self.walks.values() for node in (walk.first, walk.sd)):
            if not self.names_behind(node).isdisjoint(self.walks):
                raise node.error(Walks.NAMES_A_WALK())
        self.slots_by_entry = {name: block.slots for name, block in self.blocks.items()}
        self.slots_by_entry |= {name: walk.slots for name, walk in self.walks.items()}
        self.constant_slots = {
            name: self.parameter_count + i for i, name in enumerate(() if changes else self.spec.constants)
        }
        self.symbols: list[SX] = [
            SX.sym(f"slot{slot}") for slot in range(self.parameter_count + len(self.constant_slots))
        ]
        self.constant_values: list[float] = []
        """Filled in by `define`, since constants are themselves expressions."""
        self.outputs: Outputs | None = None
        """The simulator's, which `define` also fills in."""
        self.untimed_outputs: set[str] = set()
        """Those that a target reads by their bare names."""

    @property
    def time_unit(self) -> TimeUnit | None:
        """The project's `time_unit`, or days in a project with dates."""
        return self.spec.time_unit or ("day" if self.calendar.origin else None)

    @property
    def parameter_names(self) -> list[str]:
        declared = [label for name, block in self.blocks.items() for label in labelled(name, block.levels)]
        return declared + [name for walk in self.walks.values() for name in walk.names]

    @property
    def parameter_symbols(self) -> list[SX]:
        return self.symbols[: self.parameter_count]

    @property
    def constant_symbols(self) -> list[SX]:
        return self.symbols[self.parameter_count :]

    def slots_in(self, *expressions: SX) -> dict[int, SX]:
        """By slot, the symbols of the parameters and constants that these graphs name."""
        used = symbols_in(*expressions)
        symbols = self.symbols if used else ()
        return {slot: each for slot, each in enumerate(symbols) if each.element_hash() in used}

    def with_constants(self, expression: SX) -> SX:
        """The expression with each constant's value in place of its symbol."""
        return ca.substitute(expression, stack(self.constant_symbols), stack(self.constant_values))

    def names_behind(self, node: Node) -> set[str]:
        """The parameters, walks, constants and equations that an expression names, even through others."""
        waiting: list[Node] = [node]
        found: set[str] = set()
        while waiting:
            parts = list(waiting.pop().walk())
            called = {id(part.function) for part in parts if isinstance(part, Call)}
            for part in parts:
                if isinstance(part, Name) and part.name in self.blocks and id(part) not in called:
                    found.add(part.name)
                elif isinstance(part, Name) and part.name in self.formulas and part.name not in found:
                    found.add(part.name)
                    waiting.append(self.formulas[part.name])
                elif isinstance(part, Name) and part.name in self.walks and part.name not in found:
                    found.add(part.name)
                    waiting.append(self.walks[part.name].first)
        return found

    def with_equations(self, nodes: Iterable[Node]) -> list[Node]:
        """These expressions, followed by the constants and equations behind them."""
        given = list(nodes)
        names = {name for node in given for name in self.names_behind(node)} & self.formulas.keys()
        return [*given, *(self.formulas[name] for name in sorted(names))]

    def parts_behind(self, *nodes: Node) -> list[Node]:
        """Every node of these expressions, and of the constants and equations behind them."""
        return [part for node in self.with_equations(nodes) for part in node.walk()]

    def calls_behind(self, *nodes: Node) -> list[Call]:
        return [part for part in self.parts_behind(*nodes) if isinstance(part, Call)]

    def slots_behind(self, node: Node) -> set[int]:
        return {slot for name in self.names_behind(node) for slot in self.slots_by_entry.get(name, ())}

    def hinted(self, error: InputError) -> InputError:
        """The error of a failed run, naming any series that may have been read beyond its table."""
        for series in self.unchecked_series.values():
            hint = Usage.MAYBE_BEYOND_SERIES(reason=error.message, name=series.name)
            error = Remediable(hint, error.place, series.remedy)
        return error

    def key_of(self, section: str, name: str) -> Key:
        """Where a name is defined in the file as the user wrote it."""
        return ("parameters", self._origins[name]) if name in self._origins else (section, name)

    def _kinds(self) -> dict[str, Naming]:
        spec = self.spec
        sections: list[tuple[Naming, Key, Iterable[str]]] = [
            (Naming.THE_TIME, (), ["t"] if spec.dynamics else []),
            (Naming.A_CONSTANT, ("constants",), spec.constants),
            (Naming.A_PARAMETER, ("parameters",), spec.parameters),
            (Naming.A_SERIES, ("series",), spec.series),
            (Naming.A_STATE, ("dynamics", "initial"), spec.dynamics.initial if spec.dynamics else []),
            (Naming.AN_OUTPUT, ("simulator", "outputs"), spec.simulator.outputs if spec.simulator else []),
            (Naming.AN_EQUATION, ("equations",), spec.equations),
        ]
        kinds: dict[str, Naming] = {}
        for kind, key, names in sections:
            for name in names:
                if name in kinds:
                    message = Naming.DEFINED_TWICE(name=name, first=kinds[name](), second=kind())
                    raise InputError(message, Place((*key, name)))
                kinds[name] = kind
        return {name: kind for name, kind in kinds.items() if kind is not Naming.THE_TIME}

    def _dynamics_levels(self, field: str) -> Levels | None:
        dynamics = self.spec.dynamics
        if dynamics is None or (column := getattr(dynamics, field)) is None:
            return None
        with at_key("dynamics", field):
            table = dynamics.data
            if table and dynamics.by and dynamics.strata and not table_named(self.tables, table).find(column):
                table = None
            levels = Levels.find(self.tables, column, table)
            arrows = chain(dynamics.flows, dynamics.transitions, *(jump.move for jump in dynamics.jumps))
            if field == "strata" and any("[next]" in arrow for arrow in arrows):
                levels.table.parts[levels.column].check_order()
            return levels

    def _blocks(self) -> Iterator[tuple[str, Block]]:
        first = 0
        for name, entry in self.spec.parameters.items():
            with at_key("parameters", name, "by"):
                block = Block(first, self._parameter_levels(entry.by, entry.data) if entry.by else None)
                first = block.slots.stop
                check_limit(Usage.PARAMETERS, first)
            yield name, block

    def _parameter_levels(self, column: str, table: str | None) -> Levels:
        for levels in filter(None, (self.trajectories, self.strata)):
            if table is None and levels.table.find(column) == levels.column:
                return levels
        return Levels.find(self.tables, column, table)
