"""The questions for a serosurvey."""

from dataclasses import replace

from engine.editing.builders.evident import (
    evident_age_unit,
    evident_ages,
    evident_positive,
    evident_serology,
    has_fractions,
)
from engine.editing.builders.serosurvey import Ages, Force, Serosurvey
from engine.editing.tables.columns import few_levels
from engine.model.lowering.series import band_ends
from gui.forms.controls import named, section
from gui.forms.time_unit import unit_options
from gui.forms.wording import every_row_words
from gui.pages.model.builders.questions import Questions
from gui.text import tr
from gui.widgets.numbers import typed


class SerosurveyQuestions(Questions):
    @staticmethod
    def words() -> tuple[str, str]:
        return tr("Serosurvey"), tr("The force of infection, from how many are seropositive at each age.")

    def fill(self) -> None:
        result, tested = evident_serology(self.table)
        help = tr("The column of how many were positive, or of each person's result.")
        self._result = self.column(tr("Positives"), help, result, "number", "text")
        help = tr("The column of denominators.")
        self._tested = self.column(tr("Out of"), help, tested, none=tr("one: each row is a person"))
        self._positive = self.choice(tr("A positive is"), {}, tr("The other result is a negative."))
        self._fill_ages()
        self.rows.addRow(section(tr("The model")))
        forces = {
            "never": tr("constant"),
            "age": tr("different at different ages"),
            "period": tr("different in different years"),
        }
        help = tr("One survey cannot tell a change with age from a change over the years.")
        self._varies = self.choice(tr("The force of infection is"), forces, help)
        help = tr("It is constant between these. Put commas between them.")
        self._age_breaks = self.text(tr("It changes at the ages"), help, hint="5, 15")
        self._year_breaks = self.text(tr("It changes in the years"), help, hint="1990, 2005")
        help = tr("A number, or the column that holds it for each of several surveys.")
        self._year = self.text(tr("Year of the survey"), help, is_formula=True)
        self._wanes = self.tick(tr("Antibodies wane: estimate the rate"))
        help = tr("A share such as 0.95 or, if it is uncertain, a range such as 0.9-0.98.")
        self._sensitivity = self.text(tr("Sensitivity of the test"), help, hint="1")
        self._specificity = self.text(tr("Specificity of the test"), help, hint="1")
        self._shown_for: tuple[str | None, str | None] = None, None

    def _fill_ages(self) -> None:
        age, until = evident_ages(self.table)
        self._age = self.column(tr("Age"), tr("Ages, or bands such as 5-9."), age, "number", "text")
        meanings = {
            None: tr("choose…"),
            "whole": tr("rounded down: 5 means from 5 to 6"),
            "exact": tr("exact"),
            "start": tr("the start of a band"),
        }
        help = tr("The prevalence is averaged over the ages that a row stands for.")
        self._meaning = self.choice(tr("Each age is"), meanings, help)
        help = tr("Bands of 0 to 4 and 5 to 9 are read as those of 0 to 5 and 5 to 10 are.")
        self._until = self.column(tr("The band ends at"), help, until, none=tr("the start of the next"))
        self._oldest = self.text(
            tr("The oldest band ends at"), tr("Its people are taken to be evenly spread.")
        )
        units = {
            unit: words for unit, words in unit_options().items() if unit in ("year", "month", "week", "day")
        }
        self._unit = self.choice(tr("Ages are in"), units, tr("Rates are for each of these."), "year")
        help = tr("Infants may still have their mothers' antibodies.")
        self._youngest = self.text(tr("Leave out ages below"), help, hint=tr("none"))
        self.leave_room_for_rows()

    def follow(self) -> None:
        table, result, age = self.table, self._result.value, self._age.value
        if result != self._shown_for[0]:
            self._positive.offer(named(few_levels(table, result, 2) if result else (), tr("choose…")))
            self._positive.select(result and evident_positive(table, result))
        if age and age != self._shown_for[1]:
            self._meaning.select(
                "start" if self._until.value else "exact" if has_fractions(table, age) else None
            )
            self._unit.select(evident_age_unit(table, age))
        self._shown_for = result, age
        is_number = bool(age) and not band_ends(table, age)
        self.reveal(self._tested.value is None, self._positive)
        self.reveal(is_number, self._meaning)
        self.reveal(is_number and self._meaning.value == "start", self._until)
        self.reveal(self._ages().is_open(table), self._oldest)
        self.reveal(self._varies.value == "age", self._age_breaks)
        self.reveal(self._varies.value == "period", self._year_breaks, self._year)
        self.ask_which_rows(self._survey().repeats(table), every_row_words())

    def _ages(self) -> Ages:
        until = self._until.value if self.rows.isRowVisible(self._until) else None
        return Ages(self._age.value, self._meaning.value, until, unit=self._unit.value)

    def _survey(self) -> Serosurvey:
        """The answers that are chosen from lists, and so cannot be misread."""
        return Serosurvey(
            self.table.name,
            self._result.value,
            self._ages(),
            self._tested.value,
            self._positive.value,
            Force(self._varies.value, survey_year=self._year.text),
            self._wanes.isChecked(),
            levels=self.levels,
        )

    def answer(self) -> Serosurvey:
        survey, varies = self._survey(), self._varies.value
        breaks = {"never": "", "age": self._age_breaks.text, "period": self._year_breaks.text}[varies]
        return replace(
            survey,
            ages=replace(survey.ages, oldest=typed(self._oldest.text), youngest=typed(self._youngest.text)),
            force=Force(varies, typed(breaks, is_list=True), typed(self._year.text)),
            sensitivity=typed(self._sensitivity.text),
            specificity=typed(self._specificity.text),
        )
