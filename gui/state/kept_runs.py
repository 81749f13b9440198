"""The runs of the open project. Each is written to a folder beside the project, and reopened with it."""

from __future__ import annotations

import shutil
import threading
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

from PySide6.QtCore import QObject, QTimer, Signal

from engine.disk import write_whole
from engine.faults import log_fault
from engine.messages import InputError
from engine.project.examples import is_example
from engine.project.folders import runs_folder
from gui.threads import Background

if TYPE_CHECKING:
    from engine.project.project import Project
    from engine.runs.run import Run
    from gui.state.recording import Frame

NAME_FILE, HOLDS_FILE = "name.txt", "holds-for.txt"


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
    stored_in: Path | None = None
    """The folder that it was last read from or written to."""
    is_lessons: bool = False
    """Whether a step of a lesson made it, and would make it again."""
    holds_for: str = ""
    """The fingerprint of an edit, such as a scenario's, that a decision has shown to leave it as it is."""


class KeptRuns(QObject):
    changed = Signal()
    selected = Signal()
    failed = Signal(Exception)
    begun = Signal()
    interrupted = Signal(Path)
    """The folder of a run that can be resumed, and has no results yet."""
    stray = Signal(Path)
    """A folder of runs with no project file, found beside a project with no runs."""
    displaced = Signal(Path)
    """Where the runs of another project went, when this one was saved under its name."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.all: list[KeptRun] = []
        """The newest first."""
        self.current: KeptRun | None = None
        self._owner: Project | None = None
        """As it is on disk. None for an example or a project that has not been saved."""
        self._spare: Path | None = None
        """Where runs are kept, against a crash, while they cannot be in `folder`."""
        self._begun_in: Path | None = None
        self._unread: list[Path] = []
        self._chores: deque[Callable[[], object]] = deque()
        self._turn = threading.Lock()
        self._finder, self._reader, self._writer = Background(self), Background(self), Background(self)
        self._finder.failed.connect(self.failed)
        self._reader.failed.connect(self._skip_unreadable)
        self._writer.failed.connect(self._skip_chore)

    @property
    def folder(self) -> Path | None:
        """The project's folder of runs. None while the project has no file, or its file has gone."""
        return runs_folder(self._owner.path) if self._owner and self._owner.path.is_file() else None

    @property
    def are_only_in_spare(self) -> bool:
        """Whether some run is kept only in the spare folder, or is on its way there."""
        places = (self._begun_in, *self._unread, *(kept.stored_in for kept in self.all))
        in_spare = any(place and place.parent == self._spare for place in places)
        return in_spare or (self.folder is None and bool(self.all or self._reader.busy))

    def unsaved(self) -> list[KeptRun]:
        """The user's finished runs that would not open with the project, once all writing is done."""
        self._finish_now(self.failed.emit)
        return [kept for kept in self.all if not (kept.is_lessons or _is_in(kept, self.folder))]

    def open(self, project: Project) -> None:
        """Forget the present runs, and read those of this project."""
        self._finder.cancel()
        self._reader.cancel()
        self.all, self.current, self._unread = [], None, []
        self._owner = project if project.text and not is_example(project.path) else None
        self._spare = self._begun_in = None
        self._announce()
        if self.folder and self.folder.exists():
            self._read_all(self.folder)
        elif self.folder:
            self._finder.start(partial(_find_runs, project), self._take_found_runs)

    def adopt(self, folder: Path, project: Project) -> None:
        """Makes the runs in another folder the project's."""
        self._finder.start(partial(_find_runs, project, folder), self._take_found_runs)

    def note_holds_for(self, project: Project) -> None:
        """Records that the selected run is as current for this edit as for its own project."""
        kept = self.current
        if kept and project.fingerprint not in (kept.holds_for, kept.run.model.project.fingerprint):
            kept.holds_for = project.fingerprint
            self._on_disk(kept, partial(_write_holds_for, kept))
            self.changed.emit()

    def use_spare(self, spare: Path) -> None:
        self._spare = spare
        self._read_all(spare)

    def begin(self, key: str = "") -> tuple[str, Path | None]:
        """The key of a run that is about to start or resume, and the folder for its checkpoints."""
        key, home = key or _new_key(), self.folder or self._spare
        self._begun_in = home / key if home else None
        self.begun.emit()
        return key, self._begun_in

    def note_owner(self, project: Project) -> None:
        """Records, in the folder of runs, that the project file now holds `project`."""
        from engine.runs.storage.runs_folder import note_owner

        if self.folder:
            self._owner = project
            self.in_turn(partial(note_owner, project))

    def keep_with(self, project: Project) -> None:
        """After a save, gives the project's folder of runs all of its runs, and sets any others aside."""
        from engine.runs.storage.runs_folder import copy_runs, runs_in, set_aside

        old, home = self.folder, runs_folder(project.path)
        self._owner = project
        if home != old:
            sources = [source for source in (old, self._spare) if source]
            own = {kept.key for kept in self.all} | {run.name for each in sources for run in runs_in(each)}
            own |= {self._begun_in.name} if self._begun_in else set()
            try:
                if place := set_aside(home, own):
                    QTimer.singleShot(0, self, partial(self.displaced.emit, place))
            except InputError as error:
                QTimer.singleShot(0, self, partial(self.failed.emit, error))
            for source in sources:
                self.in_turn(partial(copy_runs, source, home))
        for kept in self.all:
            self.in_turn(partial(_make_sure, kept, home))
        self.note_owner(project)

    def add(self, title: str, run: Run, frames: Sequence[Frame] = (), key: str = "") -> KeptRun:
        """Lists, selects and stores a run. It takes the place and the name of any run with the same key."""
        taken = {kept.name: kept.key for kept in self.all}
        name = next(name for number in count(len(self.all) + 1) if (name := f"{title} {number}") not in taken)
        name = next((old for old in taken if taken[old] == key), name)
        self.current = kept = KeptRun(name, run, frames, key or _new_key())
        self.all[:] = [kept, *(other for other in self.all if other.key != key)]
        self.in_turn(partial(_store, kept, self.folder, self._spare))
        if self._owner:
            self.note_owner(self._owner)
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
        """Does a chore in a worker, after all that has been asked of the disk so far."""
        self._chores.append(chore)
        self._writer.follow(self.finish_writing, lambda _: None)

    def finish_writing(self) -> None:
        with self._turn:
            while self._chores:
                self._chores.popleft()()

    def close(self) -> None:
        """Does what is left once the workers have ended."""
        self._finish_now(log_fault)

    def _finish_now(self, report: Callable[[Exception], object]) -> None:
        """Does all the chores now, and reports each failure, so that one run that fails costs no other."""
        while True:
            try:
                return self.finish_writing()
            except (InputError, OSError) as error:
                report(error)

    def _announce(self) -> None:
        self.changed.emit()
        self.selected.emit()

    def _on_disk(self, kept: KeptRun, chore: Callable[[Path], object]) -> None:
        """Does a chore on the run's folder, wherever that is by the time that the chore's turn comes."""
        for home in filter(None, (self.folder, self._spare)):
            self.in_turn(partial(_if_there, chore, home / kept.key))

    def _skip_chore(self, error: Exception) -> None:
        self.failed.emit(error)
        self._writer.follow(self.finish_writing, lambda _: None)

    def _take_found_runs(self, found: tuple[Path, list[Path]]) -> None:
        home, strays = found
        self._read_all(home)
        for folder in strays:
            self.stray.emit(folder)

    def _read_all(self, home: Path) -> None:
        from engine.runs.storage.runs_folder import runs_in

        self._unread += runs_in(home)
        self._read_next()

    def _read_next(self) -> None:
        if self._unread and not self._reader.busy:
            self._reader.start(partial(_read, self._unread.pop()), self._restore)

    def _restore(self, found: KeptRun | Path | None) -> None:
        if isinstance(found, KeptRun):
            if all(kept.key != found.key for kept in self.all):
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


