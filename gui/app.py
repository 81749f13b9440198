"""Starting the window."""

import signal
import sys
from pathlib import Path

from PySide6.QtCore import QLibraryInfo, QLocale, QTimer, QTranslator
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from gui.text import RESOURCES
from gui.theme import apply_theme
from gui.threads import share_interpreter
from gui.window import MainWindow


def prepare(app: QApplication) -> None:
    app.setOrganizationName("Calibrant")
    app.setApplicationName("Calibrant")
    app.setWindowIcon(QIcon(str(RESOURCES / "icons" / "calibrant.svg")))
    app.setStyle("Fusion")
    translator = QTranslator(app)
    if translator.load(
        QLocale(), "qtbase", "_", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    ):
        app.installTranslator(translator)
    apply_theme()
    app.styleHints().colorSchemeChanged.connect(lambda: apply_theme())
    share_interpreter(app)


def main(project: Path | None) -> int:
    app = QApplication(sys.argv[:1])
    prepare(app)
    window = MainWindow()
    sys.excepthook = lambda _kind, error, _trace: window.notice.show_error(error)
    signal.signal(signal.SIGINT, lambda *_: window.close())
    window.show()
    QTimer.singleShot(0, lambda: window.open(project) if project else window.document.preload())
    return app.exec()
