"""The strategies, what each changes, and when."""

from functools import partial

from PySide6.QtWidgets import QWidget

from engine.editing.decisions import Choosing, as_comparator, changeable, labels_of, unused_label
from engine.editing.entries import get
from engine.editing.writing import literal
from engine.messages import Key
from gui.forms.controls import adder, ask, questions, remover, section
from gui.pages.decide.form import DecisionForm
from gui.text import tr
from gui.widgets.basic import button, column, frame, label, row

STRATEGIES: Key = ("decision", "strategies")


class StrategiesForm(DecisionForm):
    def shape(self) -> object:
        return [(name, list(changes)) for name, changes in self.entry.strategies.items()]

    def fill(self) -> None:
        self.add(
            section(
                tr("Strategies"),
                tr("Each gives new values to constants. The first is the comparator."),
            )
        )
        for position, name in enumerate(self.entry.strategies):
            self._fill_strategy(name, is_first=not position)
        self.add(row(adder(tr("Add a strategy"), self._add_strategy), None))
        mistake, fields = self.mistake("decision", "begins"), questions()
        ask(
            fields,
            self.formula(
                tr("Changes act from"), ("decision", "begins"), hint=tr("the model’s start"), declares=False
            ),
            tr("Until then all strategies are the calibrated model. Costs and discounting count from it."),
        )
        cohort = self.tick(
            tr("They act on other people than the targets describe"), ("decision", "new_cohort")
        )
        past = self.tick(
            tr("They may change the past: what would have happened"), ("decision", "counterfactual")
        )
        self.add(fields, mistake, past, cohort)
        self.add(
            row(
                button(
                    tr("Remove the decision"), lambda: self.remove(tr("the decision"), "decision"), "link"
                ),
                None,
            )
        )

    def _fill_strategy(self, name: str, is_first: bool) -> None:
        key = (*STRATEGIES, name)
        mistake = self.mistake(*key)
        heading = row(self.label_field(tr("Name of {name}").format(name=name), key))
        if is_first:
            heading.addWidget(label(tr("comparator"), "muted"))
        else:
            compare = partial(self.change, tr("the comparator"), lambda: as_comparator(self.spec, name))
            heading.addWidget(button(tr("Make comparator"), compare, "link"))
        if len(self.entry.strategies) > 2:
            heading.addWidget(remover(name, partial(self.remove, name, *key)))
        card = column(heading, margin=7, spacing=3)
        for changed in self.entry.strategies[name]:
            title = tr("{name} under {strategy}").format(name=changed, strategy=name)
            value = self._value_field(title, (*key, changed))
            line = row(
                label(f"{changed} ="), value, remover(title, partial(self.remove, title, *key, changed))
            )
            line.setStretch(1, 1)
            card.addLayout(line)
        more = self.chooser(
            tr("Change a constant"),
            partial(self._unchanged, name),
            lambda chosen: self.insert(chosen, (*key, chosen), self.spec.constants.get(chosen, "")),
        )
        more.setAccessibleName(tr("Change a constant under {name}").format(name=name))
        card.addLayout(row(more, None))
        card.addWidget(mistake)
        self.add(frame(card, "card"))

    def _unchanged(self, strategy: str) -> list[str]:
        """The constants that a strategy does not yet set.

        None, if the press that opens this list has just renamed the strategy.
        """
        changes = self.entry.strategies.get(strategy)
        return [] if changes is None else [each for each in changeable(self.project) if each not in changes]

    def _value_field(self, title: str, key: Key) -> QWidget:
        options = {literal(each): each for each in labels_of(self.project, str(key[-1]))}
        if not options:
            return self.formula(title, key)
        return self.choice(title, key, lambda: options, lambda: literal(get(self.spec, key).strip("'\"“”")))

    def _add_strategy(self) -> None:
        name = unused_label(Choosing.STRATEGY, self.entry.strategies)
        comparator = next(iter(self.entry.strategies.values()), {})
        self.insert(tr("add a strategy"), (*STRATEGIES, name), dict(comparator), ("label", *STRATEGIES, name))
