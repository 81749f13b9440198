"""The cards of treatment effects, which the Model and Decide pages both show."""

from functools import partial

from PySide6.QtWidgets import QFormLayout, QLabel

from engine.editing.dynamics import arrows
from engine.editing.entries import append, get, put
from engine.editing.structure.treatments import EFFECTS, given_under
from engine.messages import Key
from engine.project.schema import ProjectFile
from gui.charts.common import arrow_words, measure_words, timed
from gui.forms.controls import Options, ask, menu_button, questions, remover, section
from gui.forms.form import ProjectForm
from gui.text import tr
from gui.widgets.basic import column, frame, label, row


def treatments_shape(spec: ProjectFile) -> object:
    effects = get(spec, EFFECTS) or ()
    return [list(each.arrows) for each in effects], effects and (list(arrows(spec)), spec.time_unit)


def fill_treatments(form: ProjectForm) -> None:
    if effects := get(form.spec, EFFECTS):
        help = tr("A hazard ratio leaves the rates of the other ways out as they are.")
        form.add(section(tr("Treatment effects"), help))
        for index in range(len(effects)):
            _fill_effect(form, (*EFFECTS, index))


def _fill_effect(form: ProjectForm, key: Key) -> None:
    mistake, fields, heading = form.mistake(*key), questions(), label(role="strong", wrap=True)
    form.keep(partial(_name_strategies, form, key, heading))
    title = tr("this treatment effect")
    top = row(heading, remover(title, partial(form.remove, title, *key)))
    top.setStretch(0, 1)
    _ask_arrows(form, fields, (*key, "arrows"))
    ask(fields, form.choice(tr("Measure"), (*key, "measure"), partial(_measures, form)))
    ask(fields, form.formula(tr("Ratio"), (*key, "ratio")), tr("Below 1, fewer take the arrow."))
    for setting, title, hint, help in (
        ("lasts", tr("Lasts"), tr("for ever"), tr("How long the full effect lasts.")),
        ("wanes", tr("Wanes over"), tr("stops at once"), tr("How long the ratio then takes to reach 1.")),
    ):
        ask(fields, form.formula(timed(title, form.spec.time_unit), (*key, setting), hint=hint), help)
    starts = form.formula(tr("Starts at"), (*key, "starts"), hint=tr("with the strategies"))
    ask(fields, starts, tr("A time. For each person’s entry into Sick, write t - time_in('Sick')."))
    when = form.formula(tr("Given when"), (*key, "when"))
    ask(fields, when, tr("A constant that the strategy sets to 1. Multiply the treatment’s cost by it."))
    form.add(frame(column(top, fields, mistake, margin=7, spacing=3), "card"))


def _name_strategies(form: ProjectForm, key: Key, heading: QLabel) -> None:
    names = ", ".join(given_under(form.spec, get(form.spec, (*key, "when")) or ""))
    heading.setText(tr("Under {strategies}").format(strategies=names) if names else tr("Treatment effect"))


def _measures(form: ProjectForm) -> Options:
    is_cohort = get(form.spec, ("dynamics", "kind")) == "markov"
    return {each: words for each, words in measure_words().items() if is_cohort or each == "hazard_ratio"}


def _ask_arrows(form: ProjectForm, fields: QFormLayout, key: Key) -> None:
    def add(arrow: str) -> None:
        form.change(arrow, lambda: append(form.spec, key, arrow))

    def remove(arrow: str) -> None:
        kept = [each for each in get(form.spec, key) if each != arrow]
        form.change(tr("remove {name}").format(name=arrow), lambda: put(form.spec, key, kept))

    chosen, lines = get(form.spec, key), column(spacing=0)
    for arrow in chosen:
        lines.addLayout(row(label(arrow_words(arrow)), None, remover(arrow, partial(remove, arrow))))
    if more := {arrow_words(each): partial(add, each) for each in arrows(form.spec) if each not in chosen}:
        lines.addLayout(row(menu_button(tr("Another arrow"), more), None))
    caption = label(tr("Acts on"))
    caption.setMinimumHeight(form.fontMetrics().lineSpacing() + 9)
    fields.addRow(caption, lines)
