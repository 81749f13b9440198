"""Every evaluation of one simulator: in memory, and as plain numbers in a database with the user."""

import sqlite3
import threading
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from weakref import WeakValueDictionary

import numpy as np

from engine.arrays import Floats
from engine.simulator.places import evaluations_folder

_AT_ONCE = 500


class Ledger:
    """It holds no faults: a crash may have come from a missing package, or from a busy machine."""

    def __init__(self, digest: str, outputs: int) -> None:
        self.records: dict[str, Floats] = {}
        self._path, self._width = evaluations_folder() / f"{digest}.sqlite", 1 + outputs
        self._lock = threading.Lock()

    def lacking(self, keys: Iterable[str]) -> list[str]:
        """The distinct keys with no record, once those on disk have been read."""
        wanted = [key for key in dict.fromkeys(keys) if key not in self.records]
        if wanted and self._path.exists():
            with suppress(OSError, sqlite3.Error, ValueError), self._database() as database:
                for first in range(0, len(wanted), _AT_ONCE):
                    some = wanted[first : first + _AT_ONCE]
                    query = f"SELECT key, numbers FROM runs WHERE key IN ({','.join('?' * len(some))})"
                    for key, numbers in database.execute(query, some):
                        self.records[key] = np.frombuffer(numbers, "<f8").reshape(-1, self._width)
        return [key for key in wanted if key not in self.records]

    def store(self, records: Mapping[str, Floats]) -> bool:
        """False if they could not be written, which costs only their reuse."""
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
        with self._lock, closing(sqlite3.connect(self._path)) as database, database:
            database.execute("PRAGMA synchronous = OFF")
            yield database


_open: WeakValueDictionary[tuple[str, str], Ledger] = WeakValueDictionary()


def ledger_of(digest: str, outputs: int) -> Ledger:
    """Models that differ only in their priors or targets share one."""
    return _open.setdefault((str(evaluations_folder()), digest), Ledger(digest, outputs))
