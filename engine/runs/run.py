"""A request for a run, the command line that repeats it, and the finished run."""

import os
import re
import shlex
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

import pandas as pd

from engine.analysis.outcomes import Outcome
from engine.analysis.result import Result
from engine.arrays import Floats
from engine.model.model import Model


@dataclass(frozen=True, eq=False)
class EarlierRun:
    """What an update keeps of the run that it starts from."""

    sets: Floats
    """That run's draws, or its optimum, as sets of the new model."""
    summary: pd.DataFrame
    tables: tuple[str, ...]
    """Those that have changed since."""
    rows: pd.DataFrame | None
    """The targets' rows that differ, with what that run predicted; None if they cannot be compared."""
    is_edited: bool
    """Whether the fit differs in more than its tables."""
    origins: tuple[str, ...] = ()
    """The date of time 0 before and now, if it has moved."""


@dataclass(frozen=True)
class Request:
    method: str = "auto"
    settings: Mapping[str, object] = field(default_factory=dict)
    """Only those that differ from the method's defaults. Values may be text, as from `--set`."""
    seed: int = 1
    workers: int | None = None
    """None for one on each processor core."""
    starts: Floats | None = None
    cluster: str | None = None
    """The address of a Dask scheduler. It is never stored with the run."""
    earlier: EarlierRun | None = None


@dataclass(frozen=True)
class Run:
    model: Model
    request: Request
    state: object
    """The method's last state, from which the run can be extended."""
    outcome: Outcome
    result: Result
    seconds: Mapping[str, float]
    partial: bool
    """Whether it was stopped before its end."""


def command_for(request: Request, project: Path, runs_code: bool) -> str:
    words = ["calibrant", "fit", str(project), "--out", "results"]
    words += ["--method", request.method, "--seed", str(request.seed)]
    for name, value in request.settings.items():
        words += ["--set", f"{name}={value}"]
    for start in () if request.starts is None else request.starts.tolist():
        words.append(f"--start={','.join(map(repr, start))}")
    words += ["--cluster", request.cluster] if request.cluster else []
    words += ["--allow-code"] if runs_code else []
    return " ".join(map(_for_windows, words)) if os.name == "nt" else shlex.join(words)


def _for_windows(word: str) -> str:
    """The word in double quotes if it needs them. No path on Windows holds one."""
    return word if re.fullmatch(r"[\w\\:.=-]+", word) else f'"{word}"'
