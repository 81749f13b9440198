"""A real window, off the screen, with settings of its own."""

import gc
import os
import shutil
from pathlib import Path
from textwrap import dedent

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from gui.shell.app import prepare
from gui.shell.driver import Driver, keep_settings_in
from gui.theme import apply_theme
from tests.gui.user import User


@pytest.fixture(scope="session")
def app(qapp, tmp_path_factory):
    keep_settings_in(tmp_path_factory.mktemp("settings"))
    prepare(qapp)
    yield qapp
    gc.enable()


@pytest.fixture
def driver(app, qtbot, tmp_path):
    """`driver.window` is the main window."""
    keep_settings_in(tmp_path / "settings")
    apply_theme()
    driver = Driver()
    yield driver
    # Past any question about unsaved edits.
    driver.window.shut_down()
    driver.window.deleteLater()


@pytest.fixture
def user(driver, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    return User(driver.window)


@pytest.fixture
def examples():
    """The folder of the app's examples."""
    return Path(__file__).parents[2] / "data"


@pytest.fixture
def copied_example(examples, tmp_path):
    """The project file of a copy of an example, beside which the window can keep runs."""
    return lambda name: shutil.copytree(examples / name, tmp_path / name) / "project.toml"


@pytest.fixture
def write_project(tmp_path):
    """A project file from its text. Each keyword is a table's CSV text."""

    def write(text, **tables):
        for name, table in tables.items():
            (tmp_path / f"{name}.csv").write_text(table, encoding="utf-8")
        entries = "".join(f'{name} = "{name}.csv"\n' for name in tables)
        path = tmp_path / "project.toml"
        path.write_text(f"format = 1\n{dedent(text)}\n[data]\n{entries}", encoding="utf-8")
        return path

    return write


@pytest.fixture
def save_to(monkeypatch):
    """Answer the next file dialogs with this path."""

    def answer(path):
        monkeypatch.setattr("PySide6.QtWidgets.QFileDialog.exec", lambda _: 1)
        monkeypatch.setattr("PySide6.QtWidgets.QFileDialog.selectedFiles", lambda _: [str(path)])
        monkeypatch.setattr("PySide6.QtWidgets.QFileDialog.getExistingDirectory", lambda *_: str(path))
        return path

    return answer
