"""The worker's side of a run: its reports, its pace, and the optimisers that race beside it."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import dropwhile
from operator import not_

from engine.halting import check_cancellation
from engine.messages import InputError, Message
from engine.methods.progress import ChainsView, PathView
from engine.methods.registry import METHODS
from engine.runs.run import Run
from engine.runs.runner import Runner
from gui.state.recording import Frame, record
from gui.threads import Control

RACERS = tuple(name for name, method in METHODS.items() if method.races)
MOST_RACING_PARAMETERS = 12
"""A race does the work of three optimisers, which is too dear for a large model."""
SLOW_STEP_SECONDS = 0.45
"""In slow motion, the rest after a step or a round: long enough to follow by eye."""
SLOW_ITERATION_SECONDS = 0.04
"""The same for a chain, which has far more iterations to show."""


@dataclass(frozen=True)
class RunStatus:
    stage: Message
    fraction: float | None
    evaluations: int
    frame: Frame | None
    worth_keeping: bool


class RunWorker:
    """Drives a runner in a worker: it records frames, reports progress, and heeds pause and stop."""

    def __init__(self, control: Control, slow: Callable[[], bool], racing: bool) -> None:
        self.frames: list[Frame] = []
        self.computing = True
        self._control, self._slow, self._racing = control, slow, racing
        self._rivals: dict[str, Iterator[PathView]] = {}
        self._paths: dict[str, PathView] = {}

    def run(self, runner: Runner) -> Run:
        try:
            self._compute(runner)
        finally:
            self.computing = False
        check_cancellation()
        return runner.finish()

    def _compute(self, runner: Runner) -> None:
        request, report = runner.request, None
        if self._racing and request.method in RACERS and len(runner.model.names) <= MOST_RACING_PARAMETERS:
            self._rivals = {name: self._race(runner, name) for name in RACERS if name != request.method}
        climber = runner.first_method.name
        runner.stepping, runner.halt = self._watching(), self._control.stopping
        for progress in runner.steps():
            if progress.view:
                self._advance_rivals()
                record(self.frames, Frame(progress.view, climber, dict(self._paths)))
            frame = self.frames[-1] if self.frames else None
            keep = progress.state is not None or bool(report and report.worth_keeping)
            report = RunStatus(progress.stage, progress.fraction, progress.evaluations, frame, keep)
            if not self._show(report, step_ended=progress.view is not None):
                break
            runner.stepping = self._watching()
        while report and self.frames and self._advance_rivals():
            record(self.frames, replace(self.frames[-1], rivals=dict(self._paths)))
            self._show(replace(report, frame=self.frames[-1]), step_ended=True)

    def _watching(self) -> bool:
        return self._control.paused or self._slow()

    def _show(self, report: RunStatus, step_ended: bool) -> bool:
        self._control.report(report)
        if step_ended and report.frame:
            rest = SLOW_ITERATION_SECONDS if isinstance(report.frame.view, ChainsView) else SLOW_STEP_SECONDS
            self._control.end_step(rest * self._slow())
        return self._control.proceed()

    def _race(self, leader: Runner, method: str) -> Iterator[PathView]:
        """Yields a rival optimiser's path as it grows, from the leader's start and shared settings."""
        shared = {
            key: value
            for key, value in leader.request.settings.items()
            if key in METHODS[method].settings.model_fields
        }
        with suppress(InputError):  # A rival that does not suit the model stays out of the race.
            rival = Runner(leader.model, replace(leader.request, method=method, settings=shared))
            rival.halt = self._control.stopping
            views = (progress.view for progress in rival.steps())
            for view in dropwhile(not_, views):
                if not isinstance(view, PathView):
                    return  # Its climb is over. The search for other optima is left to the leader.
                yield view

    def _advance_rivals(self) -> bool:
        moved = {name: path for name, steps in self._rivals.items() if (path := next(steps, None))}
        self._paths.update(moved)
        return bool(moved)
