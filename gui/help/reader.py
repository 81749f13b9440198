"""One page of the manual. It loads nothing but files of docs/."""

from PySide6.QtCore import QEvent, Qt, QUrl
from PySide6.QtGui import QFontDatabase, QImage, QTextCursor, QTextDocument
from PySide6.QtWidgets import QTextBrowser, QTextEdit

from gui.help.manual import DOCS, pages
from gui.overrides import qt_override
from gui.text import tr
from gui.theme import Ink, colours, ink

MARGIN = 18
IMAGE_WIDTH = 700


class Reader(QTextBrowser):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Help page"))
        self.setFrameShape(QTextBrowser.Shape.NoFrame)
        self.document().setDocumentMargin(MARGIN)
        self._style()

    def go_to(self, address: str, words: list[str] | None = None) -> None:
        """Shows the page at an address, with any `words` marked."""
        self.setSource(QUrl(address), QTextDocument.ResourceType.HtmlResource)
        self.setExtraSelections([mark for word in words or () for mark in self._marks(word)])

    @qt_override
    def doSetSource(
        self, name: QUrl | str, type: QTextDocument.ResourceType = QTextDocument.ResourceType.HtmlResource
    ) -> None:
        """Loads every page as HTML. A link to `page.md` would otherwise be read as Markdown."""
        self.setExtraSelections([])
        super().doSetSource(name, QTextDocument.ResourceType.HtmlResource)

    @qt_override
    def loadResource(self, type: int, name: QUrl | str) -> object:
        path = QUrl(name).path()
        if type != QTextDocument.ResourceType.ImageResource.value:
            page = pages().get(QUrl(name).fileName())
            return page.html if page else ""
        image, ratio = QImage(str(DOCS / "images" / path.rpartition("/")[2])), self.devicePixelRatioF()
        if image.width() > IMAGE_WIDTH:
            image = image.scaledToWidth(int(IMAGE_WIDTH * ratio), Qt.TransformationMode.SmoothTransformation)
            image.setDevicePixelRatio(ratio)
        return image

    @qt_override
    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and not self.source().isEmpty():
            self._style()
            self.reload()

    def _style(self) -> None:
        now, fixed = colours(), QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont).family()
        self.document().setDefaultStyleSheet(
            "img { max-width: 100%; }"
            f"a[href] {{ color: {now.accent}; }} h2, h3 {{ margin-top: 20px; }} li {{ margin-bottom: 4px; }}"
            f"code, pre {{ font-family: '{fixed}'; }} pre {{ white-space: pre-wrap; margin: 0; }}"
            f"table {{ margin-top: 6px; margin-bottom: 10px; }} table.code {{ background: {now.window}; }}"
            f"table.grid {{ border-collapse: collapse; }} "
            f"th {{ text-align: left; background: {now.window}; }}"
            f"table.grid td, th {{ border: 1px solid {now.line}; }}"
        )

    def _marks(self, word: str) -> list[QTextEdit.ExtraSelection]:
        marks, cursor = [], QTextCursor(self.document())
        while not (cursor := self.document().find(word, cursor)).isNull():
            before = self.document().characterAt(cursor.selectionStart() - 1)
            if not before.isalnum():
                marks.append(mark := QTextEdit.ExtraSelection())
                mark.cursor = cursor
                mark.format.setBackground(ink(Ink.ORANGE, 0.35))
        return marks
