"""The menu bar. Parts that arrive later add their own entries."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale, QObject, QSettings, Signal
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMessageBox

from engine import __version__
from gui.shell import languages
from gui.state import recent
from gui.state.document import Document
from gui.text import tr, without_mnemonic
from gui.theme import apply_theme
from gui.widgets.basic import action
from gui.widgets.notice import Notice

Keys = QKeySequence.StandardKey


class Menus(QObject):
    open_asked = Signal()
    recent_chosen = Signal(Path)

    def __init__(self, window: QMainWindow, document: Document, notice: Notice) -> None:
        super().__init__(window)
        self._window, self._notice = window, notice
        self.file, self.edit, self.run, self.view, self.help = (
            window.menuBar().addMenu(title)
            for title in (tr("&File"), tr("&Edit"), tr("&Run"), tr("&View"), tr("&Help"))
        )
        self._fill_file()
        self._fill_view()
        self.help.addAction(action(window, tr("&About Calibrant"), self._show_about))
        for needs_project in (self.edit, self.run, self.export):
            needs_project.setEnabled(False)
            document.opened.connect(partial(needs_project.setEnabled, True))

    def add_page(self, entry: QAction) -> None:
        self.view.insertAction(self._after_pages, entry)

    def _fill_file(self) -> None:
        window = self._window
        self.file.addAction(action(window, tr("&Open…"), self.open_asked.emit, Keys.Open))
        self._recent = self.file.addMenu(tr("Open &recent"))
        self.file.aboutToShow.connect(self._list_recent)
        self.file.addSeparator()
        self.export = self.file.addMenu(tr("&Export"))
        self.file.addSeparator()
        self.file.addAction(action(window, tr("&Quit"), window.close, "Ctrl+Q"))

    def _list_recent(self) -> None:
        self._recent.clear()
        for path in recent.projects():
            title = without_mnemonic(recent.short_name(path))
            self._recent.addAction(action(self._recent, title, partial(self.recent_chosen.emit, path)))
        self._recent.setEnabled(not self._recent.isEmpty())

    def _fill_view(self) -> None:
        self._after_pages = self.view.addSeparator()
        appearances = QActionGroup(self.view)
        for name, title in (
            ("system", tr("Colours of the &system")),
            ("light", tr("&Light")),
            ("dark", tr("&Dark")),
        ):
            entry = action(self._window, title, partial(_set_look, "view/appearance", name))
            entry.setCheckable(True)
            entry.setChecked(QSettings().value("view/appearance", "system") == name)
            self.view.addAction(appearances.addAction(entry))
        self.view.addSeparator()
        large = QAction(tr("Large &text for a projector"), self._window, checkable=True)
        large.setChecked(bool(QSettings().value("view/large_text", False, bool)))
        large.toggled.connect(partial(_set_look, "view/large_text"))
        self.view.addAction(large)
        self._fill_languages()

    def _fill_languages(self) -> None:
        self.language = self.view.addMenu(tr("L&anguage"))
        group = QActionGroup(self.language)
        for code, title in {"": tr("As the system"), **languages.NAMES}.items():
            entry = action(self._window, title, partial(self._choose_language, code))
            entry.setCheckable(True)
            entry.setChecked(languages.chosen() == code)
            self.language.addAction(group.addAction(entry))

    def _choose_language(self, code: str) -> None:
        QSettings().setValue(languages.SETTING, code)
        text = languages.next_start_notice(code or languages.preferred(QLocale.system()))
        self._notice.show_text(text, "good")

    def _show_about(self) -> None:
        text = tr("Calibrant {version}\n\nCalibrate models to data by pointing and clicking, fully offline.")
        mark = tr("The Polish and Vietnamese texts are machine-translated, and not yet checked by a speaker.")
        QMessageBox.about(
            self._window, tr("About Calibrant"), f"{text.format(version=__version__)}\n\n{mark}"
        )


def _set_look(key: str, value: object) -> None:
    QSettings().setValue(key, value)
    apply_theme()
