"""One step of a chain-binomial model. A lane's time counts the steps.

Those who leave a state are multinomial, with total probability 1 - exp(-step x rates out / count). Those who
enter from outside are Poisson.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import reduce

import casadi as ca
from casadi import SX, if_else

from engine.compiler.graphs import is_finite, stack
from engine.model.dynamics import protocol, variates
from engine.model.dynamics.lane import Lane
from engine.model.dynamics.random_numbers import RandomStream, seeds_for
from engine.model.dynamics.stepped import time_after
from engine.model.dynamics.stochastic import effect
from engine.model.dynamics.system import System

_NOISE, _ENTERING, _LEAVING, _TURNING = range(4)
_FACTOR_DEPTH = 8
"""How deep in a product a rate's source is looked for. A miss only costs a division."""


def build(lane: Lane) -> None:
    system = lane.system
    lane.start_with(lane.states[: len(system.states)], ca.floor(system.initial + 0.5))
    streams: list[tuple[SX, RandomStream]] = []

    def uniform(*purpose: int) -> SX:
        """From a stream of its own, so that a new state or flow leaves the others' draws as they were."""
        slots = lane.add(seeds_for(lane.inputs.seeds, purpose))
        streams.append((slots, RandomStream(slots)))
        return streams[-1][1].uniform()

    step = BinomialStep(lane, uniform)
    advanced = step.states_after(step.draw(step.hazards))
    advancing = ca.logic_and(lane.action == protocol.ADVANCE, lane.time < lane.stop)
    cycle = lane.time + advancing
    lane.update(lane.states, if_else(advancing, advanced, lane.after_jumps(step.time, whole=True)))
    for slots, stream in streams:
        lane.update(slots, if_else(advancing, stream.state, slots))
    is_faulty = ca.logic_and(advancing, ca.logic_not(step.is_sound))
    lane.update(lane.time, if_else(is_faulty, lane.time, cycle))
    lane.update(lane.action, protocol.ADVANCE)
    arrived = (lane.action == protocol.ADVANCE) * (cycle >= lane.stop)
    lane.update(lane.status, if_else(is_faulty, protocol.BAD_RATE, arrived))


@dataclass(frozen=True)
class Exits:
    """The flows out of one state, or one flow from outside."""

    flows: list[int]
    size: SX | None
    """How many are in the state; None for the outside."""


class BinomialStep:
    def __init__(self, lane: Lane, uniform: Callable[..., SX]) -> None:
        """`uniform` gives a fresh draw, and is told by some whole numbers what that is for."""
        self._lane, self._uniform, system = lane, uniform, lane.system
        lane.bind(
            stack(system.noise.uniforms),
            stack(uniform(_NOISE, at) for at in range(len(system.noise.uniforms))),
        )
        self.time = time_after(system, lane.time)
        sources = [source for (source, _), _ in system.flows]
        self.exits = [Exits([flow], None) for flow, source in enumerate(sources) if source is None]
        self.exits += [
            Exits([flow for flow, own in enumerate(sources) if own == state], ca.fmax(lane.states[state], 0))
            for state in sorted({source for source in sources if source is not None})
        ]
        self.hazards = ca.vertsplit(system.step * lane.at(rates_per_head(system), self.time, lane.states))
        """For each flow, over this step: the hazard for each who could take it or, from outside, the mean."""
        checks = []
        for flow, source in enumerate(sources):
            is_sound = ca.logic_and(self.hazards[flow] >= 0, is_finite(self.hazards[flow]))
            checks.append(is_sound if source is None else ca.logic_or(is_sound, lane.states[source] <= 0))
            # Out of an empty state a hazard may be anything, such as 0 / 0.
            self.hazards[flow] = if_else(is_sound, self.hazards[flow], 0)
        self.is_sound = reduce(ca.logic_and, checks, SX(1))

    def draw(self, hazards: Sequence[SX]) -> list[SX]:
        """How many take each flow: first all who leave a state, and then which way they go."""
        counts, moves = [SX(0)] * len(hazards), [move for move, _ in self._lane.system.flows]
        entered: list[int | None] = []
        for exits in self.exits:
            own = [hazards[flow] for flow in exits.flows]
            source, target = moves[exits.flows[0]]
            if exits.size is None:
                left = variates.poisson(own[0], self._uniform(_ENTERING, target, entered.count(target)))
                entered.append(target)
            else:
                left = variates.binomial(exits.size, sum(own), self._uniform(_LEAVING, source))
            for place, flow in enumerate(exits.flows[:-1]):
                # A rate of -0, as from -log1p(-0), would make the odds minus infinity.
                odds = if_else(own[place] > 0, own[place] / ca.fabs(sum(own[place + 1 :])), 0)
                counts[flow] = variates.binomial(left, ca.log1p(odds), self._uniform(_TURNING, source, place))
                left = left - counts[flow]
            counts[exits.flows[-1]] = left
        return counts

    def states_after(self, counts: Sequence[SX]) -> SX:
        lane, system = self._lane, self._lane.system
        change = effect(lane, stack(counts)) + system.step * system.drift()
        return lane.states + lane.at(change, self.time, lane.states)


def rates_per_head(system: System) -> SX:
    """Each flow's rate over its source. Where that is a factor, the rest may be common to all particles."""
    rates = []
    for (source, _), rate in system.flows:
        if source is not None:
            rest = _without(rate, system.states[source], _FACTOR_DEPTH)
            rate = (
                if_else(system.states[source] > 0, rate / system.states[source], 0) if rest is None else rest
            )
        rates.append(rate)
    return stack(rates)


def _without(product: SX, factor: SX, depth: int) -> SX | None:
    if product.element_hash() == factor.element_hash():
        return SX(1)
    if not depth or not (product.is_op(ca.OP_MUL) or product.is_op(ca.OP_DIV)):
        return None
    first, second = product.dep(0), product.dep(1)
    if (rest := _without(first, factor, depth - 1)) is not None:
        return rest * second if product.is_op(ca.OP_MUL) else rest / second
    rest = _without(second, factor, depth - 1) if product.is_op(ca.OP_MUL) else None
    return None if rest is None else first * rest
