"""What the forms of a decision share."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from engine.editing.decisions import relabelled
from engine.editing.entries import put, revised
from engine.messages import InputError, Key
from engine.project.schema import DecisionEntry
from gui.forms.controls import adder
from gui.forms.form import ProjectForm
from gui.state.session import WindowSession
from gui.text import without_mnemonic


class DecisionForm(ProjectForm):
    """A form for part of the decision. It is shown only while the project has a decision."""

    def __init__(self, session: WindowSession) -> None:
        super().__init__(session)
        self.fault: Exception | None = None
        """The decision's own mistake, which building the model does not look for."""

    @property
    def entry(self) -> DecisionEntry:
        assert self.spec.decision
        return self.spec.decision

    def catch_up(self) -> None:
        if self.spec.decision:
            super().catch_up()

    def problem(self) -> Exception | None:
        return self.document.error or self.fault

    def place_of(self, error: InputError) -> Key:
        """The key of the error's field: the file's `from` is the entry's `begins`."""
        return ("decision", "begins") if error.place.key == ("decision", "from") else error.place.key

    def label_field(self, title: str, key: Key) -> QWidget:
        """A field for the name of a strategy or an outcome, which may be any text."""
        return self.words(
            title,
            ("label", *key),
            lambda: str(key[-1]),
            lambda new: revised(self.project, relabelled(self.spec, key, new)),
        )

    def insert(self, title: str, key: Key, value: object, focus: Key = ()) -> None:
        self.change(title, lambda: put(self.spec, key, value))
        self.focus(focus or key)

    def chooser(
        self, text: str, options: Callable[[], Iterable[str]], chosen: Callable[[str], object]
    ) -> QPushButton:
        """A button that lists the options of the moment."""
        result = adder(text, lambda: None)
        menu = QMenu(result)

        def fill() -> None:
            menu.clear()
            for option in options():
                menu.addAction(without_mnemonic(option), partial(chosen, option))

        menu.aboutToShow.connect(fill)
        result.setMenu(menu)
        return result
