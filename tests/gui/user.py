"""Someone at the window, with only a mouse and a keyboard."""

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QDialogButtonBox,
    QFileDialog,
    QLabel,
    QLineEdit,
    QMessageBox,
    QScrollArea,
    QTabBar,
    QWidget,
)

from gui import threads
from gui.forms.mistake import Mistake
from gui.pages.model.diagram import Diagram
from gui.plots.plot import Plot
from gui.shell.driver import wait_until
from gui.state.calibration import Activity
from gui.widgets.table import SheetView

LEFT = Qt.MouseButton.LeftButton
PATIENCE_MILLISECONDS = 10_000


class User:
    """A click, a drag, a choice from a list, a shortcut, or the text of one field is one action."""

    def __init__(self, window):
        self.window, self.actions = window, 0
        QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
        self._watchdog = QTimer(window, interval=PATIENCE_MILLISECONDS)
        self._watchdog.timeout.connect(self._refuse_to_hang)
        self._watchdog.start()
        self.wait()

    def wait(self):
        """Until the window has been at rest for a few turns of its loop."""
        turns = 0

        def at_rest():
            nonlocal turns
            session = self.window.session
            running = session is not None and session.calibration.activity is not Activity.IDLE
            turns = 0 if running or self.window.document.building or not threads.idle() else turns + 1
            return turns > 5

        wait_until(at_rest)
        if not self.window.isActiveWindow():
            self.window.activateWindow()
            QTest.qWait(5)

    def find(self, name, kind=QWidget):
        """By what it is called on the screen. Of several, the last."""
        found = [
            each
            for each in self.window.findChildren(kind)
            if each.isVisible()
            and name in (each.accessibleName(), isinstance(each, QAbstractButton) and each.text())
        ]
        assert found, f"Nothing in sight is called {name!r}. The window says: {self.reads()}"
        holder = found[-1].parentWidget()
        while holder is not None:
            if isinstance(holder, QScrollArea):
                holder.ensureWidgetVisible(found[-1])
            holder = holder.parentWidget()
        return found[-1]

    def click(self, name):
        target = self.find(name, QAbstractButton)
        assert target.isEnabled(), f"{name!r} is disabled. The window says: {self.reads()}"
        QTest.mouseClick(target, LEFT, pos=QPoint(9, target.height() // 2))
        self._count()

    def go_to(self, page):
        pages = self.window.page_list
        (item,) = pages.findItems(page, Qt.MatchFlag.MatchExactly)
        QTest.mouseClick(pages.viewport(), LEFT, pos=pages.visualItemRect(item).center())
        self._count()

    def tab(self, title):
        bars = [bar for bar in self.window.findChildren(QTabBar) if bar.isVisible()]
        bar, place = next((bar, at) for bar in bars for at in range(bar.count()) if bar.tabText(at) == title)
        QTest.mouseClick(bar, LEFT, pos=bar.tabRect(place).center())
        self._count()

    def choose(self, name, words):
        box = self.find(name, QComboBox)
        options = [box.itemText(place) for place in range(box.count())]
        fitting = [place for place, option in enumerate(options) if option.startswith(words)]
        assert fitting, options
        QTest.mouseClick(box, LEFT)
        QTest.keyClick(box.view(), Qt.Key.Key_Home)
        for _ in options:
            if box.view().currentIndex().row() != fitting[0]:
                QTest.keyClick(box.view(), Qt.Key.Key_Down)
        QTest.keyClick(box.view(), Qt.Key.Key_Return)
        self._count()

    def fill(self, name, text, enter=True):
        field = self.find(name)
        QTest.mouseClick(field if isinstance(field, QLineEdit) else field.viewport(), LEFT, pos=QPoint(6, 8))
        QTest.keySequence(field, QKeySequence.StandardKey.SelectAll)
        self.type(text, enter)

    def type(self, text, enter=True):
        """Wherever the cursor is."""
        field = QApplication.focusWidget()
        QTest.keyClicks(field, text) if text else QTest.keyClick(field, Qt.Key.Key_Delete)
        if enter:
            QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
        self._count()

    def press(self, keys):
        QTest.keySequence(QApplication.focusWidget() or self.window, QKeySequence(keys))
        self._count()

    def drag(self, widget, start, end):
        QTest.mousePress(widget, LEFT, pos=start)
        for part in range(1, 5):
            QTest.mouseMove(widget, start + (end - start) * (part / 4))
        QTest.mouseRelease(widget, LEFT, pos=end)
        self._count()

    def draw_state(self, name, x, y):
        QTest.mouseDClick(self.diagram, LEFT, pos=QPoint(x, y))
        self._count()
        self.type(name)

    def draw_arrow(self, source, target, rate):
        diagram = self.diagram
        ends = diagram.sketch.handle(source), diagram.sketch.boxes[target].center()
        self.drag(diagram, *(diagram.view.map(end).toPoint() for end in ends))
        self.type(rate)

    def will_name(self, path):
        """Paste a path into the file dialog that the next action opens."""

        def answer(dialog):
            field = dialog.findChild(QLineEdit, "fileNameEdit")
            dialog.activateWindow()
            QTest.qWaitForWindowActive(dialog)
            field.setFocus()
            QTest.keySequence(field, QKeySequence.StandardKey.SelectAll)
            QApplication.clipboard().setText(str(path))
            QTest.keySequence(field, QKeySequence.StandardKey.Paste)
            assert dialog.selectedFiles() == [str(path)]
            buttons = dialog.findChild(QDialogButtonBox).buttons()
            QTest.mouseClick(next(each for each in buttons if "Cancel" not in each.text()), LEFT)

        self._when_shown(QFileDialog, answer)

    def will_answer(self, button):
        self._when_shown(QMessageBox, lambda box: QTest.mouseClick(box.button(button), LEFT))

    @property
    def diagram(self):
        return self.find("Diagram", Diagram)

    def reads(self):
        return [each.text() for each in self.window.findChildren(QLabel) if each.isVisible() and each.text()]

    def mistake_beside(self, name):
        """What is written in the gap directly beneath a field's row or card."""
        field = self.find(name)
        shown = [
            each for each in self.window.findChildren(Mistake) if each.isVisible() and field in each.fields
        ]
        below = [each for each in shown if each.mapToGlobal(QPoint()).y() > field.mapToGlobal(QPoint()).y()]
        return " ".join(
            part.text() for each in below for part in each.findChildren(QLabel) if part.isVisible()
        )

    def estimates(self):
        """The first table in sight, by the names in its first column."""
        table = next(each for each in self.window.findChildren(SheetView) if each.isVisible())
        return {row[0]: row[1:] for row in table.sheet.rows}

    def plots(self):
        return [each for each in self.window.findChildren(Plot) if each.isVisible()]

    def _when_shown(self, kind, answer):
        timer = QTimer(self.window, interval=5)

        def look():
            if isinstance(dialog := QApplication.activeModalWidget(), kind):
                timer.stop()
                self._watchdog.start()
                self.actions += 1
                answer(dialog)

        timer.timeout.connect(look)
        timer.start()

    def _refuse_to_hang(self):
        if dialog := QApplication.activeModalWidget():
            dialog.reject()
            raise AssertionError(f"Nobody expected the dialog {dialog.windowTitle()!r}.")

    def _count(self):
        self._watchdog.start()
        self.actions += 1
        self.wait()
