"""How one column is read. Each setting is found from its cells unless the user gives it."""

import math

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from engine.editing.typed_numbers import with_points
from engine.messages import InputError
from engine.tables.columns.spelling import read_number, write_number
from engine.tables.schema import ColumnEntry, DataEntry
from engine.tables.table import Table
from gui.forms.controls import Choice, Options, Words, ask, named, questions, section
from gui.text import tr
from gui.widgets.basic import column
from gui.widgets.numbers import points_group

_PERIODS = ("week", "epi_week", "month")


class ColumnForm(QWidget):
    chosen = Signal(dict)
    """A setting of the table's entry, and its new value."""
    refused = Signal(Exception)

    def __init__(self) -> None:
        super().__init__()
        self._layout, self._entry = questions(), DataEntry(file="")
        self._choices: dict[str, Choice] = {}
        self._column = Choice(tr("Column"), help=tr("The column that the settings below are for."))
        ask(self._layout, self._column.on_choice(self._show))
        auto = {None: tr("automatic")}
        types = {
            "number": tr("numbers"),
            "label": tr("labels"),
            "yes_no": tr("yes and no"),
            "date": tr("dates"),
            "week": tr("weeks from Monday (ISO)"),
            "epi_week": tr("weeks from Sunday (MMWR)"),
            "month": tr("months"),
            "spreadsheet_date": tr("a spreadsheet's day numbers"),
        }
        self._add("type", tr("Read as"), {**auto, **types})
        self._add("year", tr("Their year is in"), {})
        limits = {None: tr("a range"), "value": tr("the number in it"), "missing": tr("a missing value")}
        self._add("limits", tr("“<5” is"), limits)
        self._add("hides_zero", tr("“<5” can be 0"), {**auto, True: tr("yes"), False: tr("no")})
        self._limit = Words(tr("Limit of measurement"))
        self._limit.editingFinished.connect(self._take_limit)
        ask(self._layout, self._limit, tr("The value that cells such as BLQ lie below."))
        # These are answers to questions, and are shown so that they can be taken back.
        self._add("decimal", tr("Its decimal mark"), {**auto, ".": tr("point: 1.5"), ",": tr("comma: 1,5")})
        self._add(
            "date_order",
            tr("Its dates"),
            {**auto, "dmy": tr("day, month, year"), "mdy": tr("month, day, year")},
        )
        self._add("last_year", tr("Latest year"), auto)
        self._add("na", tr("“NA” is"), {**auto, "label": tr("a label"), "missing": tr("a missing value")})
        self._add(
            "trailing_zeros",
            tr("1.1 and 1.10 are"),
            {**auto, "keep": tr("different"), "ignore": tr("the same")},
        )
        self._add(
            "order", tr("Order of levels"), {**auto, "rising": tr("rising"), "rows": tr("as in the rows")}
        )
        self.setLayout(column(section(tr("How one column is read")), self._layout))
        self._ranged: set[str] = set()
        self.setEnabled(False)  # Until it has a column.

    def show_table(self, table: Table, entry: DataEntry, ranged: set[str]) -> None:
        """Offers this table's columns. `ranged` are the columns that have cells such as <5."""
        self._entry, self._ranged = entry, ranged
        self.setEnabled(True)
        self._column.offer(named(table.columns))
        self._choices["year"].offer(named(table.columns, tr("the same cell")))
        self._show()

    def follow(self, place: int) -> None:
        """Shows the column that was clicked."""
        if 0 <= place < self._column.count():
            self._column.setCurrentIndex(place)
            self._show()

    def _show(self) -> None:
        own = self._entry.columns.get(self._column.value, ColumnEntry())
        is_ranged = self._column.value in self._ranged
        suited = {"type": True, "year": own.type in _PERIODS, "limits": is_ranged, "hides_zero": is_ranged}
        for setting, choice in self._choices.items():
            value = None if getattr(own, setting) == "ask" else getattr(own, setting)
            choice.select(value)
            self._layout.setRowVisible(choice, suited.get(setting, False) or value is not None)
        self._limit.setText("" if own.limit is None else write_number(own.limit))
        self._layout.setRowVisible(self._limit, is_ranged)

    def _add(self, setting: str, title: str, options: Options) -> None:
        choice = self._choices[setting] = Choice(title, options)
        ask(self._layout, choice.on_choice(lambda: self._choose(setting, choice.value)))

    def _choose(self, setting: str, value: object) -> None:
        settings = {setting: value} | ({"year": None} if setting == "type" and value not in _PERIODS else {})
        self.chosen.emit(self._entry.column_settings(self._column.value, **settings))

    def _take_limit(self) -> None:
        if self._limit.isModified():
            self._limit.setModified(False)
            try:
                limit = read_number(with_points(self._limit.text().strip(), points_group()), ".")
            except InputError as error:
                self.refused.emit(error)
            else:
                self._choose("limit", limit if math.isfinite(limit) else None)
