"""The list of all that was made of a table's file, and of the rows that each target leaves out."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget

from engine.model.model import Model
from engine.tables.notes import Note
from gui.text import say, tr

_MOST_LINES = 7
"""In sight at once."""


class NoteList(QListWidget):
    """The notes on how a table was read. Hidden while there is nothing to say."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("What was made of this table"))
        self.setWordWrap(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.hide()

    def show_notes(self, texts: Sequence[str]) -> None:
        self.clear()
        self.addItems(texts)
        line = max(self.sizeHintForRow(0), self.fontMetrics().lineSpacing())
        self.setFixedHeight(line * min(len(texts) + 1, _MOST_LINES) + 2 * self.frameWidth())
        self.setVisible(bool(texts))


def target_notes(model: Model | None, table: str) -> list[tuple[str, Note]]:
    """The notes of the targets that read this table, each with its target's name. Slow for a large table."""
    return [
        (target.name, note)
        for target in (model.targets if model else ())
        if model and model.project.spec.targets[target.index].data == table
        for note in target.notes
    ]


def words_of(own: Sequence[Note], of_targets: Sequence[tuple[str, Note]]) -> list[str]:
    return [say(note.sentence) for note in own] + [
        tr("Target “{name}”: {note}").format(name=name, note=say(note.sentence)) for name, note in of_targets
    ]
