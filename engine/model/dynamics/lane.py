"""Builds the slots of a lane, and the two kernels that fill and advance it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import casadi as ca
from casadi import SX

from engine.arrays import Floats
from engine.compiler.graphs import split_off, stack
from engine.compiler.lanes import lane_kernel
from engine.compiler.machine import Kernel
from engine.model.dynamics import protocol
from engine.model.dynamics.coefficients import Coefficients
from engine.model.dynamics.system import System


@dataclass(frozen=True)
class Inputs:
    """The symbols that the driver fills from the pool when a lane takes a new trajectory."""

    varying: SX
    """The parameters."""
    fixed: SX
    tolerance: SX
    seeds: SX
    read: frozenset[int]
    """The positions of the states that are recorded."""

    @property
    def all(self) -> SX:
        return stack([self.varying, self.fixed, self.tolerance, self.seeds])


@dataclass(frozen=True)
class LaneKernels:
    """A lane's two compiled kernels, and where its slots are."""

    prepare: Kernel
    """Reads the inputs and a direction's number, and after them writes a lane's slots and the stops' offsets.

    With derivatives there follow the offsets' tangents, and what `Lane._along` adds.
    """
    step: Kernel
    slots: int
    tangents_at: int
    """How far a slot's tangent is from the slot; 0 without derivatives."""
    first_state: int
    memory: Callable[[], Floats] | None = None
    """Makes the lanes of a step that needs more than their slots."""


