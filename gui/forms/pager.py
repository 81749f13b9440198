"""A long list in a form, shown a page at a time: hundreds of rows of fields would stall the window."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Generic, TypeVar

from engine.messages import Key
from gui.forms.form import ProjectForm
from gui.text import tr
from gui.widgets.basic import button, label, row

AT_ONCE = 25
Name = TypeVar("Name", str, int)


class Pager(Generic[Name]):
    def __init__(
        self, form: ProjectForm, names: Callable[[], Iterable[Name]], at_once: int = AT_ONCE
    ) -> None:
        self._form, self._first = form, 0
        self._names: Callable[[], Iterable[Name]] = names
        self._at_once = at_once
        form.document.opened.connect(partial(self._turn_to, 0))

    @property
    def shown(self) -> list[Name]:
        names = list(self._names())
        first = min(self._first, max(len(names) - 1, 0)) // self._at_once * self._at_once
        return names[first : first + self._at_once]

    def reveal(self, key: Key) -> None:
        """Turn to the page of any name in this key."""
        self._first = next(
            (place for place, name in enumerate(self._names()) if name in key[1:]), self._first
        )

    def fill(self) -> list[Name]:
        """Adds the buttons, if there is more than a page. Returns the names that are to have a row."""
        names, shown = list(self._names()), self.shown
        if len(names) > self._at_once:
            first = names.index(shown[0])
            back = button(tr("Previous"), partial(self._turn_to, first - self._at_once), "link")
            onward = button(tr("Next"), partial(self._turn_to, first + self._at_once), "link")
            back.setEnabled(first > 0)
            onward.setEnabled(first + self._at_once < len(names))
            text = tr("{first} to {last} of {count}").format(
                first=first + 1, last=first + len(shown), count=len(names)
            )
            self._form.add(row(label(text, "muted"), back, onward, None))
        return shown

    def _turn_to(self, first: int) -> None:
        self._first = first
        self._form.update_soon()
