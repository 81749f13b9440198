"""Starting the window."""

import signal
import sys
import threading
from pathlib import Path

from PySide6.QtCore import QLocale, QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from engine.faults import log_crashes, log_fault
from engine.runs.rehearsal import precompile_in_background
from gui.shell import languages
from gui.shell.window import MainWindow
from gui.text import RESOURCES
from gui.theme import apply_theme
from gui.threads import share_interpreter


def prepare(app: QApplication) -> None:
    app.setOrganizationName("Calibrant")
    app.setApplicationName("Calibrant")
    app.setWindowIcon(QIcon(str(RESOURCES / "icons" / "calibrant.svg")))
    app.setStyle("Fusion")
    apply_theme()
    app.styleHints().colorSchemeChanged.connect(lambda: apply_theme())
    share_interpreter(app)


def catch_faults(window: MainWindow) -> None:
    """Has any error that nothing else handles logged and shown, so that the window goes on."""

    def report(_kind: object, error: BaseException, _trace: object) -> None:
        if threading.current_thread() is threading.main_thread():
            window.notice.show_error(error)
        else:
            log_fault(error)

    sys.excepthook = report
    threading.excepthook = lambda fault: log_fault(fault.exc_value or fault.exc_type())


def main(project: Path | None) -> int:
    app = QApplication(sys.argv[:1])
    prepare(app)
    languages.speak(app, languages.chosen() or languages.preferred(QLocale.system()))
    window = MainWindow()
    catch_faults(window)
    log_crashes()
    signal.signal(signal.SIGINT, lambda *_: window.close())
    window.show_on_screen()
    window.autosave.offer_recovery()
    QTimer.singleShot(0, lambda: window.open(project) if project else window.document.preload())
    QTimer.singleShot(0, precompile_in_background)
    return app.exec()
