"""A seeded random walk over the real window: clicks, typing, menus, undo, running and closing.

Run `python -m benchmarks.random_walk [ACTIONS] [SEED]`. It prints each exception with the actions that led to
it, and exits with status 1 if there was any. The window's workers are not always waited for, so one seed
gives similar walks, and not the same one. It works in a temporary folder, agrees to run no program, and names
no cluster.
"""

import os
import random
import shutil
import sys
import tempfile
import traceback
from collections import Counter, deque
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from time import monotonic
from unittest.mock import patch

from PySide6.QtCore import QEvent, QPoint, Qt, QTimer
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QLineEdit,
    QMenu,
    QMessageBox,
    QPlainTextEdit,
    QTabBar,
    QWidget,
)
from shiboken6 import isValid

from engine.editing.names import defined, headers
from engine.project.examples import examples
from gui.pages.model.diagram import Diagram
from gui.pages.priors.slider import DensitySlider
from gui.shell.app import prepare
from gui.shell.driver import Driver, keep_settings_in, wait_until
from gui.text import tr

LEFT, KEY = Qt.MouseButton.LeftButton, Qt.Key
TEXTS = (
    *("", "0", "1", "2", "0.5", "-1", "10", "9,500", ",000", "0,5", "1e400", "18%", "2020-03-01", "?", "?{1"),
    *(
        "a",
        "fresh",
        "t",
        "a b",
        "(",
        ")",
        "1 +",
        "* 2",
        "'",
        "`",
        "~",
        "<b>",
        "x, y",
        "S -> I",
        "normal(0, 1)",
    ),
)
ACTIONS_IN_A_PROJECT = 120
"""Random edits soon break a model, and a broken one cannot be run, so the walk often starts afresh."""
MOST_WAIT_SECONDS = 0.25
_WORKED = (
    QAbstractButton,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QTabBar,
    QAbstractItemView,
    Diagram,
    DensitySlider,
)


