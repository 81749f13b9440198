"""The questions about data over time, which the compartment and R(t) builders share."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from engine.editing.builders.evident import evident_response, guess_time, unit_within_year
from engine.editing.builders.observed import LeftOut, Observed
from engine.editing.periods import Spacing
from engine.editing.tables.columns import Condition, conditions
from engine.messages import InputError
from gui.charts.epidemic_curve import epidemic_curve
from gui.forms.controls import Options, section
from gui.forms.wording import condition_words, period_words
from gui.pages.model.builders.questions import Questions
from gui.plots.chart import Chart
from gui.text import number, tr
from gui.widgets.numbers import typed

_BY_TIME = "by time"


class OverTimeQuestions(Questions):
    def ask_about_data(self, meanings: Options) -> None:
        """`meanings` are the things that the counts may be."""
        time = guess_time(self.table)
        self._spacing_shown: tuple[str | None, Spacing] | None = None
        self._conditions = conditions(self.table)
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
        self._counts = self.choice(tr("The counts are"), {None: tr("choose…"), **meanings}, help)
        help = tr("Monday's report may include the weekend, or the weekend's counts may be missing.")
        self._covers = self.choice(tr("Each row counts"), {}, help)
        self._starts = self.choice(
            tr("Each time is"), period_words(), tr("As with “week ending” or “week beginning”.")
        )
        help = tr("Such as days with no report, whose zeros are not real, or the latest, incomplete ones.")
        self._left_out = self.choice(tr("Rows to leave out"), {}, help)
        self._before = self.text(tr("Leave out before"), tr("The first time that is fitted."))
        self._after = self.text(tr("Leave out after"), tr("The last time that is fitted."))
        self._scatter = self.choice(tr("Kind of data"), {}, tr("How the data scatter about the model."))

    @property
    def is_dated(self) -> bool:
        time = self._time.value
        return bool(time and (self.table.kind(time) == "date" or unit_within_year(self.table, time)))

    @property
    def time_hint(self) -> str:
        """How a time is to be typed."""
        return tr("year-month-day") if self.is_dated else tr("a number")

    def follow_data(self, pooled: Options, has_periods: bool) -> None:
        """`pooled` are the ways to use all of a table's parts. `has_periods` is true of new counts."""
        described = self.described()
        self.ask_which_rows(described.repeats(self.table), pooled)
        self._ask_about_periods(has_periods and bool(self._time.value))
        self.reveal(not self.is_dated, self._unit)
        used = {described.column, described.time, *described.other_columns}
        words = tr("those where {condition}")
        offered = {
            each: words.format(condition=condition_words(each))
            for each in self._conditions
            if each.column not in used
        }
        self._left_out.offer({None: tr("none"), _BY_TIME: tr("those before or after some time"), **offered})
        self.reveal(self._left_out.value is not None, self._before, self._after)
        for field in (self._before, self._after):
            field.setPlaceholderText(self.time_hint)

    def described(self) -> Observed:
        """The data as far as the answers go, with no rows left out."""
        return Observed(
            self.table.name,
            self._column.value,
            self._time.value,
            self._counts.value or "current",
            "since" if self._covers.value == "since" else self._starts.value,
            self._scatter.value,
            period=None if self._covers.value == "since" else self._covers.value,
            levels=self.levels,
        )

    def observed(self) -> Observed:
        if (chosen := self._left_out.value) is None:
            return self.described()
        condition = chosen if isinstance(chosen, Condition) else None
        left_out = LeftOut(condition, typed(self._before.text), typed(self._after.text))
        return replace(self.described(), left_out=left_out)

    def picture(self) -> Callable[[], Chart] | None:
        if not (self.has_table and self._column.value):
            return None
        observed = self.described()
        with suppress(InputError):
            observed = self.observed()
        return partial(epidemic_curve, self.project, observed)

    def _ask_about_periods(self, is_needed: bool) -> None:
        """Asks what each new count covers, as far as the times leave that open."""
        spacing = Spacing()
        with suppress(InputError):
            if is_needed:
                record = self.described().found_in(self.project)
                if (self._time.value, spacing := record.spacing) != self._spacing_shown:
                    self._spacing_shown = self._time.value, spacing
                    self._starts.select(spacing.stamp)
                    self._covers.offer(_cover_words(spacing, record.clock.is_dated))
                    self._covers.select(None)
        self.reveal(not spacing.is_even, self._covers)
        self.reveal(is_needed and self._covers.value != "since", self._starts)


def _cover_words(spacing: Spacing, is_dated: bool) -> Options:
    """What a count may cover where times are uneven: a period of some length, or all since the last."""
    own = tr("only its own period, which lasts {length}").format(length=number(spacing.gap))
    if is_dated:
        own = tr("only its own {count} days").format(count=number(spacing.gap))
        own = tr("only its own month, quarter or year") if spacing.months else own
    day = {"1": tr("only its own day")} if is_dated else {}
    return {None: tr("choose…"), spacing.period: own, **day, "since": tr("all since the row before")}
