from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QMessageBox

from engine.editing.entries import put, revised
from engine.project.examples import examples


def test_unsaved_edits_and_runs_are_packed_and_come_back_by_a_drop(driver, save_to, tmp_path, monkeypatch):
    window, document = driver.window, driver.window.document
    driver.open(examples()[0])
    document.runs.rename(driver.run("newton"), "Thử 1")
    document.edit("Title", lambda project: revised(project, put(project.spec, ("title",), "Mine")))
    file = save_to(tmp_path / "bài tập.calibrant")
    window.packing.pack.trigger()
    driver.settle()

    (tmp_path / "bài tập").mkdir()
    save_to(tmp_path)
    monkeypatch.setattr(QMessageBox, "exec", lambda _: QMessageBox.StandardButton.Discard)
    dropped = QMimeData()
    dropped.setUrls([QUrl.fromLocalFile(file)])
    keys = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, dropped, *keys))
    driver.settle()
    assert document.project.path == tmp_path / "bài tập 2" / "project.toml"
    assert document.project.spec.title == "Mine"
    assert [kept.name for kept in document.runs.all] == ["Thử 1"]
    assert not driver.session.is_stale(document.runs.current)


def test_a_damaged_file_is_named_and_leaves_nothing(driver, save_to, tmp_path):
    (file := tmp_path / "bad.calibrant").write_text("not a zip")
    save_to(tmp_path)
    driver.open(file)
    assert "bad.calibrant" in driver.window.notice.details
    assert not (tmp_path / "bad").exists()
