"""Processes, forked from this warm one, are killed at random moments."""

import os
import signal
import time
from itertools import count

import numpy as np
import pytest

from engine import cli
from engine.editing.entries import put, revised
from engine.editing.files.drafts import read_draft, write_draft
from engine.editing.files.saving import save
from engine.editing.tables.changes import entry_for_text, read, with_table
from engine.project.project import parse_project, read_project
from engine.runs.storage import checkpoints
from engine.runs.storage.folder import RECORD, latest
from engine.runs.storage.store import read_record, read_run

pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")

LINE = """
    [parameters]
    a = "normal(0, 5)"
    b = "normal(0, 5)"
    [[targets]]
    data = "d"
    model = "y ~ student_t(4, a + b * x, 1)"
"""


def killed_after(seconds, work):
    """Whether the work was still under way. It must not have failed."""
    if not (child := os.fork()):
        try:
            work()
            os._exit(0)
        finally:
            os._exit(1)
    time.sleep(seconds)
    os.kill(child, signal.SIGKILL)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    assert status in (0, -signal.SIGKILL)
    return status != 0


def edited(project, number):
    """The title and both tables say which edit this is."""
    for name in "de":
        entry = project.spec.data.get(name) or entry_for_text(project, name)
        project = with_table(project, read(name, entry, f"x,y\n{number},1\n2,3\n".encode()), entry)
    return revised(project, put(project.spec, ("title",), str(number)))


def edit_in(project):
    assert [table.numbers("x")[0] for table in project.tables.values()] == [int(project.spec.title)] * 2
    return int(project.spec.title)


def test_a_killed_save_leaves_one_whole_version_and_loses_no_finished_save(tmp_path):
    path, draft, finished = tmp_path / "p.toml", tmp_path / "shelf" / "draft.json", tmp_path / "finished"
    first = save(edited(parse_project("", path), 0), path, None)
    write_draft(first, first, draft)
    finished.touch()

    def keep_saving():
        saved = read_project(path)
        for number in count(edit_in(saved) + 1):
            project = edited(saved, number)
            write_draft(project, saved, draft)
            saved = save(project, path, saved)
            os.truncate(finished, number)

    for delay in np.random.default_rng(1).uniform(0.02, 0.2, 30):
        assert killed_after(delay, keep_saving)
        assert edit_in(read_draft(draft)[0]) >= edit_in(read_project(path)) >= finished.stat().st_size
    assert finished.stat().st_size > 0


@pytest.mark.parametrize(
    ("method", "setting"),
    [("nuts", "draws=3000"), ("metropolis", "draws=3000"), ("imis", "ess=9000"), ("abc-smc", "budget=30000")],
)
def test_a_killed_run_resumes_to_the_same_draws(make_model, tmp_path, monkeypatch, method, setting):
    rng = np.random.default_rng(2)
    make_model(LINE, d={"x": (x := rng.normal(size=30)), "y": 1 + x + rng.normal(size=30)})
    monkeypatch.setattr(checkpoints, "SECONDS", 0.002)
    monkeypatch.setattr(checkpoints, "WRITING_SHARE", 1)

    def go_on(folder):
        fit = ["fit", str(tmp_path / "project.toml"), "--method", method, "--set", setting, "--out"]
        assert cli.main([*(["resume"] if latest(folder, RECORD).exists() else fit), str(folder)]) in (0, 3)

    go_on(tmp_path / "warm")
    began = time.perf_counter()
    go_on(tmp_path / "unbroken")
    seconds, kills = time.perf_counter() - began, 0
    for attempt in range(20):
        folder = tmp_path / str(attempt)
        for _ in range(3):
            kills += killed_after(rng.uniform(0, seconds), lambda folder=folder: go_on(folder))
            if latest(folder, RECORD).exists() and read_record(folder)["results"]:
                assert not read_run(folder).partial
                break
        go_on(folder)
        for name in ("posterior.csv", "summary.csv"):
            assert (folder / name).read_bytes() == (tmp_path / "unbroken" / name).read_bytes()
        if kills >= 8:
            break
    assert kills >= 8
