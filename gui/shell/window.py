"""The main window: it puts the shell's parts together, opens projects and closes."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QSettings
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QFileDialog

from engine.runs.sharing.pack_format import LESSON_SUFFIX, SUFFIX, is_pack
from gui.overrides import qt_override
from gui.pages.start import StartPage
from gui.recovery.autosave import Autosave
from gui.shell.disk_watcher import DiskWatcher
from gui.shell.file_actions import FileActions
from gui.shell.guidance import Guidance
from gui.shell.packing import Packing
from gui.shell.paged_window import PagedWindow
from gui.state import recent
from gui.text import say, tr
from gui.threads import end_all_jobs, exempt_libraries_from_collection


class MainWindow(PagedWindow):
    def __init__(self) -> None:
        super().__init__(_import_engine)
        self.setAcceptDrops(True)
        self.disk_watcher = DiskWatcher(self)
        self.file_actions = FileActions(self, self.disk_watcher)
        self.packing = Packing(self)
        self.guidance = Guidance(self, self.file_actions.may_discard)
        self.menus.open_asked.connect(self.ask_to_open)
        self.menus.recent_chosen.connect(self.open)
        self.packing.unpacked.connect(self.open)
        self.add_page("start", tr("Start"), self._start_page)
        self.show_page("start")
        self._opening: Path | None = None
        self.document.opened.connect(self._show_project)
        self.document.opened.connect(partial(self.offers.withdraw, "opening"))
        self.document.open_failed.connect(self._offer_readings)
        self.document.open_failed.connect(self._show_refusal)
        self.document.project_changed.connect(self._show_title)
        self.document.runs.failed.connect(self.notice.show_error)
        self.document.runs.displaced.connect(self._show_displaced)
        self.autosave = Autosave(self, self.document, self.offers, self.notice, self.file_actions.may_discard)

    def open(self, path: Path, drops_runs: bool = False) -> None:
        """Opens a project, a pack or a lesson. With `drops_runs`, unsaved runs are given up unasked."""
        if path.suffix.lower() == LESSON_SUFFIX:
            self.guidance.open(path)
            return
        if is_pack(path):
            self.packing.unpack(path)
            return
        if not self.file_actions.may_discard(with_runs=not drops_runs):
            return
        self.notice.hide()
        self.show_status(tr("Opening {name}…").format(name=path.name))
        self._opening = path.absolute()
        self.document.open(path)

    def ask_to_open(self) -> None:
        folder = next((str(path.parent) for path in recent.projects()), str(Path.home()))
        kinds = tr("Projects (*.toml *.calibrant *.calibrant-lesson)")
        name, _ = QFileDialog.getOpenFileName(self, tr("Open a project"), folder, kinds)
        if name:
            self.open(Path(name))

    @qt_override
    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    @qt_override
    def dropEvent(self, event: QDropEvent) -> None:
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        if paths[0].is_dir() or paths[0].suffix.lower() in (".toml", SUFFIX, LESSON_SUFFIX):
            self.open(paths[0] / "project.toml" if paths[0].is_dir() else paths[0])
        else:
            self.file_actions.add_files(paths)

    @qt_override
    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.guidance.may_close() and self.file_actions.may_discard())
        if event.isAccepted():
            self.shut_down()

    def shut_down(self) -> None:
        QSettings().setValue("layout/window", self.saveGeometry())
        self.hide()
        self.disk_watcher.stop()
        end_all_jobs(self)
        self.document.runs.close()
        self.autosave.close()

    def _start_page(self) -> StartPage:
        page = StartPage(self.guidance.lessons)
        page.project_chosen.connect(self.open)
        page.lesson_chosen.connect(self.guidance.begin)
        page.open_asked.connect(self.ask_to_open)
        page.file_asked.connect(self.file_actions.new_from_file)
        page.paste_asked.connect(self.file_actions.new_from_clipboard)
        page.template_asked.connect(self.file_actions.new_from_template)
        return page

    def _show_project(self) -> None:
        from gui.shell.workspace import add_project_parts

        assert self.document.project
        self.session = self.session or add_project_parts(self, self.open)
        recent.remember(self.document.project.path)
        self.model_notice.hide()
        self.show_status("")
        self.fold_sidebar(self.is_folded)
        spec = self.document.project.spec
        self.show_page("fit" if spec.targets else "model" if spec.data or spec.dynamics else "data")

    def _offer_readings(self, error: Exception) -> None:
        """Asks how to read a table that keeps its project from opening, as one with a renamed sheet does."""
        from engine.editing.files.outside_changes import read_answered
        from engine.tables.messages import Ambiguous

        path, self._opening = self._opening, None
        if not (path and isinstance(error, Ambiguous)):
            return

        def answer(choice: str | bool) -> None:
            if self.file_actions.may_discard():
                self.notice.hide()
                self.document.open_edited(partial(read_answered, path, error, choice))

        answers = {say(words): partial(answer, each) for each, words in error.choices.items()}
        self.offers.add("opening", tr("How should “{name}” be read?").format(name=error.table), answers)

    def _show_refusal(self, error: Exception) -> None:
        self.show_status("")
        self.notice.show_error(error, of_file=True)

    def _show_displaced(self, folder: Path) -> None:
        text = tr("The runs of the project that had this name are now in “{name}”.")
        self.notice.show_text(text.format(name=folder.name))

    def _show_title(self) -> None:
        assert self.document.project
        project = self.document.project
        edited = tr(" (not saved)") if self.document.modified else ""
        self.setWindowTitle(f"{project.spec.title or project.path.stem}{edited} – Calibrant")


def _import_engine() -> None:
    """Imports the engine, and the pages that use it. It runs in a worker, so that the window shows first."""
    import engine.compiler.jit  # noqa: F401
    import gui.shell.workspace  # noqa: F401

    exempt_libraries_from_collection()
