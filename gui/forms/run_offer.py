"""The button that runs the simulator for a plot or a table that needs new runs."""

from collections.abc import Callable

from PySide6.QtWidgets import QPushButton, QSizePolicy

from engine.simulator.simulator import NeedsRuns
from engine.simulator.spec import SimulatorSpec
from gui.state.consent import agrees, allowing
from gui.text import tr
from gui.threads import Background


class RunOffer(QPushButton):
    """Appears when a worker's job needs new runs of the simulator, and does the job again with them."""

    def __init__(self, background: Background, cluster: Callable[[], str | None] = lambda: None) -> None:
        super().__init__()
        self._background, self._cluster = background, cluster
        self._spec: SimulatorSpec | None = None
        self._is_running = False
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.hide()
        self.clicked.connect(self._press)
        background.asked.connect(self.hide)
        background.failed.connect(self._consider)

    def _consider(self, error: Exception) -> None:
        self._spec = error.spec if isinstance(error, NeedsRuns) else None
        self._offer()

    def _offer(self) -> None:
        self._is_running = False
        self.setText(tr("Run the simulator for this"))
        self.setVisible(self._spec is not None)

    def _press(self) -> None:
        if self._is_running:
            self._background.cancel()
            self._offer()
        elif (spec := self._spec) and (order := self._background.latest) and agrees(spec):
            job, then = order

            def deliver(made: object) -> None:
                self.hide()
                then(made)

            self._background.start(allowing(spec, job, self._cluster()), deliver)
            self._background.latest, self._is_running = order, True
            self.setText(tr("Stop the simulator"))
            self.show()
