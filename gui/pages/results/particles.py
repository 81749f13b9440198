"""One pass of a small particle filter."""

from PySide6.QtWidgets import QComboBox, QSpinBox

from engine.analysis.over_time.particles import MOST_PARTICLES, USUAL_PARTICLES, particles
from engine.compiler.particles import WIDTH
from engine.messages import Message
from engine.runs.run import Run
from gui.charts.particles import particles_chart
from gui.pages.results.hidden_states import HiddenStatesTab
from gui.pages.results.tab import Tab
from gui.plots.chart import Chart
from gui.plots.plot import Plot
from gui.state.session import WindowSession
from gui.text import say, tr
from gui.widgets.basic import button, label, labelled, row


class ParticlesTab(Tab):
    suits = staticmethod(HiddenStatesTab.suits)

    def __init__(self, session: WindowSession) -> None:
        super().__init__(session)
        self.plot, self.answer, self._passes = Plot(), label(wrap=True), 0
        self.state = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.count = QSpinBox(minimum=WIDTH, maximum=MOST_PARTICLES, singleStep=WIDTH, value=USUAL_PARTICLES)
        self.count.setKeyboardTracking(False)
        self.again = button(tr("Another pass"), self._pass_again)
        self.state.activated.connect(self.refresh)
        self.count.valueChanged.connect(self.refresh)
        controls = row(
            labelled(tr("State"), self.state, tr("The count that is drawn for each particle.")),
            labelled(tr("Particles"), self.count, tr("How many are shown here. The fit is not changed.")),
            self.again,
            None,
            spacing=14,
        )
        self.lay_out(controls, self.answer, self.plot)

    def take_run(self) -> None:
        self._passes = 0
        self.state.clear()
        self.state.addItems(self.run.model.states)
        self.state.setCurrentIndex(-1)

    def refresh(self) -> None:
        run, state, count, passes = self.run, self.state.currentText(), self.count.value(), self._passes
        self.answer.clear()
        self.compute(lambda: _plotted(run, state, count, passes), lambda made: self._show(*made))

    def _pass_again(self) -> None:
        self._passes += 1
        self.refresh()

    def _show(self, chart: Chart, state: str, message: Message) -> None:
        self.plot.show_chart(chart)
        self.state.setCurrentText(state)
        self.answer.setText(say(message))


def _plotted(run: Run, state: str, count: int, passes: int) -> tuple[Chart, str, Message]:
    """With no state chosen, it is the first that has data."""
    found = particles(run.model, run.result.estimate, count, run.request.seed + passes)
    state = state or max(run.model.states, key=lambda name: name in found.ancestry.data)
    return particles_chart(found, state), state, found.message
