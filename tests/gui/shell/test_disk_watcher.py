"""The window, and other programs at work on its files. A Poisson rate's estimate is the mean count."""

import errno
import os
import shutil

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox, QPushButton

from engine import cli
from engine.editing.files.outside_changes import survey
from engine.project.project import read_project
from engine.runs.storage.runs_folder import OWNER, runs_in
from gui.pages.data.grid import TableGrid
from gui.shell.driver import wait_until
from gui.shell.run_list import RunList
from gui.widgets.dialogs import Answer

STUDY = """format = 1
[data]
d = "d.csv"
[parameters]
m = { lower = 0, start = 1 }
[[targets]]
data = "d"
model = "y ~ poisson(m)"
"""
THEIRS, MINE = "Use the version on disk", "Keep the window’s version"


@pytest.fixture
def study(user, tmp_path):
    (folder := tmp_path / "work").mkdir()
    (folder / "d.csv").write_text("y\n2\n4\n")
    (path := folder / "study.toml").write_text(STUDY)
    reopen(user, path)
    return path


def reopen(user, path):
    """The window then does not look at the disk by itself, unless a test makes it."""
    user.window.open(path)
    user.wait()
    user.window.disk_watcher.stop()
    user.window.session.calibration.choose("newton")


def fitted(user):
    before = user.window.document.runs.current
    user.press("Ctrl+R")
    kept = user.window.document.runs.current
    assert kept is not before, user.reads()
    assert not user.window.session.is_stale(kept)
    return pytest.approx(kept.run.result.estimate[0], rel=1e-6)


def type_in_cell(user, text, enter=True):
    user.go_to("Data")
    grid = user.find("Cells", TableGrid)
    place = grid.visualRect(grid.cells.index(0, 0)).center()
    QTest.mouseClick(grid.viewport(), Qt.MouseButton.LeftButton, pos=place)
    QTest.keyClick(grid, Qt.Key.Key_F2)
    user.type(text, enter)


def will_press(user, text):
    asked = []

    def answer(box):
        asked.append(box.text())
        next(each for each in box.buttons() if text in each.text()).click()

    user._when_shown(QMessageBox, answer)
    return asked


def look(user):
    for _ in range(2):
        user.window.disk_watcher.look()
        user.wait()


def counts(path):
    return read_project(path).tables["d"].numbers("y").tolist()


def own_table(path):
    return path.parent / read_project(path).spec.data["d"].file


def run_names(user):
    return [kept.name for kept in user.window.document.runs.all]


def delete_run(user):
    next(each for each in user.window.findChild(RunList).list.actions() if "Delete" in each.text()).trigger()
    box = QApplication.activeModalWidget()
    next(each for each in box.buttons() if "Delete" in each.text()).click()
    user.wait()


def test_run_takes_a_table_changed_outside_even_with_its_old_size_and_date(user, study):
    assert fitted(user) == 3
    first, table = user.window.document.runs.current, study.with_name("d.csv")
    status = table.stat()
    table.write_text("y\n2\n8\n")
    os.utime(table, ns=(status.st_atime_ns, status.st_mtime_ns))
    assert fitted(user) == 5
    assert user.window.session.is_stale(first)
    assert not user.window.document.modified


def test_run_takes_a_project_file_changed_outside(user, study):
    study.write_text(STUDY.replace("poisson(m)", "poisson(2 * m)"))
    assert fitted(user) == 1.5
    assert not user.window.document.modified


def test_the_window_notices_by_itself_and_marks_older_runs(user, study):
    fitted(user)
    user.window.disk_watcher._timer.start(10)
    study.with_name("d.csv").write_text("y\n2\n4\n9\n")
    wait_until(lambda: len(user.window.document.project.tables["d"]) == 3)
    user.window.disk_watcher.stop()
    user.wait()
    assert "has changed" in user.window.findChild(RunList).list.item(0).toolTip()


def test_other_edits_stay_and_undo_does_not_bring_old_data_back(user, study):
    user.go_to("Data")
    user.fill("Name", "counts")
    study.with_name("d.csv").write_text("y\n2\n4\n9\n")
    assert fitted(user) == 5
    assert list(user.window.document.project.tables) == ["counts"]
    user.press("Ctrl+Z")
    assert list(user.window.document.project.tables) == ["d"]
    assert fitted(user) == 5


def test_run_takes_the_cell_that_is_being_typed_in(user, study):
    type_in_cell(user, "10", enter=False)
    assert fitted(user) == 7


@pytest.mark.parametrize("is_own", [False, True])
@pytest.mark.parametrize(("answer", "saved"), [(THEIRS, [2, 4, 9]), (MINE, [10, 4]), ("Cancel", None)])
def test_rows_added_outside_are_asked_about_before_a_half_typed_cell_is_saved(
    user, study, is_own, answer, saved
):
    if is_own:
        type_in_cell(user, "3")
        user.press("Ctrl+S")
    (table := own_table(study)).write_text("y\n2\n4\n9\n")
    type_in_cell(user, "10", enter=False)
    user.window.disk_watcher.look()
    asked = will_press(user, answer)
    user.press("Ctrl+S")
    assert table.name in asked[0]
    assert counts(study) == (saved or [2, 4, 9])
    assert table.read_text() == "y\n2\n4\n9\n"
    assert user.window.document.modified == (saved is None)


