"""A table's cells, as in a spreadsheet. Only the cells in sight are ever formatted."""

import csv
import io
import math
from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt, Signal
from PySide6.QtGui import QKeySequence, QPainter
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QApplication,
    QHeaderView,
    QInputDialog,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from engine.editing.tables.columns import ColumnSummary
from engine.tables.columns.spelling import read_number
from engine.tables.table import Table
from gui.forms.mistake import words_for
from gui.overrides import qt_override
from gui.text import literal, number, tr
from gui.theme import Ink, ink
from gui.widgets.basic import action
from gui.widgets.table import NO_PARENT, Index, Role, as_delimited, needed_width

SPARE_ROWS, SPARE_COLUMNS = 30, 1
"""Empty ones beyond the table, to type in."""


class GridModel(QAbstractTableModel):
    typed = Signal(int, int, list)

    def __init__(self, parent: QTableView) -> None:
        super().__init__(parent)
        self.table: Table | None = None
        self.summaries: Sequence[ColumnSummary] = ()
        self.pending: dict[tuple[int, int], str] = {}
        """Typed, and not yet in the table."""
        self._size = [0, 0]

    def show_table(self, table: Table, summaries: Sequence[ColumnSummary]) -> None:
        """Takes a new table without a reset, which would close the cell that is being typed in."""
        self.table, self.summaries = table, summaries
        changes = (
            (self.beginInsertRows, self.endInsertRows, self.beginRemoveRows, self.endRemoveRows),
            (self.beginInsertColumns, self.endInsertColumns, self.beginRemoveColumns, self.endRemoveColumns),
        )
        for axis, new in enumerate((len(table) + SPARE_ROWS, len(summaries) + SPARE_COLUMNS)):
            if (old := self._size[axis]) != new:
                begin, end = changes[axis][:2] if new > old else changes[axis][2:]
                begin(QModelIndex(), min(old, new), max(old, new) - 1)
                self._size[axis] = new
                end()
        self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, self._size[1] - 1)

    @qt_override
    def rowCount(self, parent: Index = NO_PARENT) -> int:
        return self._size[0]

    @qt_override
    def columnCount(self, parent: Index = NO_PARENT) -> int:
        return self._size[1]

    @qt_override
    def flags(self, index: Index) -> Qt.ItemFlag:
        return _EDITABLE

    def text(self, row: int, column: int) -> str:
        if (row, column) in self.pending:
            return self.pending[row, column]
        if self.table is None or row >= len(self.table) or column >= len(self.summaries):
            return ""
        return self.table.cell(self.summaries[column].header, row)

    @qt_override
    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        row, column = index.row(), index.column()
        if role in _TEXTS:
            return self.text(row, column)
        if (
            role not in _LOOKS
            or self.table is None
            or row >= len(self.table)
            or column >= len(self.summaries)
        ):
            return None
        summary = self.summaries[column]
        if role == Role.TextAlignmentRole:
            return _LEFT if summary.kind == "text" else _RIGHT
        if summary.problem and summary.problem.place.line == self.table.line(row):
            return ink(Ink.RED, 0.35) if role == Role.BackgroundRole else literal(words_for(summary.problem))
        if summary.missing[row] and (row, column) not in self.pending:
            return ink(Ink.ORANGE, 0.18) if role == Role.BackgroundRole else tr("A missing value")
        return None

    @qt_override
    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        if value != self.text(index.row(), index.column()):
            self.pending[index.row(), index.column()] = value
            self.typed.emit(index.row(), index.column(), [[value]])
        return True

    @qt_override
    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if role != _DISPLAY:
            return None
        if orientation == Qt.Orientation.Vertical:
            return str(self.table.line(section)) if self.table and section < len(self.table) else ""
        if section >= len(self.summaries):
            return f"\n{tr('new column')}"
        summary = self.summaries[section]
        notes = [{"number": tr("numbers"), "text": tr("text"), "date": tr("dates")}[summary.kind]]
        if missing := int(summary.missing.sum()):
            notes.append(tr("{count} missing").format(count=number(missing)))
        return f"{summary.header}\n{', '.join(notes)}"


_EDITABLE = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsEditable
_DISPLAY = int(Role.DisplayRole)
_TEXTS = {_DISPLAY, int(Role.EditRole)}
_LOOKS = {int(Role.TextAlignmentRole), int(Role.BackgroundRole), int(Role.ToolTipRole)}
_LEFT, _RIGHT = (
    Qt.AlignmentFlag.AlignVCenter | side for side in (Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight)
)


class _Shaded(QStyledItemDelegate):
    """Paints a cell's own background, which the window's style sheet would cover."""

    @qt_override
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        if shade := index.data(Role.BackgroundRole):
            painter.fillRect(option.rect, shade)


