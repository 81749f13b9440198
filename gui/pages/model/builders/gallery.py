"""The ways to begin a model."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QGridLayout, QPushButton, QSizePolicy, QWidget

from gui.overrides import qt_override
from gui.pages.model.builders.cohort import CohortQuestions
from gui.pages.model.builders.compartments import CompartmentQuestions
from gui.pages.model.builders.renewal import RenewalQuestions
from gui.pages.model.builders.serosurvey import SerosurveyQuestions
from gui.pages.model.builders.statistical import (
    CategoryQuestions,
    CurveQuestions,
    RegressionQuestions,
)
from gui.pages.model.builders.survival import SurvivalQuestions
from gui.text import tr
from gui.theme import set_icon
from gui.widgets.basic import button, column, frame, label, row, scrolling

BUILDERS = {
    "regression": RegressionQuestions,
    "survival": SurvivalQuestions,
    "curve": CurveQuestions,
    "categories": CategoryQuestions,
    "compartments": CompartmentQuestions,
    "cohort": CohortQuestions,
    "renewal": RenewalQuestions,
    "serosurvey": SerosurveyQuestions,
}
COLUMNS = 3


class Card(QPushButton):
    def __init__(self, glyph: str, title: str, summary: str, pressed: Callable[[], object]) -> None:
        super().__init__()
        self.setAccessibleName(title)
        self.setAccessibleDescription(summary)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setProperty("role", "card")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.clicked.connect(lambda: pressed())
        picture = QPushButton(flat=True)
        picture.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        picture.setIconSize(QSize(40, 40))
        picture.setProperty("role", "link")
        picture.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        set_icon(picture, glyph, "accent")
        layout = row(
            picture,
            column(None, label(title, "strong"), label(summary, "muted", wrap=True), None, spacing=3),
            margin=14,
            spacing=14,
        )
        layout.setStretch(1, 1)
        self.setLayout(layout)

    @qt_override
    def sizeHint(self) -> QSize:
        return QSize(240, 5 * self.fontMetrics().lineSpacing() + 34)


class Gallery(QWidget):
    builder_chosen = Signal(object)
    blank_chosen = Signal(object)
    simulator_chosen = Signal()
    tree_chosen = Signal()
    cancelled = Signal()

    def __init__(self) -> None:
        super().__init__()
        built = [
            Card(glyph, *questions.words(), partial(self.builder_chosen.emit, questions))
            for glyph, questions in BUILDERS.items()
        ]
        self._need_table = [
            card for card, questions in zip(built, BUILDERS.values(), strict=True) if questions.needs_table
        ]
        blank = [
            Card(glyph, title, summary, partial(self.blank_chosen.emit, kind))
            for glyph, kind, title, summary in (
                (
                    "compartments",
                    "ode",
                    tr("Draw compartments"),
                    tr("States, and the flows between them in continuous time."),
                ),
                (
                    "cohort",
                    "markov",
                    tr("Draw a Markov model"),
                    tr("States, and the probabilities of moving in each cycle."),
                ),
                (
                    "equations",
                    None,
                    tr("Write equations"),
                    tr("Any formula, with parameters and targets of your own."),
                ),
            )
        ]
        tree = tr("Strategies, the chances of what follows, and what each path is worth.")
        blank.insert(2, Card("tree", tr("Draw a decision tree"), tree, self.tree_chosen.emit))
        own = tr("A model that you already have, in R, Python or any other language.")
        blank.append(Card("equations", tr("Use your own simulator"), own, self.simulator_chosen.emit))
        self._no_table = label(
            tr("Some builders need a table. Add one on the Data page."), "muted", wrap=True
        )
        self._keep = button(tr("Keep the present model"), self.cancelled.emit)
        heading = row(label(tr("What kind of model is it?"), "heading"), None, self._keep)
        parts = (
            heading,
            self._no_table,
            _grid(built),
            label(),
            label(tr("Or start from nothing"), "heading"),
            _grid(blank),
        )
        self.setLayout(column(scrolling(frame(column(*parts, None, margin=8, spacing=10)))))

    def refresh(self, has_table: bool, has_model: bool) -> None:
        self._no_table.setVisible(not has_table)
        self._keep.setVisible(has_model)
        for card in self._need_table:
            card.setEnabled(has_table)


def _grid(cards: list[Card]) -> QGridLayout:
    grid = QGridLayout()
    grid.setSpacing(12)
    for place, card in enumerate(cards):
        grid.addWidget(card, *divmod(place, COLUMNS))
    return grid
