"""The Start page: examples, recent projects, and opening a file."""

import tomllib
from collections.abc import Mapping
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFont, QPainter, QPaintEvent, QPixmap, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QGridLayout, QPushButton, QSizePolicy, QVBoxLayout, QWidget

from engine.project.examples import examples
from gui.lessons.lesson import Lesson, Wording
from gui.overrides import qt_override
from gui.state import recent
from gui.text import RESOURCES, literal, tr
from gui.theme import Ink, ink
from gui.widgets.basic import button, clear, column, frame, label, row, scrolling

THUMBNAIL_HEIGHT = 92


class ExampleCard(QPushButton):
    def __init__(self, project: Path) -> None:
        super().__init__()
        entries = tomllib.loads(project.read_text(encoding="utf-8"))
        self._title, self._description = tr(entries["title"]), tr(" ".join(entries["description"].split()))
        self._thumbnail = QPixmap(RESOURCES / "thumbnails" / f"{project.parent.name}.png")
        self.setProperty("role", "card")
        self.setObjectName(project.parent.name)
        self.setAccessibleName(self._title)
        self.setAccessibleDescription(self._description)
        self.setToolTip(literal(f"{self._title}\n{self._description}"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    @qt_override
    def sizeHint(self) -> QSize:
        return QSize(240, THUMBNAIL_HEIGHT + 4 * self.fontMetrics().lineSpacing() + 32)

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        width, line = self.width() - 24, self.fontMetrics().lineSpacing()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            picture = QRect(
                QPoint(),
                self._thumbnail.size().scaled(width, THUMBNAIL_HEIGHT, Qt.AspectRatioMode.KeepAspectRatio),
            )
            picture.moveCenter(QPoint(self.width() // 2, 10 + THUMBNAIL_HEIGHT // 2))
            painter.drawPixmap(picture, self._thumbnail)
            top = THUMBNAIL_HEIGHT + 18
            painter.setPen(ink(Ink.MUTED))
            summary = self.fontMetrics().elidedText(
                self._description, Qt.TextElideMode.ElideRight, int(2.7 * width)
            )
            summary = (
                summary if summary == self._description else summary.rpartition(" ")[0].rstrip(",.:;") + "…"
            )
            painter.drawText(QRectF(12, top + line + 4, width, 3 * line), Qt.TextFlag.TextWordWrap, summary)
            font = self.font()
            font.setWeight(QFont.Weight.DemiBold)
            painter.setFont(font)
            painter.setPen(ink(Ink.TEXT))
            title = painter.fontMetrics().elidedText(self._title, Qt.TextElideMode.ElideRight, width)
            painter.drawText(QRectF(12, top, width, line), title)


class StartPage(QWidget):
    project_chosen = Signal(Path)
    lesson_chosen = Signal(object)
    open_asked = Signal()
    file_asked = Signal()
    paste_asked = Signal()
    template_asked = Signal()
    """These three ask for a new project: from a data file, from pasted cells, or from a template."""

    def __init__(self, lessons: Mapping[Lesson, Wording]) -> None:
        super().__init__()
        self._cards = [ExampleCard(project) for project in examples()]
        for card, project in zip(self._cards, examples(), strict=True):
            card.clicked.connect(lambda _=False, project=project: self.project_chosen.emit(project))
        self._grid = QGridLayout()
        self._grid.setSpacing(12)
        self._columns = 0
        self._recent = column(spacing=0)
        ways_in = frame(self._ways_in())
        ways_in.setFixedWidth(17 * self.fontMetrics().height())
        headings = label(tr("Lessons"), "heading"), label(tr("Examples"), "heading")
        gallery = column(
            headings[0], self._lessons(lessons), headings[1], self._grid, None, margin=8, spacing=12
        )
        self._gallery = scrolling(frame(gallery))
        self.setLayout(row(ways_in, self._gallery, margin=8, spacing=16))

    @qt_override
    def showEvent(self, event: QShowEvent) -> None:
        clear(self._recent)
        for project in recent.projects():
            name = self.fontMetrics().elidedText(
                recent.short_name(project), Qt.TextElideMode.ElideMiddle, 220
            )
            link = button(name, partial(self.project_chosen.emit, project), "link")
            link.setToolTip(literal(str(project)))
            self._recent.addWidget(link)
        if not self._recent.count():
            self._recent.addWidget(label(tr("Projects that you open are listed here."), "muted", wrap=True))

    @qt_override
    def resizeEvent(self, event: QResizeEvent) -> None:
        columns = max(1, self._gallery.width() // (16 * self.fontMetrics().height()))
        if columns != self._columns:
            self._columns = columns
            for place, card in enumerate(self._cards):
                self._grid.removeWidget(card)
                self._grid.addWidget(card, *divmod(place, columns))

    def _lessons(self, lessons: Mapping[Lesson, Wording]) -> QGridLayout:
        grid = QGridLayout()
        grid.setVerticalSpacing(0)
        rows = -(-len(lessons) // 2)
        for place, (lesson, wording) in enumerate(lessons.items()):
            link = button(
                f"{lesson.number}. {wording.title}", partial(self.lesson_chosen.emit, lesson), "link"
            )
            link.setObjectName(lesson.folder.name)
            link.setToolTip(literal(wording.summary))
            link.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            grid.addWidget(link, place % rows, place // rows)
        return grid

    def _ways_in(self) -> QVBoxLayout:
        layout = column(
            label("Calibrant", "title"),
            label(tr("Fit a model to data, and see whether to trust the answer."), "muted", wrap=True),
            margin=8,
        )
        layout.addSpacing(12)
        layout.addWidget(button(tr("New, from a data file…"), self.file_asked.emit, "primary"))
        layout.addWidget(button(tr("New, from pasted cells"), self.paste_asked.emit))
        layout.addWidget(button(tr("New, from a template"), self.template_asked.emit))
        layout.addSpacing(6)
        layout.addWidget(button(tr("Open a project…"), self.open_asked.emit, glyph="open"))
        layout.addWidget(label(tr("You can also drop a file on this window."), "muted", wrap=True))
        layout.addSpacing(16)
        layout.addLayout(column(label(tr("Recent"), "heading"), self._recent, None))
        return layout
