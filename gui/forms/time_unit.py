"""The question of what the model's time is counted in."""

from engine.editing.time_units import has_time
from engine.model.time_units import PER_YEAR, unit_words
from gui.forms.controls import Options, sized
from gui.forms.form import ProjectForm
from gui.text import literal, say, tr
from gui.widgets.basic import label, row, set_grade


def unit_options() -> Options:
    return {None: tr("choose…"), **{unit: say(unit_words(unit)) for unit in PER_YEAR}}


def unit_help() -> str:
    return tr("Discount rates, costs and utilities are for each year, so nothing is assumed.")


class TimeUnitForm(ProjectForm):
    """One line, which is empty in a project that has no time."""

    def shape(self) -> object:
        return has_time(self.spec)

    def fill(self) -> None:
        if not has_time(self.spec):
            return
        mistake, caption = self.mistake("time_unit"), label(tr("Time is counted in"))
        unit = self.choice(caption.text(), ("time_unit",), unit_options)
        unit.setToolTip(literal(unit_help()))
        self.keep(lambda: set_grade(caption, "" if self.spec.time_unit else "doubtful"))
        self.add(row(caption, sized(unit, 16), None), mistake)
