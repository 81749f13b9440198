"""Reproduction numbers, as the spectral radius of the next-generation matrix.

The matrix is F V⁻¹, as in van den Driessche and Watmough (2002). An arrow that enters the infected states
from elsewhere brings new infections (F), and one that leaves an infected state is a transition (V).
"""

from collections.abc import Iterator
from dataclasses import dataclass, field

import casadi as ca
import numpy as np
from casadi import SX

from engine.arrays import Floats
from engine.compiler.graphs import mentions, stack
from engine.language.parser import parse
from engine.messages import InputError, Message, Place, Remediable, Remedy, at_key
from engine.model.dynamics.arrow_values import arrow_values
from engine.model.dynamics.arrows import Arrow, state_position
from engine.model.lowering.lowerer import Lowerer
from engine.model.lowering.moments import Moment
from engine.model.lowering.readings import dynamics_of
from engine.model.lowering.scope import Scope
from engine.model.over_time.messages import Infection

_KEY = ("dynamics", "infected")
_FEW = 1e-9
"""The infected are scaled by this for a tangent, which at exactly 0 a power below 1 would not have."""
_LOST_IN_ROUNDING = 1e-9
"""A flow below this share of its source has too few digits to be divided by."""
_ANY_VALUE = 0.37
"""A number that is inside most parameters' ranges, and special in none."""
_MANY_MATRICES = 5000
"""From here on, iterating on all at once is quicker than LAPACK on each."""
_ITERATIONS, _SETTLED = 40, 1e-7


@dataclass(frozen=True)
class _Crowd(Moment):
    """A moment at which denominators, such as the N of I / N, do not change with one more infection."""

    states: SX = field(default_factory=SX)
    held: SX = field(default_factory=SX)

    def quotient(self, above: SX, below: SX) -> SX:
        if not mentions(below, ca.vertsplit(self.states)):
            return above / below
        below = ca.substitute(below, self.states, self.held)
        return ca.if_else(below == 0, 0, above / below)


@dataclass(frozen=True, eq=False)
class _Flow:
    source: int | None
    target: int | None
    amount: SX


def next_generation_matrix(scope: Scope, time: SX | None) -> list[SX]:
    """The entries, row by row, at a time or else at the start with everyone susceptible.

    It has a row and a column for each state, in each stratum, that new infections enter.
    """
    with at_key(*_KEY):
        return _Generations(scope, time).matrix()


def spectral_radius(entries: Floats) -> Floats:
    """For (size², ...) entries of matrices with none negative; NaN where one is not finite."""
    size = round(len(entries) ** 0.5)
    if size == 1:
        return np.asarray(entries[0])
    matrices = entries.reshape(size, size, -1)
    radii = _by_power_iteration(matrices) if matrices.shape[2] > _MANY_MATRICES else matrices[0, 0] * np.nan
    left = np.isnan(radii) & np.isfinite(matrices).all(axis=(0, 1))
    radii[left] = abs(np.linalg.eigvals(matrices[:, :, left].transpose(2, 0, 1))).max(axis=1)
    return radii.reshape(entries.shape[1:])


def _by_power_iteration(matrices: Floats) -> Floats:
    """The radii whose Collatz-Wielandt bounds meet, and NaN for the others."""
    vectors = np.ones(matrices.shape[1:])
    with np.errstate(all="ignore"):
        for _ in range(_ITERATIONS):
            images = np.einsum("ijn,jn->in", matrices, vectors)
            ratios = images / vectors
            lower, upper = ratios.min(axis=0), ratios.max(axis=0)
            is_open = upper - lower > _SETTLED * upper
            if not is_open.any():
                break
            # Keeping part of the last vector stops hosts and vectors from swapping places for ever.
            vectors = images / np.sqrt(lower * upper + np.finfo(float).tiny) + vectors / 2
            vectors /= vectors.max(axis=0)
    return np.where(is_open, np.nan, (lower + upper) / 2)


def _at_any_values(graph: SX) -> Floats:
    symbols = stack(ca.symvar(graph))
    values = ca.evalf(ca.substitute(ca.densify(graph), symbols, SX.ones(symbols.numel()) * _ANY_VALUE))
    return np.asarray(values.full().ravel())


