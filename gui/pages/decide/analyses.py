"""The forms of the analyses that rest on the base case."""

from functools import partial

from PySide6.QtWidgets import QFormLayout, QWidget

from engine.analysis.decision.deterministic.budget import USUAL_YEARS
from engine.editing.decision_inputs import value_key
from engine.editing.decisions import Choosing, unused_label
from engine.editing.entries import get, put
from engine.language.spans import items
from engine.messages import Key
from engine.model.decision.inputs import SETTINGS, SHARE, held_columns, set_by_strategies, switches
from engine.model.decision.terms import cost_terms, living
from engine.project.schema import ProjectFile
from gui.charts.base_case import countings
from gui.forms.controls import adder, ask, named, questions, remover, section
from gui.pages.decide.change_line import change_line
from gui.pages.decide.form import DecisionForm
from gui.text import tr
from gui.widgets.basic import column, frame, label, row

SENSITIVITY: Key = ("decision", "sensitivity")
BUDGET: Key = ("decision", "budget")
_MOST_YEARS = 10


class _AnalysisForm(DecisionForm):
    def input_names(self) -> list[str]:
        spec, model = self.spec, self.document.model
        parameters = [name for name in model.names if name not in model.knot_names] if model else []
        names = {*parameters, *spec.constants, *set_by_strategies(spec)} - switches(spec)
        return sorted(names, key=str.casefold)

    def list_field(self, title: str, key: Key, hint: str = "") -> QWidget:
        def write(text: str) -> ProjectFile:
            return put(self.spec, key, items(text) if text else None)

        return self.formula(
            title, key, lambda: ", ".join(get(self.spec, key)), write, hint, False, is_list=True
        )

    def ask_pair(self, fields: QFormLayout) -> None:
        def choice(title: str, setting: str, usual: str) -> QWidget:
            return self.choice(title, (*SENSITIVITY, setting), lambda: named(self.entry.strategies, usual))

        ask(fields, choice(tr("Strategy"), "strategy", tr("the best of the others")))
        ask(fields, choice(tr("Against"), "against", tr("the comparator")))


class BaseCaseForm(_AnalysisForm):
    def shape(self) -> object:
        return list(dict.fromkeys(term.label for term in cost_terms(self.spec)))

    def fill(self) -> None:
        blame, fields = self.mistake("decision", "alive"), questions()
        ask(fields, alive := self.list_field(tr("Alive"), ("decision", "alive")))
        self.keep(lambda: alive.setProperty("placeholderText", ", ".join(living(self.spec))))
        help = tr("The states or quantities whose time counts, with commas between.")
        self.add(section(tr("Life years"), help), fields, blame)
        blame, fields = self.mistake("decision", "categories"), questions()
        for name in dict.fromkeys(term.label for term in cost_terms(self.spec)):
            field = self.text(tr("Category of {name}").format(name=name), ("decision", "categories", name))
            caption = label(name.replace("->", "→"), wrap=True)
            caption.setFixedWidth(8 * caption.fontMetrics().height())
            fields.addRow(caption, field)
        help = tr("Each term of the costs stands alone, until you give it a category such as “Drugs”.")
        self.add(section(tr("Categories of cost"), help), fields, blame)


class SensitivityForm(_AnalysisForm):
    def shape(self) -> object:
        return self.entry.sensitivity.break_even

    def fill(self) -> None:
        blame, fields = self.mistake(*SENSITIVITY), questions()
        self.ask_pair(fields)
        measures = {"net_benefit": tr("the added net benefit"), "icer": tr("the ICER")}
        ask(fields, self.choice(tr("Show"), (*SENSITIVITY, "measure"), lambda: measures))
        help = tr("It varies each input that has a distribution, or a range under Inputs.")
        self.add(section(tr("Tornado"), help), fields, row(self.usual_ranges(), None), blame)
        blame, fields = self.mistake(*SENSITIVITY, "two_way"), questions()
        for place, title in enumerate((tr("Across"), tr("Up"))):
            key, write = (*SENSITIVITY, "two_way", place), partial(self._with_axis, place)
            ask(fields, self.choice(title, key, lambda: named(self.input_names(), tr("none")), write=write))
        help = tr("The best strategy over two inputs’ ranges. One with no range goes 50% each way.")
        self.add(section(tr("Two-way map"), help), fields, blame)
        key = (*SENSITIVITY, "break_even")
        help = tr("The price, or any other input, at which the two strategies are equally good value.")
        self.add(section(tr("Threshold values"), help))
        for at, name in enumerate(self.entry.sensitivity.break_even):
            self.add(row(label(name), None, remover(name, partial(self.remove, name, *key, at))))
        more = self.chooser(
            tr("Find the threshold value of"),
            lambda: [name for name in self.input_names() if name not in get(self.spec, key)],
            lambda name: self.add_entry((*key, 0), name),
        )
        self.add(row(more, None), self.mistake(*key))

    def _with_axis(self, place: int, name: str | None) -> ProjectFile:
        names: list[str | None] = [*self.entry.sensitivity.two_way, None, None]
        names[place] = name
        return put(self.spec, (*SENSITIVITY, "two_way"), [each for each in names if each])


