"""The parts of the window that need the engine. A worker imports this module after the window shows."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from gui.calibration import Calibration
from gui.exports import add_export_actions
from gui.pages.fit.page import FitPage
from gui.pages.results.page import ResultsPage
from gui.run_bar import RunBar
from gui.run_list import RunList
from gui.session import Session
from gui.text import tr

if TYPE_CHECKING:
    from gui.window import MainWindow


def pages() -> list[tuple[str, str, Callable[[Session], QWidget]]]:
    """Name, title and class, in the order of the page list. A page is made when it is first shown."""
    return [
        ("fit", tr("Fit"), FitPage),
        ("results", tr("Results"), ResultsPage),
    ]


def furnish(window: "MainWindow") -> Session:
    calibration = Calibration(window.document)
    session = Session(
        window.document,
        calibration,
        window.show_page,
        window.notice.show_error,
        window.show_status,
        window.open,
    )
    calibration.failed.connect(session.show_error)
    calibration.refused.connect(window.notice.show_text)
    calibration.started.connect(window.notice.hide)
    for name, title, page in pages():
        window.add_page(name, title, partial(page, session))
    window.sidebar_layout.addWidget(RunList(session), 1)
    window.addToolBar(RunBar(session, window.menus.run, window.statusBar()))
    add_export_actions(session, window.menus.export, window)
    return session
