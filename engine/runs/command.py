"""The command line that repeats a run."""

import os
import re
import shlex
from pathlib import Path

from engine.runs.run import Request


def command_for(request: Request, project: Path, runs_code: bool = False) -> str:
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
