"""The ways into the help and the lessons, whose windows are made on first use."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from gui.help.places import place_for
from gui.lessons.lesson import Lesson, lessons
from gui.shell.paged_window import PagedWindow
from gui.text import tr, without_mnemonic
from gui.widgets.basic import action

if TYPE_CHECKING:
    from gui.help.window import HelpWindow
    from gui.shell.lesson_pane import LessonPane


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
            title = tr("Lesson &{number}: {title}").format(
                number=lesson.number, title=without_mnemonic(wording.title)
            )
            menu.insertAction(about, action(window, title, partial(self.begin, lesson)))
        menu.insertSeparator(about)

    @cached_property
    def help(self) -> HelpWindow:
        from gui.help.window import HelpWindow

        return HelpWindow(self._window)

    @cached_property
    def pane(self) -> LessonPane:
        from gui.shell.lesson_conductor import LessonConductor
        from gui.shell.lesson_pane import LessonPane

        return LessonPane(self._window, LessonConductor(self._window, self._may_discard))

    def begin(self, lesson: Lesson) -> None:
        self.pane.begin(lesson)
