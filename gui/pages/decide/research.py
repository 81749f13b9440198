"""The questions about further research: whom the decision affects, groups of parameters, and studies."""

from functools import partial

from PySide6.QtWidgets import QLayout

from engine.editing.decisions import Choosing, unused_label
from engine.editing.entries import get
from engine.editing.research import learnable, measure_of, with_kind
from engine.messages import Key
from engine.project.research import NEEDED, GroupEntry, Kind, StudyEntry
from gui.forms.controls import ask, questions, remover, section
from gui.pages.decide.form import DecisionForm
from gui.text import tr
from gui.widgets.basic import column, frame, label, row

_KEY = ("decision", "research")


def kind_words() -> dict[Kind, str]:
    return {
        "proportion": tr("a proportion"),
        "mean": tr("a mean"),
        "rate": tr("a rate"),
        "difference": tr("a difference of means"),
        "hazard_ratio": tr("a hazard ratio"),
        "relative_risk": tr("a relative risk"),
        "odds_ratio": tr("an odds ratio"),
    }


def needed_words() -> dict[str, str]:
    return {
        "sd": tr("Sd between people"),
        "follow_up": tr("Follow-up of each person"),
        "events": tr("Share with the event"),
        "risk": tr("Risk in the control arm"),
    }


class ResearchForm(DecisionForm):
    def shape(self) -> object:
        research = self.entry.research
        return (
            self.spec.dynamics is None,
            [(name, group.of) for name, group in research.groups.items()],
            [
                (name, [(one.of, one.kind) for one in each.measures])
                for name, each in research.studies.items()
            ],
        )

    def fill(self) -> None:
        self.add(section(tr("Who faces the decision"), tr("For the value of information to all of them.")))
        asked = {"people": tr("People each year"), "years": tr("For how many years")}
        hints = {"discount": tr("as for costs"), "cohort": tr("the model’s cohort")}
        asked["discount"] = tr("Discount rate")
        asked |= {"cohort": tr("People in the model")} if self.spec.dynamics else {}
        self.add(self._numbers(_KEY, asked, hints))
        self.add(section(tr("Groups of parameters"), tr("What it is worth to know all of a group exactly.")))
        for name in self.entry.research.groups:
            self._fill_group(name)
        self.add(row(self.chooser(tr("Add a group"), self._learnable, self._add_group), None))
        self.add(section(tr("Studies"), tr("What a study of a given size would be worth.")))
        for name in self.entry.research.studies:
            self._fill_study(name)
        self.add(row(self.chooser(tr("Add a study"), self._learnable, self._add_study), None))

    def _fill_group(self, name: str) -> None:
        key = (*_KEY, "groups", name)
        mistake = self.mistake(*key)
        heading = self._heading(key)
        members = [
            row(label(text), None, remover(text, partial(self.remove, text, *key, "of", at)))
            for at, text in enumerate(self.entry.research.groups[name].of)
        ]
        more = self.chooser(
            tr("Add a parameter"),
            lambda: [each for each in self._learnable() if each not in get(self.spec, (*key, "of"))],
            lambda text: self.add_entry((*key, "of", len(members)), text),
        )
        self.add(frame(column(heading, *members, row(more, None), mistake, margin=7, spacing=3), "card"))

    def _fill_study(self, name: str) -> None:
        key, count = (*_KEY, "studies", name), len(self.entry.research.studies[name].measures)
        mistake = self.mistake(*key)
        parts = [self._heading(key), self._numbers(key, {"size": tr("People in the study")})]
        parts += [self._measure((*key, "measures", at)) for at in range(count)]
        more = self.chooser(
            tr("Measure something more"),
            self._learnable,
            lambda text: self.add_entry((*key, "measures", count), measure_of(self.spec, text)),
        )
        costs = {
            "fixed_cost": tr("Fixed cost"),
            "cost_per_person": tr("Cost for each person"),
            "years": tr("Years until its result"),
        }
        parts += [row(more, None), self._numbers(key, costs)]
        self.add(frame(column(*parts, mistake, margin=7, spacing=4), "card"))

    def _measure(self, key: Key) -> QLayout:
        mistake, measure = self.mistake(*key), get(self.spec, key)
        title = tr("Measures {name} as").format(name=measure.of)
        kind = self.choice(
            title, (*key, "kind"), kind_words, write=lambda new: with_kind(self.spec, key, new)
        )
        line = row(label(title), kind, remover(measure.of, partial(self.remove, measure.of, *key)))
        needed = NEEDED[measure.kind]
        return column(line, self._numbers(key, {needed: needed_words()[needed]} if needed else {}), mistake)

    def _numbers(self, key: Key, titles: dict[str, str], hints: dict[str, str] | None = None) -> QLayout:
        layout = questions()
        for name, title in titles.items():
            mistake, hint = self.mistake(*key, name), (hints or {}).get(name, "")
            ask(layout, self.formula(title, (*key, name), hint=hint, declares=False), beneath=mistake)
        return layout

    def _heading(self, key: Key) -> QLayout:
        name = str(key[-1])
        title = self.label_field(tr("Name of {name}").format(name=name), key)
        return row(title, remover(name, partial(self.remove, name, *key)))

    def _learnable(self) -> list[str]:
        return learnable(self.spec)

    def _add_group(self, first: str) -> None:
        key = (*_KEY, "groups", unused_label(Choosing.GROUP, self.entry.research.groups))
        self.insert(tr("add a group"), key, GroupEntry(of=[first]), ("label", *key))

    def _add_study(self, measured: str) -> None:
        key = (*_KEY, "studies", unused_label(Choosing.STUDY, self.entry.research.studies))
        study = StudyEntry(measures=[measure_of(self.spec, measured)])
        self.insert(tr("add a study"), key, study, (*key, "size"))
