"""A folder that one writer at a time changes, and that is whole at every instant.

New files are written in `WRITING`. Renaming that to `WRITTEN` commits them all at once, and they are then
moved into place. A reader looks in `WRITTEN` first, so a kill during the moves costs nothing.
"""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from uuid import uuid4

from filelock import FileLock, Timeout

from engine.disk import flush, move
from engine.messages import InputError
from engine.runs.messages import Storing

LOCK, WRITING, WRITTEN = ".calibrant-lock", ".calibrant-writing", ".calibrant-written"
SOURCE = ".calibrant-source"
"""Where the run's project is. It names the user's folders, so it is never shared."""
RECORD = "run.json"
"""It is moved last, so other programs may take it as the sign that the rest is there."""
_LONGEST_FOLDER = 248
"""Characters in a path, which Windows refuses unless an administrator has allowed more."""


def check_free(folder: Path) -> None:
    """Raises `InputError` unless `folder` is empty or can be made. Call it before the work, to lose none."""
    with writing(folder):
        if folder.exists() and not folder.is_dir():
            raise InputError(Storing.NOT_A_FOLDER(folder=str(folder)))
        if folder.exists() and any(path.name not in (LOCK, WRITING) for path in folder.iterdir()):
            raise InputError(Storing.OCCUPIED(folder=str(folder)))
        nearest = next(path for path in (folder, *folder.absolute().parents) if path.exists())
        trial = nearest / f".{uuid4().hex}"
        trial.mkdir()
        trial.rmdir()


@contextmanager
def holding(folder: Path) -> Iterator[None]:
    """Makes the folder, and keeps other writers out. The system lets go if this process dies."""
    lock, is_new = FileLock(folder / LOCK, timeout=0, thread_local=False), not folder.exists()
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire()
        except Timeout:
            raise InputError(Storing.IN_USE(folder=str(folder))) from None
    try:
        with writing(folder):
            _move_into_place(folder)
        yield
    finally:
        # Where an open file can go, it goes first, so that nobody locks it meanwhile.
        with suppress(OSError):
            (folder / LOCK).unlink()
        lock.release()
        if is_new:
            with suppress(OSError):
                folder.rmdir()


def finish_moving(folder: Path) -> None:
    """Puts committed files in place, if a kill or another program kept them from it."""
    if (folder / WRITTEN).is_dir():
        with holding(folder):
            pass


def is_held(folder: Path) -> bool:
    if not (folder / LOCK).exists():
        return False
    try:
        with FileLock(folder / LOCK, timeout=0):
            return False
    except OSError as error:
        return isinstance(error, Timeout)


@contextmanager
def committing(folder: Path) -> Iterator[Path]:
    """A place to write files, which all appear at once in a folder that is held."""
    staging = folder / WRITING
    with writing(folder):
        _move_into_place(folder)
        staging.mkdir()
        try:
            yield staging
            for path in staging.rglob("*"):
                if path.is_file():
                    with suppress(PermissionError):  # A simulator's files keep their modes.
                        flush(path)
            move(staging, folder / WRITTEN)
        finally:
            shutil.rmtree(staging, ignore_errors=True)
        _move_into_place(folder)


def latest(folder: Path, name: str) -> Path:
    """Where the committed version of a file is."""
    waiting = folder / WRITTEN / name
    return waiting if waiting.exists() else folder / name


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if os.name == "nt" and len(str(Path(error.filename or path).absolute())) >= _LONGEST_FOLDER:
            raise InputError(Storing.PATH_TOO_LONG(path=str(path))) from None
        raise InputError(Storing.CANNOT_WRITE(path=str(path), reason=error.strerror or str(error))) from None


def _move_into_place(folder: Path) -> None:
    shutil.rmtree(folder / WRITING, ignore_errors=True)
    if (folder / WRITTEN).is_dir() and not (folder / WRITTEN).is_symlink():
        for path in sorted((folder / WRITTEN).iterdir(), key=lambda path: path.name == RECORD):
            move(path, folder / path.name)
        (folder / WRITTEN).rmdir()
