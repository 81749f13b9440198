"""Keeping a run in its folder while it is under way, and going on from there."""

import shutil
import threading
from contextlib import ExitStack, suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import Self

from engine.disk import patiently
from engine.messages import InputError
from engine.model.model import Model
from engine.project.project import PROJECT_FILE
from engine.runs.messages import Storing
from engine.runs.run import Request, Run
from engine.runs.runner import Runner
from engine.runs.storage import store
from engine.runs.storage.folder import RECORD, SOURCE, check_free, committing, holding, is_held, latest
from engine.runs.storage.run_files import TABLES, write_files, write_run
from engine.runs.storage.simulator_store import FOLDER

SECONDS = 2.0
"""Between checkpoints, at the least."""
WRITING_SHARE = 0.02
"""A large state is written less often, so that writing takes no more than this share of the time."""


class Checkpoints:
    """While this is entered, a thread writes the runner's latest state. States are immutable, so the run
    never waits for it. A checkpoint that cannot be written is skipped, and the run goes on.
    """

    def __init__(self, runner: Runner, folder: Path, resuming: bool = False) -> None:
        """Unless `resuming` the run that it holds, `folder` must be new or empty."""
        self._runner, self._folder = runner, folder
        self._resuming = resuming and latest(folder, RECORD).exists()
        self._record: store.Record | None = None
        self._first = store.Checkpoint(runner.state, 0.0, runner.model.project.strictness)
        self._saved = runner.state
        self._held, self._writing, self._ended = ExitStack(), threading.RLock(), threading.Event()
        self._thread = threading.Thread(target=self._keep_up, name="checkpoints")

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        self._end()
        with self._held:
            if kind and self._runner.state is not self._first.state:
                self._try_to_save()
            elif kind and issubclass(kind, InputError) and self._record and not self._resuming:
                self._remove()

    def claim(self) -> store.Record:
        """Takes the folder, which is otherwise left until the first checkpoint."""
        with self._writing, ExitStack() as held:
            if self._record is None:
                held.enter_context(holding(self._folder))
                self._record = store.read_record(self._folder) if self._resuming else self._begin()
                self._held.push(held.pop_all())
            return self._record

    def finish(self, run: Run) -> None:
        self._end()
        _replace_results(run, self.claim(), self._folder)

    def _begin(self) -> store.Record:
        check_free(self._folder)
        with committing(self._folder) as staging:
            record = store.begin_record(self._runner.model, self._runner.request, staging)
            store.write_checkpoint(self._first, record, staging)
            store.write_record(record | {"partial": True, "results": False}, staging)
        return record

    def _keep_up(self) -> None:
        took = 0.0
        while not self._ended.wait(max(SECONDS, took / WRITING_SHARE)):
            took = self._try_to_save()

    def _try_to_save(self) -> float:
        """Returns the seconds that the state took to write."""
        # The runner drops its state before it takes a stricter model, so no loose state passes for strict.
        strictness = self._runner.model.project.strictness
        checkpoint = store.Checkpoint(self._runner.state, self._runner.seconds, strictness)
        if checkpoint.state is not self._saved:
            with suppress(InputError), self._writing:
                record, began = self.claim(), perf_counter()
                with committing(self._folder) as staging:
                    store.write_checkpoint(checkpoint, record, staging)
                self._saved = checkpoint.state
                return perf_counter() - began
        return 0.0

    def _end(self) -> None:
        self._ended.set()
        self._thread.join()

    def _remove(self) -> None:
        """Removes what was written, so that a run that was refused leaves nothing behind."""
        for name in (RECORD, SOURCE, store.STATE, *store.EARLIER, PROJECT_FILE):
            with suppress(OSError):
                (self._folder / name).unlink()
        for name in ("data", FOLDER):
            shutil.rmtree(self._folder / name, ignore_errors=True)


def keep_run(run: Run, folder: Path) -> None:
    """Stores a run in the folder of its own checkpoints or, if it was over before the first, a new one."""
    if not latest(folder, RECORD).exists():
        write_run(run, folder)
        return
    with holding(folder):
        _replace_results(run, store.read_record(folder), folder)


def was_interrupted(folder: Path) -> bool:
    """Whether it holds a run that has no results, and that nobody is working on."""
    return not store.read_record(folder)["results"] and not is_held(folder)


@dataclass(frozen=True)
class Unfinished:
    model: Model
    request: Request
    checkpoint: store.Checkpoint

    def runner(self, workers: int | None = None) -> Runner:
        """A runner that goes on from the checkpoint, and will give the draws of an unbroken run."""
        runner = Runner(self.model, replace(self.request, workers=workers), self.checkpoint.state)
        runner.seconds = self.checkpoint.seconds
        return runner


def unfinished_in(folder: Path) -> Unfinished:
    record = store.read_record(folder)
    if is_held(folder):
        raise InputError(Storing.IN_USE(folder=str(folder)))
    checkpoint = store.read_checkpoint(folder, record)
    model = store.read_model(folder, record, checkpoint.strictness)
    if checkpoint.state is None and record["results"]:
        raise InputError(Storing.NO_STATE())
    return Unfinished(model, store.request_in(folder), checkpoint)


def _replace_results(run: Run, record: store.Record, folder: Path) -> None:
    with committing(folder) as staging:
        write_files(run, record, staging)
        for name in TABLES:
            if not (staging / name).exists():
                patiently(partial((folder / name).unlink, missing_ok=True))
