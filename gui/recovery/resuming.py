"""Going on with a run that was stopped, or that a crash or a closed window interrupted."""

import shutil
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from engine.messages import InputError
from engine.runs.messages import Storing
from engine.runs.storage.checkpoints import Unfinished, unfinished_in
from engine.runs.storage.store import Checkpoint
from gui.state.calibration import Activity
from gui.state.kept_runs import KeptRun
from gui.state.session import WindowSession
from gui.text import tr
from gui.threads import Background
from gui.widgets.dialogs import confirms
from gui.widgets.offers import Offers


def resume(session: WindowSession, kept: KeptRun) -> None:
    """Goes on with a stopped run. The whole run takes the stopped one's place."""
    run = kept.run
    if run.state is None:
        session.show_error(InputError(Storing.NO_STATE()))
        return
    unfinished = Unfinished(run.model, run.request, Checkpoint(run.state, run.seconds["run"]))
    session.calibration.launch(run.model, unfinished.runner, resumes=kept.key)


class Interruptions(QObject):
    """Offers to resume each interrupted run that is found beside the project, and to adopt stray runs."""

    def __init__(self, session: WindowSession, window: QWidget, offers: Offers) -> None:
        super().__init__(window)
        self._session, self._window, self._offers = session, window, offers
        self._folders: list[Path] = []
        self._reader = Background(self)
        self._reader.failed.connect(session.show_error)
        session.document.runs.interrupted.connect(self._offer)
        session.document.runs.stray.connect(self._offer_strays)
        session.document.opened.connect(self._withdraw_all)

    def _offer(self, folder: Path) -> None:
        self._folders.append(folder)
        answers = {tr("Resume"): partial(self._read, folder), tr("Discard"): partial(self._discard, folder)}
        self._offers.add(folder, tr("A run of this project was interrupted before its end."), answers)

    def _offer_strays(self, folder: Path) -> None:
        def adopt() -> None:
            self._offers.withdraw(folder)
            if saved := self._session.document.saved:
                self._session.document.runs.adopt(folder, saved)

        self._folders.append(folder)
        text = tr("“{name}” holds the runs of a project that is no longer here. Was this one renamed?")
        self._offers.add(folder, text.format(name=folder.name), {tr("Use these runs"): adopt})

    def _read(self, folder: Path) -> None:
        self._reader.start(partial(unfinished_in, folder), partial(self._launch, folder))

    def _launch(self, folder: Path, unfinished: Unfinished) -> None:
        calibration = self._session.calibration
        was_idle = calibration.activity is Activity.IDLE
        calibration.launch(unfinished.model, unfinished.runner, resumes=folder.name)
        if was_idle and calibration.activity is not Activity.IDLE:
            self._offers.withdraw(folder)

    def _discard(self, folder: Path) -> None:
        if confirms(self._window, tr("Delete the interrupted run and its files?")):
            self._offers.withdraw(folder)
            self._session.document.runs.in_turn(partial(shutil.rmtree, folder, ignore_errors=True))

    def _withdraw_all(self) -> None:
        self._reader.cancel()
        while self._folders:
            self._offers.withdraw(self._folders.pop())
