"""The loop of the particle filter (Gordon, Salmond and Smith 1993). It knows nothing of the model.

1. Start every particle at the initial states.
2. Move them all to the next stop, as the driver's lead lane says.
3. If rows are observed there, weigh each particle by their density. The mean weight is a factor of the
   likelihood, whose product is unbiased (Del Moral 2004).
4. Resample systematically, and go back to 2.
5. If a path is wanted, pick one particle and trace its ancestors.
"""

import math
from typing import Any

import numpy as np

from engine.compiler.cancellation import is_cancelled
from engine.compiler.jit import call, doubles_at, entry_point, integers_at, records_at
from engine.compiler.loops import loop
from engine.compiler.particles import DONE, GENERATOR_WORDS, PARTICLE_ARGUMENTS, UNSOUND, WIDTH
from engine.model.dynamics.driver import arrive, fail, fill
from engine.model.dynamics.protocol import (
    ACTION,
    ADVANCE,
    ARGUMENTS,
    BAD_RATE,
    FIRST_JUMP,
    JOB,
    STOP,
    STOP_FIELDS,
    TIME,
    TOO_MANY_STEPS,
)
from engine.model.filtering.protocol import (
    COLLAPSED,
    FILTER_ARGUMENTS,
    FILTERED,
    FIRST_STATE,
    NO_PATH,
    VISIT,
    WEIGHT,
)

_AT_ONCE = 512
"""Particles that are moved to a stop together. They stay in the cache, and Stop need wait for no more."""
_TRIES_FOR_PATH = 20
"""A filter that collapses has no path to give, so it is run again, up to so many times."""


