"""Runs are kept and reused while the simulator is unchanged, and nothing runs without leave."""

import json
import shutil
import signal
import socket
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from engine import cli
from engine.messages import InputError
from engine.runs.run import Request
from engine.runs.runner import Runner, load_model
from engine.simulator import cache_check, child, consent
from engine.simulator.simulator import NeedsRuns
from tests.simulators import COMMAND, FUNCTION, allowed, eventually, fitted, said

SEARCH = ("search", {"draws": 40})
DECISION = """inputs = ["dose"]
[constants]
dose = 0
[decision]
cost = "100 * dose"
effect = "y(1) + dose"
threshold = 1000
strategies = { usual = {}, more = { dose = 1 } }
"""


def call(*words):
    return cli.main(list(map(str, words)))


def test_a_later_run_reuses_every_evaluation_until_a_file_changes(line):
    first = fitted(line.model(), *SEARCH)
    count, estimate = len(line.noted()), first.result.estimate
    del first
    (line.folder / "unrelated.R").write_text("plot(1)")
    (line.folder / "points.csv").write_text("time,seen\n-1,-0.4\n0,0.4\n1,0.6\n\n")
    command = [sys.executable, "main.py", "fit", line.write(), "--out", line.notes / "run", "--allow-code"]
    subprocess.run([*command, "--method", "search", "--set", "draws=40"], cwd=Path(cli.__file__).parents[2])
    assert len(line.noted()) == count + cache_check.SETS
    np.testing.assert_array_equal(
        pd.read_csv(line.notes / "run" / "summary.csv")["estimate"].round(9), estimate.round(9)
    )
    # The script reads this file, which the project never names.
    fitted(line.model(trouble="other"), *SEARCH)
    assert len(line.noted()) == 2 * count + cache_check.SETS


def test_a_log_that_the_simulator_writes_does_not_count_as_a_change(line):
    script = line.folder / "line.py"
    script.write_text(f"print('called', file=open('calls.txt', 'a'))\n{script.read_text()}")
    fitted(line.model(), *SEARCH)
    assert "was run on 0 parameter sets" in said(fitted(line.model(), *SEARCH))


def test_the_files_are_followed_through_imports_and_names(line):
    for name, text in {
        "line.py": "import numpy, helper\nfrom pack.inner import x\n",
        "helper.py": "open('tables/' + name)\nopen('two words.csv')",
        "pack/inner.py": "x = 1",
        "tables/2020.csv": "1",
        "two words.csv": "1",
        "notes.txt": "1",
    }.items():
        (line.folder / name).parent.mkdir(exist_ok=True)
        (line.folder / name).write_text(text)
    found = {"line.py", "helper.py", "pack/inner.py", "tables/2020.csv", "two words.csv"}
    assert set(line.model(FUNCTION).simulator.spec.files) == found
    listed = line.model(FUNCTION, more='files = ["notes.txt"]\nignore = ["tables", "line.py"]')
    assert set(listed.simulator.spec.files) == found - {"tables/2020.csv"} | {"notes.txt"}


def test_a_script_that_changes_after_leave_was_given_is_not_run(line):
    model = line.model()
    (line.folder / "line.py").write_text("raise SystemExit")
    with pytest.raises(InputError, match="has changed"):
        fitted(model)


@pytest.mark.parametrize("how", [COMMAND, FUNCTION], ids=["command", "function"])
def test_nothing_runs_without_leave(line, how, capsys):
    (line.folder / "line.py").write_text("open('ran', 'w')")
    path = line.write(how, more=DECISION + "new_cohort = true")
    model = load_model(path)
    consent.give(model.simulator.spec)
    assert call("check", path) == 0
    assert call("fit", path, "--out", line.notes / "run") == 2
    assert "--allow-code" in capsys.readouterr().err
    assert call("predict", path) == 2
    with pytest.raises(NeedsRuns):
        model.log_likelihood(model.start()[None])
    with pytest.raises(InputError, match=r"line\.py"):
        Runner(model, Request())
    assert not (line.folder / "ran").exists()


