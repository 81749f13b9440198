"""Writing a project. Data files are written only into the project's own folder of tables."""

import os
import shutil
from dataclasses import replace
from pathlib import Path
from uuid import uuid4

from engine.editing.entries import put, revised
from engine.editing.messages import Edits
from engine.editing.tables import is_own, own_file, own_folder
from engine.messages import InputError
from engine.project.decoding import decode
from engine.project.examples import examples
from engine.project.project import Project


def relocated(project: Project, path: Path) -> Project:
    """The project as it would be at `path`. Tables from outside that folder become its own copies."""
    spec = project.spec
    files = {name: _reference(project, name, path) for name in spec.data}
    for name, file in files.items():
        given = Path(spec.data[name].file)
        files[name] = file or own_file(path, given.stem, given.suffix, [*filter(None, files.values())])
        spec = put(spec, ("data", name, "file"), files[name])
    return replace(revised(project, spec), path=path)


def save(project: Project, path: Path, saved: Project | None) -> Project:
    """`saved` is the project as it was last read or written: a table that is the same as then is left alone."""
    if path.resolve().is_relative_to(examples()[0].resolve().parents[1]):
        raise InputError(Edits.INTO_EXAMPLES())
    project = relocated(project, path)
    on_disk = (
        {entry.file: saved.tables[name].content for name, entry in saved.spec.data.items()}
        if saved and saved.path == path
        else {}
    )
    for name, entry in project.spec.data.items():
        file, content = path.parent / entry.file, project.tables[name].content
        if is_own(project, name) and not (on_disk.get(entry.file) == content and file.is_file()):
            file.parent.mkdir(exist_ok=True)
            _write(file, content)
    _write(path, (project.text or project.text_of(project.spec)).encode())
    return project


def changed_on_disk(saved: Project) -> bool:
    """Whether another program has written the project file since."""
    path = saved.path
    return bool(saved.text) and path.is_file() and decode(path.read_bytes(), path.name) != saved.text


def _reference(project: Project, name: str, path: Path) -> str | None:
    """How the project at `path` may name the table's present file, if it may."""
    file = project.spec.data[name].file
    if is_own(project, name):
        return file if own_folder(path) == own_folder(project.path) else None
    if path.parent == project.path.parent and (not Path(file).is_absolute() or _is_written(project, file)):
        return file
    source = (project.path.parent / file.replace("\\", "/")).resolve()
    folder = path.parent.resolve()
    return (
        source.relative_to(folder).as_posix() if source.is_relative_to(folder) and source.is_file() else None
    )


def _is_written(project: Project, file: str) -> bool:
    """Whether the project file on disk gives this absolute path, which was then its author's choice."""
    return project.path.is_file() and Path(file).as_posix().encode() in project.path.read_bytes()


def _write(path: Path, content: bytes) -> None:
    """All or nothing."""
    path = path.resolve()
    partial = path.with_name(f".{uuid4().hex}")
    try:
        with partial.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, partial)
        partial.replace(path)
    except OSError as error:
        error.filename = str(path)
        raise
    finally:
        partial.unlink(missing_ok=True)
