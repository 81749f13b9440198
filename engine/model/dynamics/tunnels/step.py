"""One cycle of a cohort whose probabilities or amounts depend on the time in a state.

The lane's states stay the totals, which is all that the driver and the targets see. Behind each state that
keeps a clock lie its cells. A cycle first sweeps over those, moves their people on and adds up what the
totals need; so the code is the same size for 6 cycles as for 600.
"""

import operator
from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import partial, reduce

import casadi as ca
import numpy as np
from casadi import SX, if_else

from engine.compiler.graphs import split_off, stack
from engine.compiler.lookup import take
from engine.compiler.sweeps import Sweep, sweep_kernel
from engine.messages import InputError, Place
from engine.model.dynamics import protocol
from engine.model.dynamics.lane import Lane, LaneKernels
from engine.model.dynamics.markov.clocks import Clock, OverPeople
from engine.model.dynamics.stepped import EMPTY, ROUNDING, are_possible, leavers, length_of, time_after
from engine.model.dynamics.tunnels.block import ARRIVING, PEOPLE, Block, Pass
from engine.model.dynamics.tunnels.cells import Cells, kept_clocks
from engine.model.limits import check_limit
from engine.model.messages import Staying, Usage

_IMPOSSIBLE = 2
"""Stands for a negative or missing probability, so that one test of a cell's sum finds every fault."""


