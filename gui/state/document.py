"""The open project, its history, its model and its runs.

The engine is imported by the jobs, so that the window shows first.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from PySide6.QtCore import QCoreApplication, QEventLoop, QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication

from engine.messages import InputError, Remedy
from gui.state.history import History
from gui.state.kept_runs import KeptRuns
from gui.text import say, tr
from gui.threads import Background

if TYPE_CHECKING:
    from engine.model.model import Model
    from engine.project.project import Project

T = TypeVar("T")
Change = Callable[["Project"], "Project"]
Refused = Callable[[Exception], object]
TYPING_MILLISECONDS = 300
"""The pause that makes an edit. Shorter would answer sooner, and build more half-typed models."""


class _SlowEdit(NamedTuple):
    title: str
    prepare: Callable[[Project], Change]
    refused: Refused
    then: Callable[[], object]


class Document(QObject):
    opened = Signal()
    """Another project has taken the place of the last."""
    open_failed = Signal(Exception)
    """The project that was open stays open."""
    project_changed = Signal()
    model_changed = Signal()
    """`model` or `error` has caught up with `project`."""
    tried = Signal()
    """`doubt` has caught up with `model`."""

    def __init__(self, parent: QObject, import_engine: Callable[[], None]) -> None:
        super().__init__(parent)
        self.import_engine = import_engine
        """Imports all that an open project needs. A worker calls it before it makes a project."""
        self.project: Project | None = None
        self.saved: Project | None = None
        """As it was last read or written."""
        self.missing: Sequence[Path] = ()
        """Its files that are no longer on disk."""
        self.overruled: dict[Path, bytes] = {}
        """What other programs have written in its files, and the user has chosen not to take in."""
        self.catch_up: Callable[[], bool] = lambda: True
        """Takes in all typing and all changes on disk, before the project is used. False if cancelled."""
        self.model: Model | None = None
        self.error: Exception | None = None
        self.doubt: Exception | None = None
        """What goes wrong with a sound model at its starting values."""
        self.history = History()
        self.runs = KeptRuns(self)
        self._reader, self._builder, self._trier, self._preparer = (Background(self) for _ in range(4))
        self._reader.failed.connect(self.open_failed)
        self._builder.failed.connect(self._reject)
        self._trier.failed.connect(self._take_doubt)
        self._preparer.failed.connect(self._refuse_slow_edit)
        self._slow_edits: deque[_SlowEdit] = deque()
        self._typed: Callable[[], object] | None = None
        self._pause = QTimer(self, singleShot=True, interval=TYPING_MILLISECONDS)
        self._pause.timeout.connect(self.take_typing)

    @property
    def building(self) -> bool:
        """Whether the model is still to catch up with an edit. Until then `model` is an earlier one's."""
        return self._builder.busy or self.is_typing or self.preparing

    @property
    def is_typing(self) -> bool:
        return self._typed is not None

    @property
    def preparing(self) -> bool:
        """Whether an edit of a table is still to arrive."""
        return bool(self._slow_edits)

    @property
    def modified(self) -> bool:
        """Whether the disk lacks something that the window has."""
        is_edited = self.preparing or not (self.project is None or _alike(self.project, self.saved))
        return is_edited or bool(self.missing or self.overruled)

    @property
    def past(self) -> list[Project]:
        """The project before each edit, the oldest first."""
        return [step.project for step in self.history.past]

    def preload(self) -> None:
        """Import the engine while the user is still choosing what to open."""
        self._reader.start(self.import_engine, lambda _: None)

    def open(self, path: Path) -> None:
        self._load(lambda: _read(path), self._adopt)

    def open_edited(self, read: Callable[[], tuple[Project, Project]]) -> None:
        """Opens a project that differs from its saved version. `read` gives both."""
        self._load(read, lambda found: self._adopt(*found))

    def recover(self, draft: Path, before: Callable[[], object]) -> None:
        """Open unsaved work. `before` is called once it has been read."""

        def adopt(found: tuple[Project, Project]) -> None:
            before()
            self._adopt(*found)

        self._load(lambda: _read_draft(draft), adopt)

    def begin(self, then: Callable[[], object]) -> None:
        """Opens an empty project, which has no file until it is saved."""

        def adopt(project: Project) -> None:
            self._adopt(project)
            then()

        self._load(_empty, adopt)

    def take_as_saved(self, project: Project, keep_runs: bool) -> None:
        """Opens a lesson's version of an example, with nothing to save."""
        self._reader.cancel()
        if keep_runs:
            self._drop_slow_edits()
            self.saved, self.history = project, History()
            self.set_project(project)
        else:
            self._adopt(project)

    def edit(self, title: str, change: Change, merge: object = None) -> None:
        """Makes a change, as one step of the history that successive edits with one `merge` share.

        May raise `InputError`.
        """
        self.take_typing()
        assert self.project
        project = change(self.project)
        if not _alike(project, self.project):
            self.history.record(title, self.project, merge)
            self.set_project(project)

    def mend(self, remedy: Remedy) -> None:
        from engine.editing.entries import remedied

        self.edit(say(remedy.label), lambda project: remedied(project, remedy))

    def edit_slowly(
        self,
        title: str,
        prepare: Callable[[Project], Change],
        refused: Refused,
        then: Callable[[], object] = tuple,
    ) -> None:
        """Makes an edit whose `prepare` runs in a worker. Such edits are made in the order asked."""
        self._slow_edits.append(_SlowEdit(title, prepare, refused, then))
        if len(self._slow_edits) == 1:
            self._prepare_next()

    def edit_table(
        self,
        title: str,
        name: str,
        prepare: Callable[[Project], Change],
        refused: Refused,
        then: Callable[[], object] = tuple,
    ) -> None:
        """A slow edit that is dropped if its table is removed while it waits its turn, or is prepared."""

        def if_still_there(project: Project) -> Change:
            change = prepare(project) if name in project.tables else None
            return lambda now: change(now) if change and name in now.tables else now

        self.edit_slowly(title, if_still_there, refused, then)

    def finish_slow_edits(self) -> None:
        """Waits for the slow edits, as before saving. The window is redrawn, but takes no input."""
        flags = QEventLoop.ProcessEventsFlag
        while self.preparing:
            QCoreApplication.processEvents(flags.ExcludeUserInputEvents | flags.WaitForMoreEvents)

    def finish_edits(self) -> None:
        """Takes in what is still being typed. A name or a cell is an edit only once the cursor leaves it."""
        if (field := QApplication.focusWidget()) and field.inherits("QLineEdit"):
            field.clearFocus()
        self.take_typing()
        self.finish_slow_edits()

    def follow(
        self, project: Project, saved: Project, missing: Sequence[Path], is_chosen: bool = False
    ) -> None:
        """Takes in the project as other programs have left it.

        It is a step of the history, so that Undo never passes over it unseen. The user's own data files
        are no part of that: they are read again after any step.
        """
        from engine.editing.tables.changes import is_own

        before = self.project
        assert before
        if project is before and saved is self.saved and missing == list(self.missing):
            return
        own = [name for name in project.tables if is_own(project, name)]
        is_step = project.text != before.text or any(project.tables[n] is not before.tables[n] for n in own)
        if is_step or is_chosen:
            self.history.record(tr("read a changed file"), before, None)
        if saved is not self.saved:
            self.runs.note_owner(saved)
        self.saved, self.missing = saved, missing
        self.overruled = {file: content for file, content in self.overruled.items() if _holds(file, content)}
        self.set_project(project)

    def overrule(self, file: Path, content: bytes) -> None:
        self.overruled[file] = content
        self.project_changed.emit()

    def after_typing(self, commit: Callable[[], object]) -> None:
        """Has `commit` called at the next pause in typing, or before anything else changes the project."""
        if self._typed != commit:
            self.take_typing()
        self._typed = commit
        self._pause.start()

    def take_typing(self) -> None:
        commit, self._typed = self._typed, None
        if commit:
            commit()
            if not self.building:
                self.model_changed.emit()

    def undo(self) -> None:
        self._travel(self.history.undo)

    def redo(self) -> None:
        self._travel(self.history.redo)

    def save(self, path: Path) -> None:
        from engine.editing.files.origins import note_origins, origins_of
        from engine.editing.files.saving import save

        self.take_typing()
        assert self.project and self.saved
        origins = origins_of(self.project, self.saved, self.past)
        self.saved = save(self.project, path, self.saved)
        note_origins(self.saved, origins, self.overruled)
        self.missing, self.overruled = (), {}
        self.history.end_step()
        self.runs.keep_with(self.saved)
        self.set_project(self.saved)

    def set_project(self, project: Project) -> None:
        """Takes a project, and builds its model in a worker, where the latest wins. It cannot be undone."""
        self.project = project
        self._trier.cancel()
        self._builder.start(partial(_build, project, is_on_disk=not self.modified), self._accept)
        self.project_changed.emit()

    def read_simulator_again(self) -> None:
        """Rebuilds the model from a copy of the simulator's entry, so that nothing earlier is reused."""
        project = self.project
        assert project and project.spec.simulator
        spec = project.spec.model_copy(update={"simulator": project.spec.simulator.model_copy()})
        self.set_project(replace(project, spec=spec))

    def _load(self, read: Callable[[], T], then: Callable[[T], object]) -> None:
        def job() -> T:
            self.import_engine()
            return read()

        self._reader.start(job, then)

    def _travel(self, step: Callable[[Project], Project | None]) -> None:
        from engine.editing.files.saving import relocated

        self.take_typing()
        if self.preparing:
            self._drop_slow_edits()
        elif self.project and (other := step(self.project)):
            path = self.project.path
            self.project = other if other.path == path else relocated(other, path)
        if self.project:
            self.set_project(self.project)

    def _prepare_next(self) -> None:
        project = self.project
        if self._slow_edits and project:
            prepare = self._slow_edits[0].prepare
            self._preparer.start(lambda: prepare(project), self._finish_slow_edit)

    def _finish_slow_edit(self, change: Change) -> None:
        try:
            done = self._slow_edits.popleft()
            self.edit(done.title, change)
            done.then()
        finally:
            self._prepare_next()

    def _refuse_slow_edit(self, error: Exception) -> None:
        self._slow_edits.popleft().refused(error)
        self._prepare_next()

    def _drop_slow_edits(self) -> None:
        self._preparer.cancel()
        self._slow_edits.clear()

    def _adopt(self, project: Project, saved: Project | None = None) -> None:
        self.model = self.error = self.doubt = self._typed = None
        self._drop_slow_edits()
        self.saved, self.history = saved or project, History()
        self.missing, self.overruled = (), {}
        self.runs.open(self.saved)
        self.set_project(project)
        self.opened.emit()

    def _accept(self, model: Model) -> None:
        self.model, self.error, self.doubt = model, None, None
        self.model_changed.emit()
        self._trier.start(lambda: _try(model), self._take_doubt)

    def _reject(self, error: Exception) -> None:
        self.model, self.error, self.doubt = None, error, None
        self.model_changed.emit()

    def _take_doubt(self, doubt: Exception | None) -> None:
        self.doubt = doubt
        self.tried.emit()


def _alike(first: Project, second: Project | None) -> bool:
    return second is not None and (first.text, first.tables) == (second.text, second.tables)


def _holds(file: Path, content: bytes) -> bool:
    from engine.editing.files.outside_changes import content_of

    return content_of(file) == content


def _read(path: Path) -> Project:
    from engine.project.project import read_project

    return read_project(path.absolute())


def _read_draft(path: Path) -> tuple[Project, Project]:
    from engine.editing.files.drafts import read_draft

    return read_draft(path)


def _empty() -> Project:
    from engine.editing.writing import unused
    from engine.project.project import parse_project

    taken = {path.stem for path in Path.home().glob("*.toml")}
    return parse_project("", Path.home() / f"{unused(tr('Untitled'), taken)}.toml")


def _build(project: Project, is_on_disk: bool) -> Model:
    from engine.model.model import Model

    try:
        return Model(project)
    except InputError as error:
        if is_on_disk and error.place.key and not error.place.file:
            error.place = replace(error.place, file=str(project.path), line=project.line_of(error.place.key))
        raise


def _try(model: Model) -> InputError | None:
    from engine.editing.preview import fault_at_start

    return fault_at_start(model)
