"""Running batches on one machine: this one, or a worker of a cluster."""

import atexit
import json
import sys
import threading
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from engine.halting import Halted
from engine.messages import InputError, Message, Place
from engine.simulator.child import Child
from engine.simulator.exchange import Fault, Record, read_outputs, write_parameters
from engine.simulator.messages import Failure, SetUp
from engine.simulator.programs import find_program
from engine.simulator.spec import OUTPUTS, PARAMETERS, SimulatorSpec, is_current

HOST_COMMAND = "simulator-host"
"""The bundle has no Python but itself, and is started with this word to be one."""
LEAST_LOADING_SECONDS = 60
"""Importing may take far longer than the time limit of one set."""


@dataclass(frozen=True)
class Batch:
    owner: str
    """The session, whose end ends the batch."""
    spec: SimulatorSpec
    keys: tuple[str, ...]
    seconds: float
    is_remote: bool = False
    contents: Mapping[str, bytes] | None = None
    """The simulator's files, for a machine that has asked for them."""


@dataclass(frozen=True)
class BatchResult:
    records: Mapping[int, Record]
    fault: Fault | None
    """What went wrong with the batch as a whole."""
    words: str = ""
    seconds: float = 0.0
    read: tuple[str, ...] = ()
    """The files that a Python function has read, if it ran on the user's own machine."""


class FilesWanted(Exception):
    """This machine lacks the simulator's files."""


class ProcessPool:
    """One session's programs and scratch files on this machine."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._is_closed = False
        self._children: list[Child] = []
        self._idle: dict[str, list[Child]] = defaultdict(list)
        self._folders: dict[str, str] = {}
        self._copies: list[TemporaryDirectory[str]] = []

    def run(self, batch: Batch) -> BatchResult:
        spec = replace(batch.spec, folder=self._folder(batch)) if batch.is_remote else batch.spec
        with _scratch() as scratch:
            parameters, outputs = Path(scratch, "parameters.csv"), Path(scratch, "outputs.csv")
            child, trouble = self._host(batch, spec, outputs) if spec.function else (None, None)
            began = perf_counter()
            write_parameters(parameters, spec, batch.keys)
            if child is None:
                child = self._start(_command(spec, parameters, outputs), spec)
            elif trouble is None:
                child.ask(json.dumps([str(parameters), str(outputs)]).encode())
            trouble = trouble or child.wait(batch.seconds, outputs)
            records: dict[int, Record] = {}
            try:
                if trouble is None or trouble.code != Failure.FLOODED.code:
                    records = read_outputs(outputs, spec.outputs, trouble is None)
            except InputError as error:
                trouble = trouble or error.message
        words, read = child.last_words(), () if batch.is_remote else tuple(child.read)
        if child.is_alive:
            self._idle[batch.spec.digest].append(child)
        fault = Fault(trouble, words) if trouble else None
        return BatchResult(records, fault, words, perf_counter() - began, read)

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
        Child.kill_all(self._children)
        for copy in self._copies:
            copy.cleanup()

    def _start(self, arguments: list[str], spec: SimulatorSpec) -> Child:
        with self._lock:
            if self._is_closed:
                raise Halted
            child = Child(arguments, spec.folder, serves=bool(spec.function))
            self._children = [*(other for other in self._children if other.is_alive), child]
        return child

    def _host(self, batch: Batch, spec: SimulatorSpec, outputs: Path) -> tuple[Child, Message | None]:
        """A process with the function loaded, and what went wrong with loading it."""
        with suppress(IndexError):
            while not (child := self._idle[batch.spec.digest].pop()).is_alive:
                pass
            return child, None
        host = Path(__file__).with_name("host.py")
        script = [HOST_COMMAND] if getattr(sys, "frozen", False) else ["-P", str(host)]
        child = self._start([sys.executable, *script, spec.function], spec)
        child.ask(b"[]")
        trouble = child.wait(max(batch.seconds, LEAST_LOADING_SECONDS), outputs)
        return child, trouble or (None if child.is_alive else Failure.NO_FILE())

    def _folder(self, batch: Batch) -> str:
        """The folder to run in: the project's if this machine shares it, or else a copy of the files."""
        spec = batch.spec
        with self._lock:
            if spec.digest not in self._folders:
                self._folders[spec.digest] = spec.folder if is_current(spec) else self._copy(batch)
            return self._folders[spec.digest]

    def _copy(self, batch: Batch) -> str:
        if batch.contents is None:
            raise FilesWanted
        self._copies.append(copy := _scratch())
        for name, content in batch.contents.items():
            path = Path(copy.name, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
            path.chmod(0o700)
        return copy.name


def _scratch() -> TemporaryDirectory[str]:
    return TemporaryDirectory(prefix="calibrant-", ignore_cleanup_errors=True)


def _command(spec: SimulatorSpec, parameters: Path, outputs: Path) -> list[str]:
    name, *words = spec.command
    if (program := find_program(name, Path(spec.folder))) is None:
        raise InputError(SetUp.NO_SUCH_PROGRAM(name=name), Place(("simulator", "command")))
    arguments = [word.replace(PARAMETERS, str(parameters)).replace(OUTPUTS, str(outputs)) for word in words]
    return [program, *arguments]


_pools: dict[str, ProcessPool] = {}


def run_batch(batch: Batch) -> BatchResult:
    return _pools.setdefault(batch.owner, ProcessPool()).run(batch)


def close_pool(owner: str) -> None:
    """Ends a session's processes. The closed pool stays, so that a batch on its way starts nothing."""
    _pools.setdefault(owner, ProcessPool()).close()


@atexit.register
def _close_all() -> None:
    for owner in list(_pools):
        close_pool(owner)