class ScenariosForm(_AnalysisForm):
    def shape(self) -> object:
        return [
            [(name, *own) for name, own in each.items()]
            for each in (self.entry.scenarios, self.entry.subgroups)
        ]

    def fill(self) -> None:
        help = tr(
            "Each gives other values to inputs or settings. A name stands for its value in the base case."
        )
        self.add(section(tr("Scenarios"), help))
        self._fill_cases("scenarios", tr("Add a scenario analysis"), Choosing.SCENARIO)
        help = tr("As scenarios. With a share of the people for each, they are also put together.")
        self.add(section(tr("Subgroups"), help))
        self._fill_cases("subgroups", tr("Add a subgroup"), Choosing.SUBGROUP)

    def _fill_cases(self, kind: str, adding: str, pattern: Choosing) -> None:
        for name in getattr(self.entry, kind):
            self._fill_case(("decision", kind, name))

        def add() -> None:
            key = ("decision", kind, unused_label(pattern, getattr(self.entry, kind)))
            self.insert(adding, key, {}, ("label", *key))

        self.add(self.mistake("decision", kind), row(adder(adding, add), None))

    def _fill_case(self, key: Key) -> None:
        blame, name = self.mistake(*key), str(key[-1])
        title = self.label_field(tr("Name of {name}").format(name=name), key)
        card = column(row(title, remover(name, partial(self.remove, name, *key))), margin=7, spacing=3)
        for changed in get(self.spec, key):
            words = tr("{name} in {case}").format(name=changed, case=name)
            value = self._value_field(words, (*key, changed))
            card.addLayout(change_line(self, words, (*key, changed), value))
        more = self.chooser(
            tr("Change"),
            partial(self._unchanged, key),
            lambda chosen: self.insert(chosen, (*key, chosen), self._usual(chosen)),
        )
        more.setAccessibleName(tr("Change something in {name}").format(name=name))
        card.addLayout(row(more, None))
        card.addWidget(blame)
        self.add(frame(card, "card"))

    def _value_field(self, title: str, key: Key) -> QWidget:
        if key[-1] != "counting":
            return self.formula(title, key, declares=False)
        return self.choice(title, key, countings)

    def _unchanged(self, key: Key) -> list[str]:
        changes, share = get(self.spec, key), [SHARE] * (key[1] == "subgroups")
        names = dict.fromkeys([*share, *self.input_names(), *held_columns(self.spec), *SETTINGS])
        return [] if changes is None else [name for name in names if name not in changes]

    def _usual(self, name: str) -> str:
        spec, first = self.spec, next(iter(self.entry.strategies.values()))
        setting = getattr(self.entry, name) if name in SETTINGS else None
        return (
            get(spec, value_key(spec, name))
            or first.get(name)
            or setting
            or ("start" if name == "counting" else "")
        )


class BudgetForm(_AnalysisForm):
    def shape(self) -> object:
        return None

    def fill(self) -> None:
        fields, blames = questions(), [self.mistake(*SENSITIVITY), self.mistake(*BUDGET)]
        self.ask_pair(fields)
        years = {count: str(count) for count in range(1, _MOST_YEARS + 1)}
        key = (*BUDGET, "years")
        ask(fields, self.choice(tr("Years"), key, lambda: years, lambda: get(self.spec, key) or USUAL_YEARS))
        ask(fields, self.list_field(tr("People who begin"), (*BUDGET, "people"), tr("the model’s own, once")))
        ask(fields, self.list_field(tr("Uptake"), (*BUDGET, "uptake"), tr("all; 0.25 is 25%")))
        help = tr(
            "Give a number for each year, with commas between. The last holds for all later years. The "
            "budget is in the report once you have set any of these."
        )
        self.add(section(tr("Budget impact"), help), fields, *blames)
