"""One target: where its data are, what kind they are, and what in the model they are compared with."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QLayout, QWidget

from engine.editing.columns import conditions
from engine.editing.entries import get, put
from engine.editing.likelihoods import LIFETIMES, OUTPUTS, Likelihood
from engine.editing.targets import CENSORING, FORMULA, OWN_TERM, Answers, outputs_on_offer
from engine.editing.writing import quoted
from engine.project.schema import ProjectFile
from gui.editor.controls import Options, ask, named, questions, remover, sized
from gui.editor.formula import Formula
from gui.editor.wording import condition_words, counts_words, family_words, period_words, rows_words
from gui.text import tr
from gui.widgets.basic import button, column, frame, label, row

if TYPE_CHECKING:
    from gui.editor.targets.form import TargetsForm


def kinds() -> Options:
    lifetimes = {
        "weibull_ph": tr("Weibull, by its rate"),
        "weibull": tr("Weibull, by its scale"),
        "exponential": tr("exponential"),
        "gompertz": tr("Gompertz"),
        "log_logistic": tr("log-logistic"),
        "gamma": tr("gamma"),
        "generalised_gamma": tr("generalised gamma"),
    }
    return {
        **family_words(OUTPUTS),
        **{
            family: tr("A time to an event ({family})").format(family=lifetimes[family])
            for family in LIFETIMES
        },
        FORMULA: tr("Any distribution, as a formula"),
        OWN_TERM: tr("My own log-likelihood for each row"),
    }


class TargetCard:
    def __init__(self, form: "TargetsForm", index: int) -> None:
        self._form, self._index, self._key = form, index, ("targets", index)
        self._entry, self._rows = form.spec.targets[index], questions()
        self._blame = form.mistake(*self._key)
        heading, kind = self._heading(), self._answers.kind
        self._ask_source()
        ask(
            self._rows,
            form.choice(
                tr("Kind of data"), (*self._key, "kind"), kinds, lambda: self._answers.kind, self._with_kind
            ),
        )
        if kind not in (FORMULA, OWN_TERM):
            self._ask_observed(kind)
        if kind in OUTPUTS:
            self._ask_output()
        self._ask_finer(kind)
        self._ask_formula(kind)
        tally = label(role="muted", wrap=True)
        form.keep(lambda: tally.setText(self._tally()))
        more = button(tr("Less") if self._is_open else tr("More"), partial(form.toggle, index), "link")
        more.setAccessibleName(tr("More about target {number}").format(number=index + 1))
        footer = row(tally, more)
        footer.setStretch(0, 1)
        self.widget = frame(column(heading, self._rows, self._blame, footer, margin=9, spacing=6), "card")
        self.widget.setAccessibleName(tr("Target {number}").format(number=index + 1))

    @property
    def _answers(self) -> Answers:
        return self._form.answers(self._index)

    @property
    def _is_open(self) -> bool:
        return self._index in self._form.opened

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
        """In words if it is one column's value, and as a formula whatever it is."""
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

    def _ask_observed(self, kind: str) -> None:
        captions = {
            "n": tr("Out of"),
            "sd": tr("Standard deviation"),
            "sdlog": tr("Sd of its log"),
            "size": tr("Dispersion (size)"),
            "lower": tr("Lower end"),
            "upper": tr("Upper end"),
        }
        titles = {"estimate": tr("Estimate"), "binomial": tr("Count"), **dict.fromkeys(LIFETIMES, tr("Time"))}
        if kind != "within":
            observed = self._field(
                titles.get(kind, tr("Observed")),
                "observed",
                lambda: self._answers.likelihood.observed,
                lambda text: self._with_likelihood(observed=text),
                False,
            )
            ask(self._rows, observed, tr("A column of the table, or a number."))
        needs = [name for name in Likelihood(kind).needs if name != "scale" or kind != "estimate"]
        fields = [
            self._field(
                captions.get(name, name),
                name,
                partial(self._other, name),
                partial(self._with_other, name),
                name not in ("n", "lower", "upper"),
            )
            for name in needs
        ]
        if kind in ("estimate", "within"):
            parts = [fields[0], label(tr("to")), fields[1], *([self._scale()] if kind == "estimate" else [])]
            self._rows.addRow(
                label(tr("95% interval") if kind == "estimate" else tr("Range")), row(*parts, spacing=4)
            )
            return
        for field in fields:
            ask(self._rows, field, tr("A column, a number, a parameter or an expression."))

    def _scale(self) -> QWidget:
        scales = {"": tr("symmetric"), "'log'": tr("on a log scale"), "'logit'": tr("on a logit scale")}
        read = lambda: self._other("scale").replace('"', "'").replace("'identity'", "")  # noqa: E731
        scale = self._form.choice(
            tr("Scale of the interval"),
            (*self._key, "scale"),
            lambda: scales,
            read,
            partial(self._with_other, "scale"),
        )
        scale.setToolTip(tr("Log suits a rate or a ratio, and logit a proportion near 0 or 1."))
        return scale

    def _ask_output(self) -> None:
        form, output = self._form, self._answers.output
        what = self._output_field(
            tr("Compared with"), "what", lambda: outputs_on_offer(form.spec, self._answers.output.counts)
        )
        what.setPlaceholderText(tr("choose or type the model's output"))
        if not (form.spec.dynamics or form.spec.simulator) and output.counts == "current" and not output.time:
            ask(
                self._rows,
                what,
                tr("What the model expects the data to be: an equation, a parameter or an expression."),
            )
            return
        time = self._output_field(tr("At time"), "time", self._columns if self._entry.data else None)
        time.setToolTip(tr("A column of times or dates, or one time."))
        self._rows.addRow(
            label(tr("Compared with")), row(what, label(tr("at time")), sized(time, 16), spacing=4)
        )

        def options() -> Options:
            return {
                counts: words
                for counts, words in counts_words().items()
                if self._entry.data or counts != "cumulative"
            }

        counts = form.choice(
            tr("The data are"),
            (*self._key, "counts"),
            options,
            lambda: self._answers.output.counts,
            self._with_counts,
        )
        ask(self._rows, counts, tr("A running total is fitted by its increase from each row to the next."))
        if output.counts == "new":
            starts = form.choice(
                tr("Each time is"),
                (*self._key, "starts"),
                period_words,
                lambda: self._answers.output.starts_period,
                partial(self._with_output, "starts_period"),
            )
            period = self._output_field(tr("Length of the period"), "period")
            self._rows.addRow(
                label(tr("Each time is")), row(starts, label(tr("which lasts")), sized(period, 7), spacing=4)
            )
        if output.share or self._is_open:
            share = self._output_field(tr("Share reported"), "share")
            share.setPlaceholderText(tr("all"))
            ask(self._rows, share, tr("A number or a parameter that multiplies the model's output."))

    def _ask_finer(self, kind: str) -> None:
        form, entry = self._form, self._entry
        if kind == "multinomial" or entry.by or (kind == FORMULA and self._is_open):
            by = form.choice(
                tr("Separate samples"),
                (*self._key, "by"),
                partial(form.columns, (*self._key, "data"), tr("all rows are one sample")),
            )
            ask(
                self._rows, by, tr("For counts in categories, the column that tells one sample from another.")
            )
        may_censor = self._is_open and kind in (*LIFETIMES, "lognormal", "normal", FORMULA)
        if kind in LIFETIMES or entry.event or may_censor:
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
        ):
            if may_censor or getattr(entry, field):
                ask(
                    self._rows,
                    form.formula(
                        title, (*self._key, field), hint=tr("none"), declares=field in CENSORING[3:]
                    ),
                    help,
                )

    def _ask_formula(self, kind: str) -> None:
        form = self._form
        if kind in (FORMULA, OWN_TERM):
            field = "model" if kind == FORMULA else OWN_TERM
            hint = "cases ~ poisson(I(day))" if kind == FORMULA else ""
            write = partial(form.with_formula, self._index, field)
            ask(self._rows, form.formula(tr("Formula"), (*self._key, field), write=write, hint=hint))
            return
        written = label(role="muted", wrap=True)
        written.setMinimumWidth(1)
        written.setAccessibleName(tr("Likelihood"))
        form.keep(lambda: written.setText(get(form.spec, (*self._key, "model"))))
        self._rows.addRow(label(tr("Likelihood"), "muted"), written)

    def _field(
        self,
        title: str,
        part: str,
        read: Callable[[], str],
        write: Callable[[str], ProjectFile],
        declares: bool,
    ) -> Formula:
        choices = self._columns if self._entry.data else None
        return self._form.formula(title, (*self._key, part), read, write, declares=declares, choices=choices)

    def _output_field(self, title: str, part: str, choices: Callable[[], list[str]] | None = None) -> Formula:
        return self._form.formula(
            title,
            (*self._key, part),
            lambda: getattr(self._answers.output, part),
            partial(self._with_output, part),
            declares=part in ("what", "share"),
            choices=choices,
        )

    def _columns(self) -> list[str]:
        return [quoted(header) for header in self._form.columns((*self._key, "data"))]

    def _other(self, name: str) -> str:
        return self._answers.likelihood.others.get(name, "")

    def _with_other(self, name: str, text: str) -> ProjectFile:
        return self._with_likelihood(others={**self._answers.likelihood.others, name: text})

    def _with_likelihood(self, **parts: Any) -> ProjectFile:
        return self._form.with_answers(
            self._index, replace(self._answers, likelihood=replace(self._answers.likelihood, **parts))
        )

    def _with_output(self, part: str, value: Any) -> ProjectFile:
        return self._form.with_answers(
            self._index, replace(self._answers, output=replace(self._answers.output, **{part: value}))
        )

    def _with_counts(self, counts: Any) -> ProjectFile:
        return self._form.with_answers(
            self._index, self._answers.counting(self._form.project, self._index, counts)
        )

    def _with_kind(self, kind: str) -> ProjectFile:
        project, answers = self._answers.of_kind(self._form.project, kind)
        return self._form.with_answers(self._index, answers, project)

    def _tally(self) -> str:
        model = self._form.document.model
        found = (
            each
            for each in (model.targets if model and self._entry.data else ())
            if each.index == self._index
        )
        return next(map(rows_words, found), "")
