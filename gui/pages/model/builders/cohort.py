"""The questions for a Markov cohort."""

from typing import ClassVar

from engine.editing.builders.cohort import Cohort
from engine.editing.messages import Building
from engine.messages import InputError
from gui.pages.model.builders.life_table import LifeTableQuestions
from gui.text import tr


class CohortQuestions(LifeTableQuestions):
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
        help = tr("Illness multiplies them by a hazard ratio.")
        self.ask_life_table({None: tr("estimated, the same at every age")}, help)

    def answer(self) -> Cohort:
        if self._cycle.value is None:
            raise InputError(Building.CHOOSE_CYCLE())
        return Cohort(
            self._states.text, self._cycle.value, self._recovers.isChecked(), self.chosen_life_table()
        )
