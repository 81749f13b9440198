"""Every input's value, distribution, range and source."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from engine.analysis.decision.appraisal import Appraisal
from engine.editing import decision_inputs as edits
from engine.editing.correlated import may_join, with_group
from engine.editing.entries import get, revised
from engine.editing.names import fresh_name
from engine.editing.writing import rounded
from engine.language.parser import UNSAID
from engine.model.decision.inputs import set_by_strategies, switches
from engine.project.schema import ProjectFile
from gui.forms.controls import adder, section
from gui.forms.correlated import correlated_fields
from gui.forms.pager import Pager
from gui.pages.decide.form import DecisionForm
from gui.state.session import WindowSession
from gui.text import tr
from gui.widgets.basic import button, column, frame, label, row

_WIDTHS = (3, 2, 6, 2, 2, 7)


class InputsForm(DecisionForm):
    def __init__(self, session: WindowSession) -> None:
        super().__init__(session)
        self._usual: dict[tuple[str, str], str] = {}
        """What each blank stands for, by its input and its setting."""
        self._parameters: tuple[str, ...] = ()
        """Those of the latest sound model, which has one for each level."""
        self._pager = Pager(self, self._names)

    def show_appraisal(self, appraisal: Appraisal | None) -> None:
        table = appraisal.inputs.set_index("input")[["value", "low", "high"]] if appraisal else None
        self._usual = {
            (str(name), str(setting)): rounded(value, 4)
            for setting, values in (() if table is None else table.items())
            for name, value in values.dropna().items()
        }
        self.update_soon()

    def shape(self) -> object:
        groups = [(name, entry.names) for name, entry in self.spec.parameters.items() if entry.covariance]
        kinds = [(name, self._takes_distribution(name)) for name in self._names()]
        return kinds, self._pager.shown, groups, groups and may_join(self.spec)

    def fill(self) -> None:
        help = tr(
            "The base case takes each value, the probabilistic analysis each distribution, and the tornado "
            "each range. A grey number is the one in use while a field is blank."
        )
        self.add(section(tr("Inputs"), help), self.mistake("decision", "inputs"))
        grid, names = QGridLayout(), list(self._pager.fill())
        grid.setHorizontalSpacing(4)
        grid.setVerticalSpacing(2)
        titles = tr("Name"), tr("Value"), tr("Distribution"), tr("Low"), tr("High"), tr("Source")
        for place, (title, width) in enumerate(zip(titles, _WIDTHS, strict=True)):
            grid.addWidget(label(title, "muted"), 0, place)
            grid.setColumnStretch(place, width)
        for line, name in enumerate(names):
            first = len(self.mistakes)
            for place, field in enumerate(self._fields_of(name)):
                grid.addWidget(field, 2 * line + 1, place)
            grid.addLayout(column(*self.mistakes[first:], spacing=0), 2 * line + 2, 0, 1, len(titles))
        self.add(grid)
        self._fill_offers()
        for name, entry in self.spec.parameters.items():
            if entry.covariance:
                blame = self.mistake("parameters", name)
                caption = label(
                    tr("Correlated: a multivariate normal, by its means and its covariance"), "strong"
                )
                self.add(frame(column(caption, correlated_fields(self, name), blame, margin=7), "card"))

    def _fill_offers(self) -> None:
        group, numbers = tr("Add correlated inputs"), tr("Make inputs of the typed numbers")
        naming = button(
            numbers, lambda: self.change(numbers, lambda: edits.with_numbers_named(self.project)), "link"
        )
        naming.setToolTip(tr("Gives a name to each cost, utility and probability that is a plain number."))
        self.keep(lambda: naming.setVisible(bool(edits.plain_numbers(self.spec))))
        more = adder(group, lambda: self.change(group, lambda: with_group(self.project)))
        self.add(
            row(adder(tr("Add an input"), self._add), more, naming, self.usual_ranges(), None, spacing=12)
        )

    def _names(self) -> list[str]:
        spec, model = self.spec, self.document.model
        if model:
            self._parameters = tuple(
                each.name for each in model.parameters if each.name not in model.knot_names
            )
        plain = [name for name, entry in spec.parameters.items() if not (entry.names or entry.by)]
        several = {name for name, entry in spec.parameters.items() if entry.by}
        several |= {name for entry in spec.parameters.values() for name in entry.names}
        parts = [
            name for name in self._parameters if name.partition("[")[0].removesuffix("_of_rest") in several
        ]
        names = {*plain, *parts, *spec.constants, *set_by_strategies(spec)}
        return sorted(
            names - (switches(spec) - self.entry.inputs.keys()), key=lambda name: (name.casefold(), name)
        )

    def _takes_distribution(self, name: str) -> bool:
        is_own = name in self.spec.constants or name in self.spec.parameters
        return is_own and not edits.is_set_by_strategies(self.spec, name)

    def _fields_of(self, name: str) -> list[QWidget]:
        for section_name in ("constants", "parameters"):
            self.mistake(section_name, name)
        self.mistake(*(key := ("decision", "inputs", name)))
        is_named = name in self.spec.constants or name in self.spec.parameters
        title = self.name(name) if is_named else label(name)
        value, distribution = self._number(name, "value", tr("Value")), self._distribution(name)
        source = self.words(
            _titled(tr("Source"), name),
            (*key, "source"),
            lambda: get(self.spec, (*key, "source")) or "",
            lambda text: revised(self.project, edits.with_input(self.spec, name, "source", text)),
        )
        ends = self._number(name, "low", tr("Low")), self._number(name, "high", tr("High"))
        return [title, value, distribution, *ends, source]

    def _number(self, name: str, setting: str, words: str) -> QWidget:
        key, is_value = ("decision", "inputs", name, setting), setting == "value"

        def read() -> str:
            return get(self.spec, edits.value_key(self.spec, name) if is_value else key) or ""

        def write(text: str) -> ProjectFile:
            spec = self.spec
            return (
                edits.with_value(spec, name, text)
                if is_value
                else edits.with_input(spec, name, setting, text)
            )

        field = self.formula(_titled(words, name), key, read, write, declares=False)
        self.keep(lambda: field.setPlaceholderText(self._usual.get((name, setting), "")))
        return field

    def _distribution(self, name: str) -> QWidget:
        if name in set_by_strategies(self.spec):
            offer = button(tr("Make uncertain"), partial(self._make_own, name), "link")
            offer.setAccessibleName(tr("Make {name} uncertain").format(name=name))
            return frame(row(offer, None))
        if not self._takes_distribution(name):
            return label(tr("fixed") if name in self.spec.constants else tr("with its group"), "muted")
        field = self.formula(
            _titled(tr("Distribution"), name),
            ("decision", "inputs", name, "prior"),
            lambda: get(self.spec, ("parameters", name, "prior")) or "",
            lambda text: edits.with_distribution(self.spec, name, text),
            declares=False,
            choices=partial(self._distributions, name),
        )
        self.keep(lambda: field.setPlaceholderText(tr("fixed") if name in self.spec.constants else UNSAID))
        return field

    def _distributions(self, name: str) -> list[str]:
        """About the input's value, with the spread left to be said."""
        mean = get(self.spec, edits.value_key(self.spec, name)) or UNSAID
        families = ("gamma", "beta", "lognormal", "normal")
        return [f"{family}(mean = {mean}, sd = {UNSAID})" for family in families]

    def _make_own(self, name: str) -> None:
        spec, new = edits.as_own_input(self.project, name)
        self.change(tr("make {name} uncertain").format(name=name), lambda: spec)
        self.focus(("decision", "inputs", new, "prior"))

    def _add(self) -> None:
        name = fresh_name(self.project, "input")
        self.insert(tr("Add an input"), ("constants", name), "0", ("name", name))


def _titled(words: str, name: str) -> str:
    return tr("{setting} of {name}").format(setting=words, name=name)
