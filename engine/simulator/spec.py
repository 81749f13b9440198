"""All that decides what a simulator computes, as a plain value that can be sent to a worker."""

import glob
import json
import os
import re
import shlex
import subprocess
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256
from pathlib import Path

from engine.messages import InputError, Place, at_key
from engine.project.schema import SimulatorEntry
from engine.simulator.messages import SetUp
from engine.simulator.programs import find_installed, find_program
from engine.simulator.secrets import is_secret
from engine.simulator.sources import digest_of, files_of, is_code, is_ignored, reached

PARAMETERS, OUTPUTS = "{parameters}", "{outputs}"
SET, SEED, TIME = ".set", ".seed", "t"


@dataclass(frozen=True)
class SimulatorSpec:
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
    secrets: Mapping[str, str] = field(default_factory=dict)
    """Like `files`, for those that hold passwords or keys. Consent covers them, and they are never copied."""
    reached: Mapping[str, str] = field(default_factory=dict, compare=False)
    """Like `files`, for those that it was seen to read and that have not changed since."""

    @cached_property
    def digest(self) -> str:
        """A digest of the command, columns and files, which is the same wherever the folder is."""
        parts = [self.command, self.function, self.columns, self.outputs, dict(self.files), self.program]
        return sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()

    @property
    def own_files(self) -> list[str]:
        """Its files inside the folder, which go wherever the simulator is copied."""
        return [name for name in (*self.files, *self.reached) if _is_inside(name)]

    @property
    def is_self_contained(self) -> bool:
        """Whether all its files are in the folder, but for an interpreter that is named by its full path."""
        interpreter = Path(os.path.normpath(self.command[0])).as_posix() if self.command else ""
        is_installed = Path(interpreter).is_absolute() and (
            any(map(_is_inside, self.files)) or find_installed(Path(interpreter).name) is not None
        )
        return all(_is_inside(name) or (is_installed and name == interpreter) for name in self.files)

    def contents(self) -> dict[str, bytes]:
        return {name: Path(self.folder, name).read_bytes() for name in self.own_files}

    def __str__(self) -> str:
        """The command or function with every character visible, since consent is given to what this shows."""
        text = self.function or (subprocess.list2cmdline if os.name == "nt" else shlex.join)(self.command)
        return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def spec_of(entry: SimulatorEntry, project_folder: Path, columns: tuple[str, ...]) -> SimulatorSpec:
    """An entry's spec, from its files. It runs nothing, and any may be missing: a stored run needs none."""
    folder = (project_folder / _slashed(entry.folder)).resolve()
    with at_key("simulator"):
        _check(entry, columns)
        function = _slashed(entry.function or "")
        # Only a word that names a file is a path: another may be a pattern, with backslashes of its own.
        command = [
            _slashed(word) if os.sep == "/" and os.path.isfile(folder / _slashed(word)) else word  # noqa: PTH113
            for word in entry.command
        ]
        script, ignore = function.rpartition(":")[0], [*map(_slashed, entry.ignore)]
        same, changed = _reached_now(folder, function, ignore)
        listed = [*map(_slashed, entry.files), *changed]
        files = files_of(folder, [script] if script else command, listed, ignore)
        secrets = {
            name: files.pop(name)
            for name in list(files)
            if not (name == script or (name in command and is_code(name))) and is_secret(folder, name)
        }
        program = find_program(command[0], folder) if command else None
        return SimulatorSpec(
            folder=str(folder),
            command=tuple(command),
            function=function,
            columns=columns,
            outputs=tuple(entry.outputs),
            files=files,
            program=digest_of(Path(program)) if program and os.access(program, os.R_OK) else "",
            secrets=secrets,
            reached={name: same[name] for name in same if name not in files and not is_secret(folder, name)},
        )


def _reached_now(folder: Path, function: str, ignore: list[str]) -> tuple[dict[str, str], list[str]]:
    """Of the files that a function was seen to read: the digests of the unchanged, and the others' names."""
    same, changed = {}, []
    for name, first in reached(folder, function).items() if function else ():
        with suppress(OSError):
            if is_ignored(name, ignore):
                continue
            if digest_of(folder / name) == first:
                same[name] = first
            else:
                changed.append(name)
    return same, changed


def _slashed(path: str) -> str:
    """The path with forward slashes. A project that was written on Windows may have backslashes."""
    return path.replace("\\", "/")


def _is_inside(name: str) -> bool:
    return not (Path(name).is_absolute() or ".." in Path(name).parts)


def require_present(spec: SimulatorSpec, entry: SimulatorEntry) -> None:
    """Refuses a missing folder or file. The program is not looked for, since only a cluster may have it."""
    script = spec.function.rpartition(":")[0]
    scripts = [word for word in spec.command[1:] if is_code(word) and not re.search(r"[\s=]", word)]
    wanted = {"folder": ["."], "function": [script], "command": scripts, "files": entry.files}
    for key, names in wanted.items():
        for name in names:
            if not Path(spec.folder, _slashed(name)).exists():
                raise InputError(SetUp.NO_SUCH_FILE(name=name, folder=spec.folder), Place(("simulator", key)))


def is_current(spec: SimulatorSpec) -> bool:
    """Whether its folder is on this machine, with the files in it as they were."""
    folder, digests = Path(spec.folder), {**spec.files, **spec.reached}
    with suppress(OSError):
        return folder.is_dir() and all(digest_of(folder / name) == digests[name] for name in spec.own_files)
    return False


def discard_bytecode(spec: SimulatorSpec) -> None:
    """Deletes the compiled copies of its Python files, which Python would use after a quick edit.

    Python trusts such a copy while its source keeps its size, and its time to the second.
    """
    for source in (Path(spec.folder, name) for name in spec.files if name.endswith(".py")):
        with suppress(OSError):
            for compiled in source.with_name("__pycache__").glob(f"{glob.escape(source.stem)}.*.pyc"):
                compiled.unlink()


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
