"""The menu of scenarios, and the few questions that each asks."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFormLayout, QFrame

from engine.editing.decisions import outcome_names
from engine.editing.dynamics import arrows
from engine.editing.entries import revised, same
from engine.editing.scenarios.adding import Counted, end_of_data, first_time_ahead
from engine.editing.scenarios.contacts import with_contacts_changed
from engine.editing.scenarios.dates import movable_times, with_time_moved
from engine.editing.scenarios.reading import Count, among_hosts, infections, with_flows
from engine.editing.scenarios.typed import written_time
from engine.editing.scenarios.vaccination import with_vaccination
from engine.messages import InputError
from engine.model.model import Model
from engine.project.schema import ProjectFile
from engine.runs.updates import changed_tables
from gui.charts.common import timed
from gui.forms.controls import Choice, Words, ask, menu_button, questions, section
from gui.state.consent import with_current_model
from gui.state.session import WindowSession
from gui.text import say, tr
from gui.widgets.basic import button, clear, column, frame, row
from gui.widgets.notice import Notice

Edit = Callable[[Counted | None], ProjectFile]
"""A scenario with the answers that its fields hold."""
Filler = Callable[[Model, QFormLayout], Edit | None]


class WhatIf(QFrame):
    asking_changed = Signal()

    def __init__(self, session: WindowSession) -> None:
        super().__init__()
        self._document, self._notice = session.document, Notice()
        kinds = {
            tr("Vaccination"): self._ask_vaccination,
            tr("A change in contacts"): self._ask_contacts,
            tr("An earlier or later date"): self._ask_date,
        }
        entries = {title: partial(self._choose, title, fill) for title, fill in kinds.items()}
        self._menu = menu_button(tr("Add a scenario"), entries)
        help = tr("See the cases and deaths that it would avert, from now on or had the past differed.")
        self._heading = frame(section(tr("What if…"), help))
        self._body = column(margin=7, spacing=6)
        self._card = frame(self._body, "card")
        self.setLayout(column(self._heading, row(self._menu, None), self._card, self._notice))
        self.is_asking = False
        self._asked_of: Model | None = None
        self._document.project_changed.connect(self._close_if_changed)
        self._document.model_changed.connect(self._catch_up)
        self.close_questions()

    def close_questions(self) -> None:
        self._notice.hide()
        self._set_asking(False)

    def _close_if_changed(self) -> None:
        """Saving changes nothing that the questions rest on."""
        project, asked = self._document.project, self._asked_of if self.is_asking else None
        if not (
            project
            and asked
            and same(project.spec, asked.project.spec)
            and not changed_tables(asked.project, project)
        ):
            self.close_questions()

    def _set_asking(self, is_asking: bool) -> None:
        was_asking, self.is_asking = self.is_asking, is_asking
        self._catch_up()
        if was_asking != is_asking:
            self.asking_changed.emit()

    def _catch_up(self) -> None:
        spec = self._document.project.spec if self._document.project else None
        self.setHidden(not (spec and spec.dynamics))
        self._heading.setVisible(not (self.is_asking or (spec and spec.decision)))
        self._menu.setVisible(not self.is_asking)
        self._card.setVisible(self.is_asking)

    def _choose(self, title: str, fill: Filler) -> None:
        self._notice.hide()
        if self._document.error and not self._document.building:
            self._notice.show_text(tr("Mend the model first."))
        with_current_model(self._document, partial(self._open, title, fill))

    def _open(self, title: str, fill: Filler, model: Model) -> None:
        """Asks the questions. They are put away as soon as the project changes, so `model` stays current."""
        fields, self._asked_of = questions(), model
        if (edit := fill(model, fields)) is None:
            return
        spec = with_flows(model.project.spec)
        counted = (lambda: None) if spec.decision and outcome_names(spec) else _ask_counts(spec, fields)
        add = button(tr("Add this scenario"), lambda: self._add(title, lambda: edit(counted())), "primary")
        now = written_time(end_of_data(model), model.origin)
        past = tr("The data end at {time}. A change before then asks what would have happened.")
        help = now and past.format(time=now)
        clear(self._body)
        for part in (
            section(title, help),
            fields,
            row(add, button(tr("Cancel"), self.close_questions), None),
        ):
            self._body.addLayout(part)
        self._set_asking(True)
        if first := next(
            (each for each in self._card.findChildren(Words) if each.isVisible() and not each.text()), None
        ):
            first.setFocus()

    def _add(self, title: str, entries: Callable[[], ProjectFile]) -> None:
        try:
            self._document.edit(title, lambda project: revised(project, entries()))
        except InputError as error:
            self._notice.show_error(error)

    def _ask_vaccination(self, model: Model, fields: QFormLayout) -> Edit:
        date = _ask_start(model, fields)
        coverage = _ask(fields, tr("Coverage (%)"), tr("The share of the population who are vaccinated."))
        efficacy = _ask(
            fields, tr("Efficacy (%)"), tr("The share of the vaccinated who are fully protected, for good.")
        )
        period = _ask(
            fields,
            timed(tr("Spread over"), model.time_unit),
            tr("How long the campaign takes, at an even pace."),
            tr("all at once"),
        )
        spec = with_flows(model.project.spec)
        caught = _ask_arrows(spec, fields, tr("Prevents"), among_hosts(spec, infections(spec, again=False)))
        return lambda counted: with_vaccination(
            model, date.text(), coverage.text(), efficacy.text(), period.text(), caught.value, counted, say
        )

    def _ask_contacts(self, model: Model, fields: QFormLayout) -> Edit:
        date, spec = _ask_start(model, fields), with_flows(model.project.spec)
        percent = _ask(fields, tr("Change (%)"), tr("Infection changes in the same proportion."))
        ask(fields, fewer := Choice(tr("Contacts are"), {True: tr("fewer"), False: tr("more")}))
        end = _ask(fields, tr("Ends"), tr("When contacts go back to what they were."), tr("never"))
        scaled = _ask_arrows(spec, fields, tr("Acts on"), infections(spec))
        return lambda counted: with_contacts_changed(
            model, date.text(), percent.text(), fewer.value, end.text(), scaled.value, counted, say
        )

    def _ask_date(self, model: Model, fields: QFormLayout) -> Edit | None:
        spec = model.project.spec
        if not (times := movable_times(spec)):
            self._notice.show_text(
                tr("Nothing in this model happens at a set time. First let a parameter change at a date.")
            )
            return None
        values = {name: f"{name} = {spec.constants[name]}" for name in times if name in spec.constants}
        ask(fields, what := Choice(tr("What moves"), {name: values.get(name, name) for name in times}))
        amount = _ask(fields, timed(tr("By"), model.time_unit))
        ask(fields, earlier := Choice(tr("It comes"), {True: tr("earlier"), False: tr("later")}))
        return lambda counted: with_time_moved(model, what.value, amount.text(), earlier.value, counted, say)


def _ask(fields: QFormLayout, title: str, help: str = "", hint: str = "") -> Words:
    ask(fields, field := Words(title, hint), help)
    return field


def _ask_start(model: Model, fields: QFormLayout) -> Words:
    field = _ask(fields, tr("Begins"))
    field.setText(first_time_ahead(model))
    return field


def _drawn(count: Count) -> str:
    shown = ", ".join(count.arrows).replace("->", "→")
    return " × ".join(filter(None, (count.share, count.each, shown)))


def _ask_arrows(spec: ProjectFile, fields: QFormLayout, title: str, found: list[str]) -> Choice:
    """A list with the arrows of infection that were found, and then each arrow by itself."""
    options = {tuple(found): _drawn(Count(tuple(found))) or tr("choose…")}
    options |= {(text,): _drawn(Count((text,))) for text in arrows(spec)}
    ask(fields, field := Choice(title, options), tr("The arrows along which people are infected."))
    return field


def _ask_counts(spec: ProjectFile, fields: QFormLayout) -> Callable[[], Counted | None]:
    """Asks what the cases and the deaths are, with those that were found chosen."""
    found = Counted.found_in(spec)

    def options(first: Count | None, none: str) -> dict[Count | None, str]:
        counts = [first, *(Count((text,)) for text in arrows(spec))]
        return {count: _drawn(count) if count else none for count in counts}

    cases = Choice(tr("Cases"), options(found.cases, tr("choose…")))
    of_cases = tr("a share of the cases, or none")
    deaths = Choice(tr("Deaths"), options(found.deaths, of_cases) | {None: of_cases})
    ask(fields, cases, tr("Everyone who takes the arrow is counted. So are the reported, if only some are."))
    ask(fields, deaths)
    fatality = _ask(fields, tr("Cases who die (%)"), hint=tr("deaths are not counted"))
    deaths.on_choice(lambda: fields.setRowVisible(fatality, deaths.value is None))
    fields.setRowVisible(fatality, deaths.value is None)
    return lambda: Counted(cases.value, deaths.value, fatality.text())
