"""Tabs of tables and plots of an appraisal. Each is worked out when it is shown, in a worker."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QLabel, QWidget

from engine.analysis.decision.appraisal import Appraisal
from engine.analysis.decision.deterministic.base_case import BaseCase
from gui.forms.run_offer import RunOffer
from gui.overrides import qt_override
from gui.plots.chart import Chart
from gui.plots.plot import Plot
from gui.text import tr
from gui.threads import Background
from gui.widgets.basic import Part, column, frame, label
from gui.widgets.notice import Notice
from gui.widgets.table import Sheet, SheetView
from gui.widgets.tabs import Tabs

Content = Chart | Sheet | str
Holder = Plot | SheetView | QLabel


@dataclass(frozen=True)
class View:
    page: QWidget
    holders: Sequence[Holder]
    make: Callable[[Appraisal], Sequence[Content]]
    """Gives each holder's content. It runs in a worker, and so reads no widget."""
    applies: Callable[[Appraisal], bool]


class ViewTabs(Tabs):
    judged = Signal(object)
    """With the mistake that keeps the present view from being made, or None."""

    def __init__(self) -> None:
        super().__init__()
        self.appraisal: Appraisal | None = None
        self.notice, self.working = Notice(), label(tr("Working…"), "muted")
        self.working.setParent(self)
        self.working.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.working.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.working.hide()
        self.views: list[View] = []
        self._is_owed = False
        self._filled: set[QWidget] = set()
        self._worker = Background(self)
        self._worker.failed.connect(self._fail)
        self.offer = RunOffer(self._worker)
        self.currentChanged.connect(lambda _: self.refresh())

    def add_view(
        self,
        name: str,
        title: str,
        shown: Sequence[Part],
        make: Callable[[Appraisal], Sequence[Content]],
        applies: Callable[[Appraisal], bool] = lambda _: True,
        holders: Sequence[Holder] = (),
    ) -> None:
        """The last of `shown` takes the room left. By default its plots and tables are the holders."""
        layout = column(*shown, spacing=6)
        layout.setContentsMargins(0, 6, 0, 0)
        layout.setStretch(len(shown) - 1, 1)
        holders = holders or [part for part in shown if isinstance(part, Plot | SheetView)]
        self.views.append(View(page := frame(layout), holders, make, applies))
        page.setObjectName(name)
        self.addTab(page, title)

    def show_appraisal(self, appraisal: Appraisal | None) -> None:
        """Shows an appraisal. None empties every view, so that no figure outlives its entries."""
        self.appraisal = None
        self._worker.cancel()
        self._filled.clear()
        for place, view in enumerate(self.views):
            _fill(view, [None] * len(view.holders))
            if appraisal:
                self.show_tab(place, view.applies(appraisal))
        if appraisal:
            self.prepare(appraisal)
        self.appraisal = appraisal
        self.refresh()

    def show_base_case(self, base: BaseCase) -> None:
        """Shows what can be shown while the draws are still to come."""

    def prepare(self, appraisal: Appraisal) -> None:
        """Sets the controls up for a new appraisal."""

    def read_controls(self) -> None:
        """Copies from the controls what the workers need."""

    def refresh(self) -> None:
        self.notice.hide()
        self.judged.emit(None)
        self._is_owed = not self.isVisible()
        self.working.setVisible(bool(self.appraisal) and self.currentWidget() not in self._filled)
        if (appraisal := self.appraisal) and self.isVisible():
            view = self.views[self.currentIndex()]
            self.read_controls()
            self._worker.start(lambda: view.make(appraisal), lambda made: self._show(view, made))

    def _show(self, view: View, made: Sequence[Content | None]) -> None:
        self.working.hide()
        self._filled.add(view.page)
        _fill(view, made)

    @qt_override
    def showEvent(self, event: QShowEvent) -> None:
        if self._is_owed:
            self.refresh()

    @qt_override
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.working.setGeometry(self.rect())
        self.working.raise_()

    def _fail(self, error: Exception) -> None:
        view = self.views[self.currentIndex()]
        self._show(view, [None] * len(view.holders))
        self.notice.show_error(error)
        self.judged.emit(error)


def _fill(view: View, made: Sequence[Content | None]) -> None:
    for holder, content in zip(view.holders, made, strict=True):
        if isinstance(holder, Plot):
            holder.show_chart(content if isinstance(content, Chart) else Chart(""))
        elif isinstance(holder, SheetView):
            holder.show_sheet(content if isinstance(content, Sheet) else Sheet())
        else:
            holder.setText(content if isinstance(content, str) else "")
