"""A read-only table that copies into a spreadsheet or a word processor."""

import csv
import html
import io
import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from PySide6.QtCore import (
    QAbstractTableModel,
    QEvent,
    QLocale,
    QMimeData,
    QModelIndex,
    QPersistentModelIndex,
    QSize,
    Qt,
    QTimer,
)
from PySide6.QtGui import QKeySequence, QResizeEvent
from PySide6.QtWidgets import QApplication, QHeaderView, QTableView

from gui.overrides import qt_override
from gui.text import literal, number, tr
from gui.theme import Ink, ink
from gui.widgets.basic import action

Cell = str | float
Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
NO_PARENT = QModelIndex()
CELL_PADDING = 26
MOST_WORDS_WIDTH = 360


@dataclass(frozen=True)
class Sheet:
    """What a table shows. It holds no widget, so a worker can make it."""

    headers: Sequence[str] = ()
    rows: Sequence[Sequence[Cell]] = ()
    digits: int = 4
    flagged: frozenset[tuple[int, int]] = field(default_factory=frozenset)
    """The rows and columns of cells that deserve a look."""
    column_digits: Mapping[int, int] = field(default_factory=dict)

    def is_words(self, column: int) -> bool:
        """Whether a column is of text. One of numbers may hold a word, as a column of ICERs does."""
        return all(isinstance(row[column], str) for row in self.rows[:40])


