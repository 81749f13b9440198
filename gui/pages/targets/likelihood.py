"""The rows of a target that say what was observed, and what in the model it is compared with."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QFormLayout, QWidget

from engine.editing.likelihoods import OUTPUTS, LikelihoodFormula
from engine.editing.targets import Answers, outputs_on_offer
from engine.editing.writing import quoted
from engine.project.schema import ProjectFile
from gui.forms.controls import Options, ask, sized
from gui.forms.form import ProjectForm
from gui.forms.formula import Formula
from gui.forms.wording import counts_words, period_words
from gui.pages.targets.drafts import TargetDrafts
from gui.text import tr
from gui.widgets.basic import label, row


class LikelihoodRows:
    def __init__(self, form: ProjectForm, drafts: TargetDrafts, index: int, rows: QFormLayout) -> None:
        self._form, self._drafts = form, drafts
        self._index, self._key = index, ("targets", index)
        self._entry, self._rows, self._is_open = form.spec.targets[index], rows, index in self._drafts.opened
        kind = self._answers.kind
        self._ask_observed(kind)
        if kind in OUTPUTS:
            self._ask_output()

    @property
    def _answers(self) -> Answers:
        return self._drafts.answers(self._index)

    def _ask_observed(self, kind: str) -> None:
        captions = {
            "n": tr("Out of"),
            "sd": tr("Standard deviation"),
            "sdlog": tr("Sd of its log"),
            "size": tr("Dispersion (size)"),
            "lower": tr("Lower end"),
            "upper": tr("Upper end"),
        }
        titles = {"estimate": tr("Estimate"), "binomial": tr("Count")}
        if kind != "within":
            observed = self._field(
                tr("Time") if self._answers.is_lifetime else titles.get(kind, tr("Observed")),
                "observed",
                lambda: self._answers.likelihood.observed,
                lambda text: self._with_likelihood(observed=text),
                False,
            )
            ask(self._rows, observed, tr("A column of the table, or a number."))
        needs = [name for name in LikelihoodFormula(kind).needs if name != "scale" or kind != "estimate"]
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

        def read() -> str:
            return self._other("scale").replace('"', "'").replace("'identity'", "")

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
            tr("Median time") if self._answers.is_time else tr("Compared with"),
            "what",
            lambda: outputs_on_offer(form.spec, self._answers.output.counts),
            tr("choose or type the model's output"),
        )
        is_timeless = self._answers.is_time or not (form.spec.dynamics or form.spec.simulator)
        if is_timeless and output.counts == "current" and not output.time:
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
                lambda: {**period_words(), "since": tr("the end of all the time since the row before")},
                lambda: self._answers.output.stamp,
                partial(self._with_output, "stamp"),
            )
            length: tuple[QWidget, ...] = ()
            if output.stamp != "since":
                period = self._output_field(tr("Length of the period"), "period")
                length = label(tr("which lasts")), sized(period, 20 if "(" in output.period else 7)
            self._rows.addRow(label(tr("Each time is")), row(starts, *length, spacing=4))
        if output.share or self._is_open:
            share = self._output_field(tr("Share reported"), "share", hint=tr("all"))
            ask(self._rows, share, tr("A number or a parameter that multiplies the model's output."))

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

    def _output_field(
        self, title: str, part: str, choices: Callable[[], list[str]] | None = None, hint: str = ""
    ) -> Formula:
        return self._form.formula(
            title,
            (*self._key, part),
            lambda: getattr(self._answers.output, part),
            partial(self._with_output, part),
            hint=hint,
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
        return self._drafts.with_answers(
            self._index, replace(self._answers, likelihood=replace(self._answers.likelihood, **parts))
        )

    def _with_output(self, part: str, value: Any) -> ProjectFile:
        return self._drafts.with_answers(
            self._index, replace(self._answers, output=replace(self._answers.output, **{part: value}))
        )

    def _with_counts(self, counts: Any) -> ProjectFile:
        return self._drafts.with_answers(
            self._index, self._answers.counting(self._form.project, self._index, counts)
        )
