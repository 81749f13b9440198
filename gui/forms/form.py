"""Fields that are bound to entries of the project.

A form's widgets are made again only when its `shape` changes. Otherwise each shows its new value.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from typing import Any

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QCheckBox, QLayout, QScrollArea, QWidget

from engine.distributions.registry import DISTRIBUTIONS
from engine.editing.entries import append, get, put, revised, same
from engine.editing.names import defined, headers
from engine.editing.renaming import rename
from engine.editing.typed_numbers import as_typed
from engine.editing.writing import quoted
from engine.language.parser import UNSAID
from engine.messages import InputError, Key
from engine.model.lowering.functions import FUNCTIONS
from engine.project.project import Project
from engine.project.schema import ProjectFile
from gui.forms.controls import Choice, Options, Words, named, tick_box
from gui.forms.formula import Formula
from gui.forms.mistake import Mistake
from gui.overrides import qt_override
from gui.state.document import Change
from gui.state.session import WindowSession
from gui.text import literal, tr
from gui.widgets.basic import clear, column
from gui.widgets.numbers import entered

Write = Callable[[Any], ProjectFile]
"""From a field's new value to the entries that then hold."""


def completions(project: Project) -> Iterable[str]:
    yield from map(quoted, (*defined(project.spec), *headers(project)))
    yield from (f"{name}(" for name in (*FUNCTIONS, *DISTRIBUTIONS))


