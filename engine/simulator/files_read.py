"""Files that a Python function was seen to read, and that no search of its text had found.

Each is noted as it then was. One that differs later counts among the simulator's files, so learning of a
file changes neither the kept runs nor the consent, and changing it changes both.
"""

from collections.abc import Iterable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from engine.disk import consent_folder, recall, relative_name, remember
from engine.simulator.sources import MOST_FILES, digest_of


def reached(folder: Path, function: str) -> dict[str, str]:
    """The digest that each had at first, by its path from `folder`."""
    return recall(_notes(folder, function), dict)


def note_reached(folder: Path, function: str, paths: Iterable[str], began: float) -> None:
    """Records the digests of newly read files, but for those that the simulator wrote after `began`."""
    known = reached(folder, function)
    noted = dict(known)
    for path in map(Path, sorted(paths)[:MOST_FILES]):
        with suppress(OSError):
            if relative_name(path, folder) not in noted and path.is_file() and path.stat().st_mtime < began:
                noted[relative_name(path, folder)] = digest_of(path)
    if noted != known:
        remember(_notes(folder, function), noted)


def _notes(folder: Path, function: str) -> Path:
    return consent_folder() / f"{sha256(ascii((str(folder), function)).encode()).hexdigest()}.json"
