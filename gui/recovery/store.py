"""Where each window keeps its unsaved work, and how one window knows of another.

A lock ends with its process, so a shelf that can be locked was left by a window that did not close.
"""

import json
import shutil
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from uuid import uuid4

from PySide6.QtCore import QLockFile

from engine.disk import user_folder


class Shelf:
    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or _shelves() / uuid4().hex
        self.draft, self.runs = self.folder / "draft.json", self.folder / "runs"
        self.lock = _lock_at(self.folder.with_suffix(".lock"))

    @property
    def title(self) -> str:
        with suppress(OSError, ValueError, LookupError, TypeError):
            return str(json.loads(self.draft.read_bytes())["title"])
        return self.folder.name

    def clear(self) -> None:
        with suppress(OSError):  # First, so that half a shelf is never offered.
            self.draft.unlink()
        shutil.rmtree(self.folder, ignore_errors=True)
        self.lock.unlock()


def abandoned() -> list[Shelf]:
    """Those with work on them, the latest first. They are now held by this window."""
    found = []
    for shelf in map(Shelf, {path.with_suffix("") for path in _shelves().glob("?" * 32 + "*")}):
        if not shelf.lock.tryLock(0):
            continue
        if shelf.draft.is_file():
            found.append(shelf)
        else:
            shelf.clear()
    return sorted(found, key=lambda shelf: -shelf.draft.stat().st_mtime)


def lock_for(project: Path) -> QLockFile:
    """It is among the user's own files, since the project's folder may be read-only."""
    name = sha256(bytes(project.resolve())).hexdigest()[:32]
    return _lock_at(user_folder() / "open" / f"{name}.lock")


def _shelves() -> Path:
    return user_folder() / "recovery"


def _lock_at(path: Path) -> QLockFile:
    with suppress(OSError):  # Locking then fails, which is reported.
        path.parent.mkdir(parents=True, exist_ok=True)
    lock = QLockFile(str(path))
    lock.setStaleLockTime(0)
    return lock
