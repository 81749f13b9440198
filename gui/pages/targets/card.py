"""One target: where its data are, what kind they are, and what in the model they are compared with."""

from functools import partial

from PySide6.QtWidgets import QLayout

from engine.distributions.splines import USUAL_SPLINES
from engine.editing.entries import get, put
from engine.editing.likelihoods import LIFETIMES, OUTPUTS
from engine.editing.tables.columns import conditions
from engine.editing.targets import FORMULA, LOGNORMAL_TIME, OWN_TERM, Answers
from gui.charts.survival import family_title
from gui.forms.controls import Options, ask, named, questions, remover, sized
from gui.forms.form import ProjectForm
from gui.forms.wording import condition_words, family_words, rows_words
from gui.pages.targets.drafts import TargetDrafts
from gui.pages.targets.likelihood import LikelihoodRows
from gui.pages.targets.reporting import ReportingRows
from gui.text import tr
from gui.widgets.basic import button, column, frame, label, row


def kinds() -> Options:
    lifetimes = {
        "weibull_ph": tr("Weibull, by its rate"),
        "weibull": tr("Weibull, by its scale"),
        "exponential": tr("exponential"),
        "gompertz": tr("Gompertz"),
        LOGNORMAL_TIME: tr("log-normal"),
        "log_logistic": tr("log-logistic"),
        "gamma": tr("gamma"),
        "generalised_gamma": tr("generalised gamma"),
        **{name: family_title(name) for name in USUAL_SPLINES},
    }
    return {
        **family_words(OUTPUTS),
        **{
            family: tr("A time to an event ({family})").format(family=words)
            for family, words in lifetimes.items()
        },
        FORMULA: tr("Any distribution, as a formula"),
        OWN_TERM: tr("My own log-likelihood for each row"),
    }


