import shlex

import pandas as pd
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QMessageBox

from engine import cli
from engine.project.project import read_project
from gui.shell.run_list import RunList

COIN = """
[parameters]
p = "beta(2, 2)"
[[targets]]
model = "3 ~ binomial(10, p)"
"""


@pytest.fixture
def project(driver, write_project):
    driver.open(path := write_project(COIN))
    return path


def names(driver):
    listed = driver.window.findChild(RunList).list
    return [listed.item(row).text() for row in range(listed.count())]


def trigger(driver, text):
    next(entry for entry in driver.window.findChild(RunList).list.actions() if text in entry.text()).trigger()


def test_runs_come_back_with_their_names_and_draws(driver, project, qtbot):
    driver.run("newton")
    posterior = driver.run("imis").run.result.posterior
    trigger(driver, "Rename")
    editor = driver.window.findChild(RunList).findChild(QLineEdit)
    qtbot.keyClicks(editor, "../<b>mine")
    qtbot.keyClick(editor, Qt.Key.Key_Return)
    qtbot.waitUntil(lambda: driver.window.document.runs.current.name == "../<b>mine")
    driver.settle()
    driver.open(project)
    assert names(driver) == ["../<b>mine", "Newton 1"]
    assert driver.window.document.runs.current.run.result.posterior.equals(posterior)
    assert not driver.results.verdict.stale.isVisible()


def test_a_run_is_written_even_if_the_window_closes_at_once(driver, project):
    run = driver.run("imis").run
    for _ in range(3):
        driver.window.document.runs.add("Copy", run)
    driver.window.shut_down()
    assert len(list(project.with_suffix(".runs").glob("*/posterior.csv"))) == 4


def test_a_run_is_marked_once_its_model_has_changed(driver, project):
    driver.run("imis")
    project.write_text(project.read_text().replace("3 ~", "4 ~"))
    driver.open(project)
    assert driver.results.verdict.stale.isVisible()


def test_deleting_asks_first_and_removes_only_that_run(driver, project):
    driver.run("newton")
    driver.run("bfgs")
    trigger(driver, "Delete")
    assert len(names(driver)) == 2
    next(each for each in driver.window.findChild(QMessageBox).buttons() if "Delete" in each.text()).click()
    driver.settle()
    driver.open(project)
    assert names(driver) == ["Newton 1"]


def test_a_damaged_run_is_named_and_the_others_open(driver, project):
    driver.run("newton")
    damaged = project.with_suffix(".runs") / driver.run("bfgs").key / "results.npz"
    damaged.write_text("not a run")
    driver.open(project)
    assert "results.npz" in driver.window.notice.details
    assert names(driver) == ["Newton 1"]


def test_the_copied_command_repeats_the_run(driver, project, app, tmp_path, monkeypatch):
    driver.session.calibration.seed = 7
    driver.choose("metropolis")
    driver.session.calibration.add_chain_start([0.9])
    posterior = driver.run("metropolis", draws=300, chains=1).run.result.posterior
    trigger(driver, "command")
    monkeypatch.chdir(tmp_path)
    cli.main(shlex.split(app.clipboard().text())[1:])
    assert pd.read_csv("results/posterior.csv").equals(posterior)


def test_a_run_that_holds_for_an_edit_still_does_when_reopened(driver, project):
    driver.run("newton")
    project.write_text(project.read_text() + "\n[equations]\nunused = 1\n")
    driver.window.document.runs.note_holds_for(read_project(project))
    driver.window.document.runs.finish_writing()
    driver.open(project)
    assert driver.window.document.runs.current.holds_for == read_project(project).fingerprint
    assert not driver.results.verdict.stale.isVisible()
