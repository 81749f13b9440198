import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QLabel, QPushButton

from engine.project.examples import examples
from gui.shell import self_test
from gui.state import recent
from gui.text import RESOURCES
from gui.theme import DARK, colours
from gui.widgets.notice import Notice

COIN = """
title = "A <b>coin</b>"
[parameters]
p = "beta(2, 2)"
[[targets]]
name = "<i>tosses</i>"
model = "0 ~ binomial(10, p)"
"""


def visible_messages(window):
    return " ".join(notice.details for notice in window.findChildren(Notice) if notice.isVisible())


def test_the_window_shows_without_the_heavy_libraries(tmp_path):
    script = """
import sys
from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QApplication
from gui.shell.app import MainWindow, prepare
QSettings.setDefaultFormat(QSettings.Format.IniFormat)
QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, sys.argv[1])
prepare(app := QApplication([]))
window = MainWindow()
window.show()
window.autosave.offer_recovery()
app.processEvents()
print({"pandas", "scipy", "casadi", "numba"} & set(sys.modules))
"""
    shown = subprocess.check_output(
        [sys.executable, "-c", script, tmp_path], cwd=Path(__file__).parents[3], text=True
    )
    assert shown.strip() == "set()"


def test_every_example_has_a_thumbnail():
    assert {path.stem for path in (RESOURCES / "thumbnails").iterdir()} == {
        path.parent.name for path in examples()
    }


def test_an_example_opens_from_its_card_and_is_never_written_to(driver, qtbot):
    qtbot.mouseClick(driver.window.findChild(QPushButton, "genetic-linkage"), Qt.MouseButton.LeftButton)
    driver.settle()
    before = set(examples()[0].parent.iterdir())
    driver.run("newton")
    assert driver.window.document.model.names == ("theta",)
    assert set(examples()[0].parent.iterdir()) == before


def test_a_dropped_project_opens_and_becomes_recent(driver, write_project):
    dropped, path = QMimeData(), write_project(COIN)
    dropped.setUrls([QUrl.fromLocalFile(path)])
    buttons = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    driver.window.dropEvent(QDropEvent(QPoint(9, 9), Qt.DropAction.CopyAction, dropped, *buttons))
    driver.settle()
    assert "A <b>coin</b>" in driver.window.windowTitle()
    assert recent.projects() == [path]


def test_a_project_opens_from_the_file_menu_and_from_its_list_of_recent_ones(
    driver, write_project, monkeypatch
):
    path, menu = write_project(COIN), driver.window.menus.file
    monkeypatch.setattr("PySide6.QtWidgets.QFileDialog.getOpenFileName", lambda *_: (str(path), ""))
    entries = {entry.text(): entry for entry in menu.actions()}
    entries["&Open…"].trigger()
    driver.settle()
    assert driver.window.document.project.path == path
    driver.open(examples()[0])
    menu.aboutToShow.emit()
    (latest,) = entries["Open &recent"].menu().actions()
    latest.trigger()
    driver.settle()
    assert driver.window.document.project.path == path


@pytest.mark.parametrize(
    ("wrong", "right", "named"),
    [
        ("10, q)", "10, p)", ["“q”", "line 8"]),
        ("10, p +)", "10, p)", ["line 8"]),
        ("[parameters", "[parameters]", ["line 4"]),
    ],
)
def test_a_mistake_is_shown_with_its_place(driver, write_project, wrong, right, named):
    driver.open(write_project(COIN.replace(right, wrong)))
    shown = visible_messages(driver.window)
    assert all(words in shown for words in named), shown
    assert "Traceback" not in shown


def test_a_missing_file_is_named_and_the_open_project_stays(driver, write_project, tmp_path):
    driver.open(write_project(COIN))
    driver.open(tmp_path / "nowhere.toml")
    assert "nowhere.toml" in visible_messages(driver.window)
    assert driver.window.document.model.names == ("p",)


def test_no_label_reads_its_text_as_markup(driver, write_project):
    driver.open(write_project(COIN))
    driver.run("imis")
    for tab in driver.results.tabs:
        driver.page(f"results/{tab}")
        driver.settle()
    labels = [each for each in driver.window.findChildren(QLabel) if each.text()]
    assert {each.textFormat() for each in labels} == {Qt.TextFormat.PlainText}


def test_the_look_and_the_size_are_remembered(driver, write_project):
    driver.open(write_project(COIN))
    (dark,) = (entry for entry in driver.window.menus.view.actions() if entry.text() == "&Dark")
    dark.trigger()
    assert colours() is DARK
    assert driver.window.grab().toImage().pixelColor(5, 400).name() == DARK.window
    assert driver.fit.space.canvas.grab().toImage().pixelColor(1, 1).name() == DARK.card
    driver.window.resize(780, 560)
    driver.window.shut_down()
    again = type(driver.window)()
    assert again.height() == 560
    again.deleteLater()


def test_the_self_test_passes(driver, tmp_path):
    checks = dict(self_test.checks(driver, tmp_path))
    assert len(checks) > 10
    assert [name for name, passed in checks.items() if not passed] == []
