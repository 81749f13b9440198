"""A digest of what some expressions compute, so that two models can be proved to compute the same.

Constants are folded: a term that is multiplied by 0 is gone, and so are a switch that comes after the last
reading and a state that stays empty. Equal digests are a proof. Unequal ones prove nothing.
"""

import math
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from hashlib import blake2b
from typing import NamedTuple
from uuid import uuid4

import casadi as ca
import numpy as np
from casadi import SX

from engine.arrays import Floats
from engine.compiler.lookup import table_of
from engine.model.define import define
from engine.model.dynamics.arrows import Move
from engine.model.dynamics.shared import SharedDynamics
from engine.model.dynamics.system import System
from engine.model.lowering.definitions import Definitions
from engine.model.lowering.lowerer import Lowerer
from engine.model.lowering.outputs import Outputs
from engine.model.lowering.rows import Reading, Rows
from engine.model.targets.observations import Observations, lower_target
from engine.project.project import Project
from engine.simulator.simulator import Simulator

_MOST_PASSES = 20
"""Each pass finds the empty states that can fill. After so many, none is taken to stay empty."""
_LOWERED = {"initial", "start", "step", "flows", "derivatives", "transitions", "treatment_effects", "jumps"}
"""The entries of `[dynamics]` that enter a digest as graphs, and not as text."""


@dataclass(frozen=True)
class Signature:
    digest: bytes
    slots: int = 0
    """A bit for each parameter that it depends on."""
    low: float = -math.inf
    high: float = math.inf
    """Bounds on its value, which are equal for a constant."""

    @property
    def constant(self) -> float | None:
        return self.low if self.low == self.high else None

    def positions(self, count: int) -> set[int]:
        return {position for position in range(count) if self.slots >> position & 1}


class GraphNode(NamedTuple):
    key: int
    value: SX
    operation: int
    operands: list[int]


def nodes_of(expressions: Iterable[SX], opaque: Collection[int] = ()) -> list[GraphNode]:
    """Every node, after its operands. Those of the `opaque` operations are not followed."""
    ordered: dict[int, GraphNode] = {}
    seen: set[int] = set()
    waiting: list[SX | GraphNode] = [SX(each) for each in expressions]
    while waiting:
        if isinstance(value := waiting.pop(), GraphNode):
            ordered[value.key] = value
        elif (key := value.element_hash()) not in seen:
            seen.add(key)
            operation = value.op()
            operands = [] if operation in opaque else [value.dep(at) for at in range(value.n_dep())]
            waiting.append(GraphNode(key, value, operation, [each.element_hash() for each in operands]))
            waiting += operands
    return list(ordered.values())


def computed(operation: int, *operands: float) -> float:
    apply = SX.unary if len(operands) == 1 else SX.binary
    return float(apply(operation, *map(SX, operands)))


def fitted_targets(definitions: Definitions) -> list[Observations]:
    dynamics, entries = SharedDynamics(definitions), definitions.spec.targets
    return [lower_target(definitions, dynamics, at) for at, entry in enumerate(entries) if entry.use == "fit"]


def fit_signature(project: Project, simulator: Simulator | None) -> Signature:
    """The signature of all that a project is fitted to. `simulator` is its code as first read."""
    definitions = define(project)
    if definitions.outputs and simulator:
        definitions.outputs.simulator = simulator
    return targets_signature(definitions, fitted_targets(definitions))


def targets_signature(definitions: Definitions, targets: Sequence[Observations]) -> Signature:
    """The signature of these targets' data, likelihoods and predictions, and of all that they read."""
    graphs = [[*each.term.outputs, *each.form.arguments] for each in targets]
    symbols = [_symbols(definitions, each.rows) for each in targets]
    reads = [each.rows.readings_in(*graph) for each, graph in zip(targets, graphs, strict=True)]
    places = {
        id(reading): _folded([reading.time, reading.trajectory, reading.state], known)
        for readings, known in zip(reads, symbols, strict=True)
        for reading in readings
    }
    sources: dict[Hashable, Callable[[Reading], Signature]] = {}
    for source in {reading.system for readings in reads for reading in readings}:
        times = [places[id(each)][0] for readings in reads for each in readings if each.system is source]
        if isinstance(source, System):
            sources[source] = SystemSigner(source, -math.inf, max(time.high for time in times)).reader()
        elif isinstance(source, Outputs):
            sources[source] = _simulated(definitions, source)
    parts = []
    for target, graph, known, readings in zip(targets, graphs, symbols, reads, strict=True):
        for each in readings:
            known[each.symbol.element_hash()] = _joined(sources[each.system](each), *places[id(each)][:2])
        is_before = target.rows.evaluate(target.rows.is_before_jumps)
        parts.append(_joined(target.form.name, target.observed, is_before, *_folded(graph, known)))
    return _joined(*sorted(parts, key=lambda part: part.digest))


