"""One adaptive step of an ordinary differential equation, with its error control and events.

Derivatives are those of the step itself. A step that lands on a stop has the length `stop - time`, so a
switch, a dose or a start that moves with a parameter is differentiated with no further rule.
"""

from dataclasses import dataclass
from functools import reduce

import casadi as ca
from casadi import SX, if_else

from engine.compiler.graphs import is_finite, stack, symbols_in
from engine.compiler.lookup import rough_log
from engine.model.dynamics import protocol
from engine.model.dynamics.lane import Lane
from engine.model.dynamics.rosenbrock import stiff_step
from engine.model.dynamics.runge_kutta import Rates, Trial, explicit_step
from engine.model.dynamics.switches import settle
from engine.model.dynamics.system import System

MOST_STEPS = 100_000
LARGEST_STIFF_SYSTEM = 128
LEAD_IN = 1e6
"""How long before its start a model is run to find its equilibrium."""

_NEGLIGIBLE = 1e-6
"""Errors are relative, down to this share of 1 or of any smaller initial value that is not 0."""
_TIGHTEST_STIFF = 1e-9
"""The stiff method's order is too low to do better in a reasonable number of steps."""
_TANGENT_SLACK = 30
"""Derivatives limit the step only when they go astray while the states stand still."""


def build(lane: Lane, second: bool) -> None:
    """The explicit kernel, or as the second the stiff one."""
    system = lane.system
    stiff = second or system.entry.equilibrium
    lane.start_with(lane.time, system.start - LEAD_IN * system.entry.equilibrium)
    size, cap = lane.add(system.span / 100), lane.add(ca.inf)
    first_rates = lane.add(SX.zeros(system.size), smooth=True)
    advancing = lane.action == protocol.ADVANCE

    states = lane.after_jumps(lane.time)
    events = _Events(lane, states)
    rates = _rates(lane, events.held)
    remaining = lane.stop - lane.time
    arrives = ca.logic_and(advancing, ca.fmin(1.05 * size, cap) >= remaining)
    step = if_else(arrives, remaining, if_else(advancing, ca.fmin(size, cap), 0))
    trial = (stiff_step if stiff else explicit_step)(rates, lane.time, states, first_rates, step)

    tolerance = ca.fmax(lane.inputs.tolerance, _TIGHTEST_STIFF * stiff)
    scale = ca.fabs(states) + ca.fabs(trial.states) + _floor(lane)
    squared_error = _squared_error(lane, trial, scale, tolerance)
    accurate = squared_error <= 1
    end = events.cut(trial, if_else(arrives, lane.stop, lane.time + step), step, size, accurate)
    accepted = ca.logic_and(accurate, ca.logic_not(end.overshoots))
    arrived = accepted * arrives * ca.logic_not(end.crossed)
    lane.update(lane.time, if_else(accepted, end.time, lane.time))
    lane.update(lane.states, if_else(accepted, end.states, states))
    lane.update(first_rates, if_else(accepted, trial.rates, first_rates))
    lane.update(lane.action, if_else(end.crossed, protocol.RESUME, protocol.ADVANCE))
    lane.update(cap, end.cap)
    new_size = _next_size(lane, size, step, squared_error, trial.order)
    lane.update(size, new_size)

    steps = lane.add(0)
    lane.update(steps, steps + 1 - arrived)
    stalled = new_size < 1e-15 * ca.fabs(lane.time) + 1e-30 * system.span
    statuses = [
        (ca.logic_or(stalled, ca.logic_not(ca.logic_or(advancing, accurate))), protocol.UNSOLVABLE),
        (steps > MOST_STEPS, protocol.TOO_MANY_STEPS),
    ]
    if system.entry.equilibrium:
        statuses.append((arrived * _is_unsettled(lane, trial), protocol.NO_EQUILIBRIUM))
    elif not stiff and system.size <= LARGEST_STIFF_SYSTEM:
        statuses.insert(
            1, (ca.logic_or(_is_stiff(lane, trial, size, scale), steps > MOST_STEPS), protocol.HAND_OVER)
        )
    lane.update(lane.status, reduce(lambda rest, case: if_else(*case, rest), statuses[::-1], arrived))


def _rates(lane: Lane, held: SX) -> Rates:
    system = lane.system
    rates = system.effect_of(system.flows) + system.drift()
    rates = ca.substitute(rates, stack(event.held for event in system.switches.events), held)
    if system.entry.equilibrium:
        rates = _with_lead_in(system, rates)
    return lambda time, states: lane.at(rates, time, states)


def _with_lead_in(system: System, rates: SX) -> SX:
    """Before the start, time stands just short of it, and states that no rate names stay as they are."""
    time, middle, start = system.time, system.switches.middle, system.start
    started = middle >= start
    frozen = [if_else(started, time, start), if_else(started, middle, start - 1e-9 * (1 + ca.fabs(start)))]
    used = symbols_in(rates)
    live = [state.element_hash() in used for state in system.states] + [False] * len(system.sums)
    rates = ca.substitute(rates, stack([time, middle]), stack(frozen))
    return stack(
        rate if is_live else started * rate for rate, is_live in zip(ca.vertsplit(rates), live, strict=True)
    )


def _floor(lane: Lane) -> SX:
    sizes = [if_else(value != 0, ca.fabs(value), 1) for value in ca.vertsplit(lane.system.initial)]
    return _NEGLIGIBLE * reduce(ca.fmin, sizes, SX(1))