def test_a_table_that_was_added_and_edited_since_the_last_save_is_asked_about_too(user, study):
    (extra := study.with_name("extra.csv")).write_text("z\n1\n")
    user.window.file_actions.add_files([extra])
    user.wait()
    type_in_cell(user, "10")
    extra.write_text("z\n1\n2\n")
    will_press(user, THEIRS)
    user.press("Ctrl+S")
    assert read_project(study).tables["extra"].numbers("z").tolist() == [1, 2]


@pytest.mark.parametrize("copied_by", ["an edit", "saving elsewhere"])
@pytest.mark.parametrize("answer", [THEIRS, MINE])
def test_a_newer_original_of_the_project_s_own_copy_is_asked_about_once(
    user, study, save_to, copied_by, answer
):
    if copied_by == "an edit":
        type_in_cell(user, "8")
    path = save_to(study if copied_by == "an edit" else study.parent.with_name("far") / "study.toml")
    path.parent.mkdir(exist_ok=True)
    user.press("Ctrl+Shift+S")
    mean = 5 if answer == THEIRS else sum(counts(path)) / 2
    reopen(user, path)
    study.with_name("d.csv").write_text("y\n2\n4\n9\n")
    asked = will_press(user, answer)
    assert fitted(user) == mean
    assert "its own copy" in asked[0]
    user.press("Ctrl+S")
    reopen(user, path)
    assert fitted(user) == mean


def test_taking_a_newer_original_names_the_loss_and_is_not_asked_again_after_an_edit(user, study, capsys):
    type_in_cell(user, "8")
    user.press("Ctrl+S")
    study.with_name("d.csv").write_text("y\n2\n4\n9\n")
    out = str(study.with_name("out"))
    for command, *options in (["check"], ["check", "--json"], ["fit", "--method", "newton", "--out", out]):
        assert cli.main([command, str(study), *options]) == 0
        assert "has changed since" in capsys.readouterr().out
    asked = will_press(user, THEIRS)
    assert fitted(user) == 5
    assert "discards any corrections" in asked[0]
    type_in_cell(user, "8")
    document = user.window.document
    assert survey(document.project, document.saved, document.overruled, document.past).dispute is None
    user.press("Ctrl+S")
    assert fitted(user) == 7
    assert cli.main(["check", str(study)]) == 0
    assert "has changed since" not in capsys.readouterr().out


def test_a_project_changed_on_both_sides_is_offered_and_the_choice_can_be_undone(user, study):
    type_in_cell(user, "10")
    study.write_text(STUDY.replace("poisson(m)", "poisson(2 * m)"))
    look(user)
    user.click(THEIRS)
    assert fitted(user) == 1.5
    user.press("Ctrl+Z")
    assert fitted(user) == 7


@pytest.mark.parametrize(("name", "damage"), [("study.toml", "[data"), ("d.csv", "")])
def test_a_file_that_cannot_be_read_any_more_stops_the_run(user, study, name, damage):
    study.with_name(name).write_text(damage)
    asked = will_press(user, "Cancel")
    user.press("Ctrl+R")
    assert "cannot be read" in asked[0]
    assert not run_names(user)
    will_press(user, MINE)
    user.press("Ctrl+S")
    assert counts(study) == [2, 4]


@pytest.mark.parametrize("copy", ["save as", "study - Copy.toml", "study.v2", "study.toml.bak"])
@pytest.mark.parametrize("edited", ["copy", "original"])
def test_a_copy_and_its_original_leave_each_other_alone(user, study, save_to, copy, edited):
    type_in_cell(user, "6")
    user.press("Ctrl+S")
    fitted(user)
    if copy == "save as":
        save_to(study.with_name("study.v2"))
        user.press("Ctrl+Shift+S")
        other = study.with_name("study.v2.toml")
    else:
        other = shutil.copy(study, study.with_name(copy))
    changed, untouched = (other, study) if edited == "copy" else (study, other)
    reopen(user, other)
    reopen(user, changed)
    type_in_cell(user, "20")
    user.press("Ctrl+S")
    delete_run(user)
    assert (counts(changed), counts(untouched)) == ([20, 4], [6, 4])
    for path, runs in ((untouched, ["Newton 1"]), (changed, [])):
        reopen(user, path)
        assert run_names(user) == runs


@pytest.mark.parametrize("by_first_release", [False, True])
@pytest.mark.parametrize("is_edited", [False, True])
def test_a_renamed_project_has_its_runs(user, study, by_first_release, is_edited):
    fitted(user)
    if is_edited:
        type_in_cell(user, "6")
        user.press("Ctrl+S")
    if by_first_release:
        (study.with_suffix(".runs") / OWNER).unlink()
    user.press("Ctrl+N")
    reopen(user, study.rename(study.with_name("trial.toml")))
    assert run_names(user) == ["Newton 1"]
    assert not study.with_suffix(".runs").exists()


