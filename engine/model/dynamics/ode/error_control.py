"""How large an error each state of an ODE may have in one step.

An error is measured against the state's own size plus a floor. For most states the floor is a millionth of
the smallest amount that was put into the system. A state that is read, or that can regrow, has no floor to
speak of: an epidemic that comes back from 1e-130 does so at a time that those digits decide.
"""

from functools import reduce

import casadi as ca
from casadi import SX, if_else

from engine.compiler.graphs import mentions, stack, symbols_in
from engine.model.accuracy import TIME_ROUNDING
from engine.model.dynamics import protocol
from engine.model.dynamics.lane import Lane
from engine.model.dynamics.ode.dependence import can_cancel, can_regrow
from engine.model.dynamics.ode.runge_kutta import Trial

SMALLEST = 1e-290
"""The floor of a state that has no other. Its errors, at any tolerance, are still ordinary doubles."""

_NEGLIGIBLE = 1e-6
"""The usual floor, as a share of the smallest amount."""
_FAINTEST_AMOUNT = 1e-45
"""An inflow below this is the far tail of a pulse, and says nothing of the system's scale."""
_LEEWAY = 1e-3
"""The relative error first allowed in a state that is filling."""
_FLOOD = 1e4
"""A state that grows so many times in a step is being filled from outside, and forgets its errors."""
_ROUNDING = 2e-15
"""The relative noise in a time or a rate, with a margin."""
_BLURRED = 100
"""How many times more rounding is allowed in a step that is nearly too short to tell."""
_TANGENT_SLACK = 30
"""Derivatives may err so many times more than states, and so limit a step only if they go astray."""
_TANGENT_FLOOR = 1e10 * SMALLEST
"""The floor of a derivative, which is above the noise of a state that is held from underflow."""
_CANCELLING = 1e-3
"""Errors in a derivative far above its state are measured against this share of it."""