def _squared_error(lane: Lane, trial: Trial, scale: SX, tolerance: SX) -> SX:
    """The mean square of the errors, each over its tolerance."""
    allowed = lane.system.size * (tolerance / 2) ** 2
    error = ca.sumsqr(trial.error / scale)
    if lane.differentiate:
        of_error, of_states = ca.vertsplit_n(lane.tangent(stack([trial.error, trial.states])), 2)
        astray = ca.sumsqr(of_error / (scale + ca.fabs(of_states))) * _TANGENT_SLACK**-2
        error = if_else(astray > error, astray, error)
    return error / allowed


def _next_size(lane: Lane, size: SX, step: SX, squared_error: SX, order: int) -> SX:
    """A proportional-integral controller (Hairer and Wanner, IV.2). It ignores steps cut short."""
    previous = lane.add(0)
    accurate = squared_error <= 1
    # The next step waits for this, and a size need not be exact: hence a rough log, and a rough exp.
    log_error = rough_log(ca.fmin(ca.fmax(squared_error, 1e-20), 1e20)) / 2
    quarter = 0.01 * previous - (1 / order - 0.03) / 4 * log_error
    growth = 0.9 * (1 + quarter * (1 + quarter / 2)) ** 4
    is_full = ca.logic_and(accurate, step >= size)
    lane.update(previous, if_else(is_full, ca.fmax(log_error, -9), previous))
    shrunk = step * if_else(is_finite(squared_error), ca.fmin(ca.fmax(growth, 0.1), 0.9), 0.2)
    grown = ca.fmax(step * ca.fmin(growth, 8), if_else(is_full, 0, size))
    system = lane.system
    longest = if_else(lane.middle < system.start, ca.inf, system.span / 16)
    return ca.fmin(if_else(accurate, grown, shrunk), longest)


def _is_stiff(lane: Lane, trial: Trial, size: SX, scale: SX) -> SX:
    """Whether stability has long held the step back, with enough to go for the stiff kernel to pay."""
    limited = lane.add(0)
    gap, response = (ca.sumsqr(vector / scale) for vector in trial.probe or ())
    # Steps near the edge of stability, 3.5, are stiff. A tighter tolerance keeps them further inside it.
    threshold = 2.5 * (lane.inputs.tolerance / 1e-6) ** 0.2
    lane.update(limited, limited + (response > threshold**2 * gap))
    system = lane.system
    to_go = system.last_reading - lane.time
    return ca.logic_and(limited > 100, to_go > size * max(2000, 100 * system.size))


def _is_unsettled(lane: Lane, trial: Trial) -> SX:
    drifting = ca.fabs(trial.rates) * LEAD_IN > 0.1 * (ca.fabs(trial.states) + _floor(lane))
    return (lane.stop == lane.system.start) * (lane.middle < lane.system.start) * (ca.sum1(drifting) > 0)


@dataclass(frozen=True)
class _End:
    time: SX
    states: SX
    crossed: SX
    overshoots: SX
    cap: SX
    """The longest next step."""


class _Events:
    """Locates a switch within a step: by shorter steps until it is near, and then by Newton's rule."""

    def __init__(self, lane: Lane, states: SX) -> None:
        self._lane, self._states = lane, states
        self._events = lane.system.switches.events
        self._symbols = stack(event.held for event in self._events)
        self._slots = lane.add(SX.zeros(len(self._events)))
        fresh = lane.at(settle(self._events), lane.time, states)
        self.held = if_else(lane.action >= protocol.RESTART, fresh, self._slots)

    def cut(self, trial: Trial, time: SX, step: SX, size: SX, accurate: SX) -> _End:
        if not self._events:
            return _End(time, trial.states, SX(0), SX(0), SX(ca.inf))
        lane = self._lane
        after = lane.at(settle(self._events), time, trial.states)
        passed = accurate * (step > 0) * (ca.sum1(after != self.held) > 0)
        distance, slope = self._distance(after, trial.rates)
        before = lane.at(distance, lane.time, self._states)
        beyond, speed = ca.vertsplit(lane.at(stack([distance, slope]), time, trial.states))
        near = ca.fmax(1e-8 * size, 1e-13 * ca.fabs(lane.time))
        crossed = passed * (step <= 2 * near)
        overshoots = passed - crossed
        back = if_else(ca.logic_and(crossed, ca.fabs(beyond) <= 2 * ca.fabs(speed) * step), beyond / speed, 0)
        back = if_else(is_finite(back), back, 0)
        share = ca.fmin(ca.fmax(before / (before - beyond), 0), 1)
        # A curved distance can hold the secant near the step's end; halving then keeps the search short.
        tries = lane.add(0)
        lane.update(tries, if_else(overshoots, tries + 1, 0))
        cap = if_else(overshoots, ca.fmax(if_else(tries < 3, share, 0.5) * step - near, 1.5 * near), ca.inf)
        lane.update(self._slots, if_else(crossed, after, self.held))
        return _End(time - back, trial.states - back * trial.rates, crossed, overshoots, cap)

    def _distance(self, after: SX, rates: SX) -> tuple[SX, SX]:
        """The distance to the first switch that has changed, and how fast the distance changes."""
        system, changed = self._lane.system, SX.sym("after", len(self._events))
        distance = SX(0)
        for index, event in reversed(list(enumerate(self._events))):
            boundary = event.held + (changed[index] > event.held)
            distance = if_else(changed[index] != event.held, event.distance(boundary), distance)
        along = stack([1, rates[: len(system.states), :]])
        slope = ca.jtimes(distance, stack([system.time, *system.states]), along)
        both = ca.substitute(
            stack([distance, slope]), stack([self._symbols, changed]), stack([self.held, after])
        )
        return both[0], both[1]