class _Generations:
    def __init__(self, scope: Scope, time: SX | None) -> None:
        self.scope, self.is_basic = scope, time is None
        definitions, entry = scope.definitions, scope.definitions.spec.dynamics
        assert entry
        self.entry, self.names, self.copies = entry, definitions.states, definitions.stratum_count
        self.start_node = parse(entry.start, ("dynamics", "start"))
        self.time = Lowerer(scope.rows).lower(self.start_node) if time is None else time
        count = len(self.names) * self.copies
        self.states, self.held = SX.sym("state", count), SX.sym("held", count)
        firsts = sorted({state_position(self.names, name) * self.copies for name in entry.infected})
        self.infected = [first + stratum for first in firsts for stratum in range(self.copies)]
        self.carriers = self.states[self.infected]
        self.flows = list(self._flows())
        entering = [flow for flow in self.flows if flow.target in self.infected]
        self.entering = [flow for flow in entering if flow.source not in self.infected]
        self.shedding = list(filter(self._is_shedding, self.entering))
        self.infections = [
            flow for flow in self.entering if self._depends_on_infected(flow) and flow not in self.shedding
        ]
        self._check()

    def matrix(self) -> list[SX]:
        size, place = len(self.infected), {state: at for at, state in enumerate(self.infected)}
        entered = sorted({place[flow.target] for flow in self.infections if flow.target is not None})
        new, moves = SX(size, size), SX(size, size)
        for flow in self.infections:
            assert flow.target is not None
            new[place[flow.target], :] += self._for_each_infected(flow) * self._realised(flow)
        for flow in self.flows:
            if flow.source in place or flow in self.shedding:
                rates = self._for_each_infected(flow) * self._realised(flow)
                if flow.source in place:
                    moves[place[flow.source], :] += rates
                if flow.target in place:
                    moves[place[flow.target], :] -= rates
        # Column j: the time that one who enters state j goes on to spend in each infected state.
        stays = ca.solve(moves, SX.eye(size)[:, entered])
        entries = ca.vec(ca.densify(new[entered, :] @ stays).T)
        values = self._all_susceptible() if self.is_basic else self._read(entries)
        return list(
            ca.vertsplit(ca.substitute(entries, stack([self.states, self.held]), stack([values] * 2)))
        )

    def _flows(self) -> Iterator[_Flow]:
        crowd = _Crowd(self.time, lambda position: self.states[int(position)], self.states, self.held)
        inside = Lowerer(self.scope.rows, moment=crowd)
        section = "transitions" if self.entry.kind == "markov" else "flows"
        values = [arrow_values(inside.in_stratum(stratum), self.entry) for stratum in range(self.copies)]
        for text in values[0]:
            for stratum in range(self.copies):
                if move := Arrow.parse(text).move(self.names, stratum, self.copies):
                    rate = values[stratum][text]
                    yield _Flow(*move, rate * self.states[move[0]] if section == "transitions" else rate)

    def _for_each_infected(self, flow: _Flow) -> SX:
        """A row: how much of the flow each one in each infected state accounts for.

        It is the tangent where few are infected, scaled to give the flow as it now is. So a rate that
        responds to prevalence counts at its present value. What flows with nobody infected is left out.
        """
        tangent = ca.jacobian(flow.amount, self.carriers)
        tangent = ca.substitute(tangent, self.carriers, _FEW * self.carriers)
        if self.is_basic or not tangent.nnz():
            return tangent
        imported, linear = self._without_infected(flow), tangent @ self.carriers
        source = 0 if flow.source is None else self.states[flow.source]
        is_clear = ca.fabs(linear) > _LOST_IN_ROUNDING * (ca.fabs(imported) + ca.fabs(source))
        return tangent * ca.if_else(is_clear, (flow.amount - imported) / linear, 1)

    def _realised(self, flow: _Flow) -> SX:
        """The share of a flow's rate that is expected to move. In a chain-binomial step each leaves once."""
        if self.entry.kind != "stochastic" or not self.entry.step or flow.source is None:
            return SX(1)
        step, count = self.scope.number_in(self.entry.step, ("dynamics", "step")), self.states[flow.source]
        out = sum((each.amount for each in self.flows if each.source == flow.source), SX(0))
        hazard = step * ca.if_else(count > 0, out / count, ca.densify(ca.jacobian(out, count)))
        return ca.if_else(hazard > 0, -ca.expm1(-hazard) / hazard, 1)

    def _without_infected(self, flow: _Flow) -> SX:
        return ca.substitute(flow.amount, self.carriers, SX.zeros(len(self.infected)))

    def _depends_on_infected(self, flow: _Flow) -> bool:
        return bool(ca.jacobian(flow.amount, self.carriers).nnz())

    def _is_shedding(self, flow: _Flow) -> bool:
        """Whether it fills a reservoir, such as water, which nobody enters and which cannot be full."""
        if flow.source is not None or not self._depends_on_infected(flow):
            return False
        others = [
            state
            for at, state in enumerate(ca.vertsplit(self.states))
            if at == flow.target or at not in self.infected
        ]
        is_entered = any(each.target == flow.target and each.source is not None for each in self.flows)
        has_hosts = any(each.source is not None for each in self.entering)
        return has_hosts and not (is_entered or mentions(flow.amount, others))

    def _read(self, entries: SX) -> SX:
        """The states at the time, or 0 for those that the entries do not name."""
        scope = self.scope
        return stack(
            dynamics_of(scope).state_at(scope, self.time, SX(at), self.start_node)
            if mentions(entries, [self.states[at], self.held[at]])
            else SX(0)
            for at in range(self.states.numel())
        )

    def _all_susceptible(self) -> SX:
        """The initial values, with all who cannot be infected put back in the states that they came from."""
        at_start = Lowerer(self.scope.rows, moment=Moment(self.time, lambda _: SX(np.nan)))
        initial = [
            at_start.in_stratum(stratum).lower_text(text, "dynamics", "initial", name)
            for name, text in self.entry.initial.items()
            for stratum in range(self.copies)
        ]
        values, susceptible = list(initial), {flow.source for flow in self.infections}
        recovered = self._after_infection()
        # Those who have had one strain may catch another, and are still not where they began.
        returned = {flow.target for flow in self.flows if flow.source in self.infected} & susceptible
        susceptible -= {
            each for each in returned if each is not None and self._came_from(each, susceptible - returned)
        }
        for state in set(range(len(initial))) - susceptible:
            homes = self._came_from(state, susceptible)
            if homes or state in recovered:
                values[state] = SX(0)
            together = sum((initial[home] for home in homes), SX(0))
            for home in homes:
                share = ca.if_else(together > 0, initial[home] / together, 1 / len(homes))
                values[home] = values[home] + initial[state] * share
        return stack(values)

    def _after_infection(self) -> list[int]:
        """The infected states, and all that arrows lead to from them."""
        reached = list(self.infected)
        for each in reached:
            targets = {flow.target for flow in self.flows if flow.source == each and flow.target is not None}
            reached += sorted(targets - set(reached))
        return reached

    def _came_from(self, state: int, susceptible: set[int | None]) -> list[int]:
        """The nearest susceptible states from which arrows lead to this one, within its stratum."""
        texts = [*self.entry.flows, *self.entry.transitions, *(t for j in self.entry.jumps for t in j.move)]
        arrows = [arrow for arrow in map(Arrow.parse, texts) if not arrow.onward]
        moves = list(
            filter(None, (each.move(self.names, state % self.copies, self.copies) for each in arrows))
        )
        reached = [state]
        for each in reached:
            if each not in susceptible:
                sources = {source for source, target in moves if target == each and source is not None}
                reached += sorted(sources - set(reached))
        return [each for each in reached if each in susceptible]

    def _check(self) -> None:
        """Raises unless the infected states are all of those that carry the infection, and no others."""
        for name in set(self.entry.infected) & self.entry.derivatives.keys():
            raise InputError(Infection.NOT_BY_ARROWS(state=name))
        fed = {flow.target for flow in self.flows if self._depends_on_infected(flow)}
        for flow in self.entering:
            if flow.source is None or flow.target is None:
                continue
            for state in self._also_infecting(flow):
                raise self._to_add(Infection.ALSO_INFECTS(state=self._name(state)), state)
            if flow.source in fed and not self._depends_on_infected(flow):
                names = {"state": self._name(flow.source), "next": self._name(flow.target)}
                raise self._to_add(Infection.ALSO_CARRIES(**names), flow.source)
        if not self.infections:
            raise InputError(Infection.NOTHING_INFECTS())
        if self.is_basic and not all(map(self._is_proportional, self.infections)):
            raise InputError(Infection.NO_BASIC_NUMBER())
        for state in sorted(set(self.infected) - {flow.source for flow in self.flows}):
            name = self._name(state)
            others = [each for each in self.entry.infected if each != name]
            remedy = Remedy(Infection.DO_NOT_COUNT(state=name), {_KEY: others})
            raise Remediable(Infection.NEVER_LEFT(state=name), Place(_KEY), remedy)

    def _also_infecting(self, flow: _Flow) -> list[int]:
        """The states, other than its source, that make this flow grow when nobody counts as infected."""
        slopes = _at_any_values(ca.jacobian(self._without_infected(flow), self.states))
        return [int(state) for state in np.flatnonzero(slopes > 0) if state != flow.source]

    def _is_proportional(self, flow: _Flow) -> bool:
        """Whether its slope has a limit as the infected become few, which that of I^0.9 has not."""
        slopes = ca.jacobian(flow.amount, self.carriers)
        few, fewer = (
            _at_any_values(ca.substitute(slopes, self.carriers, SX.ones(len(self.infected)) * count))
            for count in (_FEW**4, _FEW**8)
        )
        return bool(np.allclose(few, fewer, rtol=1e-3, atol=0, equal_nan=True))

    def _to_add(self, message: Message, state: int) -> Remediable:
        name = self._name(state)
        remedy = Remedy(Infection.COUNT_AS_INFECTED(state=name), {_KEY: [*self.entry.infected, name]})
        return Remediable(message, Place(_KEY), remedy)

    def _name(self, state: int) -> str:
        return self.names[state // self.copies]
