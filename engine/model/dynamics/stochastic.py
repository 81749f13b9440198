"""One event of Gillespie's (1977) direct method or, where counts are large, one midpoint tau-leap (2001).

The first kernel knows only single events. A run that needs more than `EXACT_EVENTS` is handed to the second,
which repeats those same events from the same seeds and only then may leap, so the choice biases nothing.
"""

from functools import reduce

import casadi as ca
from casadi import SX, if_else

from engine.compiler.graphs import is_finite, mentions, stack, symbols_in
from engine.model.dynamics import protocol
from engine.model.dynamics.lane import Lane
from engine.model.dynamics.ode.step_limits import safe_step_at
from engine.model.dynamics.random_numbers import RandomStream

EXACT_EVENTS = 2_000
"""So many events are always simulated one by one. Leaps are quicker, but approximate."""
MOST_STEPS = 5_000_000
"""A run that needs more steps fails, so that an exploding one ends."""

_WINDOWS = 4_000
"""A rate that changes smoothly with time is held at its middle value over each of this many windows."""
_PULSE_SHARE = 0.1
"""Near a pulse a window is this share of the longest step that an ODE could take."""
_TURNOVER = 0.05
"""The largest share of a state that may enter or leave it in one leap."""
_SHORTEST_LEAP = 10
"""A leap must span this many expected events, or single events are as cheap."""


def build(lane: Lane, second: bool) -> None:
    system = lane.system
    lane.start_with(lane.time, system.start)
    lane.start_with(lane.states[: len(system.states)], ca.floor(system.initial + 0.5))
    first = RandomStream(lane.inputs.seeds)
    # The hazard that must build up before the next event. It is kept over a stop, so that a strategy which
    # only adds stops has the same events.
    owed = lane.add(-ca.log(first.uniform()))
    random_state, events = lane.add(first.state), lane.add(0)
    stream = RandomStream(random_state)
    limit, now = window(lane)
    rates = rates_at(lane, now, lane.states)
    total = ca.sum1(rates)

    wait = owed / total
    happens = ca.logic_and(total > 0, lane.time + wait < limit)
    step = if_else(happens, wait, limit - lane.time)
    counts = one_of(rates, total * stream.uniform()) * happens
    still_owed = if_else(happens, -ca.log(stream.uniform()), ca.fmax(owed - total * step, 0))
    after_one, reaches = if_else(happens, stream.state, random_state), ca.logic_not(happens)
    if second:
        longest = _longest_leap(lane, rates)
        leaps = ca.logic_and(events > EXACT_EVENTS, longest * total > _SHORTEST_LEAP)
        leap = ca.fmin(longest, limit - lane.time)
        counts = if_else(leaps, _leap(lane, stream, now, rates, leap), counts)
        step, reaches = if_else(leaps, leap, step), if_else(leaps, longest >= limit - lane.time, reaches)
        after_one, still_owed = if_else(leaps, stream.state, after_one), if_else(leaps, owed, still_owed)

    advancing = lane.action == protocol.ADVANCE
    time = if_else(advancing, if_else(reaches, limit, lane.time + step), lane.time)
    moved = lane.at(effect(lane, counts), time, lane.states)
    accrued = step * lane.at(system.drift(), lane.time + step / 2, lane.states)
    jumped = lane.after_jumps(lane.time, whole=True)
    lane.update(lane.states, if_else(advancing, lane.states + moved + accrued, jumped))
    lane.update(lane.time, time)
    lane.update(lane.action, protocol.ADVANCE)
    lane.update(random_state, if_else(advancing, after_one, random_state))
    lane.update(owed, if_else(advancing, still_owed, owed))
    lane.update(events, events + advancing * ca.logic_or(happens, events > EXACT_EVENTS))
    sound = reduce(ca.logic_and, ca.vertsplit(rates >= 0), is_finite(total))
    most, too_long = (MOST_STEPS, protocol.TOO_MANY_STEPS) if second else (EXACT_EVENTS, protocol.HAND_OVER)
    status = if_else(events > most, too_long, advancing * (time >= lane.stop))
    lane.update(lane.status, if_else(ca.logic_or(sound, ca.logic_not(advancing)), status, protocol.BAD_RATE))


def window(lane: Lane) -> tuple[SX, SX]:
    """Until when the present rates hold, and the time at which to take them."""
    system = lane.system
    if not mentions(stack([system.drift(), *(rate for _, rate in system.flows)]), [system.time]):
        return lane.stop, lane.time
    length, safe = system.span / _WINDOWS, safe_step_at(lane, lane.time, lane.states)
    length = length if safe is None else ca.fmin(length, ca.fmax(_PULSE_SHARE * safe, length / _WINDOWS**2))
    last_end, last_middle = lane.add(-ca.inf), lane.add(0)
    is_over = ca.logic_or(lane.time >= last_end, lane.action != protocol.ADVANCE)
    end = if_else(is_over, ca.fmin(lane.time + length, lane.stop), last_end)
    middle = if_else(is_over, (lane.time + end) / 2, last_middle)
    lane.update(last_end, end)
    lane.update(last_middle, middle)
    return end, middle


def rates_at(lane: Lane, time: SX, states: SX) -> SX:
    """The rate of each flow, which is 0 out of an empty state."""
    system = lane.system
    rates = [
        rate if source is None else if_else(system.states[source] > 0, rate, 0)
        for (source, _), rate in system.flows
    ]
    return lane.at(stack(rates), time, states)


def effect(lane: Lane, counts: SX) -> SX:
    moves = [move for move, _ in lane.system.flows]
    return lane.system.effect_of(zip(moves, ca.vertsplit(counts), strict=True))


def one_of(rates: SX, point: SX) -> SX:
    """1 for the flow whose share of the total rate holds the point, and 0 for the others."""
    passed = [SX(0), *(point < bound for bound in ca.vertsplit(ca.cumsum(rates))[:-1]), SX(1)]
    return stack(passed[flow + 1] - passed[flow] for flow in range(rates.numel()))


def _longest_leap(lane: Lane, rates: SX) -> SX:
    system = lane.system
    used = symbols_in(*(rate for _, rate in system.flows))
    longest = SX(ca.inf)
    for position, state in enumerate(system.states):
        entering, leaving = (
            sum((rates[flow] for flow, (move, _) in enumerate(system.flows) if move[end] == position), SX(0))
            for end in (1, 0)
        )
        if state.element_hash() in used or not leaving.is_zero():
            most_moved = _TURNOVER * ca.fmax(lane.states[position], 1)
            longest = ca.fmin(longest, most_moved / ca.fmax(entering, leaving))
    return longest


def _leap(lane: Lane, stream: RandomStream, time: SX, rates: SX, length: SX) -> SX:
    midway = lane.states + lane.at(effect(lane, rates), time, lane.states) * length / 2
    left, counts = ca.vertsplit(lane.states), []
    midway_rates = ca.vertsplit(rates_at(lane, time, midway))
    for ((source, _), _), rate in zip(lane.system.flows, midway_rates, strict=True):
        count = stream.poisson(ca.fmax(rate, 0) * length)
        if source is not None:
            count = ca.fmin(count, ca.fmax(left[source], 0))
            left[source] = left[source] - count
        counts.append(count)
    return stack(counts)
