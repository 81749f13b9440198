"""The ways into the help and the lessons, whose windows are made on first use."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFileDialog

from engine.runs.sharing.pack_format import LESSON_SUFFIX
from gui.help.places import place_for
from gui.lessons.lesson import Lesson, TeachersLesson, lessons
from gui.shell.paged_window import PagedWindow
from gui.text import tr, without_mnemonic
from gui.threads import Background
from gui.widgets.basic import action
from gui.widgets.dialogs import chosen_path

if TYPE_CHECKING:
    from gui.help.window import HelpWindow
    from gui.shell.lesson_conductor import LessonConductor
    from gui.shell.lesson_pane import LessonPane
    from gui.shell.lesson_recorder import LessonRecorder


class Guidance:
    def __init__(self, window: PagedWindow, may_discard: Callable[[bool], bool]) -> None:
        self._may_discard = may_discard
        self._window, menu = window, window.menus.help
        self.lessons = {lesson: lesson.wording() for lesson in lessons()}
        about = menu.actions()[0]
        here = action(
            window, tr("&Help on this page"), lambda: self.help.open_at(place_for(window.address)), "F1"
        )
        choosing = action(
            window, tr("&Choosing a method and a likelihood"), lambda: self.help.open_at("choosing.md")
        )
        menu.insertActions(about, [here, choosing])
        menu.insertSeparator(about)
        for lesson, wording in self.lessons.items():
            keyed = f"{lesson.number // 10 or ''}&{lesson.number % 10}"
            title = tr("Lesson {number}: {title}").format(number=keyed, title=without_mnemonic(wording.title))
            menu.insertAction(about, action(window, title, partial(self.begin, lesson)))
        menu.insertAction(about, action(window, tr("&Open a teacher’s lesson…"), self._ask_to_open))
        menu.insertAction(about, action(window, tr("&Record a lesson…"), self._record))
        menu.insertSeparator(about)
        self._reader = Background(window)
        self._reader.failed.connect(window.notice.show_error)
        self._reader.failed.connect(lambda _: window.show_status(""))

    @cached_property
    def help(self) -> HelpWindow:
        from gui.help.window import HelpWindow

        return HelpWindow(self._window)

    @cached_property
    def pane(self) -> LessonPane:
        from gui.shell.lesson_pane import LessonPane

        pane = LessonPane(self._window, self._conductor)
        pane.edit_asked.connect(lambda lesson: self.recorder.begin(lesson.recorded, lesson.file_name))
        return pane

    @cached_property
    def recorder(self) -> LessonRecorder:
        from gui.shell.lesson_recorder import LessonRecorder

        recorder = LessonRecorder(self._window, self._conductor)
        recorder.previewed.connect(self.begin)
        return recorder

    @cached_property
    def _conductor(self) -> LessonConductor:
        from gui.shell.lesson_conductor import LessonConductor

        return LessonConductor(self._window, self._may_discard)

    def begin(self, lesson: Lesson | TeachersLesson) -> None:
        self.pane.begin(lesson)

    def open(self, file: Path) -> None:
        """Begins a teacher's lesson."""
        self._window.show_status(tr("Opening {name}…").format(name=file.name))
        self._reader.start(partial(_read, file, self._window.document.import_engine), self.begin)

    def may_close(self) -> bool:
        return "recorder" not in vars(self) or self.recorder.may_close()

    def _record(self) -> None:
        self._reader.start(self._window.document.import_engine, lambda _: self.recorder.begin())

    def _ask_to_open(self) -> None:
        kind = f"{tr('Lessons')} (*{LESSON_SUFFIX})"
        dialog = QFileDialog(self._window, tr("Open a lesson"), str(Path.home()), kind)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        if file := chosen_path(dialog):
            self.open(file)


def _read(file: Path, import_engine: Callable[[], None]) -> TeachersLesson:
    import_engine()
    from engine.runs.sharing.lesson_file import read_lesson

    return TeachersLesson(read_lesson(file), file.name)
