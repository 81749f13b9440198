"""The process in which a user's Python function runs. It lasts for many batches, to import things once.

It is run as a script, so that the user's own modules may have any name, `engine` too.
"""

import json
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from queue import SimpleQueue
from typing import Any

import pandas as pd


def serve(function: str) -> None:
    """A request is a line of JSON: the two files' names, or none to ask whether the function has loaded.

    The answer is another: the traceback of an error, or empty text.
    """
    requests: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(os.dup(0), requests), daemon=True).start()
    answers = os.dup(1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr = os.fdopen(2, "w", buffering=1, encoding="utf-8", errors="replace")
    simulate = _load(function)
    while True:
        files, answer = json.loads(requests.get()), ""
        try:
            if files:
                _run(simulate, *files)
        except Exception as error:
            answer = "".join(traceback.format_exception(error.with_traceback(_users_frames(error))))
        sys.stderr.flush()
        os.write(answers, f"{json.dumps(answer[-4000:])}\n".encode())


def _users_frames(error: Exception) -> Any:
    frames = error.__traceback__
    while frames and frames.tb_frame.f_globals is globals():
        frames = frames.tb_next
    return frames


def _listen(descriptor: int, requests: SimpleQueue[bytes]) -> None:
    """The input ends when Calibrant does, however it ends, and nothing may outlive it."""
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
