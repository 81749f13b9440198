"""A report as one HTML file or as PDF, both from the same template. Any thread may call this."""

from base64 import b64encode
from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage

from engine.runs.files import replacing
from gui.report.blocks import Figure, Report
from gui.report.pdf import TEXT_WIDTH, as_pdf
from gui.text import RESOURCES, number, tr
from gui.theme import LIGHT

MOST_ROWS = 300


def write(report: Report, images: Sequence[QImage], path: Path) -> None:
    """By the suffix. There is an image for each of the report's figures."""
    drawn = dict(zip(report.figures, images, strict=True))
    if path.suffix.lower() == ".pdf":
        names = {figure: f"figure-{at}" for at, figure in enumerate(drawn)}
        html = _html(report, names.__getitem__, drawn, on_paper=True)
        content = as_pdf(html, dict(zip(names.values(), images, strict=True)), report.title)
    else:
        content = _html(report, lambda figure: _data_url(drawn[figure]), drawn, on_paper=False).encode()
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


def _data_url(image: QImage) -> str:
    content = QBuffer()
    image.save(content, "PNG")  # type: ignore[call-overload]
    return f"data:image/png;base64,{b64encode(content.data().data()).decode()}"