def test_a_renamed_project_keeps_its_runs_when_a_copy_is_opened_first(user, study):
    fitted(user)
    user.press("Ctrl+N")
    renamed = study.rename(study.with_name("trial.toml"))
    (copy := study.with_name("copy.toml")).write_bytes(renamed.read_bytes())
    reopen(user, copy)
    delete_run(user)
    reopen(user, renamed)
    assert run_names(user) == ["Newton 1"]


def test_runs_that_may_be_another_project_s_are_only_offered(user, study):
    fitted(user)
    user.press("Ctrl+N")
    study.unlink()
    (other := study.with_name("other.toml")).write_text(STUDY.replace("poisson(m)", "poisson(2 * m)"))
    reopen(user, other)
    assert not run_names(user)
    user.click("Use these runs")
    assert run_names(user) == ["Newton 1"]


def test_saving_over_another_project_sets_its_runs_aside(user, study, save_to):
    (other := study.with_name("other.toml")).write_text(STUDY.replace("poisson(m)", "poisson(2 * m)"))
    reopen(user, other)
    fitted(user), fitted(user)
    reopen(user, study)
    fitted(user)
    save_to(other)
    user.press("Ctrl+Shift+S")
    assert "other.runs-replaced-1" in user.window.notice.message.text()
    reopen(user, other)
    assert [kept.run.result.estimate[0] for kept in user.window.document.runs.all] == [pytest.approx(3)]
    assert len(runs_in(study.with_name("other.runs-replaced-1"))) == 2


def test_closing_asks_about_the_runs_of_an_example(user, examples, tmp_path, save_to):
    reopen(user, examples / "genetic-linkage" / "project.toml")
    fitted(user)
    user.will_answer(Answer.Cancel)
    assert not user.window.close()
    user.wait()
    user.will_answer(Answer.Cancel)
    user.press("Ctrl+N")
    save_to(tmp_path / "mine.toml")
    user.will_answer(Answer.Save)
    assert user.window.close()
    assert len(runs_in(tmp_path / "mine.runs")) == 1


@pytest.mark.parametrize("reason", [errno.ENOSPC, errno.EROFS, None])
def test_closing_asks_about_a_run_that_is_not_on_disk(user, study, monkeypatch, reason):
    def refuse(_):
        raise OSError(reason, "Refused by the disk")

    with monkeypatch.context() as patch:
        if reason:
            patch.setattr("os.fsync", refuse)
        fitted(user)
        shutil.rmtree(study.with_suffix(".runs"), ignore_errors=True)
        user.will_answer(Answer.Cancel)
        assert not user.window.close()
    user.will_answer(Answer.Save)
    assert user.window.close()
    assert len(runs_in(study.with_suffix(".runs"))) == 1


def test_a_run_s_own_copy_of_its_project_is_never_saved_over(user, study, save_to):
    fitted(user)
    copy = save_to(runs_in(study.with_suffix(".runs"))[0] / "project.toml")
    before = copy.read_bytes()
    type_in_cell(user, "10")
    user.press("Ctrl+Shift+S")
    assert "run's own copy" in user.window.notice.message.text()
    assert copy.read_bytes() == before


def test_a_simulator_s_older_runs_are_marked_whether_or_not_its_change_can_be_seen(user, study, monkeypatch):
    monkeypatch.setattr("gui.state.calibration.agrees", lambda _: True)
    monkeypatch.setenv("RATE", "1")
    script = "import os\ndef f(sets):\n    return {'mean': sets['m'] * float(os.environ['RATE'])}\n"
    study.with_name("model.py").write_text(script)
    simulator = '[simulator]\nfunction = "model.py:f"\noutputs = ["mean"]\n'
    study.write_text(STUDY.replace("poisson(m)", "poisson(mean)") + simulator)
    assert fitted(user) == 3
    monkeypatch.setenv("RATE", "2")
    assert fitted(user) == 1.5
    runs, is_stale = user.window.document.runs, user.window.session.is_stale
    reopen(user, study)
    assert list(map(is_stale, runs.all)) == [False, True]
    look(user)
    study.with_name("model.py").write_text(script.replace("* float", "/ float"))
    look(user)
    assert list(map(is_stale, runs.all)) == [True, True]


def test_a_project_whose_table_was_renamed_is_saved_whole(user, study):
    study.with_name("d.csv").rename(study.with_name("e.csv"))
    assert fitted(user) == 3
    assert "not saved" in user.window.windowTitle()
    next(each for each in user.window.offers.findChildren(QPushButton) if each.text() == "Save").click()
    assert counts(study) == [2, 4]
    assert not user.window.offers.cards


@pytest.mark.parametrize("name", ["study.toml", "another.toml"])
def test_a_project_whose_folder_was_moved_is_saved_whole_with_its_runs(user, study, save_to, name):
    fitted(user)
    moved = study.parent.rename(study.parent.with_name("moved")) / name
    fitted(user)
    save_to(moved)
    user.press("Ctrl+S")
    assert not study.parent.exists()
    reopen(user, moved)
    assert read_project(moved).spec.data["d"].file == "d.csv"
    assert run_names(user) == ["Newton 2", "Newton 1"]
