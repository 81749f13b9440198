"""Runs an ODE to its steady state before its start, under the conditions just before the start.

The states are followed in a time of their own with full error control, and so reach the stable state that
their initial values lead to. They then stand still from the first stop to the start, while the running sums
count on at their steady rates, for any delay that reaches back there.
"""

import casadi as ca
from casadi import SX, if_else

from engine.compiler.graphs import stack, symbols_in
from engine.model.accuracy import TOLERANCE
from engine.model.dynamics import protocol
from engine.model.dynamics.lane import Lane
from engine.model.dynamics.ode.error_control import SMALLEST, ErrorControl
from engine.model.dynamics.ode.runge_kutta import Rates, Trial

_LONG_AGO = -1e300
"""The lane's time until the states have settled, which is before every stop."""
_SHORTEST, _LONGEST = 1e6, 1e18
"""Limits on the lead-in's length. Derivatives need time to settle, even from steady initial values."""
_STILL = 1e-12
"""A rate is 0 when it is this share of the terms that make it up."""
_GONE = 1e-3
"""A state that is not growing is 0 when it is this share of the floor of errors."""
_LOST = 1e10 * SMALLEST
"""A state below this is about to underflow, and counts as 0 even if it grows."""
_EXACT_STEPS = 500
"""After so many steps at the usual tolerance, it is loosened, but not beyond `_LOOSEST`.

Only an oscillation takes more, and its end does not depend on its details.
"""
_LOOSEST = 1e-4


class LeadIn:
    def __init__(self, lane: Lane) -> None:
        self._lane = lane
        lane.start_with(lane.time, _LONG_AGO)
        lane.has_started = lane.middle >= lane.system.start
        self.is_settling = lane.time == _LONG_AGO
        self._elapsed = lane.add(0)
        self.clock = if_else(self.is_settling, self._elapsed, lane.time)

    def rates(self, rates: SX) -> SX:
        """The rates, with the states that no rate names, such as the dead, held still before the start."""
        lane, used = self._lane, symbols_in(rates)
        moves = [SX(1) if state.element_hash() in used else lane.has_started for state in lane.system.states]
        return stack(moves + [ca.logic_not(self.is_settling)] * len(lane.system.sums)) * rates

    def slack(self, steps: SX, tolerance: SX) -> SX:
        """How many times the tolerance an error may be."""
        late = steps / (_EXACT_STEPS * (TOLERANCE / tolerance) ** 0.25)
        return if_else(self.is_settling, ca.fmin(ca.fmax(late, 1) ** 8, _LOOSEST / tolerance), 1)

    def has_settled(self, rates: Rates, states: SX, trial: Trial, control: ErrorControl) -> SX:
        lane, symbols = self._lane, SX.sym("y", states.numel())
        terms = ca.fabs(ca.jacobian(rates(lane.time, symbols), symbols)) @ ca.fabs(symbols)
        is_still = ca.fabs(trial.rates) <= _STILL * (
            ca.substitute(terms, symbols, states) + ca.fabs(states) / _LONGEST
        )
        may_return = stack(position in control.regrowing for position in range(states.numel()))
        is_growing = ca.logic_and(may_return, trial.rates * ca.sign(trial.states) > 0)
        is_gone = ca.fabs(trial.states) < if_else(is_growing, _LOST, _GONE * control.floor)
        is_due = self.is_settling * (lane.action == protocol.ADVANCE) * (self._elapsed >= _SHORTEST / 2)
        self._has_vanished = ca.logic_or(
            ca.logic_and(is_gone, ca.logic_not(is_still)), ca.fabs(trial.states) < _LOST
        )
        return is_due * (ca.sum1(ca.logic_not(ca.logic_or(is_still, is_gone))) == 0)

    def steady(self, states: SX, settled: SX) -> SX:
        """The states, with those that were dying away set to 0 once all have settled."""
        return if_else(settled * self._has_vanished, 0, states)

    def advance(self, time: SX, step: SX, settled: SX) -> SX:
        """The lane's time after a step that would have taken it to `time`."""
        self._lane.update(self._elapsed, self._elapsed + step)
        return if_else(self.is_settling, if_else(settled, self._lane.stop, _LONG_AGO), time)

    def longest_step(self, usual: SX) -> SX:
        """The longest step allowed, as rounding in the rates, times a step, makes conserved sums drift."""
        return if_else(self._lane.has_started, usual, (_SHORTEST + self._elapsed) / 2)

    def gives_up(self, too_many_steps: SX) -> SX:
        return ca.logic_and(self.is_settling, ca.logic_or(too_many_steps, self._elapsed > _LONGEST))