class TableGrid(QTableView):
    header_typed = Signal(str, str)
    rows_deleted = Signal(object)
    columns_deleted = Signal(list)

    def __init__(self) -> None:
        super().__init__(wordWrap=False)
        self.setAccessibleName(tr("Cells"))
        self.cells = GridModel(self)
        self.setModel(self.cells)
        self.setObjectName("cells")
        self.setItemDelegate(_Shaded(self))
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setSelectionMode(QTableView.SelectionMode.ContiguousSelection)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 8)
        for header in (self.verticalHeader(), self.horizontalHeader()):
            header.setHighlightSections(False)
        # Qt would look at every row of a selected column, each time that it drew the column's heading.
        self.horizontalHeader().setSectionsClickable(False)
        self.verticalHeader().setToolTip(tr("The line of the file, as messages give it."))
        self.setCornerButtonEnabled(False)
        self.horizontalHeader().setToolTip(tr("Double-click a column's name to change it."))
        self.horizontalHeader().sectionDoubleClicked.connect(self._rename)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        keys = QKeySequence.StandardKey
        for entry in (
            action(self, tr("&Copy"), self._copy, keys.Copy),
            action(self, tr("&Paste"), lambda: self.paste(QApplication.clipboard().text())),
            action(self, tr("&Empty the cells"), self._empty, keys.Delete),
            action(self, tr("Delete the &rows"), lambda: self.rows_deleted.emit(self._selected()[0])),
            action(self, tr("Re&name the column…"), lambda: self._rename(self.currentIndex().column())),
            action(self, tr("Delete the co&lumns"), self._delete_columns),
        ):
            entry.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
            self.addAction(entry)

    def show_table(self, table: Table, summaries: Sequence[ColumnSummary]) -> None:
        is_other = self.cells.table is None or self.cells.table.name != table.name
        self.cells.show_table(table, summaries)
        for column in range(self.cells.columnCount()):
            rows = [*range(30), *range(30, len(table), len(table) // 100 + 1), max(len(table) - 1, 0)]
            texts = (self.cells.text(row, column) for row in rows)
            self.setColumnWidth(column, max(90, needed_width(self, column, texts, 320)))
        if is_other:
            self.selectionModel().clear()
            self.scrollToTop()
        self.viewport().update()
        self.verticalHeader().viewport().update()

    @qt_override
    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        """Enter goes on to the cell below, as in a spreadsheet."""
        super().closeEditor(editor, hint)
        here = self.currentIndex()
        if (
            hint == QAbstractItemDelegate.EndEditHint.SubmitModelCache
            and here.row() + 1 < self.cells.rowCount()
        ):
            self.setCurrentIndex(here.siblingAtRow(here.row() + 1))

    def _selected(self) -> tuple[range, range]:
        """The selected rows and columns, without the spare ones."""
        parts, table = self.selectionModel().selection(), self.cells.table
        if parts.isEmpty() or table is None:
            return range(0), range(0)
        part = parts.first()
        rows = range(part.top(), min(part.bottom() + 1, len(table)))
        return rows, range(part.left(), min(part.right() + 1, len(table.columns)))

    def _copy(self) -> None:
        rows, columns = self._selected()
        block = ([_as_number(self.cells.text(row, column)) for column in columns] for row in rows)
        QApplication.clipboard().setText(as_delimited(block, "\t").removesuffix("\n"))

    def paste(self, text: str) -> bool:
        """Pastes into the cells from the first chosen one on. False if none is chosen."""
        parts = self.selectionModel().selection()
        block = [line or [""] for line in csv.reader(io.StringIO(text, newline=""), delimiter="\t")]
        if block and not parts.isEmpty():
            self.cells.typed.emit(parts.first().top(), parts.first().left(), block)
        return not parts.isEmpty()

    def _empty(self) -> None:
        rows, columns = self._selected()
        if rows and columns:
            self.cells.typed.emit(rows[0], columns[0], [[""] * len(columns)] * len(rows))

    def _delete_columns(self) -> None:
        self.columns_deleted.emit([self.cells.summaries[column].header for column in self._selected()[1]])

    def _rename(self, column: int) -> None:
        if 0 <= column < len(self.cells.summaries):
            old = self.cells.summaries[column].header
            new, accepted = QInputDialog.getText(self, tr("Rename the column"), tr("Name"), text=old)
            if accepted and new != old:
                self.header_typed.emit(old, new)


def _as_number(text: str) -> str | float:
    """A negative number as a float, lest it be taken for the start of a formula; other text as it is."""
    value = read_number(text, ".") if text.startswith("-") else math.nan
    return text if math.isnan(value) else value
