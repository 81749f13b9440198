"""What a parameter stands for, and its unit. A builder's words are shown in the user's language."""

from functools import partial

from PySide6.QtWidgets import QLabel, QLayout

from engine.editing.entries import get, put, revised
from engine.project.project import Project
from gui.forms.controls import sized
from gui.forms.form import ProjectForm
from gui.text import tr
from gui.widgets.basic import label, row


def meaning_line(form: ProjectForm, name: str) -> QLabel:
    """A line that shows both, and is hidden while there is neither."""
    line = label(role="muted", wrap=True)

    def refresh() -> None:
        meaning, unit = (_words(form, name, field) for field in ("meaning", "unit"))
        line.setText(f"{meaning} {tr('Unit: {unit}.').format(unit=unit) if unit else ''}".strip())
        line.setVisible(bool(meaning or unit))

    form.keep(refresh)
    return line


def meaning_fields(form: ProjectForm, name: str) -> QLayout:
    def changed(field: str, text: str) -> Project:
        return revised(form.project, put(form.spec, ("parameters", name, field), text or None))

    meaning, unit = (
        form.words(
            tr("{setting} of {name}").format(setting=title, name=name),
            ("parameters", name, field),
            partial(_words, form, name, field),
            partial(changed, field),
        )
        for field, title in (("meaning", tr("Meaning")), ("unit", tr("Unit")))
    )
    return row(label(tr("Meaning"), "muted"), meaning, label(tr("Unit"), "muted"), sized(unit, 14), spacing=4)


def _words(form: ProjectForm, name: str, field: str) -> str:
    return tr(get(form.spec, ("parameters", name, field)) or "")
