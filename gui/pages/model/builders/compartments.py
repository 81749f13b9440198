"""The questions for a compartment model: an outbreak, tuberculosis or a drug."""

from dataclasses import replace
from typing import ClassVar

from engine.editing.builders.compartments import DRUGS, EPIDEMICS, TUBERCULOSIS, Compartments
from engine.editing.builders.doses import dose_table
from engine.editing.builders.epidemic import MOST_STAGES, Control, Deaths, Outbreak, Sharing, Stay
from engine.editing.builders.evident import evident_dose, evident_population
from engine.editing.builders.observed import Observed
from engine.editing.builders.parts import APART
from engine.editing.messages import Building
from engine.editing.writing import quoted
from engine.messages import InputError
from gui.forms.controls import Choice, section
from gui.forms.formula import Formula
from gui.forms.wording import added_words, arising_words, counts_words, every_row_words, family_words
from gui.pages.model.builders.over_time import OverTimeQuestions
from gui.text import tr
from gui.widgets.numbers import typed


class CompartmentQuestions(OverTimeQuestions):
    needs_table: ClassVar[bool] = False

    @staticmethod
    def words() -> tuple[str, str]:
        return tr("Compartments"), tr(
            "An outbreak and its control (SIR, SEIR, SIS), tuberculosis, or a drug in the body."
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
        people, dose = (
            evident(self.table) if self.has_table else None for evident in (evident_population, evident_dose)
        )
        help = tr("How many people there are in all, or the column that holds each region's.")
        self._people = self.text(tr("Population"), help, quoted(people) if people else "", is_formula=True)
        help = tr("The amount given at time 0, or the column that holds each subject's.")
        self._dose = self.text(tr("Dose"), help, quoted(dose) if dose else "", is_formula=True)
        help = tr("One step before the first row of data. Leave it empty to estimate it.")
        self._first = self.text(tr("Infectious at the start"), help, hint=tr("estimated"))
        self._latent = self._ask_stay(tr("Latent period"), tr("Stages of the latent period"))
        self._infectious = self._ask_stay(tr("Infectious period"), tr("Stages of the infectious period"))
        self._was_drug: bool | None = None
        if self.has_table:
            self.ask_about_data(counts_words())
            self._partly = self.tick(tr("Only some cases are reported: estimate the share"))
            self._ask_about_outbreak()
        else:
            self._unit = self.time_unit()

    def _ask_stay(self, title: str, stages_title: str) -> tuple[Formula, Choice]:
        stages = {count: tr("in {count} stages").format(count=count) for count in range(2, MOST_STAGES + 1)}
        help = tr(
            "With one stage, its length is exponential. With k, it is Erlang, and its sd is its mean divided "
            "by the root of k."
        )
        beside = Choice(stages_title, {1: tr("in 1 stage"), **stages}, help)
        help = tr("Its mean, in the unit of time: a number, or a range. Counts alone say little about it.")
        return self.text(title, help, hint=tr("estimated"), beside=beside), beside

    def _ask_about_outbreak(self) -> None:
        help = tr("A second column to fit, from which the share who die is estimated.")
        self._deaths = self.column(tr("Deaths"), help, none=tr("not fitted"))
        self._deaths_are = self.choice(
            tr("The deaths are"),
            {None: tr("choose…"), **arising_words()},
            tr("Mistaking one for another gives a wrong answer, so nothing is assumed."),
        )
        shapes = {
            None: tr("none: transmission never changed"),
            "step": tr("a step: transmission changed at once"),
            "decline": tr("a gradual decline in transmission"),
        }
        help = tr("How much they changed it is estimated. The Priors page has other shapes.")
        self._control = self.choice(tr("Control measures"), shapes, help)
        self._began = self.text(tr("Control began"), tr("Leave it empty to estimate it."))
        self._regions = section(tr("What the regions share"), tr("They share the periods, and do not mix."))
        self.rows.addRow(self._regions)
        options = {None: tr("choose…"), True: tr("the same in all"), False: tr("its own in each")}
        help = tr("What is shared is estimated from all the regions together.")
        titles = tr("R0 is"), tr("The share reported is"), tr("The share who die is")
        self._shared = [self.choice(title, options, help) for title in titles]

    def follow(self) -> None:
        is_drug, is_epidemic = self._template.value in DRUGS, self._template.value in EPIDEMICS
        self.reveal(not is_drug, self._people)
        self.reveal(is_drug, self._dose)
        self.reveal(is_epidemic, self._first, self._infectious[0])
        self.reveal(self._template.value == "SEIR", self._latent[0])
        if not self.has_table:
            return
        if is_drug != self._was_drug:
            self._was_drug = is_drug
            kinds = ("normal", "lognormal") if is_drug else ("negative_binomial", "poisson", "normal")
            self._scatter.offer(family_words(kinds))
            self._scatter.setCurrentIndex(0)
        deaths = self._deaths_fitted()
        apart = {APART: tr("all, each with an outbreak of its own")} if is_epidemic else {}
        has_periods = not is_drug and "new" in (self._counts.value, deaths and deaths.counts)
        self.follow_data({**apart, **({} if is_drug else added_words()), **every_row_words()}, has_periods)
        self.reveal(is_drug and not dose_table(self.table, self._time.value), self._dose)
        self.reveal(not is_drug, self._counts, self._partly)
        self.reveal(is_epidemic, self._deaths, self._control)
        self.reveal(deaths is not None, self._deaths_are)
        self.reveal(is_epidemic and self._control.value is not None, self._began)
        self._began.setPlaceholderText(tr("estimated, or {time}").format(time=self.time_hint))
        hint = tr("estimated; or days, as 9 or 6-12") if self.is_dated else tr("estimated; or as 9 or 6-12")
        for mean, _ in (self._latent, self._infectious):
            mean.setPlaceholderText(hint)
        has_regions = APART in self.levels.values()
        self.rows.setRowVisible(self._regions, has_regions)
        for field, applies in zip(self._shared, (True, self._partly.isChecked(), bool(deaths)), strict=True):
            self.reveal(has_regions and applies, field)

    def _deaths_fitted(self) -> Deaths | None:
        is_fitted = self.has_table and self._template.value in EPIDEMICS and self._deaths.value
        return Deaths(self._deaths.value, self._deaths_are.value) if is_fitted else None

    def described(self) -> Observed:
        observed, deaths = super().described(), self._deaths_fitted()
        if self._template.value in DRUGS:
            return replace(observed, counts="current", is_drug=True)
        others = self.table.find(self._people.text.strip("`")), deaths.column if deaths else None
        return replace(observed, partly_reported=self._partly.isChecked(), other_columns=others)

    def answer(self) -> Compartments:
        is_drug = self._template.value in DRUGS
        if self.has_table and not is_drug and self._counts.value is None:
            raise InputError(Building.CHOOSE_MEANING())
        return Compartments(
            self._template.value,
            typed((self._dose if is_drug else self._people).text),
            typed(self._first.text),
            self.observed() if self.has_table else None,
            self._unit.value,
            self._outbreak() if self._template.value in EPIDEMICS else Outbreak(),
        )

    def _outbreak(self) -> Outbreak:
        stays = [Stay(typed(mean.text), stages.value) for mean, stages in (self._latent, self._infectious)]
        if not self.has_table:
            return Outbreak(stays[0], stays[1])
        control = self._control.value and Control(self._control.value, typed(self._began.text))
        sharing = Sharing(*(field.value for field in self._shared))
        return Outbreak(stays[0], stays[1], control, self._deaths_fitted(), sharing)
