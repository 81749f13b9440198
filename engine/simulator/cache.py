"""The cache of a simulator's runs: in memory, and as plain numbers in a database in the user's folder."""

import sqlite3
import threading
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TypeVar
from weakref import WeakValueDictionary

import numpy as np

from engine.arrays import Floats
from engine.disk import evaluations_folder, recall, remember

T = TypeVar("T")

_AT_ONCE = 500
"""Keys in one query. Older versions of SQLite take at most 999 variables."""


class RunCache:
    """The outputs of each parameter set that has been run. Failures are not kept, as they may not recur."""

    def __init__(self, name: str | None, outputs: int) -> None:
        """With no name, it is never read from disk or written there."""
        self.records: dict[str, Floats] = {}
        self._path, self._width = evaluations_folder() / f"{name}.sqlite" if name else None, 1 + outputs
        self._lock = threading.Lock()

    def sample(self, count: int) -> dict[str, Floats]:
        """Up to this many records, evenly from the oldest to the newest."""
        keys = _spread(list(self.records), count)
        if self._path and self._path.exists():
            with suppress(OSError, sqlite3.Error), self._database() as database:
                (last,) = database.execute("SELECT coalesce(max(rowid), 0) FROM runs").fetchone()
                for row in _spread(range(1, last + 1), count):
                    keys += database.execute("SELECT key FROM runs WHERE rowid = ?", [row]).fetchone() or ()
        lacking = self.lacking(keys := _spread(list(dict.fromkeys(keys)), count))
        return {key: self.records[key] for key in keys if key not in lacking}

    def detach(self) -> None:
        """Deletes its database. What is in memory stays, for the runs that were made with it."""
        with self._lock:
            path, self._path = self._path, None
            if path:
                with suppress(OSError):
                    path.unlink()

    def lacking(self, keys: Iterable[str]) -> list[str]:
        """The distinct keys with no record, once those on disk have been read."""
        wanted = [key for key in dict.fromkeys(keys) if key not in self.records]
        if wanted and self._path and self._path.exists():
            with suppress(OSError, sqlite3.Error, ValueError), self._database() as database:
                for first in range(0, len(wanted), _AT_ONCE):
                    some = wanted[first : first + _AT_ONCE]
                    query = f"SELECT key, numbers FROM runs WHERE key IN ({','.join('?' * len(some))})"
                    for key, numbers in database.execute(query, some):
                        self.records[key] = np.frombuffer(numbers, "<f8").reshape(-1, self._width)
        return [key for key in wanted if key not in self.records]

    def store(self, records: Mapping[str, Floats]) -> bool:
        """Writes records to the database. False if that fails, which costs only their reuse."""
        if self._path is None:
            return False
        with suppress(OSError, sqlite3.Error):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with self._database() as database:
                database.execute("CREATE TABLE IF NOT EXISTS runs (key TEXT PRIMARY KEY, numbers BLOB)")
                rows = ((key, record.astype("<f8").tobytes()) for key, record in records.items())
                database.executemany("INSERT OR IGNORE INTO runs VALUES (?, ?)", rows)
            return True
        return False

    @contextmanager
    def _database(self) -> Iterator[sqlite3.Connection]:
        with self._lock, closing(sqlite3.connect(self._path or ":memory:")) as database, database:
            database.execute("PRAGMA synchronous = OFF")
            yield database


_open: WeakValueDictionary[tuple[str, str], RunCache] = WeakValueDictionary()


def cache_of(name: str, outputs: int) -> RunCache:
    """The open cache of this name, which models that differ only in their priors or targets share."""
    return _open.setdefault((str(evaluations_folder()), name), RunCache(name, outputs))


def edition_of(digest: str) -> int:
    """When the simulator with these files was last found to give other outputs than before; 0 if never."""
    return recall(_edition_file(digest), int)


def new_edition(digest: str) -> int:
    edition = max(time.time_ns() // 1000, edition_of(digest) + 1)
    remember(_edition_file(digest), edition)
    return edition


def _edition_file(digest: str) -> Path:
    return evaluations_folder() / f"{digest}.edition"


def _spread(items: Sequence[T], count: int) -> list[T]:
    places = np.linspace(0, len(items) - 1, min(count, len(items))).round().astype(int)
    return [items[place] for place in places.tolist()]
