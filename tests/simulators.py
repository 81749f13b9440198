"""Projects with a simulator, for the tests of the engine, the commands and the window."""

import json
import shutil
import sys
import time
from pathlib import Path

import numpy as np
import psutil

from engine.runs.run import Request
from engine.runs.runner import fit, load_model
from engine.simulator.session import permitted

PROGRAMS = Path(__file__).parent / "engine" / "simulator" / "programs"
COMMAND = f"command = {json.dumps([sys.executable, '-S', 'line.py', '{parameters}', '{outputs}'])}"
FUNCTION = 'function = "line.py:simulate"'

# The design is orthogonal, so each parameter's precision is its prior's 1 plus sum(x^2) / 0.5^2.
PRECISION = np.array([1 + 3 / 0.25, 1 + 2 / 0.25])
MEAN, SD = np.array([0.6 / 0.25, 1.0 / 0.25]) / PRECISION, PRECISION**-0.5
LEAST_SQUARES, ERRORS = np.array([0.2, 0.5]), (PRECISION - 1) ** -0.5


class Line:
    """A straight line through three points. Its simulator notes what it is asked, outside its own folder."""

    def __init__(self, folder, monkeypatch):
        self.folder, self.notes = folder / "Nguyễn Łódź 中 (copy)", folder / "notes"
        self.folder.mkdir()
        self.notes.mkdir()
        monkeypatch.setenv("TEST_NOTES", str(self.notes))
        shutil.copy(PROGRAMS / "line.py", self.folder)
        (self.folder / "points.csv").write_text("time,seen\n-1,-0.4\n0,0.4\n1,0.6\n")

    def write(self, how=COMMAND, trouble="none", more=""):
        (self.folder / "trouble.txt").write_text(trouble)
        path = self.folder / "project.toml"
        path.write_text(
            'format = 1\n[data]\npoints = "points.csv"\n'
            '[parameters]\na = "normal(0, 1)"\nb = "normal(0, 1)"\n'
            '[[targets]]\ndata = "points"\nmodel = "seen ~ normal(y(time), 0.5)"\n'
            f'[simulator]\n{how}\noutputs = ["y"]\n{more}\n',
            encoding="utf-8",
        )
        return path

    def model(self, *args, **kwargs):
        return load_model(self.write(*args, **kwargs))

    def noted(self, name="sets"):
        paths = sorted(self.notes.glob(f"{name}-*"))
        return [text for path in paths for text in path.read_text().splitlines()]

    def hanging(self):
        """Those of the processes that began to hang which are still alive."""
        return [pid for line in self.noted("hanging") for pid in map(int, line.split()) if _is_alive(pid)]


def _is_alive(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def eventually(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.01)
    return bool(condition())


def allowed(**where):
    return permitted(lambda _: True, **where)


def fitted(model, method="auto", settings=None, **request):
    with allowed():
        return fit(model, Request(method, settings or {}, **request))


def said(run):
    return " ".join(str(finding.message) for finding in run.result.verdict.findings)
