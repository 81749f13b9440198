"""A teacher's lesson in one file: a zip of `lesson.json`, and of each table under its digest.

It is read into memory, and holds no simulator, so opening it writes nothing and runs nothing.
"""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from pydantic import BaseModel, ConfigDict, Field

from engine.messages import Catalogue, InputError, suggest
from engine.methods.registry import METHODS
from engine.project.examples import lent_folder
from engine.project.parsing import parse_entries
from engine.project.project import MOST_PROJECT_BYTES, PROJECT_FILE, Project, parse_project
from engine.runs.runner import settings_of
from engine.runs.sharing.pack_format import MEGABYTE, check_contents
from engine.runs.sharing.unpacking import opened, read_member
from engine.runs.storage.atomic_files import replacing
from engine.runs.storage.store import copy_sources

FORMAT = 1
MOST_STEPS, MOST_TEXT, MOST_BYTES = 200, 20_000, 200 * MEGABYTE
_INDEX = "lesson.json"


class Lessons(Catalogue):
    NOT_A_LESSON = "“{file}” is not a Calibrant lesson, or it was damaged in copying. Ask for it again."
    TOO_NEW = "“{file}” was recorded with a later Calibrant. Update Calibrant to open it."
    HAS_SIMULATOR = (
        "A lesson cannot hold a project with a simulator, since a lesson runs no code. Pack that project "
        "into one file instead."
    )
    TOO_LARGE = "A lesson holds at most {steps} steps of {text:,} characters, and {size} MB with its tables."
    NO_SUCH_METHOD = "The lesson asks for a method called “{name}”, and there is none. {hint}"


class _Stored(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class SetUp(_Stored):
    """The window as a step leaves it."""

    project: str = Field(max_length=MOST_PROJECT_BYTES)
    """The text of the project file."""
    tables: dict[str, str]
    """The digest of each file that it names."""
    method: str
    settings: dict[str, bool | int | float | str | None]
    seed: int = Field(ge=0)
    starts: list[list[float]] | None
    page: str
    trim: dict[str, int]


class RecordedStep(_Stored):
    title: str = ""
    text: str = ""
    answer: str = ""
    """A step that has one is an exercise."""
    runs: bool = True
    replay: bool = False
    set_up: SetUp


class _Index(_Stored):
    format: int
    title: str
    steps: list[RecordedStep] = Field(min_length=1)


class _Version(BaseModel):
    format: int


@dataclass(frozen=True)
class RecordedLesson:
    title: str = ""
    steps: tuple[RecordedStep, ...] = ()
    contents: Mapping[str, bytes] = field(default_factory=dict, compare=False)
    """Of the tables, by digest."""


def captured(project: Project) -> tuple[str, dict[str, str], dict[str, bytes]]:
    """The project as it stands in memory: its text, its files' digests, and their contents."""
    if project.spec.simulator:
        raise InputError(Lessons.HAS_SIMULATOR())
    with TemporaryDirectory() as scratch:
        files = {
            name: Path(scratch, name).read_bytes() for name in copy_sources(project, None, Path(scratch))
        }
    text = files.pop(PROJECT_FILE).decode()
    check_contents([(name, len(content)) for name, content in files.items()])
    digests = {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}
    return text, digests, {digests[name]: content for name, content in files.items()}


def write_lesson(lesson: RecordedLesson, file: Path) -> None:
    index = _Index(format=FORMAT, title=lesson.title, steps=list(lesson.steps))
    members = {
        digest: lesson.contents[digest] for step in lesson.steps for digest in step.set_up.tables.values()
    }
    members[_INDEX] = index.model_dump_json(indent=1).encode()
    _check_size(sum(map(len, members.values())), index)
    with replacing(file) as partial, ZipFile(partial, "w", ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)


def read_lesson(file: Path) -> RecordedLesson:
    with opened(file, Lessons.NOT_A_LESSON) as archive:
        _check_size(sum(member.file_size for member in archive.infolist()), None)
        if _Version.model_validate_json(text := read_member(archive, _INDEX)).format > FORMAT:
            raise InputError(Lessons.TOO_NEW(file=file.name))
        index = _Index.model_validate_json(text)
        _check_size(0, index)
        for step in index.steps:
            _check(step.set_up)
        digests = {digest for step in index.steps for digest in step.set_up.tables.values()}
        contents = {digest: read_member(archive, digest) for digest in digests}
    return RecordedLesson(index.title, tuple(index.steps), contents)


def lent_project(set_up: SetUp, contents: Mapping[str, bytes]) -> Project:
    """A step's project, in a folder that is treated as an example's. Steps with the same tables share one."""
    key = hashlib.sha256(repr(sorted(set_up.tables.items())).encode()).hexdigest()[:12]
    folder = lent_folder() / key / "lesson"
    (folder / "data").mkdir(parents=True, exist_ok=True)
    files = {name: contents[digest] for name, digest in set_up.tables.items()}
    for name, content in (files | {PROJECT_FILE: set_up.project.encode()}).items():
        if not (folder / name).exists():
            (folder / name).write_bytes(content)
    return parse_project(set_up.project, folder / PROJECT_FILE)


def _check(set_up: SetUp) -> None:
    """Refuses a step that could run a program, or read or write outside its own folder."""
    spec = parse_entries(set_up.project)
    if spec.simulator:
        raise InputError(Lessons.HAS_SIMULATOR())
    check_contents([(name, 0) for name in set_up.tables])
    is_beside = all(Path(name).parent == Path("data") for name in set_up.tables)
    if not is_beside or {entry.file for entry in spec.data.values()} != set(set_up.tables):
        raise BadZipFile
    if set_up.method not in METHODS:
        raise InputError(Lessons.NO_SUCH_METHOD(name=set_up.method, hint=suggest(set_up.method, METHODS)))
    settings_of(METHODS[set_up.method], set_up.settings)


def _check_size(size: int, index: _Index | None) -> None:
    steps = index.steps if index else []
    texts = [
        index.title if index else "",
        *(each for step in steps for each in (step.title, step.text, step.answer)),
    ]
    if size > MOST_BYTES or len(steps) > MOST_STEPS or max(map(len, texts)) > MOST_TEXT:
        raise InputError(Lessons.TOO_LARGE(steps=MOST_STEPS, text=MOST_TEXT, size=MOST_BYTES // MEGABYTE))
