"""The questions for a compartment model and for a Markov cohort."""

from functools import cache, partial
from typing import ClassVar

from engine.editing.builders.cohort import Cohort, LifeTable, age_columns, is_abridged
from engine.editing.builders.compartments import DRUGS, TUBERCULOSIS, Compartments, Observed
from engine.editing.builders.doses import dose_table
from engine.editing.builders.evident import (
    evident_response,
    guess_time,
    holds_probabilities,
    starts_periods,
    unit_within_year,
)
from engine.editing.messages import Building
from engine.editing.outputs import Counts
from engine.editing.tables.columns import few_levels, of_kind
from engine.language.parser import UNSAID
from engine.messages import InputError
from engine.model.levels import dividing_columns
from gui.forms.controls import Choice, named, section
from gui.forms.wording import counts_words, family_words, period_words
from gui.pages.model.builders.questions import Questions
from gui.text import tr
from gui.widgets.numbers import typed

PER_BAND = "per band"


class CompartmentQuestions(Questions):
    needs_table: ClassVar[bool] = False

    @staticmethod
    def words() -> tuple[str, str]:
        return tr("Compartments"), tr(
            "SIR, SEIR, SIS, tuberculosis or a drug in the body, fitted to data over time."
        )

    def fill(self) -> None:
        templates = {
            "SIR": tr("SIR: infection gives immunity"),
            "SEIR": tr("SEIR: with a latent period"),
            "SIS": tr("SIS: no immunity"),
            TUBERCULOSIS: tr("Tuberculosis"),
            DRUGS[0]: tr("A drug taken by mouth"),
            DRUGS[1]: tr("A drug by injection"),
            DRUGS[2]: tr("A drug by injection, two compartments"),
        }
        self._template = self.choice(
            tr("Template"), templates, tr("Its states and arrows can be changed afterwards.")
        )
        self._people = self.text(tr("Population"), tr("How many people there are in all."))
        self._dose = self.text(tr("Dose"), tr("The amount given at time 0."))
        help = tr("One step before the first row of data. Leave it empty to estimate it.")
        self._first = self.text(tr("Infectious at the start"), help, hint=tr("estimated"))
        self._was_drug: bool | None = None
        self._starts_is_for: str | None = None
        if self.has_table:
            self._fill_data()
        else:
            self._unit = self.time_unit()

    def follow(self) -> None:
        is_drug = self._template.value in DRUGS
        self.reveal(not is_drug, self._people)
        self.reveal(is_drug, self._dose)
        self.reveal(not is_drug and self._template.value != TUBERCULOSIS, self._first)
        if not self.has_table:
            return
        if is_drug != self._was_drug:
            self._was_drug = is_drug
            kinds = ("normal", "lognormal") if is_drug else ("negative_binomial", "poisson", "normal")
            self._scatter.offer(family_words(kinds))
            self._scatter.setCurrentIndex(0)
        time = self._time.value
        if time != self._starts_is_for:
            self._starts_is_for = time
            self._starts.select(bool(time) and starts_periods(self.table, time))
        is_dated = time and (self.table.kind(time) == "date" or unit_within_year(self.table, time))
        self.reveal(not is_dated, self._unit)
        self.reveal(is_drug and not dose_table(self.table, time), self._dose)
        self.reveal(not is_drug, self._counts, self._partly)
        self.reveal(not is_drug and self._counts.value == "new" and bool(self._time.value), self._starts)

    def answer(self) -> Compartments:
        is_drug, observed = self._template.value in DRUGS, None
        if self.has_table:
            counts: Counts | None = "current" if is_drug else self._counts.value
            if counts is None:
                raise InputError(Building.CHOOSE_MEANING())
            observed = Observed(
                self.table.name,
                self._column.value,
                self._time.value,
                counts,
                self._starts.value,
                self._scatter.value,
                self._partly.isChecked() and not is_drug,
            )
        return Compartments(
            self._template.value,
            typed((self._dose if is_drug else self._people).text),
            typed(self._first.text),
            observed,
            self._unit.value,
        )

    def _fill_data(self) -> None:
        time = guess_time(self.table)
        self.rows.addRow(section(tr("The data")))
        self._column = self.column(
            tr("Observed"), tr("The column of counts or concentrations."), evident_response(self.table, time)
        )
        help = tr("A column of times or of dates.")
        self._time = self.column(
            tr("Time"), help, time, "number", "date", none=tr("the rows are times 1, 2, 3…")
        )
        self._unit = self.time_unit()
        help = tr("Mistaking one for another gives a wrong answer, so nothing is assumed.")
        self._counts = self.choice(tr("The counts are"), {None: tr("choose…"), **counts_words()}, help)
        self._starts = self.choice(
            tr("Each time is"), period_words(), tr("As with “week ending” or “week beginning”.")
        )
        self._scatter = self.choice(tr("Kind of data"), {}, tr("How the data scatter about the model."))
        self._partly = self.tick(tr("Only some cases are reported: estimate the share"))


