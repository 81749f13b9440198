"""What the forms of a decision share."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from engine.editing.decision_inputs import with_usual_ranges, without_range
from engine.editing.decisions import inputs, relabelled
from engine.editing.entries import put, revised
from engine.editing.names import as_parameter
from engine.language.parser import UNSAID
from engine.messages import InputError, Key
from engine.project.schema import DecisionEntry, ProjectFile
from gui.forms.controls import adder, section
from gui.forms.form import ProjectForm
from gui.state.session import WindowSession
from gui.text import tr, without_mnemonic
from gui.widgets.basic import button, label, row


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
        self,
        text: str,
        options: Callable[[], Iterable[str]],
        chosen: Callable[[str], object],
        words: Callable[[str], str] = str,
    ) -> QPushButton:
        """A button that lists the options of the moment."""
        result = adder(text, lambda: None)
        menu = QMenu(result)

        def fill() -> None:
            menu.clear()
            for option in options():
                menu.addAction(without_mnemonic(words(option)), partial(chosen, option))

        menu.aboutToShow.connect(fill)
        result.setMenu(menu)
        return result

    def usual_ranges(self) -> QPushButton:
        """A button that is in sight while some number has no range."""
        title = tr("Vary the rest by ±20%")
        offer = button(title, lambda: self.change(title, lambda: with_usual_ranges(self.spec)), "link")
        offer.setToolTip(tr("Gives that range to each fixed input that has none. A probability’s ends at 1."))
        self.keep(lambda: offer.setVisible(bool(without_range(self.spec))))
        return offer

    def inputs_shape(self) -> object:
        constants = self.spec.constants
        return [(name, name in constants, self._is_set_by_a_strategy(name)) for name in inputs(self.spec)]

    def fill_inputs(self) -> None:
        """Adds a line for each constant or parameter that the decision's own entries name."""
        if names := inputs(self.spec):
            help = tr("One with a distribution is drawn afresh, unless a target informs it.")
            self.add(section(tr("Inputs"), help))
        for name in names:
            self._fill_input(name)

    def _fill_input(self, name: str) -> None:
        parts: list[QWidget] = []
        if name in self.spec.constants:
            mistake = self.mistake("constants", name)
            parts += [label(f"{name} ="), self.formula(name, ("constants", name), declares=False)]
            if not self._is_set_by_a_strategy(name):
                parts.append(button(tr("Make uncertain"), partial(self._make_uncertain, name), "link"))
        else:
            mistake, key = self.mistake("parameters", name), ("parameters", name, "prior")
            title = tr("Distribution of {name}").format(name=name)
            write = partial(self._with_prior, name)
            parts += [
                label(f"{name} ~"),
                self.formula(title, key, write=write, hint="gamma(mean = 100, sd = 20)", declares=False),
            ]
        line = row(*parts)
        line.setStretch(1, 1)
        self.add(line, mistake)

    def _is_set_by_a_strategy(self, name: str) -> bool:
        return any(name in changes for changes in self.entry.strategies.values())

    def _with_prior(self, name: str, text: str) -> ProjectFile:
        """The entries with this prior and no start, since an old start might lie outside it."""
        return put(
            put(self.spec, ("parameters", name, "start"), None), ("parameters", name, "prior"), text or UNSAID
        )

    def _make_uncertain(self, name: str) -> None:
        self.change(tr("make {name} uncertain").format(name=name), lambda: as_parameter(self.spec, name))
        self.focus(("parameters", name, "prior"))
