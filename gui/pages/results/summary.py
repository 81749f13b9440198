"""The estimates and the fit, and any expression of the parameters."""

import pandas as pd
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QLineEdit

from engine.runs.followups.expressions import expression_row
from gui.charts.estimates import figures_text, summary_sheet
from gui.charts.targets import MOST_GROUPS, fit_chart, plottable
from gui.pages.results.tab import Tab, target_picker
from gui.plots.plot import Plot
from gui.state.recording import run_sets
from gui.state.session import WindowSession
from gui.text import tr
from gui.theme import Ink
from gui.threads import Background
from gui.widgets.basic import button, column, frame, label, named, row, splitter
from gui.widgets.notice import Notice
from gui.widgets.numbers import typed
from gui.widgets.table import SheetView

BAND_SETS = 400
"""Each costs a model run. More would steady the ends of the band."""


class SummaryTab(Tab):
    def __init__(self, session: WindowSession) -> None:
        super().__init__(session)
        self.table, self.plot, self.picker = SheetView(tr("Estimates")), Plot(), target_picker(self)
        self.apart = QCheckBox(tr("A panel for each group"))
        self.apart.clicked.connect(self.refresh)
        self._figures = label(role="muted", wrap=True)
        self._figures.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._added: list[pd.DataFrame] = []
        self.expression = named(QLineEdit(), tr("An expression of the parameters"))
        self.expression.setToolTip(
            tr("Any expression of the parameters. The mean of a comparison is its probability.")
        )
        self.expression.returnPressed.connect(self._evaluate)
        self.mistake = Notice()
        self._evaluator = Background(self)
        self._evaluator.failed.connect(self.mistake.show_error)
        asking = row(self.expression, button(tr("Add to the table"), self._evaluate))
        left = column(self.table, self._figures, asking, self.mistake, None)
        self.lay_out(
            splitter(
                "summary",
                {
                    frame(left): 600,
                    frame(column(row(self.picker, self.apart, None), self.plot, spacing=4)): 560,
                },
            )
        )

    def take_run(self) -> None:
        self._evaluator.cancel()
        self._added = []
        self.mistake.hide()
        self.table.show_sheet(summary_sheet(self.run))
        self._figures.setText(figures_text(self.run))
        self.picker.offer([target.name for target in plottable(self.run.model)])
        groups = max((len(target.group_labels) for target in self.run.model.targets), default=0)
        self.apart.setVisible(1 < groups <= MOST_GROUPS)
        self.apart.setChecked(Ink.MUTED < groups <= MOST_GROUPS)
        self.expression.setPlaceholderText(
            tr("An expression, such as {name} > 1").format(name=self.run.model.names[0])
        )

    def refresh(self) -> None:
        run, title, apart = self.run, tr("The model against the targets"), self.apart.isChecked()
        targets = [plottable(run.model)[place] for place in self.picker.chosen]
        self.fill(
            [self.plot], lambda: [fit_chart(run.model, run_sets(run, BAND_SETS), title, targets, apart)]
        )

    def _evaluate(self) -> None:
        run = self.run
        if text := self.expression.text().strip():
            self._evaluator.start(lambda: expression_row(run, typed(text)), self._add)

    def _add(self, row: pd.DataFrame) -> None:
        self._added.append(row)
        self.mistake.hide()
        self.expression.clear()
        self.table.show_sheet(summary_sheet(self.run, self._added))
        self.table.scrollToBottom()
