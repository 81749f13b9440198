"""Running a project's code, which happens only after the user has seen the command and agreed."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QMessageBox

from engine.model.model import Model
from engine.simulator import consent
from engine.simulator.session import permitted
from engine.simulator.sources import is_code
from engine.simulator.spec import SimulatorSpec
from gui.state.document import Document
from gui.text import tr

T = TypeVar("T")

FILES_SHOWN = 8


def agrees(spec: SimulatorSpec) -> bool:
    """Whether the simulator may run. It asks, unless the user has agreed to this very command and files."""
    if consent.is_given(spec):
        return True
    names = sorted((*spec.files, *spec.secrets), key=lambda name: not is_code(name))
    files = ", ".join(names[:FILES_SHOWN] + ["…"] * (len(names) > FILES_SHOWN))
    text = tr(
        "This project runs a program, which can do anything that you can do on this computer.\n\n"
        "{command}\n\nIn the folder: {folder}\nIts files: {files}\n\n"
        "Run it only if you trust where it came from. You will be asked again if it changes."
    )
    box = QMessageBox(
        QMessageBox.Icon.Warning, tr("Run this program?"), "", parent=QApplication.activeWindow()
    )
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text.format(command=spec, folder=spec.folder, files=files or tr("none")))
    run = box.addButton(tr("Run it"), QMessageBox.ButtonRole.AcceptRole)
    box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
    box.exec()
    box.deleteLater()
    if box.clickedButton() is run:
        consent.give(spec)
    return box.clickedButton() is run


def allowing(spec: SimulatorSpec, job: Callable[[], T], cluster: str | None) -> Callable[[], T]:
    """The job, with leave to run this one simulator until it ends or is cancelled."""

    def run() -> T:
        with permitted(lambda other: other == spec, cluster=cluster):
            return job()

    return run


def with_current_model(document: Document, then: Callable[[Model], object]) -> None:
    """Calls `then` with the model of all that has been typed, and of the files as they now are.

    A simulator is read again, since only one that no run rests on can drop kept runs that prove wrong.
    """
    if document.project is None or not document.catch_up():
        return
    if document.project.spec.simulator:
        document.read_simulator_again()
    project = document.project

    def go_on() -> None:
        if document.model and document.project is project and not document.building:
            then(document.model)

    if document.building:
        document.model_changed.connect(go_on, Qt.ConnectionType.SingleShotConnection)
    else:
        go_on()
