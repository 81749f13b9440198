"""The toolbar and menu that start, pause, step and stop a run, with its progress and the time left."""

from collections.abc import Callable

from PySide6.QtCore import QElapsedTimer, QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QComboBox, QMenu, QProgressBar, QSizePolicy, QToolBar

from engine.methods.registry import METHODS
from gui.state.calibration import Activity, method_title, short_title
from gui.state.session import WindowSession
from gui.text import literal, number, say, tr
from gui.theme import set_icon
from gui.widgets.basic import action, column, frame, label, named

FORECAST_AFTER_MILLISECONDS = 2000
"""Before this, the pace of a run says too little about the time that is left."""
_NOTICEABLE_SECONDS = 1
"""A further wait that is shorter goes unmentioned."""
METHOD_WIDTH = 330
"""The longest title of a method, in large text, would leave a small screen no room for the progress."""


class RunBar(QToolBar):
    def __init__(self, session: WindowSession, menu: QMenu) -> None:
        super().__init__(
            tr("Run"), movable=False, toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextBesideIcon
        )
        self.setIconSize(QSize(16, 16))
        self._session, self._calibration = session, session.calibration
        self._waiting, self._clock, self._timed_from = QElapsedTimer(), QElapsedTimer(), 0.0
        self.methods = self._add_methods()
        self._add_controls()
        menu.addActions([self.run, self.pause, self.step, self.stop])
        menu.addSeparator()
        menu.addAction(self.slow_motion)
        self._add_progress()
        self._calibration.choices_changed.connect(self._show_method)
        self._calibration.activity_changed.connect(self._show_activity)
        self._calibration.started.connect(lambda: session.show_page("fit"))
        self._calibration.progressed.connect(self._show_progress)
        self._calibration.finished.connect(self._show_finish)
        session.document.project_changed.connect(self._enable)
        session.document.model_changed.connect(self._enable)
        self._show_method()
        self._show_activity()

    def _add_methods(self) -> QComboBox:
        box = named(QComboBox(maxVisibleItems=30), tr("Method"))
        group = None
        for name, method in METHODS.items():
            before, group = group, (method.view, bool(method.needs))
            if before not in (None, group):
                box.insertSeparator(box.count())
            short, full = short_title(name), method_title(name)
            box.addItem(f"{short}: {full}" if short.isupper() and short not in full else full, name)
            box.setItemData(box.count() - 1, literal(tr(method.help)), Qt.ItemDataRole.ToolTipRole)
        box.view().setMinimumWidth(box.view().sizeHintForColumn(0) + 24)
        box.setMaximumWidth(METHOD_WIDTH)
        box.activated.connect(lambda: self._calibration.choose(box.currentData()))
        caption = label(tr("&Method"))
        caption.setBuddy(box)
        caption.setContentsMargins(8, 0, 4, 0)
        self.addWidget(caption)
        self.addWidget(box)
        return box

    def _add_controls(self) -> None:
        calibration = self._calibration
        self.run = self._add(
            "run", tr("Run"), "Ctrl+R", tr("Fit the model with this method."), calibration.run
        )
        self.pause = self._add("pause", tr("Pause"), "F7", tr("Hold the run where it is."), calibration.pause)
        self.step = self._add("step", tr("Step"), "F8", tr("Take one iteration or round."), calibration.step)
        self.stop = self._add(
            "stop", tr("Stop"), "Ctrl+.", tr("End the run, and keep what it has."), calibration.stop
        )
        set_icon(self.run, "run", "on_accent")
        self.widgetForAction(self.run).setProperty("role", "primary")
        self.addSeparator()
        self.slow_motion = QAction(tr("Slow motion"), self, checkable=True)
        self.slow_motion.setToolTip(
            tr("Wait after each step, to watch the method work. The answer is the same.")
        )
        self.slow_motion.toggled.connect(lambda on: setattr(calibration, "slow_motion", on))
        set_icon(self.slow_motion, "slow")
        self.addAction(self.slow_motion)

    def _add_progress(self) -> None:
        self.progress = named(QProgressBar(textVisible=False), tr("Progress"))
        self.progress.setMaximumWidth(220)
        self.time_left = named(label(role="muted"), tr("Time left"))
        self.time_left.setMinimumWidth(1)
        holder = frame(column(None, self.time_left, self.progress, None, spacing=1))
        holder.setContentsMargins(8, 0, 0, 0)
        # It takes what room is left, and so never pushes a button out of the bar.
        holder.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.addWidget(holder)

    def _add(self, glyph: str, text: str, keys: str, help: str, triggered: Callable[[], None]) -> QAction:
        entry = action(self, text, triggered, keys, f"{help} ({keys})")
        entry.setIconVisibleInMenu(False)
        set_icon(entry, glyph)
        self.addAction(entry)
        return entry

    def _show_method(self) -> None:
        self.methods.setCurrentIndex(self.methods.findData(self._calibration.method))

    def _enable(self) -> None:
        activity, ready = self._calibration.activity, self._calibration.ready
        under_way = activity in (Activity.RUNNING, Activity.PAUSED)
        self.methods.setEnabled(activity is Activity.IDLE)
        self.run.setEnabled(ready or activity is Activity.PAUSED)
        self.pause.setEnabled(activity is Activity.RUNNING)
        self.step.setEnabled(ready or under_way)
        self.stop.setEnabled(under_way)

    def _show_activity(self) -> None:
        self._enable()
        activity = self._calibration.activity
        self.progress.setVisible(activity is not Activity.IDLE)
        self.time_left.clear()
        self._clock.invalidate()
        if activity is Activity.IDLE:
            self._session.show_status("")
        elif self._calibration.report:
            self._show_progress()
        else:
            self._waiting.start()
            self.progress.setRange(0, 0)
            self._session.show_status(tr("Preparing the model…"))

    def _show_progress(self) -> None:
        report, activity = self._calibration.report, self._calibration.activity
        assert report
        parts = [say(report.stage), tr("{count} model runs").format(count=number(report.evaluations))]
        is_forecast = bool(self._calibration.model and self._calibration.model.simulator)
        parts = parts[:1] if is_forecast else parts
        told = f"{report.fraction:.0%}" if report.fraction else ""
        if activity is Activity.STOPPED:
            parts = [tr("Stopped. Summarising what was done…")]
        elif activity is Activity.PAUSED:
            parts.insert(0, tr("Paused"))
        elif report.fraction and not (self._calibration.slow_motion or is_forecast):
            told = self._forecast(report.fraction) or told
        self.time_left.setText(told)
        self.progress.setRange(0, 0 if report.fraction is None and activity is Activity.RUNNING else 1000)
        self.progress.setValue(round(1000 * (report.fraction or 0)))
        self._session.show_status("  ·  ".join(parts))

    def _forecast(self, done: float) -> str:
        """The time left at the pace so far, which leaves out preparing the model and any pause."""
        if not self._clock.isValid() or done < self._timed_from:
            self._clock.start()
            self._timed_from = done
        if self._clock.elapsed() < FORECAST_AFTER_MILLISECONDS or done == self._timed_from:
            return ""
        return _time_left(self._clock.elapsed() / 1000 * (1 - done) / (done - self._timed_from))

    def _show_finish(self) -> None:
        kept = self._session.document.runs.current
        assert kept
        text = tr("{name} was stopped after {count} model runs in {seconds} s.")
        if not kept.run.partial:
            text = tr("{name} made {count} model runs in {seconds} s.")
        seconds, count = number(kept.run.seconds["run"], 2), number(kept.run.outcome.evaluations)
        text = text.format(name=kept.name, count=count, seconds=seconds)
        waited = self._waiting.elapsed() / 1000 if self._waiting.isValid() else 0
        if waited > kept.run.seconds["run"] + _NOTICEABLE_SECONDS:
            text += " " + tr("From start to finish, with preparing the model, it took {seconds} s.").format(
                seconds=number(waited, 2)
            )
        self._waiting.invalidate()
        self._session.show_status(text)


def _time_left(seconds: float) -> str:
    if seconds < 120:
        return tr("about {seconds} s left").format(seconds=number(round(seconds) + 1))
    return tr("about {minutes} min left").format(minutes=number(round(seconds / 60)))
