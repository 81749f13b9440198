"""What is wrong with some fields, shown beneath them with the ways to mend it."""

import sys
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QFrame, QLayout

from engine.editing.entries import put, revised
from engine.editing.names import check_free, new_names, unanswered, with_parameter
from engine.editing.priors import with_prior, with_range
from engine.editing.tables import changes
from engine.editing.typed_numbers import TwoReadings
from engine.language.messages import Syntax
from engine.language.parser import outline, parse_model
from engine.language.spans import items, replaced
from engine.language.tree import Call, Name
from engine.messages import InputError, Key, Remediable
from engine.model.messages import Dynamics, Naming
from engine.project.project import Project
from engine.project.schema import ProjectFile
from engine.tables.messages import Ambiguous, Cells
from gui.forms.controls import Words, sized
from gui.forms.formula import Formula
from gui.state.document import Change, Document
from gui.text import say, tr
from gui.widgets.basic import button, clear, column, label, row, set_grade
from gui.widgets.numbers import entered, typed

MOST_OFFERS = 4
_STILL_TO_SAY = {
    each.code
    for each in (Dynamics.NO_STATES, Syntax.EMPTY_EXPRESSION, Syntax.UNANSWERED, Syntax.UNSETTLED_NUMBER)
}


class _Use(NamedTuple):
    key: Key
    declares: bool
    """Whether a new name in the field may become a parameter."""
    is_list: bool


