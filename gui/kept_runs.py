"""The runs of the open project. Each is written to a folder beside the project, and reopened with it."""

from __future__ import annotations

import shutil
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import partial
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING
from uuid import uuid4

from PySide6.QtCore import QObject, Signal

from engine.disk import write_whole
from engine.faults import log_fault
from engine.messages import InputError
from engine.project.examples import examples
from gui.threads import Background

if TYPE_CHECKING:
    from engine.runs.run import Run
    from gui.recording import Frame

NAME_FILE = "name.txt"


def _new_key() -> str:
    return f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}-{uuid4().hex[:4]}"


@dataclass(eq=False)
class KeptRun:
    name: str
    run: Run
    frames: Sequence[Frame] = ()
    """What the live plots showed; empty for a reopened run."""
    key: str = field(default_factory=_new_key)
    """The name of its folder. Later runs sort later."""


class KeptRuns(QObject):
    changed = Signal()
    selected = Signal()
    failed = Signal(Exception)
    begun = Signal()
    interrupted = Signal(Path)
    """The folder of a run that can be resumed, and has no results yet."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.all: list[KeptRun] = []
        """The newest first."""
        self.current: KeptRun | None = None
        self.folder: Path | None = None
        """None for an example or a project that has not been saved."""
        self._spare: Path | None = None
        """Where runs are kept, against a crash, while there is no `folder`."""
        self._begun_in: Path | None = None
        self._unread: list[Path] = []
        self._chores: deque[Callable[[], object]] = deque()
        self._reader, self._writer = Background(self), Background(self)
        self._reader.failed.connect(self._skip_unreadable)
        self._writer.failed.connect(self._skip_chore)

    @property
    def are_homeless(self) -> bool:
        """Whether some run is kept only in the spare folder."""
        in_spare = self._begun_in is not None and self._begun_in.parent == self._spare
        return in_spare or (self.folder is None and bool(self.all or self._unread or self._reader.busy))

    def open(self, project: Path) -> None:
        """Forget the present runs, and read those of this project file."""
        self._reader.cancel()
        self.all, self.current, self.folder = [], None, _folder_for(project)
        self._spare = self._begun_in = None
        self._announce()
        self._read_all(self.folder)

    def use_spare(self, spare: Path) -> None:
        self._spare = spare
        if self.folder is None:
            self._read_all(spare)

    def begin(self, key: str = "") -> tuple[str, Path | None]:
        """The key of a run that is about to start or resume, and the folder for its checkpoints."""
        key, home = key or _new_key(), self.folder or self._spare
        self._begun_in = home / key if home else None
        self.begun.emit()
        return key, self._begun_in

    def keep_with(self, project: Path) -> None:
        """The project has been saved under this name: its runs are written there too."""
        if (folder := _folder_for(project)) != self.folder:
            self.folder = folder
            for kept in self.all:
                self._on_disk(kept, partial(write_kept, kept))

    def add(self, title: str, run: Run, frames: Sequence[Frame] = (), key: str = "") -> KeptRun:
        """It takes the place and the name of any run with the same key."""
        taken = {kept.name: kept.key for kept in self.all}
        name = next(name for number in count(len(self.all) + 1) if (name := f"{title} {number}") not in taken)
        name = next((old for old in taken if taken[old] == key), name)
        self.current = kept = KeptRun(name, run, frames, key or _new_key())
        self.all[:] = [kept, *(other for other in self.all if other.key != key)]
        self._on_disk(kept, partial(write_kept, kept))
        if self._begun_in and self._begun_in.name == key:
            if (
                self.folder and self._begun_in.parent != self.folder
            ):  # The project was saved elsewhere meanwhile.
                self.in_turn(partial(_remove_if_interrupted, self._begun_in))
            self._begun_in = None
        self._announce()
        return kept

    def select(self, kept: KeptRun) -> None:
        self.current = kept
        self.selected.emit()

    def rename(self, kept: KeptRun, name: str) -> None:
        kept.name = name
        self._on_disk(kept, partial(_write_name, kept))
        self.changed.emit()

    def delete(self, kept: KeptRun) -> None:
        self.all.remove(kept)
        if self.current is kept:
            self.current = next(iter(self.all), None)
        self._on_disk(kept, partial(shutil.rmtree, ignore_errors=True))
        self._announce()

    def in_turn(self, chore: Callable[[], object]) -> None:
        """In a worker, after all that has been asked of the disk so far."""
        self._chores.append(chore)
        self._writer.follow(self.finish_writing, lambda _: None)

    def finish_writing(self) -> None:
        while self._chores:
            self._chores.popleft()()

    def close(self) -> None:
        """Does what is left once the workers have ended. One run that cannot be written costs no other."""
        while self._chores:
            try:
                self.finish_writing()
            except (InputError, OSError) as error:
                log_fault(error)

    def _announce(self) -> None:
        self.changed.emit()
        self.selected.emit()

    def _on_disk(self, kept: KeptRun, chore: Callable[[Path], object]) -> None:
        if home := self.folder or self._spare:
            self.in_turn(partial(chore, home / kept.key))

    def _skip_chore(self, error: Exception) -> None:
        self.failed.emit(error)
        self._writer.follow(self.finish_writing, lambda _: None)

    def _read_all(self, home: Path | None) -> None:
        from engine.runs.folder import RECORD, latest

        self._unread = (
            sorted(path for path in home.glob("*") if latest(path, RECORD).exists()) if home else []
        )
        self._read_next()

    def _read_next(self) -> None:
        if self._unread:
            self._reader.start(partial(_read, self._unread.pop()), self._restore)

    def _restore(self, found: KeptRun | Path | None) -> None:
        if isinstance(found, KeptRun):
            self.all.append(found)
            self.changed.emit()
            if not self.current:
                self.select(found)
        elif found and found != self._begun_in:
            self.interrupted.emit(found)
        self._read_next()

    def _skip_unreadable(self, error: Exception) -> None:
        self.failed.emit(error)
        self._read_next()


def is_example(project: Path) -> bool:
    return project.resolve() in {example.resolve() for example in examples()}


def _folder_for(project: Path) -> Path | None:
    return project.with_suffix(".runs") if project.is_file() and not is_example(project) else None


def write_kept(kept: KeptRun, folder: Path) -> None:
    from engine.runs.checkpoints import keep_run

    try:
        keep_run(kept.run, folder)
    except InputError as error:
        from engine.runs.messages import Storing

        raise InputError(Storing.ONLY_IN_WINDOW(reason=error.message)) from None
    _write_name(kept, folder)


def _remove_if_interrupted(folder: Path) -> None:
    from engine.runs.checkpoints import was_interrupted

    with suppress(InputError):
        if was_interrupted(folder):
            shutil.rmtree(folder, ignore_errors=True)


def _write_name(kept: KeptRun, folder: Path) -> None:
    write_whole(folder / NAME_FILE, kept.name.encode())


def _read(folder: Path) -> KeptRun | Path | None:
    """The folder itself for a run that was interrupted, and None for one that is under way elsewhere."""
    from engine.runs.checkpoints import was_interrupted
    from engine.runs.store import read_record, read_run

    if not read_record(folder)["results"]:
        return folder if was_interrupted(folder) else None
    run, named = read_run(folder), folder / NAME_FILE
    name = named.read_text("utf-8", "replace") if named.is_file() else f"{run.outcome.method} {folder.name}"
    return KeptRun(name, run, key=folder.name)
