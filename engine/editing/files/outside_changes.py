"""What other programs have done to a project's files since it was read or saved.

Whatever can be taken in without losing an edit is taken in. The rest is for the user to settle.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from engine.editing.entries import put
from engine.editing.files.origins import OriginalFile, digest_of, origins_of
from engine.editing.tables.changes import is_own, read, with_table
from engine.messages import InputError, Message
from engine.project.examples import is_example
from engine.project.parsing import parse_entries
from engine.project.project import (
    MOST_PROJECT_BYTES,
    PROJECT_FILE,
    Project,
    parse_project,
    read_project,
    with_named_values,
)
from engine.project.rewriting import rewrite
from engine.tables.messages import Ambiguous, Files
from engine.tables.readers.decoding import decode, read_bytes
from engine.tables.readers.reading import read_table
from engine.tables.readers.spreadsheets import which_sheet
from engine.tables.schema import DataEntry


@dataclass(frozen=True)
class Dispute:
    """A file that has changed on disk, and either was edited here too or can no longer be read."""

    file: Path
    content: bytes
    theirs: tuple[Project, Project] | InputError
    """The project and its saved version if the disk has its way, or why it cannot."""
    is_origin: bool = False
    """Whether the project has only a copy of the file."""
    entry: DataEntry | None = None
    """How the file was to be read, if it is a table's."""
    doubt: Message | None = None
    """Why it was not simply read again, if that would have lost no edit."""

    def answered(self, project: Project, choice: str | bool) -> Project:
        """The project with the file read as this answer to its question says."""
        assert isinstance(self.theirs, Ambiguous) and self.entry
        entry = self.entry.model_copy(update=self.theirs.answer(self.entry, choice))
        return with_table(project, read(self.theirs.table, entry, self.content), entry)


@dataclass
class DiskSurvey:
    project: Project
    saved: Project
    """Both with the files in `read` as they now are."""
    read: list[Path] = field(default_factory=list)
    missing: list[Path] = field(default_factory=list)
    origins: list[Path] = field(default_factory=list)
    """The files from which the project's own tables were copied."""
    dispute: Dispute | None = None
    """The first, if there are several."""


def survey(
    project: Project, saved: Project, overruled: Mapping[Path, bytes], past: Sequence[Project] = ()
) -> DiskSurvey:
    """Compares the project with its files on disk, and takes in the changes that lose no edit.

    `overruled` has the contents of files that the user has declined. `past` is the history of edits, the
    oldest first.
    """
    found = DiskSurvey(project, saved)
    if saved.text and not is_example(saved.path):
        content = content_of(saved.path)
        if content is None:
            found.missing.append(saved.path)
        elif content != overruled.get(saved.path) and not says(content, saved.text):
            theirs = _read_anew(saved.path)
            if isinstance(theirs, InputError) or (project.text, project.tables) != (saved.text, saved.tables):
                return replace(found, dispute=Dispute(saved.path, content, theirs))
            return DiskSurvey(*theirs, read=[saved.path])
    # A lesson alters an example's tables in memory.
    given = set(saved.tables.values()) if is_example(saved.path) else set()
    held = {(file_of(saved, name), table.content) for name, table in saved.tables.items()}
    followed = {
        name: file_of(project, name)
        for name, table in project.tables.items()
        if table not in given
        and (not is_own(project, name) or (file_of(project, name), table.content) in held)
    }
    for name, file in followed.items():
        content = content_of(file)
        if content is None:
            found.missing.append(file)
        elif content not in (project.tables[name].content, overruled.get(file)):
            _follow(found, name, file, content)
    for name, table in saved.tables.items():
        if table not in given:
            _compare_saved(found, name, followed, overruled)
    for name, origin in origins_of(project, saved, past).items():
        if is_own(project, name):
            found.origins.append(origin.file)
            found.dispute = found.dispute or _compare_origin(found, name, origin, overruled)
    return found