class Mistake(QFrame):
    """The message about some fields, with buttons that mend it. Hidden while all is well."""

    def __init__(self, document: Document, key: Key = ()) -> None:
        super().__init__()
        self.key = key
        self.fields: dict[Formula, _Use] = {}
        self.refusal: Exception | None = None
        """Why the last edit was not made."""
        self.error: Exception | None = None
        """The project's mistake, if it belongs here."""
        self._document = document
        self._shown: object = None
        self._slipped: Formula | None = None
        self.message = label(wrap=True)
        self._offers = column(spacing=2)
        self.setAccessibleName(tr("Mistake"))
        self.setLayout(column(self.message, self._offers, None, spacing=2))
        self.hide()

    def watch(self, field: Formula, key: Key, declares: bool, is_list: bool = False) -> None:
        self.fields[field] = _Use(key, declares, is_list)

    def refuse(self, error: Exception | None) -> None:
        self.refusal = error
        self.refresh()

    def refresh(self) -> None:
        project = self._document.project
        assert project
        slips: list[tuple[InputError, Formula]] = []
        fresh: dict[str, Key] = {}
        asked: dict[str, None] = {}
        for field, use in self.fields.items():
            slip = _slip_in(field.text, use.is_list)
            unknown = [] if slip else new_names(project, field.text)
            spans = [slip.place.span] if slip and slip.place.span else [each.span for each in unknown]
            field.underline(
                spans or self._blamed(field), "doubtful" if unknown and use.declares else "failed"
            )
            slips += [(slip, field)] if slip else []
            fresh |= {each.name: use.key for each in unknown if use.declares}
            asked |= dict.fromkeys(unanswered(project.spec, field.text) if use.declares else ())
        slip, self._slipped = slips[0] if slips else (None, None)
        error = self.refusal or slip or self.error
        if fresh and not (self.refusal or slip) and not _has_a_hint(error):
            error = None
        self._show(error, () if slip else tuple(fresh.items())[:MOST_OFFERS], tuple(asked)[:MOST_OFFERS])

    def _blamed(self, field: Formula) -> list[tuple[int, int]]:
        """The spans of a field that the error points at. It may hold only part of the faulty expression."""
        if not (isinstance(self.error, InputError) and self.error.place.span):
            return []
        place = self.error.place
        assert place.span
        if place.expression.strip() == field.text:
            return [place.span]
        return [(0, len(field.text))] if field.text == place.expression[slice(*place.span)] else []

    def _show(
        self, error: Exception | None, fresh: tuple[tuple[str, Key], ...], asked: tuple[str, ...]
    ) -> None:
        text = words_for(error) if error else ""
        is_doubt = error is not None and error is self._document.doubt
        if is_doubt:
            text = tr("At the starting values: {problem}").format(problem=text)
        remedies = error.remedies if isinstance(error, Remediable) else ()
        if (text, fresh, asked, remedies) != self._shown:
            self._shown = text, fresh, asked, remedies
            self.message.setText(text)
            self.message.setVisible(bool(text))
            set_grade(
                self.message,
                "doubtful"
                if is_unfinished(error) or isinstance(error, Ambiguous | TwoReadings)
                else "failed",
            )
            clear(self._offers)
            for name, key in fresh:
                self._offers.addLayout(self._offer(name, key))
            for name in asked:
                self._offers.addLayout(self._ask_prior(name))
            if isinstance(error, TwoReadings):
                numbers = (button(each, partial(self._read_as, each)) for each in error.readings)
                self._offers.addLayout(row(*numbers, None))
            if isinstance(error, Ambiguous):
                readings = (
                    button(say(words), partial(self._settle, error, value))
                    for value, words in error.choices.items()
                )
                self._offers.addLayout(row(*readings, None))
            for remedy in remedies:
                self._offers.addLayout(
                    row(button(say(remedy.label), partial(self._document.mend, remedy)), None)
                )
        self._keep_room(bool(text or fresh or asked))

    def give_up_room(self) -> None:
        self.setMinimumHeight(0)

    def _keep_room(self, has_words: bool) -> None:
        """Messages come and go at each pause in typing, and what is below must not move with them."""
        if self.isVisible() and any(field.hasFocus() for field in self.fields):
            self.setMinimumHeight(self.height())
        self.setVisible(has_words or self.minimumHeight() > 0)

    def _offer(self, name: str, key: Key) -> QLayout:
        estimate = button(tr("Estimate it"), lambda: self._declare(name, key, None))
        estimate.setAccessibleName(tr("Estimate {name}").format(name=name))
        estimate.setToolTip(tr("Make it a parameter. Its prior is on the Priors page."))
        value = Words(tr("Fix {name} at").format(name=name), hint=tr("value"))
        value.setToolTip(tr("Type a number and press Enter, to make it a constant."))
        value.editingFinished.connect(
            lambda: self._declare(name, key, value.text().strip()) if value.text().strip() else None
        )
        caption = label(tr("“{name}” is new.").format(name=name))
        set_grade(caption, "doubtful")
        return row(caption, estimate, label(tr("or fix it at"), "muted"), sized(value, 9), None, spacing=6)

    def _ask_prior(self, name: str) -> QLayout:
        """Controls that ask for a parameter's range or prior.

        A decision's input needs a whole distribution, since no target will narrow it.
        """
        caption = label(tr("Which values can “{name}” take?").format(name=name), wrap=True)
        set_grade(caption, "doubtful")
        ranges = {tr("Any"): (None, None), tr("Above 0"): ("0", None), tr("From 0 to 1"): ("0", "1")}
        answers = []
        for words, (lower, upper) in ranges.items() if self.key[:1] != ("decision",) else ():
            change = partial(with_range, name=name, lower=lower, upper=upper)
            answers.append(button(words, partial(self._answer, name, change)))
            answers[-1].setAccessibleName(f"{name}: {words}")
        prior = Words(tr("Prior for {name}").format(name=name), hint="gamma(mean = 100, sd = 20)")
        prior.setToolTip(
            tr("Type a distribution and press Enter. The Priors page has more ways to give one.")
        )

        def take() -> None:
            if text := prior.text().strip():
                self._answer(name, lambda spec: with_prior(spec, name, entered(text)))

        prior.editingFinished.connect(take)
        return column(caption, row(*answers, prior, spacing=6), spacing=2)

    def _answer(self, name: str, entries: Callable[[ProjectFile], ProjectFile]) -> None:
        def change(project: Project) -> Project:
            is_open = unanswered(project.spec, f"`{name}`")
            return revised(project, entries(project.spec)) if is_open else project

        self._document.edit(tr("Prior for {name}").format(name=name), change)

    def _read_as(self, reading: str) -> None:
        if (field := self._slipped) is not None:
            doubt = _slip_in(field.text, self.fields[field].is_list)
            if isinstance(doubt, TwoReadings):
                field.choose(replaced(field.text, [(doubt.span, reading)]))

    def _declare(self, name: str, key: Key, value: str | None) -> None:
        def change(project: Project) -> Project:
            if not new_names(project, f"`{name}`"):
                return project
            check_free(project, name)
            spec = project.spec
            return revised(
                project,
                put(spec, ("constants", name), typed(value)) if value else with_parameter(spec, name, key),
            )

        try:
            self._document.edit(tr("add {name}").format(name=name), change)
        except InputError as error:
            self.refuse(error)

    def _settle(self, question: Ambiguous, value: str | bool) -> None:
        def prepare(project: Project) -> Change:
            return read_again(
                question.table, question.answer(project.spec.data[question.table], value), project
            )

        self._document.edit_table(tr("how a table is read"), question.table, prepare, self.refuse)


