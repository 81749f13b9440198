"""The kernels that move particles: by events or by a chain-binomial step, and by a jump.

A lead lane of the usual driver holds what all particles share, such as the next stop. The slots that differ
from one particle to another are the first rows of the cloud.
"""

from functools import reduce

import casadi as ca
import numpy as np
from casadi import SX, if_else

from engine.arrays import Floats, Integers
from engine.compiler.graphs import is_finite, stack
from engine.compiler.particles import ParticleGraph, particle_kernel
from engine.model.dynamics import stochastic
from engine.model.dynamics.chain_binomial import BinomialStep, Exits, rates_per_head
from engine.model.dynamics.lane import Lane
from engine.model.dynamics.stepped import time_after
from engine.model.filtering.guide import Guide

_OWED, _IDLE = 0.5, 0.1
"""While the guide expects more events than the first, and the model more than the second, the guide's factors
hold for at most half of the time that is left."""


class Motion:
    def __init__(self, lane: Lane, effects: Floats) -> None:
        """With any `effects`, particles are steered: see `Guide`."""
        self._lane, system = lane, lane.system
        self._uniforms: list[SX] = []
        lane.start_with(lane.states[: len(system.states)], ca.floor(system.initial + 0.5))
        weight = lane.add(0)
        self.guide = guide = Guide(lane, effects) if len(effects) else None
        again, is_sound = self._step() if system.step else self._event()
        updated = [slot for slot in lane.slots if lane.update_of(slot) is not None]
        own = [weight, *ca.vertsplit(lane.states), *updated, *([guide.follows] if guide else [])]
        self.rows = list({slot.element_hash(): slot for slot in own}.values())
        """The slots of which each particle has its own."""
        hashes = [slot.element_hash() for slot in self.rows]
        self._row_of = dict(zip(hashes, range(len(hashes)), strict=True))
        shared = [SX.sym("unused") if slot.element_hash() in hashes else slot for slot in lane.slots]
        self._scalars = [lane.inputs.all, SX.sym("direction"), *shared]
        values = [lane.update_of(slot) for slot in updated]
        graph = ParticleGraph(self._scalars, self.rows, values, self._uniforms, again, ca.logic_not(is_sound))
        self.advance, self.advance_places = particle_kernel(graph), self._places(updated)
        states, now = ca.vertsplit(lane.states), time_after(system, lane.time) if system.step else lane.time
        graph = ParticleGraph(self._scalars, self.rows, ca.vertsplit(lane.after_jumps(now, whole=True)))
        self.jump, self.jump_places = particle_kernel(graph) if system.jumps else None, self._places(states)

    def row_of(self, slot: SX) -> int:
        return self._row_of[slot.element_hash()]

    def _places(self, written: list[SX]) -> Integers:
        return np.array([*range(len(self.rows)), *map(self.row_of, written)], np.int64)

    def _uniform(self, *_purpose: int) -> SX:
        self._uniforms.append(SX.sym("uniform"))
        return self._uniforms[-1]

    def _event(self) -> tuple[SX, SX]:
        """One event of Gillespie's direct method. Returns whether more may follow, and if it is sound."""
        lane, guide, system = self._lane, self.guide, self._lane.system
        lane.start_with(lane.time, system.start)
        limit, now = stochastic.window(lane)
        rates = used = stochastic.rates_at(lane, now, lane.states)
        if guide:
            factors = stack(guide.factors(rates_per_head(system), now, SX(1)))
            # The factors soar as time runs out with events still owed, so they must be taken afresh.
            left = guide.horizon - lane.time
            is_pressed = ca.logic_and(ca.dot(rates, factors) * left > _OWED, ca.sum1(rates) * left > _IDLE)
            limit = if_else(is_pressed, ca.fmin(limit, lane.time + left / 2), limit)
            used = if_else(guide.follows, rates * factors, rates)
        total = ca.sum1(used)
        wait = -ca.log(self._uniform()) / total
        happens = ca.logic_and(total > 0, lane.time + wait < limit)
        step = if_else(happens, wait, limit - lane.time)
        counts = stochastic.one_of(used, total * self._uniform()) * happens
        time = if_else(happens, lane.time + wait, limit)
        moved = lane.at(stochastic.effect(lane, counts), time, lane.states)
        accrued = step * lane.at(system.drift(), lane.time + step / 2, lane.states)
        lane.update(lane.states, lane.states + moved + accrued)
        lane.update(lane.time, time)
        if guide:
            taken = if_else(happens, ca.dot(counts, factors), 1)
            lane.update(guide.log_ratio, guide.log_ratio - ca.log(taken) + step * ca.dot(rates, factors - 1))
            lane.update(stack(guide.gaps), guide.gaps_after(counts))
        return time < lane.stop, reduce(ca.logic_and, ca.vertsplit(rates >= 0), is_finite(ca.sum1(rates)))

    def _step(self) -> tuple[SX, SX]:
        lane, step = self._lane, BinomialStep(self._lane, self._uniform)
        counts = self._guided_counts(step, self.guide) if self.guide else step.draw(step.hazards)
        lane.update(lane.states, step.states_after(counts))
        return SX(0), step.is_sound

    def _guided_counts(self, step: BinomialStep, guide: Guide) -> list[SX]:
        """Draws a step in which the guide multiplies the odds of each way out of a state."""
        lane, system = self._lane, self._lane.system
        per_head = chances_of(step.exits, ca.vertsplit(system.step * rates_per_head(system)))
        chances = chances_of(step.exits, step.hazards)
        narrowing = [
            1 if move[0] is None else 1 - chances[flow] for flow, (move, _) in enumerate(system.flows)
        ]
        factors = guide.factors(stack(per_head), step.time, stack(narrowing))
        if system.noise.uniforms:  # The guide knows this step's noise, and would be misled about later ones.
            factors = [if_else(guide.horizon - lane.time > 1, 1, factor) for factor in factors]
        hazards, log_ratio = list(step.hazards), guide.log_ratio
        for exits in step.exits:
            total = sum(step.hazards[flow] for flow in exits.flows)
            if exits.size is None:
                guided = {flow: total * factors[flow] for flow in exits.flows}
                log_ratio += sum(guided.values()) - total
            else:
                leaving = sum(chances[flow] * factors[flow] for flow in exits.flows)
                log_scale = ca.log(ca.exp(-total) + leaving)
                scale = if_else(leaving > 0, ca.fmax(total + log_scale, 0) / leaving, 0)
                guided = {flow: chances[flow] * factors[flow] * scale for flow in exits.flows}
                log_ratio += exits.size * log_scale
            for flow, hazard in guided.items():
                hazards[flow] = if_else(guide.follows, hazard, hazards[flow])
        counts = step.draw(hazards)
        lane.update(guide.log_ratio, log_ratio - ca.dot(stack(counts), ca.log(stack(factors))))
        lane.update(stack(guide.gaps), guide.gaps_after(stack(counts)))
        return counts


def chances_of(all_exits: list[Exits], hazards: list[SX]) -> list[SX]:
    """For each flow, the chance that one individual takes it in a step or, from outside, the mean."""
    chances = list(hazards)
    for exits in all_exits:
        total = sum(hazards[flow] for flow in exits.flows)
        for flow in exits.flows if exits.size is not None else ():
            chances[flow] *= if_else(total > 0, -ca.expm1(-total) / total, 1)
    return chances
