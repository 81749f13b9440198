"""Gets the base case ready to follow the input whose field has the cursor."""

from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication, QWidget

from engine.analysis.decision.deterministic.base_case import BaseCase
from engine.analysis.decision.deterministic.inputs import input_names
from engine.editing.decision_inputs import value_key
from engine.project.schema import ProjectFile
from engine.runs.followups.typed_value import Following
from gui.forms.form import address_of
from gui.threads import Background


class Follower(QObject):
    foreseen = Signal(object)

    def __init__(self, page: QWidget) -> None:
        super().__init__(page)
        self._base: BaseCase | None = None
        self._name: str | None = None
        self._following: Following | None = None
        self._compiler, self._worker = Background(self), Background(self)
        if isinstance(app := QApplication.instance(), QApplication):
            app.focusChanged.connect(self._prepare)

    def take(self, base: BaseCase | None) -> None:
        """The latest base case; None if the next will be of another run or project."""
        self._base = base
        self._prepare()

    def foresee(self, spec: ProjectFile | None) -> None:
        """Signals this edit's base case, if it can be had at once. None calls the last request off."""
        self._worker.cancel()
        if spec and self._following:
            self._worker.start(partial(self._following.at, spec), self.foreseen.emit)

    def _prepare(self) -> None:
        if (name := self._focused_input()) != self._name:
            self._name, self._following = name, None
            self._compiler.cancel()
            if name and self._base:
                self._compiler.start(
                    partial(Following, self._base, name), partial(setattr, self, "_following")
                )

    def _focused_input(self) -> str | None:
        if not (self._base and (field := QApplication.focusWidget())):
            return None
        for name in input_names(self._base.model):
            keys = value_key(self._base.model.project.spec, name), ("decision", "inputs", name, "value")
            if field.objectName() in map(address_of, keys):
                return name
        return None
