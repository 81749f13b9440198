"""Locates a switch within a step of an ODE: by shorter steps until it is near, and then by Newton's rule."""

from dataclasses import dataclass

import casadi as ca
from casadi import SX, if_else

from engine.compiler.graphs import is_finite, mentions, stack
from engine.model.accuracy import TIME_ROUNDING
from engine.model.dynamics import protocol
from engine.model.dynamics.lane import Lane
from engine.model.dynamics.ode.runge_kutta import Trial
from engine.model.dynamics.ode.sliding import Sliding
from engine.model.dynamics.switches import settle

_CHATTER, _SOON = 20, 1e-6
"""So many crossings, each within this share of the run of the one before, will never end."""
_LOCATED = 10_000
"""A switch is located to within the tolerance times a step, over this. Finer costs more retried steps."""
_SECANT_TRIES = 3
"""A curved distance can hold the secant near the step's end, so after so many tries the step is halved."""


@dataclass(frozen=True)
class StepEnd:
    time: SX
    states: SX
    crossed: SX
    overshoots: SX
    cap: SX
    """The longest next step."""
    chatters: SX
    """Whether switches have been crossed many times with almost no time between."""


class Events:
    """Locates the crossings of switches. Until one is crossed, the lane's expressions see it held."""

    def __init__(self, lane: Lane, states: SX, clock: SX, rates: SX, may_slide: bool) -> None:
        """The size of `clock` says how finely time can be told apart. `rates` are the system's."""
        self._lane, self._states, self._clock = lane, states, clock
        self._events = lane.system.switches.events
        self._slots = lane.add(SX.zeros(len(self._events)))
        fresh = lane.at(settle(self._events), lane.time, states)
        self._held = if_else(lane.action >= protocol.RESTART, fresh, self._slots)
        lane.bind(stack(event.held for event in self._events), self._held)
        is_driven = any(mentions(event.value, lane.system.states) for event in self._events)
        self._sliding = Sliding(lane, rates) if may_slide and is_driven else None
        self.rates = self._sliding.rates if self._sliding else rates
        self.is_sliding = ca.sum1(self._sliding.is_on) if self._sliding else SX(0)

    def cut(self, trial: Trial, time: SX, step: SX, size: SX, accurate: SX) -> StepEnd:
        """Where the step ends: as tried, just at a crossing, or nowhere if it overshoots one."""
        if not self._events:
            return StepEnd(time, trial.states, SX(0), SX(0), SX(ca.inf), SX(0))
        lane = self._lane
        after = lane.at(settle(self._events), time, trial.states)
        after = if_else(self._sliding.is_on, self._held, after) if self._sliding else after
        passed = accurate * (step > 0) * (ca.sum1(after != self._held) > 0)
        distance, slope = self._distance(after, trial.rates)
        before = lane.at(distance, lane.time, self._states)
        beyond, speed = ca.vertsplit(lane.at(stack([distance, slope]), time, trial.states))
        near = ca.fmax(lane.inputs.tolerance / _LOCATED * size, TIME_ROUNDING * ca.fabs(self._clock))
        crossed = passed * (step <= 2 * near)
        overshoots = passed - crossed
        back = if_else(ca.logic_and(crossed, ca.fabs(beyond) <= 2 * ca.fabs(speed) * step), beyond / speed, 0)
        back = if_else(is_finite(back), back, 0)
        share = ca.fmin(ca.fmax(before / (before - beyond), 0), 1)
        tries = lane.add(0)
        lane.update(tries, if_else(overshoots, tries + 1, 0))
        share = if_else(tries < _SECANT_TRIES, share, 0.5)
        cap = if_else(overshoots, ca.fmax(share * step - near, 1.5 * near), ca.inf)
        held = if_else(crossed, after, self._held)
        if self._sliding:
            side = self._sliding.follow(
                time, trial.states, accurate - overshoots, crossed, after != self._held
            )
            held = if_else(self._sliding.is_on, side, held)
        lane.update(self._slots, held)
        chatters = self._count_crossings(crossed) > _CHATTER
        return StepEnd(time - back, trial.states - back * trial.rates, crossed, overshoots, cap, chatters)

    def _count_crossings(self, crossed: SX) -> SX:
        """How many in a row have each come hard on the last."""
        lane = self._lane
        count, last = lane.add(0), lane.add(-ca.inf)
        is_soon = self._clock - last < _SOON * lane.system.span
        lane.update(count, if_else(crossed, (count + 1) * is_soon, count))
        lane.update(last, if_else(crossed, self._clock, last))
        return count

    def _distance(self, after: SX, rates: SX) -> tuple[SX, SX]:
        """The distance to the first switch that has changed, and how fast the distance changes."""
        system, changed = self._lane.system, SX.sym("after", len(self._events))
        distance = SX(0)
        for index, event in reversed(list(enumerate(self._events))):
            boundary = event.held + (changed[index] > event.held)
            distance = if_else(changed[index] != event.held, event.distance(boundary), distance)
        slope = system.slope(distance, self._lane.has_started, rates)
        both = ca.substitute(stack([distance, slope]), changed, after)
        return both[0], both[1]
