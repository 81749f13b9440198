"""Tabs that can all be reached, however narrow the window is."""

from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QMenu, QTabWidget, QToolButton

from gui.overrides import qt_override
from gui.text import tr
from gui.theme import set_icon
from gui.widgets.basic import named


class Tabs(QTabWidget):
    """If the tabs do not all fit, a button before them lists them."""

    def __init__(self) -> None:
        super().__init__()
        self.list_button = named(QToolButton(self), tr("All tabs"))
        self.list_button.setToolTip(tr("All tabs"))
        self.list_button.setProperty("role", "link")
        self.list_button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.list_button.setMenu(menu := QMenu(self))
        set_icon(self.list_button, "choices", "accent")
        menu.aboutToShow.connect(partial(self._list_tabs, menu))
        self.setCornerWidget(self.list_button, Qt.Corner.TopLeftCorner)
        self.list_button.hide()

    def show_tab(self, place: int, is_shown: bool) -> None:
        """Use this, and not `setTabVisible`, after which a bar that is out of sight keeps its old layout."""
        if self.isTabVisible(place) != is_shown:
            self.setTabVisible(place, is_shown)
            self.tabBar().setElideMode(self.tabBar().elideMode())  # Which has the bar laid out again.
            self._offer_list()

    @qt_override
    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest) and self.count():
            self._offer_list()
        return super().event(event)

    def _offer_list(self) -> None:
        corner = self.cornerWidget()
        room = self.width() - (corner.sizeHint().width() if corner and not corner.isHidden() else 0)
        is_needed = not self.tabBar().isHidden() and self.tabBar().sizeHint().width() > room
        self.list_button.setVisible(is_needed)

    def _list_tabs(self, menu: QMenu) -> None:
        menu.clear()
        for place in filter(self.isTabVisible, range(self.count())):
            entry = menu.addAction(self.tabText(place), partial(self.setCurrentIndex, place))
            entry.setCheckable(True)
            entry.setChecked(place == self.currentIndex())