class TargetCard:
    def __init__(self, form: ProjectForm, drafts: TargetDrafts, index: int) -> None:
        self._form, self._drafts = form, drafts
        self._index, self._key = index, ("targets", index)
        self._entry, self._rows = form.spec.targets[index], questions()
        self._blame = form.mistake(*self._key)
        heading, kind = self._heading(), self._answers.kind
        self._ask_source()
        ask(
            self._rows,
            form.choice(
                tr("Kind of data"),
                (*self._key, "kind"),
                kinds,
                lambda: self._answers.choice,
                partial(self._drafts.with_kind, index),
            ),
        )
        if kind not in (FORMULA, OWN_TERM):
            LikelihoodRows(form, drafts, index, self._rows)
        ReportingRows(form, index, self._rows)
        self._ask_finer(kind)
        self._ask_formula(kind)
        tally = label(role="muted", wrap=True)
        form.keep(lambda: tally.setText(self._tally()))
        more = button(
            tr("Less") if self._is_open else tr("More"), partial(self._drafts.toggle, index), "link"
        )
        more.setAccessibleName(tr("More about target {number}").format(number=index + 1))
        footer = row(tally, more)
        footer.setStretch(0, 1)
        self.widget = frame(column(heading, self._rows, self._blame, footer, margin=9, spacing=6), "card")
        self.widget.setAccessibleName(tr("Target {number}").format(number=index + 1))

    @property
    def _answers(self) -> Answers:
        return self._drafts.answers(self._index)

    @property
    def _is_open(self) -> bool:
        return self._index in self._drafts.opened

    def _heading(self) -> QLayout:
        form, title = self._form, tr("Target {number}").format(number=self._index + 1)
        name = form.text(tr("Name"), (*self._key, "name"))
        name.setPlaceholderText(tr("a name, if you like"))
        uses = {"fit": tr("On: fit to it"), "validation": tr("Validation: only plot it"), "off": tr("Off")}
        use = form.choice(tr("Use"), (*self._key, "use"), lambda: uses)
        return row(
            label(title, "strong"),
            name,
            sized(use, 24),
            remover(title, partial(form.remove, title, *self._key)),
        )

    def _ask_source(self) -> None:
        form = self._form
        source = form.choice(
            tr("Data"), (*self._key, "data"), lambda: named(form.spec.data, tr("typed here"))
        )
        ask(self._rows, source, tr("A table, or a published figure that you type in."))
        if self._entry.data and (self._entry.where or self._is_open):
            self._ask_condition("where", tr("Use the rows where"), tr("every row"))

    def _ask_condition(self, field: str, title: str, otherwise: str) -> None:
        """Adds a row for a condition: in words if it is one column's value, and always as a formula."""
        form, key = self._form, (*self._key, field)
        table = form.project.tables.get(self._entry.data or "")
        known = {each.text: condition_words(each) for each in (() if table is None else conditions(table))}

        def options() -> Options:
            own = get(form.spec, key)
            return {
                None: otherwise,
                **known,
                **({own: tr("this holds:")} if own and own not in known else {}),
            }

        formula = form.formula(
            tr("{setting}, as a formula").format(setting=title),
            key,
            hint=tr("or type a condition"),
            declares=False,
        )
        self._rows.addRow(
            label(title),
            row(
                form.choice(
                    title,
                    (*key, "words"),
                    options,
                    lambda: get(form.spec, key),
                    lambda text: put(form.spec, key, text),
                ),
                formula,
                spacing=4,
            ),
        )

    def _ask_finer(self, kind: str) -> None:
        form, entry = self._form, self._entry
        if entry.weights or (self._is_open and entry.data and kind != "multinomial"):
            weights = form.formula(tr("Count of each row"), (*self._key, "weights"), hint="1", declares=False)
            ask(
                self._rows,
                weights,
                tr("For grouped data, the column that says how many each row stands for."),
            )
        if entry.add_up or (self._is_open and entry.data and form.spec.dynamics):
            columns = partial(form.columns, (*self._key, "data"), tr("nothing: each row is fitted by itself"))
            add_up = form.choice(tr("Add up rows with the same"), (*self._key, "add_up"), columns)
            ask(self._rows, add_up, tr("For counts that are split, as by sex, and are fitted as one."))
        if entry.at_jumps or (self._is_open and form.spec.dynamics and form.spec.dynamics.jumps):
            sides: Options = {
                None: tr("as the table lists them"),
                "before": tr("just before the jump"),
                "after": tr("just after the jump"),
            }
            side = form.choice(tr("At a jump, measured"), (*self._key, "at_jumps"), lambda: sides)
            ask(self._rows, side, tr("For a row that has the time of a dose. A trough is just before it."))
        if kind == "multinomial" or entry.by or entry.cumulative or (kind == FORMULA and self._is_open):
            by = form.choice(
                tr("Separate samples"),
                (*self._key, "by"),
                partial(form.columns, (*self._key, "data"), tr("all rows are one sample")),
            )
            ask(
                self._rows, by, tr("The column that tells one sample, or one series of totals, from another.")
            )
        may_censor = self._is_open and kind in (*LIFETIMES, "lognormal", "normal", FORMULA)
        if self._answers.is_lifetime or entry.event or may_censor:
            self._ask_condition("event", tr("It is an event when"), tr("every row: none is censored"))
        for field, title, help in (
            (
                "until",
                tr("Seen no later than"),
                tr("For interval censoring: the event came after the time above, and no later than this."),
            ),
            ("entry", tr("Late entry"), tr("The time at which each row came under observation.")),
            ("cured", tr("Cured fraction"), tr("The share that never has the event.")),
            ("background", tr("Background hazard"), tr("From other causes, such as death_rate(age + t).")),
            (
                "floor",
                tr("Least hazard"),
                tr("For extrapolations, such as death_rate(60 + t). It has no part in the fit."),
            ),
        ):
            if may_censor or getattr(entry, field):
                ask(
                    self._rows,
                    form.formula(
                        title, (*self._key, field), hint=tr("none"), declares=field in ("cured", "background")
                    ),
                    help,
                )

    def _ask_formula(self, kind: str) -> None:
        form = self._form
        if kind in (FORMULA, OWN_TERM):
            field = "model" if kind == FORMULA else OWN_TERM
            hint = "cases ~ poisson(I(day))" if kind == FORMULA else ""
            write = partial(self._drafts.with_formula, self._index, field)
            ask(self._rows, form.formula(tr("Formula"), (*self._key, field), write=write, hint=hint))
            if kind == FORMULA and (self._entry.cumulative or (self._is_open and self._entry.data)):
                title = tr("The left side is a running total")
                self._rows.addRow("", form.tick(title, (*self._key, "cumulative")))
            return
        written = label(role="muted", wrap=True)
        written.setMinimumWidth(1)
        written.setAccessibleName(tr("Likelihood"))
        form.keep(lambda: written.setText(get(form.spec, (*self._key, "model"))))
        self._rows.addRow(label(tr("Likelihood"), "muted"), written)

    def _tally(self) -> str:
        model = self._form.document.model
        found = (
            each
            for each in (model.targets if model and self._entry.data else ())
            if each.index == self._index
        )
        return next(map(rows_words, found), "")
