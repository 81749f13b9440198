"""Writing the selected run's files where the user asks."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QMenu, QWidget

from engine.halting import cancelled_by
from engine.runs.storage.atomic_files import write_csv
from engine.runs.storage.run_files import write_run
from gui.state.session import WindowSession
from gui.text import tr
from gui.threads import Background
from gui.widgets.basic import action
from gui.widgets.dialogs import ask_for_new_folder, ask_where_to_save

DECIMAL_COMMA = "export/decimal_comma"


def wants_decimal_comma() -> bool:
    return bool(QSettings().value(DECIMAL_COMMA, False, bool))


def add_export_actions(session: WindowSession, menu: QMenu, window: QWidget) -> None:
    runs = session.document.runs
    posterior = action(menu, tr("&Posterior CSV…"), lambda: export_posterior(session, window), "Ctrl+E")
    whole = action(menu, tr("The &whole run…"), lambda: export_run(session, window))
    menu.addActions([posterior, whole])

    def enable() -> None:
        whole.setEnabled(runs.current is not None)
        posterior.setEnabled(runs.current is not None and runs.current.run.result.posterior is not None)

    runs.selected.connect(enable)
    enable()


def export_posterior(session: WindowSession, parent: QWidget) -> None:
    kept = session.document.runs.current
    if kept is None or (draws := kept.run.result.posterior) is None:
        return
    if path := ask_where_to_save(parent, tr("Export the posterior"), "posterior.csv", "CSV (*.csv)"):
        comma = wants_decimal_comma()
        write_in_background(session, path, lambda: write_csv(draws, path, comma, for_excel=True))


def export_run(session: WindowSession, parent: QWidget) -> None:
    kept = session.document.runs.current
    if kept and (folder := ask_for_new_folder(parent, tr("Export the run into"), kept.run.outcome.method)):
        write_in_background(session, folder, lambda: write_run(kept.run, folder))


def write_in_background(session: WindowSession, path: Path, write: Callable[[], object]) -> None:
    """Calls `write` in a worker of its own, so that no export gives way to a later one, or to closing."""
    writer = Background(session.document)
    writer.failed.connect(session.show_error)
    writer.start(
        cancelled_by(None)(write), lambda _: session.show_status(tr("Saved {path}").format(path=path))
    )
