"""Where batches go: threads that each tend one process on this machine, or a Dask cluster."""

import logging
import re
import sys
import warnings
from collections.abc import Callable
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from contextlib import suppress
from time import monotonic
from typing import Any, TypeVar

from engine import __version__
from engine.messages import InputError
from engine.simulator.messages import Clustering

Item = TypeVar("Item")
Value = TypeVar("Value")

CONNECT_SECONDS = 5
COUNT_SECONDS = 2
_ADDRESS = re.compile(r"((tcp|tls)://)?[\w.:\[\]-]+:\d{1,5}")


class WorkersDied(Exception):
    """Every worker that was given one task died."""


class Local(ThreadPoolExecutor):
    is_remote = False

    def __init__(self, workers: int) -> None:
        super().__init__(workers, "simulator")
        self.workers = workers

    def result(self, future: Future[Value]) -> Value:
        return future.result()

    def close(self, tidy: Callable[[str], None], owner: str) -> None:
        """Calls `tidy(owner)`, as a cluster does on every machine, and drops what has not begun."""
        tidy(owner)
        self.shutdown(cancel_futures=True)


def check_address(address: str) -> None:
    """Refuses what is no scheduler's address. Given none, Dask would start a cluster and open ports."""
    if not _ADDRESS.fullmatch(address):
        raise InputError(Clustering.BAD_ADDRESS(address=address))


class Cluster:
    """A Dask cluster, which hands a dead worker's tasks to another. Dask's settings hold the TLS keys."""

    is_remote = True

    def __init__(self, address: str) -> None:
        check_address(address)
        try:
            import distributed
        except ImportError:
            raise InputError(Clustering.NO_DASK()) from None
        for name in ("distributed", "distributed.client"):
            logging.getLogger(name).setLevel(logging.CRITICAL)
        # A client that failed to connect would wait for ten seconds as it is collected.
        client = type("Client", (distributed.Client,), {"__del__": lambda _: None})
        self._address, self._dask = address, distributed
        try:
            with warnings.catch_warnings():
                warnings.filterwarnings("ignore", "Mismatched versions")
                self._client: Any = client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError, TypeError, RuntimeError) as error:
            raise InputError(Clustering.UNREACHABLE(address=address, reason=str(error))) from None
        self._tasks = self._client.get_executor(pure=False)
        self._count, self._counted = 1, -float("inf")
        self._checked: set[str] = set()
        try:
            self._check_versions()
        except InputError:
            self._client.close()
            raise

    @property
    def workers(self) -> int:
        """The number of its threads, counted again now and then, since machines may come and go."""
        if monotonic() > self._counted + COUNT_SECONDS:
            with suppress(OSError, RuntimeError):
                threads = self._client.nthreads()
                self._count = max(sum(threads.values()), 1)
                if threads.keys() - self._checked:
                    self._check_versions()
            self._counted = monotonic()
        return self._count

    def submit(self, function: Callable[[Item], Value], item: Item) -> Future[Value]:
        if self._client.status != "running":
            raise InputError(Clustering.LOST(address=self._address))
        future: Future[Value] = self._tasks.submit(function, item)
        return future

    def result(self, future: Future[Value]) -> Value:
        try:
            return future.result()
        except self._dask.KilledWorker:
            self._check_versions()
            raise WorkersDied from None
        except ImportError:
            raise InputError(Clustering.NEWCOMER(version=__version__)) from None
        except CancelledError:
            raise InputError(Clustering.LOST(address=self._address)) from None

    def close(self, tidy: Callable[[str], None], owner: str) -> None:
        with suppress(OSError, RuntimeError, CancelledError):
            if self._client.status == "running":
                self._client.run(tidy, owner, on_error="ignore", callback_timeout=CONNECT_SECONDS)
        self._client.close()

    def _check_versions(self) -> None:
        """Refuses a machine with another Python or Calibrant.

        Python's version is asked for first, and by Dask's own call: code from another Python crashes a
        worker.
        """
        told = self._client.get_versions()
        wanted = ".".join(map(str, sys.version_info[:2]))
        for machine, versions in {self._address: told["scheduler"], **told["workers"]}.items():
            found = ".".join(versions.get("host", {}).get("python", wanted).split(".")[:2])
            if found != wanted:
                raise InputError(Clustering.OTHER_PYTHON(machine=machine, found=found, wanted=wanted))
        if new := [worker for worker in told["workers"] if worker not in self._checked]:
            # A lambda is sent whole, so it also runs where Calibrant is absent.
            ours = self._client.run(lambda: __import__("engine").__version__, workers=new, on_error="return")
            for worker, version in ours.items():
                if version != __version__ and not isinstance(version, OSError):  # That one has just left.
                    raise InputError(Clustering.OTHER_VERSION(worker=worker, version=__version__))
            self._checked.update(new)


Executor = Local | Cluster
