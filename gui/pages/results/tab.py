"""What the tabs of the Results page share."""

from collections.abc import Callable, Sequence
from typing import TypeVar

import numpy as np
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from engine.runs.run import Run
from gui.forms.run_offer import RunOffer
from gui.overrides import qt_override
from gui.plots.chart import Chart
from gui.plots.plot import Plot
from gui.state.kept_runs import KeptRun
from gui.state.session import WindowSession
from gui.text import tr
from gui.threads import Background, Control
from gui.widgets.basic import Part, column, frame, label
from gui.widgets.notice import Notice
from gui.widgets.picker import Picker
from gui.widgets.room import Roomy
from gui.widgets.table import Sheet, SheetView

T = TypeVar("T")


class Tab(QWidget):
    """A view of the selected run. It works only while it is shown, and only in its worker."""

    def __init__(self, session: WindowSession) -> None:
        super().__init__()
        self.session = session
        self.notice = Notice()
        self._shown: KeptRun | None = None
        self._background = Background(self)
        self._background.failed.connect(self._show_failure)
        self.offer = RunOffer(self._background, lambda: session.calibration.cluster)
        self._background.asked.connect(self.notice.hide)
        session.document.runs.selected.connect(self._catch_up)

    @staticmethod
    def suits(run: Run) -> bool:
        return True

    def take_run(self) -> None:
        """Set the controls up for `run`, which has just been selected."""

    def refresh(self) -> None:
        """Fill the plots and tables, through `fill`."""

    @property
    def run(self) -> Run:
        assert self._shown
        return self._shown.run

    @property
    def named_in_verdict(self) -> list[str]:
        return [name for finding in self.run.result.verdict.findings for name in finding.parameters]

    def lay_out(self, *parts: Part) -> None:
        """Stacks the parts. The last takes the room that is left."""
        layout = column(*parts[:-1], self.notice, self.offer, parts[-1])
        layout.setContentsMargins(0, 8, 0, 0)
        layout.setStretch(len(parts) + 1, 1)
        self.setLayout(column(Roomy(layout)))

    def compute(
        self, job: Callable[[], T], then: Callable[[T], object], control: Control | None = None
    ) -> None:
        self._background.start(job, then, control)

    def fill(
        self,
        views: Sequence[Plot | SheetView],
        job: Callable[[], Sequence[Chart | Sheet]],
        control: Control | None = None,
    ) -> None:
        """Fills the views from `job`, which makes a chart for each plot and a sheet for each table."""
        self.compute(job, lambda made: put_into(views, made), control)

    def start_again(self) -> None:
        self._shown = None
        self._catch_up()

    @qt_override
    def showEvent(self, event: QShowEvent) -> None:
        self._catch_up()

    def _catch_up(self) -> None:
        kept = self.session.document.runs.current
        if kept is not self._shown:
            self._background.cancel()
            self._shown = None
        if self.isVisible() and kept and not self._shown and self.suits(kept.run):
            self._shown = kept
            self._blank(tr("Working…"))
            self.take_run()
            self.refresh()

    def _blank(self, note: str) -> None:
        for plot in self.findChildren(Plot):
            plot.show_chart(Chart("", note=note))
            plot.reset_zoom()
        for table in self.findChildren(SheetView):
            table.show_sheet(Sheet())

    def _show_failure(self, error: Exception) -> None:
        self._blank("")
        self.notice.show_error(error)


def put_into(views: Sequence[Plot | SheetView], made: Sequence[Chart | Sheet]) -> None:
    for view, content in zip(views, made, strict=True):
        if isinstance(view, Plot) and isinstance(content, Chart):
            view.show_chart(content)
        elif isinstance(view, SheetView) and isinstance(content, Sheet):
            view.show_sheet(content)


def has_estimate(run: Run) -> bool:
    return bool(np.isfinite(run.result.estimate).all())


def has_draws(run: Run) -> bool:
    return run.result.posterior is not None


def parameter_picker(tab: Tab, most: int) -> Picker:
    picker = Picker(tr("{count} of {total} parameters"), most)
    picker.changed.connect(tab.refresh)
    return picker


def titled(title: str, table: SheetView, remark: str = "") -> QWidget:
    """A table under its title, no taller than its rows."""
    note = label(remark, "muted", wrap=True)
    layout = column(label(title, "strong"), table, note, None, spacing=4)
    note.setHidden(not remark)
    return frame(layout)


def target_picker(tab: Tab) -> Picker:
    picker = Picker(tr("{count} of {total} targets"), most=9)
    picker.changed.connect(tab.refresh)
    return picker