def _find_runs(project: Project, source: Path | None = None) -> tuple[Path, list[Path]]:
    """The folder to read its runs from, and those that might be its own if it has none."""
    from engine.runs.storage.runs_folder import find_home, strays, take_over

    source = source or find_home(project)
    if not source.exists():
        return source, strays(project.path)
    try:
        take_over(source, project)
    except InputError:  # Runs in a read-only place are still shown.
        return source, []
    return runs_folder(project.path), []


def _is_in(kept: KeptRun, home: Path | None) -> bool:
    from engine.runs.storage.folder import RECORD, latest

    return home is not None and kept.stored_in == home / kept.key and latest(home / kept.key, RECORD).exists()


def _store(kept: KeptRun, home: Path | None, spare: Path | None) -> None:
    """Writes a run in the project's folder, or in the spare one if there is no other or if that fails."""
    try:
        if home:
            _make_sure(kept, home)
    finally:
        if spare and not _is_in(kept, home):
            _make_sure(kept, spare)


def _make_sure(kept: KeptRun, home: Path) -> None:
    if not _is_in(kept, home):
        write_kept(kept, home / kept.key)
        kept.stored_in = home / kept.key


def _if_there(chore: Callable[[Path], object], folder: Path) -> None:
    if folder.is_dir():
        chore(folder)


def write_kept(kept: KeptRun, folder: Path) -> None:
    from engine.runs.storage.checkpoints import keep_run

    try:
        keep_run(kept.run, folder)
    except InputError as error:
        from engine.runs.messages import Storing

        raise InputError(Storing.ONLY_IN_WINDOW(reason=error.message)) from None
    _write_name(kept, folder)
    _write_holds_for(kept, folder)


def _remove_if_interrupted(folder: Path) -> None:
    from engine.runs.storage.checkpoints import was_interrupted

    with suppress(InputError):
        if was_interrupted(folder):
            shutil.rmtree(folder, ignore_errors=True)


def _write_name(kept: KeptRun, folder: Path) -> None:
    write_whole(folder / NAME_FILE, kept.name.encode())


def _write_holds_for(kept: KeptRun, folder: Path) -> None:
    if kept.holds_for:
        write_whole(folder / HOLDS_FILE, kept.holds_for.encode())


def _read(folder: Path) -> KeptRun | Path | None:
    """The run in a folder; the folder itself if it was interrupted; None if it is under way elsewhere."""
    from engine.runs.storage.checkpoints import was_interrupted
    from engine.runs.storage.store import read_record, read_run

    if not read_record(folder)["results"]:
        return folder if was_interrupted(folder) else None
    run, named = read_run(folder), folder / NAME_FILE
    name = named.read_text("utf-8", "replace") if named.is_file() else f"{run.outcome.method} {folder.name}"
    holds_for = held.read_text("utf-8", "replace") if (held := folder / HOLDS_FILE).is_file() else ""
    return KeptRun(name, run, key=folder.name, stored_in=folder, holds_for=holds_for)
