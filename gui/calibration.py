"""The user's choices for the next run, and the run that is under way."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import dropwhile, takewhile
from operator import not_

import numpy as np
from PySide6.QtCore import QObject, Signal

from engine.arrays import Floats
from engine.messages import InputError, Message
from engine.methods.optimisers import optimiser_for
from engine.methods.progress import ChainsView, PathView
from engine.methods.registry import METHODS
from engine.model.model import Model
from engine.runs.run import Request, Run
from engine.runs.runner import Runner, settings_of
from gui.document import Document
from gui.recording import Frame, record
from gui.text import tr
from gui.threads import Background, Control

RACERS = ("newton", "scoring", "bfgs")
MOST_RACING_PARAMETERS = 12
SLOW_STEP_SECONDS = 0.45
SLOW_ITERATION_SECONDS = 0.04


class Activity(Enum):
    IDLE = auto()
    RUNNING = auto()
    PAUSED = auto()
    STOPPED = auto()
    """The method has been stopped, and what it has is being summarised."""


@dataclass(frozen=True)
class Report:
    stage: Message
    fraction: float | None
    evaluations: int
    frame: Frame | None
    worth_keeping: bool


def method_title(name: str) -> str:
    return tr(METHODS[name].title)


def short_title(name: str) -> str:
    """For legends and the names of runs."""
    words = {"newton": tr("Newton"), "metropolis": tr("Metropolis"), "imis-moment": tr("IMIS (moments)")}
    if name in words:
        return words[name]
    return name.upper() if name in ("sir", "imis", "nuts", "abc", "abc-smc") else method_title(name)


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
        self.racing = True
        self.slow_motion = False
        self.activity = Activity.IDLE
        self.model: Model | None = None
        """That of the run under way, whatever has been edited since."""
        self.report: Report | None = None
        self._control = Control()
        self.names: tuple[str, ...] = ()
        """The parameters that the columns of `starts` belong to."""
        self._background = Background(self)
        self._background.reported.connect(self._take_report)
        self._background.failed.connect(self._fail)
        document.opened.connect(self._start_afresh)
        document.model_changed.connect(self._follow_model)

    @property
    def ready(self) -> bool:
        return (
            self.activity is Activity.IDLE and self.document.model is not None and not self.document.building
        )

    def choose(self, method: str, settings: Mapping[str, object] | None = None) -> None:
        if METHODS[method].family is not METHODS[self.method].family:
            self.starts = None
        self.method = method
        if settings is not None:
            self.settings[method] = dict(settings)
        self.choices_changed.emit()

    def set_starts(self, starts: Floats | None) -> None:
        self.starts = starts
        self.choices_changed.emit()

    def add_chain_start(self, point: Floats) -> None:
        """Once every chain has one, the oldest gives way."""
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
        """What has been done is kept. If that is nothing, a job that may be compiling is not waited for."""
        if self.activity not in (Activity.RUNNING, Activity.PAUSED):
            return
        latest = self._control.latest
        if isinstance(latest, Report) and latest.worth_keeping:
            self._control.stop()
            self._become(Activity.STOPPED)
        else:
            self._abandon()

    def launch(
        self, model: Model, make_runner: Callable[[], Runner], title: str = "", paused: bool = False
    ) -> None:
        """Show any run live, such as an extension or a refit. The runner is made in the worker."""
        if self.activity is not Activity.IDLE:
            self.refused.emit(tr("Another run is under way. Stop it first."))
            return
        self.model, self.report, self._control = model, None, Control()
        self._control.allow(1 if paused else None)
        job = _Watched(self._control, lambda: self.slow_motion, self.racing)
        self._background.start(
            lambda: job.run(make_runner()), lambda run: self._keep(title, run, job.frames), self._control
        )
        self._become(Activity.PAUSED if paused else Activity.RUNNING)
        self.started.emit()

    def _start_chosen(self, paused: bool) -> None:
        if self.ready and (model := self.document.model):
            request = Request(self.method, dict(self.settings[self.method]), self.seed, starts=self.starts)
            self.launch(model, lambda: Runner(model, request), paused=paused)

    def _take_report(self, report: Report) -> None:
        self.report = report
        self.progressed.emit()

    def _keep(self, title: str, run: Run, frames: list[Frame]) -> None:
        self.activity = Activity.IDLE
        self.document.runs.add(title or short_title(run.outcome.method), run, frames)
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


class _Watched:
    """The worker's side of a run."""

    def __init__(self, control: Control, slow: Callable[[], bool], racing: bool) -> None:
        self.frames: list[Frame] = []
        self._control, self._slow, self._racing = control, slow, racing
        self._rivals: dict[str, Iterator[PathView]] = {}
        self._paths: dict[str, PathView] = {}

    def run(self, runner: Runner) -> Run:
        request, report = runner.request, None
        if self._racing and request.method in RACERS and len(runner.model.names) <= MOST_RACING_PARAMETERS:
            self._rivals = {name: self._race(runner, name) for name in RACERS if name != request.method}
        climber = optimiser_for(runner.model).name if request.method == "auto" else request.method
        runner.stepping = self._watching()
        for progress in runner.steps():
            if progress.view:
                self._advance_rivals()
                record(self.frames, Frame(progress.view, climber, dict(self._paths)))
            frame = self.frames[-1] if self.frames else None
            keep = progress.state is not None or bool(report and report.worth_keeping)
            report = Report(progress.stage, progress.fraction, progress.evaluations, frame, keep)
            if not self._show(report, step_ended=progress.view is not None):
                break
            runner.stepping = self._watching()
        while report and self.frames and self._advance_rivals():
            record(self.frames, replace(self.frames[-1], rivals=dict(self._paths)))
            self._show(replace(report, frame=self.frames[-1]), step_ended=True)
        return runner.finish()

    def _watching(self) -> bool:
        return self._control.paused or self._slow()

    def _show(self, report: Report, step_ended: bool) -> bool:
        self._control.report(report)
        if step_ended and report.frame:
            rest = SLOW_ITERATION_SECONDS if isinstance(report.frame.view, ChainsView) else SLOW_STEP_SECONDS
            self._control.end_step(rest * self._slow())
        return self._control.proceed()

    def _race(self, leader: Runner, method: str) -> Iterator[PathView]:
        """A rival starts where the leader did, and shares the settings that both have."""
        shared = {
            key: value
            for key, value in leader.request.settings.items()
            if key in METHODS[method].settings.model_fields
        }
        with suppress(InputError):  # A rival that does not suit the model stays out of the race.
            steps = Runner(leader.model, replace(leader.request, method=method, settings=shared)).steps()
            views = (progress.view for progress in takewhile(lambda _: not self._control.stopped, steps))
            for view in dropwhile(not_, views):
                if not isinstance(view, PathView):
                    return  # Its climb is over. The search for other optima is left to the leader.
                yield view

    def _advance_rivals(self) -> bool:
        moved = {name: path for name, steps in self._rivals.items() if (path := next(steps, None))}
        self._paths.update(moved)
        return bool(moved)
