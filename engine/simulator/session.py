"""A spell of work for which the user has allowed code to run. Outside one, no simulator ever starts."""

import os
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import wait
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import TYPE_CHECKING, TypeVar
from uuid import uuid4

from engine.halting import Halted, heed
from engine.messages import InputError, Place
from engine.simulator.dispatch import LOOK_SECONDS, Dispatcher
from engine.simulator.executor import Cluster, Executor, Local, WorkersDied
from engine.simulator.messages import Clustering, Permission
from engine.simulator.recipe import Recipe
from engine.simulator.workshop import close_workshop

if TYPE_CHECKING:
    from engine.simulator.simulator import Simulator

Item = TypeVar("Item")
Value = TypeVar("Value")
Allows = Callable[[Recipe], bool]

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

    @property
    def executor(self) -> Executor:
        with self._lock:
            if self.halt.is_set():
                raise Halted
            if self._executor is None:
                self._executor = Local(self.workers) if self.cluster is None else Cluster(self.cluster)
                self.workers = self._executor.workers
            return self._executor

    def require_consent(self, recipe: Recipe) -> None:
        if not self.allows(recipe):
            raise InputError(Permission.NEEDS_CONSENT(command=str(recipe)), Place(("simulator",)))

    def dispatcher(self, simulator: "Simulator") -> Dispatcher:
        with self._lock:
            if simulator not in self.dispatchers:
                self.require_consent(simulator.recipe)
                simulator.require_unchanged()
                self.dispatchers[simulator] = Dispatcher(
                    simulator.recipe,
                    simulator.entry.time_limit,
                    simulator.ledger,
                    self.executor,
                    self.name,
                    self.halt,
                )
            return self.dispatchers[simulator]

    def in_retrospect(self) -> "Session":
        past = Session(self.allows)
        past.dispatchers, past.is_retrospect = self.dispatchers, True
        return past

    def share_out(self, function: Callable[[Item], Value], items: Iterable[Item]) -> list[Value]:
        executor, self.was_shared = self.executor, True
        futures = [executor.submit(function, item) for item in items]
        while wait(futures, LOOK_SECONDS).not_done:
            heed()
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
                executor.close(close_workshop, self.name)
                for simulator in self.dispatchers:
                    with suppress(InputError):
                        simulator.note_products()


@contextmanager
def permitted(allows: Allows, workers: int | None = None, cluster: str | None = None) -> Iterator[Session]:
    """In this thread, simulators that `allows` accepts may run until the block ends."""
    session = Session(allows, workers, cluster)
    token = current.set(session)
    try:
        yield session
    finally:
        current.reset(token)
        session.close()
