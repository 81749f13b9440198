"""Writing a project. Data files are written only into the project's own folder of tables."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from uuid import uuid4

from engine.disk import write_whole
from engine.editing.entries import put, revised
from engine.editing.messages import Edits
from engine.editing.simulators import with_same_folder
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
    spec = with_same_folder(spec, project.path.parent, path.parent)
    return replace(revised(project, spec), path=path)


def save(project: Project, path: Path, saved: Project | None) -> Project:
    """`saved` is the project as it was last read or written: a table unchanged since is left alone."""
    if path.resolve().is_relative_to(examples()[0].resolve().parents[1]):
        raise InputError(Edits.INTO_EXAMPLES())
    project = relocated(project, path)
    on_disk = (
        {entry.file: saved.tables[name].content for name, entry in saved.spec.data.items()}
        if saved and saved.path == path
        else {}
    )
    replaced: dict[str, Path] = {}
    for name, entry in project.spec.data.items():
        file, content = path.parent / entry.file, project.tables[name].content
        if not is_own(project, name) or (on_disk.get(entry.file) == content and file.is_file()):
            continue
        if file.exists() and entry.file not in on_disk and file.read_bytes() != content:
            taken = [*map(str, file.parent.iterdir()), *(other.file for other in project.spec.data.values())]
            free = own_file(path, file.stem, file.suffix, taken)
            project, file = (
                revised(project, put(project.spec, ("data", name, "file"), free)),
                path.parent / free,
            )
        file.parent.mkdir(exist_ok=True)
        if file.exists():
            replaced[name] = file
        else:
            write_whole(file, content)
    stand_ins = _stand_in_for(project, replaced)
    for name, file in replaced.items():
        write_whole(file, project.tables[name].content)
    write_whole(path, (project.text or project.text_of(project.spec)).encode())
    for file in stand_ins:
        with suppress(OSError):
            file.unlink()
    return project


def changed_on_disk(saved: Project, edited: Project | None = None) -> bool:
    """Whether another program has since written the project file, or a table that `edited` would replace."""
    path, tables = saved.path, edited.tables if edited else {}
    if not (saved.text and path.is_file()):
        return False
    for name, old in saved.tables.items():
        file = path.parent / saved.spec.data[name].file
        is_replaced = is_own(saved, name) and edited is not None and tables.get(name) is not old
        if is_replaced and file.is_file() and file.read_bytes() != old.content:
            return True
    try:
        content = path.read_bytes()
        return content != saved.text.encode() and decode(content, path.name) != saved.text
    except InputError:
        return True


def _stand_in_for(project: Project, files: dict[str, Path]) -> list[Path]:
    """Saves the project with these tables under other names, which frees their own to be replaced.

    At no instant does a project file then name tables from another save.
    """
    spec = project.spec
    stand_ins = {name: file.with_stem(f"{file.stem}-{uuid4().hex[:8]}") for name, file in files.items()}
    try:
        for name, file in stand_ins.items():
            write_whole(file, project.tables[name].content)
            spec = put(spec, ("data", name, "file"), f"{own_folder(project.path)}/{file.name}")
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
