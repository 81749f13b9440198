"""A spell of work for which the user has allowed code to run. Outside one, no simulator ever starts."""

import os
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import wait
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import TypeVar
from uuid import uuid4

from engine.halting import Halted, check_cancellation
from engine.messages import InputError, Place
from engine.simulator.cache import RunCache
from engine.simulator.cache_check import Proof
from engine.simulator.dispatch import LOOK_SECONDS, Dispatcher
from engine.simulator.exchange import Fault, Record
from engine.simulator.executor import Cluster, Executor, Local, WorkersDied
from engine.simulator.messages import Clustering, Failure, Permission
from engine.simulator.process_pool import close_pool
from engine.simulator.simulator import NeedsRuns, Simulator
from engine.simulator.spec import SimulatorSpec, discard_bytecode, require_present

Item = TypeVar("Item")
Value = TypeVar("Value")
Allows = Callable[[SimulatorSpec], bool]

current: ContextVar["Session | None"] = ContextVar("session", default=None)


class Session:
    def __init__(self, allows: Allows, workers: int | None = None, cluster: str | None = None) -> None:
        """Nothing is started, and no connection made, until it is needed."""
        self.allows, self.cluster = allows, cluster
        self.error: Exception | None = None
        """One that arose inside machine code, which cannot pass it on."""
        self.halt = threading.Event()
        self.workers, self.name = workers or os.cpu_count() or 1, uuid4().hex
        self.is_retrospect = False
        """If so, nothing is run, and a set that never was counts as failed."""
        self.was_shared = False
        """Whether a built-in model's batches have gone to the cluster."""
        self._lock = threading.RLock()
        self._executor: Executor | None = None
        self.dispatchers: dict[Simulator, Dispatcher] = {}
        self.proofs: dict[Simulator, Proof] = {}
        self._proving = threading.Lock()
        self._began = time.time()
        self._read: dict[Simulator, set[str]] = {}

    @property
    def executor(self) -> Executor:
        with self._lock:
            if self.halt.is_set():
                raise Halted
            if self._executor is None:
                self._executor = Local(self.workers) if self.cluster is None else Cluster(self.cluster)
                self.workers = self._executor.workers
            return self._executor

    def require_consent(self, spec: SimulatorSpec) -> None:
        if not self.allows(spec):
            raise InputError(Permission.NEEDS_CONSENT(command=str(spec)), Place(("simulator",)))

    def dispatcher(self, simulator: Simulator) -> Dispatcher:
        """The simulator's dispatcher in this session. The first call checks its cached runs."""
        with self._proving:
            if simulator not in self.dispatchers:
                self.admit(simulator)
                outputs = len(simulator.spec.outputs)
                self.proofs[simulator] = simulator.prove_kept_runs(
                    lambda keys: self._new_dispatcher(simulator, RunCache(None, outputs)).obtain(keys)
                )
                self.dispatchers[simulator] = self._new_dispatcher(simulator, simulator.cache)
            return self.dispatchers[simulator]

    def admit(self, simulator: Simulator) -> set[str]:
        """Checks that it may run. Returns the set in which to gather the files that it reads."""
        self.require_consent(simulator.spec)
        require_present(simulator.spec, simulator.entry)
        if not simulator.is_unchanged():
            raise InputError(Permission.FILES_CHANGED(), Place(("simulator",)))
        discard_bytecode(simulator.spec)
        with self._lock:
            return self._read.setdefault(simulator, set())

    def _new_dispatcher(self, simulator: Simulator, cache: RunCache) -> Dispatcher:
        limit, read = simulator.entry.time_limit, self._read[simulator]
        return Dispatcher(simulator.spec, limit, cache, self.executor, self.name, self.halt, read)

    def in_retrospect(self) -> "Session":
        """A session that answers from this one's runs, and starts no new ones."""
        past = Session(self.allows)
        past.dispatchers, past.is_retrospect = self.dispatchers, True
        return past

    def share_out(self, function: Callable[[Item], Value], items: Iterable[Item]) -> list[Value]:
        executor, self.was_shared = self.executor, True
        futures = [executor.submit(function, item) for item in items]
        while wait(futures, LOOK_SECONDS).not_done:
            check_cancellation()
            if self.halt.is_set():
                raise Halted
        try:
            return list(map(executor.result, futures))
        except WorkersDied:
            raise InputError(Clustering.LOST(address=str(self.cluster))) from None

    def close(self) -> None:
        """Ends every process at once. Any thread may call it, any number of times."""
        self.halt.set()
        with self._lock:
            executor, self._executor = self._executor, None
            if executor:
                executor.close(close_pool, self.name)
                for simulator, read in self._read.items():
                    with suppress(InputError):
                        simulator.note_files(set(read), self._began)


@contextmanager
def permitted(allows: Allows, workers: int | None = None, cluster: str | None = None) -> Iterator[Session]:
    """A session, in which this thread may run the simulators that `allows` accepts until the block ends."""
    session = Session(allows, workers, cluster)
    token = current.set(session)
    try:
        yield session
    finally:
        current.reset(token)
        session.close()


def records_of(simulator: Simulator, keys: Sequence[str]) -> list[Record]:
    """The outputs for these sets: from the cache or, if the current session allows it, from new runs."""
    now, cache = current.get(), simulator.cache
    if now and now.is_retrospect:
        cache.lacking(keys)
        faults = now.dispatchers[simulator].faults if simulator in now.dispatchers else {}
        return [cache.records.get(key, faults.get(key, Fault(Failure.NOT_RUN()))) for key in keys]
    must_prove = now is not None and not simulator.kept.has_served and now.allows(simulator.spec)
    if now and (must_prove or simulator in now.dispatchers or cache.lacking(keys)):
        return now.dispatcher(simulator).obtain(keys)
    if lacking := cache.lacking(keys):
        raise NeedsRuns(simulator.spec, len(lacking))
    return [cache.records[key] for key in keys]
