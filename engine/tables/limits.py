"""Limits on files, each checked before the memory is taken. docs/limits.md states them."""

import io
import re
import zlib
from zipfile import BadZipFile, ZipFile

from engine.tables.messages import Files

MOST_BYTES = 2_000_000_000
MOST_ROWS = 20_000_000
MOST_CELLS = 300_000_000
MOST_SHEET_CELLS = 50_000_000
MOST_UNPACKED_BYTES = 1_000_000_000
MOST_GROWTH = 200
"""Sheets of real data shrink some tenfold when packed. Below `_SMALL_BYTES` any ratio is let through."""
_SMALL_BYTES = 20_000_000

_FILLED = rb"""<(?:\w+:)?c\s(?:[^>]*?\s)?r=["']%s["'][^>]*(?<!/)>"""
_FILLED_CELL = re.compile(_FILLED % rb"([A-Za-z]+)(\d{1,18})")
_FAR_CELL = re.compile(rb"""r=["'](?:[A-Za-z]{2,}\d|[A-Za-z]\d{8})""")
_ROW_OR_CELL = re.compile(rb"<table:(?:covered-)?table-(row|cell)([\s/][^>]*|)>")
_REPEATED = re.compile(rb"""-repeated\s*=\s*["']\+?0*(\d{1,18})""")


def check_cells(file: str, rows: int, columns: int, most: int = MOST_CELLS) -> None:
    if rows > MOST_ROWS:
        raise Files.TOO_MANY_ROWS.error(file, count=rows, limit=MOST_ROWS)
    if rows * columns > most:
        raise Files.TOO_MANY_CELLS.error(file, rows=rows, columns=columns, limit=most)


def check_workbook(content: bytes, file: str) -> None:
    """Refuses an xlsx or ods archive that unpacks too far. Its reader trusts sizes, and fills gaps."""
    try:
        with ZipFile(io.BytesIO(content)) as archive:
            size = sum(member.file_size for member in archive.infolist())
            limit = min(max(MOST_GROWTH * len(content), _SMALL_BYTES), MOST_UNPACKED_BYTES)
            if size > limit:
                raise Files.UNPACKS_TOO_FAR.error(file, size=size / 1e6, limit=limit / 1e6)
            for member in archive.infolist():
                # This stops at the stated size, and then fails the checksum of a member that understates it.
                with archive.open(member) as part:
                    text = part.read(member.file_size + 1)
                if b"sheetData" in text:
                    check_cells(file, *_extent(text), MOST_SHEET_CELLS)
                elif member.filename == "content.xml":
                    for sheet in re.split(rb"<table:table[\s>]", text):
                        check_cells(file, *_open_extent(sheet), MOST_SHEET_CELLS)
    except (BadZipFile, zlib.error, EOFError, OSError, ValueError, RuntimeError):
        raise Files.BROKEN_SPREADSHEET.error(file) from None


def _extent(sheet: bytes) -> tuple[int, int]:
    """The last row and column with anything in them. A sheet within columns A to Z is too small to matter."""
    rows, last = 0, b""
    for cell in _FILLED_CELL.finditer(sheet) if _FAR_CELL.search(sheet) else ():
        rows, last = max(rows, int(cell[2])), max(last, cell[1].upper().rjust(8))
    return rows, sum((letter - 64) * 26**place for place, letter in enumerate(reversed(last.strip()[:8])))


def _open_extent(sheet: bytes) -> tuple[int, int]:
    """The last filled row and column of an ods sheet, where one row or cell can stand for a million."""
    row = column = rows = columns = 0
    for tag in _ROW_OR_CELL.finditer(sheet):
        count = int(repeated[1]) if (repeated := _REPEATED.search(tag[2])) else 1
        row, column = (row + count, 0) if tag[1] == b"row" else (row, column + count)
        if tag[1] == b"cell" and (b"value" in tag[2] or b"formula" in tag[2]):
            rows, columns = row, max(columns, column)
    return rows, columns
