"""The toolbar and menu that start, pause, step and stop a run, and its progress in the status bar."""

from collections.abc import Callable

from PySide6.QtCore import QElapsedTimer, QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QComboBox, QMenu, QProgressBar, QStatusBar, QToolBar

from engine.methods.registry import METHODS
from gui.state.calibration import Activity, method_title, short_title
from gui.state.session import WindowSession
from gui.text import literal, number, say, tr
from gui.theme import set_icon
from gui.widgets.basic import action, frame, label, named, row

FORECAST_AFTER_MILLISECONDS = 2000
"""Before this, the pace of a run says too little about the time that is left."""
_NOTICEABLE_SECONDS = 1
"""A further wait that is shorter goes unmentioned."""


class RunBar(QToolBar):
    def __init__(self, session: WindowSession, menu: QMenu, status: QStatusBar) -> None:
        super().__init__(
            tr("Run"), movable=False, toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextBesideIcon
        )
        self.setIconSize(QSize(16, 16))
        self._session, self._calibration = session, session.calibration
        self._clock = QElapsedTimer()
        self.methods = self._add_methods()
        self._add_controls()
        menu.addActions([self.run, self.pause, self.step, self.stop])
        menu.addSeparator()
        menu.addAction(self.slow_motion)
        self._bar = named(QProgressBar(textVisible=False), tr("Progress"))
        self._bar.setFixedWidth(220)
        status.addPermanentWidget(frame(row(self._bar, margin=4)))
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
        self._bar.setVisible(activity is not Activity.IDLE)
        if activity is Activity.IDLE:
            self._session.show_status("")
        elif self._calibration.report:
            self._show_progress()
        else:
            self._clock.start()
            self._bar.setRange(0, 0)
            self._session.show_status(tr("Preparing the model…"))

    def _show_progress(self) -> None:
        report, activity = self._calibration.report, self._calibration.activity
        assert report
        parts = [say(report.stage), tr("{count} model runs").format(count=number(report.evaluations))]
        is_forecast = bool(self._calibration.model and self._calibration.model.simulator)
        parts = parts[:1] if is_forecast else parts
        if activity is Activity.STOPPED:
            parts = [tr("Stopped. Summarising what was done…")]
        elif activity is Activity.PAUSED:
            parts.insert(0, tr("Paused"))
        elif (
            report.fraction
            and self._clock.elapsed() > FORECAST_AFTER_MILLISECONDS
            and not (self._calibration.slow_motion or is_forecast)
        ):
            left = self._clock.elapsed() / 1000 * (1 - report.fraction) / report.fraction
            parts.append(tr("about {seconds} s left").format(seconds=number(round(left) + 1)))
        self._bar.setRange(0, 0 if report.fraction is None and activity is Activity.RUNNING else 1000)
        self._bar.setValue(round(1000 * (report.fraction or 0)))
        self._session.show_status("  ·  ".join(parts))

    def _show_finish(self) -> None:
        kept = self._session.document.runs.current
        assert kept
        text = tr("{name} was stopped after {count} model runs in {seconds} s.")
        if not kept.run.partial:
            text = tr("{name} made {count} model runs in {seconds} s.")
        seconds, count = number(kept.run.seconds["run"], 2), number(kept.run.outcome.evaluations)
        text = text.format(name=kept.name, count=count, seconds=seconds)
        waited = self._clock.elapsed() / 1000 if self._clock.isValid() else 0
        if waited > kept.run.seconds["run"] + _NOTICEABLE_SECONDS:
            text += " " + tr("From start to finish, with preparing the model, it took {seconds} s.").format(
                seconds=number(waited, 2)
            )
        self._clock.invalidate()
        self._session.show_status(text)
