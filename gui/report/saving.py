"""Saving the selected run's report and tables, with the decision as the project now has it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSettings, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from engine.analysis.decision.appraisal import Appraisal
from engine.model.model import Model
from engine.runs.followups.decide import Question, decide, needs_run
from engine.runs.followups.over_time import OverTime, over_time
from engine.runs.run import Run
from engine.runs.sharing.tables import all_tables, write_tables, write_workbook
from gui.report.blocks import Report
from gui.report.content import compose
from gui.report.exports import DECIMAL_COMMA, wants_decimal_comma, write_in_background
from gui.state.document import Document
from gui.state.session import WindowSession
from gui.text import tr
from gui.threads import Background
from gui.widgets.basic import action
from gui.widgets.dialogs import ask_for_new_folder, ask_where_to_save

Source = Callable[[], tuple[Run | None, Appraisal | None, OverTime | None]]
LOG_AXES = "export/log_axes"


def add_report_actions(session: WindowSession, menu: QMenu, parent: QWidget) -> None:
    menu.addSeparator()
    entries = [
        action(menu, tr("&Report…"), lambda: save_report(session, parent), "Ctrl+P"),
        action(
            menu,
            tr("Report of the calibration &alone…"),
            lambda: save_report(session, parent, with_decision=False),
        ),
    ]
    menu.addActions([*entries, _preference(menu, tr("&Log axes in reports"), LOG_AXES, _wants_log_axes)])
    _enable_with_results(session, entries[:1])
    _enable_with_results(session, entries[1:], needs_a_run=True)
    add_table_actions(session, menu, parent)


def add_table_actions(session: WindowSession, menu: QMenu, parent: QWidget) -> None:
    entries = [
        action(menu, tr("All tables as a work&book…"), lambda: _save_workbook(session, parent)),
        action(menu, tr("All tables as &CSV…"), lambda: _save_tables(session, parent)),
    ]
    comma = _preference(menu, tr("&Decimal comma in CSV files"), DECIMAL_COMMA, wants_decimal_comma)
    menu.addActions([*entries, comma])
    _enable_with_results(session, entries)


def _preference(menu: QMenu, title: str, key: str, is_on: Callable[[], bool]) -> QAction:
    entry = QAction(title, menu, checkable=True)
    entry.triggered.connect(lambda on: QSettings().setValue(key, on))
    menu.aboutToShow.connect(lambda: entry.setChecked(is_on()))
    return entry


def _wants_log_axes() -> bool:
    return bool(QSettings().value(LOG_AXES, False, bool))


def save_report(session: WindowSession, parent: QWidget, with_decision: bool = True) -> None:
    source, log_axes = _source(session, with_decision), _wants_log_axes()
    kinds = f"PDF (*.pdf);;Word (*.docx);;{tr('Web page')} (*.html)"
    if path := ask_where_to_save(parent, tr("Save the report"), f"{tr('report')}.pdf", kinds):
        worker = Background(session.document)
        session.show_status(tr("Writing the report…"))
        worker.failed.connect(session.show_error)
        worker.failed.connect(lambda _: session.show_status(""))
        worker.start(lambda: compose(*source(), log_axes), lambda report: _render(session, report, path))


def _render(session: WindowSession, report: Report, path: Path) -> None:
    """Draws and writes the report, a little at each turn of the event loop, so the window stays alive."""
    from gui.report.writing import rendering, write

    steps = rendering(report, path.suffix)

    def take_step() -> None:
        try:
            next(steps)
        except StopIteration as end:
            write_in_background(session, path, partial(write, end.value, path))
        else:
            QTimer.singleShot(0, session.document, take_step)

    take_step()


def _save_workbook(session: WindowSession, parent: QWidget) -> None:
    source = _source(session)
    if path := ask_where_to_save(parent, tr("Export a workbook"), f"{tr('results')}.xlsx", "Excel (*.xlsx)"):
        write_in_background(session, path, lambda: write_workbook(all_tables(*source()), path))


def _save_tables(session: WindowSession, parent: QWidget) -> None:
    source, comma = _source(session), wants_decimal_comma()
    if folder := ask_for_new_folder(parent, tr("Export the tables into"), tr("tables")):
        write_in_background(
            session, folder, lambda: write_tables(all_tables(*source()), folder, comma, for_excel=True)
        )


def _source(session: WindowSession, with_decision: bool = True) -> Source:
    """A function that gives the run that is now selected, with what the present project makes of it.

    Take it before any dialog, behind which another project may finish opening.
    """
    document = session.document
    document.take_typing()
    kept, project, model = document.runs.current, document.project, document.model
    assert project
    own = model if model and model.project is project else None

    def made() -> tuple[Run | None, Appraisal | None, OverTime | None]:
        run = kept.run if kept else None
        if run is None or (with_decision and project.spec.decision and not needs_run(own or Model(project))):
            return None, decide(None, Question(own or Model(project))), None
        is_decided = with_decision and project.spec.decision
        appraisal = decide(run, Question(own or Model(project))) if is_decided else None
        return run, appraisal, over_time(run, project.spec, own)

    return made


def has_results(document: Document) -> bool:
    """Whether there is a run, or a decision that needs none."""
    model = document.model
    return bool(document.runs.current or (model and model.project.spec.decision and not needs_run(model)))


def _enable_with_results(session: WindowSession, entries: list[QAction], needs_a_run: bool = False) -> None:
    document = session.document

    def enable() -> None:
        for entry in entries:
            entry.setEnabled(document.runs.current is not None if needs_a_run else has_results(document))

    document.runs.selected.connect(enable)
    document.model_changed.connect(enable)
    enable()
