"""Where each window keeps its unsaved work, and how one window knows of another.

A lock ends with its process, so a recovery folder that can be locked was left by a window that did not close.
"""

import json
import shutil
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from uuid import uuid4

from PySide6.QtCore import QLockFile

from engine.disk import user_folder


class RecoveryFolder:
    """One window's draft of its project, and the runs that have no other place yet."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or _store() / uuid4().hex
        self.draft, self.runs = self.path / "draft.json", self.path / "runs"
        self.lock = _lock_at(self.path.with_suffix(".lock"))

    @property
    def title(self) -> str:
        with suppress(OSError, ValueError, LookupError, TypeError):
            return str(json.loads(self.draft.read_bytes())["title"])
        return self.path.name

    def clear(self) -> None:
        with suppress(OSError):  # First, so that half a folder is never offered.
            self.draft.unlink()
        shutil.rmtree(self.path, ignore_errors=True)
        self.lock.unlock()


def abandoned_folders() -> list[RecoveryFolder]:
    """The folders with work that a crashed window left, the latest first. This window now holds them."""
    found = []
    for folder in map(RecoveryFolder, {path.with_suffix("") for path in _store().glob("?" * 32 + "*")}):
        if not folder.lock.tryLock(0):
            continue
        if folder.draft.is_file():
            found.append(folder)
        else:
            folder.clear()
    return sorted(found, key=lambda folder: -folder.draft.stat().st_mtime)


def lock_for(project: Path) -> QLockFile:
    """The lock that says a project is open. It is among the user's files: the project's may be read-only."""
    name = sha256(bytes(project.resolve())).hexdigest()[:32]
    return _lock_at(user_folder() / "open" / f"{name}.lock")


def _store() -> Path:
    return user_folder() / "recovery"


def _lock_at(path: Path) -> QLockFile:
    with suppress(OSError):  # Locking then fails, which is reported.
        path.parent.mkdir(parents=True, exist_ok=True)
    lock = QLockFile(str(path))
    lock.setStaleLockTime(0)
    return lock