def read_again(name: str, settings: dict[str, object], project: Project) -> Change:
    entry = project.spec.data[name].model_copy(update=settings)
    table = changes.read(name, entry, project.tables[name].content)
    return lambda now: changes.with_table(now, table, entry)


def is_unfinished(error: Exception | None) -> bool:
    """Whether all that is wrong is that something has yet to be typed."""
    if not isinstance(error, InputError):
        return False
    if error.message.code in _STILL_TO_SAY:
        return True
    text = error.place.expression
    sides = outline(text) if text else ()
    calls = [part for side in sides for part in side.walk() if isinstance(part, Call)]
    # A field is a whole side or argument. A gap within one, as in “p +”, is a slip.
    parts = [*sides, *(part for call in calls for part in (*call.positional, *dict(call.named).values()))]
    return not isinstance(error, TwoReadings) and any(
        isinstance(part, Name) and not part.name for part in parts
    )


def words_for(error: Exception) -> str:
    """An error as a sentence, with the line of the data file unless the sentence gives it."""
    if isinstance(error, Ambiguous) and "cell" in error.message.arguments:
        cell = error.message.arguments["cell"]
        question = (
            tr("{cell} gives only a range, but here a number is needed. What should it be?")
            if error.message.code == Cells.ONLY_A_RANGE.code
            else tr("{cell} can be read in more than one way. Which is right?")
        )
        return question.format(cell=cell if isinstance(cell, str | float | int) else say(cell))
    if not isinstance(error, InputError):
        sys.excepthook(type(error), error, error.__traceback__)
        return tr("This could not be done.")
    if error.message.code == Syntax.UNANSWERED.code:
        return _question_at(error.place.key)
    if is_unfinished(error) and error.message.code != Syntax.UNSETTLED_NUMBER.code:
        is_bare = error.message.code == Dynamics.NO_STATES.code
        return tr("Add the first state.") if is_bare else tr("A field is still empty.")
    text, place = say(error.message), error.place
    if place.line and place.file and not place.file.endswith(".toml") and place.file not in text:
        return tr("{problem} See line {line} of “{file}”.").format(
            problem=text, line=place.line, file=place.file
        )
    return text


def _question_at(key: Key) -> str:
    match key:
        case ("parameters", name, "prior"):
            return tr("What is the prior of “{name}”?").format(name=name)
        case ("targets", int(index), "model"):
            return tr("What kind of data has target {number}?").format(number=index + 1)
        case ("decision", "costs", name):
            return tr("What is the cost of “{name}”?").format(name=name)
        case ("decision", "utilities", name):
            return tr("What is the utility of “{name}”?").format(name=name)
        case ("dynamics", "treatment_effects", _, "ratio"):
            return tr("What is the ratio of the treatment effect?")
        case ("decision", "tree", strategy, *_, "probability"):
            return tr("A branch of “{strategy}” has no probability yet.").format(strategy=strategy)
        case ("decision", "strategies", strategy, name):
            return tr("What is “{name}” under “{strategy}”?").format(name=name, strategy=strategy)
    return tr("A field is still empty.")


def _slip_in(text: str, is_list: bool) -> InputError | None:
    try:
        written = typed(text, is_list)
        for item in items(written) if is_list else [written]:
            if item and "->" not in item:
                parse_model(item)
    except InputError as error:
        return error
    return None


def _has_a_hint(error: Exception | None) -> bool:
    """Whether it says more of a new name than the offer does, as with “Did you mean…?”."""
    if not isinstance(error, InputError) or error.message.code != Naming.UNKNOWN_NAME.code:
        return error is not None
    return getattr(error.message.arguments["hint"], "code", "") == "did_you_mean"
