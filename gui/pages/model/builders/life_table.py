"""The questions on a life table."""

from dataclasses import replace

from engine.editing.builders.cohort import LifeTable, age_columns, is_abridged
from engine.editing.builders.evident import (
    evident_response,
    holds_probabilities,
)
from engine.editing.builders.parts import Repeats
from engine.editing.messages import Building
from engine.editing.tables.columns import of_kind
from engine.language.parser import UNSAID
from engine.messages import InputError
from gui.forms.controls import Options, named
from gui.forms.wording import (
    per_words,
)
from gui.pages.model.builders.questions import Questions
from gui.text import tr
from gui.widgets.numbers import typed

PER_BAND = "per band"


class LifeTableQuestions(Questions):
    def ask_life_table(self, others: Options, help: str) -> None:
        """`others` are the sources of deaths that need no table."""
        numbers = of_kind(self.table, "number")
        ages = age_columns(self.table)
        age = next((each for each in ages if "age" in each.casefold()), None)
        deaths = [each for each in numbers if holds_probabilities(each) is not None]
        sources = {
            UNSAID: tr("choose…"),
            **others,
            False: tr("this life table, of yearly rates"),
            True: tr("this life table, of yearly probabilities"),
            PER_BAND: tr("this life table, of probabilities for whole age bands"),
        }
        self._source = self.choice(tr("Background deaths"), sources, help)
        self._source.select(None if others and not age else UNSAID)
        self._source_is_for: tuple[str | None, bool] = None, False
        self._age = self.choice(
            tr("Age"), named(ages, tr("choose a column…")), tr("The life table's column of ages."), age
        )
        self.leave_room_for_rows()
        self._rate = self.column(
            tr("Deaths"),
            tr("The life table's column of rates or probabilities."),
            deaths[0] if len(deaths) == 1 else evident_response(self.table, age),
        )
        help = tr("Published tables often give the deaths among 1,000 or 100,000 people.")
        self._per = self.choice(tr("Deaths are counted"), {None: tr("choose…"), **per_words()}, help)
        self._first_age = self.text(tr("Age at the start"), tr("The age of the cohort at time 0."))

    def follow(self) -> None:
        if self.has_table:
            deaths, is_wide = (
                self._rate.value,
                bool(self._age.value) and is_abridged(self.table, self._age.value),
            )
            if self._source.value is not None and (deaths, is_wide) != self._source_is_for:
                evident = holds_probabilities(deaths or "")
                if self._source.value == UNSAID or self._source_is_for[0] or evident is not None:
                    # Among wide bands, a probability may be for a year or for the whole band.
                    self._source.select(UNSAID if evident is None or (evident and is_wide) else evident)
                self._source_is_for = deaths, is_wide
            self.reveal(self._source.value is not None, self._age, self._rate, self._first_age)
            life = self._life_table()
            self.reveal(bool(life and life.implausible(self.table)), self._per)
            self.ask_which_rows(life.repeats(self.table) if life else Repeats(), {})

    def _life_table(self) -> LifeTable | None:
        if not self.has_table or self._source.value is None:
            return None
        life = LifeTable(
            self.table.name,
            self._age.value,
            self._rate.value,
            typed(self._first_age.text),
            self._source.value is True,
            self._source.value == PER_BAND,
            levels=self.levels,
        )
        return replace(life, per=self._per.value) if life.implausible(self.table) else life

    def chosen_life_table(self) -> LifeTable | None:
        if self.has_table and self._source.value == UNSAID:
            raise InputError(Building.CHOOSE_DEATHS())
        return self._life_table()
