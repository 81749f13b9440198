"""The help window: the contents or the results of a search, beside the page."""

from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QWidget

from gui.help.manual import pages, search
from gui.help.reader import Reader
from gui.text import tr
from gui.widgets.basic import action, button, column, frame, label, named, row, splitter

ADDRESS = Qt.ItemDataRole.UserRole
Keys = QKeySequence.StandardKey


class HelpWindow(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle(tr("Calibrant help"))
        self.reader = Reader()
        self.query = named(QLineEdit(clearButtonEnabled=True), tr("Search the help"))
        self.query.setPlaceholderText(tr("Search the help"))
        self.entries = named(QListWidget(), tr("Contents"))
        self.entries.setWordWrap(True)
        self.entries.setProperty("role", "navigation")
        self.entries.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.entries.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.nothing = label(tr("Nothing was found. Try fewer words; the help is in English."), "muted", True)
        self.back, forward = (
            button(tr("Back"), self.reader.backward),
            button(tr("Forward"), self.reader.forward),
        )
        for each, available in (
            (self.back, self.reader.backwardAvailable),
            (forward, self.reader.forwardAvailable),
        ):
            each.setEnabled(False)
            available.connect(each.setEnabled)
        side = column(row(self.back, forward, None), self.query, self.nothing, self.entries, margin=8)
        parts = splitter("help", {frame(side, "sidebar"): 290, self.reader: 770})
        parts.setHandleWidth(2)
        parts.setStretchFactor(1, 1)
        self.setLayout(column(parts))
        self.resize(QSize(1060, 680).boundedTo(self.screen().availableSize()))
        self._connect()
        self._list()

    def open_at(self, address: str) -> None:
        self.query.clear()
        self.show()
        self.raise_()
        self.activateWindow()
        self.reader.go_to(address)
        self.query.setFocus()

    def _connect(self) -> None:
        self.query.textChanged.connect(self._list)
        self.query.returnPressed.connect(self._next_entry)
        self.entries.currentItemChanged.connect(self._read)
        self.entries.itemClicked.connect(self._read)
        self.reader.sourceChanged.connect(self._follow)
        self.addAction(action(self, "", self._find, Keys.Find))
        self.addAction(action(self, "", self.close, Keys.Cancel))

    def _find(self) -> None:
        self.query.setFocus()
        self.query.selectAll()

    def _list(self) -> None:
        words = self.query.text().split()
        if words:
            entries = {
                each.address: f"{each.title.upper()}\n{each.excerpt(words[0])}"
                for each in search(self.query.text())
            }
        else:
            entries = {page.name: page.title for page in pages().values()}
        self.entries.blockSignals(True)
        self.entries.clear()
        for address, text in entries.items():
            QListWidgetItem(text, self.entries).setData(ADDRESS, address)
        self.entries.blockSignals(False)
        self.nothing.setVisible(not entries)
        self._follow(self.reader.source())

    def _next_entry(self) -> None:
        self.entries.setCurrentRow((self.entries.currentRow() + 1) % max(self.entries.count(), 1))

    def _read(self, entry: QListWidgetItem | None) -> None:
        if entry:
            self.reader.go_to(entry.data(ADDRESS), self.query.text().split())

    def _follow(self, source: QUrl) -> None:
        if not self.query.text().strip() and source.fileName() in pages():
            self.entries.blockSignals(True)
            self.entries.setCurrentRow(list(pages()).index(source.fileName()))
            self.entries.blockSignals(False)
