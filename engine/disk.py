"""Writing a file all or nothing, and the folders for this user's own records."""

import errno
import json
import os
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar
from uuid import uuid4

import platformdirs

T = TypeVar("T")
OVERRIDE = "CALIBRANT_USER_FOLDER"
_WAITS = [0.01 * 2**doubling for doubling in range(9)] if os.name == "nt" else []
"""In seconds, 5 in all. Windows moves no file that a virus scanner or a sync client has open for a moment."""


def user_folder() -> Path:
    return Path(os.environ.get(OVERRIDE) or platformdirs.user_data_dir("calibrant", False))


def consent_folder() -> Path:
    """What this user has agreed to run. It is not kept in a project, which may come from anyone."""
    return user_folder() / "consent"


def evaluations_folder() -> Path:
    return Path(os.environ.get(OVERRIDE) or platformdirs.user_cache_dir("calibrant", False)) / "evaluations"


@contextmanager
def all_or_nothing(path: Path) -> Iterator[Path]:
    """A place to write a file, which takes the name `path` once it is whole and on the disk."""
    path = path.resolve()
    partial = path.with_name(f".{uuid4().hex[:12]}{path.suffix}")
    try:
        if path.exists() and not os.access(path, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        yield partial
        patiently(lambda: flush(partial))
        if path.exists():
            with suppress(OSError):  # Memory sticks keep no modes.
                shutil.copymode(path, partial)
        move(partial, path)
    except OSError as error:
        error.filename = str(path)
        raise
    finally:
        with suppress(OSError):
            partial.unlink()


def move(source: Path, target: Path) -> None:
    """Renames a file or a folder, in place of any file of that name."""
    patiently(lambda: source.replace(target))


def patiently(change: Callable[[], object]) -> None:
    """Makes a change to a file, waiting a while if another program has it open."""
    for seconds in _WAITS:
        with suppress(PermissionError):
            change()
            return
        time.sleep(seconds)
    change()


def write_whole(path: Path, content: bytes) -> None:
    with all_or_nothing(path) as partial:
        partial.write_bytes(content)


def remember(path: Path, value: object) -> None:
    """Keeps a value as JSON, if that can be done. It is for records that the program can do without."""
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, json.dumps(value).encode())


def recall(path: Path, kind: Callable[..., T]) -> T:
    """The value that `remember` kept, as this type; an empty one if it is missing or damaged."""
    with suppress(OSError, ValueError, TypeError):
        return kind(json.loads(path.read_bytes()))
    return kind()


def flush(path: Path) -> None:
    """Forces a file onto the disk. Otherwise a power cut can leave it empty after it is renamed."""
    with path.open("rb+") as file:
        os.fsync(file.fileno())


def stamp_of(path: Path) -> tuple[int, int, int] | None:
    """A file's times and size, which change when it is written or replaced. None if there is no file."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size


def relative_name(path: Path, folder: Path) -> str:
    """The path with forward slashes: from the folder if it is inside it, and otherwise whole."""
    return (path.relative_to(folder) if path.is_relative_to(folder) else path).as_posix()
