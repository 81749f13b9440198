"""After any edits, saves, copies and outside changes, what was saved opens with the answer and the runs that
the window showed, and no other project has changed. CALIBRANT_SAVING_SEEDS asks for more sequences.
"""

import os
import random
import re
import shutil

import numpy as np
import pytest
from PySide6.QtWidgets import QMessageBox
from scipy import stats

from engine.editing.entries import put, revised
from engine.editing.files.outside_changes import file_of
from engine.editing.tables import changes
from engine.messages import InputError
from engine.model.model import Model
from engine.project.folders import runs_folder
from engine.project.project import read_project
from engine.runs.run import Request
from engine.runs.runner import fit
from engine.runs.storage.runs_folder import runs_in
from gui.widgets.dialogs import Answer

STUDY = """format = 1
[data]
d = "d.csv"
e = "tables/e.csv"
[constants]
c = 1
[parameters]
m = { lower = 0, start = 1 }
[[targets]]
data = "d"
model = "y ~ poisson(c * m)"
[[targets]]
data = "e"
model = "y ~ poisson(m)"
"""
NAMES = ["study.toml", "study.v2", "study copy.toml", "Łódź.toml", "sub/study.toml"]
STEPS = 50


def answer_of(project):
    """The log-likelihood at m = 3, from SciPy."""
    d, e = (project.tables[name].numbers("y") for name in "de")
    c = float(project.spec.constants["c"])
    return stats.poisson.logpmf(d, 3 * c).sum() + stats.poisson.logpmf(e, 3).sum()


class Walk:
    def __init__(self, driver, root, seed, save_to):
        self.driver, self.root, self.rng, self.save_to = driver, root, random.Random(seed), save_to
        self.window, self.document = driver.window, driver.window.document
        for name, text in {"study.toml": STUDY, "d.csv": "y\n2\n4\n", "tables/e.csv": "y\n1\n"}.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_text(text)
        self.open(root / "study.toml")
        self.run = fit(self.document.model, Request("newton"))

    def open(self, path):
        self.driver.open(path)
        self.window.disk_watcher.stop()

    def projects(self):
        """What each would open as."""
        found = {}
        for path in sorted([*self.root.rglob("*.toml"), *self.root.rglob("*.v2")]):
            if ".runs" not in str(path.relative_to(self.root)):
                try:
                    opened = read_project(path).fingerprint
                except InputError:
                    opened = None
                found[path] = opened, [run.name for run in runs_in(runs_folder(path))]
        return found

    def some_name(self):
        (path := self.root / self.rng.choice(NAMES)).parent.mkdir(exist_ok=True)
        return path

    def some_table(self):
        return file_of(self.rng.choice([self.document.project, self.document.saved]), self.rng.choice("de"))

    def edit_a_cell(self):
        name, text = self.rng.choice("de"), str(self.rng.randrange(20))
        self.document.edit("", changes.with_cells(self.document.project, name, 0, 0, [[text]]))

    def edit_a_constant(self):
        value = str(self.rng.randrange(1, 9))
        self.document.edit("", lambda now: revised(now, put(now.spec, ("constants", "c"), value)))

    def undo(self):
        self.document.undo()

    def redo(self):
        self.document.redo()

    def look(self):
        self.window.disk_watcher.look()

    def add_a_run(self):
        self.document.runs.add("Run", self.run)

    def delete_a_run(self):
        if self.document.runs.current:
            self.document.runs.delete(self.document.runs.current)

    def open_another(self):
        if sound := [path for path, (opened, _) in self.projects().items() if opened]:
            self.open(self.rng.choice(sound))

    def save(self, how="save"):
        self.save_to(self.some_name())
        if getattr(self.window.file_actions, how)():
            self.driver.settle()
            shown, opened = self.document.model, read_project(self.document.project.path)
            for model in (shown, Model(opened)):
                assert model.log_likelihood(np.array([[3.0]]))[0] == pytest.approx(answer_of(opened))
            on_disk = {run.name for run in runs_in(runs_folder(opened.path))}
            assert on_disk == {kept.key for kept in self.document.runs.all}
            assert not self.document.modified

    def save_as(self):
        self.save("save_as")

    def add_a_row(self):
        if (file := self.some_table()).is_file():
            file.write_text(f"{file.read_text()}{self.rng.randrange(20)}\n")

    def change_the_project(self):
        if (path := self.document.project.path).is_file():
            path.write_text(re.sub(r"(?m)^c = .*", f"c = {self.rng.randrange(1, 9)}", path.read_text()))

    def copy_the_project(self):
        path = self.document.project.path
        if path.is_file() and not (other := path.with_name(self.some_name().name)).exists():
            self.rng.choice([shutil.copy, shutil.copy, shutil.move])(path, other)

    def rename_a_table(self):
        if (file := self.some_table()).is_file():
            file.rename(file.with_stem(f"was {self.rng.random()}"))

    def move_the_folder(self):
        self.root = self.root.rename(self.root.with_name(f"moved {self.rng.random()}"))


INSIDE = [Walk.edit_a_cell, Walk.save] * 3 + [Walk.edit_a_constant, Walk.undo, Walk.redo, Walk.look]
INSIDE += [Walk.add_a_run, Walk.delete_a_run, Walk.open_another, Walk.save_as]
OUTSIDE = [Walk.add_a_row, Walk.change_the_project, Walk.copy_the_project] * 3
OUTSIDE += [Walk.rename_a_table, Walk.move_the_folder]


@pytest.mark.parametrize("seed", range(int(os.environ.get("CALIBRANT_SAVING_SEEDS", "4"))))
def test_what_is_saved_opens_and_no_other_project_changes(driver, tmp_path, save_to, monkeypatch, seed):
    walk = Walk(driver, tmp_path / "work", seed, save_to)
    monkeypatch.setattr(QMessageBox, "exec", lambda box: walk.rng.choice(box.buttons()).click())
    monkeypatch.setattr("gui.shell.file_actions.ask_question", lambda *_: Answer.Discard)
    monkeypatch.setattr("gui.shell.file_actions.confirms", lambda *_: True)
    for _ in range(STEPS):
        step = walk.rng.choice(INSIDE if walk.rng.random() < 0.7 else OUTSIDE)
        print(step.__name__, walk.document.project.path)
        before = walk.projects()
        step(walk)
        driver.settle()
        if step in INSIDE:
            after = walk.projects()
            for path in before.keys() - {walk.document.project.path}:
                # A project that was renamed outside may be given its runs back.
                assert after[path][0] == before[path][0], path
                assert after[path][1] == before[path][1] or not before[path][1], path
