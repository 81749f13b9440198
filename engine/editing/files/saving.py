"""Writing a project. Data files are written only into the project's own folder of tables."""

import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from uuid import uuid4

from engine.disk import write_whole
from engine.editing.entries import put, revised
from engine.editing.files.outside_changes import content_of, file_of
from engine.editing.messages import Edits, Saving
from engine.editing.simulators import with_same_folder
from engine.editing.tables.changes import is_own, own_file
from engine.messages import InputError
from engine.project.examples import is_example
from engine.project.folders import SUFFIX, TABLES, owner_of, tables_folder
from engine.project.parsing import parse_entries
from engine.project.project import MOST_PROJECT_BYTES, PROJECT_FILE, Project
from engine.tables.readers.decoding import decode


def relocated(project: Project, path: Path) -> Project:
    """The project as it would be at `path`. Tables from outside that folder become its own copies."""
    spec = project.spec
    files = {name: _reference(project, name, path) for name in spec.data}
    for name, file in files.items():
        given = file_of(project, name)
        files[name] = file or own_file(path, given.stem, given.suffix, [*filter(None, files.values())])
        spec = put(spec, ("data", name, "file"), files[name])
    spec = with_same_folder(spec, project.path.parent, path.parent)
    return replace(revised(project, spec), path=path)


def save(project: Project, path: Path, saved: Project | None) -> Project:
    """Writes the project, and returns it as `path` now opens. Every other project opens as it did before.

    `saved` is the project as it was last read or written. A file is replaced only if it still holds what
    `saved` has. Any other table that is not on disk as it is here gets a new file of the project's own.
    """
    if is_example(path):
        raise InputError(Edits.INTO_EXAMPLES())
    if is_in_run(path):
        raise InputError(Saving.INTO_RUN())
    project = relocated(project, path)
    _check_opens(project)
    known = (
        {file_of(saved, name): table.content for name, table in saved.tables.items()}
        if saved and saved.path == path
        else {}
    )
    replaced: dict[str, Path] = {}
    for name, table in project.tables.items():
        file = file_of(project, name)
        on_disk = content_of(file)
        if on_disk == table.content and not _is_borrowed(project, name):
            continue
        is_mine = is_own(project, name) and (not file.exists() or (file in known and known[file] == on_disk))
        if not is_mine or _is_shared(project, name, file):
            project = _with_new_file(project, name)
            file = file_of(project, name)
        file.parent.mkdir(exist_ok=True)
        if file.exists():
            replaced[name] = file
        else:
            write_whole(file, table.content)
    stand_ins = _stand_in_for(project, replaced)
    for name, file in replaced.items():
        write_whole(file, project.tables[name].content)
    project = replace(project, text=project.text or project.text_of(project.spec))
    write_whole(path, project.text.encode())
    for file in stand_ins:
        with suppress(OSError):
            file.unlink()
    return project


def is_in_run(path: Path) -> bool:
    """Whether it is a stored run's copy of its project."""
    return path.name == PROJECT_FILE and b'"request"' in (content_of(path.with_name("run.json")) or b"")


def _check_opens(project: Project) -> None:
    content = project.text.encode()
    if len(content) > MOST_PROJECT_BYTES:
        raise InputError(Saving.TOO_LARGE(limit=MOST_PROJECT_BYTES / 1e6))
    if content:
        parse_entries(decode(content, project.path.name))


def _is_borrowed(project: Project, name: str) -> bool:
    """Whether its file is another project's own, as after the project file was copied."""
    folder = file_of(project, name).parent
    is_beside = folder.suffix == TABLES and folder.parent == project.path.parent
    return is_beside and folder.name != tables_folder(project.path).name and owner_of(folder) is not None


def _is_shared(project: Project, name: str, file: Path) -> bool:
    """Whether another table names this file, in this project or in a copy of it."""
    if any(file_of(project, other) == file for other in project.tables if other != name):
        return True
    path = project.path
    for other in path.parent.iterdir():
        is_project = SUFFIX in other.name.lower() or other.name.startswith(path.stem)
        if is_project and other.is_file() and not (path.exists() and other.samefile(path)):
            text = content_of(other) if other.stat().st_size <= MOST_PROJECT_BYTES else None
            if text and file.parent.name.encode() in text and file.name.encode() in text:
                return True
    return False


def _with_new_file(project: Project, name: str) -> Project:
    old, folder = file_of(project, name), tables_folder(project.path)
    taken = [*map(str, folder.glob("*")), *(entry.file for entry in project.spec.data.values())]
    stem = re.sub(r"_\d+$", "", old.stem) if old.parent == folder else old.stem
    while True:
        taken.append(own_file(project.path, stem, old.suffix, taken))
        if not _is_shared(project, name, project.path.parent / taken[-1]):
            return revised(project, put(project.spec, ("data", name, "file"), taken[-1]))


def _stand_in_for(project: Project, files: dict[str, Path]) -> list[Path]:
    """Saves the project with these tables under other names, which frees their own to be replaced.

    At no instant does a project file then name tables from another save.
    """
    spec = project.spec
    stand_ins = {name: file.with_stem(f"{file.stem}-{uuid4().hex[:8]}") for name, file in files.items()}
    try:
        for name, file in stand_ins.items():
            write_whole(file, project.tables[name].content)
            spec = put(spec, ("data", name, "file"), f"{file.parent.name}/{file.name}")
        if stand_ins:
            write_whole(project.path, project.text_of(spec).encode())
    except OSError:
        for file in stand_ins.values():
            file.unlink(missing_ok=True)
        raise
    return list(stand_ins.values())


def _reference(project: Project, name: str, path: Path) -> str | None:
    """How the project at `path` may name the table's present file, if it may."""
    file = project.spec.data[name].file
    if is_own(project, name):
        return file if tables_folder(path).name == tables_folder(project.path).name else None
    if path.parent == project.path.parent and (not Path(file).is_absolute() or _is_written(project, file)):
        return file
    source, folder = file_of(project, name).resolve(), path.parent.resolve()
    if not source.is_file():  # It may have moved there, with the whole folder.
        source = project.spec.data[name].path_in(folder).resolve()
    is_inside = source.is_relative_to(folder) and source.is_file()
    return source.relative_to(folder).as_posix() if is_inside else None


def _is_written(project: Project, file: str) -> bool:
    """Whether the project file on disk gives this absolute path, which was then its author's choice."""
    return project.path.is_file() and Path(file).as_posix().encode() in project.path.read_bytes()
