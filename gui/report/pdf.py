"""Laying a report's HTML out on A4 pages, with Qt's own text engine."""

from collections.abc import Generator, Iterator, Mapping

from PySide6.QtCore import QBuffer, QMarginsF, QRectF, QSizeF, Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QFont,
    QImage,
    QPageSize,
    QPainter,
    QPdfWriter,
    QTextBlock,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextTable,
)

from engine import __version__
from gui.text import tr
from gui.theme import LIGHT

RESOLUTION = 96
"""That of CSS, so that a pixel of the style sheet is a unit of the page."""
MARGIN, TEXT_WIDTH, TEXT_HEIGHT = 72, 650, 970
_CAPTION = 3
"""The level of heading that captions have."""
_LARGEST_WHOLE = 0.55 * TEXT_HEIGHT
"""A taller table may run over the end of a page, where its heading is repeated."""


def as_pdf(html: str, images: Mapping[str, QImage], title: str) -> Generator[None, None, bytes]:
    """The PDF's content. It yields between pages, and between the steps of the layout."""
    content = QBuffer()
    content.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(content)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF())
    writer.setResolution(RESOLUTION)
    writer.setTitle(title)
    writer.setCreator(f"Calibrant {__version__}")
    document = yield from _laid_out(html, images, writer)
    with QPainter(writer) as painter:
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        for page in range(document.pageCount()):
            if page:
                writer.newPage()
            painter.save()
            painter.translate(MARGIN, MARGIN - page * TEXT_HEIGHT)
            document.drawContents(painter, QRectF(0, page * TEXT_HEIGHT, TEXT_WIDTH, TEXT_HEIGHT))
            painter.restore()
            _draw_footer(
                painter, title, tr("Page {page} of {pages}").format(page=page + 1, pages=document.pageCount())
            )
            yield
    return bytes(content.data().data())


def _laid_out(
    html: str, images: Mapping[str, QImage], writer: QPdfWriter
) -> Generator[None, None, QTextDocument]:
    document = QTextDocument()
    document.documentLayout().setPaintDevice(writer)
    document.setDefaultFont(_font(13))
    document.setDocumentMargin(0)
    document.setUseDesignMetrics(True)
    for name, image in images.items():
        document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(name), image)
    document.setHtml(html)
    document.setPageSize(QSizeF(TEXT_WIDTH, TEXT_HEIGHT))
    for first, last in list(_groups(document)):
        yield
        _keep_together(document, first, last)
    return document


def _groups(document: QTextDocument) -> Iterator[tuple[QTextBlock, QTextBlock]]:
    """The first and last blocks of what belongs on one page: a heading or a caption, with what it heads."""
    block = document.begin()
    while block.isValid():
        if not block.blockFormat().headingLevel():
            block = block.next()
            continue
        first = block
        while block.blockFormat().headingLevel():
            level, block = block.blockFormat().headingLevel(), block.next()
        last = block
        while level == _CAPTION and last.next().isValid() and not last.next().blockFormat().headingLevel():
            last = last.next()
        yield first, last


def _keep_together(document: QTextDocument, first: QTextBlock, last: QTextBlock) -> None:
    document.pageCount()  # Which finishes the layout.
    top, bottom = _extent(document, first)[0], _extent(document, last)[1]
    is_long = QTextCursor(last.previous()).currentTable() is not None and bottom - top > _LARGEST_WHOLE
    needed = top + 140 if is_long else bottom - 1
    if needed // TEXT_HEIGHT > top // TEXT_HEIGHT:
        form = first.blockFormat()
        form.setPageBreakPolicy(QTextFormat.PageBreakFlag.PageBreak_AlwaysBefore)
        QTextCursor(first).setBlockFormat(form)
        # Qt would lay out again only the block that changed, and misplace those after the next table.
        document.markContentsDirty(0, document.characterCount())


def _extent(document: QTextDocument, block: QTextBlock) -> tuple[float, float]:
    """The top and bottom of a block or, if it is in a table, of the table."""
    layout, table = document.documentLayout(), QTextCursor(block).currentTable()
    box = (
        layout.frameBoundingRect(table) if isinstance(table, QTextTable) else layout.blockBoundingRect(block)
    )
    return box.top(), box.bottom()


def _draw_footer(painter: QPainter, title: str, page: str) -> None:
    painter.setFont(_font(10))
    painter.setPen(QColor(LIGHT.muted))
    box = QRectF(MARGIN, MARGIN + TEXT_HEIGHT + 24, TEXT_WIDTH, 16)
    painter.drawText(
        box, painter.fontMetrics().elidedText(title, Qt.TextElideMode.ElideRight, TEXT_WIDTH - 120)
    )
    painter.drawText(box, Qt.AlignmentFlag.AlignRight, page)


def _font(pixels: int) -> QFont:
    font = QFont()
    font.setPixelSize(pixels)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font