class CohortQuestions(Questions):
    needs_table: ClassVar[bool] = False

    @staticmethod
    def words() -> tuple[str, str]:
        return tr("Markov cohort"), tr(
            "People who move between states of health, cycle by cycle, with a life table."
        )

    def fill(self) -> None:
        help = tr("In the order of worsening, with death last.")
        self._states = self.text(tr("States"), help, tr("Healthy, Sick, Sicker, Dead"))
        cycles = {
            "1": tr("a year"),
            "1 / 2": tr("six months"),
            "1 / 4": tr("three months"),
            "1 / 12": tr("a month"),
            "1 / 52": tr("a week"),
        }
        self._cycle = self.choice(
            tr("A cycle is"), {None: tr("choose…"), **cycles}, tr("Time is counted in years.")
        )
        self._recovers = self.tick(tr("People can recover from the second state"))
        if not self.has_table:
            return
        numbers = of_kind(self.table, "number")
        ages = age_columns(self.table)
        age = next((each for each in ages if "age" in each.casefold()), None)
        deaths = [each for each in numbers if holds_probabilities(each) is not None]
        sources = {
            UNSAID: tr("choose…"),
            None: tr("estimated, the same at every age"),
            False: tr("this life table, of yearly rates"),
            True: tr("this life table, of yearly probabilities"),
            PER_BAND: tr("this life table, of probabilities for whole age bands"),
        }
        self._source = self.choice(
            tr("Background deaths"),
            sources,
            tr("Illness multiplies them by a hazard ratio."),
        )
        self._source.select(UNSAID if age else None)
        self._source_is_for: tuple[str | None, bool] = None, False
        self._age = self.choice(
            tr("Age"), named(ages, tr("choose a column…")), tr("The life table's column of ages."), age
        )
        self._parts: dict[str, Choice] = {}
        self._dividing = cache(partial(dividing_columns, self.table))
        self._rate = self.column(
            tr("Deaths"),
            tr("The life table's column of rates or probabilities."),
            deaths[0] if len(deaths) == 1 else evident_response(self.table, age),
        )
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
            self._ask_for_parts()

    def _ask_for_parts(self) -> None:
        """Asks which year, sex and so on, where the life table has several rows for an age."""
        is_used = self._source.value is not None and self._age.value is not None
        wanted = self._dividing(self._age.value) if is_used else []
        for header in wanted:
            if header not in self._parts:
                levels = named(few_levels(self.table, header, len(self.table)), tr("choose…"))
                self._parts[header] = self.choice(header, levels, tr("Which rows of the life table to use."))
        for header, field in self._parts.items():
            self.reveal(header in wanted, field)

    def answer(self) -> Cohort:
        if self._cycle.value is None:
            raise InputError(Building.CHOOSE_CYCLE())
        if self.has_table and self._source.value == UNSAID:
            raise InputError(Building.CHOOSE_DEATHS())
        life = None
        if self.has_table and self._source.value is not None:
            life = LifeTable(
                self.table.name,
                self._age.value,
                self._rate.value,
                typed(self._first_age.text),
                self._source.value is True,
                {header: field.value for header, field in self._parts.items()},
                per_band=self._source.value == PER_BAND,
            )
        return Cohort(self._states.text, self._cycle.value, self._recovers.isChecked(), life)