class Walk:
    def __init__(self, folder: Path, seed: int) -> None:
        self._folder, self._random, self._numbers = folder, random.Random(seed), count()
        self.faults: list[str] = []
        self.done: Counter[str] = Counter()
        self._trail: deque[str] = deque(maxlen=8)
        self._driver = Driver()
        self._dialogs = QTimer(interval=3)
        self._dialogs.timeout.connect(self._look_for_questions)

    def take(self, actions: int) -> None:
        kinds: dict[Callable[[], str], float] = {
            self._work_a_widget: 70,
            self._turn_page: 9,
            self._undo: 9,
            self._use_menu: 6,
            self._run: 3,
            self._close: 0.3,
        }
        QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
        with (
            patch.dict(os.environ, HOME=str(self._folder), USERPROFILE=str(self._folder)),
            patch("sys.excepthook", lambda _kind, error, _trace: self._note(error)),
            patch("threading.excepthook", lambda fault: self._note(fault.exc_value)),
            patch("gui.widgets.notice.log_fault", self._note),
        ):
            self._dialogs.start()
            for number in range(actions):
                (act,) = self._random.choices(list(kinds), list(kinds.values()))
                act = act if number % ACTIONS_IN_A_PROJECT else self._open
                self.done[act.__name__.strip("_")] += 1
                self._trail.append(act())
                self._pause()
                if number % 500 == 499:
                    print(f"{number + 1:,} actions, {len(self.faults)} exceptions", flush=True)
            self._driver.window.shut_down()
            self._driver.window.deleteLater()
            self._dialogs.stop()

    def _note(self, error: BaseException) -> None:
        self.faults.append("\n".join([*self._trail, *traceback.format_exception(error)]))
        print(self.faults[-1], flush=True)

    def _pause(self) -> None:
        """Sometimes the next action comes before the model has caught up."""
        deadline = monotonic() + MOST_WAIT_SECONDS * (self._random.random() < 0.25)
        document = self._driver.window.document
        wait_until(lambda: not document.building or monotonic() > deadline)
        wait_until(lambda: not isinstance(QApplication.activePopupWidget(), QMenu))
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if not (self._driver.window.isActiveWindow() or QApplication.activePopupWidget()):
            self._driver.window.activateWindow()

    def _open(self) -> str:
        example = self._random.choice(examples()).parent
        path = shutil.copytree(example, self._folder / f"project {next(self._numbers)}") / "project.toml"
        window = self._driver.window
        if window.session:
            window.session.calibration.stop()
        window.open(path)
        deadline = monotonic() + 20 * MOST_WAIT_SECONDS
        wait_until(lambda: window.session and (window.document.model or monotonic() > deadline))
        return f"open {example.name}; {self._run() if self._random.random() < 0.5 else ''}"

    def _turn_page(self) -> str:
        pages = self._driver.window.page_list
        item = pages.item(self._random.randrange(pages.count()))
        QTest.mouseClick(pages.viewport(), LEFT, pos=pages.visualItemRect(item).center())
        return f"go to {item.text()}"

    def _undo(self) -> str:
        """From the menu, which leaves the cursor where it is."""
        entry = self._driver.window.menus.edit.actions()[self._random.random() < 0.3]
        entry.trigger()
        return entry.text()

    def _use_menu(self) -> str:
        menus = self._driver.window.menus
        menu = self._random.choice([menus.file, menus.edit, menus.run, menus.export])
        return self._choose_from(menu)

    def _choose_from(self, menu: QMenu) -> str:
        entries: list[QAction] = [
            each
            for each in menu.actions()
            if each.isEnabled() and each.text() and not each.menu() and each.text() != tr("&Quit")
        ]
        menu.close()
        if not entries:
            return "an empty menu"
        entry = self._random.choice(entries)
        words = entry.text()
        entry.trigger()
        return f"menu {words}"

    def _run(self) -> str:
        self._driver.choose(method := self._random.choice(["newton", "newton", "auto", "sir"]))
        self._driver.bar.run.trigger()
        calibration, deadline = self._driver.session.calibration, monotonic() + 5 * MOST_WAIT_SECONDS
        wait_until(lambda: not calibration.computing or monotonic() > deadline)
        if self._random.random() < 0.7:
            calibration.stop()
        return f"run {method}"

    def _close(self) -> str:
        if self._driver.window.close():
            self._driver.window.deleteLater()
            self._driver = Driver()
            return f"close; {self._open()}"
        return "close, and cancel"

    def _work_a_widget(self) -> str:
        window = self._driver.window
        widgets = [
            each
            for each in _in_sight(window.centralWidget())
            if isinstance(each, _WORKED)
            and each.isEnabled()
            and each.accessibleName() != tr("Cluster")
            and each is not window.page_list
        ]
        if not widgets:
            return self._turn_page()
        widget = self._random.choice(widgets)
        name = widget.accessibleName() or (widget.text() if isinstance(widget, QAbstractButton) else "")
        self._trail.append(f"{type(widget).__name__} {name!r}")
        return self._work(widget)

    def _work(self, widget: QWidget) -> str:
        if isinstance(widget, QLineEdit | QPlainTextEdit):
            widget.setFocus()
            if self._random.random() < 0.7:
                widget.selectAll()
            return self._type(widget)
        if isinstance(widget, QComboBox):
            widget.setFocus()
            if widget.count():
                widget.setCurrentIndex(place := self._random.randrange(widget.count()))
                widget.activated.emit(place)
            return f"  choose {widget.currentText()!r}"
        if isinstance(widget, QAbstractButton):
            QTest.mousePress(widget, LEFT, pos=(place_on := QPoint(9, widget.height() // 2)))
            if isValid(widget):  # The choice from a button's menu may have replaced it.
                QTest.mouseRelease(widget, LEFT, pos=place_on)
            return "  click"
        surface = widget.viewport() if isinstance(widget, QAbstractItemView) else widget
        start, end = (
            QPoint(self._random.randint(0, surface.width()), self._random.randint(0, surface.height()))
            for _ in range(2)
        )
        gesture = self._random.choice(["click", "double-click", "drag", "type", "delete"])
        if gesture == "drag":
            QTest.mousePress(surface, LEFT, pos=start)
            QTest.mouseMove(surface, end)
            QTest.mouseRelease(surface, LEFT, pos=end)
        else:
            (QTest.mouseDClick if gesture == "double-click" else QTest.mouseClick)(surface, LEFT, pos=start)
        if gesture == "delete":
            QTest.keyClick(widget, KEY.Key_Delete)
        return f"  {gesture} {self._type(widget) if gesture == 'type' else ''}"

    def _type(self, widget: QWidget) -> str:
        project = self._driver.window.document.project
        names = [*defined(project.spec), *headers(project)] if project else []
        text = self._random.choice(names if names and self._random.random() < 0.4 else TEXTS)
        text = text.encode("ascii", "ignore").decode()
        keys = [*text] if text else [KEY.Key_Delete]
        for key in keys + [KEY.Key_Return] * (self._random.random() < 0.6):
            inner = widget.focusWidget()
            QTest.keyClick(inner if inner and widget.isAncestorOf(inner) else widget, key)
        return f"  type {text!r}"

    def _look_for_questions(self) -> None:
        """Each is answered a moment later, since an answer may raise another that this timer must see."""
        popup = QApplication.activePopupWidget()
        asking = popup if isinstance(popup, QMenu) else QApplication.activeModalWidget()
        if asking and not asking.property("seen"):
            asking.setProperty("seen", True)
            QTimer.singleShot(0, asking, lambda: self._answer(asking))

    def _answer(self, asking: QWidget) -> None:
        asking.setProperty("seen", False)
        if not asking.isVisible():
            return
        if isinstance(asking, QMenu):
            self._trail.append(self._choose_from(asking))
        elif isinstance(asking, QMessageBox):
            self._random.choice([each for each in asking.buttons() if each.text() != tr("Run it")]).click()
        elif isinstance(asking, QFileDialog) and asking.acceptMode() == QFileDialog.AcceptMode.AcceptSave:
            field = asking.findChild(QLineEdit, "fileNameEdit")
            assert field
            field.setText(str(self._folder / f"saved {next(self._numbers)}{Path(field.text()).suffix}"))
            is_ours = all(Path(each).is_relative_to(self._folder) for each in asking.selectedFiles())
            asking.accept() if is_ours and self._random.random() < 0.8 else asking.reject()
        elif isinstance(asking, QDialog):
            asking.reject()


def _in_sight(holder: QWidget) -> Iterator[QWidget]:
    for child in holder.children():
        if isinstance(child, QWidget) and child.isVisible():
            yield child
            yield from () if isinstance(child, _WORKED) else _in_sight(child)


def main(actions: int = 20_000, seed: int = 1) -> int:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app = QApplication([])
    with tempfile.TemporaryDirectory() as folder:
        keep_settings_in(Path(folder))
        prepare(app)
        walk = Walk(Path(folder), seed)
        walk.take(actions)
    print(f"{walk.done.total():,} actions, {len(walk.faults)} exceptions: {dict(walk.done)}")
    return bool(walk.faults)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
