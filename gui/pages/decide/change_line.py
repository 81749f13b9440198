"""The line on which a strategy, a scenario or a subgroup gives something another value."""

from functools import partial

from PySide6.QtWidgets import QHBoxLayout, QWidget

from engine.messages import Key
from gui.forms.controls import remover
from gui.forms.form import ProjectForm
from gui.widgets.basic import label, row


def change_line(form: ProjectForm, title: str, key: Key, value: QWidget) -> QHBoxLayout:
    line = row(label(f"{key[-1]} ="), value, remover(title, partial(form.remove, title, *key)))
    line.setStretch(1, 1)
    return line
