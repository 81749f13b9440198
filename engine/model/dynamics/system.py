"""The equations of `[dynamics]` as graphs, with the running sums that targets add to them."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field, replace
from functools import partial, reduce
from itertools import product
from typing import Any

import casadi as ca
import numpy as np
from casadi import SX

from engine.compiler.graphs import stack
from engine.language.parser import parse
from engine.language.tree import Name, Node, Text
from engine.messages import InputError, at_key
from engine.model.dynamics.arrow_values import arrow_values
from engine.model.dynamics.arrows import Arrow, Move, arrows_meant, state_position
from engine.model.dynamics.jumps import Jump, lower_jump
from engine.model.dynamics.markov.clocks import Cycle, OverPeople, may_fit_time_in
from engine.model.dynamics.noise import NoisyStep
from engine.model.dynamics.switches import Switches
from engine.model.lowering.discounting import Discount
from engine.model.lowering.lowerer import Lowerer
from engine.model.lowering.moments import Moment
from engine.model.lowering.rows import Rows
from engine.model.lowering.scope import Scope, blaming
from engine.model.messages import Dynamics
from engine.project.schema import DynamicsEntry

ENTRIES_OF_KIND = {
    "ode": {"flows", "derivatives", "equilibrium"},
    "difference": {"flows", "derivatives", "step"},
    "stochastic": {"flows", "step"},
    "markov": {"transitions", "step"},
}


Single = tuple[int, int]
"""A jump's position, and that of one of its listed times."""


@dataclass(frozen=True)
class RunningSum:
    """An extra state behind `total` or `moved`."""

    rate: SX
    weights: dict[Move, SX] = field(default_factory=dict)
    """What one individual who makes each move adds to it."""
    is_gauge: bool = False
    """Whether it holds the present value of `rate`, and not the sum so far."""


@dataclass(frozen=True)
class Worth:
    """What one move adds to a count."""

    each: Node | None
    """None for 1."""
    discount: Discount | None
    share_at_end: float
    """How much of it is taken at the end of the move's cycle, and not at the start."""