class SystemSigner:
    """Signs a system's initial values and all that happens between two times, for one set or for any."""

    def __init__(self, system: System, since: float, until: float, theta: Floats | None = None) -> None:
        self._system, self._since, self._until = system, since, until
        self._symbols = _symbols(system.definitions, system.rows)
        for symbol, value in zip(system.definitions.symbols, () if theta is None else theta, strict=False):
            self._symbols[symbol.element_hash()] = _number(value)
        supplied = [system.first_reading, system.last_reading, system.jump_number]
        for symbol in supplied + ca.vertsplit(system.switches.negligible):
            self._symbols[symbol.element_hash()] = _joined(symbol.name())
        self._names = [system.state_name(position) for position in range(len(system.states))]
        self._start, *self._initial = _folded([system.start, *ca.vertsplit(system.initial)], self._symbols)
        self._moves = [*system.flows, *(((None, at), rate) for at, rate in enumerate(system.direct))]
        self._nodes = nodes_of(rate for _, rate in self._moves)

    def reader(self) -> Callable[[Reading], Signature]:
        """The signature of the state or the running sum that a reading takes."""
        system = self._system
        empty = frozenset(at for at, value in enumerate(self._initial) if value.constant == 0)
        for done in range(_MOST_PASSES + 2):
            whole, touched = self.signature(empty)
            if empty.isdisjoint(touched):
                break
            empty = empty - touched if done < _MOST_PASSES else frozenset()
        known = self._during(self._since, self._until, empty)
        states = [_joined(name) for name in self._names]
        for running in system.sums.values():
            rate, *weights = _folded([running.rate, *running.weights.values()], known)
            ends = [*map(self._ends, running.weights), *["gauge"] * running.is_gauge]
            states.append(_joined(rate, *ends, *weights))

        def read(reading: Reading) -> Signature:
            if reading.state.is_constant():
                return _joined(whole, states[int(reading.state)])
            return _joined(whole, reading.node.text, *states)

        return read

    def signature(self, empty: frozenset[int] = frozenset()) -> tuple[Signature, set[int | None]]:
        """The signature if the `empty` states stay at 0, and the states that anything then moves."""
        system, entry = self._system, self._system.entry
        known = self._during(self._since, self._until, empty)
        rates = _folded([rate for _, rate in self._moves], known, self._nodes)
        moves = [
            (move, rate, "flow")
            for (move, _), rate in zip(self._moves, rates, strict=True)
            if not (entry.kind == "markov" and move[0] in empty)
        ]
        parts = []
        for jump in system.jumps:
            own = _symbols(system.definitions, jump.rows)
            times = _folded([time.base + time.offset for time in jump.times], self._symbols | own)
            times = [time for time in times if time.low <= self._until]
            if not times:
                continue
            first, last = min(time.low for time in times), max(time.high for time in times)
            if jump.every is not None:
                last = math.inf if jump.until is None else max(last, jump.until.max())
            which = _folded([] if jump.trajectory is None else [jump.trajectory], own)
            own_ends = [] if jump.until is None else [np.minimum(jump.until, self._until)]
            when = _joined(*times, *which, jump.every, min(last, self._until), *own_ends)
            if last < self._since:
                parts.append(when)
                continue
            known = self._during(max(first, self._since), min(last, self._until), empty) | own
            amounts = _folded([amount for _, amount in jump.moves], known)
            if any(amount.constant != 0 for amount in amounts):
                parts.append(when)
                label = f"jump {len(parts)}"
                moves += [(move, each, label) for (move, _), each in zip(jump.moves, amounts, strict=True)]
        live = [(move, amount, label) for move, amount, label in moves if amount.constant != 0]
        named = [_joined(label, self._ends(move), amount) for move, amount, label in live]
        named += [
            _joined(*each) for each in zip(self._names, self._initial, strict=True) if each[1].constant != 0
        ]
        settings = entry.model_dump_json(exclude=_LOWERED)
        self.schedule = _joined(system.step, self._start, *parts)
        """The signature of the start, the step and the times of the jumps that move anyone."""
        whole = _joined(settings, self.schedule, *sorted(named, key=lambda each: each.digest))
        return whole, {end for move, _, _ in live for end in move}

    def _ends(self, move: Move) -> str:
        return repr([None if end is None else self._names[end] for end in move])

    def _during(self, since: float, until: float, empty: frozenset[int]) -> dict[int, Signature]:
        system, known = self._system, dict(self._symbols)
        for symbol in (system.time, system.switches.middle):
            time = replace(_joined("time"), low=since, high=until)
            known[symbol.element_hash()] = _number(since) if since == until else time
        for at, (state, name) in enumerate(zip(system.states, self._names, strict=True)):
            known[state.element_hash()] = _number(0) if at in empty else _joined("state", name)
        for read in system.followed:
            slots = (system.definitions.symbols[slot].element_hash() for slot in read.walk.slots)
            piece = _joined(read.walk.knots.times, *_folded([read.at], known), *map(known.__getitem__, slots))
            for number, symbol in enumerate([read.piece, *read.knots]):
                known[symbol.element_hash()] = _joined(number, piece)
        for at, uniform in enumerate(system.noise.uniforms):
            known[uniform.element_hash()] = _joined("uniform", at)
        for clock, symbol in system.cycle.clocks.items():
            known[symbol.element_hash()] = _joined("time_in", sorted(clock))
        for event in system.switches.events:
            known[event.held.element_hash()] = _folded([event.value], known)[0]
        return known


