"""The strategies, what each changes, and when."""

from functools import partial

from PySide6.QtWidgets import QWidget

from engine.editing.decisions import (
    as_comparator,
    begun,
    changeable,
    is_scenarios,
    labels_of,
    with_strategy,
    without_strategy,
)
from engine.editing.dynamics import arrows
from engine.editing.entries import get, revised
from engine.editing.scenarios.adding import end_of_data, timing_of, with_timing
from engine.editing.scenarios.typed import written_time
from engine.editing.scenarios.values import is_from_menu, with_value
from engine.editing.structure.treatments import EFFECTS, with_effect
from engine.editing.writing import literal
from engine.language.parser import UNSAID
from engine.messages import Key
from engine.project.schema import ProjectFile
from gui.charts.common import arrow_words
from gui.forms.controls import adder, ask, questions, remover, section
from gui.forms.treatments import fill_treatments, treatments_shape
from gui.pages.decide.change_line import change_line
from gui.pages.decide.form import DecisionForm
from gui.text import tr
from gui.widgets.basic import button, column, frame, label, row
from gui.widgets.numbers import typed

STRATEGIES: Key = ("decision", "strategies")


class StrategiesForm(DecisionForm):
    def shape(self) -> object:
        strategies = [
            (name, [(each, is_from_menu(self.spec, name, each)) for each in changes])
            for name, changes in self.entry.strategies.items()
        ]
        return strategies, is_scenarios(self.spec), treatments_shape(self.spec), bool(arrows(self.spec))

    def fill(self) -> None:
        self._fill_timing()
        help = tr("Each gives new values to constants. The first is the comparator.")
        self.add(section(tr("Strategies"), help))
        for position, name in enumerate(self.entry.strategies):
            self._fill_strategy(name, is_first=not position)
        self.add(row(adder(tr("Add a strategy"), self._add_strategy), None))
        fill_treatments(self)
        if not is_scenarios(self.spec):
            tree = button(tr("Decision tree…"), partial(self.session.show_page, "model/tree"), "link")
            self.add(row(tree, None))
        if is_scenarios(self.spec):
            title = tr("Add costs and effects")
            add = partial(self.change, title, lambda: begun(self.project), self.mistake("time_unit"))
            self.add(row(adder(title, add), None), self.mistakes[-1])
        remove = partial(self.remove, tr("the decision"), "decision")
        self.add(row(button(tr("Remove the decision"), remove, "link"), None))

    def _fill_timing(self) -> None:
        mistakes, fields = [self.mistake("decision", "begins")], questions()
        options = {
            "now": tr("From now on"),
            "past": tr("Had the past differed"),
            "others": tr("For other people than the targets describe"),
        }
        timing = self.choice(
            tr("The question"),
            ("decision", "timing"),
            lambda: options if timing_of(self.entry) else {None: tr("From the model’s start"), **options},
            lambda: timing_of(self.entry),
            self._with_timing,
        )
        ask(
            fields,
            timing,
            tr("From now on, the fitted past stays as it was. Had it differed, it may change."),
        )
        begins = self.formula(
            tr("Changes act from"), ("decision", "begins"), hint=tr("the model’s start"), declares=False
        )
        help = tr("Until then all strategies are the calibrated model. Costs and discounting count from it.")
        ask(fields, begins, help)
        if is_scenarios(self.spec):
            mistakes.append(self.mistake("decision", "until"))
            until = self.formula(tr("Count until"), ("decision", "until"), declares=False)
            ask(fields, until, tr("The time, as the model counts it, at which counting stops."))
        self.add(section(tr("When")), fields, *mistakes)

    def _with_timing(self, timing: str | None) -> ProjectFile:
        model = self.document.model
        now = written_time(end_of_data(model), model.origin) if model else ""
        return with_timing(self.spec, timing, now or UNSAID)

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
            heading.addWidget(remover(name, partial(self._remove_strategy, name)))
        card = column(heading, margin=7, spacing=3)
        for changed in self.entry.strategies[name]:
            title = tr("{name} under {strategy}").format(name=changed, strategy=name)
            value = self._value_field(title, (*key, changed))
            card.addLayout(change_line(self, title, (*key, changed), value))
        more = self.chooser(
            tr("Change a constant"),
            partial(self._unchanged, name),
            lambda chosen: self.insert(chosen, (*key, chosen), self.spec.constants.get(chosen, "")),
        )
        more.setAccessibleName(tr("Change a constant under {name}").format(name=name))
        card.addLayout(row(more, None))
        if arrows(self.spec):
            card.addLayout(row(self._effect_adder(name), None))
        card.addWidget(mistake)
        self.add(frame(card, "card"))

    def _effect_adder(self, strategy: str) -> QWidget:
        def add(arrow: str) -> None:
            key = (*EFFECTS, len(get(self.spec, EFFECTS)), "ratio")
            self.change(tr("add a treatment effect"), lambda: with_effect(self.project, strategy, arrow))
            self.focus(key)

        result = self.chooser(
            tr("Add a treatment effect"),
            lambda: [*arrows(self.spec), ""] if strategy in self.entry.strategies else [],
            add,
            lambda arrow: arrow_words(arrow) or tr("Every arrow"),
        )
        result.setAccessibleName(tr("Add a treatment effect under {name}").format(name=strategy))
        return result

    def _remove_strategy(self, name: str) -> None:
        self.change(tr("remove {name}").format(name=name), lambda: without_strategy(self.spec, name))

    def _unchanged(self, strategy: str) -> list[str]:
        """The constants that a strategy does not yet set.

        None, if the press that opens this list has just renamed the strategy.
        """
        changes = self.entry.strategies.get(strategy)
        return [] if changes is None else [each for each in changeable(self.project) if each not in changes]

    def _value_field(self, title: str, key: Key) -> QWidget:
        strategy, constant = map(str, key[-2:])
        if is_from_menu(self.spec, strategy, constant):
            return self.words(
                title,
                key,
                lambda: get(self.spec, key),
                lambda text: revised(self.project, with_value(self.spec, strategy, constant, typed(text))),
            )
        options = {literal(each): each for each in labels_of(self.project, str(key[-1]))}
        if not options:
            return self.formula(title, key)
        return self.choice(title, key, lambda: options, lambda: literal(get(self.spec, key).strip("'\"“”")))

    def _add_strategy(self) -> None:
        spec, name = with_strategy(self.spec)
        self.change(tr("add a strategy"), lambda: spec)
        self.focus(("label", *STRATEGIES, name))
