"""The tables under the live plots: estimates, and an optimiser's iterations with their matrices."""

from PySide6.QtWidgets import QComboBox

from gui.charts.paths import iteration_sheet, matrix_sheet
from gui.pages.fit.scene import Scene
from gui.state.calibration import short_title
from gui.text import tr
from gui.widgets.basic import column, frame, label, named
from gui.widgets.table import Sheet, SheetView
from gui.widgets.tabs import Tabs


class Numbers(Tabs):
    def __init__(self) -> None:
        super().__init__()
        self.estimates, self.iterations = SheetView(tr("Estimates")), SheetView(tr("Iterations"))
        self.matrix = SheetView(tr("Gradient and matrix"))
        self.racer = named(QComboBox(), tr("Whose iterations to show"))
        self._caption = label(role="muted", wrap=True)
        self._scene: Scene | None = None
        self._path: object = None
        self.addTab(self.estimates, tr("Estimates"))
        self.addTab(self.iterations, tr("Iterations"))
        self.addTab(frame(column(self._caption, self.matrix, spacing=4)), tr("Gradient and matrix"))
        self.setCornerWidget(self.racer)
        self.iterations.setSelectionBehavior(SheetView.SelectionBehavior.SelectRows)
        self.iterations.selectionModel().currentRowChanged.connect(self._show_matrix)
        self.iterations.activated.connect(lambda: self.setCurrentIndex(2))
        self.racer.activated.connect(self._show_iterations)
        self.currentChanged.connect(self._show_iterations)

    def show_scene(self, scene: Scene | None, estimates: Sheet) -> None:
        self._scene = scene
        self.estimates.show_sheet(estimates)
        methods = list(scene.paths) if scene else []
        if methods != [self.racer.itemData(place) for place in range(self.racer.count())]:
            self.racer.clear()
            for method in methods:
                self.racer.addItem(short_title(method), method)
        for tab in (1, 2):
            self.show_tab(tab, bool(methods))
        self._show_iterations()

    def _show_iterations(self) -> None:
        self.racer.setVisible(self.racer.count() > 1 and self.currentIndex() > 0)
        if not (self._scene and self._scene.paths and self.currentIndex()):
            return
        path = self._scene.paths[self.racer.currentData()]
        if path is not self._path:
            self._path = path
            self.iterations.show_sheet(iteration_sheet(self._scene.model.names, path, self._scene.posterior))
            self.iterations.scrollToBottom()
        self._show_matrix()

    def _show_matrix(self) -> None:
        if not (self._scene and (path := self._scene.paths.get(self.racer.currentData()))):
            return
        chosen = self.iterations.currentIndex().row() % len(path)  # With none chosen, -1 gives the latest.
        text = tr("At iteration {number}. Select another under Iterations.")
        self._caption.setText(text.format(number=chosen))
        self.matrix.show_sheet(matrix_sheet(self._scene.model.names, path[chosen]))
