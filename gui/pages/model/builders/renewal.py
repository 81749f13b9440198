"""The questions for R(t) from counts and a generation time."""

from engine.editing.builders.renewal import Renewal
from engine.editing.messages import Building
from engine.messages import InputError
from gui.forms.controls import section
from gui.forms.wording import added_words, arising_words, family_words
from gui.pages.model.builders.over_time import OverTimeQuestions
from gui.text import tr
from gui.widgets.numbers import typed


class RenewalQuestions(OverTimeQuestions):
    @staticmethod
    def words() -> tuple[str, str]:
        return tr("R(t) from counts"), tr(
            "The reproduction number over time, from daily or weekly cases and a generation time."
        )

    def fill(self) -> None:
        self.ask_about_data(arising_words())
        self._scatter.offer(family_words(("negative_binomial", "poisson")))
        help = tr("From one infection to those that it causes. With dates, times are in days.")
        self.rows.addRow(section(tr("The generation time"), help))
        help = tr("A number or, if it is uncertain, a range such as 4-6.")
        self._mean = self.text(tr("Mean generation time"), help)
        self._sd = self.text(tr("Sd of the generation time"), tr("How much it varies from case to case."))
        help = tr("The time between the knots of the random walk that log R(t) follows.")
        self._every = self.text(tr("R changes every"), help, hint=tr("automatic"))
        help = tr("With no delay, a change in R(t) is dated by when it shows in the counts.")
        self.rows.addRow(section(tr("From infection to being counted"), help))
        help = tr("The incubation period, and any delay in reporting. It has a gamma distribution.")
        self._delay_mean = self.text(tr("Mean delay"), help, hint=tr("none"))
        self._delay_sd = self.text(tr("Sd of the delay"), help)

    def follow(self) -> None:
        self.follow_data(added_words(), self._counts.value == "new")
        self.reveal(bool(self._delay_mean.text), self._delay_sd)

    def answer(self) -> Renewal:
        if self._counts.value is None:
            raise InputError(Building.CHOOSE_NEW_OR_TOTAL())
        return Renewal(
            self.observed(),
            typed(self._mean.text),
            typed(self._sd.text),
            self._unit.value,
            typed(self._every.text),
            typed(self._delay_mean.text),
            typed(self._delay_sd.text) if self._delay_mean.text else "",
        )
