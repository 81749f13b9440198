"""The questions for a model of the times to one or more events."""

from collections.abc import Callable
from contextlib import suppress

import numpy as np
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from engine.distributions.splines import USUAL_SPLINES
from engine.editing.builders.evident import evident_event, guess_time
from engine.editing.builders.survival import Endpoint, Survival
from engine.editing.messages import Building
from engine.editing.tables.columns import conditions, of_kind
from engine.language.parser import UNSAID
from engine.messages import InputError
from engine.tables.table import Table
from gui.charts.survival import family_title
from gui.forms.controls import Choice, Options, adder, named, questions, remover
from gui.forms.wording import condition_words, every_row_words
from gui.pages.model.builders.covariates import Covariates
from gui.pages.model.builders.questions import Questions
from gui.text import literal, number, tr
from gui.widgets.basic import column, label, row


def _events(table: Table) -> Options:
    known = {each: condition_words(each) for each in conditions(table)}
    return {UNSAID: tr("choose…"), **known, None: tr("every row: none is censored")}


def _families() -> Options:
    return {
        "weibull_ph": tr("Weibull: hazard ratios"),
        "exponential": tr("Exponential: hazard ratios"),
        "gompertz": tr("Gompertz: hazard ratios"),
        "weibull": tr("Weibull: time ratios"),
        "lognormal": tr("Log-normal: time ratios"),
        "log_logistic": tr("Log-logistic: time ratios"),
        "gamma": tr("Gamma: time ratios"),
        "generalised_gamma": tr("Generalised gamma: time ratios"),
        **{name: tr("Royston–Parmar {spline}").format(spline=family_title(name)) for name in USUAL_SPLINES},
    }


class _OtherEndpoint(QWidget):
    changed = Signal()

    def __init__(self, table: Table, number: int, remove: Callable[[], object]) -> None:
        super().__init__()
        self._table, title = table, tr("Endpoint {number}").format(number=number)
        fields = questions()
        fields.addRow(row(label(title, "strong"), None, remover(title, remove)))

        def choice(words: str, options: Options) -> Choice:
            field = Choice(f"{title}: {words}", options)
            fields.addRow(label(words), field)
            return field

        self._time = choice(tr("Time"), named(of_kind(table, "number"), tr("choose a column…")))
        self._event = choice(tr("It is an event when"), _events(table)).on_choice(self.changed.emit)
        self._family = choice(tr("Distribution"), _families()).on_choice(self.changed.emit)
        self._time.on_choice(self._guess_event)
        self.setLayout(fields)

    @property
    def is_open(self) -> bool:
        return bool(self._event.value == UNSAID)

    @property
    def endpoint(self) -> Endpoint:
        return Endpoint(self._time.value, None if self.is_open else self._event.value, self._family.value)

    def _guess_event(self) -> None:
        self._event.select((self._time.value and evident_event(self._table, self._time.value)) or UNSAID)
        self.changed.emit()


class SurvivalQuestions(Questions):
    @staticmethod
    def words() -> tuple[str, str]:
        return tr("Survival"), tr("Times to an event, with censoring: hazard ratios and Kaplan–Meier curves.")

    def fill(self) -> None:
        table = self.table
        self._time = self.column(
            tr("Time"), tr("How long each row was followed."), guess_time(table, dates=False)
        )
        self.leave_room_for_rows()
        self._unit = self.time_unit()
        help = tr("The other rows are censored: their event had not yet happened.")
        self._event = self.choice(tr("It is an event when"), _events(table), help)
        self._event_is_for: str | None = None
        self._tally = label(role="muted", wrap=True)
        self.rows.addRow("", self._tally)
        self._family = self.choice(
            tr("Distribution"), _families(), tr("The shape of the hazard, and how effects are given.")
        )
        self._others: list[_OtherEndpoint] = []
        self._other_rows, self._added = column(), 0
        add = adder(tr("Add an endpoint"), self._add_endpoint)
        add.setToolTip(
            literal(tr("Another time of the same rows, such as progression-free beside overall survival."))
        )
        self.rows.addRow(column(self._other_rows, row(add, None), spacing=2))
        self._entry = self.column(
            tr("Late entry"), tr("The time at which each row came under observation."), none=tr("none")
        )
        self._weights = self.weights()
        self._covariates = Covariates(table)
        self._covariates.changed.connect(self.changed)
        self.rows.addRow(self._covariates)
        help = tr(
            "Lets the effect of a category change with time. For a spline, it is the slope that differs."
        )
        self._shape_by = self.choice(tr("The shape differs by"), {None: tr("nothing")}, help)

    def _add_endpoint(self) -> None:
        def remove() -> None:
            self._others.remove(added)
            added.hide()
            added.deleteLater()
            self.changed.emit()

        self._added += 1
        added = _OtherEndpoint(self.table, self._added + 1, remove)
        added.changed.connect(self.changed)
        self._others.append(added)
        self._other_rows.addWidget(added)
        self.changed.emit()

    def follow(self) -> None:
        if (time := self._time.value) and time != self._event_is_for:
            if self._event_is_for or self._event.value == UNSAID:
                self._event.select(evident_event(self.table, time) or UNSAID)
            self._event_is_for = time
        event = None if self._event.value == UNSAID else self._event.value
        others = [each.endpoint for each in self._others]
        used = [*(each.time for each in others), *(each.event.column for each in others if each.event)]
        self._covariates.follow(
            self._time.value, event and event.column, self._entry.value, self._weights.value, *used
        )
        categories = self._covariates.predictor().categories
        self._shape_by.offer(named(categories, tr("nothing")))
        self.reveal(bool(categories), self._shape_by)
        repeats = self._survival().repeats(self.table)
        self.ask_which_rows(repeats, every_row_words())
        self.reveal(event is not None, self._tally)
        if event:
            codes = self.table.labels(event.column)[0]
            counts = np.ones(len(codes))
            with suppress(InputError):  # The builder says what is wrong, or still to be chosen.
                if self._weights.value:
                    counts = np.nan_to_num(self.table.numbers(self._weights.value), posinf=0, neginf=0)
                counts = counts * repeats.part(self.table, self.levels).rows
            seen = int(counts[codes == self.table.code_of(event.column, event.level)].sum())
            tally = tr("Events: {seen}. Censored: {censored}.")
            self._tally.setText(
                tally.format(seen=number(seen), censored=number(int(counts[codes >= 0].sum()) - seen))
            )

    def answer(self) -> Survival:
        if self._event.value == UNSAID or any(each.is_open and each.endpoint.time for each in self._others):
            raise InputError(Building.CHOOSE_EVENT())
        return self._survival()

    def _survival(self) -> Survival:
        return Survival(
            self.table.name,
            self._time.value,
            None if self._event.value == UNSAID else self._event.value,
            self._family.value,
            self._covariates.predictor(),
            self._entry.value,
            self._unit.value,
            self._weights.value,
            [each.endpoint for each in self._others],
            self._shape_by.value,
            levels=self.levels,
        )