class System:
    """The graphs of a system's initial values, flows and jumps.

    States are numbered by name and then by stratum. Running sums follow them.
    """

    def __init__(self, rows: Rows, entry: DynamicsEntry | None) -> None:
        """With no entry it has no states, and serves to integrate a function of time for each of the rows."""
        self.definitions = definitions = rows.definitions
        self.rows = rows
        self.is_plain_integral = entry is None
        self.entry = entry = entry or DynamicsEntry(kind="ode", initial={})
        self.copies = definitions.stratum_count
        self.time = SX.sym("t")
        self.first_reading, self.last_reading = SX.sym("first_reading"), SX.sym("last_reading")
        """Each trajectory's first and last time of reading, which a solver supplies."""
        self.states = [SX.sym("state") for _ in range(len(entry.initial) * self.copies)]
        self.jump_number = SX.sym("jump_number")
        """In a running sum's weights: which jump makes the move, or -1 for a flow."""
        self.solved_by: Callable[..., Any] | None = None
        """What takes the place of the usual solver, as a particle filter may."""
        self.sums: dict[Hashable, RunningSum] = {}
        outside = Lowerer(rows)
        self.start_node = parse(entry.start, ("dynamics", "start"))
        self.start = self.first_reading if self.is_plain_integral else outside.lower(self.start_node)
        self.span = ca.if_else(self.last_reading > self.start, self.last_reading - self.start, 1)
        self.step = self._step(outside)
        self.switches = Switches(
            self.time, self._state, rows, self.states, rows.is_fixed(self.start), entry.kind == "ode"
        )
        rows.clocks += [self.time, self.switches.middle] if rows.is_fixed(self.start) else []
        cannot_follow = entry.kind == "stochastic" or entry.equilibrium or may_fit_time_in(definitions.spec)
        rows.following = None if cannot_follow else self.time
        self.followed = rows.followed
        at_an_instant = Lowerer(rows, moment=Moment(self.time, self._state))
        self.cycle = Cycle(self.time, self._state, None)
        self.noise = (
            NoisyStep(self.time, self._state, self.step) if entry.kind == "stochastic" else self.cycle
        )
        self.inside = Lowerer(rows, moment=self.noise if self.step else self.switches)
        at_start = Lowerer(rows, moment=Moment(self.start, _no_state))
        self.initial = self._initial(at_start)
        self.switches.may_be_empty.extend(self._may_be_empty())
        self.flows = self._flows()
        self.direct = self._derivatives()
        self.jumps: list[Jump] = []
        for index, jump in enumerate(entry.jumps):
            with at_key("dynamics", "jumps", index):
                self.jumps.append(lower_jump(jump, ("dynamics", "jumps", index), at_an_instant, self.states))
        self.payload_width = max((len(jump.rows.columns) for jump in self.jumps), default=0)

    @property
    def size(self) -> int:
        return len(self.states) + len(self.sums)

    @property
    def has_tunnels(self) -> bool:
        """Whether anything depends on the time in a state."""
        return bool(self.cycle.clocks)

    def name_of(self, position: int) -> str:
        """A state's name, without its stratum."""
        return self.definitions.states[position // self.copies]

    def state_name(self, position: int) -> str:
        name, strata = self.name_of(position), self.definitions.strata
        return f"{name}[{strata.labels[position % self.copies]}]" if strata else name

    def fixed_start(self) -> float | None:
        """The earliest start of any trajectory; None if a parameter moves it."""
        return float(self.rows.evaluate(self.start).min()) if self.rows.is_fixed(self.start) else None

    def trajectory_of(self, rows: Rows) -> SX:
        """The trajectory that each row reads, in a model with no `by`. Rows that are alike share one."""
        if not self.rows.columns:
            return SX(0)
        complete = self.rows.complete(self.rows.inputs())
        values = np.array([column.values for column in self.rows.columns.values()])
        _, firsts, kinds = np.unique(values, axis=1, return_index=True, return_inverse=True)
        return rows.add(np.where(complete, self.rows.positions[firsts[kinds]], np.nan)[rows.positions])

    def effect_of(self, moves: Iterable[tuple[Move, SX]], jump: int = -1) -> SX:
        """The change in the states and running sums when each amount makes its move, in a jump if given."""
        change = [SX(0)] * self.size
        for (source, target), amount in moves:
            if source is not None:
                change[source] = change[source] - amount
            if target is not None:
                change[target] = change[target] + amount
            for position, running in enumerate(self.sums.values(), len(self.states)):
                if (source, target) in running.weights:
                    change[position] = change[position] + running.weights[source, target] * amount
        return ca.substitute(stack(change), self.jump_number, SX(jump))

    def drift(self) -> SX:
        """The rates of change that are not moves."""
        return stack([*self.direct, *(running.rate for running in self.sums.values())])

    def slope(self, expression: SX, pace: SX | float, rates: SX) -> SX:
        """How fast an expression changes, when time moves at this pace and the states at these rates."""
        along = stack([pace, rates[: len(self.states), :]])
        return ca.densify(ca.jtimes(expression, stack([self.time, *self.states]), along))

    def totalling(
        self, x: Node, discount: Discount | None, stratum: int | None, is_gauge: bool = False
    ) -> int:
        """The position of the running sum of x, or of its gauge."""
        key = (x, discount, stratum, is_gauge)
        if key not in self.sums:
            scope = self.inside if stratum is None else self.inside.in_stratum(stratum)
            rate = self.discounted(scope, scope.lower(x), discount)
            with blaming(x):
                OverPeople(self.cycle, self.states, partial(self._check_within, x)).summed(rate)
            self.sums[key] = RunningSum(rate, is_gauge=is_gauge)
        return len(self.states) + list(self.sums).index(key)

    def arrows_named(self, text: Text) -> list[Arrow]:
        with blaming(text):
            return arrows_meant(text.value, self._arrows(range(len(self.entry.jumps))))

    def single_jumps(self, arrow: Arrow) -> list[Single]:
        """The jumps along an arrow whose times are listed one by one."""
        return [
            (index, place)
            for index, jump in enumerate(self.entry.jumps)
            if arrow in map(Arrow.parse, jump.move) and not (jump.data or jump.every)
            for place in range(len(jump.at))
        ]

    def moves_otherwise(self, arrow: Arrow, singles: list[Single]) -> bool:
        return arrow in self._arrows(set(range(len(self.entry.jumps))) - {index for index, _ in singles})

    def counting(
        self,
        arrow: Arrow,
        worth: Worth,
        stratum: int | None,
        singles: tuple[Single, ...] = (),
        only: bool = False,
    ) -> int:
        """The position of the running count along an arrow, in one stratum or in all.

        It leaves out those single jumps, or counts `only` them.
        """
        key = (arrow, worth, stratum, singles, only)
        if key not in self.sums:
            strata = range(self.copies) if stratum is None else [stratum]
            moves = {each: arrow.move(self.definitions.states, each, self.copies) for each in strata}
            among = sum(map(self._is_now, singles), SX(0))
            counts = among if only else 1 - among
            weights = {move: counts * self._weight(worth, each) for each, move in moves.items() if move}
            for weight in weights.values() if worth.each else ():
                with blaming(worth.each or self.start_node):
                    self.cycle.check_within(arrow.source, weight)
            self.sums[key] = RunningSum(SX(0), weights)
        return len(self.states) + list(self.sums).index(key)

    def discounted(self, scope: Scope, value: SX, discount: Discount | None) -> SX:
        """A value at the scope's time, discounted to the decision's time or else the start."""
        if discount is None:
            return value
        assert scope.moment is not None
        untimed = replace(scope, moment=None)
        elapsed = scope.moment.time - untimed.lower(self.definitions.decision_time or self.start_node)
        return value * ca.exp(-elapsed * discount.force(untimed))

    def _weight(self, worth: Worth, stratum: int) -> SX:
        """What a move out of this stratum is worth. A jump takes no time, and so has no end of a cycle."""
        scope = self.inside.in_stratum(stratum) if worth.each else self.inside
        now = self.discounted(scope, scope.lower(worth.each) if worth.each else SX(1), worth.discount)
        if not (self.step and worth.share_at_end):
            return now
        ending = replace(scope, moment=replace(self.noise, time=self.time + self.step))
        later = self.discounted(ending, ending.lower(worth.each) if worth.each else SX(1), worth.discount)
        later = later if worth.share_at_end == 1 else now + worth.share_at_end * (later - now)
        return ca.if_else(self.jump_number < 0, later, now) if self.jumps else later

    def _check_within(self, x: Node, state: int, amount: SX) -> SX:
        """Raises, at its name in x, if a state is multiplied by a time that its people do not have."""
        name = self.name_of(state)
        with blaming(next((part for part in x.walk() if isinstance(part, Name) and part.name == name), x)):
            self.cycle.check_within(name, amount)
        return self.states[state]

    def _is_now(self, single: Single) -> SX:
        """Whether the move is made by this jump, at the listed time that is nearest to now."""
        index, place = single
        gaps = [ca.fabs(self.time - time.base - time.offset) for time in self.jumps[index].times]
        nearer = [gaps[place] < gap for gap in gaps[:place]]
        nearer += [gaps[place] <= gap for gap in gaps[place + 1 :]]
        return reduce(ca.logic_and, nearer, self.jump_number == index)

    def _may_be_empty(self) -> list[SX]:
        """The states that can be exactly 0. An ODE's flows never empty one that starts with someone."""
        values = ca.vertsplit(self.definitions.with_constants(self.initial)) if self.states else []
        is_sudden = self.entry.kind != "ode" or self.entry.jumps or self.entry.equilibrium
        return [
            state
            for state, value in zip(self.states, values, strict=True)
            if is_sudden or value.is_zero() or not value.is_constant()
        ]

    def _state(self, position: SX) -> SX:
        return self.states[int(position)]

    def _step(self, outside: Scope) -> float | None:
        if self.entry.kind not in ("difference", "markov") and not self.entry.step:
            return None
        if not self.rows.is_fixed(self.start):
            raise self.start_node.error(Dynamics.STEPPED_TIME_MOVES())
        node = parse(self.entry.step or "1", ("dynamics", "step"))
        if (step := outside.number(node)) <= 0:
            raise node.error(Dynamics.STEP_NOT_POSITIVE())
        return step

    def _each(self, entries: str, scope: Scope) -> Iterable[tuple[str, int, SX]]:
        for name, text in getattr(self.entry, entries).items():
            for stratum in range(self.copies):
                yield name, stratum, scope.in_stratum(stratum).lower_text(text, "dynamics", entries, name)

    def _initial(self, scope: Scope) -> SX:
        """The initial values. After a tree they are one person's chances, spread over the strata as usual."""
        values = stack(value for _, _, value in self._each("initial", scope))
        names = list(map(starting_share, self.entry.initial))
        if not names or names[0] not in self.definitions.formulas:
            return values
        sizes = ca.sum2(ca.reshape(values, self.copies, len(names)))
        spread = sizes / ca.sum1(sizes) if self.copies > 1 else SX(1)
        untimed = replace(scope, moment=None)
        return stack(untimed.value_of(name) * spread for name in names)

    def _flows(self) -> list[tuple[Move, SX]]:
        """Each move with its rate or, in a Markov model, its probability."""
        entries = "transitions" if self.entry.kind == "markov" else "flows"
        flows = []
        values = [arrow_values(self.inside.in_stratum(each), self.entry) for each in range(self.copies)]
        for text, stratum in product(values[0], range(self.copies)):
            rate = values[stratum][text]
            with at_key("dynamics", entries, text):
                move = Arrow.parse(text).move(self.definitions.states, stratum, self.copies)
                if move and entries == "transitions" and None in move:
                    raise InputError(Dynamics.OPEN_TRANSITION())
                self.cycle.check_within(Arrow.parse(text).source, rate)
            flows += [(move, rate)] if move else []
        return flows

    def _derivatives(self) -> list[SX]:
        direct = [SX(0)] * len(self.states)
        for name, stratum, rate in self._each("derivatives", self.inside):
            with at_key("dynamics", "derivatives", name):
                direct[state_position(self.definitions.states, name) * self.copies + stratum] = rate
        return direct

    def _arrows(self, jumps: Iterable[int]) -> list[Arrow]:
        """Those of the flows, and of these jumps."""
        moves = [text for index in jumps for text in self.entry.jumps[index].move]
        return [Arrow.parse(text) for text in (*self.entry.flows, *self.entry.transitions, *moves)]


def starting_share(state: str) -> str:
    """The name of a tree's formula for the share who start in a state. No name of the user's can be it."""
    return f"`{state}` at the start"


def _no_state(_: SX) -> SX:
    raise InputError(Dynamics.INITIAL_NAMES_STATE())