def _simulated(definitions: Definitions, outputs: Outputs) -> Callable[[Reading], Signature]:
    scope = Lowerer(Rows(definitions))
    inputs = [*definitions.parameter_symbols, *map(scope.value_of, outputs.input_names)]
    given = _folded(inputs, _symbols(definitions, scope.rows))
    whole = _joined(outputs.simulator.identity, outputs.input_names, *given)
    return lambda each: _joined(whole, outputs.names[int(each.state)], each.is_timed, each.is_called)


def _symbols(definitions: Definitions, rows: Rows) -> dict[int, Signature]:
    """The signature of each symbol: a parameter's from its name, a constant's or column's from its values."""
    names = definitions.parameter_names
    values = [replace(_joined("parameter", name), slots=1 << slot) for slot, name in enumerate(names)]
    values += map(_number, definitions.constant_values)
    known = {symbol.element_hash(): each for symbol, each in zip(definitions.symbols, values, strict=True)}
    for column in rows.columns.values():
        low, high = float(column.values.min()), float(column.values.max())
        whole = _joined(column.values)
        known[column.symbol.element_hash()] = replace(whole, low=low, high=high) if low <= high else whole
    for pick in rows.picks.values():
        slots, which = np.unique(np.nan_to_num(rows.evaluate(pick.slot)[0], nan=-1), return_inverse=True)
        known[pick.symbol.element_hash()] = _joined(which, *(values[int(at)] for at in slots if at >= 0))
    return known


def _folded(
    expressions: Sequence[SX], symbols: Mapping[int, Signature], nodes: list[GraphNode] | None = None
) -> list[Signature]:
    """The signature of each expression, with constants folded."""
    expressions = [ca.densify(SX(each)) for each in expressions]
    found: dict[int, Signature] = {}
    for key, value, operation, operands in nodes or nodes_of(expressions):
        parts = [found[each] for each in operands]
        if operation == ca.OP_CONST:
            found[key] = _number(float(value))
        elif operation == ca.OP_PARAMETER:
            found[key] = symbols.get(key) or _joined(uuid4())  # Nothing is proved of an unknown symbol.
        elif value.is_call():
            name = value.which_function().name()
            found[key] = _joined(
                table_of(value.which_function()) if name.startswith("take") else name, *parts
            )
        elif value.is_output():
            found[key] = parts[0]
        else:
            found[key] = _simplified(operation, *parts) or _applied(operation, parts)
    return [
        _number(float(each)) if each.is_constant() else found[each.element_hash()] for each in expressions
    ]


def _simplified(operation: int, a: Signature, b: Signature | None = None) -> Signature | None:
    """The result, where constants or bounds settle it."""
    x, y = a.constant, 0 if b is None else b.constant
    if x is not None and y is not None:
        return _number(computed(operation, x) if b is None else computed(operation, x, y))
    if b is None:
        return None
    match operation:
        case ca.OP_MUL | ca.OP_AND | ca.OP_IF_ELSE_ZERO if 0 in (x, y):
            return _number(0)
        case ca.OP_DIV if x == 0:
            return a
        case ca.OP_MUL | ca.OP_DIV if y == 1:
            return a
        case ca.OP_ADD | ca.OP_SUB if y == 0:
            return a
        case ca.OP_MUL | ca.OP_IF_ELSE_ZERO if x == 1:
            return b
        case ca.OP_ADD if x == 0:
            return b
        case ca.OP_LT if a.high < b.low or a.low >= b.high:
            return _number(a.high < b.low)
        case ca.OP_LE if a.high <= b.low or a.low > b.high:
            return _number(a.high <= b.low)
    return None


def _applied(operation: int, parts: list[Signature]) -> Signature:
    """The signature of an operation, with the bounds that sums and differences of times need."""
    a, b = parts[0], parts[-1]
    commutes = operation in (ca.OP_ADD, ca.OP_MUL)
    result = _joined(operation, *(sorted(parts, key=lambda part: part.digest) if commutes else parts))
    low, high = {
        ca.OP_ADD: (a.low + b.low, a.high + b.high),
        ca.OP_SUB: (a.low - b.high, a.high - b.low),
        ca.OP_NEG: (-a.high, -a.low),
    }.get(operation, (math.nan, math.nan))
    return replace(result, low=low, high=high) if low < high else result


def _number(value: float) -> Signature:
    value = float(value) + 0.0
    return Signature(repr(value).encode(), 0, value, value)


def _joined(*parts: Signature | Floats | object) -> Signature:
    """One signature of all these parts, in order."""
    digest, slots = blake2b(digest_size=20), 0
    for part in parts:
        if isinstance(part, Signature):
            content, slots = part.digest, slots | part.slots
        else:
            content = part.tobytes() if isinstance(part, np.ndarray) else repr(part).encode()
        digest.update(len(content).to_bytes(8) + content)
    return Signature(digest.digest(), slots)
