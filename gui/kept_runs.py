"""The runs of the open project. Each is written to a folder beside the project, and reopened with it."""

from __future__ import annotations

import shutil
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import partial
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING
from uuid import uuid4

from engine.project.examples import examples
from PySide6.QtCore import QObject, Signal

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

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.all: list[KeptRun] = []
        """The newest first."""
        self.current: KeptRun | None = None
        self.folder: Path | None = None
        """None for an example or a project that has not been saved."""
        self._unread: list[Path] = []
        self._chores: deque[Callable[[], object]] = deque()
        self._reader, self._writer = Background(self), Background(self)
        self._reader.failed.connect(self._skip_unreadable)
        self._writer.failed.connect(self._skip_chore)

    def open(self, project: Path) -> None:
        """Forget the present runs, and read those of this project file."""
        self._reader.cancel()
        self.all, self.current, self.folder = [], None, _folder_for(project)
        self._unread = (
            sorted(name.parent for name in self.folder.glob(f"*/{NAME_FILE}")) if self.folder else []
        )
        self._announce()
        self._read_next()

    def keep_with(self, project: Path) -> None:
        """The project has been saved under this name: its runs are written there too."""
        if (folder := _folder_for(project)) != self.folder:
            self.folder = folder
            for kept in self.all:
                self._on_disk(kept, partial(_write, kept))

    def add(self, title: str, run: Run, frames: Sequence[Frame] = ()) -> KeptRun:
        taken = {kept.name for kept in self.all}
        name = next(name for number in count(len(self.all) + 1) if (name := f"{title} {number}") not in taken)
        self.current = kept = KeptRun(name, run, frames)
        self.all.insert(0, kept)
        self._on_disk(kept, partial(_write, kept))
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

    def finish_writing(self) -> None:
        """Runs in a worker and, for whatever is left once the workers have ended, on closing."""
        while self._chores:
            self._chores.popleft()()

    def _announce(self) -> None:
        self.changed.emit()
        self.selected.emit()

    def _on_disk(self, kept: KeptRun, chore: Callable[[Path], object]) -> None:
        if self.folder:
            self._chores.append(partial(chore, self.folder / kept.key))
            self._writer.follow(self.finish_writing, lambda _: None)

    def _skip_chore(self, error: Exception) -> None:
        self.failed.emit(error)
        self._writer.follow(self.finish_writing, lambda _: None)

    def _read_next(self) -> None:
        if self._unread:
            self._reader.start(partial(_read, self._unread.pop()), self._restore)

    def _restore(self, kept: KeptRun) -> None:
        self.all.append(kept)
        self.changed.emit()
        if not self.current:
            self.select(kept)
        self._read_next()

    def _skip_unreadable(self, error: Exception) -> None:
        self.failed.emit(error)
        self._read_next()


def is_example(project: Path) -> bool:
    return project.resolve() in {example.resolve() for example in examples()}


def _folder_for(project: Path) -> Path | None:
    return project.with_suffix(".runs") if project.is_file() and not is_example(project) else None


def _write(kept: KeptRun, folder: Path) -> None:
    from engine.runs.export import write_run

    write_run(kept.run, folder)
    _write_name(kept, folder)  # Last, since it marks the folder as complete.


def _write_name(kept: KeptRun, folder: Path) -> None:
    (folder / NAME_FILE).write_text(kept.name, encoding="utf-8")


def _read(folder: Path) -> KeptRun:
    from engine.runs.store import read_run

    return KeptRun((folder / NAME_FILE).read_text(encoding="utf-8"), read_run(folder), key=folder.name)