def test_consent_is_for_one_command_one_folder_and_its_files(line, user_folder, tmp_path):
    spec = line.model().simulator.spec
    before = sorted(line.folder.iterdir())
    assert not consent.is_given(spec)
    consent.give(spec)
    assert consent.is_given(line.model(more="time_limit = 5").simulator.spec)
    assert sorted(line.folder.iterdir()) == before
    assert any((user_folder / "consent").iterdir())
    assert not consent.is_given(load_model(shutil.copytree(line.folder, tmp_path / "other")).simulator.spec)
    assert not consent.is_given(line.model(COMMAND.replace("-S", "-s")).simulator.spec)
    assert not consent.is_given(line.model(trouble="other").simulator.spec)


def test_a_stored_run_is_explored_anywhere_with_no_code_and_extended_with_it(line, monkeypatch, tmp_path):
    folder = tmp_path / "run"
    assert call("fit", line.write(FUNCTION), "--out", folder, "--allow-code") == 0
    count = len(line.noted())
    shutil.rmtree(line.folder)
    monkeypatch.setenv("CALIBRANT_USER_FOLDER", str(tmp_path / "someone else"))
    for words in (["show"], ["targets"], ["predict"], ["evaluate", "y(1) > 0"], ["correlations"]):
        assert call(words[0], folder, *words[1:]) == 0
    assert call("reweight", folder, "--prior", "a=normal(0, 0.9)", "--out", tmp_path / "narrow") == 0
    assert call("predict", folder, "--prior") == call("profile", folder) == 2
    assert call("extend", folder, "--set", "ess=1200", "--out", tmp_path / "refused") == 2
    assert len(line.noted()) == count
    assert call("extend", folder, "--set", "ess=1200", "--out", tmp_path / "more", "--allow-code") == 0
    assert json.loads((tmp_path / "more" / "run.json").read_text())["ess"] >= 1200


def test_a_strategy_reaches_the_simulator_through_its_inputs(line, tmp_path):
    script = line.folder / "line.py"
    script.write_text(script.read_text().replace('float(p["a"])', 'float(p["a"]) + 3 * float(p["dose"])'))
    with pytest.raises(InputError, match="would change the target"):
        line.model(more=DECISION).decision()
    model = line.model(more=DECISION + "new_cohort = true")
    with allowed():
        outcomes = [each.outcomes(np.array([[0.25, 0.5]]))[0] for each in model.decision().strategies]
    np.testing.assert_allclose(outcomes, [[0, 0.75], [100, 4.75]])


def test_by_default_no_socket_is_made(line, monkeypatch):
    monkeypatch.setattr(socket, "socket", lambda *_: pytest.fail("a socket was made"))
    assert fitted(line.model(FUNCTION), *SEARCH, workers=2).outcome.evaluations > 40


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_to_the_command_ends_the_whole_tree(line, ending):
    words = ["main.py", "fit", line.write(trouble="hang"), "--out", line.notes / "run", "--allow-code"]
    with subprocess.Popen(
        [sys.executable, *words],
        cwd=Path(cli.__file__).parents[2],
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert eventually(line.hanging, 60)
        process.send_signal(ending)
        process.wait(20)
    assert eventually(lambda: not line.hanging(), 2)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such variable")
@pytest.mark.parametrize("original", ["/opt/lib", None])
def test_the_bundles_libraries_are_hidden_from_the_users_program(monkeypatch, tmp_path, original):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setenv("LD_LIBRARY_PATH", "/bundle/_internal")
    if original:
        monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", original)
    program = child.Child(
        [sys.executable, "-c", "import os; print(os.getenv('LD_LIBRARY_PATH'))"], str(tmp_path)
    )
    assert program.wait(20, tmp_path / "none") is None
    assert program.last_words().strip() == str(original)
