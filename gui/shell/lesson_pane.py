"""The lesson beside the project: one step at a time, with the button that carries it out."""

import re

from markdown_it import MarkdownIt
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QDockWidget, QLabel, QSizePolicy, QWidget

from gui.lessons.lesson import Lesson, LessonStep, TeachersLesson, lessons
from gui.shell.lesson_conductor import LessonConductor
from gui.shell.paged_window import PagedWindow
from gui.text import tr
from gui.widgets.basic import button, column, frame, label, named, row, scrolling

WIDTH = 320
_MARKDOWN = MarkdownIt("zero").enable(["emphasis", "backticks", "list", "newline", "escape"])
"""Bold, italics, names and lists. HTML, links and pictures stay as they were typed."""
_TIMES = re.compile(r"(?<=[\w)])\*(?=[\w(])")
"""A star that multiplies, as in 2*a*b."""


class LessonDock(QDockWidget):
    """A pane in the sidebar's place."""

    def __init__(self, window: PagedWindow, conductor: LessonConductor) -> None:
        super().__init__(tr("Lesson"), window)
        self._window, self.conductor = window, conductor
        self.leave = named(button("", self._leave, "link", "close"), tr("Close the lesson"))
        self.leave.setToolTip(tr("Close the lesson"))
        self.setTitleBarWidget(QWidget())
        self.setFeatures(QDockWidget.DockWidgetFeature.NoDockWidgetFeatures)
        window.addDockWidget(Qt.DockWidgetArea.LeftDockWidgetArea, self)
        self.hide()

    def appear(self) -> None:
        for other in self._window.findChildren(LessonDock):
            other.setVisible(other is self)
        self._window.fold_sidebar(True)
        self._window.resizeDocks([self], [WIDTH], Qt.Orientation.Horizontal)

    def _leave(self) -> None:
        self.hide()
        self._window.fold_sidebar(False)


class LessonPane(LessonDock):
    edit_asked = Signal(object)
    """A teacher's lesson."""

    def __init__(self, window: PagedWindow, conductor: LessonConductor) -> None:
        super().__init__(window, conductor)
        self.lesson: Lesson | TeachersLesson = lessons()[0]
        self._title = label(role="strong", wrap=True)
        self.mark = label(tr("Machine-translated, and not yet checked by a speaker."), "muted", wrap=True)
        self.steps = named(QComboBox(maxVisibleItems=20), tr("Step of the lesson"))
        self.steps.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._heading, self.text, self.answer = label(role="heading", wrap=True), _prose(), _prose()
        self._answer_card = frame(column(self.answer, margin=8), "card")
        self.reveal = button(tr("Show the answer"), self._reveal)
        self.run = button("", self._perform, "primary", "run")
        self.back, self.next = button(tr("Back"), lambda: self._turn(-1)), button("", lambda: self._turn(1))
        self._edit = button(tr("Edit the lesson"), lambda: self.edit_asked.emit(self.lesson), "link")
        self._lay_out()
        self.steps.currentIndexChanged.connect(self._show_step)
        self.conductor.changed.connect(lambda: self.run.setEnabled(not self.conductor.busy))

    @property
    def step(self) -> LessonStep:
        return self.lesson.steps[self.steps.currentIndex()]

    def begin(self, lesson: Lesson | TeachersLesson) -> None:
        """Shows a lesson, and runs its first step at once, since its text speaks of the plots."""
        self.load(lesson)
        if not self.conductor.busy:
            self._perform()

    def load(self, lesson: Lesson | TeachersLesson) -> None:
        self.conductor.is_new_lesson |= lesson != self.lesson
        self.lesson, wording = lesson, lesson.wording()
        self._title.setText(lesson.heading(wording))
        self._edit.setVisible(isinstance(lesson, TeachersLesson))
        self.mark.setVisible(wording.machine_translated)
        self.steps.clear()
        for place, step in enumerate(lesson.steps, 1):
            form = (
                tr("{place} of {count}. Exercise: {title}")
                if step.exercise
                else tr("{place} of {count}. {title}")
            )
            title = lesson.words(step, wording)["title"]
            self.steps.addItem(form.format(place=place, count=len(lesson.steps), title=title))
        self.steps.view().setMinimumWidth(min(self.steps.view().sizeHintForColumn(0) + 24, 2 * WIDTH))
        self.appear()
        self.run.setFocus()

    def _lay_out(self) -> None:
        top = row(self._title, self.leave)
        top.setStretch(0, 1)
        self._page = scrolling(
            frame(column(self._heading, self.text, self.reveal, self._answer_card, self.run, None))
        )
        bottom = row(self.back, None, self._edit, None, self.next)
        self.setWidget(frame(column(top, self.mark, self.steps, self._page, bottom, margin=10), "sidebar"))

    def _words(self) -> dict[str, str]:
        return self.lesson.words(self.step, self.lesson.wording())

    def _show_step(self, place: int) -> None:
        if place < 0:
            return
        words, is_last = self._words(), place == len(self.lesson.steps) - 1
        self._heading.setText(words["title"])
        self.text.setText(_markup(words["text"]))
        self.answer.setText(_markup(words.get("answer", "")))
        self._answer_card.hide()
        self.reveal.setVisible(self.step.exercise)
        self.run.setText(
            tr("Try it")
            if self.step.exercise
            else tr("Run this step")
            if self.step.runs
            else tr("Go to this step")
        )
        self.back.setEnabled(place > 0)
        self.next.setText(tr("Next lesson") if is_last and self.lesson.following else tr("Next"))
        self.next.setEnabled(not is_last or self.lesson.following is not None)
        self._page.verticalScrollBar().setValue(0)

    def _turn(self, by: int) -> None:
        if (place := self.steps.currentIndex() + by) < self.steps.count():
            self.steps.setCurrentIndex(place)
        elif following := self.lesson.following:
            self.begin(following)

    def _reveal(self) -> None:
        self._answer_card.show()
        self.run.setFocus()
        self.reveal.hide()

    def _perform(self) -> None:
        self.next.setFocus()
        self.conductor.perform(self.step, self._words()["title"])


def _markup(text: str) -> str:
    text = "`".join(part if at % 2 else _TIMES.sub(r"\\*", part) for at, part in enumerate(text.split("`")))
    return f"<style>p {{ line-height: 122%; }}</style>{_MARKDOWN.render(text)}"


def _prose() -> QLabel:
    text = QLabel(textFormat=Qt.TextFormat.RichText, wordWrap=True)
    text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    text.setMinimumWidth(1)
    return text
