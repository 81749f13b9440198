"""The loop that carries trajectories from stop to stop, for every kind of dynamics.

A job is one trajectory of one parameter set, in one direction of differentiation. Each lane works on a job of
its own, and takes the next as soon as it is done. The loop knows nothing of the model, so it is compiled
once.
"""

import math
from typing import Any

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros

from engine.compiler.cancellation import is_cancelled
from engine.compiler.jit import call, doubles_at, entry_point, integers_at, records_at
from engine.compiler.loops import loop
from engine.model.accuracy import TIME_ROUNDING
from engine.model.dynamics.protocol import (
    ACTION,
    ADVANCE,
    ARGUMENTS,
    ARRIVED,
    EARLY_JUMP,
    FAULT_FIELDS,
    FIRST_JUMP,
    HAND_OVER,
    JOB,
    MIDDLE,
    PAYLOAD,
    RESTART,
    RUNNING,
    STATUS,
    STOP,
    STOP_FIELDS,
    TIME,
    UNSOLVABLE,
)

_SHORTEST_SEED = 1e-200
"""A direction is as long as its state is large, unless its derivatives could then underflow."""


@loop
def _drive(a: Any, second: bool) -> bool:
    """Runs all jobs, or as the second pass those that were handed over. Returns whether any was."""
    lanes, jobs, handed = doubles_at(a.lanes), records_at(a.jobs, a.width, JOB), integers_at(a.handed)
    count = a.sets * a.trajectories * a.directions
    statuses, width = doubles_at(a.lanes + 8 * STATUS * a.width), a.width
    waiting, any_handed = 0, False
    # Sets of lanes, as bits: those that have a job, and those that need attention.
    busy, due = 0, (1 << width) - 1
    while True:
        while due:
            lane = trailing_zeros(due)
            job, status, bit = jobs[lane], statuses[lane], 1 << lane
            going = busy & bit != 0 and status == ARRIVED and arrive(a, job, lane)
            if busy & bit and status == HAND_OVER:
                handed[job.number] = any_handed = True
            elif busy & bit and status != ARRIVED:
                fail(a, job, status, lanes[TIME * width + lane])
            while not going and waiting < count:
                if not second or handed[waiting]:
                    handed[waiting] = False
                    going = fill(a, job, lane, waiting)
                waiting += 1
                if is_cancelled(a.token):
                    return _give_up(a)
            busy, due = busy | bit if going else busy & ~bit, due & ~bit
        if not busy:
            return any_handed
        if is_cancelled(a.token):
            return _give_up(a)
        call(a.step, a.lanes)
        for lane in range(width):
            due |= (statuses[lane] != RUNNING) << lane
        due &= busy


@loop
def _give_up(a: Any) -> bool:
    for failed in range(a.sets):
        doubles_at(a.totals)[failed * a.totals_stride] = np.nan
    return False


