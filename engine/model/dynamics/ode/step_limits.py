"""Keeps a solver's steps from passing over a short pulse, which error control would never see.

A pulse is a flat function, such as `exp` far below 0, of an argument that is itself tame: a parabola, a sine
or a state. So it is the argument that is watched. A step ends before the argument's own Taylor parabola has
come more than a part of the way to where the function acts.
"""

from typing import NamedTuple

import casadi as ca
from casadi import SX, if_else

from engine.compiler.graphs import is_finite, mentions, stack
from engine.distributions.special import maximum
from engine.model.dynamics import protocol
from engine.model.dynamics.lane import Lane
from engine.model.dynamics.system import System
from engine.model.lowering.moments import Role

_SHORTEST = 1e-9
"""The shortest step, as a share of the run. It crosses a corner or zero that could be neared for ever."""
_RADIANS = 0.75
"""The most of a wave in one step, so that a parabola follows whatever is made from it."""
_LEAVING = 4
"""An exponent may move away from 0 by this many times its size, plus 1, in a step."""
_SHORT_OF_CORNER = 1 - 1e-6
"""The share of the way to a corner that a step may go, so that rounding puts no stage beyond it."""
_SHORT_OF_DRIVEN_CORNER = 0.9
"""The same for a corner in the states, whose path is known less well than that of time."""


class Motion(NamedTuple):
    """How the states are moving at the end of a step."""

    speeds: SX
    accelerations: SX
    is_sliding: SX
    """Along a threshold, which is then no longer being approached."""


def longest_safe_step(lane: Lane, time: SX, states: SX, motion: Motion, accepted: SX) -> SX:
    """The longest step after this one, which ends at that time and those states if it is accepted."""
    if (longest := safe_step_at(lane, time, states, motion)) is None:
        return SX(ca.inf)
    slot = lane.add(ca.inf)
    longest = if_else(accepted, if_else(lane.has_started, longest, ca.inf), slot)
    lane.update(slot, longest)
    return longest


def safe_step_at(lane: Lane, time: SX, states: SX, motion: Motion | None = None) -> SX | None:
    """The longest step from here that passes over nothing; None if the system has nothing to watch."""
    still = SX.zeros(lane.system.size)
    if not (paces := _paces(lane.system, motion or Motion(still, still, SX(0)))):
        return None
    found = lane.at(stack(paces), time, states)
    shortest = _SHORTEST * lane.system.span
    # A pace is no number in a branch that is not taken; but so it is just after a switch, as for log(t - 5).
    begins_blind = ca.logic_and(lane.action != protocol.ADVANCE, ca.logic_not(is_finite(ca.sum1(found))))
    return if_else(begins_blind, shortest, ca.fmax(1 / ca.fmax(ca.mmax(found), 0), shortest))


def _paces(system: System, motion: Motion) -> list[SX]:
    """For each argument that could hide a pulse, 1 over the time in which it could move too far."""
    watched = [(role, each) for role, each in system.switches.watched if _can_hide(system, role, each)]
    if not watched:
        return []
    arguments = ca.vertsplit(ca.cse(stack(argument for _, argument in watched)))
    distinct = {(role, each.element_hash()): each for (role, _), each in zip(watched, arguments, strict=True)}
    paces = []
    for (role, _), argument in distinct.items():
        slope = system.slope(argument, 1, motion.speeds)
        curvature = system.slope(slope, 1, motion.speeds) + system.slope(argument, 0, motion.accelerations)
        if not slope.is_zero():
            is_driven = mentions(argument, system.states)
            pace = _pace(role, argument, slope, curvature, is_driven)
            paces.append(
                if_else(motion.is_sliding, 0, pace) if is_driven and role is Role.THRESHOLD else pace
            )
    return paces


def _can_hide(system: System, role: Role, argument: SX) -> bool:
    """Whether an argument can make a pulse. A divisor or corner that is linear in the states cannot."""
    if mentions(argument, [system.time]):
        return True
    if role is Role.POWER or not mentions(argument, system.states):
        return False
    return role not in (Role.DIVISOR, Role.CORNER) or mentions(
        ca.vec(ca.jacobian(argument, stack(system.states))), system.states
    )


def _pace(role: Role, argument: SX, slope: SX, curvature: SX, is_driven: bool) -> SX:
    size, is_exponent = ca.fabs(argument), role in (Role.EXPONENT, Role.POWER)
    if role is Role.PHASE:
        speed, acceleration = ca.fabs(slope) / _RADIANS, ca.fabs(curvature) / _RADIANS
    else:
        share = 0.5 if role is Role.DIVISOR else _SHORT_OF_DRIVEN_CORNER if is_driven else _SHORT_OF_CORNER
        room = (1 + size) / 2 if is_exponent else share * size
        inward = -ca.sign(argument) / room
        speed, acceleration = inward * slope, ca.fmax(inward * curvature, 0)
    pace = speed if curvature.is_zero() else (speed + ca.sqrt(speed**2 + 2 * acceleration)) / 2
    if not is_exponent:
        return pace
    # An exponent also leaves 0 by degrees, since t * exp(-100 * t) peaks on the way.
    way_out = _LEAVING * (1 + ca.fabs(argument))
    pace = maximum(pace, ca.fabs(slope) / way_out + ca.sqrt(ca.fabs(curvature) / (2 * way_out)))
    if curvature.is_zero():
        return pace
    # And a step ends just past its turning point, since exp(50 * cos(t)) peaks far from 0.
    to_turn = ca.fabs(slope / curvature) + ca.sqrt(2 / ca.fabs(curvature))
    return maximum(pace, if_else(slope * curvature < 0, 1 / to_turn, 0))
