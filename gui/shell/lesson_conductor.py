"""Carrying out a step in the window: its project, its run, and the page that shows the point."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QObject, Signal

from gui.lessons.lesson import LessonStep
from gui.shell.paged_window import PagedWindow
from gui.text import tr
from gui.threads import Background

if TYPE_CHECKING:
    from engine.project.project import Project
    from gui.pages.fit.page import FitPage
    from gui.pages.results.diagnostics import DiagnosticsTab
    from gui.pages.results.page import ResultsPage
    from gui.state.kept_runs import KeptRun


class LessonConductor(QObject):
    changed = Signal()
    """`busy` may have changed."""

    def __init__(self, window: PagedWindow, may_discard: Callable[[bool], bool]) -> None:
        """`may_discard` asks whether the open project may be given up and, if passed True, its runs too."""
        super().__init__(window)
        self._window, self._document = window, window.document
        self._may_discard = may_discard
        self._reader = Background(self)
        self._reader.failed.connect(window.notice.show_error)
        self._reader.failed.connect(self.changed)
        self._building: tuple[LessonStep, str, Project] | None = None
        self._running: tuple[LessonStep, object] | None = None
        """With the request of its run."""
        self._own: dict[KeptRun, str] = {}
        """The runs that steps made, each with its step's `calibration`."""
        self.is_new_lesson = True
        """The runs of another lesson would only confuse its comparisons."""
        self._is_listening = False
        self._document.model_changed.connect(self._run)
        self._document.opened.connect(self._own.clear)

    @property
    def busy(self) -> bool:
        return self._reader.busy or self._building is not None or self._running is not None

    def perform(self, step: LessonStep, title: str) -> None:
        """Sets up a step's project, and runs it. Its run is listed under `title`."""
        self._window.notice.hide()
        self._reader.start(
            partial(_project_for, step, self._document.import_engine), partial(self._set_up, step, title)
        )
        self.changed.emit()

    def _set_up(self, step: LessonStep, title: str, project: Project) -> None:
        now = self._document.project
        keep_runs = now is not None and now.path == project.path and not self.is_new_lesson
        if self._may_replace(keep_runs):
            self._document.take_as_saved(project, keep_runs)
            self.is_new_lesson = False
            self._building = step, title, project
        self.changed.emit()

    def _may_replace(self, keep_runs: bool) -> bool:
        """Whether the project may give way: no run is under way, and the user's work is saved or given up."""
        from gui.state.calibration import Activity

        window = self._window
        if window.session and window.session.calibration.activity is not Activity.IDLE:
            window.notice.show_text(tr("Another run is under way. Stop it first."))
            return False
        return self._may_discard(not keep_runs)

    def _run(self) -> None:
        from engine.runs.runner import Runner
        from gui.lessons.setting_up import request_for

        if self._building is None or self._document.building:
            return
        (step, title, project), self._building = self._building, None
        session, model = self._window.session, self._document.model
        if model and model.project is project and not step.method:
            self._point_at(step)
        elif session and model and model.project is project:
            calibration = session.calibration
            if not self._is_listening:
                self._is_listening = True
                calibration.activity_changed.connect(self._follow_run)
            request = request_for(step, calibration.seed, len(model.names))
            calibration.names, calibration.racing, calibration.seed = model.names, True, request.seed
            calibration.choose(step.method, step.settings)
            calibration.set_starts(request.starts)
            if not step.runs:
                self._point_at(step)
            elif kept := self._shared_run(step):
                self._document.runs.select(kept)
                self._point_at(step)
            else:
                self._window.show_page("fit")
                calibration.launch(model, lambda: Runner(model, request), title)
                self._running = step, request
        elif self._document.project is project:  # A teacher's may be unfinished, as an exercise.
            self._point_at(step)
        self.changed.emit()

    def _shared_run(self, step: LessonStep) -> KeptRun | None:
        """An earlier step's run that serves this one too. A step about the live plots is always run anew."""
        alike = (kept for kept in self._document.runs.all if self._own.get(kept) == step.calibration)
        return None if step.page == "fit" else next((kept for kept in alike if not kept.run.partial), None)

    def _follow_run(self) -> None:
        from gui.state.calibration import Activity

        assert self._window.session
        if self._running is None or self._window.session.calibration.activity is not Activity.IDLE:
            return
        (step, request), self._running = self._running, None
        if (kept := self._document.runs.current) and kept.run.request is request:
            self._own[kept], kept.is_lessons = step.calibration, True
            self._point_at(step)
        self.changed.emit()

    def _point_at(self, step: LessonStep) -> None:
        self._window.show_page(step.page if self._window.has_page(step.page) else "fit")
        if step.replay and step.runs and step.page == "fit":
            cast("FitPage", self._window.pages["fit"]).timeline.play()
        if step.page == "results/diagnostics":
            tab = cast(
                "DiagnosticsTab", cast("ResultsPage", self._window.pages["results"]).tabs["diagnostics"]
            )
            tab.burn_in.setValue(step.trim.get("burn_in", 0))
            tab.every.setValue(step.trim.get("every", 1))


def _project_for(step: LessonStep, import_engine: Callable[[], None]) -> Project:
    import_engine()
    from gui.lessons.setting_up import project_for

    return project_for(step)
