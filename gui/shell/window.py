"""The main window: a list of pages beside the page that is shown."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QSettings, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import (
    QFileDialog,
    QListWidget,
    QMainWindow,
    QStackedWidget,
    QTabBar,
    QTabWidget,
    QWidget,
)

from engine.runs.sharing.pack_format import SUFFIX, is_pack
from gui.overrides import qt_override
from gui.pages.start import StartPage
from gui.recovery.autosave import Autosave
from gui.shell.disk_watcher import DiskWatcher
from gui.shell.file_actions import FileActions
from gui.shell.guidance import Guidance
from gui.shell.menus import Menus
from gui.shell.packing import Packing
from gui.state import recent
from gui.state.document import Document
from gui.text import tr
from gui.threads import end_all_jobs
from gui.widgets.basic import action, button, column, frame, row, splitter
from gui.widgets.notice import Notice
from gui.widgets.offers import Offers

if TYPE_CHECKING:
    from gui.state.session import WindowSession


class MainWindow(QMainWindow):
    page_shown = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.document = Document(self)
        self.session: WindowSession | None = None
        """None until a project has been opened."""
        self.pages: dict[str, QWidget] = {}
        self._makers: dict[str, Callable[[], QWidget]] = {}
        self.notice = Notice(closable=True)
        self.model_notice = Notice()
        self.offers = Offers()
        self.page_list = QListWidget()
        self.sidebar_layout = column(self.page_list, margin=8)
        self._sidebar = frame(self.sidebar_layout, "sidebar")
        self.page_tabs = QTabBar(expanding=False, drawBase=False)
        self._page_bar = frame(row(self.page_tabs, None, button(tr("List of runs"), self._peek, "link")))
        self._is_folded = False
        self._stack = QStackedWidget()
        self.menus = Menus(self)
        self.file_actions = FileActions(self)
        self.disk_watcher = DiskWatcher(self)
        self.packing = Packing(self)
        self.guidance = Guidance(self)
        self._lay_out()
        self.add_page("start", tr("Start"), lambda: StartPage(self))
        self.show_page("start")
        self.document.opened.connect(self._show_project)
        self.document.open_failed.connect(self._show_refusal)
        self.document.project_changed.connect(self._show_title)
        self.document.runs.failed.connect(self.notice.show_error)
        self.document.runs.displaced.connect(self._show_displaced)
        self.autosave = Autosave(self)

    def add_page(self, name: str, title: str, make: Callable[[], QWidget]) -> None:
        self._makers[name] = make
        self.page_list.addItem(title)
        self.page_tabs.addTab(title)
        self.menus.add_page(action(self, title, lambda: self.show_page(name), f"Ctrl+{len(self._makers)}"))

    def show_page(self, address: str) -> None:
        name, _, tab = address.partition("/")
        if name not in self.pages:
            self.pages[name] = self._makers[name]()
            self._stack.addWidget(self.pages[name])
        self._stack.setCurrentWidget(self.pages[name])
        self.page_list.setCurrentRow(list(self._makers).index(name))
        self.page_tabs.setCurrentIndex(self.page_list.currentRow())
        for tabs in self.pages[name].findChildren(QTabWidget) if tab else ():
            if inner := tabs.findChild(QWidget, tab):
                tabs.setCurrentIndex(place if tabs.isTabVisible(place := tabs.indexOf(inner)) else 0)
        self.page_shown.emit()

    @property
    def address(self) -> str:
        """Of what is shown, as `show_page` takes it."""
        name = list(self._makers)[self.page_list.currentRow()]
        shown = (
            tabs.currentWidget() for tabs in self.pages[name].findChildren(QTabWidget) if tabs.isVisible()
        )
        return next((f"{name}/{tab.objectName()}" for tab in shown if tab and tab.objectName()), name)

    def fold_sidebar(self, folded: bool) -> None:
        """A lesson needs its room, and the pages are then tabs along the top."""
        self._is_folded = folded
        self._sidebar.setVisible(self.session is not None and not folded)
        self._page_bar.setVisible(self.session is not None and folded)

    def show_status(self, text: str) -> None:
        self.statusBar().showMessage(text)

    def open(self, path: Path, drops_runs: bool = False) -> None:
        """With `drops_runs`, runs that are not on disk are given up without a question."""
        if is_pack(path):
            self.packing.unpack(path)
            return
        if not self.file_actions.may_discard(with_runs=not drops_runs):
            return
        self.notice.hide()
        self.show_status(tr("Opening {name}…").format(name=path.name))
        self.document.open(path)

    def ask_to_open(self) -> None:
        folder = next((str(path.parent) for path in recent.projects()), str(Path.home()))
        kinds = tr("Projects (*.toml *.calibrant)")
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
        if paths[0].is_dir() or paths[0].suffix.lower() in (".toml", SUFFIX):
            self.open(paths[0] / "project.toml" if paths[0].is_dir() else paths[0])
        else:
            self.file_actions.add_files(paths)

    @qt_override
    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.file_actions.may_discard())
        if event.isAccepted():
            self.shut_down()

    def shut_down(self) -> None:
        QSettings().setValue("layout/window", self.saveGeometry())
        self.hide()
        self.disk_watcher.stop()
        end_all_jobs(self)
        self.document.runs.close()
        self.autosave.close()

    def _lay_out(self) -> None:
        self.setWindowTitle("Calibrant")
        self.setAcceptDrops(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.page_list.setProperty("role", "navigation")
        self.page_list.setAccessibleName(tr("Pages"))
        self.page_list.setSizeAdjustPolicy(QListWidget.SizeAdjustPolicy.AdjustToContents)
        self.page_list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.page_list.currentRowChanged.connect(lambda row: self.show_page(list(self._makers)[row]))
        self.page_tabs.setAccessibleName(tr("Pages"))
        self.page_tabs.currentChanged.connect(self.page_list.setCurrentRow)
        self.fold_sidebar(False)
        body = frame(
            column(self._page_bar, self.offers, self.notice, self.model_notice, self._stack, margin=8)
        )
        parts = splitter("sidebar", {self._sidebar: 176, body: 1180})
        parts.setHandleWidth(2)
        parts.setStretchFactor(1, 1)
        self.setCentralWidget(parts)
        self.statusBar().setSizeGripEnabled(False)
        self.resize(QSize(1366, 768).boundedTo(self.screen().availableSize()))
        if geometry := QSettings().value("layout/window"):
            self.restoreGeometry(geometry)

    def _peek(self) -> None:
        self._sidebar.setVisible(self._sidebar.isHidden())

    def _show_project(self) -> None:
        from gui.shell.workspace import furnish

        assert self.document.project
        self.session = self.session or furnish(self)
        recent.remember(self.document.project.path)
        self.model_notice.hide()
        self.show_status("")
        self.fold_sidebar(self._is_folded)
        spec = self.document.project.spec
        self.show_page("fit" if spec.targets else "model" if spec.data or spec.dynamics else "data")

    def _show_refusal(self, error: Exception) -> None:
        self.show_status("")
        self.notice.show_error(error)

    def _show_displaced(self, folder: Path) -> None:
        text = tr("The runs of the project that had this name are now in “{name}”.")
        self.notice.show_text(text.format(name=folder.name))

    def _show_title(self) -> None:
        assert self.document.project
        project = self.document.project
        edited = tr(" (not saved)") if self.document.modified else ""
        self.setWindowTitle(f"{project.spec.title or project.path.stem}{edited} – Calibrant")
