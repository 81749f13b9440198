"""Watching a finished run again."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QSlider, QWidget

from gui.state.recording import Frame, replay
from gui.text import tr
from gui.widgets.basic import button, named, row

REPLAY_MILLISECONDS = 4000
"""The length of a whole replay, unless it has few frames."""
LONGEST_FRAME_MILLISECONDS = 500


class Timeline(QWidget):
    moved = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._frames: list[Frame] = []
        self.replay = button(tr("Replay"), self.play, "link", "replay")
        self.replay.setToolTip(tr("Watch this run again, step by step."))
        self.slider = named(QSlider(Qt.Orientation.Horizontal), tr("Step of the run"))
        self.slider.setPageStep(1)
        self.slider.setFixedWidth(150)
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._advance)
        self.slider.valueChanged.connect(self.moved)
        self.slider.actionTriggered.connect(self._timer.stop)
        self.setLayout(row(self.replay, self.slider))

    @property
    def frame(self) -> Frame | None:
        return self._frames[self.slider.value()] if self._frames else None

    @property
    def at_end(self) -> bool:
        return self.slider.value() == self.slider.maximum()

    def load(self, frames: Sequence[Frame]) -> None:
        self._timer.stop()
        self._frames = replay(frames)
        self.slider.blockSignals(True)
        self.slider.setRange(0, max(len(self._frames) - 1, 0))
        self.slider.setValue(self.slider.maximum())
        self.slider.blockSignals(False)
        self.setVisible(len(self._frames) > 1)

    def play(self) -> None:
        self.slider.setValue(0)
        self._timer.start(min(LONGEST_FRAME_MILLISECONDS, REPLAY_MILLISECONDS // max(len(self._frames), 1)))

    def _advance(self) -> None:
        self.slider.setValue(self.slider.value() + 1)
        if self.at_end:
            self._timer.stop()
