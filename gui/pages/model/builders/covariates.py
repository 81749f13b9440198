"""Ticking the columns that explain the response, and saying how each enters."""

from itertools import combinations

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from engine.editing.builders.predictor import CovariateChoice, Predictor, references
from engine.editing.tables.columns import few_levels, of_kind
from engine.tables.table import Table
from gui.forms.controls import Choice, Options, section, tick_box
from gui.text import tr
from gui.widgets.basic import column, frame

GROUP, NUMBER = ("group",), ("number",)


class Covariates(QWidget):
    changed = Signal()

    def __init__(self, table: Table) -> None:
        super().__init__()
        self._table = table
        self._ticks: dict[str, QCheckBox] = {}
        self._roles: dict[str, Choice] = {}
        self._pairs: dict[tuple[str, str], QCheckBox] = {}
        self._grid, self._pair_grid = QGridLayout(), QGridLayout()
        for grid in (self._grid, self._pair_grid):
            grid.setVerticalSpacing(2)
        self._grid.setColumnStretch(1, 1)
        self._grid.setColumnMinimumWidth(0, 8 * self.fontMetrics().height())
        for place, header in enumerate(of_kind(table, "number", "text")):
            self._grid.addWidget(self._ticks.setdefault(header, self._tick(header)), place, 0)
        self._more = self._tick(tr("Include interactions"))
        self._interactions = frame(self._pair_grid)
        self._pair_grid.setContentsMargins(20, 0, 0, 0)
        self.setLayout(
            column(section(tr("Explained by")), self._grid, self._more, self._interactions, spacing=4)
        )

    def follow(self, *used: str | None) -> None:
        """Brings the controls up to date, and hides the columns that are `used` for something else."""
        for place, (header, tick) in enumerate(self._ticks.items()):
            tick.setVisible(header not in used)
            tick.setMinimumHeight(self.fontMetrics().height() + 9)
            tick.setChecked(tick.isChecked() and header not in used)
            if tick.isChecked() and header not in self._roles:
                role = Choice(tr("How {name} enters").format(name=header), self._options(header))
                self._grid.addWidget(
                    self._roles.setdefault(header, role.on_choice(self.changed.emit)), place, 1
                )
                QWidget.setTabOrder(tick, role)
            if header in self._roles:
                self._roles[header].setVisible(tick.isChecked())
        possible = list(combinations((each.column for each in self._covariates()), 2))
        self._more.setVisible(bool(possible))
        self._interactions.setVisible(self._more.isChecked())
        for pair, tick in self._pairs.items():
            tick.setVisible(pair in possible)
        for place, pair in enumerate(possible if self._more.isChecked() else ()):
            if pair not in self._pairs:
                self._pairs[pair] = self._tick(" × ".join(pair))
            self._pair_grid.addWidget(self._pairs[pair], *divmod(place, 2))

    def predictor(self) -> Predictor:
        covariates = self._covariates()
        pairs = combinations((each.column for each in covariates), 2) if self._more.isChecked() else ()
        return Predictor(
            covariates,
            [pair for pair in pairs if pair in self._pairs and self._pairs[pair].isChecked()],
            [header for header, role in self._chosen().items() if role == GROUP],
        )

    def _chosen(self) -> dict[str, object]:
        return {header: self._roles[header].value for header, tick in self._ticks.items() if tick.isChecked()}

    def _covariates(self) -> list[CovariateChoice]:
        roles = self._chosen().items()
        return [
            CovariateChoice(header, role if isinstance(role, str) else None)
            for header, role in roles
            if role != GROUP
        ]

    def _options(self, header: str) -> Options:
        levels = references(self._table, header) if few_levels(self._table, header) else []
        return {
            **({NUMBER: tr("a number")} if self._table.kind(header) == "number" else {}),
            **{level: tr("a category, compared with “{level}”").format(level=level) for level in levels},
            GROUP: tr("a group, with a random intercept for each"),
        }

    def _tick(self, words: str) -> QCheckBox:
        tick = tick_box(words)
        tick.clicked.connect(self.changed)
        return tick
