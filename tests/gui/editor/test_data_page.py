from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from engine.project.project import read_project


def paste(user, text):
    QApplication.clipboard().setText(text)
    user.click("New, from pasted cells")


def drop(user, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    buttons = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    user.window.dropEvent(QDropEvent(QPointF(9, 9), Qt.DropAction.CopyAction, data, *buttons))
    user.wait()


def click_cell(user, row, column):
    grid = user.find("Cells")
    QTest.mouseClick(
        grid.viewport(),
        Qt.MouseButton.LeftButton,
        pos=grid.visualRect(grid.cells.index(row, column)).center(),
    )


def type_cell(user, text):
    QTest.keyClicks(QApplication.focusWidget(), text[0])
    user.type(text[1:]) if text[1:] else user.press("Return")


def table_of(user):
    return next(iter(user.window.document.project.tables.values()))


def test_an_unclear_number_is_asked_about_and_the_answer_is_saved(user, tmp_path):
    paste(user, "dose\tn\n1,286\t\n2,500\t4\n")
    assert user.find("Cells").cells.headerData(1, Qt.Orientation.Horizontal) == "n\nnumbers, 1 missing"
    user.click("“1,286” means 1.286")
    user.will_name(tmp_path / "p.toml")
    user.press("Ctrl+S")
    assert read_project(tmp_path / "p.toml").tables["pasted"].numbers("dose").tolist() == [1.286, 2.5]


def test_editing_a_dropped_file_changes_a_copy_and_can_be_undone(user, tmp_path):
    (tmp_path / "mine.csv").write_text("x,y\n1,2\n3,4\n")
    drop(user, tmp_path / "mine.csv")
    click_cell(user, 0, 1)
    type_cell(user, "25")
    type_cell(user, "-7")
    assert table_of(user).numbers("y").tolist() == [25, -7]
    user.will_name(tmp_path / "p.toml")
    user.press("Ctrl+S")
    assert (tmp_path / "mine.csv").read_text() == "x,y\n1,2\n3,4\n"
    assert read_project(tmp_path / "p.toml").tables["mine"].numbers("y").tolist() == [25, -7]
    user.press("Ctrl+Z")
    user.press("Ctrl+Z")
    user.press("Ctrl+S")
    assert read_project(tmp_path / "p.toml").tables["mine"].numbers("y").tolist() == [2, 4]


def test_a_table_is_typed_and_cells_are_pasted_into_it(user):
    user.press("Ctrl+N")
    user.click("Type a table")
    click_cell(user, 0, 0)
    type_cell(user, "1")
    QApplication.clipboard().setText("2\t5\tb\n3\t6\tc\n")
    user.press("Ctrl+V")
    table = table_of(user)
    assert table.numbers("x").tolist() == [1, 2, 3] and table.missing("y").tolist() == [True, False, False]
    assert table.labels("column_3")[1] == ("b", "c")


def test_a_file_that_cannot_be_read_waits_to_be_told_how(user, tmp_path):
    (tmp_path / "odd.csv").write_text("a,b\n" + "1,2\n" * 5 + "3,4,5\n" + "1,2\n" * 5)
    drop(user, tmp_path / "odd.csv")
    assert any("Line 7" in text for text in user.reads()) and not user.window.document.project.tables
    user.choose("Separator", "one column")
    assert user.window.document.project.spec.data["odd"].separator == "none"
