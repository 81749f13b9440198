"""Costs and utilities, the horizon, and what the amounts are worth."""

from functools import partial

from PySide6.QtWidgets import QFormLayout, QGridLayout

from engine.editing.decisions import (
    PAYOFF_TABLES,
    has_scaled_amounts,
    open_payoffs,
    outcome_names,
    valuable,
    valued,
    with_blanks_as_zero,
    with_counting,
    with_open_payoffs,
    with_setting,
    without_economics,
)
from engine.editing.entries import get, put
from engine.editing.names import states
from engine.language.parser import UNSAID
from engine.model.decision.payoffs import counting_of
from engine.project.schema import ProjectFile
from gui.charts.base_case import countings
from gui.charts.common import arrow_words, timed
from gui.forms.controls import ask, questions, remover, section
from gui.pages.decide.form import DecisionForm
from gui.text import tr
from gui.widgets.basic import button, label, row


class PayoffsForm(DecisionForm):
    def shape(self) -> object:
        return (
            valued(self.spec),
            self.inputs_shape(),
            self._has_cycles(),
            self._asks_for_year(),
            self.spec.time_unit,
            bool(self.entry.tree),
        )

    def fill(self) -> None:
        help = tr("For a state, per person and year. For a flow, each time that someone takes it.")
        self.add(section(tr("Costs and utilities"), help))
        if self.entry.tree:
            title = tr("Edit the tree’s costs and effects")
            self.add(row(button(title, lambda: self.session.show_page("model/tree"), "link"), None))
        self._fill_table()
        self.add(section(tr("Counting")))
        self._fill_settings()
        self.fill_inputs()
        title = tr("Remove the costs and effects")
        remove = button(title, lambda: self.change(title, lambda: without_economics(self.spec)), "link")
        self.add(row(remove, None))
        self.keep(lambda: remove.setVisible(bool(outcome_names(self.spec))))

    def _fill_table(self) -> None:
        grid, names = QGridLayout(), valued(self.spec)
        grid.setSpacing(4)
        mistakes = []
        titles = tr("Cost"), tr("Utility")
        for place, (table, title) in enumerate(zip(PAYOFF_TABLES, titles, strict=True), 1):
            mistakes.append(self.mistake("decision", table))
            grid.setColumnStretch(place, 1)
            if names:
                grid.addWidget(label(title, "muted"), 0, place)
            for line, name in enumerate(names, 1):
                caption = tr("{amount} of {name}").format(amount=title, name=name)
                field = self.formula(
                    caption, ("decision", table, name), write=partial(self._valued, table, name), hint="0"
                )
                grid.addWidget(field, line, place)
        for line, name in enumerate(names, 1):
            grid.addWidget(label(arrow_words(name)), line, 0)
            if name not in states(self.spec):
                grid.addWidget(remover(name, partial(self._remove_row, name)), line, len(PAYOFF_TABLES) + 1)
        more = self.chooser(
            tr("Add a flow or a quantity"), lambda: valuable(self.spec), self._add_row, arrow_words
        )
        title = tr("Count the blanks as 0")
        zeros = button(title, lambda: self.change(title, lambda: with_blanks_as_zero(self.spec)), "link")
        self.add(grid, *mistakes, row(more, None, zeros))
        self.keep(lambda: zeros.setVisible(bool(open_payoffs(self.spec))))

    def _fill_settings(self) -> None:
        fields = questions()
        for setting, title, hint, help in (
            (
                "until",
                tr("Until"),
                timed(tr("the end of the horizon"), self.spec.time_unit),
                tr("The time, as the model counts it, at which counting stops."),
            ),
            (
                "units_per_year",
                tr("Time units a year"),
                tr("from the unit of time"),
                tr("For a unit of time that is not on the list: 26 for fortnights."),
            ),
            (
                "discount",
                tr("Discount rate"),
                tr("none; 0.03 is 3%"),
                tr("For each year."),
            ),
            (
                "effect_discount",
                tr("… for effects"),
                tr("the same"),
                tr("If effects are discounted at another rate than costs."),
            ),
            (
                "population",
                tr("Population"),
                "1",
                tr("What the table is multiplied by, where the states are shares."),
            ),
            (
                "cost",
                tr("Other cost"),
                tr("none"),
                tr("A one-off amount, such as an operation at the start. It is not discounted."),
            ),
            (
                "effect",
                tr("Other effect"),
                tr("none"),
                tr("An amount that is added to the table’s. More must be better."),
            ),
            (
                "threshold",
                tr("Threshold"),
                tr("the worth of one unit of effect"),
                tr("The most that should be paid for one unit of effect."),
            ),
        ):
            if setting == "units_per_year" and not self._asks_for_year():
                continue
            mistake = self.mistake("decision", setting)
            write = partial(self._with_setting, setting)
            ask(fields, self.formula(title, ("decision", setting), write=write, hint=hint), help)
            fields.addRow(mistake)
            if setting == "until" and self._has_cycles():
                self._ask_when_to_count(fields)
            if setting == "effect":
                self._ask_whose(fields)
        ask(
            fields,
            self.text(tr("Currency"), ("decision", "currency")),
            tr("Any symbol or code, such as € or KES."),
        )
        ask(fields, self.text(tr("Unit of effect"), ("decision", "effect_unit")), tr("Such as QALY."))
        ask(
            fields,
            self.text(tr("Note"), ("decision", "note")),
            tr("Shown with the results, such as where the costs come from."),
        )
        self.add(fields)

    def _ask_when_to_count(self, fields: QFormLayout) -> None:
        mistake = self.mistake("decision", "counting")
        when = self.choice(
            tr("Count people"),
            ("decision", "counting"),
            countings,
            lambda: counting_of(self.entry),
            lambda counting: with_counting(self.spec, counting),
        )
        ask(fields, when, tr("Costs, utilities and discounting take their time from the count."))
        fields.addRow(mistake)

    def _has_cycles(self) -> bool:
        dynamics = self.spec.dynamics
        return bool(dynamics and (dynamics.step or dynamics.kind in ("markov", "difference")))

    def _with_setting(self, setting: str, text: str) -> ProjectFile:
        return with_setting(self.spec, setting, text)

    def _ask_whose(self, fields: QFormLayout) -> None:
        options = {"person": tr("each person"), "population": tr("the whole population")}
        whose = self.choice(
            tr("These two are for"),
            ("decision", "amounts_for"),
            lambda: options,
            lambda: self.entry.amounts_for or "population",
        )
        ask(fields, whose, tr("A cost of setting up is for the whole population, and is not multiplied."))
        self.keep(lambda: fields.setRowVisible(whose, has_scaled_amounts(self.spec)))

    def _asks_for_year(self) -> bool:
        return bool(self.entry.units_per_year or not self.spec.time_unit)

    def _valued(self, table: str, name: str, text: str) -> ProjectFile:
        """The entries with this cost or utility.

        A value that is cleared becomes an open question. One that the project leaves out stays out.
        """
        key = ("decision", table, name)
        return put(self.spec, key, text or (None if get(self.spec, key) is None else UNSAID))

    def _add_row(self, name: str) -> None:
        self.change(name, lambda: with_open_payoffs(self.spec, name))
        self.focus(("decision", "costs", name))

    def _remove_row(self, name: str) -> None:
        def without() -> ProjectFile:
            return put(
                put(self.spec, ("decision", "costs", name), None), ("decision", "utilities", name), None
            )

        self.change(tr("remove {name}").format(name=name), without)
