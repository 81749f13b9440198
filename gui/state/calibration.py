"""The user's choices for the next run, and the run that is under way."""

from collections.abc import Callable, Mapping
from contextlib import nullcontext
from enum import Enum, auto

import numpy as np
from PySide6.QtCore import QObject, Signal

from engine.arrays import Floats
from engine.methods.registry import METHODS
from engine.model.model import Model
from engine.runs.run import Request, Run
from engine.runs.runner import Runner, settings_of
from engine.runs.storage.checkpoints import Checkpoints
from engine.simulator.session import permitted
from gui.state.consent import agrees, with_current_model
from gui.state.document import Document
from gui.state.recording import Frame
from gui.state.run_worker import RunStatus, RunWorker
from gui.text import tr
from gui.threads import REPORT_MILLISECONDS, Background, Control

FULL_SPEED_FRAME_MILLISECONDS = 333


class Activity(Enum):
    IDLE = auto()
    RUNNING = auto()
    PAUSED = auto()
    STOPPED = auto()
    """The method has been stopped, and what it has is being summarised."""


def method_title(name: str) -> str:
    return tr(METHODS[name].title)


def short_title(name: str) -> str:
    """For legends and the names of runs."""
    return tr(METHODS[name].short_title or METHODS[name].title)


class Calibration(QObject):
    choices_changed = Signal()
    started = Signal()
    activity_changed = Signal()
    progressed = Signal()
    finished = Signal()
    """The run has been added to the document's runs."""
    failed = Signal(Exception)
    refused = Signal(str)

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.document = document
        self.method = "auto"
        self.settings: dict[str, dict[str, object]] = {name: {} for name in METHODS}
        """For each method, those that the user has changed."""
        self.seed = Request().seed
        self.starts: Floats | None = None
        self.cluster: str | None = None
        """The address of a Dask scheduler. It is never remembered, so no connection is made unasked."""
        self.racing = True
        self.slow_motion = False
        self.activity = Activity.IDLE
        self.model: Model | None = None
        """That of the run under way, whatever has been edited since."""
        self.report: RunStatus | None = None
        self._control = Control()
        self._job: RunWorker | None = None
        self.names: tuple[str, ...] = ()
        """The parameters that the columns of `starts` belong to."""
        self._background = Background(self)
        self._background.report_milliseconds = self._frame_milliseconds
        self._background.reported.connect(self._take_report)
        self._background.failed.connect(self._fail)
        document.opened.connect(self._start_afresh)
        document.model_changed.connect(self._follow_model)

    @property
    def ready(self) -> bool:
        return (
            self.activity is Activity.IDLE and self.document.model is not None and not self.document.building
        )

    @property
    def computing(self) -> bool:
        """Whether the method itself is still at work, as it is for a moment after Stop."""
        return self._job is not None and self._job.computing

    def choose(self, method: str, settings: Mapping[str, object] | None = None) -> None:
        if METHODS[method].view is not METHODS[self.method].view:
            self.starts = None
        self.method = method
        if settings is not None:
            self.settings[method] = dict(settings)
        self.choices_changed.emit()

    def set_starts(self, starts: Floats | None) -> None:
        self.starts = starts
        self.choices_changed.emit()

    def add_chain_start(self, point: Floats) -> None:
        """Adds a starting point for a chain. Once every chain has one, the oldest gives way."""
        chains = settings_of(METHODS[self.method], self.settings[self.method]).model_dump()["chains"]
        self.set_starts(np.vstack([*(() if self.starts is None else self.starts), point])[-chains:])

    def run(self) -> None:
        """Start or, if paused, go on."""
        if self.activity is Activity.PAUSED:
            self._control.allow(None)
            self._become(Activity.RUNNING)
        else:
            self._start_chosen(paused=False)

    def pause(self) -> None:
        if self.activity is Activity.RUNNING:
            self._control.allow(0)
            self._become(Activity.PAUSED)

    def step(self) -> None:
        if self.activity in (Activity.RUNNING, Activity.PAUSED):
            self._control.allow(1)
            self._become(Activity.PAUSED)
        else:
            self._start_chosen(paused=True)

    def stop(self) -> None:
        """Ends the run, and keeps what it has done. If that is nothing, the worker is not waited for."""
        if self.activity not in (Activity.RUNNING, Activity.PAUSED):
            return
        latest = self._control.latest
        if isinstance(latest, RunStatus) and latest.worth_keeping:
            self._control.stop()
            self._become(Activity.STOPPED)
        else:
            self._abandon()

    def launch(
        self,
        model: Model,
        make_runner: Callable[[], Runner],
        title: str = "",
        paused: bool = False,
        resumes: str = "",
    ) -> None:
        """Show any run live, such as an extension or a refit. The runner is made in the worker.

        `resumes` is the key of the kept or interrupted run that this one completes.
        """
        if self.activity is not Activity.IDLE:
            self.refused.emit(tr("Another run is under way. Stop it first."))
            return
        if model.simulator and not agrees(model.simulator.spec):
            return
        self.model, self.report, self._control = model, None, Control()
        self._control.allow(1 if paused else None)
        self._job = job = RunWorker(
            self._control, lambda: self.slow_motion, self.racing and not model.simulator
        )
        spec, cluster = model.simulator.spec if model.simulator else None, self.cluster

        key, folder = self.document.runs.begin(resumes)

        def work() -> Run:
            with permitted(lambda other: other == spec, cluster=cluster):
                runner = make_runner()
            with Checkpoints(runner, folder, bool(resumes)) if folder else nullcontext():
                return job.run(runner)

        self._background.start(work, lambda run: self._keep(title, run, job.frames, key), self._control)
        self._become(Activity.PAUSED if paused else Activity.RUNNING)
        self.started.emit()

    def _start_chosen(self, paused: bool) -> None:
        def start(model: Model) -> None:
            request = Request(self.method, dict(self.settings[self.method]), self.seed, starts=self.starts)
            self.launch(model, lambda: Runner(model, request), paused=paused)

        if self.activity is Activity.IDLE:
            with_current_model(self.document, start)

    def _frame_milliseconds(self) -> int:
        """The wait between frames: long unless steps are watched, as drawing takes time from the method."""
        is_watched = self.slow_motion or self.activity is Activity.PAUSED
        return REPORT_MILLISECONDS if is_watched else FULL_SPEED_FRAME_MILLISECONDS

    def _take_report(self, report: RunStatus) -> None:
        self.report = report
        self.progressed.emit()

    def _keep(self, title: str, run: Run, frames: list[Frame], key: str) -> None:
        self.activity = Activity.IDLE
        self.document.runs.add(title or short_title(run.outcome.method), run, frames, key)
        self.activity_changed.emit()
        self.finished.emit()

    def _fail(self, error: Exception) -> None:
        self._become(Activity.IDLE)
        self.failed.emit(error)

    def _abandon(self) -> None:
        self._background.cancel()
        self._become(Activity.IDLE)

    def _become(self, activity: Activity) -> None:
        self.activity = activity
        self.activity_changed.emit()

    def _start_afresh(self) -> None:
        self._abandon()
        self.settings = {name: {} for name in METHODS}
        self.starts = None
        self.choose("auto")

    def _follow_model(self) -> None:
        if self.document.model and self.document.model.names != self.names:
            self.names = self.document.model.names
            self.set_starts(None)
