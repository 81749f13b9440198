"""The data files from which a project's own tables were copied or edited, so that a newer one is noticed.

They are noted beside the tables, and not in the project file: they are paths on this computer.
"""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from engine.disk import relative_name, write_whole
from engine.editing.tables.changes import is_own
from engine.project.examples import is_example
from engine.project.folders import TABLES, owner_of, tables_folder
from engine.project.project import Project
from engine.tables.schema import DataEntry

NOTES = ".calibrant-origins"


@dataclass(frozen=True)
class OriginalFile:
    file: Path
    entry: DataEntry
    """How it was read."""
    digest: str
    """Of what it held then."""

    def entry_in(self, project: Project) -> DataEntry:
        return self.entry.model_copy(update={"file": relative_name(self.file, project.path.parent)})


def digest_of(content: bytes) -> str:
    return sha256(content).hexdigest()


def origins_of(project: Project, saved: Project, past: Sequence[Project]) -> dict[str, OriginalFile]:
    """The original file of each table that has one. `past` is the history of edits, the oldest first."""
    noted, found = _noted(saved), {}
    for name, entry in project.spec.data.items():
        files = [entry.file, *([saved.spec.data[name].file] if name in saved.tables else [])]
        versions = [each for each in (project, *reversed(past), saved) if name in each.tables]
        known = [noted[file] for file in files if file in noted]
        if known and not _read_since_saving(name, versions, saved):
            found[name] = known[0]
            continue
        if unedited := next((each for each in versions if not is_own(each, name)), None):
            entry, table = unedited.spec.data[name], unedited.tables[name]
            file = entry.path_in(unedited.path.parent)
            if not (is_example(file) or (file.parent.suffix == TABLES and owner_of(file.parent))):
                found[name] = OriginalFile(file, entry, table.digest)
    return found


def changed_original(saved: Project, table: str) -> Path | None:
    """The file of which the table is the project's own copy, if that file has changed since."""
    origin = _noted(saved).get(saved.spec.data[table].file)
    with suppress(OSError):
        if origin and origin.file.is_file() and digest_of(origin.file.read_bytes()) != origin.digest:
            return origin.file
    return None


def note_origins(
    saved: Project, origins: Mapping[str, OriginalFile], overruled: Mapping[Path, bytes]
) -> None:
    """Records the originals after a save. Contents that the user has declined are not asked about again."""
    notes = {
        saved.spec.data[name].file: {
            "entry": origin.entry_in(saved).model_dump(mode="json", exclude_defaults=True),
            "digest": digest_of(overruled[origin.file]) if origin.file in overruled else origin.digest,
        }
        for name, origin in origins.items()
        if is_own(saved, name)
    }
    path = tables_folder(saved.path) / NOTES
    with suppress(OSError):
        if notes:
            write_whole(path, json.dumps(notes).encode())
        else:
            path.unlink()


def _read_since_saving(name: str, versions: Sequence[Project], saved: Project) -> bool:
    """Whether the table has been taken from outside again, which outdates its note. The newest is first."""
    for version in versions:
        if not is_own(version, name):
            return True
        if name in saved.tables and version.tables[name].content == saved.tables[name].content:
            break
    return False


def _noted(saved: Project) -> dict[str, OriginalFile]:
    """The originals that were recorded, by the name of the project's own file."""
    found = {}
    with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
        for file, note in json.loads((tables_folder(saved.path) / NOTES).read_bytes()).items():
            entry = DataEntry.model_validate(note["entry"])
            found[file] = OriginalFile(saved.path.parent / entry.file, entry, str(note["digest"]))
    return found
