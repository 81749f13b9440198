"""The widget that draws a chart: title, legend, panels, zoom, and copying and saving."""

import math
from functools import partial
from itertools import accumulate
from pathlib import Path
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QBuffer, QEvent, QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QAction,
    QColor,
    QContextMenuEvent,
    QFont,
    QFontMetrics,
    QImage,
    QKeySequence,
    QPainter,
    QResizeEvent,
)
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QApplication, QFrame, QGraphicsWidget, QMenu, QToolButton

from gui.overrides import qt_override
from gui.plots.chart import Chart
from gui.plots.log_scale import can_be_log, left_out, rescaled
from gui.plots.marks import Mark
from gui.plots.panel_item import PanelItem, parted
from gui.text import tr
from gui.theme import Ink, colours, font_metrics, ink, set_icon
from gui.widgets.basic import action, column
from gui.widgets.dialogs import ask_where_to_save
from gui.widgets.table import as_delimited

KEY_WIDTH = 18
LEGEND_LINES = 3
LEAST_PANEL_LINES_ACROSS = 9


class _Heading(QGraphicsWidget):
    """The title and legend, drawn as plain text above the panels so that they hide no data."""

    def __init__(self) -> None:
        super().__init__()
        self._chart = Chart("")
        self._keys: list[tuple[Mark, QRectF]] = []
        self._caution = "", QRectF()

    def arrange(self, chart: Chart, area: QRectF) -> float:
        """Lays out the title and the legend, and returns the height that they take."""
        self._chart, self._keys = chart, []
        metrics = font_metrics()
        line = metrics.height() + 3
        x, y = QFontMetrics(_bold()).horizontalAdvance(chart.title) + 26.0, 4.0
        marks = chart.legend()
        widths = [KEY_WIDTH + 14 + metrics.horizontalAdvance(mark.label) for mark in marks]
        if x + sum(widths) > area.width() - 28 and marks:
            x, y = 8, y + line
        for mark, width in zip(marks, widths, strict=True):
            if x + width > area.width() + 6 and x > 8:
                if y > LEGEND_LINES * line:
                    break
                x, y = 8, y + line
            self._keys.append((mark, QRectF(x, y, width, line)))
            x += width
        caution, box = left_out(chart), QRect(8, round(y + line), round(area.width()) - 16, 0)
        box.setHeight(metrics.boundingRect(box, Qt.TextFlag.TextWordWrap, caution).height() if caution else 0)
        self._caution = caution, QRectF(box)
        self.setGeometry(area)
        self.update()
        return y + line + box.height() + 2

    @qt_override
    def paint(self, painter: QPainter, *_: Any) -> None:
        left = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignLeft
        box = QRectF(8, 4, self.size().width() - 36, font_metrics().height() + 3)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(_bold())
        painter.setPen(ink(Ink.TEXT))
        title = painter.fontMetrics().elidedText(
            self._chart.title, Qt.TextElideMode.ElideRight, int(box.width())
        )
        painter.drawText(box, left, title)
        painter.setFont(QApplication.font())
        for mark, place in self._keys:
            mark.paint_key(painter, QRectF(place.x(), place.center().y() - 5, KEY_WIDTH, 10))
            painter.setPen(ink(Ink.MUTED))
            painter.drawText(place.adjusted(KEY_WIDTH + 4, 0, 0, 0), left, mark.label)
        painter.setPen(ink(Ink.MUTED))
        painter.drawText(self._caution[1], Qt.TextFlag.TextWordWrap, self._caution[0])
        if not self._chart.panels:
            centred = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
            painter.drawText(self.rect().adjusted(24, 24, -24, -8), centred, self._chart.note)


def _bold() -> QFont:
    font = QApplication.font()
    font.setWeight(QFont.Weight.DemiBold)
    return font


