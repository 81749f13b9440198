"""Choosing which few of many parameters or targets to show."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QPushButton

from gui.text import without_mnemonic


class Picker(QPushButton):
    """A menu of names to tick, hidden while all of them fit.

    Beyond `most`, ticking one more unticks the one ticked longest ago.
    """

    changed = Signal()

    def __init__(self, caption: str, most: int) -> None:
        """`caption` has the blanks `count` and `total`."""
        super().__init__()
        self._caption, self._most = caption, most
        self._names: list[str] = []
        self._ticked: list[int] = []
        self._menu = QMenu(self)
        self._menu.triggered.connect(self._toggle)
        self.setMenu(self._menu)

    @property
    def chosen(self) -> list[int]:
        return sorted(self._ticked)

    def offer(self, names: Sequence[str], first: Sequence[str] = ()) -> None:
        """Lists the names, with `first` ticked first. The user's ticks stay while the names are the same."""
        if list(names) != self._names:
            self._names = list(names)
            wanted = [self._names.index(name) for name in first if name in names]
            self._ticked = list(dict.fromkeys([*wanted, *range(len(names))]))[: self._most]
            self._menu.clear()
            for name in names:
                self._menu.addAction(without_mnemonic(name)).setCheckable(True)
        self.setVisible(len(names) > self._most)
        self._show_ticks()

    def _toggle(self, entry: QAction) -> None:
        place = self._menu.actions().index(entry)
        if place not in self._ticked:
            self._ticked = [*self._ticked, place][-self._most :]
        elif len(self._ticked) > 1:
            self._ticked.remove(place)
        self._show_ticks()
        self.changed.emit()

    def _show_ticks(self) -> None:
        for place, entry in enumerate(self._menu.actions()):
            entry.setChecked(place in self._ticked)
        self.setText(self._caption.format(count=len(self._ticked), total=len(self._names)))
