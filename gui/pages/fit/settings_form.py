"""The chosen method's settings, in a form made from their declaration."""

from functools import partial
from typing import Literal, get_args, get_origin

from pydantic.fields import FieldInfo
from PySide6.QtWidgets import QComboBox, QLineEdit, QSpinBox, QWidget

from engine.messages import InputError
from engine.methods.method import ADVANCED
from engine.methods.registry import METHODS
from engine.runs.runner import settings_of
from gui.state.calibration import Activity, Calibration, method_title
from gui.state.run_worker import RACERS
from gui.text import literal, tr
from gui.widgets.basic import button, check_box, clear, column, label, row
from gui.widgets.notice import Notice
from gui.widgets.numbers import typed

FIELD_WIDTH = 7
"""In lines of text."""


def _as_setting(text: str) -> str:
    """Typed text as a setting's value. An unclear number is kept with a comma, which no method accepts."""
    try:
        return typed(text.strip())
    except InputError:
        return text.strip().replace(".", ",")


class SettingsForm(QWidget):
    def __init__(self, calibration: Calibration) -> None:
        super().__init__()
        self._calibration = calibration
        self._shown: tuple[str, dict[str, object]] | None = None
        self._unfolded = False
        self.fields: dict[str, QWidget] = {}
        self._title, self._help = label(role="strong", wrap=True), label(role="muted", wrap=True)
        self.notice = Notice()
        self._rows = column(spacing=5)
        self.more = button("", self._fold, "link")
        self._reset = button(tr("Restore the defaults"), self._restore, "link")
        self.setLayout(
            column(self._title, self._help, self._rows, self.notice, self.more, self._reset, spacing=6)
        )
        calibration.choices_changed.connect(self._follow_choice)
        calibration.activity_changed.connect(lambda: self.setEnabled(calibration.activity is Activity.IDLE))
        self._follow_choice()

    @property
    def _given(self) -> dict[str, object]:
        return self._calibration.settings[self._calibration.method]

    def _follow_choice(self) -> None:
        if self._shown != (self._calibration.method, self._given):
            self._build()

    def _build(self) -> None:
        method = METHODS[self._calibration.method]
        self._title.setText(method_title(method.name))
        self._help.setText(tr(method.help))
        clear(self._rows)
        self.fields = {}
        declared = method.settings.model_fields
        for name, field in declared.items():
            if self._unfolded or field.json_schema_extra != ADVANCED or name in self._given:
                self._add(
                    name,
                    tr(field.title or name),
                    tr(field.description or ""),
                    self._editor(name, field),
                )
        self._add_own()
        self.more.setText(tr("Fewer settings") if self._unfolded else tr("More settings"))
        self._check()

    def _add_own(self) -> None:
        """Adds the choices that belong to a run, whatever its method."""
        seed = QSpinBox(minimum=0, maximum=2**31 - 1, value=self._calibration.seed)
        seed.valueChanged.connect(partial(setattr, self._calibration, "seed"))
        self._add(
            "seed",
            tr("Seed"),
            tr("The same seed gives the same numbers, here and on the command line."),
            seed,
        )
        if self._unfolded or self._calibration.cluster:
            address = QLineEdit(self._calibration.cluster or "")
            address.setPlaceholderText(tr("none"))
            address.textEdited.connect(
                lambda text: setattr(self._calibration, "cluster", text.strip() or None)
            )
            help = tr("The address of a Dask scheduler to send batches to, such as tls://192.168.1.10:8786.")
            self._add("cluster", tr("Cluster"), help, address)
        if self._calibration.method in RACERS:
            race = check_box(self._calibration.racing, partial(setattr, self._calibration, "racing"))
            self._add(
                "race",
                tr("Race the others"),
                tr("Draw Newton, Fisher scoring and BFGS together."),
                race,
            )

    def _add(self, name: str, title: str, help: str, editor: QWidget) -> None:
        caption = label(title, wrap=True)
        for widget in (caption, editor):
            widget.setToolTip(literal(help))
        editor.setAccessibleName(title)
        editor.setAccessibleDescription(help)
        needed = editor.sizeHint().width() if isinstance(editor, QComboBox) else 0
        editor.setFixedWidth(max(FIELD_WIDTH * self.fontMetrics().height(), needed))
        line = row(caption, editor)
        line.setStretch(0, 1)
        self._rows.addLayout(line)
        self.fields[name] = editor

    def _editor(self, name: str, field: FieldInfo) -> QWidget:
        value, change = self._given.get(name, field.default), partial(self._change, name, field.default)
        if field.annotation is bool:
            return check_box(bool(value), change)
        if get_origin(field.annotation) is Literal:
            choices = QComboBox()
            for choice in get_args(field.annotation):
                choices.addItem(tr(choice), choice)
            choices.setCurrentIndex(choices.findData(value))
            choices.activated.connect(lambda place: change(choices.itemData(place)))
            return choices
        line = QLineEdit(str(self._given.get(name, "")))
        line.setPlaceholderText(tr("automatic") if field.default is None else str(field.default))
        line.textEdited.connect(lambda text: change(_as_setting(text) or field.default))
        return line

    def _change(self, name: str, default: object, value: object) -> None:
        """Keeps a setting, even an invalid one, so that Run refuses it and does not use an earlier one."""
        self._given[name] = value
        if value == default:
            del self._given[name]
        self._check()
        self._calibration.choices_changed.emit()

    def _check(self) -> None:
        self._shown = self._calibration.method, dict(self._given)
        self._reset.setVisible(bool(self._given))
        try:
            for value in self._given.values():
                if "," in str(value):
                    typed(str(value))  # It says why the number is unclear.
            settings_of(METHODS[self._calibration.method], self._given)
        except InputError as error:
            self.notice.show_error(error)
        else:
            self.notice.hide()

    def _fold(self) -> None:
        self._unfolded = not self._unfolded
        self._build()

    def _restore(self) -> None:
        self._given.clear()
        self._calibration.choices_changed.emit()