class Plot(QFrame):
    """Draws a chart.

    Drag to pan, turn the wheel to zoom, and press Home or use the menu to see everything again.
    """

    clicked = Signal(float, float)

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.chart = Chart("")
        self.shown = self.chart
        """The chart as it is drawn, with the reader's choice of log axes."""
        self._logs: dict[int, bool] = {}
        self._least_height = 0
        self.items: list[PanelItem] = []
        self.canvas = pg.GraphicsView(background=colours().card)
        self.canvas.setCacheMode(self.canvas.CacheModeFlag.CacheNone)  # Or it keeps a pixmap of one colour.
        self.canvas.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._heading = _Heading()
        self.canvas.scene().addItem(self._heading)
        self.canvas.scene().sigMouseClicked.connect(self._pass_click)
        self.setLayout(column(self.canvas, margin=2))
        self.menu = self._make_menu()
        self._more = QToolButton(self, autoRaise=True, popupMode=QToolButton.ToolButtonPopupMode.InstantPopup)
        self._more.setProperty("role", "link")
        self._more.setMenu(self.menu)
        self._more.setAccessibleName(tr("Plot menu"))
        self._more.setToolTip(tr("Zoom, use a log axis, copy or save this plot"))
        set_icon(self._more, "more", "muted")

    def show_chart(self, chart: Chart) -> None:
        self.chart, self.shown = chart, rescaled(chart, self._logs)
        self.setAccessibleName(chart.title)
        self._arrange()

    def set_log(self, along: int, is_log: bool) -> None:
        """Puts the x (0) or y (1) axes on a log scale, or takes them off it, for later charts too."""
        self._logs[along] = is_log
        self.show_chart(self.chart)

    def reset_zoom(self) -> None:
        for item in self.items:
            item.zoomed = False
        self._arrange()

    def image(self, scale: float = 2) -> QImage:
        image = QImage(self.canvas.size() * scale, QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            self._render(painter, QRectF(image.rect()))
        return image

    def save(self, path: Path) -> None:
        """Writes the chart as PNG, SVG or CSV, by the suffix."""
        if path.suffix.lower() == ".csv":
            text = as_delimited(self.chart.rows())
            path.write_text(text, encoding="utf-8" if text.isascii() else "utf-8-sig")  # For Excel.
            return
        content = QBuffer()
        if path.suffix.lower() == ".svg":
            drawing = QSvgGenerator()
            drawing.setOutputDevice(content)
            drawing.setResolution(self.logicalDpiX())
            drawing.setViewBox(self.canvas.rect())
            with QPainter(drawing) as painter:
                self._render(painter, QRectF(self.canvas.rect()))
        else:
            self.image(3).save(content, "PNG")  # type: ignore[call-overload]
        path.write_bytes(content.data().data())

    @qt_override
    def minimumSizeHint(self) -> QSize:
        return QSize(180, max(130, self._least_height))

    @qt_override
    def sizeHint(self) -> QSize:
        return QSize(420, max(300, self._least_height))

    @qt_override
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._more.setGeometry(self.width() - 30, 4, 26, 22)
        self._arrange()

    @qt_override
    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.FontChange) and self.layout():
            self.canvas.setBackground(colours().card)
            self._arrange()
        super().changeEvent(event)

    @qt_override
    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.menu.popup(event.globalPos())

    def _make_menu(self) -> QMenu:
        menu = QMenu(self)
        for text, triggered, keys in (
            (tr("Zoom &in"), lambda: self._zoom(0.7), "+"),
            (tr("Zoom &out"), lambda: self._zoom(1 / 0.7), "-"),
            (tr("&Reset zoom"), self.reset_zoom, "Home"),
            (
                tr("&Copy picture"),
                lambda: QApplication.clipboard().setImage(self.image()),
                QKeySequence.StandardKey.Copy,
            ),
            (tr("Save as &PNG…"), lambda: self._ask_and_save("png"), ""),
            (tr("Save as &SVG…"), lambda: self._ask_and_save("svg"), ""),
            (tr("Save its &numbers as CSV…"), lambda: self._ask_and_save("csv"), ""),
        ):
            entry = action(self, text, triggered, keys)
            entry.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
            menu.addAction(entry)
        copy = menu.actions()[3]
        for along, text, keys in ((1, tr("Log &y axis"), "Y"), (0, tr("Log &x axis"), "X")):
            entry = action(self, text, partial(self._toggle_log, along), keys)
            entry.setCheckable(True)
            entry.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
            menu.insertAction(copy, entry)
            menu.aboutToShow.connect(partial(self._show_log, entry, along))
            menu.aboutToHide.connect(partial(entry.setEnabled, True))  # Its key serves the next chart too.
        self.addActions(menu.actions())
        menu.insertSeparator(menu.actions()[3])
        menu.insertSeparator(copy)
        return menu

    def _is_log(self, along: int) -> bool:
        return any((panel.x, panel.y)[along].log for panel in self.shown.panels if panel)

    def _toggle_log(self, along: int) -> None:
        self.set_log(along, not self._is_log(along))

    def _show_log(self, entry: QAction, along: int) -> None:
        entry.setChecked(self._is_log(along))
        entry.setEnabled(any(can_be_log(panel, along) for panel in self.chart.panels if panel))

    def _arrange(self) -> None:
        area = QRectF(0, 0, max(self.width() - 6, 120), max(self.height() - 6, 90))
        top = self._heading.arrange(self.shown, area)
        shown = [place for place, panel in enumerate(self.chart.panels) if panel]
        while len(self.items) < len(shown):
            self.items.append(PanelItem())
            self.canvas.scene().addItem(self.items[-1])
        for index, item in enumerate(self.items):
            item.setVisible(index < len(shown))
        if shown:
            self._place(dict(zip(shown, self.items, strict=False)), area.adjusted(0, top, 0, 0))
        if (least := round(top + _least_height(self.shown, area.width()) + 6)) != self._least_height:
            self._least_height = least
            self.updateGeometry()

    def _place(self, items: dict[int, PanelItem], area: QRectF) -> None:
        panels, shares = self.shown.panels, self.chart.shares
        columns = self.chart.columns or _best_columns(len(panels), area.width(), area.height())
        while columns < _most_columns(self.shown, area.width()) and (
            area.height() / math.ceil(len(panels) / columns) < _least_panel_height(self.shown)
        ):
            columns += 1
        rows = math.ceil(len(panels) / columns)
        edges = [0, *accumulate(area.width() * share for share in shares or [1 / columns] * columns)]
        # Where only the last row has an x axis, that row is given room for it.
        shared = {panel.x.numbered for panel in panels[:-columns] if panel} == {False}
        extra = 2 * font_metrics().height() if shared else 0
        height = (area.height() - extra) / rows
        for place, item in items.items():
            (down, along), panel = divmod(place, columns), panels[place]
            assert panel
            box = QRectF(edges[along], area.top() + down * height, edges[along + 1] - edges[along], height)
            item.show_panel(panel, box.adjusted(0, 0, 0, extra if down == rows - 1 else 0))
        for place, item in items.items():
            above = [each for at, each in items.items() if at % columns == place % columns]
            beside = [each for at, each in items.items() if at // columns == place // columns]
            left, bottom = max(each.axis_room[0] for each in above), max(each.axis_room[1] for each in beside)
            item.indent(left, bottom, titled=any(each.view.panel.title for each in beside))

    def _zoom(self, factor: float) -> None:
        for item in self.items:
            item.zoomed = True
            item.view.scaleBy((factor, factor))
        self._arrange()

    def _render(self, painter: QPainter, target: QRectF) -> None:
        painter.fillRect(target, QColor(colours().card))
        self.canvas.scene().render(painter, target, QRectF(self.canvas.rect()))

    def _ask_and_save(self, suffix: str) -> None:
        kind = f"{suffix.upper()} (*.{suffix})"
        if path := ask_where_to_save(self, tr("Save the plot"), f"{tr('plot')}.{suffix}", kind):
            self.save(path)

    def _pass_click(self, event: Any) -> None:
        point: QPointF = event.scenePos()
        if event.button() != Qt.MouseButton.LeftButton or event.double():
            return
        for item in self.items:
            if item.isVisible() and (value := item.value_at(point)):
                self.clicked.emit(*value)
                return


def _most_columns(chart: Chart, width: float) -> int:
    fitting = int(width / font_metrics().height() / LEAST_PANEL_LINES_ACROSS)
    return chart.columns or max(min(fitting, len(chart.panels)), 1)


def _least_panel_height(chart: Chart) -> float:
    """What a panel needs for its marks to be told apart, and for the title of its y axis."""
    metrics, panels = font_metrics(), list(filter(None, chart.panels))
    is_shared = len(panels) > 1 and not all(panel.x.title for panel in panels)
    lines = (3.5 if is_shared else 5 if len(panels) > 1 else 7.5) + any(panel.title for panel in panels)
    titles = {line for panel in panels for line in parted(panel.y.title, metrics)}
    longest = max(map(metrics.horizontalAdvance, titles), default=0)
    return max(lines * metrics.height(), min(longest + 12, 9 * metrics.height()))


def _least_height(chart: Chart, width: float) -> float:
    rows = math.ceil(len(chart.panels) / _most_columns(chart, width))
    is_shared = rows > 1 and not all(panel.x.numbered for panel in chart.panels if panel)
    return rows * _least_panel_height(chart) + 2 * font_metrics().height() * is_shared


def _best_columns(count: int, width: float, height: float) -> int:
    """The number of columns that gives the largest panels of a pleasing shape."""
    return max(
        range(1, count + 1),
        key=lambda columns: min(width / columns / 1.35, height / math.ceil(count / columns)),
    )
