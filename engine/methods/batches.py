"""Work on threads, in slices short enough for Stop. No result depends on the slicing or on the workers."""

import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import partial
from time import perf_counter
from typing import Self, TypeVar

import numpy as np

from engine.arrays import Floats
from engine.halting import check_cancellation
from engine.methods.pausing import SLICE_SECONDS
from engine.simulator.session import Session, current

Item = TypeVar("Item")
Value = TypeVar("Value")
Report = TypeVar("Report")

STACK_BYTES = 16 * 2**20
"""The kernels of large models have stack frames of several megabytes."""
WAITING_THREADS, SIMULATED_AT_ONCE = 16, 1000
"""Threads and sets that wait on a simulator together, so that its own batches can be full."""
FIRST_SLICE, MOST_GROWTH = 16, 8
"""Units of work in the first slice, and the factor by which one may exceed the last."""
SMALLEST_SHARE = 20
"""Less than one in so many of a slice is done sooner than it is handed to a thread."""
CLUSTER_SLICES = 50
"""A batch for a cluster is this many slices long, to be worth the journey."""


class Pace:
    """How many units of work fill a slice, learnt from the slices so far."""

    def __init__(self, size: int = FIRST_SLICE) -> None:
        self.size = size

    def record(self, done: int, seconds: float) -> None:
        fitting = done * SLICE_SECONDS / max(seconds, 1e-6)
        self.size = max(1, int(min(fitting, MOST_GROWTH * max(self.size, done))))


class Pool:
    """Threads that last as long as a `with` block. One worker needs none."""

    def __init__(self, workers: int, is_local: bool = False) -> None:
        session = current.get()
        self.simulates = bool(session and session.dispatchers)
        """If so, its threads only wait for a simulator's processes, which make their own batches."""
        self.cluster = session if session and session.cluster and not (is_local or self.simulates) else None
        self.workers = WAITING_THREADS if self.simulates else workers
        self.pace = Pace(SIMULATED_AT_ONCE) if self.simulates else Pace()
        self._executor = ThreadPoolExecutor(self.workers, "calibrant") if self.workers > 1 else None

    def __enter__(self) -> Self:
        threading.stack_size(STACK_BYTES)
        return self

    def __exit__(self, *_: object) -> None:
        if self._executor:
            self._executor.shutdown(cancel_futures=True)

    def meanwhile(self, work: Callable[[], Value]) -> Callable[[], Value]:
        """Starts work beside whatever follows, if there are threads. Call the result to have its value."""
        return work if self._executor is None else self._executor.submit(copy_context().run, work).result

    def map(self, function: Callable[[Item], Value], items: Iterable[Item]) -> list[Value]:
        started = [self.meanwhile(partial(function, item)) for item in items]
        return [value() for value in started]


def in_slices(
    pool: Pool, function: Callable[[Floats], Floats], sets: Floats, report: Callable[[int], Report]
) -> Generator[Report, None, Floats]:
    """`function(sets)`, yielding `report(sets done)` between slices."""
    if pool.simulates and len(sets):
        return function(sets)
    if pool.cluster and len(sets):
        return (yield from _on_cluster(pool.cluster, pool.pace, function, sets, report))
    if 0 < len(sets) < pool.pace.size // SMALLEST_SHARE:
        return function(sets)
    # Each thread has its next piece waiting, so that none stands idle until the others are done.
    ahead = 1 if pool.workers == 1 else 2 * pool.workers
    started: deque[Callable[[], Floats]] = deque()
    parts: list[Floats] = []
    edges = [0]
    while started or edges[-1] < len(sets):
        if parts:
            yield report(edges[len(parts)])
        while edges[-1] < len(sets) and len(started) < ahead:
            # The last pieces are shorter, so that the threads end together.
            fair = max(-(-(len(sets) - edges[-1]) // ahead), pool.pace.size // SMALLEST_SHARE)
            piece = sets[edges[-1] :][: min(fair, pool.pace.size)]
            started.append(pool.meanwhile(partial(_paced, pool.pace, function, piece)))
            edges.append(edges[-1] + len(piece))
        parts.append(started.popleft()())
    return np.concatenate(parts) if parts else np.empty(0)


def pausing_map(function: Callable[[Floats], Floats], sets: Floats) -> Generator[None, None, Floats]:
    """`function(sets)` in this thread and on this machine, pausing between slices."""
    with Pool(1, is_local=True) as pool:
        return (yield from in_slices(pool, function, sets, lambda _: None))


def _paced(pace: Pace, function: Callable[[Floats], Floats], piece: Floats) -> Floats:
    check_cancellation()
    began = perf_counter()
    values = function(piece)
    if len(piece) >= pace.size // SMALLEST_SHARE:
        pace.record(len(piece), perf_counter() - began)
    return values


def _on_cluster(
    session: Session,
    pace: Pace,
    function: Callable[[Floats], Floats],
    sets: Floats,
    report: Callable[[int], Report],
) -> Generator[Report, None, Floats]:
    parts: list[Floats] = []
    done = 0
    while done < len(sets):
        if done:
            yield report(done)
        workers, began = session.executor.workers, perf_counter()
        share = sets[done : done + workers * pace.size]
        parts += session.share_out(function, np.array_split(share, min(workers, len(share))))
        pace.record(-(-len(share) // workers), (perf_counter() - began) / CLUSTER_SLICES)
        done += len(share)
    return np.concatenate(parts)
