"""`time_in`: each person's time in a set of states, and sums over the people of a state."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import casadi as ca
from casadi import SX

from engine.compiler.graphs import mentions, symbols_in
from engine.messages import InputError
from engine.model.dynamics.noise import NoisyStep
from engine.model.messages import Staying
from engine.project.schema import ProjectFile

Clock = frozenset[str]
"""A set of states. Its clock starts when a person enters it, and runs while they stay within it."""
Tally = Callable[[int, SX], SX]
"""The sum of an expression of the clocks over the people in the state at a position."""


@dataclass(frozen=True)
class Cycle(NoisyStep):
    """The start of a cycle of a Markov cohort, at which each person has a time in their state."""

    clocks: dict[Clock, SX] = field(default_factory=dict)

    def time_in(self, states: frozenset[str]) -> SX:
        return self.clocks.setdefault(states, SX.sym("time_in"))

    def quotient(self, above: SX, below: SX) -> SX:
        """Keeps CasADi from cancelling the state in `Sick * time_in('Sick') / Sick`, which is a mean."""
        may_cancel = self.clocks_in(above) and not below.is_constant()
        return super().quotient(above, ca.if_else(below, below, 0) if may_cancel else below)

    def clocks_in(self, *expressions: SX) -> set[Clock]:
        present = symbols_in(*expressions) if self.clocks else ()
        return {clock for clock, symbol in self.clocks.items() if symbol.element_hash() in present}

    def check_within(self, state: str, expression: SX) -> None:
        """Raises if an expression for the people in a state names their time in a set that lacks it."""
        for clock in self.clocks_in(expression):
            if state not in clock:
                raise InputError(Staying.OUTSIDE(state=state, states=", ".join(map(repr, sorted(clock)))))


def may_fit_time_in(spec: ProjectFile) -> bool:
    """Whether `time_in` is written anywhere that a target could reach."""
    texts = [*spec.equations.values(), spec.dynamics.model_dump_json() if spec.dynamics else ""]
    texts += [f"{target.model} {target.log_likelihood}" for target in spec.targets]
    return any("time_in" in text for text in texts)


class OverPeople:
    """Reads a state times something of the clocks as the sum of that over the state's people."""

    def __init__(self, cycle: Cycle, states: Sequence[SX], tally: Tally) -> None:
        self._cycle, self._states, self._tally = cycle, states, tally
        self._positions = {state.element_hash(): position for position, state in enumerate(states)}

    def summed(self, x: SX) -> SX:
        """x with no clock left in it. Raises `InputError` at a clock that belongs to no state."""
        if not self._cycle.clocks_in(x):
            return x
        if (amounts := self._for_each_person(x)) is not None:
            return sum((self._tally(state, amount) for state, amount in amounts.items()), SX(0))
        if not mentions(x, self._states) or x.is_call() or x.is_output():
            raise InputError(Staying.NO_PERSON())
        operands = [self.summed(x.dep(place)) for place in range(x.n_dep())]
        return SX((SX.unary if len(operands) == 1 else SX.binary)(x.op(), *operands))

    def _for_each_person(self, x: SX) -> dict[int, SX] | None:
        """By state, what each person adds to x; None unless x is a sum of multiples of states."""
        amounts: dict[int, SX] = {}
        waiting: list[tuple[SX, Callable[[SX], SX]]] = [(x, lambda amount: amount)]
        while waiting:
            term, scaled = waiting.pop()
            if (state := self._positions.get(term.element_hash())) is not None:
                amounts[state] = amounts.get(state, SX(0)) + scaled(SX(1))
            elif term.is_op(ca.OP_ADD):
                waiting += [(term.dep(0), scaled), (term.dep(1), scaled)]
            elif term.is_op(ca.OP_SUB):
                waiting += [(term.dep(0), scaled), (-term.dep(1), scaled)]
            elif (place := self._counting_operand(term)) is not None:
                waiting.append((term.dep(place), _within(term, place, scaled)))
            else:
                return None
        return amounts

    def _counting_operand(self, term: SX) -> int | None:
        """Which operand counts the people, if the term is that operand times something for each of them."""
        if term.op() in (ca.OP_NEG, ca.OP_TWICE):
            return 0
        places = {ca.OP_MUL: (0, 1), ca.OP_DIV: (0,), ca.OP_IF_ELSE_ZERO: (1,)}.get(term.op(), ())
        for place in places if term.is_op(ca.OP_MUL) else ():
            if term.dep(place).element_hash() in self._positions:
                return place
        for place in places:
            other = term.dep(1 - place)
            is_own_sum = mentions(other, self._states) and self._cycle.clocks_in(other)
            if mentions(term.dep(place), self._states) and not is_own_sum:
                return place
        return None


def _within(term: SX, place: int, outer: Callable[[SX], SX]) -> Callable[[SX], SX]:
    """What the term, and then all that is around it, make of a value of one of its operands."""

    def scaled(amount: SX) -> SX:
        operands = [amount if at == place else term.dep(at) for at in range(term.n_dep())]
        return outer((SX.unary if len(operands) == 1 else SX.binary)(term.op(), *operands))

    return scaled
