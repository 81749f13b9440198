"""Tries an archive as a new user would: unpacked in another folder, with nothing cached."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from engine.disk import OVERRIDE
from scripts.bundling import HERE
from scripts.bundling.archive import unpack


def commands(project: Path) -> list[list[str | Path]]:
    """After the self-test, those that need parts of the bundle which it does not reach."""
    return [
        ["self-test"],
        ["fit", project, "--allow-code", "--out", "run"],
        ["export", "run", "--allow-code", "--out", "tables.xlsx"],
        ["report", "run", "--allow-code", "--out", "report.html"],
        ["report", "run", "--allow-code", "--out", "report.pdf"],
    ]


def try_archive(archive: Path) -> None:
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        folder = Path(scratch) / "Łódź hội thảo"
        program = unpack(archive, folder)
        environment = {**os.environ, OVERRIDE: str(folder / "user"), "NUMBA_CACHE_DIR": str(folder / "cache")}
        calls = [[program, *words] for words in commands(HERE / "simulated" / "project.toml")]
        calls += [[windowed, "self-test"] for windowed in program.parent.glob("* window.exe")]
        screen = (
            ["xvfb-run", "--auto-servernum", "env", "QT_QPA_PLATFORM=xcb"] if sys.platform == "linux" else []
        )
        for call in calls:
            if status := subprocess.call([*screen, *call], cwd=scratch, env=environment):
                sys.exit(f"{' '.join(map(str, call))} ended with status {status}.")
