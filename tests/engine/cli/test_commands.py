import json
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

import pandas as pd
import pytest

from engine import cli
from engine.runs.runner import Runner

ROOT = Path(__file__).parents[3]
PROJECT = """\
[data]
d = "d.csv"
[parameters]
rate = "gamma(shape = 2, rate = 1)"
[[targets]]
name = "cases"
data = "d"
model = "y ~ poisson(rate)"
"""


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("d.csv").write_text("x,y\n1,2\n2,\n3,4\n4,3\n")
    Path("p.toml").write_text(PROJECT)

    def command(line):
        status = cli.main(shlex.split(line))
        return status, "".join(capsys.readouterr())

    return command


def test_check_counts_rows_and_tries_the_start(run):
    status, said = run("check p.toml")
    assert status == 0
    assert "3 rows used, 1 left out" in said
    assert "log-likelihood at the start" in said


def test_a_mistake_has_its_file_line_key_and_caret(run):
    Path("p.toml").write_text(PROJECT.replace("poisson(rate)", "poisson(rtae)"))
    status, said = run("check p.toml")
    heading, _, expression, caret = said.splitlines()
    assert (status, heading) == (2, "p.toml, line 8, targets[1].model:")
    assert expression[caret.index("^") : len(caret)] == "rtae"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("fit absent.toml --out r", "absent.toml"),
        ("fit p.toml --out r --method newtn", "Did you mean “newton”"),
        ("fit p.toml --out r --method sir --set draws=many", "draws cannot be “many”"),
        ("fit p.toml --out r --method sir --set drows=5", "Did you mean “draws”"),
        ("fit p.toml --out r --set draws", "name and a value"),
        ("fit p.toml --out r --seed -1", "seed"),
        ("fit p.toml --out r --workers 0", "workers"),
        ("fit p.toml --out r --start 1,2", "a value for each"),
        ("fit p.toml --out .", "already holds files"),
        ("fit p.toml --out d.csv", "is a file"),
        ("fit p.toml --out d.csv/r", "could not be written"),
        ("fit p.toml", "--out"),
        ("fitt p.toml", "Did you mean “fit”"),
        ("profile .", "not the folder of a run"),
        ("survival p.toml", "no target with times"),
    ],
)
def test_bad_input_gives_status_2_and_writes_nothing(run, line, cause):
    status, said = run(line)
    assert status == 2
    assert cause in said
    assert sorted(path.name for path in Path().iterdir()) == ["d.csv", "p.toml"]


def test_the_status_follows_the_verdict(run):
    assert run("fit p.toml --out good --method newton")[0] == 0
    assert pd.read_csv("good/summary.csv")["estimate"][0] == pytest.approx(3)
    assert run("fit p.toml --out short --method newton --set iterations=1")[0] == 3
    assert json.loads(Path("short/run.json").read_text())["verdict"] == "doubtful"


def test_ctrl_c_keeps_a_partial_run_that_can_be_finished(run, monkeypatch):
    steps = Runner.steps

    def interrupted(self):
        for count, progress in enumerate(steps(self)):
            if count == 2:
                signal.raise_signal(signal.SIGINT)
                while not self.halt.requested:
                    time.sleep(0.001)
            yield progress

    with monkeypatch.context() as patch:
        patch.setattr(Runner, "steps", interrupted)
        assert run("fit p.toml --out part --method newton")[0] == 3
    assert json.loads(Path("part/run.json").read_text())["partial"]
    assert run("extend part --out rest")[0] == 0
    assert pd.read_csv("rest/summary.csv")["estimate"][0] == pytest.approx(3)


def test_every_analysis_works_on_a_runs_folder(run):
    run("fit p.toml --out r --method metropolis")
    Path("d.csv").unlink()
    for line in (
        "profile r",
        "intervals r",
        "correlations r",
        "targets r --rows",
        "predict r",
        "predict r --prior",
    ):
        assert run(f"{line} --out table.csv")[0] == 0
        assert len(pd.read_csv("table.csv"))
        assert run(f"{line} --out table.csv")[0] == 2
        Path("table.csv").unlink()
    assert run("evaluate r '2 * rate' --out twice.csv")[0] == 0
    assert pd.read_csv("twice.csv")["estimate"][0] == pytest.approx(2 * 11 / 4, abs=0.15)
    assert run("reweight r --prior 'rate=gamma(shape = 3, rate = 1)' --out other")[0] == 0
    assert pd.read_csv("other/summary.csv")["estimate"][0] == pytest.approx(3, abs=0.1)
    assert run("refit r --without cases --out prior")[0] == 0
    assert pd.read_csv("prior/summary.csv")["estimate"][0] == pytest.approx(2, abs=0.15)
    for line in ("thin r --every 2 --out thin", "compare r other thin", "simulate r --out new", "show other"):
        assert run(line)[0] == 0


@pytest.mark.parametrize(
    ("arguments", "window"),
    [([], True), (["my.toml"], True), (["check"], False), (["--help"], False), (["fti"], False)],
)
def test_a_project_alone_asks_for_the_window(arguments, window):
    assert cli.asks_for_window(arguments) == window


def test_help_imports_nothing_heavy():
    code = "import sys, main; sys.argv[1:] = ['--help']; main.main(); sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True).returncode == 0


def test_redirected_output_keeps_greek_and_a_closed_pipe_is_no_fault(run):
    Path("p.toml").write_text(
        PROJECT.replace('rate = "', '"β" = "').replace("(rate)", "(β)"), encoding="utf-8"
    )
    command = [sys.executable, ROOT / "main.py", "check", "p.toml"]
    assert "β" in subprocess.check_output(command, encoding="utf-8")
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", cli.CUT_OFF)
