"""One parameter: its prior, the value it starts from, and its finer settings."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from engine.editing.entries import get, put
from engine.editing.names import as_constant, headers
from engine.editing.priors import (
    WAYS,
    Belief,
    Way,
    weights,
    with_prior,
    with_probability,
    with_start_followed,
    with_weight,
    without_probability,
)
from engine.editing.writing import rounded
from engine.language.parser import UNSAID
from engine.messages import Key
from engine.project.schema import ProjectFile
from gui.forms.controls import Options, adder, captioned, named, remover, sized
from gui.forms.correlated import correlated_fields
from gui.forms.form import ProjectForm
from gui.pages.priors.course import CourseFields, may_change
from gui.pages.priors.drafts import ANY, DIRICHLET, FLAT, PriorDraft, PriorDrafts
from gui.pages.priors.meaning import meaning_fields, meaning_line
from gui.pages.priors.slider import DensitySlider
from gui.state.kept_runs import KeptRun
from gui.text import number, tr
from gui.widgets.basic import button, column, frame, label, row

MOST_ESTIMATES = 6
EXAMPLES = (
    "normal(0, 1)",
    "student_t(3, 0, 1)",
    "cauchy(0, 1)",
    "lognormal(meanlog = 0, sdlog = 1)",
    "exponential(rate = 1)",
    "gamma(shape = 2, rate = 1)",
    "weibull(shape = 2, scale = 1)",
    "beta(2, 2)",
    "uniform(0, 1)",
    "log_uniform(0.01, 100)",
)


def ways() -> Options:
    titles = {
        ("lower", "upper"): tr("Range"),
        ("mean", "sd"): tr("Mean and sd"),
        ("q025", "q975"): tr("95% interval"),
    }
    families = {
        "uniform": "",
        "log_uniform": tr("log scale"),
        "normal": tr("normal"),
        "gamma": tr("gamma"),
        "lognormal": tr("log-normal"),
        "beta": tr("beta (0 to 1)"),
    }
    words = {way: ": ".join(filter(None, (titles[way.names], families[way.family]))) for way in WAYS}
    return {UNSAID: tr("choose…"), **words, ANY: tr("Any distribution"), FLAT: tr("No prior")}


class PriorRow:
    def __init__(
        self,
        form: ProjectForm,
        drafts: PriorDrafts,
        name: str,
        make_slider: Callable[[str, Key | None], DensitySlider],
    ) -> None:
        self._form, self._drafts = form, drafts
        self._name, self._key = name, ("parameters", name)
        blame = form.mistake(*self._key)
        title = form.name(name)
        if form.spec.parameters[name].covariance:
            caption = label(tr("Correlated: a multivariate normal, by its means and its covariance"), "muted")
            top = row(sized(title, 20), caption, None, remover(name, partial(form.remove, name, *self._key)))
            self.widget = frame(
                column(top, correlated_fields(form, name), blame, margin=7, spacing=4), "card"
            )
            return
        is_row = self._draft.way == DIRICHLET
        top = row(title, self._dirichlet_caption() if is_row else self._way(), spacing=4)
        top.setStretch(0, min(max(17, *map(len, form.spec.parameters)), 28))
        top.setStretch(1, 25)
        left = column(top, self._dirichlet() if is_row else self._numbers(), spacing=4)
        slider = make_slider(name, None if is_row else (*self._key, "start"))
        main = row(
            left,
            column(slider, None) if is_row else slider,
            *([] if is_row else [self._start(slider)]),
            spacing=10,
        )
        main.setStretch(0, 7)
        main.setStretch(1, 3)
        more = button(
            tr("Less") if name in self._drafts.opened else tr("More"),
            partial(self._drafts.toggle, name),
            "link",
        )
        more.setAccessibleName(tr("More about {name}").format(name=name))
        remove = remover(name, partial(form.remove, name, *self._key))
        main.addLayout(column(row(None, remove), *([None] if is_row else [more]), spacing=0))
        details = [self._details()] if name in self._drafts.opened and not is_row else []
        told: list[QWidget | QLayout] = [meaning_line(form, name)]
        fitted = self._fitted_line()
        if may_change(form.project, name, name in drafts.opened):
            course = CourseFields(form, name)
            line = row(sized(course.menu, 30), *told, None, spacing=10)
            line.setStretch(1, 1000)
            told = [line, course.settings]
        self.widget = frame(column(main, fitted, *told, *details, blame, margin=7, spacing=4), "card")

    @property
    def _draft(self) -> PriorDraft:
        return self._drafts.draft(self._name)

    def _titled(self, words: str) -> str:
        return tr("{setting} of {name}").format(setting=words, name=self._name)

    def _fitted_line(self) -> QWidget:
        """What the selected run made of the parameter. Its room is kept once an edit has outdated that."""
        line = label(role="muted", wrap=True)

        def refresh() -> None:
            kept, belief = self._form.session.current_fit(), self._drafts.beliefs.get(self._name)
            line.setVisible(self._form.document.runs.current is not None)
            line.setText(_fitted_words(kept, self._name, belief) if kept else " ")

        self._form.keep(refresh)
        return line

    def _way(self) -> QWidget:
        return self._form.choice(
            self._titled(tr("Prior")), self._key, ways, lambda: self._draft.way, self._with_way
        )

    def _with_way(self, way: Way | str) -> ProjectFile:
        form, prior = self._form, self._draft.prior
        if way == self._draft.way:
            return form.spec
        belief = self._drafts.beliefs.get(self._name)
        if isinstance(way, Way):
            prior = way.like(belief.shapes[0] if belief and belief.shapes else None)
        prior = None if way == FLAT else UNSAID if way == UNSAID else prior or UNSAID
        pair = way.read(prior or "") if isinstance(way, Way) else None
        self._drafts.by_name[self._name] = PriorDraft(prior, way, pair or ("", ""))
        return self._with_prior(prior)

    def _with_prior(self, prior: str | None) -> ProjectFile:
        """The entries with this prior. An emptied field leaves it unanswered, and never flat."""
        prior = self._drafts.by_name[self._name].prior = UNSAID if prior == "" else prior
        return self._followed(with_prior(self._form.spec, self._name, prior))

    def _with_bound(self, field: str, text: str) -> ProjectFile:
        return self._followed(put(self._form.spec, (*self._key, field), text or None))

    def _followed(self, spec: ProjectFile) -> ProjectFile:
        return with_start_followed(self._form.project, spec, self._name)

    def _numbers(self) -> QLayout:
        form, way, key = self._form, self._draft.way, (*self._key, "prior")
        if way == FLAT:
            return row(*self._bounds(), spacing=4)
        if not isinstance(way, Way):
            return row(
                form.formula(
                    self._titled(tr("Distribution")), key, write=self._with_prior, choices=lambda: EXAMPLES
                )
            )
        words = (tr("mean"), tr("sd")) if way.names[0] == "mean" else (tr("from"), tr("to"))
        titles = (tr("Mean"), tr("Sd")) if way.names[0] == "mean" else (tr("Lower end"), tr("Upper end"))
        parts: list[QWidget] = []
        for place, caption in enumerate(words):
            read, write = partial(self._read_number, place), partial(self._with_number, way, place)
            parts += [
                label(caption, "muted"),
                form.formula(self._titled(titles[place]), (*key, place) if place else key, read, write),
            ]
        return row(*parts, spacing=4)

    def _read_number(self, place: int) -> str:
        return self._draft.pair[place]

    def _with_number(self, way: Way, place: int, text: str) -> ProjectFile:
        draft = self._draft
        draft.pair = (draft.pair[0], text) if place else (text, draft.pair[1])
        return self._with_prior(way.write(*draft.pair))

    def _bounds(self) -> list[QWidget]:
        parts: list[QWidget] = []
        for field, caption in (("lower", tr("at least")), ("upper", tr("at most"))):
            bound = self._form.formula(
                f"{self._name} {caption}",
                (*self._key, field),
                write=partial(self._with_bound, field),
                hint=tr("none"),
                declares=False,
            )
            parts += [label(caption, "muted"), bound]
        return parts

    def _start(self, slider: DensitySlider) -> QLayout:
        form = self._form
        start = form.formula(self._titled(tr("Start")), (*self._key, "start"), declares=False)
        start.setToolTip(
            tr("Where the model is drawn, and where a fit begins. If empty, the middle of the prior.")
        )
        slider.tried.connect(lambda _: start.show_text(slider.written))
        form.keep(
            lambda: start.setPlaceholderText(
                self._drafts.beliefs[self._name].written(self._drafts.beliefs[self._name].value)
                if self._name in self._drafts.beliefs
                else ""
            )
        )
        return captioned(tr("start"), sized(start, 12))

    def _details(self) -> QLayout:
        form, key = self._form, self._key
        truth = form.formula(
            self._titled(tr("True value")), (*key, "truth"), hint=tr("unknown"), declares=False
        )
        truth.setToolTip(tr("The value that simulated data were made from, which plots mark."))
        bounds = [] if self._draft.way == FLAT else self._bounds()
        by = form.choice(
            self._titled(tr("Levels")),
            (*key, "by"),
            lambda: named(headers(form.project), tr("(just one value)")),
        )
        by.setToolTip(tr("One value for each level of a column, used as z[school]."))
        table = form.choice(
            self._titled(tr("Table")), (*key, "data"), lambda: named(form.spec.data, tr("any table"))
        )
        fix = button(tr("Make it a constant"), self._fix, "link")
        fix.setAccessibleName(tr("Make {name} a constant").format(name=self._name))
        return column(
            row(*bounds, label(tr("true value"), "muted"), truth, spacing=4),
            row(label(tr("a value for each"), "muted"), by, label(tr("in"), "muted"), table, fix, spacing=4),
            meaning_fields(form, self._name),
            spacing=4,
        )

    def _fix(self) -> None:
        form, belief = self._form, self._drafts.beliefs.get(self._name)
        value = get(form.spec, (*self._key, "start")) or (
            rounded(belief.value, 4) if belief and belief.shapes else ""
        )
        form.change(
            tr("fix {name}").format(name=self._name), lambda: as_constant(form.spec, self._name, value)
        )

    def _dirichlet_caption(self) -> QWidget:
        return label(tr("Probabilities that add up to 1"), "muted")

    def _dirichlet(self) -> QLayout:
        form, layout = self._form, column(spacing=4)
        for place, name in enumerate(get(form.spec, (*self._key, "names"))):
            title = form.name(name)
            weight = form.formula(
                tr("Weight of {name}").format(name=name),
                (*self._key, "prior", place),
                partial(self._weight, place),
                partial(self._with_weight, place),
            )
            weight.setToolTip(tr("Like a count seen before: the larger the weights, the surer the prior."))
            drop = partial(form.change, tr("remove {name}").format(name=name), partial(self._without, place))
            layout.addLayout(row(title, label(tr("weight"), "muted"), weight, remover(name, drop), spacing=4))
        grow = partial(
            form.change, tr("add a probability"), lambda: with_probability(form.project, self._name)
        )
        layout.addLayout(row(adder(tr("Add a probability"), grow), None))
        layout.addLayout(meaning_fields(form, self._name))
        return layout

    def _weight(self, place: int) -> str:
        return weights(self._form.spec.parameters[self._name])[place]

    def _with_weight(self, place: int, text: str) -> ProjectFile:
        return with_weight(self._form.spec, self._name, place, text)

    def _without(self, place: int) -> ProjectFile:
        return without_probability(self._form.spec, self._name, place)


def _fitted_words(kept: KeptRun, entry: str, belief: Belief | None) -> str:
    written = belief.written if belief and belief.origin else number
    pairs = zip(kept.run.model.parameters, kept.run.result.estimate.tolist(), strict=True)
    values = [written(value) for parameter, value in pairs if parameter.entry == entry]
    shown = "; ".join([*values[:MOST_ESTIMATES], *["…"] * (len(values) > MOST_ESTIMATES)])
    return f"{tr('As fitted by {run}').format(run=kept.name)}: {shown}" if values else " "
