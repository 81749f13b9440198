import numpy as np
import pandas as pd
import pytest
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


def dropped(user, tmp_path, text):
    (tmp_path / "mine.csv").write_text(text)
    drop(user, tmp_path / "mine.csv")


def notes_of(user):
    user.wait()
    notes = user.find("What was made of this table")
    return [notes.item(place).text() for place in range(notes.count())]


@pytest.mark.parametrize("deletes", [False, True])
def test_correcting_a_limit_or_deleting_its_row_changes_no_other_cell(deletes, user, tmp_path):
    dropped(user, tmp_path, "id;dose;y\n1;0,5;1.286\n2;1,5;2.450\n3;2;<100\n4;3;3.100\n5;4;950\n")
    assert "“y”: Numbers are read like “1.286”, which is 1286." in notes_of(user)
    click_cell(user, 2, 2)
    if deletes:
        next(each for each in user.find("Cells").actions() if each.text() == "Delete the &rows").trigger()
        user.wait()
    else:
        type_cell(user, "100")
    user.will_name(tmp_path / "p.toml")
    user.press("Ctrl+S")
    expected = [1286, 2450, *[100] * (not deletes), 3100, 950]
    for table in (table_of(user), read_project(tmp_path / "p.toml").tables["mine"]):
        assert table.numbers("y").tolist() == expected


def test_a_percentage_is_typed_among_percentages(user, tmp_path):
    dropped(user, tmp_path, "arm,share\na,12%\nb,15%\n")
    click_cell(user, 1, 1)
    type_cell(user, "18%")
    assert table_of(user).numbers("share").tolist() == [0.12, 0.18]


def test_weeks_or_months_are_asked_about_and_the_answer_can_be_changed(user, tmp_path):
    dropped(user, tmp_path, "when,n\n2021-01,4\n2021-02,5\n")
    user.wait()
    user.click("“2021-01” means the week that begins on 2021-01-04")
    assert np.diff(table_of(user).dates("when")) == 7
    user.choose("Read as", "months")
    assert np.diff(table_of(user).dates("when")) == 31


def test_day_numbers_across_the_top_are_asked_about(user, tmp_path):
    dropped(user, tmp_path, "region,43921,43922,43929\nNorth,1,4,9\n")
    user.wait()
    user.click("“43921” means 2020-03-31")
    assert np.diff(table_of(user).dates("date")).tolist() == [1, 7]


def test_a_column_of_weeks_is_given_its_years(user, tmp_path):
    dropped(user, tmp_path, "year,week,n\n2020,53,4\n2021,1,5\n")
    click_cell(user, 0, 1)
    user.choose("Read as", "weeks from Monday")
    user.choose("Their year is in", "year")
    assert np.diff(table_of(user).dates("week")) == 7


def test_the_rows_that_a_target_leaves_out_are_listed(user, write_project):
    text = (
        '[parameters]\nm = { start = 3 }\n[[targets]]\ndata = "d"\nmodel = "y ~ poisson(m)"\nwhere = "x < 9"'
    )
    user.window.open(write_project(text, d="x,y\n1,2\n9,3\n1,NA\n1,<5\n"))
    user.wait()
    user.go_to("Data")
    assert notes_of(user)[-3:] == [
        "Target “y”: Left out by the condition x < 9. Lines: 3.",
        "Target “y”: Left out for a missing value in “y”. Lines: 4.",
        "Target “y”: Fitted as censored, since only a range is known. Lines: 5.",
    ]


def test_a_dropped_stata_file_shows_its_labels_and_takes_one_that_is_typed(user, tmp_path):
    frame = pd.DataFrame({"sex": [1, 2], "y": [0.5, 1.286]})
    frame.to_stata(tmp_path / "s.dta", write_index=False, value_labels={"sex": {1: "male", 2: "female"}})
    drop(user, tmp_path / "s.dta")
    assert user.find("Cells").cells.text(0, 0) == "male"
    click_cell(user, 0, 0)
    type_cell(user, "female")
    assert (table_of(user).numbers("sex").tolist(), table_of(user).numbers("y")[1]) == ([2, 2], 1.286)


def test_the_cohort_builder_asks_which_year_and_sex_of_a_life_table(user, tmp_path):
    parts = [(year, sex) for year in (2019, 2020) for sex in "FM"]
    rows = [
        f"{year},{sex},{age},0.0{n}{i}\n"
        for n, (year, sex) in enumerate(parts)
        for i, age in enumerate(("<1", "1-4", "5+"), 1)
    ]
    dropped(user, tmp_path, "Year,Sex,Age,mx\n" + "".join(rows))
    user.click("Next: the model")
    user.click("Markov cohort")
    user.fill("Age at the start", "2")
    user.choose("A cycle is", "a year")
    user.choose("Which Year", "2020")
    user.click("Create the model")
    assert any("differ in “Sex”" in text for text in user.reads())
    user.choose("Which Sex", "F")
    user.click("Create the model")
    model = user.window.document.model
    assert [model.evaluate(f"life_table({age})", model.start()[None])[0] for age in (2, 90)] == [0.022, 0.023]
