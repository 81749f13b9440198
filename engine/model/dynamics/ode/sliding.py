"""Motion along a threshold that the rates on both sides push towards, as when a lockdown holds I at a cap.

The switch would turn on and off without end. The limit of that is Filippov's solution: the blend of the
two sides' rates that stays on the threshold, for as long as both push towards it.
"""

import casadi as ca
from casadi import SX, if_else

from engine.compiler.graphs import mentions, stack
from engine.model.dynamics import protocol
from engine.model.dynamics.lane import Lane


class Sliding:
    def __init__(self, lane: Lane, rates: SX) -> None:
        """`rates` are the system's, in terms of its held switches."""
        system = lane.system
        events, self._lane = system.switches.events, lane
        self._slot = lane.add(0)
        self._thresholds = [
            (event.value.is_op(ca.OP_LT) or event.value.is_op(ca.OP_LE))
            and mentions(event.value, system.states)
            for event in events
        ]
        number = if_else(lane.action >= protocol.RESTART, 0, self._slot)
        self.is_on = stack(number == n if may else 0 for n, may in enumerate(self._thresholds, 1))
        """For each event, whether it is the one that was last crossed, and may be slid along."""
        self._number, held = number, stack(event.held for event in events)
        distance = SX(0)
        for index, event in enumerate(events):
            if self._thresholds[index]:
                distance += if_else(self.is_on[index], event.value.dep(1) - event.value.dep(0), 0)
        off, on = (ca.substitute(rates, held, if_else(self.is_on, side, held)) for side in (0, 1))
        rise_off, rise_on = (system.slope(distance, lane.has_started, side) for side in (off, on))
        self._is_held = ca.logic_and(rise_off > 0, rise_on < 0)
        self._side = rise_off + rise_on > 0
        blend = off + rise_off / (rise_off - rise_on) * (on - off)
        self.rates = if_else(self._is_held, blend, if_else(self._side, on, off))

    def follow(self, time: SX, states: SX, accurate: SX, crossed: SX, changed: SX) -> SX:
        """Ends a slide that is over, and notes the threshold just crossed. Returns the side that it is on."""
        is_held, side = ca.vertsplit(self._lane.at(stack([self._is_held, self._side]), time, states))
        number = if_else(ca.logic_and(accurate, ca.logic_not(is_held)), 0, self._number)
        for index in (index for index, may in enumerate(self._thresholds) if may):
            number = if_else(ca.logic_and(crossed, changed[index]), index + 1, number)
        self._lane.update(self._slot, number)
        return side
