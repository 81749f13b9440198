"""Autosave, interrupted runs, failed saves and faults, through the window."""

import errno
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QPushButton

from engine.editing.entries import put, revised
from engine.project.project import read_project
from engine.runs.run import Request
from engine.runs.runner import fit
from engine.runs.storage import checkpoints
from gui.recovery import autosave
from gui.recovery.store import abandoned_folders
from gui.shell.app import catch_faults
from gui.shell.driver import Driver, wait_until
from gui.state.calibration import Activity

COIN = '[parameters]\np = "beta(2, 2)"\n[[targets]]\nmodel = "3 ~ binomial(10, p)"'
UNSAVED_WORK = """
import sys
from pathlib import Path
from PySide6.QtWidgets import QApplication
from engine.editing.entries import revised
from engine.project.parsing import parse_entries
from gui.shell.app import prepare
from gui.shell.driver import Driver, keep_settings_in, wait_until
app = QApplication([])
keep_settings_in(Path(sys.argv[1]))
prepare(app)
driver = Driver()
document = driver.window.document
app.clipboard().setText("x\\ty\\n1\\t2\\n3\\t5\\n")
driver.window.file_actions.new_from_clipboard()
wait_until(lambda: document.project and document.project.tables)
spec = parse_entries(sys.argv[2]).model_copy(update={"data": document.project.spec.data, "title": "Typed"})
document.edit("", lambda project: revised(project, spec))
driver.settle()
driver.run("newton")
wait_until(lambda: any(b"Typed" in path.read_bytes() for path in Path(sys.argv[1]).rglob("draft.json")))
print("ready", flush=True)
app.exec()
"""


@pytest.fixture(autouse=True)
def eager(monkeypatch):
    monkeypatch.setattr(autosave, "MILLISECONDS", 10)
    monkeypatch.setattr(checkpoints, "SECONDS", 0.01)


@pytest.fixture
def second(driver):
    other = Driver()
    yield other
    other.window.shut_down()
    other.window.deleteLater()


def press(parent, text):
    next(
        each for each in parent.findChildren(QPushButton) if each.text() == text and each.isVisible()
    ).click()


def retitle(driver, title):
    driver.window.document.edit("", lambda project: revised(project, put(project.spec, ("title",), title)))


def test_a_never_saved_project_comes_back_after_a_kill(driver, user_folder, save_to, tmp_path):
    command = [sys.executable, "-c", UNSAVED_WORK, str(user_folder), COIN]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[3]) as process:
        try:
            assert process.stdout.readline().strip() == b"ready"
            assert not abandoned_folders()
        finally:
            process.kill()
    driver.window.autosave.offer_recovery()
    press(driver.window.offers, "Recover")
    driver.settle()
    assert driver.window.document.modified
    assert [kept.name for kept in driver.window.document.runs.all] == ["Newton 1"]
    path = save_to(tmp_path / "found.toml")
    assert driver.window.file_actions.save()
    driver.window.shut_down()
    project = read_project(path)
    assert project.spec.title == "Typed"
    assert [table.numbers("y").tolist() for table in project.tables.values()] == [[2, 5]]
    assert len(list(tmp_path.glob("found.runs/*/summary.csv"))) == 1
    assert not list((user_folder / "recovery").iterdir())


def test_the_draft_goes_once_the_project_is_saved(driver, write_project, user_folder):
    driver.open(write_project(COIN))
    retitle(driver, "Edited")
    wait_until(lambda: list(user_folder.rglob("draft.json")))
    assert driver.window.file_actions.save()
    wait_until(lambda: not list(user_folder.rglob("draft.json")))


def test_a_second_window_is_told_and_asks_before_replacing(driver, second, write_project, monkeypatch):
    driver.open(path := write_project(COIN))
    second.open(path)
    assert "another window" in second.window.notice.message.text()
    retitle(driver, "First")
    assert driver.window.file_actions.save()
    retitle(second, "Second")
    monkeypatch.setattr("PySide6.QtWidgets.QMessageBox.exec", lambda _: 0)
    assert not second.window.file_actions.save()
    assert read_project(path).spec.title == "First"


@pytest.mark.parametrize("reason", [errno.ENOSPC, errno.EROFS])
def test_work_that_cannot_be_written_stays_to_be_saved_elsewhere(
    driver, write_project, monkeypatch, save_to, reason
):
    def refuse(_):
        raise OSError(reason, "Refused by the disk")

    driver.open(path := write_project(COIN))
    before, notice = path.read_bytes(), driver.window.notice.message
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", refuse)
        driver.session.calibration.run()
        wait_until(lambda: "The run is still in this window" in notice.text())
        retitle(driver, "Edited")
        assert not driver.window.file_actions.save()
        assert "Refused by the disk. Your work is still here" in notice.text()
    assert path.read_bytes() == before
    elsewhere = save_to(path.with_name("elsewhere.toml"))
    assert driver.window.file_actions.save_as()
    driver.settle()
    assert read_project(elsewhere).spec.title == "Edited"
    assert len(list(elsewhere.with_suffix(".runs").glob("*/posterior.csv"))) == 1


@pytest.mark.parametrize("ending", ["stop", "close"])
def test_resume_gives_the_draws_of_an_unbroken_run(driver, second, write_project, ending):
    driver.open(path := write_project(COIN))
    calibration = driver.session.calibration
    driver.choose("sir")
    calibration.step()
    wait_until(lambda: list(path.with_suffix(".runs").glob("*/state.npz")))
    if ending == "stop":
        calibration.stop()
        assert driver.finish().run.partial
        press(driver.results.verdict, "Resume")
    else:
        driver.window.shut_down()
        (driver := second).open(path)
        press(driver.window.offers, "Resume")
        wait_until(lambda: driver.session.calibration.activity is not Activity.IDLE)
    run = driver.finish().run
    assert not run.partial
    assert run.result.posterior.equals(fit(run.model, Request("sir")).result.posterior)
    driver.open(path)
    assert [kept.run.partial for kept in driver.window.document.runs.all] == [False]
    assert not driver.window.offers.cards


@pytest.mark.qt_no_exception_capture
def test_a_fault_is_logged_and_shown_and_the_window_lives(
    driver, write_project, user_folder, app, monkeypatch
):
    for hook in ("sys.excepthook", "threading.excepthook"):
        monkeypatch.setattr(hook, None)
    catch_faults(driver.window)
    QTimer.singleShot(0, lambda: 1 / 0)
    wait_until(driver.window.notice.isVisible)
    press(driver.window.notice, "Copy details")
    assert "ZeroDivisionError" in app.clipboard().text()
    assert "ZeroDivisionError" in (user_folder / "errors.log").read_text()
    driver.open(write_project(COIN))
    assert driver.run("newton").run.result.estimate[0] == pytest.approx(0.3)
