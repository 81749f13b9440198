"""Choosing a life table whose hazard no extrapolated survival curve may fall below."""

from PySide6.QtWidgets import QFrame

from engine.editing.survival.floor import MortalityFloor, without_floor
from engine.messages import InputError
from engine.model.model import Model
from engine.project.project import Project
from gui.forms.controls import Choice, ask, named, padded, questions, section
from gui.pages.model.builders.life_table import LifeTableQuestions
from gui.state.document import Change, Document
from gui.text import tr
from gui.widgets.basic import button, clear, column, frame, row
from gui.widgets.notice import Notice


class _FloorQuestions(LifeTableQuestions):
    def fill(self) -> None:
        self.ask_life_table({}, tr("What the life table’s column of deaths holds."))

    def answer(self) -> MortalityFloor:
        life = self.chosen_life_table()
        assert life
        return MortalityFloor(life)


class MortalityPane(QFrame):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._document, self._notice, self._holder = document, Notice(), column()
        self._questions: _FloorQuestions | None = None
        self._table, fields = Choice(tr("Life table")).on_choice(self._ask), questions()
        ask(fields, self._table, tr("Add it on the Data page, with a row for each age."))
        help = tr(
            "No extrapolated hazard will be below that of the general population. The fit is unchanged."
        )
        self._apply = button(tr("Set the floor"), self._set, "primary")
        self._remove = button(tr("Remove it"), self._unset)
        form = column(section(tr("General mortality"), help), fields, self._holder, None)
        buttons = row(button(tr("Back"), self.hide), None, self._remove, self._apply)
        self.setLayout(column(padded(frame(form)), self._notice, buttons, margin=9))
        self.setFixedWidth(26 * self.fontMetrics().height())
        document.opened.connect(self.hide)
        document.project_changed.connect(self._follow_tables)
        self.hide()

    def begin(self) -> None:
        project = self._document.project
        assert project
        fitted = {each.data for each in project.spec.targets}
        self._table.offer(named(name for name in project.tables if name not in fitted))
        self._remove.setVisible(any(each.floor for each in project.spec.targets))
        self._ask()
        self.show()

    def _follow_tables(self) -> None:
        project = self._document.project
        if (
            project
            and not self.isHidden()
            and not (self._questions and self._questions.project.tables == project.tables)
        ):
            self.begin()

    def _ask(self) -> None:
        project = self._document.project
        assert project
        clear(self._holder)
        self._notice.hide()
        table = project.tables.get(self._table.value)
        self._questions = None if table is None else _FloorQuestions(project, table)
        self._apply.setEnabled(table is not None)
        if self._questions:
            self._holder.addWidget(self._questions)
        else:
            self._notice.show_text(tr("Add a life table on the Data page first."))

    def _set(self) -> None:
        assert self._questions
        try:
            floor = self._questions.answer()
        except InputError as error:
            self._notice.show_error(error)
            return

        def prepare(project: Project) -> Change:
            built = floor.build(project)
            Model(built)  # A mistake is better met here, where the answers can still be changed.
            return lambda _: built

        self._document.edit_slowly(tr("General mortality"), prepare, self._notice.show_error, self.hide)

    def _unset(self) -> None:
        self._document.edit(tr("General mortality"), without_floor)
        self.hide()
