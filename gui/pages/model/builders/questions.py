"""What the builders' forms have in common."""

from collections.abc import Callable
from typing import ClassVar, Protocol

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QFormLayout, QWidget

from engine.editing.builders.parts import APART, Level, Repeats
from engine.editing.tables.columns import few_levels, of_kind
from engine.project.project import Project
from engine.tables.columns.column import Kind
from engine.tables.table import Table
from gui.forms.controls import Choice, Options, ask, named, questions, sized, tick_box
from gui.forms.form import completions
from gui.forms.formula import Formula
from gui.forms.time_unit import unit_help, unit_options
from gui.plots.chart import Chart
from gui.text import tr
from gui.widgets.basic import column, frame, label, row


class Builder(Protocol):
    def build(self, project: Project) -> Project: ...


class Questions(QWidget):
    """A builder's form, made afresh for each table.

    `follow` keeps the later questions in step with the earlier answers.
    """

    changed = Signal()
    needs_table: ClassVar[bool] = True

    def __init__(self, project: Project, table: Table | None) -> None:
        super().__init__()
        self.project, self._table = project, table
        self.rows = questions()
        self._parts: dict[tuple[str, bool], Choice] = {}
        self._asked: dict[str, Choice] = {}
        self._parts_at = 0
        self._holders: dict[QWidget, QWidget] = {}
        """For a field that shares its row, the widget that holds both."""
        self.setLayout(column(self.rows, None))
        self.fill()
        self.follow()
        self.changed.connect(self.follow)

    @staticmethod
    def words() -> tuple[str, str]:
        """Its title, and what it is for."""
        raise NotImplementedError

    def fill(self) -> None:
        raise NotImplementedError

    def follow(self) -> None:
        pass

    def answer(self) -> Builder:
        """The builder that the answers describe. Raises `InputError` if something has yet to be said."""
        raise NotImplementedError

    def picture(self) -> Callable[[], Chart] | None:
        """What draws the data, for as long as the answers make no model. It is called in a worker."""
        return None

    @property
    def table(self) -> Table:
        assert self._table is not None
        return self._table

    @property
    def has_table(self) -> bool:
        return self._table is not None

    def choice(self, title: str, options: Options, help: str, first: object = None) -> Choice:
        field = Choice(title, options, help)
        if first is not None:
            field.select(first)
        ask(self.rows, field.on_choice(self.changed.emit))
        return field

    def column(self, title: str, help: str, first: str | None = None, *kinds: Kind, none: str = "") -> Choice:
        options = named(of_kind(self.table, *kinds or ("number",)), none or tr("choose a column…"))
        return self.choice(title, options, help, first)

    def weights(self) -> Choice:
        help = tr("For grouped data, the column that says how many each row stands for.")
        return self.column(tr("Count of each row"), help, none="1")

    def time_unit(self) -> Choice:
        return self.choice(tr("Time is counted in"), unit_options(), unit_help(), self.project.spec.time_unit)

    def leave_room_for_rows(self) -> None:
        """Marks the place for the questions of `ask_which_rows`."""
        self._parts_at = self.rows.rowCount()

    def ask_which_rows(self, repeats: Repeats, pooled: Options) -> None:
        """Asks about each column that tells repeated rows apart. `pooled` are the ways to use them all."""
        self._asked = {}
        for header in repeats.columns:
            is_key = header == repeats.key
            if (header, is_key) not in self._parts:
                title = (tr("Rows with one {name}") if is_key else tr("Which {name}")).format(name=header)
                field = self._parts[header, is_key] = Choice(title, {}, tr("Which rows of the table to use."))
                self.rows.insertRow(self._parts_at, label(title), field.on_choice(self.changed.emit))
                self._parts_at += 1
            levels = () if is_key else few_levels(self.table, header, len(self.table))
            self._asked[header] = self._parts[header, is_key]
            ways = {way: words for way, words in pooled.items() if not (is_key and way == APART)}
            self._asked[header].offer({None: tr("choose…"), **ways, **named(levels)})
        for field in self._parts.values():
            self.reveal(field in self._asked.values(), field)

    @property
    def levels(self) -> dict[str, Level]:
        return {header: field.value for header, field in self._asked.items()}

    def text(
        self,
        title: str,
        help: str,
        first: str = "",
        hint: str = "",
        is_formula: bool = False,
        beside: Choice | None = None,
    ) -> Formula:
        field = Formula(title, lambda: completions(self.project) if is_formula else ())
        field.show_text(first)
        field.setPlaceholderText(hint)
        field.typed.connect(self.changed)
        ask(self.rows, field, help)
        if beside:
            place = self.rows.rowCount() - 1
            self.rows.removeWidget(field)
            self._holders[field] = frame(
                row(field, sized(beside.on_choice(self.changed.emit), 17), spacing=4)
            )
            self.rows.setWidget(place, QFormLayout.ItemRole.FieldRole, self._holders[field])
        return field

    def tick(self, title: str) -> QCheckBox:
        field = tick_box(title)
        field.clicked.connect(self.changed)
        self.rows.addRow("", field)
        return field

    def reveal(self, shown: bool, *fields: QWidget) -> None:
        for field in fields:
            self.rows.setRowVisible(self._holders.get(field, field), shown)
