"""One cycle of a Markov cohort or a difference equation. A lane's time counts the cycles."""

from collections.abc import Sequence
from fractions import Fraction
from functools import reduce
from typing import Any

import casadi as ca
from casadi import SX, if_else

from engine.compiler.graphs import is_finite
from engine.model.dynamics import protocol
from engine.model.dynamics.lane import Lane
from engine.model.dynamics.system import System

ROUNDING = 1e-9
"""How far rounding may take a probability, or their sum, outside 0 to 1."""
EMPTY = 1e-280
"""A chance of surviving this small is near underflow, and so is a ratio of two such chances near 0 / 0."""


def build(lane: Lane) -> None:
    system = lane.system
    time = time_after(system, lane.time)
    advancing = ca.logic_and(lane.action == protocol.ADVANCE, lane.time < lane.stop)
    if system.entry.kind == "markov":
        moves = [(move, leavers(system.states[move[0] or 0], chance)) for move, chance in system.flows]
        change = system.effect_of(moves) + system.step * system.drift()
        fault = if_else(advancing, lane.at(_bad_exits(system), time, lane.states), 0)
    else:
        change, fault = system.step * (system.effect_of(system.flows) + system.drift()), SX(0)
    cycle = lane.time + advancing * (fault == 0)
    advanced = lane.states + lane.at(change, time, lane.states)
    lane.update(lane.states, if_else(advancing, advanced, lane.after_jumps(time)))
    lane.update(lane.time, cycle)
    lane.update(lane.action, protocol.ADVANCE)
    lane.update(lane.status, if_else(fault, fault, (lane.action == protocol.ADVANCE) * (cycle >= lane.stop)))


def time_after(system: System, cycles: SX) -> SX:
    return system.start + length_of(system, cycles)


def length_of(system: System, cycles: Any) -> Any:
    """How long so many cycles take, through a fraction so that 36 steps of 1/12 are exactly 3."""
    assert system.step is not None
    ratio = Fraction(system.step).limit_denominator(100_000)
    is_exact = abs(ratio - system.step) <= 1e-15 * system.step
    return cycles * ratio.numerator / ratio.denominator if is_exact else cycles * system.step


def leavers(state: SX, chance: SX) -> SX:
    """How many leave a state: nobody if it is empty, even where the chance of it is 0 / 0."""
    return if_else(ca.logic_or(is_finite(chance), ca.fabs(state) > EMPTY), chance * state, 0)


def are_possible(chances: Sequence[SX]) -> SX:
    """Whether these can be the probabilities of a state's exits."""
    return reduce(ca.logic_and, (each >= -ROUNDING for each in chances), sum(chances) <= 1 + ROUNDING)


def _bad_exits(system: System) -> SX:
    """The status that names the first occupied state whose probabilities are impossible, or 0."""
    status = SX(0)
    for state in reversed(range(len(system.states))):
        if chances := [chance for (source, _), chance in system.flows if source == state]:
            sound = ca.logic_or(are_possible(chances), ca.fabs(system.states[state]) <= EMPTY)
            status = if_else(sound, status, protocol.BAD_EXITS + state)
    return status
