"""What a reader could not see in a window as it is now laid out. Each fault begins with its kind."""

import re
from itertools import combinations

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QComboBox,
    QLabel,
    QLineEdit,
    QListWidget,
    QScrollArea,
    QSplitterHandle,
    QStyle,
    QStyleOptionComboBox,
    QTabBar,
    QTableView,
    QToolBar,
    QWidget,
)

from gui.forms.formula import Formula
from gui.plots.plot import Plot
from gui.widgets.room import Roomy
from gui.widgets.tabs import Tabs

LEAST_PLOT_LINES = 4
"""The least height inside the axes of a plot with one panel, in lines of text."""
NUMBER = re.compile(r"[-−+]?[\d.,\s]*\d(e[-−+]?\d+)?%?")


def layout_faults(window, size):
    faults = [f"off the screen: the window is {window.width()} x {window.height()}"] * (window.size() != size)
    for widget, children in _shown(window):
        for child in children:
            if not _room_in(widget).contains(child.geometry()):
                faults.append(f"off the screen: {_name(child)}")
        for first, second in combinations(children, 2):
            if not isinstance(widget, Plot | QTabBar | QAbstractScrollArea) and _overlap(first, second):
                faults.append(f"overlap: {_name(first)} and {_name(second)}")
        for kind, check in _CHECKS.items():
            if isinstance(widget, kind):
                faults += check(widget)
    return faults


def _shown(widget):
    children = [
        each
        for each in widget.children()
        if isinstance(each, QWidget)
        and each.isVisible()
        and not each.isWindow()
        and not each.size().isEmpty()
    ]
    yield widget, children
    for child in children:
        yield from _shown(child)


def _room_in(widget):
    """Its own area, and what a scroll bar can bring into it. A whole page should need no scrolling."""
    room, area, far = widget.rect(), widget.parentWidget(), 10**6
    if isinstance(area, QScrollArea) and area.viewport() is widget:
        if any(page.parentWidget() is area.widget() for page in area.window().pages.values()):
            return room
        across = far * (area.horizontalScrollBarPolicy() != Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        across *= not isinstance(area, Roomy)
        return room.adjusted(-across, -far, across, far)
    return room.adjusted(-2, -2, 2, 2)


def _overlap(first, second):
    shared = first.geometry() & second.geometry()
    is_handle = isinstance(first, QSplitterHandle) or isinstance(second, QSplitterHandle)
    return min(shared.width(), shared.height()) > 2 and not is_handle


def _name(widget):
    texts = (each.text() for each in [widget, *widget.findChildren(QWidget)] if isinstance(each, _WORDED))
    return f"{type(widget).__name__} “{(widget.accessibleName() or next(filter(None, texts), ''))[:50]}”"


def _width(widget, text):
    return widget.fontMetrics().horizontalAdvance(text)


def _label(label):
    if label.wordWrap():
        fits = label.heightForWidth(label.width()) <= label.height() + 2
    else:
        fits = label.sizeHint().width() <= label.width() + 2
    return [f"clipped: {_name(label)}"] * (bool(label.text()) and not fits)


def _button(button):
    needed = button.sizeHint()
    fits = needed.width() <= button.width() + 6 and button.fontMetrics().height() <= button.height()
    return [f"clipped: {_name(button)}"] * (bool(button.text()) and not fits)


def _line(field):
    text = field.text() or field.placeholderText()
    return [f"clipped: {text} in {_name(field)}"] * bool(
        NUMBER.fullmatch(text) and _width(field, text) > field.width() - 4
    )


def _formula(field):
    """A number must stay on one line, whether it is typed or stands in grey."""
    text = field.text or field.placeholderText()
    room = field.viewport().width() - 2 * field.document().documentMargin()
    return [f"clipped: {text} in {_name(field)}"] * bool(
        NUMBER.fullmatch(text) and _width(field, text) > room
    )


def _choice(box):
    option = QStyleOptionComboBox()
    box.initStyleOption(option)
    controls = QStyle.ComplexControl.CC_ComboBox, option, QStyle.SubControl.SC_ComboBoxEditField
    room, text = box.style().subControlRect(*controls, box).width(), box.currentText()
    return [f"clipped: {text} in {_name(box)}"] * (_width(box, text[:12]) > room)


def _table(table):
    model, header, faults = table.model(), table.horizontalHeader(), []
    for column in range(min(model.columnCount(), 30)):
        width, head = table.columnWidth(column), model.headerData(column, Qt.Orientation.Horizontal)
        if header.isVisible() and header.sectionSizeFromContents(column).width() > width + 2:
            faults.append(f"clipped: the head “{head}” of {_name(table)}")
        cells = (model.index(row, column) for row in range(min(model.rowCount(), 60)))
        numbers = [cell for cell in cells if NUMBER.fullmatch(str(cell.data()))]
        widest = max(numbers, key=lambda cell: _width(table, str(cell.data())), default=None)
        if widest and table.sizeHintForIndex(widest).width() > width:
            faults.append(f"clipped: {widest.data()} under “{head}” of {_name(table)}")
    if model.rowCount() and table.viewport().height() < table.rowHeight(0):
        faults.append(f"clipped: every row of {_name(table)}")
    return faults


def _tabs(bar):
    """Each tab has its own place, with no hole before it, and can be reached if it is past the edge."""
    faults, edge = [], None
    for place in filter(bar.isTabVisible, range(bar.count())):
        box = bar.tabRect(place)
        if box.width() < _width(bar, bar.tabText(place)):
            faults.append(f"missing tab: {bar.tabText(place)}")
        elif edge is not None and box.left() != edge:
            faults.append(f"missing tab: a hole before {bar.tabText(place)}")
        edge = box.right() + 1
    has_list = isinstance(tabs := bar.parentWidget(), Tabs) and tabs.list_button.isVisible()
    if edge and edge > bar.width() + 2 and not has_list:
        faults.append(f"off the screen: the tab {bar.tabText(place)}")
    return faults


def _list(view):
    is_cut = view is view.window().page_list and view.sizeHintForColumn(0) > view.viewport().width()
    return [f"clipped: {_name(view)}"] * is_cut


def _tool_bar(bar):
    hidden = [
        each for each in bar.actions() if each.isVisible() and not bar.widgetForAction(each).isVisible()
    ]
    return [f"off the screen: {_name(bar.widgetForAction(each))} in the tool bar" for each in hidden]


def _plot(plot):
    items, line = [item for item in plot.items if item.isVisible()], plot.fontMetrics().height()
    faults = [f"clipped: “{text}” in {_name(plot)}" for item in items for text in item.cut_texts]
    least = LEAST_PLOT_LINES * line if len(items) == 1 else line
    if any(item.view.height() < least for item in items):
        faults.append(f"squashed: {_name(plot)}")
    return faults


_WORDED = QLabel | QAbstractButton
_CHECKS = {
    QLabel: _label,
    QAbstractButton: _button,
    QLineEdit: _line,
    Formula: _formula,
    QComboBox: _choice,
    QTableView: _table,
    QListWidget: _list,
    QTabBar: _tabs,
    QToolBar: _tool_bar,
    Plot: _plot,
}
