"""What the form of an ODE's equations says about where small errors matter."""

from collections.abc import Sequence

import casadi as ca
import numpy as np
from casadi import SX

from engine.compiler.graphs import function_of, mentions, split_off, stack, symbols_in
from engine.model.dynamics.system import System


def can_regrow(system: System) -> set[int]:
    """The states that feed back on themselves other than by an outflow, or that a switch or a jump reads.

    Any other state only ever forgets an error, so an error that is small in absolute terms stays small.
    """
    positions = {state.element_hash(): position for position, state in enumerate(system.states)}

    def named_in(*expressions: SX) -> list[int]:
        return [positions[symbol] for symbol in symbols_in(*expressions) & positions.keys()]

    drives = np.zeros((len(positions), len(positions)), bool)
    for (source, target), rate in system.flows:
        named = named_in(rate)
        if source is not None:
            drives[[each for each in named if each != source], source] = True
        if target is not None:
            drives[named, target] = True
    for position, rate in enumerate(system.direct):
        drives[named_in(rate), position] = True
    # What is left when sources and sinks are peeled off lies on a cycle, or between two.
    left = np.arange(len(positions))
    while not (inner := drives.any(axis=0) & drives.any(axis=1)).all():
        left, drives = left[inner], drives[np.ix_(inner, inner)]
    amounts = [amount for jump in system.jumps for _, amount in jump.moves]
    return {*left.tolist(), *named_in(*amounts, *(event.value for event in system.switches.events))}


def can_cancel(system: System, positions: Sequence[int]) -> SX:
    """For each of these states, about the size of the terms that may cancel in its rate, and leave noise.

    It is 0 for a state with only flows that subtract nothing, and outflows that shrink with it.
    """
    states = stack(system.states)
    doubtful = [
        (move, rate)
        for move, rate in system.flows
        if move[0] is not None and not mentions(rate, [system.states[move[0]]])
    ]
    moves = system.flows if doubtful or _subtracts(stack(rate for _, rate in system.flows), states) else []
    rates = (system.effect_of(moves) + system.drift())[list(positions), :]
    if not mentions(rates, system.states):
        return SX.zeros(len(positions))
    # Uneven weights keep this one directional derivative from cancelling where the rate does.
    weights = 1 + np.arange(len(system.states)) * (5**0.5 - 1) / 2 % 1
    return ca.fabs(ca.densify(ca.jtimes(rates, states, states * weights)))


def _subtracts(rates: SX, states: SX) -> bool:
    """Whether any difference in these rates depends on a state."""
    others = [symbol for symbol in ca.symvar(rates) if not mentions(states, [symbol])]
    rest = split_off(rates, stack(others))[0] if others else rates
    function = function_of([stack(ca.symvar(rest))], [rest])
    return any(function.instruction_id(step) == ca.OP_SUB for step in range(function.n_instructions()))
