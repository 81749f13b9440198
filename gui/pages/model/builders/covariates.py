"""Ticking the columns that explain the response, and saying how each enters."""

from itertools import combinations
from typing import get_args

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from engine.editing.builders.predictor import Predictor, references
from engine.editing.builders.terms import USUAL_KNOTS, CovariateChoice, Smooth, usual_period
from engine.editing.tables.columns import few_levels, of_kind
from engine.language.parser import UNSAID
from engine.tables.table import Table
from gui.forms.controls import Choice, Options, Words, section, sized, tick_box
from gui.text import tr
from gui.widgets.basic import column, frame, label, row

GROUP, NUMBER = ("group",), ("number",)
SMOOTH: dict[object, Smooth] = {(shape,): shape for shape in get_args(Smooth)}


class Covariates(QWidget):
    changed = Signal()

    def __init__(self, table: Table) -> None:
        super().__init__()
        self._table = table
        self._ticks: dict[str, QCheckBox] = {}
        self._roles: dict[str, Choice] = {}
        self._sizes: dict[tuple[str, Smooth], tuple[QWidget, Words]] = {}
        self._pairs: dict[tuple[str, str], QCheckBox] = {}
        self._grid, self._pair_grid = QGridLayout(), QGridLayout()
        for grid in (self._grid, self._pair_grid):
            grid.setVerticalSpacing(2)
        self._grid.setColumnStretch(1, 1)
        self._grid.setColumnMinimumWidth(0, 8 * self.fontMetrics().height())
        for place, header in enumerate(of_kind(table, "number", "text", "date")):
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
            self._follow_size(header, place)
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

    def _follow_size(self, header: str, place: int) -> None:
        """Shows the one setting of the column's smooth term, if it has one."""
        shape = SMOOTH.get(self._roles[header].value) if self._ticks[header].isChecked() else None
        if shape and (header, shape) not in self._sizes:
            title, usual = {
                "spline": (tr("Knots"), str(USUAL_KNOTS)),
                "seasonal": (tr("Period"), usual_period(self._table, header) or UNSAID),
                "walk": (tr("Step"), tr("automatic")),
            }[shape]
            field = Words(tr("{setting} of {name}").format(setting=title, name=header), usual)
            field.textEdited.connect(self.changed)
            holder = frame(row(None, label(title, "muted"), sized(field, 11), spacing=4))
            self._sizes[header, shape] = holder, field
            self._grid.addWidget(holder, place, 2)
            QWidget.setTabOrder(self._roles[header], field)
        for (other, own), (setting, _) in self._sizes.items():
            if other == header:
                setting.setVisible(own == shape)

    def _chosen(self) -> dict[str, object]:
        return {header: self._roles[header].value for header, tick in self._ticks.items() if tick.isChecked()}

    def _covariates(self) -> list[CovariateChoice]:
        return [self._covariate(header, role) for header, role in self._chosen().items() if role != GROUP]

    def _covariate(self, header: str, role: object) -> CovariateChoice:
        if shape := SMOOTH.get(role):
            return CovariateChoice(header, None, shape, self._sizes[header, shape][1].text())
        return CovariateChoice(header, role if isinstance(role, str) else None)

    def _options(self, header: str) -> Options:
        levels = references(self._table, header) if few_levels(self._table, header) else []
        is_amount = self._table.kind(header) != "text"
        smooth = {
            ("spline",): tr("a spline"),
            ("seasonal",): tr("a seasonal wave"),
            ("walk",): tr("a random walk"),
        }
        return {
            **({NUMBER: tr("a number")} if is_amount else {}),
            **(smooth if is_amount and len(levels) != 2 else {}),
            **{level: tr("a category, compared with “{level}”").format(level=level) for level in levels},
            GROUP: tr("a group, with a random intercept for each"),
        }

    def _tick(self, words: str) -> QCheckBox:
        tick = tick_box(words)
        tick.clicked.connect(self.changed)
        return tick
