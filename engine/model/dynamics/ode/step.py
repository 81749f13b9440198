"""One adaptive step of an ordinary differential equation.

Derivatives are those of the step itself. A step that lands on a stop has the length `stop - time`, so a
switch, a dose or a start that moves with a parameter is differentiated with no further rule.
"""

from functools import reduce

import casadi as ca
from casadi import SX, if_else

from engine.compiler.graphs import is_finite
from engine.compiler.lookup import rough_log
from engine.model.accuracy import TOLERANCE
from engine.model.dynamics import protocol
from engine.model.dynamics.lane import Lane
from engine.model.dynamics.ode.error_control import ErrorControl
from engine.model.dynamics.ode.events import Events
from engine.model.dynamics.ode.rosenbrock import stiff_step
from engine.model.dynamics.ode.runge_kutta import Trial, explicit_step
from engine.model.dynamics.ode.steady_state import LeadIn
from engine.model.dynamics.ode.step_limits import Motion, longest_safe_step

MOST_STEPS = 100_000
"""The most steps at the usual tolerance. A tighter one allows as many more as the same run needs."""
LARGEST_STIFF_SYSTEM = 128
"""A larger system is not handed to the stiff kernel, whose graph holds a whole factorisation."""

_FEWEST_STEPS = 16
"""The fewest steps of a run at the usual tolerance; 16 times as many if that is 100,000 times tighter."""
_STIFF_TIGHTENING = 0.6
"""The stiff method's order is low, so it gains this share of the digits asked for beyond the usual."""
_FIRST_STEPS = 100
"""The first step tries 1 over this of the run. Error control soon corrects it."""
_STRETCH = 1.05
"""A step may be lengthened so many times to land on a stop, which saves a sliver of a step after it."""
_SAFETY = 0.9
"""A new step is this share of the one that would just meet the tolerance, so that few are rejected."""
_LEAST_GROWTH, _MOST_GROWTH, _AFTER_OVERFLOW = 0.1, 8, 0.2
"""Limits on the ratio of a step to the last, and the ratio after a step whose error is not finite."""
_STIFF_EDGE = 2.5
"""Steps near the explicit method's edge of stability, 3.5, are stiff. A tighter tolerance lowers this."""
_STIFF_STEPS, _STEPS_TO_GO, _STEPS_TO_GO_PER_STATE = 100, 2000, 100
"""The stiff kernel takes over after so many stiff steps, if enough are still to go for it to pay."""


