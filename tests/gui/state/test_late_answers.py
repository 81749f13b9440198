"""Something is asked for, and what it concerns has gone before it is done."""

from zipfile import ZipFile

import pytest
from PySide6.QtWidgets import QAbstractButton, QFileDialog, QLineEdit

from engine.editing.entries import put, revised
from engine.project.examples import examples
from gui.forms.mistake import Mistake
from gui.shell.driver import wait_until
from tests.gui.forms.test_edits import DECISION


def remove_table(document):
    document.edit("remove", lambda now: revised(now, put(now.spec, ("data", "d"), None)))


@pytest.mark.parametrize(
    ("words", "name"),
    [("&Report…", "report.html"), ("All tables as a work&book…", "tables.xlsx"), ("", "all.calibrant")],
)
def test_an_export_is_of_the_run_that_was_shown_when_it_was_asked_for(
    driver, save_to, monkeypatch, tmp_path, words, name
):
    window = driver.window
    driver.open(examples()[0])
    kept = driver.run("newton")
    path = save_to(tmp_path / name)

    def answer_once_another_has_opened(_):
        driver.open(examples()[1])
        assert window.document.runs.current is None
        return 1

    monkeypatch.setattr(QFileDialog, "exec", answer_once_another_has_opened)
    entries = {each.text(): each for each in window.menus.export.actions()}
    (entries[words] if words else window.packing.pack).trigger()
    wait_until(lambda: path.exists() or window.notice.isVisible())
    driver.settle()
    if words.endswith("book…"):
        with ZipFile(path) as book:
            text = "".join(book.read(each).decode() for each in book.namelist() if each.endswith(".xml"))
        assert all(f">{each}<" in text for each in kept.run.model.names)
    elif words:
        assert kept.run.model.project.spec.title in path.read_text(encoding="utf-8")
    else:
        with ZipFile(path) as pack:
            assert any(kept.key in each for each in pack.namelist())


def test_an_answer_about_a_table_that_is_removed_meanwhile_is_dropped(user, driver, write_project):
    driver.open(write_project("", d="date,y\n01/02/2020,1\n03/04/2020,2\n"))
    user.go_to("Data")
    mistake = driver.window.pages["data"].findChild(Mistake)
    next(each for each in mistake.findChildren(QAbstractButton) if each.isVisible()).click()
    remove_table(driver.window.document)
    user.wait()
    assert not driver.window.document.project.spec.data


def test_a_name_that_is_being_typed_goes_with_its_table(user, driver, write_project):
    driver.open(write_project("", d="x,y\n1,1\n2,2\n"))
    user.go_to("Data")
    field = user.find("Name", QLineEdit)
    user.fill("Name", "other", enter=False)
    remove_table(driver.window.document)
    user.wait()
    assert not driver.window.document.project.spec.data and not field.isModified()


@pytest.mark.parametrize(
    ("pressed", "strategies"), [("Make comparator", ["pill", "usual"]), ("Remove drug", ["usual", "third"])]
)
def test_a_quick_click_that_ends_a_renaming_acts_on_the_new_name(
    user, driver, write_project, pressed, strategies
):
    third = ", third = {}" if "third" in strategies else ""
    driver.open(write_project(DECISION.replace("{ treated = 1 }", "{ treated = 1 }" + third)))
    user.go_to("Decide")
    user.fill("Name of drug", "pill", enter=False)
    user.click(pressed)
    wait_until(lambda: not any(each.isDown() for each in driver.window.findChildren(QAbstractButton)))
    assert list(driver.window.document.project.spec.decision.strategies) == strategies
