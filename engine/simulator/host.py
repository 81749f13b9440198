"""The process in which a user's Python function runs. It lasts for many batches, to import things once.

It is run as a script, so that the user's own modules may have any name, `engine` too.
"""

import json
import os
import signal
import site
import sys
import threading
import traceback
from collections.abc import Callable
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from queue import SimpleQueue
from types import CodeType
from typing import Any

import pandas as pd


def serve(function: str) -> None:
    """Loads the function, and answers requests until the input ends.

    A request is a line of JSON: the two files' names, or none to ask whether the function has loaded. The
    answer is another: the traceback of an error, or empty text, and the files that it has newly read.
    """
    requests: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(os.dup(0), requests), daemon=True).start()
    answers = os.dup(1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr = os.fdopen(2, "w", buffering=1, encoding="utf-8", errors="replace")
    reading = _Reading()
    sys.addaudithook(reading.hear)
    _ignore_bytecode(reading.is_own)
    simulate = _load(function)
    while True:
        files, answer = json.loads(requests.get()), ""
        try:
            if files:
                _run(simulate, *files)
        except Exception as error:
            answer = "".join(traceback.format_exception(error.with_traceback(_users_frames(error))))
        sys.stderr.flush()
        os.write(answers, f"{json.dumps([answer[-4000:], reading.news()])}\n".encode())


class _Reading:
    """The user's own files that Python opens, modules among them. It never hears of what C libraries open."""

    def __init__(self) -> None:
        self._read: set[str] = set()
        self._passed: set[str] = set()
        here = Path.cwd()
        places = {sys.prefix, sys.base_prefix, getattr(sys, "_MEIPASS", sys.prefix), *site.getsitepackages()}
        places |= {site.getusersitepackages(), "/proc", "/sys", "/dev", "/etc", "/usr/share", "/usr/lib"}
        self._foreign = tuple(f"{Path(each)}{os.sep}" for each in places if not here.is_relative_to(each))

    def hear(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open" and isinstance(arguments[0], str | bytes | os.PathLike):
            path = os.path.abspath(os.fsdecode(arguments[0]))  # noqa: PTH100
            (self._passed if arguments[2] & (os.O_WRONLY | os.O_RDWR) else self._read).add(path)

    def news(self) -> list[str]:
        read, self._read = self._read - self._passed, set()
        self._passed |= read
        return list(filter(self.is_own, read))

    def is_own(self, path: str) -> bool:
        return not path.startswith(self._foreign) and "site-packages" not in path


def _ignore_bytecode(is_own: Callable[[str], bool]) -> None:
    """Compiles the user's modules afresh: Python misses an edit that keeps the size and the second."""
    usual = SourceFileLoader.get_code

    def get_code(loader: SourceFileLoader, name: str) -> CodeType | None:
        if not is_own(loader.path):
            return usual(loader, name)
        return compile(loader.get_data(loader.path), loader.path, "exec", dont_inherit=True)

    SourceFileLoader.get_code = get_code  # type: ignore[method-assign,assignment]


def _users_frames(error: Exception) -> Any:
    frames = error.__traceback__
    while frames and frames.tb_frame.f_globals is globals():
        frames = frames.tb_next
    return frames


def _listen(descriptor: int, requests: SimpleQueue[bytes]) -> None:
    """Queues requests, and kills this process group when the input ends, as it does with Calibrant."""
    for line in os.fdopen(descriptor, "rb"):
        requests.put(line)
    if sys.platform != "win32" and os.getpgrp() == os.getpid():
        os.killpg(0, signal.SIGKILL)
    os._exit(0)


def _load(function: str) -> Callable[[pd.DataFrame], Any]:
    file, _, name = function.rpartition(":")
    path = Path(file).absolute()
    sys.dont_write_bytecode = True
    sys.path[:0] = [str(path.parent), str(Path.cwd())]
    spec = spec_from_file_location(path.stem, path)
    assert spec and spec.loader
    module = module_from_spec(spec)
    sys.modules.setdefault(path.stem, module)
    spec.loader.exec_module(module)
    simulate: Callable[[pd.DataFrame], Any] = getattr(module, name)
    return simulate


def _run(simulate: Callable[[pd.DataFrame], Any], parameters: str, outputs: str) -> None:
    sets = pd.read_csv(parameters, dtype=float, float_precision="round_trip")
    sets = sets.astype({".set": int, ".seed": int})
    table = pd.DataFrame(simulate(sets.copy()))
    if ".set" not in table and len(table) == len(sets):
        table[".set"] = sets[".set"] if table.index.sort_values().equals(sets.index) else sets[".set"].array
    table.to_csv(outputs, index=False)


if __name__ == "__main__":
    serve(sys.argv[1])
