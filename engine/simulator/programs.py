"""Finding the program that a simulator's command names."""

import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path

_MACOS_FOLDERS = ("/Library/Frameworks/R.framework/Resources/bin", "/opt/homebrew/bin", "/usr/local/bin")
"""An app that is opened from the Finder has none of these on its path."""


def find_program(name: str, folder: Path) -> str | None:
    """The program's full path, or None. A bare name is sought among those installed, then in the folder."""
    return (find_installed(name) if Path(name).name == name else None) or _runnable(folder / name)


def find_installed(name: str) -> str | None:
    """Not by `shutil.which`, which on Windows looks first in the current folder, maybe another project's."""
    folders = [*filter(Path.is_absolute, map(Path, os.get_exec_path())), *_usual_folders()]
    return next(filter(None, (_runnable(folder / name) for folder in folders)), None)


def _usual_folders() -> Iterator[Path]:
    """Where R's installers put it, the newest version first. They leave the path as it is."""
    if sys.platform == "darwin":
        yield from map(Path, _MACOS_FOLDERS)
    homes = (("ProgramFiles", "R"), ("LOCALAPPDATA", "Programs/R"))
    found = [
        each for key, part in homes if key in os.environ for each in Path(os.environ[key], part).glob("R-*")
    ]
    for version in sorted(
        found, key=lambda each: list(map(int, re.findall(r"\d+", each.name))), reverse=True
    ):
        yield version / "bin"


def _runnable(path: Path) -> str | None:
    suffixes = os.environ.get("PATHEXT", ".EXE;.BAT").lower().split(";") if sys.platform == "win32" else []
    files = (
        [str(path)]
        if not suffixes or path.suffix.lower() in suffixes
        else [f"{path}{each}" for each in suffixes]
    )
    # Unlike pathlib's, these answer for a name that is too long, or a folder that is closed.
    found = (each for each in files if os.path.isfile(each) and os.access(each, os.X_OK))  # noqa: PTH113
    return next((str(Path(each).absolute()) for each in found), None)
