"""The rows of a target of counts that say how they are reported: by weekday, and late."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QCheckBox, QFormLayout

from engine.editing.entries import get, put
from engine.editing.in_time import reporting
from engine.editing.in_time.span import as_time
from engine.editing.in_time.time_columns import time_columns
from engine.editing.priors import Way
from engine.editing.writing import quoted
from engine.language.parser import UNSAID
from engine.project.project import Project
from engine.project.schema import ProjectFile
from gui.forms.controls import ask, sized, tick_box
from gui.forms.form import ProjectForm
from gui.forms.wording import period_words
from gui.text import tr
from gui.widgets.basic import label, row

_DELAY = Way("gamma", ("mean", "sd"))


def reporting_shape(project: Project, index: int) -> object:
    """What decides which of these rows a target has."""
    late = project.spec.targets[index].truncation
    return _offers(project, index), late and (bool(_DELAY.read(late.delay)), late.time is None)


def _offers(project: Project, index: int) -> tuple[bool, bool]:
    spec = project.spec
    by_weekday = reporting.weekday_factor(spec, index) or reporting.daily_dates(project, index)
    return bool(by_weekday), bool(spec.targets[index].truncation) or reporting.may_be_late(project, index)


class ReportingRows:
    def __init__(self, form: ProjectForm, index: int, rows: QFormLayout) -> None:
        self._form, self._index, self._rows = form, index, rows
        self._key = ("targets", index, "truncation")
        by_weekday, may_be_late = _offers(form.project, index)
        ticks = [self._weekdays()] if by_weekday else []
        ticks += [self._late()] if may_be_late else []
        if ticks:
            rows.addRow(label(tr("Reporting")), row(*ticks, None, spacing=14))
        if get(form.spec, self._key):
            self._ask_delay()

    def _weekdays(self) -> QCheckBox:
        form, index = self._form, self._index
        box = self._tick(
            tr("Weekday effects"),
            lambda: reporting.weekday_factor(form.spec, index),
            lambda: reporting.with_weekdays(form.project, index),
            lambda: reporting.without_weekdays(form.spec, index),
        )
        box.setToolTip(tr("Each day of the week has its own factor, and the seven average 1."))
        return box

    def _late(self) -> QCheckBox:
        form = self._form

        def begin() -> ProjectFile:
            form.focus((*self._key, "delay"))
            return reporting.with_late_reports(form.project, self._index)

        box = self._tick(
            tr("The latest counts are incomplete"),
            lambda: get(form.spec, self._key),
            begin,
            lambda: put(form.spec, self._key, None),
        )
        box.setToolTip(
            tr("Right truncation: rows are dated by the event, and some reports have yet to arrive.")
        )
        return box

    def _tick(
        self,
        title: str,
        read: Callable[[], object],
        on: Callable[[], ProjectFile],
        off: Callable[[], ProjectFile],
    ) -> QCheckBox:
        box, blame = tick_box(title), self._form.mistakes[-1]
        box.clicked.connect(lambda is_on: self._form.change(title, on if is_on else off, blame))
        self._form.keep(lambda: box.setChecked(bool(read())))
        return box

    def _ask_delay(self) -> None:
        form, key = self._form, (*self._key, "delay")
        if _DELAY.read(get(form.spec, key)):
            mean, sd = (
                form.formula(
                    title,
                    (*key, place) if place else key,
                    partial(self._number, place),
                    partial(self._with, place),
                )
                for place, title in enumerate((tr("Mean delay"), tr("Sd of the delay")))
            )
            parts = label(tr("mean"), "muted"), mean, label(tr("sd"), "muted"), sd
            self._rows.addRow(label(tr("Delay to a report")), row(*parts, spacing=4))
        else:
            ask(self._rows, form.formula(tr("Delay to a report"), key))
        made = form.formula(
            tr("Table made on"),
            (*self._key, "as_of"),
            write=lambda text: put(form.spec, (*self._key, "as_of"), as_time(text) or None),
            hint=tr("the day of its last count"),
            declares=False,
        )
        ask(self._rows, sized(made, 26), tr("If empty, it moves on when the table gains rows."))
        if get(form.spec, (*self._key, "time")):
            columns = {UNSAID: tr("choose…"), **{quoted(each): each for each in time_columns(form.project)}}
            ask(self._rows, form.choice(tr("Column of times"), (*self._key, "time"), lambda: columns))
            ask(self._rows, form.choice(tr("Each time is"), (*self._key, "time_is"), period_words))

    def _number(self, place: int) -> str:
        return (_DELAY.read(get(self._form.spec, (*self._key, "delay")) or "") or ("", ""))[place]

    def _with(self, place: int, text: str) -> ProjectFile:
        pair = [self._number(at) for at in range(2)]
        pair[place] = text
        delay = _DELAY.write(*pair)
        pair[place] = text if text and _DELAY.read(delay) else UNSAID  # Half a bracket would spill over.
        return put(self._form.spec, (*self._key, "delay"), _DELAY.write(*pair))
