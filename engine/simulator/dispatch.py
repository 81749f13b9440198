"""Sharing out the sets that are wanted as batches, and narrowing a failed batch down to the sets at fault."""

import threading
from collections import deque
from collections.abc import Sequence
from concurrent.futures import Future
from dataclasses import replace
from pathlib import Path

import numpy as np

from engine.arrays import Floats
from engine.disk import stamp_of
from engine.halting import Halted, check_cancellation
from engine.messages import InputError
from engine.simulator.cache import RunCache
from engine.simulator.exchange import Fault, Record
from engine.simulator.executor import Executor, WorkersDied
from engine.simulator.messages import Failure, Permission
from engine.simulator.process_pool import Batch, BatchResult, FilesWanted, run_batch
from engine.simulator.sources import is_code
from engine.simulator.spec import SimulatorSpec
from engine.simulator.timing import BatchTiming

LOOK_SECONDS = 0.02
"""Between checks for cancellation while batches run."""
_WORK_PER_START_UP = 8
"""The last batches shrink no further than this many times their start-up, which would then dominate."""


class Dispatcher:
    """Runs one simulator's sets in batches, which threads that ask at once, such as chains, share."""

    def __init__(
        self,
        spec: SimulatorSpec,
        limit: float,
        cache: RunCache,
        executor: Executor,
        owner: str,
        halt: threading.Event,
        read: set[str],
    ) -> None:
        """The files that the simulator is seen to read are added to `read`."""
        self.spec, self.timing, self._read = spec, BatchTiming(), read
        self.asked: set[str] = set()
        self.pending: set[str] = set()
        self.fresh = 0
        self.faults: dict[str, Fault] = {}
        self.changed = ""
        """A file that has changed meanwhile. From then on nothing is stored."""
        self.is_stored = True
        self._limit, self._cache, self._executor = limit, cache, executor
        self._owner, self._halt = owner, halt
        self._turn, self._news = threading.Lock(), threading.Event()
        self._queue: list[str] = []
        self._share = self._sized_for = 0
        self._suspects: deque[Batch] = deque()
        self._running: dict[Future[BatchResult], Batch] = {}
        self._whole: Floats | None = None
        self._error: Exception | None = None
        self._stamps = self._stamp_files()

    @property
    def used(self) -> int:
        """How many distinct sets have been answered, by new runs or from the cache."""
        return len(self.asked) - len(self.pending)

    def obtain(self, keys: Sequence[str]) -> list[Record]:
        """The record of each, from the cache or from a run."""
        with self._turn:
            self.asked.update(keys)
            wanted = self._cache.lacking(key for key in keys if key not in self.faults)
            if new := [key for key in wanted if key not in self.pending]:
                self.pending.update(new)
                self._queue += new
                self._sized_for = 0
        while wanted:
            with self._turn:
                if self._error:
                    raise self._error
                try:
                    self._advance()
                except Exception as error:
                    self._error = error  # Other threads are waiting for the batch that it took with it.
                    raise
                while wanted and wanted[-1] not in self.pending:
                    wanted.pop()
            if wanted:
                self._news.wait(LOOK_SECONDS)
        return [self.faults.get(key) or self._cache.records[key] for key in keys]

    def _advance(self) -> None:
        self._news.clear()
        ended = {future: self._running.pop(future) for future in list(self._running) if future.done()}
        check_cancellation()
        if self._halt.is_set():
            raise Halted
        if ended or not self._running:
            self._notice_changes()
        records: dict[str, Record] = {}
        for future, batch in ended.items():
            records |= self._reap(future, batch)
        while (self._suspects or self._queue) and len(self._running) < self._places():
            self._launch(self._suspects.popleft() if self._suspects else self._next_batch())
        if records:
            self._keep(records)

    def _places(self) -> int:
        """How many batches may be under way: one for each worker, or two while there is plenty to do."""
        workers = self._executor.workers
        return workers * (2 if self._sized_for and len(self._queue) > 2 * workers * self._share else 1)

    def _next_batch(self) -> Batch:
        """Takes a batch off the queue. Batches come in waves of one size, so that workers end together."""
        size, workers = self.timing.batch_size, self._executor.workers
        if self.faults:
            size = min(size, max(self.fresh // (2 * len(self.faults)), 1))
        if not self._sized_for / 2 <= size <= self._sized_for * 2:
            waves = -(-len(self._queue) // (size * workers))
            self._share, self._sized_for = -(-len(self._queue) // (waves * workers)), size
        # Towards the end they shrink, while that costs less in start-up than it saves in waiting.
        start_up, per_set = self.timing.start_up, self.timing.per_set
        least = int(_WORK_PER_START_UP * start_up / per_set) + 1 if per_set else size
        count = min(self._share, max(-(-len(self._queue) // workers), least))
        keys, self._queue = self._queue[:count], self._queue[count:]
        return self._batch(keys)

    def _batch(self, keys: Sequence[str]) -> Batch:
        seconds = self.timing.patience(len(keys), self._limit)
        return Batch(self._owner, self.spec, tuple(keys), seconds, self._executor.is_remote)

    def _launch(self, batch: Batch) -> None:
        future = self._executor.submit(run_batch, batch)
        self._running[future] = batch
        future.add_done_callback(lambda _: self._news.set())

    def _reap(self, future: Future[BatchResult], batch: Batch) -> dict[str, Record]:
        try:
            result = self._executor.result(future)
        except FilesWanted:
            self._suspects.append(replace(batch, contents=self.spec.contents()))
            return {}
        except WorkersDied:
            result = BatchResult({}, Fault(Failure.LOST_WORKERS()))
        self._read.update(result.read)
        keys = batch.keys
        found = {keys[i]: record for i, record in result.records.items() if 0 <= i < len(keys)}
        if result.fault:
            # The last set that was begun may be the one that crashed, with some of its rows written.
            found = {key: record for key, record in list(found.items())[:-1] if self._is_whole(record)}
        elif len(found) == len(keys):
            self.timing.record(len(keys), result.seconds)
        left = [key for key in keys if key not in found]
        if left and len(keys) == 1:
            return {keys[0]: result.fault or Fault(Failure.NO_ROW(), result.words)}
        # A program that writes as it goes has named the suspect. Otherwise it is found by halving.
        cut = 2 if found and result.fault else -(-len(left) // 2)
        self._suspects += (self._batch(part) for part in (left[:cut], left[cut:]) if part)
        return {
            key: replace(record, words=result.words) if isinstance(record, Fault) else record
            for key, record in found.items()
        }

    def _is_whole(self, record: Record) -> bool:
        """Whether it has the times and the values that the fullest record so far has."""
        whole = self._whole
        return (
            not isinstance(record, Fault)
            and whole is not None
            and np.array_equal(record[:, 0], whole[:, 0], equal_nan=True)
            and np.array_equal(np.isnan(record), np.isnan(whole))
        )

    def _keep(self, records: dict[str, Record]) -> None:
        self.faults |= {key: record for key, record in records.items() if isinstance(record, Fault)}
        self.pending -= records.keys()
        self.fresh += len(records)
        if sound := {key: record for key, record in records.items() if not isinstance(record, Fault)}:
            self._cache.records.update(sound)
            self._whole = max([*sound.values(), *([] if self._whole is None else [self._whole])], key=len)
            self.is_stored &= not self.changed and self._cache.store(sound)
        self._news.set()

    def _notice_changes(self) -> None:
        for name, stamp in self._stamp_files().items():
            if stamp != self._stamps[name]:
                if is_code(name) or name in self.spec.command:
                    raise InputError(Permission.CHANGED_MEANWHILE(name=name))
                self.changed = name

    def _stamp_files(self) -> dict[str, tuple[int, ...]]:
        """Each file's time of writing and its size. A change of its mode or owner does not count."""
        return {name: (stamp_of(Path(self.spec.folder, name)) or ())[::2] for name in self.spec.files}
