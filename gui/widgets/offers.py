"""Questions that can wait, above the page: work to recover, and runs to resume."""

from collections.abc import Callable, Hashable, Mapping
from functools import partial

from PySide6.QtWidgets import QFrame, QMenu, QSizePolicy, QWidget

from gui.text import tr, without_mnemonic
from gui.widgets.basic import action, button, column, frame, label, row, set_grade

MOST_SHOWN = 3
MOST_BUTTONS = 3
"""More answers, as the sheets of a workbook may be, go into a menu."""


class Offers(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.cards: dict[Hashable, QFrame] = {}
        self._column = column(spacing=4)
        self.setLayout(self._column)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.hide()

    def add(self, key: Hashable, text: str, answers: Mapping[str, Callable[[], object]]) -> None:
        """Shows a question until it is withdrawn. The first answer is the one suggested."""
        self.withdraw(key)
        buttons = [
            button(title, answer, "link" if place else "")
            for place, (title, answer) in enumerate(answers.items())
        ]
        if len(answers) > MOST_BUTTONS:
            buttons = [button(tr("choose…"), lambda: None)]
            menu = QMenu(buttons[0])
            menu.addActions([action(menu, without_mnemonic(title), each) for title, each in answers.items()])
            buttons[0].setMenu(menu)
        line = row(
            label(text, wrap=True),
            *buttons,
            button(tr("Later"), partial(self.withdraw, key), "link"),
            margin=9,
        )
        line.setStretch(0, 1)
        card = self.cards[key] = frame(line, "card")
        card.setAccessibleName(text)
        set_grade(card, "doubtful")
        self._column.addWidget(card)
        self._show_first()

    def withdraw(self, key: Hashable) -> None:
        if card := self.cards.pop(key, None):
            card.hide()
            card.deleteLater()
            self._show_first()

    def _show_first(self) -> None:
        for place, card in enumerate(self.cards.values()):
            card.setVisible(place < MOST_SHOWN)
        self.setVisible(bool(self.cards))