class ProjectForm(QWidget):
    typing_ended = Signal()
    """By Enter, or by leaving the field."""

    def __init__(self, session: WindowSession) -> None:
        super().__init__()
        self.session, self.document = session, session.document
        self.body = column(spacing=6)
        self.setLayout(column(self.body, None))
        self.mistakes: list[Mistake] = []
        self._refreshers: list[Callable[[], object]] = []
        self._shape: object = self
        self._wanted: Key | None = None
        self._is_outdated = False
        """Between a renaming and the new widgets. The old ones know their entry by its old name."""
        self._is_press_owed = False
        # Never at once, since the widget that made the edit may be among those that are replaced.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self.catch_up)
        for signal in (self.document.project_changed, self.document.model_changed, self.document.tried):
            signal.connect(self.update_soon)
        self.document.opened.connect(self._scroll_to_top)

    @property
    def project(self) -> Project:
        assert self.document.project
        return self.document.project

    @property
    def spec(self) -> ProjectFile:
        return self.project.spec

    def shape(self) -> object:
        raise NotImplementedError

    def fill(self) -> None:
        raise NotImplementedError

    def problem(self) -> Exception | None:
        return self.document.error or self.document.doubt

    def place_of(self, error: InputError) -> Key:
        return error.place.key

    def update_soon(self) -> None:
        if self.isVisible():
            self._soon.start()

    @qt_override
    def showEvent(self, event: QShowEvent) -> None:
        for each in self.mistakes:
            each.give_up_room()
        self.catch_up()

    def catch_up(self) -> None:
        if (shape := self.shape()) != self._shape:
            self._shape = shape
            self._make_again()
        for refresh in self._refreshers:
            refresh()
        self._show_mistakes()
        if self._wanted and (field := self.findChild(QWidget, address_of(self._wanted))):
            self._give_focus(field)
        self._wanted, self._is_outdated, self._is_press_owed = None, False, False

    def focus(self, key: Key) -> None:
        """Put the cursor in an entry's field, once that has been made."""
        self._wanted = key
        self.update_soon()

    def add(self, *parts: QWidget | QLayout) -> None:
        for part in parts:
            self.body.addLayout(part) if isinstance(part, QLayout) else self.body.addWidget(part)

    def keep(self, refresh: Callable[[], object]) -> None:
        """Has `refresh` called whenever the project or its model changes."""
        self._refreshers.append(refresh)

    def mistake(self, *key: str | int) -> Mistake:
        """A place to show mistakes at this key or within it, and those of the fields that are made next."""
        self.mistakes.append(Mistake(self.document, key))
        return self.mistakes[-1]

    def edit(self, title: str, change: Change, blame: Mistake | None = None, merge: object = None) -> None:
        if self._is_outdated and self.isAncestorOf(QApplication.focusWidget() or self.window()):
            self._is_press_owed = True
            return
        for each in self.mistakes:
            each.refusal = None
        try:
            self.document.edit(title, change, merge)
        except InputError as error:
            blame.refuse(error) if blame else self.session.show_error(error)
        self.update_soon()

    def change(self, title: str, entries: Callable[[], ProjectFile], blame: Mistake | None = None) -> None:
        self.edit(title, lambda project: revised(project, entries()), blame)

    def remove(self, name: str, *key: str | int) -> None:
        self.change(tr("remove {name}").format(name=name), lambda: put(self.spec, key, None))

    def add_entry(self, key: Key, value: object) -> None:
        """Add an entry to a section, or an item to the end of a list, and put the cursor in it."""
        spec = append(self.spec, key[:-1], value) if isinstance(key[-1], int) else put(self.spec, key, value)
        self.change(tr("add an entry"), lambda: spec)
        self.focus(key)

    def columns(self, table: Key, none: str = "") -> Options:
        """The columns of the table that an entry names, as options."""
        found = self.project.tables.get(get(self.spec, table))
        return named(() if found is None else found.columns, none)

    def formula(
        self,
        name: str,
        key: Key,
        read: Callable[[], str] | None = None,
        write: Write | None = None,
        hint: str = "",
        declares: bool = True,
        choices: Callable[[], Sequence[str]] | None = None,
        is_list: bool = False,
    ) -> Formula:
        """A field for the expression at `key`.

        Its edit is made at each pause in typing, and one visit to it is one step of the history.
        """
        field, blame = Formula(name, lambda: completions(self.project)), self.mistakes[-1]
        field.setObjectName(address_of(key))
        field.setPlaceholderText(hint)
        blame.watch(field, key, declares, is_list)
        if choices:
            field.offer(choices)
        # An item of a section or a list stays, empty, where a setting goes back to its default.
        is_item = isinstance(get(self.spec, key[:-1]), dict | list)
        store = write or (lambda text: put(self.spec, key, text if is_item else text or None))

        def commit() -> None:
            is_gone = key[0] in ("parameters", "targets") and get(self.spec, key[:2]) is None
            if is_gone or refresh not in self._refreshers:  # The field has outlived its entry.
                return
            self.edit(
                name,
                lambda project: revised(project, store(entered(field.text, is_list))),
                blame,
                merge=field,
            )

        def refresh() -> None:
            """Shows the project's text, but leaves what is being typed alone unless it has been undone."""
            is_own = self.document.is_typing or blame.refusal or self.document.history.merging is field
            if not (field.hasFocus() and is_own):
                text = (read() if read else get(self.spec, key)) or ""
                field.show_text("" if text == UNSAID else as_typed(text))
                field.setPlaceholderText(UNSAID if text == UNSAID else hint)

        field.typed.connect(lambda: self.document.after_typing(commit))
        field.finished.connect(self._finish_typing)
        self.keep(refresh)
        return field

    def words(self, name: str, key: Key, read: Callable[[], str], change: Callable[[str], Project]) -> Words:
        field, blame = Words(name), self.mistakes[-1]
        field.setObjectName(address_of(key))

        shown = self.spec

        def is_typed() -> bool:
            """Whether the field has new words.

            Any from before an undo are dropped: their entry may be gone.
            """
            field.setModified(field.isModified() and same(shown, self.spec))
            return field.isModified()

        def commit() -> None:
            if is_typed():
                field.setModified(False)
                self.edit(name, lambda _: change(field.text().strip()), blame)
                self._is_outdated = self.shape() != self._shape

        def refresh() -> None:
            nonlocal shown
            is_left_alone, shown = is_typed(), self.spec
            if not is_left_alone and field.text() != read():
                field.setText(read())
                field.setCursorPosition(0)

        field.editingFinished.connect(commit)
        self.keep(refresh)
        return field

    def text(self, name: str, key: Key) -> Words:
        def change(text: str) -> Project:
            return revised(self.project, put(self.spec, key, text or None))

        return self.words(name, key, lambda: get(self.spec, key) or "", change)

    def name(self, name: str) -> Words:
        """A field that renames `name` throughout the model."""
        title = tr("Name of {name}").format(name=name)
        field = self.words(title, ("name", name), lambda: name, lambda new: rename(self.project, name, new))
        field.setToolTip(literal(tr("{name}. A new name follows through the whole model.").format(name=name)))
        return field

    def choice(
        self,
        name: str,
        key: Key,
        options: Callable[[], Options],
        read: Callable[[], object] | None = None,
        write: Write | None = None,
    ) -> Choice:
        field, blame = Choice(name), self.mistakes[-1]
        field.setObjectName(address_of(key))
        store = write or (lambda value: put(self.spec, key, value))
        field.on_choice(lambda: self.change(name, lambda: store(field.value), blame))
        self.keep(lambda: field.offer(options()))
        self.keep(lambda: field.select(read() if read else get(self.spec, key)))
        return field

    def tick(self, name: str, key: Key) -> QCheckBox:
        field = tick_box(name)
        field.clicked.connect(lambda on: self.change(name, lambda: put(self.spec, key, on)))
        self.keep(lambda: field.setChecked(bool(get(self.spec, key))))
        return field

    def _finish_typing(self) -> None:
        self.document.take_typing()
        self.document.history.end_step()
        self.typing_ended.emit()
        self.update_soon()

    def _make_again(self) -> None:
        had, fields = QApplication.focusWidget(), self._fields()
        place = fields.index(had) if had in fields else None
        name = had.accessibleName() if had else ""
        was_pressed = isinstance(had, QAbstractButton) and (had.isDown() or self._is_press_owed)
        count = len(fields)
        if place is not None:
            self.setFocus()
        for old in self.findChildren(QWidget):
            old.setObjectName("")
        clear(self.body)
        self.mistakes, self._refreshers = [], []
        self.fill()
        for each in self.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly):
            if not each.testAttribute(Qt.WidgetAttribute.WA_WState_ExplicitShowHide):
                each.show()
        fields = self._fields()
        for before, after in pairwise(fields):
            QWidget.setTabOrder(before, after)
        if place is not None and fields:
            alike = [at for at, each in enumerate(fields) if each.accessibleName() == name] or range(
                len(fields)
            )
            fields[min(alike, key=lambda at: abs(at - place))].setFocus()
            # Pressing a button ended a renaming, which has replaced the button before it could be let go.
            if was_pressed and len(fields) == count and isinstance(twin := fields[place], QAbstractButton):
                twin.animateClick()

    def _fields(self) -> list[QWidget]:
        return list(_in_reading_order(self.body))

    def _give_focus(self, field: QWidget) -> None:
        field.setFocus()
        if isinstance(field, Formula | Words):
            field.selectAll()
        if area := self._area():
            QTimer.singleShot(20, field, lambda: area.ensureWidgetVisible(field, 0, 70))

    def _area(self) -> QScrollArea | None:
        holder = self.parentWidget()
        while holder and not isinstance(holder, QScrollArea):
            holder = holder.parentWidget()
        return holder if isinstance(holder, QScrollArea) else None

    def _scroll_to_top(self) -> None:
        if area := self._area():
            area.verticalScrollBar().setValue(0)

    def _show_mistakes(self) -> None:
        error = self.problem()
        key = self.place_of(error) if isinstance(error, InputError) else ()
        holders = [each for each in self.mistakes if each.key and key[: len(each.key)] == each.key]
        nearest = max(holders, key=lambda each: len(each.key), default=None)
        for each in self.mistakes:
            each.error = error if each is nearest else None
            each.refresh()


def address_of(key: Key) -> str:
    return "/".join(map(str, key))


def _in_reading_order(layout: QLayout) -> Iterable[QWidget]:
    for item in filter(None, map(layout.itemAt, range(layout.count()))):
        widget = item.widget()
        if widget and widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
            yield widget
        elif inner := (widget.layout() if widget else item.layout()):
            yield from _in_reading_order(inner)
