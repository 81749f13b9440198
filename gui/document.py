"""The open project, its model and its runs. The engine is imported by the jobs, so the window shows first."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from engine.messages import InputError
from gui.kept_runs import KeptRuns
from gui.threads import Background

if TYPE_CHECKING:
    from engine.model.model import Model
    from engine.project.project import Project


class Document(QObject):
    opened = Signal()
    """Another project has taken the place of the last."""
    open_failed = Signal(Exception)
    """The project that was open stays open."""
    project_changed = Signal()
    model_changed = Signal()
    """`model` or `error` has caught up with `project`."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.project: Project | None = None
        self.model: Model | None = None
        self.error: Exception | None = None
        self.runs = KeptRuns(self)
        self._reader = Background(self)
        self._reader.failed.connect(self.open_failed)
        self._builder = Background(self)
        self._builder.failed.connect(self._reject)

    @property
    def building(self) -> bool:
        """While true, `model` is that of an earlier edit."""
        return self._builder.busy

    def preload(self) -> None:
        """Import the engine while the user is still choosing what to open."""
        self._reader.start(_import_engine, lambda _: None)

    def open(self, path: Path) -> None:
        self._reader.start(lambda: _read(path), self._adopt)

    def set_project(self, project: Project) -> None:
        """Take an edit. Its model is built in a worker, and the latest edit wins."""
        self.project = project
        self._builder.start(lambda: _build(project), self._accept)
        self.project_changed.emit()

    def _adopt(self, project: Project) -> None:
        self.model = self.error = None
        self.runs.open(project.path)
        self.set_project(project)
        self.opened.emit()

    def _accept(self, model: Model) -> None:
        self.model, self.error = model, None
        self.model_changed.emit()

    def _reject(self, error: Exception) -> None:
        if isinstance(error, InputError) and self.project and error.place.key and not error.place.file:
            line = self.project.line_of(error.place.key)
            error.place = replace(error.place, file=str(self.project.path), line=line)
        self.model, self.error = None, error
        self.model_changed.emit()


def _import_engine() -> None:
    import gui.workspace  # noqa: F401
    from engine.analysis.arviz import array_stats

    array_stats()


def _read(path: Path) -> Project:
    _import_engine()
    from engine.project.project import read_project

    return read_project(path.absolute())


def _build(project: Project) -> Model:
    from engine.model.model import Model

    return Model(project)
