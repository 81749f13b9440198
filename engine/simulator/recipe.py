"""All that decides what a simulator computes, as a plain value that can be sent to a worker."""

import json
import os
import re
import shlex
import shutil
import subprocess
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from pathlib import Path

from engine.messages import InputError, Place, at_key
from engine.project.schema import SimulatorEntry
from engine.simulator.messages import SetUp
from engine.simulator.sources import digest_of, files_of, is_code

PARAMETERS, OUTPUTS = "{parameters}", "{outputs}"
SET, SEED, TIME = ".set", ".seed", "t"


@dataclass(frozen=True)
class Recipe:
    folder: str
    command: tuple[str, ...]
    function: str
    columns: tuple[str, ...]
    """Those after `.set` and `.seed`."""
    outputs: tuple[str, ...]
    files: Mapping[str, str]
    """Each file's digest, by its path from `folder`."""
    program: str
    """The digest of the command's program; empty if this machine lacks it."""

    @cached_property
    def digest(self) -> str:
        """The same wherever the folder is."""
        parts = [self.command, self.function, self.columns, self.outputs, dict(self.files), self.program]
        return sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()

    @property
    def own_files(self) -> list[str]:
        """Those inside the folder."""
        return [name for name in self.files if not (Path(name).is_absolute() or ".." in Path(name).parts)]

    def contents(self) -> dict[str, bytes]:
        return {name: Path(self.folder, name).read_bytes() for name in self.own_files}

    def __str__(self) -> str:
        """With every character visible, since consent is given to what this shows."""
        text = self.function or (subprocess.list2cmdline if os.name == "nt" else shlex.join)(self.command)
        return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def recipe_of(entry: SimulatorEntry, project_folder: Path, columns: tuple[str, ...]) -> Recipe:
    """Reads the simulator's files, and runs nothing. Any may be missing: a stored run needs none."""
    folder = (project_folder / entry.folder).resolve()
    with at_key("simulator"):
        _check(entry, columns)
        script = (entry.function or "").rpartition(":")[0]
        files = files_of(folder, [script] if script else entry.command, entry.files, entry.ignore)
        program = find_program(entry.command[0], folder) if entry.command else None
        return Recipe(
            folder=str(folder),
            command=tuple(entry.command),
            function=entry.function or "",
            columns=columns,
            outputs=tuple(entry.outputs),
            files=files,
            program=digest_of(Path(program)) if program and os.access(program, os.R_OK) else "",
        )


def require_present(recipe: Recipe, entry: SimulatorEntry) -> None:
    """The command's program is not asked for, since a cluster may have what this machine lacks."""
    script = recipe.function.rpartition(":")[0]
    scripts = [word for word in recipe.command[1:] if is_code(word) and not re.search(r"[\s=]", word)]
    for key, names in (
        ("folder", ["."]),
        ("function", [script]),
        ("command", scripts),
        ("files", entry.files),
    ):
        for name in names:
            if not Path(recipe.folder, name).exists():
                raise InputError(
                    SetUp.NO_SUCH_FILE(name=name, folder=recipe.folder), Place(("simulator", key))
                )


def is_current(recipe: Recipe) -> bool:
    """Whether its folder is on this machine, with the files in it as they were."""
    folder = Path(recipe.folder)
    with suppress(OSError):
        return folder.is_dir() and all(
            digest_of(folder / name) == recipe.files[name] for name in recipe.own_files
        )
    return False


def find_program(name: str, folder: Path) -> str | None:
    """A path is taken from the folder. A bare name is looked for as a shell would, and then in the folder."""
    installed = shutil.which(name) if Path(name).name == name else None
    found = installed or shutil.which(Path(name).name, path=str((folder / name).parent))
    return str(Path(found).absolute()) if found else None


def _check(entry: SimulatorEntry, columns: tuple[str, ...]) -> None:
    if bool(entry.command) == bool(entry.function):
        raise InputError(SetUp.COMMAND_OR_FUNCTION())
    for placeholder in (PARAMETERS, OUTPUTS) if entry.command else ():
        if not any(placeholder in word for word in entry.command):
            message = SetUp.NEEDS_PLACEHOLDER(placeholder=placeholder)
            raise InputError(message, Place(("simulator", "command")))
    if entry.function:
        script, _, name = entry.function.rpartition(":")
        if not (script.endswith(".py") and name.isidentifier()):
            raise InputError(SetUp.NOT_A_FUNCTION(), Place(("simulator", "function")))
    if not entry.outputs:
        raise InputError(SetUp.NO_OUTPUTS(), Place(("simulator", "outputs")))
    for name in {SET, SEED} & {*columns} | {SET, TIME} & {*entry.outputs}:
        raise InputError(SetUp.RESERVED_COLUMN(name=name))
    if not 0 < entry.time_limit < float("inf"):
        raise InputError(SetUp.BAD_TIME_LIMIT(), Place(("simulator", "time_limit")))
