"""The parts of the window that need the engine. A worker imports this module after the window shows."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from gui.pages.data.page import DataPage
from gui.pages.decide.page import DecidePage
from gui.pages.fit.page import FitPage
from gui.pages.model.page import ModelPage
from gui.pages.priors.page import PriorsPage
from gui.pages.results.page import ResultsPage
from gui.pages.targets.page import TargetsPage
from gui.recovery.resuming import Interruptions
from gui.report.exports import add_export_actions
from gui.report.saving import add_report_actions
from gui.shell.alerts import Alerts
from gui.shell.new_data import NewData
from gui.shell.paged_window import PagedWindow
from gui.shell.run_bar import RunBar
from gui.shell.run_list import RunList
from gui.state.calibration import Calibration
from gui.state.session import WindowSession
from gui.text import tr


def pages() -> list[tuple[str, str, Callable[[WindowSession], QWidget]]]:
    """Each page's name, title and class, in the order of the list. A page is made when first shown."""
    return [
        ("data", tr("Data"), DataPage),
        ("model", tr("Model"), ModelPage),
        ("priors", tr("Priors"), PriorsPage),
        ("targets", tr("Targets"), TargetsPage),
        ("fit", tr("Fit"), FitPage),
        ("results", tr("Results"), ResultsPage),
        ("decide", tr("Decide"), DecidePage),
    ]


def add_project_parts(window: PagedWindow, open_project: Callable[[Path], None]) -> WindowSession:
    """Adds the pages, the run bar and the list of runs, when the first project is opened."""
    calibration = Calibration(window.document)
    session = WindowSession(
        window.document,
        calibration,
        window.show_page,
        window.notice.show_error,
        window.show_status,
        open_project,
    )
    calibration.failed.connect(session.show_error)
    calibration.refused.connect(window.notice.show_text)
    calibration.started.connect(window.notice.hide)
    for name, title, page in pages():
        window.add_page(name, title, partial(page, session))
    window.sidebar_layout.addWidget(RunList(session), 1)
    window.addToolBar(RunBar(session, window.menus.run))
    window.menus.run.addAction(NewData(window, session).action)
    add_export_actions(session, window.menus.export, window)
    add_report_actions(session, window.menus.export, window)
    window.page_shown.connect(Alerts(session, window, window.model_notice).look_again)
    Interruptions(session, window, window.offers)
    return session
