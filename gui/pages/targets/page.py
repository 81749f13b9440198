"""The targets, beside the model over their data."""

from PySide6.QtWidgets import QWidget

from gui.forms.controls import padded
from gui.forms.preview import Preview
from gui.pages.targets.form import TargetsForm
from gui.state.session import WindowSession
from gui.text import tr
from gui.widgets.basic import button, column, frame, row, splitter


class TargetsPage(QWidget):
    def __init__(self, session: WindowSession) -> None:
        super().__init__()
        self.form, self.preview = TargetsForm(session), Preview(session)
        onward = row(None, button(tr("Next: fit the model"), lambda: session.show_page("fit"), "primary"))
        left = frame(column(padded(self.form), onward, spacing=4))
        self.setLayout(column(splitter("targets", {left: 600, self.preview: 570})))
