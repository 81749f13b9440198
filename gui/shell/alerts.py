"""The window's own notice of a mistake, for when the field that holds it is on another page."""

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from engine.messages import InputError
from engine.tables.messages import Ambiguous
from gui.forms.form import ProjectForm
from gui.forms.mistake import Mistake, is_unfinished, words_for
from gui.state.session import WindowSession
from gui.text import tr
from gui.widgets.basic import button
from gui.widgets.notice import Notice

_PAGES = {
    "data": "data",
    "parameters": "priors",
    "constraints": "priors",
    "targets": "targets",
    "decision": "decide",
    "time_unit": "model/time",
    "origin": "model/time",
    "simulator": "model/simulator",
    "dynamics": "model/time",
}
_OF_STATES = {"kind", "initial", "flows", "transitions", "derivatives", "treatment_effects"}


class Alerts(QObject):
    def __init__(self, session: WindowSession, window: QWidget, notice: Notice) -> None:
        super().__init__(window)
        self._session, self._window, self._notice = session, window, notice
        self._link = button(tr("Show me"), self._go_there, "link")
        layout = notice.layout()
        assert layout
        layout.addWidget(self._link)
        self._soon = QTimer(self, singleShot=True, interval=1)
        self._soon.timeout.connect(self._show)
        session.document.model_changed.connect(self.look_again)

    def look_again(self) -> None:
        self._soon.start()

    def _show(self) -> None:
        document = self._session.document
        error = document.error
        if error and document.building:
            return
        is_beside_field = any(
            each.error is error and each.isVisible() for each in self._window.findChildren(Mistake)
        )
        self._notice.show_error(None if is_beside_field else error)
        if isinstance(error, Ambiguous) and not is_beside_field:
            self._notice.show_text(words_for(error), "doubtful")
        elif error and is_unfinished(error) and not is_beside_field:
            self._notice.show_text(tr("The model is not complete. {advice}").format(advice=words_for(error)))
        self._link.setVisible(isinstance(error, InputError))

    def _go_there(self) -> None:
        error = self._session.document.error
        if isinstance(error, InputError):
            key = error.place.key or ("data",)
            of_states = key[0] == "dynamics" and (len(key) == 1 or key[1] in _OF_STATES)
            self._session.show_page(
                "model/states" if of_states else _PAGES.get(str(key[0]), "model/equations")
            )
            for form in self._window.findChildren(ProjectForm):
                if form.isVisible():
                    form.focus(key)
