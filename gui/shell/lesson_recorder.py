"""Recording a lesson: the teacher sets each step up in the window, and writes its text here."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import cast

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QPlainTextEdit, QSizePolicy

from engine.messages import InputError
from engine.methods.registry import METHODS
from engine.runs.runner import settings_of
from engine.runs.sharing.lesson_file import RecordedLesson, RecordedStep, SetUp, captured, write_lesson
from engine.runs.sharing.pack_format import LESSON_SUFFIX
from gui.lessons.lesson import TeachersLesson
from gui.pages.results.diagnostics import DiagnosticsTab
from gui.pages.results.page import ResultsPage
from gui.shell.lesson_conductor import LessonConductor
from gui.shell.lesson_pane import LessonDock
from gui.shell.paged_window import PagedWindow
from gui.text import tr
from gui.widgets.basic import button, column, frame, label, named, row, scrolling
from gui.widgets.dialogs import Answer, ask_question, ask_where_to_save, confirms


class LessonRecorder(LessonDock):
    previewed = Signal(object)
    """The lesson, to be shown as a student sees it."""

    def __init__(self, window: PagedWindow, conductor: LessonConductor) -> None:
        super().__init__(window, conductor)
        self.lesson = self._saved = RecordedLesson()
        self._file_name = ""
        self.title = named(QLineEdit(placeholderText=tr("Title of the lesson")), tr("Title of the lesson"))
        self.steps = named(QComboBox(maxVisibleItems=20), tr("Step of the lesson"))
        self.steps.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.heading = named(QLineEdit(placeholderText=tr("Title of the step")), tr("Title of the step"))
        self.text = _editor(tr("Text of the step"), tr("What to look at, and why. Write **this** for bold."))
        self.answer = _editor(
            tr("Answer"), tr("An answer, if this is an exercise. It is hidden until asked for.")
        )
        self.runs, self.replay = QCheckBox(tr("Run the method")), QCheckBox(tr("Replay it slowly"))
        self._earlier = button(tr("Move up"), partial(self._move, -1), "link")
        self._later = button(tr("Move down"), partial(self._move, 1), "link")
        self._hint = label(
            tr("Set the project, the method and the page up as the student should see them. Then record."),
            "muted",
            wrap=True,
        )
        self._lay_out()
        self.steps.currentIndexChanged.connect(self._show_step)
        self.title.textEdited.connect(self._take_title)
        for changed in (self.heading.textChanged, self.text.textChanged, self.answer.textChanged):
            changed.connect(self._take_words)
        for tick in (self.runs, self.replay):
            tick.toggled.connect(self._take_words)
        self._list(0)

    def begin(self, lesson: RecordedLesson | None = None, file_name: str = "") -> None:
        """Goes on with the lesson that is being recorded, or else with this one."""
        if lesson and lesson != self.lesson:
            if not self.may_close():
                return
            self.lesson, self._saved, self._file_name = lesson, lesson, file_name
            self._list(0)
        self.appear()

    def may_close(self) -> bool:
        if self.lesson == self._saved or not self.lesson.steps:
            return True
        question = tr("Save the lesson that you have recorded?")
        answer = ask_question(self._window, question, Answer.Save | Answer.Discard | Answer.Cancel)
        return self._save() if answer == Answer.Save else answer == Answer.Discard

    def _lay_out(self) -> None:
        top = row(
            label(tr("Recording a lesson"), "strong", wrap=True), named(self.leave, tr("Close the recorder"))
        )
        top.setStretch(0, 1)
        again = button(tr("Record this step again"), partial(self._record, is_new=False), "link")
        step = column(
            self.steps,
            row(self._earlier, self._later, None, button(tr("Remove"), self._remove, "link")),
            *(self.heading, self.text, self.answer, self.runs, self.replay),
            row(button(tr("Go to this step"), self._perform, "link"), None),
            row(again, None),
            spacing=6,
        )
        step.setStretchFactor(self.text, 3)
        step.setStretchFactor(self.answer, 1)
        self._step = frame(step)
        self._ending = frame(
            column(
                button(tr("Try it as a student"), self._preview), button(tr("Save the lesson…"), self._save)
            )
        )
        record = button(tr("Record a new step"), partial(self._record, is_new=True), "primary", "add")
        body = column(self.title, self._hint, record, self._step, None)
        body.setStretchFactor(self._step, 100)
        self.setWidget(frame(column(top, scrolling(frame(body)), self._ending, margin=10), "sidebar"))

    def _take_title(self, title: str) -> None:
        self.lesson = replace(self.lesson, title=title)

    def _record(self, is_new: bool) -> None:
        try:
            set_up = self._set_up()
        except InputError as error:
            self._window.notice.show_error(error)
            return
        if set_up is None:
            return
        steps, place = list(self.lesson.steps), self.steps.currentIndex() + is_new
        if is_new:
            model = self._window.document.model
            runs = bool(model and model.targets) and set_up.page.startswith(("fit", "results", "decide"))
            steps.insert(place, RecordedStep(set_up=set_up, runs=runs))
        else:
            steps[place] = steps[place].model_copy(update={"set_up": set_up})
        self._show_steps(steps, place)
        self._window.show_status(tr("Step {number} is recorded.").format(number=place + 1))
        self.heading.setFocus()

    def _set_up(self) -> SetUp | None:
        """The window as it stands. Its tables are added to the lesson's."""
        window = self._window
        if not (window.session and window.document.project):
            window.notice.show_text(tr("Open or build the project for this step first."))
            return None
        if not window.document.catch_up():
            return None
        text, tables, contents = captured(window.document.project)
        self.lesson = replace(self.lesson, contents={**self.lesson.contents, **contents})
        calibration, trim = window.session.calibration, {}
        settings = settings_of(METHODS[calibration.method], calibration.settings[calibration.method])
        if window.address == "results/diagnostics":
            tab = cast(DiagnosticsTab, cast(ResultsPage, window.pages["results"]).tabs["diagnostics"])
            trim = {"burn_in": tab.burn_in.value(), "every": tab.every.value()}
        return SetUp(
            project=text,
            tables=tables,
            method=calibration.method,
            settings=settings.model_dump(exclude_unset=True),
            seed=calibration.seed,
            starts=None if calibration.starts is None else calibration.starts.tolist(),
            page=window.address,
            trim=trim,
        )

    def _take_words(self) -> None:
        words = {
            "title": self.heading.text(),
            "text": self.text.toPlainText(),
            "answer": self.answer.toPlainText(),
        }
        ticks = {"runs": self.runs.isChecked(), "replay": self.replay.isChecked()}
        steps, place = list(self.lesson.steps), self.steps.currentIndex()
        steps[place] = steps[place].model_copy(update=words | ticks)
        self.lesson = replace(self.lesson, steps=tuple(steps))
        self.steps.setItemText(place, f"{place + 1}. {self.heading.text()}")
        self.replay.setEnabled(self.runs.isChecked())

    def _move(self, by: int) -> None:
        steps, place = list(self.lesson.steps), self.steps.currentIndex()
        steps.insert(place + by, steps.pop(place))
        self._show_steps(steps, place + by)

    def _remove(self) -> None:
        steps, place = list(self.lesson.steps), self.steps.currentIndex()
        if not steps.pop(place).text or confirms(self._window, tr("Remove this step, and its text?")):
            self._show_steps(steps, min(place, len(steps) - 1))

    def _show_steps(self, steps: list[RecordedStep], place: int) -> None:
        self.lesson = replace(self.lesson, steps=tuple(steps))
        self._list(place)

    def _list(self, place: int) -> None:
        self.title.setText(self.lesson.title)
        with QSignalBlocker(self.steps):
            self.steps.clear()
            self.steps.addItems([f"{at}. {step.title}" for at, step in enumerate(self.lesson.steps, 1)])
            self.steps.setCurrentIndex(place)
        self._step.setVisible(bool(self.lesson.steps))
        self._ending.setEnabled(bool(self.lesson.steps))
        self._hint.setVisible(not self.lesson.steps)
        if self.lesson.steps:
            self._show_step(place)

    def _show_step(self, place: int) -> None:
        step, fields = (
            self.lesson.steps[place],
            (self.heading, self.text, self.answer, self.runs, self.replay),
        )
        for each in fields:
            each.blockSignals(True)
        self.heading.setText(step.title)
        self.text.setPlainText(step.text)
        self.answer.setPlainText(step.answer)
        self.runs.setChecked(step.runs)
        self.replay.setChecked(step.replay)
        for each in fields:
            each.blockSignals(False)
        self.replay.setEnabled(step.runs)
        self._earlier.setEnabled(place > 0)
        self._later.setEnabled(place < len(self.lesson.steps) - 1)

    def _perform(self) -> None:
        step = TeachersLesson(self.lesson).steps[self.steps.currentIndex()]
        self.conductor.perform(step, self.heading.text())

    def _preview(self) -> None:
        self.hide()
        self.previewed.emit(TeachersLesson(self.lesson, self._file_name))

    def _save(self) -> bool:
        name = self._file_name or tr("Lesson") + LESSON_SUFFIX
        file = ask_where_to_save(
            self._window, tr("Save the lesson"), name, f"{tr('Lessons')} (*{LESSON_SUFFIX})"
        )
        return file is not None and self._write(file)

    def _write(self, file: Path) -> bool:
        try:
            write_lesson(self.lesson, file)
        except (InputError, OSError) as error:
            self._window.notice.show_error(error)
            return False
        self._saved, self._file_name = self.lesson, file.name
        self._window.show_status(tr("The lesson is in {path}, with its tables.").format(path=file))
        return True


def _editor(name: str, hint: str) -> QPlainTextEdit:
    editor = named(QPlainTextEdit(placeholderText=hint, tabChangesFocus=True), name)
    editor.setMinimumHeight(4 * editor.fontMetrics().height())
    editor.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
    return editor
