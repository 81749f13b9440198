"""When the model starts and how it steps, its copies, and its jumps."""

from datetime import date
from functools import partial

from PySide6.QtWidgets import QLayout

from engine.editing.entries import get, put, revised, with_key
from engine.editing.messages import Edits
from engine.editing.names import headers, states
from engine.editing.transitions import over_period, per_cycle
from engine.language.spans import items
from engine.messages import InputError, Key
from engine.model.dynamics.arrows import Arrow
from engine.project.project import Project
from engine.project.schema import JumpEntry, ProjectFile
from gui.forms.controls import Options, adder, ask, menu_button, named, questions, remover, section, sized
from gui.forms.form import ProjectForm
from gui.state.session import WindowSession
from gui.text import tr
from gui.widgets.basic import button, column, frame, label, row, set_grade

STEP = ("dynamics", "step")
JUMPS = ("dynamics", "jumps")


class TimingForm(ProjectForm):
    def __init__(self, session: WindowSession) -> None:
        super().__init__(session)
        self._cycles: tuple[str, str] | None = None
        """The length of cycle that the probabilities were typed for, and the length that was typed since."""
        self.document.opened.connect(self._settle_cycle)

    def shape(self) -> object:
        entry = self.spec.dynamics
        return entry and (
            entry.kind,
            [[bool(jump.data), list(jump.add), list(jump.set), list(jump.move)] for jump in entry.jumps],
        )

    def fill(self) -> None:
        self._questions = questions()
        self.add(self._questions)
        self._ask_origin()
        if entry := self.spec.dynamics:
            self._ask_time(entry.kind)
            self._ask_copies()
            self.add(section(tr("Jumps"), tr("Sudden changes, such as doses or a vaccination campaign.")))
            for index in range(len(entry.jumps)):
                self._fill_jump((*JUMPS, index))
            self.add(row(adder(tr("Add a jump"), self._add_jump), None))

    def _ask_origin(self) -> None:
        def change(text: str) -> Project:
            try:
                return revised(
                    self.project, put(self.spec, ("origin",), date.fromisoformat(text) if text else None)
                )
            except ValueError:
                raise InputError(Edits.NOT_A_DATE()) from None

        blame = self.mistake("origin")
        field = self.words(tr("Date of time 0"), ("origin",), lambda: str(self.spec.origin or ""), change)
        field.setPlaceholderText(tr("automatic, or such as 2020-03-01"))
        ask(self._questions, field, tr("In a project with dates, time counts the days from this one."), blame)

    def _ask_time(self, kind: str) -> None:
        key = ("dynamics", "start")
        blame = self.mistake(*key)
        start = self.formula(
            tr("Start"), key, lambda: "" if get(self.spec, key) == "0" else get(self.spec, key), hint="0"
        )
        ask(
            self._questions,
            start,
            tr("The time of the starting amounts: a number, a date or a parameter."),
            blame,
        )
        if kind == "stochastic":
            blame = self.mistake("dynamics", "step")
            step = self.formula(tr("Length of a step"), blame.key, hint=tr("none"), declares=False)
            about = tr("With a step, many may move at once, which is far quicker in a large population.")
            ask(self._questions, step, about, blame)
        elif kind != "ode" or get(self.spec, ("dynamics", "step")):
            blame = self.mistake("dynamics", "step")
            step = self.formula(
                tr("Length of a cycle"), blame.key, write=self._with_cycle, hint="1", declares=False
            )
            ask(
                self._questions,
                step,
                tr("In the model's unit of time: 1/12 for monthly cycles in years."),
                blame,
            )
            self._ask_conversion()
        if kind == "ode" or get(self.spec, ("dynamics", "equilibrium")):
            blame = self.mistake("dynamics", "equilibrium")
            self._questions.addRow("", self.tick(tr("Settle to an equilibrium before the start"), blame.key))
            self._questions.addRow(blame)

    @property
    def _cycle(self) -> str:
        return str(get(self.spec, STEP) or "1")

    def _with_cycle(self, text: str) -> ProjectFile:
        before, typed = self._cycles or ("", "")
        self._cycles = (
            (before if typed == self._cycle else self._cycle, text or "1") if per_cycle(self.spec) else None
        )
        return put(self.spec, STEP, text or None)

    def _settle_cycle(self) -> None:
        self._cycles = None
        self.update_soon()

    def _ask_conversion(self) -> None:
        """Asks what a new length of cycle means for the probabilities that are typed for one cycle."""

        def convert() -> None:
            if cycles := self._cycles:
                self.change(title, lambda: over_period(self.spec, cycles[0]))

        def refresh() -> None:
            (before, typed), arrows = self._cycles or ("", ""), per_cycle(self.spec)
            self._questions.setRowVisible(card, bool(arrows) and before != typed == self._cycle)
            words = tr(
                "These probabilities were for a cycle of {old}, and now apply to each cycle of {new}: "
                "{arrows}."
            )
            question.setText(words.format(old=before, new=typed, arrows="; ".join(arrows).replace("->", "→")))

        title, question = tr("Convert them"), label(wrap=True)
        set_grade(question, "doubtful")
        answers = row(button(title, convert), button(tr("Keep them as typed"), self._settle_cycle), None)
        self._questions.addRow(card := frame(column(question, answers, margin=8, spacing=4), "card"))
        self.keep(refresh)

    def _ask_copies(self) -> None:
        def columns() -> Options:
            return named(headers(self.project), tr("none"))

        for field, title, options, help in (
            (
                "by",
                tr("A run for each"),
                columns,
                tr("The model is solved by itself for each level, such as each subject."),
            ),
            (
                "strata",
                tr("Strata"),
                columns,
                tr("A copy of every state for each level, such as each age group."),
            ),
            (
                "data",
                tr("Table of levels"),
                lambda: named(self.spec.data, tr("automatic")),
                tr("Where several tables have that column, the one that describes its levels."),
            ),
        ):
            blame = self.mistake("dynamics", field)
            ask(self._questions, self.choice(title, blame.key, options), help, blame)

    def _fill_jump(self, key: Key) -> None:
        blame, layout = self.mistake(*key), questions()
        at = self.formula(
            tr("At"),
            (*key, "at"),
            lambda: ", ".join(get(self.spec, (*key, "at"))),
            lambda text: put(self.spec, (*key, "at"), items(text)),
            is_list=True,
        )
        at.setToolTip(tr("A time, several with commas between them, or a column of the table below."))
        every = self.formula(tr("Repeat every"), (*key, "every"), hint=tr("no repeat"), declares=False)
        until = self.formula(tr("Repeat until"), (*key, "until"), hint=tr("the end"), declares=False)
        remove = remover(tr("this jump"), partial(self.remove, tr("a jump"), *key))
        layout.addRow(
            label(tr("At")), row(at, label(tr("every")), every, label(tr("until")), until, remove, spacing=4)
        )
        table = self.choice(
            tr("For each row of"), (*key, "data"), lambda: named(self.spec.data, tr("no table"))
        )
        ask(layout, table, tr("One jump for each row, whose columns the time and the amounts may name."))
        if get(self.spec, (*key, "data")):
            where = self.formula(
                tr("Use the rows where"), (*key, "where"), hint=tr("every row"), declares=False
            )
            ask(layout, where, tr("Such as EVID == 1, in one table of doses and samples."))
        verbs = {"add": tr("Add to"), "set": tr("Set"), "move": tr("Move")}
        for verb, words in verbs.items():
            for name in get(self.spec, (*key, verb)):
                layout.addRow(label(words), self._change_row((*key, verb), name, words))
        adding = {words: partial(self._add_change, (*key, verb)) for verb, words in verbs.items()}
        self.add(
            frame(
                column(
                    layout, blame, row(menu_button(tr("Add a change"), adding), None), margin=8, spacing=4
                ),
                "card",
            )
        )

    def _change_row(self, key: Key, name: str, verb: str) -> QLayout:
        def options() -> Options:
            free = [each for each in self._subjects(key) if each == name or each not in get(self.spec, key)]
            return {each: each.replace("->", "→") for each in free}

        def moved(new: str) -> ProjectFile:
            return put(self.spec, key, with_key(get(self.spec, key), lambda old: new if old == name else old))

        title = f"{verb} {name}"
        subject = self.choice(verb, ("subject", *key, name), options, lambda: name, moved)
        amount = self.formula(title, (*key, name), hint=tr("amount"))
        return row(
            sized(subject, 16), amount, remover(title, partial(self.remove, title, *key, name)), spacing=4
        )

    def _subjects(self, key: Key) -> list[str]:
        names = states(self.spec)
        if key[-1] != "move":
            return names
        pairs = [Arrow(a, b) for a in names for b in names if a != b]
        if get(self.spec, ("dynamics", "strata")):
            pairs += [Arrow(name, name, onward=True) for name in names]
        return list(map(str, pairs))

    def _add_change(self, key: Key) -> None:
        if name := next((each for each in self._subjects(key) if each not in get(self.spec, key)), None):
            self.add_entry((*key, name), "")

    def _add_jump(self) -> None:
        key = (*JUMPS, len(get(self.spec, JUMPS)))
        start = get(self.spec, ("dynamics", "start"))
        self.add_entry(key, JumpEntry(at=[start], add=dict.fromkeys(states(self.spec)[:1], "")))
        self.focus((*key, "at"))
