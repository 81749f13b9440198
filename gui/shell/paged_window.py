"""The bare window: a list of pages beside the page that is shown, with the menus and the notices."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QMargins, QSettings, QSize, Qt, Signal
from PySide6.QtWidgets import (
    QListWidget,
    QMainWindow,
    QSizePolicy,
    QStackedWidget,
    QTabBar,
    QTabWidget,
    QWidget,
)

from engine.messages import Remedy
from gui.shell.menus import Menus
from gui.state.document import Document
from gui.text import tr
from gui.widgets.basic import action, button, column, frame, row, splitter
from gui.widgets.notice import Notice
from gui.widgets.offers import Offers
from gui.widgets.room import Roomy

if TYPE_CHECKING:
    from gui.state.session import WindowSession

USUAL_SIZE = QSize(1366, 768)
FRAME = QMargins(8, 48, 8, 8)
"""Room for a title bar and borders, whose size is not known until the window has been shown."""


class PagedWindow(QMainWindow):
    """What the parts of the shell are given. It knows none of them, and no page: `MainWindow` adds those."""

    page_shown = Signal()

    def __init__(self, import_engine: Callable[[], None]) -> None:
        super().__init__()
        self.document = Document(self, import_engine)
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
        self.is_folded = False
        self._stack = QStackedWidget()
        self.menus = Menus(self, self.document, self.notice)
        self._lay_out()

    def show_on_screen(self) -> None:
        """Shows the window as it was left or, the first time, filling a screen that has no room to spare."""
        if not QSettings().value("layout/window") and self.size() != USUAL_SIZE:
            self.setWindowState(Qt.WindowState.WindowMaximized)
        self.show()

    def add_page(self, name: str, title: str, make: Callable[[], QWidget]) -> None:
        self._makers[name] = make
        self.page_list.addItem(title)
        self.page_tabs.addTab(title)
        self.menus.add_page(action(self, title, lambda: self.show_page(name), f"Ctrl+{len(self._makers)}"))

    def has_page(self, address: str) -> bool:
        return address.partition("/")[0] in self._makers

    def show_page(self, address: str) -> None:
        name, _, tab = address.partition("/")
        if name not in self.pages:
            self.pages[name] = self._makers[name]()
            self._stack.addWidget(Roomy(column(self.pages[name])))  # So no page can outgrow the screen.
        self._stack.setCurrentIndex(list(self.pages).index(name))
        self.page_list.setCurrentRow(list(self._makers).index(name))
        self.page_tabs.setCurrentIndex(self.page_list.currentRow())
        for tabs in self.pages[name].findChildren(QTabWidget) if tab else ():
            if inner := tabs.findChild(QWidget, tab):
                place = next(at for at in range(tabs.count()) if _holds(tabs.widget(at), inner))
                tabs.setCurrentIndex(place if tabs.isTabVisible(place) else 0)
        self.page_shown.emit()

    @property
    def address(self) -> str:
        """The address of the page and tab that are shown, as `show_page` takes it."""
        name = list(self._makers)[self.page_list.currentRow()]
        shown = (
            tabs.currentWidget() for tabs in self.pages[name].findChildren(QTabWidget) if tabs.isVisible()
        )
        return next((f"{name}/{tab.objectName()}" for tab in shown if tab and tab.objectName()), name)

    def fold_sidebar(self, folded: bool) -> None:
        """Hides the sidebar to make room for a lesson. The pages are then tabs along the top."""
        self.is_folded = folded
        self._sidebar.setVisible(self.session is not None and not folded)
        self._page_bar.setVisible(self.session is not None and folded)

    def mend(self, remedy: Remedy) -> None:
        self.document.mend(remedy)

    def show_status(self, text: str) -> None:
        self.statusBar().showMessage(text)

    def _lay_out(self) -> None:
        self.setWindowTitle("Calibrant")
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.page_list.setProperty("role", "navigation")
        self.page_list.setAccessibleName(tr("Pages"))
        self.page_list.setSizeAdjustPolicy(QListWidget.SizeAdjustPolicy.AdjustToContents)
        self.page_list.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)
        self.page_list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.page_list.currentRowChanged.connect(lambda row: self.show_page(list(self._makers)[row]))
        self.page_tabs.setAccessibleName(tr("Pages"))
        self.page_tabs.currentChanged.connect(self.page_list.setCurrentRow)
        self.fold_sidebar(False)
        # The model's notice comes and goes as one types. Above the page, it would move every field.
        body = frame(
            column(self._page_bar, self.offers, self.notice, self._stack, self.model_notice, margin=8)
        )
        parts = splitter("sidebar", {self._sidebar: 176, body: 1180})
        parts.setHandleWidth(2)
        parts.setStretchFactor(1, 1)
        self.setCentralWidget(parts)
        self.statusBar().setSizeGripEnabled(False)
        self.resize(USUAL_SIZE.boundedTo(self.screen().availableSize().shrunkBy(FRAME)))
        if geometry := QSettings().value("layout/window"):
            self.restoreGeometry(geometry)

    def _peek(self) -> None:
        self._sidebar.setVisible(self._sidebar.isHidden())


def _holds(tab: QWidget | None, inner: QWidget) -> bool:
    return tab is not None and (tab is inner or tab.isAncestorOf(inner))