class TunnelStep:
    def __init__(self, lane: Lane, cycles: int) -> None:
        """The step of a lane that goes through at most so many cycles."""
        self._lane, self._system = lane, (system := lane.system)
        self._time = time_after(system, lane.time)
        self._advancing = ca.logic_and(lane.action == protocol.ADVANCE, lane.time < lane.stop)
        self._is_new = lane.add(1)
        self._has_gauges = any(running.is_gauge for running in system.sums.values())
        self._tallies: list[tuple[SX, int, SX, bool]] = []
        """Each one's slot, state and amount for one person; and whether that amount is surely finite."""
        # Impossible probabilities are a fault only where someone meets them, which `_fault` looks for.
        self._symbols = stack(SX.sym("chance") for _ in system.flows)
        self._values = stack(
            if_else(are_possible([chance]), chance, _IMPOSSIBLE) for _, chance in system.flows
        )
        self._chances = [
            (int(source or 0), int(target or 0), symbol)
            for ((source, target), _), symbol in zip(system.flows, ca.vertsplit(self._symbols), strict=True)
        ]
        """As symbols, so that a cell stores its probabilities and not all that follows from them."""
        self._moved = [self._tally(source, chance, True) for source, _, chance in self._chances]
        self._update_lane()
        self._blocks = self._blocks_for(cycles)
        self._refuse_jumps()

    def compile(self, offsets: Sequence[SX], width: int) -> LaneKernels:
        lane, blocks = self._lane, list(dict.fromkeys(self._blocks.values()))
        ageing = list(map(self._ageing, blocks))
        merging = [each for each in map(self._merging, blocks) if each.written]
        entering = list(map(self._entering, blocks))
        passes = [*map(self._beginning, blocks), *ageing, *merging, *entering]
        # What depends on the inputs alone is computed once, when the lane is filled.
        whole = ca.cse(stack(value for each in passes for value in each.expressions()))
        whole = ca.substitute(whole, lane.tangent(lane.time), SX(0)) if lane.differentiate else whole
        rest, names, parts = split_off(whole, lane.known)
        values = iter(ca.vertsplit(ca.substitute(rest, stack(names), lane.add(stack(parts)))))
        kernels = lane.compile(offsets, width)
        slots = lane.all_slots(kernels)
        positions = {slot.element_hash(): position for position, slot in enumerate(slots)}
        sizes = [(len(block.cells) + 1) * len(block.fields) for block in blocks]
        check_limit(Usage.VALUES, sum(sizes) * width)
        for block, first in zip(blocks, np.cumsum([0, *sizes]), strict=False):
            block.first = int(first)
        sweeps = [
            Sweep(
                np.transpose([block.places(cells) for block, cells in each.records]),
                each.count,
                each.read,
                {field: next(values) for field in each.written},
                {positions[slot.element_hash()]: next(values) for slot, _ in each.summed},
                each.shared(partial(length_of, self._system)),
            )
            for each in passes
        ]
        step, memory = sweep_kernel(stack(slots), sweeps, kernels.step, sum(sizes), width)
        return replace(kernels, step=step, memory=memory)

    def _tally(self, state: int, amount: SX, is_known_finite: bool = False) -> SX:
        """The sum of an amount over the people in a state."""
        people, whole = self._system.states[state], self._in_full(amount)
        if not self._system.cycle.clocks_in(whole):
            return people * whole if is_known_finite else leavers(people, whole)
        self._tallies.append((self._lane.add(0, smooth=True), state, amount, is_known_finite))
        return self._tallies[-1][0]

    def _in_full(self, amount: SX) -> SX:
        return ca.substitute(amount, self._symbols, self._values)

    def _rest(self, state: int) -> SX:
        """What a state's exits leave of 1. Those with no clock come first, and so stay out of the loop."""
        exits = [chance for source, _, chance in self._chances if source == state]
        exits.sort(key=lambda chance: bool(self._system.cycle.clocks_in(self._in_full(chance))))
        return reduce(operator.sub, exits, SX(1))

    def _staying(self, state: int) -> SX:
        return if_else(self._rest(state) < -ROUNDING, 0, self._rest(state))

    def _now(self, expression: SX) -> SX:
        return self._lane.at(expression, self._time, self._lane.states)

    def _update_lane(self) -> None:
        lane, system, advancing = self._lane, self._system, self._advancing
        states = [self._tally(state, self._staying(state), True) for state in range(len(system.states))]
        for (_, target, _), moved in zip(self._chances, self._moved, strict=True):
            states[target] = states[target] + moved
        standing = ca.vertsplit(lane.after_jumps(self._time))
        updates = [
            if_else(advancing, self._now(new), old) for new, old in zip(states, standing, strict=False)
        ]
        over_people = OverPeople(system.cycle, system.states, self._tally)
        for position, running in enumerate(system.sums.values(), len(states)):
            rate, counted = over_people.summed(running.rate), SX(0)
            for source, target, chance in self._chances:
                if (weight := running.weights.get((source, target))) is not None:
                    counted += self._tally(source, chance * ca.substitute(weight, system.jump_number, SX(-1)))
            grown = lane.states[position] + self._now(counted + system.step * rate)
            updates.append(
                self._now(rate) if running.is_gauge else if_else(advancing, grown, standing[position])
            )
        fault = if_else(advancing, self._now(self._fault()), 0)
        cycle = lane.time + advancing * (fault == 0)
        # A gauge is read in one more sweep, which moves nobody.
        has_arrived = (lane.time if self._has_gauges else cycle) >= lane.stop
        lane.update(lane.states, stack(updates))
        lane.update(lane.time, cycle)
        lane.update(stack([lane.action, self._is_new]), stack([protocol.ADVANCE, 0]))
        lane.update(lane.status, if_else(fault, fault, (lane.action == protocol.ADVANCE) * has_arrived))

    def _fault(self) -> SX:
        """The status that names the first state in which someone has impossible probabilities, or 0."""
        status = SX(0)
        for state in reversed(range(len(self._system.states))):
            affected = self._tally(state, self._rest(state) < -ROUNDING, True)
            status = if_else(ca.fabs(affected) > EMPTY, protocol.BAD_EXITS + state, status)
        return status

    def _blocks_for(self, cycles: int) -> dict[int, Block]:
        """The block of each state that keeps a clock."""
        cycle = self._system.cycle
        named: dict[int, set[Clock]] = {}
        for _, state, amount, _ in self._tallies:
            named.setdefault(state, set()).update(cycle.clocks_in(self._in_full(amount)))
        kept = kept_clocks(self._system, named)
        blocks: dict[int, Block] = {}
        for clocks in dict.fromkeys(kept.values()):
            states, cells = [state for state in kept if kept[state] == clocks], Cells(clocks, cycles)
            blocks |= dict.fromkeys(
                states, Block(states, cells, [cycle.clocks[each] for each in cells.clocks])
            )
        return blocks

    def _refuse_jumps(self) -> None:
        for index, jump in enumerate(self._system.jumps):
            for state in (end for move, _ in jump.moves for end in move if end in self._blocks):
                message = Staying.JUMP(state=self._system.name_of(int(state or 0)))
                raise InputError(message, Place(("dynamics", "jumps", index)))

    def _pass(self, block: Block, count: SX) -> Pass:
        return Pass(self._lane, count, [(block, np.arange(len(block.cells)))])

    def _reached(self, block: Block, cycles: SX) -> SX:
        return take(block.cells.reached.astype(float), cycles) if block.clocks[1:] else cycles + 1

    def _beginning(self, block: Block) -> Pass:
        """Empties the cells of a lane that has taken a new set, and fills in its tables."""
        sweep = self._pass(block, self._is_new * len(block.cells))
        for key in [(kind, state) for kind in (PEOPLE, ARRIVING) for state in block.states]:
            if key in block.fields:
                sweep.put(key, if_else(self._is_new, 0, sweep.get(key)))
        for table, value in block.tables.items():
            sweep.put(table, sweep.at_own_times(value))
        return sweep

    def _ageing(self, block: Block) -> Pass:
        """Adds up the tallies, and moves on everyone who keeps a clock."""
        lane, advancing = self._lane, self._advancing
        is_due = lane.action == protocol.ADVANCE if self._has_gauges else advancing
        sweep = self._pass(block, is_due * self._reached(block, lane.time))
        sweep.records.append((block, block.cells.after(block.cells)))
        people = {state: sweep.get((PEOPLE, state)) for state in block.states}
        tallies = [each for each in self._tallies if each[1] in people]
        moves = [each for each in self._chances if each[0] in people and self._keeps_a_clock(*each[:2])]
        wanted: dict[Hashable, SX] = {state: self._staying(state) for state in people}
        wanted |= {("move", place): chance for place, (_, _, chance) in enumerate(moves)}
        wanted |= {("tally", place): amount for place, (_, _, amount, _) in enumerate(tallies)}
        exits = [place for place, (source, _, _) in enumerate(self._chances) if source in people]
        chances = sweep.tabulated(self._now(stack(self._values[place] for place in exits)))
        amounts = sweep.tabulated(self._now(stack(wanted.values())))
        amounts = ca.substitute(amounts, stack(self._symbols[place] for place in exits), chances)
        values = dict(zip(wanted, ca.vertsplit(amounts), strict=True))
        for place, (slot, state, _, is_known_finite) in enumerate(tallies):
            sweep.add_up(slot, self._for_all(people[state], values["tally", place], is_known_finite))
        later = {state: people[state] * values[state] for state in people}
        for place, (source, target, _) in enumerate(moves):
            later[target] = later.get(target, SX(0)) + people[source] * values["move", place]
        for state, amount in later.items():
            if state in people:
                sweep.put((PEOPLE, state), if_else(advancing, amount, sweep.get((PEOPLE, state), 1)), 1)
                if block.clocks[1:]:  # Nobody ages into a cell in which a clock is at 0.
                    sweep.put((PEOPLE, state), if_else(advancing, 0, people[state]))
            else:
                other, key = self._blocks[state], (ARRIVING, state)
                record = sweep.record(other, other.cells.after(block.cells))
                sweep.put(key, sweep.get(key, record) + if_else(advancing, amount, 0), record)
        return sweep

    def _for_all(self, people: SX, amount: SX, is_known_finite: bool) -> SX:
        """The amount for a cell's people, in the fewest instructions."""
        if amount.is_op(ca.OP_LT):
            return if_else(amount, people, 0)
        if is_known_finite:
            return people * amount
        if self._lane.differentiate:  # An empty cell may still have a derivative.
            return leavers(people, amount)
        return if_else(ca.fabs(people) > EMPTY, people * amount, 0)

    def _merging(self, block: Block) -> Pass:
        """Adds those who arrive from other blocks, once every block has aged."""
        sweep = self._pass(block, self._advancing * self._reached(block, self._lane.time + 1))
        for state in block.states:
            if (ARRIVING, state) in block.fields:
                sweep.put((PEOPLE, state), sweep.get((PEOPLE, state)) + sweep.get((ARRIVING, state)))
                sweep.put((ARRIVING, state), SX(0))
        return sweep

    def _entering(self, block: Block) -> Pass:
        """Fills the first cell, with those who are there at the start or whose clocks all start afresh."""
        sweep = Pass(self._lane, SX(1), [(block, np.zeros(1, np.int64))])
        for state in block.states:
            entering = [
                moved
                for (source, target, _), moved in zip(self._chances, self._moved, strict=True)
                if target == state and not self._keeps_a_clock(source, target)
            ]
            people = if_else(self._advancing, self._now(sum(entering, SX(0))), sweep.get((PEOPLE, state)))
            sweep.put((PEOPLE, state), if_else(self._is_new, self._lane.states[state], people))
        return sweep

    def _keeps_a_clock(self, source: int, target: int) -> bool:
        blocks = self._blocks
        is_timed = source in blocks and target in blocks
        return is_timed and not set(blocks[source].cells.clocks).isdisjoint(blocks[target].cells.clocks)
