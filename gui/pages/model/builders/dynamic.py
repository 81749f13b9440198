"""The questions for a compartment model and for a Markov cohort."""

from contextlib import suppress
from dataclasses import replace
from typing import ClassVar

from engine.editing.builders.cohort import Cohort, LifeTable, age_columns, is_abridged
from engine.editing.builders.compartments import (
    DRUGS,
    TUBERCULOSIS,
    Compartments,
    Observed,
    with_years_joined,
)
from engine.editing.builders.doses import dose_table
from engine.editing.builders.evident import (
    evident_dose,
    evident_response,
    guess_time,
    holds_probabilities,
    unit_within_year,
)
from engine.editing.builders.parts import Repeats
from engine.editing.messages import Building
from engine.editing.periods import Spacing
from engine.editing.tables.columns import of_kind
from engine.editing.writing import quoted
from engine.language.parser import UNSAID
from engine.messages import InputError
from gui.forms.controls import Options, named, section
from gui.forms.wording import (
    added_words,
    counts_words,
    every_row_words,
    family_words,
    per_words,
    period_words,
)
from gui.pages.model.builders.questions import Questions
from gui.text import number, tr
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
        help = tr("The amount given at time 0, or the column that holds each subject's.")
        dose = evident_dose(self.table) if self.has_table else None
        self._dose = self.text(tr("Dose"), help, quoted(dose) if dose else "", is_formula=True)
        help = tr("One step before the first row of data. Leave it empty to estimate it.")
        self._first = self.text(tr("Infectious at the start"), help, hint=tr("estimated"))
        self._was_drug: bool | None = None
        self._spacing_shown: tuple[str | None, Spacing] | None = None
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
        added = {} if is_drug else added_words()
        self.ask_which_rows(self._observed().repeats(self.table), {**added, **every_row_words()})
        self._ask_about_periods(not is_drug and self._counts.value == "new" and bool(time))
        is_dated = time and (self.table.kind(time) == "date" or unit_within_year(self.table, time))
        self.reveal(not is_dated, self._unit)
        self.reveal(is_drug and not dose_table(self.table, time), self._dose)
        self.reveal(not is_drug, self._counts, self._partly)

    def _ask_about_periods(self, is_needed: bool) -> None:
        """Asks what each new count covers, as far as the times leave that open."""
        time, spacing = self._time.value, Spacing()
        with suppress(InputError):
            if is_needed:
                table = with_years_joined(self.project, self.table.name, time).tables[self.table.name]
                spacing = Spacing.of(table, time, self._observed().part(table).rows)
                if (time, spacing) != self._spacing_shown:
                    self._spacing_shown = time, spacing
                    self._starts.select(spacing.stamp)
                    self._covers.offer(_cover_words(spacing, table.kind(time) == "date"))
                    self._covers.select(None)
                    self._covers.select(None)
        self.reveal(not spacing.is_even, self._covers)
        self.reveal(is_needed and self._covers.value != "since", self._starts)

    def _observed(self) -> Observed:
        is_drug = self._template.value in DRUGS
        return Observed(
            self.table.name,
            self._column.value,
            self._time.value,
            "current" if is_drug else self._counts.value,
            "since" if self._covers.value == "since" else self._starts.value,
            self._scatter.value,
            self._partly.isChecked() and not is_drug,
            None if self._covers.value == "since" else self._covers.value,
            is_drug,
            levels=self.levels,
        )

    def answer(self) -> Compartments:
        is_drug = self._template.value in DRUGS
        if self.has_table and not is_drug and self._counts.value is None:
            raise InputError(Building.CHOOSE_MEANING())
        return Compartments(
            self._template.value,
            typed((self._dose if is_drug else self._people).text),
            typed(self._first.text),
            self._observed() if self.has_table else None,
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
        self.leave_room_for_rows()
        self._unit = self.time_unit()
        help = tr("Mistaking one for another gives a wrong answer, so nothing is assumed.")
        self._counts = self.choice(tr("The counts are"), {None: tr("choose…"), **counts_words()}, help)
        help = tr("Monday's report may include the weekend, or the weekend's counts may be missing.")
        self._covers = self.choice(tr("Each row counts"), {}, help)
        self._starts = self.choice(
            tr("Each time is"), period_words(), tr("As with “week ending” or “week beginning”.")
        )
        self._scatter = self.choice(tr("Kind of data"), {}, tr("How the data scatter about the model."))
        self._partly = self.tick(tr("Only some cases are reported: estimate the share"))


def _cover_words(spacing: Spacing, is_dated: bool) -> Options:
    """What a count may cover where times are uneven: a period of some length, or all since the last."""
    own = tr("only its own period, which lasts {length}").format(length=number(spacing.gap))
    if is_dated:
        own = tr("only its own {count} days").format(count=number(spacing.gap))
        own = tr("only its own month, quarter or year") if spacing.months else own
    day = {"1": tr("only its own day")} if is_dated else {}
    return {None: tr("choose…"), spacing.period: own, **day, "since": tr("all since the row before")}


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

    def answer(self) -> Cohort:
        if self._cycle.value is None:
            raise InputError(Building.CHOOSE_CYCLE())
        if self.has_table and self._source.value == UNSAID:
            raise InputError(Building.CHOOSE_DEATHS())
        return Cohort(self._states.text, self._cycle.value, self._recovers.isChecked(), self._life_table())
