"""The states and arrows as a table, and as the equations that they stand for."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from engine.editing import dynamics
from engine.editing.builders.first_cases import with_a_first_case
from engine.editing.dynamics import Point, arrows, arrows_key
from engine.editing.entries import get, put
from engine.editing.names import fresh_name, states
from engine.editing.noise import steady_arrows, with_noise
from engine.editing.transitions import Transition
from engine.messages import InputError, Key
from engine.model.dynamics.arrows import Arrow
from engine.model.messages import Dynamics
from engine.project.schema import ProjectFile
from gui.forms.controls import Options, adder, menu_button, named, remover, section, sized
from gui.forms.form import ProjectForm
from gui.forms.pager import Pager
from gui.forms.treatments import fill_treatments, treatments_shape
from gui.state.session import WindowSession
from gui.text import literal, tr
from gui.widgets.basic import label, row

MOST_SHOWN_AS_EQUATIONS = 60
_OF_STATES = ("kind", "initial", "flows", "transitions", "derivatives", "treatment_effects")


def kinds() -> Options:
    return {
        None: tr("No states: the model is a formula"),
        "ode": tr("Compartments in continuous time (ODE)"),
        "difference": tr("Compartments in steps of time"),
        "markov": tr("A Markov cohort: probabilities per cycle"),
        "stochastic": tr("Random events, one individual at a time"),
    }


class StatesForm(ProjectForm):
    def __init__(self, session: WindowSession) -> None:
        super().__init__(session)
        self._states = Pager(self, lambda: states(self.spec))
        self._arrows = Pager(self, lambda: get(self.spec, arrows_key(self.spec)) or ())

    def focus(self, key: Key) -> None:
        self._states.reveal(key)
        self._arrows.reveal(key)
        super().focus(key)

    def shape(self) -> object:
        entry = self.spec.dynamics
        return entry and (
            entry.kind,
            self._states.shown,
            self._arrows.shown,
            *map(list, (entry.initial, entry.flows, entry.transitions, entry.derivatives)),
            [Transition.read(text).given for text in entry.transitions.values()],
            treatments_shape(self.spec),
            steady_arrows(self.spec),
        )

    def fill(self) -> None:
        blame = self._general = self.mistake("dynamics")
        kind = self.choice(tr("Kind of model"), ("dynamics", "kind"), kinds, write=self._with_kind)
        self.add(row(label(tr("Kind")), kind), blame)
        if entry := self.spec.dynamics:
            self._fill_states()
            self._fill_arrows()
            if entry.kind in ("ode", "difference") or entry.derivatives:
                self._fill_derivatives()
            fill_treatments(self)
            self._fill_equations()

    def place_of(self, error: InputError) -> Key:
        """The key of the error's field.

        Impossible probabilities are shown at the arrow being typed, or else at the state's first.
        """
        key = error.place.key
        if error.message.code == Dynamics.BAD_EXITS.code:
            state = str(error.message.arguments["state"]).partition("[")[0]
            leaving = [(*key, text) for text, arrow in arrows(self.spec).items() if arrow.source == state]
            typed = (each.key for each in self.mistakes if QApplication.focusWidget() in each.fields)
            return next((each for each in typed if each in leaving), leaving[0] if leaving else key)
        is_of_time = len(key) > 1 and key[1] not in _OF_STATES
        return () if is_of_time else key

    def add_state(self, point: Point | None = None) -> None:
        name = fresh_name(self.project, tr("State"))
        self.change(tr("add a state"), lambda: dynamics.with_state(self.spec, name, point))
        self.focus(("name", name))

    def add_arrow(self, arrow: Arrow) -> None:
        self.change(tr("add an arrow"), lambda: dynamics.with_arrow(self.spec, arrow), self._general)
        self.open(str(arrow))

    def move_state(self, name: str, point: Point) -> None:
        self.change(
            tr("move {name}").format(name=name), lambda: dynamics.with_position(self.spec, name, point)
        )

    def open(self, thing: str) -> None:
        self.focus(("name", thing) if thing in states(self.spec) else (*arrows_key(self.spec), thing))

    def delete(self, thing: str) -> None:
        if thing in states(self.spec):
            self.change(
                tr("remove {name}").format(name=thing), lambda: dynamics.without_state(self.spec, thing)
            )
        else:
            self.remove(thing, *arrows_key(self.spec), thing)

    def _with_kind(self, kind: dynamics.DynamicsKind | None) -> ProjectFile:
        if kind:
            return with_a_first_case(dynamics.with_kind(self.spec, kind))
        return put(put(self.spec, ("dynamics",), None), ("diagram",), None)

    def _fill_states(self) -> None:
        self.add(section(tr("States, and how much each holds at the start")))
        for name in self._states.fill():
            key = ("dynamics", "initial", name)
            blame = self.mistake(*key)
            initial = self.formula(tr("{name} at the start").format(name=name), key)
            self.add(
                row(sized(self.name(name), 17), initial, remover(name, partial(self.delete, name))), blame
            )
        self.add(row(adder(tr("Add a state"), self.add_state), None))

    def _fill_arrows(self) -> None:
        key, known = arrows_key(self.spec), arrows(self.spec)
        if "flows" in key:
            self.add(section(tr("Arrows"), tr("The amount that moves per unit of time, such as gamma * I.")))
        else:
            help = tr(
                "The probability of moving in one cycle, or a rate. The rest stay. "
                "For the time since entering a state, write time_in('Sick')."
            )
            self.add(section(tr("Arrows"), help))
        for text in self._arrows.fill():
            blame = self.mistake(*key, text)
            ends = self._ends(text, known[text]) if text in known else [label(text)]
            title = tr("Rate of {arrow}").format(arrow=text)
            rate = [self.formula(title, (*key, text))] if "flows" in key else self._transition(title, text)
            self.add(row(*ends, *rate, remover(text, partial(self.delete, text)), spacing=4), blame)
        steady = {arrow: partial(self._add_noise, arrow) for arrow in steady_arrows(self.spec)}
        noise = [menu_button(tr("Add noise to a rate"), steady)] if steady else []
        self.add(row(adder(tr("Add an arrow"), self._add_next_arrow), *noise, None))

    def _add_noise(self, arrow: str) -> None:
        self.change(tr("add noise"), lambda: with_noise(self.project, arrow), self._general)

    def _transition(self, title: str, text: str) -> list[QWidget]:
        """The fields of an arrow's amount, of what kind of amount it is and, if it has one, of its period."""
        key = ("dynamics", "transitions", text)

        def now() -> Transition:
            return Transition.read(get(self.spec, key) or "")

        def write(part: str, value: Any) -> ProjectFile:
            return put(self.spec, key, str(replace(now(), **{part: value})))

        options = {"per_cycle": tr("per cycle"), "from_rate": tr("as a rate"), "from_probability": tr("over")}
        amount = self.formula(title, key, lambda: now().amount, partial(write, "amount"))
        given = self.choice(
            tr("How {arrow} is given").format(arrow=text),
            ("given", text),
            lambda: options,
            lambda: now().given,
            partial(write, "given"),
        )
        help = tr(
            "A probability for one cycle, a rate per unit of time, or a probability over another period. "
            "The last two are converted together with the state’s other exits, as competing risks."
        )
        given.setToolTip(literal(help))
        if now().given != "from_probability":
            return [amount, sized(given, 13)]
        name = tr("Period of {arrow}").format(arrow=text)
        period = self.formula(
            name, (*key, "over"), lambda: now().period, partial(write, "period"), declares=False
        )
        period.setToolTip(tr("In the model’s unit of time."))
        return [amount, sized(given, 8), sized(period, 6)]

    def _ends(self, text: str, arrow: Arrow) -> list[QWidget]:
        def targets() -> Options:
            onward = states(self.spec) if get(self.spec, ("dynamics", "strata")) or arrow.onward else []
            later = {(name, True): tr("{name} of the next stratum").format(name=name) for name in onward}
            return {**{(name, False): words for name, words in self._places().items()}, **later}

        source = self.choice(
            tr("Start of {arrow}").format(arrow=text),
            ("from", text),
            self._places,
            lambda: arrow.source,
            lambda name: dynamics.with_ends(self.spec, text, Arrow(name, arrow.target, arrow.onward)),
        )
        target = self.choice(
            tr("End of {arrow}").format(arrow=text),
            ("to", text),
            targets,
            lambda: (arrow.target, arrow.onward),
            lambda end: dynamics.with_ends(self.spec, text, Arrow(arrow.source, *end)),
        )
        letters = min(16, 6 + max(map(len, self._places().values()), default=0))
        return [sized(source, letters), label("→"), sized(target, letters)]

    def _places(self) -> Options:
        return {
            **named(states(self.spec)),
            **({"": tr("outside")} if "flows" in arrows_key(self.spec) else {}),
        }

    def _add_next_arrow(self) -> None:
        """Adds the first arrow that is missing, from each state to the next before any other."""
        places, known = list(self._places()), arrows(self.spec).values()
        pairs = ((at, (at + gap) % len(places)) for gap in range(1, len(places)) for at in range(len(places)))
        fresh = (arrow for a, b in pairs if (arrow := Arrow(places[a], places[b])) not in known)
        self.add_arrow(next(fresh, Arrow("", "")))

    def _fill_derivatives(self) -> None:
        key = ("dynamics", "derivatives")
        if given := get(self.spec, key):
            self.add(section(tr("Rates of change, besides the arrows")))
        for name in given:
            blame, title = self.mistake(*key, name), f"d{name}/dt"
            rate = self.formula(title, (*key, name))
            self.add(
                row(sized(label(title), 17), rate, remover(title, partial(self.remove, title, *key, name))),
                blame,
            )
        adding = {
            name: partial(self.add_entry, (*key, name), "0")
            for name in states(self.spec)
            if name not in given
        }
        if adding:
            self.add(row(menu_button(tr("Write a rate of change directly"), adding), None))

    def _fill_equations(self) -> None:
        if states(self.spec):
            self.add(section(tr("The same, as equations")))
        for name in states(self.spec)[:MOST_SHOWN_AS_EQUATIONS]:
            written = label(role="muted", wrap=True)
            written.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            written.setMinimumWidth(1)
            self.keep(partial(self._write_equation, name, written))
            self.add(written)

    def _write_equation(self, name: str, written: QLabel) -> None:
        is_continuous = get(self.spec, ("dynamics", "kind")) == "ode"
        is_cycled = "transitions" in arrows_key(self.spec)
        left = (
            "d{name}/dt"
            if is_continuous
            else tr("Change in {name} per cycle")
            if is_cycled
            else tr("Rate of change of {name}")
        )
        written.setText(f"{left.format(name=name)} = {dynamics.balance(self.spec, name)}")