@loop
def _next_word(f: Any) -> int:
    """Steele, Lea and Flood's (2014) SplitMix64, which seeds the lanes' generators and serves the loop."""
    z = np.uint64(f.mixer) + np.uint64(0x9E3779B97F4A7C15)
    f.mixer = np.int64(z)
    z = (z ^ (z >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    z = (z ^ (z >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return np.int64(z ^ (z >> np.uint64(31)))  # type: ignore[return-value]


@loop
def _uniform(f: Any) -> float:
    return (_next_word(f) & (2**53 - 1)) * 2.0**-53


@loop
def _seed(f: Any, a: Any, trajectory: int, purpose: int) -> None:
    """Seeds from the last two of the lead lane's inputs."""
    inputs = doubles_at(a.scratch)
    f.mixer = 0
    for part in (int(inputs[a.inputs - 1]), int(inputs[a.inputs - 2]), trajectory, purpose):
        f.mixer += part
        f.mixer = _next_word(f)
    for word in range(GENERATOR_WORDS):
        integers_at(f.generator)[word] = _next_word(f)


@loop
def _apply(f: Any, kernel: int, scalars: int, places: int, first: int, count: int) -> int:
    """Calls a kernel on some of the particles, and returns its outcome."""
    p = records_at(f.call, 1, PARTICLE_ARGUMENTS)[0]
    p.cloud, p.count, p.scalars, p.places = f.cloud + 8 * first, count, scalars, places
    call(kernel, f.call)
    return int(p.outcome)


@loop
def _do(f: Any, pool: Any, begin: int, end: int) -> None:
    """Does a stretch of the tasks: see `Timetable`."""
    tasks, numbers, scalars = integers_at(f.tasks), doubles_at(f.numbers), doubles_at(f.scalars)
    while begin < end:
        kernel, sources, places = tasks[begin], tasks[begin + 1], tasks[begin + 2]
        for i in range(sources):
            source = tasks[begin + 3 + i]
            scalars[i] = pool[source] if source >= 0 else numbers[-1 - source]
        _apply(f, kernel, f.scalars, f.tasks + 8 * (begin + 3 + sources), 0, f.count)
        begin += 3 + sources + places


@loop
def _aim(f: Any, a: Any, job: Any, pool: Any) -> None:
    """Points the guide at the next observation, if that is exact and no jump comes first."""
    stops, visits = records_at(a.stops, a.stop_count, STOP_FIELDS), records_at(f.visits, f.records, VISIT)
    doubles_at(a.lanes)[f.horizon] = np.nan
    for place in range(job.position, job.end):
        stop = stops[integers_at(a.order)[place]]
        if stop.action >= FIRST_JUMP:
            return
        if stop.record >= 0 and visits[stop.record].weighs:
            visit = visits[stop.record]
            if visit.aims < visit.tasks and f.passed >= visit.aims_after:
                doubles_at(a.lanes)[f.horizon] = doubles_at(a.times)[place]
                _do(f, pool, visit.aims, visit.tasks)
            return
        if stop.record >= 0 and f.path == FILTERED:  # Steered particles would know of the future there.
            return


@loop
def _move(f: Any, a: Any, job: Any) -> bool:
    """Takes the particles to the lead lane's stop. False if that failed."""
    lane = doubles_at(a.lanes)
    now, stop = lane[TIME], lane[STOP]
    for first in range(0, f.count if stop > now else 0, _AT_ONCE):
        for step in range(int(stop - now) if f.is_stepped else 1):
            lane[TIME] = now + step
            outcome = _apply(f, a.step, a.scratch, f.step_places, first, min(_AT_ONCE, f.count - first))
            if outcome != DONE or is_cancelled(a.token):
                fail(a, job, BAD_RATE if outcome == UNSOUND else TOO_MANY_STEPS, lane[TIME])
                return False
    lane[TIME] = max(now, stop)
    return True


@loop
def _weigh(f: Any, record: int) -> float:
    """Turns the log weights into weights, and returns the log of their mean. An undefined one counts as 0."""
    weights = doubles_at(f.cloud + 8 * WEIGHT * f.stride)
    top, other, is_defined = -math.inf, -math.inf, False
    for i in range(0, f.count, 2):
        top = weights[i] if weights[i] > top else top
        other = weights[i + 1] if weights[i + 1] > other else other
    top = max(top, other)
    if not math.isfinite(top):
        for i in range(f.count):
            is_defined |= not math.isnan(weights[i])
        return -math.inf if top < 0 and is_defined else math.nan
    doubles_at(f.scalars)[0] = top
    _apply(f, f.exponentiate, f.scalars, f.weight_places, 0, f.count)
    total = squares = 0.0
    for i in range(0, f.count, 2):
        total += weights[i] + weights[i + 1]
        squares += weights[i] * weights[i] + weights[i + 1] * weights[i + 1]
    doubles_at(f.sizes)[record] = total * total / squares
    doubles_at(f.scalars)[0] = total
    return top + math.log(total / f.count)


@loop
def _resample(f: Any, ancestors: Any, count: int) -> None:
    """Replaces the cloud by `count` particles, at evenly spaced points of the cumulative weight."""
    old, new = doubles_at(f.cloud), doubles_at(f.spare)
    scale, reached = count / doubles_at(f.scalars)[0], _uniform(f)
    for j in range(count):
        ancestors[j] = 0
    # Each particle marks its first child, and the next overwrites the mark of one that has none.
    for i in range(f.count):
        ancestors[min(int(reached), count)] = i
        reached += old[WEIGHT * f.stride + i] * scale
    latest = 0
    for j in range(count):
        ancestors[j] = latest = max(latest, ancestors[j])
        new[WEIGHT * f.stride + j] = 0.0
    for row in range(FIRST_STATE, f.rows):
        source, target = doubles_at(f.cloud + 8 * row * f.stride), doubles_at(f.spare + 8 * row * f.stride)
        for j in range(count):
            target[j] = source[ancestors[j]]
    f.cloud, f.spare, f.count = f.spare, f.cloud, count


@loop
def _visit(f: Any, a: Any, pool: Any, record: int) -> float:
    """Does what a record asks, and returns its term of the log-likelihood."""
    if record < 0:
        return 0.0
    visit, f.passed = records_at(f.visits, f.records, VISIT)[record], record
    _do(f, pool, visit.tasks, visit.end)
    for i in range(0 if f.path == NO_PATH else a.recorded_count):
        row = doubles_at(f.cloud + 8 * (FIRST_STATE + integers_at(a.recorded)[i]) * f.stride)
        kept = doubles_at(f.history + 8 * (record * a.recorded_count + i) * f.stride)
        for j in range(f.count):
            kept[j] = row[j]
    if not visit.weighs:
        f.count = WIDTH if visit.is_beyond else f.count
        return 0.0
    term = doubles_at(f.terms)[record] = _weigh(f, record)
    if math.isfinite(term) and not (visit.is_last and f.path == NO_PATH):
        # Beyond the data one block of paths is enough.
        ancestors = integers_at(f.ancestors + 8 * record * f.stride * (f.path != NO_PATH))
        _resample(f, ancestors, WIDTH if visit.is_last else f.count)
    return term


@loop
def _trace(f: Any, a: Any, pool: Any, number: int) -> None:
    """Writes a particle's past into the pool or, if `FILTERED`, another's state at each record.

    Paths from one history differ by their `number`.
    """
    visits, chosen = records_at(f.visits, f.records, VISIT), 0
    _seed(f, a, -1, 0)
    for record in range(f.records - 1, -1, -1):
        visit = visits[record]
        if visit.ends or f.path == FILTERED:
            count = WIDTH if visit.is_last or visit.is_beyond else f.particles
            chosen = (int(_uniform(f) * count) + number * (count // WIDTH)) % count
        if visit.weighs:
            chosen = integers_at(f.ancestors)[record * f.stride + chosen]
        for entry in range(record * a.recorded_count, (record + 1) * a.recorded_count):
            pool[a.first_record + entry] = doubles_at(f.history)[entry * f.stride + chosen]


@loop
def _filter(f: Any, a: Any, number: int, attempt: int) -> float:
    """The log-likelihood of one trajectory of one set."""
    job, lane = records_at(a.jobs, 1, JOB)[0], doubles_at(a.lanes)
    going = fill(a, job, 0, number)
    if math.isnan(doubles_at(a.totals)[job.set * a.totals_stride]):
        return math.nan
    pool = doubles_at(a.pool + 8 * job.set * a.pool_stride)
    stops = records_at(a.stops, a.stop_count, STOP_FIELDS)
    _seed(f, a, job.trajectory, attempt)
    f.count, f.passed = f.particles, -1
    for row in range(f.started_rows):
        cloud, value = doubles_at(f.cloud + 8 * row * f.stride), lane[integers_at(f.slots)[row]]
        for j in range(f.count):
            cloud[j] = value
    _do(f, pool, 0, f.first_tasks)
    total, place = 0.0, 0
    while math.isfinite(total) and place < job.end:
        if place == job.position:
            if lane[ACTION] >= FIRST_JUMP:
                _apply(f, f.jump, a.scratch, f.jump_places, 0, f.count)
            lane[ACTION] = ADVANCE
            if f.horizon:
                _aim(f, a, job, pool)
            if not (going and _move(f, a, job)):
                return math.nan
            going = arrive(a, job, 0)
        record, place = stops[integers_at(a.order)[place]].record, place + 1
        total += _visit(f, a, pool, record)
        if record >= 0 and records_at(f.visits, f.records, VISIT)[record].is_beyond:
            # Strategies that have drawn unequal amounts of random numbers come into step again.
            _seed(f, a, job.trajectory, -1 - record)
    return total


@loop
def _followed(f: Any, a: Any, number: int) -> bool:
    """Whether the filter left the history of one trajectory of one set. If not, that set has failed."""
    for attempt in range(_TRIES_FOR_PATH):
        value = _filter(f, a, number, attempt)
        if math.isfinite(value):
            return True
        if math.isnan(value):
            break
    if not math.isnan(doubles_at(a.totals)[number // a.trajectories * a.totals_stride]):
        fail(a, records_at(a.jobs, 1, JOB)[0], COLLAPSED, float(f.passed))
    return False


@loop
def _draw_paths(f: Any, a: Any) -> None:
    taken = WIDTH
    for own in range(f.sets):
        pool = doubles_at(a.pool + 8 * own * a.pool_stride)
        for slot in range(f.parameters if taken < WIDTH else 0):
            taken = taken if pool[slot] == pool[slot - a.pool_stride] else WIDTH
        if taken == WIDTH:
            taken = 0
            for number in range(own * a.trajectories, (own + 1) * a.trajectories):
                if not _followed(f, a, number):
                    taken = WIDTH
                    break
        if taken < WIDTH:
            _trace(f, a, pool, taken)
            taken += 1


@entry_point
def run_filter(address: int) -> None:
    """Adds each set's log-likelihood to its total or, where paths are wanted, leaves those in the pool."""
    f = records_at(address, 1, FILTER_ARGUMENTS)[0]
    a = records_at(f.lead, 1, ARGUMENTS)[0]
    if f.path != NO_PATH:
        _draw_paths(f, a)
        return
    for number in range(f.sets * a.trajectories):
        total = doubles_at(a.totals + 8 * (number // a.trajectories) * a.totals_stride)
        if math.isfinite(total[0]):
            total[0] += _filter(f, a, number, 0)
