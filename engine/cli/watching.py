"""A run in the terminal: its progress bar, its checkpoints, and Ctrl-C."""

import signal
import sys
import threading
from concurrent.futures import ThreadPoolExecutor, wait
from contextvars import copy_context
from pathlib import Path

from tqdm import tqdm

from engine.cli.display import print_run, written
from engine.cli.messages import Terminal
from engine.halting import Halt, cancelled_by
from engine.messages import InputError
from engine.methods.batches import STACK_BYTES
from engine.runs.run import Run
from engine.runs.runner import Runner
from engine.runs.storage.checkpoints import Checkpoints


def run_into(folder: Path, runner: Runner, resuming: bool = False) -> int:
    """Runs to the end and returns the exit status. It writes first, as the terminal may be gone."""
    with Checkpoints(runner, folder, resuming) as checkpoints:
        checkpoints.claim()
        run = _interruptibly(runner)
        try:
            checkpoints.finish(run)
        except InputError as error:
            print_run(run)
            raise InputError(Terminal.NOT_WRITTEN(reason=error.message)) from None
    return written(folder, print_run(run))


def _interruptibly(runner: Runner) -> Run:
    """Runs in another thread so that Ctrl-C works: Python hears no signal while it is in compiled code."""

    def stop(*_: object) -> None:
        runner.halt.request()
        signal.signal(signal.SIGINT, signal.default_int_handler)
        print(f"\n{Terminal.STOPPING()}", file=sys.stderr)

    leaving, before = Halt(), signal.signal(signal.SIGINT, stop)
    threading.stack_size(STACK_BYTES)
    with ThreadPoolExecutor(1, "run") as thread:
        try:
            work = thread.submit(copy_context().run, _watch, runner, leaving)
            while not wait([work], 0.05).done:  # On Windows a wait with no end hears no signal either.
                pass
            return work.result()
        except KeyboardInterrupt:
            leaving.request()
            raise
        finally:
            signal.signal(signal.SIGINT, before)


def _watch(runner: Runner, leaving: Halt) -> Run:
    layout = "{percentage:3.0f}% |{bar:24}| {elapsed} {desc}"
    with cancelled_by(leaving):
        with tqdm(total=1.0, bar_format=layout, leave=False, disable=None, miniters=0) as bar:
            for progress in runner.steps():
                if not bar.disable:
                    bar.set_description_str(str(progress.stage), refresh=False)
                    bar.update(min(progress.fraction or 0.0, 0.999) - bar.n)
        return runner.finish()