def build(lane: Lane, second: bool) -> None:
    """Builds the lane of the explicit kernel or, as the `second`, of the stiff one."""
    system = lane.system
    stiff = second or system.entry.equilibrium
    strictness = TOLERANCE / lane.inputs.tolerance
    tolerance = TOLERANCE / strictness**_STIFF_TIGHTENING if stiff else lane.inputs.tolerance
    lane.start_with(lane.time, system.start)
    lead_in = LeadIn(lane) if system.entry.equilibrium else None
    clock = lead_in.clock if lead_in else lane.time
    first_size = system.span / _FIRST_STEPS
    size, cap, steps = lane.add(first_size), lane.add(ca.inf), lane.add(0)
    first_rates = lane.add(SX.zeros(system.size), smooth=True)
    advancing = lane.action == protocol.ADVANCE

    states = lane.after_jumps(lane.time)
    control = ErrorControl(lane, states, tolerance)
    change = system.effect_of(system.flows) + system.drift()
    change = lead_in.rates(change) if lead_in else change
    events = Events(lane, states, clock, change, may_slide=stiff)
    change = events.rates

    def rates(time: SX, states: SX) -> SX:
        return lane.at(change, time, states)

    remaining = lane.stop - lane.time
    remaining = if_else(lead_in.is_settling, ca.inf, remaining) if lead_in else remaining
    arrives = ca.logic_and(advancing, ca.fmin(_STRETCH * size, cap) >= remaining)
    step = if_else(arrives, remaining, if_else(advancing, ca.fmin(size, cap), 0))
    trial = (stiff_step if stiff else explicit_step)(rates, lane.time, states, first_rates, step)

    scale = control.scale(trial, step, clock)
    slack = lead_in.slack(steps, tolerance) if lead_in else 1
    squared_error = control.squared_error(trial, scale, step, clock) / slack**2
    accurate = squared_error <= 1
    end = events.cut(trial, if_else(arrives, lane.stop, lane.time + step), step, size, accurate)
    accepted = ca.logic_and(accurate, ca.logic_not(end.overshoots))
    arrived = accepted * arrives * ca.logic_not(end.crossed)
    time, resumes = if_else(accepted, end.time, lane.time), end.crossed
    new_size = _next_size(lane, size, step, squared_error, trial.order)
    longest = system.span / (_FEWEST_STEPS * strictness**0.24)
    too_long = steps > MOST_STEPS * strictness**0.2
    too_long = ca.logic_or(too_long, end.chatters)
    new_states = control.tidied(end.states)
    statuses = [(too_long, protocol.TOO_MANY_STEPS)]
    if lead_in:
        settled = accepted * lead_in.has_settled(rates, states, trial, control)
        time, resumes = lead_in.advance(time, accepted * step, settled), ca.logic_or(resumes, settled)
        new_states = lead_in.steady(new_states, settled)
        new_size, longest = if_else(settled, first_size, new_size), lead_in.longest_step(longest)
        statuses.insert(0, (lead_in.gives_up(too_long), protocol.NO_EQUILIBRIUM))
    elif not stiff and system.size <= LARGEST_STIFF_SYSTEM:
        statuses.insert(0, (ca.logic_or(_is_stiff(lane, trial, size, scale), too_long), protocol.HAND_OVER))

    control.learn(trial, accepted)
    lane.update(lane.time, time)
    lane.update(lane.states, if_else(accepted, new_states, states))
    lane.update(first_rates, if_else(accepted, trial.rates, first_rates))
    lane.update(lane.action, if_else(resumes, protocol.RESUME, protocol.ADVANCE))
    motion = _motion(trial, states, first_rates, step, stiff, events.is_sliding)
    safe = longest_safe_step(lane, lane.time + step, trial.states, motion, accepted)
    lane.update(cap, ca.fmin(end.cap, safe))
    lane.update(size, ca.fmin(new_size, longest))
    lane.update(steps, steps + 1 - arrived)
    stalled = new_size < 1e-15 * ca.fabs(clock) + 1e-30 * system.span
    fails_in_place = ca.logic_not(ca.logic_or(advancing, accurate))
    statuses.insert(0, (ca.logic_or(stalled, fails_in_place), protocol.UNSOLVABLE))
    lane.update(lane.status, reduce(lambda rest, case: if_else(*case, rest), statuses[::-1], arrived))


def _motion(trial: Trial, states: SX, first_rates: SX, step: SX, stiff: bool, is_sliding: SX) -> Motion:
    """The states' speeds and accelerations. Stiff rates magnify errors, so there the chord is used."""
    if stiff:
        return Motion(if_else(step > 0, (trial.states - states) / step, trial.rates), 0 * states, is_sliding)
    return Motion(trial.rates, if_else(step > 0, (trial.rates - first_rates) / step, 0), is_sliding)


def _next_size(lane: Lane, size: SX, step: SX, squared_error: SX, order: int) -> SX:
    """The next step size, by a PI controller (Hairer and Wanner, IV.2) that ignores steps cut short."""
    previous = lane.add(0)
    accurate = squared_error <= 1
    # The next step waits for this, and a size need not be exact: hence a rough log, and a rough exp.
    log_error = rough_log(ca.fmin(ca.fmax(squared_error, 1e-20), 1e20)) / 2
    quarter = 0.01 * previous - (1 / order - 0.03) / 4 * log_error
    growth = _SAFETY * (1 + quarter * (1 + quarter / 2)) ** 4
    is_full = ca.logic_and(accurate, step >= size)
    lane.update(previous, if_else(is_full, ca.fmax(log_error, -9), previous))
    shrunk = step * if_else(
        is_finite(squared_error), ca.fmin(ca.fmax(growth, _LEAST_GROWTH), _SAFETY), _AFTER_OVERFLOW
    )
    grown = ca.fmax(step * ca.fmin(growth, _MOST_GROWTH), if_else(is_full, 0, size))
    return if_else(accurate, grown, shrunk)


def _is_stiff(lane: Lane, trial: Trial, size: SX, scale: SX) -> SX:
    """Whether stability has long held the step back, with enough to go for the stiff kernel to pay."""
    limited = lane.add(0)
    gap, response = (ca.sumsqr(vector / scale) for vector in trial.probe or ())
    threshold = _STIFF_EDGE * (lane.inputs.tolerance / TOLERANCE) ** 0.2
    lane.update(limited, limited + (response > threshold**2 * gap))
    to_go = lane.system.last_reading - lane.time
    worthwhile = max(_STEPS_TO_GO, _STEPS_TO_GO_PER_STATE * lane.system.size)
    return ca.logic_and(limited > _STIFF_STEPS, to_go > size * worthwhile)