class ErrorControl:
    def __init__(self, lane: Lane, states: SX, tolerance: SX) -> None:
        """`states` are those at the step's start, after any jump."""
        self._lane, self._states, self._tolerance = lane, states, tolerance
        system = lane.system
        initial = ca.vertsplit(system.initial)
        self._amount = lane.add(
            reduce(ca.fmin, [if_else(each != 0, ca.fabs(each), 1) for each in initial], SX(1))
        )
        self.floor = _NEGLIGIBLE * self._amount
        self._negligible = tolerance * self.floor
        lane.bind(system.switches.negligible, stack([self._negligible, tolerance]))
        self.regrowing = can_regrow(system)
        self._delicate = sorted(self.regrowing | (lane.inputs.read & set(range(len(initial)))))
        empty = symbols_in(*system.switches.may_be_empty)
        self._may_be_empty = [i for i, state in enumerate(system.states) if state.element_hash() in empty]
        self._may_be_empty += range(len(system.states), system.size)
        # No relative error can be met by a state that is just leaving 0, like t^6 or t^1.5. It keeps the
        # usual floor until the first step that did not need it. A slot holds its leeway, or 0 once filled.
        self._leeway_slots = {i: lane.add(0) for i in self._delicate if i in self._may_be_empty}
        self._leeway = {i: if_else(states[i] == 0, _LEEWAY, slot) for i, slot in self._leeway_slots.items()}

    def scale(self, trial: Trial, step: SX, clock: SX) -> SX:
        """What each state's error is measured against."""
        lane, system = self._lane, self._lane.system
        floors, noise = [self.floor] * system.size, SX.zeros(system.size)
        noise[self._delicate] = lane.at(can_cancel(system, self._delicate), lane.time + step, trial.states)
        for i in self._delicate:
            floors[i] = SX(SMALLEST)
            if i in self._leeway:
                floors[i] = ca.fmax(self._filling_floor(i, trial), SMALLEST)
            for power in self._powers_of(i):
                # Below the negligible amount a root is a straight line, which need not be followed far.
                floors[i] = ca.fmax(floors[i], if_else(power < 1, 1e-3 * self.floor, 0))
        # A step that is nearly too short to tell has to be let through, as when a trickle meets a flood.
        blur = ca.fabs(clock) * if_else(step < TIME_ROUNDING * ca.fabs(clock), _BLURRED, 1)
        rounding = blur * ca.fabs(trial.rates) + ca.fabs(step) * noise
        sizes = ca.fabs(self._states) + ca.fabs(trial.states)
        return sizes + stack(floors) + _ROUNDING / self._tolerance * rounding

    def squared_error(self, trial: Trial, scale: SX, step: SX, clock: SX) -> SX:
        """The mean square of the errors, each over its tolerance."""
        lane = self._lane
        error = ca.sumsqr(trial.error / scale)
        if lane.differentiate:
            of_error, of_states = ca.vertsplit_n(lane.tangent(stack([trial.error, trial.states])), 2)
            # A derivative far above its state, as for the time of a pulse, will mostly cancel later.
            scale += ca.fmin(ca.fabs(of_states), _TANGENT_SLACK * scale + _CANCELLING * ca.fabs(of_states))
            astray = ca.sumsqr(of_error / (scale + _TANGENT_FLOOR)) * _TANGENT_SLACK**-2
            # At a corner a derivative's rate jumps, and time can be cut only so fine.
            can_shorten = step > 10 * _ROUNDING * ca.fabs(clock)
            error = if_else(ca.logic_and(astray > error, can_shorten), astray, error)
        return error / (lane.system.size * (self._tolerance / 2) ** 2)

    def learn(self, trial: Trial, accepted: SX) -> None:
        """Notes what a jump or a new inflow puts into an empty state, and which states have filled."""
        lane = self._lane
        advancing = lane.action == protocol.ADVANCE
        amount = self._amount
        for i in self._may_be_empty:
            given = ca.fabs(self._states[i]) + ca.fabs(trial.rates[i]) * (lane.system.span / 1000)
            is_filled = ca.logic_and(lane.states[i] == 0, given > _FAINTEST_AMOUNT)
            amount = ca.fmin(amount, if_else(is_filled, given, 1))
        lane.update(self._amount, if_else(advancing, self._amount, amount))
        for i, slot in self._leeway_slots.items():
            is_resolved = ca.fabs(trial.error[i]) < self._tolerance * ca.fabs(trial.states[i])
            leeway = self._leeway[i]
            next_leeway = if_else(self._is_flooded(i, trial), _LEEWAY * (leeway > 0), leeway / 2)
            next_leeway = if_else(is_resolved, 0, next_leeway)
            lane.update(slot, if_else(ca.logic_and(advancing, accepted), next_leeway, leeway))

    def tidied(self, states: SX) -> SX:
        """The states, with none lost to underflow, and none under a root pushed below 0 by rounding.

        A state is held at a level that depends on the tolerance. So if a trough too deep for doubles ever
        matters, a stricter solution gives another answer, and the audit reports it.
        """
        values = ca.vertsplit(states)
        for i, value in enumerate(values[: len(self._lane.system.states)]):
            if self._powers_of(i):
                values[i] = if_else(ca.logic_and(-self._negligible < value, value < 0), -value, value)
            if i in self.regrowing:
                held = ca.copysign(ca.fabs(value) + 0.01 * SMALLEST * self._tolerance, self._states[i])
                is_lost = ca.fabs(value) < SMALLEST
                is_lost = ca.logic_and(is_lost, value != 0) if i in self._may_be_empty else is_lost
                values[i] = if_else(is_lost, held, values[i])
        return stack(values)

    def _filling_floor(self, i: int, trial: Trial) -> SX:
        """A seed may be far below the usual floor, so the leeway is relative too, and halves each step."""
        floor = if_else(self._leeway[i] > 0, self.floor, 0)
        relative = self._leeway[i] / self._tolerance * ca.fabs(trial.states[i])
        return if_else(self._is_flooded(i, trial), floor, ca.fmin(floor, relative))

    def _is_flooded(self, i: int, trial: Trial) -> SX:
        return ca.fabs(trial.states[i]) >= _FLOOD * ca.fabs(self._states[i])

    def _powers_of(self, position: int) -> list[SX]:
        """The exponents of the fractional powers whose bases name this state."""
        lane, state = self._lane, self._lane.system.states[position]
        powers = [power for base, power in lane.system.switches.powers if mentions(base, [state])]
        return [lane.at(power, lane.time, self._states) for power in powers]
