"""The action that reads the tables again and refits from the last run, and the offer of it."""

from PySide6.QtCore import QObject

from engine.model.model import Model
from engine.runs.runner import Runner
from engine.runs.updates import Updating, changed_tables, update_request
from gui.shell.paged_window import PagedWindow
from gui.state.calibration import Activity
from gui.state.consent import with_current_model
from gui.state.kept_runs import KeptRun
from gui.state.session import WindowSession
from gui.text import say, tr
from gui.widgets.basic import action


class NewData(QObject):
    def __init__(self, window: PagedWindow, session: WindowSession) -> None:
        super().__init__(window)
        self._window, self._session, self._document = window, session, session.document
        self._offered: object = None
        help = tr("Read the tables again, fit them starting from the selected run, and see what changed.")
        self.action = action(window, tr("Update with new data"), self.update, "Ctrl+U", help)
        for signal in (
            self._document.model_changed,
            self._document.runs.selected,
            session.calibration.activity_changed,
        ):
            signal.connect(self._catch_up)
        session.calibration.finished.connect(self._show_changes)
        self._catch_up()

    def update(self) -> None:
        if kept := self._document.runs.current:
            with_current_model(self._document, lambda model: self._launch(kept, model))

    def _launch(self, kept: KeptRun, model: Model) -> None:
        run = kept.run
        if changed_tables(run.model.project, model.project):
            self._session.calibration.launch(
                model, lambda: Runner(model, update_request(run, model)), tr("Update")
            )
        else:
            self._window.notice.show_text(say(Updating.NO_NEW_DATA()), "good")

    def _catch_up(self) -> None:
        """Offers an update once for each version of the tables that the newest run was not fitted to."""
        runs, model = self._document.runs, self._document.model
        is_idle = self._session.calibration.activity is Activity.IDLE
        self.action.setEnabled(is_idle and runs.current is not None)
        newest = runs.current if runs.all and runs.current is runs.all[0] and is_idle else None
        names = changed_tables(newest.run.model.project, model.project) if newest and model else []
        if not (names and model and newest) or newest.is_lessons:
            self._window.offers.withdraw(self)
        elif (seen := (newest.key, [model.project.tables[name].digest for name in names])) != self._offered:
            self._offered = seen
            text = tr("“{table}” has changed since the run “{run}”.").format(table=names[0], run=newest.name)
            self._window.offers.add(self, text, {self.action.text(): self.update})

    def _show_changes(self) -> None:
        if (kept := self._document.runs.current) and kept.run.request.earlier and not kept.run.partial:
            self._session.show_page("results/changes")
