"""A program that we started: what it printed last, and the means to end it with all that it started."""

import json
import os
import subprocess
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from io import BufferedReader
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from time import monotonic
from typing import IO, cast

import psutil

from engine.messages import InputError, Message
from engine.simulator.messages import Failure, SetUp
from engine.simulator.process_group import CREATION_FLAGS, ProcessGroup

KEPT_BYTES = 8000
"""Of the end of what it prints: enough for a traceback."""
FLOOD_MEGABYTES = 256
"""A program that writes more for one batch is taken to be in a loop, and is ended."""
LOOK_SECONDS = 0.1


class Child:
    def __init__(self, arguments: Sequence[str], folder: str, serves: bool = False) -> None:
        """Starts it. One that `serves` is our host, which takes requests and answers each with a line."""
        self._tail, self._printed = b"", 0
        self._traceback = ""
        self.read: set[str] = set()
        """The files that it says it has read."""
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        try:
            self._process = process = subprocess.Popen(
                arguments,
                cwd=folder,
                env=None if serves else _users_environment(),
                stdin=subprocess.PIPE if serves else subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE if serves else subprocess.STDOUT,
                start_new_session=True,
                creationflags=CREATION_FLAGS,
            )
        except (OSError, ValueError) as error:
            reason = getattr(error, "strerror", None) or str(error)
            raise InputError(SetUp.CANNOT_START(name=arguments[0], reason=reason)) from None
        self._group = ProcessGroup(process)
        self._listener = Thread(target=self._listen, args=[process.stderr or process.stdout], daemon=True)
        self._listener.start()
        Thread(target=self._await_answers if serves else self._await_end, daemon=True).start()

    @property
    def is_alive(self) -> bool:
        return self._process.returncode is None

    def ask(self, request: bytes) -> None:
        assert self._process.stdin
        self._printed, self._traceback = 0, ""
        with suppress(OSError, ValueError):  # If it has died, `wait` says so.
            self._process.stdin.write(request + b"\n")
            self._process.stdin.flush()

    def wait(self, seconds: float, outputs: Path) -> Message | None:
        """Waits until it answers or ends. Returns what went wrong, if anything did."""
        deadline = monotonic() + seconds
        while True:
            with suppress(Empty):
                return self._meaning(self._answers.get(timeout=min(LOOK_SECONDS, seconds)))
            written = outputs.stat().st_size if outputs.exists() else 0
            is_flood = max(written, self._printed) > FLOOD_MEGABYTES * 2**20
            if is_flood or monotonic() > deadline:
                Child.kill_all([self])
                if is_flood:
                    return Failure.FLOODED(megabytes=FLOOD_MEGABYTES)
                return Failure.TIMED_OUT(seconds=seconds)

    def last_words(self) -> str:
        """The end of what it has printed since this was last asked."""
        if not self.is_alive:
            self._listener.join(LOOK_SECONDS)
        tail, self._tail = self._tail, b""
        return tail.decode(errors="replace") + self._traceback

    @staticmethod
    def kill_all(children: Iterable["Child"]) -> None:
        living = [child for child in children if child.is_alive]
        for process in _frozen_trees({child._process.pid for child in living}):
            with suppress(psutil.Error):
                process.kill()
        for each in living:
            each._group.end()
            each._process.wait()

    def _meaning(self, answer: bytes) -> Message | None:
        if answer:
            self._traceback, read = json.loads(answer)
            self.read.update(read)
            return Failure.RAISED() if self._traceback else None
        status = self._process.returncode
        return Failure.CRASHED(status=status) if status else None

    def _listen(self, pipe: IO[bytes] | None) -> None:
        with cast(BufferedReader, pipe) as reader:
            while chunk := reader.read1(2**16):
                self._tail, self._printed = (self._tail + chunk)[-KEPT_BYTES:], self._printed + len(chunk)

    def _await_answers(self) -> None:
        assert self._process.stdin and self._process.stdout
        with suppress(OSError), self._process.stdin, self._process.stdout as answers:
            for line in answers:
                self._answers.put(line)
        self._await_end()

    def _await_end(self) -> None:
        self._process.wait()
        self._group.end()
        self._answers.put(b"")


def _frozen_trees(roots: set[int]) -> list[psutil.Process]:
    """Suspends these processes and all their descendants, and returns them.

    A descendant may have left the process group, so each is looked for. Each is
    suspended before its children are sought, so that it can start no more.
    """
    frozen: dict[int, psutil.Process] = {}
    while roots:
        for pid in roots:
            with suppress(psutil.Error):
                frozen[pid] = psutil.Process(pid)
                frozen[pid].suspend()
        roots = {
            process.pid
            for process in psutil.process_iter()
            if process.pid not in frozen and _is_child(process, frozen)
        }
    return list(frozen.values())


def _is_child(process: psutil.Process, parents: dict[int, psutil.Process]) -> bool:
    """Whether one of these started it. On Windows an orphan names its dead parent's number, maybe reused."""
    with suppress(psutil.Error):
        parent = parents.get(process.ppid())
        return parent is not None and process.create_time() >= parent.create_time()
    return False


def _users_environment() -> dict[str, str]:
    """The environment for a user's program: without the bundle's libraries, which would displace its own."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment = {name: value for name, value in environment.items() if not name.startswith("_PYI_")}
        if sys.platform == "win32":
            import ctypes

            ctypes.windll.kernel32.SetDllDirectoryW(None)
        elif (original := environment.pop("LD_LIBRARY_PATH_ORIG", None)) is not None:
            environment["LD_LIBRARY_PATH"] = original
        else:
            environment.pop("LD_LIBRARY_PATH", None)
    return environment
