"""A report as one HTML file or as PDF, both from the same template, or as a Word document.

This needs the GUI thread: Qt's documents and buffers are QObjects, which `gui.threads` keeps out of workers.
"""

from base64 import b64encode
from collections.abc import Callable, Generator
from itertools import count
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage

from engine.runs.storage.atomic_files import replacing
from gui.report.blocks import Figure, Report
from gui.report.figures import draw
from gui.report.pdf import TEXT_WIDTH, as_pdf
from gui.text import RESOURCES, number, tr
from gui.theme import LIGHT

MOST_ROWS = 300


def rendering(report: Report, suffix: str) -> Generator[None, None, bytes]:
    """The file's content. It yields often, so that a window can stay alive."""
    on_paper = suffix.lower() == ".pdf"
    drawn, pictures = {}, {}
    for figure in report.figures:
        drawn[figure] = draw(figure)
        yield
        pictures[figure] = b"" if on_paper else _png(drawn[figure])
        yield
    if suffix.lower() == ".docx":
        from gui.report.word import as_word

        return (yield from as_word(report, pictures, MOST_ROWS))
    addresses = {
        figure: f"figure-{at}" if on_paper else f"data:image/png;base64,{b64encode(picture).decode()}"
        for at, (figure, picture) in enumerate(pictures.items())
    }
    html = _html(report, addresses.__getitem__, drawn, on_paper)
    if not on_paper:
        return html.encode()
    return (yield from as_pdf(html, {addresses[figure]: drawn[figure] for figure in drawn}, report.title))


def write(content: bytes, path: Path) -> None:
    with replacing(path) as partial:
        partial.write_bytes(content)


def _html(
    report: Report, address: Callable[[Figure], str], drawn: dict[Figure, QImage], on_paper: bool
) -> str:
    templates = Environment(
        loader=FileSystemLoader(RESOURCES / "report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return templates.get_template("report.html").render(
        report=report,
        on_paper=on_paper,
        colours=LIGHT,
        address=address,
        width=TEXT_WIDTH,
        height=lambda figure: round(TEXT_WIDTH * drawn[figure].height() / drawn[figure].width()),
        kind=lambda block: type(block).__name__,
        next_table=count(1).__next__,
        next_figure=count(1).__next__,
        most_rows=MOST_ROWS,
        number=number,
        tr=tr,
    )


def _png(image: QImage) -> bytes:
    content = QBuffer()
    image.save(content, "PNG")  # type: ignore[call-overload]
    return bytes(content.data().data())
