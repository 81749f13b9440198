"""Equations, constants and series."""

from collections.abc import Callable
from functools import partial

from engine.editing.builders.evident import evident_response, guess_time
from engine.editing.names import as_parameter, fresh_name
from engine.project.schema import SeriesEntry
from gui.forms.controls import Options, adder, named, remover, section, sized
from gui.forms.form import ProjectForm
from gui.forms.wording import per_words
from gui.text import tr
from gui.widgets.basic import button, label, row

NAME_LETTERS = 17, 24
"""The least and the greatest width of a name's field."""


class EquationsForm(ProjectForm):
    def shape(self) -> object:
        spec = self.spec
        return (
            list(spec.equations),
            list(spec.constants),
            list(spec.series),
            list(spec.walks),
            bool(spec.data),
        )

    def fill(self) -> None:
        longest = max(map(len, [*self.spec.equations, *self.spec.constants, *self.spec.series]), default=0)
        self._letters = min(max(NAME_LETTERS[0], longest + 1), NAME_LETTERS[1])
        self._fill_equations()
        self._fill_constants()
        if self.spec.data or self.spec.series:
            self._fill_series()

    def _fill_equations(self) -> None:
        help = tr("In any order. Those that depend only on parameters are reported with the results.")
        self.add(section(tr("Equations"), help))
        for name in self.spec.equations:
            key = ("equations", name)
            blame, title = self.mistake(*key), sized(self.name(name), self._letters)
            remove = remover(name, partial(self.remove, name, *key))
            self.add(row(title, label("="), self.formula(name, key), remove, spacing=4), blame)
        self.add(row(adder(tr("Add an equation"), lambda: self._add("equations", tr("equation"), "")), None))

    def _fill_constants(self) -> None:
        self.add(section(tr("Constants"), tr("Numbers that are taken as known.")))
        for name in self.spec.constants:
            key = ("constants", name)
            blame, title = self.mistake(*key), sized(self.name(name), self._letters)
            value = self.formula(name, key, declares=False)
            estimate = button(tr("Estimate it"), partial(self._estimate, name), "link")
            estimate.setAccessibleName(tr("Estimate {name}").format(name=name))
            estimate.setToolTip(tr("Make it a parameter, which starts from this value."))
            remove = remover(name, partial(self.remove, name, *key))
            self.add(row(title, label("="), value, estimate, remove, spacing=4), blame)
        self.add(row(adder(tr("Add a constant"), lambda: self._add("constants", tr("constant"), "")), None))

    def _fill_series(self) -> None:
        self.add(
            section(tr("Series"), tr("A table as a function, such as death_rate(50 + t) from a life table."))
        )
        between = {"step": tr("holding each value"), "linear": tr("joined by lines")}
        outside = {"error": tr("has no value"), "hold": tr("holds its end values")}
        meanings = {False: tr("as they are"), True: tr("as rates, from probabilities for whole bands")}
        for name in self.spec.series:
            if name in self.spec.walks:
                self._fill_walk(name)
                continue
            key = ("series", name)
            blame, title = self.mistake(*key), sized(self.name(name), self._letters)
            columns = partial(self.columns, (*key, "data"))
            fields: dict[str, tuple[str, Callable[[], Options]]] = {
                "data": (tr("Table of {name}"), lambda: named(self.spec.data)),
                "value": (tr("Values of {name}"), columns),
                "at": (tr("Argument of {name}"), columns),
                "between": (tr("{name} between rows"), lambda: between),
                "outside": (tr("{name} beyond its table"), lambda: outside),
                "per": (tr("Scale of {name}"), per_words),
                "band_probability": (tr("Meaning of {name}"), lambda: meanings),
                "needs": (tr("Column that {name} also needs"), partial(columns, tr("any row"))),
            }
            table, value, at, joined, beyond, per, meaning, needs = (
                self.choice(words.format(name=name), (*key, field), options)
                for field, (words, options) in fields.items()
            )
            remove = remover(name, partial(self.remove, name, *key))
            self.add(
                row(title, label(tr("from the table")), table, label(tr("with")), needs, remove, spacing=4)
            )
            self.add(
                row(sized(label(), 2), label(tr("gives")), value, label(tr("at each")), at, joined, spacing=4)
            )
            self.add(row(sized(label(), 2), label(tr("with its values")), per, meaning, spacing=4))
            where = self.formula(
                tr("Rows of {name}").format(name=name), (*key, "where"), hint=tr("every row"), declares=False
            )
            self.add(row(sized(label(), 2), label(tr("from the rows where")), where, spacing=4))
            self.add(row(sized(label(), 2), label(tr("and beyond the table")), beyond, spacing=4), blame)
        self.add(row(adder(tr("Add a series"), self._add_series), None))

    def _fill_walk(self, name: str) -> None:
        key = ("series", name)
        blame, title = self.mistake(*key), sized(self.name(name), self._letters)
        first = self.formula(tr("First value of {name}").format(name=name), (*key, "first"))
        sd = self.formula(tr("Sd of the steps of {name}").format(name=name), (*key, "walk"))
        remove = remover(name, partial(self.remove, name, *key))
        parts = label(tr("is a random walk from")), first, label(tr("in steps with sd")), sd
        self.add(row(title, *parts, remove, spacing=4))
        every, begins, until = (
            self.formula(words.format(name=name), (*key, field), hint=hint, declares=False)
            for field, words, hint in (
                ("every", tr("Time between the knots of {name}"), "1"),
                ("begins", tr("First knot of {name}"), tr("the start")),
                ("until", tr("Last knot of {name}"), tr("the last row")),
            )
        )
        parts = label(tr("with a knot every")), every, label(tr("from")), begins
        self.add(row(sized(label(), 2), *parts, label(tr("until")), until, spacing=4))
        between = {"step": tr("holding each value"), "linear": tr("joined by lines")}
        outside = {"error": tr("goes on wandering"), "hold": tr("holds its last value")}
        joined = self.choice(tr("{name} between knots").format(name=name), (*key, "between"), lambda: between)
        beyond = self.choice(tr("{name} in a forecast").format(name=name), (*key, "outside"), lambda: outside)
        self.add(row(sized(label(), 2), joined, label(tr("and in a forecast")), beyond, spacing=4), blame)

    def _add(self, section: str, words: str, value: object) -> None:
        name = fresh_name(self.project, words)
        self.add_entry((section, name), value)
        self.focus(("name", name))

    def _add_series(self) -> None:
        if (table := next(reversed(list(self.project.tables.values())), None)) is not None:
            at = guess_time(table) or table.columns[0]
            value = evident_response(table, at) or table.columns[-1]
            self._add("series", tr("series"), SeriesEntry(data=table.name, at=at, value=value))

    def _estimate(self, name: str) -> None:
        self.change(tr("estimate {name}").format(name=name), lambda: as_parameter(self.spec, name))
        self.session.show_status(
            tr("{name} is now a parameter. Give it a prior on the Priors page.").format(name=name)
        )
