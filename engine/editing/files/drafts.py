"""A copy of unsaved work that needs no other file, from which it is recovered after a crash."""

import json
from contextlib import suppress
from pathlib import Path

from engine.disk import write_whole
from engine.editing.messages import Drafts
from engine.editing.tables.changes import read
from engine.messages import InputError
from engine.project.parsing import parse_entries
from engine.project.project import Project, read_project, with_named_values
from engine.project.schema import ProjectFile
from engine.project.upgrading import upgraded

FORMAT = 1
SUFFIX = ".table"


def write_draft(project: Project, saved: Project, path: Path) -> None:
    """Writes both projects. Tables are named by digest and written first, so `path` names whole ones."""
    path.parent.mkdir(parents=True, exist_ok=True)
    for table in (*project.tables.values(), *saved.tables.values()):
        if not (file := path.with_name(table.digest + SUFFIX)).exists():
            write_whole(file, table.content)
    tables = {name: table.digest + SUFFIX for name, table in project.tables.items()}
    saved_tables = {name: table.digest + SUFFIX for name, table in saved.tables.items()}
    draft = {
        "format": FORMAT,
        "title": project.spec.title or project.path.stem,
        "path": str(project.path),
        "text": project.text,
        "saved_text": saved.text,
        "tables": tables,
        "saved_tables": saved_tables,
    }
    write_whole(path, json.dumps(draft).encode())
    for file in path.parent.glob(f"*{SUFFIX}"):
        if file.name not in (*tables.values(), *saved_tables.values()):
            file.unlink()


def read_draft(path: Path) -> tuple[Project, Project]:
    """The project, and the project as it was last saved."""
    try:
        draft = json.loads(path.read_bytes())
        if draft["format"] > FORMAT:
            raise InputError(Drafts.NEWER(format=draft["format"], known=FORMAT))
        home = Path(draft["path"])
        project = _project(home, draft["text"], draft["tables"], path.parent)
        if draft["saved_text"] and "saved_tables" in draft:
            return project, _project(home, draft["saved_text"], draft["saved_tables"], path.parent)
        return project, _as_saved(home, draft["saved_text"])
    except (OSError, ValueError, LookupError, TypeError):
        raise InputError(Drafts.DAMAGED(folder=str(path.parent))) from None


def _project(home: Path, text: str, files: dict[str, str], folder: Path) -> Project:
    spec = upgraded(parse_entries(text))
    tables = {
        name: with_named_values(read(name, entry, (folder / files[name]).read_bytes()), spec)
        for name, entry in spec.data.items()
    }
    return Project(home, spec, tables, text)


def _as_saved(path: Path, text: str) -> Project:
    """The saved project. If its file has changed since, the old text is kept, so that saving asks first."""
    with suppress(InputError):
        if text and (on_disk := read_project(path)).text == text:
            return on_disk
    return Project(path, ProjectFile(), {}, text)
