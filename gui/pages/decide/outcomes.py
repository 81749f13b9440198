"""Further outcomes, and the quantities to project."""

from functools import partial

from PySide6.QtWidgets import QCheckBox

from engine.editing.decisions import (
    OUTCOME_SECTIONS,
    Choosing,
    is_scenarios,
    moved_outcome,
    outcome_names,
    outcome_text,
    unused_label,
)
from engine.editing.dynamics import arrows
from engine.editing.entries import put
from engine.editing.names import states
from gui.forms.controls import adder, remover, section
from gui.pages.decide.form import DecisionForm
from gui.text import literal, tr
from gui.widgets.basic import column, frame, row


class OutcomesForm(DecisionForm):
    def shape(self) -> object:
        inputs = self.inputs_shape() if is_scenarios(self.spec) else None
        return list(self.entry.outcomes), list(self.entry.averted), len(self.entry.projections), inputs

    @property
    def title(self) -> str:
        return tr("What is counted") if is_scenarios(self.spec) else tr("Further outcomes")

    def fill(self) -> None:
        self.add(
            section(
                self.title,
                tr("Such as cases or deaths, for each strategy and against the comparator."),
            )
        )
        for part in OUTCOME_SECTIONS:
            for name in getattr(self.entry, part):
                self._fill_outcome(part, name)
        counted = self.chooser(tr("Count a flow or a quantity"), self._countable, self._add_outcome)
        self.add(row(counted, adder(tr("Write an outcome"), self._add_outcome), None, spacing=14))
        self.add(
            section(tr("Projections"), tr("Followed over time under each strategy, here and in the report."))
        )
        for position in range(len(self.entry.projections)):
            key = ("decision", "projections", position)
            mistake, title = self.mistake(*key), tr("Projection {number}").format(number=position + 1)
            line = row(
                self.formula(title, key, declares=False), remover(title, partial(self.remove, title, *key))
            )
            line.setStretch(0, 1)
            self.add(line, mistake)
        self.add(row(self.chooser(tr("Add a projection"), self._countable, self._add_projection), None))
        if is_scenarios(self.spec):
            self.fill_inputs()

    def _fill_outcome(self, part: str, name: str) -> None:
        key = ("decision", part, name)
        mistake, other = self.mistake(*key), OUTCOME_SECTIONS[part == "outcomes"]
        averted = QCheckBox(tr("averted"))
        averted.setChecked(part == "averted")
        averted.setAccessibleName(tr("Report {name} as averted").format(name=name))
        averted.setToolTip(literal(tr("Report the comparator’s amount less the strategy’s.")))
        averted.clicked.connect(
            lambda: self.change(name, lambda: moved_outcome(self.spec, name, part, other))
        )
        title = self.label_field(tr("Name of {name}").format(name=name), key)
        heading = row(title, averted, remover(name, partial(self.remove, name, *key)))
        self.add(frame(column(heading, self.formula(name, key), mistake, margin=7, spacing=3), "card"))

    def _countable(self) -> list[str]:
        return [*arrows(self.spec), *states(self.spec), *self.spec.equations]

    def _add_outcome(self, counted: str = "") -> None:
        key = ("decision", "outcomes", unused_label(Choosing.OUTCOME, outcome_names(self.spec)))
        self.change(tr("add an outcome"), lambda: put(self.spec, key, counted and outcome_text(counted)))
        self.focus(("label", *key))

    def _add_projection(self, quantity: str) -> None:
        self.insert(tr("add a projection"), ("decision", "projections"), [*self.entry.projections, quantity])
