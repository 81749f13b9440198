"""The priors, beside the model that their sliders move."""

from PySide6.QtWidgets import QWidget

from gui.forms.controls import padded
from gui.forms.preview import Preview
from gui.pages.priors.form import PriorsForm
from gui.state.session import WindowSession
from gui.text import tr
from gui.widgets.basic import button, column, frame, label, row, splitter


class PriorsPage(QWidget):
    def __init__(self, session: WindowSession) -> None:
        super().__init__()
        self.form, self.preview = PriorsForm(session), Preview(session, with_priors=True)
        self.form.tried.connect(self.preview.try_value)
        help = label(
            tr("What is known of each parameter before the data. Drag a dot to move the model."),
            "muted",
            wrap=True,
        )
        onward = row(None, button(tr("Next: the targets"), lambda: session.show_page("targets"), "primary"))
        left = frame(column(help, padded(self.form), onward, spacing=4))
        self.setLayout(column(splitter("priors", {left: 680, self.preview: 490})))
