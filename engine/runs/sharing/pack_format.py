"""What may be in a packed project: a zip file of project.toml, its files, and project.runs/."""

import re
import tomllib
import unicodedata
from collections.abc import Mapping
from pathlib import Path, PurePosixPath, PureWindowsPath

from engine.messages import Catalogue, InputError

SUFFIX, LESSON_SUFFIX = ".calibrant", ".calibrant-lesson"
RUNS = "project.runs"
MEGABYTE = 10**6
MOST_FILES, MOST_BYTES = 10_000, 2_000 * MEGABYTE
# Windows's rules hold everywhere, since a pack goes from one system to another.
_FORBIDDEN = re.compile(
    r'^$|[\x00-\x1f<>:"\\|?*]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d) *(\.|$)', re.IGNORECASE
)


class Packs(Catalogue):
    NOT_A_PACK = "“{file}” is not a packed Calibrant project, or it was damaged in copying. Ask for it again."
    BAD_NAME = (
        "“{name}” cannot be in a packed project: the name leads out of the folder, is there twice, or is not "
        "allowed on every system. Nothing was written."
    )
    NOT_A_FILE = "“{name}” is a link or a device, which cannot be in a packed project. Nothing was written."
    TOO_MANY = "A packed project holds at most {limit:,} files, and this has {count:,}. Leave out some runs."
    TOO_LARGE = "A packed project holds at most {limit:,} MB, and this has {size:,} MB. Leave out some runs."
    NO_ROOM = "Unpacking needs {size:,} MB, and {folder} has only {free:,} MB free."
    OUTSIDE = (
        "The packed project's “{name}” names “{path}”, which is outside its own folder. Nothing was unpacked."
    )
    SIMULATOR_LEFT_BEHIND = (
        "The simulator's files in {folder} cannot be packed. They must all be inside that folder, unchanged "
        "since the project was opened, and at most {limit} MB."
    )
    RUN_UNDER_WAY = "The run in {folder} is being written. Wait for it to end, and pack again."
    RUN_NOT_WHOLE = (
        "The run in {folder} has no copy of its simulator's files, so it cannot be packed. Leave it out."
    )
    UNREADABLE = "{file} could not be read: {reason}."
    UNPACKED = "Unpacked. The project is {path}"


def check_contents(sizes: list[tuple[str, int]]) -> None:
    """Raises `InputError` unless files of these names, and sizes in bytes, may be in a pack."""
    if len(sizes) > MOST_FILES:
        raise InputError(Packs.TOO_MANY(count=len(sizes), limit=MOST_FILES))
    if (total := sum(size for _, size in sizes)) > MOST_BYTES:
        raise InputError(Packs.TOO_LARGE(size=-(-total // MEGABYTE), limit=MOST_BYTES // MEGABYTE))
    taken = {str(folder) for name, _ in sizes for folder in PurePosixPath(_folded(name)).parents}
    for name, _ in sizes:
        if _folded(name) in taken or any(map(_FORBIDDEN.search, name.split("/"))):
            raise InputError(Packs.BAD_NAME(name=ascii(name)[1:-1] if not name.isprintable() else name))
        taken.add(_folded(name))


def path_outside(project: bytes) -> str | None:
    """A table or a simulator's folder that a project file names outside its own folder.

    Such a project would read its recipient's files, and they would go back in the pack that is handed in.
    """
    entries = tomllib.loads(project.decode("utf-8-sig"))
    tables = entries.get("data", {}).values()
    simulator = entries.get("simulator", {})
    named = [table.get("file", "") if isinstance(table, Mapping) else table for table in tables]
    for name in (*named, simulator.get("folder", ""), *simulator.get("files", ())):
        if (path := PureWindowsPath(name)).anchor or ".." in path.parts or name.startswith("~"):
            return str(name)
    return None


def is_pack(path: Path) -> bool:
    return path.suffix.lower() == SUFFIX


def _folded(name: str) -> str:
    """The name without its case or the composition of its accents, which Windows and macOS ignore."""
    return unicodedata.normalize("NFC", name).casefold()
