"""The Fit page. It shows the run under way; else the selected run; else where the next run starts."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QWidget

from engine.analysis.outcomes import Optimum
from engine.methods.progress import ChainsView, CloudView, PathView
from engine.methods.registry import METHODS
from engine.model.model import Model
from engine.simulator.simulator import NeedsRuns
from gui.overrides import qt_override
from gui.pages.fit.numbers import Numbers
from gui.pages.fit.scene import Scene
from gui.pages.fit.settings_form import SettingsForm
from gui.pages.fit.timeline import Timeline
from gui.pages.verdict_card import VerdictCard
from gui.plots.chart import Chart
from gui.plots.plot import Plot
from gui.state.calibration import Activity
from gui.state.kept_runs import KeptRun
from gui.state.recording import last_frame
from gui.state.session import WindowSession
from gui.text import tr
from gui.threads import Background
from gui.widgets.basic import button, column, frame, label, named, row, scrolling, splitter
from gui.widgets.room import Roomy
from gui.widgets.table import Sheet


class FitPage(QWidget):
    def __init__(self, session: WindowSession) -> None:
        super().__init__()
        self._session, self._calibration, self._runs = session, session.calibration, session.document.runs
        self.scene: Scene | None = None
        self._kept: KeptRun | None = None
        """The finished run that is shown."""
        self._race: KeptRun | None = None
        self._race_name = ""
        self._clicked = False
        self._choice = self._calibration.method
        self.space, self.progress, self.fit = Plot(), Plot(), Plot()
        self.numbers, self.timeline = Numbers(), Timeline()
        self.verdict, self.settings = VerdictCard(session, brief=True), SettingsForm(self._calibration)
        self.axes = (
            named(QComboBox(), tr("Parameter across")),
            named(QComboBox(), tr("Parameter up")),
        )
        self._chooser = frame(row(self.axes[1], label(tr("against")), self.axes[0]))
        self._hint = label(role="muted", wrap=True)
        self.close_up = QCheckBox(tr("Follow the cloud"))
        self._forget = button(tr("Forget clicked starts"), lambda: self._calibration.set_starts(None), "link")
        # Each has its own worker, so that slow contours or a slow model hold up no other plot.
        self._painters = Background(self), Background(self), Background(self)
        self._lay_out()
        self._connect()
        self._show_selected()

    @qt_override
    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _lay_out(self) -> None:
        self._chooser.setToolTip(
            tr("The pair to plot. Contours hold the other parameters at their best values.")
        )
        for box in self.axes:
            box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
            box.setMaximumWidth(11 * self.fontMetrics().height())
        bar = row(self._chooser, self.close_up, self._hint, self._forget, self.timeline, spacing=12)
        bar.setStretch(2, 1)
        bar.addStrut(self.axes[0].sizeHint().height() + 2)
        above = splitter("fit_above", {self.space: 440, self.progress: 440})
        below = splitter("fit_below", {self.numbers: 440, self.fit: 440})
        plots = splitter("fit_rows", {above: 370, below: 240}, vertical=True)
        main = column(bar, plots, spacing=6)
        main.setStretch(1, 1)
        side = scrolling(frame(column(self.verdict, frame(column(self.settings, margin=10), "card"), None)))
        side.setMinimumWidth(16 * self.fontMetrics().height())
        whole = splitter("fit_side", {Roomy(main): 890, side: 280})
        whole.setStretchFactor(0, 1)
        self.setLayout(column(whole))

    def _connect(self) -> None:
        document = self._session.document
        self._runs.selected.connect(self._show_selected)
        document.project_changed.connect(self._leave_stale_run)
        document.model_changed.connect(self._refresh)
        self._calibration.choices_changed.connect(self._follow_choice)
        self._calibration.activity_changed.connect(self._follow_activity)
        self._calibration.progressed.connect(self._refresh)
        self._calibration.finished.connect(self._show_race)
        self.timeline.moved.connect(self._refresh)
        self.close_up.toggled.connect(self._refresh)
        self.space.clicked.connect(self._start_from)
        for box in self.axes:
            box.activated.connect(self._refresh)
        for painter in self._painters:
            painter.failed.connect(self._session.show_error)

    def _show(self, kept: KeptRun | None) -> None:
        self._kept = kept
        self.timeline.load((kept.frames or [last_frame(kept.run)]) if kept else [])
        self.verdict.show_run(kept)
        self._refresh()

    def _show_selected(self) -> None:
        if self._calibration.activity is Activity.IDLE:
            self._show(self._runs.current)

    def _leave_stale_run(self) -> None:
        if self._kept and self._session.is_stale(self._kept):
            self._show(None)

    def _follow_choice(self) -> None:
        """Choosing a method with other plots, or a start, turns from the last run to the next."""
        before, self._choice = self._choice, self._calibration.method
        if METHODS[before].view is not METHODS[self._choice].view:
            self._show(None)
        else:
            self._refresh()

    def _follow_activity(self) -> None:
        if self._calibration.activity is not Activity.IDLE and self._kept:
            self._show(None)
        else:
            self._refresh()

    def _current_scene(self) -> Scene | None:
        calibration, kept = self._calibration, self._kept
        running = calibration.activity is not Activity.IDLE
        model = calibration.model if running else kept.run.model if kept else self._session.document.model
        if model is None:
            return None
        posterior = calibration.settings[calibration.method].get("objective") == "posterior"
        starts = calibration.starts if model.names == calibration.names else None
        view, close_up = METHODS[calibration.method].view, self.close_up.isChecked()
        scene = Scene(model, view, self._pair(model), posterior, starts=starts, close_up=close_up)
        if kept:
            posterior = isinstance(kept.run.outcome, Optimum) and kept.run.outcome.with_prior
            return replace(
                scene,
                posterior=posterior,
                frame=self.timeline.frame,
                run=kept.run,
                final=self.timeline.at_end,
            )
        return replace(scene, frame=calibration.report.frame) if running and calibration.report else scene

    def _pair(self, model: Model) -> tuple[int, int]:
        across, up = self.axes
        if model.names != tuple(map(across.itemText, range(across.count()))):
            for place, box in enumerate(self.axes):
                box.clear()
                box.addItems(model.names)
                box.setCurrentIndex(min(place, len(model.names) - 1))
        self._chooser.setVisible(len(model.names) > 2)
        return across.currentIndex(), up.currentIndex()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        before, scene = self.scene, self._current_scene()
        self.scene = scene
        if scene is None or (before and before.model.project.path != scene.model.project.path):
            self._blank()
        if scene is None:
            return
        self._show_hint(scene)
        if before and scene.shows_same_as(before):
            return
        space, progress, fit = self._painters
        space.follow(lambda: _if_known(scene.space_chart), self.space.show_chart)
        fit.follow(lambda: _if_known(scene.fit_chart), self.fit.show_chart)
        progress.follow(
            lambda: (scene.progress_chart(), scene.estimates()),
            lambda made: self._show_progress(scene, *made),
        )

    def _show_progress(self, scene: Scene, chart: Chart, estimates: Sheet) -> None:
        self.progress.show_chart(chart)
        self.numbers.show_scene(scene, estimates)

    def _blank(self) -> None:
        for painter, plot in zip(self._painters, (self.space, self.progress, self.fit), strict=True):
            painter.cancel()
            plot.show_chart(Chart(""))
            plot.reset_zoom()
        self.numbers.show_scene(None, Sheet())

    def _show_hint(self, scene: Scene) -> None:
        has_contours = scene.model.has_likelihood and not scene.model.simulator
        clickable = scene.kind is not CloudView and self._calibration.ready and has_contours
        hint = (
            tr("Click the plot to race from there.")
            if scene.kind is PathView
            else tr("Click the plot to place each chain’s start.")
        )
        view = scene.frame and scene.frame.view
        self.close_up.setVisible(isinstance(view, CloudView) and view.bounds is None)
        self._hint.setText(hint if clickable else "")
        self._forget.setVisible(self._calibration.starts is not None and self._calibration.ready)
        self.space.canvas.viewport().setCursor(
            Qt.CursorShape.CrossCursor if clickable else Qt.CursorShape.ArrowCursor
        )

    def _start_from(self, x: float, y: float) -> None:
        scene, calibration, model = self.scene, self._calibration, self._session.document.model
        if (
            not (scene and model and calibration.ready)
            or scene.kind is CloudView
            or model.simulator
            or not model.has_likelihood
            or scene.model.names != model.names
        ):
            return
        point = model.start()
        point[scene.pair[1]], point[scene.pair[0]] = y, x
        if METHODS[calibration.method].view is not scene.kind:
            calibration.choose(next(name for name, method in METHODS.items() if method.view is scene.kind))
        if scene.kind is ChainsView:
            calibration.add_chain_start(point)
            self._show(None)
        else:
            calibration.set_starts(np.array([point]))
            self._clicked = True
            calibration.run()

    def _show_race(self) -> None:
        """A race from a click is replayed at once. It replaces the last one, unless that was renamed."""
        clicked, self._clicked = self._clicked, False
        if not (clicked and self._kept and self._kept.run.request.starts is self._calibration.starts):
            return
        earlier, self._race = self._race, self._kept
        if earlier and earlier in self._runs.all and earlier.name == self._race_name:
            self._runs.delete(earlier)
        self._race_name = self._race.name
        self.timeline.play()


def _if_known(draw: Callable[[], Chart]) -> Chart:
    """The chart, or a note if it needs new runs of a simulator, which no live plot is worth."""
    try:
        return draw()
    except NeedsRuns:
        return Chart("", note=tr("This is drawn from the simulator’s runs, once there are some."))
