"""Packing the open project into one file, and opening such a file. The engine is imported only on use."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QSettings, Signal
from PySide6.QtWidgets import QFileDialog

from engine.messages import InputError, Message
from engine.project.examples import is_example
from engine.runs.sharing.pack_format import SUFFIX
from gui.shell.paged_window import PagedWindow
from gui.state.kept_runs import KeptRun, write_kept
from gui.text import say, tr
from gui.threads import Background
from gui.widgets.basic import action
from gui.widgets.dialogs import ask_where_to_save

if TYPE_CHECKING:
    from engine.project.project import Project


class Packing(QObject):
    unpacked = Signal(Path)
    """The project file that came out of a pack."""

    def __init__(self, window: PagedWindow) -> None:
        super().__init__(window)
        self._window, self._document = window, window.document
        self._packer, self._unpacker = Background(self), Background(self)
        for worker in (self._packer, self._unpacker):
            worker.failed.connect(self._fail)
        self.pack = action(window, tr("&Pack into one file…"), self._ask_to_pack)
        self.pack.setEnabled(False)
        self._document.opened.connect(partial(self.pack.setEnabled, True))
        unpack = action(window, tr("&Unpack a project…"), self._ask_to_unpack)
        window.menus.file.insertActions(window.menus.export.menuAction(), [self.pack, unpack])

    def unpack(self, file: Path) -> None:
        """Unpacks into a new folder, inside one that the user chooses."""
        home = str(QSettings().value("folders/unpack", str(Path.home())))
        title = tr("Choose where to put the folder “{name}”").format(name=file.stem)
        if chosen := QFileDialog.getExistingDirectory(self._window, title, home):
            QSettings().setValue("folders/unpack", chosen)
            self._window.show_status(tr("Unpacking {name}…").format(name=file.name))
            self._unpacker.follow(
                partial(_unpack, file, Path(chosen), self._document.import_engine), self.unpacked.emit
            )

    def _ask_to_unpack(self) -> None:
        name, _ = QFileDialog.getOpenFileName(self._window, tr("Unpack a project"), str(Path.home()), _kind())
        if name:
            self.unpack(Path(name))

    def _ask_to_pack(self) -> None:
        if not self._document.catch_up():
            return
        project = self._document.project
        assert project
        # Before the dialog, behind which another project may finish opening.
        runs, home = list(self._document.runs.all), self._document.runs.folder
        name = project.path.parent.name if project.path.stem == "project" else project.path.stem
        if file := ask_where_to_save(
            self._window, tr("Pack the project and its runs"), name + SUFFIX, _kind()
        ):
            self._window.show_status(tr("Packing…"))
            self._packer.follow(partial(_pack, project, runs, home, file), partial(self._report, file))

    def _report(self, file: Path, packed: tuple[int, Message | None]) -> None:
        count, left_out = packed
        done = tr("Packed into {path}. Runs included: {count}.")
        self._window.show_status(done.format(path=file, count=count))
        if left_out:
            self._window.notice.show_text(say(left_out))

    def _fail(self, error: Exception) -> None:
        self._window.show_status("")
        self._window.notice.show_error(error)


def _kind() -> str:
    return f"{tr('Packed projects')} (*{SUFFIX})"


def _pack(project: Project, runs: list[KeptRun], home: Path | None, file: Path) -> tuple[int, Message | None]:
    """Writes the pack, and returns the number of runs in it and a note of what was left out.

    It packs from memory, so that edits and runs which have not been saved go in too.
    """
    from engine.runs.sharing.packing import pack
    from engine.runs.storage.runs_folder import runs_in

    _keep_out_of_examples(file)
    folders = {folder.name: folder for folder in runs_in(home)}
    with TemporaryDirectory() as scratch:
        for kept in runs:
            # Only a stored run has its simulator's files as they were then.
            if not (kept.run.model.simulator and kept.key in folders):
                folders[kept.key] = Path(scratch, kept.key)
                write_kept(kept, folders[kept.key])
        return len(folders), pack(project, folders.values(), file)


def _unpack(file: Path, parent: Path, import_engine: Callable[[], None]) -> Path:
    import_engine()
    from engine.runs.sharing.unpacking import unpack

    _keep_out_of_examples(parent)
    folders = (parent / (file.stem if number == 1 else f"{file.stem} {number}") for number in count(1))
    return unpack(file, next(folder for folder in folders if not folder.exists()))


def _keep_out_of_examples(path: Path) -> None:
    from engine.editing.messages import Edits

    if is_example(path):
        raise InputError(Edits.INTO_EXAMPLES())