class Lane:
    """The slots of one trajectory. Each is added with its initial value, and then given its update."""

    def __init__(self, system: System, inputs: Inputs, coefficients: Coefficients | None) -> None:
        """A lane that carries the derivatives with respect to any `coefficients`."""
        self.system = system = coefficients.system if coefficients else system
        self.inputs = inputs
        self.differentiate = coefficients is not None
        self._coefficients = coefficients or Coefficients(system, SX(0, 1), SX(0, 1))
        self._symbols: list[SX] = []
        self._initial: list[SX] = []
        self._tangents: dict[int, SX] = {}
        self._positions: dict[int, int] = {}
        self._updates: dict[int, SX] = {}
        self._seed = SX.sym("seed", self._coefficients.symbols.numel())
        self.time, self.stop = self.add(0, smooth=True), self.add(0, smooth=True)
        self.middle, self.action, self.status = self.add(0), self.add(protocol.RESTART), self.add(0)
        self._payload = self.add(SX.zeros(system.payload_width))
        for each in system.followed:
            self._add_slot(each.piece, SX(0), smooth=False)
        for knot in (knot for each in system.followed for knot in each.knots):
            self._add_slot(knot, SX(0), smooth=True)
        self._first_state = len(self._symbols)
        self.states = self.add(stack([system.initial, SX.zeros(len(system.sums))]), smooth=True)
        self.has_started = SX(1)
        """Until then, the system's expressions see a time that stands just short of the start."""
        self._bound = [SX(0, 1), SX(0, 1)]

    def add(self, initial: SX | float, smooth: bool = False) -> SX:
        """Adds slots, and returns their symbols. Only smooth ones carry derivatives."""
        first = len(self._symbols)
        for value in ca.vertsplit(stack([initial])):
            self._add_slot(SX.sym("slot"), value, smooth)
        return stack(self._symbols[first:])

    def _add_slot(self, symbol: SX, initial: SX, smooth: bool) -> None:
        position = self._positions[symbol.element_hash()] = len(self._symbols)
        self._symbols.append(symbol)
        self._initial.append(initial)
        if smooth and self.differentiate:
            self._tangents[position] = SX.sym("tangent")

    def start_with(self, slots: SX, values: SX | float) -> None:
        for position, value in self._paired(slots, values):
            self._initial[position] = value

    def update(self, slots: SX, values: SX | float) -> None:
        self._updates.update(self._paired(slots, values))

    @property
    def slots(self) -> list[SX]:
        return list(self._symbols)

    @property
    def known(self) -> SX:
        """The symbols that have their values as soon as the lane is filled."""
        return stack(ca.symvar(stack([self.inputs.all, self._coefficients.symbols, self._seed])))

    def all_slots(self, kernels: LaneKernels) -> list[SX]:
        """A symbol for each slot of the compiled lane, tangents included."""
        own = dict(enumerate(self._symbols))
        own |= {kernels.tangents_at + position: tangent for position, tangent in self._tangents.items()}
        return [own.get(position, SX.sym("unused")) for position in range(kernels.slots)]

    def position_of(self, slot: SX) -> int:
        return self._positions[slot.element_hash()]

    def update_of(self, slot: SX) -> SX | None:
        return self._updates.get(self.position_of(slot))

    def tangent(self, expression: SX) -> SX:
        """The derivative along this lane's direction in the coefficients."""
        smooth = stack(
            [self._coefficients.symbols, *(self._symbols[position] for position in self._tangents)]
        )
        return ca.densify(ca.jtimes(expression, smooth, stack([self._seed, *self._tangents.values()])))

    def bind(self, symbols: SX, values: SX) -> None:
        """Gives `at` the values of some more of the system's symbols."""
        self._bound = [stack(pair) for pair in zip(self._bound, (symbols, values), strict=True)]

    def at(self, expression: SX, time: SX, states: SX) -> SX:
        """One of the system's expressions at this time and these states."""
        system, middle = self.system, self.middle
        if not self.has_started.is_one():
            time = ca.if_else(self.has_started, time, system.start)
            middle = ca.if_else(self.has_started, middle, system.start - 1e-9 * (1 + ca.fabs(system.start)))
        old = stack([system.time, system.switches.middle, *system.states, self._bound[0]])
        new = stack([time, middle, states[: len(system.states), :], self._bound[1]])
        return ca.substitute(expression, old, new)

    def after_jumps(self, time: SX, whole: bool = False) -> SX:
        """The states after the jump that `ACTION` asks for, if any; `whole` rounds the amounts."""
        states = self.states
        for index, jump in enumerate(self.system.jumps):
            moves = [(move, ca.floor(amount + 0.5) if whole else amount) for move, amount in jump.moves]
            columns = stack(jump.rows.column_symbols)
            change = self.system.effect_of(moves, index)
            change = ca.substitute(change, columns, self._payload[: columns.numel(), :])
            is_due = self.action == protocol.FIRST_JUMP + index
            states = states + ca.if_else(is_due, self.at(change, time, self.states), 0)
        return states

    def compile(self, offsets: Sequence[SX], width: int) -> LaneKernels:
        smooth = [position for position in self._tangents if position in self._updates]
        values = stack(self._updates.values())
        if smooth:
            values = stack([values, self.tangent(stack(self._updates[position] for position in smooth))])
        # What depends on the inputs alone is computed once, when the lane is filled.
        values, names, parts = split_off(ca.cse(values), self.known)
        symbols, count = self._symbols + names, len(self._symbols) + len(names)
        tangents = [
            self._tangents.get(position, SX.sym("unused")) for position in range(count * self.differentiate)
        ]
        written = [*self._updates, *(count + position for position in smooth)]
        updates = dict(zip(written, ca.vertsplit(values), strict=True))
        step = lane_kernel(stack(symbols + tangents), updates, width, self.system.entry.kind == "ode")
        prepare = self._compile_prepare(self._initial + parts, offsets)
        return LaneKernels(prepare, step, count + len(tangents), len(tangents), self._first_state)

    def compile_as_lead(self, offsets: Sequence[SX], step: Kernel) -> LaneKernels:
        """The kernels of a lane that stands for a cloud of particles, which `step` moves."""
        prepare = self._compile_prepare(self._initial, offsets)
        return LaneKernels(prepare, step, len(self._symbols), 0, self._first_state)

    def _compile_prepare(self, initial: list[SX], offsets: Sequence[SX]) -> Kernel:
        direction, values = SX.sym("direction"), stack([*initial, *offsets])
        if self.differentiate:
            smooth = stack(
                value if position in self._tangents else 0 for position, value in enumerate(initial)
            )
            with_tangents = [*initial, self.tangent(smooth), *offsets, self.tangent(stack(offsets))]
            values = self._along(direction, stack(with_tangents))
        given = stack([self.inputs.all, direction])
        return lane_kernel(given, dict(enumerate(ca.vertsplit(values), given.numel())), 1)

    def _along(self, direction: SX, values: SX) -> SX:
        """The values for one coefficient's direction; then its length, and that coefficient's gradient."""
        symbols, formulas = self._coefficients.symbols, self._coefficients.values
        if not symbols.numel():
            return stack([values, SX.zeros(1 + self.inputs.varying.numel())])
        chosen = stack(direction == position for position in range(symbols.numel()))
        # A direction is as long as its coefficient is large, so that tangents and states have like sizes.
        seed = ca.if_else(chosen, ca.if_else(formulas == 0, 1, ca.fabs(formulas)), 0)
        values = ca.substitute(values, stack([symbols, self._seed]), stack([formulas, seed]))
        return stack([values, ca.sum1(seed), ca.jtimes(formulas, self.inputs.varying, chosen, True)])

    def _paired(self, slots: SX, values: SX | float) -> list[tuple[int, SX]]:
        positions = [self._positions[symbol.element_hash()] for symbol in ca.vertsplit(slots)]
        return list(zip(positions, ca.vertsplit(stack([values])), strict=True))