@loop
def fill(a: Any, job: Any, lane: int, number: int) -> bool:
    """Gives a lane a job. Returns whether there is anything left to solve."""
    job.number, job.direction = number, number % a.directions
    job.set, job.trajectory = divmod(number // a.directions, a.trajectories)
    pool, scratch = doubles_at(a.pool + 8 * job.set * a.pool_stride), doubles_at(a.scratch)
    sources = integers_at(a.sources + 8 * job.trajectory * a.inputs)
    for i in range(a.inputs):
        scratch[i] = pool[sources[i]]
    scratch[a.inputs] = job.direction
    call(a.prepare, a.scratch)
    lanes, first = doubles_at(a.lanes), a.inputs + 1
    for slot in range(a.slots):
        lanes[slot * a.width + lane] = scratch[first + slot]
    if a.tangents_at:
        last, chain = first + a.slots + 2 * a.offsets, doubles_at(a.chain + 8 * number * a.varying)
        job.seed = scratch[last] if job.direction < a.coefficients else 1.0
        for i in range(a.varying):
            chain[i] = scratch[last + 1 + i]
    _take_knots(a, job, lane, integers_at(a.segment_bounds)[job.trajectory])
    start = scratch[first + TIME]
    if not math.isfinite(start):
        fail(a, job, UNSOLVABLE, start)
        return False
    _sort_stops(a, job, lane)
    if not _pass_early_stops(a, job, lane, start) or job.position == job.end:
        return False
    _aim(a, job, lane, RESTART)
    return True


@loop
def _pass_early_stops(a: Any, job: Any, lane: int, start: float) -> bool:
    """Passes the stops before the start. Returns False at a jump before a fixed start.

    Before an estimated start, states stand still but for jumps.
    """
    times, order = doubles_at(a.times), integers_at(a.order)
    stops, earliest = records_at(a.stops, a.stop_count, STOP_FIELDS), doubles_at(a.earliest)[job.trajectory]
    for place in range(job.position, job.end):
        time, stop = times[place], stops[order[place]]
        if time >= max(start, earliest):
            break
        if stop.action >= FIRST_JUMP and time < earliest - TIME_ROUNDING * abs(earliest):
            fail(a, job, EARLY_JUMP, time)
            return False
        if time < start and place == job.position and stop.action < FIRST_JUMP:
            _pass(a, job, lane, stop)
        elif time < start:
            times[place] = start
            if a.tangents_at:
                doubles_at(a.time_tangents)[place] = doubles_at(a.lanes)[
                    (a.tangents_at + TIME) * a.width + lane
                ]
    return True


@loop
def _sort_stops(a: Any, job: Any, lane: int) -> None:
    """Sorts a job's stops by insertion, as only those that a parameter moves are out of order.

    Readings follow jumps.
    """
    stops, bounds = records_at(a.stops, a.stop_count, STOP_FIELDS), integers_at(a.bounds)
    times, tangents, order = doubles_at(a.times), doubles_at(a.time_tangents), integers_at(a.order)
    offsets = doubles_at(a.scratch + 8 * (a.inputs + 1 + a.slots))
    job.position = end = lane * a.most_stops
    for index in range(bounds[job.trajectory], bounds[job.trajectory + 1]):
        stop = stops[index]
        time = stop.base + offsets[stop.offset]
        time = math.inf if math.isnan(time) else time
        place, slack = end, TIME_ROUNDING * min(abs(time), 1e300) * (stop.offset > 0 or stop.record >= 0)
        while place > job.position and (
            times[place - 1] > time + slack
            or (times[place - 1] >= time - slack and stop.rank < stops[order[place - 1]].rank)
        ):
            times[place], tangents[place], order[place] = (
                times[place - 1],
                tangents[place - 1],
                order[place - 1],
            )
            place -= 1
        times[place], order[place] = time, index
        tangents[place] = offsets[a.offsets + stop.offset] if a.tangents_at else 0.0
        end += 1
        if end - place > 1000 and is_cancelled(a.token):
            job.end = job.position
            return
    while stops[order[end - 1]].record < 0:
        end -= 1
    job.end = end


@loop
def arrive(a: Any, job: Any, lane: int) -> bool:
    """Does what the stop asks. Returns whether another follows."""
    stop = records_at(a.stops, a.stop_count, STOP_FIELDS)[integers_at(a.order)[job.position]]
    _pass(a, job, lane, stop)
    if job.position == job.end:
        return False
    lanes, payloads = doubles_at(a.lanes), doubles_at(a.payloads)
    for i in range(a.payload_width):
        lanes[(PAYLOAD + i) * a.width + lane] = payloads[stop.payload * a.payload_width + i]
    _aim(a, job, lane, stop.action)
    return True


@loop
def _aim(a: Any, job: Any, lane: int, action: int) -> None:
    """Points a lane at its next stop, with the action to take first."""
    lanes, times = doubles_at(a.lanes), doubles_at(a.times)
    lanes[STOP * a.width + lane] = times[job.position]
    lanes[ACTION * a.width + lane] = action
    if a.tangents_at:
        lanes[(a.tangents_at + STOP) * a.width + lane] = doubles_at(a.time_tangents)[job.position]
    if action != ADVANCE:
        stops, order = records_at(a.stops, a.stop_count, STOP_FIELDS), integers_at(a.order)
        now, place = lanes[TIME * a.width + lane], job.position
        while place < job.end - 1 and (times[place] <= now or stops[order[place]].action == ADVANCE):
            place += 1
        lanes[MIDDLE * a.width + lane] = (now + times[place]) / 2


@loop
def _pass(a: Any, job: Any, lane: int, stop: Any) -> None:
    if stop.record >= 0:
        _record(a, job, lane, stop.record)
    if stop.segment:
        _take_knots(a, job, lane, stop.segment)
        if a.tangents_at:
            _restart_tangents(a, job, lane)
    job.position += 1


@loop
def _take_knots(a: Any, job: Any, lane: int, segment: int) -> None:
    """Gives a lane the pieces and the knots of a segment."""
    job.segment, first = segment, PAYLOAD + a.payload_width
    lanes, pool = doubles_at(a.lanes + 8 * lane), doubles_at(a.pool + 8 * job.set * a.pool_stride)
    for i in range(a.walks):
        lanes[(first + i) * a.width] = doubles_at(a.pieces)[segment * a.walks + i]
    for i in range(a.knots):
        slot = first + a.walks + i
        lanes[slot * a.width] = pool[integers_at(a.knot_slots)[segment * a.knots + i]]
        if a.tangents_at:
            lanes[(a.tangents_at + slot) * a.width] = job.direction == a.coefficients + i


@loop
def _restart_tangents(a: Any, job: Any, lane: int) -> None:
    """Keeps the states' derivatives at the end of a segment, and begins the next one's."""
    states = doubles_at(a.lanes + 8 * (a.first_state * a.width + lane))
    kept = doubles_at(a.transitions + 8 * (job.segment * a.carried * a.directions + job.direction))
    scale = 1 / job.seed
    for i in range(a.carried):
        tangent = (a.tangents_at + i) * a.width
        kept[i * a.directions], states[tangent] = states[tangent] * scale, 0.0
        if integers_at(a.state_columns)[i] == job.direction:
            size = abs(states[i * a.width])
            states[tangent] = job.seed = size if size > _SHORTEST_SEED else 1.0


@loop
def _record(a: Any, job: Any, lane: int, record: int) -> None:
    if a.tangents_at:
        integers_at(a.record_segments)[record] = job.segment
    lanes, pool = doubles_at(a.lanes), doubles_at(a.pool + 8 * job.set * a.pool_stride)
    recorded, sensitivities = integers_at(a.recorded), doubles_at(a.sensitivities)
    for i in range(a.recorded_count):
        slot, entry = a.first_state + recorded[i], record * a.recorded_count + i
        if job.direction == 0:
            pool[a.first_record + entry] = lanes[slot * a.width + lane]
        if a.tangents_at:
            tangent = lanes[(a.tangents_at + slot) * a.width + lane]
            sensitivities[entry * a.directions + job.direction] = tangent / job.seed


@loop
def fail(a: Any, job: Any, status: float, time: float) -> None:
    doubles_at(a.totals)[job.set * a.totals_stride] = np.nan
    fault = records_at(a.fault, 1, FAULT_FIELDS)[0]
    fault.status, fault.time, fault.trajectory = int(status), time, job.trajectory


@entry_point
def solve(address: int) -> None:
    a = records_at(address, 1, ARGUMENTS)[0]
    if _drive(a, False):
        second = records_at(a.second, 1, ARGUMENTS)[0]
        if not second.step:
            call(a.provide_second, 0)
        if second.step:
            second.sets = a.sets
            _drive(second, True)
        else:
            _give_up(a)


@loop
def _add_multiple(total: Any, weight: float, row: Any, count: int) -> None:
    for i in range(count):
        total[i] += weight * row[i]


@loop
def _pulled(a: Any, segment: int) -> Any:
    return doubles_at(a.pulled + 8 * segment * a.columns)


@loop
def _pull_from_record(a: Any, record: int) -> None:
    """Moves the derivatives with respect to a record's states to its segment."""
    derivatives = doubles_at(a.totals + 8 * (1 + a.first_record))
    pulled = _pulled(a, integers_at(a.record_segments)[record])
    for i in range(a.recorded_count):
        entry = record * a.recorded_count + i
        weight, derivatives[entry] = derivatives[entry], 0.0
        if weight != 0:
            _add_multiple(
                pulled, weight, doubles_at(a.sensitivities + 8 * entry * a.directions), a.directions
            )
            column = integers_at(a.state_columns)[integers_at(a.recorded)[i]] if a.carried else -1
            if column >= a.directions:
                pulled[column] += weight


@loop
def _pull_from_segment(a: Any, segment: int) -> None:
    """Moves the derivatives with respect to a segment's coefficients and first states to the one before."""
    pulled, before = _pulled(a, segment), _pulled(a, segment - 1)
    _add_multiple(before, 1.0, pulled, a.coefficients)
    for state in range(a.carried):
        column = integers_at(a.state_columns)[state]
        if pulled[column] != 0:
            transitions = doubles_at(a.transitions + 8 * (segment * a.carried + state) * a.directions)
            _add_multiple(before, pulled[column], transitions, a.directions)
        if column >= a.directions:
            before[column] += pulled[column]


@entry_point
def pull_back(address: int) -> None:
    """The chain rule: moves derivatives from the records to the coefficients, and on to the parameters."""
    a = records_at(address, 1, ARGUMENTS)[0]
    derivatives, bounds = doubles_at(a.totals + 8), integers_at(a.segment_bounds)
    for stop in records_at(a.stops, a.stop_count, STOP_FIELDS):
        if stop.record >= 0:
            _pull_from_record(a, stop.record)
    for trajectory in range(a.trajectories):
        for segment in range(bounds[trajectory + 1] - 1, bounds[trajectory], -1):
            _pull_from_segment(a, segment)
        pulled, sources = _pulled(a, bounds[trajectory]), integers_at(a.sources + 8 * trajectory * a.inputs)
        for direction in range(a.coefficients):
            chain = doubles_at(a.chain + 8 * (trajectory * a.directions + direction) * a.varying)
            for i in range(a.varying):
                if pulled[direction] != 0 and chain[i] != 0:
                    derivatives[sources[i]] += pulled[direction] * chain[i]
    for segment in range(bounds[a.trajectories]):
        left, slots = _pulled(a, segment), integers_at(a.knot_slots + 8 * segment * a.knots)
        for i in range(a.knots):
            derivatives[slots[i]] += left[a.coefficients + i]
        for i in range(a.columns):
            left[i] = 0.0