def as_delimited(rows: Iterable[Sequence[Cell]], delimiter: str = ",", point: str = ".") -> str:
    """The rows as delimited text, at full precision."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=delimiter, lineterminator="\n")
    writer.writerows([_exported(cell, "", point) for cell in row] for row in rows)
    return text.getvalue()


def _exported(cell: Cell, precision: str, point: str) -> str:
    if isinstance(cell, str):
        # A spreadsheet would run text that starts like a formula.
        return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell
    return "" if math.isnan(cell) else format(cell, precision).replace(".", point)


class _Cells(QAbstractTableModel):
    sheet = Sheet()

    @qt_override
    def rowCount(self, parent: Index = NO_PARENT) -> int:
        return len(self.sheet.rows)

    @qt_override
    def columnCount(self, parent: Index = NO_PARENT) -> int:
        return len(self.sheet.headers)

    def text(self, row: int, column: int) -> str:
        cell = self.sheet.rows[row][column]
        return (
            cell
            if isinstance(cell, str)
            else number(cell, self.sheet.column_digits.get(column, self.sheet.digits))
        )

    @qt_override
    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role not in _ANSWERED:
            return None
        if role == _DISPLAY:
            return self.text(index.row(), index.column())
        if role == Role.TextAlignmentRole:
            return self._alignment(index.column())
        if role == Role.ToolTipRole:
            cell = self.sheet.rows[index.row()][index.column()]
            return literal(cell if isinstance(cell, str) else number(cell, 12))
        return ink(Ink.ORANGE, 0.25) if (index.row(), index.column()) in self.sheet.flagged else None

    @qt_override
    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if orientation != Qt.Orientation.Horizontal or section >= len(self.sheet.headers):
            return None
        if role == Role.TextAlignmentRole:
            return self._alignment(section)
        return self.sheet.headers[section] if role == _DISPLAY else None

    def _alignment(self, column: int) -> Qt.AlignmentFlag:
        return Qt.AlignmentFlag.AlignVCenter | (
            Qt.AlignmentFlag.AlignLeft if self.sheet.is_words(column) else Qt.AlignmentFlag.AlignRight
        )


_DISPLAY = int(Role.DisplayRole)
_ANSWERED = {_DISPLAY, int(Role.TextAlignmentRole), int(Role.ToolTipRole), int(Role.BackgroundRole)}


class SheetView(QTableView):
    def __init__(self, name: str, rows_shown: int = 40) -> None:
        """It asks for the height of its rows, up to `rows_shown` of them."""
        super().__init__()
        self.cells = _Cells(self)
        self._rows_shown = rows_shown
        self._widths: list[int] = []
        self.horizontalScrollBar().rangeChanged.connect(lambda *_: self.updateGeometry())
        self.setModel(self.cells)
        self.setAccessibleName(name)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setAlternatingRowColors(True)
        self.setTabKeyNavigation(False)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.horizontalHeader().setHighlightSections(False)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        copy = action(self, tr("&Copy"), self.copy, QKeySequence.StandardKey.Copy)
        copy.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        self.addActions([copy, action(self, tr("Copy the &whole table"), lambda: self.copy(whole=True))])

    @property
    def sheet(self) -> Sheet:
        return self.cells.sheet

    def show_sheet(self, sheet: Sheet) -> None:
        self.cells.beginResetModel()
        self.cells.sheet = sheet
        self.cells.endResetModel()
        self._measure()

    def copy(self, whole: bool = False) -> None:
        """Copies the selected cells under their headings or, with none selected, everything."""
        chosen = [] if whole else self.selectedIndexes()
        rows = sorted({index.row() for index in chosen}) or range(len(self.sheet.rows))
        columns = sorted({index.column() for index in chosen}) or range(len(self.sheet.headers))
        cells = [[self.sheet.rows[i][j] for j in columns] for i in rows]
        if len(chosen) != 1:
            cells.insert(0, [self.sheet.headers[j] for j in columns])
        point = QLocale.system().decimalPoint()
        data = QMimeData()
        data.setText(as_delimited(cells, "\t", point))
        data.setHtml(_as_html(cells, lambda cell: _exported(cell, ".10g", point)))
        QApplication.clipboard().setMimeData(data)

    @qt_override
    def sizeHint(self) -> QSize:
        return QSize(400, self._height_of(self._rows_shown))

    @qt_override
    def minimumSizeHint(self) -> QSize:
        return QSize(120, self._height_of(2))

    @qt_override
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_columns()

    @qt_override
    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            QTimer.singleShot(0, self, self._measure)

    def _height_of(self, rows: int) -> int:
        bar = 12 if self.horizontalHeader().length() > self.viewport().width() else 0
        head = self.horizontalHeader().sizeHint().height()
        return self._row_height() * min(len(self.sheet.rows), rows) + head + 6 + bar

    def _row_height(self) -> int:
        return self.fontMetrics().height() + 8

    def _fit_columns(self) -> None:
        """Makes the columns as wide as they need, and shares out any room that is left."""
        spare = max(0, self.viewport().width() - sum(self._widths))
        for j, width in enumerate(self._widths):
            self.setColumnWidth(j, width + min(spare // len(self._widths), 90))

    def _measure(self) -> None:
        most = MOST_WORDS_WIDTH if len(self.sheet.headers) > 1 else 2000
        self._widths = [
            needed_width(self, j, (self.cells.text(i, j) for i in self._telling_rows(j)), most)
            for j in range(len(self.sheet.headers))
        ]
        self.verticalHeader().setDefaultSectionSize(self._row_height())
        self._fit_columns()
        self.updateGeometry()

    def _telling_rows(self, column: int) -> set[int]:
        """The first rows, and those whose numbers take most digits: the extremes, and the nearest 0."""
        sizes = np.array(
            [math.nan if isinstance(row[column], str) else row[column] for row in self.sheet.rows], float
        )
        rows = set(range(min(len(sizes), 40)))
        for side in (sizes, -sizes):
            if (among := np.flatnonzero(side > 0)).size:
                rows |= {int(among[side[among].argmin()]), int(among[side[among].argmax()])}
        return rows


def needed_width(table: QTableView, column: int, texts: Iterable[str], most: int) -> int:
    """The width that shows a column's head in full, and these cells too unless they are wider than `most`."""
    widest = max(map(table.fontMetrics().horizontalAdvance, texts), default=0)
    return max(min(widest + CELL_PADDING, most), table.horizontalHeader().sectionSizeHint(column))


def _as_html(rows: list[list[Cell]], written: Callable[[Cell], str]) -> str:
    lines = ("".join(f"<td>{html.escape(written(cell))}</td>" for cell in row) for row in rows)
    return f"<meta charset='utf-8'><table>{''.join(f'<tr>{line}</tr>' for line in lines)}</table>"