def read_answered(path: Path, question: Ambiguous, choice: str | bool) -> tuple[Project, Project]:
    """The project that this question kept from opening, with the answer as an edit, and its saved version."""
    path = path / PROJECT_FILE if path.is_dir() else path
    text = decode(read_bytes(path, path.name, MOST_PROJECT_BYTES), path.name)
    spec = parse_entries(text)
    entry = spec.data[question.table]
    answered = put(spec, ("data", question.table), entry.model_copy(update=question.answer(entry, choice)))
    project = parse_project(rewrite(text, spec, answered), path)
    return project, replace(project, text=text)


def files_of(project: Project) -> list[Path]:
    return [project.path, *(file_of(project, name) for name in project.tables)]


def file_of(project: Project, table: str) -> Path:
    return project.spec.data[table].path_in(project.path.parent)


def content_of(file: Path) -> bytes | None:
    try:
        return file.read_bytes() if file.is_file() else None
    except OSError:
        return None


def says(content: bytes, text: str) -> bool:
    """Whether a project file holds this text, in any encoding."""
    try:
        return content == text.encode() or decode(content, "") == text
    except InputError:
        return False


def _follow(found: DiskSurvey, name: str, file: Path, content: bytes) -> None:
    """Reads a changed table again, unless that fails or may put other data under a name that is in use."""
    try:
        theirs = _with_file(found.project, name)
    except InputError as error:
        found.dispute = found.dispute or Dispute(file, content, error, entry=found.project.spec.data[name])
        return
    old, new = found.project.tables[name], theirs.tables[name]
    unnamed = [each for each in found.project.named_columns(name) if each not in old.grid.names]
    if unnamed and len(old.grid.names) != len(new.grid.names):
        doubt = Files.MOVED_COLUMN(column=unnamed[0])
        found.dispute = found.dispute or Dispute(file, content, (theirs, found.saved), doubt=doubt)
    else:
        found.project = theirs
        found.read.append(file)


def _compare_saved(
    found: DiskSurvey, name: str, followed: Mapping[str, Path], overruled: Mapping[Path, bytes]
) -> None:
    """Brings a saved table up to date, unless the project has since made its own version of it."""
    file = file_of(found.saved, name)
    content = content_of(file)
    if content is None or content in (found.saved.tables[name].content, overruled.get(file)):
        return
    try:
        saved = _with_file(found.saved, name)
    except InputError as error:
        # The project may since have been told how to read it.
        if not any(table.content == content for table in found.project.tables.values()):
            found.dispute = found.dispute or Dispute(file, content, error)
        return
    if file in followed.values():
        found.saved = saved
    elif found.dispute is None:
        # The other edits stay, unless the table has been renamed or removed.
        is_there, entry = name in found.project.tables, saved.spec.data[name]
        theirs = with_table(found.project, saved.tables[name], entry) if is_there else saved
        theirs = replace(theirs, text=saved.text) if theirs.spec == saved.spec else theirs
        found.dispute = Dispute(file, content, (theirs, saved))


def _compare_origin(
    found: DiskSurvey, name: str, origin: OriginalFile, overruled: Mapping[Path, bytes]
) -> Dispute | None:
    content, project = content_of(origin.file), found.project
    if content is None or content == overruled.get(origin.file) or digest_of(content) == origin.digest:
        return None
    entry = origin.entry_in(project)
    try:
        theirs = with_table(project, read_table(name, entry, project.path.parent), entry)
    except InputError as error:
        return Dispute(origin.file, content, error, entry=entry)
    return Dispute(origin.file, content, (theirs, found.saved), is_origin=True)


def _with_file(project: Project, name: str) -> Project:
    table = read_table(name, project.spec.data[name], project.path.parent)
    old, new = project.tables[name].grid.sheet, table.grid.sheet
    if old and new and old != new and table.entry.sheet is None:
        raise which_sheet(Files.OTHER_SHEET(old=old, new=new), name, table.grid.sheets)
    return replace(project, tables={**project.tables, name: with_named_values(table, project.spec)})


def _read_anew(path: Path) -> tuple[Project, Project] | InputError:
    try:
        project = read_project(path)
    except InputError as error:
        return error
    return project, project
