"""The names, means and covariance of a multivariate normal prior."""

from functools import partial

from PySide6.QtWidgets import QApplication, QGridLayout, QLayout

from engine.editing import correlated
from engine.editing.names import fresh_name
from engine.editing.priors import weights
from engine.project.schema import ProjectFile
from gui.forms.controls import menu_button, remover
from gui.forms.form import ProjectForm
from gui.text import tr
from gui.widgets.basic import button, column, label, row


def correlated_fields(form: ProjectForm, group: str) -> QLayout:
    """Their mistakes are shown at the form's latest place for them."""
    key, names, blame = ("parameters", group), form.spec.parameters[group].names, form.mistakes[-1]
    grid = QGridLayout()
    grid.setSpacing(4)
    for place, title in enumerate([tr("Name"), tr("Mean"), *names]):
        grid.addWidget(label(title, "muted"), 0, place)
        grid.setColumnStretch(place, 1)
    for at, name in enumerate(names):
        mean = form.formula(
            tr("Mean of {name}").format(name=name),
            (*key, "prior", at),
            partial(_mean, form, group, at),
            partial(_with_mean, form, group, at),
            declares=False,
        )
        cells = [
            form.formula(
                tr("Covariance of {first} and {second}").format(first=name, second=other),
                (*key, "covariance", at, place),
                write=partial(_with_cell, form, group, at, place),
                declares=False,
            )
            for place, other in enumerate(names[: at + 1])
        ]
        for place, field in enumerate((form.name(name), mean, *cells)):
            grid.addWidget(field, at + 1, place)
        title = tr("remove {name}").format(name=name)
        drop = partial(form.change, title, partial(_without, form, group, at))
        grid.addWidget(remover(name, drop), at + 1, len(names) + 2)

    def join(name: str) -> None:
        name = name or fresh_name(form.project, "b")
        form.change(
            tr("add {name}").format(name=name), lambda: correlated.with_member(form.spec, group, name)
        )

    def paste() -> None:
        text = QApplication.clipboard().text()
        form.change(tr("Paste the covariance"), lambda: correlated.with_pasted(form.spec, group, text), blame)

    offered = {tr("A new one"): "", **{name: name for name in correlated.may_join(form.spec)}}
    more = menu_button(
        tr("Add to the group"), {words: partial(join, name) for words, name in offered.items()}
    )
    return column(grid, row(more, button(tr("Paste the covariance"), paste, "link"), None), spacing=4)


def _mean(form: ProjectForm, group: str, at: int) -> str:
    return weights(form.spec.parameters[group])[at]


def _with_mean(form: ProjectForm, group: str, at: int, text: str) -> ProjectFile:
    return correlated.with_mean(form.spec, group, at, text)


def _with_cell(form: ProjectForm, group: str, at: int, place: int, text: str) -> ProjectFile:
    return correlated.with_covariance(form.spec, group, at, place, text)


def _without(form: ProjectForm, group: str, at: int) -> ProjectFile:
    return correlated.without_member(form.spec, group, at)
