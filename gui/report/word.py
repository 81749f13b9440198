"""A report as a Word document, with real headings, captions and tables, which a reviewer can edit."""

import io
import re
from collections.abc import Generator, Mapping
from itertools import count

import docx
from docx.document import Document
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Mm, Pt, RGBColor
from docx.text.paragraph import Paragraph as WordParagraph

from gui.report.blocks import Box, Figure, Paragraph, Report, Tabular
from gui.text import number, tr
from gui.theme import LIGHT

_A4, _MARGIN = (Mm(210), Mm(297)), Mm(20)
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def as_word(report: Report, pictures: Mapping[Figure, bytes], most_rows: int) -> Generator[None, None, bytes]:
    """The file's content, given each figure as a PNG. It yields after each block."""
    document, tables, figures = _blank(report.title), count(1), count(1)
    _write(document, report.title, "Title")
    _write(document, report.byline, "Note")
    for section in report.sections:
        _write(document, section.title, "Heading 1")
        for block in section.blocks:
            if isinstance(block, Paragraph):
                _write(document, block.text, "Note" if block.role == "note" else "Normal")
                for point in block.points:
                    _write(document, point, "List Bullet")
            elif isinstance(block, Box):
                _add_box(document, block)
            elif isinstance(block, Figure):
                _add_caption(document, tr("Figure"), next(figures), block.caption)
                document.add_picture(io.BytesIO(pictures[block]), width=_A4[0] - 2 * _MARGIN)
                _write(document, block.note, "Note")
            else:
                _add_caption(document, tr("Table"), next(tables), block.caption)
                _add_table(document, block, most_rows)
            yield
    content = io.BytesIO()
    document.save(content)
    return content.getvalue()


def _blank(title: str) -> Document:
    document = docx.Document()
    page, styles, about = document.sections[0], document.styles, document.core_properties
    page.page_width, page.page_height = _A4
    page.left_margin = page.right_margin = page.top_margin = page.bottom_margin = _MARGIN
    about.title, about.author, about.comments = _plain(title)[:255], "", ""
    styles["Normal"].font.name, styles["Normal"].font.size = "Calibri", Pt(10.5)
    styles["Caption"].paragraph_format.keep_with_next = True
    styles["Caption"].paragraph_format.space_before, styles["Caption"].paragraph_format.space_after = (
        Pt(10),
        Pt(3),
    )
    for name in ("Note", "Cell", "Code"):
        style = styles.add_style(name, styles["Normal"].type)
        style.base_style, style.font.size = styles["Normal"], Pt(8 if name == "Code" else 9)
        style.paragraph_format.space_before = Pt(2)
        style.paragraph_format.space_after = Pt(8 if name == "Note" else 2)
        style.paragraph_format.line_spacing = 1
    styles["Note"].font.color.rgb, styles["Code"].font.name = _colour(LIGHT.muted), "Consolas"
    page.footer.paragraphs[0].alignment = WD_ALIGN_PARAGRAPH.CENTER
    _add_field(page.footer.paragraphs[0], "PAGE", "1")
    return document


def _write(document: Document, text: str, style: str) -> None:
    if text.strip():
        document.add_paragraph(_plain(text), style)


def _add_box(document: Document, box: Box) -> None:
    lead = document.add_paragraph()
    words = lead.add_run(_plain(box.heading))
    words.bold, words.font.color.rgb = True, _colour(getattr(LIGHT, box.grade))
    lead.paragraph_format.keep_with_next = True
    for line in box.lines:
        _write(document, line, "Normal")


def _add_caption(document: Document, kind: str, position: int, text: str) -> None:
    """With a number that Word keeps in order, and can list and refer to."""
    caption = document.add_paragraph(f"{kind} ", "Caption")
    _add_field(caption, f"SEQ {kind.replace(' ', '_')}", str(position))
    caption.add_run(f". {_plain(text)}")


def _add_field(paragraph: WordParagraph, instruction: str, shown: str) -> None:
    field = OxmlElement("w:fldSimple", {qn("w:instr"): instruction})
    field.append(paragraph.add_run(shown).element)
    paragraph._p.append(field)


def _add_table(document: Document, block: Tabular, most_rows: int) -> None:
    sheet = block.sheet
    rows = [sheet.headers, *sheet.rows[:most_rows]]
    table = document.add_table(len(rows), len(sheet.headers), "Table Grid")
    table.rows[0]._tr.get_or_add_trPr().append(OxmlElement("w:tblHeader"))
    texts = [
        [
            cell if isinstance(cell, str) else number(cell, sheet.column_digits.get(at, sheet.digits))
            for at, cell in enumerate(row)
        ]
        for row in rows
    ]
    # The square root leaves short columns room for their longest word.
    shares = [max(len(text) + 2 for text in column) ** 0.5 for column in zip(*texts, strict=True)]
    for column, share in zip(table.columns, shares, strict=True):
        column.width = Mm((_A4[0].mm - 2 * _MARGIN.mm) * share / sum(shares))
    is_number = [any(not isinstance(cell, str) for cell in column) for column in zip(*rows, strict=True)]
    # Looking a style up by its name for each cell would take most of the time.
    plain, code = (document.styles[name].style_id for name in ("Cell", "Code"))
    widths = [column.width for column in table.columns]
    for line, row in enumerate(table.rows):
        for at, cell in enumerate(row.cells):
            cell.width, paragraph = widths[at], cell.paragraphs[0]
            paragraph._p.style = code if line and at in block.code else plain
            paragraph.add_run(_plain(texts[line][at])).bold = not line or None
            paragraph.alignment = WD_ALIGN_PARAGRAPH.RIGHT if is_number[at] else None
    cut = tr("The first {shown} of {count} rows.").format(shown=most_rows, count=len(sheet.rows))
    _write(document, f"{cut if len(sheet.rows) > most_rows else ''} {block.note}".strip(), "Note")


def _plain(text: str) -> str:
    return _NOT_IN_XML.sub("\N{REPLACEMENT CHARACTER}", text)


def _colour(name: str) -> RGBColor:
    return RGBColor.from_string(name.removeprefix("#"))
