"""A builder's questions, beside the model that the answers so far would make."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from engine.messages import InputError, Remediable
from engine.model.model import Model
from engine.project.project import Project
from gui.forms.controls import Choice, named, padded, sized
from gui.forms.mistake import words_for
from gui.forms.preview import SquatPlot, chart_at
from gui.forms.wording import decision_lost_words, rows_words
from gui.overrides import qt_override
from gui.pages.model.builders.questions import Builder, Questions
from gui.plots.chart import Chart
from gui.state.document import Change
from gui.state.session import WindowSession
from gui.text import tr
from gui.threads import Background
from gui.widgets.basic import button, clear, column, frame, label, row, set_grade, splitter

MOST_LINES = 5
LONGEST_LINE = 260


class BuilderPane(QWidget):
    cancelled = Signal()
    created = Signal()

    def __init__(self, session: WindowSession) -> None:
        super().__init__()
        self._document = session.document
        self._kind: type[Questions] | None = None
        self.questions: Questions | None = None
        self._title, self.problem = label(role="heading"), label(wrap=True)
        self._table = Choice(tr("Table")).on_choice(self._make_questions)
        self._table_row = frame(row(label(tr("Table")), sized(self._table, 26)))
        self._holder = column()
        self._create = button("", self._build, "primary")
        self.plot, self.summary = SquatPlot(), label(role="muted", wrap=True)
        self.summary.setMinimumWidth(1)
        self.summary.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        buttons = row(button(tr("Back"), self.cancelled.emit), None, self._create)
        left = column(
            row(self._title, None, self._table_row), padded(frame(self._holder)), self.problem, buttons
        )
        right = column(self.plot, self.summary, None)
        right.setStretch(0, 1000)
        self.setLayout(column(splitter("builder", {frame(left): 560, frame(right): 610})))
        self._background = Background(self)
        self._background.failed.connect(self._show_problem)
        self._drawing = Background(self)
        self._drawing.failed.connect(lambda _: self._show_nothing())
        self._document.project_changed.connect(self._follow_tables)

    def ask(self, kind: type[Questions], replacing: bool) -> None:
        self._kind = kind
        self._table.offer({})
        self._title.setText(kind.words()[0])
        self._create.setText(tr("Replace the model") if replacing else tr("Create the model"))
        self._make_questions()

    @qt_override
    def showEvent(self, event: QShowEvent) -> None:
        self._follow_tables()

    def _follow_tables(self) -> None:
        project = self._document.project
        if (
            self.isVisible()
            and self.questions
            and project
            and self.questions.project.tables != project.tables
        ):
            self._make_questions()

    def _make_questions(self) -> None:
        project = self._document.project
        assert self._kind and project
        if self._kind.needs_table and not project.tables:
            self.cancelled.emit()
            return
        optional = bool(project.tables) and not self._kind.needs_table
        self._table.offer({**named(project.tables), **({None: tr("none")} if optional else {})})
        self._table_row.setVisible(self._table.count() > 1)
        clear(self._holder)
        self.questions = self._kind(project, project.tables.get(self._table.value))
        self.questions.changed.connect(self._try)
        self._holder.addWidget(self.questions)
        self._try()

    def _try(self) -> None:
        project = self._document.project
        if project and (builder := self._answer()):
            self._background.start(lambda: _preview(builder, project), self._show)

    def _build(self) -> None:
        if builder := self._answer():
            self._background.cancel()
            self._document.edit_slowly(
                self._title.text(), partial(_prepare, builder), self._show_refusal, self.created.emit
            )
        else:
            set_grade(self.problem, "failed")

    def _answer(self) -> Builder | None:
        assert self.questions
        try:
            return self.questions.answer()
        except InputError as error:
            self._background.cancel()
            self._show_problem(error)
            return None

    def _show(self, preview: tuple[Chart, str, str]) -> None:
        self.problem.setText(preview[2])
        set_grade(self.problem, "doubtful")
        self.problem.setVisible(bool(preview[2]))
        self._drawing.cancel()
        self.plot.show_chart(preview[0])
        self.summary.setText(preview[1])

    def _show_problem(self, error: Exception) -> None:
        self.problem.setText(words_for(error))
        set_grade(self.problem, "doubtful")
        self.problem.show()
        self.summary.clear()
        if picture := self.questions and self.questions.picture():
            self._drawing.start(picture, self.plot.show_chart)
        else:
            self._show_nothing()

    def _show_nothing(self) -> None:
        self._drawing.cancel()
        self.plot.show_chart(Chart("", note=tr("The model is drawn here once the questions are answered.")))

    def _show_refusal(self, error: Exception) -> None:
        self._show_problem(error)
        set_grade(self.problem, "failed")


def _prepare(builder: Builder, project: Project) -> Change:
    built = builder.build(project)
    with suppress(Remediable):  # Its question is put, with buttons, once the model is created.
        Model(built)  # A mistake is better met here, where the answers can still be changed.
    return lambda _: built


def _preview(builder: Builder, project: Project) -> tuple[Chart, str, str]:
    model = Model(builder.build(project))
    spec = model.project.spec
    lines = [entry.model or "" for entry in spec.targets]
    lines += [f"{name} = {text}" for name, text in spec.equations.items()]
    lines = [line if len(line) <= LONGEST_LINE else f"{line[:LONGEST_LINE]}…" for line in lines[:MOST_LINES]]
    lines += map(rows_words, model.targets)
    loss = decision_lost_words() if project.spec.decision and not spec.decision else ""
    return chart_at(model, model.start()), "\n".join(lines), loss
